// A rope leaves the capsule at its waist, so winding in over a ledge ends with the waist at the lip
// and the pull square to the wall. A ball would roll over; a capsule has to climb.
#include "character/mantle.h"

#include "character/slide.h"

/// Metres a second into the wall. A rider that only leans on it, hanging, does not climb.
#define LEAST_MANTLE_SPEED 0.5
/// Metres a second at which a rider who is reeling in climbs by its own strength.
#define CLIMBING_SPEED 2.0
/// How far its hands reach above its waist, as a share of its height.
#define HAND_REACH 0.85

/// Whether there is room ahead once the feet are a step higher than `height` above the waist.
static bool ledge_is_in_reach(const hw_pawn *pawn, hw_vec3 forward, double height) {
    hw_pawn lifted = *pawn;
    hw_vec3 rise =
        hw_scale(pawn->up, pawn->half_axis + pawn->radius + pawn->def->step_height + height);
    if (hw_pawn_sweep(pawn, rise, 0) < 1) {
        return false;
    }
    lifted.position = hw_add(pawn->position, rise);
    return hw_pawn_sweep(&lifted, hw_scale(forward, pawn->radius), 0) >= 1;
}

/// Whether the rope leads into the wall beside the pawn, as to a hook under the lip, and not over
/// it. A rope that clears the lip may end lower than that, on a top that slopes away.
static bool rope_ends_on_wall(const hw_pawn *pawn, hw_vec3 pivot, hw_vec3 forward) {
    const double clearance = 0.02 * pawn->metre;  // So that a bend on the lip counts as over it.
    if (hw_dot(hw_sub(pivot, pawn->position), forward) > pawn->radius + 2 * clearance) {
        return false;
    }
    double height = hw_dot(hw_sub(pivot, pawn->position), pawn->up) + clearance;
    hw_hit hit;
    return hw_pawn_ray(pawn, hw_add_scaled(pawn->position, pawn->up, height),
                       hw_scale(forward, pawn->radius + clearance), &hit);
}

static bool can_mantle(const hw_pawn *pawn) {
    return !pawn->ground.found && pawn->def->step_height > 0;
}

/// To `least` along the unit `direction`, unless it goes faster than that already.
static void speed_up(hw_pawn *pawn, hw_vec3 direction, double least) {
    pawn->velocity = hw_add_scaled(pawn->velocity, direction,
                                   hw_max(0, least - hw_dot(pawn->velocity, direction)));
}

void hw_pawn_mantle(hw_pawn *pawn, const hw_walker *walker, const hawser_motion *motion,
                    hw_vec3 lost, double dt) {
    // Only what the rope itself lost counts: a swing that hits a ledge does not climb it.
    lost = hw_limit(lost, hw_max(0, hw_dot(motion->rope_velocity, hw_unit(lost)) * dt));
    hw_vec3 level = hw_across(lost, pawn->up);
    double distance = hw_length(level);
    if (!can_mantle(pawn) || distance < LEAST_MANTLE_SPEED * pawn->metre * dt ||
        distance < -hw_dot(lost, pawn->up) || !ledge_is_in_reach(pawn, hw_unit(level), 0)) {
        return;
    }
    hw_vec3 pivot = hw_add_scaled(hw_add(walker->position, motion->displacement),
                                  motion->rope_direction, walker->rope_span);
    double rise = hw_min(distance, pawn->def->run_speed * dt);
    if (!rope_ends_on_wall(pawn, pivot, hw_unit(level))) {
        // Above the lip the rope pulls down as well as in. The climb stretches it a little.
        rise += hw_max(0, hw_dot(hw_sub(walker->position, pawn->position), pawn->up));
    }
    speed_up(pawn, pawn->up, 0);
    hw_pawn_slide(pawn, hw_scale(pawn->up, rise), HW_GAIT_GLIDE);
}

void hw_pawn_climb_to_rope(hw_pawn *pawn, const hw_walker *walker, hw_vec3 pivot, double dt) {
    const double reach = HAND_REACH * 2 * (pawn->half_axis + pawn->radius);
    const double stride = CLIMBING_SPEED * pawn->metre * dt;
    const double risen = hw_dot(hw_sub(pawn->position, walker->position), pawn->up);
    const double height = hw_dot(hw_sub(pivot, pawn->position), pawn->up);
    const hw_vec3 level = hw_across(hw_sub(pivot, pawn->position), pawn->up);
    const hw_vec3 forward = hw_unit(level);
    if (!can_mantle(pawn) || risen >= stride || height > hw_max(reach, hw_length(level)) ||
        hw_pawn_sweep(pawn, hw_scale(forward, pawn->radius / 2), 0) >= 1 ||
        rope_ends_on_wall(pawn, pivot, forward) ||
        !ledge_is_in_reach(pawn, forward, hw_clamp(height, 0, reach))) {
        return;
    }
    speed_up(pawn, pawn->up, 0);
    const hw_vec3 start = pawn->position;
    hw_slide slide = hw_pawn_slide(
        pawn, hw_add_scaled(hw_scale(forward, stride), pawn->up, stride - risen), HW_GAIT_GLIDE);
    // It goes over the lip at a walk, or it would be left perched on the very edge.
    if (slide.turned && hw_dot(hw_sub(pawn->position, start), forward) > stride / 2) {
        speed_up(pawn, forward, stride / dt);
    }
}
