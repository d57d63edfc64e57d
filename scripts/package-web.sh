#!/usr/bin/env bash
# Makes the folder that a web server hands out, build/web/site. Run it as: scripts/package web
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

install_missing emscripten cmake ninja-build python3 dpkg-dev xz-utils fonts-quicksand fonts-dejavu-core
fetch_library_sources

export NODE_PATH=/usr/share/nodejs # where Debian keeps the modules that Emscripten needs
folder=$root/build/web
if [[ ! -f $folder/build.ninja ]]; then
    echo "Building for the browser. The first time takes a few minutes." >&2
fi
quietly cmake -S "$root" -B "$folder" -G Ninja --toolchain "$root/cmake/web_toolchain.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF \
    "-DBUMPER_LIBRARY_SOURCES=$source_folder" "$@"
quietly cmake --build "$folder" --parallel "$cores" --target bumper-bears
umask 022
python3 -B "$root/scripts/web_site.py" "$folder" "$source_folder" "$folder/site"
echo "$folder/site"
