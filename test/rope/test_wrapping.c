// Wrapping against closed forms, and what happens when it cannot go on.
#include "support/oracle.h"

#define SKIN 2e-3

static rig routed(hw_vec3 start) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, start, HW_ZERO);
    rig_follow_route(&r);
    return r;
}

static void lead_round(rig *r, double radius, double from, double to, int steps) {
    for (int i = 1; i <= steps; i++) {
        double angle = from + (to - from) * i / steps;
        rig_lead(r, vec(radius * cos(angle), 0, radius * sin(angle)), 1);
    }
}

TEST(a_rope_round_a_post_has_its_length_and_unwinds) {
    rig r = routed(vec(-3, 0, 0.1));
    rig_pole(&r, 1, 64);
    rig_attach(&r, vec(-3, 0, 0), 0, 0);
    lead_round(&r, 3, HW_PI - 0.1, 0, 20);
    double start = rig_rope(&r).path_length;
    assert_near(start / 6.3365, 1, 2e-3);
    for (int i = 0; i < 600; i++) {
        double before = rig_rope(&r).path_length;
        lead_round(&r, 3, -i * HW_PI / 100, -(i + 1) * HW_PI / 100, 1);
        assert_near(rig_rope(&r).path_length, before, 3 * HW_PI / 100);
    }
    assert_near((rig_rope(&r).path_length - start) / (6 * HW_PI), 1, 2e-3);
    lead_round(&r, 3, -6 * HW_PI, 0, 24);
    assert_near(rig_rope(&r).path_length, start, 1e-6);
    lead_round(&r, 3, 0, 2.5, 4);
    rig_step(&r, STEP);
    assert_int_equal(rig_rope(&r).bend_count, 0);
    assert_at_least(r.seen[HAWSER_EVENT_BEND_ADDED], 192);
    assert_int_equal(r.seen[HAWSER_EVENT_BEND_ADDED], r.seen[HAWSER_EVENT_BEND_REMOVED]);
    rig_free(&r);
}

TEST(a_rope_over_stacked_blocks_is_straight_when_unfolded) {
    rig r = routed(vec(-4, 0, 4));
    for (int i = 0; i < 10; i++) {
        rig_box(&r, 0, vec(0, 2 * i - 4, 0), vec(1, 1, 1));
    }
    rig_attach(&r, vec(-4, 0, -3), 0, 0);
    rig_lead(&r, vec(4, 4, 4), 3);
    rig_lead(&r, vec(4, 9, -3), 3);
    assert_near(rig_rope(&r).path_length, hypot(5 + 2 + 5, 9), 1e-5);
    rig_free(&r);
}

TEST(a_tetherball_winds_in_at_constant_speed) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(10, 0, -0.25), vec(0, 0, 20));
    rig_attach(&r, vec(0, 0, -0.25), rig_pole(&r, 0.25, 0), 0);
    rig_run(&r, 7.5);
    assert_near(hw_length(rig_velocity(&r)), 20, 0.01);
    assert_near(sqrt(hw_length_squared(rig_position(&r)) - 0.0625), sqrt(100 - 2 * 20 * 0.25 * 7.5),
                0.06);
    rig_free(&r);
}

TEST(a_swing_over_a_beam_keeps_its_energy_while_the_bend_slides) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(6, -8, 3), vec(1, 0, -2));
    rig_box(&r, 0, vec(-0.6, -5, 0), vec(0.1, 0.1, 30));
    rig_attach(&r, HW_ZERO, 0, 0);
    double energy = rig_energy(&r);
    for (int i = 0; i < 3600; i++) {
        rig_step(&r, STEP);
        assert_near(rig_energy(&r), energy, 0.03);
    }
    assert_at_least(r.seen[HAWSER_EVENT_BEND_REMOVED], 8);
    rig_free(&r);
}

