// Single changes to a level under a rope, with their right answers.
#include "player.h"

/// A swing from a roof, that lies on a peg after two seconds.
typedef struct peg_swing {
    rig r;
    hawser_shape_id roof, peg;
} peg_swing;

static hawser_shape_id make_peg(rig *r) { return rig_box(r, 0, vec(0, 6, 0), vec(0.3, 0.3, 5)); }

static peg_swing swing_onto_peg(void) {
    peg_swing made = {.r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(-6, 4, 0), HW_ZERO)};
    made.roof = rig_box(&made.r, 0, vec(0, 11, 0), vec(5, 1, 5));
    made.peg = make_peg(&made.r);
    rig_attach(&made.r, vec(0, 10, 0), made.roof, 0);
    rig_run(&made.r, 2);
    assert_true(rig_rope(&made.r).bend_count > 0);
    return made;
}

static void assert_swings_as_if_untouched(rig *r, double since) {
    peg_swing plain = swing_onto_peg();
    rig_run(r, 1 - since);
    rig_run(&plain.r, 1);
    assert_near_vec(rig_position(r), rig_position(&plain.r), 0.005);
    assert_int_equal(rig_rope(r).bend_count, rig_rope(&plain.r).bend_count);
    rig_free(&plain.r);
    rig_free(r);
}

TEST(any_number_of_pieces_on_a_rope_leave_its_bends_alone) {
    peg_swing swing = swing_onto_peg();
    for (int i = 0; i < 20; i++) {
        hawser_body_id piece =
            rig_mover(&swing.r, vec(-0.15, 7 + 0.1 * i, 0), vec(0, 0, 2), HW_ZERO);
        rig_box(&swing.r, piece, HW_ZERO, vec(0.2, 0.04, 0.1));
    }
    assert_true(rig_rope(&swing.r).flags & HAWSER_FLAG_OVERLAPPING);
    rig_run(&swing.r, 0.2);
    assert_false(rig_rope(&swing.r).flags & HAWSER_FLAG_OVERLAPPING);
    assert_swings_as_if_untouched(&swing.r, 0.2);
}

TEST(a_shape_that_is_made_again_keeps_the_rope_on_its_side) {
    peg_swing swing = swing_onto_peg();
    for (int i = 0; i < 30; i++) {
        assert_ok(hawser_shape_destroy(swing.r.world, swing.peg));
        swing.peg = make_peg(&swing.r);
        rig_step(&swing.r, STEP);
        hw_vec3 place = hw_add(rig_position(&swing.r), vec(0, 0, i % 2 ? 0.003 : -0.003));
        hw_vec3 velocity = rig_velocity(&swing.r);
        assert_ok(hawser_body_move(swing.r.world, swing.r.rider, &place, &velocity));
    }
    assert_int_equal(swing.r.seen[HAWSER_EVENT_OVERLAP], 0);
    assert_swings_as_if_untouched(&swing.r, 0.5);
}

TEST(a_bend_on_a_destroyed_shape_is_not_reported_on_the_next_one_made) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(4, 0, 4), HW_ZERO);
    rig_follow_route(&r);
    hawser_shape_id post = rig_box(&r, 0, HW_ZERO, vec(0.5, 5, 0.5));
    rig_attach(&r, vec(-4, 0, 0), 0, 0);
    rig_lead(&r, vec(4, 0, -4), 10);
    rig_run(&r, 0.1);
    assert_true(r.last[HAWSER_EVENT_BEND_ADDED].shape == post);

    assert_ok(hawser_shape_destroy(r.world, post));
    rig_box(&r, rig_mover(&r, vec(50, 0, 0), HW_ZERO, HW_ZERO), HW_ZERO, vec(1, 1, 1));
    hawser_event removal = rig_await(&r, HAWSER_EVENT_BEND_REMOVED, 0.1);
    assert_true(removal.shape == 0 && removal.body == 0);
    rig_free(&r);
}

TEST(a_hook_that_is_handed_to_another_shape_outlives_the_first) {
    peg_swing swing = swing_onto_peg();
    rig *r = &swing.r;
    hawser_body_id carrier = rig_mover(r, vec(3, 11, 0), HW_ZERO, HW_ZERO);
    hawser_shape_id roof = rig_box(r, carrier, vec(-3, 0, 0), vec(5, 1, 5));
    assert_status(hawser_rope_transfer(r->world, r->hook, r->rider), HAWSER_BAD_ARGUMENT);
    assert_status(hawser_rope_transfer(r->world, r->hook, r->hook), HAWSER_BAD_ID);
    assert_status(hawser_rope_transfer(r->world, rig_hook(r, r->rider), roof), HAWSER_WRONG_STATE);
    assert_ok(hawser_rope_transfer(r->world, r->hook, roof));
    assert_ok(hawser_shape_destroy(r->world, swing.roof));
    assert_int_equal(rig_rope(r).anchor_body, carrier);
    assert_int_equal(rig_rope(r).anchor_shape, roof);
    assert_swings_as_if_untouched(r, 0);
}

