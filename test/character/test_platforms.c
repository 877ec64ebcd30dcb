// Riding moving shapes, and being pushed by them.
#include "character/yard.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rides_a_lift_in_any_direction),
        cmocka_unit_test(does_not_drift_on_a_turntable),
        cmocka_unit_test(is_pushed_ahead_of_a_thin_wall_at_any_speed),
        cmocka_unit_test(is_batted_by_a_fast_blade),
        cmocka_unit_test(is_not_crushed_through_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
