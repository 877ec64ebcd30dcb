#!/usr/bin/env bash
# Checks that a program built for an earlier release still compiles and runs.
#
#     scripts/slow/abi.sh            compare the library and its headers with test/abi
#     scripts/slow/abi.sh --record   and, if nothing broke, record what has been added
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
cd "$root"
source scripts/build.sh
source test/abi/compare.sh

if [ "$*" != "" ] && [ "$*" != --record ]; then
    echo "Usage: scripts/slow/abi.sh [--record]" >&2
    exit 2
fi

dump_library .
broken=0
compare_dump . || broken=1
compare_headers . || broken=1
if [ "$broken" = 1 ]; then
    echo "The API has been broken: see docs/contributing.md." >&2
    exit 1
fi
if [ "$*" = --record ]; then
    compare_headers . --write
    cp build/abi/libhawser.abi "$records"
fi
echo "The library keeps all $(wc -l <"$records/headers.txt") recorded promises."
