// What a scene says about shapes, riders and actions is what happens.
#include <stdlib.h>
#include <string.h>

#include "rig.h"

#define WEIGHTLESS "'gravity': [0, 0, 0], "
#define FLOOR "{'name': 'floor', 'type': 'box', 'half': [50, 1, 50], 'position': [0, -1, 0]}"
#define RAY "'radius': 0, 'tuning': {'hook_speed': 0, 'hook_radius': 0}"

static const double weight = 80 * 9.81;

TEST(line_k_is_the_state_at_k_over_rate) {
    const json_t *trace =
        run_keys("'rate': 50, 'duration': 1.009, 'riders': [{'radius': 0, 'velocity': [3, 0, 0]}]");
    assert_int_equal(line_count(trace), 51);
    for (int k = 0; k <= 50; k++) {
        double t = k / 50.0;
        assert_near(number_at(trace, k, "t"), t, 0);
        assert_near_vec(vector_at(trace, k, "riders.0.position"), vec(3 * t, -9.81 * t * t / 2, 0),
                        1e-9);
        assert_near_vec(vector_at(trace, k, "riders.0.velocity"), vec(3, -9.81 * t, 0), 1e-9);
    }
}

TEST(names_and_numbers_survive_the_trace) {
    const json_t *trace = run_keys(
        "'duration': 0, 'riders': [{'name': 'a\\'\\\\\\n\\u00e9', 'position': "
        "[0.30000000000000004, 1e-300, -123456789.12345679]}]");
    assert_string_equal(text_at(trace, 0, "riders.0.name"), "a\"\\\n\xc3\xa9");
    hawser_vec3 position = vector_at(trace, 0, "riders.0.position");
    assert_true(position.x == 0.1 + 0.2 && position.y == 1e-300 &&
                position.z == -123456789.12345679);
}

static const json_t *shoot_down_at(const char *shape) {
    char keys[1024];
    snprintf(keys, sizeof keys,
             WEIGHTLESS
             "'duration': 0.1, 'shapes': [{%s}], 'riders': [{'position': [0.5, 10, 0.25], " RAY
             "}],"
             "'script': [{'do': 'fire', 'direction': [0, -1e300, 0]}]",
             shape);
    return run_keys(keys);
}

