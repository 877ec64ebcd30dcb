// Finds the triangles that a free region has yet to keep out. The planes are taken into each mesh's
// own coordinates, where they cull boxes and triangles.
#include "geometry/bvh.h"
#include "geometry/carving.h"

/// Past this many nodes and triangles, sweeping is cheaper than searching on.
enum { MOST_REGION_VISITS = 512 };

/// One plane in every lane, to test a node's four boxes at once.
typedef struct box_plane {
    hw_planes plane;
    uint32_t highest[3];  ///< Which of a box's planes its highest corner lies on.
} box_plane;

typedef struct region_search {
    hw_carving carving;
    uint32_t visits;
    bool failed;
    // The shape being visited, whose points are measured from `centre`:
    const hw_shape *shape;
    hw_lanes centre[3];
    hw_vectors axes[3];  ///< Of the mesh, in the world and with their scale.
    hw_vectors shift;    ///< From the free region's origin to `centre`.
    hw_lanes low[3], high[3];
    hw_lanes least_margin, rounding[3];  ///< The margin grows by `rounding` with each coordinate.
    hw_planes planes[HW_PLANE_GROUPS];
    box_plane box_planes[HW_REGION_PLANES];
} region_search;

static inline void take_group_into_mesh(region_search *search, uint32_t group) {
    const hw_planes *planes = &search->carving.region->groups[group];
    search->planes[group] = (hw_planes){{hw_vectors_dot(planes->normal, search->axes[0]),
                                         hw_vectors_dot(planes->normal, search->axes[1]),
                                         hw_vectors_dot(planes->normal, search->axes[2])},
                                        hw_planes_heights(planes, search->shift)};
}

static inline void spread_plane(region_search *search, uint32_t group, uint32_t lane) {
    const hw_planes *planes = &search->planes[group];
    const hw_lanes normal[3] = {planes->normal.x, planes->normal.y, planes->normal.z};
    box_plane *spread = &search->box_planes[4 * group + lane];
    spread->plane = hw_planes_spread(planes, lane);
    for (uint32_t axis = 0; axis < 3; axis++) {
        spread->highest[axis] =
            axis + 3 * (hw_lanes_at_most(hw_lanes_all(0), normal[axis]) >> lane & 1);
    }
}

/// For the points of four boxes: low x, y and z, then high, from `centre`.
static inline hw_lanes margins_within(const region_search *search, const hw_lanes boxes[6]) {
    hw_lanes margins = search->least_margin;
    for (uint32_t axis = 0; axis < 3; axis++) {
        hw_lanes furthest = hw_lanes_max(hw_lanes_sub(search->centre[axis], boxes[axis]),
                                         hw_lanes_sub(boxes[axis + 3], search->centre[axis]));
        margins = hw_lanes_add(margins, hw_lanes_multiply(furthest, search->rounding[axis]));
    }
    return margins;
}

static inline bool triangle_is_kept_out(const region_search *search, const hw_triangle *triangle,
                                        float margin) {
    hw_vectors points[3];
    for (uint32_t i = 0; i < 3; i++) {
        const float *corner = triangle->corners[i];
        points[i] = (hw_vectors){hw_lanes_sub(hw_lanes_all(corner[0]), search->centre[0]),
                                 hw_lanes_sub(hw_lanes_all(corner[1]), search->centre[1]),
                                 hw_lanes_sub(hw_lanes_all(corner[2]), search->centre[2])};
    }
    hw_lanes lowest = hw_lanes_all(0);
    for (uint32_t group = 0; 4 * group < search->carving.plane_count; group++) {
        const hw_planes *planes = &search->planes[group];
        lowest = hw_lanes_min(
            lowest, hw_lanes_add(hw_vectors_highest(points, planes->normal), planes->offset));
    }
    return hw_lanes_at_most(lowest, hw_lanes_all(-margin)) != 0;
}

static void carve_triangle(region_search *search, const hw_triangle *triangle) {
    hw_vec3 corners[3];
    for (uint32_t i = 0; i < 3; i++) {
        hw_vec3 corner = hw_triangle_corner(triangle, i, search->shape->scale);
        corners[i] =
            hw_sub(hw_shape_to_world(search->shape, corner), search->carving.region->origin);
    }
    if (!hw_boxes_overlap(hw_box_of_corners(corners), search->carving.bounds)) {
        return;
    }
    uint32_t place = hw_carving_cut(&search->carving, corners);
    search->failed = place == HW_NONE;
    if (!search->failed) {
        take_group_into_mesh(search, place / 4);
        spread_plane(search, place / 4, place % 4);
    }
}

static void carve_leaf(region_search *search, hw_bvh_child leaf, float margin) {
    const hw_triangle *triangles = &search->shape->mesh->triangles[hw_bvh_leaf_first(leaf)];
    search->visits += hw_bvh_leaf_count(leaf);
    for (uint32_t i = 0; i < hw_bvh_leaf_count(leaf) && !search->failed; i++) {
        if (!triangle_is_kept_out(search, &triangles[i], margin)) {
            carve_triangle(search, &triangles[i]);
        }
    }
}

