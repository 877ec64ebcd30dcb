// Faults that players report of grappling hooks, each with its right outcome. Those about catches,
// aiming, wrapping, creation order, drawing and rollback are tested with their own subjects.
#include "support/rig.h"

static void put_rider(rig *r, hw_vec3 position, hw_vec3 velocity) {
    assert_ok(hawser_body_move(r->world, r->rider, &position, &velocity));
}

static void winch_at_a_wall(bool two_hooks) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, 0, vec(-1, 0, 0), HW_ZERO);
    r.tuning.wrap = HAWSER_WRAP_OFF;
    rig_retune(&r);
    rig_collide(&r);
    rig_box(&r, 0, HW_ZERO, vec(0.1, 50, 50));
    hawser_hook_id second = rig_hook(&r, r.rider);
    rig_attach(&r, vec(5, 0, 0), 0, 0);
    rig_reel(&r, 10);
    if (two_hooks) {
        assert_ok(hawser_hook_attach(r.world, second, &(hw_vec3){-5, 0, 0}, 0, 0));
        assert_ok(hawser_rope_reel(r.world, second, 10));
    }
    for (int i = 0; i < 600; i++) {
        if (i == 300) {
            assert_true(rig_rope(&r).flags & HAWSER_FLAG_STALLED);
            assert_ok(hawser_hook_release(r.world, second));
        }
        rig_step(&r, STEP);
        assert_at_most(rig_position(&r).x + 0.5, 1e-12);  // It may just touch.
        assert_at_most(hw_length(rig_motion(&r).displacement), 10 * STEP + 5e-3);
    }
    assert_true(rig_motion(&r).flags & HAWSER_FLAG_STALLED);
    // With two, both stall against each other, and later the first against the wall.
    assert_int_equal(r.seen[HAWSER_EVENT_STALL], two_hooks ? 3 : 1);
    assert_near(rig_rope(&r).length, 5.5, 5e-3);
    rig_free(&r);
}

TEST(no_winch_takes_a_player_through_a_wall) {
    winch_at_a_wall(false);
    winch_at_a_wall(true);
}

TEST(a_zip_into_a_low_recess_stops_at_its_mouth) {
    rig r = rig_make(HAWSER_PRESET_ZIP, GRAVITY, vec(-8, 0, 0), HW_ZERO);
    r.tuning.zip_min_speed = r.tuning.zip_max_speed = 20;
    rig_retune(&r);
    rig_collide(&r);
    rig_box(&r, 0, vec(3, 0, 0), vec(1, 9, 9));
    rig_box(&r, 0, vec(1, 10.5, 0), vec(1, 10, 9));
    rig_box(&r, 0, vec(1, -10.5, 0), vec(1, 10, 9));
    rig_attach(&r, vec(2, 0, 0), 0, 0);
    rig_run(&r, 0.4);
    assert_near(rig_position(&r).x, -0.41, 0.01);
    assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, 0.5).reason, HAWSER_REASON_BLOCKED);
    assert_near(rig_position(&r).x, -0.41, 0.01);
    rig_free(&r);
}

TEST(a_teleport_lets_go_whether_announced_or_not) {
    for (int announced = 0; announced < 2; announced++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -10, 0), HW_ZERO);
        rig_box(&r, 0, vec(50, -5, 0), vec(1, 1, 9));
        rig_attach(&r, HW_ZERO, 0, 0);
        rig_run(&r, 1);
        hawser_body_state far = {{vec(200, -10, 0), HW_NO_ROTATION}, vec(1, 2, 3), HW_ZERO};
        assert_ok(announced ? hawser_body_teleport(r.world, r.rider, &far)
                            : hawser_body_set_state(r.world, r.rider, &far));
        assert_int_equal(rig_rope(&r).bend_count, 0);
        assert_int_equal(rig_await(&r, HAWSER_EVENT_RELEASE, STEP).reason,
                         HAWSER_REASON_TELEPORTED);
        assert_near_vec(rig_velocity(&r), vec(1, 2 - GRAVITY * STEP, 3), 1e-12);
        assert_near_vec(rig_position(&r), far.pose.position, 4 * STEP);
        assert_int_equal(rig_path_of(&r).count + r.seen[HAWSER_EVENT_BEND_ADDED], 0);
        rig_free(&r);
    }
}

