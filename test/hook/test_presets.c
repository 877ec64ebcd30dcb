// Each way of moving against its formula.
#include "support/random.h"
#include "support/rig.h"

TEST(both_arcs_pass_through_the_target_at_the_given_speed) {
    random_source random = {9};
    for (int i = 0; i < 2000; i++) {
        hw_vec3 gravity = i % 10 == 0 ? HW_ZERO : random_point(&random, 10);
        hw_vec3 offset = i % 10 == 1 ? hw_scale(gravity, random_between(&random, -3, 3))
                                     : random_point(&random, 30);
        hawser_arcs arcs;
        assert_ok(hawser_ballistic_solve(&offset, &gravity, 20, &arcs, sizeof arcs));
        double height = -hw_dot(offset, hw_unit(gravity));
        assert_near(arcs.least_speed,
                    sqrt(fmax(0, hw_length(gravity) * (height + hw_length(offset)))), 1e-6);
        assert_int_equal(arcs.reachable, arcs.least_speed <= 20);
        for (int high = 0; high < 2 && arcs.reachable; high++) {
            hw_vec3 velocity = high ? arcs.high_velocity : arcs.low_velocity;
            double time = high ? arcs.high_time : arcs.low_time;
            assert_near(hw_length(velocity), 20, 1e-7);
            assert_near_vec(hw_add_scaled(hw_scale(velocity, time), gravity, time * time / 2),
                            offset, 1e-7);
        }
        assert_true(arcs.low_time <= arcs.high_time);
    }
}

TEST(a_launch_passes_through_the_hook_for_a_character_and_an_engine_body) {
    for (hawser_coupling coupling = HAWSER_COUPLING_CHARACTER; coupling <= HAWSER_COUPLING_DYNAMIC;
         coupling++) {
        rig r = rig_make(HAWSER_PRESET_LAUNCH, GRAVITY, HW_ZERO, vec(3, -9, 2));
        hawser_body_def def;
        assert_ok(hawser_body_get_def(r.world, r.rider, &def, sizeof def));
        def.coupling = coupling;
        assert_ok(hawser_body_set_def(r.world, r.rider, &def));
        // At 26 m/s along (12, 5, 0) / 13, one second takes it here.
        hw_vec3 target = vec(24, 10 - GRAVITY / 2, 0);
        rig_attach(&r, target, 0, 0);
        rig_run(&r, 1);
        assert_near_vec(rig_position(&r), target, 1e-9);
        assert_near(r.when[HAWSER_EVENT_ARRIVE], 1, 2.5 * STEP);
        assert_int_equal(r.seen[HAWSER_EVENT_RELEASE], 0);
        rig_free(&r);
    }
}

TEST(a_launch_takes_the_high_arc_over_a_wall_and_says_why_it_failed) {
    rig r = rig_make(HAWSER_PRESET_LAUNCH, GRAVITY, HW_ZERO, HW_ZERO);
    r.tuning.wrap = HAWSER_WRAP_OFF;
    rig_retune(&r);
    rig_collide(&r);
    rig_box(&r, 0, vec(15, 0, 0), vec(0.5, 6, 9));
    rig_attach(&r, vec(30, 0, 0), 0, 0);
    rig_await(&r, HAWSER_EVENT_ARRIVE, 6);
    assert_at_least(r.time, 5);

    hw_vec3 start = rig_position(&r);
    hw_vec3 velocity = rig_velocity(&r);
    rig_attach(&r, hw_add(start, vec(0, 50, 0)), 0, 0);
    assert_near(rig_await(&r, HAWSER_EVENT_UNREACHABLE, STEP).speed, sqrt(100 * GRAVITY), 1e-9);
    assert_int_equal(r.last[HAWSER_EVENT_RELEASE].reason, HAWSER_REASON_UNREACHABLE);
    assert_near_vec(rig_velocity(&r), hw_add(velocity, vec(0, -GRAVITY * STEP, 0)), 1e-9);

    assert_ok(hawser_body_teleport(r.world, r.rider, &(hawser_body_state){0}));
    rig_box(&r, 0, vec(10, 0, 0), vec(0.5, 99, 9));
    rig_attach(&r, vec(30, 0, 0), 0, 0);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, 1).reason, HAWSER_REASON_BLOCKED);

    hawser_body_id runaway = rig_mover(&r, HW_ZERO, HW_ZERO, HW_ZERO);
    rig_attach(&r, vec(0, 5, 0), runaway, 0);
    rig_step(&r, STEP);
    assert_ok(
        hawser_body_set_state(r.world, runaway, &(hawser_body_state){.velocity = {0, 0, 30}}));
    assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, 2).reason, HAWSER_REASON_TIMED_OUT);
    rig_free(&r);
}

