#include "geometry/vicinity.h"

#include "geometry/bvh.h"
#include "geometry/shape_cast.h"

enum { MOST_HALVINGS = 5, CROWDED_WAITS = 8 };

/// The widest box has this many metres of room, and holds so many seconds of the way.
static const double widest_room = 0.8, longest_foresight = 0.6;
/// A bound on the error of a height in floats, as a share of the box's size.
static const double height_rounding = 0x1p-19;

static void set_plane(hw_vicinity *vicinity, uint32_t index, hw_vec3 normal, double highest) {
    hw_planes *planes = &vicinity->planes[index / 4];
    hw_vectors_set_lane(&planes->normal, index % 4, normal);
    hw_lane_set(&planes->offset, index % 4, (float)-highest);
}

void hw_vicinity_turn_plane(hw_vicinity *vicinity, uint32_t index, const hw_shape *shape,
                            const hw_vec3 corners[3], hw_vec3 normal) {
    double highest = hw_highest_corner(corners, normal) -
                     hw_dot(hw_shape_to_local(shape, vicinity->origin), normal);
    set_plane(vicinity, index, hw_shape_rotate(shape, normal),
              highest + HW_CULLING_ROOM * shape->rounding);
}

typedef struct piece_search {
    hw_vicinity *vicinity;
    const hw_level *level;
    uint32_t shape;
    // In that shape's frame:
    hw_vec3 origin;
    hw_vec3 middle, half;  ///< Of a box round the vicinity's.
} piece_search;

/// Returns its index, which is past the end if the list is full.
static uint32_t add_piece(const piece_search *search, uint32_t triangle) {
    hw_vicinity *vicinity = search->vicinity;
    if (vicinity->count < HW_VICINITY_SIZE) {
        vicinity->pieces[vicinity->count] = (hw_nearby_piece){search->shape, triangle};
    }
    return vicinity->count++;
}

/// A large triangle starts with its own plane, and a small one with the plane that faces the
/// origin.
static void note_triangle(const piece_search *search, const hw_shape *shape, uint32_t place) {
    hw_vec3 corners[3];
    hw_triangle_corners(&shape->mesh->triangles[place], shape->scale, corners);
    if (!hw_boxes_overlap(
            hw_box_of_corners(corners),
            (hw_box){hw_sub(search->middle, search->half), hw_add(search->middle, search->half)})) {
        return;
    }
    hw_vec3 away = hw_sub(search->origin, corners[0]);
    hw_vec3 face = hw_unit(hw_area_normal(corners));
    face = hw_dot(face, away) < 0 ? hw_negate(face) : face;
    double top = hw_highest_corner(corners, face);
    if (hw_dot(search->middle, face) - hw_dot(search->half, hw_magnitudes(face)) > top) {
        return;
    }
    away = hw_unit(away);
    bool is_small = hw_dot(search->origin, away) - hw_highest_corner(corners, away) >
                    hw_dot(search->origin, face) - top;
    uint32_t index = add_piece(search, place);
    if (index < HW_VICINITY_SIZE) {
        hw_vicinity_turn_plane(search->vicinity, index, shape, corners, is_small ? away : face);
    }
}

static void note_triangles(const piece_search *search, const hw_shape *shape) {
    const double float_rounding = 0x1p-23;
    hw_vec3 middle = hw_multiply(search->middle, shape->shrink);
    hw_vec3 half = hw_magnitudes(hw_multiply(search->half, shape->shrink));
    half = hw_add_scaled(half, hw_add(half, hw_magnitudes(middle)), float_rounding);
    hw_vectors least = hw_vectors_all(hw_sub(middle, half));
    hw_vectors most = hw_vectors_all(hw_add(middle, half));
    const hw_lanes low[3] = {least.x, least.y, least.z};
    const hw_lanes high[3] = {most.x, most.y, most.z};
    hw_bvh_child stack[HW_BVH_STACK];
    stack[0] = hw_bvh_root(shape->mesh);
    for (uint32_t height = 1; height > 0 && search->vicinity->count <= HW_VICINITY_SIZE;) {
        hw_bvh_child child = stack[--height];
        for (uint32_t i = 0; i < hw_bvh_leaf_count(child); i++) {
            note_triangle(search, shape, hw_bvh_leaf_first(child) + i);
        }
        if (child.leaf == 0) {
            const hw_bvh_node *node = hw_bvh_node_at(shape->mesh->nodes, child.place);
            for (uint32_t met = hw_bvh_children_in_box(node, low, high); met; met &= met - 1) {
                stack[height++] = node->children[hw_first_lane(met)];
            }
        }
    }
}

