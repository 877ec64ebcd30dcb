// The program's commands, options and messages.
#include <string.h>

#include <jansson.h>

#include "program.h"
#include "scene/scene.h"

TEST(help_and_version_go_to_standard_output) {
    assert_int_equal(shell("hawser --help"), 0);
    expect_in_file("out", "hawser presets");
    assert_int_equal(shell("hawser run --help"), 0);
    expect_in_file("out", "--plot");
    assert_int_equal(shell("hawser --version"), 0);
    expect_in_file("out", hawser_version());
    assert_int_equal(shell("hawser"), 2);
    expect_in_file("err", "Usage");
}

TEST(a_bad_command_line_gets_one_message) {
    expect_failure("hawser swing", 2, "\"swing\" is not a command");
    expect_failure("hawser run", 2, "needs a scene");
    expect_failure("hawser run swing.json other.json", 2, "other.json");
    expect_failure("hawser run swing.json --trace", 2, "--trace takes one file");
    expect_failure("hawser run swing.json --trace --plot a.svg", 2, "--trace takes one file");
    expect_failure("hawser run swing.json --tracer x", 2, "--tracer");
    expect_failure("hawser run swing.json --trace a --plot ./a", 2, "cannot both");
    expect_failure("hawser run swing.json --trace ./swing.json", 2, "would overwrite the scene");
    expect_failure("hawser presets nope", 2, "\"nope\" is not one of pendulum");
}

TEST(a_file_that_is_no_scene_gets_one_message) {
    expect_failure("hawser run absent.json", 2, "absent.json: No such file");
    expect_failure("mkdir folder; hawser run folder", 2, "folder: Is a directory");
    expect_failure("truncate -s 100M big.json; hawser run big.json", 2, "big.json: is larger than");
}

TEST(the_summary_gives_the_closed_form_peaks) {
    assert_int_equal(shell("hawser run swing.json"), 0);
    expect_in_file("out", "attach");
    // A drop of 2 m on a rope of 10: v = sqrt(2 g h), and T = m g (1 + 2 h / L).
    expect_in_file("out", "top speed     6.26 m/s");
    expect_in_file("out", "peak tension  1099 N");
}

TEST(the_same_scene_gives_the_same_bytes_however_it_is_saved_or_sent) {
    write_quoted("windows.JSON",
                 "\xef\xbb\xbf{\r\n\t'format': 1.0,\r\n\t'duration': 2,\r\n" SWING_KEYS "}\r\n");
    assert_int_equal(shell("hawser run swing.json --trace a && hawser run --trace=b windows.JSON &&"
                           "cat swing.json | hawser run /dev/stdin --trace - >c && cmp a b && cmp "
                           "a c && wc -l <a"),
                     0);
    expect_in_file("out", "121");
}

TEST(printed_presets_paste_back_as_the_same_tuning) {
    assert_int_equal(shell("hawser presets"), 0);
    json_t *all = json_loads(read_text("out"), 0, NULL);
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        json_t *pasted = json_pack("{s:i, s:i, s:[{s:O}]}", "format", 1, "duration", 0, "riders",
                                   "tuning", json_object_get(all, hawser_preset_name(preset)));
        assert_int_equal(json_dump_file(pasted, "pasted.json", 0), 0);
        json_decref(pasted);
        problem why;
        scene *plan = scene_load("pasted.json", &why);
        assert_non_null(plan);
        hawser_tuning wanted;
        assert_ok(hawser_tuning_init(NULL, &wanted, sizeof wanted, preset));
        assert_memory_equal(&plan->riders[0].hooks[0].tuning, &wanted, sizeof wanted);
        scene_free(plan);
    }
    json_decref(all);
}

TEST(shapes_share_a_mesh_file_that_lies_beside_the_scene) {
    assert_int_equal(shell("mkdir level"), 0);
    write_quoted("level/wall.obj", "v 0 -1 -1\nv 0 1 -1\nv 0 0 1\nf 1 2 3\n");
    write_quoted(
        "level/a.json",
        "{'format': 1, 'duration': 1, 'gravity': [0, 0, 0], 'shapes': [{'type': 'mesh', 'file': "
        "'wall.obj', 'position': [-5, 0, 0]},"
        "{'name': 'east', 'type': 'mesh', 'file': '../level/wall.obj', 'position': [7, 0, 0]}],"
        "'riders': [{}], 'script': [{'do': 'fire', 'direction': [1, 0, 0]}]}");
    problem why = {""};
    scene *plan = scene_load("level/a.json", &why);
    if (strstr(why.text, "assimp")) {
        skip();
    }
    assert_non_null(plan);
    assert_int_equal(plan->mesh_count, 1);
    scene_free(plan);
    assert_int_equal(shell("hawser run level/a.json"), 0);
    expect_in_file("out", "on east at (7.00, 0.00, 0.00)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(help_and_version_go_to_standard_output),
        IN_SCRATCH(a_bad_command_line_gets_one_message),
        IN_SCRATCH(a_file_that_is_no_scene_gets_one_message),
        IN_SCRATCH(the_summary_gives_the_closed_form_peaks),
        IN_SCRATCH(the_same_scene_gives_the_same_bytes_however_it_is_saved_or_sent),
        IN_SCRATCH(printed_presets_paste_back_as_the_same_tuning),
        IN_SCRATCH(shapes_share_a_mesh_file_that_lies_beside_the_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