/// The highest node at which the bounds reach more than one child, or a leaf.
static uint32_t first_fork(const region_search *search) {
    for (uint32_t place = 0;;) {
        const hw_bvh_node *node = hw_bvh_node_at(search->shape->mesh->nodes, place);
        uint32_t met = hw_bvh_children_in_box(node, search->low, search->high);
        if (met == 0 || !hw_bvh_is_lone_node(node, met)) {
            return place;
        }
        place = node->children[hw_first_lane(met)].place;
    }
}

/// A bit for each child that may reach into the free region.
static inline uint32_t children_inside(const region_search *search, const hw_bvh_node *node,
                                       hw_lanes depth) {
    hw_lanes boxes[6];
    uint32_t met = HW_ALL_LANES;
    // Each child is cut down to the bounds, which keeps the rounding small.
    for (uint32_t axis = 0; axis < 3; axis++) {
        hw_lanes low = hw_lanes_max(node->planes[axis], search->low[axis]);
        hw_lanes high = hw_lanes_min(node->planes[axis + 3], search->high[axis]);
        met &= hw_lanes_at_most(low, high);
        boxes[axis] = hw_lanes_sub(low, search->centre[axis]);
        boxes[axis + 3] = hw_lanes_sub(high, search->centre[axis]);
    }
    if (hw_bvh_is_lone_node(node, met)) {
        return met;
    }
    hw_bvh_prefetch_children(search->shape->mesh->nodes, node);
    hw_lanes lowest = hw_lanes_all(0);
    for (uint32_t i = 0; i < search->carving.plane_count; i++) {
        const box_plane *plane = &search->box_planes[i];
        hw_vectors corners = {boxes[plane->highest[0]], boxes[plane->highest[1]],
                              boxes[plane->highest[2]]};
        lowest = hw_lanes_min(lowest, hw_planes_heights(&plane->plane, corners));
    }
    return met & ~hw_lanes_at_most(lowest, depth);
}

static void carve_nodes(region_search *search) {
    const hw_bvh_node *nodes = search->shape->mesh->nodes;
    for (uint32_t group = 0; 4 * group < search->carving.plane_count; group++) {
        for (uint32_t lane = 0; lane < 4; lane++) {
            spread_plane(search, group, lane);
        }
    }
    const hw_lanes bounds[6] = {search->low[0],  search->low[1],  search->low[2],
                                search->high[0], search->high[1], search->high[2]};
    hw_lanes depth = hw_lanes_scale(margins_within(search, bounds), -1);
    uint32_t stack[HW_BVH_STACK];
    stack[0] = first_fork(search);
    for (uint32_t height = 1; height > 0 && !search->failed;) {
        const hw_bvh_node *node = hw_bvh_node_at(nodes, stack[--height]);
        uint32_t met = children_inside(search, node, depth);
        uint32_t leaves = 0;
        for (uint32_t lane = 0; lane < 4; lane++) {
            uint32_t is_leaf = node->children[lane].leaf != 0;
            leaves |= is_leaf << lane;
            stack[height] = node->children[lane].place;
            height += met >> lane & ~is_leaf & 1;
        }
        for (leaves &= met; leaves; leaves &= leaves - 1) {
            uint32_t lane = hw_first_lane(leaves);
            carve_leaf(search, node->children[lane],
                       hw_lane(margins_within(search, node->planes), lane));
        }
        search->failed |= ++search->visits > MOST_REGION_VISITS;
    }
}

static void enter_mesh(region_search *search, const hw_shape *shape) {
    const double float_rounding = 0x1p-23;
    const hw_carving *carving = &search->carving;
    hw_vec3 origin = carving->region->origin;
    hw_vec3 shrink = shape->shrink;
    hw_vec3 local = hw_multiply(hw_shape_to_local(shape, origin), shrink);
    hw_vec3 centre = {(float)local.x, (float)local.y, (float)local.z};
    search->shape = shape;
    hw_vec3 shift = hw_sub(hw_shape_to_world(shape, hw_multiply(centre, shape->scale)), origin);
    search->shift = hw_vectors_all(shift);
    // Turning the planes rounds them a second time.
    const double rounding = 2 * HW_HEIGHT_ROUNDING;
    search->least_margin = hw_lanes_all((float)(carving->margin + shape->rounding +
                                                hw_dot(hw_magnitudes(shift), hw_splat(rounding))));
    hw_vec3 middle = hw_lerp(carving->bounds.low, carving->bounds.high, 0.5);
    hw_vec3 half = hw_add(hw_sub(carving->bounds.high, middle), hw_splat(shape->rounding));
    const double scales[3] = {shape->scale.x, shape->scale.y, shape->scale.z};
    const double shrinks[3] = {shrink.x, shrink.y, shrink.z};
    const double locals[3] = {local.x, local.y, local.z};
    for (uint32_t axis = 0; axis < 3; axis++) {
        hw_vec3 unit = hw_shape_rotate(shape, (hw_vec3){axis == 0, axis == 1, axis == 2});
        double at = locals[axis] + hw_dot(middle, unit) * shrinks[axis];
        double reach = hw_dot(half, hw_magnitudes(unit)) * hw_abs(shrinks[axis]);
        reach += (hw_abs(at) + reach) * float_rounding;
        search->centre[axis] = hw_lanes_all((float)locals[axis]);
        search->axes[axis] = hw_vectors_all(hw_scale(unit, scales[axis]));
        search->rounding[axis] = hw_lanes_all((float)(rounding * hw_abs(scales[axis])));
        search->low[axis] = hw_lanes_all((float)(at - reach));
        search->high[axis] = hw_lanes_all((float)(at + reach));
    }
    for (uint32_t group = 0; group < HW_PLANE_GROUPS; group++) {
        take_group_into_mesh(search, group);
    }
}