TEST(hooks_hold_in_faces_edges_vertices_and_inner_corners) {
    const hw_vec3 spots[] = {{0, 1, 2}, {0, 0, 2},   {0, 0, 0},
                             {4, 1, 4}, {4, 1, 3.5}, {3.5, 1, 3.5}};
    for (size_t i = 0; i < 6; i++) {
        rig r = routed(vec(6, 5, 6));
        oracle o = {0};
        hawser_shape_def boxes[] = {rig_box_def(&r, vec(0, -1, 0), vec(9, 1, 9)),
                                    rig_box_def(&r, vec(-1, 0, 0), vec(1, 9, 9)),
                                    rig_box_def(&r, vec(0, 0, -1), vec(9, 9, 1)),
                                    rig_box_def(&r, vec(3.5, 0.5, 3.5), vec(0.5, 0.5, 0.5))};
        for (size_t k = 0; k < 4; k++) {
            oracle_add(&o, &r, &boxes[k]);
        }
        r.tuning.hook_radius = 0;
        rig_retune(&r);
        rig_fire(&r, hw_sub(spots[i], rig_position(&r)));
        assert_near_vec(rig_await(&r, HAWSER_EVENT_ATTACH, 1).point, spots[i], 1e-6);
        const hw_vec3 stops[] = {{8, 0.2, 1}, {0.1, 0.1, 1}, {0.1, 0.1, 8}, {6, 7, 6}};
        for (size_t k = 0; k < 4; k++) {
            rig_lead(&r, stops[k], 10);
            rig_path path = rig_path_of(&r);
            assert_near_vec(path.points[0], spots[i], 5e-3);
            assert_near_vec(path.points[path.count - 1], stops[k], 1e-9);
            assert_false(oracle_path_crosses(&o, &path));
        }
        assert_int_equal(rig_rope(&r).bend_count + r.seen[HAWSER_EVENT_OVERLAP], 0);
        oracle_free(&o);
        rig_free(&r);
    }
}

TEST(the_rope_wraps_while_the_hook_flies_out_and_back) {
    rig r = routed(HW_ZERO);
    oracle o = {0};
    hawser_shape_def post = rig_box_def(&r, vec(2, 0, 1), vec(0.2, 9, 0.2));
    oracle_add(&o, &r, &post);
    rig_fire(&r, vec(1, 0, 0));
    rig_run(&r, 0.1);
    rig_lead(&r, vec(0, 0, 5), 6);
    assert_true(rig_rope(&r).phase == HAWSER_PHASE_FLYING && rig_rope(&r).bend_count > 0);
    while (rig_rope(&r).phase != HAWSER_PHASE_IDLE) {
        rig_path path = rig_path_of(&r);
        assert_false(oracle_path_crosses(&o, &path));
        assert_true(path.count > 2 || path.points[0].x < 1.81);
        assert_at_most(r.time, 2);
        rig_step(&r, STEP);
    }
    oracle_free(&o);
    rig_free(&r);
}

TEST(a_moving_box_bends_the_rope_and_frees_it_again) {
    rig r = routed(vec(6, 0, 0));
    hawser_body_id box = rig_mover(&r, vec(0, 0, -2), vec(0, 0, 5), HW_ZERO);
    rig_box(&r, box, HW_ZERO, vec(0.5, 0.5, 0.5));
    rig_attach(&r, vec(-6, 0, 0), 0, 0);
    rig_run(&r, 1);
    assert_near(rig_rope(&r).path_length, 1 + 2 * hypot(5.5, 3.5), 1e-6);
    assert_ok(hawser_body_move(r.world, box, &(hw_vec3){0, 0, 3}, &(hw_vec3){0, 0, -5}));
    rig_run(&r, 1);
    assert_int_equal(rig_rope(&r).bend_count, 0);
    rig_free(&r);
}

TEST(two_fast_shapes_push_the_rope_opposite_ways_at_once) {
    rig r = routed(vec(9, 0, 0));
    for (int side = -1; side <= 1; side += 2) {
        rig_box(&r, rig_mover(&r, vec(3 * side, 0, -5 * side), vec(0, 0, 240 * side), HW_ZERO),
                HW_ZERO, vec(1, 9, 1));
    }
    rig_attach(&r, vec(-9, 0, 0), 0, 0);
    rig_run(&r, 2 * STEP);
    assert_near(rig_rope(&r).path_length, 2 * (hypot(5, 4) + 2) + hypot(4, 8), 1e-6);
    rig_free(&r);
}

