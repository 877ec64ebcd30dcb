// The second half of a character's step: making the move that gravity and the ropes offer.
#include "character/ground.h"
#include "character/mantle.h"
#include "character/push.h"
#include "character/slide.h"
#include "character/walk.h"

// Ground that strays further than this many metres from where its velocity leads was teleported,
// and leaves its rider behind.
#define MOST_GROUND_JUMP 1.0

// How far the step has carried the ground under the pawn. The foothold is kept in the shape's
// frame, so nothing drifts on a turntable.
static hw_vec3 follow_foothold(hw_pawn *pawn, double dt) {
    const hw_shape *shape = &pawn->level->shapes[pawn->ground.shape];
    hw_vec3 centre = hw_to_world(&shape->pose, pawn->ground.foothold);
    hw_vec3 carry = hw_sub(centre, hw_pawn_lower_centre(pawn));
    hw_vec3 velocity = hw_surface_velocity(shape, centre);
    if (hw_distance(carry, hw_scale(velocity, dt)) > MOST_GROUND_JUMP * pawn->metre) {
        pawn->ground = (hw_footing){0};
        return HW_ZERO;
    }
    pawn->velocity = hw_add(pawn->velocity, hw_sub(velocity, pawn->ground.velocity));
    pawn->ground.velocity = velocity;
    pawn->ground.point = hw_add(pawn->ground.point, carry);
    // A body at rest carries nothing but the rounding of its frame.
    return hw_length(carry) > HW_STILL * pawn->metre ? carry : HW_ZERO;
}

// What is left of `move` after being pushed by `push`. A push the same way is part of the move, not
// an addition to it; and the move may not undo the push.
static hw_vec3 rest_after_push(hw_vec3 move, hw_vec3 push) {
    if (hw_is_zero(push)) {
        return move;
    }
    hw_vec3 normal = hw_unit(push);
    return hw_add_scaled(move, normal, -hw_min(hw_dot(move, normal), hw_length(push)));
}

// Lets the ground or an escort carry the pawn, and other shapes push it. Returns what is left of
// `move`, and sets `push`.
static hw_vec3 go_with_shapes(hw_pawn *pawn, hw_vec3 move, bool is_braced, double dt,
                              hw_vec3 *push) {
    const hw_vec3 start = pawn->position;
    if (is_braced && hw_pawn_stands_on_prop(pawn)) {
        // The offered move already has the change in the ground's velocity.
        pawn->ground.velocity = hw_surface_velocity(&pawn->level->shapes[pawn->ground.shape],
                                                    hw_pawn_lower_centre(pawn));
    }
    const hw_footing last = pawn->ground;
    const hw_shape *carrier = NULL;
    hw_vec3 carry = HW_ZERO;
    if (!last.found) {
        carrier = hw_pawn_find_escort(pawn, move, dt, &carry);
    } else if (pawn->level->shapes[last.shape].body != HW_NONE) {
        carry = follow_foothold(pawn, dt);
        carrier = pawn->ground.found ? &pawn->level->shapes[last.shape] : NULL;
    }
    pawn->carrier = carrier ? carrier->body : pawn->body;
    hw_pawn_take_pushes(pawn, move, dt);
    *push = hw_sub(pawn->position, start);
    if (!carrier) {
        return rest_after_push(move, *push);
    }
    hw_vec3 whole = last.found ? hw_add(carry, hw_add_scaled(move, last.velocity, -dt)) : move;
    carry = rest_after_push(carry, *push);
    if (!hw_is_zero(carry)) {
        hw_pawn_give_way(pawn, carrier, carry, last.normal);
    }
    pawn->carrier = pawn->body;
    return hw_sub(rest_after_push(whole, *push), carry);
}

