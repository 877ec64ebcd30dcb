// The public calls of hawser/draw.h.
#include "draw/chain.h"
#include "draw/line.h"
#include "draw/tube.h"
#include "rope/present.h"
#include "world/world.h"

#define LEAST_DRAW_DEF HW_SIZE_THROUGH(hawser_draw_def, link_length)
#define LEAST_TUBE HW_SIZE_THROUGH(hawser_tube, index_count)

hawser_status hawser_draw_def_init(hawser_world *world, hawser_draw_def *def, uint32_t size) {
    hawser_draw_def defaults = hw_draw_default_def(hw_def_of(world)->units_per_metre);
    return hw_give_def(world, def, size, LEAST_DRAW_DEF, &defaults, sizeof defaults);
}

bool hw_read_draw_def(hawser_world *world, hawser_draw_def *read, const hawser_draw_def *def,
                      const void *result) {
    if (!world) {
        return false;
    }
    *read = hw_draw_default_def(world->def.units_per_metre);
    if (!result || !hw_def_read(read, sizeof *read, def, LEAST_DRAW_DEF)) {
        hw_fail_def(world);
        return false;
    }
    const char *problem = hw_draw_def_problem(read);
    if (problem) {
        hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    return !problem;
}

// The slack is the simulation's, so that a hand drawn a little off its slot neither tightens a
// slack rope nor loosens a taut one.
hw_drawn_rope hw_look_to_draw(hawser_world *world, hw_rope *rope, const hawser_draw_def *def) {
    const hw_step_context *context = &world->context;
    hw_path_editor editor;
    hw_rope_edit_present(&editor, context, rope);
    const hw_rope_view view = rope->view;
    editor.nodes[0].position = def->anchor ? *def->anchor : view.anchor;
    editor.nodes[editor.count - 1].position = def->slot ? *def->slot : view.slot;
    hw_drawn_rope drawn = {
        .path = editor.nodes,
        .count = editor.count,
        .spare = editor.count < rope->tuning.max_bends + 2
                     ? rope->tuning.max_bends + 2 - editor.count
                     : 0,
        .length = view.length,
        .down = hw_negate(hw_context_up(context, &context->bodies[rope->rider])),
        .plane_normal = context->plane_normal,
        .level = &context->level,
        .filter = editor.filter,
    };
    if (rope->phase == HAWSER_PHASE_FLYING) {
        double unflown = 1 - hw_hook_of(world, rope)->shot.flown / rope->tuning.range;
        drawn.wave = def->wave_height * hw_max(unflown, 0);
    } else if (rope->phase == HAWSER_PHASE_ATTACHED && !(rope->flags & HAWSER_FLAG_TAUT)) {
        drawn.slack = hw_max(view.length - view.path_length, 0);
    }
    return drawn;
}

static hawser_status write_line(hawser_world *world, const hw_drawn_rope *drawn,
                                const hawser_draw_def *def, hawser_draw_point *points,
                                uint32_t capacity, uint32_t *count) {
    *count = hw_line_count(drawn, def);
    if (points && capacity < *count) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for the whole line.");
    }
    if (points) {
        hw_line_write(drawn, def, points);
    }
    return HAWSER_OK;
}

hawser_status hawser_draw_line(hawser_world *world, hawser_rope_id rope, const hawser_draw_def *def,
                               hawser_draw_point *points, uint32_t capacity, uint32_t *count) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found) {
        return hw_not_found(world);
    }
    hawser_draw_def read;
    if (!hw_read_draw_def(world, &read, def, count)) {
        return HAWSER_BAD_ARGUMENT;
    }
    if (found->phase == HAWSER_PHASE_IDLE) {
        *count = 0;
        return HAWSER_OK;
    }
    hw_drawn_rope drawn = hw_look_to_draw(world, found, &read);
    return write_line(world, &drawn, &read, points, capacity, count);
}

static const char *view_problem(const hawser_view *view, const hw_vec3 *path) {
    bool idle = view->phase == HAWSER_PHASE_IDLE;
    if (!hawser_phase_name(view->phase) ||
        !hw_within(view->point_count, idle ? 0 : 2, idle ? 0 : HW_MOST_VIEW_POINTS)) {
        return "The view's phase is unknown, or does not go with its point_count.";
    }
    for (uint32_t i = 0; i < view->point_count; i++) {
        if (!path || !hw_is_sane(path[i])) {
            return "The path is null, not finite or beyond 1e12.";
        }
    }
    return hw_within(view->length, 0, HW_LONGEST_ROPE) && view->path_length >= 0
               ? NULL
               : "length must be from 0 to 1e9, and path_length 0 or more.";
}

