// The triangles that ropes see on boxes and round shapes, and what a shape may be.
#include <string.h>

#include "geometry/brute_force.h"
#include "geometry/levels.h"

TEST(bad_shapes_name_their_cause_and_change_nothing) {
    enum { CASES = 11 };
    const char *causes[CASES] = {"type",        "surface", "pose",      "scale",
                                 "half",        "mesh",    "radius",    "half_height",
                                 "half_height", "sides",   "size times"};
    const hawser_shape_type types[CASES] = {5, 0, 0, 0, 0, 4, 1, 2, 3, 3, 0};
    hawser_shape_def defs[CASES];
    for (int i = 0; i < CASES; i++) {
        defs[i] = shape_at(types[i], HW_ZERO);
    }
    defs[1].surface = 4;
    defs[2].pose.rotation.w = NAN;
    defs[3].scale.y = 0;
    defs[4].half.z = -1;
    defs[6].radius = NAN;
    defs[7].half_height = -1;
    defs[8].half_height = 0;
    defs[9].sides = 7;
    defs[10].half.x = defs[10].scale.x = 1e9;
    hw_level level = empty_level(1);
    for (int i = 0; i < CASES; i++) {
        const char *problem = "";
        assert_status(hw_level_add(&level, 0, &defs[i], NULL, HW_NONE, &HW_IDENTITY, &problem),
                      HAWSER_BAD_ARGUMENT);
        assert_non_null(strstr(problem, causes[i]));
        assert_null(level.shapes[0].mesh);
        assert_int_equal(level.count, 0);
    }
    hw_level_free(&level);
}

TEST(box_faces_are_exact) {
    hw_level level = empty_level(1);
    hawser_shape_def def = shape_at(HAWSER_SHAPE_BOX, HW_ZERO);
    def.half = vec(0.1, 0.7, 1234.567);
    const hw_shape *box = put_shape(&level, 0, def, NULL);
    assert_int_equal(count_edges(box->mesh), 12);
    assert_near(enclosed_volume(box->mesh, box->scale), 8 * 0.1 * 0.7 * 1234.567, 1e-10);
    for (uint32_t i = 0; i < 36; i++) {
        hw_vec3 corner = hw_triangle_corner(&box->mesh->triangles[i / 3], i % 3, box->scale);
        assert_true(hw_equal(hw_magnitudes(corner), def.half));
    }
    hw_level_free(&level);
}

TEST(round_shapes_are_inscribed_and_have_only_true_edges) {
    const uint32_t choices[] = {8, 9, 16, 30, 100};
    hw_level level = empty_level(1);
    for (uint32_t trial = 0; trial < 15; trial++) {
        hawser_shape_def def = shape_at((hawser_shape_type)(1 + trial % 3), HW_ZERO);
        uint32_t sides = def.sides = choices[trial / 3];
        def.radius = 0.3;
        def.half_height = 1.7;
        const hw_shape *shape = put_shape(&level, 0, def, NULL);
        for (uint32_t i = 0; i < 3 * shape->mesh->triangle_count; i++) {
            hw_vec3 p = hw_triangle_corner(&shape->mesh->triangles[i / 3], i % 3, shape->scale);
            assert_between(point_to_round(shape, p), -5e-7, 1e-15);
        }
        uint32_t bands = (sides + 3) / 4 * 2 + (def.type == HAWSER_SHAPE_CAPSULE);
        bool cylinder = def.type == HAWSER_SHAPE_CYLINDER;
        assert_int_equal(count_edges(shape->mesh), sides * (cylinder ? 3 : 2 * bands - 1));
        double volume = (def.type == HAWSER_SHAPE_SPHERE ? 0 : HW_PI * 0.09 * 3.4) +
                        (cylinder ? 0 : HW_PI * 0.036);
        assert_between(enclosed_volume(shape->mesh, shape->scale) / volume,
                       1 - 17.0 / (sides * sides), 1);
        hw_level_remove(&level, 0);
    }
    hw_level_free(&level);
}

TEST(sides_follow_the_radius_in_metres) {
    const double radii[] = {0.01, 0.25, 0.3, 1, 2, 100};
    const uint32_t sides[] = {16, 16, 20, 32, 48, 48};
    hw_level level;
    assert_true(hw_level_init(&level, 6, 100, &heap));
    for (uint32_t i = 0; i < 6; i++) {
        hawser_shape_def def = shape_at(HAWSER_SHAPE_CYLINDER, HW_ZERO);
        def.radius = 100 * radii[i];
        const hw_mesh *mesh = put_shape(&level, i, def, NULL)->mesh;
        assert_int_equal(count_edges(mesh), 3 * sides[i]);
        assert_near_vec(mesh->bounds.low, vec(-1, -1, -1), 0);
        assert_near_vec(mesh->bounds.high, vec(1, 1, 1), 0);
    }
    hw_level_free(&level);
}

TEST(equal_forms_share_a_mesh_for_as_long_as_one_lives) {
    hw_level level = empty_level(3);
    hawser_shape_def def = shape_at(HAWSER_SHAPE_CAPSULE, HW_ZERO);
    const hw_mesh *shared = put_shape(&level, 0, def, NULL)->mesh;
    assert_ptr_equal(put_shape(&level, 1, def, NULL)->mesh, shared);
    def.half_height = 2;
    assert_ptr_not_equal(put_shape(&level, 2, def, NULL)->mesh, shared);
    level.shapes[0].serial = 7;
    hw_level_remove(&level, 0);
    assert_near(shared->bounds.high.y, 2, 0);
    assert_int_equal(put_shape(&level, 0, def, NULL)->serial, 7);
    hw_level_free(&level);
}

TEST(bounds_and_reach_hold_every_corner) {
    random_source random = {1};
    mixed_level mixed;
    mixed_level_init(&mixed, &random, HW_ZERO);
    for (uint32_t index = 0; index < MIXED_SHAPES; index++) {
        hw_pose frame = {near_or_far(&random, index), random_rotation(&random)};
        hw_level_place(&mixed.level, index, &frame, HW_ZERO, HW_ZERO, 0);
        const hw_shape *shape = &mixed.level.shapes[index];
        for (uint32_t i = 0; i < 3 * shape->mesh->triangle_count; i++) {
            hw_vec3 corners[3];
            world_triangle(shape, i / 3, corners);
            assert_true(hw_boxes_overlap(shape->bounds, hw_box_at(corners[i % 3])));
            assert_at_most(hw_distance(corners[i % 3], frame.position), shape->reach + 1e-10);
        }
    }
    mixed_level_free(&mixed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_shapes_name_their_cause_and_change_nothing),
        cmocka_unit_test(box_faces_are_exact),
        cmocka_unit_test(round_shapes_are_inscribed_and_have_only_true_edges),
        cmocka_unit_test(sides_follow_the_radius_in_metres),
        cmocka_unit_test(equal_forms_share_a_mesh_for_as_long_as_one_lives),
        cmocka_unit_test(bounds_and_reach_hold_every_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
