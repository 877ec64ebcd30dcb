// A straight rigid rope against closed forms.
#include "support/random.h"
#include "support/rig.h"

static rig hanging(hw_vec3 position, hw_vec3 velocity, double gravity) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, gravity, position, velocity);
    rig_attach(&r, HW_ZERO, 0, 0);
    return r;
}

/// The complete elliptic integral, by the midpoint rule.
static double pendulum_period(double length, double amplitude) {
    double sum = 0;
    for (int i = 0; i < 200; i++) {
        sum += 1 / sqrt(1 - pow(sin(amplitude / 2) * sin((i + 0.5) * HW_PI / 400), 2));
    }
    return 4 * sqrt(length / GRAVITY) * sum * HW_PI / 400;
}

TEST(a_swing_keeps_its_energy_period_and_length_at_any_rate) {
    const double rates[] = {20, 30, 60, 144, 240};
    for (size_t i = 0; i < 5; i++) {
        double angle = 80 * HW_PI / 180;
        rig r = hanging(vec(10 * sin(angle), -10 * cos(angle), 0), HW_ZERO, GRAVITY);
        double energy = rig_energy(&r);
        double peak_tension = 0;
        double crossing = 0;
        int crossings = 0;
        while (r.time < 60) {
            double before = rig_position(&r).x;
            rig_step(&r, 1 / rates[i]);
            double after = rig_position(&r).x;
            assert_near(hw_length(rig_position(&r)), 10, 1e-9);
            assert_near(rig_energy(&r), energy, 0.02);
            peak_tension = fmax(peak_tension, rig_rope(&r).tension);
            if (before * after < 0) {
                crossing = r.time - after / (after - before) / rates[i];
                crossings++;
            }
        }
        assert_near(crossing / (crossings / 2.0 - 0.25) / pendulum_period(10, angle), 1, 1e-4);
        assert_near(peak_tension / (80 * GRAVITY * (3 - 2 * cos(angle))), 1, 2e-3);
        rig_free(&r);
    }
}

TEST(a_variable_step_with_pauses_swings_like_a_steady_one) {
    rig steady = hanging(vec(8, -6, 0), vec(0, 0, 4), GRAVITY);
    rig ragged = hanging(vec(8, -6, 0), vec(0, 0, 4), GRAVITY);
    random_source random = {5};
    rig_run(&steady, 10);
    while (ragged.time < 10 - 1e-9) {
        double dt = random_unit(&random) < 0.2 ? 0 : random_between(&random, 0.002, 0.1);
        rig_step(&ragged, fmin(dt, 10 - ragged.time));
    }
    assert_near_vec(rig_position(&ragged), rig_position(&steady), 0.01);
    rig_free(&steady);
    rig_free(&ragged);
}

TEST(a_pause_changes_nothing_and_a_long_step_is_split) {
    rig steady = hanging(vec(8, -6, 0), HW_ZERO, GRAVITY);
    rig r = hanging(vec(8, -6, 0), HW_ZERO, GRAVITY);
    rig_run(&steady, 3);
    rig_run(&r, 1);
    hawser_body_state before = rig_state_of(&r, r.rider);
    for (int i = 0; i < 100; i++) {
        rig_step(&r, 0);
        assert_true(hw_is_zero(rig_motion(&r).displacement));
        assert_true(hw_equal(rig_motion(&r).velocity, before.velocity));
    }
    assert_true(hw_equal(rig_position(&r), before.pose.position));
    rig_step(&r, 2);
    assert_near_vec(rig_position(&r), rig_position(&steady), 2e-3);
    rig_free(&steady);
    rig_free(&r);
}

TEST(a_whirl_keeps_its_speed_at_half_a_turn_a_step) {
    rig r = hanging(vec(0.25, 0, 0), vec(0, 0, 45), 0);
    rig_step(&r, STEP);
    assert_near_vec(rig_position(&r), vec(0.25 * cos(3), 0, 0.25 * sin(3)), 2e-3);
    rig_run(&r, 5);
    assert_near(hw_length(rig_velocity(&r)), 45, 1e-6);
    rig_free(&r);
}

