// Zip lines, and ropes to climb.
#include <string.h>

#include "rope/rigging.h"

typedef struct zip_line {
    rig r;
    hawser_rope_id line;
    hawser_body_id post;
} zip_line;

/// From 10 m up at x = -20 to 2 m up at x = 20, which is its anchor.
static zip_line string_line(hw_vec3 rider, double length) {
    zip_line z = {.r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, rider, HW_ZERO)};
    z.r.tuning.rideable = 1;
    z.post = post(&z.r, vec(-20, 10, 0));
    z.line = tie(&z.r, z.post, 0, vec(20, 2, 0), length);
    z.r.tuning.rideable = 0;
    return z;
}

static zip_line start_ride(double length) {
    zip_line z = string_line(vec(-17, 9.2, 0), length);
    assert_ok(hawser_hook_ride(z.r.world, z.r.hook, z.line));
    return z;
}

TEST(a_rider_arrives_with_its_speed_and_no_more) {
    const double lengths[] = {0, 41};
    AT_BOTH_RATES {
        for (int i = 0; i < 2; i++) {
            zip_line z = start_ride(lengths[i]);
            assert_int_equal(rig_rope(&z.r).phase, HAWSER_PHASE_ATTACHED);
            assert_true(rig_rope(&z.r).line == z.line);
            assert_int_equal(rig_path_of(&z.r).count, 2);
            // It drops into the line's slack first.
            double energy = rig_energy(&z.r);
            run_at(&z.r, rate, 1);
            assert_at_most(rig_energy(&z.r), energy);
            energy = rig_energy(&z.r);
            while (!z.r.seen[HAWSER_EVENT_ARRIVE] && z.r.time < 9) {
                rig_step(&z.r, 1.0 / rate);
            }
            assert_near(rig_energy(&z.r), energy, 0.05);
            assert_between(hw_distance(z.r.last[HAWSER_EVENT_ARRIVE].point, vec(20, 2, 0)), 1, 1.5);
            assert_int_equal(z.r.seen[HAWSER_EVENT_ATTACH], 2);
            assert_int_equal(rig_rope(&z.r).phase, HAWSER_PHASE_IDLE);
            assert_int_equal(state_of(&z.r, z.line).bend_count, 0);
            rig_free(&z.r);
        }
    }
}

TEST(a_brake_takes_its_force_times_the_way_and_a_strong_one_holds) {
    AT_BOTH_RATES {
        zip_line z = start_ride(41);
        run_at(&z.r, rate, 2);
        assert_ok(hawser_hook_brake(z.r.world, z.r.hook, 100));
        double energy = rig_energy(&z.r), along = rig_rope(&z.r).length;
        run_at(&z.r, rate, 1);
        assert_near(80 * (energy - rig_energy(&z.r)) / (along - rig_rope(&z.r).length), 100, 2);
        assert_ok(hawser_hook_brake(z.r.world, z.r.hook, 2000));
        run_at(&z.r, rate, 2);
        hw_vec3 stopped = rig_position(&z.r);
        run_at(&z.r, rate, 10);
        assert_near_vec(rig_position(&z.r), stopped, 1e-4);
        assert_near(rig_rope(&z.r).tension, 80 * GRAVITY, 0.1);
        rig_free(&z.r);
    }
}

TEST(a_rider_climbs_a_hanging_rope_both_ways_and_slides_when_it_lets_it_run) {
    AT_BOTH_RATES {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -15, 0), HW_ZERO);
        hawser_body_id end = weight(&r, 2, vec(0, -20, 0), HW_ZERO);
        hawser_rope_id line = tie(&r, end, 0, HW_ZERO, 0);
        assert_ok(hawser_hook_ride(r.world, r.hook, line));
        assert_ok(hawser_hook_brake(r.world, r.hook, 5000));
        run_at(&r, rate, 1);
        assert_near(rig_position(&r).y, -15, 1e-6);
        assert_near(state_of(&r, line).anchor_tension, 82 * GRAVITY, 0.01);
        assert_near(state_of(&r, line).tension, 2 * GRAVITY, 0.01);
        rig_reel(&r, 2);
        run_at(&r, rate, 3);
        assert_near(rig_position(&r).y, -9, 0.001);
        assert_near(rig_rope(&r).length, 9, 0.001);
        assert_near(place_of(&r, end).y, -20, 0.001);
        rig_reel(&r, -1);
        run_at(&r, rate, 3);
        assert_near(rig_velocity(&r).y, -1, 0.001);
        rig_reel(&r, 0);
        assert_ok(hawser_hook_brake(r.world, r.hook, 40 * GRAVITY));
        run_at(&r, rate, 1);
        assert_near(rig_velocity(&r).y, -1 - GRAVITY / 2, 0.001);
        rig_free(&r);
    }
}

