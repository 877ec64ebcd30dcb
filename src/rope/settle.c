// Bringing a rope's path to where the bodies really are, and acting on what that shows.
#include "rope/gauge.h"

/// A reel that loses more than this share of a step's winding to a blocked body is stalled.
static const double stalled_share = 0.9;

void hw_rope_trace(hw_tracer *tracer, const hw_space *space, const hw_rope *rope,
                   const hw_path *path) {
    const hawser_tuning *tuning = &rope->tuning;
    hw_filter filter = hw_rope_filter(rope);
    tracer->space = space;
    tracer->tolerances = &space->tolerances;
    tracer->nodes = space->nodes;
    tracer->capacity = tuning->max_bends + 2;
    tracer->filter = filter;
    tracer->clearings = hw_clearings_are_current(&rope->clearings, &space->level, filter.layers)
                            ? &rope->clearings
                            : NULL;
    tracer->revision = space->revision;
    tracer->leg = HW_AHEAD;
    tracer->time = 0;
    tracer->sweeps = 0;
    tracer->budget = tuning->wrap_budget == 0 ? UINT32_MAX : tuning->wrap_budget;
    hw_tracer_load(tracer, path);
}

hawser_reason hw_rope_lead(const hw_rope *rope, hw_tracer *tracer, hw_end end, hw_vec3 target) {
    if (rope->tuning.wrap == HAWSER_WRAP_APPROXIMATE) {
        return hw_lead_by_casts(tracer, end, target);
    }
    if (hw_rope_meets_shapes(tracer->space, rope)) {
        return hw_lead_end(tracer, end, target);
    }
    tracer->nodes[hw_end_index(tracer, end)].position = target;
    return HAWSER_REASON_NONE;
}

void hw_rope_tighten(const hw_rope *rope, hw_tracer *tracer) {
    if (rope->tuning.wrap != HAWSER_WRAP_APPROXIMATE) {
        hw_tighten(tracer);
    }
}

/// Lays a new path: both ends start in the rider, where it is known to be clear, and are led out.
static void lay_path(const hw_rope *rope, hw_tracer *tracer, const hw_rope_view *view) {
    const hw_body *rider = &tracer->space->bodies[rope->rider];
    hw_vec3 hook = rope->phase == HAWSER_PHASE_ATTACHED ? view->anchor : view->slot;
    tracer->nodes[0].position = hook;
    tracer->nodes[1].position = view->slot;
    if (!hw_rope_meets_shapes(tracer->space, rope)) {
        return;
    }
    hw_vec3 way = hw_sub(view->anchor, view->slot);
    hw_vec3 start = hw_nudge_clear(
        tracer, rider->coupling == HAWSER_COUPLING_CHARACTER ? rider->pose.position : view->slot,
        way);
    tracer->nodes[0].position = tracer->nodes[1].position = start;
    hw_lead_end(tracer, HW_SLOT_END, view->slot);
    hw_vec3 slot = tracer->nodes[tracer->count - 1].position;
    tracer->count = 2;
    tracer->nodes[0] = tracer->nodes[1] = hw_bare_node(slot);
    if (rope->phase == HAWSER_PHASE_ATTACHED &&
        hw_lead_end(tracer, HW_HOOK_END, hook) != HAWSER_REASON_NONE) {
        tracer->count = 2;
        tracer->nodes[0] = hw_bare_node(hw_nudge_clear(tracer, hook, hw_negate(way)));
        tracer->nodes[1] = hw_bare_node(slot);
        hw_find_ghosts(tracer, 0);
    }
}

static void follow_bodies(const hw_rope *rope, hw_tracer *tracer, const hw_rope_view *view) {
    const hw_space *space = tracer->space;
    tracer->revision = rope->revision;
    hw_free_lost_bends(tracer);
    if (rope->recheck) {
        hw_find_ghosts(tracer, 0);
    }
    hw_vec3 hook = hw_space_place(space, rope->anchor_body, rope->lifted);
    if (hw_rope_meets_shapes(space, rope)) {
        hw_carry(tracer, 1, rope->anchor_body, hook, view->slot);
    } else {
        tracer->time = 1;
        hw_rope_lead(rope, tracer, HW_HOOK_END, hook);
        tracer->stuck = hw_rope_lead(rope, tracer, HW_SLOT_END, view->slot);
    }
    tracer->revision = space->revision;
    if (rope->revision != space->revision && hw_rope_meets_shapes(space, rope)) {
        hw_find_ghosts(tracer, rope->revision);
    }
    if (tracer->ghosts.count > 0) {
        hw_lay_ghosts(tracer);
    }
}

