// The path is cut at even distances over its whole length, so that no cut moves when a bend comes
// or goes. Sag or the wave then moves the cuts, and a pen draws through them and the bends.
#include "draw/line.h"

#include "draw/pen.h"
#include "draw/sag.h"
#include "geometry/cast.h"

double hw_drawn_path_length(const hw_drawn_rope *rope) {
    double length = 0;
    for (uint32_t i = 1; i < rope->count; i++) {
        length += hw_distance(rope->path[i - 1].position, rope->path[i].position);
    }
    return length;
}

static bool rope_sags(const hw_drawn_rope *rope) {
    return rope->slack > 0 && !hw_is_zero(rope->down);
}

static uint32_t cut_count(const hw_drawn_rope *rope, const hawser_draw_def *def) {
    return rope_sags(rope) || rope->wave > 0 ? def->segments - 1 : 0;
}

static bool folds_at(const hw_node *node) {
    return hw_is_fold(node[-1].position, node->position, node[1].position);
}

/// As many as there is room for.
static uint32_t fold_count(const hw_drawn_rope *rope, const hawser_draw_def *def) {
    const uint32_t room = rope->spare + def->segments - 1 - cut_count(rope, def);
    uint32_t folds = 0;
    for (uint32_t i = 1; i + 1 < rope->count && folds < room; i++) {
        folds += folds_at(&rope->path[i]);
    }
    return folds;
}

uint32_t hw_line_count(const hw_drawn_rope *rope, const hawser_draw_def *def) {
    return rope->count + cut_count(rope, def) + fold_count(rope, def);
}

static uint32_t place_knots(const hw_drawn_rope *rope, uint32_t cuts, double length,
                            hw_knot *knots) {
    uint32_t count = 0;
    uint32_t cut = 1;
    double start = 0;
    for (uint32_t span = 0; span + 1 < rope->count; span++) {
        hw_vec3 from = rope->path[span].position;
        hw_vec3 to = rope->path[span + 1].position;
        double end = start + hw_distance(from, to);
        if (cut <= cuts && length * cut / (cuts + 1) <= end) {
            knots[count++] = (hw_knot){.point = from, .distance = start, .span = HW_NONE};
            for (; cut <= cuts && length * cut / (cuts + 1) <= end; cut++) {
                double distance = length * cut / (cuts + 1);
                double share = end > start ? (distance - start) / (end - start) : 0;
                knots[count++] = (hw_knot){
                    .point = hw_lerp(from, to, share), .distance = distance, .span = span};
            }
            knots[count++] = (hw_knot){.point = to, .distance = end, .span = HW_NONE};
        }
        start = end;
    }
    return count;
}

// One direction has to be the exception: this makes it straight up, where a rider is seldom found
// from its hook.
hw_vec3 hw_line_normal(const hw_drawn_rope *rope, hw_vec3 direction) {
    hw_vec3 in_plane = hw_unit(hw_cross(rope->plane_normal, direction));
    if (!hw_is_zero(in_plane)) {
        return in_plane;
    }
    hw_vec3 down = hw_is_zero(rope->down) ? (hw_vec3){0, -1, 0} : rope->down;
    return hw_carry_normal(hw_perpendicular(down), down, direction);
}

// The wave travels with the hook, dies away toward the ends of each span and stops at surfaces.
static hw_vec3 wave_offset(const hw_drawn_rope *rope, const hawser_draw_def *def,
                           const hw_knot *knot) {
    hw_vec3 from = rope->path[knot->span].position;
    hw_vec3 to = rope->path[knot->span + 1].position;
    double before = hw_distance(from, knot->point);
    double after = hw_distance(knot->point, to);
    double envelope =
        4 * before * after /
        hw_max((before + after) * (before + after), def->wave_length * def->wave_length);
    double height = rope->wave * envelope * hw_sin(2 * HW_PI * knot->distance / def->wave_length);
    if (height == 0) {
        return HW_ZERO;
    }
    hw_ray ray = {.origin = knot->point,
                  .translation = hw_scale(hw_line_normal(rope, hw_unit(hw_sub(to, from))), height),
                  .radius = def->radius};
    hw_hit hit;
    bool blocked = hw_level_cast(rope->level, &rope->filter, &ray, &hit);
    return hw_scale(ray.translation, blocked ? hit.fraction : 1);
}

