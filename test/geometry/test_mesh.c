// Meshes as they really come, their edges, and what building them may cost.
#include <string.h>

#include "geometry/bvh.h"
#include "geometry/levels.h"

static const float square[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
static const uint32_t square_indices[] = {0, 1, 2, 0, 2, 3};
static const hawser_mesh_def square_def = {
    .vertices = square, .indices = square_indices, .vertex_count = 4, .triangle_count = 2};

static void assert_refused(hawser_mesh_def def, const char *cause) {
    hw_mesh mesh;
    const char *problem = "";
    assert_status(hw_mesh_build(&mesh, &def, 1, &heap, &problem), HAWSER_BAD_ARGUMENT);
    assert_non_null(strstr(problem, cause));
    assert_null(mesh.triangles);
}

#define ASSERT_REFUSED_WITH(change, cause) \
    do {                                   \
        hawser_mesh_def def = square_def;  \
        change;                            \
        assert_refused(def, cause);        \
    } while (0)

TEST(bad_definitions_name_their_cause) {
    const float not_a_number[12] = {0, 0, 0, 1, 0, 0, 1, NAN, 0};
    const float too_large[12] = {0, 0, 0, 1, 0, 0, 1, 2e12F, 0};
    const float on_a_line[12] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 4, 4, 4};
    const uint8_t surfaces[2] = {0, 4};
    ASSERT_REFUSED_WITH(def.type = 4, "type");
    ASSERT_REFUSED_WITH(def.vertices = NULL, "vertices");
    ASSERT_REFUSED_WITH(def.vertex_stride = 8, "vertex_stride");
    ASSERT_REFUSED_WITH(def.indices = NULL, "multiple of 3");
    ASSERT_REFUSED_WITH(def.vertex_count = 3, "indices");
    ASSERT_REFUSED_WITH(def.triangle_count = 0, "triangle_count");
    ASSERT_REFUSED_WITH(def.triangle_count = 50000001, "50,000,000");
    ASSERT_REFUSED_WITH(def.vertices = not_a_number, "not finite");
    ASSERT_REFUSED_WITH(def.vertices = too_large, "1e12");
    ASSERT_REFUSED_WITH(def.vertices = on_a_line, "area");
    ASSERT_REFUSED_WITH(def.surfaces = surfaces, "surfaces");
    ASSERT_REFUSED_WITH((def.type = HAWSER_MESH_HULL, def.vertices = on_a_line), "line");
    ASSERT_REFUSED_WITH((def.type = HAWSER_MESH_HULL, def.vertex_count = UINT32_MAX), "25,000,000");
    for (uint32_t columns = 0; columns < 6; columns += columns == 1 ? 2 : 1) {
        ASSERT_REFUSED_WITH((def.type = HAWSER_MESH_HEIGHT_FIELD, def.columns = columns), "rows");
    }
}

TEST(layout_of_the_vertices_does_not_matter) {
    enum { STRIDE = 17 };
    _Alignas(float) char loose[6 * STRIDE];
    memset(loose, 0xff, sizeof loose);
    for (size_t i = 0; i < 6; i++) {
        memcpy(loose + i * STRIDE, square + 3 * square_indices[i], 3 * sizeof(float));
    }
    hw_mesh indexed = build_mesh(square_def);
    hw_mesh strided = build_mesh((hawser_mesh_def){
        .vertices = (const float *)loose, .vertex_count = 6, .vertex_stride = STRIDE});
    assert_int_equal(strided.triangle_count, 2);
    assert_memory_equal(indexed.triangles[1].corners, strided.triangles[1].corners, 36);
    assert_int_equal(indexed.hash, strided.hash);
    hawser_mesh_def slick = square_def;
    slick.surfaces = (const uint8_t[]){0, 1};
    hw_mesh other = build_mesh(slick);
    assert_int_not_equal(indexed.hash, other.hash);
    hw_mesh_free(&indexed, &heap);
    hw_mesh_free(&strided, &heap);
    hw_mesh_free(&other, &heap);
}

TEST(dropped_triangles_leave_the_numbering_alone) {
    hawser_mesh_def def = square_def;
    def.indices = (const uint32_t[]){0, 0, 1, 0, 1, 2, 3, 3, 3};
    def.surfaces = (const uint8_t[]){1, 2, 3};
    def.triangle_count = 3;
    hw_mesh mesh = build_mesh(def);
    assert_int_equal(mesh.triangle_count, 1);
    assert_int_equal(mesh.triangles[0].given, 1);
    assert_int_equal(mesh.triangles[0].surface, 2);
    hw_mesh_free(&mesh, &heap);
}

/// How many of the mesh's triangles have the side a-b, how many stand for it, and their far
/// corners.
typedef struct side_census {
    uint32_t sharers, owners;
    hw_vec3 apexes[2];
} side_census;