// Returns whether a surface changed the move.
static bool make_move(hw_pawn *pawn, hw_vec3 move, bool sticks, bool is_braced, double dt) {
    hw_vec3 push;
    move = go_with_shapes(pawn, move, is_braced, dt, &push);
    if (!pawn->ground.found) {
        hw_slide slide = hw_pawn_slide(pawn, move, sticks ? HW_GAIT_FALL : HW_GAIT_GLIDE);
        if (!pawn->ground.found) {
            return slide.turned || !hw_is_zero(push);
        }
        move = slide.rest;
    } else if (!is_braced) {
        // The ground bears the weight, unless the solver has seen to that.
        move = hw_add_scaled(move, pawn->gravity, -dt * dt / 2);
        pawn->velocity = hw_add_scaled(pawn->velocity, pawn->gravity, -dt);
    }
    hw_pawn_walk(pawn, move);
    return true;
}

static hw_limits touched_planes(const hw_pawn *pawn, bool moving) {
    hw_touches touches = hw_pawn_touches(pawn, HW_TOUCH_GAP * pawn->metre);
    hw_limits limits = {0};
    for (uint32_t i = 0; i < touches.count; i++) {
        const hw_contact *contact = &touches.contacts[i];
        const hw_shape *shape = &pawn->level->shapes[contact->shape];
        if (!moving || !hw_shape_yields(shape)) {
            hw_limits_add(
                &limits, contact->normal,
                moving ? hw_dot(hw_surface_velocity(shape, contact->point), contact->normal) : 0);
        }
    }
    if (pawn->ground.found && !(moving && hw_pawn_stands_on_prop(pawn))) {
        hw_vec3 normal = pawn->ground.normal;
        double speed = moving ? hw_dot(pawn->ground.velocity, normal) : 0;
        hw_limits_add(&limits, normal, speed);
        hw_limits_add(&limits, hw_negate(normal), -speed);
    }
    return limits;
}

// By how much the rope is too short to reach the pawn; negative is slack.
static double rope_shortfall(const hw_pawn *pawn, const hawser_motion *motion, hw_vec3 offered) {
    return hw_dot(hw_sub(offered, pawn->position), motion->rope_direction) - motion->slack;
}

// Being turned aside can leave the pawn beyond its rope's length: slides it back along the
// surface.
static void regain_rope(hw_pawn *pawn, const hawser_motion *motion, hw_vec3 offered,
                        const hw_walker *walker) {
    double behind = rope_shortfall(pawn, motion, offered);
    if (behind <= 0) {
        return;
    }
    hw_limits limits = touched_planes(pawn, false);
    hw_vec3 way = hw_limits_clip(&limits, motion->rope_direction);
    double sine = hw_length(way);
    if (sine == 0) {
        return;
    }
    // A rope square to the surface gains nothing by sliding, and would overshoot to and fro.
    const double most_leverage = 2;
    const double square_sine = 0.5;
    double most =
        hw_distance(offered, pawn->position) * most_leverage * hw_min(1, sine / square_sine);
    hw_vec3 pivot = hw_add_scaled(offered, motion->rope_direction, walker->rope_span);
    double abreast = hw_max(0, hw_dot(hw_sub(pivot, pawn->position), hw_unit(way)));
    hw_vec3 move = hw_scale(hw_unit(way), hw_min(behind / sine, hw_min(most, abreast)));
    hw_vec3 start = pawn->position;
    if (pawn->ground.found) {
        hw_pawn_walk(pawn, move);
    } else {
        hw_pawn_slide(pawn, move, HW_GAIT_GLIDE);
    }
    if (!pawn->ground.found) {
        // The rope does no work, so height that this wins is paid for in speed.
        pawn->velocity =
            hw_add(walker->pivot_velocity,
                   hw_spend_energy(hw_sub(pawn->velocity, walker->pivot_velocity),
                                   hw_dot(pawn->gravity, hw_sub(start, pawn->position))));
    }
}

// The nearest velocity that goes neither into a surface nor out along the rope. Only a surface that
// moves against the rope can make that faster, and it would shoot the pawn out like a pip.
static void clip_to_rope(hw_pawn *pawn, const hawser_motion *motion, hw_vec3 pivot_velocity) {
    hw_limits limits = touched_planes(pawn, true);
    for (uint32_t i = 0; i < limits.count; i++) {
        limits.planes[i].least -= hw_dot(pivot_velocity, limits.planes[i].normal);
    }
    hw_limits_add(
        &limits, motion->rope_direction,
        hw_min(hw_dot(hw_sub(motion->velocity, pivot_velocity), motion->rope_direction), 0));
    hw_vec3 relative = hw_sub(pawn->velocity, pivot_velocity);
    hw_vec3 clipped = hw_limits_clip(&limits, relative);
    if (hw_length_squared(clipped) <= hw_length_squared(relative)) {
        pawn->velocity = hw_add(pivot_velocity, clipped);
    }
}

