// A plot shows the run the right way up, keeps names as text, and stays small.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_image.h>

#include "program.h"

TEST(the_charts_have_labelled_axes_and_the_peaks) {
    assert_int_equal(shell("hawser run swing.json --plot -"), 0);
    assert_memory_equal(read_text("out"), "<svg ", 5);
    static const char *const parts[] = {"Speed (m/s)", "Tension (N)",   "Rope length (m)",
                                        "time (s)",    "peak 6.3",      "peak 1099",
                                        "peak 10.0",   "class=\"rope\""};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        expect_in_file("out", parts[i]);
    }
    assert_null(strstr(read_text("out"), "top speed"));
}

TEST(a_fall_is_drawn_straight_down_whichever_way_gravity_points) {
    static const char *const spaces[] = {"'gravity': [0, 0, -9]", "'gravity': [-5, 4, 3]",
                                         "'gravity': [0, 300, 0], 'plane_normal': [0, 0, 1]"};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        char text[256];
        snprintf(text, sizeof text, "{'format': 1, 'duration': 3, 'riders': [{}], %s}", spaces[i]);
        write_quoted("fall.json", text);
        assert_int_equal(shell("hawser run fall.json --plot a.svg"), 0);
        const char *line = strstr(strstr(read_text("a.svg"), "class=\"way\""), "d=\"M");
        double start[2], end[2];
        assert_int_equal(sscanf(line, "d=\"M%lf %lf", &start[0], &start[1]), 2);
        const char *last = strchr(line, '/');
        while (*last != 'L') {
            last--;
        }
        assert_int_equal(sscanf(last, "L%lf %lf", &end[0], &end[1]), 2);
        assert_near(end[0], start[0], 0.2);
        assert_between(start[1], 0, 100);
        assert_between(end[1], 460, 560);
    }
}

TEST(an_outline_is_filled_in_two_dimensions) {
    write_quoted(
        "flat.json",
        "{'format': 1, 'duration': 0, 'plane_normal': [0, 0, 1], 'riders': [{}], 'shapes': "
        "[{'type': 'outline',"
        "'vertices': [[-3, -3], [3, -3], [3, 3], [2, 3], [2, -2], [-2, -2], [-2, 3], [-3, 3]]}]}");
    assert_int_equal(shell("hawser run flat.json --plot - | sed -n 's/.*base64,\\(.*\\)\".*/\\1/p' "
                           "| base64 -d >a.png"),
                     0);
    int width = 0, height = 0, channels = 0;
    stbi_uc *pixels = stbi_load("a.png", &width, &height, &channels, 4);
    assert_non_null(pixels);
    int filled = 0;
    for (int i = 0; i < width * height; i++) {
        filled += pixels[4 * i + 3] > 0;
    }
    stbi_image_free(pixels);
    // The U covers 16 square metres, and the picture is 8 m high at the least.
    assert_near(filled / pow(height / 8.0, 2), 16, 0.1);
}

TEST(names_stay_text) {
    write_quoted("a&\xff.json",
                 "{'format': 1, 'duration': 0, 'about': '</text>\\u0001', 'riders': [{'name': "
                 "'<b>\\u001b'}]}");
    assert_int_equal(shell("hawser run a\\&*.json --plot a.svg"), 0);
    expect_in_file("a.svg", ">a&#38;&#xfffd;.json<");
    expect_in_file("a.svg", ">&#60;/text&#62;&#xfffd;<");
    expect_in_file("a.svg", ">&#60;b&#62;&#xfffd;<");
    assert_null(strchr(read_text("out"), '\x1b'));
}

TEST(a_long_run_over_many_triangles_stays_small) {
    FILE *out = fopen("big.json", "w");
    fputs(
        "{\"format\": 1, \"duration\": 1000, \"riders\": [{\"radius\": 0, \"position\": [6, -8, "
        "0]}], \"script\": [{\"do\": \"attach\"}],"
        "\"shapes\": [{\"type\": \"height_field\", \"scale\": 0.2, \"position\": [-15, -12, -15], "
        "\"heights\": [",
        out);
    for (int i = 0; i < 150 * 150; i++) {
        int row = i / 150, column = i % 150;
        fprintf(out, "%s%.3f",
                column ? ","
                : row  ? "],["
                       : "[",
                4 * sin(row / 9.0) * cos(column / 7.0));
    }
    fputs("]]}]}", out);
    fclose(out);
    assert_int_equal(shell("hawser run big.json --plot a.svg"), 0);
    assert_in_range(strlen(read_text("a.svg")), 100000, 1500000);
    expect_in_file("a.svg", "peak 1099");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_charts_have_labelled_axes_and_the_peaks),
        IN_SCRATCH(a_fall_is_drawn_straight_down_whichever_way_gravity_points),
        IN_SCRATCH(an_outline_is_filled_in_two_dimensions),
        IN_SCRATCH(names_stay_text),
        IN_SCRATCH(a_long_run_over_many_triangles_stays_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
