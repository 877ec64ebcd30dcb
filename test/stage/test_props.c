// Props, levers, rigid riders and tethers behave as mechanics says.
#include <stdlib.h>

#include "rig.h"

#define FLOOR "{'name': 'floor', 'type': 'box', 'half': [50, 1, 50], 'position': [0, -1, 0]}"

TEST(balls_and_boxes_rest_on_each_type_of_shape) {
    static const char *const floors[] = {
        "'type': 'box', 'half': [1, 1, 1], 'scale': [5, -2, 5], 'position': [0, -2, 0]",
        "'type': 'cylinder', 'radius': 6, 'half_height': 1, 'position': [0, -1, 0]",
        "'type': 'mesh', 'vertices': [[-9,0,-9], [9,0,-9], [0,0,9]], 'triangles': [[0,1,2]]",
        "'type': 'mesh', 'vertices': [[-9,0,-9], [9,0,-9], [0,0,9]], 'triangles': [[0,2,1]]",
        "'type': 'height_field', 'heights': [[1, 1], [1, 1]], 'scale': 9, 'position': [-4, -9, -5]",
        "'type': 'outline', 'vertices': [[-9, 0], [9, 0], [0, -5]]",
    };
    for (size_t i = 0; i < sizeof floors / sizeof *floors; i++) {
        char keys[512];
        snprintf(
            keys, sizeof keys,
            "'duration': 3, 'shapes': [{%s}], 'bodies': [{'radius': 0.5, 'position': [2, 2, 0]},"
            "{'half': [0.5, 0.3, 0.5], 'position': [-2, 2, 0]}, {'half': [0.2, 0.2, 0.2], "
            "'position': [-2, 3, 0]}]",
            floors[i]);
        const json_t *trace = run_keys(keys);
        assert_near_vec(vector_at(trace, -1, "bodies.0.position"), vec(2, 0.5, 0), 0.02);
        assert_near_vec(vector_at(trace, -1, "bodies.1.position"), vec(-2, 0.3, 0), 0.05);
        assert_near(vector_at(trace, -1, "bodies.2.position").y, 0.8, 0.02);
    }
}

TEST(a_sliding_box_stops_where_friction_says) {
    const json_t *trace = run_keys("'duration': 2, 'shapes': [" FLOOR
                                   "], 'bodies': [{'half': [1, 0.2, 1], 'position': [0, 0.2, 0], "
                                   "'velocity': [5, 0, 0], 'friction': 0.5}]");
    assert_near(vector_at(trace, -1, "bodies.0.position").x, 25 / (2 * 0.5 * 9.81), 0.1);
}

TEST(a_box_slides_straight_and_as_far_in_any_direction) {
    const json_t *trace = run_keys("'duration': 2, 'shapes': [" FLOOR
                                   "], 'bodies': [{'half': [1, 0.2, 1], 'position': [0, 0.2, 0], "
                                   "'velocity': [3, 0, 4], 'friction': 0.5}]");
    double distance = 25 / (2 * 0.5 * 9.81);
    assert_near_vec(vector_at(trace, -1, "bodies.0.position"),
                    vec(0.6 * distance, 0.2, 0.8 * distance), 0.1);
}

TEST(a_fast_spin_turns_a_prop_by_its_whole_angle) {
    const json_t *trace = run_keys("'duration': 1, 'bodies': [{'spin': [0, 30, 0]}]");
    assert_near(number_at(trace, -1, "bodies.0.rotation.1"), sin(15), 1e-9);
}

TEST(a_ball_rebounds_by_its_restitution) {
    const json_t *trace = run_keys("'duration': 1, 'gravity': [0, 0, 0], 'shapes': [" FLOOR
                                   "], 'bodies': [{'position': [0, 2, 0], "
                                   "'velocity': [0, -6, 0], 'restitution': 0.5}]");
    assert_near(vector_at(trace, -1, "bodies.0.velocity").y, 3, 1e-3);
}

