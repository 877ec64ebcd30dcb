// The two searches of a mesh's hierarchy: in order along a cast, and all round a triangle.
#include "geometry/bvh.h"
#include "geometry/lane_vectors.h"

typedef struct waiting_child {
    hw_bvh_child child;
    float entry;
} waiting_child;

/// Returns the nearest of the children in `met`, and stacks the rest with the nearer on top.
static inline hw_bvh_child enter_nearest(const hw_bvh_node *node, uint32_t met, hw_lanes entry,
                                         waiting_child *stack, uint32_t *height) {
    uint32_t nearest = hw_first_lane(met);
    uint32_t floor = *height;
    for (met &= met - 1; met; met &= met - 1) {
        uint32_t lane = hw_first_lane(met);
        // Which of two is nearer cannot be predicted, so they swap without a branch.
        uint32_t swap = (lane ^ nearest) * (hw_lane(entry, lane) < hw_lane(entry, nearest));
        nearest ^= swap;
        lane ^= swap;
        waiting_child further = {node->children[lane], hw_lane(entry, lane)};
        uint32_t place = (*height)++;
        for (; place > floor && stack[place - 1].entry < further.entry; place--) {
            stack[place] = stack[place - 1];
        }
        stack[place] = further;
    }
    return node->children[nearest];
}

void hw_bvh_visit_along(const hw_mesh *mesh, const hw_vec3 *shrink, const hw_probe *probe,
                        const double *limit, hw_triangle_visitor *visit, void *context) {
    hw_probe unscaled = hw_probe_unscaled(*probe, *shrink);
    hw_bvh_slab slabs[3];
    hw_bvh_slabs_init(slabs, &unscaled);
    waiting_child stack[HW_BVH_STACK];
    uint32_t height = 0;
    const hw_bvh_node *nodes = mesh->nodes;
    hw_bvh_child child = hw_bvh_root(mesh);
    float furthest = (float)*limit;
    for (;;) {
        if (child.leaf) {
            visit(context, hw_bvh_leaf_first(child), hw_bvh_leaf_count(child));
            furthest = (float)*limit;
        } else {
            const hw_bvh_node *node = hw_bvh_node_at(nodes, child.place);
            hw_bvh_prefetch_children(nodes, node);
            hw_lanes entry;
            uint32_t met = hw_bvh_children_met(slabs, node, hw_lanes_all(furthest), &entry);
            if (met) {
                child = enter_nearest(node, met, entry, stack, &height);
                continue;
            }
        }
        do {
            if (height == 0) {
                return;
            }
            height--;
        } while (stack[height].entry > furthest);
        child = stack[height].child;
    }
}

/// All that is near a triangle, in the coordinates of a mesh. It lies in the box and above four
/// planes: those of the two faces, and of the two sides at the first corner.
typedef struct near_volume {
    hw_lanes low[3], high[3];
    hw_planes planes;
    hw_planes spread[4];     ///< Each of them in every lane.
    uint32_t highest[4][3];  ///< Which of a node's planes a box's highest corner lies on.
} near_volume;

/// Any directions would be safe, so the normal of a sliver may be made up.
static inline hw_vectors inward_directions(hw_vec3 one, hw_vec3 other) {
    const double least_sine = 1e-6;
    const float speck = 1e-15F;
    hw_vec3 normal = hw_cross(one, other);
    double ones = hw_length_squared(one);
    double others = hw_length_squared(other);
    normal = hw_length_squared(normal) > least_sine * least_sine * ones * others
                 ? hw_unit(normal)
                 : hw_perpendicular(ones > others ? one : other);
    hw_vectors ways =
        hw_vectors_of(normal, hw_negate(normal), hw_cross(normal, one), hw_cross(other, normal));
    hw_lanes lengths = hw_lanes_add(hw_lanes_root(hw_vectors_dot(ways, ways)), hw_lanes_all(speck));
    return hw_vectors_scale(ways, hw_lanes_divide(hw_lanes_all(1), lengths));
}

