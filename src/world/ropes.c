// Making ropes, and the calls that change any rope or hook.
#include "hook/tuning.h"
#include "rope/guides.h"
#include "world/world.h"

#define LEAST_ROPE_DEF HW_SIZE_THROUGH(hawser_rope_def, user)

/// Cuts the default `max_bends` down to a smaller world's. A tuning may have been filled in with no
/// world, so this is done again when one is set.
static void fit_default_bends(hawser_tuning *tuning, const hawser_world_def *def) {
    if (tuning->max_bends == HW_DEFAULT_BENDS && def->max_bends < HW_DEFAULT_BENDS) {
        tuning->max_bends = def->max_bends;
    }
}

hawser_status hawser_tuning_init(hawser_world *world, hawser_tuning *tuning, uint32_t size,
                                 hawser_preset preset) {
    if (!hawser_preset_name(preset)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "preset must be one of its named values.");
    }
    hawser_tuning filled = hw_preset(preset, hw_def_of(world)->units_per_metre);
    fit_default_bends(&filled, hw_def_of(world));
    return hw_give_def(world, tuning, size, HW_LEAST_TUNING_SIZE, &filled, sizeof filled);
}

static bool make_room_for_bends(hawser_world *world, hw_rope *rope, uint32_t capacity) {
    if (rope->path.bends && capacity <= rope->bend_capacity) {
        return true;
    }
    hw_bend *bends =
        hw_allocate(&world->allocator, HW_ROPE_PATHS * (size_t)capacity, sizeof *bends);
    if (!bends) {
        return false;
    }
    if (rope->path.bends) {
        hw_copy_bytes(bends, rope->path.bends, rope->path.bend_count * sizeof *bends);
        hw_copy_bytes(bends + capacity, rope->predicted.bends,
                      rope->predicted.bend_count * sizeof *bends);
    }
    hw_free(&world->allocator, rope->path.bends);
    hw_rope_place_bends(rope, bends, capacity);
    rope->bend_capacity = capacity;
    return true;
}

static hawser_status tune_rope(hawser_world *world, hw_rope *rope, const hawser_tuning *tuning) {
    hawser_tuning read;
    const char *problem = hw_read_tuning(&read, tuning, world->def.units_per_metre);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    fit_default_bends(&read, &world->def);
    if (read.max_bends > world->def.max_bends) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "max_bends must be at most the world's max_bends.");
    }
    if (!make_room_for_bends(world, rope, read.max_bends)) {
        return hw_fail(world, HAWSER_OUT_OF_MEMORY, "There is no memory for max_bends bends.");
    }
    hw_rope_retune(rope, &read, world->def.units_per_metre);
    world->context.has_lines |= read.rideable != 0;
    if (hw_rope_rides(rope)) {
        hw_seat_rider(&world->context, rope);
    }
    return HAWSER_OK;
}

hawser_status hw_create_rope(hawser_world *world, hawser_body_id rider, hw_vec3 slot,
                             const hawser_tuning *tuning, hw_rope **rope) {
    if (!hw_find_body(world, rider)) {
        return HAWSER_BAD_ID;
    }
    if (!hw_is_sane(slot)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "slot must be finite.");
    }
    uint32_t index = hw_pool_next(&world->rope_pool);
    if (index == HW_NONE) {
        return hw_fail(world, HAWSER_FULL, "The world has max_ropes ropes and hooks already.");
    }
    hw_rope made = {.rider = hw_id_index(rider),
                    .slot = slot,
                    .ignored_count = HW_FIRST_IGNORED,
                    .ignored = {hw_id_index(rider)}};
    hawser_status status = tune_rope(world, &made, tuning);
    if (status != HAWSER_OK) {
        return status;
    }
    hw_rope_stow(&made);
    made.id = hw_pool_take(&world->rope_pool);
    world->ropes[index] = made;
    hw_give_identity(world, HW_ROPE, index);
    hw_rope_mention(&world->context, &made);
    world->hooks[index] = (hw_hook){0};
    *rope = &world->ropes[index];
    return HAWSER_OK;
}

hawser_status hawser_rope_def_init(hawser_world *world, hawser_rope_def *def, uint32_t size) {
    return hw_give_def(world, def, size, LEAST_ROPE_DEF, &(hawser_rope_def){0}, sizeof *def);
}

hawser_status hawser_rope_create(hawser_world *world, const hawser_rope_def *def,
                                 hawser_rope_id *rope) {
    hawser_rope_def read = {.size = sizeof read};
    if (!world || !rope || !hw_def_read(&read, sizeof read, def, LEAST_ROPE_DEF)) {
        return hw_fail_def(world);
    }
    hw_target target = {.shape = HW_NONE, .marked_point = HW_NONE};
    if (!hw_find_carrier(world, read.anchor_body, &target.body)) {
        return HAWSER_BAD_ID;
    }
    if (!hw_is_sane(read.anchor) || !hw_within(read.length, 0, HW_LONGEST_ROPE) ||
        (read.rider != 0 && read.anchor_body == read.rider)) {
        return hw_fail(
            world, HAWSER_BAD_ARGUMENT,
            "anchor must be finite, length from 0 to 1e9, and anchor_body not the rider.");
    }
    hawser_tuning pendulum;
    hawser_tuning_init(world, &pendulum, sizeof pendulum, HAWSER_PRESET_PENDULUM);
    hw_rope *made = NULL;
    hawser_status status =
        hw_create_rope(world, read.rider, read.slot, read.tuning ? read.tuning : &pendulum, &made);
    if (status != HAWSER_OK) {
        return status;
    }
    made->user = read.user;
    target.point = hw_context_place(&world->context, target.body, read.anchor);
    hw_rope_hold(&world->context, made, &target);
    made->length = read.length;
    *rope = made->id;
    return HAWSER_OK;
}