static bool is_snagged(const hw_tracer *tracer, hw_vec3 slot) {
    double gap = hw_distance(tracer->nodes[tracer->count - 1].position, slot);
    return tracer->stuck != HAWSER_REASON_NONE &&
           gap > (tracer->stuck == HAWSER_REASON_BLOCKED ? tracer->tolerances->held_back
                                                         : tracer->tolerances->landing);
}

static void measure_rope(const hw_rope *rope, const hw_tracer *tracer, hw_rope_view *view) {
    hw_gauge gauge;
    hw_gauge_path(&gauge, rope, tracer, view->slot, view->snagged);
    view->path_length = view->length = gauge.length;
    if (rope->phase != HAWSER_PHASE_ATTACHED || hw_rope_spools(rope) ||
        (rope->unlaid && rope->length == 0)) {
        return;
    }
    // What the reel wound in against a body that could not come is paid back, so it never winds up.
    double refused = hw_clamp(
        gauge.length - rope->length - rope->excess - tracer->tolerances->rounding, 0, rope->reeled);
    view->length = rope->length + refused;
    view->stalled = refused > stalled_share * rope->reeled;
}

hw_rope_view hw_rope_look(const hw_space *space, const hw_rope *rope, hw_tracer *tracer) {
    hw_rope_view view = {.anchor = hw_rope_anchor(space, rope), .slot = hw_rope_slot(space, rope)};
    const hw_body *rider = &space->bodies[rope->rider];
    const hw_body *held = hw_space_body(space, rope->anchor_body);
    double obeyed = space->tolerances.obeyed;
    bool keeps_ahead =
        rope->has_ahead && hw_body_is_within(rider, obeyed) && hw_body_is_within(held, obeyed);
    hw_rope_trace(tracer, space, rope, keeps_ahead ? &rope->ahead : &rope->path);
    if (rope->unlaid) {
        view.anchor = rope->phase == HAWSER_PHASE_ATTACHED ? view.anchor : view.slot;
        lay_path(rope, tracer, &view);
    } else if (hw_body_has_jumped(rider) || hw_body_has_jumped(held)) {
        view.jumped = true;
        tracer->revision = rope->revision;
        hw_free_lost_bends(tracer);
        view.length = view.path_length = hw_tracer_length(tracer);
        return view;
    } else {
        tracer->leg = keeps_ahead ? HW_FROM_EXPECTED : HW_FROM_PREVIOUS;
        follow_bodies(rope, tracer, &view);
    }
    hw_rope_tighten(rope, tracer);
    view.snagged = is_snagged(tracer, view.slot);
    if (rope->unlaid && rope->phase != HAWSER_PHASE_ATTACHED) {
        return view;
    }
    measure_rope(rope, tracer, &view);
    return view;
}

static void report_bend(hw_space *space, const hw_rope *rope, hawser_event_type type,
                        hw_bend bend) {
    hawser_event event = hw_rope_event(space, rope, type, HAWSER_REASON_NONE);
    bool on_shape = bend.shape != HW_NONE && space->level.shapes[bend.shape].mesh;
    event.point = bend.position;
    event.shape = on_shape ? space->shape_pool.ids[bend.shape] : 0;
    event.body = on_shape ? hw_pool_id(&space->body_pool, space->level.shapes[bend.shape].body) : 0;
    hw_report(space, &event);
}

/// A bend that passes from one edge to the next is the same bend, so only a change in their number
/// is reported, at the first place where the two paths differ.
static void report_bends(hw_space *space, const hw_rope *rope, const hw_tracer *tracer) {
    const hw_bend *old = rope->path.bends;
    const hw_node *now = tracer->nodes + 1;
    uint32_t old_count = rope->path.bend_count;
    uint32_t new_count = tracer->count - 2;
    uint32_t same = 0;
    while (same < old_count && same < new_count && old[same].shape == now[same].shape &&
           old[same].edge == now[same].edge) {
        same++;
    }
    for (uint32_t i = same; i + new_count < same + old_count; i++) {
        report_bend(space, rope, HAWSER_EVENT_BEND_REMOVED, old[i]);
    }
    for (uint32_t i = same; i + old_count < same + new_count; i++) {
        report_bend(space, rope, HAWSER_EVENT_BEND_ADDED,
                    (hw_bend){now[i].position, now[i].shape, now[i].edge});
    }
}

void hw_rope_keep(hw_space *space, hw_rope *rope, const hw_tracer *tracer) {
    report_bends(space, rope, tracer);
    hw_tracer_store(tracer, &rope->path);
    rope->has_ahead = false;
}

void hw_rope_keep_ahead(hw_space *space, hw_rope *rope) {
    const hw_path *ahead = &rope->ahead;
    if (rope->has_ahead && ahead->bend_count != rope->path.bend_count && ahead->ghosts.count == 0 &&
        ahead->crushed_by == HW_NONE && rope->revision == space->revision &&
        hw_body_is_within(&space->bodies[rope->rider], space->tolerances.obeyed)) {
        hw_tracer tracer;
        hw_rope_trace(&tracer, space, rope, ahead);
        report_bends(space, rope, &tracer);
        hw_path_copy(&rope->path, ahead);
    }
}

