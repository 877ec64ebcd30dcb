# shellcheck shell=bash
# Configures and builds with CMake. Source it with $root set to the checkout.

cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then
    cores=$(nproc)  # It knows of a container's share.
fi

# configure FOLDER [CMAKE_ARGUMENT...] keeps the generator of a folder that has one already.
configure() {
    local folder=$1
    shift
    # CMake refuses a cache that was made before the checkout moved.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=${root:?}" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
        if command -v ninja >/dev/null; then
            set -- -G Ninja "$@"
        fi
    fi
    cmake --no-warn-unused-cli -S "$root" -B "$folder" "$@"
}

# build FOLDER [CMAKE_BUILD_ARGUMENT...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" "$@"
}