TEST(reeling_conserves_angular_momentum) {
    rig r = hanging(vec(10, 0, 0), vec(0, 0, 5), 0);
    r.tuning.min_length = 5;
    rig_retune(&r);
    rig_reel(&r, 1);
    rig_run(&r, 2);
    assert_near(rig_rope(&r).length, 8, 1e-9);
    rig_run(&r, 6);
    assert_near(rig_rope(&r).length, 5, 1e-9);
    assert_near(hw_length(rig_velocity(&r)), 10, 1e-3);
    rig_free(&r);
}

TEST(a_limited_reel_accelerates_by_its_force_and_stalls_under_more) {
    rig r = hanging(vec(0, -50, 0), HW_ZERO, GRAVITY);
    r.tuning.reel_force = 80 * (GRAVITY + 2);
    rig_retune(&r);
    rig_reel(&r, 10);
    rig_run(&r, 2);
    assert_near(rig_velocity(&r).y, 4, 1e-6);
    assert_near(rig_rope(&r).length, 46, 1e-6);
    assert_int_equal(r.seen[HAWSER_EVENT_STALL], 0);

    r.tuning.reel_force = 80 * GRAVITY / 2;
    rig_retune(&r);
    rig_run(&r, 3);
    assert_near(rig_rope(&r).length, 46 - 16 / GRAVITY, 0.01);
    assert_true(rig_motion(&r).flags & HAWSER_FLAG_STALLED);
    assert_int_equal(r.seen[HAWSER_EVENT_STALL], 1);
    rig_free(&r);
}

TEST(a_fall_straight_down_is_caught_with_one_jolt) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -1, 0), HW_ZERO);
    rig_attach(&r, HW_ZERO, 0, 11);
    assert_near(rig_await(&r, HAWSER_EVENT_JOLT, 2).speed, sqrt(2 * GRAVITY * 10), 1e-4);
    assert_near((rig_rope(&r).tension - 80 * GRAVITY * (r.time - sqrt(20 / GRAVITY)) / STEP) * STEP,
                1120.6, 0.1);
    rig_run(&r, 2);
    assert_int_equal(r.seen[HAWSER_EVENT_JOLT], 1);
    assert_near_vec(rig_position(&r), vec(0, -11, 0), 1e-9);
    assert_near_vec(rig_velocity(&r), HW_ZERO, 1e-9);
    rig_free(&r);
}

TEST(paying_out_supports_the_rider_all_the_way_down) {
    rig r = hanging(vec(0, -1, 0), vec(0, -2, 0), GRAVITY);
    rig_reel(&r, -2);
    for (int i = 0; i < 1800; i++) {
        rig_step(&r, STEP);
        assert_true(rig_motion(&r).flags & HAWSER_FLAG_SUPPORTED);
    }
    assert_near(rig_position(&r).y, -61, 1e-6);
    assert_ok(hawser_hook_release(r.world, r.hook));
    rig_step(&r, (sqrt(4 + 2 * GRAVITY) - 2) / GRAVITY);
    assert_near(rig_position(&r).y, -62, 1e-6);
    assert_near(rig_velocity(&r).y, -4.86, 1e-3);
    assert_int_equal(r.seen[HAWSER_EVENT_JOLT], 0);
    rig_free(&r);
}

TEST(over_length_is_drawn_back_at_the_cap_without_a_bounce) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(15, 0, 0), HW_ZERO);
    rig_attach(&r, HW_ZERO, 0, 10);
    rig_run(&r, 1);
    assert_near(rig_position(&r).x, 15 - r.tuning.recover_speed, 1e-6);
    assert_near_vec(rig_velocity(&r), HW_ZERO, 1e-6);
    rig_run(&r, 3);
    assert_near(rig_position(&r).x, 10, 1e-6);
    rig_free(&r);
}

