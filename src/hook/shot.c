#include "hook/shot.h"

#include "hook/rideable.h"

/// A dropping shot follows chords of this many seconds, whatever the step, so that every step rate
/// and the aim query agree on where it lands.
static const double chord_time = 1.0 / 60;

/// Ten seconds of them: a shot that still has range left by then is a miss.
enum { MOST_SHOT_CHORDS = 600 };

/// The search for where a hook meets a moving point: even strides, and then halvings of one.
enum { MEETING_STRIDES = 16, MEETING_HALVINGS = 48 };

static double stride_left(const hw_step_context *context, const hw_rope *rope,
                          const hw_shot *shot) {
    return hw_max(0, rope->tuning.range - shot->flown + context->tolerances.hand);
}

static hw_vec3 way_to_point_at(const hw_body *carrier, const hw_point *point, const hw_shot *shot,
                               double time) {
    hw_pose pose = hw_body_extrapolate(carrier, time);
    return hw_sub(hw_to_world(&pose, point->position), shot->position);
}

/// From a shot at `time` to where it can first meet its point, or else to where that will be when
/// the range runs out. So a steadily moving point is reached in a straight line, whatever the step.
static hw_vec3 way_to_point(const hw_step_context *context, const hw_points *points,
                            const hw_rope *rope, const hw_shot *shot, double time) {
    const hw_point *point = &points->list[shot->point];
    const hw_body *carrier = hw_context_body(context, point->body);
    double speed = rope->tuning.hook_speed;
    if (speed == 0 || !carrier || !hw_body_is_moving(carrier)) {
        return hw_sub(hw_point_place(context, point), shot->position);
    }
    double most = hw_min(stride_left(context, rope, shot) / speed, HW_HUGE);
    double early = 0;
    double late = most;
    double stride = most / MEETING_STRIDES;
    for (uint32_t i = 0; i < MEETING_STRIDES + MEETING_HALVINGS; i++) {
        double tried = hw_min(early + stride, (early + late) / 2);
        bool reached =
            hw_length(way_to_point_at(carrier, point, shot, time + tried)) <= speed * tried;
        *(reached ? &late : &early) = tried;
    }
    return way_to_point_at(carrier, point, shot, time + late);
}

static hw_vec3 shot_gravity(const hw_step_context *context, const hw_rope *rope,
                            const hw_shot *shot) {
    bool drops = rope->tuning.hook_speed > 0 && shot->point == HW_NONE;
    return drops ? hw_across(hw_scale(context->gravity, rope->tuning.hook_drop),
                             context->plane_normal)
                 : HW_ZERO;
}

hw_shot hw_shot_begin(const hw_step_context *context, const hw_points *points, const hw_rope *rope,
                      const hw_sighting *sighting) {
    const hawser_tuning *tuning = &rope->tuning;
    hw_shot shot = {
        .position = sighting->origin, .chord_left = chord_time, .point = sighting->point};
    hw_vec3 direction = shot.point == HW_NONE
                            ? sighting->direction
                            : hw_unit(way_to_point(context, points, rope, &shot, 0));
    shot.velocity = hw_scale(direction, tuning->hook_speed > 0 ? tuning->hook_speed : 1);
    if (tuning->hook_speed > 0 && shot.point == HW_NONE) {
        hw_vec3 inherited =
            hw_across(hw_body_velocity_at(&context->bodies[rope->rider], shot.position),
                      context->plane_normal);
        shot.velocity = hw_add_scaled(shot.velocity, inherited, tuning->inherit_velocity);
        shot.velocity =
            hw_add_scaled(shot.velocity, shot_gravity(context, rope, &shot), chord_time / 2);
    }
    return shot;
}

static hw_flight in_the_air(const hw_shot *shot, hw_shot_news news, hawser_reason reason) {
    return (hw_flight){
        news, reason, HAWSER_SURFACE_GRAB, {shot->position, HW_ZERO, HW_NONE, HW_NONE, HW_NONE}, 0};
}

