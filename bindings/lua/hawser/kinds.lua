-- Converts single values between Lua and C memory. layouts.lua gives each field's kind.
local here = (...):match("^(.*)%.")
local bit = require("bit")
local ffi = require("ffi")
---@module "hawser.library"
local C = require(here .. ".library")
---@module "hawser.errors"
local errors = require(here .. ".errors")
---@module "hawser.layouts"
local layouts = require(here .. ".layouts")

---@class hawser.Vector
---@field x number
---@field y number
---@field z number

---@class hawser.Rotation: hawser.Vector
---@field w number

---@alias hawser.VectorLike hawser.Vector | { x: number, y: number, z: number? } | number[]
---@alias hawser.RotationLike hawser.Rotation | number[]

---`at` is in bytes. `read` fills `old`, the value that it replaces, if that is a table.
---@class hawser.Kind
---@field size? integer Of one in a list.
---@field read fun(buffer: hawser.Buffer, at: integer, old: any, world: hawser.World?): any
---@field write? fun(buffer: hawser.Buffer, at: integer, value: any, name: string, world: any)
---@field encode? fun(value: any, name: string, world: hawser.World?): any For an argument.

---@type table<string, hawser.Kind>
local kinds = {}

local expect, refuse = errors.expect, errors.refuse
local LOW, HIGH = ffi.abi("le") and 0 or 1, ffi.abi("le") and 1 or 0

local function same(value)
    return value
end

local function reused(old)
    return type(old) == "table" and old or {}
end

---A kind that is one C number.
local function scalar(c_type, encode, decode)
    local size = ffi.sizeof(c_type)
    return {
        size = size,
        encode = encode,
        read = function(buffer, at, old)
            return decode(buffer:as(c_type)[at / size], old)
        end,
        write = function(buffer, at, value, name)
            buffer:as(c_type)[at / size] = encode(value, name)
        end,
    }
end

local function whole(least, most)
    local wanted = ("a whole number from %.0f to %.0f"):format(least, most)
    return function(value, name)
        if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
            refuse(name, wanted, value)
        end
        return value % 2 ^ 32
    end
end

local function number(value, name)
    return expect(value, "number", name)
end

kinds.number = scalar("double", number, same)
kinds.float = scalar("float", number, same)
kinds.count = scalar("uint32_t", whole(0, 2 ^ 32 - 1), same)
-- The bit library gives a mask with the top bit set as a negative number.
kinds.layers = scalar("uint32_t", whole(-2 ^ 31, 2 ^ 32 - 1), same)
kinds.integer = scalar("int32_t", number, same)

local from_one = whole(1, 2 ^ 31)
kinds.index = scalar("int32_t", function(value, name)
    return from_one(value, name) - 1
end, function(index)
    return index >= 0 and index + 1 or nil
end)

kinds.switch = scalar("int32_t", function(value, name)
    return expect(value, "boolean", name) and 1 or 0
end, function(switch)
    return switch ~= 0
end)

kinds.flags = scalar("uint32_t", nil, function(bits, old)
    local flags = reused(old)
    for value, word in pairs(layouts.words.flag) do
        flags[word] = bit.band(bits, value) ~= 0
    end
    return flags
end)

kinds.text = scalar("const char *", nil, function(text)
    return ffi.string(text)
end)

kinds.long = {
    read = function(buffer, at)
        local halves = buffer:as("uint32_t")
        return halves[at / 4 + HIGH] * 2 ^ 32 + halves[at / 4 + LOW]
    end,
}

-- The library keeps a number that stands for the game's value: see Object:set_user().
kinds.user = {
    read = function(buffer, at, _, world)
        return world and world._users[kinds.long.read(buffer, at)]
    end,
}

