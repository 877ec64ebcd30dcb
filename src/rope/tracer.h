// A path being worked on. It keeps one invariant: every span is at least the guard from every
// triangle, and the path changes only by moves that sweep.c has found clear. Everything else
// merely proposes moves, so a mistake there leaves a rope too long, never inside a wall.
#ifndef HAWSER_ROPE_TRACER_H
#define HAWSER_ROPE_TRACER_H

#include "rope/clearings.h"
#include "rope/path.h"
#include "rope/space.h"
#include "rope/wire.h"

/// An end or a bend.
typedef struct hw_node {
    hw_vec3 position;
    hw_vec3 goal;  ///< Of a slide, or of an end while shapes move.
    uint32_t shape, edge;
    uint32_t carrier;  ///< The body it moves with while shapes move, or HW_NONE.
    bool has_goal;
    bool pinned;   ///< It was blocked, and stays until the next tightening.
    bool leaving;  ///< It has slid off the end of its edge.
} hw_node;

/// Which poses the tracer's time runs through.
typedef enum hw_leg {
    HW_AHEAD,          ///< Seconds from now, by the bodies' velocities.
    HW_FROM_PREVIOUS,  ///< From 0 at the start of the last step to 1 now.
    HW_FROM_EXPECTED,  ///< From 0 where the last step expected them to 1 where they are.
} hw_leg;

typedef enum hw_end { HW_HOOK_END, HW_SLOT_END } hw_end;

typedef struct hw_tracer {
    const hw_space *space;
    const hw_tolerances *tolerances;
    hw_node *nodes;  ///< From the hook end to the slot end.
    uint32_t count, capacity;
    hw_filter filter;
    const hw_clearings *clearings;  ///< Null if there are none to trust.
    hw_ghosts ghosts;
    uint32_t revision;  ///< Shapes that came after this are not there yet.
    hw_leg leg;
    double time;
    uint32_t sweeps;  ///< Spent so far in this step.
    uint32_t budget;
    uint32_t window;
    hawser_reason stuck;
    uint32_t crushed_by;
    bool lost;
    bool tight;
} hw_tracer;

// ---- tracer.c

/// The caller has set `space`, `filter`, `capacity` and the clock and budget.
void hw_tracer_load(hw_tracer *tracer, const hw_path *path);
void hw_tracer_store(const hw_tracer *tracer, hw_path *path);
void hw_tracer_insert(hw_tracer *tracer, uint32_t index, hw_node node);
void hw_tracer_remove(hw_tracer *tracer, uint32_t index, uint32_t count);

hw_pose hw_tracer_body_pose(const hw_tracer *tracer, uint32_t body, double time);
hw_pose hw_tracer_shape_pose(const hw_tracer *tracer, const hw_shape *shape, double time);
bool hw_tracer_sees(const hw_tracer *tracer, uint32_t shape);

/// The ends of the edge that a bend rests on, in the world; with a `count` of 3, also the
/// triangle's third corner.
void hw_tracer_edge(const hw_tracer *tracer, const hw_node *node, hw_vec3 *corners, uint32_t count);
/// Where a rope with no skin would bend: lengths are measured through these.
hw_vec3 hw_tracer_true_point(const hw_tracer *tracer, const hw_node *node);
/// Through the nodes themselves.
double hw_tracer_length(const hw_tracer *tracer);

static inline hw_node hw_bare_node(hw_vec3 position) {
    return (hw_node){.position = position, .shape = HW_NONE, .edge = HW_NONE, .carrier = HW_NONE};
}

static inline uint32_t hw_end_index(const hw_tracer *tracer, hw_end end) {
    return end == HW_HOOK_END ? 0 : tracer->count - 1;
}

/// Tightening stops at half the budget, so that it never starves the sweep of an end.
static inline bool hw_tracer_may_tighten(const hw_tracer *tracer) {
    return tracer->sweeps < tracer->budget / 2;
}

// ---- sweep.c

/// How a node moves during a sweep: straight to `goal`, or with a body.
typedef struct hw_track {
    hw_vec3 start, goal;
    uint32_t carrier;  ///< If set, `goal` is the node's place in that body's frame.
} hw_track;

