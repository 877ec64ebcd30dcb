// Firing, flying, landing and coming back.
#include "hook/hook.h"

#include "rope/gauge.h"

static void start_back(hw_rope *rope) {
    rope->phase = HAWSER_PHASE_RETRACTING;
    rope->length = HW_UNMEASURED;
}

static void send_out(hw_rope *rope) {
    hw_rope_stow(rope);
    rope->phase = HAWSER_PHASE_FLYING;
}

bool hw_hook_fire(hw_space *space, hw_rope *rope, hw_hook *hook, hw_vec3 direction) {
    hawser_refire refire =
        rope->phase == HAWSER_PHASE_IDLE ? HAWSER_REFIRE_RESTART : rope->tuning.refire;
    if (refire == HAWSER_REFIRE_REFUSE) {
        return false;
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_let_go(space, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_RELEASED);
    }
    hook->direction = direction;
    hook->waiting = true;
    if (refire == HAWSER_REFIRE_RESTART || rope->unlaid) {
        send_out(rope);
    }
    return true;
}

void hw_hook_attach(hw_space *space, hw_rope *rope, hw_hook *hook, const hw_target *target,
                    double length) {
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_let_go(space, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_RELEASED);
    }
    hw_rope_stow(rope);
    hw_rope_hold(space, rope, target);
    rope->length = length;
    *hook = (hw_hook){0};
}

void hw_hook_release(hw_space *space, hw_rope *rope, hw_hook *hook) {
    hw_body *rider = &space->bodies[rope->rider];
    hook->waiting = false;
    if (rope->phase == HAWSER_PHASE_FLYING) {
        start_back(rope);
    }
    if (rope->phase != HAWSER_PHASE_ATTACHED) {
        return;
    }
    hw_vec3 boost = hw_add_scaled(hw_scale(hw_unit(rider->velocity), rope->tuning.release_boost),
                                  hw_space_up(space, rider), rope->tuning.release_lift);
    if (!hw_is_zero(boost) && hw_body_is_movable(rider)) {
        hw_body_kick(rider, rider->pose.position, hw_scale(boost, rider->mass));
    }
    hw_rope_let_go(space, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_RELEASED);
}

static void report_flight(hw_space *space, const hw_rope *rope, hawser_event_type type,
                          const hw_flight *flight) {
    hawser_event event = hw_rope_event(space, rope, type, flight->reason);
    event.point = flight->target.point;
    event.normal = flight->target.normal;
    event.body = hw_pool_id(&space->body_pool, flight->target.body);
    event.shape = hw_pool_id(&space->shape_pool, flight->target.shape);
    hw_report(space, &event);
}

static void tug(hw_space *space, const hw_rope *rope, const hw_tracer *tracer,
                const hw_target *target) {
    hw_body *body = hw_space_other_body(space, target->body);
    hw_body *rider = &space->bodies[rope->rider];
    const hw_node *last = &tracer->nodes[tracer->count - 1];
    hw_vec3 back = hw_unit(hw_sub(tracer->nodes[1].position, tracer->nodes[0].position));
    double mobility = hw_body_mobility(body, target->point, back);
    if (mobility > 0) {
        double impulse = rope->tuning.tug_speed / (mobility + 1 / rider->mass);
        hw_body_kick(body, target->point, hw_scale(back, impulse));
        hw_body_kick(rider, last->position,
                     hw_scale(hw_unit(hw_sub(last[-1].position, last->position)), impulse));
    }
}

/// Leads the rope's end to where the flight's news happened. A rope that cannot follow turns the
/// news into a miss.
static void follow_shot(const hw_rope *rope, hw_tracer *tracer, hw_flight *flight) {
    const hw_target *target = &flight->target;
    if (rope->tuning.hook_radius > 0) {
        hw_rope_lead(rope, tracer, HW_HOOK_END,
                     hw_add_scaled(target->point, target->normal, rope->tuning.hook_radius));
    }
    hawser_reason stuck = hw_rope_lead(rope, tracer, HW_HOOK_END, target->point);
    hw_rope_tighten(rope, tracer);
    if (flight->news == HW_GLANCES && tracer->count >= tracer->capacity) {
        stuck = HAWSER_REASON_OUT_OF_BENDS;
    } else if (hw_distance(tracer->nodes[0].position, target->point) <= tracer->tolerances->leash) {
        return;
    }
    if (flight->news != HW_MISSES) {
        flight->news = HW_MISSES;
        flight->reason = stuck;
    }
}