TEST(a_rider_hauls_up_a_zip_line) {
    AT_BOTH_RATES {
        zip_line z = string_line(vec(10, 3.3, 0), 41);
        assert_ok(hawser_hook_ride(z.r.world, z.r.hook, z.line));
        rig_reel(&z.r, -3);
        while (!z.r.seen[HAWSER_EVENT_ARRIVE] && z.r.time < 20) {
            rig_step(&z.r, 1.0 / rate);
        }
        assert_near(z.r.time, 29.2 / 3, 0.3);
        assert_at_most(hw_distance(z.r.last[HAWSER_EVENT_ARRIVE].point, vec(-20, 10, 0)), 1.5);
        rig_free(&z.r);
    }
}

TEST(riders_bump_and_never_pass) {
    AT_BOTH_RATES {
        zip_line z = start_ride(43);
        hawser_body_id other = weight(&z.r, 60, vec(10, 3.9, 0), HW_ZERO);
        hawser_rope_id hook = rig_hook(&z.r, other);
        assert_ok(hawser_hook_ride(z.r.world, hook, z.line));
        double energy = 80 * rig_energy(&z.r) + 60 * energy_of(&z.r, other), nearest = HUGE_VAL;
        for (rig_step(&z.r, 1.0 / rate); !z.r.seen[HAWSER_EVENT_ARRIVE];
             rig_step(&z.r, 1.0 / rate)) {
            assert_at_most(z.r.time, 9);
            assert_at_least(rig_rope(&z.r).length, state_of(&z.r, hook).length + 0.2);
            nearest = fmin(nearest, hw_distance(place_of(&z.r, other), rig_position(&z.r)));
            assert_at_most(80 * rig_energy(&z.r) + 60 * energy_of(&z.r, other), energy + 1);
        }
        assert_near(nearest, 0.25, 0.02);
        assert_true(z.r.last[HAWSER_EVENT_ARRIVE].rope == hook);
        rig_free(&z.r);
    }
}

TEST(a_shot_at_a_line_draws_the_rider_there_as_the_aim_said) {
    const double lengths[] = {0, 42};
    const double heights[] = {8, 4.8};
    for (int i = 0; i < 2; i++) {
        zip_line z = string_line(vec(-10, 0, 8), lengths[i]);
        hw_vec3 way = vec(0, heights[i], -8);
        hawser_aim aim;
        assert_ok(hawser_hook_aim(z.r.world, z.r.hook, &way, &aim, sizeof aim));
        assert_true(aim.holds && aim.line == z.line);
        rig_fire(&z.r, way);
        rig_step(&z.r, STEP);
        assert_near_vec(rig_await(&z.r, HAWSER_EVENT_ATTACH, 1).point, aim.point, 1e-6);
        rig_run(&z.r, 1.5);
        assert_int_equal(state_of(&z.r, z.line).bend_count, 1);
        assert_at_most(state_of(&z.r, z.line).path_length, state_of(&z.r, z.line).length + 0.001);
        rig_run(&z.r, 1);
        assert_at_least(rig_velocity(&z.r).x, 2);
        assert_ok(hawser_hook_release(z.r.world, z.r.hook));
        assert_near_vec(rig_await(&z.r, HAWSER_EVENT_RELEASE, STEP).velocity, rig_velocity(&z.r),
                        0.2);
        assert_int_equal(z.r.seen[HAWSER_EVENT_ARRIVE], 0);
        rig_free(&z.r);
    }
}

TEST(a_hook_that_is_transferred_on_its_way_to_a_line_stays_with_its_new_holder) {
    zip_line z = string_line(vec(-15, -20, 0), 0);
    hawser_body_id holder = post(&z.r, vec(3, 4, 5));
    rig_step(&z.r, STEP);
    rig_fire(&z.r, vec(0, 1, 0));
    rig_await(&z.r, HAWSER_EVENT_ATTACH, 1);
    hawser_rope_state before = rig_rope(&z.r);
    assert_true(before.line == z.line);
    assert_ok(hawser_rope_transfer(z.r.world, z.r.hook, holder));
    rig_run(&z.r, 0.1);
    assert_near_vec(rig_rope(&z.r).anchor, before.anchor, 1e-9);
    assert_true(rig_rope(&z.r).anchor_body == holder && rig_rope(&z.r).line == 0);
    rig_free(&z.r);
}

