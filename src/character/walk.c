// A move is walked in strides shorter than the capsule, so that it takes the same stairs at any
// rate. Each slides, tries again from a step higher if a wall stopped it, and settles.
#include "character/walk.h"

#include "character/ground.h"
#include "character/slide.h"

enum { MOST_STRIDES = 16 };

static double progress_along(const hw_mover *from, const hw_mover *to, hw_vec3 stride) {
    return hw_dot(hw_sub(to->position, from->position), hw_unit(hw_across(stride, from->up)));
}

static bool try_step_up(hw_mover *mover, hw_vec3 stride) {
    hw_vec3 lift = hw_scale(mover->up, mover->def->step_height + HW_WALL_GAP * mover->metre);
    double height = hw_length(lift) * hw_mover_sweep(mover, lift, 0) - HW_GROUND_GAP * mover->metre;
    if (height <= HW_TOUCH_GAP * mover->metre) {
        return false;
    }
    mover->position = hw_add_scaled(mover->position, mover->up, height);
    hw_mover_slide(mover, hw_across(stride, mover->up), HW_GAIT_WALK);
    return hw_mover_settle(mover, height, hw_length(stride));
}

static bool take_stride(hw_mover *mover, hw_vec3 stride) {
    const hw_mover start = *mover;
    double length = hw_length(stride);
    hw_slide slide = hw_mover_slide(mover, stride, HW_GAIT_WALK);
    if (slide.walled && length > 0) {
        // Stepping must gain this share of the stride, which rounding along a wall does not.
        const double least_gain = 1e-3;
        hw_mover stepped = start;
        if (try_step_up(&stepped, stride) &&
            progress_along(&start, &stepped, stride) >
                progress_along(&start, mover, stride) + least_gain * length) {
            *mover = stepped;
            return true;
        }
    }
    if (!hw_mover_settle(mover, mover->def->step_height + 2 * length, length)) {
        mover->ground = (hw_footing){0};
    }
    return slide.walled;
}

// Turns the velocity, relative to the ground, from the plane of `last` into that of the new ground.
static void follow_ground(hw_mover *mover, const hw_footing *last, double most_speed) {
    hw_mover before = *mover;
    before.ground = *last;
    hw_vec3 relative = hw_sub(mover->velocity, last->velocity);
    double speed = hw_min(hw_length(hw_mover_along_ground(&before, relative)), most_speed);
    const hw_mover *after = mover->ground.found ? mover : &before;
    hw_vec3 heading = hw_unit(hw_mover_along_ground(after, relative));
    // Stepping on to another shape keeps the velocity in the world, for friction to work on.
    bool same_shape = mover->ground.found && mover->ground.shape == last->shape;
    mover->velocity =
        hw_add_scaled(same_shape ? mover->ground.velocity : last->velocity, heading, speed);
    if (mover->ground.found && !same_shape) {
        hw_vec3 slip = hw_sub(mover->velocity, mover->ground.velocity);
        mover->velocity = hw_add(mover->ground.velocity, hw_mover_along_ground(mover, slip));
    }
}

bool hw_mover_walk(hw_mover *mover, hw_vec3 move) {
    double left = hw_min(hw_length(hw_mover_along_ground(mover, move)), hw_length(move));
    uint32_t strides = hw_pieces(2 * left / mover->radius, MOST_STRIDES);
    double length = left / strides;
    bool walled = false;
    for (; strides > 0 && mover->ground.found; strides--) {
        hw_footing last = mover->ground;
        double speed = hw_distance(mover->velocity, last.velocity);
        hw_vec3 stride = hw_scale(hw_unit(hw_mover_along_ground(mover, move)), length);
        walled |= take_stride(mover, stride);
        follow_ground(mover, &last, speed);
        if (!mover->ground.found && strides > 1) {
            walled |= hw_mover_slide(mover, hw_scale(stride, strides - 1), HW_GAIT_GLIDE).turned;
        }
    }
    return walled;
}
