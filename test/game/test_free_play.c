// Meshes and scenes that have no rules open as something to play in.
#include <stdio.h>
#include <string.h>

#include "play.h"

/// The player comes to stand on something, and the demo finds something to hook.
static void expect_playable(game *playing) {
    hold_input(playing, (game_input){0}, 4, NULL);
    assert_true(player_footing(playing).grounded);
    assert_int_equal(game_rider_at(playing, game_player(playing)).respawns, 0);
    tally seen = {0};
    for (int i = 0; i < 10 * 60 && !seen.events[HAWSER_EVENT_ATTACH]; i++) {
        step(playing, game_demo_input(playing), &seen);
    }
    assert_int_equal(seen.events[HAWSER_EVENT_ATTACH], 1);
}

#ifdef HAWSER_HAS_ASSIMP
TEST(a_mesh_of_any_size_is_brought_to_a_size_to_swing_on) {
    const double cases[][2] = {{0.002, 50}, {1.8, 50}, {80, 80}, {9000, 200}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double h = cases[i][0];
        char text[512];
        // A spike, far from the origin.
        (void)snprintf(
            text, sizeof text,
            "v %g %g 0\nv %g %g 0\nv %g %g %g\nv %g %g %g\nf 1 2 3\nf 1 2 4\nf 2 3 4\nf 1 3 4\n",
            9 * h, h, 9.5 * h, h, 9.25 * h, h, h / 2, 9.25 * h, 2 * h, h / 4);
        game *playing = open_text("Spike.OBJ", text);
        assert_near(game_stage(playing)->plan->shapes[0].def.scale.y * h, cases[i][1], 0.01);
        assert_string_equal(game_get_status(playing).title, "Spike.OBJ");
        expect_playable(playing);
        game_close(playing);
    }
}

TEST(a_mesh_with_ground_of_its_own_is_entered_and_gets_no_floor) {
    game *playing = open_text("yard.obj",
                              "v -40 0 -40\nv 40 0 -40\nv 40 0 40\nv -40 0 40\n"
                              "v -40 20 -40\nv 40 20 -40\nf 1 2 3 4\nf 1 2 6 5\n");
    assert_int_equal(game_stage(playing)->plan->shape_count, 1);
    assert_at_most(game_rider_at(playing, 0).look.z, -0.5);
    expect_playable(playing);
    game_close(playing);
}
#endif

TEST(a_scene_in_centimetres_with_z_up_gets_a_player) {
    game *playing =
        open_text("tower.JSON",
                  "{'format': 1, 'duration': 1, 'units_per_metre': 100, 'gravity': [0, 0, -981],"
                  "'shapes': [{'type': 'box', 'half': [300, 300, 1500]}]}");
    hold_input(playing, (game_input){0}, 1, NULL);
    assert_near(player_position(playing).z, -1500 + 90, 10);
    expect_playable(playing);
    game_close(playing);
}

TEST(a_scenes_rider_is_taken_from_its_script_and_given_a_floor) {
    game *playing =
        open_text("swing.json",
                  "{'format': 1, 'duration': 1, 'riders': [{'position': [0, 10, 0]}],"
                  "'shapes': [{'type': 'box', 'half': [20, 1, 20], 'position': [0, 20, 0]}],"
                  "'script': [{'do': 'teleport', 'position': [5, 10, 0]}]}");
    step(playing, (game_input){0}, NULL);
    assert_near(player_position(playing).x, 0, 0);
    expect_playable(playing);
    game_close(playing);
}

TEST(an_empty_scene_is_a_floor) {
    game *playing = open_text("empty.json", "{'format': 1, 'duration': 0}");
    hold_input(playing, (game_input){0}, 1, NULL);
    assert_true(player_footing(playing).grounded);
    game_close(playing);
}

TEST(what_is_no_level_is_refused_with_what_to_do) {
    problem why;
    assert_null(game_open("arnea", &why));
    assert_non_null(strstr(why.text, "--list"));
    assert_null(try_text("notes.txt", "hello", &why));
    assert_non_null(strstr(why.text, "notes.txt"));
    assert_null(try_text("package.json", "{'name': 'x'}", &why));
    assert_non_null(strstr(why.text, "package.json"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef HAWSER_HAS_ASSIMP
        cmocka_unit_test(a_mesh_of_any_size_is_brought_to_a_size_to_swing_on),
        cmocka_unit_test(a_mesh_with_ground_of_its_own_is_entered_and_gets_no_floor),
#endif
        cmocka_unit_test(a_scene_in_centimetres_with_z_up_gets_a_player),
        cmocka_unit_test(a_scenes_rider_is_taken_from_its_script_and_given_a_floor),
        cmocka_unit_test(an_empty_scene_is_a_floor),
        cmocka_unit_test(what_is_no_level_is_refused_with_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