TEST(a_prop_rides_a_lift_and_falls_when_it_is_destroyed) {
    const json_t *trace = run_keys(
        "'duration': 4, 'shapes': [{'name': 'lift', 'type': 'box', 'half': [2, 1, 2], 'position': "
        "[0, -1, 0], 'velocity': [0, 1, 0]}],"
        "'bodies': [{'name': 'doomed', 'position': [9, 0, 0]}, {'name': 'ball', 'position': [0, "
        "0.5, 0]}],"
        "'script': [{'at': 1, 'do': 'destroy', 'name': 'doomed'}, {'at': 3, 'do': 'destroy', "
        "'name': 'lift'}]");
    assert_string_equal(text_at(trace, 61, "bodies.0.name"), "ball");
    assert_near(vector_at(trace, 180, "bodies.0.position").y, 3.5, 0.02);
    assert_near(vector_at(trace, -1, "bodies.0.velocity").y, 1 - 9.81, 0.02);
}

#define LEVER(surface)                                                                           \
    "'duration': 4, 'shapes': [" FLOOR                                                           \
    "], 'bodies': [{'name': 'lever', 'half': [0.1, 1, 0.1], 'position': [0, 1, 0], 'surface': "  \
    "'" surface                                                                                  \
    "',"                                                                                         \
    "'hinge': {'point': [0, 0, 0], 'axis': [0, 0, 1], 'stops': [-0.2, 0.7], 'friction_torque': " \
    "5}}], "                                                                                     \
    "'riders': [{'position': [-8, 0.9, 0]}],"                                                    \
    "'script': [{'at': 1, 'do': 'fire', 'direction': [8, 0.9, 0]}, {'at': 1.5, 'do': 'reel', "   \
    "'speed': 0.5}]"

TEST(a_lever_stands_until_it_is_pulled_or_tugged_to_its_stop) {
    static const char *const scenes[] = {LEVER("grab"), LEVER("tug")};
    for (int i = 0; i < 2; i++) {
        const json_t *trace = run_keys(scenes[i]);
        assert_near_vec(vector_at(trace, 60, "bodies.0.position"), vec(0, 1, 0), 1e-3);
        assert_near_vec(vector_at(trace, -1, "bodies.0.position"), vec(-sin(0.7), cos(0.7), 0),
                        0.02);
        assert_near(number_at(trace, -1, "bodies.0.rotation.2"), sin(0.35), 0.01);
    }
}

TEST(a_rigid_rider_keeps_its_swing_and_stands_upright) {
    const json_t *trace = run_keys(
        "'duration': 30, 'riders': [{'rigid': true, 'position': [8, -6, 0]}], 'script': [{'do': "
        "'attach'}]");
    double highest = -HUGE_VAL;
    for (int k = line_count(trace) - 240; k < line_count(trace); k++) {
        highest = fmax(highest, vector_at(trace, k, "riders.0.position").y);
    }
    assert_near(highest, -6, 0.02);
    trace = run_keys(
        "'duration': 3, 'gravity': [0, 0, -9.81], 'shapes': [{'type': 'box', 'half': [50, 50, 1], "
        "'position': [0, 0, -1]}],"
        "'riders': [{'rigid': true, 'position': [0, 0, 9], 'velocity': [4, 0, 0]}], 'script': "
        "[{'at': 1, 'do': 'teleport', 'position': [0, 7, 2], 'velocity': [2, 0, 0]}]");
    assert_near(vector_at(trace, -1, "riders.0.position").y, 7, 1e-3);
    assert_near(vector_at(trace, -1, "riders.0.position").z, 0.9, 0.01);
}

#define CHAIN                                                                                      \
    "'duration': 3, 'shapes': [{'name': 'beam', 'type': 'box', 'half': [1, 1, 1], 'position': "    \
    "[0, 1, 0]}],"                                                                                 \
    "'bodies': [{'name': 'a', 'mass': 10, 'position': [0, -5, 0]}, {'name': 'b', 'mass': 30, "     \
    "'position': [0, -9, 0]}],"                                                                    \
    "'tethers': [{'name': 'upper', 'from': 'beam', 'from_point': [0, 0, 0], 'to': 'a', "           \
    "'to_point': [0, -4.5, 0]},"                                                                   \
    "{'name': 'lower', 'from': 'a', 'from_point': [0, -5.5, 0], 'to': 'b', 'to_point': [0, -8.5, " \
    "0]}], "

