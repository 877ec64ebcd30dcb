// Finds the triangles that a clearing has yet to keep out. The planes are taken into each mesh's
// own coordinates, where they cull boxes and triangles, twelve planes at a time.
#include "geometry/bvh.h"
#include "geometry/carving.h"

/// Past this many nodes and triangles, sweeping is cheaper than searching on.
enum { MOST_CLEARING_VISITS = 512 };

typedef struct clearing_search {
    hw_carving carving;
    uint32_t visits;
    bool failed;
    // The shape being visited, whose points are measured from `centre`:
    const hw_shape *shape;
    float centre[3];
    hw_vec3 axes[3];  ///< Of the mesh, in the world and with their scale.
    hw_vec3 shift;    ///< From the clearing's origin to `centre`.
    hw_lanes low[3], high[3];
    hw_planes planes[HW_PLANE_GROUPS];
} clearing_search;

static hw_lanes planes_along(const hw_planes *planes, hw_vec3 direction) {
    hw_planes through_origin = {planes->x, planes->y, planes->z, hw_lanes_all(0)};
    return hw_planes_heights_of(&through_origin, direction);
}

static void take_planes_into_mesh(clearing_search *search) {
    for (uint32_t i = 0; i < HW_PLANE_GROUPS; i++) {
        const hw_planes *planes = &search->carving.clearing->groups[i];
        search->planes[i] = (hw_planes){
            planes_along(planes, search->axes[0]), planes_along(planes, search->axes[1]),
            planes_along(planes, search->axes[2]),
            hw_lanes_add(planes_along(planes, search->shift), planes->offset)};
    }
}

static inline bool keep_out_box(const hw_planes groups[HW_PLANE_GROUPS], const float low[3],
                                const float high[3], float margin) {
    hw_lanes lowest = hw_lanes_all(0);
    for (uint32_t i = 0; i < HW_PLANE_GROUPS; i++) {
        const hw_lanes normal[3] = {groups[i].x, groups[i].y, groups[i].z};
        hw_lanes top = groups[i].offset;
        for (uint32_t axis = 0; axis < 3; axis++) {
            top = hw_lanes_add(
                top, hw_lanes_max(hw_lanes_multiply(normal[axis], hw_lanes_all(low[axis])),
                                  hw_lanes_multiply(normal[axis], hw_lanes_all(high[axis]))));
        }
        lowest = hw_lanes_min(lowest, top);
    }
    return hw_lanes_at_most(lowest, hw_lanes_all(-margin)) != 0;
}

static inline bool keep_out_triangle(const clearing_search *search, const hw_triangle *triangle,
                                     float margin) {
    hw_lanes tops[HW_PLANE_GROUPS];
    for (uint32_t corner = 0; corner < 3; corner++) {
        hw_lanes x = hw_lanes_all(triangle->corners[corner][0] - search->centre[0]);
        hw_lanes y = hw_lanes_all(triangle->corners[corner][1] - search->centre[1]);
        hw_lanes z = hw_lanes_all(triangle->corners[corner][2] - search->centre[2]);
        for (uint32_t i = 0; i < HW_PLANE_GROUPS; i++) {
            hw_lanes heights = hw_planes_heights(&search->planes[i], x, y, z);
            tops[i] = corner == 0 ? heights : hw_lanes_max(tops[i], heights);
        }
    }
    for (uint32_t i = 1; i < HW_PLANE_GROUPS; i++) {
        tops[0] = hw_lanes_min(tops[0], tops[i]);
    }
    return hw_lanes_at_most(tops[0], hw_lanes_all(-margin)) != 0;
}

/// The margin for points of the mesh between `low` and `high`, from `centre`.
static float margin_within(const clearing_search *search, hw_vec3 low, hw_vec3 high) {
    hw_vec3 furthest = {hw_max(-low.x, high.x), hw_max(-low.y, high.y), hw_max(-low.z, high.z)};
    double size = hw_dot(furthest, hw_magnitudes(search->shape->scale));
    // Turning the planes rounds them a second time.
    return (float)(search->carving.margin + search->shape->rounding +
                   2 * HW_HEIGHT_ROUNDING *
                       (size + hw_dot(hw_magnitudes(search->shift), hw_splat(1))));
}