static side_census census_of_side(const hw_mesh *mesh, hw_vec3 a, hw_vec3 b) {
    side_census census = {0};
    for (uint32_t i = 0; i < 3 * mesh->triangle_count; i++) {
        hw_vec3 t[3];
        hw_triangle_corners(&mesh->triangles[i / 3], vec(1, 1, 1), t);
        hw_vec3 c = t[i % 3];
        hw_vec3 d = t[(i + 1) % 3];
        if ((hw_equal(a, c) && hw_equal(b, d)) || (hw_equal(a, d) && hw_equal(b, c))) {
            census.apexes[census.sharers++ % 2] = t[(i + 2) % 3];
            census.owners += mesh->triangles[i / 3].edges >> i % 3 & 1;
        }
    }
    return census;
}

TEST(each_side_has_one_owner_unless_it_is_inside_a_flat_face) {
    random_source random = {1};
    uint32_t dropped = 0;
    for (int trial = 0; trial < 200; trial++) {
        // Rounding gives -0 as well as 0, and on this grid the arithmetic below is exact.
        float vertices[9 * 30];
        for (uint32_t i = 0; i < 9 * 30; i++) {
            vertices[i] = roundf((float)random_between(&random, -0.6, i % 3 ? 2 : 0.6));
        }
        hw_mesh mesh = build_mesh((hawser_mesh_def){.vertices = vertices, .vertex_count = 90});
        for (uint32_t i = 0; i < 3 * mesh.triangle_count; i++) {
            hw_vec3 a = hw_triangle_corner(&mesh.triangles[i / 3], i % 3, vec(1, 1, 1));
            hw_vec3 b = hw_triangle_corner(&mesh.triangles[i / 3], (i + 1) % 3, vec(1, 1, 1));
            side_census census = census_of_side(&mesh, a, b);
            hw_vec3 one = hw_cross(hw_sub(b, a), hw_sub(census.apexes[0], a));
            hw_vec3 other = hw_cross(hw_sub(b, a), hw_sub(census.apexes[1], a));
            bool flat =
                census.sharers == 2 && hw_is_zero(hw_cross(one, other)) && hw_dot(one, other) < 0;
            assert_int_equal(census.owners, !flat);
            dropped += flat;
        }
        hw_mesh_free(&mesh, &heap);
    }
    assert_at_least(dropped, 200);
}

TEST(the_slightest_crease_is_an_edge) {
    hawser_mesh_def def = square_def;
    def.vertices = (const float[]){0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1e-7F};
    hw_mesh mesh = build_mesh(def);
    assert_int_equal(count_edges(&mesh), 5);
    hw_mesh_free(&mesh, &heap);
}

TEST(a_sliver_that_is_folded_off_a_huge_face_leaves_an_edge) {
    hawser_mesh_def def = square_def;
    def.vertices = (const float[]){0, 0, 0, 0, 1e7F, 0, 1e7F, 0, 0, 0, -1e-3F, 1e-3F};
    hw_mesh mesh = build_mesh(def);
    assert_int_equal(count_edges(&mesh), 5);
    hw_mesh_free(&mesh, &heap);
}

TEST(height_field_runs_along_x_then_z) {
    const float heights[] = {0, 1, 2, 10, 11, 12, 20, 21, 22, 30, 31, 32};
    const uint8_t surfaces[] = {0, 1, 2, 3, 0, 1};
    hw_mesh mesh = build_mesh((hawser_mesh_def){.type = HAWSER_MESH_HEIGHT_FIELD,
                                                .vertices = heights,
                                                .surfaces = surfaces,
                                                .vertex_count = 12,
                                                .columns = 3});
    assert_int_equal(mesh.triangle_count, 12);
    assert_int_equal(count_edges(&mesh), 10);
    for (uint32_t i = 0; i < 12; i++) {
        hw_vec3 t[3];
        hw_triangle_corners(&mesh.triangles[i], vec(1, 1, 1), t);
        hw_vec3 centre = hw_scale(hw_add(t[0], hw_add(t[1], t[2])), 1.0 / 3);
        assert_near(centre.y, centre.x + 10 * centre.z, 1e-12);
        assert_int_equal(mesh.triangles[i].surface, surfaces[(int)centre.x + 2 * (int)centre.z]);
    }
    hw_mesh_free(&mesh, &heap);
}

TEST(outline_becomes_walls_in_the_worlds_units) {
    const float closed_twice[] = {0, 0, 7, 2, 0, 7, 2, 3, 7, 0, 3, NAN, 0, 0, 7};
    hawser_mesh_def def = {
        .type = HAWSER_MESH_OUTLINE, .vertices = closed_twice, .vertex_count = 5};
    for (; def.vertex_count >= 4; def.vertex_count--) {
        hw_mesh mesh;
        const char *problem = NULL;
        assert_ok(hw_mesh_build(&mesh, &def, 100, &heap, &problem));
        assert_int_equal(mesh.triangle_count, 8);
        assert_int_equal(count_edges(&mesh), 12);
        assert_near_vec(mesh.bounds.low, vec(0, 0, -10000), 0);
        assert_near_vec(mesh.bounds.high, vec(2, 3, 10000), 0);
        hw_mesh_free(&mesh, &heap);
    }
}

typedef struct ledger {
    size_t held, most_held;
    uint32_t calls, failing_call;
} ledger;

