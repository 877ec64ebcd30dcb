// A small game host: a scene, running. It owns the Hawser world and the physics engine's.
#ifndef HAWSER_STAGE_STAGE_H
#define HAWSER_STAGE_STAGE_H

#include "scene/scene.h"

/// The library's objects for one thing of the scene. Ids that do not apply are 0.
typedef struct stage_part {
    hawser_body_id body;
    hawser_shape_id shape;
    hawser_point_id point;
    hawser_rope_id rope;  ///< Of a tether. It goes stale if the tether's `from` is destroyed.
    /// The points that a thing carries form a chain: the index of the next, plus 1, or 0.
    uint32_t next_point;
    uint32_t mesh;  ///< That a mesh shape has now. It indexes scene::meshes.
    bool gone;      ///< It has been destroyed, or has not been added yet.
} stage_part;

typedef struct stage_rider {
    hawser_hook_id hooks[SCENE_MAX_HOOKS];
    hawser_character_input input;
} stage_rider;

/// A rope that another process simulates.
typedef struct stage_watch {
    hawser_rope_id rope;  ///< The idle one that stands for it here.
    hawser_view view;
    hawser_vec3 path[128];
} stage_watch;

/// Callers may read all of this, and ask the world anything. They change it by actions.
typedef struct stage {
    const scene *plan;
    hawser_world *world;
    uint32_t step;                        ///< Steps taken.
    stage_part *parts[SCENE_KIND_COUNT];  ///< In the order of the scene's lists.
    stage_rider *riders;

    uint32_t next_action;
    hawser_mesh_id *meshes;  ///< For each of the scene's; 0 while the world does not have it.
    hawser_vec3 *path;       ///< Room for the longest.
    uint32_t path_capacity;
    struct physics *physics;  ///< Null if the scene has no rigid bodies.

    /// The props of a match's client are stand-ins, so no physics runs.
    bool is_client;
    const stage_watch *watches;  ///< Lent by such a client, for the ropes that it only watches.
    uint32_t watch_count;
} stage;

/// Sets a scene up at time 0. The scene must outlive the stage. Null on failure.
stage *stage_create(const scene *plan, problem *why);
void stage_destroy(stage *running);

/// Does something now, for a player or a bot. Its indices must be the scene's. Firing a hook that
/// refuses because it is still out is no failure.
bool stage_act(stage *running, const scene_action *action, problem *why);
/// Does what the script has for this step, and advances by 1 / `rate`. It may go past `duration`.
bool stage_step(stage *running, problem *why);

/// Skips to the script's action `next`, doing only what adds, reshapes or destroys, so that a saved
/// world fits. False if such an action has been done that comes later, or if one fails.
bool stage_skip_script(stage *running, uint32_t next);

/// ODE ends the process when its numbers overflow. This names a function to call first, for the
/// whole process, which may clean up and exit in its own way.
void stage_on_overflow(void (*handler)(void));

double stage_time(const stage *running);
stage_part *stage_part_of(const stage *running, scene_thing thing);
/// Where a shape, body, rider or point is now, and how it moves.
hawser_body_state stage_state(const stage *running, scene_thing thing);
/// Null unless the rope is only watched. The next four then answer from this.
const stage_watch *stage_watch_of(const stage *running, hawser_rope_id rope);
/// Idle if the rope is gone.
hawser_rope_state stage_rope_state(const stage *running, hawser_rope_id rope);
/// A rope's path, good until the next call.
const hawser_vec3 *stage_path(stage *running, hawser_rope_id rope, uint32_t *count);
/// hawser_draw_line().
hawser_status stage_draw_line(const stage *running, hawser_rope_id rope, const hawser_draw_def *def,
                              hawser_draw_point *points, uint32_t capacity, uint32_t *count);
/// hawser_live_rope_follow().
hawser_status stage_follow_rope(const stage *running, hawser_live_rope_id live, hawser_rope_id rope,
                                const hawser_draw_def *def, double dt);

/// The `user` value that the stage gives the library's objects for a thing, or for a rider's hook.
static inline uint64_t stage_user(scene_thing thing, uint32_t hook) {
    return (uint64_t)thing.kind << 40 | (uint64_t)hook << 32 | thing.index;
}
static inline scene_thing stage_user_thing(uint64_t user) {
    scene_thing thing = {(scene_kind)(user >> 40), (uint32_t)user};  // C++ reads this header too.
    return thing;
}
static inline uint32_t stage_user_hook(uint64_t user) { return (uint8_t)(user >> 32); }
/// What an event's shape or body belongs to; SCENE_NOTHING for none, or if it is gone.
scene_thing stage_event_target(const stage *running, const hawser_event *event);

#endif
