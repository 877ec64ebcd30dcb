// Meshes and levels for the geometry tests.
#ifndef HAWSER_TEST_LEVELS_H
#define HAWSER_TEST_LEVELS_H

#include <stdlib.h>

#include "geometry/capsule.h"
#include "support/expect.h"
#include "support/random.h"

static const hw_allocator heap = {0};
static const hw_filter everything = {.layers = UINT32_MAX};

static inline hw_mesh build_mesh(hawser_mesh_def def) {
    hw_mesh mesh;
    const char *problem = NULL;
    assert_ok(hw_mesh_build(&mesh, &def, 1, &heap, &problem));
    return mesh;
}

static inline void put_vertex(float *vertices, uint32_t index, hw_vec3 point) {
    vertices[3 * index] = (float)point.x;
    vertices[3 * index + 1] = (float)point.y;
    vertices[3 * index + 2] = (float)point.z;
}

/// Triangles of up to `size` scattered within `half` of `centre`.
static inline hw_mesh random_soup(random_source *random, uint32_t count, hw_vec3 centre,
                                  double half, double size) {
    float *vertices = calloc(count, 9 * sizeof *vertices);
    for (uint32_t i = 0; i < count; i++) {
        hw_vec3 middle = hw_add(centre, random_point(random, half));
        for (uint32_t corner = 0; corner < 3; corner++) {
            put_vertex(vertices, 3 * i + corner, hw_add(middle, random_point(random, size)));
        }
    }
    hw_mesh mesh = build_mesh((hawser_mesh_def){.vertices = vertices, .vertex_count = 3 * count});
    free(vertices);
    return mesh;
}

/// Heights up to `roughness` either way.
static inline hw_mesh random_field(random_source *random, uint32_t side, double roughness) {
    float *heights = calloc(side, side * sizeof *heights);
    for (uint32_t i = 0; i < side * side; i++) {
        heights[i] = (float)random_between(random, -roughness, roughness);
    }
    hw_mesh mesh = build_mesh((hawser_mesh_def){.type = HAWSER_MESH_HEIGHT_FIELD,
                                                .vertices = heights,
                                                .vertex_count = side * side,
                                                .columns = side});
    free(heights);
    return mesh;
}

static inline hw_mesh random_hull(random_source *random) {
    float vertices[3 * 30];
    for (uint32_t i = 0; i < 30; i++) {
        put_vertex(vertices, i, random_point(random, 1));
    }
    return build_mesh(
        (hawser_mesh_def){.type = HAWSER_MESH_HULL, .vertices = vertices, .vertex_count = 30});
}

/// Every size is 1.
static inline hawser_shape_def shape_at(hawser_shape_type type, hw_vec3 position) {
    return (hawser_shape_def){.type = type,
                              .pose = {position, HW_NO_ROTATION},
                              .scale = {1, 1, 1},
                              .half = {1, 1, 1},
                              .radius = 1,
                              .half_height = 1,
                              .layers = 1};
}

static inline hw_level empty_level(uint32_t capacity) {
    hw_level level;
    assert_true(hw_level_init(&level, capacity, 1, &heap));
    return level;
}

static inline const hw_shape *put_shape(hw_level *level, uint32_t index, hawser_shape_def def,
                                        const hw_mesh *mesh) {
    const char *problem = NULL;
    assert_ok(hw_level_add(level, index, &def, mesh, HW_NONE, &HW_IDENTITY, &problem));
    return &level->shapes[index];
}

/// From 0.4 to 1.6 on each axis, of either sign.
static inline hw_vec3 random_scale(random_source *random) {
    hw_vec3 p = random_point(random, 1.2);
    return vec(p.x + copysign(0.4, p.x), p.y + copysign(0.4, p.y), p.z + copysign(0.4, p.z));
}

/// Every type of shape, with even and uneven scales, within 6 m of `centre`.
typedef struct mixed_level {
    hw_level level;
    hw_mesh meshes[3];
    hw_vec3 centre;
} mixed_level;

enum { MIXED_SHAPES = 14 };

static inline void mixed_level_init(mixed_level *mixed, random_source *random, hw_vec3 centre) {
    mixed->level = empty_level(MIXED_SHAPES);
    mixed->centre = centre;
    mixed->meshes[0] = random_soup(random, 60, HW_ZERO, 3, 0.8);
    mixed->meshes[1] = random_field(random, 6, 0.5);
    mixed->meshes[2] = random_hull(random);
    for (uint32_t i = 0; i < MIXED_SHAPES; i++) {
        uint32_t kind = i / 2;
        hawser_shape_def def = shape_at(kind < 4 ? (hawser_shape_type)kind : HAWSER_SHAPE_MESH,
                                        hw_add(centre, random_point(random, 5)));
        def.pose.rotation = random_rotation(random);
        def.scale = random_scale(random);
        def.scale = i % 2 ? def.scale : vec(def.scale.x, -def.scale.x, def.scale.x);
        def.radius = random_between(random, 0.3, 1.2);
        def.sides = 8;
        put_shape(&mixed->level, i, def, kind < 4 ? NULL : &mixed->meshes[kind - 4]);
    }
}

static inline void mixed_level_free(mixed_level *mixed) {
    hw_level_free(&mixed->level);
    for (uint32_t i = 0; i < 3; i++) {
        hw_mesh_free(&mixed->meshes[i], &heap);
    }
}

/// The origin for even trials, and 10 km out for odd ones.
static inline hw_vec3 near_or_far(random_source *random, uint32_t trial) {
    return hw_scale(random_direction(random), trial % 2 ? 10000 : 0);
}

static inline uint32_t count_edges(const hw_mesh *mesh) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        count += (uint32_t)__builtin_popcount(mesh->triangles[i].edges);
    }
    return count;
}

/// Positive for a closed mesh that is wound outward.
static inline double enclosed_volume(const hw_mesh *mesh, hw_vec3 scale) {
    double volume = 0;
    hw_vec3 origin = hw_triangle_corner(&mesh->triangles[0], 0, scale);
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        hw_vec3 t[3];
        hw_triangle_corners(&mesh->triangles[i], scale, t);
        volume += hw_dot(hw_sub(t[0], origin), hw_area_normal(t)) / 6;
    }
    return volume;
}

#endif
