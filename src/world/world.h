// A world's pools, and what its public calls share.
#ifndef HAWSER_WORLD_WORLD_H
#define HAWSER_WORLD_WORLD_H

#include "base/directory.h"
#include "base/sized.h"
#include "character/character.h"
#include "hook/hook.h"
#include "live/live_rope.h"
#include "solver/solver.h"

enum { HW_MOST_VIEW_POINTS = 128 };

#define HW_LEAST_VIEW HW_SIZE_THROUGH(hawser_view, path_length)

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

/// A moving body that a preview carries along, and where it really is.
typedef struct hw_bystander {
    hw_body *body;
    hw_pose pose, previous, expected;
} hw_bystander;

struct hawser_world {
    hw_step_context context;
    hw_rope *ropes;
    hw_hook *hooks;            ///< One for each rope.
    hw_character *characters;  ///< One for each body.
    hw_world_mesh *meshes;
    hw_world_shape *shapes;
    hw_points points;
    hw_pool rope_pool, mesh_pool;
    hw_directory directories[HW_ROPE + 1];  ///< By kind. Meshes have none.
    hw_pool live_pool;                      ///< It grows as live ropes are made.
    hw_live_rope **live_ropes;              ///< Null in an empty place.
    hw_cord_room *cord_room;                ///< Null until the first is made.
    hw_solver solver;
    uint32_t *rope_list, *body_list;  ///< Room for the index of every rope, and of every body.
    hw_bend *preview_bends;           ///< Room for the paths of a hook, and of its line.
    hw_vec3 *view_points;             ///< Room for the points of one rope's path.
    hw_bystander *bystanders;         ///< Room for every body.
    uint32_t bystander_count;         ///< 0 unless a preview is running.
    uint64_t first_new_step;          ///< Steps before this had been taken when a load went back.
    uint64_t stepped_at;              ///< The context's `changes` as the last step left it.
    bool paused;                      ///< The last step took no time.
    const char *last_error;
    char refusal[384];  ///< Room for the words of the last refused load.
    hw_allocator allocator;
    hw_arrays arrays;  ///< Those that last as long as the world.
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

/// A null world is allowed.
static inline void hw_note_change(hawser_world *world) {
    if (world) {
        world->context.changes++;
    }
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

/// Each is null, with the error noted, for a null world or a bad id.
static inline hw_body *hw_peek_body(hawser_world *world, hawser_body_id id) {
    return world ? hw_context_body(&world->context, hw_find(world, &world->context.body_pool, id,
                                                            "The id names no body of this world."))
                 : NULL;
}

static inline hw_rope *hw_peek_rope(hawser_world *world, hawser_rope_id id) {
    uint32_t index =
        world ? hw_find(world, &world->rope_pool, id, "The id names no rope or hook of this world.")
              : HW_NONE;
    return index == HW_NONE ? NULL : &world->ropes[index];
}

/// The same for a call that may alter a rope's present path, which must then be found again.
static inline hw_body *hw_find_body(hawser_world *world, hawser_body_id id) {
    hw_note_change(world);
    return hw_peek_body(world, id);
}

static inline hw_rope *hw_find_rope(hawser_world *world, hawser_rope_id id) {
    hw_note_change(world);
    return hw_peek_rope(world, id);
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

static inline hawser_status hw_fail_unanchored(hawser_world *world, const hw_rope *rope) {
    return hw_fail(world, HAWSER_WRONG_STATE,
                   hw_rope_rides(rope) ? "The hook rides a line, and so has no rope of its own out."
                                       : "The rope holds nothing.");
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
    return (uint32_t)(body - world->context.bodies);
}
static inline hw_hook *hw_hook_of(hawser_world *world, const hw_rope *rope) {
    return &world->hooks[rope - world->ropes];
}

// ---- world.c

/// The world's definition, or the default one for a null world.
const hawser_world_def *hw_def_of(const hawser_world *world);
/// Fills the caller's definition from `ours`, or notes that it is null or smaller than `least`.
hawser_status hw_give_def(hawser_world *world, void *theirs, uint32_t size, size_t least,
                          const void *ours, size_t our_size);

// ---- bodies.c

/// Null if `def` is good, apart from its state; otherwise a sentence that names the field at fault.
const char *hw_body_def_problem(const hawser_body_def *def);

// ---- identities.c

static inline const hw_identity *hw_identity_of(const hawser_world *world, hw_kind kind,
                                                uint32_t place) {
    return &world->directories[kind].entries[place].identity;
}

const hw_pool *hw_pool_of(const hawser_world *world, hw_kind kind);
/// Mixes in all that a shape was made with, apart from its mesh, body and `user`.
uint64_t hw_hash_shape_contents(uint64_t hash, const hw_shape *shape);
/// For a body, shape, point or rope that has just been made, or that is going.
void hw_give_identity(hawser_world *world, hw_kind kind, uint32_t place);
void hw_forget_identity(hawser_world *world, hw_kind kind, uint32_t place);
/// Every change to the contents of a shape or a point ends with this.
void hw_renew_look(hawser_world *world, hw_kind kind, uint32_t place);

// ---- draw_api.c

/// False, with the error noted, unless `def` is good and there is somewhere to put the result.
bool hw_read_draw_def(hawser_world *world, hawser_draw_def *read, const hawser_draw_def *def,
                      const void *result);
/// The rope must not be idle. Its path lies in the world's working room for one.
hw_drawn_rope hw_look_to_draw(hawser_world *world, hw_rope *rope, const hawser_draw_def *def);

// ---- meshes.c

/// HW_NONE, with the error noted, for a null world or a bad id.
uint32_t hw_find_mesh(hawser_world *world, hawser_mesh_id id);

// ---- shapes.c

void hw_destroy_shape(hawser_world *world, uint32_t index);

// ---- carried_shapes.c

void hw_join_body(hawser_world *world, hw_body *body, uint32_t index);
void hw_leave_body(hawser_world *world, hw_body *body, uint32_t index);
/// Puts a body's shapes where it is. Queries find them anywhere on the way from where it was.
void hw_place_shapes(hawser_world *world, const hw_body *body);
void hw_place_shape(hawser_world *world, const hw_body *body, uint32_t index);
/// hw_place_shapes() in two halves, for a body that has just been stepped. The first half may run
/// for several bodies at once.
void hw_pose_stepped_shapes(hawser_world *world, const hw_body *body);
void hw_refile_shapes(hawser_world *world, const hw_body *body);
/// Until they are next placed, queries also find them on the way `ahead` for so many seconds.
void hw_widen_shapes(hawser_world *world, const hw_body *body, double ahead);
/// Tells a body's shapes of its coupling. They count as new if it `jumped`, or if ropes now see
/// them differently.
void hw_renew_shapes(hawser_world *world, const hw_body *body, bool jumped);

// ---- points.c

void hw_destroy_point(hawser_world *world, uint32_t index);

// ---- ropes.c

/// Makes an idle rope. On failure the error is noted.
hawser_status hw_create_rope(hawser_world *world, hawser_body_id rider, hw_vec3 slot,
                             const hawser_tuning *tuning, hw_rope **rope);
void hw_destroy_rope(hawser_world *world, hw_rope *rope);
/// Ends a hold because what it held is going.
void hw_lose_target(hawser_world *world, hw_rope *rope);

// ---- preview.c

/// hawser_hook_preview() with its arguments checked. It fires first, unless `direction` is zero.
void hw_preview(hawser_world *world, hw_rope *rope, hw_vec3 direction, double dt,
                hawser_preview_step *steps, uint32_t count, uint32_t size);

// ---- step.c

/// Steps the first so many of the world's `rope_list` and `body_list`, and uses those lists up.
void hw_step(hawser_world *world, uint32_t rope_count, uint32_t body_count, double dt);

#endif
