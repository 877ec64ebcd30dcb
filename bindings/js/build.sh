#!/usr/bin/env bash
# Builds dist/. npm runs it, with tsc and esbuild on the path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../.. && pwd)
# shellcheck source=bindings/js/compile.sh
source compile.sh

mkdir -p build
compile_module build/hawser.wasm "$PWD/bridge.c"
rm -rf dist
tsc
esbuild src/unzip.ts --bundle --format=esm --outfile=dist/unzip.js --log-level=warning \
    --banner:js="/*! fflate: $(cat node_modules/fflate/LICENSE) */"
rm dist/unzip.d.ts
# Inside a script, the module needs nothing of a server or a bundler. It is compressed first, as
# base64 would otherwise add a third to the download.
printf 'export default "%s";\n' "$(gzip -9n <build/hawser.wasm | base64 | tr -d '\n')" \
    >dist/binary.js
cp "$root/LICENSE" .
