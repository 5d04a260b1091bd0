# Each line is a folder, and then what it uses. It also sees all that those use.

# The engine has no Qt.
tokisuji_folder(core/cells)
tokisuji_folder(core/rules core/cells)
tokisuji_folder(core/model core/rules)
tokisuji_folder(core/exact core/model)
tokisuji_folder(core/step core/exact)
tokisuji_folder(core/techniques core/step)
tokisuji_folder(core/explain core/techniques)
tokisuji_folder(core/families core/explain)
tokisuji_folder(core/chains core/techniques)
tokisuji_folder(core/classic core/techniques)
tokisuji_folder(core/hints core/classic core/explain)
tokisuji_folder(core/generate core/hints)
tokisuji_folder(core/rating core/hints)
tokisuji_folder(core/play core/hints core/chains)
tokisuji_folder(core/learn core/play core/generate)
tokisuji_folder(core/review core/learn)

# descriptionOf(), in core/step/family.h. The archives that call each other are read several times.
tokisuji_defined_by(core_step core_families)
set_property(TARGET core_families PROPERTY LINK_INTERFACE_MULTIPLICITY 4)

# The searching folders again, and the rating's scale, with small types.
tokisuji_classic(core_classic_engine SEES core/generate FOLDERS
    core/cells core/rules core/model core/exact core/step core/techniques core/families core/classic
    core/hints core/generate core/classic/engine)
tokisuji_defined_by(core_classic core_classic_engine)
tokisuji_classic(core_rating_scale SEES core/rating core/generate FOLDERS core/rating/scale)
tokisuji_offer_headers(core_rating_scale core/rating/scale)
tokisuji_defined_by(core_rating_scale core_classic_engine)
tokisuji_defined_by(core_rating core_rating_scale)
include(${PROJECT_SOURCE_DIR}/cmake/Avx2Kernel.cmake)

find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(LibXml2 REQUIRED)
tokisuji_folder(core/formats core/play Qt6::Core)
target_link_libraries(core_formats PRIVATE ICU::i18n ICU::uc)
tokisuji_folder(core/formats/programs core/formats)
tokisuji_folder(core/formats/grids core/formats/programs)
tokisuji_folder(core/formats/reader core/formats/grids)
target_link_libraries(core_formats_reader PRIVATE LibXml2::LibXml2)
tokisuji_folder(core/scan core/formats/reader)
target_compile_definitions(core_scan PRIVATE ${TOKISUJI_FINDS_LIBEXEC})
tokisuji_folder(core/import core/scan)
tokisuji_folder(core/library core/formats core/learn core/rating Qt6::Sql)
tokisuji_optimise(-Os core/learn core/review core/library)
tokisuji_optimise(-O2 core/explain core/chains core/play core/formats/programs core/scan core/import)

# Only tokisuji-scan links this. OpenCV's own CMake files come only with all of its modules.
find_package(ZXing REQUIRED GLOBAL)
find_path(OPENCV_HEADERS opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
tokisuji_folder(core/vision core/scan Qt6::Gui Qt6::Pdf ZXing::ZXing)
target_include_directories(core_vision SYSTEM PUBLIC ${OPENCV_HEADERS})
foreach(module core imgproc dnn)
    find_library(OPENCV_${module} opencv_${module} REQUIRED)
    target_link_libraries(core_vision PUBLIC ${OPENCV_${module}})
endforeach()
qt_add_resources(core_vision weights PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/scan/digits.onnx)