/// Mirrors the shot in a surface, as that lies and moves after `time`.
static void glance(const hw_step_context *context, hw_shot *shot, const hw_strike *strike,
                   double time, bool shapes_move) {
    const hw_body *carrier = shapes_move ? hw_context_body(context, strike->body) : NULL;
    hw_vec3 normal = strike->hit.normal;
    hw_vec3 relative = shot->velocity;
    if (carrier) {
        // The game's own cast knows nothing of time.
        hw_quat turn = hw_quat_turned(
            HW_NO_ROTATION, hw_scale(carrier->spin, strike->hit.shape == HW_NONE ? 0 : time));
        hw_vec3 arm = hw_rotate(turn, hw_sub(strike->hit.point, carrier->pose.position));
        normal = hw_rotate(turn, normal);
        relative = hw_sub(relative, hw_add(carrier->velocity, hw_cross(carrier->spin, arm)));
    }
    normal = hw_unit(hw_across(normal, context->plane_normal));
    shot->velocity =
        hw_add_scaled(shot->velocity, normal, -2 * hw_min(0, hw_dot(relative, normal)));
    shot->position = hw_add_scaled(shot->position, normal, context->tolerances.flat);
    shot->ricochets++;
}

static hw_flight meet_surface(const hw_step_context *context, const hw_rope *rope, hw_shot *shot,
                              const hw_strike *strike, const hw_ray *ray) {
    const hw_hit *hit = &strike->hit;
    hw_flight flight = {HW_MISSES,
                        HAWSER_REASON_REFUSED,
                        hit->surface,
                        {hit->point, hit->normal, strike->body, hit->shape, HW_NONE},
                        0};
    shot->point = HW_NONE;
    if (hit->surface == HAWSER_SURFACE_RICOCHET && shot->ricochets < rope->tuning.max_ricochets) {
        glance(context, shot, strike,
               ray->start_time + (ray->end_time - ray->start_time) * hit->fraction,
               ray->end_time > 0);
        flight.news = HW_GLANCES;
    } else if (hit->surface == HAWSER_SURFACE_TUG) {
        flight.news = HW_TUGS;
    } else if (hit->surface == HAWSER_SURFACE_GRAB && !rope->tuning.points_only) {
        flight.news = HW_GRABS;
    }
    flight.reason = flight.news == HW_MISSES ? HAWSER_REASON_REFUSED : HAWSER_REASON_NONE;
    return flight;
}

/// Flies along `ray`, heeding no hit beyond `clear_end`. Returns the share of it that was flown.
static double fly_straight(const hw_step_context *context, const hw_rope *rope, hw_shot *shot,
                           hw_ray ray, double clear_end, hw_flight *flight) {
    hw_filter filter = hw_shot_filter(rope);
    hw_strike strike;
    double length = hw_length(ray.translation);
    bool hit = length > 0 && hw_context_cast(context, &filter, &ray, &strike) &&
               strike.hit.fraction * length <= clear_end;
    double share = hit ? strike.hit.fraction : 1;
    hw_line_hit line = {0};
    if (context->has_lines && length > 0 && shot->point == HW_NONE) {
        // A rider who shoots from a line does not mean that line.
        line = hw_cast_at_lines(context, rope, &ray,
                                (context->tolerances.leash - shot->flown) / length, share);
        hit &= line.line == 0;
        share = line.fraction;
    }
    shot->position = hw_add_scaled(shot->position, ray.translation, share);
    shot->flown += length * share;
    *flight = hit ? meet_surface(context, rope, shot, &strike, &ray)
                  : in_the_air(shot, HW_FLIES_ON, HAWSER_REASON_NONE);
    if (line.line != 0) {
        flight->news = HW_GRABS;
        flight->target.point = line.point;
        flight->line = line.line;
    }
    return share;
}

