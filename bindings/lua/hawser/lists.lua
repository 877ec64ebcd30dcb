-- Converts between Lua lists and C arrays.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.errors"
local errors = require(here .. ".errors")

local lists = {}

---A list keeps the tables that fell off its end, for when it grows again. They are in its
---metatable, where no loop over the list meets them.
---@return table?
local function spares_of(list)
    local meta = getmetatable(list)
    if meta == nil then
        meta = { hawser_spares = {} }
        setmetatable(list, meta)
    end
    return meta.hawser_spares
end

---Fills `out`, or a new list, with exactly `count` items.
---@param kind hawser.Kind
---@param buffer hawser.Buffer
---@param count integer
---@param out table?
---@param world hawser.World?
---@return table
function lists.read(kind, buffer, count, out, world)
    local list = out == nil and {} or errors.expect(out, "table", "out") --[[@as table]]
    local spares = out and spares_of(list)
    for i = #list, count + 1, -1 do
        if spares then
            spares[i] = list[i]
        end
        list[i] = nil
    end
    for i = 1, count do
        local old = list[i]
        if old == nil and spares then
            old, spares[i] = spares[i] or nil, false
        end
        list[i] = kind.read(buffer, (i - 1) * kind.size, old, world)
    end
    return list
end

---Writes each item over zeros, and returns how many there are.
---@param kind hawser.Kind
---@param buffer hawser.Buffer
---@param list table
---@param name string
---@param world hawser.World?
---@return integer
function lists.write(kind, buffer, list, name, world)
    local count = #errors.expect(list, "table", name)
    ffi.fill(buffer:reserve(count * kind.size).bytes, count * kind.size)
    for i = 1, count do
        kind.write(buffer, (i - 1) * kind.size, list[i], name, world)
    end
    return count
end

return lists
