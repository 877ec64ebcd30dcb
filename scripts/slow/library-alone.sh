#!/usr/bin/env bash
# Checks that the library needs nothing but a C compiler: it builds alone with clang, and links as
# freestanding WebAssembly that imports only memcpy, memmove and memset.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
cd "$root"
root=$(pwd -P)
source scripts/build.sh

configure build/clang -DCMAKE_C_COMPILER=clang -DHAWSER_WARNINGS_AS_ERRORS=ON \
    -DHAWSER_BUILD_APPS=OFF -DHAWSER_BUILD_TESTS=OFF
build build/clang

folder=build/wasm32
rm -rf "$folder"
mkdir -p "$folder"
for file in src/*/*.c; do
    clang --target=wasm32 -ffreestanding -nostdlibinc -std=c17 -O2 -ffp-contract=off \
        -fno-math-errno -Wall -Wextra -Wconversion -Werror -Isrc -Iinclude \
        -c "$file" -o "$folder/${file//\//_}.o"
done
printf '%s\n' memcpy memmove memset >"$folder/imports.txt"
wasm-ld --no-entry --export-all --fatal-warnings --allow-undefined-file="$folder/imports.txt" \
    "$folder"/*.o -o "$folder/hawser.wasm"
echo "$folder/hawser.wasm links, in $(wc -c <"$folder/hawser.wasm") bytes"