static inline void find_planes(near_volume *volume, const hw_mesh *mesh, hw_vec3 scale,
                               const hw_vec3 corners[3], double margin) {
    const double float_roundings = 0x1p-20;
    hw_vectors inward =
        inward_directions(hw_sub(corners[1], corners[0]), hw_sub(corners[2], corners[0]));
    hw_lanes lowest = hw_lanes_min(hw_lanes_min(hw_vectors_dot(inward, hw_vectors_all(corners[0])),
                                                hw_vectors_dot(inward, hw_vectors_all(corners[1]))),
                                   hw_vectors_dot(inward, hw_vectors_all(corners[2])));
    hw_vec3 sizes = hw_add(hw_magnitudes(mesh->bounds.low), hw_magnitudes(mesh->bounds.high));
    sizes = hw_add(hw_add(hw_multiply(sizes, hw_magnitudes(scale)), hw_magnitudes(corners[0])),
                   hw_add(hw_magnitudes(corners[1]), hw_magnitudes(corners[2])));
    margin += (sizes.x + sizes.y + sizes.z + margin) * float_roundings + HW_LEAST_TRAVEL;
    const hw_lanes normal[3] = {hw_lanes_scale(inward.x, (float)scale.x),
                                hw_lanes_scale(inward.y, (float)scale.y),
                                hw_lanes_scale(inward.z, (float)scale.z)};
    hw_lanes offset = hw_lanes_sub(hw_lanes_all((float)margin), lowest);
    volume->planes = (hw_planes){{normal[0], normal[1], normal[2]}, offset};
    for (uint32_t lane = 0; lane < 4; lane++) {
        volume->spread[lane] = hw_planes_spread(&volume->planes, lane);
        for (uint32_t axis = 0; axis < 3; axis++) {
            volume->highest[lane][axis] = hw_lane(normal[axis], lane) < 0 ? axis : axis + 3;
        }
    }
}

static inline uint32_t children_near(const near_volume *volume, const hw_bvh_node *node) {
    uint32_t met = hw_bvh_children_in_box(node, volume->low, volume->high);
    if (hw_bvh_is_lone_node(node, met)) {
        return met;
    }
    hw_lanes lowest = hw_lanes_all(0);
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t *highest = volume->highest[i];
        hw_vectors tops = {node->planes[highest[0]], node->planes[highest[1]],
                           node->planes[highest[2]]};
        lowest = hw_lanes_min(hw_planes_heights(&volume->spread[i], tops), lowest);
    }
    return met & hw_lanes_at_most(hw_lanes_all(0), lowest);
}

static inline bool reaches_volume(const near_volume *volume, const hw_triangle *triangle) {
    hw_vectors corners[3];
    for (uint32_t i = 0; i < 3; i++) {
        const float *corner = triangle->corners[i];
        corners[i] =
            (hw_vectors){hw_lanes_all(corner[0]), hw_lanes_all(corner[1]), hw_lanes_all(corner[2])};
    }
    hw_lanes tops =
        hw_lanes_add(hw_vectors_highest(corners, volume->planes.normal), volume->planes.offset);
    return hw_lanes_at_most(tops, hw_lanes_all(0)) == 0;
}

void hw_mesh_visit_near(const hw_mesh *mesh, hw_vec3 scale, const hw_vec3 corners[3], double margin,
                        hw_triangle_visitor *visit, void *context) {
    const double double_roundings = 0x1p-49;
    hw_box box =
        hw_box_scaled(hw_box_grown(hw_box_of_corners(corners), margin), hw_reciprocals(scale));
    hw_vec3 room =
        hw_scale(hw_add(hw_magnitudes(box.low), hw_magnitudes(box.high)), double_roundings);
    box = (hw_box){hw_sub(box.low, room), hw_add(box.high, room)};
    if (!hw_boxes_overlap(box, mesh->bounds)) {
        return;
    }
    // Rounding keeps the order of these and the floats that they are compared with.
    hw_vectors low = hw_vectors_all(box.low);
    hw_vectors high = hw_vectors_all(box.high);
    near_volume volume;
    volume.low[0] = low.x;
    volume.low[1] = low.y;
    volume.low[2] = low.z;
    volume.high[0] = high.x;
    volume.high[1] = high.y;
    volume.high[2] = high.z;
    find_planes(&volume, mesh, scale, corners, margin);

    hw_bvh_child stack[HW_BVH_STACK];
    stack[0] = hw_bvh_root(mesh);
    for (uint32_t height = 1; height > 0;) {
        hw_bvh_child child = stack[--height];
        if (child.leaf == 0) {
            const hw_bvh_node *node = hw_bvh_node_at(mesh->nodes, child.place);
            for (uint32_t met = children_near(&volume, node); met; met &= met - 1) {
                stack[height++] = node->children[hw_first_lane(met)];
            }
        }
        for (uint32_t i = hw_bvh_leaf_first(child), end = i + hw_bvh_leaf_count(child); i < end;
             i++) {
            if (reaches_volume(&volume, &mesh->triangles[i])) {
                visit(context, i, 1);
            }
        }
    }
}
