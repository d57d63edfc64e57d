cmake_minimum_required(VERSION 3.21)

# Inside another project, there is only the collision library. tests/fuzz asks for the rest.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR AND NOT BUMPER_FUZZING)
    enable_language(C)
    add_subdirectory(src/collide)
    return()
endif()

project(bumper-bears VERSION 0.2.0 LANGUAGES C
    DESCRIPTION "Arcade games in which teddy bears bounce and explode")

option(BUMPER_SDL "Build the game. Off builds and tests only what lies below platform" ON)
option(BUMPER_COLLIDE_ONLY "Build and test only the collision library" OFF)
option(BUMPER_TESTS "Build the tests" OFF)
option(BUMPER_SANITIZE "Stop at the first memory error or undefined behaviour" OFF)
option(BUMPER_COVERAGE "Count the lines and branches that run" OFF)
option(BUMPER_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/flags.cmake)
add_subdirectory(src/collide)
include(cmake/collide_install.cmake)

if(BUMPER_TESTS)
    enable_testing()
    include(cmake/unit_tests.cmake)
    add_subdirectory(tests/collide)
endif()
if(BUMPER_COLLIDE_ONLY)
    return()
endif()

include(cmake/libraries.cmake)

include(cmake/lab.cmake)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    assets/levels/*.ini assets/masks/*.txt)
list(APPEND content_files ${shown_files})
set(content_source "${PROJECT_BINARY_DIR}/generated/content_files.c")
# The names go in a file, as they are too many for one of Windows's command lines.
set(content_list "${PROJECT_BINARY_DIR}/generated/content_files.txt")
file(CONFIGURE OUTPUT "${content_list}" CONTENT "${content_files}")
add_custom_command(OUTPUT "${content_source}"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DLIST=${content_list}"
        "-DOUTPUT=${content_source}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${content_files} "${content_list}" cmake/embed.cmake
    COMMENT "Building in the levels" VERBATIM)

# Everything below platform: no SDL, no clock, no files. It has its own copy of the collision
# library, which the linker can inline into the rules, as it cannot the one that is installed.
file(GLOB_RECURSE pure_sources CONFIGURE_DEPENDS
    src/core/*.c src/collide/*.c src/draw/*.c src/sim/*.c src/formats/*.c src/edit/*.c
    src/games/*.c src/lessons/*.c src/host/*.c src/save/*.c src/app/*.c)
add_library(pure STATIC ${pure_sources} ${traced_sources} "${content_source}")
target_include_directories(pure PUBLIC include src)
target_compile_definitions(pure PUBLIC BUMPER_VERSION="${PROJECT_VERSION}")
target_link_libraries(pure PUBLIC libraries::utf8proc m)

if(BUMPER_SDL)
    include(cmake/assets.cmake)
    include(cmake/systems.cmake)

    file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/*.c)
    choose_for_system(platform_sources)
    add_library(platform STATIC ${platform_sources} "${asset_manifest}")
    target_compile_definitions(platform PRIVATE _POSIX_C_SOURCE=200809L
        $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
    target_link_libraries(platform PUBLIC pure libraries::sdl)

    file(GLOB program_sources CONFIGURE_DEPENDS src/main*.c src/cli/*.c)
    choose_for_system(program_sources)
    add_executable(bumper-bears ${program_sources})
    target_link_libraries(bumper-bears PRIVATE platform)
    if(EMSCRIPTEN)
        include(cmake/web.cmake)
        return()
    endif()
    include(cmake/install.cmake)
    if(WIN32)
        include(cmake/windows.cmake)
    else()
        include(cmake/package.cmake)
    endif()
    if(UNIX)
        add_subdirectory(exercises/scenes EXCLUDE_FROM_ALL)
    endif()
endif()

add_subdirectory(tools)
add_subdirectory(bench/collisions)

# Apart from the other tests, so that a cross build can have it without cmocka.
add_executable(replayer EXCLUDE_FROM_ALL tests/project/replayer.c)
target_link_libraries(replayer PRIVATE pure)
set_target_properties(replayer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

if(BUMPER_TESTS)
    add_subdirectory(tests)
endif()