TEST(a_long_zip_follows_its_curve_and_arrives_on_time) {
    rig r = rig_make(HAWSER_PRESET_ZIP, GRAVITY, vec(0, 1.5, 0), HW_ZERO);
    rig_attach(&r, vec(299, 0, 0), 0, 0);
    while (!r.seen[HAWSER_EVENT_ARRIVE] && r.time < 10) {
        rig_step(&r, STEP);
        double left = fmax(0, 300 - rig_position(&r).x);
        assert_near_vec(rig_velocity(&r), vec(40 - 34 * exp(-left / 8), 0, 0), 1e-6);
    }
    // The integral of 1 / v(d).
    assert_near(r.time - STEP / 2, 8.0 / 40 * log((40 * exp(300.0 / 8) - 34) / 6), STEP / 2);
    rig_free(&r);
}

TEST(riders_who_zip_at_each_other_close_at_the_zip_s_speed) {
    for (int both = 0; both < 2; both++) {
        rig r = rig_make(HAWSER_PRESET_ZIP, 0, HW_ZERO, HW_ZERO);
        hawser_body_id other = rig_body(&r, HAWSER_COUPLING_CHARACTER, 80, vec(300, 0, 0), HW_ZERO);
        rig_attach(&r, vec(300, 0, 0), other, 0);
        if (both) {
            assert_ok(hawser_hook_attach(r.world, rig_hook(&r, other), &HW_ZERO, r.rider, 0));
        }
        for (int i = 0; i < 120; i++) {
            rig_step(&r, STEP);
            assert_near(rig_velocity(&r).x, 20, 1e-6);
            assert_near(rig_state_of(&r, other).velocity.x, -20, 1e-6);
        }
        rig_free(&r);
    }
}

TEST(a_zip_and_a_haul_end_on_top_of_a_ledge) {
    const hawser_preset presets[] = {HAWSER_PRESET_ZIP, HAWSER_PRESET_GRABBER};
    for (int i = 0; i < 2; i++) {
        rig r = rig_make(presets[i], GRAVITY, i ? vec(5, 10.4, 0) : vec(12, 0.9, 0), HW_ZERO);
        rig_box(&r, 0, vec(0, -1, 0), vec(99, 1, 99));
        rig_box(&r, 0, vec(35, 5, 0), vec(20, 5, 20));
        rig_collide(&r);
        rig_attach(&r, vec(i ? 20 : 15, 10, 0), 0, 0);
        rig_await(&r, HAWSER_EVENT_ARRIVE, 3);
        rig_run(&r, 3);
        assert_near(rig_position(&r).y, 10.9, 0.01);
        rig_free(&r);
    }
}

static double highest_when_pumped(rig *r, hw_vec3 across) {
    double highest = -10;
    rig_attach(r, HW_ZERO, 0, 0);
    while (r->time < 12) {
        hw_vec3 move = hw_scale(across, rig_velocity(r).x < 0 ? -1 : 1);
        assert_ok(hawser_rope_steer(r->world, r->hook, &move));
        rig_step(r, STEP);
        highest = fmax(highest, rig_position(r).y);
    }
    return highest;
}

TEST(pumping_accelerates_across_the_rope_and_keeps_its_plane_if_told) {
    rig r = rig_make(HAWSER_PRESET_SWING, 0, vec(0, -1000, 0), vec(0.1, 0, 0));
    rig_attach(&r, HW_ZERO, 0, 0);
    assert_ok(hawser_rope_steer(r.world, r.hook, &(hw_vec3){0.6, 0.8, 0}));
    rig_run(&r, 1);
    assert_near(hw_length(rig_velocity(&r)), 0.1 + 0.6 * r.tuning.pump, 0.01);
    rig_free(&r);
    for (int planar = 0; planar < 2; planar++) {
        r = rig_make(HAWSER_PRESET_SWING, GRAVITY, vec(0, -10, 0), vec(3, 0, 0));
        r.tuning.pump = 2;
        r.tuning.pump_planar = planar;
        rig_retune(&r);
        assert_at_least(highest_when_pumped(&r, vec(0.6, 0, 0.8)), -7);
        assert_int_equal(fabs(rig_position(&r).z) + fabs(rig_velocity(&r).z) < 1e-9, planar);
        rig_free(&r);
    }
}

