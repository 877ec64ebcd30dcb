/// @file
/// Hawser: a grappling hook on a rope that wraps round level geometry.
///
/// The game owns its bodies. Each step it says where they are, calls hawser_world_step(), reads
/// how the ropes want them to move, and moves them with its own collision.
///
/// - **Units** are kilograms, seconds, radians and a length of your choice. Where this header says
///   metres, read world units: defaults are multiplied by `units_per_metre`. No axis is up.
/// - **Errors.** A call that returns a status other than HAWSER_OK has changed nothing, and
///   hawser_world_last_error() names the cause. Null pointers, bad ids, NaN and values out of range
///   are all errors, never crashes.
/// - **Structs that can grow.** Fill each `_def` with its `_init` function, then change what you
///   need. Those functions, and the ones that fill a result, take `sizeof` your struct, so that a
///   program keeps working with a later library.
/// - **Switches** are `int32_t`, 0 or 1.
/// - **Threads.** Call a world from one thread at a time. Worlds share nothing. A step uses more
///   threads only through a hawser_parallel_for_function that you lend.
#ifndef HAWSER_HAWSER_H
#define HAWSER_HAWSER_H

#include <stddef.h>
#include <stdint.h>

#ifndef HAWSER_API
#if defined(_WIN32) && defined(HAWSER_EXPORTS)
#define HAWSER_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HAWSER_API __attribute__((visibility("default")))
#else
#define HAWSER_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Values -------------------------------------------------------------------------------------

/// A point or a direction. Each coordinate is within ±1e12.
typedef struct hawser_vec3 {
    double x, y, z;
} hawser_vec3;

/// A rotation. It is normalised on the way in; all zeros means no rotation.
typedef struct hawser_quat {
    double x, y, z, w;
} hawser_quat;

/// A place and a rotation.
typedef struct hawser_pose {
    hawser_vec3 position;
    hawser_quat rotation;
} hawser_pose;

/// Names an object of one world. 0 names nothing. Ids compare with `==`. One that is stale, of
/// another kind or from another world is refused with HAWSER_BAD_ID.
typedef uint64_t hawser_id;
typedef hawser_id hawser_body_id;       ///< Something that moves.
typedef hawser_id hawser_mesh_id;       ///< Triangles that shapes share.
typedef hawser_id hawser_shape_id;      ///< A piece of the level, or of a body.
typedef hawser_id hawser_point_id;      ///< A marked grapple point.
typedef hawser_id hawser_rope_id;       ///< A bare rope or a hook.
typedef hawser_rope_id hawser_hook_id;  ///< A hook. Every `hawser_rope_` function takes one too.

/// What a call returns: one of the values below.
typedef int32_t hawser_status;
enum {
    HAWSER_OK = 0,
    HAWSER_BAD_ARGUMENT = 1,   ///< A pointer is null, or a value is not finite or out of range.
    HAWSER_BAD_ID = 2,         ///< The id names no living object of that kind in this world.
    HAWSER_FULL = 3,           ///< A capacity has been reached.
    HAWSER_OUT_OF_MEMORY = 4,  ///< The allocator returned null.
    HAWSER_SHORT_BUFFER = 5,   ///< The buffer is too small; the count says how many are needed.
    HAWSER_BUSY = 6,           ///< The hook is not back yet, or the mesh is still in use.
    HAWSER_WRONG_STATE = 7,    ///< The call does not apply to the object as it is.
    HAWSER_BAD_BUILD = 8,      ///< The library was compiled with fused or reordered arithmetic.
    HAWSER_BAD_DATA = 9,       ///< The bytes are cut short, damaged or not a saved state.
    HAWSER_MISMATCH = 10,      ///< The saved state does not fit this world.
};

/// The status as a word, such as "bad_id". Never null.
HAWSER_API const char *hawser_status_name(hawser_status status);
/// The status as a sentence. Never null.
HAWSER_API const char *hawser_status_sentence(hawser_status status);
/// The library's version, as "major.minor.patch".
HAWSER_API const char *hawser_version(void);

// ---- Casts --------------------------------------------------------------------------------------

/// What a hit means to a hook: one of the values below.
typedef int32_t hawser_surface;
enum {
    HAWSER_SURFACE_GRAB = 0,      ///< The hook holds.
    HAWSER_SURFACE_SLICK = 1,     ///< The hook is refused, and misses.
    HAWSER_SURFACE_RICOCHET = 2,  ///< The hook is mirrored and flies on.
    HAWSER_SURFACE_TUG = 3,       ///< A switch or lever: the hook tugs it once and comes back.
};

/// A ray or a moving sphere. Zero it and set what you need.
typedef struct hawser_cast {
    hawser_vec3 origin;
    hawser_vec3 translation;      ///< From the origin to the end of the cast.
    double radius;                ///< 0 for a ray.
    hawser_body_id ignored_body;  ///< Its shapes are not seen; 0 for none.
    uint32_t ignored_layers;      ///< A shape is seen if it is on any layer outside this mask.
    uint32_t reserved;            ///< 0.
} hawser_cast;

/// Where a cast ended.
typedef struct hawser_hit {
    int32_t found;           ///< 0 when nothing was hit; the rest is then zero.
    hawser_surface surface;  ///< Of the triangle or shape.
    double fraction;         ///< Of the translation, from 0 to 1.
    hawser_vec3 point;       ///< On the surface.
    hawser_vec3 normal;      ///< Unit, pointing back at the caster: triangles have two sides.
    hawser_shape_id shape;   ///< 0 for a hit from the game's own cast function.
    hawser_body_id body;     ///< The body that carries the surface; 0 for the still level.
    int32_t
        triangle;  ///< Its index in the mesh as given, or its cell or side; -1 on any other shape.
} hawser_hit;

/// The game's own cast, for a game that keeps its geometry to itself. `hit` arrives zeroed. On a
/// hit, set `found`, `fraction`, `point` and `normal`, and `surface` and `body` if they apply. It
/// must not call the world.
typedef void hawser_cast_function(void *user, const hawser_cast *cast, hawser_hit *hit);

// ---- World --------------------------------------------------------------------------------------

/// Everything that is simulated together.
typedef struct hawser_world hawser_world;

/// Returns `size` bytes aligned as by malloc, or null.
typedef void *hawser_allocate_function(void *user, size_t size);
/// Gives back a block, with the size that was asked for.
typedef void hawser_free_function(void *user, void *memory, size_t size);

