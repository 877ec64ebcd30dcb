#include "rope/guides.h"

#include "geometry/closest.h"
#include "path/move.h"

uint32_t hw_rope_laid_guide_count(const hw_rope *rope) {
    uint32_t count = 0;
    while (count < rope->guide_count && rope->guides[count].number < HW_MOST_GUIDES) {
        count++;
    }
    return count;
}

static uint32_t rider_number(const hw_rope *hook) { return HW_MOST_GUIDES + hw_id_index(hook->id); }

static void remove_guide(hw_rope *rope, uint32_t index) {
    rope->guide_count--;
    for (uint32_t i = index; i < rope->guide_count; i++) {
        rope->guides[i] = rope->guides[i + 1];
    }
    rope->present_at = 0;
}

bool hw_seat_rider(hw_step_context *context, const hw_rope *hook) {
    hw_rope *line = hw_line_of(context, hook);
    uint32_t place = 0;
    while (place < line->guide_count && line->guides[place].number < rider_number(hook)) {
        place++;
    }
    if (place == line->guide_count || line->guides[place].number != rider_number(hook)) {
        if (line->guide_count == HW_MOST_GUIDES) {
            return false;
        }
        for (uint32_t i = line->guide_count++; i > place; i--) {
            line->guides[i] = line->guides[i - 1];
        }
    }
    line->guides[place] =
        (hw_guide){hook->slot, hook->tuning.friction, hook->rider, rider_number(hook)};
    line->present_at = 0;
    hw_rope_find_unwrapped(context, line);
    context->has_lines = true;
    return true;
}

void hw_unseat_rider(const hw_step_context *context, const hw_rope *hook) {
    hw_rope *line = hw_line_of(context, hook);
    for (uint32_t i = 0; line && i < line->guide_count; i++) {
        if (line->guides[i].number == rider_number(hook)) {
            remove_guide(line, i);
            line->recheck = true;
            line->taut = false;
        }
    }
}

void hw_end_ride(hw_step_context *context, hw_rope *hook, hawser_event_type type,
                 hawser_reason reason) {
    if (hw_rope_rides(hook)) {
        hw_unseat_rider(context, hook);
        hw_rope_report_leaving(context, hook, type, reason);
        hw_rope_return(context, hook, HAWSER_REASON_NONE);
    }
}

void hw_rope_drop_guides(hw_step_context *context, hw_rope *rope) {
    for (uint32_t laid = hw_rope_laid_guide_count(rope); rope->guide_count > laid;) {
        hw_end_ride(context, hw_guide_hook(context, &rope->guides[laid]), HAWSER_EVENT_RELEASE,
                    HAWSER_REASON_TARGET_GONE);
    }
    rope->recheck |= rope->guide_count > 0;
    rope->guide_count = 0;
}

bool hw_rope_has_guide_on(const hw_rope *rope, uint32_t body) {
    for (uint32_t i = hw_rope_laid_guide_count(rope); i-- > 0;) {
        if (rope->guides[i].body == body) {
            return true;
        }
    }
    return false;
}

void hw_rope_drop_guides_on(hw_rope *rope, uint32_t body) {
    for (uint32_t i = hw_rope_laid_guide_count(rope); i-- > 0;) {
        if (rope->guides[i].body == body) {
            remove_guide(rope, i);
        }
    }
}

/// A rider and a loose block would tumble against their own rope. A crane or a ship is wrapped.
void hw_rope_find_unwrapped(const hw_step_context *context, hw_rope *rope) {
    hw_copy_bytes(rope->unwrapped, rope->ignored, sizeof rope->ignored);
    rope->unwrapped_count = rope->ignored_count;
    for (const hw_guide *guide = rope->guides; guide < rope->guides + rope->guide_count; guide++) {
        const hw_body *body = hw_context_body(context, guide->body);
        if (body && (hw_body_yields(body) || hw_guide_hook(context, guide))) {
            rope->unwrapped[rope->unwrapped_count++] = guide->body;
        }
    }
}

bool hw_guide_has_jumped(const hw_step_context *context, const hw_rope *rope) {
    for (uint32_t i = hw_rope_laid_guide_count(rope); i-- > 0;) {
        if (hw_body_has_jumped(hw_context_body(context, rope->guides[i].body))) {
            return true;
        }
    }
    return false;
}

void hw_free_lost_guides(const hw_rope *rope, hw_path_editor *editor) {
    for (hw_node *node = editor->nodes + 1; node + 1 < editor->nodes + editor->count; node++) {
        const hw_guide *guide = hw_node_guide(rope, node);
        if (node->kind == HW_NODE_GUIDE &&
            (!guide || (!rope->needs_path &&
                        hw_body_has_jumped(hw_context_body(editor->context, guide->body))))) {
            hw_free_bend(editor, node);
        }
    }
}

hw_detour hw_find_detour(const hw_path_editor *editor, hw_vec3 point) {
    hw_detour best = {.length = HW_HUGE * HW_HUGE};
    for (uint32_t i = 0; i + 1 < editor->count; i++) {
        hw_vec3 from = editor->nodes[i].position;
        hw_vec3 to = editor->nodes[i + 1].position;
        double length = hw_distance(from, point) + hw_distance(point, to) - hw_distance(from, to);
        if (length < best.length) {
            best = (hw_detour){i, hw_closest_on_segment(point, from, to), length};
        }
    }
    return best;
}

void hw_lead_through_riders(const hw_rope *rope, hw_path_editor *editor) {
    const hw_step_context *context = editor->context;
    for (uint32_t i = hw_rope_laid_guide_count(rope); i < rope->guide_count; i++) {
        const hw_guide *guide = &rope->guides[i];
        if (hw_guide_index(editor, guide->number) != HW_NONE || editor->count >= editor->capacity ||
            hw_body_has_jumped(&context->bodies[guide->body])) {
            continue;
        }
        hw_vec3 slot = hw_context_place(context, guide->body, guide->point);
        hw_detour detour = hw_find_detour(editor, slot);
        bool sweeps = hw_rope_meets_shapes(context, rope);
        hw_node node = hw_node_at(sweeps ? detour.from : slot, HW_NODE_GUIDE);
        node.edge = guide->number;
        hw_editor_insert(editor, detour.span + 1, node);
        if (sweeps) {
            hw_move_guide(editor, guide->number, slot);
        }
        editor->tight = false;
        hw_rope_tighten(rope, editor);
    }
}