static inline hw_lanes highest_along(hw_lanes normal, hw_lanes low, hw_lanes high) {
    return hw_lanes_max(hw_lanes_multiply(normal, low), hw_lanes_multiply(normal, high));
}

static inline bool box_is_kept_out(const hw_carving *carving, const hw_box *box) {
    hw_vec3 low = hw_sub(box->low, carving->region->origin);
    hw_vec3 high = hw_sub(box->high, carving->region->origin);
    const hw_box *bounds = &carving->bounds;
    hw_vectors least = hw_vectors_all((hw_vec3){
        hw_max(low.x, bounds->low.x), hw_max(low.y, bounds->low.y), hw_max(low.z, bounds->low.z)});
    hw_vectors most =
        hw_vectors_all((hw_vec3){hw_min(high.x, bounds->high.x), hw_min(high.y, bounds->high.y),
                                 hw_min(high.z, bounds->high.z)});
    hw_lanes lowest = hw_lanes_all(0);
    for (uint32_t i = 0; i < HW_PLANE_GROUPS; i++) {
        const hw_planes *planes = &carving->region->groups[i];
        hw_lanes top = hw_lanes_add(
            hw_lanes_add(highest_along(planes->normal.x, least.x, most.x),
                         highest_along(planes->normal.y, least.y, most.y)),
            hw_lanes_add(highest_along(planes->normal.z, least.z, most.z), planes->offset));
        lowest = hw_lanes_min(lowest, top);
    }
    return hw_lanes_at_most(lowest, hw_lanes_all(-(float)(carving->margin + carving->rounding))) !=
           0;
}

static void carve_shape(region_search *search, const hw_shape *shape) {
    enter_mesh(search, shape);
    if (shape->mesh->node_count > 0) {
        carve_nodes(search);
        return;
    }
    hw_vectors low = hw_vectors_all(shape->mesh->bounds.low);
    hw_vectors high = hw_vectors_all(shape->mesh->bounds.high);
    const hw_lanes box[6] = {low.x, low.y, low.z, high.x, high.y, high.z};
    carve_leaf(search, hw_bvh_root(shape->mesh), hw_lane(margins_within(search, box), 0));
}

static void carve_tree(region_search *search, const hw_level *level, uint32_t layers) {
    const hw_carving *carving = &search->carving;
    const hw_tree_node *nodes = level->still.nodes;
    hw_box bounds = {hw_add(carving->region->origin, carving->bounds.low),
                     hw_add(carving->region->origin, carving->bounds.high)};
    uint32_t stack[HW_TREE_STACK];
    stack[0] = level->still.root;
    for (uint32_t height = stack[0] != HW_NONE; height > 0 && !search->failed;) {
        uint32_t index = stack[--height];
        const hw_tree_node *node = &nodes[index];
        // A box round the span's first end, as those near the root are, cannot be kept out.
        if (!hw_boxes_overlap(node->box, bounds) ||
            (!hw_boxes_overlap(node->box, hw_box_at(carving->region->origin)) &&
             box_is_kept_out(carving, &node->box))) {
            continue;
        }
        for (uint32_t i = 0; i < 2 && node->height > 0; i++) {
            stack[height++] = node->children[i];
            hw_prefetch(&nodes[node->children[i]], sizeof *node);
        }
        if (node->height == 0 && (level->shapes[index].layers & layers)) {
            carve_shape(search, &level->shapes[index]);
        }
        search->failed |= ++search->visits > MOST_REGION_VISITS;
    }
}

double hw_free_region_make(hw_free_region *region, const hw_level *level, uint32_t layers,
                           const hw_course *course, double guard) {
    region_search search;
    hw_carving_begin(&search.carving, region, course, guard);
    search.visits = 0;
    search.failed = false;
    carve_tree(&search, level, layers);
    if (search.failed || !hw_free_region_holds_move(region, course->from, course->to)) {
        *region = (hw_free_region){0};
        return -1;
    }
    return search.carving.share;
}
