// Searches of both trees miss nothing, and pass over most of what is far.
#include "geometry/brute_force.h"
#include "geometry/levels.h"

enum { MOST_MARKS = 10000 };

typedef struct marks {
    bool seen[MOST_MARKS];
    uint32_t count;
} marks;

static void mark_one(void *context, uint32_t index) {
    marks *marked = context;
    assert_false(marked->seen[index]);
    marked->seen[index] = true;
    marked->count++;
}

static void mark_run(void *context, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) {
        mark_one(context, i);
    }
}

/// Through `point`: a sliver, a large triangle, a segment along an axis, a tiny triangle, a point.
static void random_query(random_source *random, uint32_t kind, hw_vec3 point, hw_vec3 corners[3]) {
    const double lengths[] = {10, 5, 10, 1e-3, 0};
    const double widths[] = {0.1, 5, 0, 1e-3, 0};
    hw_vec3 along = hw_scale(kind == 2 ? vec(0, 0, 1) : random_direction(random), lengths[kind]);
    uint32_t first = random_below(random, 3);
    corners[first] = point;
    corners[(first + 1) % 3] = hw_add(point, along);
    corners[(first + 2) % 3] = hw_add(hw_add(point, along), random_point(random, widths[kind]));
}

TEST(a_triangle_at_exactly_the_margin_is_visited) {
    random_source random = {1};
    for (uint32_t trial = 0; trial < 12; trial++) {
        hw_mesh mesh = trial % 3 ? random_soup(&random, trial > 9 ? 2 : 500,
                                               near_or_far(&random, trial), 10, 0.5)
                                 : random_field(&random, 12, 0);
        hw_vec3 scale = trial < 4 ? vec(1, 1, 1) : hw_scale(random_scale(&random), trial);
        for (uint32_t query = 0; query < 2000; query++) {
            uint32_t index = random_below(&random, mesh.triangle_count);
            double margin = query % 7 ? 0.001 : 0;
            hw_vec3 away = query % 3 ? vec(0, 1, 0) : random_direction(&random);
            hw_vec3 corner = hw_triangle_corner(&mesh.triangles[index], query % 3, scale);
            hw_vec3 corners[3];
            random_query(&random, query % 5, hw_add_scaled(corner, away, margin), corners);
            marks marked = {0};
            hw_mesh_visit_near(&mesh, scale, corners, margin, mark_run, &marked);
            assert_true(marked.seen[index]);
        }
        hw_mesh_free(&mesh, &heap);
    }
}

TEST(triangles_passed_over_are_beyond_the_margin) {
    random_source random = {2};
    uint32_t visited = 0;
    for (uint32_t trial = 0; trial < 4; trial++) {
        hw_vec3 centre = near_or_far(&random, trial);
        hw_mesh mesh = random_soup(&random, 400, centre, 5, 0.5);
        hw_vec3 scale = random_scale(&random);
        for (uint32_t query = 0; query < 50; query++) {
            hw_vec3 q[3];
            random_query(&random, query % 5,
                         hw_multiply(hw_add(centre, random_point(&random, 5)), scale), q);
            double margin = query % 2 ? 0.001 : 0.3;
            marks marked = {0};
            hw_mesh_visit_near(&mesh, scale, q, margin, mark_run, &marked);
            visited += marked.count;
            for (uint32_t i = 0; i < mesh.triangle_count; i++) {
                hw_vec3 t[3];
                hw_triangle_corners(&mesh.triangles[i], scale, t);
                double size = fmax(hw_distance(t[0], t[1]), hw_distance(t[0], t[2]));
                if (!marked.seen[i] && point_to_triangle(t[0], q) <= margin + size) {
                    assert_at_least(triangle_to_triangle(q, t), margin);
                }
            }
        }
        hw_mesh_free(&mesh, &heap);
    }
    assert_between(visited / 200.0, 0.5, 8);
}

/// Returns how many leaves are below.
static uint32_t assert_sound_below(const hw_tree *tree, uint32_t index) {
    const hw_tree_node *node = &tree->nodes[index];
    if (node->height == 0) {
        return 1;
    }
    const hw_tree_node *first = &tree->nodes[node->children[0]];
    const hw_tree_node *second = &tree->nodes[node->children[1]];
    hw_box both = hw_box_union(first->box, second->box);
    assert_true(hw_equal(both.low, node->box.low) && hw_equal(both.high, node->box.high));
    assert_true(first->parent == index && second->parent == index);
    assert_near(node->height, 1 + fmax(first->height, second->height), 0);
    assert_at_most(fabs((double)first->height - second->height), HW_TREE_IMBALANCE);
    return assert_sound_below(tree, node->children[0]) +
           assert_sound_below(tree, node->children[1]);
}

