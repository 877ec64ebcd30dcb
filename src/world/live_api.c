// The public calls of hawser/live_rope.h.
#include "live/marks.h"
#include "world/world.h"

#define LEAST_LIVE_DEF HW_SIZE_THROUGH(hawser_live_rope_def, user)

enum { MOST_LIVE_ROPES = 1 << 20 };

static hawser_live_rope_def default_live_def(double units_per_metre) {
    return (hawser_live_rope_def){.size = sizeof(hawser_live_rope_def),
                                  .solid_layers = UINT32_MAX,
                                  .friction = 0.5,
                                  .air_drag = 0.8,
                                  .linger = 3,
                                  .give_way = 0.15 * units_per_metre};
}

static const char *live_def_problem(const hawser_live_rope_def *def) {
    return !hw_within(def->friction, 0, 10)        ? "friction must be from 0 to 10."
           : !hw_within(def->air_drag, 0, 100)     ? "air_drag must be from 0 to 100."
           : !hw_within(def->linger, 0, HW_HUGE)   ? "linger must be from 0 to 1e12."
           : !hw_within(def->give_way, 0, HW_HUGE) ? "give_way must be from 0 to 1e12."
                                                   : NULL;
}

/// Null, with the error noted, for a null world or a bad id.
static hw_live_rope *find_live_rope(hawser_world *world, hawser_live_rope_id id) {
    uint32_t index =
        world ? hw_find(world, &world->live_pool, id, "The id names no live rope of this world.")
              : HW_NONE;
    return index == HW_NONE ? NULL : world->live_ropes[index];
}

hawser_status hawser_live_rope_def_init(hawser_world *world, hawser_live_rope_def *def,
                                        uint32_t size) {
    hawser_live_rope_def defaults = default_live_def(hw_def_of(world)->units_per_metre);
    return hw_give_def(world, def, size, LEAST_LIVE_DEF, &defaults, sizeof defaults);
}

/// False when out of memory; nothing has then changed.
static bool grow_live_pool(hawser_world *world) {
    const hw_allocator *allocator = &world->allocator;
    hw_pool *pool = &world->live_pool;
    const uint32_t capacity = pool->capacity ? 2 * pool->capacity : 16;
    hw_live_rope **grown = hw_allocate(allocator, capacity, sizeof(hw_live_rope *));
    if (!grown || !hw_pool_grow(pool, capacity, allocator)) {
        hw_free(allocator, grown);
        return false;
    }
    for (uint32_t i = 0; i < pool->end; i++) {
        grown[i] = world->live_ropes[i];
    }
    hw_free(allocator, world->live_ropes);
    world->live_ropes = grown;
    return true;
}

/// Also makes a place for it, and the room that all share. Null when out of memory; nothing has
/// then changed.
static hw_live_rope *allocate_live_rope(hawser_world *world) {
    const hw_allocator *allocator = &world->allocator;
    const size_t marks = (size_t)world->context.node_capacity + HW_MOST_PARTICLES;
    hw_live_rope *made = hw_allocate(allocator, 1, sizeof *made + marks * sizeof *made->marks);
    hw_cord_room *room =
        world->cord_room ? world->cord_room : hw_allocate(allocator, 1, sizeof *room);
    if (made && room && (hw_pool_next(&world->live_pool) != HW_NONE || grow_live_pool(world))) {
        world->cord_room = room;
        return made;
    }
    hw_free(allocator, made);
    hw_free(allocator, world->cord_room ? NULL : room);
    return NULL;
}

hawser_status hawser_live_rope_create(hawser_world *world, const hawser_live_rope_def *def,
                                      hawser_live_rope_id *live) {
    hawser_live_rope_def read = default_live_def(hw_def_of(world)->units_per_metre);
    if (!world || !live || (def && !hw_def_read(&read, sizeof read, def, LEAST_LIVE_DEF))) {
        return hw_fail_def(world);
    }
    const char *problem = live_def_problem(&read);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    if (world->live_pool.first_free >= MOST_LIVE_ROPES) {
        return hw_fail(world, HAWSER_FULL, "A world may have at most 1,048,576 live ropes.");
    }
    hw_live_rope *made = allocate_live_rope(world);
    if (!made) {
        return hw_fail(world, HAWSER_OUT_OF_MEMORY, "There is no memory for the live rope.");
    }
    made->def = read;
    world->live_ropes[hw_pool_next(&world->live_pool)] = made;
    *live = hw_pool_take(&world->live_pool);
    return HAWSER_OK;
}