static void report_on_shape(hw_space *space, const hw_rope *rope, hawser_event_type type,
                            uint32_t shape) {
    hawser_event event = hw_rope_event(space, rope, type, HAWSER_REASON_NONE);
    event.shape = space->shape_pool.ids[shape];
    event.body = event.shape ? hw_pool_id(&space->body_pool, space->level.shapes[shape].body) : 0;
    hw_report(space, &event);
}

static void report_ghosts(hw_space *space, const hw_rope *rope, const hw_tracer *tracer) {
    if (tracer->crushed_by != HW_NONE) {
        report_on_shape(space, rope, HAWSER_EVENT_CRUSH, tracer->crushed_by);
    }
    const hw_ghosts *old = &rope->path.ghosts;
    for (uint32_t i = 0; i < tracer->ghosts.count && i < HW_MOST_GHOSTS; i++) {
        bool known = tracer->ghosts.shapes[i] == tracer->crushed_by;
        for (uint32_t k = 0; k < old->count && k < HW_MOST_GHOSTS; k++) {
            known |= old->shapes[k] == tracer->ghosts.shapes[i];
        }
        if (!known) {
            report_on_shape(space, rope, HAWSER_EVENT_OVERLAP, tracer->ghosts.shapes[i]);
        }
    }
}

static void raise_flag(hw_space *space, hw_rope *rope, uint32_t before, uint32_t flag,
                       hawser_event event) {
    rope->flags |= flag;
    if (!(before & flag)) {
        hw_report(space, &event);
    }
}

static void judge_hold(hw_space *space, hw_rope *rope, const hw_rope_view *view,
                       const hw_tracer *tracer) {
    const hawser_tuning *tuning = &rope->tuning;
    uint32_t before = rope->flags;
    rope->flags = HAWSER_FLAG_ATTACHED | (tracer->ghosts.count > 0 ? HAWSER_FLAG_OVERLAPPING : 0);
    rope->length = view->length;
    rope->reeled = 0;
    if (view->stalled) {
        raise_flag(space, rope, before, HAWSER_FLAG_STALLED,
                   hw_rope_event(space, rope, HAWSER_EVENT_STALL, HAWSER_REASON_BLOCKED));
    }
    rope->was_stalled = (before & HAWSER_FLAG_STALLED) || view->stalled;
    if (view->snagged) {
        hawser_event snag = hw_rope_event(space, rope, HAWSER_EVENT_SNAG, tracer->stuck);
        snag.point = rope->path.slot;
        raise_flag(space, rope, before, HAWSER_FLAG_SNAGGED, snag);
    }
    bool overstretched =
        tuning->break_stretch > 0 && view->path_length - rope->length > tuning->break_stretch;
    if (overstretched && tuning->pay_out) {
        rope->length = view->path_length - (tuning->spring_hertz > 0 ? tuning->break_stretch : 0);
        overstretched = false;
    }
    hawser_reason broken = tracer->lost ? HAWSER_REASON_OUT_OF_BUDGET
                           : tracer->crushed_by != HW_NONE && tuning->break_on_crush
                               ? HAWSER_REASON_CRUSHED
                           : view->snagged && tuning->break_on_snag ? tracer->stuck
                           : overstretched                          ? HAWSER_REASON_OVERSTRETCHED
                                                                    : HAWSER_REASON_NONE;
    if (broken != HAWSER_REASON_NONE) {
        hw_rope_let_go(space, rope, HAWSER_EVENT_BREAK, broken);
    }
}

void hw_rope_prepare(const hw_space *space, hw_rope *rope) {
    hw_tracer tracer;
    rope->view = hw_rope_look(space, rope, &tracer);
    hw_tracer_store(&tracer, &rope->ahead);
}

void hw_rope_settle(hw_space *space, hw_rope *rope) {
    const hw_rope_view view = rope->view;
    hw_tracer tracer;
    hw_rope_trace(&tracer, space, rope, &rope->ahead);
    if (view.jumped) {
        hw_rope_abandon(space, rope);
        return;
    }
    report_ghosts(space, rope, &tracer);
    hw_rope_keep(space, rope, &tracer);
    rope->path.crushed_by = HW_NONE;
    if (rope->unlaid) {
        rope->lifted = hw_space_localise(space, rope->anchor_body, rope->path.hook);
        rope->anchor = rope->phase == HAWSER_PHASE_ATTACHED ? rope->anchor : view.slot;
    }
    rope->unlaid = rope->recheck = false;
    rope->revision = space->revision;
    rope->tension = 0;
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        judge_hold(space, rope, &view, &tracer);
    }
}
