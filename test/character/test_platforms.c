// Riding moving shapes, and being pushed by them.
#include "character/yard.h"
#include "support/random.h"

TEST(rides_a_lift_in_any_direction) {
    const hw_vec3 velocities[] = {{0, 3, 0}, {0, -8, 0}, {20, 0, 5}, {-4, 40, 2}};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 4; i++) {
            yard y = yard_make(rate, vec(0, STANDING, 0));
            hawser_body_id lift = yard_platform(&y, (hawser_body_state){.velocity = velocities[i]});
            yard_box_on(&y, lift, (hw_pose){{0, -0.05, 0}, HW_NO_ROTATION}, vec(2, 0.05, 2));
            yard_throw(&y, velocities[i]);
            yard_run_grounded(&y, 2);
            assert_near_vec(y.position, hw_add_scaled(vec(0, STANDING, 0), velocities[i], 2), GAP);
            assert_near_vec(y.velocity, velocities[i], 1e-9);

            // A jump comes down where it began.
            y.input.jump = 1;
            yard_run(&y, 0.5);
            assert_near(y.position.y - 2.5 * velocities[i].y, STANDING + 2.75 - GRAVITY / 8, GAP);
            yard_run(&y, 1.5);
            assert_near_vec(y.position, hw_add_scaled(vec(0, STANDING, 0), velocities[i], 4), GAP);
            hawser_world_destroy(y.world);
        }
    }
}

TEST(does_not_drift_on_a_turntable) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(5, STANDING, 0));
        hawser_body_id table = yard_platform(&y, (hawser_body_state){.spin = {0, 1, 0}});
        yard_box_on(&y, table, (hw_pose){{4, -0.5, 0}, HW_NO_ROTATION}, vec(3, 0.5, 3));
        yard_throw(&y, vec(0, 0, -5));
        yard_run_grounded(&y, 10);
        assert_near_vec(y.position, vec(5 * cos(10), STANDING, -5 * sin(10)), GAP);
        assert_near_vec(y.velocity, vec(-5 * sin(10), 0, -5 * cos(10)), GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(is_pushed_ahead_of_a_thin_wall_at_any_speed) {
    const double speeds[] = {0.5, 20, 500};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 3; i++) {
            yard y = yard_make(rate, vec(0, STANDING, 0));
            yard_box(&y, vec(0, -1, 0), vec(1000, 1, 10));
            hawser_body_id wall = yard_platform(
                &y,
                (hawser_body_state){.pose.position = {-0.6, 2, 0}, .velocity = {speeds[i], 0, 0}});
            yard_box_on(&y, wall, HW_IDENTITY, vec(0.005, 2, 5));
            y.input.move = vec(-1, 0, 0);
            yard_run_grounded(&y, 1);
            assert_near(y.position.x, speeds[i] - 0.595 + RADIUS, GAP);
            assert_near(y.velocity.x, speeds[i], 1e-6);
            hawser_world_destroy(y.world);
        }
    }
}

// The bounds of the slanting planks cover the character, though none of them touches it.
TEST(is_pushed_by_a_wall_among_any_number_of_moving_shapes) {
    for (int planks = 15; planks <= 48; planks++) {
        yard y = yard_make(60, vec(0, STANDING, 0));
        yard_floor(&y);
        hawser_body_id ship = yard_platform(&y, (hawser_body_state){.velocity = {30, 0, 0}});
        const hw_quat slant = hw_quat_turned(HW_NO_ROTATION, vec(HW_PI / 4, 0, 0));
        for (int i = 0; i < planks; i++) {
            yard_box_on(&y, ship, (hw_pose){{0, 3 + 0.01 * i, 3}, slant}, vec(2, 0.01, 10));
        }
        yard_box_on(&y, ship, (hw_pose){{-0.6, 2, 0}, HW_NO_ROTATION}, vec(0.005, 2, 5));
        yard_run_grounded(&y, 1);
        assert_near(y.position.x, 30 - 0.595 + RADIUS, GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(is_batted_by_a_fast_blade) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make_in(rate, vec(0, 0, -4), HW_ZERO, 1);
        hawser_body_id hub = yard_platform(&y, (hawser_body_state){.spin = {0, 20, 0}});
        yard_box_on(&y, hub, (hw_pose){{3, 0, 0}, HW_NO_ROTATION}, vec(3, 2, 0.01));
        yard_run(&y, 0.1);
        assert_at_least(-y.velocity.x, 70);
        assert_at_most(y.position.x, -1);
        hawser_world_destroy(y.world);
    }
}

TEST(is_not_crushed_through_the_level) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    const float sheets[] = {-50, 0, -50, 50, 0, -50, 0, 0, 50, 2, -50, -50, 2, 50, -50, 2, 0, 50};
    yard_mesh(&y, HW_IDENTITY, sheets, 2);
    const hawser_body_state rams[] = {{.pose.position = {-2, 1, 0}, .velocity = {3, 0, 0}},
                                      {.pose.position = {1.6, 9, 0}, .velocity = {0, -2, 0}}};
    for (int i = 0; i < 2; i++) {
        yard_box_on(&y, yard_platform(&y, rams[i]), HW_IDENTITY, vec(1, 1, 3));
    }
    for (int i = 0; i < 400; i++) {
        yard_step(&y);
        assert_at_most(y.position.x, 2 - RADIUS + 1e-6);
        assert_at_least(y.position.y, STANDING - 1e-6);
    }
    hawser_world_destroy(y.world);
}