static void keep_result(hw_character *character, const hw_pawn *pawn, hw_walker *walker) {
    walker->position = pawn->position;
    walker->velocity = pawn->velocity;
    character->position = pawn->position;
    character->ground = pawn->ground;
    character->slope_normal = pawn->slope_normal;
    character->impact_speed = pawn->impact_speed;
    character->impact_normal = pawn->impact_normal;
    bool may_be_crushed = character->crush_depth > 0 || pawn->shortfall > HW_STILL * pawn->metre;
    character->crush_depth = may_be_crushed ? hw_pawn_crush_depth(pawn) : 0;
    character->late_velocity = HW_ZERO;
    if (pawn->ground.found) {
        character->wall_side = 0;
    }
}

// The flag cannot tell that the floor is rising just as fast.
static bool is_lifted_off(const hw_pawn *pawn, const hawser_motion *motion, const hw_walker *walker,
                          double dt) {
    hw_vec3 floor = pawn->ground.found ? pawn->ground.velocity : walker->pivot_velocity;
    return (motion->flags & HAWSER_FLAG_LIFTING_OFF) &&
           (hw_is_zero(floor) || hw_pawn_stands_on_prop(pawn) ||
            hw_dot(hw_add_scaled(motion->displacement, floor, -dt), pawn->up) > 0);
}

void hw_character_move(hw_character *character, const hw_level *level, hw_walker *walker,
                       const hawser_motion *motion, double dt) {
    if (dt <= 0) {
        return;
    }
    hw_pawn pawn = hw_pawn_make(character, level, walker);
    bool sticks =
        !(motion->flags & HAWSER_FLAG_DRIVEN) && !is_lifted_off(&pawn, motion, walker, dt);
    bool steered = !hw_is_zero(character->late_velocity) && !(motion->flags & HAWSER_FLAG_DRIVEN);
    pawn.velocity = steered ? hw_add(motion->velocity, character->late_velocity) : motion->velocity;
    if (!sticks) {
        pawn.ground = (hw_footing){0};
    }
    hw_vec3 offered = hw_add(walker->position, motion->displacement);
    bool on_prop = hw_pawn_stands_on_prop(&pawn);
    bool turned = make_move(&pawn, motion->displacement, sticks, character->is_braced, dt);
    if (character->is_braced && (on_prop || hw_pawn_stands_on_prop(&pawn))) {
        // The solver has shared momentum with the prop, and will share the rest of a landing next
        // time.
        hw_limits limits = touched_planes(&pawn, true);
        pawn.velocity = hw_limits_clip(&limits, motion->velocity);
    }
    hw_vec3 lost = hw_sub(offered, pawn.position);
    // A braced character may tow what its rope holds, so the rope's end is no wall to it.
    hw_vec3 rope_direction = character->is_braced ? HW_ZERO : motion->rope_direction;
    if (!hw_is_zero(rope_direction)) {
        if (turned) {
            regain_rope(&pawn, motion, offered, walker);
        }
        if ((turned || steered) && (motion->flags & HAWSER_FLAG_TAUT)) {
            clip_to_rope(&pawn, motion, walker->pivot_velocity);
        }
    }
    if (turned && (motion->flags & (HAWSER_FLAG_TAUT | HAWSER_FLAG_DRIVEN))) {
        hw_pawn_mantle(&pawn, walker, motion, lost, dt);
    }
    if (character->is_reeling) {
        hw_pawn_climb_to_rope(&pawn, walker, character->reeled_span, dt);
    }
    character->rope_direction = rope_direction;
    character->pivot_velocity = walker->pivot_velocity;
    character->rope_slack = hw_max(-rope_shortfall(&pawn, motion, offered), 0);
    keep_result(character, &pawn, walker);
}
