// Closest points, against a search along the segment.
#include "geometry/brute_force.h"
#include "geometry/closest.h"
#include "support/random.h"

/// On a coarse grid, so that equal, parallel, collinear and coplanar cases are common.
static hw_vec3 grid_point(random_source *random) {
    hw_vec3 p = random_point(random, 1.5);
    return vec(round(p.x), round(p.y), round(p.z));
}

static hw_vec3 trial_point(random_source *random, int trial) {
    return trial % 2 ? grid_point(random) : random_point(random, 2);
}

TEST(segment_and_triangle_match_a_search) {
    random_source random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        hw_vec3 p[5];
        for (int i = 0; i < 5; i++) {
            p[i] = trial_point(&random, trial);
        }
        hw_closest closest = hw_closest_segment_triangle(p[3], p[4], p);
        double wanted = segment_to_triangle(p[3], p[4], p);
        assert_near(sqrt(closest.distance_squared), wanted, 1e-10);
        assert_near(hw_distance(closest.on_first, closest.on_second), wanted, 1e-10);
        assert_at_most(point_to_segment(closest.on_first, p[3], p[4]), 1e-11);
        assert_at_most(point_to_triangle(closest.on_second, p), 1e-11);

        hw_vec3 nearest = hw_closest_on_triangle(p[3], p);
        assert_near(hw_distance(p[3], nearest), point_to_triangle(p[3], p), 1e-11);
        assert_at_most(point_to_triangle(nearest, p), 1e-11);
    }
}

TEST(segments_match_a_search_however_parallel) {
    random_source random = {2};
    for (int trial = 0; trial < 20000; trial++) {
        hw_vec3 p[4];
        for (int i = 0; i < 4; i++) {
            p[i] = trial_point(&random, trial);
        }
        if (trial % 4 == 0) {
            double apart = pow(10, random_between(&random, -14, -2));
            for (int i = 2; i < 4; i++) {
                p[i] = hw_add(hw_lerp(p[0], p[1], p[i].x), random_point(&random, apart));
            }
        }
        hw_closest closest = hw_closest_segments(p[0], p[1], p[2], p[3]);
        double wanted = segment_to_triangle(p[0], p[1], (hw_vec3[]){p[2], p[3], p[3]});
        assert_near(sqrt(closest.distance_squared), wanted, 1e-11);
        assert_at_most(point_to_segment(closest.on_first, p[0], p[1]), 1e-13);
        assert_at_most(point_to_segment(closest.on_second, p[2], p[3]), 1e-13);
    }
}

TEST(a_sliver_is_as_near_as_its_long_side) {
    random_source random = {3};
    for (int trial = 0; trial < 20000; trial++) {
        double height = pow(10, random_between(&random, -18, -6));
        hw_vec3 t[3] = {random_point(&random, 5), random_point(&random, 5)};
        t[2] = hw_add_scaled(hw_lerp(t[0], t[1], random_unit(&random)), random_direction(&random),
                             height);
        hw_vec3 a = hw_add(hw_lerp(t[0], t[1], random_unit(&random)), random_point(&random, 0.01));
        hw_vec3 b = hw_add(hw_lerp(t[0], t[1], random_unit(&random)), random_point(&random, 0.01));
        assert_near(hw_distance(a, hw_closest_on_triangle(a, t)), point_to_segment(a, t[0], t[1]),
                    height + 1e-13);
        assert_near(sqrt(hw_closest_segment_triangle(a, b, t).distance_squared),
                    segment_to_triangle(a, b, (hw_vec3[]){t[0], t[1], t[1]}), height + 1e-11);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(segment_and_triangle_match_a_search),
        cmocka_unit_test(segments_match_a_search_however_parallel),
        cmocka_unit_test(a_sliver_is_as_near_as_its_long_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
