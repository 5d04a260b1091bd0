find_package(GTest REQUIRED CONFIG)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests spend their time in the product, so they are compiled for speed of compiling.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

tokisuji_sources_in(files support)
add_library(test_support STATIC ${files})
target_link_libraries(test_support PUBLIC tokisuji_formats GTest::gmock)

tokisuji_sources_in(files core)
add_executable(engine_tests ${files})
target_link_libraries(engine_tests PRIVATE test_support GTest::gtest_main)

tokisuji_sources_in(files storage ui app)
add_executable(qt_tests ${files})
target_link_libraries(qt_tests PRIVATE test_support tokisuji_widgets Qt6::Test)
target_compile_definitions(qt_tests PRIVATE
    CATALOGUE="${PROJECT_BINARY_DIR}/tokisuji_ja.ts"
    CLI_PROGRAM="$<TARGET_FILE:tokisuji-cli>"
    WINDOW_PROGRAM="$<TARGET_FILE:tokisuji>"
    LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(qt_tests tokisuji tokisuji-cli)

# docs/hints.md says how to run it at full length.
add_executable(soak soak/main.cpp)
target_link_libraries(soak PRIVATE tokisuji_engine)
add_test(NAME Soak.NoStepContradictsTheSolution COMMAND soak 0 1500)

gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
gtest_discover_tests(qt_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
