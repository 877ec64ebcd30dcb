#include "path/glide.h"

#include "path/advance_shapes.h"
#include "path/overlap.h"
#include "path/slide.h"
#include "path/sweep.h"

/// Finds the pivot, and the length up to it. False if a bend has reached the end of its edge, or a
/// span is so short that the length has a kink there.
static bool measure_to_pivot(hw_glide *glide) {
    const hw_tolerances *tolerances = glide->editor->tolerances;
    glide->pivot = glide->anchor;
    glide->fixed_length = glide->frozen_length;
    for (uint32_t i = 1; i < glide->last; i++) {
        const hw_node *node = &glide->editor->nodes[i];
        const hw_edge_slider *slider = &glide->editor->sliders[i];
        hw_vec3 point = hw_slider_point(slider, slider->at);
        double span = hw_distance(glide->pivot, point);
        bool held = node->wedged || hw_is_at_stop(node, slider, tolerances);
        if ((span <= tolerances->knot && !held) ||
            (slider->length > 0 && !held &&
             !hw_within(slider->at, tolerances->lazy, slider->length - tolerances->lazy))) {
            return false;
        }
        glide->fixed_length += span;
        glide->pivot = point;
    }
    return true;
}

bool hw_glide_begin(hw_glide *glide) {
    hw_path_editor *editor = glide->editor;
    glide->last = editor->count - 1;
    if (!editor->tight || editor->overlaps.count > 0 || editor->lost ||
        editor->stuck != HAWSER_REASON_NONE ||
        (editor->friction > 0 && glide->last + editor->frozen > 1)) {
        return false;
    }
    for (uint32_t i = 1; i < glide->last; i++) {
        hw_node *node = &editor->nodes[i];
        node->pinned = false;
        glide->has_notches |= node->wedged;
        if (node->kind != HW_NODE_ON_EDGE || hw_editor_node_body(editor, node) != HW_NONE) {
            return false;
        }
    }
    if (!editor->free_regions) {
        hw_free_regions_reset(glide->free_regions, &editor->context->level, editor->filter.layers);
    }
    if (glide->last > 1) {
        hw_lay_sliders(editor);
    }
    return measure_to_pivot(glide);
}

hw_glide_news hw_glide_slide(hw_glide *glide, hw_vec3 slot) {
    const hw_path_editor *editor = glide->editor;
    if (glide->last == 1) {
        return HW_SETTLED;
    }
    editor->sliders[glide->last].start = slot;
    if (hw_find_slider_steps(editor, HW_LEAST_DAMPING) < editor->tolerances->lazy) {
        return HW_SETTLED;
    }
    for (uint32_t i = 1; i < glide->last; i++) {
        hw_edge_slider *slider = &editor->sliders[i];
        slider->at = hw_clamp(slider->at + slider->step, slider->least, slider->most);
    }
    return measure_to_pivot(glide) ? HW_SLID : HW_EVENTFUL;
}

static bool has_slid(const hw_edge_slider *slider, const hw_tolerances *tolerances) {
    return hw_abs(slider->at - slider->rest) > tolerances->flat;
}

/// Gives each bend its goal. False if the rope no longer presses one against its edge.
static bool place_bends(const hw_glide *glide) {
    const hw_tolerances *tolerances = glide->editor->tolerances;
    for (uint32_t i = 1; i < glide->last; i++) {
        hw_node *node = &glide->editor->nodes[i];
        const hw_edge_slider *slider = &glide->editor->sliders[i];
        node->goal = node->position;
        // A bend has no new corner unless it or a neighbour has moved: a coil is left alone.
        if (node->wedged || (i + 1 < glide->last && !has_slid(slider - 1, tolerances) &&
                             !has_slid(slider, tolerances) && !has_slid(slider + 1, tolerances))) {
            continue;
        }
        hw_corner corner;
        if (!hw_slider_corner(slider, tolerances, &corner) ||
            (i + 1 < glide->last && hw_slider_clips_tip(slider, tolerances))) {
            return false;
        }
        hw_vec3 old = hw_across(hw_sub(node->position, slider->start), slider->direction);
        hw_vec3 offset = hw_scale(corner.offset, hw_dot(corner.offset, old) < 0 ? -1 : 1);
        if (hw_dot(corner.pull, offset) >= 0) {
            return false;
        }
        if (hw_is_at_stop(node, slider, tolerances)) {
            continue;
        }
        // A long roll round the edge would cut a corner all along the slide.
        if (hw_distance_squared(offset, old) > tolerances->roll * tolerances->roll) {
            return false;
        }
        hw_vec3 goal = hw_add(hw_slider_point(slider, slider->at), offset);
        node->has_goal =
            hw_distance_squared(goal, node->position) > tolerances->lazy * tolerances->lazy;
        node->goal = node->has_goal ? goal : node->position;
    }
    return true;
}

