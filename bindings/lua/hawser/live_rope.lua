-- A rope for drawing, whose slack trails, swings, heaps and falls. It changes no simulation.
local here = (...):match("^(.*)%.")
---@module "hawser.arguments"
local arguments = require(here .. ".arguments")
---@module "hawser.calls"
local calls = require(here .. ".calls")
---@module "hawser.draw"
local draw = require(here .. ".draw")
---@module "hawser.errors"
local errors = require(here .. ".errors")
---@module "hawser.kinds"
local kinds = require(here .. ".kinds")
---@module "hawser.lists"
local lists = require(here .. ".lists")
---@module "hawser.object"
local objects = require(here .. ".object")
---@module "hawser.structs"
local structs = require(here .. ".structs")

---@class hawser.World
local World = require(here .. ".world").World

---@class hawser.LiveRope: hawser.Object
local LiveRope = objects.class("live rope", "hawser_live_rope_destroy")

---A rope that this world does not simulate, such as another player's.
---@class hawser.RopePath
---@field path hawser.VectorLike[] From the hook to the slot. If idle, only the slot, or none.
---@field length number The rope is slack by as much as this exceeds the points.
---@field phase? hawser.Phase Default "attached".

---@param options? hawser.LiveRopeOptions
---@return hawser.LiveRope
function World:create_live_rope(options)
    arguments.over_defaults(self, "hawser_live_rope_def_init", structs.live_rope_def, options)
    return objects.create(self, LiveRope, "hawser_live_rope_create", options and options.user)
end

---Moves it on by a frame of `dt` seconds. With no rope, both its ends fall.
---@param rope? hawser.Rope
---@param dt number
---@param options? hawser.DrawOptions
function LiveRope:follow(rope, dt, options)
    local world = self._world
    local id = rope == nil and 0 or kinds.object.encode(rope, "rope", world)
    calls.call(world, "hawser_live_rope_follow", self._id, id, draw.definition(world, options),
        kinds.number.encode(dt, "dt"))
end

---The same, after a list of points. The world gives only its shapes and gravity.
---@param rope hawser.RopePath
---@param dt number
---@param options? hawser.DrawOptions
function LiveRope:follow_path(rope, dt, options)
    local world = self._world
    local def = draw.definition(world, options)
    errors.expect(rope, "table", "rope")
    local count = lists.write(kinds.vector, world._second, rope.path, "path")
    calls.call(world, "hawser_live_rope_follow_path", self._id, world._second.bytes, count,
        kinds.number.encode(rope.length, "length"),
        kinds.phase.encode(rope.phase or "attached", "phase"), def, kinds.number.encode(dt, "dt"))
end

---Forgets its motion, so that it starts from rest when it next follows something.
function LiveRope:reset()
    calls.call(self._world, "hawser_live_rope_reset", self._id)
end

---@param out? table
---@return hawser.LiveRopeState
function LiveRope:get_state(out)
    return arguments.get(self, "hawser_live_rope_get_state", structs.live_rope_state, out)
end

---The line as the last frame left it. Of the options, only `origin` matters.
---@param options? hawser.DrawOptions
---@param out? table
---@return hawser.DrawPoint[]
function LiveRope:draw_line(options, out)
    return draw.line(self, "hawser_live_rope_draw_line", options, out)
end
