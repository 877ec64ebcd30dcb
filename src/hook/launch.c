// Throwing the rider on the arc that passes through the hook.
#include "geometry/closest.h"
#include "hook/ballistic.h"
#include "hook/hook.h"

enum { ARC_CHORDS = 16 };

/// Seconds that a launch may be late.
static const double launch_grace = 0.5;

/// A launch is blocked when its velocity is off the arc's by the first share of its speed, and
/// closes on the hook at less than the second: a rider that a wall has turned may still slide
/// there.
static const double astray_share = 0.2, closing_share = 0.1;

static bool arc_is_blocked(const hw_step_context *context, const hw_rope *rope, hw_vec3 velocity,
                           double time) {
    const hw_body *rider = &context->bodies[rope->rider];
    hw_filter filter = {rope->tuning.shot_layers, rope->ignored_count, rope->ignored,
                        HW_ON_CHARACTER, NULL};
    hw_vec3 start = hw_rope_slot(context, rope);
    hw_vec3 from = start;
    for (uint32_t i = 1; i <= ARC_CHORDS; i++) {
        double t = time * i / ARC_CHORDS;
        hw_vec3 to = hw_add_scaled(start, hw_add_scaled(velocity, rider->gravity, t / 2), t);
        hw_strike strike;
        if (hw_context_cast(context, &filter,
                            &(hw_ray){.origin = from, .translation = hw_sub(to, from)}, &strike)) {
            return hw_distance(strike.hit.point, hw_rope_anchor(context, rope)) >
                   rider->radius + context->tolerances.hand;
        }
        from = to;
    }
    return false;
}

/// The arc is worked out as seen from the body that the hook holds, so that it leads a moving one.
/// Its spin is left out, since a straight line would not follow that for long.
static hw_vec3 held_velocity(const hw_step_context *context, const hw_rope *rope) {
    const hw_body *held = hw_context_body(context, rope->anchor_body);
    return held ? held->velocity : HW_ZERO;
}

static bool throw_rider(hw_step_context *context, hw_rope *rope, hw_drive *drive, double dt) {
    const hw_body *rider = &context->bodies[rope->rider];
    hawser_arcs arcs =
        hw_solve_arcs(hw_sub(hw_rope_anchor(context, rope), hw_rope_slot(context, rope)),
                      rider->gravity, rope->tuning.launch_speed);
    if (!arcs.reachable) {
        hawser_event event =
            hw_rope_event(context, rope, HAWSER_EVENT_UNREACHABLE, HAWSER_REASON_UNREACHABLE);
        event.speed = arcs.least_speed;
        hw_report(&context->events, &event);
        return false;
    }
    const hw_vec3 velocities[2] = {arcs.low_velocity, arcs.high_velocity};
    const double times[2] = {arcs.low_time, arcs.high_time};
    int arc = rope->tuning.launch_high;
    if (arc_is_blocked(context, rope, velocities[arc], times[arc]) &&
        !arc_is_blocked(context, rope, velocities[!arc], times[!arc])) {
        arc = !arc;
    }
    drive->vector = hw_add(velocities[arc], held_velocity(context, rope));
    drive->mark = times[arc];
    // An engine adds a whole step's gravity before it moves a body, so it would fall short.
    double early_fall = rider->coupling == HAWSER_COUPLING_DYNAMIC ? dt / 2 : 0;
    hw_drive_rider(
        context, rope,
        hw_sub(hw_add_scaled(drive->vector, rider->gravity, -early_fall), rider->velocity), false,
        dt);
    return true;
}

/// Whether the slot or the capsule comes within a hand of the hook during this step.
static bool reaches_hook(const hw_step_context *context, const hw_rope *rope, hw_vec3 velocity,
                         double dt) {
    const hw_body *rider = &context->bodies[rope->rider];
    hw_vec3 from = hw_rope_anchor(context, rope);
    hw_vec3 past = hw_sub(hw_context_velocity_at(context, rope->anchor_body, from),
                          hw_add_scaled(velocity, rider->gravity, dt / 2));
    hw_vec3 to = hw_add_scaled(from, past, dt);
    hw_vec3 slot = hw_rope_slot(context, rope);
    hw_vec3 half = hw_scale(hw_context_up(context, rider),
                            rider->radius > 0 ? hw_max(0, rider->height / 2 - rider->radius) : 0);
    hw_closest axis = hw_closest_segments(from, to, hw_sub(rider->pose.position, half),
                                          hw_add(rider->pose.position, half));
    double gap = hw_min(hw_sqrt(axis.distance_squared) - rider->radius,
                        hw_distance(slot, hw_closest_on_segment(slot, from, to)));
    return gap <= context->tolerances.hand;
}

hawser_reason hw_launch(hw_step_context *context, hw_rope *rope, hw_drive *drive, double dt) {
    const hw_body *rider = &context->bodies[rope->rider];
    if (!drive->begun && !throw_rider(context, rope, drive, dt)) {
        return HAWSER_REASON_UNREACHABLE;
    }
    hw_vec3 velocity = drive->begun ? rider->velocity : drive->vector;
    hw_vec3 planned = hw_add_scaled(drive->vector, rider->gravity, drive->clock);
    drive->clock += dt;
    if (reaches_hook(context, rope, velocity, dt)) {
        return HAWSER_REASON_ARRIVED;
    }
    double speed = rope->tuning.launch_speed;
    hw_vec3 toward = hw_unit(hw_sub(hw_rope_anchor(context, rope), hw_rope_slot(context, rope)));
    if (hw_distance(velocity, planned) > astray_share * speed &&
        hw_dot(hw_sub(velocity, held_velocity(context, rope)), toward) < closing_share * speed) {
        return HAWSER_REASON_BLOCKED;
    }
    return drive->clock > drive->mark + launch_grace ? HAWSER_REASON_TIMED_OUT : HAWSER_REASON_NONE;
}
