// One step of a world. hw_step() lists its stages, and each stage is one function above it.
#include "body/tasks.h"
#include "rope/guides.h"
#include "rope/present.h"
#include "rope/settle.h"
#include "world/world.h"

/// What the stages work on. Each may shorten a list for those after it.
typedef struct step_work {
    hawser_world *world;
    hw_step_context *context;
    uint32_t *ropes, *bodies;
    uint32_t rope_count, body_count;
    double dt;
} step_work;

static void find_present_path(void *user, const hw_step_context *context, uint32_t i) {
    const step_work *work = user;
    hw_rope_find_present(context, &work->world->ropes[work->ropes[i]]);
}

/// Brings each path to where the game really put the bodies, and judges snags, breaks and
/// teleports.
static void settle_ropes(step_work *work) {
    hw_run_tasks(work->context, work->rope_count, find_present_path, work);
    for (uint32_t i = 0; i < work->rope_count; i++) {
        hw_rope *rope = &work->world->ropes[work->ropes[i]];
        if (rope->guide_count > 0) {
            hw_judge_rides(work->context, rope);
        }
        hw_rope_settle(work->context, rope);
    }
}

/// So that queries find a moving shape anywhere on its way through this step.
static void widen_shape_bounds(const step_work *work) {
    for (uint32_t i = 0; i < work->body_count; i++) {
        const hw_body *body = &work->context->bodies[work->bodies[i]];
        if (body->first_shape != HW_NONE) {
            hw_widen_shapes(work->world, body, work->dt);
        }
    }
    for (uint32_t i = 0; i < work->world->bystander_count; i++) {
        hw_widen_shapes(work->world, work->world->bystanders[i].body, work->dt);
    }
}

/// Hooks fly, land or come back, and those that hold choose how to move their riders.
static void move_hooks(const step_work *work) {
    hawser_world *world = work->world;
    for (uint32_t i = 0; i < work->rope_count; i++) {
        hw_rope *rope = &world->ropes[work->ropes[i]];
        if (rope->is_hook && rope->phase != HAWSER_PHASE_IDLE) {
            hw_hook_travel(work->context, &world->points, rope, hw_hook_of(world, rope), work->dt);
        }
    }
}

static hw_walker walker_for(const hw_body *body, uint32_t index) {
    return (hw_walker){body->previous.position,
                       body->start_velocity,
                       body->gravity,
                       body->radius,
                       body->height,
                       index,
                       body->rope_span,
                       body->pivot_velocity};
}

/// A jump always has its whole speed, since what holds the ground up may be hidden. The ground
/// gets the opposite impulse, or as much of it as gives it that speed.
static void push_off(const step_work *work, const hw_body *body, const hw_character *character) {
    const hw_footing *ground = &character->jumped_from;
    hw_body *prop =
        ground->found
            ? hw_context_pushed_body(work->context, work->context->level.shapes[ground->shape].body)
            : NULL;
    if (prop && prop->coupling == HAWSER_COUPLING_DYNAMIC) {
        hw_vec3 down =
            hw_unit(hw_is_zero(body->gravity) ? hw_negate(ground->normal) : body->gravity);
        double mass = hw_min(body->mass, 1 / hw_body_inverse_mass_at(prop, ground->point, down));
        hw_body_kick(prop, ground->point, hw_scale(down, mass * character->def.jump_speed));
    }
}

/// Finds the velocity that each body starts with. The library's characters take their input here.
static void steer_bodies(const step_work *work) {
    for (uint32_t i = 0; i < work->body_count; i++) {
        uint32_t index = work->bodies[i];
        hw_body *body = &work->context->bodies[index];
        uint32_t last_flags = body->flags & ~(uint32_t)HAWSER_FLAG_DRIVEN;
        body->last_pull = body->is_character && work->context->last_dt > 0
                              ? body->mass * hw_length(body->pull) / work->context->last_dt
                              : 0;
        hw_body_begin_step(body);
        if (body->is_character) {
            hw_walker walker = walker_for(body, index);
            hw_character_steer(&work->world->characters[index], &work->context->level, &walker,
                               last_flags | body->flags, work->dt);
            body->velocity = body->start_velocity = walker.velocity;
            push_off(work, body, &work->world->characters[index]);
        } else if (body->adds_own_gravity && body->coupling == HAWSER_COUPLING_CHARACTER) {
            body->velocity = body->start_velocity =
                hw_add_scaled(body->velocity, body->gravity, -work->dt);
        }
    }
}

/// Launches, zips, hauls and pulls kick their bodies, and their ropes only follow. The ropes that
/// are left on the list are those that pull.
static void drive_bodies(step_work *work) {
    const uint32_t shared_flags =
        HAWSER_FLAG_ATTACHED | HAWSER_FLAG_SNAGGED | HAWSER_FLAG_OVERLAPPING;
    uint32_t pulling = 0;
    for (uint32_t i = 0; i < work->rope_count; i++) {
        hw_rope *rope = &work->world->ropes[work->ropes[i]];
        if (rope->phase != HAWSER_PHASE_ATTACHED) {
            continue;
        }
        hw_body *rider = &work->context->bodies[rope->rider];
        rider->flags |= rope->flags & shared_flags;
        for (uint32_t k = rope->guide_count;
             k > 0 && hw_guide_hook(work->context, &rope->guides[k - 1]); k--) {
            hw_body *body = hw_context_pushed_body(work->context, rope->guides[k - 1].body);
            if (body) {
                body->flags |= HAWSER_FLAG_ATTACHED;
            }
        }
        if (rope->driven) {
            hw_drive_bodies(work->context, rope, &hw_hook_of(work->world, rope)->drive, work->dt);
        } else if (!rope->tuning.free_spool) {
            rider->ground_stick = hw_max(rider->ground_stick, rope->tuning.ground_stick);
            if (rider->is_character && rope->reel_speed > 0) {
                hw_character_note_reel(&work->world->characters[rope->rider],
                                       hw_path_pivot(&rope->path), rope->path.slot);
            }
            work->ropes[pulling++] = work->ropes[i];
        }
    }
    work->rope_count = pulling;
}

