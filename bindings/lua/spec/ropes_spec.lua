local hawser = require("hawser")
local rig = require("spec.rig")

describe("a hook", function()
    it("bears its rider's weight", function()
        local world, rider, hook = rig.hanging()
        rig.run(world, 10)
        local state = hook:get_state()
        assert.equal("attached", state.phase)
        assert.equal(rider, state.rider)
        assert.near(80 * rig.GRAVITY, state.tension, 1e-2)
        assert.is_true(state.flags.taut and rider:get_motion().flags.supported)
        assert.is_false(state.flags.snagged)
        rig.near({ 0, 80 * rig.GRAVITY * rig.DT }, rider:get_impulse().linear, 1e-3)
        assert.equal(10, world:step_count())
    end)

    it("lands where it was aimed, and reports what it holds", function()
        local world = hawser.create_world({ gravity = { 0, 0 } })
        local ceiling = world:create_shape({ position = { 0, 11 }, half = { 20, 1, 20 } })
        local owner = {}
        local hook = world:create_hook({ rider = world:create_body(), user = owner })
        local aim = hook:aim({ x = 0, y = 2 })
        assert.is_true(aim.holds and hook:fire({ 0, 2 }))
        local attach = rig.run(world, 30).attach
        rig.near({ 0, 10 }, aim.point, 1e-2)
        rig.near({ aim.point.x, aim.point.y }, attach.point, 1e-6)
        assert.is_true(attach.shape == ceiling and attach.rope == hook and aim.shape == ceiling)
        assert.equal(owner, attach.rope_user)
        assert.is_nil(attach.body)
        hook:release()
        assert.equal("released", rig.run(world, 1).release.reason)
    end)

    it("is drawn to a marked point", function()
        local world = hawser.create_world()
        local point = world:create_point({ position = { 1, 10 } })
        local hook = world:create_hook({ rider = world:create_body(), preset = "swing" })
        assert.equal(point, hook:aim({ 0, 1 }).marked_point)
        hook:attach({ 1, 10 }, point, 12)
        assert.equal(12, hook:get_state().length)
        point:destroy()
        assert.equal("target_gone", rig.run(world, 1).release.reason)
    end)

    it("returns false from a shot that its tuning refuses", function()
        local _, _, hook = rig.hanging()
        hook:set_tuning({ refire = "refuse" })
        assert.is_false(hook:fire({ 1, 0 }))
    end)

    it("previews the steps that follow", function()
        local world, rider, hook = rig.winding()
        local steps = hook:preview(nil, rig.DT, 100)
        rig.run(world, 100)
        assert.equal(100, #steps)
        local last = steps[100].position
        rig.near({ last.x, last.y, last.z }, rider:get_state().position, 1e-6)
        assert.equal("flying", hook:preview({ 0, -1 }, rig.DT, 2)[1].phase)
    end)

    it("passes through a body that it ignores", function()
        local world, _, hook = rig.hanging()
        local crate = world:create_body({ coupling = "kinematic", position = { 4, 0 } })
        world:create_shape({ body = crate })
        assert.equal(crate, hook:aim({ 1, 0 }).body)
        hook:ignore(crate, true)
        assert.equal("out_of_range", hook:aim({ 1, 0 }).reason)
    end)
end)

describe("a rope", function()
    it("reels, is steered, and is cut", function()
        local world = hawser.create_world()
        local rider = world:create_body()
        local rope = world:create_rope({ rider = rider, anchor = { 0, 5 }, tuning = { pump = 3 } })
        rope:reel(1)
        rope:steer({ 1, 0 })
        rig.run(world, 30)
        assert.near(4.5, rope:get_state().length, 1e-6)
        assert.is_true(rider:get_state().position.x > 0.2)
        assert.equal(1, world:cut({ -5, 3 }, { 5, 3 }, 0.1))
        assert.equal("cut", rig.run(world, 1)["break"].reason)
        assert.same({}, rope:get_path())
    end)

    it("has a path from the hook, round each corner, to the slot", function()
        local world, _, hook = rig.winding()
        repeat
            world:step(rig.DT)
        until hook:get_state().bend_count == 1 or world:step_count() > 200
        local path = hook:get_path()
        assert.equal(3, #path)
        rig.near({ 0, 10 }, path[1])
        rig.near({ -0.3, 6.3 }, path[2], 1e-2)
        assert.same(hook:get_state().slot, path[3])
    end)

    it("leaves from its slot", function()
        local _, _, hook = rig.hanging()
        hook:set_slot({ 0, 0.5 })
        rig.near({ 0, 0.5 }, hook:get_state().slot)
    end)

    it("is drawn as a line, a tube and a chain", function()
        local world, _, hook = rig.hanging()
        local options = { sides = 5, radius = 0.25, link_length = 0.01, slot = { 0, 0.1 } }
        local line = hook:draw_line(options)
        rig.near({ 0, 5 }, line[1].position, 1e-6)
        rig.near({ 0, 0.1 }, line[#line].position, 1e-6)

        options.slot = nil
        line = hook:draw_line(options)
        local tube = world:draw_tube(line, options)
        assert.equal(6 * #line, #tube.vertices)
        assert.equal(30 * (#line - 1), #tube.indices)
        assert.equal(1, math.min(unpack(tube.indices)))
        assert.equal(#tube.vertices, math.max(unpack(tube.indices)))
        local side = tube.vertices[2].position
        assert.near(0.25, math.sqrt(side.x ^ 2 + side.z ^ 2), 1e-6)
        assert.near(500, #world:draw_chain(line, options), 1)
        assert.same({ vertices = {}, indices = {} }, world:draw_tube({}))
    end)
end)

describe("a tuning", function()
    it("changes a preset only where it says", function()
        local world = hawser.create_world({ units_per_metre = 100 })
        local tuning = { range = 7, pump_planar = true, shot_layers = bit.bnot(2) }
        local rider = world:create_body()
        local hook = world:create_hook({ rider = rider, preset = "zip", tuning = tuning })
        local expected = world:preset("zip")
        assert.equal(100 * hawser.preset("zip").hook_speed, expected.hook_speed)
        expected.range, expected.pump_planar, expected.shot_layers = 7, true, 0xfffffffd
        assert.same(expected, hook:get_tuning())
        hook:set_tuning(world:preset("elastic"))
        assert.same(world:preset("elastic"), hook:get_tuning())
    end)

    it("has just the fields that the library describes", function()
        local tuning = hawser.preset(hawser.preset_names()[1])
        for _, field in ipairs(hawser.tuning_fields()) do
            local expected = ({ switch = "boolean", choice = "string" })[field.type] or "number"
            assert.equal(expected, type(tuning[field.name]))
            for _, choice in ipairs(field.choices or {}) do
                assert.is_true(hawser.check_tuning({ [field.name] = choice }))
            end
            assert.equal(field.type == "choice", #(field.choices or {}) > 1)
            tuning[field.name] = nil
        end
        assert.same({}, tuning)
    end)

    it("is checked without a world", function()
        for _, wrong in ipairs({ { range = -1 }, { range = "far" } }) do
            local valid, problem = hawser.check_tuning(wrong)
            assert.is_false(valid)
            assert.matches("^range ", problem)
        end
    end)
end)

it("solves a throw", function()
    local arcs = hawser.ballistic_solve({ 10, 0 }, { 0, -10 }, 20)
    assert.is_true(arcs.reachable)
    assert.near(10, arcs.least_speed, 1e-9)
    assert.near(20 * math.cos(math.asin(0.25) / 2), arcs.low_velocity.x, 1e-9)
end)
