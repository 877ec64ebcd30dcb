// A preview runs the step's own stages on a list of one rope and one body, and then puts them back.
// Other bodies go on at their velocities meanwhile, and are put back too.
#include "hook/rideable.h"
#include "rope/guides.h"
#include "rope/present.h"
#include "world/world.h"

/// All that the stages may change of a rope, its hook and its rider.
typedef struct rope_backup {
    hw_rope rope;
    hw_hook hook;
    hw_body rider;
} rope_backup;

static void back_up(hawser_world *world, const hw_rope *rope, rope_backup *backup) {
    backup->rope = *rope;
    backup->hook = *hw_hook_of(world, rope);
    backup->rider = world->context.bodies[rope->rider];
}

static void restore(hawser_world *world, hw_rope *rope, const rope_backup *backup) {
    *rope = backup->rope;
    *hw_hook_of(world, rope) = backup->hook;
    world->context.bodies[rope->rider] = backup->rider;
}

/// Gives the rope paths of its own in `room`, for where the bodies are now.
static void lend_paths(hawser_world *world, hw_rope *rope, hw_bend *room) {
    bool has_path = rope->phase != HAWSER_PHASE_IDLE && !rope->needs_path;
    hw_path_editor editor;
    if (has_path) {
        hw_rope_edit_present(&editor, &world->context, rope);
    } else {
        hw_copy_bytes(room, rope->path.bends, rope->path.bend_count * sizeof *room);
    }
    hw_rope_place_bends(rope, room, world->def.max_bends);
    if (has_path) {
        hw_editor_store(&editor, &rope->path);
        hw_editor_store(&editor, &rope->predicted);
    }
}

/// The rope's lent paths have followed the bodies this far, so they start with no move behind them.
static void gather_bystanders(hawser_world *world, const hw_rope *rope, bool all) {
    hw_step_context *context = &world->context;
    for (uint32_t i = 0; i < context->body_pool.end; i++) {
        hw_body *body = &context->bodies[i];
        if (context->body_pool.ids[i] == 0 || i == rope->rider || !hw_body_is_moving(body) ||
            (!all && body->first_shape == HW_NONE && !body->carries_points && !context->cast &&
             i != rope->anchor_body)) {
            continue;
        }
        world->bystanders[world->bystander_count++] =
            (hw_bystander){body, body->pose, body->previous, body->expected};
        body->previous = body->pose;
        body->expected = hw_body_has_jumped(body) ? body->expected : body->pose;
    }
}

static void put_bystanders_back(hawser_world *world) {
    for (uint32_t i = 0; i < world->bystander_count; i++) {
        const hw_bystander *real = &world->bystanders[i];
        real->body->pose = real->pose;
        real->body->previous = real->previous;
        real->body->expected = real->expected;
        hw_place_shapes(world, real->body);
    }
    world->bystander_count = 0;
}

/// Steps the hook, or else the line that it rides, and its rider.
static hawser_preview_step take_preview_step(hawser_world *world, const hw_rope *rope,
                                             const hw_rope *line, double dt) {
    const hw_step_context *context = &world->context;
    const hw_body *rider = &context->bodies[rope->rider];
    uint32_t ropes = 0;
    if (rope->phase != HAWSER_PHASE_IDLE) {
        world->rope_list[ropes++] = hw_id_index(rope->id);
    } else if (line && hw_rope_rides(rope)) {
        world->rope_list[ropes++] = hw_id_index(line->id);
    }
    world->body_list[0] = rope->rider;
    hw_step(world, ropes, 1, dt);
    return (hawser_preview_step){
        rider->pose.position, rider->velocity,
        rope->needs_path ? hw_rope_slot(context, rope) : hw_rope_anchor(context, rope),
        hw_rope_rides(rope) ? HAWSER_PHASE_ATTACHED : rope->phase, rider->flags};
}

void hw_preview(hawser_world *world, hw_rope *rope, hw_vec3 direction, double dt,
                hawser_preview_step *steps, uint32_t count, uint32_t size) {
    hw_step_context *context = &world->context;
    const hw_character real_character = world->characters[rope->rider];
    const hw_events real_events = context->events;
    const double real_last_dt = context->last_dt;
    hw_rope *line = hw_rope_rides(rope) ? hw_line_of(context, rope) : NULL;
    hw_rope *const lent[2] = {rope, line};
    rope_backup backups[2];

    hw_find_present_lines(context);
    for (size_t i = 0; i < 2 && lent[i]; i++) {
        back_up(world, lent[i], &backups[i]);
        lend_paths(world, lent[i], world->preview_bends + i * HW_ROPE_PATHS * world->def.max_bends);
        lent[i]->guide_count = hw_rope_laid_guide_count(lent[i]);  // Other riders are left out.
    }
    if (line) {
        hw_seat_rider(context, rope);
    }
    gather_bystanders(world, rope, line || rope->guide_count > 0);
    hw_note_change(world);
    context->bodies[rope->rider].first_shape = HW_NONE;  // Its shapes stay where they are.
    context->events = (hw_events){0};                    // With no room, every event is dropped.
    context->previewed = rope->rider;
    if (!hw_is_zero(direction)) {
        hw_hook_fire(context, rope, hw_hook_of(world, rope), direction);
    }
    for (uint32_t i = 0; i < count; i++) {
        const hawser_preview_step step = take_preview_step(world, rope, line, dt);
        hw_sized_write(hw_element(steps, i, size), size, &step, sizeof step);
    }

    put_bystanders_back(world);
    for (size_t i = 0; i < 2 && lent[i]; i++) {
        restore(world, lent[i], &backups[i]);
    }
    world->characters[rope->rider] = real_character;
    context->previewed = HW_NONE;
    context->events = real_events;
    context->last_dt = real_last_dt;
}
