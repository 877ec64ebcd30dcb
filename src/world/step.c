// One step of a world, as a list of stages.
#include "rope/tasks.h"
#include "world/world.h"

/// Settles a prepared rope and lets its hook travel. Returns whether it holds anything.
static bool begin_rope(hawser_world *world, hw_rope *rope, hw_hook *hook, double dt) {
    if (rope->is_hook) {
        hw_hook_begin_step(&world->space, &world->points, rope, hook, dt);
    } else {
        hw_rope_settle(&world->space, rope);
    }
    return rope->phase == HAWSER_PHASE_ATTACHED;
}

/// A list of ropes or bodies to share out.
typedef struct step_job {
    hawser_world *world;
    const uint32_t *list;
} step_job;

static void prepare_busy_rope(void *context, const hw_space *space, uint32_t index) {
    const step_job *job = context;
    hw_rope *rope = &job->world->ropes[job->list[index]];
    if (!hw_rope_just_hangs(rope)) {
        hw_rope_prepare(space, rope);
    }
}

static void swing_or_prepare(hawser_world *world, const hw_space *space, hw_rope *rope) {
    rope->swung = hw_rope_just_hangs(rope) && !rope->turned_out &&
                  hw_try_plain_swing(world, space, rope, world->dt);
    rope->turned_out = false;
    if (!rope->swung) {
        hw_rope_prepare(space, rope);
    }
}

static void prepare_hanging_rope(void *context, const hw_space *space, uint32_t index) {
    const step_job *job = context;
    hw_rope *rope = &job->world->ropes[job->list[index]];
    if (hw_rope_just_hangs(rope)) {
        swing_or_prepare(job->world, space, rope);
    }
}

static uint32_t list_unparked_ropes(const hawser_world *world, uint32_t *restrict list) {
    uint32_t count = 0;
    uint32_t end = world->crowd.count < world->rope_pool.end ? world->rope_pool.end : 0;
    for (uint32_t i = 0; i < end; i++) {
        if (!world->crowd.parked_ropes[i] && world->ropes[i].phase != HAWSER_PHASE_IDLE) {
            list[count++] = i;
        }
    }
    return count;
}

/// Lists the ropes that hold something, apart from those that needed no more than a plain swing.
/// Those that just hang come last, since a hook that lands in this step may join their riders to
/// others.
static uint32_t begin_ropes(hawser_world *world, double dt) {
    uint32_t *list = world->work_list;
    uint32_t count = list_unparked_ropes(world, list);
    hw_run_tasks(&world->space, count, prepare_busy_rope, &(step_job){world, list});
    uint32_t holding = 0;
    for (uint32_t i = 0; i < count; i++) {
        hw_rope *rope = &world->ropes[list[i]];
        bool hangs = hw_rope_just_hangs(rope);
        if (hangs) {
            hw_rope_keep_ahead(&world->space, rope);
        } else {
            world->space.bodies[rope->rider].watched = true;
        }
        if (hangs || begin_rope(world, rope, &world->hooks[list[i]], dt)) {
            list[holding++] = list[i];
        }
    }
    hw_run_tasks(&world->space, holding, prepare_hanging_rope, &(step_job){world, list});
    uint32_t kept = 0;
    for (uint32_t i = 0; i < holding; i++) {
        hw_rope *rope = &world->ropes[list[i]];
        if (hw_rope_just_hangs(rope) && rope->swung) {
            hw_keep_plain_swing(world, rope, dt);
        } else if (!hw_rope_just_hangs(rope) ||
                   begin_rope(world, rope, &world->hooks[list[i]], dt)) {
            list[kept++] = list[i];
        }
    }
    return kept;
}

static hw_walker walker_for(const hawser_world *world, const hw_body *body, hw_vec3 position) {
    return (hw_walker){position,     body->velocity, body->gravity,
                       body->radius, body->height,   hw_body_index(world, body)};
}

