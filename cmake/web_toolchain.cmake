# Emscripten's own toolchain, except that files go straight to its clang. emcc still links, but
# takes longer to start than most files take to compile.
if(NOT DEFINED ENV{BUMPER_CLANG}) # CMake reads this file many times
    execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND emcc -v ERROR_VARIABLE versions COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "clang version ([0-9]+)" unused "${versions}")
    set(ENV{BUMPER_EMSCRIPTEN} "${emscripten}")
    set(ENV{BUMPER_CLANG} "clang-${CMAKE_MATCH_1} ${flags} -msimd128")
endif()
include("$ENV{BUMPER_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
set(CMAKE_C_COMPILE_OBJECT
    "$ENV{BUMPER_CLANG} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_CXX_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
