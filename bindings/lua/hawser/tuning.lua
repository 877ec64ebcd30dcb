-- Presets, and the description of the tuning's fields.
local here = (...):match("^(.*)%.")
local ffi = require("ffi")
---@module "hawser.library"
local C = require(here .. ".library")
---@module "hawser.buffer"
local Buffer = require(here .. ".buffer")
---@module "hawser.calls"
local calls = require(here .. ".calls")
---@module "hawser.errors"
local errors = require(here .. ".errors")
---@module "hawser.kinds"
local kinds = require(here .. ".kinds")
---@module "hawser.layouts"
local layouts = require(here .. ".layouts")
---@module "hawser.structs"
local structs = require(here .. ".structs")

---@class hawser.World
local World = require(here .. ".world").World

local tuning = {}

---Fills a buffer with a preset and any changes to it.
---@param world hawser.World? Nil for metres.
---@param buffer hawser.Buffer
---@param preset hawser.Preset
---@param changes hawser.TuningOptions?
---@return hawser.Buffer
function tuning.fill(world, buffer, preset, changes)
    local value = kinds.preset.encode(preset, "preset")
    local pointer = world and calls.pointer(world)
    errors.check(C.hawser_tuning_init(pointer, buffer.bytes, structs.tuning.size, value))
    if changes ~= nil then
        structs.tuning.write(buffer, 0, changes, "tuning", world)
    end
    return buffer
end

---A preset's whole tuning, in the world's units.
---@param preset hawser.Preset
---@param out? table
---@return hawser.Tuning
function World:preset(preset, out)
    return structs.tuning.read(tuning.fill(self, self._first, preset), 0, out)
end

---@param preset hawser.Preset
---@param out? table
---@return hawser.Tuning
function tuning.preset(preset, out)
    return structs.tuning.read(tuning.fill(nil, Buffer.new(), preset), 0, out)
end

---@return hawser.Preset[]
function tuning.preset_names()
    return { unpack(layouts.words.preset, 0) }
end

local function check(changes)
    errors.expect(changes, "table", "tuning")
    local buffer = tuning.fill(nil, Buffer.new(), "pendulum", changes)
    local problem = ffi.new("const char *[1]")
    errors.check(C.hawser_tuning_check(buffer:as("hawser_tuning"), problem), problem[0])
    return buffer -- It must outlive the call.
end

---@param changes hawser.TuningOptions
---@return boolean
---@return string? problem
function tuning.check(changes)
    local passed, problem = pcall(check, changes)
    return passed, not passed and tostring(problem):match("hawser: [%l_]+: (.*)") or nil
end

---@return hawser.Field[]
function tuning.fields()
    local fields, buffer = {}, Buffer.new()
    for i = 1, C.hawser_tuning_field_count() do
        errors.check(C.hawser_tuning_describe(i - 1, buffer.bytes, structs.field.size))
        local field, words = structs.field.read(buffer, 0), buffer:as("hawser_field").choices
        if field.type == "choice" then
            field.choices = {}
            while words[#field.choices] ~= nil do
                table.insert(field.choices, ffi.string(words[#field.choices]))
            end
        end
        fields[i] = field
    end
    return fields
end

return tuning
