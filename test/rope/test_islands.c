// Ropes that share bodies. A dynamic body that is left alone takes the offered move, which is what
// an engine with no contacts would do.
#include "support/rig.h"

static hawser_body_id rigid_ball(rig *r, double mass, hw_vec3 position, hw_vec3 velocity) {
    hawser_body_id body = rig_body(r, HAWSER_COUPLING_DYNAMIC, mass, position, velocity);
    hawser_body_def def;
    assert_ok(hawser_body_get_def(r->world, body, &def, sizeof def));
    def.inertia[0] = def.inertia[4] = def.inertia[8] = 0.1 * mass;
    assert_ok(hawser_body_set_def(r->world, body, &def));
    return body;
}

static hw_vec3 place_of(const rig *r, hawser_body_id body) {
    return rig_state_of(r, body).pose.position;
}

static double stretch_of(const rig *r, hawser_rope_id rope) {
    hawser_rope_state state;
    assert_ok(hawser_rope_get_state(r->world, rope, &state, sizeof state));
    assert_int_equal(state.phase, HAWSER_PHASE_ATTACHED);
    return state.path_length - state.length;
}

TEST(two_hooks_share_the_weight) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    hawser_hook_id second = rig_hook(&r, r.rider);
    rig_attach(&r, vec(-3, 4, 0), 0, 0);
    assert_ok(hawser_hook_attach(r.world, second, &(hw_vec3){4, 3, 0}, 0, 0));
    rig_run(&r, 5);
    hawser_rope_state other;
    assert_ok(hawser_rope_get_state(r.world, second, &other, sizeof other));
    assert_near_vec(rig_position(&r), HW_ZERO, 1e-6);
    assert_near(rig_rope(&r).tension, 0.8 * 80 * GRAVITY, 1e-3);
    assert_near(other.tension, 0.6 * 80 * GRAVITY, 1e-3);
    rig_free(&r);
}

TEST(a_swing_on_two_hooks_loses_nothing) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -3, 4), HW_ZERO);
    rig_attach(&r, vec(-3, 0, 0), 0, 0);
    assert_ok(hawser_hook_attach(r.world, rig_hook(&r, r.rider), &(hw_vec3){5, 0, 0}, 0, 0));
    rig_run(&r, 30);
    assert_near(rig_energy(&r), -3 * GRAVITY, 0.01);
    rig_free(&r);
}

TEST(players_who_hook_each_other_meet_halfway_whoever_came_first) {
    hw_vec3 ends[2];
    for (int order = 0; order < 2; order++) {
        double side = order ? 5 : -5;
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(side, 0, 0), HW_ZERO);
        hawser_body_id other =
            rig_body(&r, HAWSER_COUPLING_CHARACTER, 80, vec(-side, 0, 0), HW_ZERO);
        hawser_hook_id other_hook = rig_hook(&r, other);
        rig_attach(&r, vec(-side, 0, 0), other, 0);
        assert_ok(hawser_hook_attach(r.world, other_hook, &(hw_vec3){side, 0, 0}, r.rider, 0));
        rig_reel(&r, 3);
        assert_ok(hawser_rope_reel(r.world, other_hook, 3));
        rig_run(&r, 3);
        assert_near_vec(hw_add(rig_position(&r), place_of(&r, other)), HW_ZERO, 1e-9);
        ends[order] = order ? place_of(&r, other) : rig_position(&r);
        rig_free(&r);
    }
    assert_near_vec(ends[0], ends[1], 1e-9);
    assert_near(ends[0].x, -0.5, 1e-6);
}

TEST(a_winch_moves_each_end_by_the_other_s_share_of_the_mass) {
    for (hawser_coupling coupling = HAWSER_COUPLING_CHARACTER; coupling <= HAWSER_COUPLING_DYNAMIC;
         coupling++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, HW_ZERO);
        hawser_body_id light = rig_body(&r, coupling, 20, vec(15, 0, 0), HW_ZERO);
        assert_ok(hawser_rope_reel(r.world, rig_tether(&r, r.rider, light, HW_ZERO), 2));
        rig_run(&r, 5);
        assert_near(rig_position(&r).x, 2, 1e-6);
        assert_near(place_of(&r, light).x, 7, 1e-6);
        rig_free(&r);
    }
}

