#!/usr/bin/env bash
# Runs the parallel step under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."
mkdir -p build/threads
read -ra cmocka <<<"$(pkg-config --cflags --libs cmocka)"
gcc -std=c17 -O1 -g -ffp-contract=off -fno-math-errno -fsanitize=thread -Iinclude -Isrc -Itest \
    src/*/*.c test/support/*.c test/threads/test_parallel_for.c "${cmocka[@]}" -lm -pthread \
    -o build/threads/parallel_for
TSAN_OPTIONS=halt_on_error=1 build/threads/parallel_for
