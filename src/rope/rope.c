// How a hold begins and ends, and the events that say so.
#include "rope/rope.h"

void hw_rope_retune(hw_rope *rope, const hawser_tuning *tuning) {
    rope->recheck |=
        tuning->wrap != rope->tuning.wrap || tuning->wrap_layers != rope->tuning.wrap_layers;
    rope->tuning = *tuning;
    rope->plain = tuning->spring_hertz == 0 && tuning->max_speed == 0 && tuning->swing_drag == 0 &&
                  tuning->ground_stick == 0 && !tuning->pump_planar && !tuning->free_spool &&
                  tuning->hold == HAWSER_HOLD_HANG && tuning->wrap != HAWSER_WRAP_APPROXIMATE;
}

void hw_rope_see_again(hw_rope *rope, uint32_t body) {
    for (uint32_t i = HW_FIRST_IGNORED; i < rope->ignored_count; i++) {
        if (rope->ignored[i] == body) {
            rope->ignored[i] = rope->ignored[--rope->ignored_count];
            rope->recheck = true;
        }
    }
}

hawser_event hw_rope_event(const hw_space *space, const hw_rope *rope, hawser_event_type type,
                           hawser_reason reason) {
    return (hawser_event){
        .type = type,
        .reason = reason,
        .step = space->step,
        .rope = rope->id,
        .rope_user = rope->user,
        .rider = hw_pool_id(&space->body_pool, rope->rider),
        .body = hw_pool_id(&space->body_pool, rope->anchor_body),
        .shape = hw_pool_id(&space->shape_pool, rope->anchor_shape),
        .point = hw_rope_anchor(space, rope),
    };
}

void hw_report(hw_space *space, const hawser_event *event) {
    hw_events *events = &space->events;
    if (space->frozen) {
        return;
    }
    // Bends come in floods, and must not crowd out the events that game logic waits for.
    bool minor = event->type == HAWSER_EVENT_BEND_ADDED || event->type == HAWSER_EVENT_BEND_REMOVED;
    if (events->count - events->published >= (minor ? events->capacity / 2 : events->capacity)) {
        events->dropped += events->dropped < UINT32_MAX;
        return;
    }
    events->list[events->count++] = *event;
}

void hw_rope_mention(const hw_space *space, const hw_rope *rope) {
    uint32_t index = hw_id_index(rope->id);
    for (uint32_t i = 0; i < rope->ignored_count; i++) {
        if (rope->ignored[i] != HW_NONE) {
            hw_mentions_add(&space->body_mentions[rope->ignored[i]], index);
        }
    }
    if (rope->anchor_body != HW_NONE) {
        hw_mentions_add(&space->body_mentions[rope->anchor_body], index);
    }
    if (rope->anchor_shape != HW_NONE) {
        hw_mentions_add(&space->shape_mentions[rope->anchor_shape], index);
    }
}

void hw_rope_count_holds(hw_space *space, const hw_rope *rope, int change) {
    if (!space->frozen) {
        space->bodies[rope->rider].rope_count += (uint32_t)change;
        if (rope->anchor_body != HW_NONE) {
            space->bodies[rope->anchor_body].rope_count += (uint32_t)change;
        }
        if (rope->anchor_shape != HW_NONE) {
            space->shape_holds[rope->anchor_shape] += (uint32_t)change;
        }
    }
}

static void forget_pull(hw_rope *rope) {
    rope->flags = 0;
    rope->taut = rope->driven = false;
    rope->reeled = rope->excess = 0;
    rope->swing_plane = HW_ZERO;
}

void hw_rope_hold(hw_space *space, hw_rope *rope, const hw_target *target) {
    forget_pull(rope);
    rope->phase = HAWSER_PHASE_ATTACHED;
    rope->anchor_body = target->body;
    rope->anchor_shape = target->shape;
    rope->anchor_point = target->marked_point;
    rope->anchor = rope->lifted = hw_space_localise(space, target->body, target->point);
    hw_rope_count_holds(space, rope, 1);
    hw_rope_mention(space, rope);
    hawser_event event = hw_rope_event(space, rope, HAWSER_EVENT_ATTACH, HAWSER_REASON_NONE);
    event.normal = target->normal;
    hw_report(space, &event);
}

void hw_rope_let_go(hw_space *space, hw_rope *rope, hawser_event_type type, hawser_reason reason) {
    const hw_body *rider = &space->bodies[rope->rider];
    hawser_event event = hw_rope_event(space, rope, type, reason);
    event.velocity = hw_body_is_movable(rider)
                         ? hw_add_scaled(rider->velocity, rider->kick.linear, 1 / rider->mass)
                         : rider->velocity;
    event.speed = hw_length(event.velocity);
    hw_report(space, &event);
    hw_rope_count_holds(space, rope, -1);
    forget_pull(rope);
    rope->phase = HAWSER_PHASE_RETRACTING;
    rope->anchor_shape = rope->anchor_point = HW_NONE;
    rope->length = HW_UNMEASURED;
    if (!rope->is_hook) {
        hw_rope_stow(rope);
    }
}

void hw_rope_drop_anchor(const hw_space *space, hw_rope *rope) {
    rope->anchor = hw_rope_anchor(space, rope);
    rope->lifted = hw_space_place(space, rope->anchor_body, rope->lifted);
    rope->anchor_body = HW_NONE;
}

void hw_rope_stow(hw_rope *rope) {
    forget_pull(rope);
    rope->phase = HAWSER_PHASE_IDLE;
    rope->anchor_body = rope->anchor_shape = rope->anchor_point = HW_NONE;
    rope->anchor = rope->lifted = HW_ZERO;
    rope->length = rope->tension = 0;
    rope->ignored[HW_IGNORED_LOAD] = rope->rider;
    rope->path = (hw_path){.bends = rope->path.bends, .crushed_by = HW_NONE};
    rope->unlaid = true;
    rope->has_ahead = rope->recheck = false;
}

void hw_rope_abandon(hw_space *space, hw_rope *rope) {
    if (rope->phase == HAWSER_PHASE_IDLE) {
        return;
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_rope_let_go(space, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_TELEPORTED);
    } else if (rope->phase == HAWSER_PHASE_FLYING) {
        hawser_event miss = hw_rope_event(space, rope, HAWSER_EVENT_MISS, HAWSER_REASON_TELEPORTED);
        hw_report(space, &miss);
    }
    hw_rope_stow(rope);
    if (rope->is_hook) {
        hawser_event back =
            hw_rope_event(space, rope, HAWSER_EVENT_RETURN, HAWSER_REASON_TELEPORTED);
        back.point = hw_rope_slot(space, rope);
        hw_report(space, &back);
    }
}