/// The cast for a piece of flight. Shapes do not move while an instant shot flies.
static hw_ray ray_of(const hw_rope *rope, const hw_shot *shot, const hw_flight_clock *clock,
                     double duration, double radius) {
    hw_ray ray = {shot->position, hw_scale(shot->velocity, duration), radius, 0, 0, 0};
    if (rope->tuning.hook_speed > 0) {
        ray.start_time = clock->time;
        ray.end_time = clock->time + duration;
        ray.roam = clock->top_speed * ray.end_time;
    }
    return ray;
}

/// It is sure of its way, so its radius must not catch on what the point is mounted on.
static hw_flight fly_to_point(const hw_step_context *context, const hw_points *points,
                              const hw_rope *rope, hw_shot *shot, hw_flight_clock *clock) {
    uint32_t index = shot->point;
    const hw_point *point = &points->list[index];
    hw_vec3 way = way_to_point(context, points, rope, shot, clock->time);
    double distance = hw_length(way);
    bool instant = rope->tuning.hook_speed == 0;
    double speed = instant ? 1 : rope->tuning.hook_speed;
    double left = stride_left(context, rope, shot);
    double stride = instant ? left : hw_min(speed * (clock->end_time - clock->time), left);
    double duration = hw_min(distance, stride) / speed;
    shot->velocity = hw_scale(hw_unit(way), speed);
    hw_flight flight;
    double share = fly_straight(context, rope, shot, ray_of(rope, shot, clock, duration, 0),
                                distance - context->tolerances.hand, &flight);
    clock->time += instant ? 0 : duration * share;
    if (flight.news == HW_FLIES_ON && distance <= stride) {
        flight.news = HW_GRABS;
        flight.target =
            (hw_target){hw_point_place(context, point), HW_ZERO, point->body, HW_NONE, index};
    } else if (flight.news == HW_FLIES_ON && stride == left) {
        flight = in_the_air(shot, HW_MISSES, HAWSER_REASON_OUT_OF_RANGE);
    }
    return flight;
}

hw_flight hw_shot_fly(const hw_step_context *context, const hw_points *points, const hw_rope *rope,
                      hw_shot *shot, hw_flight_clock *clock) {
    if (shot->point != HW_NONE) {
        return fly_to_point(context, points, rope, shot, clock);
    }
    bool instant = rope->tuning.hook_speed == 0;
    hw_vec3 gravity = shot_gravity(context, rope, shot);
    bool drops = !hw_is_zero(gravity);
    while (shot->chords < MOST_SHOT_CHORDS) {
        double speed = hw_length(shot->velocity);
        if (speed == 0 && !drops) {
            break;
        }
        double to_range = speed > 0 ? hw_max(0, rope->tuning.range - shot->flown) / speed : HW_HUGE;
        double to_end = instant ? to_range : clock->end_time - clock->time;
        double duration = hw_min(hw_min(to_range, to_end), drops ? shot->chord_left : to_range);
        hw_ray ray = ray_of(rope, shot, clock, duration, hw_shot_radius(rope));
        hw_flight flight;
        double spent = duration * fly_straight(context, rope, shot, ray, HW_HUGE, &flight);
        clock->time += instant ? 0 : spent;
        shot->chord_left -= drops ? spent : 0;
        if (flight.news != HW_FLIES_ON || (duration == to_end && duration != to_range)) {
            return flight;
        }
        if (duration == to_range) {
            break;
        }
        shot->velocity = hw_add_scaled(shot->velocity, gravity, chord_time);
        shot->chord_left = chord_time;
        shot->chords++;
    }
    return in_the_air(shot, HW_MISSES, HAWSER_REASON_OUT_OF_RANGE);
}

hw_foresight hw_shot_foresee(const hw_step_context *context, const hw_points *points,
                             const hw_rope *rope, const hw_sighting *sighting, double top_speed) {
    hw_foresight seen = {.shot = hw_shot_begin(context, points, rope, sighting)};
    hw_flight_clock clock = {0, HW_HUGE * HW_HUGE, top_speed};
    do {
        seen.flight = hw_shot_fly(context, points, rope, &seen.shot, &clock);
    } while (seen.flight.news == HW_GLANCES);
    seen.time = clock.time;
    return seen;
}
