// The calls that only hooks answer: firing, holding, letting go, aiming and previewing.
#include "hook/rideable.h"
#include "rope/guides.h"
#include "rope/present.h"
#include "world/world.h"

#define LEAST_HOOK_DEF HW_SIZE_THROUGH(hawser_hook_def, user)

enum { MOST_PREVIEW_STEPS = 1024 };

static hw_rope *find_hook(hawser_world *world, hawser_hook_id id) {
    hw_rope *rope = hw_peek_rope(world, id);
    if (rope && !rope->is_hook) {
        world->last_error = "The id names a bare rope, not a hook.";
        return NULL;
    }
    return rope;
}

/// The unit direction in the world's plane, or zero with the error noted.
static hw_vec3 read_direction(hawser_world *world, const hawser_vec3 *direction) {
    hw_vec3 unit = HW_ZERO;
    if (direction && hw_is_sane(*direction) && !hw_is_zero(*direction)) {
        // Dividing first keeps a tiny vector's length from rounding to 0.
        double largest =
            hw_max(hw_abs(direction->x), hw_max(hw_abs(direction->y), hw_abs(direction->z)));
        hw_vec3 scaled = {direction->x / largest, direction->y / largest, direction->z / largest};
        unit = hw_unit(hw_across(scaled, world->context.plane_normal));
    }
    if (hw_is_zero(unit)) {
        world->last_error =
            "direction must be finite and not zero; in 2D it must point within the plane.";
    }
    return unit;
}

hawser_status hawser_hook_def_init(hawser_world *world, hawser_hook_def *def, uint32_t size) {
    return hw_give_def(world, def, size, LEAST_HOOK_DEF, &(hawser_hook_def){0}, sizeof *def);
}

hawser_status hawser_hook_create(hawser_world *world, const hawser_hook_def *def,
                                 hawser_hook_id *hook) {
    hawser_hook_def read = {.size = sizeof read};
    if (!world || !hook || !hw_def_read(&read, sizeof read, def, LEAST_HOOK_DEF)) {
        return hw_fail_def(world);
    }
    hawser_tuning preset;
    hw_rope *made = NULL;
    hawser_status status = hawser_tuning_init(world, &preset, sizeof preset, read.preset);
    if (status == HAWSER_OK) {
        status = hw_create_rope(world, read.rider, read.slot, read.tuning ? read.tuning : &preset,
                                &made);
    }
    if (status == HAWSER_OK) {
        made->is_hook = true;
        made->user = read.user;
        *hook = made->id;
    }
    return status;
}

hawser_status hawser_hook_fire(hawser_world *world, hawser_hook_id hook,
                               const hawser_vec3 *direction) {
    hw_rope *rope = find_hook(world, hook);
    if (!rope) {
        return hw_not_found(world);
    }
    hw_vec3 unit = read_direction(world, direction);
    if (hw_is_zero(unit)) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_note_change(world);
    return hw_hook_fire(&world->context, rope, hw_hook_of(world, rope), unit)
               ? HAWSER_OK
               : hw_fail(world, HAWSER_BUSY, "The hook is not back in its slot.");
}

static bool find_target(hawser_world *world, hawser_id id, hw_target *target) {
    const hw_step_context *context = &world->context;
    target->shape = hw_pool_find(&context->shape_pool, id);
    target->marked_point = hw_pool_find(&world->points.pool, id);
    target->body = target->shape != HW_NONE          ? context->level.shapes[target->shape].body
                   : target->marked_point != HW_NONE ? world->points.list[target->marked_point].body
                                                     : hw_pool_find(&context->body_pool, id);
    return id == 0 || target->shape != HW_NONE || target->marked_point != HW_NONE ||
           target->body != HW_NONE;
}

hawser_status hawser_hook_attach(hawser_world *world, hawser_hook_id hook, const hawser_vec3 *point,
                                 hawser_id target, double length) {
    hw_rope *rope = find_hook(world, hook);
    if (!rope) {
        return hw_not_found(world);
    }
    if (!point || !hw_is_sane(*point) || !hw_within(length, 0, HW_LONGEST_ROPE)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "point must be finite, and length from 0 to 1e9.");
    }
    hw_target found = {.point = *point};
    if (!find_target(world, target, &found)) {
        return hw_fail(world, HAWSER_BAD_ID, "target names no shape, body or point of this world.");
    }
    if (found.body == rope->rider) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "A hook cannot hold its own rider.");
    }
    hw_note_change(world);
    hw_hook_attach(&world->context, rope, hw_hook_of(world, rope), &found, length);
    return HAWSER_OK;
}

