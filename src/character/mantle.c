// A rope leaves the capsule at its waist, so winding in over a ledge ends with the waist at the lip
// and the pull square to the wall. A ball would roll over; a capsule has to climb.
#include "character/mantle.h"

#include "character/slide.h"

/// Metres a second into the wall. A rider that only leans on it, hanging, does not climb.
#define LEAST_MANTLE_SPEED 0.5

static bool ledge_is_in_reach(const hw_pawn *pawn, hw_vec3 forward) {
    hw_pawn lifted = *pawn;
    hw_vec3 rise = hw_scale(pawn->up, pawn->half_axis + pawn->radius + pawn->def->step_height);
    if (hw_pawn_sweep(pawn, rise, 0) < 1) {
        return false;
    }
    lifted.position = hw_add(pawn->position, rise);
    return hw_pawn_sweep(&lifted, hw_scale(forward, pawn->radius), 0) >= 1;
}

void hw_pawn_mantle(hw_pawn *pawn, hw_vec3 lost, double dt) {
    hw_vec3 level = hw_across(lost, pawn->up);
    double distance = hw_length(level);
    if (pawn->ground.found || pawn->def->step_height == 0 ||
        distance < LEAST_MANTLE_SPEED * pawn->metre * dt ||
        distance < hw_dot(lost, hw_negate(pawn->up)) || !ledge_is_in_reach(pawn, hw_unit(level))) {
        return;
    }
    double climb = hw_min(distance, pawn->def->run_speed * dt);
    pawn->velocity =
        hw_add_scaled(pawn->velocity, pawn->up, hw_max(0, -hw_dot(pawn->velocity, pawn->up)));
    hw_pawn_slide(pawn, hw_scale(pawn->up, climb), HW_GAIT_GLIDE);
}