TEST(circling_while_reeling_never_passes_the_speed_cap) {
    rig r = rig_make(HAWSER_PRESET_SWING, 0, vec(10, 0, 0), vec(0, 0, 5));
    r.tuning.min_length = 0.5;
    r.tuning.reel_force = 0;
    rig_retune(&r);
    rig_attach(&r, HW_ZERO, 0, 0);
    rig_reel(&r, 2);
    for (int i = 0; i < 3600; i++) {
        hw_vec3 move = hw_unit(rig_velocity(&r));
        assert_ok(hawser_rope_steer(r.world, r.hook, &move));
        rig_step(&r, STEP);
        assert_at_most(hw_length(rig_velocity(&r)), 40 + 1e-9);
    }
    assert_near(rig_rope(&r).length, 0.5, 1e-9);
    assert_ok(hawser_hook_release(r.world, r.hook));
    assert_between(rig_await(&r, HAWSER_EVENT_RELEASE, STEP).speed, 39, 40 + 1e-9);
    rig_free(&r);
}

TEST(holding_forward_keeps_the_speed_of_the_swing) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -10, 0), vec(15, 0, 0));
    rig_collide(&r);
    rig_attach(&r, HW_ZERO, 0, 0);
    assert_ok(hawser_character_set_input(r.world, r.rider,
                                         &(hawser_character_input){.move = {1, 0, 0}},
                                         sizeof(hawser_character_input)));
    assert_ok(hawser_hook_release(r.world, r.hook));
    assert_near_vec(rig_await(&r, HAWSER_EVENT_RELEASE, STEP).velocity, vec(15, 0, 0), 1e-12);
    rig_run(&r, 1);
    assert_near(rig_velocity(&r).x, 15, 1e-12);
    rig_free(&r);
}

TEST(speed_that_the_game_took_away_is_not_charged_later) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -1, 0), HW_ZERO);
    rig_attach(&r, HW_ZERO, 0, 100);
    for (int i = 1; i <= 1200; i++) {
        rig_step(&r, STEP);
        put_rider(&r, vec(0, -1 - 0.5 * i * STEP, 0), vec(0, -0.5, 0));
    }
    rig_step(&r, STEP);
    assert_near(rig_velocity(&r).y, -0.5 - GRAVITY * STEP, 1e-12);
    rig_free(&r);
}

static hw_vec3 pumped_swing_at(double rate) {
    rig r = rig_make(HAWSER_PRESET_SWING, GRAVITY, vec(10 * sin(HW_PI / 3), -5, 0), HW_ZERO);
    r.tuning.swing_drag = 0.1;
    rig_retune(&r);
    rig_attach(&r, HW_ZERO, 0, 0);
    assert_ok(hawser_rope_steer(r.world, r.hook, &(hw_vec3){-0.8, 0, 0.6}));
    for (int i = 0; i < 5 * rate; i++) {
        rig_reel(&r, i < 3 * rate ? 2 : 0);
        rig_step(&r, 1 / rate);
    }
    hw_vec3 end = rig_position(&r);
    rig_free(&r);
    return end;
}

TEST(a_high_frame_rate_does_not_stiffen_the_rope) {
    const double rates[] = {20, 30, 60, 144};
    for (size_t i = 0; i < 4; i++) {
        assert_near_vec(pumped_swing_at(rates[i]), pumped_swing_at(500), 0.2);
    }
}

TEST(ground_snapping_does_not_hold_down_a_rider_that_is_lifting_off) {
    rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, HW_ZERO, HW_ZERO);
    rig_attach(&r, vec(0, 10, 0), 0, 0);
    rig_reel(&r, 2);
    for (int i = 0; i < 60; i++) {
        rig_step(&r, STEP);
        hawser_motion motion = rig_motion(&r);
        assert_true(motion.flags & HAWSER_FLAG_LIFTING_OFF);
        assert_near(motion.velocity.y, 2, 1e-6);
    }
    assert_near(rig_position(&r).y, 2, 1e-6);
    rig_free(&r);
}

