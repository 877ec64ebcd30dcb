#!/usr/bin/env bash
# Checks that each folder of src/ includes only from itself and those before it, and that only
# tests reach into src/ from outside.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

layers=(base geometry rope hook draw character world)

# Prints a folder's place among the layers, or nothing.
rank() {
    local place
    for place in "${!layers[@]}"; do
        if [ "${layers[place]}" = "$1" ]; then
            echo "$place"
        fi
    done
}

# Prints what is wrong with FILE including HEADER, or nothing.
fault() {
    local file=$1 header=$2 own theirs
    if [[ $file != src/* ]]; then
        if [[ /$header == */src/* || (-f src/$header && ! -f ${file%/*}/$header) ]]; then
            echo "only the public headers may be used outside src/ and test/"
        fi
        return
    fi
    file=${file#src/}
    own=$(rank "${file%%/*}")
    theirs=$(rank "${header%%/*}")
    if [ -z "$own" ]; then
        echo "its folder is not one of: ${layers[*]}"
    elif [[ $header == *../* ]]; then
        echo "name it from src/, as \"folder/file.h\""
    elif [ "${theirs:-0}" -gt "$own" ]; then
        echo "${layers[own]} comes before ${layers[theirs]}"
    fi
}

# Prints FILE:LINE:HEADER for every include outside test/.
includes() {
    find . \( -path './build*' -o -path ./test -o -name .git -o -name node_modules \) -prune \
        -o -type f \( -name '*.[ch]' -o -name '*.[ch]pp' \) \
        -exec grep -HnE '^[[:space:]]*#[[:space:]]*include' {} + |
        sed -nE 's|^\./([^:]*:[0-9]+):[^"<]*["<]([^">]*).*|\1:\2|p'
}

faults=$(includes | while IFS=: read -r file line header; do
    reason=$(fault "$file" "$header")
    if [ -n "$reason" ]; then
        echo "$file:$line: includes $header: $reason"
    fi
done)
if [ -n "$faults" ]; then
    echo "$faults" >&2
    exit 1
fi
