// A scene file, read and checked, as plain data. docs/scenes.md describes the format.
#ifndef HAWSER_STAGE_SCENE_H
#define HAWSER_STAGE_SCENE_H

#include <stdbool.h>

#include <hawser/hawser.h>

#include "problem.h"

enum {
    SCENE_MAX_FILE_BYTES = 64 << 20,
    SCENE_MAX_STEPS = 10000000,
    SCENE_MAX_SHAPES = 1000000,
    SCENE_MAX_TRIANGLES = 20000000,  ///< In all meshes; one that is shared counts once.
    SCENE_MAX_BODIES = 10000,
    SCENE_MAX_POINTS = 100000,
    SCENE_MAX_RIDERS = 100000,
    SCENE_MAX_HOOKS = 8,  ///< On one rider.
    SCENE_MAX_TETHERS = 100000,
    SCENE_MAX_GUIDES = 32,  ///< On one tether.
    SCENE_MAX_ACTIONS = 1000000,
    SCENE_MAX_BENDS = 18000000,    ///< The `max_bends` of all ropes together.
    SCENE_SHARED_BENDS = 2000000,  ///< Of those, what ropes get by default.
    SCENE_FEWEST_DEFAULT_BENDS = 64,
    SCENE_MAX_NAME_BYTES = 200,
};

/// The layer that riders' capsules are on, and that characters do not collide with.
#define SCENE_RIDER_LAYER (UINT32_C(1) << 31)

/// The lists whose entries have names.
typedef enum scene_kind {
    SCENE_NOTHING,
    SCENE_SHAPE,
    SCENE_BODY,
    SCENE_RIDER,
    SCENE_POINT,
    SCENE_TETHER,
    SCENE_KIND_COUNT,
} scene_kind;

/// An entry of one of those lists.
typedef struct scene_thing {
    scene_kind kind;
    uint32_t index;
} scene_thing;

static inline bool same_thing(scene_thing a, scene_thing b) {
    return a.kind == b.kind && a.index == b.index;
}

/// Motion to and fro, which eases in and out.
typedef struct scene_shuttle {
    hawser_vec3 by;  ///< From one end to the other.
    double time;     ///< Of one trip, in seconds; 0 for no such motion.
    double wait;     ///< At each end, in seconds.
} scene_shuttle;

typedef struct scene_shape {
    const char *name;
    hawser_shape_def def;  ///< Posed in the world, and without ids.
    uint32_t mesh;         ///< Indexes scene::meshes, if the type is HAWSER_SHAPE_MESH.
    hawser_vec3 velocity;
    hawser_vec3 spin;
    scene_shuttle shuttle;
    double start;     ///< When it is made, in seconds.
    uint32_t colour;  ///< As 0xffRRGGBB in sRGB; 0 for none.
    /// The script makes it. Such shapes follow the others, and scene_find() does not know them.
    bool added;
    bool has_body;   ///< It moves, or carries a point or a tether.
    bool from_file;  ///< Its mesh is not in the scene's text.
} scene_shape;

typedef struct scene_hinge {
    hawser_vec3 point;
    hawser_vec3 axis;        ///< Unit; zero for no hinge.
    double least, most;      ///< Stops, in radians from the start; infinite for none.
    double friction_torque;  ///< The torque that it takes to turn it.
} scene_hinge;

/// A prop: a rigid ball or box.
typedef struct scene_body {
    const char *name;
    hawser_shape_def def;  ///< In the body's frame, and without ids.
    hawser_body_state state;
    double mass;
    double friction;
    double restitution;
    scene_hinge hinge;
    uint32_t colour;  ///< As for a shape.
} scene_body;

typedef struct scene_point {
    const char *name;
    hawser_vec3 position;  ///< In the world, at the start.
    uint32_t layers;
    scene_thing on;
} scene_point;

/// What moves a rider.
typedef enum scene_mover {
    SCENE_MOVER_POINT,      ///< Nothing: it takes the motion that it is offered.
    SCENE_MOVER_CHARACTER,  ///< The library's character.
    SCENE_MOVER_RIGID,      ///< The physics engine.
    SCENE_MOVER_ROUTE,      ///< Its route.
} scene_mover;

typedef struct scene_stop {
    double time;
    hawser_vec3 position;
} scene_stop;

typedef struct scene_hook {
    hawser_vec3 slot;
    hawser_tuning tuning;
} scene_hook;

typedef struct scene_rider {
    const char *name;
    scene_mover mover;
    hawser_vec3 position;
    hawser_vec3 velocity;
    double mass, radius, height;
    hawser_character_def character;
    scene_stop *route;
    uint32_t stop_count;
    uint32_t hook_count;
    scene_hook *hooks;
} scene_rider;