static hw_pen start_pen(const hw_drawn_rope *rope, const hawser_draw_def *def,
                        hawser_draw_point *points) {
    hw_pen pen = {.next = points,
                  .origin = def->origin,
                  .same_place = HW_SAME_PLACE * rope->level->units_per_metre,
                  .position = rope->path[0].position,
                  .direction = {0, -1, 0}};
    for (uint32_t i = 1; i < rope->count; i++) {
        if (hw_distance(rope->path[0].position, rope->path[i].position) > pen.same_place) {
            pen.direction = hw_unit(hw_sub(rope->path[i].position, rope->path[0].position));
            break;
        }
    }
    pen.normal = hw_line_normal(rope, pen.direction);
    return pen;
}

void hw_line_trace(const hw_drawn_rope *rope, const hawser_draw_def *def, hw_place_visitor *visit,
                   void *context) {
    hw_knot knots[HW_MOST_KNOTS];
    double length = hw_drawn_path_length(rope);
    uint32_t count = place_knots(rope, cut_count(rope, def), length, knots);
    if (rope_sags(rope) && count > 0 && length > HW_SAME_PLACE * rope->level->units_per_metre) {
        hw_sag(rope, def->radius, knots, count);
    }
    uint32_t next = 0;
    for (uint32_t span = 0; span + 1 < rope->count; span++) {
        for (; next < count && (knots[next].span == span || knots[next].span == HW_NONE); next++) {
            const hw_knot *knot = &knots[next];
            if (knot->span == span) {
                hw_vec3 offset = rope->wave > 0 ? wave_offset(rope, def, knot) : HW_ZERO;
                visit(context, hw_add(knot->point, hw_add_scaled(offset, rope->down, knot->depth)),
                      NULL);
            }
        }
        const hw_node *end = &rope->path[span + 1];
        visit(context, end->position, span + 2 < rope->count ? end : NULL);
    }
}

typedef struct line_writer {
    hw_pen pen;
    uint32_t folds_left;
} line_writer;

static void draw_to_place(void *context, hw_vec3 place, const hw_node *bend) {
    line_writer *writer = context;
    hw_pen_draw_to(&writer->pen, place);
    if (bend && writer->folds_left > 0 && folds_at(bend)) {
        writer->folds_left--;
        hw_pen_fold(&writer->pen);
    }
}

void hw_line_write(const hw_drawn_rope *rope, const hawser_draw_def *def,
                   hawser_draw_point *points) {
    line_writer writer = {start_pen(rope, def, points), fold_count(rope, def)};
    hw_line_trace(rope, def, draw_to_place, &writer);
    hw_pen_draw_to(&writer.pen, writer.pen.position);

    double stretch = writer.pen.distance / rope->length;
    for (hawser_draw_point *point = points; point < writer.pen.next; point++) {
        point->along = stretch > 0 ? (float)(point->along / stretch) : 0;
    }
}

bool hw_line_is_sane(const hawser_draw_point *points, uint32_t count) {
    // A line's own numbers can pass HW_HUGE, as differences and sums of ones that do not.
    const double most = HW_HUGE * HW_HUGE;
    double along = 0;
    for (const hawser_draw_point *point = points; count > 0; point++, count--) {
        if (!hw_within(point->along, along, most) ||
            !hw_within(hw_length(hw_from_floats(point->position)), 0, most) ||
            !hw_within(hw_length(hw_from_floats(point->tangent)), 0, 2) ||
            !hw_within(hw_length(hw_from_floats(point->normal)), 0, 2)) {
            return false;
        }
        along = point->along;
    }
    return true;
}