TEST(a_rope_on_a_tumbling_body_conserves_both_momenta) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 1, 0), vec(1, 0, 6));
    hawser_body_id ball = rigid_ball(&r, 20, HW_ZERO, HW_ZERO);
    rig_attach(&r, vec(0, 0.5, 0), ball, 0);
    hw_vec3 angular = hw_scale(hw_cross(rig_position(&r), rig_velocity(&r)), 80);
    double most_spin = 0;
    for (int i = 0; i < 600; i++) {
        rig_step(&r, STEP);
        hawser_body_state state = rig_state_of(&r, ball);
        hw_vec3 now = hw_add(hw_scale(hw_cross(rig_position(&r), rig_velocity(&r)), 80),
                             hw_add_scaled(hw_scale(state.spin, 2),
                                           hw_cross(state.pose.position, state.velocity), 20));
        assert_near_vec(hw_add_scaled(hw_scale(rig_velocity(&r), 80), state.velocity, 20),
                        vec(80, 0, 480), 1e-6);
        assert_near_vec(now, angular, 1e-6);
        assert_at_most(stretch_of(&r, r.hook), 1e-6);
        most_spin = fmax(most_spin, hw_length(state.spin));
    }
    assert_at_least(most_spin, 2);
    rig_free(&r);
}

/// The anchor, a light body and one a thousand times heavier, made in either order.
static hw_vec3 swing_chain(hawser_coupling coupling, bool reversed) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(100, 0, 0), HW_ZERO);
    hawser_body_id bodies[2];
    hawser_rope_id ropes[2];
    for (int k = 0; k < 2; k++) {
        int i = reversed ? 1 - k : k;
        bodies[i] =
            rig_body(&r, coupling, i ? 1000 : 1, vec(1.2 * (i + 1), -1.6 * (i + 1), 0), HW_ZERO);
    }
    for (int k = 0; k < 2; k++) {
        int i = reversed ? 1 - k : k;
        ropes[i] = rig_tether(&r, bodies[i], i ? bodies[0] : 0, HW_ZERO);
    }
    double highest = -4;
    for (int i = 0; i < 1200; i++) {
        rig_step(&r, STEP);
        assert_at_most(fmax(stretch_of(&r, ropes[0]), stretch_of(&r, ropes[1])), 1e-3);
        assert_at_most(hw_length(rig_state_of(&r, bodies[0]).velocity), 3);
        highest = i > 900 ? fmax(highest, place_of(&r, bodies[1]).y) : highest;
    }
    assert_near(highest, -3.2, 0.03);
    hw_vec3 end = place_of(&r, bodies[1]);
    rig_free(&r);
    return end;
}

TEST(a_chain_is_stable_at_a_mass_ratio_of_a_thousand_in_any_order) {
    for (hawser_coupling coupling = HAWSER_COUPLING_CHARACTER; coupling <= HAWSER_COUPLING_DYNAMIC;
         coupling++) {
        assert_near_vec(swing_chain(coupling, false), swing_chain(coupling, true), 1e-6);
    }
}

TEST(an_over_long_rope_between_engine_bodies_leaves_neither_moving) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(0, 50, 0), HW_ZERO);
    hawser_body_id heavy = rigid_ball(&r, 80, HW_ZERO, HW_ZERO);
    hawser_body_id light = rigid_ball(&r, 20, vec(15, 0, 0), HW_ZERO);
    assert_ok(hawser_hook_attach(r.world, rig_hook(&r, heavy), &(hw_vec3){15, 0, 0}, light, 10));
    rig_run(&r, 3);
    assert_near(place_of(&r, heavy).x, 1, 1e-4);
    assert_near(place_of(&r, light).x, 11, 1e-4);
    assert_near_vec(rig_state_of(&r, light).velocity, HW_ZERO, 1e-6);
    rig_free(&r);
}

TEST(two_reels_that_pull_against_each_other_stall) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -3, 0), HW_ZERO);
    hawser_hook_id second = rig_hook(&r, r.rider);
    rig_attach(&r, vec(-5, 0, 0), 0, 0);
    assert_ok(hawser_hook_attach(r.world, second, &(hw_vec3){5, 0, 0}, 0, 0));
    rig_reel(&r, 1);
    assert_ok(hawser_rope_reel(r.world, second, 1));
    for (int i = 0; i < 600; i++) {
        rig_step(&r, STEP);
        assert_at_most(hw_length(rig_velocity(&r)), 20);
        assert_at_most(stretch_of(&r, r.hook), 0.01);
    }
    assert_near(rig_rope(&r).length, 5, 0.01);
    assert_near_vec(rig_position(&r), HW_ZERO, 0.3);
    rig_free(&r);
}

TEST(a_whirl_too_fast_to_follow_gains_no_energy_and_keeps_its_length) {
    for (hawser_coupling coupling = HAWSER_COUPLING_CHARACTER; coupling <= HAWSER_COUPLING_DYNAMIC;
         coupling++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, vec(0, 0, -150));
        hawser_body_id other = rig_body(&r, coupling, 80, vec(0.03, 0, 0), vec(0, 0, 150));
        rig_attach(&r, vec(0.03, 0, 0), other, 0);
        rig_tether(&r, other, r.rider, HW_ZERO);
        for (int i = 0; i < 300; i++) {
            rig_step(&r, STEP);
            assert_at_most(hw_length(rig_velocity(&r)), 150);
        }
        assert_at_most(stretch_of(&r, r.hook), 1e-3);
        assert_near_vec(hw_add(rig_velocity(&r), rig_state_of(&r, other).velocity), HW_ZERO, 1e-6);
        rig_free(&r);
    }
}