local function vector(c_type)
    local size = ffi.sizeof(c_type)
    return {
        size = 3 * size,
        read = function(buffer, at, old)
            local from, i, to = buffer:as(c_type), at / size, reused(old)
            to.x, to.y, to.z = from[i], from[i + 1], from[i + 2]
            return to
        end,
        write = function(buffer, at, value, name)
            local x, y, z
            if type(value) == "table" and value.x then
                x, y, z = value.x, value.y, value.z or 0
            elseif type(value) == "table" and #value <= 3 then
                x, y, z = value[1], value[2], value[3] or 0
            end
            if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
                refuse(name, "a vector, such as { 1, 2 } or { x = 1, y = 2, z = 3 }", value)
            end
            local to, i = buffer:as(c_type), at / size
            to[i], to[i + 1], to[i + 2] = x, y, z
        end,
    }
end

kinds.vector = vector("double")
kinds.float_vector = vector("float")

local AXES = { "x", "y", "z", "w" }
kinds.rotation = {
    read = function(buffer, at, old)
        local rotation = kinds.vector.read(buffer, at, old)
        rotation.w = kinds.number.read(buffer, at + 24)
        return rotation
    end,
    write = function(buffer, at, value, name)
        for i, axis in ipairs(AXES) do
            local part = type(value) == "table" and value[value.x and axis or i]
            if type(part) ~= "number" then
                refuse(name, "a quaternion, such as { 0, 0, 0, 1 }", value)
            end
            kinds.number.write(buffer, at + 8 * (i - 1), part, name)
        end
    end,
}

kinds.matrix = {
    read = function(buffer, at, old)
        local matrix = reused(old)
        for i = 1, 9 do
            matrix[i] = kinds.number.read(buffer, at + 8 * (i - 1))
        end
        return matrix
    end,
    write = function(buffer, at, value, name)
        if type(value) ~= "table" or #value ~= 9 then
            refuse(name, "a list of nine numbers", value)
        end
        for i = 1, 9 do
            kinds.number.write(buffer, at + 8 * (i - 1), value[i], name)
        end
    end,
}

local id_halves = ffi.new("uint32_t[2]")

-- An id's bytes as a string, to index a table with. A string that exists is not made again.
kinds.key = {
    read = function(buffer, at)
        local halves = buffer:as("uint32_t")
        id_halves[0], id_halves[1] = halves[at / 4], halves[at / 4 + 1]
        return id_halves[0] + id_halves[1] > 0 and ffi.string(id_halves, 8) or nil
    end,
}

kinds.object = {
    size = 8,
    encode = function(value, name, world)
        if type(value) ~= "table" or not value._id then
            refuse(name, "an object of this world", value)
        elseif value._world ~= world then
            errors.raise("bad_id", name .. " belongs to another world.")
        end
        return value._id
    end,
    read = function(buffer, at, _, world)
        return world and world._objects[kinds.key.read(buffer, at)]
    end,
    write = function(buffer, at, value, name, world)
        buffer:as("uint64_t")[at / 8] = kinds.object.encode(value, name, world)
    end,
}

local function enumeration(words)
    local values, quoted = {}, {}
    for value = 0, #words do
        values[words[value]], quoted[value + 1] = value, ("%q"):format(words[value])
    end
    local wanted = "one of " .. table.concat(quoted, ", ")
    return scalar("int32_t", function(word, name)
        return values[word] or refuse(name, wanted, word)
    end, function(value)
        return words[value] or value
    end)
end

-- Where the library can give the words it is asked, as a later one may have more.
local NAMERS = {
    event_type = "hawser_event_name",
    phase = "hawser_phase_name",
    preset = "hawser_preset_name",
    reason = "hawser_reason_name",
}
for name, words in pairs(layouts.words) do
    local value = #words + 1
    while NAMERS[name] and C[NAMERS[name]](value) ~= nil do
        words[value], value = ffi.string(C[NAMERS[name]](value)), value + 1
    end
    if name ~= "flag" then
        kinds[name] = enumeration(words)
    end
end

return kinds
