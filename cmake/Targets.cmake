# Each folder is a target, named for its path: core/step is core_step. A target can include only its
# own headers and those of the folders that it uses, which must be declared before it.

function(tokisuji_target_of result folder)
    string(REPLACE "/" "_" name ${folder})
    set(${result} ${name} PARENT_SCOPE)
endfunction()

# The .cpp and .h files of some folders, without those of their subfolders.
function(tokisuji_sources_in result)
    set(patterns ${ARGN})
    list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
    list(TRANSFORM patterns APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM patterns APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# The source tree is on no include path. Instead each folder has a directory with links to its headers.
function(tokisuji_offer_headers target folder)
    tokisuji_target_of(name ${folder})
    set(root ${PROJECT_BINARY_DIR}/headers/${name})
    file(REMOVE_RECURSE ${root})
    file(MAKE_DIRECTORY ${root}/${folder})
    set(path ${PROJECT_SOURCE_DIR}/${folder})
    file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR} ${path}/*.h ${path}/*.inc)
    foreach(header ${headers})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${header} ${root}/${header} SYMBOLIC)
    endforeach()
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# Each of the arguments is a folder, or another project's target.
function(tokisuji_use target)
    foreach(used ${ARGN})
        tokisuji_target_of(name ${used})
        if(NOT TARGET ${name})
            message(FATAL_ERROR "${target} uses ${used}, which is not declared before it.")
        endif()
        target_link_libraries(${target} PUBLIC ${name})
    endforeach()
endfunction()

# `target` declares a function that `definer` defines. It sees none of that one's headers.
function(tokisuji_defined_by target definer)
    target_link_libraries(${target} INTERFACE $<LINK_ONLY:${definer}>)
endfunction()

function(tokisuji_set_up_source target)
    target_compile_definitions(${target} PRIVATE TOKISUJI_VERSION="${PROJECT_VERSION}")
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wcast-qual)
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # A program keeps only the functions that it can reach, and so maps fewer pages.
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
        target_link_options(${target} PRIVATE LINKER:--gc-sections)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${TOKISUJI_WERROR})
endfunction()

# tokisuji_folder(<folder> <used>...)
function(tokisuji_folder folder)
    tokisuji_target_of(name ${folder})
    tokisuji_sources_in(files ${folder})
    add_library(${name} STATIC ${files})
    tokisuji_offer_headers(${name} ${folder})
    tokisuji_use(${name} ${ARGN})
    tokisuji_set_up_source(${name})
endfunction()

# tokisuji_program(<name> <folder> <used>...)
function(tokisuji_program name folder)
    tokisuji_sources_in(files ${folder})
    add_executable(${name} ${files})
    tokisuji_offer_headers(${name} ${folder})
    tokisuji_use(${name} ${ARGN})
    tokisuji_set_up_source(${name})
endfunction()

# tokisuji_optimise(<level> <folder>...)
# Smaller code takes less memory. -Os is for folders where no time is spent, and -O2 for those that
# gain nothing from the usual -O3.
function(tokisuji_optimise level)
    foreach(folder ${ARGN})
        tokisuji_target_of(name ${folder})
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${level}>)
    endforeach()
endfunction()

# tokisuji_classic(<name> FOLDERS <folder>... SEES <folder>...)
# Compiles the folders with small types, in a namespace of their own. See core/classic/bridge.h.
function(tokisuji_classic name)
    cmake_parse_arguments(arg "" "" "FOLDERS;SEES" ${ARGN})
    tokisuji_sources_in(files ${arg_FOLDERS})
    add_library(${name} STATIC ${files})
    foreach(folder ${arg_SEES})
        tokisuji_target_of(seen ${folder})
        target_include_directories(${name} PRIVATE
            $<TARGET_PROPERTY:${seen},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()
    target_compile_definitions(${name} PRIVATE TOKISUJI_CLASSIC_ONLY tokisuji=tokisuji_classic)
    tokisuji_set_up_source(${name})
endfunction()
