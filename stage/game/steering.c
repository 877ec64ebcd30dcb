// The skills that bots and demos share.
#include "game/steering.h"

enum { FALL_CHORDS = 8 };

/// In radians a second.
static const double turn_rate = 4;

static hawser_vec3 limited(hawser_vec3 a, double most) {
    double length = vec3_length(a);
    return length > most ? vec3_scale(a, most / length) : a;
}

bool look_arrives(const game *playing, const actor *who, hawser_vec3 wanted) {
    return distance_between(vec3_unit(wanted), who->look) <= turn_rate / playing->plan->rate;
}

hawser_vec3 turn_look(const game *playing, const actor *who, hawser_vec3 wanted) {
    if (vec3_is_zero(wanted) || look_arrives(playing, who, wanted)) {
        return vec3_unit(wanted);
    }
    hawser_vec3 way = vec3_across(vec3_unit(wanted), who->look);
    if (vec3_dot(wanted, who->look) < 0) {
        // Round by the side, not over the top.
        hawser_vec3 side = vec3_cross(playing->plan->up, who->look);
        way = vec3_is_zero(side) ? way : vec3_scale(side, vec3_dot(side, wanted) < 0 ? -1 : 1);
    }
    return vec3_unit(vec3_along(who->look, vec3_unit(way), turn_rate / playing->plan->rate));
}

hawser_aim aim_along(const game *playing, const actor *who, uint32_t hook, hawser_vec3 direction) {
    hawser_aim aim = {0};
    hawser_hook_aim(playing->running->world, actor_hook(playing, who, hook), &direction, &aim,
                    sizeof aim);
    return aim;
}

hawser_hit probe(const game *playing, hawser_vec3 from, hawser_vec3 to, double radius) {
    hawser_cast cast = {.origin = from,
                        .translation = vec3_subtract(to, from),
                        .radius = radius,
                        .ignored_layers = SCENE_RIDER_LAYER};
    hawser_hit hit = {0};
    hawser_world_cast(playing->running->world, &cast, sizeof cast, &hit, sizeof hit);
    return hit;
}

bool ground_under(const game *playing, hawser_vec3 point, double depth) {
    return probe(playing, point, vec3_along(point, playing->plan->up, -metres(playing, depth)), 0)
        .found;
}

double time_to_fall(const game *playing, const actor *who, hawser_vec3 to) {
    double gravity = vec3_length(playing->plan->gravity);
    double rise = height_of(playing, actor_velocity(playing, who));
    double drop = height_of(playing, vec3_subtract(actor_position(playing, who), to));
    double square = rise * rise + 2 * gravity * drop;
    return square < 0 || gravity == 0 ? -1 : (rise + sqrt(square)) / gravity;
}

bool fall_is_clear(const game *playing, const actor *who, double seconds) {
    const scene_rider *rider = &playing->plan->riders[who->part.rider];
    hawser_vec3 feet = vec3_along(actor_position(playing, who), playing->plan->up,
                                  rider->radius - rider->height / 2);
    hawser_vec3 velocity = actor_velocity(playing, who);
    hawser_vec3 from = feet;
    for (int i = 1; i <= FALL_CHORDS; i++) {
        double t = seconds * i / FALL_CHORDS;
        hawser_vec3 to = vec3_along(feet, vec3_along(velocity, playing->plan->gravity, t / 2), t);
        if (probe(playing, from, to, rider->radius).found) {
            return false;
        }
        from = to;
    }
    return true;
}

hawser_vec3 steer_to(const game *playing, const actor *who, hawser_vec3 to) {
    hawser_vec3 way = level_way(playing, actor_position(playing, who), to);
    double time = time_to_fall(playing, who, to);
    if (actor_footing(playing, who).grounded || time <= 0) {
        return limited(vec3_scale(way, 1 / metres(playing, 1)), 1);
    }
    hawser_vec3 velocity = vec3_across(actor_velocity(playing, who), playing->plan->up);
    hawser_vec3 change = vec3_subtract(vec3_scale(way, 1 / time), velocity);
    return limited(vec3_scale(change, 1 / metres(playing, 1)), 1);
}

hawser_vec3 pump_toward(const game *playing, const actor *who, hawser_vec3 anchor, hawser_vec3 to) {
    hawser_vec3 position = actor_position(playing, who);
    hawser_vec3 plane = level_way(playing, anchor, to);
    // Under the anchor any plane will do, and it is enough to head for the place.
    if (vec3_length(plane) < metres(playing, 3)) {
        return vec3_unit(level_way(playing, position, to));
    }
    plane = vec3_unit(plane);
    hawser_vec3 velocity = vec3_across(actor_velocity(playing, who), playing->plan->up);
    hawser_vec3 astray = vec3_across(velocity, plane);
    double sign = vec3_dot(velocity, plane) < -metres(playing, 0.1) ? -1 : 1;
    return vec3_unit(vec3_along(vec3_scale(plane, sign), astray, -1 / metres(playing, 2)));
}

double reel_to(const game *playing, const hawser_rope_state *rope, double length) {
    // A reel that slows faster than gravity does leaves its rider flying on a slack rope.
    double slowing = vec3_length(playing->plan->gravity) / 5;
    double left = rope->length - length;
    double speed = fmin(sqrt(2 * slowing * fabs(left)), fabs(left) * playing->plan->rate / 2);
    return speed < playing->rules.reel_speed ? copysign(speed / playing->rules.reel_speed, left)
                                             : copysign(1, left);
}