/// The library's half of a parallel loop: does the items from `first` up to `end`. `worker` is
/// below the world's `worker_count`, and no two calls that run at once may share one.
typedef void hawser_job_function(void *job, uint32_t first, uint32_t end, uint32_t worker);
/// The game's half: calls `run(job, ...)` on ranges that cover 0 up to `count` exactly once, in any
/// order and on any threads, and returns when all are done. Results do not depend on how.
typedef void hawser_parallel_for_function(void *user, uint32_t count, hawser_job_function *run,
                                          void *job);

/// How to make a world. Each capacity is from 0 to 4,000,000.
typedef struct hawser_world_def {
    uint32_t size;        ///< Set by hawser_world_def_init().
    uint32_t max_bodies;  ///< Default 256.
    uint32_t max_shapes;  ///< Default 4,096.
    uint32_t max_meshes;  ///< Default 256.
    uint32_t max_ropes;   ///< Hooks and bare ropes together. Default 64.
    uint32_t max_points;  ///< Default 256.
    uint32_t max_events;  ///< In one step; more are counted and dropped. Default 1,024.
    uint32_t max_bends;   ///< The most that any one rope may ask for, up to 65,536. Default 1,024.
    /// World units in a metre, from 0.001 to 10,000: 100 for centimetres. Default 1.
    double units_per_metre;
    /// In world units a second squared: it is not scaled for you. New bodies take it, thrown hooks
    /// drop along it, and up is against it. Default (0, -9.81, 0).
    hawser_vec3 gravity;
    /// For 2D: shots, ropes and their pull stay in planes with this normal. Default zero: 3D.
    hawser_vec3 plane_normal;
    hawser_allocate_function *allocate;  ///< Set both or neither. Default null: malloc.
    hawser_free_function *free;          ///< Default null: free.
    void *allocator_user;                ///< Passed to both.
    /// Asked as well as the shapes by every shot, aim and cast, and by HAWSER_WRAP_APPROXIMATE.
    /// Default null.
    hawser_cast_function *cast;
    void *cast_user;  ///< Passed to `cast`.
    /// Shares out a step's work. It is not used if `cast` is set. Default null: one thread.
    hawser_parallel_for_function *parallel_for;
    void *parallel_user;    ///< Passed to `parallel_for`.
    uint32_t worker_count;  ///< Jobs that may run at once, from 1 to 256. Default 1.
} hawser_world_def;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_world_def_init(hawser_world_def *def, uint32_t size);
/// Checks every value. On HAWSER_BAD_ARGUMENT, `problem` (which may be null) gets a sentence that
/// says what is wrong: a world that could not be made has no last error to ask.
HAWSER_API hawser_status hawser_world_def_check(const hawser_world_def *def, const char **problem);
/// Makes a world. A null `def` means the defaults.
HAWSER_API hawser_status hawser_world_create(const hawser_world_def *def, hawser_world **world);
/// Frees the world and everything in it. Null is allowed.
HAWSER_API void hawser_world_destroy(hawser_world *world);
/// Reads back the definition the world was made with.
HAWSER_API hawser_status hawser_world_get_def(hawser_world *world, hawser_world_def *def,
                                              uint32_t size);
/// Advances by `dt` seconds, which may differ each time: 0 moves nothing, and over 2 counts as 2.
/// It allocates nothing and its work is bounded. Every body is then taken to have made the move it
/// was offered, until the game says where it really is.
HAWSER_API hawser_status hawser_world_step(hawser_world *world, double dt);
/// A sentence that names the cause of the last failed call on this world. Never null.
HAWSER_API const char *hawser_world_last_error(const hawser_world *world);
/// Finds the first surface along a ray or moving sphere. No ray passes between triangles that share
/// an edge. A sphere that starts in touch with a surface hits it only when moving further in.
HAWSER_API hawser_status hawser_world_cast(hawser_world *world, const hawser_cast *cast,
                                           hawser_hit *hit, uint32_t size);
/// Reads the `user` value of any object.
HAWSER_API hawser_status hawser_world_get_user(hawser_world *world, hawser_id id, uint64_t *user);

// ---- Bodies -------------------------------------------------------------------------------------

/// How a body and the library talk: one of the values below.
typedef int32_t hawser_coupling;
enum {
    /// A character controller. Give its position and velocity; get a hawser_motion to sweep. It
    /// collides with nothing unless the game, or hawser_character_enable(), sees to that.
    HAWSER_COUPLING_CHARACTER = 0,
    /// A rigid body of a physics engine. Give its state; apply a hawser_impulse before the engine
    /// steps. The engine applies gravity.
    HAWSER_COUPLING_DYNAMIC = 1,
    /// A platform, an animation or a remote player. Give its pose at the start of the step and the
    /// velocities that carry it to the end. No rope can move it.
    HAWSER_COUPLING_KINEMATIC = 2,
};

/// Where a body is and how it moves, in world axes. A dynamic body's position is its centre of
/// mass, and a character's is the centre of its capsule.
typedef struct hawser_body_state {
    hawser_pose pose;
    hawser_vec3 velocity;
    hawser_vec3 spin;  ///< Radians a second. A character's is ignored.
} hawser_body_state;

/// How to make a body.
typedef struct hawser_body_def {
    uint32_t size;             ///< Set by hawser_body_def_init().
    hawser_coupling coupling;  ///< Default HAWSER_COUPLING_CHARACTER.
    hawser_body_state state;   ///< Default: at rest at the origin.
    double mass;               ///< Kilograms, from 1e-6 to 1e12. Default 80.
    /// A dynamic body's inertia tensor in its own axes, row by row, in kg m². Default zero: ropes
    /// do not turn it.
    double inertia[9];
    /// The acceleration it falls with. Default: the world's gravity.
    hawser_vec3 gravity;
    /// The upright capsule that launches, zips and pulls take for the body, and that a character
    /// collides as. Metres, 0 or more. Default 0.4.
    double radius;
    double
        height;  ///< Of that capsule, caps included; at least twice the radius counts. Default 1.8.
    /// Found further than this from where its last step led, the body has been teleported. Metres,
    /// above 0. Default 10.
    double teleport_distance;
    uint64_t user;  ///< The game's own value.
    /// 1 if the game's controller adds `gravity` times dt to the velocity before each step, so that
    /// the library must not add it again. Default 0.
    int32_t adds_own_gravity;
} hawser_body_def;