TEST(losing_the_target_in_any_phase_gives_one_event_and_a_plain_fall) {
    for (int phase = 0; phase < 4; phase++) {
        bool flying = phase == 0;
        rig r = rig_make(phase == 2 ? HAWSER_PRESET_ZIP : HAWSER_PRESET_PENDULUM, GRAVITY,
                         vec(16, 0, 0), HW_ZERO);
        hawser_body_id target = rig_mover(&r, HW_ZERO, HW_ZERO, HW_ZERO);
        rig_box(&r, target, HW_ZERO, vec(1, 1, 1));
        rig_box(&r, 0, vec(5, phase == 3 ? -1 : -50, 0), vec(0.2, 0.2, 9));
        rig_fire(&r, vec(-1, 0, 0));
        rig_run(&r, flying ? 0.1 : phase == 3 ? 1.2 : 0.3);
        assert_int_equal(rig_rope(&r).bend_count > 0, phase == 3);
        assert_ok(hawser_body_destroy(r.world, target));
        hawser_body_id heir = rig_mover(&r, vec(0, 90, 0), vec(9, 0, 0), HW_ZERO);
        rig_box(&r, heir, HW_ZERO, vec(1, 1, 1));
        hw_vec3 velocity = rig_velocity(&r);
        rig_run(&r, 2);
        assert_near_vec(rig_velocity(&r), hw_add(velocity, vec(0, -2 * GRAVITY, 0)), 1e-9);
        assert_int_equal(r.seen[HAWSER_EVENT_RELEASE] + r.seen[HAWSER_EVENT_MISS] +
                             r.seen[HAWSER_EVENT_BREAK] + r.seen[HAWSER_EVENT_ARRIVE],
                         1);
        assert_true(flying || r.last[HAWSER_EVENT_RELEASE].reason == HAWSER_REASON_TARGET_GONE);
        assert_int_equal(rig_rope(&r).phase, HAWSER_PHASE_IDLE);
        rig_free(&r);
    }
}

TEST(a_player_wedged_in_a_corner_still_pulls_an_item_in) {
    rig r = rig_make(HAWSER_PRESET_GRABBER, GRAVITY, vec(0.41, 0.91, 0.41), HW_ZERO);
    r.tuning.pull_speed = 10;
    rig_retune(&r);
    rig_collide(&r);
    rig_box(&r, 0, vec(0, -1, 0), vec(20, 1, 20));
    rig_box(&r, 0, vec(-1, 0, 0), vec(1, 20, 20));
    rig_box(&r, 0, vec(0, 0, -1), vec(20, 20, 1));
    assert_ok(hawser_character_set_input(r.world, r.rider,
                                         &(hawser_character_input){.move = {-1, 0, -1}},
                                         sizeof(hawser_character_input)));
    hw_vec3 place = vec(6.1, 1, 6.1);
    rig_attach(&r, place, rig_body(&r, HAWSER_COUPLING_DYNAMIC, 0.1, place, HW_ZERO), 0);
    rig_await(&r, HAWSER_EVENT_ARRIVE, 0.75);
    rig_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_winch_takes_a_player_through_a_wall),
        cmocka_unit_test(a_zip_into_a_low_recess_stops_at_its_mouth),
        cmocka_unit_test(a_teleport_lets_go_whether_announced_or_not),
        cmocka_unit_test(circling_while_reeling_never_passes_the_speed_cap),
        cmocka_unit_test(holding_forward_keeps_the_speed_of_the_swing),
        cmocka_unit_test(speed_that_the_game_took_away_is_not_charged_later),
        cmocka_unit_test(a_high_frame_rate_does_not_stiffen_the_rope),
        cmocka_unit_test(ground_snapping_does_not_hold_down_a_rider_that_is_lifting_off),
        cmocka_unit_test(losing_the_target_in_any_phase_gives_one_event_and_a_plain_fall),
        cmocka_unit_test(a_player_wedged_in_a_corner_still_pulls_an_item_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
