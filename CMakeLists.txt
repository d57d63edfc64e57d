cmake_minimum_required(VERSION 3.21)
project(bumper-bears VERSION 0.1.0 LANGUAGES C)

option(BUMPER_SDL "Build the game. Off builds and tests only what lies below platform" ON)
option(BUMPER_TESTS "Build the tests" OFF)
option(BUMPER_SANITIZE "Stop at the first memory error or undefined behaviour" OFF)
option(BUMPER_COVERAGE "Count the lines and branches that run" OFF)
option(BUMPER_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/flags.cmake)
find_package(PkgConfig REQUIRED)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

# Everything below platform: no SDL, no clock, no files.
file(GLOB_RECURSE pure_sources CONFIGURE_DEPENDS
    src/core/*.c src/collide/*.c src/sim/*.c src/games/*.c src/lessons/*.c src/app/*.c)
add_library(pure STATIC ${pure_sources})
target_include_directories(pure PUBLIC include src)
target_compile_definitions(pure PUBLIC BUMPER_VERSION="${PROJECT_VERSION}")
target_link_libraries(pure PUBLIC PkgConfig::INIH m)

if(BUMPER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
