-- A helper for busted: fails the run unless the specs called every function that the library
-- exports. HAWSER_EXPORTS lists those, as nm found them.
local busted = require("busted")
local ffi = require("ffi")

local uncalled, load = {}, ffi.load
for name in os.getenv("HAWSER_EXPORTS"):gmatch("%S+") do
    uncalled[name] = true
end
assert(uncalled.hawser_world_step, "HAWSER_EXPORTS does not list the library's functions.")

ffi.load = function(...) -- luacheck: ignore
    local library, counted = load(...), {}
    return setmetatable(counted, {
        __index = function(_, name)
            counted[name] = function(...)
                uncalled[name] = nil
                return library[name](...)
            end
            return counted[name]
        end,
    })
end
jit.off() -- The wrappers must not be compiled, as the library calls back through them.

busted.subscribe({ "exit" }, function()
    for name in pairs(uncalled) do
        io.stderr:write("No spec reaches ", name, " through the binding.\n")
    end
    if next(uncalled) then
        os.exit(1)
    end
    return nil, true
end)
