// A thin, fast shape may have passed right through the capsule's place by the end of the step. So
// its motion is played again, in pieces too short to reach the capsule's axis, and a copy of the
// capsule is kept clear of it. The real one is then swept to where the copy ended.
#include "character/push.h"

#include "character/slide.h"
#include "geometry/closest.h"

/// Later faces ask for this share of the gap that the first left, so that the first is done with.
static const double later_gap_share = 0.9;

enum {
    PUSHERS_AT_ONCE = 16,
    MOST_PUSH_PIECES = 256,
    /// Faces of one shape that the copy is moved off after each piece.
    MOST_PUSH_FACES = 3,
};

typedef struct pusher_list {
    const hw_pawn *pawn;
    double dt;
    uint32_t shapes[PUSHERS_AT_ONCE];  ///< In order of index, whatever order the tree gives.
    uint32_t count;
    uint32_t first;  ///< Shapes before this one have had their turn.
    hw_box box;      ///< Round the pawn.
} pusher_list;

typedef struct nearest_face {
    const hw_shape *shape;
    hw_vec3 lower, upper;  ///< The capsule's axis, in the shape's frame.
    hw_closest closest;
} nearest_face;

// Where the shape was `ago` seconds before the end of the step. It turns about its body's origin.
static hw_pose earlier_pose(const hw_shape *shape, double ago) {
    hw_quat rotation =
        hw_quat_multiply(shape->pose.rotation, hw_quat_inverse(shape->local.rotation));
    hw_pose frame = {hw_add_scaled(shape->body_position, shape->body_velocity, -ago),
                     hw_quat_turned(rotation, hw_scale(shape->spin, -ago))};
    return hw_pose_compose(&frame, &shape->local);
}

static void keep_nearest_face(void *context, uint32_t first, uint32_t count) {
    nearest_face *nearest = context;
    const hw_shape *shape = nearest->shape;
    for (uint32_t i = first; i < first + count; i++) {
        hw_vec3 corners[3];
        hw_triangle_corners(&shape->mesh->triangles[i], shape->scale, corners);
        hw_closest closest = hw_closest_segment_triangle(nearest->lower, nearest->upper, corners);
        if (closest.distance_squared < nearest->closest.distance_squared) {
            nearest->closest = closest;
        }
    }
}

// The shortest move that takes a capsule at `position` off the nearest face within `radius`.
static hw_vec3 way_off_shape(const hw_pawn *pawn, hw_vec3 position, double radius,
                             const hw_shape *shape, const hw_pose *pose) {
    nearest_face nearest = {
        .shape = shape,
        .lower = hw_to_local(pose, hw_add_scaled(position, pawn->up, -pawn->half_axis)),
        .upper = hw_to_local(pose, hw_add_scaled(position, pawn->up, pawn->half_axis)),
        .closest = {.distance_squared = radius * radius},
    };
    if (shape->round.radius > 0) {
        hw_gap gap = hw_round_gap_to_segment(&shape->round, nearest.lower, nearest.upper);
        return hw_rotate(pose->rotation, hw_scale(gap.normal, hw_max(radius - gap.distance, 0)));
    }
    const hw_vec3 axis[3] = {nearest.lower, nearest.upper, nearest.upper};
    hw_mesh_visit_near(shape->mesh, shape->scale, axis, radius, keep_nearest_face, &nearest);
    hw_vec3 away = hw_sub(nearest.closest.on_first, nearest.closest.on_second);
    return hw_rotate(pose->rotation, hw_scale(hw_unit(away), radius - hw_length(away)));
}

// No point of the shape moves further than this in `dt`.
static double longest_travel(const hw_shape *shape, double dt) {
    return (hw_length(shape->body_velocity) + hw_length(shape->spin) * shape->reach) * dt;
}

static void note_pusher(void *context, uint32_t index) {
    pusher_list *list = context;
    const hw_pawn *pawn = list->pawn;
    const hw_shape *shape = &pawn->level->shapes[index];
    if (index < list->first || !hw_boxes_overlap(shape->bounds, list->box) ||
        longest_travel(shape, list->dt) == 0 || !hw_pawn_sees(pawn, shape)) {
        return;
    }
    uint32_t place = list->count;
    for (; place > 0 && list->shapes[place - 1] > index; place--) {
        if (place < PUSHERS_AT_ONCE) {
            list->shapes[place] = list->shapes[place - 1];
        }
    }
    if (place < PUSHERS_AT_ONCE) {
        list->shapes[place] = index;
        list->count += list->count < PUSHERS_AT_ONCE;
    }
}

void hw_pawn_give_way(hw_pawn *pawn, const hw_shape *shape, hw_vec3 push, hw_vec3 normal) {
    hw_vec3 goal = hw_add(pawn->position, push);
    hw_pawn_slide(pawn, push, HW_GAIT_GLIDE);
    if (!hw_shape_yields(shape)) {
        pawn->shortfall = hw_max(pawn->shortfall, hw_dot(hw_sub(goal, pawn->position), normal));
    }
}

