// Taking hold of a line, and arriving at the end of it. While it rides, a hook is idle, and its
// slot is one of the line's guides.
#include "hook/hook.h"
#include "hook/rideable.h"
#include "rope/guides.h"

/// A straight line could bear nobody, so one between fixed ends gives by this share of its length.
/// It then sags by a fiftieth of its span.
static const double line_give = 1e-3;

const char *hw_ride_problem(const hw_step_context *context, const hw_rope *rope,
                            const hw_rope *line) {
    if (!hw_can_carry(line, rope)) {
        return "The line must hold, pull as a rope does, and not be tied to this rider.";
    }
    hw_path_editor editor;
    hw_rope_edit(&editor, context, line, &line->present);
    hw_vec3 slot = hw_rope_slot(context, rope);
    hw_vec3 way = hw_sub(hw_find_detour(&editor, slot).from, slot);
    hw_vec3 hand = hw_add(slot, hw_limit(way, context->tolerances.ride_reach));
    if (hw_find_detour(&editor, hand).length >
        hw_max(0, line->view.length - line->view.path_length) + context->tolerances.skin) {
        return "The line is out of reach.";
    }
    hw_filter filter = hw_rope_filter(rope);
    filter.skipped_mounts |= HW_ON_DYNAMIC_BODY;
    hw_ray sight = {
        .origin = slot,
        .translation = hw_limit(way, hw_max(0, hw_length(way) - context->tolerances.hand))};
    hw_strike strike;
    return !hw_is_zero(sight.translation) && hw_context_cast(context, &filter, &sight, &strike)
               ? "Something stands between the rider and the line."
               : NULL;
}

static bool is_fixed(const hw_step_context *context, uint32_t body) {
    return body == HW_NONE || !hw_body_yields(&context->bodies[body]);
}

void hw_take_hold(hw_step_context *context, hw_rope *rope, hw_rope *line) {
    bool fixed = is_fixed(context, line->rider) && is_fixed(context, line->anchor_body) &&
                 line->tuning.spring_hertz == 0;
    for (uint32_t i = 0; i < line->guide_count; i++) {
        fixed &= is_fixed(context, line->guides[i].body);
    }
    line->length = line->length > 0 ? line->length : line->view.length;
    if (fixed) {
        line->length =
            hw_max(line->length, hw_min(line->length, line->view.path_length) * (1 + line_give));
    }
    line->taut = false;
    hw_rope_stow(rope);
    rope->line = line->id;
    hw_seat_rider(context, rope);
}

void hw_approach_line(hw_step_context *context, hw_rope *rope, const hw_drive *drive) {
    hw_rope *line = hw_line_of(context, rope);
    if (!line || !line->tuning.rideable || !hw_can_carry(line, rope)) {
        hw_rope_let_go(context, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_TARGET_GONE);
        return;
    }
    // A preview may not change a line that it was not lent.
    if (context->previewed != HW_NONE) {
        return;
    }
    rope->anchor = rope->anchor_rest = hw_nearest_on_line(context, line, rope->anchor);
    if (line->guide_count == HW_MOST_GUIDES || hw_ride_problem(context, rope, line)) {
        return;
    }
    hw_body *rider = &context->bodies[rope->rider];
    if (drive->begun && hw_body_is_movable(rider)) {
        hw_vec3 way = hw_unit(hw_sub(rope->anchor, hw_rope_slot(context, rope)));
        hw_body_kick(rider, rider->pose.position,
                     hw_scale(way, -rider->mass * hw_max(0, hw_dot(rider->velocity, way))));
    }
    hw_take_hold(context, rope, line);
}

/// From a rider to the next end, guide or bend each way; far if another rider is next. False if the
/// path does not have the rider.
static bool find_run(const hw_path *path, uint32_t number, double run[2]) {
    for (uint32_t i = path->frozen; i < path->bend_count; i++) {
        const hw_bend *bend = &path->bends[i];
        if (bend->kind != HW_NODE_GUIDE || bend->edge != number) {
            continue;
        }
        const hw_bend hook = {.position = path->hook};
        const hw_bend slot = {.position = path->slot};
        const hw_bend *next[2] = {i > path->frozen ? bend - 1 : &hook,
                                  i + 1 < path->bend_count ? bend + 1 : &slot};
        for (int side = 0; side < 2; side++) {
            bool is_rider = next[side]->kind == HW_NODE_GUIDE && next[side]->edge >= HW_MOST_GUIDES;
            run[side] = is_rider ? HW_HUGE : hw_distance(bend->position, next[side]->position);
        }
        return true;
    }
    return false;
}

void hw_judge_rides(hw_step_context *context, hw_rope *line) {
    for (uint32_t i = line->guide_count;
         i-- > hw_rope_laid_guide_count(line) && !line->view.jumped;) {
        const hw_guide guide = line->guides[i];
        hw_rope *rope = hw_guide_hook(context, &guide);
        double stop = rope->tuning.pull_stop;
        double now[2];
        double before[2];
        rope->tension = 0;
        if (!hw_can_carry(line, rope)) {
            hw_end_ride(context, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_TARGET_GONE);
        } else if (!find_run(&line->present, guide.number, now)) {
            hw_end_ride(context, rope, HAWSER_EVENT_RELEASE,
                        hw_body_has_jumped(&context->bodies[guide.body])
                            ? HAWSER_REASON_TELEPORTED
                            : HAWSER_REASON_OUT_OF_BENDS);
        } else if (find_run(&line->path, guide.number, before) &&
                   ((before[0] > stop && now[0] <= stop) || (before[1] > stop && now[1] <= stop))) {
            hw_end_ride(context, rope, HAWSER_EVENT_ARRIVE, HAWSER_REASON_ARRIVED);
        }
    }
}