TEST(tethers_bear_what_hangs_below_and_a_winch_lifts_it) {
    const json_t *trace =
        run_keys(CHAIN "'script': [{'at': 1, 'do': 'reel', 'tether': 'upper', 'speed': 1}]");
    assert_near(number_at(trace, 60, "tethers.0.tension"), 40 * 9.81, 0.5);
    assert_near(number_at(trace, 60, "tethers.1.tension"), 30 * 9.81, 0.5);
    assert_near(number_at(trace, -1, "tethers.0.length"), 2.5, 1e-3);
    assert_near(vector_at(trace, -1, "bodies.1.position").y, -7, 0.01);
}

TEST(destroying_a_link_frees_the_tethers_on_both_sides) {
    const json_t *trace = run_keys(CHAIN
                                   "'script': [{'at': 1, 'do': 'destroy', 'name': 'a'}, {'at': 2, "
                                   "'do': 'reel', 'tether': 'lower', 'speed': 1}]");
    assert_string_equal(text_at(trace, -1, "tethers.0.state"), "idle");
    assert_string_equal(text_at(trace, -1, "tethers.1.state"), "idle");
    assert_near(vector_at(trace, -1, "bodies.0.velocity").y, -2 * 9.81, 0.01);
}

#define PILE                                                                                    \
    "'duration': 3, 'shapes': [" FLOOR                                                          \
    "], 'bodies': [{'half': [1, 1, 1], 'position': [0, 1, 0]},"                                 \
    "{'position': [0.9, 4, 0.2]}, {'half': [1, 0.2, 0.4], 'position': [0.4, 6, -0.3], 'spin': " \
    "[0, 0, 3]}]"

TEST(props_in_a_planar_scene_keep_to_their_planes) {
    assert_at_least(fabs(vector_at(run_keys(PILE), -1, "bodies.2.position").z + 0.3), 0.01);
    assert_near(vector_at(run_keys("'plane_normal': [0, 0, 1], " PILE), -1, "bodies.2.position").z,
                -0.3, 1e-9);
}

TEST(a_pile_falls_the_same_way_twice_in_one_process) {
    problem why;
    char *first = trace_text(parse_quoted("{'format': 1, " PILE "}", &why));
    char *second = trace_text(parse_quoted("{'format': 1, " PILE "}", &why));
    assert_string_equal(first, second);
    free(first);
    free(second);
}

TEST(a_ball_centred_in_a_face_comes_out_of_it) {
    const json_t *trace = run_keys(
        "'duration': 2, 'bodies': [{}, {'position': [20, 0, 0]}], 'shapes': [{'type': 'mesh', "
        "'vertices': [[-9, 0, -9], [9, 0, -9], [0, 0, 9], [20, -99, -99], [20, -99, 99], [20, 9, "
        "0]], "
        "'triangles': [[0, 1, 2], [3, 4, 5]]}]");
    assert_near(vector_at(trace, -1, "bodies.0.position").y, 0.5, 0.002);
    assert_at_least(fabs(vector_at(trace, -1, "bodies.1.position").x - 20), 0.498);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_and_boxes_rest_on_each_type_of_shape),
        cmocka_unit_test(a_sliding_box_stops_where_friction_says),
        cmocka_unit_test(a_box_slides_straight_and_as_far_in_any_direction),
        cmocka_unit_test(a_fast_spin_turns_a_prop_by_its_whole_angle),
        cmocka_unit_test(a_ball_rebounds_by_its_restitution),
        cmocka_unit_test(a_prop_rides_a_lift_and_falls_when_it_is_destroyed),
        cmocka_unit_test(a_lever_stands_until_it_is_pulled_or_tugged_to_its_stop),
        cmocka_unit_test(a_rigid_rider_keeps_its_swing_and_stands_upright),
        cmocka_unit_test(tethers_bear_what_hangs_below_and_a_winch_lifts_it),
        cmocka_unit_test(destroying_a_link_frees_the_tethers_on_both_sides),
        cmocka_unit_test(props_in_a_planar_scene_keep_to_their_planes),
        cmocka_unit_test(a_ball_centred_in_a_face_comes_out_of_it),
        cmocka_unit_test(a_pile_falls_the_same_way_twice_in_one_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