TEST(a_shot_finds_each_type_of_shape_at_its_height) {
    const struct {
        const char *shape;
        double height;
    } cases[] = {
        {"'type': 'box', 'half': [1, 2, 3], 'rotation': [1, 0, 0, 1], 'scale': 2", 6},
        {"'type': 'sphere', 'radius': 2, 'position': [0.5, 1, 0.25]", 3},
        {"'type': 'cylinder', 'radius': 2, 'half_height': 1, 'scale': [1, 3, 1]", 3},
        {"'type': 'capsule', 'radius': 2, 'half_height': 1, 'position': [0.5, 0, 0.25]", 3},
        {"'type': 'mesh', 'vertices': [[0,1,0], [2,1,0], [0,1,2]], 'triangles': [[0,1,2]]", 1},
        {"'type': 'hull', 'vertices': [[0,0,0], [4,0,0], [0,4,0], [0,0,4]]", 3.25},
        {"'type': 'height_field', 'heights': [[0, 4, 8], [1, 5, 9]]", 2.25},
        {"'type': 'outline', 'vertices': [[0, 0], [2, 0], [2, 4]]", 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_near_vec(vector_at(shoot_down_at(cases[i].shape), -1, "riders.0.path.0"),
                        vec(0.5, cases[i].height, 0.25), 0.005);
    }
}

TEST(surfaces_and_layers_reach_the_library) {
    const json_t *trace = shoot_down_at(
        "'type': 'height_field', 'heights': [[0, 0, 0], [0, 0, 0]], 'position': [-1, 0, 0], "
        "'surfaces': ['grab', 'slick']");
    assert_string_equal(event_text(trace, "miss", "reason"), "refused");
    trace = shoot_down_at("'name': 'button', 'type': 'sphere', 'radius': 2, 'surface': 'tug'");
    assert_string_equal(event_text(trace, "tug", "target"), "button");
    trace = run_keys(
        WEIGHTLESS
        "'duration': 1, 'shapes': [{'type': 'sphere', 'radius': 1, 'position': [5, 0, 0]},"
        "{'name': 'far', 'type': 'sphere', 'radius': 1, 'position': [9, 0, 0], 'layers': [3]}],"
        "'riders': [{'tuning': {'shot_layers': [3], 'wrap_layers': []}}], 'script': [{'do': "
        "'fire', 'direction': [1, 0, 0]}]");
    assert_string_equal(event_text(trace, "attach", "target"), "far");
}

TEST(a_route_is_followed_at_any_speed_on_a_taut_rope) {
    const json_t *trace = run_keys(
        "'duration': 3, 'riders': [{'route': [[1, 3, 0, 0], [2, 3, 6000, 0]]}], 'script': [{'do': "
        "'attach'}]");
    for (int k = 1; k <= 180; k++) {
        double y = 6000 * fmin(1, fmax(0, k / 60.0 - 1));
        assert_near_vec(vector_at(trace, k, "riders.0.position"), vec(3, y, 0), 1e-9);
        assert_near(number_at(trace, k, "riders.0.length"), hypot(3, y), 1e-6);
    }
}

TEST(a_lift_carries_a_rider_and_a_point_up_and_back) {
    const json_t *trace = run_keys(
        "'duration': 8, 'shapes': [{'name': 'lift', 'type': 'box', 'half': [3, 1, 3], 'position': "
        "[0, -1, 0],"
        "'shuttle': {'by': [0, 4, 0], 'time': 3, 'wait': 1}}], 'points': [{'name': 'eye', "
        "'position': [2, 3, 0], 'on': 'lift'}],"
        "'riders': [{'position': [0, 0.9, 0]}], 'script': [{'at': 4.5, 'do': 'attach', 'to': "
        "'eye', 'length': 9}]");
    assert_near(vector_at(trace, 60, "riders.0.position").y, 0.9, 0.03);
    assert_near(vector_at(trace, 150, "riders.0.position").y, 2.9, 0.03);
    assert_near(vector_at(trace, 280, "riders.0.position").y, 4.9, 0.03);
    assert_near_vec(vector_at(trace, 280, "riders.0.path.0"), vec(2, 7, 0), 1e-6);
    assert_near_vec(vector_at(trace, -1, "riders.0.path.0"), vec(2, 3, 0), 1e-6);
}

TEST(points_go_with_the_shape_that_carries_them) {
    problem why;
    scene *plan = parse_quoted("{'format': 1, 'duration': 1, 'shapes': [" FLOOR
                               "], 'points': [{'on': 'floor'}, {}, {'on': 'floor'}],"
                               "'script': [{'do': 'destroy', 'name': 'floor'}]}",
                               &why);
    stage *running = stage_create(plan, &why);
    assert_true(stage_step(running, &why));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(running->parts[SCENE_POINT][i].gone, i != 1);
    }
    stage_destroy(running);
    scene_free(plan);
}

TEST(a_character_runs_through_another_and_jumps_at_each_press) {
    const json_t *trace = run_keys(
        "'duration': 4, 'shapes': [" FLOOR
        "], 'riders': [{'position': [0, 0.9, 0], 'character': {'run_speed': 3, 'jump_speed': 4}},"
        "{'position': [1.5, 0.9, 0]}], 'script': [{'do': 'move', 'direction': [1, 0, 0]}, {'at': "
        "1.5, 'do': 'jump'}, {'at': 3, 'do': 'jump'}]");
    assert_near_vec(vector_at(trace, 80, "riders.0.velocity"), vec(3, 0, 0), 0.05);
    assert_at_least(vector_at(trace, 80, "riders.0.position").x, 3);
    for (int jump = 90; jump <= 180; jump += 90) {
        assert_true(json_is_true(value_at(trace, jump, "riders.0.grounded")));
        assert_near(vector_at(trace, jump + 24, "riders.0.position").y, 0.9 + 16 / (2 * 9.81),
                    0.05);
    }
}

