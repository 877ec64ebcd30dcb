// Everything around a rope that it reads or reports to: shapes, bodies, units and the event list.
#ifndef HAWSER_ROPE_SPACE_H
#define HAWSER_ROPE_SPACE_H

#include "base/pool.h"
#include "base/processor.h"
#include "geometry/cast.h"
#include "rope/body.h"
#include "rope/mentions.h"
#include "rope/tolerances.h"

typedef struct hw_events {
    hawser_event *list;
    uint32_t capacity;
    uint32_t count;
    uint32_t published;  ///< The first so many are the last step's; the rest wait for the next.
    uint32_t dropped, published_dropped;
} hw_events;

typedef struct hw_space {
    hw_level level;
    hw_body *bodies;
    hw_pool body_pool, shape_pool;
    uint32_t *shape_holds;  ///< For each shape, how many ropes are anchored on it.
    hw_mentions *body_mentions, *shape_mentions;  ///< One for each.
    hw_tolerances tolerances;
    hw_vec3 gravity;
    hw_vec3 plane_normal;  ///< Unit, or zero in 3D.
    hawser_cast_function *cast;
    void *cast_user;
    hw_events events;
    uint64_t step;
    /// Raised when a shape comes, goes or jumps. A shape's `serial` is its value at that time.
    uint32_t revision;
    uint32_t carried_shape_count;  ///< Shapes on bodies that ropes can wrap.
    bool frozen;                   ///< A preview is running: other bodies stand still.
    hw_vector_set vectors;
    hawser_parallel_for_function *parallel_for;
    void *parallel_user;
    uint32_t worker_count;
    uint32_t node_capacity;
    /// Room for one path to be worked on, for each worker: see tracer.h.
    struct hw_node *nodes, *spare_nodes;
    struct hw_wire *wires;
} hw_space;

/// Null for HW_NONE.
static inline hw_body *hw_space_body(const hw_space *space, uint32_t index) {
    return index == HW_NONE ? NULL : &space->bodies[index];
}

/// A body other than a preview's own, to push or pull: null for HW_NONE, and during a preview.
static inline hw_body *hw_space_other_body(const hw_space *space, uint32_t index) {
    return space->frozen ? NULL : hw_space_body(space, index);
}

/// A point of a body, or of the still level, in the world.
static inline hw_vec3 hw_space_place(const hw_space *space, uint32_t body, hw_vec3 local) {
    return body == HW_NONE ? local : hw_to_world(&space->bodies[body].pose, local);
}

static inline hw_vec3 hw_space_localise(const hw_space *space, uint32_t body, hw_vec3 point) {
    return body == HW_NONE ? point : hw_to_local(&space->bodies[body].pose, point);
}

static inline hw_vec3 hw_space_velocity_at(const hw_space *space, uint32_t body, hw_vec3 point) {
    return body == HW_NONE || space->frozen ? HW_ZERO
                                            : hw_body_velocity_at(&space->bodies[body], point);
}

/// Against the body's gravity, or else the world's; zero without either.
static inline hw_vec3 hw_space_up(const hw_space *space, const hw_body *body) {
    return hw_unit(hw_negate(hw_is_zero(body->gravity) ? space->gravity : body->gravity));
}

/// What a cast found, in a shape or by the game's own function.
typedef struct hw_strike {
    hw_hit hit;  ///< Its `shape` is HW_NONE for the game's own.
    uint32_t body;
} hw_strike;

/// The first of `filter`'s ignored bodies is also hidden from the game's own function.
bool hw_space_cast(const hw_space *space, const hw_filter *filter, const hw_ray *ray,
                   hw_strike *strike);

#endif
