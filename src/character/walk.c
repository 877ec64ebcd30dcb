// A move is walked in strides shorter than the capsule, so that it takes the same stairs at any
// rate. Each slides, tries again from a step higher if a wall stopped it, and settles.
#include "character/walk.h"

#include "character/ground.h"
#include "character/slide.h"

enum { MOST_STRIDES = 16 };

static double progress_along(const hw_pawn *from, const hw_pawn *to, hw_vec3 stride) {
    return hw_dot(hw_sub(to->position, from->position), hw_unit(hw_across(stride, from->up)));
}

static bool try_step_up(hw_pawn *pawn, hw_vec3 stride) {
    hw_vec3 lift = hw_scale(pawn->up, pawn->def->step_height + HW_WALL_GAP * pawn->metre);
    double height = hw_length(lift) * hw_pawn_sweep(pawn, lift, 0) - HW_GROUND_GAP * pawn->metre;
    if (height <= HW_TOUCH_GAP * pawn->metre) {
        return false;
    }
    pawn->position = hw_add_scaled(pawn->position, pawn->up, height);
    hw_pawn_slide(pawn, hw_across(stride, pawn->up), HW_GAIT_WALK);
    return hw_pawn_settle(pawn, height, hw_length(stride));
}

static bool take_stride(hw_pawn *pawn, hw_vec3 stride) {
    const hw_pawn start = *pawn;
    double length = hw_length(stride);
    hw_slide slide = hw_pawn_slide(pawn, stride, HW_GAIT_WALK);
    if (slide.walled && length > 0) {
        // Stepping must gain this share of the stride, which rounding along a wall does not.
        const double least_gain = 1e-3;
        hw_pawn stepped = start;
        if (try_step_up(&stepped, stride) &&
            progress_along(&start, &stepped, stride) >
                progress_along(&start, pawn, stride) + least_gain * length) {
            *pawn = stepped;
            return true;
        }
    }
    if (!hw_pawn_settle(pawn, pawn->def->step_height + 2 * length, length)) {
        pawn->ground = (hw_footing){0};
    }
    return slide.walled;
}

// Turns the velocity, relative to the ground, from the plane of `last` into that of the new ground.
static void follow_ground(hw_pawn *pawn, const hw_footing *last, double most_speed) {
    hw_pawn before = *pawn;
    before.ground = *last;
    hw_vec3 relative = hw_sub(pawn->velocity, last->velocity);
    double speed = hw_min(hw_length(hw_pawn_along_ground(&before, relative)), most_speed);
    const hw_pawn *after = pawn->ground.found ? pawn : &before;
    hw_vec3 heading = hw_unit(hw_pawn_along_ground(after, relative));
    // Stepping on to another shape keeps the velocity in the world, for friction to work on.
    bool same_shape = pawn->ground.found && pawn->ground.shape == last->shape;
    pawn->velocity =
        hw_add_scaled(same_shape ? pawn->ground.velocity : last->velocity, heading, speed);
    if (pawn->ground.found && !same_shape) {
        hw_vec3 slip = hw_sub(pawn->velocity, pawn->ground.velocity);
        pawn->velocity = hw_add(pawn->ground.velocity, hw_pawn_along_ground(pawn, slip));
    }
}

bool hw_pawn_walk(hw_pawn *pawn, hw_vec3 move) {
    double left = hw_min(hw_length(hw_pawn_along_ground(pawn, move)), hw_length(move));
    uint32_t strides = hw_pieces(2 * left / pawn->radius, MOST_STRIDES);
    double length = left / strides;
    bool walled = false;
    for (; strides > 0 && pawn->ground.found; strides--) {
        hw_footing last = pawn->ground;
        double speed = hw_distance(pawn->velocity, last.velocity);
        hw_vec3 stride = hw_scale(hw_unit(hw_pawn_along_ground(pawn, move)), length);
        walled |= take_stride(pawn, stride);
        follow_ground(pawn, &last, speed);
        if (!pawn->ground.found && strides > 1) {
            walled |= hw_pawn_slide(pawn, hw_scale(stride, strides - 1), HW_GAIT_GLIDE).turned;
        }
    }
    return walled;
}
