-- Raises errors as "hawser: STATUS: Sentence.", at the game's own line.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.library"
local C = require(here .. ".library")

local errors = {}

local FOLDER = debug.getinfo(1, "S").source:match("^(.*[/\\])") or ""

---@param status string
---@param sentence string
function errors.raise(status, sentence)
    local level, frame = 1, debug.getinfo(1, "S")
    while frame and (frame.source:match("^(.*[/\\])") or "") == FOLDER do
        level = level + 1
        frame = debug.getinfo(level, "S")
    end
    error(("hawser: %s: %s"):format(status, sentence), level)
end

---Raises a status of the library's, unless it is a success.
---@param status integer
---@param sentence? ffi.cdata* A C string. Default: the status's own.
function errors.check(status, sentence)
    if status ~= 0 then
        if sentence == nil then -- A null pointer equals nil, but is not false.
            sentence = C.hawser_status_sentence(status)
        end
        errors.raise(ffi.string(C.hawser_status_name(status)), ffi.string(sentence))
    end
end

---@param name string
---@param wanted string
---@param value any
function errors.refuse(name, wanted, value)
    local shown = tostring(value)
    if type(value) == "string" then
        shown = ("%q"):format(value:sub(1, 40))
    elseif type(value) == "table" and not getmetatable(value) then
        shown = "this table"
    end
    errors.raise("bad_argument", ("%s must be %s, not %s."):format(name, wanted, shown))
end

---@generic T
---@param value T
---@param wanted type | "cdata"
---@param name string
---@return T
function errors.expect(value, wanted, name)
    if type(value) ~= wanted then
        errors.refuse(name, "a " .. wanted, value)
    end
    return value
end

return errors