/// Bits of hawser_motion::flags and hawser_rope_state::flags.
enum {
    HAWSER_FLAG_TAUT = 1,       ///< A rope is pulling.
    HAWSER_FLAG_SUPPORTED = 2,  ///< Ropes bear half the weight or more: restart any fall counter.
    HAWSER_FLAG_LIFTING_OFF =
        4,  ///< The pull beats weight and `ground_stick`: do not snap to the ground.
    HAWSER_FLAG_STALLED = 8,  ///< The reel is trying to shorten the rope and cannot.
    HAWSER_FLAG_DRIVEN = 16,  ///< A launch, zip or pull has the body: add no friction or steering.
    HAWSER_FLAG_ATTACHED = 32,  ///< A rope is holding, taut or slack.
    HAWSER_FLAG_SNAGGED =
        64,  ///< The rope could not follow its rider, and holds it where it stuck.
    HAWSER_FLAG_OVERLAPPING = 128,  ///< The rope lies inside a shape, and ignores it until clear.
};

/// What the last step offers a character.
typedef struct hawser_motion {
    hawser_vec3 displacement;       ///< Sweep the body by this. It includes gravity.
    hawser_vec3 velocity;           ///< The velocity at the end of that move.
    hawser_vec3 rope_displacement;  ///< The ropes' share of `displacement`.
    hawser_vec3 rope_velocity;      ///< The ropes' share of the change in velocity.
    /// Unit, along the tightest rigid rope and away from the body; zero without one. A controller
    /// that is turned aside by a wall stretches no rope if it ends at most `slack` behind the
    /// offered position, measured along this.
    hawser_vec3 rope_direction;
    double slack;       ///< Of that rope, at the offered position, in metres.
    uint32_t flags;     ///< `HAWSER_FLAG_` bits.
    uint32_t reserved;  ///< 0.
} hawser_motion;

/// What ropes did to a body in the last step, in world axes. Divide by dt for force and torque.
typedef struct hawser_impulse {
    hawser_vec3 linear;
    hawser_vec3 angular;  ///< About the body's position.
} hawser_impulse;

/// Fills `def` with the defaults, in the world's units.
HAWSER_API hawser_status hawser_body_def_init(hawser_world *world, hawser_body_def *def,
                                              uint32_t size);
/// Makes a body. It has no shapes until some are made on it.
HAWSER_API hawser_status hawser_body_create(hawser_world *world, const hawser_body_def *def,
                                            hawser_body_id *body);
/// Destroys a body with its shapes, points and hooks. Other ropes that hold it let go. This looks
/// at every rope, as do teleporting a body and destroying a point or a shape that is held.
HAWSER_API hawser_status hawser_body_destroy(hawser_world *world, hawser_body_id body);
/// Reads the body's definition, with its present state.
HAWSER_API hawser_status hawser_body_get_def(hawser_world *world, hawser_body_id body,
                                             hawser_body_def *def, uint32_t size);
/// Changes coupling, mass, gravity and the rest. `def->state` is not read.
HAWSER_API hawser_status hawser_body_set_def(hawser_world *world, hawser_body_id body,
                                             const hawser_body_def *def);
/// Says where the body really got to. Its ropes are swept there in a straight line.
HAWSER_API hawser_status hawser_body_move(hawser_world *world, hawser_body_id body,
                                          const hawser_vec3 *position, const hawser_vec3 *velocity);
/// hawser_body_move() with rotation and spin.
HAWSER_API hawser_status hawser_body_set_state(hawser_world *world, hawser_body_id body,
                                               const hawser_body_state *state);
/// Reads where the body is, as far as the library knows.
HAWSER_API hawser_status hawser_body_get_state(hawser_world *world, hawser_body_id body,
                                               hawser_body_state *state);
/// Puts the body somewhere without passing the way between. Ropes on it let go, and its hooks are
/// back in their slots.
HAWSER_API hawser_status hawser_body_teleport(hawser_world *world, hawser_body_id body,
                                              const hawser_body_state *state);
/// Reads the move that the last step offers. Its flags are good for any coupling.
HAWSER_API hawser_status hawser_body_get_motion(hawser_world *world, hawser_body_id body,
                                                hawser_motion *motion);
/// Reads the last step's impulse: to apply to a dynamic body, or for information.
HAWSER_API hawser_status hawser_body_get_impulse(hawser_world *world, hawser_body_id body,
                                                 hawser_impulse *impulse);

/// hawser_body_move() for `count` bodies. If any is refused, none is moved.
HAWSER_API hawser_status hawser_bodies_move(hawser_world *world, const hawser_body_id *bodies,
                                            uint32_t count, const hawser_vec3 *positions,
                                            const hawser_vec3 *velocities);
/// hawser_body_set_state() for `count` bodies. If any is refused, none is changed.
HAWSER_API hawser_status hawser_bodies_set_state(hawser_world *world, const hawser_body_id *bodies,
                                                 uint32_t count, const hawser_body_state *states);
/// hawser_body_get_motion() for `count` bodies.
HAWSER_API hawser_status hawser_bodies_get_motion(hawser_world *world, const hawser_body_id *bodies,
                                                  uint32_t count, hawser_motion *motions);
/// hawser_body_get_impulse() for `count` bodies.
HAWSER_API hawser_status hawser_bodies_get_impulse(hawser_world *world,
                                                   const hawser_body_id *bodies, uint32_t count,
                                                   hawser_impulse *impulses);

// ---- Meshes and shapes --------------------------------------------------------------------------

/// What a mesh is made from: one of the values below.
typedef int32_t hawser_mesh_type;
enum {
    /// Triangles as they come: open, unwelded, overlapping, wound either way.
    HAWSER_MESH_TRIANGLES = 0,
    /// The convex hull of at most 25,000,000 vertices. It has no `surfaces`.
    HAWSER_MESH_HULL = 1,
    /// A grid of heights along y, one unit apart along x (columns) and z (rows), from the origin.
    HAWSER_MESH_HEIGHT_FIELD = 2,
    /// For 2D: a closed polygon through the vertices' x and y, as walls that run along z.
    HAWSER_MESH_OUTLINE = 3,
};