TEST(two_ropes_that_cannot_both_hold_do_not_throw_their_riders) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, HW_ZERO, vec(1, 2, 3));
    hawser_body_id other = rig_body(&r, HAWSER_COUPLING_CHARACTER, 40, vec(0.2, 0.1, 0), HW_ZERO);
    rig_attach(&r, vec(0.45, 0.4, 0.1), other, 0);
    assert_ok(
        hawser_hook_attach(r.world, rig_hook(&r, other), &(hw_vec3){0.25, 0.15, 0.05}, r.rider, 0));
    rig_reel(&r, 8);
    for (int i = 0; i < 300; i++) {
        rig_step(&r, STEP);
        assert_at_most(hw_length(rig_velocity(&r)), 40);
        assert_at_most(rig_rope(&r).tension, 1e7);
    }
    assert_true(rig_rope(&r).flags & HAWSER_FLAG_STALLED);
    rig_free(&r);
}

TEST(a_body_that_the_rope_bends_round_is_pushed) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(5, 0, -2), HW_ZERO);
    hawser_body_id other = rig_body(&r, HAWSER_COUPLING_CHARACTER, 80, vec(-5, 0, -2), HW_ZERO);
    hawser_body_id crate = rigid_ball(&r, 40, vec(0, 0, -4), vec(0, 0, 10));
    rig_box(&r, crate, HW_ZERO, vec(0.5, 5, 0.5));
    rig_attach(&r, vec(-5, 0, -2), other, 10.5);
    rig_run(&r, 0.8);
    hw_vec3 velocity = rig_state_of(&r, crate).velocity;
    assert_int_equal(rig_rope(&r).bend_count, 2);
    assert_at_most(velocity.z, 7);
    assert_near_vec(hw_add_scaled(hw_scale(velocity, 40),
                                  hw_add(rig_velocity(&r), rig_state_of(&r, other).velocity), 80),
                    vec(0, 0, 400), 1e-6);
    rig_free(&r);
}

TEST(a_blade_or_a_ball_cuts_only_the_ropes_it_meets) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -10, 0), HW_ZERO);
    hawser_rope_id tether = rig_tether(&r, r.rider, 0, vec(10, 0, 0));
    rig_attach(&r, HW_ZERO, 0, 0);
    rig_step(&r, STEP);
    uint32_t count = 0;
    assert_ok(hawser_world_cut(r.world, &(hw_vec3){1, -5, 0}, &(hw_vec3){1, -5, 0}, 0.99, &count));
    assert_int_equal(count, 0);
    assert_ok(hawser_world_cut(r.world, &(hw_vec3){5, -5, -1}, &(hw_vec3){5, -5, 1}, 0, &count));
    assert_int_equal(count, 1);
    hawser_event event = rig_await(&r, HAWSER_EVENT_BREAK, STEP);
    assert_true(event.rope == tether && event.reason == HAWSER_REASON_CUT);
    assert_ok(hawser_world_cut(r.world, &(hw_vec3){1, -5, 0}, &(hw_vec3){1, -5, 0}, 1.01, &count));
    assert_true(count == 1 && rig_rope(&r).phase == HAWSER_PHASE_RETRACTING);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hooks_share_the_weight),
        cmocka_unit_test(a_swing_on_two_hooks_loses_nothing),
        cmocka_unit_test(players_who_hook_each_other_meet_halfway_whoever_came_first),
        cmocka_unit_test(a_winch_moves_each_end_by_the_other_s_share_of_the_mass),
        cmocka_unit_test(a_rope_on_a_tumbling_body_conserves_both_momenta),
        cmocka_unit_test(a_chain_is_stable_at_a_mass_ratio_of_a_thousand_in_any_order),
        cmocka_unit_test(an_over_long_rope_between_engine_bodies_leaves_neither_moving),
        cmocka_unit_test(two_reels_that_pull_against_each_other_stall),
        cmocka_unit_test(a_whirl_too_fast_to_follow_gains_no_energy_and_keeps_its_length),
        cmocka_unit_test(two_ropes_that_cannot_both_hold_do_not_throw_their_riders),
        cmocka_unit_test(a_body_that_the_rope_bends_round_is_pushed),
        cmocka_unit_test(a_blade_or_a_ball_cuts_only_the_ropes_it_meets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
