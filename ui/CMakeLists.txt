# Each line is a folder, and then what it uses. It also sees all that those use.

find_package(PkgConfig REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)
find_package(Cups REQUIRED GLOBAL)

tokisuji_folder(ui/text core/review Qt6::Core)
tokisuji_folder(ui/render ui/text Qt6::Gui)
tokisuji_folder(ui/print ui/render core/library Qt6::Svg PkgConfig::qrcodegen)
tokisuji_folder(ui/printer ui/print Qt6::Widgets Qt6::PrintSupport Cups::Cups)

set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>. Defining its guard makes moc skip it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
# Otherwise moc, and so the compiler, would wait until all that a folder uses is built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
tokisuji_folder(ui/session ui/render core/library core/scan)
tokisuji_folder(ui/widgets ui/session Qt6::Widgets Qt6::Svg)
tokisuji_folder(ui/learn ui/widgets)
tokisuji_folder(ui/dialogs ui/widgets ui/printer core/import)
tokisuji_folder(ui/window ui/dialogs ui/learn)
tokisuji_optimise(-O2 ui/text ui/render)
tokisuji_optimise(-Os ui/print ui/printer ui/session ui/widgets ui/learn ui/dialogs ui/window)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_lrelease(ui_text TS_FILES ${PROJECT_SOURCE_DIR}/translations/tokisuji_ja.ts
    QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(ui_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(ui_widgets icons PREFIX / BASE ${resources} FILES ${icons})
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${resources}/lessons/*)
qt_add_resources(ui_session lessons PREFIX / BASE ${resources} FILES ${lessons})
