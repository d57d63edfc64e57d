# Copies the pictures, sounds and fonts to where src/platform/assets.c looks, lists them
# and installs them.
set(asset_folder "${PROJECT_BINARY_DIR}/share/bumper-bears")
set(asset_names "")
set(asset_copies "")

macro(copy_asset source name)
    add_custom_command(OUTPUT "${asset_folder}/${name}"
        COMMAND ${CMAKE_COMMAND} -E copy "${source}" "${asset_folder}/${name}"
        DEPENDS "${source}" COMMENT "Copying ${name}" VERBATIM)
    get_filename_component(subfolder "${name}" DIRECTORY)
    install(FILES "${asset_folder}/${name}" DESTINATION "share/bumper-bears/${subfolder}")
    list(APPEND asset_names "${name}")
    list(APPEND asset_copies "${asset_folder}/${name}")
endmacro()

file(GLOB_RECURSE made_here CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
    assets/images/*.png assets/sounds/*.ogg assets/music/*.ogg)
foreach(name IN LISTS made_here)
    copy_asset("${PROJECT_SOURCE_DIR}/assets/${name}" "${name}")
endforeach()

# Fonts come from the system. -DBUMPER_ROUND_FONT=FILE and the like name one directly.
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
    /Library/Fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts"
    "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts")
set(font_subfolders truetype/quicksand truetype/dejavu TTF quicksand dejavu dejavu-sans-fonts
    dejavu-sans-mono-fonts Quicksand)

# Any further arguments are other files that will do.
macro(copy_font variable file name debian_package where_else)
    find_file(${variable} NAMES "${file}" ${ARGN} PATHS ${font_folders}
        PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${file} is missing.\n"
            "  Debian, Ubuntu: apt install ${debian_package}\n  ${where_else}\n"
            "Or name the file with -D${variable}=FILE.")
    endif()
    copy_asset("${${variable}}" "fonts/${name}.ttf")
    find_file(${variable}_LICENCE copyright PATHS "/usr/share/doc/${debian_package}"
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(${variable}_LICENCE)
        install(FILES "${${variable}_LICENCE}" DESTINATION share/doc/bumper-bears
            RENAME "${name}-font-licence.txt")
    else()
        message(STATUS "To ship ${file}, name its licence with -D${variable}_LICENCE=FILE")
    endif()
endmacro()

copy_font(BUMPER_ROUND_FONT Quicksand-Bold.ttf round fonts-quicksand
    "macOS: brew install font-quicksand
  Fedora, Arch: put Quicksand, from Google Fonts, in ~/.local/share/fonts
  Windows: install it from Google Fonts"
    "Quicksand[wght].ttf" Quicksand-VariableFont_wght.ttf)
set(dejavu_elsewhere "Fedora: dnf install dejavu-sans-fonts dejavu-sans-mono-fonts
  Arch: pacman -S ttf-dejavu\n  macOS: brew install font-dejavu
  Windows: install it from the DejaVu Fonts project")
copy_font(BUMPER_MONO_FONT DejaVuSansMono-Bold.ttf mono fonts-dejavu-core "${dejavu_elsewhere}")
copy_font(BUMPER_FALLBACK_FONT DejaVuSans-Bold.ttf fallback fonts-dejavu-core "${dejavu_elsewhere}")

set(asset_manifest "${PROJECT_BINARY_DIR}/generated/asset_files.c")
set(asset_list "${PROJECT_BINARY_DIR}/generated/asset_files.txt")
file(CONFIGURE OUTPUT "${asset_list}" CONTENT "${asset_names}")
add_custom_command(OUTPUT "${asset_manifest}"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${asset_folder}" "-DLIST=${asset_list}"
        "-DOUTPUT=${asset_manifest}" -P "${PROJECT_SOURCE_DIR}/cmake/manifest.cmake"
    DEPENDS ${asset_copies} "${asset_list}" cmake/manifest.cmake
    COMMENT "Listing the assets" VERBATIM)
