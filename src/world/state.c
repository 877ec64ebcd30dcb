// Saving, loading and hashing a whole world, or some of its objects.
#include "world/state.h"

enum {
    STATE_MARK = 'H' | 'W' << 8,
    STATE_VERSION = 1,        ///< Raised whenever a walk changes.
    SIMULATION_REVISION = 1,  ///< Raised whenever the same calls give other bits.
};

/// Leaves room for steps and revisions to go on counting.
static const uint64_t most_steps = UINT64_MAX / 2;
static const uint32_t most_revisions = UINT32_MAX / 2;

/// What a state is of.
typedef struct state_scope {
    bool whole;
    const hawser_id *ids;
    uint32_t count;
} state_scope;

uint32_t hawser_simulation_revision(void) { return SIMULATION_REVISION; }

static void walk_heading(hw_walk *walk) {
    hw_coder *coder = &walk->coder;
    hawser_world *world = walk->world;
    hw_coder_require(coder, hw_code_bits(coder, STATE_MARK, 16) == STATE_MARK,
                     "The bytes are not a saved state.");
    hw_coder_match(coder, hw_code_bits(coder, STATE_VERSION, 8) == STATE_VERSION,
                   "The state was saved in a format that this library does not know.");
    hw_coder_match(coder, hw_code_bits(coder, walk->whole, 1) == walk->whole,
                   walk->whole ? "The state is of some objects: use hawser_objects_load()."
                               : "The state is of a whole world: use hawser_world_load().");
    uint64_t step = hw_code_whole(coder, world->space.step, most_steps);
    if (walk->keeps) {
        if (world->space.step > world->first_new_step) {
            world->first_new_step = world->space.step;
        }
        world->space.step = step;
    }
}

/// A body's motion is worked out from these.
static void walk_last_step(hw_walk *walk) {
    double dt = walk->world->dt;
    bool paused = walk->world->paused;
    hw_code_number(&walk->coder, &dt, 0, HW_LONGEST_STEP);
    hw_code_flag(&walk->coder, &paused);
    if (walk->keeps && dt != walk->world->dt) {
        hw_crowd_unpark_all(walk->world);  // Their last step is written back with its own length.
    }
    if (walk->keeps) {
        walk->world->dt = dt;
        walk->world->paused = paused;
    }
}

static void walk_gravity(hw_walk *walk) {
    hw_vec3 gravity = walk->world->space.gravity;
    hw_code_vector(&walk->coder, &gravity, HW_ZERO, HW_HUGE);
    if (walk->keeps) {
        walk->world->space.gravity = walk->world->def.gravity = gravity;
    }
}

static uint32_t oldest_awaited_revision(const hawser_world *world) {
    uint32_t oldest = world->space.revision;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        const hw_rope *rope = &world->ropes[i];
        if (rope->phase != HAWSER_PHASE_IDLE && !rope->unlaid && rope->revision < oldest) {
            oldest = rope->revision;
        }
    }
    return oldest;
}

/// Which shapes came or jumped since the ropes were settled.
static void walk_revisions(hw_walk *walk) {
    hw_coder *coder = &walk->coder;
    hw_space *space = &walk->world->space;
    uint32_t first = coder->source ? 1 : oldest_awaited_revision(walk->world);
    walk->first_revision = first;
    walk->revision_count = (uint32_t)hw_code_whole(coder, space->revision - first, most_revisions);
    for (uint32_t i = 0; i < space->shape_pool.end; i++) {
        hw_shape *shape = &space->level.shapes[i];
        uint32_t since = shape->serial > first ? shape->serial - first : 0;
        if (shape->mesh && walk->revision_count > 0) {
            hw_code_count(coder, &since, walk->revision_count);
        }
        if (shape->mesh && walk->keeps) {
            shape->serial = first + (walk->revision_count > 0 ? since : 0);
        }
    }
    if (walk->keeps) {
        space->revision = first + walk->revision_count;
    }
}

