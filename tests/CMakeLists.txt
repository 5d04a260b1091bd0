find_package(GTest REQUIRED CONFIG)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests spend their time in the product, so they are compiled for speed of compiling.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

tokisuji_sources_in(files tests/support)
add_library(test_support STATIC ${files})
target_link_libraries(test_support PUBLIC core_import core_review core_rating GTest::gmock)

tokisuji_sources_in(files tests/core)
add_executable(engine_tests ${files})
target_link_libraries(engine_tests PRIVATE test_support GTest::gtest_main)

tokisuji_sources_in(files tests/storage)
add_executable(storage_tests ${files})
target_link_libraries(storage_tests PRIVATE test_support core_library)

tokisuji_sources_in(files tests/ui tests/app)
add_executable(qt_tests ${files})
target_link_libraries(qt_tests PRIVATE test_support ui_window Qt6::Test)
target_compile_definitions(qt_tests PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:tokisuji-cli>"
    WINDOW_PROGRAM="$<TARGET_FILE:tokisuji>"
    LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(qt_tests tokisuji tokisuji-cli)

# docs/techniques.md says how to run it at full length.
add_executable(soak soak/main.cpp)
target_link_libraries(soak PRIVATE core_generate)
add_test(NAME Soak.NoStepContradictsTheSolution COMMAND soak 0 1500)
foreach(kind "40 4" "40 5" "40 6" "40 6 anti-knight" "20 7" "20 8 jigsaw" "20 9 diagonal" "20 9 jigsaw"
        "20 9 windoku" "20 9 disjoint" "20 9 even-odd" "20 9 anti-knight" "20 9 anti-king"
        "10 9 diagonal jigsaw even-odd" "4 12" "2 12 jigsaw" "1 16"
        "14 4 killer" "14 6 killer" "14 9 killer" "7 9 inequality" "7 9 consecutive" "7 9 non-consecutive"
        "7 9 kropki" "7 9 xv" "7 9 thermometer" "7 9 arrow" "7 9 renban" "7 9 whisper" "7 9 palindrome"
        "5 7 killer kropki" "5 9 diagonal jigsaw killer" "5 8 arrow thermometer xv" "3 12 killer")
    string(REGEX REPLACE "^[0-9]+ (.*)" "\\1" name "${kind}")
    string(REPLACE " " "_" name "${name}")
    separate_arguments(kind)
    add_test(NAME Soak.Side_${name} COMMAND soak 0 ${kind})
endforeach()
# By far the longest test, so it starts first.
set_tests_properties(Soak.Side_7_killer_kropki PROPERTIES COST 100)

# docs/architecture.md says when to run it.
add_executable(make_course make_course/main.cpp)
target_link_libraries(make_course PRIVATE core_formats core_learn)

# scripts/digits/train.py runs it.
add_executable(straighten straighten/main.cpp)
target_link_libraries(straighten PRIVATE core_vision)

# The label picks the tests that need nothing above core/, which CI runs again under the sanitizers.
foreach(target engine_tests storage_tests)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS core)
endforeach()
gtest_discover_tests(qt_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# scripts/fuzz runs these. They need Clang, and the sanitize preset turns them on.
option(TOKISUJI_FUZZ "Build the libFuzzer targets" OFF)
if(TOKISUJI_FUZZ)
    foreach(reader core_formats core_formats_programs core_formats_grids core_formats_reader)
        target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    # Qt then checks every index, which ASan cannot do inside a string that has spare room.
    target_compile_definitions(core_formats PUBLIC QT_FORCE_ASSERTS)
    foreach(name puzzles saved_game)
        add_executable(fuzz_${name} fuzz/${name}.cpp)
        target_link_libraries(fuzz_${name} PRIVATE core_formats_reader)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