void hw_destroy_rope(hawser_world *world, hw_rope *rope) {
    hw_unseat_rider(&world->context, rope);
    hw_rope_drop_guides(&world->context, rope);
    hw_free(&world->allocator, rope->path.bends);
    hw_forget_identity(world, HW_ROPE, hw_id_index(rope->id));
    hw_pool_give_back(&world->rope_pool, hw_id_index(rope->id));
    *rope = (hw_rope){0};
}

void hw_lose_target(hawser_world *world, hw_rope *rope) {
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_let_go(&world->context, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_TARGET_GONE);
    }
    hw_rope_drop_anchor(&world->context, rope);
}

hawser_status hawser_rope_destroy(hawser_world *world, hawser_rope_id rope) {
    hw_rope *found = hw_find_rope(world, rope);
    if (!found) {
        return hw_not_found(world);
    }
    hw_destroy_rope(world, found);
    return HAWSER_OK;
}

hawser_status hawser_rope_get_tuning(hawser_world *world, hawser_rope_id rope,
                                     hawser_tuning *tuning, uint32_t size) {
    const hw_rope *found = hw_peek_rope(world, rope);
    return found ? hw_give_def(world, tuning, size, HW_LEAST_TUNING_SIZE, &found->tuning,
                               sizeof *tuning)
                 : hw_not_found(world);
}

hawser_status hawser_rope_set_tuning(hawser_world *world, hawser_rope_id rope,
                                     const hawser_tuning *tuning) {
    hw_rope *found = hw_find_rope(world, rope);
    return found ? tune_rope(world, found, tuning) : hw_not_found(world);
}

hawser_status hawser_rope_reel(hawser_world *world, hawser_rope_id rope, double speed) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !hw_within(speed, -HW_LONGEST_ROPE, HW_LONGEST_ROPE)) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "speed must be from -1e9 to 1e9.")
                     : hw_not_found(world);
    }
    found->reel_speed = speed;
    return HAWSER_OK;
}

hawser_status hawser_rope_set_length(hawser_world *world, hawser_rope_id rope, double length) {
    hw_rope *found = hw_find_rope(world, rope);
    if (!found || !hw_within(length, 0, HW_LONGEST_ROPE) || length == 0) {
        return found
                   ? hw_fail(world, HAWSER_BAD_ARGUMENT, "length must be above 0, and at most 1e9.")
                   : hw_not_found(world);
    }
    if (found->phase != HAWSER_PHASE_ATTACHED) {
        return hw_fail_unanchored(world, found);
    }
    found->taut = found->taut && length <= found->length;
    found->length = length;
    found->reeled = 0;
    return HAWSER_OK;
}

hawser_status hawser_rope_steer(hawser_world *world, hawser_rope_id rope, const hawser_vec3 *move) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !move || !hw_is_sane(*move)) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "move is null or not finite.")
                     : hw_not_found(world);
    }
    found->move = hw_limit(*move, 1);
    return HAWSER_OK;
}

hawser_status hawser_rope_set_slot(hawser_world *world, hawser_rope_id rope,
                                   const hawser_vec3 *slot) {
    hw_rope *found = hw_find_rope(world, rope);
    if (!found || !slot || !hw_is_sane(*slot)) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "slot is null or not finite.")
                     : hw_not_found(world);
    }
    found->slot = *slot;
    if (hw_rope_rides(found)) {
        hw_seat_rider(&world->context, found);
    }
    return HAWSER_OK;
}

hawser_status hawser_rope_transfer(hawser_world *world, hawser_rope_id rope, hawser_id target) {
    hw_rope *found = hw_find_rope(world, rope);
    if (!found) {
        return hw_not_found(world);
    }
    const hw_step_context *context = &world->context;
    uint32_t shape = hw_pool_find(&context->shape_pool, target);
    uint32_t body = shape != HW_NONE ? context->level.shapes[shape].body
                                     : hw_pool_find(&context->body_pool, target);
    if (target != 0 && shape == HW_NONE && body == HW_NONE) {
        return hw_fail(world, HAWSER_BAD_ID, "target names no shape or body of this world.");
    }
    if (body != HW_NONE && body == found->rider) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "A rope cannot hold its own rider.");
    }
    if (found->phase != HAWSER_PHASE_ATTACHED) {
        return hw_fail_unanchored(world, found);
    }
    hw_rope_transfer(context, found, body, shape);
    if (found->is_hook && hw_hook_of(world, found)->drive.kind == HW_PULLS) {
        // The new holder is pulled by its own centre, if it is light enough to be pulled at all.
        hw_hook_of(world, found)->drive = (hw_drive){0};
    }
    found->line = 0;  // A hook that was being drawn to a line now holds the target instead.
    return HAWSER_OK;
}

hawser_status hawser_rope_ignore(hawser_world *world, hawser_rope_id rope, hawser_body_id body,
                                 int32_t ignored) {
    hw_rope *found = hw_find_rope(world, rope);
    if (!found || !hw_find_body(world, body)) {
        return hw_not_found(world);
    }
    if (ignored != 0 && ignored != 1) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "ignored must be 0 or 1.");
    }
    hw_rope_see_again(found, hw_id_index(body));
    if (ignored && found->ignored_count == HW_MOST_IGNORED) {
        return hw_fail(world, HAWSER_FULL,
                       "A rope can ignore at most 4 bodies: use layers for more.");
    }
    if (ignored) {
        found->ignored[found->ignored_count++] = hw_id_index(body);
        hw_rope_mention(&world->context, found);
        found->recheck = true;
    }
    return HAWSER_OK;
}
