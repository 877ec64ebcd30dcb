// The character on a rope.
#include "character/yard.h"

TEST(a_reel_lifts_it_off_the_ground_at_once) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    yard_floor(&y);
    yard_run(&y, 0.1);
    assert_ok(hawser_rope_reel(y.world, yard_hook(&y, NULL, vec(0, 10.9, 0)), 2));
    yard_step(&y);
    assert_false(y.state.grounded);
    yard_run(&y, 59.0 / 60);
    assert_near(y.position.y, STANDING + 2, 0.01);
    hawser_world_destroy(y.world);
}

TEST(jumps_while_hooked) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    yard_floor(&y);
    yard_hook(&y, NULL, vec(3, 10, 0));
    yard_run(&y, 0.5);
    y.input.jump = 1;
    yard_run(&y, 0.5);
    assert_near(y.position.y, STANDING + 2.75 - GRAVITY / 8, 0.01);
    hawser_world_destroy(y.world);
}

TEST(walking_against_the_end_of_a_rope_does_not_hop) {
    const double heights[] = {-3, 3, 10};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 3; i++) {
            yard y = yard_make(rate, vec(5, STANDING, 0));
            yard_floor(&y);
            yard_run(&y, 0.1);
            hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_PENDULUM);
            tuning.wrap = HAWSER_WRAP_OFF;
            hawser_hook_id hook = yard_hook(&y, &tuning, vec(0, heights[i], 0));
            y.input.move = vec(1, 0, 0);
            yard_run(&y, 1);
            yard_run_grounded(&y, 2);
            assert_near_vec(y.position, vec(5, STANDING, 0), 0.03);

            // It follows the rope as that is paid out, an eighth of a second behind.
            double length = hw_distance(y.position, vec(0, heights[i], 0));
            assert_ok(hawser_rope_reel(y.world, hook, -1));
            yard_run_grounded(&y, 2);
            assert_near(hw_distance(y.position, vec(0, heights[i], 0)), length + 2 - 0.125, 0.05);
            hawser_world_destroy(y.world);
        }
    }
}

TEST(sticky_ground_loads_a_spring) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    yard_floor(&y);
    hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_ELASTIC);
    tuning.spring_hertz = 1;
    tuning.bounce = 0;
    tuning.reel_force = 0;
    tuning.ground_stick = 30;
    assert_ok(hawser_rope_reel(y.world, yard_hook(&y, &tuning, vec(0, 30, 0)), 1));
    double loaded = (GRAVITY + 30) / (4 * HW_PI * HW_PI);
    yard_run_grounded(&y, loaded - 0.05);
    assert_near_vec(y.position, vec(0, STANDING, 0), GAP);
    assert_near_vec(y.velocity, HW_ZERO, 1e-9);
    yard_run(&y, 0.3);
    assert_at_least(y.velocity.y, 4);
    hawser_world_destroy(y.world);
}

TEST(a_swing_feels_no_air_drag_or_air_control) {
    yard plain = yard_make(60, vec(6, -8, 0));
    yard steered = yard_make(60, vec(6, -8, 0));
    yard *both[] = {&plain, &steered};
    for (int i = 0; i < 2; i++) {
        yard_hook(both[i], NULL, HW_ZERO);
        yard_step(both[i]);
    }
    steered.def.air_drag = 1;
    yard_retune(&steered);
    steered.input.move = vec(0, 0, 1);
    for (int i = 0; i < 2; i++) {
        yard_run(both[i], 3);
        hawser_world_destroy(both[i]->world);
    }
    assert_near_vec(steered.position, plain.position, 0);
}

TEST(swinging_along_a_wall_neither_stretches_the_rope_nor_gains_energy) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(7, -1, 5));
        yard_box(&y, vec(2, 0, 0), vec(1, 50, 50));
        hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_PENDULUM);
        tuning.wrap = HAWSER_WRAP_OFF;
        yard_hook(&y, &tuning, HW_ZERO);
        yard_throw(&y, vec(0, -10, -2));
        double energy = hw_length_squared(y.velocity) / 2 + GRAVITY * y.position.y;
        for (int i = 0; i < 5 * rate; i++) {
            yard_step(&y);
            assert_at_most(hw_length(y.position), sqrt(75) + 0.005);
            assert_at_most(hw_length_squared(y.velocity) / 2 + GRAVITY * y.position.y,
                           energy + 0.1);
        }
        assert_near(y.position.x, 3 + RADIUS, GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(a_winch_does_not_pull_it_through_a_wall) {
    yard y = yard_make_in(60, vec(-1, 0.3, 0), HW_ZERO, 1);
    yard_box(&y, HW_ZERO, vec(0.1, 50, 50));
    hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_PENDULUM);
    tuning.wrap = HAWSER_WRAP_OFF;
    tuning.break_stretch = 0;
    assert_ok(hawser_rope_reel(y.world, yard_hook(&y, &tuning, vec(5, 0, 0)), 10));
    for (int i = 0; i < 300; i++) {
        yard_step(&y);
        assert_at_most(y.position.x, -0.5 + 1e-9);
        assert_between(y.position.y, -0.5, 0.5);
    }
    hawser_world_destroy(y.world);
}

