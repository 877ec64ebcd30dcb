-- Install from a checkout: run `luarocks --lua-version 5.1 make` in this folder.
rockspec_format = "3.0"
package = "hawser"
version = "dev-1"
source = { url = "." }
description = {
    summary = "A grappling hook on a rope that wraps round level geometry, for LuaJIT and LÖVE",
    license = "MIT",
}
dependencies = { "lua == 5.1" }
build = {
    type = "cmake",
    variables = { CMAKE_INSTALL_PREFIX = "$(LUADIR)" },
}