TEST(a_turning_drum_winds_its_rider_in) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(1, -30, 0), HW_ZERO);
    hawser_body_id drum = rig_mover(&r, HW_ZERO, HW_ZERO, vec(0, 0, HW_PI / 4));
    rig_attach(&r, vec(1, -0.5, 0), rig_box(&r, drum, HW_ZERO, vec(1, 1, 5)), 0);
    rig_run(&r, 16);
    assert_near(rig_position(&r).y, -30 + 16, 0.3);
    rig_free(&r);
}

static rig hung_over_a_beam(hawser_shape_id *beam) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(5, 4, 0), HW_ZERO);
    *beam = rig_box(&r, 0, vec(4, -1, 0), vec(1, 1, 9));
    rig_attach(&r, vec(-5, 0, 0), 0, 15);
    rig_step(&r, STEP);
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){7, 2, 0}, &HW_ZERO));
    rig_step(&r, STEP);
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){5.01, -5, 0}, &HW_ZERO));
    rig_run(&r, 0.2);
    assert_true(rig_rope(&r).bend_count > 0 && (rig_rope(&r).flags & HAWSER_FLAG_TAUT));
    return r;
}

TEST(a_shape_removed_from_under_a_bend_leaves_slack_and_no_jolt) {
    hawser_shape_id beam = 0;
    rig r = hung_over_a_beam(&beam);
    hw_vec3 velocity = rig_velocity(&r);
    assert_ok(hawser_shape_destroy(r.world, beam));
    rig_box(&r, 0, vec(0, 50, 0), vec(1, 1, 1));
    rig_run(&r, 0.5);
    assert_int_equal(rig_rope(&r).bend_count + r.seen[HAWSER_EVENT_JOLT], 0);
    assert_near_vec(rig_velocity(&r), hw_add(velocity, vec(0, -GRAVITY / 2, 0)), 1e-9);
    rig_free(&r);
}

TEST(reeling_draws_the_rider_round_a_corner) {
    hawser_shape_id beam = 0;
    rig r = hung_over_a_beam(&beam);
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){5.5, -4.9, 0}, &HW_ZERO));
    rig_collide(&r);
    rig_reel(&r, 2);
    rig_run(&r, 4);
    assert_at_most(rig_position(&r).x, 4.5);
    assert_at_least(rig_position(&r).y, 0.85);
    rig_free(&r);
}

TEST(a_shape_that_appears_on_the_rope_is_ignored_until_the_rope_is_clear) {
    for (int before_attaching = 0; before_attaching < 2; before_attaching++) {
        rig r = routed(vec(6, 0, 0));
        rig_attach(&r, vec(-6, 0, 0), 0, 0);
        rig_run(&r, before_attaching ? 0 : STEP);
        hawser_shape_id box = rig_box(&r, 0, HW_ZERO, vec(1, 9, 1));
        assert_true(rig_await(&r, HAWSER_EVENT_OVERLAP, STEP).shape == box);
        assert_true(rig_rope(&r).flags & rig_motion(&r).flags & HAWSER_FLAG_OVERLAPPING);
        rig_lead(&r, vec(6, 0, 5), 10);
        assert_false(rig_rope(&r).flags & HAWSER_FLAG_OVERLAPPING);
        rig_lead(&r, vec(6, 0, 0), 10);
        assert_int_equal(rig_rope(&r).bend_count, 2);
        assert_int_equal(r.seen[HAWSER_EVENT_OVERLAP], 1);
        rig_free(&r);
    }
}

TEST(a_crushed_rope_says_so_and_overlaps_the_mover_or_breaks) {
    for (int breaks = 0; breaks < 2; breaks++) {
        rig r = routed(vec(6, 1, 0));
        oracle o = {0};
        hawser_shape_def floor = rig_box_def(&r, vec(0, -1, 0), vec(9, 1, 9));
        oracle_add(&o, &r, &floor);
        hawser_shape_id press =
            rig_box(&r, rig_mover(&r, vec(0, 3, 0), vec(0, -3, 0), HW_ZERO), HW_ZERO, vec(1, 1, 1));
        r.tuning.break_on_crush = breaks;
        rig_retune(&r);
        rig_attach(&r, vec(-6, 1, 0), 0, 0);
        assert_true(rig_await(&r, HAWSER_EVENT_CRUSH, 1).shape == press);
        assert_near(r.time, 2.0 / 3, 2.5 * STEP);
        rig_path path = rig_path_of(&r);
        assert_false(oracle_path_crosses(&o, &path));
        assert_int_equal(r.last[HAWSER_EVENT_BREAK].reason, breaks ? HAWSER_REASON_CRUSHED : 0);
        oracle_free(&o);
        rig_free(&r);
    }
}

