local ffi = require("ffi")
local hawser = require("hawser")
local rig = require("spec.rig")

ffi.cdef([[
void *malloc(size_t size);
void free(void *memory);
]])

local UP = { origin = { 0, 0 }, translation = { 0, 20 } }

-- The game's own geometry: a ceiling at a height of 10.
local function ceiling(cast)
    local from, along = cast.origin, cast.translation
    local fraction = (10 - from.y) / along.y
    if along.y > 0 and fraction >= 0 and fraction <= 1 then
        local point = { from.x + fraction * along.x, 10 }
        return { fraction = fraction, point = point, normal = { 0, -1 } }
    end
end

describe("the game's cast", function()
    it("gives hooks something to hold", function()
        local ignored
        local world = hawser.create_world({
            cast = function(cast)
                ignored = cast.ignored_body
                return ceiling(cast)
            end,
        })
        local rider = world:create_body()
        world:create_hook({ rider = rider }):fire({ 0, 1 })
        rig.near({ 0, 10 }, rig.run(world, 30).attach.point, 1e-2)
        assert.equal(rider, ignored)
    end)

    it("is safe in a hot loop that was compiled for a world without one", function()
        local function casts(world)
            local hits = 0
            for _ = 1, 2000 do
                hits = hits + (world:cast(UP) and 1 or 0)
                world:step(rig.DT)
            end
            return hits
        end
        assert.equal(0, casts(hawser.create_world()))
        assert.equal(2000, casts(hawser.create_world({ cast = ceiling })))
    end)

    it("may be given to more worlds than LuaJIT has callbacks", function()
        local small = { max_bodies = 0, max_shapes = 0, max_events = 0, max_bends = 0 }
        for i = 1, 3000 do
            small.cast = function()
                return { fraction = 1 / i, point = { 0, 0 } }
            end
            local world = hawser.create_world(small)
            assert.equal(1 / i, world:cast(UP).fraction)
            world:destroy()
        end
    end)

    it("raises its own error once the step has finished", function()
        local problem, calls = {}, 0
        local world, _, hook = rig.hanging({
            cast = function()
                calls = calls + 1
                return problem and error(problem)
            end,
        })
        hook:fire({ 1, 0 })
        local succeeded, raised = pcall(world.step, world, 1)
        assert.is_true(not succeeded and rawequal(raised, problem))
        assert.same({ 1, 1 }, { calls, world:step_count() })
        problem = nil
        assert.is_nil(world:cast(UP))
    end)

    it("cannot call or destroy its own world, yield, or give a hit with no place", function()
        local action
        local world = hawser.create_world({
            cast = function()
                return action()
            end,
        })
        for text, attempt in pairs({
            ["must not call its own world"] = function() world:step(1) end,
            ["wrong_state"] = function() world:destroy() end,
            ["yield"] = coroutine.yield,
            ["fraction must be from 0 to 1"] = function() return { point = { 0, 0 } } end,
            ["point must be a table"] = function() return { fraction = 0 } end,
        }) do
            action = attempt
            rig.fails(text, coroutine.wrap(world.cast), world, UP)
        end
        assert.equal(0, world:step_count())
    end)

    it("can ask another world", function()
        local inner = hawser.create_world({ cast = ceiling })
        local outer = hawser.create_world({
            cast = function(cast)
                return inner:cast({ origin = cast.origin, translation = cast.translation })
            end,
        })
        assert.equal(0.5, outer:cast(UP).fraction)
    end)
end)

describe("debug lines", function()
    it("reach a function, however often it is given", function()
        local _, _, hook = rig.hanging()
        local length = 0
        for _ = 1, 3000 do
            hook:debug_lines(function(type, from, to)
                length = length + (type == "span" and math.abs(from.y - to.y) or 0)
            end)
        end
        assert.near(5 * 3000, length, 1e-6)
    end)

    it("cannot destroy the rope", function()
        local _, _, hook = rig.hanging()
        rig.fails("must not call its own world", hook.debug_lines, hook, function()
            hook:destroy()
        end)
        assert.equal("attached", hook:get_state().phase)
    end)
end)

describe("C functions that are lent", function()
    local held = 0
    local allocate = ffi.cast("hawser_allocate_function *", function(_, size)
        held = held + tonumber(size)
        return ffi.C.malloc(size)
    end)
    local free = ffi.cast("hawser_free_function *", function(_, memory, size)
        held = held - tonumber(size)
        ffi.C.free(memory)
    end)

    local function collect()
        collectgarbage()
        collectgarbage()
    end

    it("show that a world lives as long as any of its objects, and no longer", function()
        local kept = {}
        coroutine.wrap(function()
            local world, _, hook = rig.hanging({ allocate = allocate, free = free, cast = ceiling })
            hook:set_user({ world })
            kept.hook = hook
        end)()
        collect()
        assert.is_true(held > 0)
        assert.equal("attached", kept.hook:get_state().phase)
        kept.hook = nil
        jit.flush() -- Compiled code can hold on to a closure that it met.
        collect()
        assert.equal(0, held)
    end)

    it("show that destroy() frees at once, and once", function()
        rig.hanging({ allocate = allocate, free = free }):destroy()
        assert.equal(0, held)
        collect()
        assert.equal(0, held)
    end)

    it("share out a step", function()
        local items = 0
        local backwards = ffi.cast("hawser_parallel_for_function *", function(_, count, run, job)
            for i = count, 1, -1 do
                run(job, i - 1, i, i % 2)
            end
            items = items + count
        end)
        local function hash(options)
            local world = hawser.create_world(options)
            for i = 1, 64 do
                local rider = world:create_body({ position = { i, 0 } })
                world:create_hook({ rider = rider, preset = "elastic" }):attach({ 0, 5 })
            end
            rig.run(world, 10)
            return world:hash()
        end
        assert.equal(hash(), hash({ parallel_for = backwards, worker_count = 2 }))
        assert.is_true(items > 0)
    end)
end)
