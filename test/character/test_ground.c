// Standing, walking and jumping on still ground.
#include <string.h>

#include "character/yard.h"

static yard on_a_floor(double rate) {
    yard y = yard_make(rate, vec(0, STANDING, 0));
    yard_floor(&y);
    return y;
}

TEST(stands_quite_still_on_walkable_slopes) {
    for (int degrees = 0; degrees <= 45; degrees += 15) {
        double angle = degrees * HW_PI / 180;
        double height = STANDING - RADIUS + RADIUS / cos(angle);
        yard y = yard_make(60, vec(0, height + 1, 0));
        yard_slope(&y, HW_ZERO, angle);
        yard_run(&y, 1);
        hw_vec3 rest = y.position;
        assert_near_vec(rest, vec(0, height, 0), GAP);
        yard_run_grounded(&y, 10);
        assert_near_vec(y.position, rest, 0);
        assert_near_vec(y.velocity, HW_ZERO, 1e-12);
        assert_near_vec(y.state.ground_normal, vec(-sin(angle), cos(angle), 0), 1e-9);
        hawser_world_destroy(y.world);
    }
}

TEST(runs_and_stops_by_the_closed_form_at_any_rate) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = on_a_floor(rate);
        y.input.move = vec(3, 0, 0);
        yard_run_grounded(&y, 1);
        double run = 7 - 7.0 * 7 / (2 * 60);
        assert_near(y.position.x, run, 1e-5);
        assert_near_vec(y.velocity, vec(7, 0, 0), 1e-9);
        y.input.move = HW_ZERO;
        yard_run_grounded(&y, 0.5);
        assert_near(y.position.x, run + 7.0 / 8 * (1 - exp(-4)), 1e-5);
        assert_near(y.velocity.x, 7 * exp(-4), 1e-9);
        yard_run_grounded(&y, 0.5);
        assert_near_vec(y.velocity, HW_ZERO, 0);
        hawser_world_destroy(y.world);
    }
}

TEST(walks_the_same_in_any_units_with_any_way_up) {
    const double metres[] = {0.01, 1, 100};
    for (int i = 0; i < 3; i++) {
        double metre = metres[i];
        hw_pose frame = {hw_scale(vec(7000, -7000, 1000), metre),
                         hw_quat_turned(HW_NO_ROTATION, vec(1 + i, 0.5, -2))};
        yard y = yard_make_in(60, hw_to_world(&frame, vec(0, STANDING * metre, 0)),
                              hw_rotate(frame.rotation, vec(0, -GRAVITY * metre, 0)), metre);
        hw_pose floor = {hw_to_world(&frame, vec(0, -metre, 0)), frame.rotation};
        hw_pose step = {hw_to_world(&frame, vec(13 * metre, 0, 0)), frame.rotation};
        yard_box_on(&y, 0, floor, hw_scale(vec(50, 1, 50), metre));
        yard_box_on(&y, 0, step, hw_scale(vec(10, 0.3, 10), metre));
        y.input.move = hw_rotate(frame.rotation, vec(1, 0, 0));
        yard_run_grounded(&y, 1);
        hw_vec3 end = hw_scale(hw_to_local(&frame, y.position), 1 / metre);
        assert_near(end.x, 6.59, 0.1);
        assert_near(end.y, STANDING + 0.3, GAP);
        y.input.move = HW_ZERO;
        yard_run_grounded(&y, 2);
        hw_vec3 rest = y.position;
        yard_run_grounded(&y, 2);
        assert_near_vec(y.position, rest, 1e-9 * metre);
        hawser_world_destroy(y.world);
    }
}

TEST(does_not_feel_the_seams_of_a_floor) {
    yard y = yard_make(240, vec(0, STANDING, 0));
    for (int i = 0; i < 40; i++) {
        yard_box(&y, vec(0.25 * i, -1, 0), vec(0.125, 1, 9));
    }
    y.input.move = vec(0.8, 0, 0.6);
    yard_run(&y, 0.2);
    double height = y.position.y;
    for (int i = 0; i < 240; i++) {
        yard_step(&y);
        assert_near(y.position.y, height, 1e-6);
        assert_near_vec(y.velocity, vec(5.6, 0, 4.2), 1e-9);
    }
    hawser_world_destroy(y.world);
}