static void begin_body(hawser_world *world, hw_body *body, double dt) {
    uint32_t flags =
        (body->flags & ~(uint32_t)HAWSER_FLAG_DRIVEN) | (body->driven ? HAWSER_FLAG_DRIVEN : 0U);
    hw_body_begin_step(body);
    body->flags = flags & HAWSER_FLAG_DRIVEN;
    if (body->is_character) {
        hw_walker walker = walker_for(world, body, body->pose.position);
        hw_character_steer(&world->characters[walker.body], &world->space.level, &walker, flags,
                           dt);
        body->velocity = walker.velocity;
    } else if (body->adds_own_gravity && body->coupling == HAWSER_COUPLING_CHARACTER) {
        body->velocity = hw_add_scaled(body->velocity, body->gravity, -dt);
    }
    body->start_velocity = body->velocity;
}

static void pull_rope(hawser_world *world, hw_rope *rope, hw_hook *hook, double dt) {
    hw_space *space = &world->space;
    hw_body *rider = &space->bodies[rope->rider];
    rider->flags |=
        rope->flags & (HAWSER_FLAG_ATTACHED | HAWSER_FLAG_SNAGGED | HAWSER_FLAG_OVERLAPPING);
    if (rope->driven) {
        hw_drive_bodies(space, rope, &hook->drive, dt);
    } else if (!rope->tuning.free_spool) {
        rider->ground_stick = hw_max(rider->ground_stick, rope->tuning.ground_stick);
        hw_solver_add(&world->solver, space, rope);
    }
}

/// The body is taken to have made the move it was offered.
static void finish_body(hawser_world *world, hw_body *body, double dt) {
    if (!body->moved) {
        hw_body_coast(body, dt);
    }
    if (hw_body_is_movable(body)) {
        hw_vec3 down = hw_is_zero(body->gravity) ? world->space.gravity : body->gravity;
        body->flags |=
            hw_support_flags(body->pull, hw_sub(body->expected.position, body->previous.position),
                             down, body->ground_stick, body->was_lifting, dt);
    }
    body->pose = body->expected;
    body->velocity = body->expected_velocity;
    if (body->coupling == HAWSER_COUPLING_DYNAMIC) {
        body->spin = body->expected_spin;
    }
    if (body->kicked) {
        body->kick = (hw_twist){0};
        body->shift = HW_ZERO;
    }
    body->kicked = body->moved = body->driven = body->watched = false;
    body->drivers = 0;
}

static void move_character(hawser_world *world, hw_body *body, double dt) {
    hawser_motion motion = hw_body_motion(world, body);
    hw_walker walker = walker_for(world, body, body->previous.position);
    walker.velocity = body->start_velocity;
    hw_character_move(&world->characters[walker.body], &world->space.level, &walker, &motion, dt);
    body->pose.position = walker.position;
    body->velocity = walker.velocity;
}

static void move_listed_character(void *context, const hw_space *space, uint32_t index) {
    const step_job *job = context;
    move_character(job->world, &space->bodies[job->list[index]], job->world->dt);
}

static uint32_t list_unparked_bodies(const hawser_world *world, uint32_t *restrict list) {
    const hw_pool *pool = &world->space.body_pool;
    uint32_t count = 0;
    uint32_t end = world->crowd.count < pool->end ? pool->end : 0;
    for (uint32_t i = 0; i < end; i++) {
        if (hw_crowd_fills(&world->crowd, i / HW_SWING_BLOCK)) {
            i += HW_SWING_BLOCK - 1;
        } else if (!hw_crowd_has(&world->crowd, i) && pool->ids[i] != 0) {
            list[count++] = i;
        }
    }
    return count;
}