typedef struct hw_obstacle {
    double fraction;  ///< Of the move that is free; 1 when `shape` is HW_NONE.
    double along;     ///< Where the span meets it, from 0 at the first node to 1 at the second.
    hw_vec3 point;    ///< On the obstacle, in the world at that fraction.
    hw_vec3 normal;   ///< From there toward the rope.
    uint32_t shape;
    uint32_t feature;  ///< Four times the triangle, plus the side or 3 for the face.
    bool meets_node;   ///< A node is blocked, not the span between them.
} hw_obstacle;

enum { HW_FACE_FEATURE = 3 };

static inline bool hw_obstacle_is_face(const hw_obstacle *obstacle) {
    return obstacle->feature % 4 == HW_FACE_FEATURE;
}

hw_vec3 hw_track_at(const hw_tracer *tracer, const hw_track *track, double end_time,
                    double fraction);

/// What first stops a span whose nodes follow these tracks while time runs on to `end_time`,
/// within `most` of the way.
hw_obstacle hw_sweep(hw_tracer *tracer, const hw_track *first, const hw_track *second,
                     double end_time, double most);

/// Whether hw_sweep() would find nothing with time standing still. It costs none of the budget.
bool hw_sweep_is_clear(const hw_tracer *tracer, const hw_vec3 from[2], const hw_vec3 to[2]);

// ---- move.c

typedef enum hw_outcome { HW_ARRIVED, HW_BLOCKED, HW_JAMMED, HW_NO_ROOM, HW_NO_BUDGET } hw_outcome;

/// A node that runs along one of its own spans needs no sweep of that one, and cannot be blocked.
typedef enum hw_run { HW_ANY_WAY, HW_ALONG_NEXT, HW_ALONG_PREVIOUS } hw_run;

typedef struct hw_move {
    uint32_t node;  ///< Kept up to date as bends are inserted before it.
    hw_vec3 goal;
    uint32_t most_insertions;
    hw_run run;
    hw_obstacle obstacle;  ///< The last one met.
} hw_move;

/// Moves a node as far as it can go, bending its spans round the edges they meet.
hw_outcome hw_move_node(hw_tracer *tracer, hw_move *move);
/// Bends the span from node `span` on the edge that it has met. There must be room.
void hw_bend_span(hw_tracer *tracer, uint32_t span, const hw_obstacle *obstacle);
/// Moves a node that has met an obstacle back to a skin from it, as far as is clear.
void hw_push_clear(hw_tracer *tracer, uint32_t node, const hw_obstacle *obstacle);

// ---- lead.c

/// Takes an end to `target`, or as near as it can get by sliding along what is in the way.
/// Returns why it stopped short, if it did by more than a landing.
hawser_reason hw_lead_end(hw_tracer *tracer, hw_end end, hw_vec3 target);
/// Draws the hook end `distance` back along the path. True once it has reached the slot end.
bool hw_draw_in(hw_tracer *tracer, double distance);

// ---- carry.c

/// Runs time on to `end_time`. Shapes push the rope, and carry the bends on them; the hook end goes
/// with `hook_carrier` if that is a body; both ends then go to their targets.
void hw_carry(hw_tracer *tracer, double end_time, uint32_t hook_carrier, hw_vec3 hook,
              hw_vec3 slot);

// ---- slide.c

/// Gives each bend the goal that makes the rope shortest while it stays on its edge.
void hw_plan_slide(hw_tracer *tracer);

// ---- tighten.c

/// Slides and releases bends until the rope is as short as it gets, or the budget says stop.
void hw_tighten(hw_tracer *tracer);
/// Moves each loose bend `distance` toward the middle of its neighbours.
void hw_tighten_loose(hw_tracer *tracer, double distance);

// ---- overlap.c

/// A place near `point` that is clear of surfaces, on the side of `side` if it lies on one.
hw_vec3 hw_nudge_clear(hw_tracer *tracer, hw_vec3 point, hw_vec3 side);
/// Ignores a shape from now on, and frees the bends on it.
void hw_add_ghost(hw_tracer *tracer, uint32_t shape);
/// Frees the bends on shapes that are gone or no longer seen.
void hw_free_lost_bends(hw_tracer *tracer);
/// Makes a ghost of each shape with a serial above `revision` that the rope lies in.
void hw_find_ghosts(hw_tracer *tracer, uint32_t revision);
/// Sees again the ghosts that the rope has come clear of.
void hw_lay_ghosts(hw_tracer *tracer);

// ---- approximate.c

/// Takes an end to `target`, finding and dropping corners with ray casts alone.
hawser_reason hw_lead_by_casts(hw_tracer *tracer, hw_end end, hw_vec3 target);

#endif
