#include "hook/rideable.h"

#include "geometry/closest.h"
#include "rope/present.h"

enum { SAG_PIECES = 8 };

typedef void line_piece_function(void *user, hw_vec3 from, hw_vec3 to);

bool hw_can_carry(const hw_rope *line, const hw_rope *hook) {
    return line->phase == HAWSER_PHASE_ATTACHED && !line->tuning.rod && !hw_rope_spools(line) &&
           line != hook && line->line == 0 && line->rider != hook->rider &&
           line->anchor_body != hook->rider;
}

void hw_find_present_lines(const hw_step_context *context) {
    for (uint32_t i = 0; context->has_lines && i < context->rope_pool->end; i++) {
        hw_rope *line = &context->ropes[i];
        if (line->tuning.rideable && line->phase == HAWSER_PHASE_ATTACHED) {
            hw_rope_find_present(context, line);
        }
    }
}

/// Each span hangs as a parabola, with its share of the slack.
static void visit_line(const hw_step_context *context, const hw_rope *line,
                       line_piece_function *visit, void *user) {
    const hw_path *path = &line->present;
    double looseness =
        line->view.path_length > 0 ? hw_max(0, line->view.length / line->view.path_length - 1) : 0;
    hw_vec3 sag = hw_scale(hw_context_up(context, &context->bodies[line->rider]),
                           -hw_sqrt(3 * looseness / 8));
    hw_vec3 start = path->hook;
    for (uint32_t i = path->frozen; i <= path->bend_count; i++) {
        hw_vec3 end = i < path->bend_count ? path->bends[i].position : path->slot;
        double length = hw_distance(start, end);
        hw_vec3 from = start;
        for (uint32_t k = 1; k <= SAG_PIECES; k++) {
            double share = (double)k / SAG_PIECES;
            hw_vec3 to =
                hw_add_scaled(hw_lerp(start, end, share), sag, 4 * share * (1 - share) * length);
            visit(user, from, to);
            from = to;
        }
        start = end;
    }
}

typedef struct line_cast {
    const hw_ray *ray;
    double radius, least;
    hawser_rope_id line;
    hw_line_hit hit;
} line_cast;

/// Only the moment of passing counts, so that the answer is the same however a flight is divided.
static void cast_at_piece(void *user, hw_vec3 from, hw_vec3 to) {
    const double before_the_end = 1 - 1e-9;
    line_cast *cast = user;
    const hw_ray *ray = cast->ray;
    hw_closest closest =
        hw_closest_segments(ray->origin, hw_add(ray->origin, ray->translation), from, to);
    double fraction = hw_distance(ray->origin, closest.on_first) / hw_length(ray->translation);
    if (closest.distance_squared <= cast->radius * cast->radius && fraction > cast->least &&
        fraction < hw_min(cast->hit.fraction, before_the_end)) {
        cast->hit =
            (hw_line_hit){cast->line, fraction, hw_closest_on_segment(closest.on_first, from, to)};
    }
}

hw_line_hit hw_cast_at_lines(const hw_step_context *context, const hw_rope *hook, const hw_ray *ray,
                             double least, double most) {
    line_cast cast = {.ray = ray,
                      .radius = ray->radius + context->tolerances.line_radius,
                      .least = hw_max(0, least),
                      .hit.fraction = most};
    for (uint32_t i = 0; i < context->rope_pool->end; i++) {
        const hw_rope *line = &context->ropes[i];
        if (line->tuning.rideable && hw_can_carry(line, hook)) {
            cast.line = line->id;
            visit_line(context, line, cast_at_piece, &cast);
        }
    }
    return cast.hit;
}

typedef struct nearest_search {
    hw_vec3 point, nearest;
    double distance;
} nearest_search;

static void search_piece(void *user, hw_vec3 from, hw_vec3 to) {
    nearest_search *search = user;
    hw_vec3 nearest = hw_closest_on_segment(search->point, from, to);
    if (hw_distance(search->point, nearest) < search->distance) {
        search->distance = hw_distance(search->point, nearest);
        search->nearest = nearest;
    }
}

hw_vec3 hw_nearest_on_line(const hw_step_context *context, const hw_rope *line, hw_vec3 point) {
    nearest_search search = {point, point, HW_HUGE};
    visit_line(context, line, search_piece, &search);
    return search.nearest;
}
