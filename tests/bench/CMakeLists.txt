# Not under tests/CMakeLists.txt, which turns optimisation off. See docs/performance.md.
find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    tokisuji_program(benchmarks tests/bench core/import core/rating ui/render benchmark::benchmark)
    target_compile_definitions(benchmarks PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
