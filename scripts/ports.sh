# shellcheck shell=bash
# What the Windows and browser builds share. Debian has the libraries ready made only for Linux, so
# these builds compile them from Debian's source packages. Source common.sh first.

library_sources=(libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype harfbuzz utf8proc)
# shellcheck disable=SC2154  # common.sh sets it
source_folder=$root/build/sources

# Unpacks each into $source_folder/NAME. apt works from a copy of its settings, so this needs no
# root and leaves the system's own lists alone.
fetch_library_sources() {
    if [[ -f $source_folder/complete ]]; then
        return
    fi
    echo "Fetching the libraries' sources." >&2
    local apt=$source_folder/apt file name
    rm -rf -- "$source_folder"
    mkdir -p "$apt"/{parts,lists/partial,cache}
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if [[ -f $file ]]; then
            sed -E 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$file" >"$apt/parts/${file##*/}"
        fi
    done
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache")
    quietly apt-get "${options[@]}" update
    for name in "${library_sources[@]}"; do
        mkdir "$apt/$name"
        quietly env -C "$apt/$name" apt-get "${options[@]}" source --download-only "$name"
        quietly dpkg-source --extract "$apt/$name"/*.dsc "$source_folder/$name"
    done
    rm -rf -- "$apt" "$source_folder"/*.tar.*
    touch "$source_folder/complete"
}

# build_port NAME builds the game in build/NAME, with cmake/NAME_toolchain.cmake.
build_port() {
    local folder=$root/build/$1 strict=OFF
    if [[ ${CI:-} == true ]]; then
        strict=ON
    fi
    fetch_library_sources
    forget_moved_build "$1"
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        echo "Building ($1). The first time takes a few minutes." >&2
    fi
    quietly cmake -S "$root" -B "$folder" -G Ninja --toolchain "$root/cmake/$1_toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF \
        -DBUMPER_LIBRARY_SOURCES="$source_folder" -DBUMPER_WERROR=$strict
    # shellcheck disable=SC2154  # common.sh sets cores
    quietly cmake --build "$folder" --parallel "$cores" --target bumper-bears
}
