# The exact solver's AVX2 kernel. It is a target of its own so that no other code, not even in a
# unity build, is compiled with instructions that some x86-64 processors lack.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_QUIET ON)
set(CMAKE_REQUIRED_FLAGS -mavx2)
check_cxx_source_compiles([[
    #include <immintrin.h>
    int main() { return __builtin_cpu_supports("avx2"); }
]] TOKISUJI_HAS_AVX2)
unset(CMAKE_REQUIRED_FLAGS)

if(TOKISUJI_HAS_AVX2)
    tokisuji_folder(core/exact/avx2)
    target_include_directories(core_exact_avx2 PRIVATE
        $<TARGET_PROPERTY:core_exact,INTERFACE_INCLUDE_DIRECTORIES>)
    tokisuji_classic(core_classic_engine_avx2 SEES core/exact FOLDERS core/exact/avx2)
    foreach(solver core_exact core_classic_engine)
        # Optimised in every build type: an inline function that was left out of line here could be
        # the copy that the linker keeps for the whole program.
        target_compile_options(${solver}_avx2 PRIVATE -mavx2 -O2)
        target_compile_definitions(${solver} PRIVATE TOKISUJI_HAS_AVX2)
        tokisuji_defined_by(${solver} ${solver}_avx2)
    endforeach()
endif()
