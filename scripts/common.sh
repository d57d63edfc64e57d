# shellcheck shell=bash
# What the scripts share: the Debian packages that each needs, installing them, and building.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck disable=SC2034  # read by the scripts that package
package_folder=$root/build/release/packages

play_packages=(
    gcc libc6-dev cmake ninja-build pkg-config libutf8proc-dev
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
    fonts-quicksand fonts-dejavu-core
)
# shellcheck disable=SC2034  # read by scripts/test
collide_packages=(gcc libc6-dev cmake make libcmocka-dev)
package_packages=("${play_packages[@]}" dpkg-dev file)
test_packages=(
    "${package_packages[@]}" libcmocka-dev binutils clang g++ make python3
    xvfb xauth xdotool x11-xkb-utils desktop-file-utils appstream
)
lint_packages=(
    "${play_packages[@]}" libcmocka-dev clang-format clang-tidy shellcheck mypy python3-numpy
)
windows_packages=(
    cmake ninja-build dpkg-dev xz-utils fonts-quicksand fonts-dejavu-core
    gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 nsis zip
)
# shellcheck disable=SC2034  # read by .ci/run
ci_packages=("${test_packages[@]}" "${lint_packages[@]}" "${windows_packages[@]}" wine wine64 gcovr)

cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then
    cores=$(nproc) # unlike getconf, it knows a container's share
fi

# What to say if the build fails on a system where nothing could be installed.
advice=''

# answer_help "$@". Answers --help with the comment that the script opens with.
answer_help() {
    if [[ ${1:-} == --help || ${1:-} == -h ]]; then
        sed -n '2,/^[^#]/s/^# //p' "$0"
        exit 0
    fi
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        advice="Install your system's equivalents of these Debian packages: $*"
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package}\n')
    for package in $(printf '%s\n' "$@" | sort -u); do
        if [[ $'\n'$installed$'\n' != *$'\n'"installed:$package"$'\n'* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    "${as_root[@]}" apt-get -qq update >&2 || echo "Trying the package lists already here." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" </dev/null >&2 || exit 1
}

# Runs a command, and shows what it printed only if it fails. That is left in `printed`.
quietly() {
    if ! printed=$("$@" 2>&1 </dev/null); then
        printf '%s\n' "$printed" ${advice:+"$advice"} >&2
        exit 1
    fi
}

# forget_moved_build NAME. CMake refuses a cache made before the checkout was moved or copied.
forget_moved_build() {
    local cache=$root/build/$1/CMakeCache.txt
    if [[ -f $cache ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; then
        rm -- "$cache"
    fi
}

# configure PRESET. Warnings are errors in CI only, so that a new compiler never stops a player.
configure() {
    local options=()
    if [[ ${CI:-} == true && $1 != release ]]; then
        options+=(-DBUMPER_WERROR=ON)
    fi
    forget_moved_build "$1"
    quietly cmake -S "$root" --preset "$1" ${options[@]+"${options[@]}"}
}

# build PRESET [options for `cmake --build`]. Shows the warnings of whatever it compiles.
build() {
    if [[ ! -f $root/build/$1/CMakeCache.txt ]]; then
        echo "Building ($1). The first time takes a little while." >&2
    fi
    configure "$1"
    quietly env -u NINJA_STATUS cmake --build "$root/build/$1" --parallel "$cores" "${@:2}"
    # Whatever is not Ninja's or CMake's progress is a warning, in any language.
    sed -E '/^(\[[0-9]+\/[0-9]+\] |ninja: |-- |$)/d' <<<"$printed" >&2
}
