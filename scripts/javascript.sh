# shellcheck shell=bash
# Builds the npm package in bindings/js. Source it after packages.sh, with $root set to the checkout.

in_package() (
    cd "${root:?}/bindings/js" && "$@"
)

# Other builds of Node bring their own npm, and installing Debian's would remove them.
install_node() {
    install_packages javascript || return 1
    command -v npm >/dev/null || install_packages npm
}

# Installs the locked tools if they have changed, and builds bindings/js/dist.
build_package() {
    install_node || return 1
    local installed=node_modules/.installed-lock.json
    if ! in_package cmp -s package-lock.json "$installed"; then
        in_package npm ci --include=dev --ignore-scripts --no-audit --no-fund || return 1
        in_package cp package-lock.json "$installed"
    fi
    in_package npm run build
}