TEST(a_zip_stops_at_the_mouth_of_a_low_recess) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    yard_floor(&y);
    yard_box(&y, vec(11, 11, 0), vec(1, 10, 20));
    hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_ZIP);
    tuning.zip_above = 0;
    yard_hook(&y, &tuning, vec(12, 0.5, 0));
    yard_run(&y, 2);
    assert_near_vec(y.position, vec(10 - RADIUS, STANDING, 0), 2 * GAP);
    hawser_world_destroy(y.world);
}

TEST(a_zip_ends_on_top_of_a_ledge) {
    const hw_vec3 starts[] = {{0, STANDING, 0}, {12, STANDING, 0}, {5, STANDING, 9}};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 3; i++) {
            yard y = yard_make(rate, starts[i]);
            yard_floor(&y);
            yard_box(&y, vec(35, 5, 0), vec(20, 5, 20));
            hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_ZIP);
            yard_hook(&y, &tuning, vec(15, 10, 0));
            yard_run(&y, 6);
            assert_near(y.position.y, 10 + STANDING, GAP);
            hawser_world_destroy(y.world);
        }
    }
}

/// Hangs 1.5 m under a lip from a hook that is `inland` of it, and reels. Returns how high it gets.
static double height_after_reeling(int rate, hawser_preset preset, double inland, double speed) {
    yard y = yard_make(rate, vec(-RADIUS - GAP, -1.5, 0));
    yard_box(&y, vec(20, -20, 0), vec(20, 20, 20));
    hawser_tuning tuning = yard_tuning(&y, preset);
    hawser_hook_id hook = yard_hook(&y, &tuning, vec(inland, 0, 0));
    const hawser_waypoint over_the_lip = {.point = {-0.1, 0.1, 0}};
    assert_ok(hawser_rope_lay(y.world, hook, &over_the_lip, 1, sizeof over_the_lip));
    assert_ok(hawser_rope_set_length(y.world, hook, inland + hypot(1.5, RADIUS)));
    assert_ok(hawser_rope_reel(y.world, hook, speed));
    yard_run(&y, 10);
    hawser_world_destroy(y.world);
    return y.position.y;
}

TEST(a_slow_or_fast_reel_takes_it_over_a_lip) {
    const hawser_preset presets[] = {HAWSER_PRESET_PENDULUM, HAWSER_PRESET_SWING,
                                     HAWSER_PRESET_REDIRECT, HAWSER_PRESET_ELASTIC};
    const double speeds[] = {0.4, 2, 8};
    // The first two are nearer than most of these reels can draw their riders.
    const double inlands[] = {0.02, 1, 2, 8};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 12; i++) {
            for (int k = 0; k < 4; k++) {
                assert_near(height_after_reeling(rate, presets[i / 3], inlands[k], speeds[i % 3]),
                            STANDING, GAP);
            }
        }
        assert_near(height_after_reeling(rate, HAWSER_PRESET_SWING, 2, 0), -1.5, 0.02);
    }
}

TEST(a_reel_takes_it_over_a_lip_to_a_hook_that_is_lower) {
    const hw_quat tilt = hw_quat_turned(HW_NO_ROTATION, vec(0, 0, -0.05));
    const hawser_waypoint over_the_lip = {.point = {-0.1, 0.1, 0}};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 6; i++) {
            yard y = yard_make(rate, vec(-RADIUS - 0.15, -1.5, 0));
            yard_box_on(&y, 0, (hw_pose){hw_rotate(tilt, vec(20, -20, 0)), tilt}, vec(20, 20, 20));
            hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_PENDULUM);
            hawser_hook_id hook = yard_hook(&y, &tuning, hw_rotate(tilt, vec(3, 0, 0)));
            assert_ok(hawser_rope_set_slot(y.world, hook, &(hw_vec3){0, 0.3 * (i % 3), 0}));
            assert_ok(hawser_rope_lay(y.world, hook, &over_the_lip, 1, sizeof over_the_lip));
            assert_ok(hawser_rope_set_length(y.world, hook, 4.7));
            assert_ok(hawser_rope_reel(y.world, hook, i < 3 ? 1 : 8));
            yard_run(&y, 6);
            assert_at_least(y.position.x, 0);
            assert_near(y.position.y + 0.05 * y.position.x, STANDING, 0.01);
            hawser_world_destroy(y.world);
        }
    }
}