hawser_status hawser_live_rope_destroy(hawser_world *world, hawser_live_rope_id live) {
    hw_live_rope *found = find_live_rope(world, live);
    if (!found) {
        return hw_not_found(world);
    }
    hw_free(&world->allocator, found);
    world->live_ropes[hw_id_index(live)] = NULL;
    hw_pool_give_back(&world->live_pool, hw_id_index(live));
    return HAWSER_OK;
}

/// False, with the error noted, unless `def` and `dt` are good.
static bool read_frame(hawser_world *world, hawser_draw_def *read, const hawser_draw_def *def,
                       double dt) {
    if (!hw_within(dt, 0, HW_HUGE)) {
        hw_fail(world, HAWSER_BAD_ARGUMENT, "dt must be finite and not negative.");
        return false;
    }
    return hw_read_draw_def(world, read, def, &dt);
}

/// A lead with these points as its path, which lies in the world's working room for one.
static hw_live_lead lead_along(hawser_world *world, const hw_vec3 *points, uint32_t count,
                               const hawser_draw_def *def, double dt) {
    const hw_step_context *context = &world->context;
    for (uint32_t i = 0; i < count; i++) {
        context->nodes[i] = (hw_node){.position = points[i], .kind = HW_NODE_FREE};
    }
    return (hw_live_lead){
        .rope = {.path = context->nodes,
                 .count = count,
                 .spare = context->node_capacity - count,
                 .down = hw_unit(context->gravity),
                 .plane_normal = context->plane_normal,
                 .level = &context->level,
                 .filter = {.layers = UINT32_MAX, .skipped_mounts = HW_ON_CHARACTER}},
        .gravity = context->gravity,
        .revision = context->revision,
        .def = def,
        .dt = dt};
}

static hw_live_lead lead_of_rope(hawser_world *world, hw_rope *rope, const hawser_draw_def *def,
                                 double dt) {
    const hw_body *rider = hw_context_body(&world->context, rope->rider);
    const hw_vec3 slot = def->slot ? *def->slot : hw_rope_slot(&world->context, rope);
    hw_live_lead lead = lead_along(world, &slot, rider != NULL, def, dt);
    lead.phase = rope->phase;
    lead.is_hook = rope->is_hook;
    lead.gravity = rider && !hw_is_zero(rider->gravity) ? rider->gravity : lead.gravity;
    lead.rope.filter = hw_rope_filter(rope);
    if (rope->phase != HAWSER_PHASE_IDLE) {
        lead.rope = hw_look_to_draw(world, rope, def);
    }
    // A thrown hook draws out as much rope as its arc is long.
    if (rope->phase == HAWSER_PHASE_FLYING && rope->tuning.hook_drop > 0) {
        lead.rope.slack = hw_max(hw_hook_of(world, rope)->shot.flown - rope->view.path_length, 0);
        lead.rope.length = rope->view.path_length + lead.rope.slack;
        lead.rope.wave = 0;
    }
    return lead;
}

static hawser_status follow_lead(hawser_world *world, hw_live_rope *live, hw_live_lead *lead) {
    lead->rope.filter.layers &= live->def.solid_layers;
    hw_live_rope_follow(live, world->cord_room, lead);
    return HAWSER_OK;
}