TEST(a_catch_is_redirected_up_to_the_limit) {
    const double cases[][4] = {{8, 6, 10, 0},
                               {1, 12, 2, 0},
                               {0, 15, 0, 0},
                               {0, 15, 6, 0.4}};  // Across, outward, after, bounce.
    for (size_t i = 0; i < 4; i++) {
        hw_vec3 velocity = vec(cases[i][0], -cases[i][1], 0);
        rig r = rig_make(HAWSER_PRESET_REDIRECT, 0, hw_add_scaled(vec(0, -10, 0), velocity, -0.123),
                         velocity);
        r.tuning.redirect_limit = 2;
        r.tuning.redirect_bounce = cases[i][3];
        rig_retune(&r);
        rig_attach(&r, HW_ZERO, 0, 10);
        rig_run(&r, 1);
        assert_near(hw_length(rig_velocity(&r)), cases[i][2], 1e-5);
        assert_near(r.last[HAWSER_EVENT_JOLT].speed,
                    hw_length(velocity) - (cases[i][3] > 0 ? 0 : cases[i][2]), 1e-5);
        rig_free(&r);
    }
}

TEST(a_spring_reaches_its_depth_and_gives_everything_back) {
    for (int bouncy = 0; bouncy < 2; bouncy++) {
        rig r = rig_make(HAWSER_PRESET_ELASTIC, GRAVITY, vec(0, -8, 0), HW_ZERO);
        r.tuning.spring_hertz = 1;
        r.tuning.bounce = 0.2 * bouncy;
        rig_retune(&r);
        rig_attach(&r, HW_ZERO, 0, 10);
        double deepest = 0;
        double last_height = -99;
        while (r.time < 60) {
            rig_step(&r, STEP);
            deepest = fmax(deepest, -10 - rig_position(&r).y);
            last_height = r.time > 55 ? fmax(last_height, rig_position(&r).y) : last_height;
        }
        double rest = GRAVITY / (4 * HW_PI * HW_PI);
        double linear = rest + sqrt(rest * rest + 4 * rest);
        assert_between(deepest, bouncy ? rest : linear - 5e-3,
                       bouncy ? linear - 0.1 : linear + 5e-3);
        assert_near(last_height, -8, 0.03);
        rig_free(&r);
    }
}

TEST(a_spring_breaks_past_its_stretch) {
    rig r = rig_make(HAWSER_PRESET_ELASTIC, 0, vec(10, 0, 0), vec(60, 0, 0));
    rig_attach(&r, HW_ZERO, 0, 0);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_BREAK, 1).reason, HAWSER_REASON_OVERSTRETCHED);
    assert_between(rig_position(&r).x, 15, 15 + 60 * STEP);
    rig_free(&r);
}

TEST(a_light_body_comes_to_the_rider_and_a_heavy_one_brings_it) {
    for (int heavy = 0; heavy < 2; heavy++) {
        double mass = heavy ? 8000 : 20;
        rig r = rig_make(HAWSER_PRESET_GRABBER, 0, HW_ZERO, HW_ZERO);
        hawser_body_id body = rig_body(&r, HAWSER_COUPLING_DYNAMIC, mass, vec(21.5, 0, 0), HW_ZERO);
        rig_attach(&r, vec(21.5, 0, 0), body, 0);
        rig_await(&r, HAWSER_EVENT_ARRIVE, 2);
        assert_near(r.time, 20 / r.tuning.pull_speed, 1.01 * STEP);
        assert_near(rig_position(&r).x, 20 * mass / (80 + mass), 0.26);
        assert_near(80 * rig_velocity(&r).x + mass * rig_state_of(&r, body).velocity.x, 0, 1e-6);
        rig_free(&r);
    }
}

TEST(letting_go_adds_the_boost_and_tuning_can_change_in_mid_swing) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -10, 0), vec(6, 0, 8));
    rig_attach(&r, HW_ZERO, 0, 0);
    r.tuning.release_boost = 5;
    r.tuning.release_lift = 2;
    rig_retune(&r);
    assert_ok(hawser_hook_release(r.world, r.hook));
    assert_near_vec(rig_await(&r, HAWSER_EVENT_RELEASE, STEP).velocity, vec(9, 2, 12), 1e-9);
    assert_near_vec(rig_velocity(&r), vec(9, 2 - GRAVITY * STEP, 12), 1e-9);
    rig_attach(&r, HW_ZERO, 0, 0);
    rig_run(&r, 1);
    r.tuning.hold = HAWSER_HOLD_ZIP;
    rig_retune(&r);
    rig_await(&r, HAWSER_EVENT_ARRIVE, 1);
    assert_near(rig_position(&r).y, r.tuning.zip_above, 0.1);
    rig_free(&r);
}