TEST(climbs_a_cliff_that_leans_either_way_wherever_its_slot_is) {
    for (int i = 0; i < 5 * 4 * 3; i++) {
        const hw_pose lip = {HW_ZERO,
                             hw_quat_turned(HW_NO_ROTATION, vec(0, 0, 0.05 * (i % 5 - 2)))};
        const double speeds[] = {0.4, 2, 8};
        yard y = yard_make(60, vec(-0.7, -2, 0));
        yard_box_on(&y, 0, (hw_pose){hw_to_world(&lip, vec(20, -20, 0)), lip.rotation},
                    vec(20, 20, 20));
        hawser_hook_def def;
        assert_ok(hawser_hook_def_init(y.world, &def, sizeof def));
        def.rider = y.body;
        def.slot.y = 0.3 * (i / 5 % 4 - 1);
        def.preset = HAWSER_PRESET_SWING;
        hawser_hook_id hook;
        assert_ok(hawser_hook_create(y.world, &def, &hook));
        const hw_vec3 anchor = hw_to_world(&lip, vec(4, 0, 0));
        assert_ok(hawser_hook_attach(y.world, hook, &anchor, 0, 0));
        const hawser_waypoint over_the_lip = {.point = {-0.3, 0.3, 0}};
        assert_ok(hawser_rope_lay(y.world, hook, &over_the_lip, 1, sizeof over_the_lip));
        assert_ok(hawser_rope_reel(y.world, hook, speeds[i / 20]));
        yard_run(&y, 12);
        assert_true(y.state.grounded);
        assert_at_least(y.position.x, 0);
        hawser_world_destroy(y.world);
    }
}

TEST(a_reel_does_not_take_it_on_to_a_ledge_with_no_headroom) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(-RADIUS - GAP, -1.5, 0));
        yard_box(&y, vec(20, -20, 0), vec(20, 20, 20));
        yard_box(&y, vec(20, 21, 0), vec(20, 20, 20));
        hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_SWING);
        assert_ok(hawser_rope_reel(y.world, yard_hook(&y, &tuning, vec(0, 0, 0)), 2));
        yard_run(&y, 4);
        assert_near(y.position.y, -sqrt(1.5 * 1.5 - RADIUS * RADIUS), 0.01);
        hawser_world_destroy(y.world);
    }
}

TEST(a_reel_that_stalls_at_a_hook_under_a_lip_leaves_it_at_rest) {
    const hw_vec3 anchors[] = {{0, -1, 0}, {0, -0.3, 0}, {0, -0.05, 0}};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 3; i++) {
            yard y = yard_make(rate, vec(-RADIUS - GAP, -2, 0));
            yard_box(&y, vec(20, -20, 0), vec(20, 20, 20));
            hawser_tuning tuning = yard_tuning(&y, HAWSER_PRESET_PENDULUM);
            hawser_hook_id hook = yard_hook(&y, &tuning, anchors[i]);
            assert_ok(hawser_rope_reel(y.world, hook, 2));
            yard_run(&y, 4);
            const hw_vec3 rest = y.position;
            for (int step = 0; step < rate; step++) {
                yard_step(&y);
                assert_near_vec(y.position, rest, GAP);
            }
            hawser_world_destroy(y.world);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reel_lifts_it_off_the_ground_at_once),
        cmocka_unit_test(jumps_while_hooked),
        cmocka_unit_test(walking_against_the_end_of_a_rope_does_not_hop),
        cmocka_unit_test(sticky_ground_loads_a_spring),
        cmocka_unit_test(a_swing_feels_no_air_drag_or_air_control),
        cmocka_unit_test(swinging_along_a_wall_neither_stretches_the_rope_nor_gains_energy),
        cmocka_unit_test(a_winch_does_not_pull_it_through_a_wall),
        cmocka_unit_test(a_zip_stops_at_the_mouth_of_a_low_recess),
        cmocka_unit_test(a_zip_ends_on_top_of_a_ledge),
        cmocka_unit_test(a_slow_or_fast_reel_takes_it_over_a_lip),
        cmocka_unit_test(a_reel_takes_it_over_a_lip_to_a_hook_that_is_lower),
        cmocka_unit_test(climbs_a_cliff_that_leans_either_way_wherever_its_slot_is),
        cmocka_unit_test(a_reel_does_not_take_it_on_to_a_ledge_with_no_headroom),
        cmocka_unit_test(a_reel_that_stalls_at_a_hook_under_a_lip_leaves_it_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
