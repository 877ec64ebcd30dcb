// A mesh's bounding volume hierarchy: four boxes to a node, tested together in floats. Every
// rounding is allowed for on the outside, so the hierarchy never changes a result.
#ifndef HAWSER_GEOMETRY_BVH_H
#define HAWSER_GEOMETRY_BVH_H

#include "geometry/lanes.h"
#include "geometry/mesh.h"
#include "geometry/probe.h"

enum {
    /// Below this depth the builder stops looking for good splits and halves.
    HW_BVH_FREE_DEPTH = 24,
    /// No mesh survives 26 halvings, and each level leaves at most three children waiting.
    HW_BVH_STACK = 3 * (HW_BVH_FREE_DEPTH + 26) + 4,
};

/// A node or a leaf. A search of a large mesh mostly waits for memory, so both have their address
/// in the same form, and can be prefetched without a branch.
typedef struct hw_bvh_child {
    uint32_t place;  ///< In floats, from the mesh's first node.
    uint32_t leaf;   ///< 0 for a node; else four times its first triangle, plus how many it has.
} hw_bvh_child;

static inline uint32_t hw_bvh_leaf_first(hw_bvh_child child) { return child.leaf / 4; }
static inline uint32_t hw_bvh_leaf_count(hw_bvh_child child) { return child.leaf % 4; }

typedef struct hw_bvh_node {
    /// Low x, y and z, then high x, y and z, of each child.
    hw_lanes planes[6];
    hw_bvh_child children[4];
} hw_bvh_node;

/// Sets the mesh's nodes and bounds, and moves its triangles, reordered, to follow the nodes in one
/// block. A mesh of one leaf has no nodes. False when out of memory.
bool hw_bvh_build(hw_mesh *mesh, const hw_allocator *allocator);

static inline hw_bvh_child hw_bvh_root(const hw_mesh *mesh) {
    return (hw_bvh_child){0, mesh->node_count ? 0 : mesh->triangle_count};
}

static inline const hw_bvh_node *hw_bvh_node_at(const hw_bvh_node *nodes, uint32_t place) {
    return (const void *)((const float *)(const void *)nodes + place);
}

HW_ALWAYS_INLINE void hw_bvh_prefetch(const hw_bvh_node *nodes, hw_bvh_child child) {
    hw_prefetch((const float *)(const void *)nodes + child.place, sizeof *nodes);
}

HW_ALWAYS_INLINE void hw_bvh_prefetch_children(const hw_bvh_node *nodes, const hw_bvh_node *node) {
    for (uint32_t lane = 0; lane < 4; lane++) {
        hw_bvh_prefetch(nodes, node->children[lane]);
    }
}

/// Whether `met` is at most one child, and no leaf. That is so near the root, where a finer test
/// would nearly always pass.
static inline bool hw_bvh_is_lone_node(const hw_bvh_node *node, uint32_t met) {
    return met == 0 || ((met & (met - 1)) == 0 && node->children[hw_first_lane(met)].leaf == 0);
}

static inline uint32_t hw_bvh_children_in_box(const hw_bvh_node *node, const hw_lanes low[3],
                                              const hw_lanes high[3]) {
    hw_lanes gap = hw_lanes_all(0);
    for (uint32_t axis = 0; axis < 3; axis++) {
        gap = hw_lanes_max(gap, hw_lanes_max(hw_lanes_sub(node->planes[axis], high[axis]),
                                             hw_lanes_sub(low[axis], node->planes[axis + 3])));
    }
    return hw_lanes_at_most(gap, hw_lanes_all(0));
}

/// When a probe enters and leaves the slabs of one axis.
typedef struct hw_bvh_slab {
    hw_lanes front, back;            ///< Of the probe's box.
    hw_lanes entry_rate, exit_rate;  ///< Fraction for each unit of distance.
    uint32_t entry_plane, exit_plane;
} hw_bvh_slab;

