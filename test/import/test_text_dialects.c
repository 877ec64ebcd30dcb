// OBJ and STL as exporters and people write them, where assimp alone would misread or refuse them.
#include <stdio.h>
#include <string.h>

#include "files.h"
#include "import/mesh_file.h"
#include "support/random.h"

#define CORNERS "v 0 0 0\nv 2 0 0\nv 0 0.5 0\nv 9 9 9\n"
#define LOOP "outer loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 0.5 0\nendloop\nendfacet\n"

static void expect_the_triangle(const char *path) {
    measures found = measure_file(path);
    assert_int_equal(found.triangles, 1);
    assert_near(found.area, 0.5, 0);
    assert_near_vec(found.most, vec(2, 0.5, 0), 0);
}

TEST(each_spelling_of_an_obj_gives_the_same_triangle) {
    static const char *const texts[] = {
        "v 0 0 0\nv 2. -.0 0\nv 0 .5 0\nv 9 9 9\nf 1 2 3\n",
        "v 0,0 0,0 0,0\nv 2,0 0,0 0,0\nv 0,0 0,5 0,0\nf 1 2 3\n",
        "v 0 0 0\nv +2.0E+000 0 0\nv 0 5e-1 0\nf -3 -2 -1",
        "v 0 0 0 2\nv 2 0 0 1 1 1 1\nv 0 0.5 0 1 1 1\nf 1 2 3\n",
        "# C:\\models\\\n" CORNERS "f 1 2 3#wall\n",
        CORNERS "f 1 2 \\\r\n  3\r\n",
        CORNERS "vn 0 0 1\nf 1/1/1 2/2/1 3/3/1\n",
        CORNERS "vn -1.#IND00 -1.#IND00 -nan(ind)\nvt 0\nf 1/1/1 2/1/1 3/1/1\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        expect_the_triangle(write_text("dialect.obj", texts[i]));
    }
}

TEST(a_bad_obj_statement_is_refused_with_its_line) {
    expect_refusal(write_text("bad.obj", "\r\nv 5 5\r\n" CORNERS "f 1 2 3\n"), "line 2: a vertex");
    expect_refusal(write_text("bad.obj", CORNERS "v 1.#QNAN 0 0\nf 1 2 3\n"), "line 5: a vertex");
    expect_refusal(write_text("bad.obj", CORNERS "f 0 1 2\n"), "line 5: a corner");
    expect_refusal(write_text("bad.obj", CORNERS "f 1 2 5\n"), "index");
}

// A scene's `surfaces` counts on this.
TEST(obj_triangles_keep_their_order_across_groups) {
    write_text("groups.obj",
               "v 0 0 0\nv 0 1 0\nv 1 0 0\nv 2 0 0\nv 3 0 0\n"
               "o a\nf 3 1 2\no b\nf 4 1 2\no a\nf 5 1 2\n");
    mesh_file mesh;
    char error[600];
    assert_true(mesh_file_load("groups.obj", &mesh, error, sizeof error));
    assert_int_equal(mesh.triangle_count, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_near(mesh.vertices[3 * (size_t)mesh.indices[3 * i]], (double)i + 1, 0);
    }
    mesh_file_free(&mesh);
}

// Columns of whole heights, side by side, as one polygon at z = 3 with many corners in line.
TEST(a_floor_plan_covers_its_own_area_and_no_more) {
    random_source random = {1};
    for (int plan = 0; plan < 60; plan++) {
        int columns = 2 + plan % 7, corners = 2, last = 0;
        double area = 0;
        FILE *file = fopen("plan.obj", "w");
        fprintf(file, "v 0 0 3\nv %d 0 3\n", columns);
        for (int x = columns; x > 0; x--) {
            int height = (int)random_between(&random, 1, 3.99);
            if (height != last) {
                fprintf(file, "v %d %d 3\n", x, height);
            }
            fprintf(file, "v %d %d 3\n", x - 1, height);
            corners += height != last ? 2 : 1;
            area += last = height;
        }
        fputs("f", file);
        for (int i = 0; i < corners; i++) {
            fprintf(file, " %d", 1 + (i + plan) % corners);
        }
        fclose(file);
        measures found = measure_file("plan.obj");
        assert_near(found.area, area, 1e-9);
        assert_near(found.volume, area, 1e-9);
    }
}

TEST(a_polygon_may_reach_round_a_hole_or_cross_itself) {
    write_text("window.obj",
               "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\n"
               "v 3 1 0\nf 1 2 3 4 1 5 6 7 8 5\n");
    assert_near(measure_file("window.obj").area, 12, 1e-9);
    write_text("bow.obj", "v 0 0 0\nv 4 4 0\nv 4 0 0\nv 0 1 0\nf 1 2 3 4\n");
    assert_int_equal(measure_file("bow.obj").triangles, 2);
}

TEST(each_spelling_of_an_stl_gives_the_same_triangle) {
    static const char *const texts[] = {
        "SOLID A\nFACET NORMAL 0 0 1\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 2 0 0\nVERTEX 0 .5 0\n"
        "ENDLOOP\nENDFACET\nENDSOLID A\n",
        "solid\nfacet normal -nan(ind) 1.#QNAN nan\n" LOOP "endsolid\n",
        "solid normal vertex facet\nfacet normal 0 0 1\n" LOOP "end solid vertex",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        expect_the_triangle(write_text("dialect.stl", texts[i]));
        expect_the_triangle(write_bytes("dialect.stl", texts[i], strlen(texts[i]) + 1));
    }
    char padded[84 + 50 + 2] = {[80] = 1};
    memcpy(padded + 84, (float[12]){[6] = 2, [10] = 0.5F}, sizeof(float[12]));
    expect_the_triangle(write_bytes("padded.stl", padded, sizeof padded));
    write_text("quad.stl", "solid\nfacet normal 0 0 1\nvertex 2 2 0\n" LOOP "endsolid\n");
    expect_refusal("quad.stl", "three vertices");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_an_obj_gives_the_same_triangle),
        cmocka_unit_test(a_bad_obj_statement_is_refused_with_its_line),
        cmocka_unit_test(obj_triangles_keep_their_order_across_groups),
        cmocka_unit_test(a_floor_plan_covers_its_own_area_and_no_more),
        cmocka_unit_test(a_polygon_may_reach_round_a_hole_or_cross_itself),
        cmocka_unit_test(each_spelling_of_an_stl_gives_the_same_triangle),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
