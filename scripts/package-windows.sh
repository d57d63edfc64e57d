#!/usr/bin/env bash
# Makes the zip and the installer. Run it as: scripts/package windows
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

folder=$root/build/windows

# gather_files FOLDER
gather_files() {
    local licences=$1/share/doc/bumper-bears name
    quietly cmake --install "$folder" --prefix "$1" --strip
    cp "$root/packaging/windows/README.txt" "$1"
    cp "$root/LICENSE" "$licences/bumper-bears-licence.txt"
    for name in "${library_sources[@]}"; do
        cp "$source_folder/$name/debian/copyright" "$licences/${name#lib}-licence.txt"
    done
    cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64-licence.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$licences/gcc-runtime-licence.txt"
    cp /usr/share/doc/nsis-common/copyright "$licences/nsis-licence.txt"
}

install_missing "${windows_packages[@]}"
build_port windows

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$folder/CMakeCache.txt")
name=bumper-bears-$version-windows-x64
files=$folder/gathered/$name
rm -rf -- "$folder/gathered" "$package_folder"/bumper-bears-*-windows-x64{.zip,-setup.exe}
gather_files "$files"
quietly env -C "$folder/gathered" zip -9 -r "$package_folder/$name.zip" "$name"
quietly makensis -WX "-DVERSION=$version" "-DFILES=$files" "-DART=$root/packaging/windows" \
    "-DOUTPUT=$package_folder/$name-setup.exe" "$root/packaging/windows/installer.nsi"
printf '%s\n' "$package_folder/$name"{.zip,-setup.exe}