/// Its plane is the side of its bounds that the origin is furthest outside.
static void note_solid(const piece_search *search, const hw_shape *shape) {
    uint32_t index = add_piece(search, HW_NONE);
    hw_vec3 origin = search->vicinity->origin;
    double best = HW_HUGE * HW_HUGE;
    for (uint32_t side = 0; side < 6 && index < HW_VICINITY_SIZE; side++) {
        hw_vec3 normal =
            hw_scale((hw_vec3){side / 2 == 0, side / 2 == 1, side / 2 == 2}, side % 2 ? 1 : -1);
        double highest =
            hw_dot(hw_sub(side % 2 ? shape->bounds.high : shape->bounds.low, origin), normal);
        if (highest < best) {
            best = highest;
            set_plane(search->vicinity, index, normal, highest);
        }
    }
}

static void note_shape(void *user, uint32_t index) {
    piece_search *search = user;
    const hw_shape *shape = &search->level->shapes[index];
    const hw_vicinity *vicinity = search->vicinity;
    search->shape = index;
    if (!(shape->layers & vicinity->layers)) {
        return;
    }
    if (shape->round.radius > 0 || shape->mesh->solid) {
        note_solid(search, shape);
        return;
    }
    hw_vec3 middle = hw_lerp(vicinity->box.low, vicinity->box.high, 0.5);
    hw_vec3 half = hw_sub(vicinity->box.high, middle);
    search->origin = hw_shape_to_local(shape, vicinity->origin);
    search->middle = hw_shape_to_local(shape, middle);
    search->half = hw_splat(HW_CULLING_ROOM * (shape->rounding + hw_rounding_at(middle)));
    for (uint32_t axis = 0; axis < 3; axis++) {
        hw_vec3 side = hw_multiply(half, (hw_vec3){axis == 0, axis == 1, axis == 2});
        search->half = hw_add(search->half, hw_magnitudes(hw_shape_unrotate(shape, side)));
    }
    note_triangles(search, shape);
}

static bool find_pieces(hw_vicinity *vicinity, const hw_level *level, uint32_t layers, hw_box box,
                        hw_vec3 velocity) {
    const uint32_t few = 12, many = 32;
    if (vicinity->waits > 0) {
        vicinity->waits--;
        return false;
    }
    double share = 1.0 / (1U << vicinity->halvings);
    hw_vec3 way = hw_scale(velocity, longest_foresight * share);
    vicinity->origin = hw_lerp(box.low, box.high, 0.5);
    vicinity->box =
        hw_box_grown(hw_box_swept(box, way), widest_room * level->units_per_metre * hw_sqrt(share));
    vicinity->still_changes = level->still_changes;
    vicinity->layers = layers;
    vicinity->count = 0;
    hw_tree_visit_box(&level->still, vicinity->box, NULL, note_shape,
                      &(piece_search){.vicinity = vicinity, .level = level});
    bool fits = vicinity->count <= HW_VICINITY_SIZE;
    vicinity->layers = fits ? layers : 0;
    vicinity->waits = !fits && vicinity->halvings == MOST_HALVINGS ? CROWDED_WAITS : 0;
    vicinity->halvings += vicinity->count > many && vicinity->halvings < MOST_HALVINGS;
    vicinity->halvings -= vicinity->count < few && vicinity->halvings > 0;
    return fits;
}

bool hw_vicinity_ask(hw_vicinity *vicinity, const hw_level *level, uint32_t layers,
                     const hw_capsule *capsule, hw_vec3 translation, hw_vec3 velocity) {
    double reach = capsule->radius + 2 * HW_THINNEST_RADIUS * hw_tolerance_at(level, capsule->a);
    hw_box box = hw_box_including(hw_box_at(capsule->a), capsule->b);
    box = hw_box_grown(hw_box_swept(box, translation), reach);
    bool covers = layers != 0 && vicinity->layers == layers &&
                  vicinity->still_changes == level->still_changes &&
                  hw_box_contains(vicinity->box, box);
    if (!covers && !find_pieces(vicinity, level, layers, box, velocity)) {
        return false;
    }
    vicinity->suspects = 0;
    if (vicinity->count == 0) {
        return true;
    }
    reach += hw_dot(hw_sub(vicinity->box.high, vicinity->box.low), hw_splat(height_rounding));
    hw_vectors a = hw_vectors_all(hw_sub(capsule->a, vicinity->origin));
    hw_vectors b = hw_vectors_all(hw_sub(capsule->b, vicinity->origin));
    hw_vectors way = hw_vectors_all(translation);
    for (uint32_t first = 0; first < vicinity->count; first += 4) {
        const hw_planes *planes = &vicinity->planes[first / 4];
        hw_lanes lowest =
            hw_lanes_add(hw_lanes_min(hw_planes_heights(planes, a), hw_planes_heights(planes, b)),
                         hw_lanes_min(hw_vectors_dot(planes->normal, way), hw_lanes_all(0)));
        vicinity->suspects |= (uint64_t)hw_lanes_at_most(lowest, hw_lanes_all((float)reach))
                              << first;
    }
    vicinity->suspects &= UINT64_MAX >> (HW_VICINITY_SIZE - vicinity->count);
    return true;
}