/// Plays a second in which a face closes at `speed` on a capsule that has `room` to spare.
static void expect_crush(yard *y, double speed, double room) {
    double deepest = 0;
    for (int step = 1; step <= y->rate; step++) {
        yard_step(y);
        double depth = speed * step / y->rate - room;
        if (depth < RADIUS) {
            assert_near(y->state.crush_depth, fmax(depth, 0), 2 * GAP);
        }
        deepest = fmax(deepest, y->state.crush_depth);
    }
    // Past the axis, a thin shape is nearer to the other side.
    assert_between(deepest, RADIUS / 2, 2 * RADIUS);
    hawser_world_destroy(y->world);
}

TEST(tells_how_far_a_ram_a_press_or_a_lift_has_crushed_it) {
    const double speeds[] = {1.3, 5, 200};
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 6; i++) {
            double speed = speeds[i / 2];
            double half = i % 2 ? 0.01 : 1;
            yard y = yard_make(rate, vec(0, STANDING, 0));
            yard_floor(&y);
            yard_box(&y, vec(RADIUS + 1.1, 0, 0), vec(1, 9, 9));
            hawser_body_state ram = {.pose.position = {-RADIUS - 0.1 - half, 0, 0},
                                     .velocity = {speed, 0, 0}};
            yard_box_on(&y, yard_platform(&y, ram), HW_IDENTITY, vec(half, 9, 9));
            expect_crush(&y, speed, 0.2);

            y = yard_make(rate, vec(0, STANDING, 0));
            yard_floor(&y);
            hawser_body_state press = {.pose.position = {0, 2 * STANDING + 0.2 + half, 0},
                                       .velocity = {0, -speed, 0}};
            yard_box_on(&y, yard_platform(&y, press), HW_IDENTITY, vec(9, half, 9));
            expect_crush(&y, speed, 0.2);

            y = yard_make(rate, vec(0, STANDING, 0));
            yard_box(&y, vec(0, 2 * STANDING + 1.2, 0), vec(9, 1, 9));
            hawser_body_state lift = {.pose.position = {0, -half, 0}, .velocity = {0, speed, 0}};
            yard_box_on(&y, yard_platform(&y, lift), HW_IDENTITY, vec(9, half, 9));
            yard_throw(&y, lift.velocity);
            expect_crush(&y, speed, 0.2);
        }
    }
}

TEST(stays_crushed_through_a_load_and_until_the_press_lifts) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    yard_floor(&y);
    hawser_body_state state = {.pose.position = {0, 3, 0}, .velocity = {0, -1, 0}};
    hawser_body_id press = yard_platform(&y, state);
    yard_box_on(&y, press, HW_IDENTITY, vec(9, 1, 9));
    yard_run(&y, 0.5);
    state = (hawser_body_state){.pose.position = {0, 2.5, 0}};
    assert_ok(hawser_body_set_state(y.world, press, &state));
    uint8_t bytes[1024];
    uint32_t size = 0;
    assert_ok(hawser_world_save(y.world, bytes, sizeof bytes, &size));
    state.velocity.y = 1;
    assert_ok(hawser_body_set_state(y.world, press, &state));
    yard_run(&y, 0.5);
    assert_near(y.state.crush_depth, 0, 0);
    assert_ok(hawser_world_load(y.world, bytes, size));
    yard_run(&y, 0.5);
    assert_near(y.state.crush_depth, 0.3, GAP);
    hawser_world_destroy(y.world);
}

TEST(is_not_crushed_by_a_shape_that_it_can_give_way_to) {
    random_source random = {1};
    for (int scene = 0; scene < 200; scene++) {
        yard y = yard_make(scene % 2 ? 30 : 60, vec(0, STANDING, 0));
        yard_floor(&y);
        // A face that leans and is turned, so that it also presses the capsule on the floor.
        hw_vec3 turn = {0, random_between(&random, -1, 1), random_between(&random, -0.5, 0.5)};
        hawser_body_state ram = {.pose = {{-3, 1, 0}, hw_quat_turned(HW_NO_ROTATION, turn)},
                                 .velocity = {random_between(&random, 3, 10), 0, 0}};
        yard_box_on(&y, yard_platform(&y, ram), HW_IDENTITY, vec(0.5, 3, 20));
        y.input.move = vec(random_between(&random, -1, 1), 0, random_between(&random, -1, 1));
        for (int step = 0; step < y.rate; step++) {
            yard_step(&y);
            assert_near(y.state.crush_depth, 0, 0);
        }
        hawser_world_destroy(y.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rides_a_lift_in_any_direction),
        cmocka_unit_test(does_not_drift_on_a_turntable),
        cmocka_unit_test(is_pushed_ahead_of_a_thin_wall_at_any_speed),
        cmocka_unit_test(is_pushed_by_a_wall_among_any_number_of_moving_shapes),
        cmocka_unit_test(is_batted_by_a_fast_blade),
        cmocka_unit_test(is_not_crushed_through_the_level),
        cmocka_unit_test(tells_how_far_a_ram_a_press_or_a_lift_has_crushed_it),
        cmocka_unit_test(stays_crushed_through_a_load_and_until_the_press_lifts),
        cmocka_unit_test(is_not_crushed_by_a_shape_that_it_can_give_way_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