TEST(keeps_its_speed_and_heading_up_and_down_a_ramp) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = on_a_floor(rate);
        yard_slope(&y, vec(2, 0, 0), 0.7);
        y.input.move = vec(0.8, 0, 0.6);
        yard_run_grounded(&y, 2);
        assert_near(hw_length(y.velocity), 7, 1e-6);
        assert_near(y.position.z / y.position.x, 0.75, 0.01);
        assert_at_least(y.position.y, 6);
        y.input.move = vec(-1, 0, 0);
        yard_run_grounded(&y, 3);
        assert_near(y.position.y, STANDING, GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(slides_down_a_steep_slope_and_cannot_climb_it) {
    const double angle = 0.95;
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(10, 10 * tan(angle) + 0.5 + (RADIUS + 0.002) / cos(angle), 0));
        yard_floor(&y);
        yard_slope(&y, HW_ZERO, angle);
        y.input.move = vec(1, 0, 0);
        yard_run(&y, 1);
        assert_false(y.state.grounded);
        assert_near(hw_length(y.velocity), GRAVITY * sin(angle), 0.3);
        yard_run(&y, 3);
        yard_run_grounded(&y, 1);
        assert_near(y.position.y, STANDING, GAP);
        hawser_world_destroy(y.world);
    }
}

static double height_after_walking_at(double rate, double ledge, double radius, double input) {
    yard y = on_a_floor(rate);
    hawser_body_def body;
    assert_ok(hawser_body_get_def(y.world, y.body, &body, sizeof body));
    body.radius = radius;
    assert_ok(hawser_body_set_def(y.world, y.body, &body));
    yard_box(&y, vec(30.5, 0, 0), vec(30, ledge, 30));
    y.input.move = vec(input, 0, input / 2);
    yard_run_grounded(&y, 3);
    hawser_world_destroy(y.world);
    return y.position.y - STANDING;
}

TEST(takes_a_step_but_not_a_ledge) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        for (int i = 0; i < 4; i++) {
            double radius = i % 2 ? 0.2 : RADIUS;
            double input = i / 2 ? 0.05 : 0.85;
            assert_near(height_after_walking_at(rate, 0.1, radius, input), 0.1, GAP);
            assert_near(height_after_walking_at(rate, 0.35, radius, input), 0.35, GAP);
            assert_near(height_after_walking_at(rate, 0.37, radius, input), 0, GAP);
        }
    }
}

TEST(runs_up_and_down_stairs_and_rests_on_them) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = on_a_floor(rate);
        for (int i = 0; i < 20; i++) {
            yard_box(&y, vec(21 + 0.28 * i, 0, 0), vec(20, 0.2 * (i + 1), 3));
        }
        y.input.move = vec(1, 0, 0);
        yard_run_grounded(&y, 0.5);
        y.input.move = HW_ZERO;
        yard_run_grounded(&y, 1);
        hw_vec3 rest = y.position;
        assert_between(rest.y, 2, 4);
        yard_run_grounded(&y, 1);
        assert_near_vec(y.position, rest, 0);
        y.input.move = vec(1, 0, 0);
        yard_run_grounded(&y, 1);
        assert_near(y.position.y, 4 + STANDING, GAP);
        y.input.move = vec(-1, 0, 0);
        yard_run_grounded(&y, 2);
        assert_near(y.position.y, STANDING, GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(runs_off_a_cliff_with_its_speed) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(0, STANDING, 0));
        yard_box(&y, vec(0, -1, 0), vec(3, 1, 3));
        y.input.move = vec(1, 0, 0);
        yard_run(&y, 1.5);
        assert_false(y.state.grounded);
        assert_near(y.velocity.x, 7, 1e-6);
        double falling = 1.5 - (3 + 7.0 * 7 / (2 * 60)) / 7;
        // The fall begins within a step of the edge.
        assert_near(y.position.y, STANDING - GRAVITY * falling * falling / 2,
                    GRAVITY * falling / rate + GAP);
        hawser_world_destroy(y.world);
    }
}

TEST(slides_along_a_wall_and_stops_in_a_corner) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = on_a_floor(rate);
        yard_box(&y, vec(2, 0, 0), vec(1, 5, 50));
        hw_quat turn = hw_quat_turned(HW_NO_ROTATION, vec(0, 1, 0));
        yard_box_on(&y, 0, (hw_pose){{1, 0, 12}, turn}, vec(20, 5, 0.1));
        y.input.move = vec(0.6, 0, 0.8);
        yard_run_grounded(&y, 1);
        assert_near(y.position.x, 1 - RADIUS, GAP);
        assert_near(y.velocity.x, 0, 1e-9);
        assert_at_least(y.velocity.z, 5);
        hawser_world_destroy(y.world);

        y = on_a_floor(rate);
        yard_box(&y, vec(2, 0, 0), vec(1, 5, 50));
        yard_box_on(&y, 0, (hw_pose){{1, 0, 8}, hw_quat_inverse(turn)}, vec(20, 5, 0.1));
        y.input.move = vec(0.3, 0, 0.9);
        yard_run_grounded(&y, 3);
        hw_vec3 rest = y.position;
        yard_run_grounded(&y, 1);
        assert_near_vec(y.position, rest, 1e-9);
        assert_near_vec(y.velocity, HW_ZERO, 1e-9);
        hawser_world_destroy(y.world);
    }
}

