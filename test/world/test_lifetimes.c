// What becomes of things when others that they depend on go.
#include "support/rig.h"

static rig hanging_rider(void) {
    return rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -5, 0), HW_ZERO);
}

static hawser_point_id mark_point(rig *r, hawser_body_id body, hw_vec3 position) {
    hawser_point_def def;
    hawser_point_id point = 0;
    assert_ok(hawser_point_def_init(r->world, &def, sizeof def));
    def.body = body;
    def.position = position;
    assert_ok(hawser_point_create(r->world, &def, &point));
    return point;
}

static void assert_falls_freely(rig *r) {
    hw_vec3 before = rig_velocity(r);
    rig_run(r, 1);
    assert_near(hw_distance(rig_velocity(r), hw_add(before, vec(0, -GRAVITY, 0))), 0, 1e-9);
}

TEST(a_rider_falls_when_its_point_is_destroyed) {
    rig r = hanging_rider();
    hawser_point_id point = mark_point(&r, 0, HW_ZERO);
    rig_attach(&r, HW_ZERO, point, 0);
    rig_run(&r, 1);
    assert_ok(hawser_point_destroy(r.world, point));
    assert_falls_freely(&r);
    assert_int_equal(r.last[HAWSER_EVENT_RELEASE].reason, HAWSER_REASON_TARGET_GONE);
    rig_free(&r);
}

TEST(a_rider_falls_when_its_rope_is_destroyed) {
    rig r = hanging_rider();
    hawser_rope_id rope = rig_tether(&r, r.rider, 0, HW_ZERO);
    rig_run(&r, 1);
    assert_near(rig_position(&r).y, -5, 1e-6);
    assert_ok(hawser_rope_destroy(r.world, rope));
    assert_falls_freely(&r);
    rig_free(&r);
}

TEST(a_body_takes_its_shapes_and_points_with_it_and_leaves_its_bare_rope_idle) {
    rig r = hanging_rider();
    hawser_body_id body = rig_body(&r, HAWSER_COUPLING_DYNAMIC, 10, vec(20, 0, 0), HW_ZERO);
    hawser_rope_id rope = rig_tether(&r, body, 0, vec(20, 5, 0));
    hawser_id parts[4] = {mark_point(&r, body, HW_ZERO)};
    for (int i = 1; i < 4; i++) {
        parts[i] = rig_box(&r, body, vec(i, 0, 0), vec(0.2, 0.2, 0.2));
    }
    rig_run(&r, 0.1);
    assert_ok(hawser_shape_destroy(r.world, parts[2]));
    assert_ok(hawser_body_destroy(r.world, body));
    rig_run(&r, 0.1);
    for (int i = 0; i < 4; i++) {
        uint64_t user = 0;
        assert_int_equal(hawser_world_get_user(r.world, parts[i], &user), HAWSER_BAD_ID);
    }
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(r.world, rope, &state, sizeof state));
    assert_int_equal(state.phase, HAWSER_PHASE_IDLE);
    assert_int_equal(state.rider, 0);
    rig_free(&r);
}

typedef struct crate_yard {
    rig r;
    hawser_body_id crate;
    hawser_shape_id box;
    hawser_hook_id hooks[12];
} crate_yard;

static crate_yard make_crate_yard(uint32_t count) {
    crate_yard yard = {.r = hanging_rider()};
    yard.crate = rig_mover(&yard.r, HW_ZERO, HW_ZERO, HW_ZERO);
    yard.box = rig_box(&yard.r, yard.crate, HW_ZERO, vec(9, 1, 9));
    for (uint32_t i = 0; i < count; i++) {
        yard.hooks[i] = rig_hook(
            &yard.r, rig_body(&yard.r, HAWSER_COUPLING_CHARACTER, 80, vec(i, -5, 0), HW_ZERO));
    }
    return yard;
}

static void remove_crate(crate_yard *yard, uint32_t way) {
    hawser_world *world = yard->r.world;
    assert_ok(way == 0   ? hawser_body_destroy(world, yard->crate)
              : way == 1 ? hawser_shape_destroy(world, yard->box)
                         : hawser_body_teleport(world, yard->crate,
                                                &(hawser_body_state){.pose.position = {0, 99, 0}}));
    rig_step(&yard->r, STEP);
}

TEST(all_ropes_let_go_of_what_goes_however_many_they_are_and_however_they_came_to_hold_it) {
    for (uint32_t trial = 0; trial < 3 * 12; trial++) {
        uint32_t count = trial / 3 + 1;
        crate_yard yards[2] = {make_crate_yard(count), make_crate_yard(count)};
        for (uint32_t i = count; i-- > 0;) {
            assert_ok(hawser_hook_attach(yards[0].r.world, yards[0].hooks[i], &(hw_vec3){0, -1, 0},
                                         yards[0].box, 0));
        }
        rig_step(&yards[0].r, STEP);
        uint8_t bytes[1 << 14];
        uint32_t size = 0;
        assert_ok(hawser_world_save(yards[0].r.world, bytes, sizeof bytes, &size));
        assert_ok(hawser_world_load(yards[1].r.world, bytes, size));
        for (int i = 0; i < 2; i++) {
            remove_crate(&yards[i], trial % 3);
            assert_int_equal(yards[i].r.seen[HAWSER_EVENT_RELEASE], count);
            rig_free(&yards[i].r);
        }
    }
}

