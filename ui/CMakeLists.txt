tokisuji_layer(tokisuji_text FOLDERS text USES tokisuji_engine Qt6::Core)
tokisuji_layer(tokisuji_render FOLDERS render USES tokisuji_engine Qt6::Gui)
tokisuji_layer(tokisuji_print FOLDERS print USES tokisuji_render tokisuji_text)

qt_add_lrelease(tokisuji_text TS_FILES ${PROJECT_SOURCE_DIR}/translations/tokisuji_ja.ts
    QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(tokisuji_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
