// A link is the chord between two marks on the rope, so that a chain rounds its corners, and each
// link keeps its place as the line changes.
#include "draw/chain.h"

#include "draw/frame.h"
#include "draw/line.h"

uint32_t hw_chain_count(const hawser_draw_def *def, const hawser_draw_point *points,
                        uint32_t count) {
    // A link is there once its centre is.
    double links = count > 1 ? points[count - 1].along / def->link_length + 0.5 : 0;
    return (uint32_t)hw_min(links, HW_MOST_DRAWN + 1);
}

// The place `along` the rope, which runs straight on past its end. `piece` is the point at or
// before it, and only moves forward.
static hw_vec3 mark_at(const hawser_draw_point *points, uint32_t count, double along,
                       uint32_t *piece) {
    while (*piece + 1 < count && points[*piece + 1].along <= along) {
        ++*piece;
    }
    const hawser_draw_point *from = &points[*piece];
    hw_vec3 start = hw_from_floats(from->position);
    double beyond = along - from->along;
    if (*piece + 1 == count || beyond <= 0) {
        return hw_add_scaled(start, hw_from_floats(from->tangent), beyond);
    }
    return hw_lerp(start, hw_from_floats(from[1].position),
                   beyond / ((double)from[1].along - from->along));
}

static hw_vec3 piece_direction(const hawser_draw_point *points, uint32_t count, uint32_t piece) {
    const hawser_draw_point *from = &points[piece];
    hw_vec3 chord = piece + 1 < count
                        ? hw_sub(hw_from_floats(from[1].position), hw_from_floats(from->position))
                        : HW_ZERO;
    return hw_unit(hw_is_zero(chord) ? hw_from_floats(from->tangent) : chord);
}

void hw_chain_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                    hawser_draw_link *links) {
    uint32_t link_count = hw_chain_count(def, points, count);
    uint32_t piece = 0;
    hw_vec3 start = link_count ? mark_at(points, count, 0, &piece) : HW_ZERO;
    for (uint32_t i = 0; i < link_count; i++) {
        hw_vec3 heading = piece_direction(points, count, piece);
        hw_vec3 normal = hw_carry_normal(hw_from_floats(points[piece].normal),
                                         hw_unit(hw_from_floats(points[piece].tangent)), heading);
        hw_vec3 end = mark_at(points, count, (i + 1) * def->link_length, &piece);
        hw_vec3 z = hw_equal(start, end) ? heading : hw_unit(hw_sub(end, start));
        normal = hw_carry_normal(normal, heading, z);
        hw_vec3 x = i % 2 ? hw_cross(z, normal) : normal;
        hw_to_floats(x, links[i].x);
        hw_to_floats(hw_cross(z, x), links[i].y);
        hw_to_floats(z, links[i].z);
        hw_to_floats(hw_lerp(start, end, 0.5), links[i].position);
        start = end;
    }
}