static void land(hw_space *space, hw_rope *rope, hw_hook *hook, const hw_tracer *tracer,
                 const hw_flight *flight) {
    rope->anchor = rope->lifted = tracer->nodes[0].position;
    if (flight->news != HW_GRABS) {
        report_flight(space, rope, flight->news == HW_TUGS ? HAWSER_EVENT_TUG : HAWSER_EVENT_MISS,
                      flight);
        start_back(rope);
        return;
    }
    hw_rope_hold(space, rope, &flight->target);
    rope->lifted = hw_space_localise(space, rope->anchor_body, tracer->nodes[0].position);
    rope->flags = HAWSER_FLAG_ATTACHED;
    hw_gauge gauge;
    hw_gauge_path(&gauge, rope, tracer, hw_rope_slot(space, rope), false);
    rope->length = gauge.length;
    hook->drive = (hw_drive){0};
}

static void leave_slot(hw_space *space, const hw_points *points, hw_rope *rope, hw_hook *hook) {
    hook->shot = hw_shot_begin(space, points, rope, hook->direction);
    hook->waiting = false;
    hawser_event event = hw_rope_event(space, rope, HAWSER_EVENT_FIRE, HAWSER_REASON_NONE);
    event.velocity = hook->shot.velocity;
    event.speed = rope->tuning.hook_speed > 0 ? hw_length(event.velocity) : 0;
    hw_report(space, &event);
}

static void fly(hw_space *space, const hw_points *points, hw_rope *rope, hw_hook *hook,
                hw_tracer *tracer, double dt) {
    if (hw_distance(tracer->nodes[0].position, hook->shot.position) >
            space->tolerances.leash + rope->tuning.hook_radius ||
        tracer->lost) {
        hawser_reason stuck = tracer->lost                          ? HAWSER_REASON_OUT_OF_BUDGET
                              : tracer->stuck != HAWSER_REASON_NONE ? tracer->stuck
                                                                    : HAWSER_REASON_BLOCKED;
        land(space, rope, hook, tracer,
             &(hw_flight){HW_MISSES,
                          stuck,
                          0,
                          {tracer->nodes[0].position, HW_ZERO, HW_NONE, HW_NONE, HW_NONE}});
        return;
    }
    for (double time = 0;;) {
        hw_flight flight = hw_shot_fly(space, points, rope, &hook->shot, &time, dt, !space->frozen);
        if (flight.news == HW_FLIES_ON) {
            // The rest of the way is swept with the rider's and the shapes' moves, once they are
            // known.
            rope->anchor = rope->lifted = hook->shot.position;
            return;
        }
        follow_shot(rope, tracer, &flight);
        if (flight.news != HW_GLANCES) {
            if (flight.news == HW_TUGS) {
                tug(space, rope, tracer, &flight.target);
            }
            land(space, rope, hook, tracer, &flight);
            return;
        }
        hw_node bend = hw_bare_node(tracer->nodes[0].position);
        bend.edge = HW_LOOSE;
        hw_tracer_insert(tracer, 1, bend);
        report_flight(space, rope, HAWSER_EVENT_RICOCHET, &flight);
    }
}

/// The rope shortens at `return_speed` whatever the rider does. Returns whether the hook is back.
static bool retract(hw_space *space, hw_rope *rope, hw_tracer *tracer, double dt) {
    double length = hw_tracer_length(tracer);
    double approach = hw_length(space->bodies[rope->rider].velocity) * dt;
    rope->length = hw_min(rope->length, length + (rope->length == HW_UNMEASURED ? 0 : approach)) -
                   rope->tuning.return_speed * dt;
    hw_rope_drop_anchor(space, rope);
    if (rope->tuning.return_speed == 0 || tracer->lost ||
        hw_draw_in(tracer, hw_max(0, length - rope->length))) {
        return true;
    }
    rope->anchor = rope->lifted = tracer->nodes[0].position;
    return false;
}

