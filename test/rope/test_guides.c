// Routes, rings and tackles.
#include "rope/rigging.h"
#include "support/oracle.h"

/// A ring on 10 m of rope, between points 8 m apart.
typedef struct ring {
    rig r;
    hawser_body_id body;
    hawser_rope_id rope;
} ring;

static hw_vec3 on_ellipse(double x) { return vec(x, -3 * sqrt(1 - x * x / 25), 0); }

/// With a `beam` the rope goes on over its edge at the second point, to an anchor 2 m further.
static ring hang_ring(hw_vec3 position, hw_vec3 velocity, double friction, bool over_beam) {
    ring made = {.r = rigging(0)};
    made.body = weight(&made.r, 80, position, velocity);
    if (over_beam) {
        rig_box(&made.r, 0, vec(4.5, -0.5, 0), vec(0.5, 0.5, 9));
    }
    made.rope = tie(&made.r, post(&made.r, vec(-4, 0, 0)), 0,
                    over_beam ? vec(5, -1, 0) : vec(4, 0, 0), over_beam ? 12 : 10);
    const hawser_waypoint route[] = {{.body = made.body, .friction = friction, .guide = 1},
                                     {.point = {3.9, 0.1, 0}},
                                     {.point = {5.1, 0.1, 0}}};
    lay(&made.r, made.rope, route, over_beam ? 3 : 1);
    return made;
}

/// Of the motion along `way`, which starts through the middle.
static double period_of(ring *hung, int rate, hw_vec3 way) {
    double last = 0, crossed = 0;
    int crossings = 0;
    while (crossings < 6) {
        rig_step(&hung->r, 1.0 / rate);
        hw_vec3 place = place_of(&hung->r, hung->body);
        assert_near(hw_distance(place, vec(-4, 0, 0)) + hw_distance(place, vec(4, 0, 0)), 10, 1e-6);
        double now = hw_dot(place, way);
        if (now * last < 0) {
            crossed = hung->r.time - now / (now - last) / rate;
            crossings++;
        }
        last = now;
    }
    return crossed / 3;
}

TEST(a_ring_keeps_to_its_ellipse_with_the_right_periods) {
    AT_BOTH_RATES {
        for (int over_beam = 0; over_beam < 2; over_beam++) {
            ring hung = hang_ring(on_ellipse(0), vec(0.02, 0, 0), 0, over_beam);
            assert_near(period_of(&hung, rate, vec(1, 0, 0)) / 5.7910, 1, 5e-4);
            assert_near(state_of(&hung.r, hung.rope).tension / (80 * GRAVITY * 5 / 6), 1, 1e-3);
            assert_int_equal(state_of(&hung.r, hung.rope).bend_count, over_beam ? 3 : 1);
            rig_free(&hung.r);
        }
        ring hung = hang_ring(on_ellipse(0), vec(0, 0, 0.02), 0, false);
        assert_near(period_of(&hung, rate, vec(0, 0, 1)) / 3.4746, 1, 5e-4);
        rig_free(&hung.r);
    }
}

TEST(a_ring_with_friction_rests_as_far_out_as_the_capstan_law_says) {
    AT_BOTH_RATES {
        for (int side = -1; side <= 1; side += 2) {
            double x = 1.355 + 0.002 * side;
            ring hung = hang_ring(on_ellipse(x), HW_ZERO, 0.2, false);
            run_at(&hung.r, rate, 5);
            double slid = x - place_of(&hung.r, hung.body).x;
            assert_between(slid, side < 0 ? -1e-6 : 5e-4, side < 0 ? 1e-6 : 0.006);
            rig_free(&hung.r);
        }
    }
}

typedef struct tackle {
    rig r;
    hawser_body_id block, tail;
    hawser_rope_id rope;
} tackle;

/// A block that hangs on `falls` parts of rope, 30 m under the sheaves.
static tackle reeve(uint32_t falls, double block, double tail, double friction) {
    tackle made = {.r = rigging(0)};
    made.block = weight(&made.r, block, HW_ZERO, HW_ZERO);
    made.tail = tail > 0 ? weight(&made.r, tail, HW_ZERO, HW_ZERO) : post(&made.r, HW_ZERO);
    made.rope = tie(&made.r, made.tail, 0, vec(0, 30, 0), 0);
    hawser_waypoint route[6];
    for (uint32_t i = 0; i < falls; i++) {
        route[i] =
            (hawser_waypoint){vec(0, i % 2 ? 0 : 30, 0), i % 2 ? made.block : 0, friction, 1, 0};
    }
    lay(&made.r, made.rope, route, falls);
    return made;
}