static void step_bodies(hawser_world *world, uint32_t rope_count, double dt) {
    hw_space *space = &world->space;
    uint32_t *bodies = world->work_list + rope_count;
    uint32_t body_count = list_unparked_bodies(world, bodies);
    for (uint32_t i = 0; i < body_count; i++) {
        if (!space->bodies[bodies[i]].moved) {
            begin_body(world, &space->bodies[bodies[i]], dt);
        }
    }
    for (uint32_t i = 0; i < rope_count; i++) {
        pull_rope(world, &world->ropes[world->work_list[i]], &world->hooks[world->work_list[i]],
                  dt);
    }
    hw_solver_run(&world->solver, space, dt);

    // Characters move last, among shapes that are where the step leaves them.
    uint32_t character_count = 0;
    for (uint32_t i = 0; i < body_count; i++) {
        hw_body *body = &space->bodies[bodies[i]];
        finish_body(world, body, dt);
        if (body->is_character) {
            bodies[character_count++] = bodies[i];
        } else if (body->first_shape != HW_NONE) {
            hw_place_shapes(world, body, 0);
        }
    }
    hw_run_tasks(space, character_count, move_listed_character, &(step_job){world, bodies});
    for (uint32_t i = 0; i < character_count; i++) {
        hw_place_shapes(world, &space->bodies[bodies[i]], 0);
    }
}

static void widen_moving_shapes(hawser_world *world, double dt) {
    const hw_space *space = &world->space;
    for (uint32_t i = 0; i < space->body_pool.end && world->shapes_on_bodies > 0; i++) {
        const hw_body *body = &space->bodies[i];
        if (space->body_pool.ids[i] != 0 && !hw_crowd_has(&world->crowd, i) &&
            body->first_shape != HW_NONE &&
            !(hw_is_zero(body->velocity) && hw_is_zero(body->spin))) {
            hw_place_shapes(world, body, dt);
        }
    }
}

hawser_status hawser_world_step(hawser_world *world, double dt) {
    if (!world || !hw_within(dt, 0, HW_HUGE)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "dt must be finite, and 0 or more.");
    }
    hw_drop_published_events(&world->space.events);
    world->paused = dt < HW_SHORTEST_STEP;
    if (!world->paused) {
        dt = hw_min(dt, HW_LONGEST_STEP);
        widen_moving_shapes(world, dt);
        hw_crowd_step(world, dt);
        world->dt = dt;
        step_bodies(world, begin_ropes(world, dt), dt);
        world->space.step++;
    }
    hw_publish_events(&world->space.events);
    return HAWSER_OK;
}

void hw_step_alone(hawser_world *world, hw_rope *rope, hw_hook *hook, double dt) {
    hw_body *rider = &world->space.bodies[rope->rider];
    rider->rope_count = rope->phase == HAWSER_PHASE_ATTACHED;
    bool out = rope->phase != HAWSER_PHASE_IDLE;
    if (hw_rope_just_hangs(rope)) {
        hw_rope_keep_ahead(&world->space, rope);
    }
    if (out) {
        swing_or_prepare(world, &world->space, rope);
    }
    if (out && rope->swung) {
        hw_keep_plain_swing(world, rope, dt);
    } else {
        bool holds = out && begin_rope(world, rope, hook, dt);
        begin_body(world, rider, dt);
        if (holds) {
            pull_rope(world, rope, hook, dt);
        }
        hw_solver_run(&world->solver, &world->space, dt);
    }
    finish_body(world, rider, dt);
    if (rider->is_character) {
        move_character(world, rider, dt);
    }
}

hawser_motion hw_body_motion(const hawser_world *world, const hw_body *body) {
    hawser_motion motion = {.velocity = body->velocity, .flags = body->flags};
    if (world->paused) {
        return motion;
    }
    motion.displacement = hw_sub(body->expected.position, body->previous.position);
    motion.velocity = body->expected_velocity;
    motion.rope_direction = body->rope_direction;
    motion.slack = body->slack;
    if (hw_body_is_movable(body) && (body->flags != 0 || !hw_is_zero(body->pull))) {
        double fall = body->coupling == HAWSER_COUPLING_DYNAMIC ? world->dt : world->dt / 2;
        motion.rope_velocity = body->pull;
        motion.rope_displacement = hw_rope_displacement(motion.displacement, body->start_velocity,
                                                        body->gravity, fall, world->dt);
    }
    return motion;
}