static void *counted_allocate(void *user, size_t size) {
    ledger *account = user;
    if (++account->calls == account->failing_call) {
        return NULL;
    }
    account->held += size;
    account->most_held = account->held > account->most_held ? account->held : account->most_held;
    return malloc(size);
}

static void counted_free(void *user, void *memory, size_t size) {
    ((ledger *)user)->held -= size;
    free(memory);
}

static uint32_t depth_below(const hw_mesh *mesh, hw_bvh_child child) {
    uint32_t deepest = 0;
    for (uint32_t i = 0; i < 4 && child.leaf == 0; i++) {
        uint32_t depth =
            1 + depth_below(mesh, hw_bvh_node_at(mesh->nodes, child.place)->children[i]);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

/// All alike, a fan, sizes that grow geometrically, and the same with the places too.
static hw_vec3 awkward_corner(uint32_t kind, uint32_t triangle, uint32_t corner) {
    hw_vec3 plain = vec(corner == 1, corner == 2, 0);
    double angle = (triangle + corner) * 3e-4;
    double size = pow(1.004, triangle) * 1e-24;
    const hw_vec3 kinds[] = {plain, corner ? vec(cos(angle), sin(angle), 0) : vec(0, 0, 1),
                             hw_scale(plain, size), hw_scale(hw_add(plain, vec(9, 9, 9)), size)};
    return kinds[kind];
}

TEST(awkward_meshes_stay_shallow_and_small) {
    enum { COUNT = 20000 };
    static float vertices[9 * COUNT];
    for (uint32_t kind = 0; kind < 4; kind++) {
        for (uint32_t i = 0; i < 3 * COUNT; i++) {
            put_vertex(vertices, i, awkward_corner(kind, i / 3, i % 3));
        }
        ledger account = {0};
        hw_allocator counted = {counted_allocate, counted_free, &account};
        hawser_mesh_def def = {.vertices = vertices, .vertex_count = 3 * COUNT};
        hw_mesh mesh;
        const char *problem = NULL;
        assert_ok(hw_mesh_build(&mesh, &def, 1, &counted, &problem));
        assert_int_equal(mesh.triangle_count, COUNT);
        assert_at_most((double)account.held / COUNT, 100);
        assert_at_most((double)account.most_held / COUNT, 200);
        assert_at_most(depth_below(&mesh, hw_bvh_root(&mesh)), HW_BVH_FREE_DEPTH + 15);
        hw_mesh_free(&mesh, &counted);
    }
}

/// A mesh of `type` in a level beside a capsule.
static hawser_status build_everything(hawser_mesh_type type, const hw_allocator *allocator) {
    random_source random = {2};
    float vertices[3 * 36];
    for (uint32_t i = 0; i < 36; i++) {
        put_vertex(vertices, i, random_point(&random, 1));
    }
    hawser_mesh_def def = {.type = type, .vertices = vertices, .vertex_count = 36, .columns = 6};
    hw_mesh mesh;
    const char *problem = "";
    hawser_status status = hw_mesh_build(&mesh, &def, 1, allocator, &problem);
    if (status != HAWSER_OK) {
        assert_non_null(strstr(problem, "memory"));
        return status;
    }
    hw_level level;
    status = hw_level_init(&level, 4, 1, allocator) ? HAWSER_OK : HAWSER_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < 2 && status == HAWSER_OK; i++) {
        hawser_shape_def shape = shape_at(i ? HAWSER_SHAPE_CAPSULE : HAWSER_SHAPE_MESH, HW_ZERO);
        status = hw_level_add(&level, i, &shape, &mesh, HW_NONE, &HW_IDENTITY, &problem);
        assert_int_equal(level.count, i + (status == HAWSER_OK));
    }
    hw_level_free(&level);
    hw_mesh_free(&mesh, allocator);
    return status;
}

TEST(any_allocation_may_fail) {
    for (hawser_mesh_type type = 0; type <= HAWSER_MESH_OUTLINE; type++) {
        ledger account = {0};
        hw_allocator counted = {counted_allocate, counted_free, &account};
        assert_ok(build_everything(type, &counted));
        assert_int_equal(account.held, 0);
        for (uint32_t call = account.calls; call > 0; call--) {
            account = (ledger){.failing_call = call};
            assert_status(build_everything(type, &counted), HAWSER_OUT_OF_MEMORY);
            assert_int_equal(account.held, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_definitions_name_their_cause),
        cmocka_unit_test(layout_of_the_vertices_does_not_matter),
        cmocka_unit_test(dropped_triangles_leave_the_numbering_alone),
        cmocka_unit_test(each_side_has_one_owner_unless_it_is_inside_a_flat_face),
        cmocka_unit_test(the_slightest_crease_is_an_edge),
        cmocka_unit_test(a_sliver_that_is_folded_off_a_huge_face_leaves_an_edge),
        cmocka_unit_test(height_field_runs_along_x_then_z),
        cmocka_unit_test(outline_becomes_walls_in_the_worlds_units),
        cmocka_unit_test(awkward_meshes_stay_shallow_and_small),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