static double rise_of(uint32_t falls, double block, double tail, double friction, int rate) {
    tackle t = reeve(falls, block, tail, friction);
    run_at(&t.r, rate, 2);
    double speed = rig_state_of(&t.r, t.block).velocity.y;
    assert_near(rig_state_of(&t.r, t.tail).velocity.y, -(double)falls * speed, 1e-6);
    rig_free(&t.r);
    return speed / 2;
}

TEST(a_tackle_has_its_advantage_less_its_sheaves_friction) {
    AT_BOTH_RATES {
        assert_near(rise_of(2, 100, 70, 0, rate) / 1.032632, 1, 1e-6);
        assert_near(rise_of(2, 100, 150, 0.1, rate) / 1.834047, 1, 1e-6);
        double advantage = 0;
        for (int fall = 1; fall <= 6; fall++) {
            advantage += exp(-0.02 * HW_PI * fall);
        }
        assert_near(rise_of(6, 300, 80, 0.02, rate),
                    GRAVITY * (advantage * 80 - 300) / (300 + 6 * advantage * 80), 1e-6);
    }
}

TEST(a_block_that_is_hauled_up_to_its_sheave_stops_there) {
    AT_BOTH_RATES {
        tackle t = reeve(4, 200, 0, 0.02);
        t.r.tuning.reel_force = 3000;
        assert_ok(hawser_rope_set_tuning(t.r.world, t.rope, &t.r.tuning));
        assert_ok(hawser_rope_reel(t.r.world, t.rope, 20));
        run_at(&t.r, rate, 10);
        assert_near_vec(place_of(&t.r, t.block), vec(0, 29.75, 0), 0.01);
        assert_at_most(hw_length(rig_state_of(&t.r, t.block).velocity), 0.2);
        assert_true(state_of(&t.r, t.rope).flags & HAWSER_FLAG_STALLED);
        rig_free(&t.r);
    }
}

TEST(the_rope_runs_out_of_a_guide_whose_body_is_destroyed) {
    ring hung = hang_ring(on_ellipse(0), HW_ZERO, 0, false);
    rig_run(&hung.r, 0.1);
    hawser_bend bend;
    uint32_t count = 0;
    assert_ok(hawser_rope_get_bends(hung.r.world, hung.rope, &bend, 1, &count, sizeof bend));
    assert_true(bend.body == hung.body);
    assert_ok(hawser_body_destroy(hung.r.world, hung.body));
    rig_run(&hung.r, 0.1);
    assert_near(state_of(&hung.r, hung.rope).path_length, 8, 1e-9);
    assert_near(state_of(&hung.r, hung.rope).length, 10, 0);
    rig_free(&hung.r);
}

/// A game makes a block kinematic to carry it. The rope then sees the block that it runs through.
TEST(a_block_that_is_picked_up_is_found_to_overlap_its_rope) {
    ring hung = hang_ring(on_ellipse(0), HW_ZERO, 0, false);
    rig_box(&hung.r, hung.body, HW_ZERO, vec(0.3, 0.3, 0.3));
    hawser_body_def def;
    assert_ok(hawser_body_get_def(hung.r.world, hung.body, &def, sizeof def));
    def.coupling = HAWSER_COUPLING_DYNAMIC;
    assert_ok(hawser_body_set_def(hung.r.world, hung.body, &def));
    rig_run(&hung.r, 0.1);
    assert_int_equal(hung.r.seen[HAWSER_EVENT_OVERLAP], 0);
    def.coupling = HAWSER_COUPLING_KINEMATIC;
    assert_ok(hawser_body_set_def(hung.r.world, hung.body, &def));
    for (int step = 0; step < 60; step++) {
        hw_vec3 place = place_of(&hung.r, hung.body);
        assert_ok(hawser_body_move(hung.r.world, hung.body, &place, &(hw_vec3){1, 1, 0.5}));
        rig_step(&hung.r, STEP);
    }
    assert_int_equal(hung.r.seen[HAWSER_EVENT_CRUSH] + hung.r.seen[HAWSER_EVENT_SNAG], 0);
    assert_int_equal(state_of(&hung.r, hung.rope).bend_count, 1);
    assert_int_equal(hung.r.seen[HAWSER_EVENT_OVERLAP], 1);
    rig_free(&hung.r);
}