/// How to make a mesh, of at most 50,000,000 triangles. The arrays are copied.
typedef struct hawser_mesh_def {
    uint32_t size;          ///< Set by hawser_mesh_def_init().
    hawser_mesh_type type;  ///< Default HAWSER_MESH_TRIANGLES.
    const float
        *vertices;  ///< x, y and z of each vertex; for a height field, each height, row by row.
    const uint32_t *indices;  ///< Three for each triangle. Null takes the vertices three at a time.
    /// A hawser_surface for each triangle, each side of an outline, or each cell of a height field.
    /// Null leaves it to the shape.
    const uint8_t *surfaces;
    uint32_t vertex_count;    ///< For a height field, rows times columns.
    uint32_t triangle_count;  ///< Read only with `indices`.
    uint32_t vertex_stride;   ///< Bytes from one vertex to the next. Default 0: packed.
    uint32_t columns;         ///< Heights in one row of a height field; 2 or more.
    uint64_t user;            ///< The game's own value.
} hawser_mesh_def;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_mesh_def_init(hawser_mesh_def *def, uint32_t size);
/// Builds a mesh, dropping triangles with no area. A mesh left with none is an error.
HAWSER_API hawser_status hawser_mesh_create(hawser_world *world, const hawser_mesh_def *def,
                                            hawser_mesh_id *mesh);
/// Frees a mesh. HAWSER_BUSY while a shape uses it.
HAWSER_API hawser_status hawser_mesh_destroy(hawser_world *world, hawser_mesh_id mesh);

/// The form of a shape: one of the values below.
typedef int32_t hawser_shape_type;
enum {
    HAWSER_SHAPE_BOX = 0,       ///< Reads `half`.
    HAWSER_SHAPE_SPHERE = 1,    ///< Reads `radius`.
    HAWSER_SHAPE_CAPSULE = 2,   ///< Reads `radius` and `half_height`.
    HAWSER_SHAPE_CYLINDER = 3,  ///< Reads `radius` and `half_height`.
    HAWSER_SHAPE_MESH = 4,      ///< Reads `mesh`.
};

/// How to make a shape. Sizes are in metres, and from 1e-12 to 1e12 with their scale or without.
typedef struct hawser_shape_def {
    uint32_t size;           ///< Set by hawser_shape_def_init().
    hawser_shape_type type;  ///< Default HAWSER_SHAPE_BOX.
    /// The body that carries it. Default 0: the still level. Shots hit a character's shapes, but
    /// ropes do not wrap them.
    hawser_body_id body;
    hawser_pose pose;  ///< In the body's frame, or in the world.
    hawser_vec3
        scale;  ///< Along the shape's own axes; not 0, and negative mirrors. Default (1, 1, 1).
    hawser_vec3 half;  ///< Half the sides of a box. Default 0.5 each.
    double radius;     ///< Default 0.5.
    double
        half_height;  ///< Along its own y, without a capsule's caps (which allow 0). Default 0.5.
    hawser_mesh_id mesh;     ///< Any number of shapes may share one.
    uint64_t user;           ///< The game's own value.
    hawser_surface surface;  ///< Unless the mesh has its own. Default HAWSER_SURFACE_GRAB.
    uint32_t layers;         ///< A bit for each layer it is on. Default 1.
    /// Ropes wrap a round shape as a polygon with this many sides, from 8 to 256. Default 0: from
    /// 16 to 48, by its radius.
    uint32_t sides;
} hawser_shape_def;

/// Fills `def` with the defaults, in the world's units.
HAWSER_API hawser_status hawser_shape_def_init(hawser_world *world, hawser_shape_def *def,
                                               uint32_t size);
/// Adds a shape. A rope that it lands on reports HAWSER_EVENT_OVERLAP.
HAWSER_API hawser_status hawser_shape_create(hawser_world *world, const hawser_shape_def *def,
                                             hawser_shape_id *shape);
/// Removes a shape. Ropes anchored on it let go; ropes bent round it go slack.
HAWSER_API hawser_status hawser_shape_destroy(hawser_world *world, hawser_shape_id shape);
/// Copies the triangles that ropes wrap, nine floats each, scaled and in the shape's own frame.
/// With a null buffer it only counts them.
HAWSER_API hawser_status hawser_shape_get_triangles(hawser_world *world, hawser_shape_id shape,
                                                    float *corners, uint32_t capacity,
                                                    uint32_t *count);

/// How to mark a grapple point.
typedef struct hawser_point_def {
    uint32_t size;         ///< Set by hawser_point_def_init().
    uint32_t layers;       ///< A bit for each layer it is on. Default 1.
    hawser_body_id body;   ///< The body that carries it. Default 0: the still level.
    hawser_vec3 position;  ///< In the body's frame, or in the world.
    uint64_t user;         ///< The game's own value.
} hawser_point_def;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_point_def_init(hawser_point_def *def, uint32_t size);
/// Marks a point that `aim_cone` draws shots to. It needs no shape.
HAWSER_API hawser_status hawser_point_create(hawser_world *world, const hawser_point_def *def,
                                             hawser_point_id *point);
/// Removes a point. Hooks that hold it let go.
HAWSER_API hawser_status hawser_point_destroy(hawser_world *world, hawser_point_id point);

// ---- Tuning -------------------------------------------------------------------------------------

/// A way of moving, as a filled-in hawser_tuning: one of the values below.
typedef int32_t hawser_preset;
enum {
    HAWSER_PRESET_PENDULUM = 0,  ///< An ideal rope.
    HAWSER_PRESET_LAUNCH = 1,    ///< Throws the rider on an arc through the hook.
    HAWSER_PRESET_ZIP = 2,       ///< Flies the rider to just above the hook.
    HAWSER_PRESET_SWING = 3,     ///< A pendulum that the player pumps.
    HAWSER_PRESET_REDIRECT = 4,  ///< Turns falls into swings.
    HAWSER_PRESET_GRABBER = 5,   ///< A claw that ricochets and hauls.
    HAWSER_PRESET_ELASTIC = 6,   ///< A lossless spring.
};

/// What a hook does once it holds: one of the values below.
typedef int32_t hawser_hold;
enum {
    HAWSER_HOLD_HANG = 0,    ///< The rider hangs on the rope.
    HAWSER_HOLD_LAUNCH = 1,  ///< The rider is thrown at `launch_speed`.
    HAWSER_HOLD_ZIP = 2,     ///< The rider flies straight past the hook.
    HAWSER_HOLD_HAUL = 3,    ///< The rider is drawn along the path at `pull_speed`.
};