hawser_status hawser_hook_ride(hawser_world *world, hawser_hook_id hook, hawser_rope_id line) {
    hw_rope *rope = find_hook(world, hook);
    hw_rope *found = rope ? hw_peek_rope(world, line) : NULL;
    if (!found) {
        return hw_not_found(world);
    }
    hw_step_context *context = &world->context;
    if (hw_rope_rides(rope) && rope->line == line) {
        return HAWSER_OK;
    }
    if (found->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_find_present(context, found);
    }
    const char *problem = hw_ride_problem(context, rope, found);
    if (problem) {
        return hw_fail(world, HAWSER_WRONG_STATE, problem);
    }
    if (found->guide_count == HW_MOST_GUIDES) {
        return hw_fail(world, HAWSER_FULL, "A rope can have at most 32 guides and riders.");
    }
    hw_note_change(world);
    hw_hook_let_go(context, rope);
    *hw_hook_of(world, rope) = (hw_hook){0};
    hw_take_hold(context, rope, found);
    hawser_event event = hw_rope_event(context, rope, HAWSER_EVENT_ATTACH, HAWSER_REASON_NONE);
    hw_report(&context->events, &event);
    return HAWSER_OK;
}

hawser_status hawser_hook_brake(hawser_world *world, hawser_hook_id hook, double force) {
    hw_rope *rope = find_hook(world, hook);
    if (!rope || !hw_within(force, 0, HW_HUGE)) {
        return rope ? hw_fail(world, HAWSER_BAD_ARGUMENT, "force must be from 0 to 1e12.")
                    : hw_not_found(world);
    }
    rope->brake = force;
    return HAWSER_OK;
}

hawser_status hawser_hook_release(hawser_world *world, hawser_hook_id hook) {
    hw_rope *rope = find_hook(world, hook);
    if (!rope) {
        return hw_not_found(world);
    }
    hw_note_change(world);
    hw_hook_release(&world->context, rope, hw_hook_of(world, rope));
    return HAWSER_OK;
}

hawser_status hawser_hook_aim(hawser_world *world, hawser_hook_id hook,
                              const hawser_vec3 *direction, hawser_aim *aim, uint32_t size) {
    const hw_rope *rope = find_hook(world, hook);
    if (!rope || !hw_size_fits(aim, size, HW_SIZE_THROUGH(hawser_aim, marked_point))) {
        return rope ? hw_fail_size(world) : hw_not_found(world);
    }
    hw_vec3 unit = read_direction(world, direction);
    if (hw_is_zero(unit)) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_find_present_lines(&world->context);
    hw_rope fresh = *rope;  // A new shot sees a load that the hook is pulling now.
    fresh.ignored[HW_IGNORED_LOAD] = fresh.rider;
    hawser_aim result = hw_hook_aim(&world->context, &world->points, &fresh, unit);
    hw_sized_write(aim, size, &result, sizeof result);
    return HAWSER_OK;
}

hawser_status hawser_hook_preview(hawser_world *world, hawser_hook_id hook,
                                  const hawser_vec3 *direction, double dt,
                                  hawser_preview_step *steps, uint32_t count, uint32_t size) {
    hw_rope *rope = find_hook(world, hook);
    if (!rope) {
        return hw_not_found(world);
    }
    if ((!steps && count > 0) || count > MOST_PREVIEW_STEPS ||
        !hw_within(dt, HW_SHORTEST_STEP, HW_LONGEST_STEP)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "A preview needs a buffer, at most 1,024 steps, and a dt from 1e-6 to 2.");
    }
    if (!hw_is_struct_size(size, HW_SIZE_THROUGH(hawser_preview_step, flags))) {
        return hw_fail_size(world);
    }
    hw_vec3 unit = direction ? read_direction(world, direction) : HW_ZERO;
    if (direction && hw_is_zero(unit)) {
        return HAWSER_BAD_ARGUMENT;
    }
    hw_preview(world, rope, unit, dt, steps, count, size);
    return HAWSER_OK;
}
