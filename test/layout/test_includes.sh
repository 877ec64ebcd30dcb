#!/usr/bin/env bash
# Shows that scripts/check-includes.sh refuses each kind of include that runs the wrong way.
set -euo pipefail
check=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../scripts/check-includes.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failed=0

# expect REASON FILE HEADER TARGET makes a tree where FILE includes TARGET by the name HEADER. An
# empty REASON means that this is allowed.
expect() {
    local reason=$1 file=$2 header=$3 target=$4 tree said status=0
    tree=$(mktemp -d "$scratch/a tree XXXXXX")
    mkdir -p "$tree/${file%/*}" "$tree/${target%/*}"
    touch "$tree/$target"
    echo "#include $header" >"$tree/$file"
    said=$("$check" "$tree" 2>&1) || status=$?
    if [[ $said != *"$reason"* || $status -ne $((${#reason} > 0)) ]]; then
        echo "$file including $header: wanted \"$reason\", got status $status and \"$said\"" >&2
        failed=1
    fi
}

expect "" src/rope/a.c '"geometry/b.h"' src/geometry/b.h
expect "" apps/cli/a.c '"game/b.h"' stage/game/b.h
expect "" stage/scene/a.c '"vector.h"' stage/vector.h
expect "" stage/import/a.c '"b.h"' stage/import/b.h
expect "src/geometry/ comes before src/rope/" src/geometry/a.c '"rope/b.h"' src/rope/b.h
expect "src/world/ comes before stage/" src/world/a.c '"stage.h"' stage/stage.h
expect "name it from src/" src/rope/a.c '"../base/b.h"' src/base/b.h
expect "not one of the layers" src/extra/a.c '"base/b.h"' src/base/b.h
expect "only the public headers" include/hawser/a.h '"base/b.h"' src/base/b.h
expect "only the public headers" bench/a.c '<rope/b.h>' src/rope/b.h
expect "only the public headers" examples/a.c '"../src/rope/b.h"' src/rope/b.h
expect "adapters/ comes before stage/" adapters/ode/a.c '"scene/b.h"' stage/scene/b.h
expect "stage/scene/ comes before stage/game/" stage/scene/a.c '"game/b.h"' stage/game/b.h
expect "stage/game/ comes before apps/cli/" stage/game/a.c '"../../apps/cli/b.h"' apps/cli/b.h
expect "look/ comes before apps/sandbox/ui/" apps/sandbox/look/a.cpp '"ui/b.hpp"' \
    apps/sandbox/ui/b.hpp
expect "apps/cli/ comes before test/" apps/cli/a.c '"../../test/b.h"' test/b.h
exit "$failed"
