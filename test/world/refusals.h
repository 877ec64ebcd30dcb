// A world in mid-play for the tests of bad calls. Each such call gets a status and changes nothing.
#ifndef HAWSER_TEST_WORLD_REFUSALS_H
#define HAWSER_TEST_WORLD_REFUSALS_H

#include "arena.h"
#include "hawser/hawser.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define REFUSED(call, status)                              \
    do {                                                   \
        uint64_t hash_before = hash_of(a.r.world);         \
        assert_status(call, status);                       \
        assert_int_equal(hash_of(a.r.world), hash_before); \
    } while (0)
#define BAD(call) REFUSED(call, HAWSER_BAD_ARGUMENT)

static const arena_plan plan = {HAWSER_PRESET_SWING, 4, true, false, false};
static const hw_vec3 up = {0, 1, 0};

static arena a;

/// Good definitions, and room for every result.
static struct {
    hawser_world_def world;
    hawser_body_def body;
    hawser_mesh_def mesh;
    hawser_shape_def shape;
    hawser_point_def point;
    hawser_rope_def rope;
    hawser_hook_def hook;
    hawser_tuning tuning;
    hawser_character_def character;
    hawser_draw_def draw;
} good;

static struct {
    hawser_id id;
    uint64_t wide;
    uint32_t count;
    hawser_motion motion;
    hawser_impulse impulse;
    hawser_hit hit;
    hawser_aim aim;
    hawser_arcs arcs;
    hawser_event event;
    hawser_field field;
    hawser_rope_state rope;
    hawser_bend bend;
    hawser_character_state character;
    hawser_preview_step steps[1];
    hawser_draw_point line[1024];
    hawser_tube tube;
    saved_state saved;
} out;

static int set_up(void **unused __attribute__((unused))) {
    static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    a = arena_make(plan);
    arena_play(&a, 0, 40);
    hawser_world *world = a.r.world;
    good.world = arena_world_def();
    good.tuning = a.r.tuning;
    assert_ok(hawser_body_def_init(world, &good.body, sizeof good.body));
    assert_ok(hawser_mesh_def_init(a.r.world, &good.mesh, sizeof good.mesh));
    assert_ok(hawser_shape_def_init(world, &good.shape, sizeof good.shape));
    assert_ok(hawser_point_def_init(world, &good.point, sizeof good.point));
    assert_ok(hawser_rope_def_init(world, &good.rope, sizeof good.rope));
    assert_ok(hawser_hook_def_init(world, &good.hook, sizeof good.hook));
    assert_ok(hawser_character_def_init(world, &good.character, sizeof good.character));
    assert_ok(hawser_draw_def_init(world, &good.draw, sizeof good.draw));
    good.mesh.vertices = triangle;
    good.mesh.vertex_count = 3;
    good.rope.rider = good.hook.rider = a.r.rider;
    save_world(world, &out.saved);
    return 0;
}

static int tear_down(void **unused __attribute__((unused))) {
    rig_free(&a.r);
    return 0;
}

#define IN_ARENA(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

#endif