TEST(keeps_no_speed_where_a_ramp_meets_a_steep_face) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = yard_make(rate, vec(0, 1.1, 0));
        yard_slope(&y, HW_ZERO, 0.6);
        yard_slope(&y, vec(2, 2 * tan(0.6), 0), 0.9);
        y.input.move = vec(1, 0, 0);
        yard_run(&y, 2);
        assert_at_most(y.position.x, 2);
        assert_near_vec(y.velocity, HW_ZERO, 1e-9);
        hawser_world_destroy(y.world);
    }
}

TEST(can_jump_out_from_between_steep_slopes) {
    yard y = yard_make(60, vec(0.2, 3, 0));
    yard_slope(&y, HW_ZERO, 1.2);
    yard_slope(&y, HW_ZERO, -1.2);
    yard_run(&y, 2);
    yard_run_grounded(&y, 1);
    double rest = y.position.y;
    assert_near(rest, 0.5 + RADIUS / cos(1.2), 3 * GAP);
    y.input.jump = 1;
    yard_run(&y, 0.5);
    assert_at_least(y.position.y, rest + 1.5);
    hawser_world_destroy(y.world);
}

TEST(jumps_once_for_each_press_on_the_same_parabola) {
    for (int rate = 30; rate; rate = next_rate(rate)) {
        yard y = on_a_floor(rate);
        yard_run(&y, 0.1);
        double start = y.position.y;
        y.input.jump = 1;
        yard_run(&y, 0.5);
        assert_near(y.position.y - start, 5.5 * 0.5 - GRAVITY / 8, 1e-9);
        while (!y.state.grounded) {
            yard_step(&y);
        }
        assert_near(y.state.impact_speed, 5.5, 0.01);
        assert_near_vec(y.state.impact_normal, vec(0, 1, 0), 1e-9);
        yard_run_grounded(&y, 1);

        // A tap between two steps is not lost.
        hawser_character_input tap = {0};
        assert_ok(hawser_character_set_input(y.world, y.body, &tap, sizeof tap));
        assert_ok(hawser_character_set_input(y.world, y.body, &y.input, sizeof y.input));
        y.input.jump = 0;
        yard_step(&y);
        assert_false(y.state.grounded);
        hawser_world_destroy(y.world);
    }
}

TEST(leaves_ground_that_is_destroyed_or_that_the_game_throws_it_from) {
    yard y = yard_make(60, vec(0, STANDING, 0));
    hawser_shape_id floor = yard_floor(&y);
    yard_run_grounded(&y, 0.5);
    assert_true(y.state.ground == floor);
    yard_throw(&y, vec(0, 4, 0));
    yard_run(&y, 0.5);
    assert_near(y.velocity.y, 4 - GRAVITY / 2, 1e-9);
    yard_run(&y, 1);
    assert_ok(hawser_shape_destroy(y.world, floor));
    yard_box(&y, vec(50, 0, 0), vec(1, 1, 1));
    yard_run(&y, 1);
    assert_near(y.velocity.y, -GRAVITY, 1e-9);
    assert_true(y.state.ground == 0);
    hawser_world_destroy(y.world);
}

TEST(lands_on_the_debris_of_terrain_that_was_destroyed_under_it) {
    enum { SIDE = 256 };
    static const float heights[SIDE * SIDE];
    yard y = yard_make(60, vec(SIDE / 2.0, STANDING + GAP, SIDE / 2.0));
    hawser_mesh_def mesh;
    assert_ok(hawser_mesh_def_init(y.world, &mesh, sizeof mesh));
    mesh.type = HAWSER_MESH_HEIGHT_FIELD;
    mesh.vertices = heights;
    mesh.vertex_count = SIDE * SIDE;
    mesh.columns = SIDE;
    hawser_shape_def def;
    assert_ok(hawser_shape_def_init(y.world, &def, sizeof def));
    def.type = HAWSER_SHAPE_MESH;
    assert_ok(hawser_mesh_create(y.world, &mesh, &def.mesh));
    hawser_shape_id terrain;
    assert_ok(hawser_shape_create(y.world, &def, &terrain));
    yard_run(&y, 0.5);
    assert_true(y.state.grounded);

    // The box takes the terrain's place in the world's list, and has far fewer triangles.
    assert_ok(hawser_shape_destroy(y.world, terrain));
    hawser_body_state below = {.pose.position = vec(SIDE / 2.0, -3, SIDE / 2.0)};
    yard_box_on(&y, yard_platform(&y, below), HW_IDENTITY, vec(1, 1, 1));
    yard_run(&y, 1);
    assert_true(y.state.grounded);
    assert_near(y.position.y, STANDING - 2, GAP);
    hawser_world_destroy(y.world);
}

