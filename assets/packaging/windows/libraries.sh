#!/usr/bin/env bash
# Builds the game's libraries for Windows into build/windows-libraries, as static ones, from this system's source
# packages. What is built already is kept until the options for it change.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$(realpath -m "$here/../../../build/windows-libraries")
work=$prefix/work
host=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)
export CFLAGS='-O2 -ffunction-sections' CXXFLAGS='-O1 -ffunction-sections'

[[ $prefix != *[[:space:]]* ]] || {
    echo "libsodium and SQLite cannot be built in a folder with a space in its path: $prefix" >&2
    exit 1
}
mkdir -p "$prefix"/{include,lib/pkgconfig,licences,built}

# With lists of its own, so that the system's stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # apt expands them
    for origin in Debian Ubuntu; do
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' "Origin: $origin"
    done | sort -u >"$work/sources.list"
    source_apt update
}

# library PACKAGE RECIPE [OPTION]...: runs the recipe in the package's source, and keeps its licence.
library() {
    local package=$1 done=$prefix/built/$1 recipe log=$prefix/$1.log
    recipe=$(declare -f "$2" && echo "$CFLAGS $CXXFLAGS $*")
    [[ ! -f $done || $(<"$done") != "$recipe" ]] || return 0
    echo "Building $package for Windows..." >&2
    [[ -d $work/lists ]] || list_sources
    (
        trap '(($? == 0)) || { tail -n 20 "$log"; echo "$package cannot be built; see $log"; } >&3' EXIT
        mkdir "$work/$package"
        cd "$work/$package"
        source_apt source --only-source "$package"
        cd ./*/
        cp debian/copyright "$prefix/licences/$package.txt"
        "${@:2}"
    ) 3>&2 >"$log" 2>&1 </dev/null
    rm -rf "${work:?}/$package" "$log"
    echo "$recipe" >"$done"
}

# describe NAME VERSION COMPILER_FLAGS LINKER_FLAGS: tells pkg-config of one.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s %s\nLibs: -L%s %s\n' \
        "$1" "$1" "$2" "$prefix/include" "$3" "$prefix/lib" "$4" >"$prefix/lib/pkgconfig/$1.pc"
}

with_cmake() {
    cmake -S . -B cross -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build cross -j "$jobs" --target install
}

with_autotools() {
    autoreconf --force --install
    ./configure --host=$host CC=$host-gcc-posix --prefix="$prefix" --disable-shared --disable-dependency-tracking "$@"
    make -j "$jobs" -C src install
}

# Its makefile runs programs that it has built, so it is asked only to join the sources into one.
as_amalgamation() {
    ./configure --disable-tcl
    make sqlite3.c
    # shellcheck disable=SC2086 # several flags
    $host-gcc-posix $CFLAGS "$@" -c sqlite3.c
    $host-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include/"
}

rm -rf "$work"

# These are only headers, which are the same for every system. assimp includes the last two; its reader of zip
# files, and draco, which Debian's copy asks for, are never linked.
for headers in cglm stb minizip utf8cpp; do
    ln -sfn /usr/include/$headers "$prefix/include/$headers"
done
describe cglm "$(pkg-config --modversion cglm)" "" ""
describe stb 0 "-I$prefix/include/stb" ""
describe minizip 0 "-I$prefix/include/minizip -I$prefix/include/utf8cpp" ""
describe zlib 0 "" -l:libz.a
touch "$prefix/dracoConfig.cmake"

library libsdl2 with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_RENDER=OFF -DSDL_VULKAN=OFF
library libsdl2-mixer with_cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,WAVE}=OFF -DSDL2MIXER_VORBIS=
library freetype with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library libsdl2-ttf with_cmake -DSDL2TTF_{VENDORED,SAMPLES}=OFF
library libogg with_cmake -DINSTALL_DOCS=OFF
library libvorbis with_cmake
library cjson with_cmake -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
library libuv1 with_cmake
library libsodium with_autotools --enable-minimal
library sqlite3 as_amalgamation -DSQLITE_OMIT_LOAD_EXTENSION
library assimp with_cmake -DASSIMP_{NO_EXPORT,BUILD_GLTF_IMPORTER}=ON -Ddraco_DIR="$prefix" \
    -DASSIMP_{BUILD_ALL_IMPORTERS_BY_DEFAULT,BUILD_TESTS,BUILD_ASSIMP_TOOLS,BUILD_ZLIB,WARNINGS_AS_ERRORS}=OFF

# What these say of themselves is for a DLL, or would have SDL take over main.
describe sdl2 2 "-I$prefix/include/SDL2" "-lSDL2 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm -lgdi32"
describe SDL2_ttf 2 "" "-lSDL2_ttf -lfreetype -l:libz.a"
describe SDL2_mixer 2 "" -lSDL2_mixer
describe libcjson 1 "-I$prefix/include/cjson -DCJSON_HIDE_SYMBOLS" -lcjson
describe libuv 1 "" "-luv_a -liphlpapi -lpsapi -luserenv -lws2_32"
describe libsodium 1 -DSODIUM_STATIC -lsodium
describe sqlite3 3 "" -lsqlite3
describe vorbisfile 1 "" "-lvorbisfile -lvorbis -logg"
describe assimp "$(pkg-config --modversion "$prefix/lib/pkgconfig/assimp.pc")" "" "-lassimp -l:libz.a -lstdc++"

rm -rf "$work"