hawser_status hawser_live_rope_follow(hawser_world *world, hawser_live_rope_id live,
                                      hawser_rope_id rope, const hawser_draw_def *def, double dt) {
    hw_live_rope *found = find_live_rope(world, live);
    hw_rope *followed = found && rope != 0 ? hw_peek_rope(world, rope) : NULL;
    if (!found || (rope != 0 && !followed)) {
        return hw_not_found(world);
    }
    hawser_draw_def read;
    if (!read_frame(world, &read, def, dt)) {
        return HAWSER_BAD_ARGUMENT;
    }
    read.radius = hw_max(read.radius, followed ? followed->tuning.thickness / 2 : 0);
    hw_live_lead lead =
        followed ? lead_of_rope(world, followed, &read, dt) : lead_along(world, NULL, 0, &read, dt);
    return follow_lead(world, found, &lead);
}

static const char *followed_path_problem(const hawser_world *world, const hw_vec3 *points,
                                         uint32_t count, double length, hawser_phase phase) {
    if (!hawser_phase_name(phase)) {
        return "phase is not one of the named values.";
    }
    if (phase == HAWSER_PHASE_IDLE ? count > 1
                                   : count < 2 || count > world->context.node_capacity) {
        return "A path needs from 2 to max_bends + 2 points, or at most 1 if it is idle.";
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!points || !hw_is_sane(points[i])) {
            return "The points are null, not finite or beyond 1e12.";
        }
    }
    return hw_within(length, 0, HW_LONGEST_ROPE) ? NULL : "length must be from 0 to 1e9.";
}

hawser_status hawser_live_rope_follow_path(hawser_world *world, hawser_live_rope_id live,
                                           const hawser_vec3 *points, uint32_t count, double length,
                                           hawser_phase phase, const hawser_draw_def *def,
                                           double dt) {
    hw_live_rope *found = find_live_rope(world, live);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_draw_def read;
    if (!read_frame(world, &read, def, dt)) {
        return HAWSER_BAD_ARGUMENT;
    }
    const char *problem = followed_path_problem(world, points, count, length, phase);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    hw_live_lead lead = lead_along(world, points, count, &read, dt);
    lead.phase = phase;
    lead.rope.length = length;
    lead.rope.slack = hw_max(length - hw_drawn_path_length(&lead.rope), 0);
    lead.rope.wave = phase == HAWSER_PHASE_FLYING ? read.wave_height : 0;
    if (count > 1 && read.anchor) {
        world->context.nodes[0].position = *read.anchor;
    }
    if (count > 0 && read.slot) {
        world->context.nodes[count - 1].position = *read.slot;
    }
    return follow_lead(world, found, &lead);
}

hawser_status hawser_live_rope_reset(hawser_world *world, hawser_live_rope_id live) {
    hw_live_rope *found = find_live_rope(world, live);
    if (!found) {
        return hw_not_found(world);
    }
    hw_live_rope_reset(found);
    return HAWSER_OK;
}

hawser_status hawser_live_rope_get_state(hawser_world *world, hawser_live_rope_id live,
                                         hawser_live_rope_state *state, uint32_t size) {
    const hw_live_rope *found = find_live_rope(world, live);
    if (!found || !hw_size_fits(state, size, HW_SIZE_THROUGH(hawser_live_rope_state, loose))) {
        return found ? hw_fail_size(world) : hw_not_found(world);
    }
    const hawser_live_rope_state result = {.awake = found->is_awake, .loose = found->is_loose};
    hw_sized_write(state, size, &result, sizeof result);
    return HAWSER_OK;
}

hawser_status hawser_live_rope_draw_line(hawser_world *world, hawser_live_rope_id live,
                                         const hawser_draw_def *def, hawser_draw_point *points,
                                         uint32_t capacity, uint32_t *count) {
    const hw_live_rope *found = find_live_rope(world, live);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_draw_def read;
    if (!hw_read_draw_def(world, &read, def, count)) {
        return HAWSER_BAD_ARGUMENT;
    }
    *count = hw_count_marks(found, world->def.units_per_metre);
    if (points && capacity < *count) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for the whole line.");
    }
    if (points) {
        hw_write_marks(found, read.origin, world->def.units_per_metre, points);
    }
    return HAWSER_OK;
}