TEST(a_rider_hooks_another_and_both_move) {
    const json_t *trace = run_keys(
        WEIGHTLESS
        "'duration': 2, 'riders': [{}, {'name': 'other', 'position': [10, 0, 0], 'mass': 40}],"
        "'script': [{'do': 'fire', 'direction': [1, 0, 0]}, {'at': 1, 'do': 'reel', 'speed': 3}]");
    assert_string_equal(event_text(trace, "attach", "target"), "other");
    assert_near(vector_at(trace, -1, "riders.0.velocity").x, 1, 0.01);
    assert_near(vector_at(trace, -1, "riders.1.velocity").x, -2, 0.01);
}

TEST(two_hooks_share_the_weight_and_let_go_apart) {
    const json_t *trace = run_keys(
        "'duration': 2, 'riders': [{'radius': 0, 'hooks': [{'slot': [-1, 0, 0]}, {'slot': [1, 0, "
        "0]}]}], 'script': ["
        "{'do': 'attach', 'point': [-4, 4, 0]}, {'do': 'attach', 'hook': 1, 'point': [4, 4, 0]}, "
        "{'at': 1, 'do': 'release', 'hook': 1}]");
    assert_near(number_at(trace, 60, "riders.0.hooks.0.tension"), weight / 2 * 5 / 4, 1);
    assert_near(number_at(trace, 60, "riders.0.hooks.1.tension"), weight / 2 * 5 / 4, 1);
    assert_near(number_at(trace, 61, "events.0.hook"), 1, 0);
    assert_string_equal(text_at(trace, -1, "riders.0.state"), "attached");
    assert_string_equal(text_at(trace, -1, "riders.0.hooks.1.state"), "idle");
}

#define HANGING                                                                             \
    "'duration': 12, 'riders': [{'radius': 0, 'position': [0, -5, 0]}], 'script': [{'do': " \
    "'attach'}, "

TEST(a_script_cuts_teleports_and_tunes) {
    const json_t *trace = run_keys(
        HANGING "{'at': 1, 'do': 'cut', 'from': [-1, -2, 0], 'to': [1, -2, 0], 'radius': 0.01}]");
    assert_string_equal(event_text(trace, "break", "reason"), "cut");
    trace = run_keys(
        HANGING "{'at': 1, 'do': 'teleport', 'position': [100, 0, 0], 'velocity': [60, 0, 0]}]");
    assert_string_equal(event_text(trace, "release", "reason"), "teleported");
    assert_near(vector_at(trace, 61, "riders.0.position").x, 101, 1e-9);
    trace = run_keys(HANGING "{'at': 1, 'do': 'tune', 'tuning': {'spring_hertz': 1}}]");
    assert_near(vector_at(trace, 90, "riders.0.position").y, -5 - 2 * 9.81 / (4 * M_PI * M_PI),
                0.005);
}

TEST(a_planar_scene_in_pixels_swings_as_one_in_metres) {
    hawser_vec3 metres = vector_at(
        run_keys(
            "'duration': 3, 'riders': [{'position': [6, -8, 0]}], 'script': [{'do': 'attach'}]"),
        -1, "riders.0.position");
    const json_t *trace = run_keys(
        "'duration': 3, 'units_per_metre': 32, 'gravity': [0, 313.92, 0], 'plane_normal': [0, 0, "
        "2],"
        "'riders': [{'position': [192, 256, 0]}], 'script': [{'do': 'attach'}]");
    assert_near_vec(vector_at(trace, -1, "riders.0.position"),
                    vec(32 * metres.x, -32 * metres.y, 0), 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_k_is_the_state_at_k_over_rate),
        cmocka_unit_test(names_and_numbers_survive_the_trace),
        cmocka_unit_test(a_shot_finds_each_type_of_shape_at_its_height),
        cmocka_unit_test(surfaces_and_layers_reach_the_library),
        cmocka_unit_test(a_route_is_followed_at_any_speed_on_a_taut_rope),
        cmocka_unit_test(a_lift_carries_a_rider_and_a_point_up_and_back),
        cmocka_unit_test(points_go_with_the_shape_that_carries_them),
        cmocka_unit_test(a_character_runs_through_another_and_jumps_at_each_press),
        cmocka_unit_test(a_rider_hooks_another_and_both_move),
        cmocka_unit_test(two_hooks_share_the_weight_and_let_go_apart),
        cmocka_unit_test(a_script_cuts_teleports_and_tunes),
        cmocka_unit_test(a_planar_scene_in_pixels_swings_as_one_in_metres),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