static inline hw_lanes hw_lanes_of_vector(hw_vec3 a) {
    return hw_lanes_of((float)a.x, (float)a.y, (float)a.z, 0);
}

/// The three axes are worked out together, and with no branch on their signs.
HW_ALWAYS_INLINE void hw_bvh_slabs_init(hw_bvh_slab slabs[3], const hw_probe *probe) {
    const float eight_roundings = 0x1p-21F;
    const hw_lanes least_travel = hw_lanes_all((float)HW_LEAST_TRAVEL);
    hw_lanes origin = hw_lanes_of_vector(probe->origin);
    hw_lanes travel = hw_lanes_of_vector(probe->translation);
    hw_lanes half = hw_lanes_of_vector(probe->half);
    uint32_t forward = hw_lanes_at_most(hw_lanes_all(0), travel);
    static const float signs[2] = {-1, 1};
    hw_lanes sign =
        hw_lanes_of(signs[forward & 1], signs[forward >> 1 & 1], signs[forward >> 2 & 1], 1);
    hw_lanes rate = hw_lanes_divide(sign, hw_lanes_max(hw_lanes_magnitude(travel), least_travel));
    hw_lanes room = hw_lanes_add(
        hw_lanes_scale(hw_lanes_add(hw_lanes_magnitude(origin), half), eight_roundings),
        hw_lanes_scale(least_travel, 2));
    hw_lanes lead = hw_lanes_multiply(hw_lanes_add(half, room), sign);
    hw_lanes front = hw_lanes_add(origin, lead);
    hw_lanes back = hw_lanes_sub(origin, lead);
    hw_lanes entry_rate = hw_lanes_scale(rate, 1 - eight_roundings);
    hw_lanes exit_rate = hw_lanes_scale(rate, 1 + eight_roundings);
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t exit_side = 3 * (forward >> axis & 1);
        slabs[axis] = (hw_bvh_slab){hw_lanes_all(hw_lane(front, axis)),
                                    hw_lanes_all(hw_lane(back, axis)),
                                    hw_lanes_all(hw_lane(entry_rate, axis)),
                                    hw_lanes_all(hw_lane(exit_rate, axis)),
                                    axis + 3 - exit_side,
                                    axis + exit_side};
    }
}

static inline hw_lanes hw_bvh_slab_entry(const hw_bvh_slab *slab, const hw_bvh_node *node) {
    return hw_lanes_multiply(hw_lanes_sub(node->planes[slab->entry_plane], slab->front),
                             slab->entry_rate);
}

static inline hw_lanes hw_bvh_slab_exit(const hw_bvh_slab *slab, const hw_bvh_node *node) {
    return hw_lanes_multiply(hw_lanes_sub(node->planes[slab->exit_plane], slab->back),
                             slab->exit_rate);
}

/// A bit for each child that the probe meets by the fraction `limit`, and when it enters each.
static inline uint32_t hw_bvh_children_met(const hw_bvh_slab slabs[3], const hw_bvh_node *node,
                                           hw_lanes limit, hw_lanes *entry) {
    *entry = hw_lanes_max(
        hw_lanes_max(hw_bvh_slab_entry(&slabs[0], node), hw_bvh_slab_entry(&slabs[1], node)),
        hw_lanes_max(hw_bvh_slab_entry(&slabs[2], node), hw_lanes_all(0)));
    hw_lanes leaving = hw_lanes_min(
        hw_lanes_min(hw_bvh_slab_exit(&slabs[0], node), hw_bvh_slab_exit(&slabs[1], node)),
        hw_lanes_min(hw_bvh_slab_exit(&slabs[2], node), limit));
    return hw_lanes_at_most(*entry, leaving);
}

/// Visits the leaves that `probe` meets in the mesh divided by `shrink`, nearer ones first,
/// up to the fraction `*limit`, which the visitor may lower.
void hw_bvh_visit_along(const hw_mesh *mesh, const hw_vec3 *shrink, const hw_probe *probe,
                        const double *limit, hw_triangle_visitor *visit, void *context);

#endif
