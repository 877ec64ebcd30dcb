#!/usr/bin/env bash
# Fails unless the library's own tests run 90% of the lines of src/. The lines that they miss are
# listed in build/coverage/lines.txt.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..")
cd "$root"
source scripts/packages.sh
source scripts/build.sh
install_packages run check coverage

folder=build/coverage
targets=()
for file in test/{base,geometry,rope,hook,draw,character,world}/test_*.c; do
    part=${file#test/}
    targets+=("test_${part%%/*}_$(basename "${part#*/test_}" .c)")
done

configure "$folder" -DHAWSER_BUILD_APPS=OFF -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG="-O1 --coverage"
build "$folder" --target "${targets[@]}"
find "$folder" -name '*.gcda' -delete
ctest --test-dir "$folder" --parallel "$cores" --output-on-failure --no-tests=error \
    -R '^(base|geometry|rope|hook|draw|character|world)/'
gcovr --root . --filter src/ -j "$cores" --txt "$folder/lines.txt" --print-summary \
    --fail-under-line 90 "$folder/src"
