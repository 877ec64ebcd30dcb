// Convex hulls of awkward points.
#include "geometry/levels.h"

static const hw_vec3 unscaled = {1, 1, 1};

static hw_mesh hull_of(const float *vertices, uint32_t count) {
    return build_mesh(
        (hawser_mesh_def){.type = HAWSER_MESH_HULL, .vertices = vertices, .vertex_count = count});
}

static hw_vec3 vertex_at(const float *vertices, uint32_t i) {
    return vec(vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]);
}

/// It is closed, its corners are given points, and it reaches as far as they do in any direction.
static void assert_hull_wraps(const hw_mesh *mesh, const float *vertices, uint32_t count,
                              random_source *random) {
    hw_vec3 opening = HW_ZERO;
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        hw_vec3 t[3];
        hw_triangle_corners(&mesh->triangles[i], unscaled, t);
        opening = hw_add(opening, hw_area_normal(t));
        hw_vec3 normal = hw_unit(hw_area_normal(t));
        double nearest = HUGE_VAL;
        for (uint32_t k = 0; k < count; k++) {
            hw_vec3 offset = hw_sub(vertex_at(vertices, k), t[i % 3]);
            assert_at_most(hw_dot(offset, normal), 5e-8);
            nearest = fmin(nearest, hw_length(offset));
        }
        assert_at_most(nearest, 5e-8);
    }
    assert_at_most(hw_length(opening), 1e-11);
    hw_vec3 direction = random_direction(random);
    double given = -HUGE_VAL;
    double reached = -HUGE_VAL;
    for (uint32_t k = 0; k < count; k++) {
        given = fmax(given, hw_dot(vertex_at(vertices, k), direction));
    }
    for (uint32_t i = 0; i < 3 * mesh->triangle_count; i++) {
        hw_vec3 corner = hw_triangle_corner(&mesh->triangles[i / 3], i % 3, unscaled);
        reached = fmax(reached, hw_dot(corner, direction));
    }
    assert_near(reached, given, 5e-8);
}

/// A cloud, a sphere, a lattice with repeats, two rings, and a plate as thin as rounding.
static hw_vec3 awkward_point(random_source *random, uint32_t kind, uint32_t index) {
    hw_vec3 p = random_point(random, 1.5);
    const hw_vec3 kinds[] = {p, hw_unit(p), vec(round(p.x), round(p.y), round(p.z)),
                             vec(cos(index >> 1), index % 2, sin(index >> 1)),
                             vec(p.x, p.y, p.z * 1e-7)};
    return kinds[kind];
}

TEST(hulls_wrap_their_points) {
    random_source random = {1};
    for (uint32_t trial = 0; trial < 300; trial++) {
        float vertices[3 * 120];
        uint32_t count = 20 + random_below(&random, 100);
        hw_pose pose = {trial % 5 == 4 ? HW_ZERO : near_or_far(&random, trial),
                        trial % 3 ? random_rotation(&random) : HW_NO_ROTATION};
        for (uint32_t i = 0; i < count; i++) {
            put_vertex(vertices, i, hw_to_world(&pose, awkward_point(&random, trial % 5, i)));
        }
        hw_mesh mesh = hull_of(vertices, count);
        assert_true(mesh.solid);
        assert_hull_wraps(&mesh, vertices, count, &random);
        hw_mesh_free(&mesh, &heap);
    }
}

TEST(a_filled_lattice_gives_a_plain_box) {
    float vertices[3 * 250];
    for (uint32_t i = 0; i < 250; i++) {
        uint32_t place = i * 37 % 125;
        vertices[3 * i] = (float)(place % 5);
        vertices[3 * i + 1] = (float)(place / 5 % 5) / 2;
        vertices[3 * i + 2] = (float)(place / 25 % 5) * 3;
    }
    hw_mesh mesh = hull_of(vertices, 250);
    assert_int_equal(mesh.triangle_count, 12);
    assert_int_equal(count_edges(&mesh), 12);
    assert_near(enclosed_volume(&mesh, unscaled), 4 * 2 * 12, 1e-12);
    hw_mesh_free(&mesh, &heap);
}

TEST(flat_points_give_a_polygon) {
    for (int slope = 0; slope < 3; slope++) {
        float vertices[3 * 25];
        for (uint32_t i = 0; i < 25; i++) {
            double x = i * 7 % 5;
            put_vertex(vertices, i, vec(x, 0.25 + slope * x, i / 5 % 5));
        }
        hw_mesh mesh = hull_of(vertices, 25);
        assert_false(mesh.solid);
        double area = 0;
        for (uint32_t i = 0; i < mesh.triangle_count; i++) {
            hw_vec3 t[3];
            hw_triangle_corners(&mesh.triangles[i], unscaled, t);
            area += hw_length(hw_area_normal(t)) / 2;
        }
        assert_near(area, 16 * hypot(1, slope), 1e-12);
        assert_int_equal(count_edges(&mesh), 4);
        hw_mesh_free(&mesh, &heap);
    }
}

TEST(a_cone_of_many_points_has_its_volume) {
    enum { COUNT = 10000 };
    static float vertices[3 * COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        double angle = 2 * HW_PI * i / (COUNT - 1);
        put_vertex(vertices, i, i ? vec(cos(angle), 0, sin(angle)) : vec(0, 3, 0));
    }
    hw_mesh mesh = hull_of(vertices, COUNT);
    assert_near(enclosed_volume(&mesh, unscaled), HW_PI, 1e-6);
    hw_mesh_free(&mesh, &heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hulls_wrap_their_points),
        cmocka_unit_test(a_filled_lattice_gives_a_plain_box),
        cmocka_unit_test(flat_points_give_a_polygon),
        cmocka_unit_test(a_cone_of_many_points_has_its_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