/// What firing does while the hook is out: one of the values below.
typedef int32_t hawser_refire;
enum {
    HAWSER_REFIRE_RESTART = 0,  ///< Lets go and shoots again from the slot at once.
    HAWSER_REFIRE_BUFFER = 1,   ///< Lets go if it holds, and shoots when the hook is back.
    HAWSER_REFIRE_REFUSE = 2,   ///< Returns HAWSER_BUSY.
};

/// How a rope meets geometry: one of the values below.
typedef int32_t hawser_wrap;
enum {
    HAWSER_WRAP_OFF = 0,    ///< It stays straight and passes through everything.
    HAWSER_WRAP_EXACT = 1,  ///< It bends round shapes, slides along them and never passes through.
    /// It finds corners with ray casts alone, the game's own included. Its bends do not slide or
    /// move, and it can miss thin things.
    HAWSER_WRAP_APPROXIMATE = 2,
};

/// Everything about how a hook or rope feels. Defaults are those of HAWSER_PRESET_PENDULUM, and
/// hawser_tuning_describe() gives each range. Numbers are 0 or more unless stated.
typedef struct hawser_tuning {
    uint32_t size;  ///< Set by hawser_tuning_init().

    hawser_hold hold;      ///< What the hook does once it holds. Default HAWSER_HOLD_HANG.
    hawser_refire refire;  ///< What firing does while it is out. Default HAWSER_REFIRE_RESTART.
    hawser_wrap wrap;      ///< How the rope meets geometry. Default HAWSER_WRAP_EXACT.
    uint32_t shot_layers;  ///< Layers that shots see. Default: all.
    uint32_t wrap_layers;  ///< Layers that the rope wraps. Default: all.
    uint32_t max_bends;    ///< Bends the rope can keep, up to the world's `max_bends`. Default 64.
    uint32_t wrap_budget;  ///< Sweeps for each part of a step: settling, flight, looking ahead. 0
                           ///< for no limit. Default 2,000.
    uint32_t max_ricochets;     ///< Ricochets in one shot, up to 32; one more is a miss. Default 4.
    int32_t points_only;        ///< Only marked points can be hooked. Default 0.
    int32_t tighten_in_flight;  ///< Ricochet bends tighten while the hook still flies. Default 0.
    int32_t launch_high;        ///< Launch prefers the higher arc. Default 0.
    int32_t pump_planar;        ///< The swing keeps to the upright plane it started in. Default 0.
    int32_t free_spool;  ///< The length follows the path, and the rope pulls nothing. Default 0.
    int32_t pay_out;  ///< Past `break_stretch` the rope lengthens instead of breaking. Default 0.
    int32_t break_on_snag;   ///< A rope that cannot follow its rider breaks instead of holding it.
                             ///< Default 0.
    int32_t break_on_crush;  ///< A rope crushed between shapes breaks instead of overlapping.
                             ///< Default 0.
    uint32_t reserved;       ///< 0.

    double range;        ///< How far a shot flies along its way, in metres. Above 0; default 40.
    double hook_speed;   ///< Of the shot, in m/s; 0 arrives at once. Default 80.
    double hook_radius;  ///< Of the flying hook, in metres. Default 0.1.
    double hook_drop;    ///< Share of gravity that a flying hook feels. Default 0.
    double
        inherit_velocity;  ///< Share of the rider's velocity that a shot takes, up to 1. Default 0.
    double return_speed;   ///< Of the hook on its way back, in m/s; 0 is at once. Default 50.
    double tighten_speed;  ///< Of a ricochet bend as it tightens, in m/s. Above 0; default 30.
    double aim_cone;   ///< Marked points within this angle draw the shot, in radians up to π/2.
                       ///< Default 0.
    double tug_speed;  ///< At which a tug brings a movable body and the rider together, in m/s.
                       ///< Default 6.

    double
        min_length;  ///< Shortest length that reeling can reach, in metres. Above 0; default 0.1.
    double max_length;  ///< Longest that reeling can reach, in metres. At least `min_length`;
                        ///< default 1,000.
    double reel_force;  ///< The reel stalls against this tension, in kg m/s²; 0 for no limit.
                        ///< Default 0.
    double
        slack_reel_factor;  ///< A slack rope reels in this many times faster. 1 or more; default 1.
    double recover_speed;   ///< An over-long rope draws its ends back at this, in m/s. Above 0;
                            ///< default 4.
    double break_stretch;   ///< The rope breaks this far past its length, in metres; 0 for never.
                            ///< Default 8.
    double release_boost;   ///< Added along the rider's velocity on letting go, in m/s. Default 0.
    double release_lift;    ///< Added upward on letting go, in m/s. Default 0.

    double pump;        ///< Acceleration across the rope from full move input, in m/s². Default 0.
    double max_speed;   ///< The rider's top speed on the rope, in m/s; 0 for none. Default 0.
    double swing_drag;  ///< Rate at which speed on a taut rope dies away, per second. Default 0.

    double redirect_limit;   ///< A catch keeps up to this many times the tangential speed. 1 or
                             ///< more; default 1.
    double redirect_bounce;  ///< Share of the speed lost in a catch that is given back inward, up
                             ///< to 1. Default 0.

    double spring_hertz;  ///< Frequency of the rider on the rope, up to 30; 0 is rigid. Default 0.
    double bounce;  ///< Stiffening of the spring with its speed of stretch, in s/m. Default 0.
    double ground_stick;  ///< Pull beyond its weight that lifts a rider off the ground, in m/s².
                          ///< Default 0.

    double launch_speed;  ///< In m/s. Above 0; default 26.

    double zip_min_speed;  ///< At the target, in m/s. Above 0; default 6.
    double zip_max_speed;  ///< Far from it, in m/s. At least `zip_min_speed`; default 40.
    double zip_scale;      ///< Distance over which the one becomes the other, in metres. Above 0;
                           ///< default 8.
    double
        zip_above;  ///< Height of the target over the hook, in metres, of either sign. Default 1.5.
    double zip_behind;  ///< Its distance beyond the hook, in metres, of either sign. Default 1.

    double pull_mass;   ///< Movable bodies up to this many kilograms come to the rider; 0 for none.
                        ///< Default 0.
    double pull_speed;  ///< Of a pull or haul, in m/s. Above 0; default 15.
    double pull_stop;   ///< A pull or haul arrives at this distance, in metres. Default 1.5.
} hawser_tuning;

/// Fills `tuning` with a preset, scaled to the world's units. A null `world` means metres.
HAWSER_API hawser_status hawser_tuning_init(hawser_world *world, hawser_tuning *tuning,
                                            uint32_t size, hawser_preset preset);