hawser_status hawser_view_draw_line(hawser_world *world, const hawser_view *view, uint32_t size,
                                    const hawser_vec3 *path, const hawser_draw_def *def,
                                    hawser_draw_point *points, uint32_t capacity, uint32_t *count) {
    hawser_draw_def read;
    hawser_view shown;
    if (!hw_read_draw_def(world, &read, def, count)) {
        return HAWSER_BAD_ARGUMENT;
    }
    if (!hw_sized_read(&shown, sizeof shown, view, size, HW_LEAST_VIEW)) {
        return hw_fail_size(world);
    }
    const char *problem = view_problem(&shown, path);
    if (problem) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    if (shown.phase == HAWSER_PHASE_IDLE) {
        *count = 0;
        return HAWSER_OK;
    }
    hw_node nodes[HW_MOST_VIEW_POINTS];
    for (uint32_t i = 0; i < shown.point_count; i++) {
        nodes[i] = (hw_node){.position = path[i], .kind = HW_NODE_FREE};
    }
    nodes[0].position = read.anchor ? *read.anchor : path[0];
    nodes[shown.point_count - 1].position = read.slot ? *read.slot : path[shown.point_count - 1];
    const hw_drawn_rope drawn = {
        .path = nodes,
        .count = shown.point_count,
        .length = shown.length,
        .slack = hw_max(shown.length - shown.path_length, 0),
        .wave = shown.phase == HAWSER_PHASE_FLYING ? read.wave_height : 0,
        .down = hw_unit(world->context.gravity),
        .plane_normal = world->context.plane_normal,
        .level = &world->context.level,
        .filter = {.layers = UINT32_MAX, .skipped_mounts = HW_ON_CHARACTER},
    };
    return write_line(world, &drawn, &read, points, capacity, count);
}

static bool check_line(hawser_world *world, const hawser_draw_point *points, uint32_t count) {
    const char *problem = NULL;
    if (count > HW_MOST_DRAWN) {
        problem = "A line may have at most 1,000,000 points.";
    } else if (count > 0 && (!points || !hw_line_is_sane(points, count))) {
        problem = "The points are null, not finite or not in order of along.";
    }
    if (problem) {
        hw_fail(world, HAWSER_BAD_ARGUMENT, problem);
    }
    return !problem;
}

hawser_status hawser_draw_tube(hawser_world *world, const hawser_draw_def *def,
                               const hawser_draw_point *points, uint32_t point_count,
                               hawser_tube *tube, uint32_t size) {
    hawser_draw_def read;
    if (!hw_read_draw_def(world, &read, def, tube) || !check_line(world, points, point_count)) {
        return HAWSER_BAD_ARGUMENT;
    }
    hawser_tube buffers;
    if (!hw_sized_read(&buffers, sizeof buffers, tube, size, LEAST_TUBE)) {
        return hw_fail_size(world);
    }
    if (!buffers.vertices != !buffers.indices) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "Set both vertices and indices, or neither.");
    }
    tube->vertex_count = buffers.vertex_count = hw_tube_vertex_count(point_count, read.sides);
    tube->index_count = buffers.index_count = hw_tube_index_count(point_count, read.sides);
    if (!buffers.vertices) {
        return HAWSER_OK;
    }
    if (buffers.vertex_capacity < tube->vertex_count ||
        buffers.index_capacity < tube->index_count) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffers have no room for the whole tube.");
    }
    hw_tube_write(&read, points, point_count, &buffers);
    return HAWSER_OK;
}

hawser_status hawser_draw_chain(hawser_world *world, const hawser_draw_def *def,
                                const hawser_draw_point *points, uint32_t point_count,
                                hawser_draw_link *links, uint32_t capacity, uint32_t *count) {
    hawser_draw_def read;
    if (!hw_read_draw_def(world, &read, def, count) || !check_line(world, points, point_count)) {
        return HAWSER_BAD_ARGUMENT;
    }
    uint32_t needed = hw_chain_count(&read, points, point_count);
    if (needed > HW_MOST_DRAWN) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "link_length is too short: a chain may have at most 1,000,000 links.");
    }
    *count = needed;
    if (links && capacity < needed) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for the whole chain.");
    }
    if (links) {
        hw_chain_write(&read, points, point_count, links);
    }
    return HAWSER_OK;
}