static void carve_leaf(clearing_search *search, hw_bvh_child leaf, float margin) {
    const hw_shape *shape = search->shape;
    search->visits += hw_bvh_leaf_count(leaf);
    for (uint32_t i = hw_bvh_leaf_first(leaf);
         i < hw_bvh_leaf_first(leaf) + hw_bvh_leaf_count(leaf) && !search->failed; i++) {
        const hw_triangle *triangle = &shape->mesh->triangles[i];
        if (keep_out_triangle(search, triangle, margin)) {
            continue;
        }
        hw_vec3 corners[3];
        hw_triangle_corners(triangle, shape->scale, corners);
        for (uint32_t k = 0; k < 3; k++) {
            corners[k] =
                hw_sub(hw_to_world(&shape->pose, corners[k]), search->carving.clearing->origin);
        }
        if (hw_boxes_overlap(hw_box_of_corners(corners), search->carving.bounds)) {
            search->failed = !hw_carving_cut(&search->carving, corners);
            take_planes_into_mesh(search);
        }
    }
}

static hw_vec3 lane_of_boxes(const hw_lanes planes[3], uint32_t lane) {
    return (hw_vec3){hw_lane(planes[0], lane), hw_lane(planes[1], lane), hw_lane(planes[2], lane)};
}

static void carve_nodes(clearing_search *search) {
    const hw_mesh *mesh = search->shape->mesh;
    const hw_vec3 centre = {search->centre[0], search->centre[1], search->centre[2]};
    float margin = margin_within(search, hw_sub(lane_of_boxes(search->low, 0), centre),
                                 hw_sub(lane_of_boxes(search->high, 0), centre));
    uint32_t stack[HW_BVH_STACK];
    stack[0] = 0;
    for (uint32_t height = 1; height > 0 && !search->failed;) {
        const hw_bvh_node *node = hw_bvh_node_at(mesh->nodes, stack[--height]);
        hw_lanes low[3];
        hw_lanes high[3];
        uint32_t met = HW_ALL_LANES;
        // Each child is cut down to the bounds, which keeps the rounding small.
        for (uint32_t axis = 0; axis < 3; axis++) {
            low[axis] = hw_lanes_max(node->planes[axis], search->low[axis]);
            high[axis] = hw_lanes_min(node->planes[axis + 3], search->high[axis]);
            met &= hw_lanes_at_most(low[axis], high[axis]);
            low[axis] = hw_lanes_sub(low[axis], hw_lanes_all(search->centre[axis]));
            high[axis] = hw_lanes_sub(high[axis], hw_lanes_all(search->centre[axis]));
        }
        bool is_lone = hw_bvh_is_lone_node(node, met);
        for (; met; met &= met - 1) {
            uint32_t lane = hw_first_lane(met);
            const float least[3] = {hw_lane(low[0], lane), hw_lane(low[1], lane),
                                    hw_lane(low[2], lane)};
            const float most[3] = {hw_lane(high[0], lane), hw_lane(high[1], lane),
                                   hw_lane(high[2], lane)};
            hw_bvh_child child = node->children[lane];
            hw_bvh_fetch(mesh->nodes, child);
            if (!is_lone && keep_out_box(search->planes, least, most, margin)) {
                continue;
            }
            if (child.leaf) {
                carve_leaf(search, child,
                           margin_within(search, hw_sub(lane_of_boxes(node->planes, lane), centre),
                                         hw_sub(lane_of_boxes(node->planes + 3, lane), centre)));
            } else {
                stack[height++] = child.place;
            }
        }
        search->failed |= ++search->visits > MOST_CLEARING_VISITS;
    }
}