/// Checks every value. On HAWSER_BAD_ARGUMENT, `problem` (which may be null) gets a sentence that
/// begins with the name of the field at fault.
HAWSER_API hawser_status hawser_tuning_check(const hawser_tuning *tuning, const char **problem);
/// The preset as a word, such as "zip"; null past the last one.
HAWSER_API const char *hawser_preset_name(hawser_preset preset);

/// How a tuning field is stored: one of the values below.
typedef int32_t hawser_field_type;
enum {
    HAWSER_FIELD_NUMBER = 0,  ///< A `double`.
    HAWSER_FIELD_SWITCH = 1,  ///< An `int32_t`, 0 or 1.
    HAWSER_FIELD_CHOICE = 2,  ///< An `int32_t` that indexes `choices`.
    HAWSER_FIELD_COUNT = 3,   ///< A `uint32_t`.
    HAWSER_FIELD_LAYERS = 4,  ///< A `uint32_t` of layer bits.
};

/// One field of hawser_tuning, for editors and file formats.
typedef struct hawser_field {
    const char *name;            ///< As in the struct.
    const char *group;           ///< Such as "shot" or "zip".
    const char *unit;            ///< Such as "m/s"; empty for none.
    const char *const *choices;  ///< Words for a choice, ending in null.
    double least, most;          ///< The range, ends included.
    uint32_t offset;             ///< Bytes from the start of the struct.
    hawser_field_type type;
    int32_t length_power;  ///< The value scales with `units_per_metre` to this power.
} hawser_field;

/// How many fields hawser_tuning_describe() knows.
HAWSER_API uint32_t hawser_tuning_field_count(void);
/// Describes the field with this index.
HAWSER_API hawser_status hawser_tuning_describe(uint32_t index, hawser_field *field, uint32_t size);

// ---- Ropes --------------------------------------------------------------------------------------

/// How to make a bare rope: a tether, a tow line, a winch. It does not wrap its rider's shapes.
typedef struct hawser_rope_def {
    uint32_t size;               ///< Set by hawser_rope_def_init().
    uint32_t reserved;           ///< 0.
    hawser_body_id rider;        ///< The body at one end. Required.
    hawser_vec3 slot;            ///< Where the rope leaves it, in its frame.
    hawser_body_id anchor_body;  ///< The body at the other end. Default 0: the still level.
    hawser_vec3 anchor;          ///< Where the rope holds it, in its frame or in the world.
    double length;               ///< In metres. Default 0: just taut.
    uint64_t user;               ///< The game's own value.
    const hawser_tuning
        *tuning;  ///< Copied; its shot and `hold` are not used. Default null: pendulum.
} hawser_rope_def;

/// What a hook or rope is doing: one of the values below.
typedef int32_t hawser_phase;
enum {
    HAWSER_PHASE_IDLE = 0,  ///< A hook in its slot, or a bare rope that has broken or let go.
    HAWSER_PHASE_FLYING = 1,
    HAWSER_PHASE_ATTACHED = 2,
    HAWSER_PHASE_RETRACTING = 3,
};

/// A rope as it is now.
typedef struct hawser_rope_state {
    hawser_phase phase;
    uint32_t flags;      ///< `HAWSER_FLAG_` bits.
    double length;       ///< Rope that is out, unstretched, in metres.
    double path_length;  ///< Less than `length` when slack, more when stretched.
    double tension;      ///< The mean over the last step, in kg m/s².
    hawser_vec3 anchor;  ///< Where the hook is, held or not.
    hawser_vec3 slot;    ///< Where the rope leaves the rider.
    hawser_body_id rider;
    hawser_body_id anchor_body;    ///< 0 for the still level, or when nothing is held.
    hawser_shape_id anchor_shape;  ///< 0 when no shape is held.
    uint32_t bend_count;
} hawser_rope_state;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_rope_def_init(hawser_rope_def *def, uint32_t size);
/// Ties a rope, straight from the slot to the anchor.
HAWSER_API hawser_status hawser_rope_create(hawser_world *world, const hawser_rope_def *def,
                                            hawser_rope_id *rope);
/// Destroys a rope or hook, with no event.
HAWSER_API hawser_status hawser_rope_destroy(hawser_world *world, hawser_rope_id rope);
/// Reads the rope's tuning.
HAWSER_API hawser_status hawser_rope_get_tuning(hawser_world *world, hawser_rope_id rope,
                                                hawser_tuning *tuning, uint32_t size);
/// Changes the tuning, at any time. A new `hold` takes over at once. It allocates if `max_bends`
/// grows.
HAWSER_API hawser_status hawser_rope_set_tuning(hawser_world *world, hawser_rope_id rope,
                                                const hawser_tuning *tuning);
/// Shortens the rope at `speed` m/s, or lengthens it if negative, whenever it holds, until the next
/// call.
HAWSER_API hawser_status hawser_rope_reel(hawser_world *world, hawser_rope_id rope, double speed);
/// Holds the move input that pumps a swing, until the next call: a world direction, cut to
/// length 1.
HAWSER_API hawser_status hawser_rope_steer(hawser_world *world, hawser_rope_id rope,
                                           const hawser_vec3 *move);
/// Moves the slot, in the rider's frame.
HAWSER_API hawser_status hawser_rope_set_slot(hawser_world *world, hawser_rope_id rope,
                                              const hawser_vec3 *slot);
/// Makes the rope and its shots pass through a body, or see it again. HAWSER_FULL past 4 bodies.
HAWSER_API hawser_status hawser_rope_ignore(hawser_world *world, hawser_rope_id rope,
                                            hawser_body_id body, int32_t ignored);
/// Reads the rope's state, for the bodies where they now are.
HAWSER_API hawser_status hawser_rope_get_state(hawser_world *world, hawser_rope_id rope,
                                               hawser_rope_state *state, uint32_t size);
/// Copies the path, from the hook through each bend to the slot: none when idle, and at most
/// `max_bends` + 2 points. With a null buffer it only counts them.
HAWSER_API hawser_status hawser_rope_get_path(hawser_world *world, hawser_rope_id rope,
                                              hawser_vec3 *points, uint32_t capacity,
                                              uint32_t *count);
/// Breaks every attached rope that comes within `radius` of the segment from `from` to `to`: a
/// blade, or a sphere if the two are equal. `count` may be null.
HAWSER_API hawser_status hawser_world_cut(hawser_world *world, const hawser_vec3 *from,
                                          const hawser_vec3 *to, double radius, uint32_t *count);