static uint32_t assert_sound(const hw_tree *tree) {
    return tree->root == HW_NONE ? 0 : assert_sound_below(tree, tree->root);
}

static void assert_shapes_are_found(const hw_level *level, const double *roams,
                                    random_source *random) {
    assert_int_equal(assert_sound(&level->still) + assert_sound(&level->carried), level->count);
    for (uint32_t i = 0; i < level->capacity; i++) {
        const hw_shape *shape = &level->shapes[i];
        hw_vec3 point = random_point(random, 20);
        if (shape->mesh) {
            hw_vec3 t[3];
            world_triangle(shape, random_below(random, 12), t);
            point = hw_add_scaled(t[0], random_direction(random), roams[i] + 0.001);
        }
        hw_vec3 corners[3];
        random_query(random, i % 5, point, corners);
        marks by_triangle = {0};
        marks by_box = {0};
        hw_level_visit_near(level, corners, 0.001, mark_one, &by_triangle);
        hw_level_visit_box(level, hw_box_grown(hw_box_at(point), 0.001), mark_one, &by_box);
        assert_int_equal(by_triangle.seen[i], shape->mesh != NULL);
        assert_int_equal(by_box.seen[i], shape->mesh != NULL);
    }
}

TEST(shapes_are_found_as_they_come_go_and_move) {
    enum { CAPACITY = 300 };
    random_source random = {3};
    hw_level level = empty_level(CAPACITY);
    double roams[CAPACITY] = {0};
    for (uint32_t change = 0; change < 20000; change++) {
        uint32_t i = random_below(&random, change < 50 ? 2 : CAPACITY);
        if (!level.shapes[i].mesh) {
            hawser_shape_def def = shape_at(HAWSER_SHAPE_BOX, random_point(&random, 20));
            def.scale = hw_scale(random_scale(&random), i % 50 ? 1 : 30);
            put_shape(&level, i, def, NULL);
            roams[i] = 0;
        } else if (random_unit(&random) < 0.3) {
            hw_level_remove(&level, i);
        } else {
            hw_pose frame = {random_point(&random, i % 2 ? 0.1 : 10),
                             i % 2 ? HW_NO_ROTATION : random_rotation(&random)};
            roams[i] = random_below(&random, 3) * 0.5;
            hw_level_place(&level, i, &frame, HW_ZERO, HW_ZERO, roams[i]);
        }
        if (change < 20 || change % 1000 == 0) {
            assert_shapes_are_found(&level, roams, &random);
        }
    }
    hw_level_free(&level);
}

/// The mean number of boxes that hold a leaf's centre, which a search for it has to open.
static double mean_search_cost(const hw_tree *tree, uint32_t count) {
    uint32_t opened = 0;
    for (uint32_t leaf = 0; leaf < count; leaf += count / 100) {
        hw_box box = tree->nodes[leaf].box;
        for (uint32_t fork = count; fork < tree->node_count; fork++) {
            opened +=
                hw_boxes_overlap(tree->nodes[fork].box, hw_box_at(hw_lerp(box.low, box.high, 0.5)));
        }
    }
    return opened / 100.0;
}

TEST(shapes_added_in_order_leave_the_tree_shallow) {
    for (uint32_t kind = 0; kind < 4; kind++) {
        hw_level level = empty_level(MOST_MARKS);
        for (uint32_t i = 0; i < MOST_MARKS; i++) {
            // A row, a grid, all in one place, and each round the last.
            const hw_vec3 places[] = {vec(3 * i, 0, 0), vec(i % 100 * 3, 0, floor(i / 100.0) * 3),
                                      HW_ZERO, HW_ZERO};
            hawser_shape_def def = shape_at(HAWSER_SHAPE_BOX, places[kind]);
            def.half.x += kind == 3 ? i : 0;
            put_shape(&level, i, def, NULL);
        }
        assert_int_equal(assert_sound(&level.still), MOST_MARKS);
        assert_at_most(level.still.nodes[level.still.root].height, 50);
        if (kind < 2) {
            assert_at_most(mean_search_cost(&level.still, MOST_MARKS), 1.5 * log2(MOST_MARKS));
        }
        hw_level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_at_exactly_the_margin_is_visited),
        cmocka_unit_test(triangles_passed_over_are_beyond_the_margin),
        cmocka_unit_test(shapes_are_found_as_they_come_go_and_move),
        cmocka_unit_test(shapes_added_in_order_leave_the_tree_shallow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