TEST(a_sheave_in_the_middle_of_a_post_or_under_a_surface_holds) {
    const double depths[] = {0, 0.02, 0.1, 0.5};
    for (int i = 0; i < 4; i++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(3, -4, 0), HW_ZERO);
        rig_box(&r, 0, vec(0, 0.5 - depths[i], 0), vec(0.5, 0.5, 0.5));
        rig_attach(&r, vec(-5, -5, 0), 0, 0);
        lay(&r, r.hook, &(hawser_waypoint){.guide = 1}, 1);
        double energy = rig_energy(&r);
        for (int step = 0; step < 600; step++) {
            rig_step(&r, STEP);
            assert_near(hw_length(rig_position(&r)), 5, 0.02);
        }
        assert_near(rig_energy(&r), energy, 0.2);
        assert_int_equal(r.seen[HAWSER_EVENT_SNAG] + r.seen[HAWSER_EVENT_BREAK], 0);
        rig_free(&r);
    }
}

TEST(each_leg_wraps_while_a_crane_swings_its_sheave_round) {
    oracle o = {0};
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(6, -6, 0), HW_ZERO);
    hawser_shape_def pole = rig_box_def(&r, vec(3, 0, -2), vec(0.2, 30, 0.2));
    oracle_add(&o, &r, &pole);
    hawser_body_id crane = rig_mover(&r, HW_ZERO, HW_ZERO, vec(0, 0.3, 0));
    rig_attach(&r, vec(0, 2, 0), 0, 0);
    lay(&r, r.hook, &(hawser_waypoint){.point = {6, 0, 0}, .body = crane, .guide = 1}, 1);
    oracle_update(&o, &r);
    for (int step = 0; step < 360; step++) {
        rig_step(&r, STEP);
        rig_path path = rig_path_of(&r);
        assert_false(oracle_path_crosses(&o, &path));
        assert_at_most(rig_rope(&r).path_length, rig_rope(&r).length + 0.01);
    }
    assert_at_least(rig_rope(&r).bend_count, 2);
    assert_at_least(rig_position(&r).y, -4.5);
    oracle_free(&o);
    rig_free(&r);
}

TEST(a_route_keeps_its_turns_and_a_bad_one_changes_nothing) {
    rig r = rigging(0);
    beam(&r, 4, 0);
    hawser_rope_id rope = tie(&r, post(&r, vec(-0.5, -9, 0)), 0, vec(0.5, -9, 0), 0);
    lay_round(&r, rope, 0.5, 10);
    assert_near(state_of(&r, rope).length, 2 * 9.5 + 9, 1e-6);
    hawser_waypoint route[33] = {{.point = {NAN, 0, 0}}};
    assert_status(hawser_rope_lay(r.world, rope, route, 1, sizeof *route), HAWSER_BAD_ARGUMENT);
    assert_status(hawser_rope_lay(r.world, rope, NULL, 1, sizeof *route), HAWSER_BAD_ARGUMENT);
    route[0] = (hawser_waypoint){.body = rope};
    assert_status(hawser_rope_lay(r.world, rope, route, 1, sizeof *route), HAWSER_BAD_ID);
    for (int i = 0; i < 33; i++) {
        route[i] = (hawser_waypoint){.guide = 1};
    }
    assert_status(hawser_rope_lay(r.world, rope, route, 33, sizeof *route), HAWSER_FULL);
    assert_status(hawser_rope_lay(r.world, r.hook, route, 1, sizeof *route), HAWSER_WRONG_STATE);
    assert_int_equal(state_of(&r, rope).bend_count, 10);
    rig_free(&r);
}

TEST(a_route_through_a_wall_is_reported) {
    rig r = rigging(0);
    rig_box(&r, 0, HW_ZERO, vec(0.5, 50, 50));
    hawser_rope_id rope = tie(&r, post(&r, vec(-3, 0, 0)), 0, vec(3, 0, 0), 0);
    lay(&r, rope, &(hawser_waypoint){.point = {2, 1, 0}}, 1);
    rig_step(&r, STEP);
    assert_int_equal(r.seen[HAWSER_EVENT_OVERLAP], 1);
    assert_near(state_of(&r, rope).path_length, 6, 0.01);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_keeps_to_its_ellipse_with_the_right_periods),
        cmocka_unit_test(a_ring_with_friction_rests_as_far_out_as_the_capstan_law_says),
        cmocka_unit_test(a_tackle_has_its_advantage_less_its_sheaves_friction),
        cmocka_unit_test(a_block_that_is_hauled_up_to_its_sheave_stops_there),
        cmocka_unit_test(the_rope_runs_out_of_a_guide_whose_body_is_destroyed),
        cmocka_unit_test(a_block_that_is_picked_up_is_found_to_overlap_its_rope),
        cmocka_unit_test(a_sheave_in_the_middle_of_a_post_or_under_a_surface_holds),
        cmocka_unit_test(each_leg_wraps_while_a_crane_swings_its_sheave_round),
        cmocka_unit_test(a_route_keeps_its_turns_and_a_bad_one_changes_nothing),
        cmocka_unit_test(a_route_through_a_wall_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
