local rig = require("spec.rig")

-- A function that plays a whole swing with every call that a game makes in a step or a frame.
local function player()
    local world, rider, hook = rig.winding()
    local walker = world:create_body({ position = { 0, 7.3, 5 } })
    walker:enable_character()
    local start, bodies = world:save(), { rider }
    local out = {}
    for i = 1, 15 do
        out[i] = {}
    end
    local across, options = { 1, 0 }, { slot = { 0, 0 }, segments = 8, link_length = 1 }
    local input, tuning = { move = { 0, 0 }, jump = false }, { pump = 1 }
    local ray = { origin = { -5, 6 }, translation = { 9, 0 }, ignored_body = rider }
    local states, places, velocities = {}, {}, {}
    local events, longest = 0, 0

    local function step()
        walker:set_character_input(input)
        hook:steer(across)
        hook:reel(0)
        hook:set_tuning(tuning)
        world:step(rig.DT)
        local state = rider:get_state(out[1])
        rider:move(state.position, state.velocity)
        rider:set_state(state)
        states[1], places[1], velocities[1] = state, state.position, state.velocity
        world:move_bodies(bodies, places, velocities)
        world:set_body_states(bodies, states)
        rider:get_motion(out[2])
        rider:get_impulse(out[3])
        world:get_body_motions(bodies, out[4])
        world:get_body_impulses(bodies, out[5])
        walker:get_character_state(out[6])
        hook:get_state(out[7])
        hook:aim(across, out[8])
        hook:preview(across, rig.DT, 2, out[9])
        world:cast(ray, out[10])
        local line = hook:draw_line(options, out[11])
        world:draw_tube(line, options, out[12])
        world:draw_chain(line, options, out[13])
        longest = math.max(longest, #hook:get_path(out[14]))
        events = events + #world:get_events(out[15])
    end

    return function()
        world:load(start)
        for _ = 1, 120 do
            step()
        end
        hook:release()
        hook:fire(across)
        step()
        return events > 2 and longest > 2
    end
end

local function bytes_made_by(play)
    collectgarbage("stop")
    local before = collectgarbage("count")
    local eventful = play()
    local made = 1024 * (collectgarbage("count") - before)
    collectgarbage("restart")
    assert.is_true(eventful)
    return made
end

describe("steps that are given out-parameters", function()
    it("make no garbage in the interpreter", function()
        local compiling = jit.status()
        finally(compiling and jit.on or jit.off)
        jit.off()
        jit.flush()
        local play = player()
        assert.is_true(bytes_made_by(play) > 0) -- The tables are filled for the first time.
        play()
        assert.equal(0, bytes_made_by(play))
    end)

    it("make none in compiled code", function()
        -- The compiler's own memory counts too, so wait for a round in which it is idle.
        local play, least = player(), math.huge
        for _ = 1, 200 do
            least = least == 0 and 0 or math.min(least, bytes_made_by(play))
        end
        assert.equal(0, least)
    end)
end)

it("an out-list holds only the latest result", function()
    local _, _, hook = rig.hanging()
    local path = { 1, 2, 3, 4 }
    assert.equal(path, hook:get_path(path))
    assert.same(hook:get_path(), path)
end)

it("destroyed objects are forgotten", function()
    local world, seen = rig.hanging(), setmetatable({}, { __mode = "k" })
    coroutine.wrap(function()
        local body = world:create_body({ user = {} })
        seen[body], seen[body:get_user()] = true, true
        body:destroy()
    end)()
    rig.run(world, 2)
    collectgarbage()
    assert.is_nil(next(seen))
end)
