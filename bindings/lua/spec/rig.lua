-- What the specs share.
local assert = require("luassert")
local hawser = require("hawser")

local rig = { DT = 1 / 60, GRAVITY = 9.81 }

-- An 80 kg rider at rest at the origin, on 5 m of rope.
function rig.hanging(options)
    local world = hawser.create_world(options)
    local rider = world:create_body()
    local hook = world:create_hook({ rider = rider })
    hook:attach({ 0, 5 })
    return world, rider, hook
end

-- A rider about to wind its rope round a pole.
function rig.winding()
    local world = hawser.create_world()
    local pole = world:create_shape({ position = { 0, 6 }, half = { 0.3, 0.3, 20 } })
    local rider = world:create_body({ position = { -6, 10 }, velocity = { 0, -12 } })
    local hook = world:create_hook({ rider = rider })
    hook:attach({ 0, 10 })
    return world, rider, hook, pole
end

-- Steps, and returns the last event of each type.
function rig.run(world, steps)
    local seen = {}
    for _ = 1, steps do
        world:step(rig.DT)
        for _, event in ipairs(world:get_events()) do
            seen[event.type] = event
        end
    end
    return seen
end

function rig.near(expected, vector, tolerance)
    for i, axis in ipairs({ "x", "y", "z" }) do
        assert.near(expected[i] or 0, vector[axis], tolerance or 1e-9)
    end
end

-- Calls a function, which must raise an error that holds `text`.
function rig.fails(text, call, ...)
    local succeeded, problem = pcall(call, ...)
    assert.is_false(succeeded, "No error: " .. text)
    assert.matches(text, problem, 1, true)
end

-- The set of an object's public methods.
function rig.method_names(object)
    local names, class = {}, getmetatable(object).__index
    while class do
        for name in pairs(class) do
            if name:match("^%l") then
                names[name] = true
            end
        end
        class = getmetatable(class) and getmetatable(class).__index
    end
    return names
end

-- A world, and one object of each kind in it.
function rig.one_of_each()
    local world, rider, hook = rig.hanging()
    local mesh = world:create_mesh({ vertices = { 0, 0, 0, 1, 0, 0, 1, 1, 0 } })
    local rope = world:create_rope({ rider = rider, anchor = { 0, 1 } })
    return { world, hook, rope, mesh, world:create_shape(), world:create_point(), rider }
end

return rig