TEST(a_rope_does_not_ignore_the_body_that_takes_the_place_of_one_it_ignored) {
    crate_yard yard = make_crate_yard(0);
    assert_ok(hawser_rope_ignore(yard.r.world, yard.r.hook, yard.crate, 1));
    remove_crate(&yard, 0);
    hawser_body_id next = rig_mover(&yard.r, HW_ZERO, HW_ZERO, HW_ZERO);
    rig_box(&yard.r, next, HW_ZERO, vec(9, 1, 9));
    rig_fire(&yard.r, vec(0, 1, 0));
    assert_true(rig_await(&yard.r, HAWSER_EVENT_ATTACH, 1).body == next);
    rig_free(&yard.r);
}

TEST(a_mesh_can_go_once_its_last_shape_has) {
    rig r = hanging_rider();
    const float corners[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    const uint32_t indices[3] = {0, 1, 2};
    hawser_mesh_def mesh;
    assert_ok(hawser_mesh_def_init(r.world, &mesh, sizeof mesh));
    mesh.vertices = corners;
    mesh.vertex_count = 3;
    mesh.indices = indices;
    mesh.triangle_count = 1;
    hawser_shape_def def = rig_box_def(&r, HW_ZERO, vec(1, 1, 1));
    def.type = HAWSER_SHAPE_MESH;
    assert_ok(hawser_mesh_create(r.world, &mesh, &def.mesh));
    const hawser_shape_id shapes[2] = {rig_shape(&r, &def), rig_shape(&r, &def)};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(hawser_mesh_destroy(r.world, def.mesh), HAWSER_BUSY);
        assert_ok(hawser_shape_destroy(r.world, shapes[i]));
    }
    assert_ok(hawser_mesh_destroy(r.world, def.mesh));
    rig_free(&r);
}

TEST(a_hook_in_flight_misses_when_its_rider_is_teleported) {
    rig r = hanging_rider();
    r.tuning.hook_speed = 10;
    rig_retune(&r);
    rig_fire(&r, vec(1, 0, 0));
    rig_run(&r, 0.1);
    assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_FLYING);
    assert_ok(hawser_body_teleport(r.world, r.rider, &(hawser_body_state){.pose.position.z = 50}));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_MISS, STEP).reason, HAWSER_REASON_TELEPORTED);
    assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_IDLE);
    rig_free(&r);
}

TEST(a_rope_inside_many_shapes_wraps_again_once_they_have_gone) {
    rig r = hanging_rider();
    rig_follow_route(&r);
    rig_attach(&r, HW_ZERO, 0, 0);
    rig_box(&r, 0, vec(2, -2, 0), vec(0.2, 0.2, 5));
    rig_run(&r, 0.1);
    hawser_shape_id boxes[8];
    for (int i = 0; i < 8; i++) {
        boxes[i] = rig_box(&r, 0, vec(0, -0.5 - 0.5 * i, 0), vec(0.1, 0.1, 0.1));
    }
    rig_run(&r, 0.1);
    assert_true(rig_rope(&r).flags & HAWSER_FLAG_OVERLAPPING);
    for (int i = 0; i < 8; i++) {
        assert_ok(hawser_shape_destroy(r.world, boxes[i]));
    }
    rig_run(&r, 0.1);
    assert_false(rig_rope(&r).flags & HAWSER_FLAG_OVERLAPPING);
    rig_lead(&r, vec(8, -4, 0), 30);
    assert_at_least(rig_rope(&r).bend_count, 1);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_falls_when_its_point_is_destroyed),
        cmocka_unit_test(a_rider_falls_when_its_rope_is_destroyed),
        cmocka_unit_test(a_body_takes_its_shapes_and_points_with_it_and_leaves_its_bare_rope_idle),
        cmocka_unit_test(
            all_ropes_let_go_of_what_goes_however_many_they_are_and_however_they_came_to_hold_it),
        cmocka_unit_test(a_rope_does_not_ignore_the_body_that_takes_the_place_of_one_it_ignored),
        cmocka_unit_test(a_mesh_can_go_once_its_last_shape_has),
        cmocka_unit_test(a_hook_in_flight_misses_when_its_rider_is_teleported),
        cmocka_unit_test(a_rope_inside_many_shapes_wraps_again_once_they_have_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