static void expect_snag(uint32_t bends, uint32_t budget, hawser_reason reason, int breaks) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(20, 0, -1), vec(0, 0, budget ? 300 : 20));
    oracle o = {0};
    hawser_shape_def pole = rig_box_def(&r, HW_ZERO, vec(1, 1, 1));
    pole.type = HAWSER_SHAPE_CYLINDER;
    pole.radius = 1;
    pole.sides = 64;
    oracle_add(&o, &r, &pole);
    r.tuning.max_bends = bends;
    r.tuning.wrap_budget = budget;
    r.tuning.break_on_snag = breaks;
    rig_retune(&r);
    rig_attach(&r, vec(0, 0, -1), 0, 0);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_SNAG, 5).reason, reason);
    assert_int_equal(r.last[HAWSER_EVENT_BREAK].reason, breaks ? reason : 0);
    for (int i = 0; i < 120; i++) {
        rig_step(&r, STEP);
        rig_path path = rig_path_of(&r);
        assert_false(oracle_path_crosses(&o, &path));
        assert_at_most(path.count, bends + 2);
    }
    rig_path path = rig_path_of(&r);
    if (!breaks && !budget) {
        assert_near_vec(path.points[path.count - 1], rig_position(&r), 0.9);
    }
    oracle_free(&o);
    rig_free(&r);
}

TEST(out_of_bends_or_budget_the_rope_snags_or_breaks_and_never_passes_through) {
    for (int breaks = 0; breaks < 2; breaks++) {
        expect_snag(8, 0, HAWSER_REASON_OUT_OF_BENDS, breaks);
        expect_snag(64, 3, HAWSER_REASON_OUT_OF_BUDGET, breaks);
    }
}

TEST(tightening_that_does_not_fit_the_budget_goes_on_in_later_steps) {
    rig r = routed(vec(-3, 0, 0.1));
    rig_pole(&r, 1, 32);
    rig_attach(&r, vec(-3, 0, 0), 0, 0);
    lead_round(&r, 3, HW_PI - 0.1, -4 * HW_PI, 60);
    double flat = rig_rope(&r).path_length;
    r.tuning.wrap_budget = 60;
    rig_retune(&r);
    rig_lead(&r, vec(3, 0.5, 0), 1);
    assert_at_least(rig_rope(&r).path_length, hypot(flat, 0.5) + 1e-3);
    rig_run(&r, 20);
    assert_near(rig_rope(&r).path_length, hypot(flat, 0.5), 1e-4);
    rig_free(&r);
}

TEST(a_blocked_rider_gathers_no_bends_on_the_way_it_was_offered) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(10, 0, 0), vec(0, 0, 120));
    rig_box(&r, 0, vec(9.5, 0, 0.5), vec(0.02, 9, 0.02));
    rig_attach(&r, HW_ZERO, 0, 20);
    rig_step(&r, STEP);
    assert_int_equal(rig_rope(&r).bend_count, 1);
    assert_ok(hawser_body_move(r.world, r.rider, &(hw_vec3){8, 0, 1}, &HW_ZERO));
    rig_run(&r, 0.1);
    assert_int_equal(rig_rope(&r).bend_count + r.seen[HAWSER_EVENT_BEND_ADDED], 0);
    rig_free(&r);
}

