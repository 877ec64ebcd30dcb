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
/// Metres a second below which a prop is steady enough to climb.
#define STEADY_SPEED 0.25

/// Whether there is room ahead once the feet are a step higher than `height` above the waist.
static bool ledge_is_in_reach(const hw_pawn *pawn, hw_vec3 forward, double height) {
    hw_pawn lifted = *pawn;
    // It slides, since the wall may overhang a little.
    hw_pawn_slide(
        &lifted,
        hw_scale(pawn->up, pawn->half_axis + pawn->radius + pawn->def->step_height + height),
        HW_GAIT_GLIDE);
    const double setback = hw_dot(hw_sub(pawn->position, lifted.position), forward);
    return setback < pawn->radius &&
           hw_pawn_sweep(&lifted, hw_scale(forward, pawn->radius + setback), 0) >= 1;
}

/// Whether the rope leads into the wall beside the pawn, as to a hook under the lip, and not over
/// it. A rope that clears the lip may end lower than that, on a top that slopes away.
static bool rope_ends_on_wall(const hw_pawn *pawn, hw_vec3 pivot, hw_vec3 forward) {
    const double clearance = 0.02 * pawn->metre;  // So that a bend on the lip counts as over it.
    const hw_vec3 above = hw_add_scaled(pivot, pawn->up, clearance);
    hw_hit hit;
    return hw_dot(hw_sub(pivot, pawn->position), forward) < 2 * pawn->radius &&
           hw_pawn_ray(pawn, hw_add_scaled(above, forward, -clearance),
                       hw_scale(forward, pawn->radius / 2), &hit) &&
           !hw_pawn_can_stand(pawn, hit.normal);
}

static bool can_mantle(const hw_pawn *pawn) {
    return !pawn->ground.found && pawn->def->step_height > 0;
}

/// Finds the velocity of a hold that is near in front of the pawn. False if there is none. A prop
/// feels no push from a climb, so one that moves is no hold: the two could lift each other.
static bool find_wall_ahead(const hw_pawn *pawn, hw_vec3 forward, hw_vec3 *velocity) {
    const double least_facing = 0.5;
    hw_touches touches = hw_pawn_touches(pawn, pawn->radius / 2);
    for (const hw_contact *wall = touches.contacts; wall < touches.contacts + touches.count;
         wall++) {
        const hw_shape *shape = &pawn->level->shapes[wall->shape];
        const hw_vec3 surface = hw_surface_velocity(shape, wall->point);
        if (hw_dot(wall->normal, forward) <= -least_facing &&
            (!hw_shape_yields(shape) || hw_length(surface) < STEADY_SPEED * pawn->metre)) {
            *velocity = surface;
            return true;
        }
    }
    return false;
}

/// To `least` past the wall along the unit `direction`, unless it goes faster than that already.
static void speed_up(hw_pawn *pawn, hw_vec3 wall_velocity, hw_vec3 direction, double least) {
    double speed = hw_dot(hw_sub(pawn->velocity, wall_velocity), direction);
    pawn->velocity = hw_add_scaled(pawn->velocity, direction, hw_max(0, least - speed));
}

static double height_gained(const hw_pawn *pawn, const hw_walker *walker, hw_vec3 wall_velocity,
                            double dt) {
    return hw_dot(hw_sub(pawn->position, hw_add_scaled(walker->position, wall_velocity, dt)),
                  pawn->up);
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
    hw_vec3 carried = HW_ZERO;
    find_wall_ahead(pawn, hw_unit(level), &carried);
    double rise = hw_min(distance, pawn->def->run_speed * dt);
    if (!rope_ends_on_wall(pawn, pivot, hw_unit(level))) {
        // Above the lip the rope pulls down as well as in. The climb stretches it a little.
        rise += hw_max(0, -height_gained(pawn, walker, carried, dt));
    }
    speed_up(pawn, carried, pawn->up, 0);
    hw_pawn_slide(pawn, hw_scale(pawn->up, rise), HW_GAIT_GLIDE);
}

void hw_pawn_climb_to_rope(hw_pawn *pawn, const hw_walker *walker, const hw_vec3 span[2],
                           double dt) {
    const hw_vec3 pivot = span[0];
    const double reach = HAND_REACH * 2 * (pawn->half_axis + pawn->radius);
    const hw_vec3 level = hw_across(hw_sub(pivot, walker->position), pawn->up);
    const hw_vec3 forward = hw_unit(level);
    const double height = hw_dot(hw_sub(pivot, walker->position), pawn->up);
    hw_vec3 carried = HW_ZERO;
    if (!can_mantle(pawn) || height > hw_max(reach, hw_length(level)) ||
        !find_wall_ahead(pawn, forward, &carried)) {
        return;
    }
    const double stride = CLIMBING_SPEED * pawn->metre * dt;
    const double gained = height_gained(pawn, walker, carried, dt);
    const double highest = hw_max(height, hw_dot(hw_sub(span[1], walker->position), pawn->up));
    if (gained >= stride || rope_ends_on_wall(pawn, hw_add_scaled(pivot, carried, dt), forward) ||
        !ledge_is_in_reach(pawn, forward, hw_clamp(highest - gained, 0, reach))) {
        return;
    }
    speed_up(pawn, carried, pawn->up, 0);
    speed_up(pawn, carried, forward, 0);
    const hw_vec3 start = pawn->position;
    hw_slide slide = hw_pawn_slide(
        pawn, hw_add_scaled(hw_scale(forward, stride), pawn->up, stride - gained), HW_GAIT_GLIDE);
    // It goes over the lip at a walk, or it would be left perched on the very edge.
    if (slide.turned && hw_dot(hw_sub(pawn->position, start), forward) > stride / 2) {
        speed_up(pawn, carried, forward, stride / dt);
    }
}