TEST(only_a_mesh_shape_takes_a_mesh) {
    peg_swing swing = swing_onto_peg();
    hawser_shape_id sheet = 0;
    hawser_mesh_id mesh = 0;
    remesh(&swing.r, &sheet, &mesh, HAWSER_MESH_TRIANGLES,
           (const float[]){50, 0, 0, 51, 0, 0, 50, 1, 0}, 3);
    assert_status(hawser_shape_set_mesh(swing.r.world, swing.peg, mesh), HAWSER_BAD_ARGUMENT);
    assert_status(hawser_shape_set_mesh(swing.r.world, sheet, sheet), HAWSER_BAD_ID);
    assert_ok(hawser_shape_set_mesh(swing.r.world, sheet, mesh));
    assert_status(hawser_mesh_destroy(swing.r.world, mesh), HAWSER_BUSY);
    assert_swings_as_if_untouched(&swing.r, 0);
}

TEST(a_wall_that_is_built_just_behind_a_rider_does_not_snag_it) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 0, 0), vec(60, 0, 0));
    rig_box(&r, 0, vec(0, -50, 0), vec(1, 1, 1));
    rig_attach(&r, HW_ZERO, 0, 100);
    rig_step(&r, STEP);
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){6, 0.01, 0}, &(hw_vec3){60, 0, 0}));
    rig_box(&r, 0, vec(5.3, 0, 0), vec(0.05, 5, 5));
    rig_run(&r, 0.5);
    assert_int_equal(r.seen[HAWSER_EVENT_SNAG], 0);
    assert_int_equal(r.seen[HAWSER_EVENT_OVERLAP], 1);
    assert_near(rig_position(&r).x, 36, 1e-6);
    rig_free(&r);
}

/// The six faces of a box as a plain mesh, such as a chunk has.
static void mesh_block(rig *r, hw_vec3 low, hw_vec3 high) {
    const char *corners = "013032457476045051237276026064157173";
    float vertices[3 * 36];
    for (size_t i = 0; i < 36; i++) {
        vertices[3 * i] = (float)(corners[i] & 1 ? high.x : low.x);
        vertices[3 * i + 1] = (float)(corners[i] & 2 ? high.y : low.y);
        vertices[3 * i + 2] = (float)(corners[i] & 4 ? high.z : low.z);
    }
    remesh(r, &(hawser_shape_id){0}, &(hawser_mesh_id){0}, HAWSER_MESH_TRIANGLES, vertices, 36);
}

TEST(a_rope_does_not_sink_into_a_new_block_that_grazes_it) {
    // Past an edge, and along a face.
    for (int slope = 0; slope <= 1; slope++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(4, 1e-4 + 4 * slope, 0.3), HW_ZERO);
        rig_follow_route(&r);
        rig_attach(&r, vec(-4, 1e-4 - 4 * slope, 0.3), 0, 0);
        rig_step(&r, STEP);
        mesh_block(&r, vec(0, -1, -1), vec(1, 0, 1));
        rig_lead(&r, vec(4, -3, 0.3), 30);
        rig_path path = rig_path_of(&r);
        for (uint32_t i = 0; i < 1000 * (path.count - 1); i++) {
            hw_vec3 point =
                hw_lerp(path.points[i / 1000], path.points[i / 1000 + 1], i % 1000 / 1e3);
            assert_false(point.x > 0 && point.x < 1 && point.y < 0);
        }
        rig_free(&r);
    }
}

TEST(a_flying_hook_that_a_new_block_covers_misses) {
    // The block starts behind the hook's last place, within its last move, and just short of it.
    const double starts[] = {2.2, 2.75, 2.99};
    for (int i = 0; i < 3; i++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
        r.tuning.hook_speed = 30;
        rig_retune(&r);
        rig_box(&r, 0, vec(0, -50, 0), vec(1, 1, 1));
        rig_fire(&r, vec(1, 0, 0));
        rig_run(&r, 0.1);
        assert_near(rig_rope(&r).anchor.x, 3, 1e-9);
        mesh_block(&r, vec(starts[i], -1, -2), vec(3.3, 2, 1.5));
        assert_int_equal(rig_await(&r, HAWSER_EVENT_MISS, 2 * STEP).reason, HAWSER_REASON_BLOCKED);
        rig_await(&r, HAWSER_EVENT_RETURN, 1);
        assert_int_equal(r.seen[HAWSER_EVENT_ATTACH], 0);
        rig_free(&r);
    }
}

