# Compiles the libraries from their sources, with only the parts that the game uses. Their own
# builds spend minutes probing a system that is known in advance.
set(from "${BUMPER_LIBRARY_SOURCES}")
set_directory_properties(PROPERTIES COMPILE_OPTIONS -w) # their warnings are not ours to mend
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -ffunction-sections -fdata-sections")

# add_source_library(NAME FOLDER HEADERS PATTERN...), with paths from the folder.
function(add_source_library name folder headers)
    list(TRANSFORM ARGN PREPEND "${from}/${folder}/")
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(${name} SYSTEM PUBLIC "${from}/${folder}/${headers}")
endfunction()

add_source_library(utf8proc utf8proc . utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
add_library(libraries::utf8proc ALIAS utf8proc)
if(NOT BUMPER_SDL)
    return()
endif()

enable_language(CXX)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG -ffunction-sections -fdata-sections")

set(sdl_parts . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi
    joystick joystick/virtual libm locale misc power render render/software sensor stdlib thread
    timer video video/dummy video/yuv2rgb)
if(WIN32)
    list(APPEND sdl_parts audio/directsound audio/wasapi audio/winmm core/windows
        filesystem/windows haptic/windows joystick/hidapi joystick/windows loadso/windows
        locale/windows misc/windows power/windows render/direct3d render/direct3d11
        render/direct3d12 render/opengl sensor/dummy sensor/windows thread/windows
        timer/windows video/windows)
else()
    list(APPEND sdl_parts audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten
        loadso/dlopen locale/emscripten misc/emscripten power/emscripten render/opengles2
        sensor/dummy thread/generic timer/unix video/emscripten)
endif()
list(TRANSFORM sdl_parts REPLACE "(.+)" "src/\\1/*.c")
add_source_library(sdl libsdl2 include ${sdl_parts})
if(WIN32)
    target_sources(sdl PRIVATE "${from}/libsdl2/src/thread/generic/SDL_syscond.c")
    target_compile_options(sdl PRIVATE -Os
        -include "${CMAKE_CURRENT_SOURCE_DIR}/sdl_windows_config.h")
    target_link_libraries(sdl PUBLIC winmm imm32 ole32 oleaut32 version uuid setupapi shell32 gdi32)
endif()

add_source_library(sdl_image libsdl2-image . IMG*.c)
target_compile_definitions(sdl_image PRIVATE
    USE_STBIMAGE LOAD_PNG SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(sdl_image PUBLIC sdl)

add_source_library(sdl_mixer libsdl2-mixer include src/*.c src/codecs/*.c)
target_include_directories(sdl_mixer PRIVATE
    "${from}/libsdl2-mixer/src" "${from}/libsdl2-mixer/src/codecs")
target_compile_definitions(sdl_mixer PRIVATE MUSIC_OGG OGG_USE_STB)
target_link_libraries(sdl_mixer PUBLIC sdl)

add_source_library(freetype freetype include src/autofit/autofit.c src/truetype/truetype.c
    src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/gzip/ftgzip.c src/base/ftbase.c
    src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c src/base/ftmm.c
    src/base/ftstroke.c src/base/ftsystem.c)
target_include_directories(freetype PRIVATE .)
target_compile_definitions(freetype PRIVATE
    FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>")

# Without it, text loses its kerning.
add_source_library(harfbuzz harfbuzz src src/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HAVE_FREETYPE HB_NO_MT HB_MINI HB_LEAN)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
target_link_libraries(harfbuzz PUBLIC freetype)

add_source_library(sdl_ttf libsdl2-ttf . SDL_ttf.c)
target_compile_definitions(sdl_ttf PRIVATE TTF_USE_HARFBUZZ=1)
target_link_libraries(sdl_ttf PUBLIC sdl PRIVATE harfbuzz)

add_library(sdl_and_add_ons INTERFACE)
target_link_libraries(sdl_and_add_ons INTERFACE sdl_image sdl_mixer sdl_ttf)
add_library(libraries::sdl ALIAS sdl_and_add_ons)