static bool renew_region(const hw_glide *glide, uint32_t span, double h) {
    hw_span_move move = {.h = h};
    for (uint32_t end = 0; end < 2; end++) {
        const hw_node *node = &glide->editor->nodes[span + end];
        const hw_edge_slider *slider = &glide->editor->sliders[span + end];
        move.from[end] = node->position;
        move.to[end] = node->goal;
        move.slides[end] = hw_sub(node->goal, node->position);
        if (span + end == glide->last) {
            move.gravity = &glide->gravity;
            move.room[end] = HW_HUGE;
        } else if (span + end > 0) {
            double slide = hw_dot(move.slides[end], slider->direction);
            move.slides[end] = hw_scale(slider->direction, slide);
            move.room[end] = slide > 0 ? slider->length - slider->at : slider->at;
        }
    }
    return hw_free_regions_renew(glide->free_regions, &glide->editor->context->level,
                                 glide->editor->tolerances, span % HW_MOST_FREE_REGIONS, &move);
}

/// The answer is the sweep's, whether or not a free region saves making it. With an `h` of 0 none
/// is made.
static bool span_is_clear(hw_glide *glide, uint32_t span, double h) {
    const hw_node *nodes = &glide->editor->nodes[span];
    if (span + HW_MOST_FREE_REGIONS >= glide->last) {
        uint32_t bit = 1U << span % HW_MOST_FREE_REGIONS;
        const hw_free_region *region = &glide->free_regions->list[span % HW_MOST_FREE_REGIONS];
        bool held = (glide->cleared & bit) || (hw_free_region_holds(region, nodes[0].position) &&
                                               hw_free_region_holds(region, nodes[1].position));
        glide->cleared |= bit;
        if ((held && hw_free_region_holds(region, nodes[1].goal) &&
             (!nodes[0].has_goal || hw_free_region_holds(region, nodes[0].goal))) ||
            (h > 0 && renew_region(glide, span, h))) {
            return true;
        }
        glide->cleared &= ~bit;
    }
    return hw_sweep_is_clear(glide->editor, (const hw_vec3[]){nodes[0].position, nodes[1].position},
                             (const hw_vec3[]){nodes[0].goal, nodes[1].goal});
}

static bool is_clear_of_moving_shapes(const hw_glide *glide) {
    hw_path_editor *editor = glide->editor;
    if (editor->context->carried_shape_count == 0) {
        return true;
    }
    hw_box box = hw_box_at(editor->nodes[0].position);
    double reach = 0;
    for (uint32_t i = 1; i <= glide->last; i++) {
        reach = hw_max(reach, hw_distance(editor->nodes[i].position, editor->nodes[i].goal));
        box = hw_box_including(hw_box_including(box, editor->nodes[i].position),
                               editor->nodes[i].goal);
    }
    return !hw_carried_shapes_are_near(editor, box, reach);
}

bool hw_glide_finish(hw_glide *glide, hw_vec3 slot, double h) {
    hw_path_editor *editor = glide->editor;
    hw_node *nodes = editor->nodes;
    nodes[0].goal = nodes[0].position;
    nodes[glide->last].goal = slot;
    bool clear = editor->sweeps + glide->last <= editor->budget / 2 &&
                 (!glide->has_notches || hw_notches_hold(editor)) && place_bends(glide) &&
                 is_clear_of_moving_shapes(glide);
    // A sweep moves a span's second node first, so the spans agree if they move from the slot back.
    for (uint32_t span = glide->last; clear && span-- > 0;) {
        bool moves = span + 1 == glide->last || nodes[span].has_goal || nodes[span + 1].has_goal;
        clear = !moves || span_is_clear(glide, span, h);
    }
    for (uint32_t i = 1; i <= glide->last; i++) {
        nodes[i].position = clear ? nodes[i].goal : nodes[i].position;
        if (clear && nodes[i].has_goal) {
            nodes[i].stop = 0;
        }
        nodes[i].has_goal = false;
    }
    editor->sweeps += clear ? glide->last : 0;
    HW_VALIDATE(!clear || hw_path_kept_its_guard(editor));
    return clear;
}

bool hw_glide_to(hw_glide *glide, hw_vec3 slot, double h) {
    hw_glide_news news = HW_SLID;
    for (uint32_t i = 0; i < HW_MOST_SLIDES && news == HW_SLID; i++) {
        news = hw_glide_slide(glide, slot);
    }
    return news == HW_SETTLED && hw_glide_finish(glide, slot, h);
}