static void enter_mesh(clearing_search *search, const hw_shape *shape) {
    const double float_rounding = 0x1p-23;
    const hw_carving *carving = &search->carving;
    hw_vec3 origin = carving->clearing->origin;
    hw_vec3 shrink = hw_reciprocals(shape->scale);
    hw_vec3 local = hw_multiply(hw_to_local(&shape->pose, origin), shrink);
    hw_vec3 centre = {(float)local.x, (float)local.y, (float)local.z};
    search->shape = shape;
    search->shift = hw_sub(hw_to_world(&shape->pose, hw_multiply(centre, shape->scale)), origin);
    hw_vec3 middle = hw_lerp(carving->bounds.low, carving->bounds.high, 0.5);
    hw_vec3 half = hw_add(hw_sub(carving->bounds.high, middle), hw_splat(shape->rounding));
    const double scales[3] = {shape->scale.x, shape->scale.y, shape->scale.z};
    const double shrinks[3] = {shrink.x, shrink.y, shrink.z};
    const double locals[3] = {local.x, local.y, local.z};
    for (uint32_t axis = 0; axis < 3; axis++) {
        hw_vec3 unit = hw_rotate(shape->pose.rotation, (hw_vec3){axis == 0, axis == 1, axis == 2});
        double at = locals[axis] + hw_dot(middle, unit) * shrinks[axis];
        double reach = hw_dot(half, hw_magnitudes(unit)) * hw_abs(shrinks[axis]);
        reach += (hw_abs(at) + reach) * float_rounding;
        search->centre[axis] = (float)locals[axis];
        search->axes[axis] = hw_scale(unit, scales[axis]);
        search->low[axis] = hw_lanes_all((float)(at - reach));
        search->high[axis] = hw_lanes_all((float)(at + reach));
    }
    take_planes_into_mesh(search);
}

static inline bool keep_out_bounds(const hw_carving *carving, const hw_box *box) {
    hw_vec3 low = hw_sub(box->low, carving->clearing->origin);
    hw_vec3 high = hw_sub(box->high, carving->clearing->origin);
    const hw_box *bounds = &carving->bounds;
    const float least[3] = {(float)hw_max(low.x, bounds->low.x),
                            (float)hw_max(low.y, bounds->low.y),
                            (float)hw_max(low.z, bounds->low.z)};
    const float most[3] = {(float)hw_min(high.x, bounds->high.x),
                           (float)hw_min(high.y, bounds->high.y),
                           (float)hw_min(high.z, bounds->high.z)};
    return keep_out_box(carving->clearing->groups, least, most,
                        (float)(carving->margin + carving->rounding));
}

static void carve_shape(clearing_search *search, const hw_shape *shape) {
    enter_mesh(search, shape);
    if (shape->mesh->node_count > 0) {
        carve_nodes(search);
        return;
    }
    const hw_vec3 centre = {search->centre[0], search->centre[1], search->centre[2]};
    carve_leaf(search, hw_bvh_root(shape->mesh),
               margin_within(search, hw_sub(shape->mesh->bounds.low, centre),
                             hw_sub(shape->mesh->bounds.high, centre)));
}

static void carve_tree(clearing_search *search, const hw_level *level, uint32_t layers) {
    const hw_carving *carving = &search->carving;
    const hw_tree_node *nodes = level->still.nodes;
    hw_box bounds = {hw_add(carving->clearing->origin, carving->bounds.low),
                     hw_add(carving->clearing->origin, carving->bounds.high)};
    uint32_t stack[HW_TREE_STACK];
    stack[0] = level->still.root;
    for (uint32_t height = stack[0] != HW_NONE; height > 0 && !search->failed;) {
        uint32_t index = stack[--height];
        const hw_tree_node *node = &nodes[index];
        if (!hw_boxes_overlap(node->box, bounds) || keep_out_bounds(carving, &node->box)) {
            continue;
        }
        for (uint32_t i = 0; i < 2 && node->height > 0; i++) {
            stack[height++] = node->children[i];
            hw_fetch(&nodes[node->children[i]], sizeof *node);
        }
        if (node->height == 0 && (level->shapes[index].layers & layers)) {
            carve_shape(search, &level->shapes[index]);
        }
        search->failed |= ++search->visits > MOST_CLEARING_VISITS;
    }
}

double hw_clearing_make(hw_clearing *clearing, const hw_level *level, uint32_t layers,
                        const hw_course *course, double guard) {
    clearing_search search;
    hw_carving_begin(&search.carving, clearing, course, guard);
    search.visits = 0;
    search.failed = false;
    carve_tree(&search, level, layers);
    if (search.failed || !hw_clearing_holds_move(clearing, course->from, course->to)) {
        *clearing = (hw_clearing){0};
        return -1;
    }
    return search.carving.share;
}
