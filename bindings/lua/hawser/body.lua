-- Bodies, one at a time or in lists, and the character controller.
local here = (...):match("^(.*)%.")
---@module "hawser.arguments"
local arguments = require(here .. ".arguments")
---@module "hawser.calls"
local calls = require(here .. ".calls")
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

---Something that moves.
---@class hawser.Body: hawser.Object
local Body = objects.class("body", "hawser_body_destroy")

local call = calls.call

---@param options? hawser.BodyOptions
---@return hawser.Body
function World:create_body(options)
    arguments.over_defaults(self, "hawser_body_def_init", structs.body_def, options)
    return objects.create(self, Body, "hawser_body_create", options and options.user)
end

---Its coupling, mass, gravity and the rest.
---@param out? table
---@return hawser.BodySettings
function Body:get_def(out)
    return arguments.get(self, "hawser_body_get_def", structs.body_settings, out)
end

---@param changes hawser.BodySettingsOptions
function Body:set_def(changes)
    local settings = structs.body_settings
    local def = arguments.over_present(self, "hawser_body_get_def", settings, changes, "changes")
    call(self._world, "hawser_body_set_def", self._id, def)
    if changes.user ~= nil then
        self:set_user(changes.user)
    end
end

---Says where the body really got to. Its ropes are swept there in a straight line.
---@param position hawser.VectorLike
---@param velocity hawser.VectorLike
function Body:move(position, velocity)
    local world = self._world
    call(world, "hawser_body_move", self._id, arguments.vector(world._first, position, "position"),
        arguments.vector(world._second, velocity, "velocity"))
end

---@param out? table
---@return hawser.BodyState
function Body:get_state(out)
    local world = self._world
    call(world, "hawser_body_get_state", self._id, world._first.bytes)
    return structs.body_state.read(world._first, 0, out, world)
end

---@param body hawser.Body
---@param set string
---@param changes hawser.BodyStateOptions
local function change_state(body, set, changes)
    local world = body._world
    call(world, "hawser_body_get_state", body._id, world._first.bytes)
    structs.body_state.write(world._first, 0, changes, "state", world)
    call(world, set, body._id, world._first.bytes)
end

---move() with rotation and spin. What is left out stays as it is.
---@param changes hawser.BodyStateOptions
function Body:set_state(changes)
    change_state(self, "hawser_body_set_state", changes)
end

---Puts the body somewhere without passing the way between, so its ropes let go. What is left out
---stays as it is.
---@param changes hawser.BodyStateOptions
function Body:teleport(changes)
    change_state(self, "hawser_body_teleport", changes)
end

---The move that the last step offers.
---@param out? table
---@return hawser.Motion
function Body:get_motion(out)
    return arguments.get(self, "hawser_body_get_motion", structs.motion, out)
end

---What ropes did to it in the last step.
---@param out? table
---@return hawser.Impulse
function Body:get_impulse(out)
    return arguments.get(self, "hawser_body_get_impulse", structs.impulse, out)
end

---Has the library move the body from now on, or changes how. What is left out has its default.
---@param options? hawser.CharacterOptions
function Body:enable_character(options)
    local world, struct = self._world, structs.character_def
    local def = arguments.over_defaults(world, "hawser_character_def_init", struct, options)
    call(world, "hawser_character_enable", self._id, def)
end

---Leaves moving the body to the game again.
function Body:disable_character()
    call(self._world, "hawser_character_disable", self._id)
end

---@param out? table
---@return hawser.CharacterDef
function Body:get_character_def(out)
    return arguments.get(self, "hawser_character_get_def", structs.character_def, out)
end

---Holds the player's input until the next call. What is left out is not pressed.
---@param input hawser.CharacterInputOptions
function Body:set_character_input(input)
    local world, struct = self._world, structs.character_input
    local given = arguments.over_zeros(world, world._first, struct, input, "input")
    call(world, "hawser_character_set_input", self._id, given, struct.size)
end

---@param out? table
---@return hawser.CharacterState
function Body:get_character_state(out)
    return arguments.get(self, "hawser_character_get_state", structs.character_state, out)
end

---Writes the bodies' ids to `world._first`, and counts them.
local function list_bodies(world, bodies)
    return lists.write(kinds.object, world._first, bodies, "bodies", world)
end

local function expect_one_each(list, count, name)
    if #errors.expect(list, "table", name) ~= count then
        local sentence = "%s must have an entry for each body: %d, not %d."
        errors.raise("bad_argument", sentence:format(name, count, #list))
    end
end

---Body:move() for each body. If any is refused, none is moved.
---@param bodies hawser.Body[]
---@param positions hawser.VectorLike[]
---@param velocities hawser.VectorLike[]
function World:move_bodies(bodies, positions, velocities)
    local count = list_bodies(self, bodies)
    expect_one_each(positions, count, "positions")
    expect_one_each(velocities, count, "velocities")
    lists.write(kinds.vector, self._second, positions, "positions")
    lists.write(kinds.vector, self._third, velocities, "velocities")
    local ids = self._first.bytes
    call(self, "hawser_bodies_move", ids, count, self._second.bytes, self._third.bytes)
end

---Body:set_state() for each body. If any is refused, none is changed.
---@param bodies hawser.Body[]
---@param changes hawser.BodyStateOptions[]
function World:set_body_states(bodies, changes)
    local count, struct = list_bodies(self, bodies), structs.body_state
    expect_one_each(changes, count, "states")
    local states, present = self._second:reserve(count * struct.size), self._third
    for i = 1, count do
        call(self, "hawser_body_get_state", bodies[i]._id, present.bytes)
        struct.write(present, 0, changes[i], "states", self)
        for word = 0, struct.size / 8 - 1 do
            states:as("double")[(i - 1) * struct.size / 8 + word] = present:as("double")[word]
        end
    end
    call(self, "hawser_bodies_set_state", self._first.bytes, count, states.bytes)
end

local function get_each(world, get, struct, bodies, out)
    local count = list_bodies(world, bodies)
    local results = world._second:reserve(count * struct.size)
    call(world, get, world._first.bytes, count, results.bytes, struct.size)
    return lists.read(struct, results, count, out, world)
end

---@param bodies hawser.Body[]
---@param out? table
---@return hawser.Motion[]
function World:get_body_motions(bodies, out)
    return get_each(self, "hawser_bodies_get_motion", structs.motion, bodies, out)
end

---@param bodies hawser.Body[]
---@param out? table
---@return hawser.Impulse[]
function World:get_body_impulses(bodies, out)
    return get_each(self, "hawser_bodies_get_impulse", structs.impulse, bodies, out)
end
