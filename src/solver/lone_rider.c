#include "solver/lone_rider.h"

#include "constraint/formulas.h"

/// A swing that needs more substeps is left to an island, which can also limit its whirling.
enum { MOST_LONE_SUBSTEPS = 8 };

typedef struct lone_rider {
    const hw_step_context *context;
    const hw_rope *rope;
    const hw_body *body;
    hw_glide glide;
    hw_vec3 slot, velocity;
    hw_vec3 direction;  ///< Unit, from the pivot to the slot.
    double reach;       ///< From the pivot to the slot.
    double length;      ///< Of the rope.
    double pull;        ///< The speed that the rope has given along itself in this step.
    bool taut, stalled;
    bool has_swung;  ///< In some part of this step.
} lone_rider;

static void place_slot(lone_rider *rider, hw_vec3 slot) {
    hw_vec3 span = hw_sub(slot, rider->glide.pivot);
    rider->slot = slot;
    rider->reach = hw_length(span);
    rider->direction = hw_scale(span, rider->reach > 0 ? 1 / rider->reach : 0);
}

/// Gravity and pumping, for half of a substep.
static void accelerate(lone_rider *rider, double h) {
    rider->velocity = hw_add_scaled(rider->velocity, rider->body->gravity, h / 2);
    if (hw_rope_pumps(rider->rope)) {
        rider->velocity =
            hw_add(rider->velocity, hw_pump(rider->rope, rider->direction, HW_ZERO, h / 2));
    }
}

/// How far back along its present direction the rope draws a slot that would fly to `free`: the d
/// for which |free - d * direction - pivot| is the rope that is left. 0 if it does not pull.
static double distance_drawn(const lone_rider *rider, hw_vec3 free, double length) {
    hw_vec3 span = hw_sub(free, rider->glide.pivot);
    double left = length - rider->glide.fixed_length;
    double over = hw_length_squared(span) - left * left;
    double along = hw_dot(span, rider->direction);
    double discriminant = along * along - over;
    // By the root that does not cancel.
    return left > 0 && over > 0 && along > 0 && discriminant > 0
               ? over / (along + hw_sqrt(discriminant))
               : 0;
}

static bool glide_to(lone_rider *rider, hw_vec3 slot, double h) {
    bool arrived =
        !hw_rope_meets_shapes(rider->context, rider->rope) || hw_glide_to(&rider->glide, slot, h);
    place_slot(rider, slot);
    return arrived;
}

static void brake(lone_rider *rider, double h) {
    if (hw_has_speed_limits(&rider->rope->tuning)) {
        rider->velocity =
            hw_add(rider->velocity,
                   hw_swing_braking(&rider->rope->tuning, rider->velocity, rider->direction, h));
    }
}

/// One substep of RATTLE on a taut rope.
static bool swing(lone_rider *rider, double h) {
    const hw_rope *rope = rider->rope;
    const hw_tolerances *tolerances = &rider->context->tolerances;
    double length = hw_reeled_length(rope, rider->length, h, HW_HUGE);
    // The most speed that the reel gives in each impulse. The rope gives whatever holds the rider.
    double most = h / 2 * hw_reel_force(rope, rider->body->mass, tolerances->reel_acceleration) /
                  rider->body->mass;
    accelerate(rider, h);

    // The first impulse and the bends' places are solved in turn, until both hold.
    hw_vec3 free = hw_add_scaled(rider->slot, rider->velocity, h);
    hw_vec3 next = free;
    double drawn = 0;
    bool strains = false;
    hw_glide_news news = HW_SLID;
    for (uint32_t i = 0; i < HW_MOST_SLIDES && news == HW_SLID; i++) {
        drawn = distance_drawn(rider, free, length);
        strains = length < rider->length && drawn > most * h;
        drawn = strains ? hw_max(most * h, distance_drawn(rider, free, rider->length)) : drawn;
        next = hw_add_scaled(free, rider->direction, -drawn);
        news = drawn > 0 ? hw_glide_slide(&rider->glide, next) : HW_EVENTFUL;
    }
    if (news != HW_SETTLED ||
        (hw_rope_meets_shapes(rider->context, rope) && !hw_glide_finish(&rider->glide, next, h))) {
        return false;
    }
    double first = drawn / h;
    rider->velocity = hw_add_scaled(rider->velocity, rider->direction, -first);
    place_slot(rider, next);
    if (strains) {
        length = drawn > most * h
                     ? rider->length
                     : hw_clamp(rider->glide.fixed_length + rider->reach, length, rider->length);
        rider->stalled |= rider->length - length < tolerances->still * h;
    }
    rider->length = length;
    accelerate(rider, h);

    double outward = hw_dot(rider->velocity, rider->direction);
    double rate = hw_reel_rate(rope, length);
    double second = hw_max(hw_max(hw_min(outward + rate, most), outward + hw_min(rate, 0)), -first);
    rider->velocity = hw_add_scaled(rider->velocity, rider->direction, -second);
    rider->pull += first + second;
    brake(rider, h);
    return true;
}