static void come_home(hw_space *space, hw_rope *rope, const hw_hook *hook) {
    hw_rope_stow(rope);
    hawser_event event = hw_rope_event(space, rope, HAWSER_EVENT_RETURN, HAWSER_REASON_NONE);
    event.point = hw_rope_slot(space, rope);
    hw_report(space, &event);
    if (hook->waiting) {
        send_out(rope);
    }
}

static bool has_loose_bends(const hw_path *path) {
    for (uint32_t i = 0; i < path->bend_count; i++) {
        if (path->bends[i].edge == HW_LOOSE) {
            return true;
        }
    }
    return false;
}

static void travel(hw_space *space, const hw_points *points, hw_rope *rope, hw_hook *hook,
                   double dt) {
    hawser_phase phase = rope->phase;
    bool tightens = has_loose_bends(&rope->path) &&
                    (phase != HAWSER_PHASE_FLYING || rope->tuning.tighten_in_flight);
    if (phase == HAWSER_PHASE_ATTACHED && !tightens) {
        return;
    }
    hw_tracer tracer;
    hw_rope_trace(&tracer, space, rope, &rope->path);
    if (tightens) {
        double before = hw_tracer_length(&tracer);
        hw_tighten_loose(&tracer, rope->tuning.tighten_speed * dt);
        hw_rope_tighten(rope, &tracer);
        // The chain that tightening frees is taken in, not left as slack.
        if (rope->length != HW_UNMEASURED) {
            double freed = hw_max(0, before - hw_tracer_length(&tracer));
            rope->length = hw_max(rope->tuning.min_length, rope->length - freed);
        }
    }
    if (phase == HAWSER_PHASE_FLYING) {
        fly(space, points, rope, hook, &tracer, dt);
    }
    bool home = phase == HAWSER_PHASE_RETRACTING && retract(space, rope, &tracer, dt);
    if (home) {
        tracer.count = 2;
    }
    hw_rope_keep(space, rope, &tracer);
    if (home) {
        come_home(space, rope, hook);
    }
}

void hw_hook_begin_step(hw_space *space, const hw_points *points, hw_rope *rope, hw_hook *hook,
                        double dt) {
    bool leaves = rope->phase == HAWSER_PHASE_FLYING && rope->unlaid;
    hw_rope_settle(space, rope);
    if (leaves) {
        leave_slot(space, points, rope, hook);
    }
    if (rope->phase != HAWSER_PHASE_IDLE) {
        travel(space, points, rope, hook, dt);
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hook->waiting = false;
        hw_drive_choose(space, rope, &hook->drive);
    }
}

hawser_aim hw_hook_aim(const hw_space *space, const hw_points *points, const hw_rope *rope,
                       hw_vec3 direction) {
    hw_shot shot = hw_shot_begin(space, points, rope, direction);
    hawser_aim aim = {.direction = shot.point == HW_NONE ? direction : hw_unit(shot.velocity),
                      .marked_point = hw_pool_id(&points->pool, shot.point)};
    hw_flight flight;
    do {
        double time = 0;
        flight = hw_shot_fly(space, points, rope, &shot, &time, HW_HUGE * HW_HUGE, false);
    } while (flight.news == HW_GLANCES);
    aim.holds = flight.news == HW_GRABS || flight.news == HW_TUGS;
    aim.reason = flight.reason;
    aim.point = flight.target.point;
    aim.normal = flight.target.normal;
    aim.distance = shot.flown;
    aim.shape = hw_pool_id(&space->shape_pool, flight.target.shape);
    aim.body = hw_pool_id(&space->body_pool, flight.target.body);
    aim.surface = flight.surface;
    aim.ricochets = shot.ricochets;
    return aim;
}
