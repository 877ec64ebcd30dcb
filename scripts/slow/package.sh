#!/usr/bin/env bash
# Checks each way of getting Hawser, in a temporary folder and starting from the source archive.
# Each must run test/package/swing.c and print the same hash.
set -euo pipefail
shopt -s inherit_errexit
checkout=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd -P)
cd "$checkout"
source scripts/build.sh

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
prefix=$work/moved
expected=

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >log 2>&1 || { cat log >&2 && fail "$*"; }
}

# swing NAME PROGRAM
swing() {
    local result
    result=$(LD_LIBRARY_PATH=$prefix/lib "$2") || fail "$1 did not swing round the pole"
    echo "$result  $1"
    [ "$result" = "${expected:=$result}" ] || fail "$1 differs from the first, $expected"
}

unpack_archive() {
    root=$checkout quietly configure archive -DHAWSER_BUILD_APPS=OFF -DHAWSER_BUILD_TESTS=OFF
    quietly build archive --target package_source
    mkdir source
    tar -xzf archive/hawser-*.tar.gz -C source --strip-components=1
    if [ -e source/.git ] || [ -n "$(find source -name CMakeCache.txt)" ]; then
        fail "the archive holds more than source"
    fi
    cp -r source/test/package game
    quietly cmake -DFOLDER=single/hawser -P source/cmake/single_file.cmake
}

make_repository() (
    # Neither the user's settings nor a hook's repository may apply.
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=/dev/null
    cp -r source repository
    quietly git -C repository init --initial-branch=main
    quietly git -C repository add .
    quietly git -C repository -c user.name=test -c user.email= commit -m "The source archive"
)

# The sandbox's window is left out, as it takes longer to compile than all the rest. The source is
# then removed and the installation moved, so that nothing can lean on a path it was built with.
install_and_move() {
    root=$work/source quietly configure release -DHAWSER_BUILD_TESTS=OFF \
        -DCMAKE_CXX_COMPILER=NOTFOUND -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_PREFIX="$work/prefix"
    quietly build release --target hawser hawser_shared hawser_cli
    quietly cmake --install release
    rm -rf source release
    mv prefix "$prefix"
}

check_shared_library() {
    local version
    version=$(pkg-config --modversion hawser)
    [ "$("$prefix/bin/hawser" --version)" = "hawser $version" ] || fail "the versions differ"
    readelf -d "$prefix/lib/libhawser.so.$version" >dynamic
    grep -qF "[libhawser.so.${version%%.*}]" dynamic || fail "the shared library has no version"

    # Without comments and function types, a name before a bracket is a function of the API.
    sed -e 's://.*::' -e '/^typedef/d' "$prefix"/include/hawser/*.h |
        grep -oE '\bhawser_[a-z0-9_]+\(' | tr -d '(' | sort >declared
    nm -D --defined-only --format=just-symbols "$prefix/lib/libhawser.so" | sort >exported
    diff declared exported || fail "the exports (>) are not the headers' functions (<)"
    echo "libhawser.so.$version exports the headers' $(wc -l <exported) functions and no more"
}

check_program() {
    local level levels
    quietly "$prefix/bin/hawser" run "$prefix/share/hawser/scenes/showcase.json" --plot plot.svg
    grep -q '</svg>' plot.svg || fail "the installed hawser drew no plot"
    levels=$("$prefix/bin/hawser" play --list | cut -d ' ' -f 1)
    [ -n "$levels" ] || fail "the installed hawser lists no levels"
    for level in $levels; do
        # It misses the window only once it has found and loaded the level.
        "$prefix/bin/hawser" play "$level" 2>log || true
        grep -q 'this build has no sandbox' log || fail "$level did not load: $(cat log)"
    done
    echo "hawser runs a scene, and finds ${levels//$'\n'/ }"
}

# check_compiler C_COMPILER C++_COMPILER FLAG...
check_compiler() {
    local cc=$1 cxx=$2 library
    shift 2
    local name="$cc $*" settings=(-DCMAKE_C_COMPILER="$cc" -DCMAKE_C_FLAGS="$*" -DCMAKE_BUILD_TYPE=)
    rm -rf installed fetched

    root=$work/game/installed quietly configure installed "${settings[@]}" -DCMAKE_PREFIX_PATH="$prefix"
    quietly build installed
    swing "$name, CMake package" installed/swing
    swing "$name, CMake package, shared" installed/swing_shared

    read -ra library <<<"$(pkg-config --cflags --libs hawser)"
    quietly "$cc" "$@" game/swing.c "${library[@]}" -o swing
    swing "$name, pkg-config" ./swing

    root=$work/game/fetched quietly configure fetched "${settings[@]}" \
        -DREPOSITORY="file://$work/repository"
    quietly build fetched
    swing "$name, FetchContent" fetched/swing
    quietly cmake --install fetched --prefix "$work/unwanted"
    [ ! -e unwanted ] || fail "a game's installation takes Hawser's files with it"

    quietly "$cc" "$@" -Wall -Wextra -Werror -c single/hawser/hawser.c
    quietly "$cc" "$@" -Isingle game/swing.c hawser.o -lm -o swing
    swing "$name, single file" ./swing
    quietly "$cxx" "$@" -Wall -Wextra -Wpedantic -Werror -Isingle hawser.o -x c++ game/swing.c -o swing
    swing "$name, single file from C++" ./swing

    # One swing does not reach all the code, so look for fused instructions in the rest.
    objdump -d hawser.o fetched/_deps/hawser-build/src/libhawser.a >instructions
    if grep -E "$fused_instruction" instructions; then
        fail "$name fused a multiplication"
    fi
}

check_fast_math_is_refused() {
    if "$1" -ffast-math -fsyntax-only single/hawser/hawser.c 2>log ||
        ! grep -q 'Hawser needs exact floating point' log; then
        fail "$1 -ffast-math was not refused"
    fi
    echo "$1 -ffast-math is refused"
}

# This flag overrides the pragma and sets no macro, so only making a world can notice it.
check_fused_build_is_refused() {
    quietly clang -O2 -march=native -ffp-contract=fast -c single/hawser/hawser.c -o fused.o
    objdump -d fused.o >instructions
    if ! grep -qE "$fused_instruction" instructions; then
        echo "This processor cannot fuse arithmetic"
        return
    fi
    quietly clang -Isingle game/swing.c fused.o -lm -o swing
    if ./swing >log 2>&1 || ! grep -q 'fused arithmetic' log; then
        fail "a library with fused arithmetic made a world"
    fi
    echo "clang -ffp-contract=fast is refused"
}

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
fused_instruction='\sv?fn?m(add|sub|la|ls)[a-z0-9]*\s'
unpack_archive
check_fast_math_is_refused gcc
check_fast_math_is_refused clang
check_fused_build_is_refused
make_repository
install_and_move
check_shared_library
check_program
check_compiler gcc g++ -O0
check_compiler clang clang++ -O0
check_compiler gcc g++ -O3 -march=native
check_compiler clang clang++ -O3 -march=native
