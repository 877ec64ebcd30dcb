// A world with one character in it, and short ways to build round it and play.
#ifndef HAWSER_TEST_CHARACTER_YARD_H
#define HAWSER_TEST_CHARACTER_YARD_H

#include "hawser/hawser.h"
#include "support/expect.h"

#define GRAVITY 9.81
#define RADIUS 0.4
/// Of the capsule's centre over its feet.
#define STANDING 0.9
/// The most that a character keeps from a surface it touches, in metres.
#define GAP 0.003

typedef struct yard {
    hawser_world *world;
    hawser_body_id body;
    hawser_character_def def;
    hawser_character_input input;
    double rate;
    hw_vec3 position, velocity;
    hawser_character_state state;
} yard;

static inline void yard_retune(yard *y) {
    assert_ok(hawser_character_enable(y->world, y->body, &y->def));
}

static inline yard yard_make_in(double rate, hw_vec3 position, hw_vec3 gravity, double metre) {
    yard y = {.rate = rate, .position = position};
    hawser_world_def world;
    assert_ok(hawser_world_def_init(&world, sizeof world));
    world.gravity = gravity;
    world.units_per_metre = metre;
    world.max_shapes = 128;
    assert_ok(hawser_world_create(&world, &y.world));
    hawser_body_def body;
    assert_ok(hawser_body_def_init(y.world, &body, sizeof body));
    body.state.pose.position = position;
    assert_ok(hawser_body_create(y.world, &body, &y.body));
    assert_ok(hawser_character_def_init(y.world, &y.def, sizeof y.def));
    yard_retune(&y);
    return y;
}

static inline yard yard_make(double rate, hw_vec3 position) {
    return yard_make_in(rate, position, vec(0, -GRAVITY, 0), 1);
}

static inline hawser_shape_id yard_box_on(yard *y, hawser_body_id body, hw_pose pose,
                                          hw_vec3 half) {
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(y->world, &def, sizeof def));
    def.body = body;
    def.pose = pose;
    def.half = half;
    hawser_shape_id shape;
    assert_ok(hawser_shape_create(y->world, &def, &shape));
    return shape;
}

static inline hawser_shape_id yard_box(yard *y, hw_vec3 centre, hw_vec3 half) {
    return yard_box_on(y, 0, (hw_pose){centre, HW_NO_ROTATION}, half);
}

/// With its top at height 0.
static inline hawser_shape_id yard_floor(yard *y) {
    return yard_box(y, vec(0, -1, 0), vec(200, 1, 200));
}

/// A plane through `point` that rises along x.
static inline void yard_slope(yard *y, hw_vec3 point, double angle) {
    hw_quat rotation = hw_quat_turned(HW_NO_ROTATION, vec(0, 0, angle));
    hw_pose pose = {hw_add(point, hw_rotate(rotation, vec(0, -1, 0))), rotation};
    yard_box_on(y, 0, pose, vec(50, 1, 50));
}

static inline hawser_body_id yard_platform(yard *y, hawser_body_state state) {
    hawser_body_def def;
    assert_ok(hawser_body_def_init(y->world, &def, sizeof def));
    def.coupling = HAWSER_COUPLING_KINEMATIC;
    def.state = state;
    hawser_body_id body;
    assert_ok(hawser_body_create(y->world, &def, &body));
    return body;
}

/// Nine floats for each triangle.
static inline void yard_mesh(yard *y, hw_pose pose, const float *corners, uint32_t triangles) {
    hawser_mesh_def mesh;
    assert_ok(hawser_mesh_def_init(y->world, &mesh, sizeof mesh));
    mesh.vertices = corners;
    mesh.vertex_count = 3 * triangles;
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(y->world, &def, sizeof def));
    def.type = HAWSER_SHAPE_MESH;
    def.pose = pose;
    assert_ok(hawser_mesh_create(y->world, &mesh, &def.mesh));
    hawser_shape_id shape;
    assert_ok(hawser_shape_create(y->world, &def, &shape));
}

static inline hawser_tuning yard_tuning(yard *y, hawser_preset preset) {
    hawser_tuning tuning;
    assert_ok(hawser_tuning_init(y->world, &tuning, sizeof tuning, preset));
    return tuning;
}

/// A hook that holds `anchor`, just taut.
static inline hawser_hook_id yard_hook(yard *y, const hawser_tuning *tuning, hw_vec3 anchor) {
    hawser_hook_def def;
    assert_ok(hawser_hook_def_init(y->world, &def, sizeof def));
    def.rider = y->body;
    def.tuning = tuning;
    hawser_hook_id hook;
    assert_ok(hawser_hook_create(y->world, &def, &hook));
    assert_ok(hawser_hook_attach(y->world, hook, &anchor, 0, 0));
    return hook;
}

static inline void yard_throw(yard *y, hw_vec3 velocity) {
    y->velocity = velocity;
    assert_ok(hawser_body_move(y->world, y->body, &y->position, &velocity));
}

static inline void yard_step(yard *y) {
    assert_ok(hawser_character_set_input(y->world, y->body, &y->input, sizeof y->input));
    assert_ok(hawser_world_step(y->world, 1 / y->rate));
    hawser_body_state state;
    assert_ok(hawser_body_get_state(y->world, y->body, &state));
    assert_ok(hawser_character_get_state(y->world, y->body, &y->state, sizeof y->state));
    y->position = state.pose.position;
    y->velocity = state.velocity;
}

static inline void yard_run(yard *y, double seconds) {
    for (long i = lround(seconds * y->rate); i > 0; i--) {
        yard_step(y);
    }
}

static inline void yard_run_grounded(yard *y, double seconds) {
    for (long i = lround(seconds * y->rate); i > 0; i--) {
        yard_step(y);
        assert_true(y->state.grounded);
    }
}

/// 30, 60 and 240 Hz, and then 0.
static inline int next_rate(int rate) { return rate == 30 ? 60 : rate == 60 ? 240 : 0; }

#endif