TEST(a_shot_passes_a_rope_that_is_not_rideable) {
    zip_line z = string_line(vec(-10, 0, 8), 0);
    assert_ok(hawser_rope_set_tuning(z.r.world, z.line, &z.r.tuning));
    rig_fire(&z.r, vec(0, 8, -8));
    assert_int_equal(rig_await(&z.r, HAWSER_EVENT_MISS, 1).reason, HAWSER_REASON_OUT_OF_RANGE);
    rig_free(&z.r);
}

TEST(a_line_that_is_out_of_reach_or_behind_a_wall_is_refused) {
    zip_line z = string_line(vec(0, 2, 0), 0);
    assert_status(hawser_hook_ride(z.r.world, z.r.hook, z.line), HAWSER_WRONG_STATE);
    assert_status(hawser_hook_ride(z.r.world, z.r.hook, z.r.hook), HAWSER_WRONG_STATE);
    assert_status(hawser_hook_ride(z.r.world, z.line, z.line), HAWSER_BAD_ID);
    assert_status(hawser_hook_brake(z.r.world, z.r.hook, -1), HAWSER_BAD_ARGUMENT);
    assert_ok(hawser_rope_set_length(z.r.world, z.line, 45));
    hawser_shape_id floor = rig_box(&z.r, 0, vec(0, 4, 0), vec(2, 0.1, 2));
    assert_status(hawser_hook_ride(z.r.world, z.r.hook, z.line), HAWSER_WRONG_STATE);
    assert_ok(hawser_shape_destroy(z.r.world, floor));
    assert_ok(hawser_hook_ride(z.r.world, z.r.hook, z.line));
    assert_status(hawser_rope_set_length(z.r.world, z.r.hook, 5), HAWSER_WRONG_STATE);
    assert_non_null(strstr(hawser_world_last_error(z.r.world), "rides a line"));
    rig_free(&z.r);
}

TEST(every_way_that_a_ride_can_end_is_reported_once) {
    const hawser_reason reasons[] = {HAWSER_REASON_TARGET_GONE, HAWSER_REASON_TARGET_GONE,
                                     HAWSER_REASON_TARGET_GONE, HAWSER_REASON_RELEASED,
                                     HAWSER_REASON_TELEPORTED,  HAWSER_REASON_TELEPORTED};
    for (int way = 0; way < 6; way++) {
        zip_line z = start_ride(41);
        rig_run(&z.r, 1);
        hawser_world *world = z.r.world;
        hawser_body_state far = {.pose = {{0, 90, 0}, HW_NO_ROTATION}};
        assert_ok(way == 0
                      ? hawser_world_cut(world, &(hw_vec3){20, 2, 0}, &(hw_vec3){20, 2, 0}, 1, NULL)
                  : way == 1 ? hawser_rope_destroy(world, z.line)
                  : way == 2 ? hawser_body_destroy(world, z.post)
                  : way == 3 ? hawser_hook_fire(world, z.r.hook, &(hw_vec3){0, 0, 1})
                  : way == 4 ? hawser_body_teleport(world, z.r.rider, &far)
                             : hawser_body_set_state(world, z.r.rider, &far));
        rig_run(&z.r, 0.2);
        assert_int_equal(z.r.seen[HAWSER_EVENT_RELEASE], way == 2 ? 2 : 1);
        assert_int_equal(z.r.last[HAWSER_EVENT_RELEASE].reason, reasons[way]);
        assert_true(rig_rope(&z.r).line == 0);
        assert_true(way < 3 || state_of(&z.r, z.line).bend_count == 0);
        rig_free(&z.r);
    }
}

TEST(a_rider_that_is_destroyed_leaves_the_line) {
    zip_line z = start_ride(41);
    rig_run(&z.r, 1);
    assert_ok(hawser_body_destroy(z.r.world, z.r.rider));
    rig_run(&z.r, 0.1);
    assert_int_equal(state_of(&z.r, z.line).bend_count, 0);
    rig_free(&z.r);
}

TEST(a_preview_shows_the_ride_and_changes_nothing) {
    zip_line z = start_ride(41);
    rig_run(&z.r, 1);
    hawser_preview_step steps[90];
    uint64_t before = 0, after = 0;
    assert_ok(hawser_world_hash(z.r.world, &before));
    assert_ok(hawser_hook_preview(z.r.world, z.r.hook, NULL, STEP, steps, 90, sizeof *steps));
    assert_ok(hawser_world_hash(z.r.world, &after));
    assert_true(before == after);
    rig_run(&z.r, 1.5);
    assert_near_vec(steps[89].position, rig_position(&z.r), 1e-9);
    assert_int_equal(steps[89].phase, HAWSER_PHASE_ATTACHED);
    rig_free(&z.r);
}