/// What a debug line shows: one of the values below.
typedef int32_t hawser_line_type;
enum {
    HAWSER_LINE_SPAN = 0,  ///< A straight part of the path.
    HAWSER_LINE_EDGE = 1,  ///< An edge that a bend rests on.
    HAWSER_LINE_PUSH = 2,  ///< The way a bend presses.
    HAWSER_LINE_SNAG = 3,  ///< From where the rope stuck to its slot.
};

/// Receives one debug line. It must not call the world.
typedef void hawser_line_function(void *user, hawser_line_type type, const hawser_vec3 *from,
                                  const hawser_vec3 *to);

/// Calls `line` for each debug line of a rope.
HAWSER_API hawser_status hawser_rope_debug_lines(hawser_world *world, hawser_rope_id rope,
                                                 hawser_line_function *line, void *user);

// ---- Events -------------------------------------------------------------------------------------

/// What happened: one of the values below. Later versions may add more. Every hold ends with
/// exactly one of RELEASE, BREAK and ARRIVE, unless the rope itself is destroyed.
typedef int32_t hawser_event_type;
enum {
    HAWSER_EVENT_FIRE = 0,      ///< A shot left the slot at `point`, with `velocity`.
    HAWSER_EVENT_ATTACH = 1,    ///< The hook holds at `point`.
    HAWSER_EVENT_MISS = 2,      ///< The shot ended at `point` without holding, for `reason`.
    HAWSER_EVENT_RICOCHET = 3,  ///< The hook glanced off `point`.
    HAWSER_EVENT_TUG = 4,       ///< The hook tugged `shape`, and is coming back.
    HAWSER_EVENT_RELEASE = 5,  ///< The rope let go, for `reason`; the rider leaves with `velocity`.
    HAWSER_EVENT_BREAK = 6,    ///< The rope broke, for `reason`.
    HAWSER_EVENT_ARRIVE = 7,   ///< A launch, zip, haul or pull got there, and let go.
    HAWSER_EVENT_UNREACHABLE = 8,    ///< A launch would need `speed`. A release follows.
    HAWSER_EVENT_JOLT = 9,           ///< The rope snapped taut and took `speed` away.
    HAWSER_EVENT_RETURN = 10,        ///< The hook is back in its slot.
    HAWSER_EVENT_STALL = 11,         ///< The reel began to stall.
    HAWSER_EVENT_SNAG = 12,          ///< The rope stuck at `point`, for `reason`.
    HAWSER_EVENT_CRUSH = 13,         ///< `shape` crushed the rope against another.
    HAWSER_EVENT_OVERLAP = 14,       ///< The rope found itself inside `shape`.
    HAWSER_EVENT_BEND_ADDED = 15,    ///< The rope bent at `point` on `shape`, in the step before.
    HAWSER_EVENT_BEND_REMOVED = 16,  ///< It left that bend, in the step before.
};

/// Why it happened: one of the values below. Later versions may add more.
typedef int32_t hawser_reason;
enum {
    HAWSER_REASON_NONE = 0,
    HAWSER_REASON_RELEASED = 1,      ///< The game let go, or fired again.
    HAWSER_REASON_ARRIVED = 2,       ///< The move got there.
    HAWSER_REASON_BLOCKED = 3,       ///< Something is in the way of the move, or of the rope's end.
    HAWSER_REASON_TIMED_OUT = 4,     ///< The launch should have arrived by now.
    HAWSER_REASON_TARGET_GONE = 5,   ///< What the rope held was destroyed.
    HAWSER_REASON_TELEPORTED = 6,    ///< A body at one end jumped.
    HAWSER_REASON_UNREACHABLE = 7,   ///< No arc reaches the hook.
    HAWSER_REASON_OUT_OF_RANGE = 8,  ///< The shot flew its `range`.
    HAWSER_REASON_REFUSED = 9,       ///< The surface is slick, or only points can be hooked.
    HAWSER_REASON_OVERSTRETCHED = 10,  ///< The rope passed `break_stretch`.
    HAWSER_REASON_CUT = 11,            ///< By hawser_world_cut().
    HAWSER_REASON_CRUSHED = 12,        ///< Between two shapes.
    HAWSER_REASON_OUT_OF_BENDS = 13,   ///< The rope needed more than `max_bends`.
    HAWSER_REASON_OUT_OF_BUDGET = 14,  ///< It needed more than `wrap_budget`.
};

/// Something that happened. Fields that do not apply are zero. An id may have gone stale since.
typedef struct hawser_event {
    hawser_event_type type;
    hawser_reason reason;
    uint64_t step;  ///< The step that reports it, counted from 0.
    hawser_rope_id rope;
    uint64_t rope_user;  ///< That rope's `user` value.
    hawser_body_id rider;
    hawser_body_id body;    ///< What was hit, held or bent round.
    hawser_shape_id shape;  ///< Likewise.
    hawser_vec3 point;
    hawser_vec3 normal;
    hawser_vec3 velocity;
    double speed;
    /// 1 if the world had already taken this step before a load took it back. A correction can make
    /// such an event differ from those of the first time.
    int32_t replayed;
    uint32_t reserved;  ///< 0.
} hawser_event;

/// How many events the last step reports. They include those of calls made before it, such as a
/// release, so reading after each step sees each event once. 0 for a null world.
HAWSER_API uint32_t hawser_world_event_count(const hawser_world *world);
/// How many more there were than `max_events` has room for.
HAWSER_API uint32_t hawser_world_dropped_event_count(const hawser_world *world);
/// Reads one event.
HAWSER_API hawser_status hawser_world_get_event(hawser_world *world, uint32_t index,
                                                hawser_event *event, uint32_t size);
/// The type as a word, such as "attach"; null past the last one.
HAWSER_API const char *hawser_event_name(hawser_event_type type);
/// The reason as a word, such as "target_gone"; null past the last one.
HAWSER_API const char *hawser_reason_name(hawser_reason reason);
/// The phase as a word, such as "flying"; null past the last one.
HAWSER_API const char *hawser_phase_name(hawser_phase phase);

// ---- Hooks --------------------------------------------------------------------------------------

