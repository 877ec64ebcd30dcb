#!/usr/bin/env bash
# Installs the npm package outside the checkout, from its tarball and from a git URL. Each must pass
# tsc and give the hash of test/package/swing.c, bundled or not. Then runs the package's benchmark,
# which never fails for being slow.
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd -P)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/javascript.sh
source "$root/scripts/javascript.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tools=$root/bindings/js/node_modules/.bin

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "$*"; }
}

# From the files as they are, committed or not.
make_repository() (
    # Neither the user's settings nor a hook's repository may apply.
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=/dev/null
    quietly git init --bare --initial-branch=main repository
    export GIT_DIR=$work/repository GIT_WORK_TREE=$root
    quietly git -C "$root" add .
    quietly git -c user.name=test -c user.email= commit -m "The checkout"
)

# check_install NAME WHAT_TO_INSTALL
check_install() (
    mkdir "$1"
    cd "$1"
    echo '{ "type": "module" }' >package.json
    quietly npm install --no-audit --no-fund "$2"
    [ "$(ls node_modules)" = hawser ] || fail "the $1 brings other packages with it"
    cp "$root/bindings/js/test/installed/swing.ts" .
    quietly "$tools/tsc" --strict --target es2022 --module nodenext swing.ts
    quietly "$tools/esbuild" swing.ts --bundle --minify --target=es2022 --outfile=bundle.cjs
    local program result
    for program in swing.js bundle.cjs; do
        result=$(node "$program") || fail "$program did not run from the $1"
        echo "$result  $1, $program"
        [ "$result" = "$expected" ] || fail "that is not the hash of C"
    done
    quietly node --input-type=module --eval 'import { RapierAdapter } from "hawser/rapier";'
)

quietly cc -std=c17 -ffp-contract=off -fno-math-errno -I"$root/src" -I"$root/include" \
    "$root"/src/*/*.c "$root/test/package/swing.c" -o swing
expected=$(./swing)
echo "$expected  C"

quietly build_package
quietly in_package npm pack --ignore-scripts --pack-destination "$work"
check_install tarball "$work"/hawser-*.tgz
make_repository
check_install git-url "git+file://$work/repository"
in_package npm exec --call "bash bench/run.sh"
