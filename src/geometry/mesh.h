// Constant triangles with a bounding volume hierarchy. Every shape has one, round shapes too.
#ifndef HAWSER_GEOMETRY_MESH_H
#define HAWSER_GEOMETRY_MESH_H

#include "base/memory.h"
#include "base/vector.h"

/// The value of hw_triangle::surface that leaves it to the shape.
enum { HW_SHAPE_SURFACE = 255 };

/// Every bit of hw_triangle::edges.
enum { HW_ALL_SIDES = 7 };

typedef struct hw_triangle {
    float corners[3][3];
    uint32_t given;  ///< Its index among the triangles as they were given, which names it.
    /// Bit i: a rope can bend on the side from corner i to corner i + 1, and this triangle stands
    /// for it. Of triangles that share a side only one does, and none if two of them simply
    /// continue each other in one plane.
    uint8_t edges;
    uint8_t surface;
} hw_triangle;

typedef struct hw_mesh {
    hw_triangle *triangles;  ///< In the hierarchy's order, on which nothing that is saved depends.
    /// Once built, the start of one block that also holds the triangles.
    struct hw_bvh_node *nodes;
    uint32_t *places;  ///< In `triangles`, of each that was given; HW_NONE if it had no area.
    uint32_t given_count;
    uint32_t triangle_count;
    uint32_t node_count;
    hw_box bounds;
    uint64_t hash;            ///< Of the triangles as given; the same on every platform.
    uint64_t version_1_hash;  ///< 0, except while a saved state of that version is loaded.
    bool solid;               ///< Closed and convex, and wound anticlockwise as seen from outside.
    bool paired;              ///< Each cell or outline side was given as two triangles.
} hw_mesh;

/// Checks and builds any type of mesh. On failure `problem` names the cause and nothing is kept.
hawser_status hw_mesh_build(hw_mesh *mesh, const hawser_mesh_def *def, double units_per_metre,
                            const hw_allocator *allocator, const char **problem);

/// Completes a mesh of which `triangles`, `triangle_count` and `solid` are set. Only sides whose
/// bit in `edges` is set can become edges. False when out of memory; the mesh is then freed.
bool hw_mesh_finish(hw_mesh *mesh, const hw_allocator *allocator);

/// Fills in `places`.
void hw_mesh_find_places(hw_mesh *mesh);
/// Of the triangles at `order`'s places, in that order; or of them all as they lie, for null.
uint64_t hw_mesh_hash(const hw_mesh *mesh, const uint32_t *order);

/// The index of the triangle, cell or outline side that the game gave.
static inline uint32_t hw_mesh_piece(const hw_mesh *mesh, const hw_triangle *triangle) {
    return mesh->paired ? triangle->given / 2 : triangle->given;
}

static inline bool hw_mesh_has_edge(const hw_mesh *mesh, uint32_t edge) {
    return edge / 3 < mesh->given_count && mesh->places[edge / 3] != HW_NONE;
}

void hw_mesh_free(hw_mesh *mesh, const hw_allocator *allocator);

static inline hw_vec3 hw_triangle_corner(const hw_triangle *triangle, uint32_t corner,
                                         hw_vec3 scale) {
    const float *c = triangle->corners[corner];
    return (hw_vec3){c[0] * scale.x, c[1] * scale.y, c[2] * scale.z};
}

static inline void hw_triangle_corners(const hw_triangle *triangle, hw_vec3 scale,
                                       hw_vec3 corners[3]) {
    corners[0] = hw_triangle_corner(triangle, 0, scale);
    corners[1] = hw_triangle_corner(triangle, 1, scale);
    corners[2] = hw_triangle_corner(triangle, 2, scale);
}

/// Twice the area long, toward the side from which the corners run anticlockwise.
static inline hw_vec3 hw_area_normal(const hw_vec3 corners[3]) {
    return hw_cross(hw_sub(corners[1], corners[0]), hw_sub(corners[2], corners[0]));
}

/// The furthest that any corner lies along `direction`.
static inline double hw_highest_corner(const hw_vec3 corners[3], hw_vec3 direction) {
    return hw_max(hw_max(hw_dot(corners[0], direction), hw_dot(corners[1], direction)),
                  hw_dot(corners[2], direction));
}

/// Receives the run of triangles in one leaf.
typedef void hw_triangle_visitor(void *context, uint32_t first, uint32_t count);

/// Visits at least every triangle that, multiplied by `scale`, comes within `margin` of the
/// triangle `corners`, which may be a sliver, a segment or a point.
void hw_mesh_visit_near(const hw_mesh *mesh, hw_vec3 scale, const hw_vec3 corners[3], double margin,
                        hw_triangle_visitor *visit, void *context);

#endif