static double stretch_of(const lone_rider *rider) {
    return rider->glide.fixed_length + rider->reach - rider->length;
}

/// Whether it is taut, or about to be.
static bool is_swinging(lone_rider *rider) {
    const hw_tolerances *tolerances = &rider->context->tolerances;
    bool swings =
        rider->taut ||
        (stretch_of(rider) > -tolerances->stretch &&
         hw_dot(rider->velocity, rider->direction) + rider->rope->reel_speed > -tolerances->still);
    rider->has_swung |= swings;
    return swings;
}

/// The spring and pumping, for half of a substep.
static void pull_on_spring(lone_rider *rider, double h, double foresight) {
    const hw_spring spring = {.mass = 1,
                              .inverse_mass = 1,
                              .stretch = stretch_of(rider),
                              .outward = hw_dot(rider->velocity, rider->direction),
                              .sharers = 1};
    double pull = spring.stretch > 0
                      ? hw_spring_impulse(&rider->rope->tuning, &spring, h / 2, h, foresight)
                      : 0;
    rider->taut = pull != 0;
    if (hw_rope_pumps(rider->rope) && is_swinging(rider)) {
        rider->velocity =
            hw_add(rider->velocity, hw_pump(rider->rope, rider->direction, HW_ZERO, h / 2));
    }
    rider->velocity = hw_add_scaled(rider->velocity, rider->direction, -pull);
    rider->pull += pull;
}

/// The rope's length after a substep in which the slot flies free.
static double reel_in_flight(const lone_rider *rider, double h, hw_vec3 *next, double *path) {
    *next =
        hw_add_scaled(rider->slot, hw_add_scaled(rider->velocity, rider->body->gravity, h / 2), h);
    *path = rider->glide.fixed_length + hw_distance(rider->glide.pivot, *next);
    return hw_reeled_length(rider->rope, rider->length, h,
                            *path + rider->context->tolerances.stretch / 2);
}

/// One substep on an elastic rope.
static bool bounce(lone_rider *rider, double h) {
    const hawser_tuning *tuning = &rider->rope->tuning;
    hw_vec3 next;
    double path = 0;
    double length =
        rider->rope->reel_speed != 0 ? reel_in_flight(rider, h, &next, &path) : rider->length;
    double pull = rider->pull;
    pull_on_spring(rider, h, 0);
    rider->velocity = hw_add_scaled(rider->velocity, rider->body->gravity, h / 2);
    if (!glide_to(rider, hw_add_scaled(rider->slot, rider->velocity, h), h)) {
        return false;
    }
    rider->velocity = hw_add_scaled(rider->velocity, rider->body->gravity, h / 2);
    pull_on_spring(rider, h, 1);
    bool stalls = length < rider->length && tuning->reel_force > 0 &&
                  (rider->pull - pull) * rider->body->mass > tuning->reel_force * h;
    rider->stalled |= stalls;
    rider->length = stalls ? rider->length : length;
    if (tuning->break_stretch > 0 && stretch_of(rider) > tuning->break_stretch) {
        rider->length = rider->glide.fixed_length + rider->reach - tuning->break_stretch;
        if (!tuning->pay_out) {
            return false;
        }
    }
    if (is_swinging(rider)) {
        brake(rider, h);
    }
    return true;
}

/// One substep on a rope that stays slack.
static bool fall(lone_rider *rider, double h) {
    hw_vec3 next;
    double path = 0;
    double length = reel_in_flight(rider, h, &next, &path);
    bool slack = hw_max(path, rider->glide.fixed_length + rider->reach) +
                     rider->context->tolerances.stretch <
                 hw_min(length, rider->length);
    rider->velocity = hw_add_scaled(rider->velocity, rider->body->gravity, h);
    rider->length = length;
    return slack && glide_to(rider, next, h);
}