TEST(passes_through_other_layers_and_characters) {
    yard y = on_a_floor(60);
    hawser_body_def def;
    assert_ok(hawser_body_def_init(y.world, &def, sizeof def));
    def.state.pose.position = vec(2, 1, 0);
    def.gravity = HW_ZERO;
    hawser_body_id other;
    assert_ok(hawser_body_create(y.world, &def, &other));
    yard_box_on(&y, other, HW_IDENTITY, vec(0.5, 1, 0.5));
    yard_box_on(&y, y.body, HW_IDENTITY, vec(0.5, 0.5, 0.5));
    hawser_shape_def curtain;
    assert_ok(hawser_shape_def_init(y.world, &curtain, sizeof curtain));
    curtain.pose.position = vec(4, 1, 0);
    curtain.layers = 2;
    hawser_shape_id shape;
    assert_ok(hawser_shape_create(y.world, &curtain, &shape));
    y.def.solid_layers = 1;
    yard_retune(&y);
    y.input.move = vec(1, 0, 0);
    yard_run_grounded(&y, 1);
    assert_near(y.position.x, 7 - 7.0 * 7 / (2 * 60), 1e-5);
    hawser_world_destroy(y.world);
}

TEST(refuses_bad_calls_and_names_the_cause) {
    yard y = on_a_floor(60);
    hawser_character_def bad = y.def;
    bad.air_drag = NAN;
    assert_status(hawser_character_enable(y.world, y.body, &bad), HAWSER_BAD_ARGUMENT);
    assert_non_null(strstr(hawser_world_last_error(y.world), "air_drag"));
    bad = y.def;
    bad.size = 0;
    assert_status(hawser_character_enable(y.world, y.body, &bad), HAWSER_BAD_ARGUMENT);
    assert_status(hawser_character_enable(NULL, y.body, &y.def), HAWSER_BAD_ARGUMENT);
    assert_status(hawser_character_enable(y.world, 0, &y.def), HAWSER_BAD_ID);
    hawser_body_id platform = yard_platform(&y, (hawser_body_state){0});
    assert_status(hawser_character_enable(y.world, platform, &y.def), HAWSER_WRONG_STATE);
    hawser_character_input input = {.move = {INFINITY, 0, 0}};
    assert_status(hawser_character_set_input(y.world, y.body, &input, sizeof input),
                  HAWSER_BAD_ARGUMENT);
    assert_status(hawser_character_set_input(y.world, y.body, NULL, sizeof(hawser_character_input)),
                  HAWSER_BAD_ARGUMENT);
    assert_status(hawser_character_get_state(y.world, y.body, &y.state, 4), HAWSER_BAD_ARGUMENT);
    yard_run_grounded(&y, 0.1);
    assert_near_vec(y.position, vec(0, STANDING, 0), GAP);
    assert_ok(hawser_character_disable(y.world, y.body));
    assert_status(hawser_character_set_input(y.world, y.body, &y.input, sizeof y.input),
                  HAWSER_WRONG_STATE);
    hawser_world_destroy(y.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stands_quite_still_on_walkable_slopes),
        cmocka_unit_test(runs_and_stops_by_the_closed_form_at_any_rate),
        cmocka_unit_test(walks_the_same_in_any_units_with_any_way_up),
        cmocka_unit_test(does_not_feel_the_seams_of_a_floor),
        cmocka_unit_test(keeps_its_speed_and_heading_up_and_down_a_ramp),
        cmocka_unit_test(slides_down_a_steep_slope_and_cannot_climb_it),
        cmocka_unit_test(takes_a_step_but_not_a_ledge),
        cmocka_unit_test(runs_up_and_down_stairs_and_rests_on_them),
        cmocka_unit_test(runs_off_a_cliff_with_its_speed),
        cmocka_unit_test(slides_along_a_wall_and_stops_in_a_corner),
        cmocka_unit_test(keeps_no_speed_where_a_ramp_meets_a_steep_face),
        cmocka_unit_test(can_jump_out_from_between_steep_slopes),
        cmocka_unit_test(jumps_once_for_each_press_on_the_same_parabola),
        cmocka_unit_test(leaves_ground_that_is_destroyed_or_that_the_game_throws_it_from),
        cmocka_unit_test(lands_on_the_debris_of_terrain_that_was_destroyed_under_it),
        cmocka_unit_test(passes_through_other_layers_and_characters),
        cmocka_unit_test(refuses_bad_calls_and_names_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
