# The libraries that the game needs, as the targets libraries::utf8proc and libraries::sdl.
# They are the installed ones, unless BUMPER_LIBRARY_SOURCES names a folder to compile them from.
set(BUMPER_LIBRARY_SOURCES "" CACHE PATH "The libraries' sources, as scripts/ports.sh unpacks them")

if(BUMPER_LIBRARY_SOURCES)
    add_subdirectory(cmake/libraries)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
add_library(libraries::utf8proc ALIAS PkgConfig::UTF8PROC)
if(BUMPER_SDL)
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL
        sdl2>=2.0.20 SDL2_image SDL2_mixer SDL2_ttf>=2.0.18)
    add_library(libraries::sdl ALIAS PkgConfig::SDL)
endif()
