// The second half of a character's step: making the move that gravity and the ropes offer.
#include "character/ground.h"
#include "character/push.h"
#include "character/slide.h"
#include "character/walk.h"

// Ground that strays further than this many metres from where its velocity leads was teleported,
// and leaves its rider behind.
#define MOST_GROUND_JUMP 1.0

// How far the step has carried the ground under the mover. The foothold is kept in the shape's
// frame, so nothing drifts on a turntable.
static hw_vec3 follow_foothold(hw_mover *mover, double dt) {
    const hw_shape *shape = &mover->level->shapes[mover->ground.shape];
    hw_vec3 centre = hw_to_world(&shape->pose, mover->ground.foothold);
    hw_vec3 carry = hw_sub(centre, hw_mover_lower_centre(mover));
    hw_vec3 velocity = hw_surface_velocity(shape, centre);
    if (hw_distance(carry, hw_scale(velocity, dt)) > MOST_GROUND_JUMP * mover->metre) {
        mover->ground = (hw_footing){0};
        return HW_ZERO;
    }
    mover->velocity = hw_add(mover->velocity, hw_sub(velocity, mover->ground.velocity));
    mover->ground.velocity = velocity;
    mover->ground.point = hw_add(mover->ground.point, carry);
    // A body at rest carries nothing but the rounding of its frame.
    return hw_length(carry) > HW_STILL * mover->metre ? carry : HW_ZERO;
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

// Lets the ground carry the mover and other shapes push it. Returns what is left of `move`.
static hw_vec3 go_with_shapes(hw_mover *mover, hw_vec3 move, double dt) {
    const hw_vec3 start = mover->position;
    const hw_footing last = mover->ground;
    uint32_t carrier = last.found ? mover->level->shapes[last.shape].body : HW_NONE;
    hw_vec3 carry = carrier != HW_NONE ? follow_foothold(mover, dt) : HW_ZERO;
    if (carrier == HW_NONE || !mover->ground.found) {
        hw_mover_take_pushes(mover, move, dt);
        return rest_after_push(move, hw_sub(mover->position, start));
    }
    mover->carrier = carrier;
    hw_mover_take_pushes(mover, move, dt);
    hw_vec3 push = hw_sub(mover->position, start);
    hw_vec3 whole = hw_add(carry, hw_add_scaled(move, last.velocity, -dt));
    carry = rest_after_push(carry, push);
    if (!hw_is_zero(carry)) {
        hw_mover_slide(mover, carry, HW_GAIT_GLIDE);
    }
    mover->carrier = mover->body;
    return hw_sub(rest_after_push(whole, push), carry);
}

// Returns whether a surface changed the move.
static bool make_move(hw_mover *mover, hw_vec3 move, bool sticks, double dt) {
    const hw_vec3 start = mover->position;
    move = go_with_shapes(mover, move, dt);
    if (!mover->ground.found) {
        bool pushed = !hw_equal(mover->position, start);
        hw_slide slide = hw_mover_slide(mover, move, sticks ? HW_GAIT_FALL : HW_GAIT_GLIDE);
        if (!mover->ground.found) {
            return slide.turned || pushed;
        }
        move = slide.rest;
    } else {
        // The ground bears the weight.
        move = hw_add_scaled(move, mover->gravity, -dt * dt / 2);
        mover->velocity = hw_add_scaled(mover->velocity, mover->gravity, -dt);
    }
    hw_mover_walk(mover, move);
    return true;
}

static hw_limits touched_planes(const hw_mover *mover, bool moving) {
    hw_touches touches = hw_mover_touches(mover, HW_TOUCH_GAP * mover->metre);
    hw_limits limits = {0};
    for (uint32_t i = 0; i < touches.count; i++) {
        const hw_contact *contact = &touches.contacts[i];
        hw_vec3 surface =
            hw_surface_velocity(&mover->level->shapes[contact->shape], contact->point);
        hw_limits_add(&limits, contact->normal, moving ? hw_dot(surface, contact->normal) : 0);
    }
    if (mover->ground.found) {
        hw_vec3 normal = mover->ground.normal;
        double speed = moving ? hw_dot(mover->ground.velocity, normal) : 0;
        hw_limits_add(&limits, normal, speed);
        hw_limits_add(&limits, hw_negate(normal), -speed);
    }
    return limits;
}

// Being turned aside can leave the mover beyond its rope's length: slides it back along the
// surface.
static void regain_rope(hw_mover *mover, const hawser_motion *motion, hw_vec3 offered) {
    hw_vec3 lost = hw_sub(offered, mover->position);
    double behind = hw_dot(lost, motion->rope_direction) - motion->slack;
    if (behind <= 0) {
        return;
    }
    hw_limits limits = touched_planes(mover, false);
    hw_vec3 way = hw_limits_clip(&limits, motion->rope_direction);
    double sine = hw_length(way);
    if (sine == 0) {
        return;
    }
    // A rope square to the surface gains nothing by sliding, and would overshoot to and fro.
    double most = hw_length(lost) * hw_min(2, 4 * sine);
    hw_vec3 move = hw_scale(hw_unit(way), hw_min(behind / sine, most));
    if (mover->ground.found) {
        hw_mover_walk(mover, move);
    } else {
        hw_mover_slide(mover, move, HW_GAIT_GLIDE);
    }
}

// The nearest velocity that goes neither into a surface nor out along the rope. Rest is allowed
// too, so the nearest is never faster.
static void clip_to_rope(hw_mover *mover, const hawser_motion *motion) {
    hw_limits limits = touched_planes(mover, true);
    hw_limits_add(&limits, motion->rope_direction,
                  hw_min(hw_dot(motion->velocity, motion->rope_direction), 0));
    mover->velocity = hw_limits_clip(&limits, mover->velocity);
}

static void keep_result(hw_character *character, const hw_mover *mover, hw_walker *walker) {
    walker->position = mover->position;
    walker->velocity = mover->velocity;
    character->position = mover->position;
    character->ground = mover->ground;
    character->slope_normal = mover->slope_normal;
    character->impact_speed = mover->impact_speed;
    character->late_velocity = HW_ZERO;
    if (mover->ground.found) {
        character->wall_side = 0;
    }
}

void hw_character_move(hw_character *character, const hw_level *level, hw_walker *walker,
                       const hawser_motion *motion, double dt) {
    if (dt <= 0) {
        return;
    }
    hw_mover mover = hw_mover_make(character, level, walker);
    bool sticks = !(motion->flags & (HAWSER_FLAG_LIFTING_OFF | HAWSER_FLAG_DRIVEN));
    bool steered = !hw_is_zero(character->late_velocity) && !(motion->flags & HAWSER_FLAG_DRIVEN);
    mover.velocity =
        steered ? hw_add(motion->velocity, character->late_velocity) : motion->velocity;
    if (!sticks) {
        mover.ground = (hw_footing){0};
    }
    bool turned = make_move(&mover, motion->displacement, sticks, dt);
    if (!hw_is_zero(motion->rope_direction)) {
        if (turned) {
            regain_rope(&mover, motion, hw_add(walker->position, motion->displacement));
        }
        if ((turned || steered) && (motion->flags & HAWSER_FLAG_TAUT)) {
            clip_to_rope(&mover, motion);
        }
    }
    keep_result(character, &mover, walker);
}