double hw_pawn_crush_depth(const hw_pawn *pawn) {
    // A thin shape that has got past the capsule's axis may be out on the other side by now.
    double depth = pawn->shortfall > pawn->radius ? pawn->shortfall : 0;
    hw_touches touches = hw_pawn_touches(pawn, 0);
    for (uint32_t i = 0; i < touches.count; i++) {
        const hw_shape *shape = &pawn->level->shapes[touches.contacts[i].shape];
        if (shape->body != HW_NONE && !hw_shape_yields(shape)) {
            depth = hw_max(depth, -touches.contacts[i].separation);
        }
    }
    return depth > HW_TOUCH_GAP * pawn->metre ? hw_min(depth, 2 * pawn->radius) : 0;
}

static void take_push(hw_pawn *pawn, const hw_shape *shape, hw_vec3 move, double dt) {
    uint32_t pieces = hw_pieces(2 * longest_travel(shape, dt) / pawn->radius, MOST_PUSH_PIECES);
    hw_vec3 position = pawn->position;
    hw_vec3 normal = HW_ZERO;
    for (uint32_t piece = 1; piece <= pieces; piece++) {
        hw_pose pose = earlier_pose(shape, dt * (pieces - piece) / pieces);
        for (uint32_t face = 0; face < MOST_PUSH_FACES; face++) {
            double radius =
                pawn->radius + HW_GROUND_GAP * pawn->metre * (face ? later_gap_share : 1);
            hw_vec3 way = way_off_shape(pawn, position, radius, shape, &pose);
            if (hw_is_zero(way)) {
                break;
            }
            position = hw_add(position, way);
            normal = hw_unit(way);
        }
    }
    if (hw_is_zero(normal)) {
        return;
    }
    hw_vec3 point = hw_add_scaled(position, normal, -pawn->radius);
    double closing = hw_dot(hw_sub(hw_surface_velocity(shape, point), pawn->velocity), normal);
    hw_vec3 push = hw_sub(position, pawn->position);
    // A shape that the pawn outruns only follows it.
    bool caught = hw_dot(move, push) < hw_length_squared(push);
    if (caught && closing > 0) {
        pawn->velocity =
            hw_add_scaled(pawn->velocity, normal, hw_shape_yields(shape) ? 0 : closing);
        hw_pawn_note_impact(pawn, closing, normal);
    }
    pawn->pusher = shape->body;
    hw_pawn_give_way(pawn, shape, push, normal);
    pawn->pusher = pawn->body;
}

static hw_box pawn_box(const hw_pawn *pawn) {
    hw_vec3 axis = hw_scale(pawn->up, pawn->half_axis);
    hw_box box =
        hw_box_including(hw_box_at(hw_add(pawn->position, axis)), hw_sub(pawn->position, axis));
    return hw_box_grown(box, pawn->radius + HW_TOUCH_GAP * pawn->metre);
}

typedef struct escort_search {
    const hw_pawn *pawn;
    hw_vec3 move;
    double dt;
    hw_box box;
    const hw_shape *best;
    hw_vec3 carry;
} escort_search;

static void try_escort(void *context, uint32_t index) {
    // The capsule does not tilt with its escort, so its ends may swing by only this share of its
    // radius.
    const double most_swing = 0.25;
    escort_search *search = context;
    const hw_pawn *pawn = search->pawn;
    const hw_shape *shape = &pawn->level->shapes[index];
    if (!hw_boxes_overlap(shape->bounds, search->box) || hw_shape_yields(shape) ||
        longest_travel(shape, search->dt) == 0 || !hw_pawn_sees(pawn, shape) ||
        hw_length(shape->spin) * search->dt * pawn->half_axis > most_swing * pawn->radius) {
        return;
    }
    const hw_pose before = earlier_pose(shape, search->dt);
    const hw_vec3 carry =
        hw_sub(hw_to_world(&shape->pose, hw_to_local(&before, pawn->position)), pawn->position);
    const double gain =
        hw_distance_squared(search->move, search->carry) - hw_distance_squared(search->move, carry);
    if (gain > 0 || (gain == 0 && search->best && shape < search->best)) {
        search->best = shape;
        search->carry = carry;
    }
}

const hw_shape *hw_pawn_find_escort(const hw_pawn *pawn, hw_vec3 move, double dt, hw_vec3 *carry) {
    if (pawn->level->carried.root == HW_NONE) {
        return NULL;
    }
    const hw_box box = pawn_box(pawn);
    escort_search search = {
        .pawn = pawn,
        .move = move,
        .dt = dt,
        .box = hw_box_union(box, (hw_box){hw_add(box.low, move), hw_add(box.high, move)})};
    hw_level_visit_carried(pawn->level, search.box, try_escort, &search);
    if (!search.best) {
        return NULL;
    }
    hw_pawn carried = *pawn;
    carried.carrier = search.best->body;
    *carry = search.carry;
    return hw_pawn_sweep(&carried, search.carry, 0) == 1 ? search.best : NULL;
}

void hw_pawn_take_pushes(hw_pawn *pawn, hw_vec3 move, double dt) {
    if (pawn->level->carried.root == HW_NONE) {
        return;
    }
    pusher_list list = {.pawn = pawn, .box = pawn_box(pawn), .dt = dt};
    do {
        list.count = 0;
        hw_level_visit_carried(pawn->level, list.box, note_pusher, &list);
        for (uint32_t i = 0; i < list.count; i++) {
            take_push(pawn, &pawn->level->shapes[list.shapes[i]], move, dt);
            list.first = list.shapes[i] + 1;
        }
    } while (list.count == PUSHERS_AT_ONCE);
}