TEST(an_anchor_just_under_a_surface_wraps_the_shape_that_it_is_in) {
    for (int depth = 1; depth <= 20; depth++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(11, 0, 0), vec(0, 0, 20));
        rig_attach(&r, vec(1 - 0.02 * depth, 0, 0), rig_pole(&r, 1, 32), 0);
        rig_run(&r, 2.5);
        assert_at_least(rig_rope(&r).bend_count, 20);
        assert_near(hw_length(rig_velocity(&r)), 20, 0.1);
        rig_free(&r);
    }
}

TEST(an_anchor_in_the_middle_of_a_solid_is_a_pivot) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 0, 0), vec(0, 0, 10));
    rig_attach(&r, HW_ZERO, rig_box(&r, 0, HW_ZERO, vec(0.5, 0.5, 0.5)), 0);
    rig_run(&r, 7);
    assert_int_equal(r.seen[HAWSER_EVENT_BEND_ADDED], 0);
    assert_near(hw_length(rig_position(&r)), 5, 1e-6);
    rig_free(&r);
}

TEST(a_door_that_slides_into_its_wall_scrapes_off_a_hook_and_buries_a_tied_rope) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(3, 0, 0), HW_ZERO);
    rig_box(&r, 0, vec(0, 0, 7), vec(0.25, 3, 5));
    hawser_body_id door = rig_mover(&r, HW_ZERO, vec(0, 0, 2), HW_ZERO);
    rig_attach(&r, vec(0.125, 0, 1), rig_box(&r, door, HW_ZERO, vec(0.125, 2, 2)), 0);
    hawser_rope_id tied = rig_tether(&r, r.rider, door, vec(0.125, 0, 1));
    for (int i = 0; i < 180; i++) {
        rig_step(&r, STEP);
        assert_at_most(hw_length(rig_velocity(&r)), 4.01);
    }
    assert_int_equal(r.last[HAWSER_EVENT_RELEASE].reason, HAWSER_REASON_BLOCKED);
    assert_near(r.when[HAWSER_EVENT_RELEASE], 0.55, 0.05);
    r.hook = tied;
    assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_ATTACHED);
    assert_near_vec(rig_path_of(&r).points[0], vec(0.125, 0, 7), 0.01);
    rig_free(&r);
}

TEST(a_rider_that_is_reeled_against_a_wall_hangs_still) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(-6, 0, 0), HW_ZERO);
    rig_collide(&r);
    rig_attach(&r, vec(-0.7, 11.75, 0), rig_box(&r, 0, vec(0, 12, 0), vec(0.7, 0.7, 6)), 0);
    rig_reel(&r, 8);
    rig_run(&r, 10);
    hw_vec3 place = rig_position(&r);
    rig_step(&r, STEP);
    assert_near_vec(rig_position(&r), place, 0.001);
    assert_near(place.y, 11.75, 0.5);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_pieces_on_a_rope_leave_its_bends_alone),
        cmocka_unit_test(a_shape_that_is_made_again_keeps_the_rope_on_its_side),
        cmocka_unit_test(a_bend_on_a_destroyed_shape_is_not_reported_on_the_next_one_made),
        cmocka_unit_test(a_hook_that_is_handed_to_another_shape_outlives_the_first),
        cmocka_unit_test(only_a_mesh_shape_takes_a_mesh),
        cmocka_unit_test(a_wall_that_is_built_just_behind_a_rider_does_not_snag_it),
        cmocka_unit_test(a_rope_does_not_sink_into_a_new_block_that_grazes_it),
        cmocka_unit_test(a_flying_hook_that_a_new_block_covers_misses),
        cmocka_unit_test(an_anchor_just_under_a_surface_wraps_the_shape_that_it_is_in),
        cmocka_unit_test(an_anchor_in_the_middle_of_a_solid_is_a_pivot),
        cmocka_unit_test(
            a_door_that_slides_into_its_wall_scrapes_off_a_hook_and_buries_a_tied_rope),
        cmocka_unit_test(a_rider_that_is_reeled_against_a_wall_hangs_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