/// A frame's axes and unit, as seen from metres with y up.
typedef struct frame {
    double rate, metre;
    hw_quat turn;
} frame;

static hw_vec3 into(const frame *f, hw_vec3 v) { return hw_scale(hw_rotate(f->turn, v), f->metre); }

/// Where the rider is, in metres with y up, after a shot, a pumped and reeled flight and a release.
static hw_vec3 play(hawser_preset preset, const frame *f) {
    hawser_world_def def;
    assert_ok(hawser_world_def_init(&def, sizeof def));
    def.units_per_metre = f->metre;
    def.gravity = into(f, vec(0, -GRAVITY, 0));
    rig r = rig_make_in(&def, preset, HW_ZERO, into(f, vec(2, 3, 4)));
    hawser_shape_def beam =
        rig_box_def(&r, into(f, vec(22, 20, 0)), hw_scale(vec(0.3, 0.3, 5), f->metre));
    beam.pose.rotation = f->turn;
    rig_shape(&r, &beam);
    r.tuning.hook_speed = 0;
    rig_retune(&r);
    rig_fire(&r, into(f, vec(22, 20, 0)));
    hw_vec3 move = hw_rotate(f->turn, vec(1, 0, 0));
    assert_ok(hawser_rope_steer(r.world, r.hook, &move));
    rig_reel(&r, 2 * f->metre);
    // A drive lets go on a step, so it is compared on its way; a swing, well after.
    double seconds = r.tuning.hold == HAWSER_HOLD_HANG ? 5 : 0.9;
    for (long i = lround(seconds * f->rate); i > 0; i--) {
        rig_step(&r, 1 / f->rate);
    }
    assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_ATTACHED);
    hw_vec3 end = hw_scale(hw_unrotate(f->turn, rig_position(&r)), 1 / f->metre);
    rig_free(&r);
    return end;
}

// A swing covers some 70 m, and its reel starts and stops on a substep.
TEST(each_preset_moves_the_same_at_any_rate_in_any_units_with_any_axis_up) {
    const hw_quat z_up = hw_quat_turned(HW_NO_ROTATION, vec(HW_PI / 2, 0, 0));
    const hw_quat y_down = hw_quat_turned(HW_NO_ROTATION, vec(HW_PI, 0, 0));
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        hw_vec3 usual = play(preset, &(frame){60, 1, HW_NO_ROTATION});
        assert_near_vec(play(preset, &(frame){60, 100, z_up}), usual, 1e-6);
        assert_near_vec(play(preset, &(frame){60, 32, y_down}), usual, 1e-6);
        assert_near_vec(play(preset, &(frame){30, 100, z_up}), usual, 0.02);
        assert_near_vec(play(preset, &(frame){240, 32, y_down}), usual, 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_arcs_pass_through_the_target_at_the_given_speed),
        cmocka_unit_test(a_launch_passes_through_the_hook_for_a_character_and_an_engine_body),
        cmocka_unit_test(a_launch_takes_the_high_arc_over_a_wall_and_says_why_it_failed),
        cmocka_unit_test(a_long_zip_follows_its_curve_and_arrives_on_time),
        cmocka_unit_test(riders_who_zip_at_each_other_close_at_the_zip_s_speed),
        cmocka_unit_test(a_zip_and_a_haul_end_on_top_of_a_ledge),
        cmocka_unit_test(pumping_accelerates_across_the_rope_and_keeps_its_plane_if_told),
        cmocka_unit_test(a_catch_is_redirected_up_to_the_limit),
        cmocka_unit_test(a_spring_reaches_its_depth_and_gives_everything_back),
        cmocka_unit_test(a_spring_breaks_past_its_stretch),
        cmocka_unit_test(a_light_body_comes_to_the_rider_and_a_heavy_one_brings_it),
        cmocka_unit_test(letting_go_adds_the_boost_and_tuning_can_change_in_mid_swing),
        cmocka_unit_test(each_preset_moves_the_same_at_any_rate_in_any_units_with_any_axis_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
