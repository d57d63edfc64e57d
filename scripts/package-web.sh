#!/usr/bin/env bash
# Makes the folder that a web server hands out. Run it as: scripts/package web
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/common.sh"
# shellcheck source=scripts/ports.sh
source "$root/scripts/ports.sh"

install_missing emscripten cmake ninja-build python3 dpkg-dev xz-utils fonts-quicksand fonts-dejavu-core
export NODE_PATH=/usr/share/nodejs # where Debian keeps the modules that Emscripten needs
build_port web
umask 022
python3 -B "$root/scripts/web_site.py" "$root/build/web" "$source_folder" "$package_folder/web"
echo "$package_folder/web"