/// Finds the next position and velocity of every body that a rope can pull, with gravity, reeling
/// and pumping. solver/lone_rider.c does that if it can; otherwise solver/substeps.c does it for
/// characters, and solver/engine_step.c where there are rigid bodies or contacts.
static void solve_ropes(const step_work *work) {
    hawser_world *world = work->world;
    hw_solve(&world->solver, work->context,
             &(hw_solve_job){world->ropes, work->ropes, work->rope_count, world->characters,
                             work->bodies, work->body_count, work->dt});
}

static void offer_move(void *user, const hw_step_context *context, uint32_t i) {
    const step_work *work = user;
    hw_body *body = &context->bodies[work->bodies[i]];
    if (!body->solved) {
        hw_body_coast(body, work->dt);
    }
    hw_body_end_step(body, context->gravity, work->dt);
    if (!body->is_character) {
        hw_pose_stepped_shapes(work->world, body);
    }
}

/// The other bodies coast. Each is then taken to have made its move, until the game says otherwise.
/// The bodies that are left on the list are the library's characters.
static void offer_moves(step_work *work) {
    hw_run_tasks(work->context, work->body_count, offer_move, work);
    uint32_t characters = 0;
    for (uint32_t i = 0; i < work->body_count; i++) {
        const hw_body *body = &work->context->bodies[work->bodies[i]];
        if (body->is_character) {
            work->bodies[characters++] = work->bodies[i];
        } else if (body->first_shape != HW_NONE) {
            hw_refile_shapes(work->world, body);
        }
    }
    work->body_count = characters;
}

/// In a preview, the bodies that are not on the list keep their velocities.
static void carry_bystanders(const step_work *work) {
    for (uint32_t i = 0; i < work->world->bystander_count; i++) {
        hw_body *body = work->world->bystanders[i].body;
        body->previous = body->pose;
        body->pose = body->expected = hw_body_extrapolate(body, work->dt);
        hw_place_shapes(work->world, body);
    }
}

static void collide_character(void *user, const hw_step_context *context, uint32_t i) {
    const step_work *work = user;
    uint32_t index = work->bodies[i];
    hw_body *body = &context->bodies[index];
    hawser_motion motion = hw_body_motion(body, work->dt);
    hw_walker walker = walker_for(body, index);
    hw_character_move(&work->world->characters[index], &context->level, &walker, &motion, work->dt);
    body->pose.position = walker.position;
    body->velocity = walker.velocity;
}

/// The library's characters sweep the moves that they were offered, as a game's own would, among
/// shapes that are where the step leaves them.
static void collide_characters(step_work *work) {
    hw_run_tasks(work->context, work->body_count, collide_character, work);
    for (uint32_t i = 0; i < work->body_count; i++) {
        hw_place_shapes(work->world, &work->context->bodies[work->bodies[i]]);
    }
}

void hw_step(hawser_world *world, uint32_t rope_count, uint32_t body_count, double dt) {
    HW_ASSERT(hw_within(dt, HW_SHORTEST_STEP, HW_LONGEST_STEP));
    step_work work = {
        world, &world->context, world->rope_list, world->body_list, rope_count, body_count, dt};
    settle_ropes(&work);
    widen_shape_bounds(&work);
    move_hooks(&work);
    steer_bodies(&work);
    drive_bodies(&work);
    solve_ropes(&work);
    offer_moves(&work);
    carry_bystanders(&work);
    collide_characters(&work);
    world->context.last_dt = dt;
    world->context.changes++;
}

static uint32_t list_ropes_that_are_out(hawser_world *world) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        if (world->ropes[i].phase != HAWSER_PHASE_IDLE) {
            world->rope_list[count++] = i;
        }
    }
    return count;
}

static uint32_t list_bodies(hawser_world *world) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->context.body_pool.end; i++) {
        if (world->context.body_pool.ids[i] != 0) {
            world->body_list[count++] = i;
        }
    }
    return count;
}

/// A game that read a rope straight after the last step will read it after this one, and would
/// work its path out on one thread.
static void prepare_reads(hawser_world *world) {
    step_work work = {.world = world, .ropes = world->rope_list};
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        const hw_rope *rope = &world->ropes[i];
        if (rope->phase != HAWSER_PHASE_IDLE && rope->read_at == world->stepped_at) {
            work.ropes[work.rope_count++] = i;
        }
    }
    hw_run_tasks(&world->context, work.rope_count, find_present_path, &work);
    world->stepped_at = world->context.changes;
}

hawser_status hawser_world_step(hawser_world *world, double dt) {
    if (!world || !hw_within(dt, 0, HW_HUGE)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "dt must be finite, and 0 or more.");
    }
    hw_drop_published_events(&world->context.events);
    world->paused = dt < HW_SHORTEST_STEP;
    if (!world->paused) {
        hw_step(world, list_ropes_that_are_out(world), list_bodies(world),
                hw_min(dt, HW_LONGEST_STEP));
        world->context.step++;
        if (world->context.parallel_for) {
            prepare_reads(world);
        }
    }
    hw_forget_engine_report(&world->solver);
    hw_publish_events(&world->context.events);
    return HAWSER_OK;
}