/// The line has yet to take its first step, in which it would flag its own rider, or haul it in.
TEST(a_preview_of_a_ride_leaves_the_rider_of_the_line_alone) {
    const hawser_hold holds[] = {HAWSER_HOLD_HANG, HAWSER_HOLD_HAUL};
    for (int i = 0; i < 2; i++) {
        rig r = rig_make(HAWSER_PRESET_PENDULUM, GRAVITY, vec(0, -15, 0), HW_ZERO);
        r.tuning.hold = holds[i];
        hawser_hook_id line = rig_hook(&r, weight(&r, 2, vec(0, -20, 0), HW_ZERO));
        assert_ok(hawser_hook_attach(r.world, line, &HW_ZERO, 0, 0));
        assert_ok(hawser_hook_ride(r.world, r.hook, line));
        hawser_preview_step steps[10];
        uint64_t before = 0, after = 0;
        assert_ok(hawser_world_hash(r.world, &before));
        assert_ok(hawser_hook_preview(r.world, r.hook, NULL, STEP, steps, 10, sizeof *steps));
        assert_ok(hawser_world_hash(r.world, &after));
        assert_true(before == after);
        rig_free(&r);
    }
}

/// A client that predicts its own player need not list the line.
TEST(a_ride_is_rolled_back_with_its_line_or_without) {
    for (uint32_t count = 2; count <= 3; count++) {
        zip_line z = start_ride(41);
        const hawser_id list[] = {z.r.rider, z.r.hook, z.line};
        uint8_t bytes[1024];
        uint32_t size = 0;
        rig_run(&z.r, 1);
        assert_ok(hawser_objects_save(z.r.world, list, count, bytes, sizeof bytes, &size));
        rig_run(&z.r, 1);
        hw_vec3 first = rig_position(&z.r);
        assert_ok(hawser_hook_release(z.r.world, z.r.hook));
        rig_run(&z.r, 0.5);
        assert_ok(hawser_objects_load(z.r.world, list, count, bytes, size));
        rig_run(&z.r, 1);
        assert_near_vec(rig_position(&z.r), first, count == 3 ? 0 : 1e-6);
        rig_free(&z.r);
    }
}

/// The rider joins the line in the middle of a step.
TEST(a_line_does_not_meet_its_own_post_as_a_shot_rider_takes_hold) {
    zip_line z = string_line(vec(-15, 5, 0), 0);
    rig_box(&z.r, z.post, HW_ZERO, vec(0.2, 1, 0.2));
    rig_step(&z.r, STEP);
    rig_fire(&z.r, vec(1, 1, 0));
    rig_run(&z.r, 1);
    assert_true(rig_rope(&z.r).line == z.line);
    assert_int_equal(state_of(&z.r, z.line).bend_count, 1);
    assert_int_equal(z.r.seen[HAWSER_EVENT_OVERLAP] + z.r.seen[HAWSER_EVENT_SNAG], 0);
    rig_free(&z.r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_arrives_with_its_speed_and_no_more),
        cmocka_unit_test(a_brake_takes_its_force_times_the_way_and_a_strong_one_holds),
        cmocka_unit_test(a_rider_climbs_a_hanging_rope_both_ways_and_slides_when_it_lets_it_run),
        cmocka_unit_test(a_rider_hauls_up_a_zip_line),
        cmocka_unit_test(riders_bump_and_never_pass),
        cmocka_unit_test(a_shot_at_a_line_draws_the_rider_there_as_the_aim_said),
        cmocka_unit_test(a_hook_that_is_transferred_on_its_way_to_a_line_stays_with_its_new_holder),
        cmocka_unit_test(a_shot_passes_a_rope_that_is_not_rideable),
        cmocka_unit_test(a_line_that_is_out_of_reach_or_behind_a_wall_is_refused),
        cmocka_unit_test(every_way_that_a_ride_can_end_is_reported_once),
        cmocka_unit_test(a_rider_that_is_destroyed_leaves_the_line),
        cmocka_unit_test(a_preview_shows_the_ride_and_changes_nothing),
        cmocka_unit_test(a_preview_of_a_ride_leaves_the_rider_of_the_line_alone),
        cmocka_unit_test(a_ride_is_rolled_back_with_its_line_or_without),
        cmocka_unit_test(a_line_does_not_meet_its_own_post_as_a_shot_rider_takes_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
