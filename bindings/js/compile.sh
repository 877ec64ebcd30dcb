# shellcheck shell=bash
# Compiles the library to WebAssembly. Source it with $root set to the checkout.

# The flags that cmake/flags.cmake gives the library.
library_flags=(-std=c17 -DNDEBUG -ffp-contract=off -fno-math-errno -fvisibility=hidden
    "-I${root:?}/src" "-I$root/include")

# Prints the optimisation for a file. The download must stay small, so only the tightest loops,
# those of a lone rider and of ray casts, are compiled for speed, and what a step seldom runs for
# size alone.
optimisation_for() {
    case ${1#"$root"/src/} in
    solver/lone_rider.c | path/glide.c | geometry/bvh_search.c) echo -O2 ;;
    state/* | world/* | hook/* | rope/* | live/* | solver/islands.c) echo -Oz ;;
    geometry/hull.c | geometry/bvh_build.c | geometry/mesh.c | geometry/primitive.c) echo -Oz ;;
    geometry/edges.c | geometry/level.c | geometry/tree.c) echo -Oz ;;
    path/approximate.c | path/embed.c | path/overlap.c | path/piercing.c | path/notch.c) echo -Oz ;;
    *) echo -Os ;;
    esac
}

# compile_module MODULE SOURCE... builds the sources with the library, exporting all that is marked
# HAWSER_API. Linking is left to wasm-ld, as clang would also run any wasm-opt that it finds.
compile_module() (
    local module=$1 tool objects
    shift
    for tool in "${CLANG:=clang}" "${WASM_LD:=wasm-ld}"; do
        if ! command -v "$tool" >/dev/null; then
            echo "Building Hawser needs $tool. On Debian: apt-get install clang lld" >&2
            exit 1
        fi
    done
    objects=$(mktemp -d)
    trap 'rm -rf "$objects"' EXIT
    local file level unit count=0
    local small=$objects/small.c units=()
    for file in "$root"/src/*/*.c "$@"; do
        level=$(optimisation_for "$file")
        if [ "$level" = -Oz ]; then
            # These are compiled as one, or each would keep its own copy of the inline functions.
            echo "#include \"${file#"$root"/src/}\"" >>"$small"
        else
            units+=("$level:$file")
        fi
    done
    # Clang 14's vectoriser can move a load past a store to the same place, so it is turned off.
    # Those flags must follow the optimisation, which would turn it on again.
    for unit in "-Oz:$small" "${units[@]}"; do
        printf '%s\0' "${unit%%:*}" -fno-slp-vectorize -fno-vectorize "${unit#*:}" \
            -o "$objects/$((++count + 1000)).o"
    done | xargs -0 -n 6 -P "$(getconf _NPROCESSORS_ONLN)" "$CLANG" --target=wasm32 -ffreestanding \
        -fbuiltin -nostdlibinc -mbulk-memory -msimd128 -mnontrapping-fptoint -msign-ext \
        "${library_flags[@]}" -c
    # With the stack first, an overflow traps. Within 2 GiB, every address is a positive int32.
    "$WASM_LD" --no-entry --export-dynamic --import-undefined --strip-all --compress-relocations \
        --stack-first -z stack-size=1048576 --max-memory=2147483648 "$objects"/*.o -o "$module"
)