typedef struct scene_waypoint {
    hawser_vec3 point;  ///< In the world, at the start.
    scene_thing on;
    double friction;
    bool is_guide;
} scene_waypoint;

typedef struct scene_tether {
    const char *name;
    scene_thing from, to;
    hawser_vec3 from_point, to_point;  ///< In the world, at the start.
    double length;
    hawser_tuning tuning;
    scene_waypoint *waypoints;  ///< Its `via` and `guides` together, in their order from `from`.
    uint32_t waypoint_count;
} scene_tether;

typedef enum scene_verb {
    SCENE_FIRE,
    SCENE_ATTACH,
    SCENE_RELEASE,
    SCENE_REEL,
    SCENE_MOVE,
    SCENE_DESTROY,
    SCENE_JUMP,
    SCENE_LOOK,
    SCENE_CUT,
    SCENE_TELEPORT,
    SCENE_TUNE,
    SCENE_ADD,
    SCENE_RESHAPE,
    SCENE_SET_LENGTH,
    SCENE_RIDE,
    SCENE_BRAKE,
} scene_verb;

/// Whether it is done to the level, and so needs no rider.
static inline bool scene_verb_is_on_level(scene_verb verb) {
    return verb == SCENE_DESTROY || verb == SCENE_CUT || verb == SCENE_ADD || verb == SCENE_RESHAPE;
}

/// Something that a script or a player does. Each verb reads only its own fields.
typedef struct scene_action {
    scene_verb verb;
    uint32_t step;       ///< At whose start a script does it.
    uint32_t source;     ///< Its place in the script as written.
    uint32_t hook;       ///< Of the actor, if that is a rider.
    uint32_t mesh;       ///< To reshape to. It indexes scene::meshes.
    scene_thing actor;   ///< A rider; a tether can also reel, tune and set its length.
    scene_thing target;  ///< To attach to, ride, add, reshape or destroy.
    hawser_vec3 point;   ///< To attach at, teleport to, or cut from.
    hawser_vec3 vector;  ///< A direction, the velocity after a teleport, or the end of a cut.
    double amount;       ///< A length, the speed to reel at, a brake's force or a cut's radius.
    const hawser_tuning *tuning;
} scene_action;

typedef struct scene {
    const char *path;
    const char *text;  ///< That it was read from, for a recording to carry.
    size_t text_size;
    const char *about;  ///< Empty if the file says nothing.
    double rate;
    uint32_t step_count;
    double units_per_metre;
    hawser_vec3 gravity;
    hawser_vec3 up;            ///< Unit, against gravity; y without any.
    hawser_vec3 plane_normal;  ///< Unit; zero in 3D.

    hawser_mesh_def *meshes;  ///< Their arrays belong to the scene.
    scene_shape *shapes;
    scene_body *bodies;
    scene_point *points;
    scene_rider *riders;
    scene_tether *tethers;
    scene_action *script;  ///< In the order of doing.
    uint32_t mesh_count, shape_count, body_count, point_count, rider_count, tether_count;
    uint32_t action_count;

    struct json_t *game;  ///< The `game` key, unread; null without one.
    struct scene_storage *storage;
} scene;

/// Reads a scene file and its meshes. On failure returns null, and `why` names the file and the key
/// or line at fault.
scene *scene_load(const char *path, problem *why);
/// scene_load() for text in memory. `path` is for messages and for finding meshes.
scene *scene_parse(const char *text, size_t size, const char *path, problem *why);

/// Meshes that stand in for a scene's files.
typedef struct scene_meshes {
    const struct mesh_file *const *by_shape;  ///< Null where a shape has none.
    uint32_t count;
} scene_meshes;

/// scene_parse() that opens no file, if `given` is not null. Its meshes must outlive the scene.
scene *scene_parse_with(const char *text, size_t size, const char *path, const scene_meshes *given,
                        problem *why);
void scene_free(scene *plan);

/// Looks a name up in one list, in constant time. Its kind is SCENE_NOTHING if it is not there.
scene_thing scene_find(const scene *plan, scene_kind kind, const char *name);
/// The length of the list that holds things of a kind; 0 for SCENE_NOTHING.
uint32_t scene_count(const scene *plan, scene_kind kind);
/// Null for SCENE_NOTHING.
const char *scene_name(const scene *plan, scene_thing thing);
/// The key of the list that holds things of a kind, such as "shapes".
const char *scene_list_key(scene_kind kind);
/// Where a thing is at the start. A tether has no pose.
hawser_pose scene_pose(const scene *plan, scene_thing thing);
/// Whether a shape moves by itself.
bool scene_shape_moves(const scene_shape *shape);
/// The radius of the largest ball that fits in a prop.
double scene_prop_radius(const scene_body *prop);

#endif
