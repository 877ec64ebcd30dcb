// A world's pools, and what its public calls share.
#ifndef HAWSER_WORLD_WORLD_H
#define HAWSER_WORLD_WORLD_H

#include "base/sized.h"
#include "character/character.h"
#include "hook/hook.h"
#include "rope/island.h"
#include "world/crowd.h"

typedef struct hw_world_mesh {
    hw_mesh mesh;
    uint32_t shape_count;
    uint64_t user;
} hw_world_mesh;

/// What the world knows of a shape beyond its geometry.
typedef struct hw_world_shape {
    uint32_t mesh;            ///< HW_NONE unless it is of that type.
    uint32_t next, previous;  ///< On the same body.
    uint64_t user;
} hw_world_shape;

struct hawser_world {
    hw_space space;
    hw_rope *ropes;
    hw_hook *hooks;            ///< One for each rope.
    hw_character *characters;  ///< One for each body.
    hw_world_mesh *meshes;
    hw_world_shape *shapes;
    hw_points points;
    hw_pool rope_pool, mesh_pool;
    hw_solver solver;
    hw_crowd crowd;
    uint32_t *work_list;     ///< Room for an index for each rope and each body.
    hw_bend *preview_bends;  ///< Room for two paths.
    uint32_t shapes_on_bodies;
    uint64_t level_hash;      ///< The exclusive or of every shape's hash.
    uint64_t first_new_step;  ///< Steps before this had been taken when a load went back.
    double dt;                ///< Of the last step that took any time.
    bool paused;              ///< The last step took none.
    const char *last_error;
    hw_allocator allocator;
    hawser_world_def def;
};

/// Notes why a call failed, and returns `status`. A null world is allowed.
static inline hawser_status hw_fail(hawser_world *world, hawser_status status,
                                    const char *sentence) {
    if (world) {
        world->last_error = sentence;
    }
    return status;
}

/// The place that `id` names in `pool`, or HW_NONE with the error noted.
static inline uint32_t hw_find(hawser_world *world, const hw_pool *pool, hawser_id id,
                               const char *sentence) {
    uint32_t index = hw_pool_find(pool, id);
    if (index == HW_NONE) {
        world->last_error = sentence;
    }
    return index;
}

static inline uint32_t hw_find_body_index(hawser_world *world, hawser_body_id id) {
    return world
               ? hw_find(world, &world->space.body_pool, id, "The id names no body of this world.")
               : HW_NONE;
}

/// The body, unparked if need be. Null for HW_NONE.
static inline hw_body *hw_wake_body(hawser_world *world, uint32_t index) {
    if (index != HW_NONE && hw_crowd_has(&world->crowd, index)) {
        hw_crowd_unpark(world, index);
    }
    return index == HW_NONE ? NULL : &world->space.bodies[index];
}

/// Each is null, with the error noted, for a null world or a bad id. What it finds is up to date.
static inline hw_body *hw_find_body(hawser_world *world, hawser_body_id id) {
    return hw_wake_body(world, hw_find_body_index(world, id));
}

static inline hw_rope *hw_find_rope(hawser_world *world, hawser_rope_id id) {
    uint32_t index =
        world ? hw_find(world, &world->rope_pool, id, "The id names no rope or hook of this world.")
              : HW_NONE;
    if (index == HW_NONE) {
        return NULL;
    }
    hw_wake_body(world, world->ropes[index].rider);
    return &world->ropes[index];
}

/// What to return when one of those gave null.
static inline hawser_status hw_not_found(const hawser_world *world) {
    return world ? HAWSER_BAD_ID : HAWSER_BAD_ARGUMENT;
}

/// For an id that may be 0. False, with the error noted, if it is neither 0 nor a body.
static inline bool hw_find_carrier(hawser_world *world, hawser_body_id id, uint32_t *index) {
    *index = id == 0 ? HW_NONE : hw_id_index(id);
    return id == 0 || hw_find_body(world, id);
}

static inline hawser_status hw_fail_size(hawser_world *world) {
    return hw_fail(world, HAWSER_BAD_ARGUMENT,
                   "The struct is null, or its size is not sizeof that struct.");
}

static inline hawser_status hw_fail_def(hawser_world *world) {
    return hw_fail(world, HAWSER_BAD_ARGUMENT,
                   "The definition or the result is null, or the definition was not filled by its "
                   "_init function.");
}

static inline hawser_status hw_fail_state(hawser_world *world) {
    return hw_fail(world, HAWSER_BAD_ARGUMENT,
                   "A position, rotation, velocity or spin is null, not finite or beyond 1e12.");
}

static inline uint32_t hw_body_index(const hawser_world *world, const hw_body *body) {
    return (uint32_t)(body - world->space.bodies);
}
static inline hw_hook *hw_hook_of(hawser_world *world, const hw_rope *rope) {
    return &world->hooks[rope - world->ropes];
}

// ---- world.c

/// The world's definition, or the default one for a null world.
const hawser_world_def *hw_def_of(const hawser_world *world);

// ---- bodies.c

/// Null if `def` is good, apart from its state; otherwise a sentence that names the field at fault.
const char *hw_body_def_problem(const hawser_body_def *def);

// ---- state_names.c

/// Of a shape's place and of all that it was made with, apart from `user`.
uint64_t hw_shape_hash(const hawser_world *world, uint32_t index);

// ---- events.c

void hw_drop_published_events(hw_events *events);
void hw_publish_events(hw_events *events);

// ---- meshes.c

/// HW_NONE, with the error noted, for a null world or a bad id.
uint32_t hw_find_mesh(hawser_world *world, hawser_mesh_id id);

// ---- shapes.c

/// Puts a body's shapes where it is. Queries find them anywhere on the way from where it was, and
/// on the way ahead for `ahead` seconds.
void hw_place_shapes(hawser_world *world, const hw_body *body, double ahead);
/// Makes a body's shapes count as new, after a jump or a change of coupling.
void hw_renew_shapes(hawser_world *world, const hw_body *body);
void hw_destroy_shape(hawser_world *world, uint32_t index);

// ---- points.c

void hw_destroy_point(hawser_world *world, uint32_t index);

// ---- ropes.c

/// Makes an idle rope. On failure the error is noted.
hawser_status hw_create_rope(hawser_world *world, hawser_body_id rider, hw_vec3 slot,
                             const hawser_tuning *tuning, hw_rope **rope);
void hw_destroy_rope(hawser_world *world, hw_rope *rope);
/// Ends a hold because what it held is going.
void hw_lose_target(hawser_world *world, hw_rope *rope);

// ---- step.c

/// One step of a single hook and its rider, for a preview.
void hw_step_alone(hawser_world *world, hw_rope *rope, hw_hook *hook, double dt);
hawser_motion hw_body_motion(const hawser_world *world, const hw_body *body);

#endif