static void walk_event(hw_walk *walk, hawser_event *event) {
    hw_coder *coder = &walk->coder;
    hawser_world *world = walk->world;
    hw_code_choice(coder, &event->type, INT32_MAX);
    hw_code_choice(coder, &event->reason, INT32_MAX);
    hw_coder_require(coder, hawser_event_name(event->type) && hawser_reason_name(event->reason),
                     "A saved event is of an unknown type, or has an unknown reason.");
    hw_walk_id(walk, &world->rope_pool, &event->rope);
    hw_walk_id(walk, &world->space.body_pool, &event->rider);
    hw_walk_id(walk, &world->space.body_pool, &event->body);
    hw_walk_id(walk, &world->space.shape_pool, &event->shape);
    hw_code_vector(coder, &event->point, HW_ZERO, HW_VAST);
    hw_code_vector(coder, &event->normal, HW_ZERO, HW_UNIT);
    hw_code_vector(coder, &event->velocity, HW_ZERO, HW_VAST);
    hw_code_number(coder, &event->speed, 0, HW_VAST);
    event->step = world->space.step;
    event->rope_user = event->rope ? world->ropes[hw_id_index(event->rope)].user : 0;
}

/// The events that calls have raised for the next step to report.
static void walk_waiting_events(hw_walk *walk) {
    hw_coder *coder = &walk->coder;
    hw_events *events = &walk->world->space.events;
    uint32_t count = events->count - events->published;
    uint32_t dropped = events->dropped;
    hw_code_count(coder, &count, UINT32_MAX);
    hw_code_count(coder, &dropped, UINT32_MAX);
    hw_coder_match(coder, count <= events->capacity,
                   "The state was saved with more events waiting than this world's max_events.");
    for (uint32_t i = 0; i < count && coder->status == HAWSER_OK; i++) {
        hawser_event event =
            coder->source ? (hawser_event){0} : events->list[events->published + i];
        walk_event(walk, &event);
        if (walk->keeps) {
            events->list[i] = event;
        }
    }
    if (walk->keeps) {
        events->count = count;
        events->dropped = dropped;
        events->published = events->published_dropped = 0;
    }
}

static void walk_world(hw_walk *walk) {
    hawser_world *world = walk->world;
    const hw_pool *bodies = &world->space.body_pool;
    hw_walk_layout(walk);
    if (walk->coder.status != HAWSER_OK) {
        return;
    }
    walk_last_step(walk);
    walk_gravity(walk);
    // Definitions come first, as a change of coupling renews the body's shapes.
    for (uint32_t i = 0; i < bodies->end; i++) {
        if (bodies->ids[i] != 0) {
            hw_walk_body_def(walk, i);
        }
    }
    walk_revisions(walk);
    for (uint32_t i = 0; i < bodies->end; i++) {
        if (bodies->ids[i] != 0) {
            hw_walk_body(walk, i);
        }
    }
    hawser_tuning last_tuning = {0};
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->rope_pool.ids[i] != 0) {
            hw_walk_tuning(walk, &world->ropes[i], &last_tuning);
            hw_walk_rope(walk, &world->ropes[i]);
        }
    }
    walk_waiting_events(walk);
}

/// They tell of calls that loading has undone.
static void forget_waiting_events(hw_events *events, hawser_rope_id rope) {
    uint32_t kept = events->published;
    for (uint32_t i = events->published; i < events->count; i++) {
        if (events->list[i].rope != rope) {
            events->list[kept++] = events->list[i];
        }
    }
    events->count = kept;
}

static void walk_objects(hw_walk *walk, const hawser_id *ids, uint32_t count) {
    static const char other_list[] = "The state was saved from another list of bodies and ropes.";
    hw_coder *coder = &walk->coder;
    hawser_world *world = walk->world;
    walk->other_level = hw_code_bits(coder, world->level_hash, 32) != (uint32_t)world->level_hash;
    hw_coder_match(coder, hw_code_whole(coder, count, UINT32_MAX) == count, other_list);
    bool any_body = false;
    for (uint32_t i = 0; i < count && coder->status == HAWSER_OK; i++) {
        bool is_body = hw_pool_find(&world->space.body_pool, ids[i]) != HW_NONE;
        hw_coder_match(coder, hw_code_bits(coder, is_body, 1) == is_body, other_list);
        any_body |= is_body;
        if (is_body) {
            hw_walk_body(walk, hw_id_index(ids[i]));
        } else {
            hw_walk_rope(walk, &world->ropes[hw_id_index(ids[i])]);
        }
        if (walk->keeps && !is_body) {
            forget_waiting_events(&world->space.events, ids[i]);
        }
    }
    if (any_body) {
        walk_last_step(walk);
    }
    hw_walk_check(walk, walk->touched,
                  "A shape or point that the saved state touches is different in this world.");
}

