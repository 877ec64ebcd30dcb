local hawser = require("hawser")
local rig = require("spec.rig")

it("the manual names every function and method", function()
    local file = assert(io.open("../../docs/lua.md"))
    local manual = file:read("*a")
    file:close()
    local names = {}
    for name in pairs(hawser) do
        names[name] = true
    end
    for _, object in ipairs(rig.one_of_each()) do
        for name in pairs(rig.method_names(object)) do
            names[name] = true
        end
    end
    for name in pairs(names) do
        assert(manual:find("`" .. name .. "[ (]"), name)
    end
end)
