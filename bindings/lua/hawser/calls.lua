-- Calls the library for a world, and lets the library call the game back, without a way to crash.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.library"
local C = require(here .. ".library")
---@module "hawser.errors"
local errors = require(here .. ".errors")
---@module "hawser.kinds"
local kinds = require(here .. ".kinds")

local calls = {}

local SHORT_BUFFER = kinds.status.encode("short_buffer", "status")

---The world whose call into the library is the innermost.
---@type hawser.World
local calling

---The `hawser_world *`, if it may be used now.
---@param world hawser.World
---@return ffi.cdata*
function calls.pointer(world)
    local pointer = world._handle.pointer
    if not pointer then
        errors.raise("bad_id", "The world has been destroyed.")
    elseif world._in_call then
        errors.raise("wrong_state", "A callback must not call its own world.")
    end
    return pointer --[[@as ffi.cdata*]]
end

---Calls a function that may call back, and then raises any error that a callback met.
---@param world hawser.World
---@param name string
---@return integer status
function calls.with_callbacks(world, name, ...)
    local outer = calling
    calling, world._in_call = world, true
    local called, status = pcall(C[name], ...)
    local failure = world._failure
    calling, world._in_call, world._failure = outer, false, nil
    if failure then
        error(failure[1], 0)
    elseif not called then
        error(status, 0)
    end
    return status
end
-- LuaJIT aborts the process if C that was called from compiled code calls back.
jit.off(calls.with_callbacks)

---Makes the one C function that stands for a kind of callback in every world: LuaJIT has few to
---give, and never collects them. An error waits until the library has returned, and silences the
---callback until then.
---@param c_type string
---@param handler fun(world: hawser.World, ...)
---@return ffi.cdata*
function calls.callback(c_type, handler)
    return ffi.cast(c_type, function(_, ...)
        local world = calling
        if not world._failure then
            local succeeded, problem = pcall(handler, world, ...)
            world._failure = not succeeded and { problem } or nil
        end
    end)
end

---Calls a function whose first parameter is the world.
---@param world hawser.World
---@param name string
---@return integer status
function calls.try(world, name, ...)
    local pointer = calls.pointer(world)
    if world._lent then
        return calls.with_callbacks(world, name, pointer, ...)
    end
    local status = C[name](pointer, ...)
    return status
end

---@param world hawser.World
---@param status integer
function calls.check(world, status)
    if status ~= 0 then
        errors.check(status, C.hawser_world_last_error(calls.pointer(world)))
    end
end

---Like try(), but a failure is raised.
---@param world hawser.World
---@param name string
function calls.call(world, name, ...)
    calls.check(world, calls.try(world, name, ...))
end

---Has the library fill a buffer, which grows if it is short. Returns how many items it holds.
---@param world hawser.World
---@param buffer hawser.Buffer
---@param size integer Of one item.
---@param attempt fun(world: hawser.World, bytes: any, capacity: integer, count: any, ...): integer
---@return integer
function calls.fill(world, buffer, size, attempt, ...)
    local count = world._count
    local status = attempt(world, buffer.bytes, math.floor(buffer.size / size), count, ...)
    if status == SHORT_BUFFER then
        status = attempt(world, buffer:reserve(count[0] * size).bytes, count[0], count, ...)
    end
    calls.check(world, status)
    return count[0]
end

return calls