static hw_coder walk_state(hawser_world *world, state_scope scope, hw_coder coder, bool keeps) {
    hw_walk walk = {.coder = coder, .world = world, .keeps = keeps, .whole = scope.whole};
    walk_heading(&walk);
    if (scope.whole) {
        walk_world(&walk);
    } else {
        walk_objects(&walk, scope.ids, scope.count);
    }
    hw_coder_seal(&walk.coder);
    return walk.coder;
}

static hawser_status check_scope(hawser_world *world, state_scope scope, const void *needed) {
    if (!world || !needed || (scope.count > 0 && !scope.ids)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "A pointer is null.");
    }
    for (uint32_t i = 0; i < scope.count; i++) {
        if (hw_pool_find(&world->space.body_pool, scope.ids[i]) == HW_NONE &&
            hw_pool_find(&world->rope_pool, scope.ids[i]) == HW_NONE) {
            return hw_fail(world, HAWSER_BAD_ID,
                           "An id names no body, rope or hook of this world.");
        }
        uint32_t body = hw_pool_find(&world->space.body_pool, scope.ids[i]);
        hw_wake_body(world, body != HW_NONE ? body : world->ropes[hw_id_index(scope.ids[i])].rider);
    }
    if (scope.whole) {
        hw_crowd_unpark_all(world);
    }
    return HAWSER_OK;
}

static hawser_status save_state(hawser_world *world, state_scope scope, void *bytes,
                                uint32_t capacity, uint32_t *size) {
    hawser_status status = check_scope(world, scope, size);
    if (status != HAWSER_OK) {
        return status;
    }
    // Measuring first leaves a short buffer as it was.
    uint64_t needed = walk_state(world, scope, (hw_coder){0}, false).at;
    if (needed > UINT32_MAX) {
        return hw_fail(world, HAWSER_FULL, "The state would take 4 GB or more.");
    }
    *size = (uint32_t)needed;
    if (bytes && capacity < needed) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for the whole state.");
    }
    if (bytes) {
        walk_state(world, scope, (hw_coder){.target = bytes}, false);
    }
    return HAWSER_OK;
}

static hawser_status load_state(hawser_world *world, state_scope scope, const void *bytes,
                                uint32_t size) {
    hawser_status status = check_scope(world, scope, bytes);
    if (status != HAWSER_OK) {
        return status;
    }
    hw_coder reader = hw_coder_open(bytes, size);
    hw_coder checked = walk_state(world, scope, reader, false);
    if (checked.status != HAWSER_OK) {
        return hw_fail(world, checked.status, checked.problem);
    }
    walk_state(world, scope, reader, true);
    return HAWSER_OK;
}

static hawser_status hash_state(hawser_world *world, state_scope scope, uint64_t *hash) {
    hawser_status status = check_scope(world, scope, hash);
    if (status == HAWSER_OK) {
        *hash = walk_state(world, scope, (hw_coder){0}, false).hash;
    }
    return status;
}

hawser_status hawser_world_save(hawser_world *world, void *bytes, uint32_t capacity,
                                uint32_t *size) {
    return save_state(world, (state_scope){.whole = true}, bytes, capacity, size);
}

hawser_status hawser_world_load(hawser_world *world, const void *bytes, uint32_t size) {
    return load_state(world, (state_scope){.whole = true}, bytes, size);
}

hawser_status hawser_world_hash(hawser_world *world, uint64_t *hash) {
    return hash_state(world, (state_scope){.whole = true}, hash);
}

hawser_status hawser_objects_save(hawser_world *world, const hawser_id *objects, uint32_t count,
                                  void *bytes, uint32_t capacity, uint32_t *size) {
    return save_state(world, (state_scope){false, objects, count}, bytes, capacity, size);
}

hawser_status hawser_objects_load(hawser_world *world, const hawser_id *objects, uint32_t count,
                                  const void *bytes, uint32_t size) {
    return load_state(world, (state_scope){false, objects, count}, bytes, size);
}

hawser_status hawser_objects_hash(hawser_world *world, const hawser_id *objects, uint32_t count,
                                  uint64_t *hash) {
    return hash_state(world, (state_scope){false, objects, count}, hash);
}
