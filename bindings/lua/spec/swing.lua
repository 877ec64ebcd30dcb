-- The swing of test/package/swing.c. It must print the same hash.
local hawser = require("hawser")

local world = hawser.create_world()
world:create_shape({
    type = "cylinder",
    position = { 0.3, 6, 0 },
    rotation = { 0.7, 0.02, 0.03, 0.7 },
    radius = 0.3,
    half_height = 20,
})
local rider = world:create_body({ position = { -6, 10, 0.2 }, velocity = { 0, -9, 0.4 } })
local hook = world:create_hook({ rider = rider })
hook:attach({ 0, 10, 0 })

local most_bends = 0
for _ = 1, 180 do
    world:step(1 / 60)
    most_bends = math.max(most_bends, hook:get_state().bend_count)
end
assert(most_bends >= 4, "The rope did not wind round the pole.")
print(world:hash())