/// How to make a hook.
typedef struct hawser_hook_def {
    uint32_t size;                ///< Set by hawser_hook_def_init().
    hawser_preset preset;         ///< Used when `tuning` is null. Default HAWSER_PRESET_PENDULUM.
    hawser_body_id rider;         ///< The body that carries it. Required.
    hawser_vec3 slot;             ///< Where the rope leaves it, in its frame.
    uint64_t user;                ///< The game's own value.
    const hawser_tuning *tuning;  ///< Copied. Default null.
} hawser_hook_def;

/// What a shot would do, if everything else stood still.
typedef struct hawser_aim {
    int32_t holds;                 ///< 1 if the hook would hold, or tug.
    hawser_reason reason;          ///< Otherwise, why it would miss.
    hawser_vec3 direction;         ///< Unit: the way it would leave, after aim assist.
    hawser_vec3 point;             ///< Where it would end.
    hawser_vec3 normal;            ///< Of the surface there; zero in the air.
    double distance;               ///< Along its way, in metres.
    hawser_shape_id shape;         ///< What it would end on, if anything.
    hawser_body_id body;           ///< Likewise.
    hawser_point_id marked_point;  ///< The marked point that drew it, if any.
    hawser_surface surface;        ///< Of that shape.
    uint32_t ricochets;            ///< On the way.
} hawser_aim;

/// One step of a preview.
typedef struct hawser_preview_step {
    hawser_vec3 position;  ///< Of the rider.
    hawser_vec3 velocity;  ///< Of the rider.
    hawser_vec3 anchor;    ///< Where the hook is.
    hawser_phase phase;
    uint32_t flags;  ///< `HAWSER_FLAG_` bits.
} hawser_preview_step;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_hook_def_init(hawser_hook_def *def, uint32_t size);
/// Gives a body a hook. A body may have several. Destroy it with hawser_rope_destroy().
HAWSER_API hawser_status hawser_hook_create(hawser_world *world, const hawser_hook_def *def,
                                            hawser_hook_id *hook);
/// Shoots along `direction`, of any length but 0. The hook flies from the next step on.
HAWSER_API hawser_status hawser_hook_fire(hawser_world *world, hawser_hook_id hook,
                                          const hawser_vec3 *direction);
/// Holds a world point at once, as if a shot had hit there, whatever `range` and `max_length` are.
/// `target` is the shape, body or marked point that carries it, or 0. A `length` of 0 is just taut.
HAWSER_API hawser_status hawser_hook_attach(hawser_world *world, hawser_hook_id hook,
                                            const hawser_vec3 *point, hawser_id target,
                                            double length);
/// Lets go, or calls a shot back, and forgets a buffered one. Nothing happens to an idle hook.
HAWSER_API hawser_status hawser_hook_release(hawser_world *world, hawser_hook_id hook);
/// Says what a shot along `direction` would do, with the code that flies it. Changes nothing.
HAWSER_API hawser_status hawser_hook_aim(hawser_world *world, hawser_hook_id hook,
                                         const hawser_vec3 *direction, hawser_aim *aim,
                                         uint32_t size);
/// Runs this hook and its rider ahead for `count` steps of `dt`, at most 1,024, and changes
/// nothing. It fires along `direction` first, unless that is null. Other bodies stand still, other
/// ropes are left out, and the rider collides only if it is a hawser_character.
HAWSER_API hawser_status hawser_hook_preview(hawser_world *world, hawser_hook_id hook,
                                             const hawser_vec3 *direction, double dt,
                                             hawser_preview_step *steps, uint32_t count);

/// The throws at one speed that pass through a target.
typedef struct hawser_arcs {
    hawser_vec3 low_velocity;
    hawser_vec3 high_velocity;  ///< The same as the low one without gravity.
    double low_time;            ///< Of flight, in seconds.
    double high_time;           ///< Likewise.
    double least_speed;         ///< That would reach the target.
    int32_t reachable;  ///< 0 if the speed is less than that; only `least_speed` is then set.
} hawser_arcs;

/// Solves a throw at `speed`, above 0, to a target at `offset` from the thrower.
HAWSER_API hawser_status hawser_ballistic_solve(const hawser_vec3 *offset,
                                                const hawser_vec3 *gravity, double speed,
                                                hawser_arcs *arcs, uint32_t size);

// ---- Saved state --------------------------------------------------------------------------------
//
// A saved state is the same bytes on every platform, and may come from the network: loading checks
// all of it before changing anything. None of these calls allocates.
//
// It holds no geometry and makes or destroys nothing. Bodies, shapes, points and ropes are named by
// their places, and a new one takes the lowest free place of its kind: two worlds agree if they
// made and destroyed the same things in the same order. Ids and `user` values stay as they are.

/// Raised when a release gives other bits for the same calls. Peers that predict must share it.
HAWSER_API uint32_t hawser_simulation_revision(void);

/// Writes every body, character, rope and hook with its definition, tuning and held input, the step
/// count, and the events that wait for the next step. With a null buffer it only finds the size.
HAWSER_API hawser_status hawser_world_save(hawser_world *world, void *bytes, uint32_t capacity,
                                           uint32_t *size);
/// Takes the world to a saved state, from which the same calls give the same bits. The last step's
/// events are cleared. HAWSER_MISMATCH unless the world has the same units, gravity, plane, bodies,
/// shapes, points, ropes and riders as then, and its ropes have had as large a `max_bends`. To go
/// back past a shape's making or destruction, undo that first.
HAWSER_API hawser_status hawser_world_load(hawser_world *world, const void *bytes, uint32_t size);
/// A hash of what hawser_world_save() would write, to compare with another world's.
HAWSER_API hawser_status hawser_world_hash(hawser_world *world, uint64_t *hash);

/// Writes only these bodies, ropes and hooks, such as a rider and its hook, and the step count. A
/// body brings its character. Definitions, tunings and events are left out, so call it straight
/// after a step. Its cost does not grow with the world.
HAWSER_API hawser_status hawser_objects_save(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, void *bytes, uint32_t capacity,
                                             uint32_t *size);
/// Takes these objects and the step count to a saved state, and forgets these ropes' waiting
/// events. HAWSER_MISMATCH unless they are of the saved kinds and couplings, in that order, and all
/// that they hold, bend round or stand on is as it was made. Other shapes may have come or gone,
/// and a kinematic body may stand in for one of any coupling.
HAWSER_API hawser_status hawser_objects_load(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, const void *bytes, uint32_t size);
/// A hash of what hawser_objects_save() would write.
HAWSER_API hawser_status hawser_objects_hash(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, uint64_t *hash);

#ifdef __cplusplus
}
#endif

#endif