TEST(wrapping_can_be_off_limited_by_layer_or_blind_to_a_body) {
    for (int way = 0; way < 4; way++) {
        rig r = routed(vec(6, 0, 4));
        hawser_shape_def def = rig_box_def(&r, HW_ZERO, vec(1, 9, 1));
        def.layers = 2;
        def.body = rig_mover(&r, HW_ZERO, HW_ZERO, HW_ZERO);
        rig_shape(&r, &def);
        r.tuning.wrap = way == 1 ? HAWSER_WRAP_OFF : HAWSER_WRAP_EXACT;
        r.tuning.wrap_layers = way == 2 ? 1 : 3;
        rig_retune(&r);
        assert_ok(hawser_rope_ignore(r.world, r.hook, def.body, way == 3));
        rig_attach(&r, vec(-6, 0, 0), 0, 0);
        rig_lead(&r, vec(6, 0, -4), 10);
        assert_int_equal(rig_rope(&r).bend_count, way == 0 ? 2 : 0);
        rig_free(&r);
    }
}

TEST(in_2d_a_rope_wraps_an_outline_and_stays_in_its_plane) {
    hawser_world_def world;
    assert_ok(hawser_world_def_init(&world, sizeof world));
    world.units_per_metre = 32;
    world.gravity = vec(0, 32 * GRAVITY, 0);
    world.plane_normal = vec(0, 0, 1);
    rig r = rig_make_in(&world, HAWSER_PRESET_PENDULUM, vec(192, 256, 0), HW_ZERO);
    const float peg[] = {-20, 160, 0, -60, 140, 0, -60, 180, 0};
    const float roof[] = {-99, 0, 0, 99, 0, 0, 0, -50, 0};
    for (int i = 0; i < 2; i++) {
        hawser_mesh_def mesh;
        hawser_shape_def shape = rig_box_def(&r, HW_ZERO, vec(1, 1, 1));
        assert_ok(hawser_mesh_def_init(r.world, &mesh, sizeof mesh));
        mesh.type = HAWSER_MESH_OUTLINE;
        mesh.vertices = i ? roof : peg;
        mesh.vertex_count = 3;
        shape.type = HAWSER_SHAPE_MESH;
        assert_ok(hawser_mesh_create(r.world, &mesh, &shape.mesh));
        rig_shape(&r, &shape);
    }
    r.tuning.hook_speed = 0;
    rig_retune(&r);
    rig_fire(&r, vec(-3, -4, 7));
    double energy = rig_energy(&r);
    for (int i = 0; i < 900; i++) {
        rig_step(&r, STEP);
        assert_near(rig_position(&r).z, 0, 1e-9);
        assert_near(rig_energy(&r), energy, 0.02 * 32 * 32);
    }
    assert_at_least(r.seen[HAWSER_EVENT_BEND_REMOVED], 2);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_round_a_post_has_its_length_and_unwinds),
        cmocka_unit_test(a_rope_over_stacked_blocks_is_straight_when_unfolded),
        cmocka_unit_test(a_tetherball_winds_in_at_constant_speed),
        cmocka_unit_test(a_swing_over_a_beam_keeps_its_energy_while_the_bend_slides),
        cmocka_unit_test(hooks_hold_in_faces_edges_vertices_and_inner_corners),
        cmocka_unit_test(the_rope_wraps_while_the_hook_flies_out_and_back),
        cmocka_unit_test(a_moving_box_bends_the_rope_and_frees_it_again),
        cmocka_unit_test(two_fast_shapes_push_the_rope_opposite_ways_at_once),
        cmocka_unit_test(a_turning_drum_winds_its_rider_in),
        cmocka_unit_test(a_shape_removed_from_under_a_bend_leaves_slack_and_no_jolt),
        cmocka_unit_test(reeling_draws_the_rider_round_a_corner),
        cmocka_unit_test(a_shape_that_appears_on_the_rope_is_ignored_until_the_rope_is_clear),
        cmocka_unit_test(a_crushed_rope_says_so_and_overlaps_the_mover_or_breaks),
        cmocka_unit_test(out_of_bends_or_budget_the_rope_snags_or_breaks_and_never_passes_through),
        cmocka_unit_test(tightening_that_does_not_fit_the_budget_goes_on_in_later_steps),
        cmocka_unit_test(a_blocked_rider_gathers_no_bends_on_the_way_it_was_offered),
        cmocka_unit_test(wrapping_can_be_off_limited_by_layer_or_blind_to_a_body),
        cmocka_unit_test(in_2d_a_rope_wraps_an_outline_and_stays_in_its_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
