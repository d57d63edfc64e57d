# A project of its own, because libFuzzer needs clang to mark every branch of the game.
cmake_minimum_required(VERSION 3.21)
project(bumper-bears-fuzz LANGUAGES C)

set(BUMPER_FUZZING ON)
set(BUMPER_SDL OFF)
set(BUMPER_SANITIZE ON)
add_compile_options(-fsanitize=fuzzer-no-link)
add_subdirectory(../.. game EXCLUDE_FROM_ALL)
include(../../cmake/flags.cmake)

foreach(target backups breakout_sets bubble_sets controllers levels messages packs progress replays
               settings suspended trophies)
    add_executable(${target} ${target}.c fuzz.c)
    target_link_libraries(${target} PRIVATE pure)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
