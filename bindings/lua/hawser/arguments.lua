-- Passes vectors and definitions to the library, and brings structs back.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.calls"
local calls = require(here .. ".calls")
---@module "hawser.kinds"
local kinds = require(here .. ".kinds")

local arguments = {}

---@param buffer hawser.Buffer
---@param value hawser.VectorLike
---@param name string
---@return any pointer
function arguments.vector(buffer, value, name)
    kinds.vector.write(buffer, 0, value, name)
    return buffer.bytes
end

---A struct in which all that the table leaves out is zero.
---@param world hawser.World
---@param buffer hawser.Buffer
---@param struct hawser.Struct
---@param values table
---@param name string
---@return any pointer
function arguments.over_zeros(world, buffer, struct, values, name)
    ffi.fill(buffer.bytes, struct.size)
    struct.write(buffer, 0, values, name, world)
    return buffer.bytes
end

---A definition in which all that the options leave out has its default. It is in `world._first`.
---@param world hawser.World
---@param init string The function that gives the defaults.
---@param struct hawser.Struct
---@param options table?
---@return any pointer
function arguments.over_defaults(world, init, struct, options)
    calls.call(world, init, world._first.bytes, struct.size)
    if options ~= nil then
        struct.write(world._first, 0, options, "options", world)
    end
    return world._first.bytes
end

---A struct in which all that `changes` leaves out is as the object has it now.
---@param object hawser.Object
---@param get string The function that reads it.
---@param struct hawser.Struct
---@param changes table
---@param name string
---@return any pointer
function arguments.over_present(object, get, struct, changes, name)
    local world = object._world
    calls.call(world, get, object._id, world._first.bytes, struct.size)
    struct.write(world._first, 0, changes, name, world)
    return world._first.bytes
end

---Reads one of an object's structs into `out`, or a new table.
---@param object hawser.Object
---@param get string
---@param struct hawser.Struct
---@param out table?
---@return any
function arguments.get(object, get, struct, out)
    local world = object._world
    calls.call(world, get, object._id, world._first.bytes, struct.size)
    return struct.read(world._first, 0, out, world)
end

return arguments
