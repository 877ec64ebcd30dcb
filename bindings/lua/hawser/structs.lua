-- Converts between Lua tables and the library's structs, as layouts.lua describes them.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.errors"
local errors = require(here .. ".errors")
---@module "hawser.kinds"
local kinds = require(here .. ".kinds")
---@module "hawser.layouts"
local layouts = require(here .. ".layouts")

---`write` changes only the fields that the table has.
---@class hawser.Struct: hawser.Kind
---@field size integer
---@field write fun(buffer: hawser.Buffer, at: integer, value: any, name: string, world: any)

---A layout's entry is a name, a kind, and then the name and type of each struct that it is in.
local function offset_of(struct, entry)
    local offset = 0
    for i = 3, #entry, 2 do
        offset, struct = offset + ffi.offsetof(struct, entry[i]), entry[i + 1]
    end
    return offset + ffi.offsetof(struct, entry[1])
end

---@return hawser.Struct
local function converter(layout)
    local fields, by_name, names = {}, {}, {}
    for i, entry in ipairs(layout) do
        local kind = kinds[entry[2]] or {} -- A pointer, which the caller converts.
        local offset = offset_of(layout.struct, entry)
        fields[i] = { name = entry[1], offset = offset, read = kind.read, write = kind.write }
        by_name[entry[1]], names[i] = fields[i], entry[1]
    end
    local struct = { size = ffi.sizeof(layout.struct) }

    function struct.read(buffer, at, old, world)
        local result = old == nil and {} or errors.expect(old, "table", "out")
        for _, field in ipairs(fields) do
            if field.read then
                local before = result[field.name]
                local value = field.read(buffer, at + field.offset, before, world)
                -- Setting a missing key to nil can make a table allocate.
                if value ~= nil or before ~= nil then
                    result[field.name] = value
                end
            end
        end
        return result
    end

    function struct.write(buffer, at, values, name, world)
        for key, value in pairs(errors.expect(values, "table", name)) do
            local field = by_name[key]
            if not field then
                local sentence = '%s has no key "%s". Its keys are %s.'
                local known = table.concat(names, ", ")
                errors.raise("bad_argument", sentence:format(name, tostring(key), known))
            elseif field.write then
                field.write(buffer, at + field.offset, value, key, world)
            end
        end
    end

    return struct
end

---@type table<string, hawser.Struct>
local structs = {}
for name, layout in pairs(layouts.tables) do
    structs[name] = converter(layout)
end
return structs
