#!/usr/bin/env bash
# Checks the Lua binding as it is installed, the examples in its manual, and the LÖVE game.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..")
cd "$root"
source scripts/packages.sh
source scripts/build.sh
install_packages love lua
suggest_packages love lua

binding=$root/bindings/lua
folder=$root/build/lua
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
module=$scratch/"with a space"
mkdir -p "$folder" "$module"

fail() {
    echo "$*" >&2
    exit 1
}

quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$(tail -n 40 "$scratch/log")"
}

lua() {
    LUA_PATH="$module/?.lua;$module/?/init.lua;;" luajit "$@"
}

install_module() {
    root=$binding quietly configure "$folder/library"
    quietly build "$folder/library"
    quietly cmake --install "$folder/library" --prefix "$module"
}

check_lint() {
    (cd "$binding" && luacheck --quiet --no-color .)
}

# Debian has no language server for Lua. That of conda-forge cannot start from a path with a space,
# so it is kept out of the checkout.
check_types() {
    local PATH=$PATH:$scratch/tools/bin
    if ! command -v lua-language-server >/dev/null && command -v micromamba >/dev/null; then
        quietly micromamba create --yes --prefix "$scratch/tools" --channel conda-forge \
            lua-language-server=3.17
    fi
    if ! command -v lua-language-server >/dev/null; then
        echo "SKIPPED the type check, which needs lua-language-server or micromamba."
        return
    fi
    quietly lua-language-server --check "$binding" --checklevel Warning \
        --logpath "$scratch/server" --metapath "$scratch/meta"
    echo "The annotations and the code agree."
}

check_specs() (
    cd "$binding"
    local busted=("$(command -v busted)" --lpath= --no-auto-insulate) exports
    lua "${busted[@]}"
    exports=$(nm --dynamic --defined-only --format=just-symbols "$module/hawser/libhawser.so")
    HAWSER_EXPORTS=$exports lua "${busted[@]}" --helper=spec/coverage.lua
    echo "The specs reach all $(wc -l <<<"$exports") of the library's functions."
)

# same_hash NAME COMMAND...
same_hash() {
    local hash
    hash=$("${@:2}")
    echo "$hash  $1"
    [ "$hash" = "${expected:=$hash}" ] || fail "$1 differs from C."
}

check_swing() {
    cc -Iinclude test/package/swing.c -L"$module/hawser" -lhawser -o "$scratch/swing"
    same_hash C env LD_LIBRARY_PATH="$folder/library/library/src" "$scratch/swing"
    same_hash LuaJIT lua "$binding/spec/swing.lua"
    same_hash "LuaJIT's interpreter" lua -joff "$binding/spec/swing.lua"
    mkdir "$scratch/lib"
    cp -R "$module/hawser" "$scratch/lib"
    same_hash "required as lib.hawser" env LUA_PATH="$scratch/?.lua;$scratch/?/init.lua" luajit \
        -e 'package.loaded.hawser = require("lib.hawser")' "$binding/spec/swing.lua"
}

check_missing_library() {
    rm "$scratch/lib/hawser/libhawser.so"
    local load=(env LUA_PATH="$scratch/lib/?.lua;$scratch/lib/?/init.lua" luajit)
    same_hash "the system's library" env LD_LIBRARY_PATH="$module/hawser" "${load[@]}" \
        "$binding/spec/swing.lua"
    if "${load[@]}" -e 'require("hawser")' 2>"$scratch/log"; then
        echo "This system has a library of its own, so its absence cannot be tried."
    else
        grep -qF "libhawser.so is not in $scratch/lib/hawser" "$scratch/log" ||
            fail "A missing library was not explained: $(cat "$scratch/log")"
    fi
}

# luarocks builds where the rockspec is, so it is given a copy.
check_rock() {
    local copy=$scratch/source tree=$scratch/rocks
    mkdir -p "$copy/bindings"
    cp -R CMakeLists.txt LICENSE cmake include src "$copy"
    cp -R "$binding" "$copy/bindings"
    (cd "$copy/bindings/lua" && CMAKE_BUILD_PARALLEL_LEVEL=$cores quietly \
        luarocks --lua-version 5.1 --tree "$tree" make)
    rm -rf "$copy"
    same_hash LuaRocks env LUA_PATH="$(luarocks --lua-version 5.1 --tree "$tree" path --lr-path)" \
        luajit "$binding/spec/swing.lua"
}

# The manual's Lua blocks are one program, which must print its text blocks.
check_manual() {
    blocks() {
        awk -v start="\`\`\`$1" '/^```/ { inside = $0 == start; next } inside' docs/lua.md
    }
    blocks lua >"$scratch/manual.lua"
    lua "$scratch/manual.lua" | diff <(blocks text) - || fail "docs/lua.md prints something else."
    echo "The manual's examples print what it says."
}

on_a_screen() {
    XDG_DATA_HOME=$scratch timeout 300 \
        xvfb-run --auto-servernum --server-args "-screen 0 1280x720x24" "$@"
}

# Starts the game as a player does, and presses Escape until it has gone. LÖVE's error screen
# also goes at Escape, but prints the error first.
check_start() {
    # shellcheck disable=SC2016
    quietly on_a_screen bash -c '"$0" & game=$!
        while kill -0 "$game" 2>/dev/null; do
            xdotool search --name "^Ninja rope$" mousemove --window %1 99 99 && xdotool key Escape
            sleep 0.5
        done
        wait "$game"' "$binding/play"
    ! grep -A 9 "^Error" "$scratch/log" || fail "The game did not start."
    echo "The game starts from its folder."
}

# Plays it as it would be shipped: a .love file with the library beside it.
check_game() {
    local game=$scratch/ninja shipped=$scratch/shipped
    cp -R "$folder/ninja" "$game"
    mkdir "$shipped"
    mv "$game/hawser/libhawser.so" "$shipped"
    mv "$game/main.lua" "$game/real_main.lua"
    cp "$binding/spec/player/main.lua" "$game"
    (cd "$game" && cmake -E tar cf "$shipped/ninja.love" --format=zip -- *)
    PICTURES=$folder on_a_screen love "$shipped/ninja.love" | tee "$scratch/played"
    grep -qx "Played to the end" "$scratch/played" || fail "The game ended early."
    echo "Its screenshots are in $folder"
}

install_module
check_lint
check_specs
check_swing
check_missing_library
check_manual
check_start
check_game
check_rock
check_types