TEST(much_too_far_the_rope_breaks_or_pays_out) {
    for (int pays = 0; pays < 2; pays++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(20, 0, 0), HW_ZERO);
        r.tuning.pay_out = pays;
        rig_retune(&r);
        rig_attach(&r, HW_ZERO, 0, 10);
        rig_step(&r, STEP);
        assert_int_equal(r.seen[HAWSER_EVENT_BREAK], !pays);
        assert_true(pays ? rig_rope(&r).length == 20
                         : r.last[HAWSER_EVENT_BREAK].reason == HAWSER_REASON_OVERSTRETCHED);
        assert_near(rig_position(&r).x, 20, 1e-9);
        rig_free(&r);
    }
}

TEST(a_swing_from_a_train_is_the_swing_at_rest) {
    hw_vec3 velocity = vec(60, 3, 5);
    rig still = hanging(vec(6, -8, 0), HW_ZERO, GRAVITY);
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(6, -8, 0), velocity);
    hawser_body_id train = rig_mover(&r, vec(0, 1, 0), velocity, HW_ZERO);
    rig_attach(&r, HW_ZERO, rig_box(&r, train, HW_ZERO, vec(1, 1, 1)), 0);
    rig_run(&still, 10);
    rig_run(&r, 10);
    assert_near_vec(hw_add_scaled(rig_position(&r), velocity, -r.time), rig_position(&still), 1e-6);
    hawser_impulse felt;
    assert_ok(hawser_body_get_impulse(r.world, train, &felt, sizeof felt));
    assert_near_vec(felt.linear, hw_scale(rig_motion(&r).rope_velocity, -80),
                    0.02 * hw_length(felt.linear));
    rig_free(&still);
    rig_free(&r);
}

TEST(a_roundabout_holds_its_rider_in_a_steady_circle) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(7, 0, 0), vec(0, 0, -14));
    rig_attach(&r, vec(2, 0, 0), rig_mover(&r, HW_ZERO, HW_ZERO, vec(0, 2, 0)), 0);
    rig_run(&r, 5);
    assert_near_vec(rig_position(&r), vec(7 * cos(10), 0, -7 * sin(10)), 0.01);
    assert_near(rig_rope(&r).tension, 80 * 4 * 7, 2);
    rig_free(&r);
}

TEST(a_controller_that_adds_its_own_gravity_gets_the_same_swing) {
    rig plain = hanging(vec(8, -6, 0), HW_ZERO, GRAVITY);
    rig r = hanging(vec(8, -6, 0), HW_ZERO, GRAVITY);
    hawser_body_def def;
    assert_ok(hawser_body_get_def(r.world, r.rider, &def, sizeof def));
    def.adds_own_gravity = 1;
    assert_ok(hawser_body_set_def(r.world, r.rider, &def));
    for (int i = 0; i < 600; i++) {
        hw_vec3 position = rig_position(&r);
        hw_vec3 velocity = hw_add(rig_velocity(&r), vec(0, -GRAVITY * STEP, 0));
        assert_ok(hawser_body_move(r.world, r.rider, &position, &velocity));
        rig_step(&r, STEP);
    }
    rig_run(&plain, 10);
    assert_near_vec(rig_position(&r), rig_position(&plain), 1e-6);
    rig_free(&plain);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swing_keeps_its_energy_period_and_length_at_any_rate),
        cmocka_unit_test(a_variable_step_with_pauses_swings_like_a_steady_one),
        cmocka_unit_test(a_pause_changes_nothing_and_a_long_step_is_split),
        cmocka_unit_test(a_whirl_keeps_its_speed_at_half_a_turn_a_step),
        cmocka_unit_test(reeling_conserves_angular_momentum),
        cmocka_unit_test(a_limited_reel_accelerates_by_its_force_and_stalls_under_more),
        cmocka_unit_test(a_fall_straight_down_is_caught_with_one_jolt),
        cmocka_unit_test(paying_out_supports_the_rider_all_the_way_down),
        cmocka_unit_test(over_length_is_drawn_back_at_the_cap_without_a_bounce),
        cmocka_unit_test(much_too_far_the_rope_breaks_or_pays_out),
        cmocka_unit_test(a_swing_from_a_train_is_the_swing_at_rest),
        cmocka_unit_test(a_roundabout_holds_its_rider_in_a_steady_circle),
        cmocka_unit_test(a_controller_that_adds_its_own_gravity_gets_the_same_swing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
