#!/usr/bin/env bash
# Plays the scenes of test/bits with each compiler and platform, and fails unless all print the
# same hashes. The runs are compared with each other, and with nothing stored.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."

folder=$(pwd -P)/build/same-bits
mkdir -p "$folder"
rm -f "$folder"/*.txt
# The flags that cmake/flags.cmake gives the library.
flags=(-std=c17 -ffp-contract=off -fno-math-errno -Isrc -Iinclude)
scenes=(test/bits/{parts,play,report}.c test/bits/scenes/*.c)
reference=
failed=0

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs that all agree prove nothing if their scenes did nothing.
check_scenes() {
    local column
    cat "$1"
    [ "$(wc -l <"$1")" -gt 1 ] || fail "the scenes did not run"
    ! grep -q FAILED "$1" || fail "a scene went wrong"
    for column in 1 2; do
        [ -z "$(cut -d ' ' -f "$column" "$1" | sort | uniq -d)" ] || fail "two scenes share a hash"
    done
}

# compare NAME COMMAND... checks the command's output against that of the first one.
compare() {
    local name=$1 output=$folder/$1.txt
    shift
    timeout 300 "$@" | tr -d '\r' >"$output" || fail "$name did not run"
    if [ -z "$reference" ]; then
        reference=$output
        check_scenes "$output"
        echo "$name printed the lines above"
    elif diff "$reference" "$output"; then
        echo "$name prints the same"
    else
        echo "FAILED: $name (>) differs" >&2
        failed=1
    fi
}

# compile PROGRAM COMPILER FLAG...
compile() {
    "$2" "${flags[@]}" "${@:3}" src/*/*.c "${scenes[@]}" test/bits/main.c -o "$folder/$1"
}

check_native() {
    local name="$*"
    compile native "$@"
    compare "$name" "$folder/native"
}

# check_arm NAME COMPILER FLAG...
check_arm() {
    compile arm "${@:2}" -O2 -static
    compare "aarch64 $1 -O2, under qemu" qemu-aarch64 "$folder/arm"
}

check_windows() {
    compile windows.exe x86_64-w64-mingw32-gcc -O2
    # The overrides keep Wine from offering to install Mono and Gecko, and from adding to menus.
    export WINEPREFIX=$folder/wine WINEDEBUG=-all
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # This stops only the server of that prefix, and fails if it has already gone. The prefix
    # is large and holds a link to /, so it is not kept.
    trap 'wineserver -k || true; wineserver -w; rm -rf "$folder/wine"' EXIT
    compare "mingw gcc -O2, under wine" env -u DISPLAY wine "$folder/windows.exe"
}

# It is compiled just as the npm package's module is.
check_webassembly() {
    local root=$PWD
    # shellcheck source=bindings/js/compile.sh
    source bindings/js/compile.sh
    compile_module "$folder/bits.wasm" "${scenes[@]}"
    compare "wasm32 clang, under node" node test/bits/main.mjs "$folder/bits.wasm"
}

check_native gcc -O0
check_native clang -O0
check_native gcc -O3 -march=native
check_native clang -O3 -march=native
check_native gcc -O2 -DHW_NO_SIMD
check_arm gcc aarch64-linux-gnu-gcc
check_arm clang clang --target=aarch64-linux-gnu
check_webassembly
check_windows
exit "$failed"
