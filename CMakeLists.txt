cmake_minimum_required(VERSION 3.25)
project(Tokisuji VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile many sources at a time, which is much quicker" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
option(BUILD_TESTING "Build the tests" ON)
option(TOKISUJI_WERROR "Treat warnings in the source as errors" OFF)

# Before GNUInstallDirs, which reads it. A prefix given on the command line still wins.
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE /usr)
endif()
include(GNUInstallDirs)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
    OUTPUT_VARIABLE libexec)
set(TOKISUJI_FINDS_LIBEXEC TOKISUJI_LIBEXEC_FROM_BIN="${libexec}/tokisuji")

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Sql Gui Svg Pdf Widgets PrintSupport LinguistTools)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/bench)
endif()