static bool take_substeps(lone_rider *rider, double dt) {
    const double hertz = rider->rope->tuning.spring_hertz;
    for (double left = dt; left > 0;) {
        // An island stops a rider that is inside the wall at a bend from swinging out again.
        bool in_wall = left < dt && rider->glide.last > 1 && rider->reach < rider->body->radius;
        if (in_wall || rider->reach == 0) {
            return false;
        }
        double rate = hw_max(1 / HW_LONGEST_SUBSTEP, 2 * HW_PI * hertz / HW_MOST_SPRING_PHASE);
        if (rider->taut ||
            (hertz > 0 && stretch_of(rider) >= -rider->context->tolerances.stretch)) {
            rate = hw_max(rate, hw_sqrt(hw_turn_rate_squared(rider->velocity, rider->direction,
                                                             rider->reach, rider->body->gravity)) /
                                    HW_MOST_TURN);
        }
        double h = left / hw_pieces(rate * left, MOST_LONE_SUBSTEPS);
        if (rate * dt > MOST_LONE_SUBSTEPS || !(hertz > 0     ? bounce(rider, h)
                                                : rider->taut ? swing(rider, h)
                                                              : fall(rider, h))) {
            return false;
        }
        left -= h;
    }
    return true;
}

static bool is_lone(const hw_step_context *context, const hw_rope *rope, const hw_body *body) {
    return body->coupling == HAWSER_COUPLING_CHARACTER && body->rope_count == 1 &&
           body->member == HW_NONE && !body->kicked && !rope->tuning.pump_planar &&
           !rope->tuning.rod && !(rope->flags & HAWSER_FLAG_SNAGGED) &&
           hw_is_zero(context->plane_normal);
}

/// Writes the outcome of the step to the rope and its rider.
static void hand_back(const lone_rider *rider, hw_rope *rope, hw_body *body, hw_vec3 move,
                      double dt) {
    HW_ASSERT(rider->pull >= 0 && !body->solved);
    bool rigid = rope->tuning.spring_hertz == 0;
    rope->reeled = rigid ? hw_max(0, rope->length - rider->length) : 0;
    rope->taut = rider->taut;
    rope->length = rider->length;
    rope->excess = rope->lent_speed = 0;
    rope->tension = rope->anchor_tension = rider->pull * body->mass / dt;
    rope->flags |=
        (rider->pull > 0 ? HAWSER_FLAG_TAUT : 0U) | (rider->stalled ? HAWSER_FLAG_STALLED : 0U);

    body->solved = true;
    body->expected = (hw_pose){hw_add(body->pose.position, move), body->pose.rotation};
    body->expected_velocity = rider->velocity;
    body->pull = rider->taut || rider->has_swung || rider->pull > 0
                     ? hw_sub(rider->velocity, hw_add_scaled(body->velocity, body->gravity, dt))
                     : HW_ZERO;
    body->flags |= rope->flags & (HAWSER_FLAG_TAUT | HAWSER_FLAG_STALLED);
    if (rigid) {
        body->rope_direction = hw_negate(rider->direction);
        body->rope_span = rider->reach;
        body->slack = hw_max(0, rider->length - (rider->glide.fixed_length + rider->reach));
    }
}

bool hw_step_lone_rider(const hw_step_context *context, hw_rope *rope, double dt) {
    hw_body *body = &context->bodies[rope->rider];
    if (!is_lone(context, rope, body)) {
        return false;
    }
    lone_rider rider = {.context = context,
                        .rope = rope,
                        .body = body,
                        .velocity = body->velocity,
                        .length = rope->length,
                        .taut = rope->taut};
    hw_path_editor editor;
    hw_rope_edit_ahead(&editor, context, rope, &rope->path);
    if (!hw_rope_begin_glide(rope, &editor, &rider.glide)) {
        return false;
    }
    hw_vec3 start = hw_rope_slot(context, rope);
    place_slot(&rider, start);
    bool rigid = rope->tuning.spring_hertz == 0;
    // An island reports a stall that begins.
    if ((rigid && stretch_of(&rider) > context->tolerances.stretch) || !take_substeps(&rider, dt) ||
        (rider.stalled && !rope->was_stalled) ||
        (rope->tuning.break_force > 0 && rider.pull * body->mass > rope->tuning.break_force * dt)) {
        return false;
    }

    rope->has_predicted = hw_rope_meets_shapes(context, rope);
    hw_editor_store(&editor, &rope->predicted);
    hand_back(&rider, rope, body, hw_sub(rider.slot, start), dt);
    return true;
}
