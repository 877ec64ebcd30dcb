// The calls on live ropes and views, which only read the simulation. What they draw is finite.
#ifndef HAWSER_TEST_FUZZ_DRAWING_CALLS_H
#define HAWSER_TEST_FUZZ_DRAWING_CALLS_H

#include "draw/frame.h"
#include "player.h"

enum { LINE_ROOM = 256, VIEW_POINTS = 128 };

static hawser_draw_def coarse_drawing(const player *p) {
    hawser_draw_def def;
    assert_ok(hawser_draw_def_init(p->world, &def, sizeof def));
    def.segments = 12;
    return def;
}

static void check_line(const hawser_draw_point *line, uint32_t count) {
    for (const hawser_draw_point *point = line; point < line + count; point++) {
        assert_true(is_finite(hw_from_floats(point->position)) && isfinite(point->along) &&
                    is_finite(hw_from_floats(point->normal)));
    }
}

/// The id may be stale.
static void probe_live_rope(const player *p, hawser_live_rope_id live) {
    const hawser_draw_def def = coarse_drawing(p);
    hawser_live_rope_state state;
    hawser_draw_point line[LINE_ROOM];
    uint32_t count = 0;
    if (hawser_live_rope_get_state(p->world, live, &state, sizeof state) == HAWSER_OK &&
        hawser_live_rope_draw_line(p->world, live, &def, line, LINE_ROOM, &count) == HAWSER_OK) {
        check_line(line, count);
    }
}

/// Lets the live rope fall if its rope has gone.
static void follow_rope(const player *p, hawser_live_rope_id live, hawser_rope_id rope, double dt) {
    const hawser_draw_def def = coarse_drawing(p);
    if (hawser_live_rope_follow(p->world, live, rope, &def, dt) != HAWSER_OK) {
        hawser_live_rope_follow(p->world, live, 0, &def, dt);
    }
    probe_live_rope(p, live);
}

static hawser_status follow_any_path(player *p, hawser_live_rope_id live) {
    const hawser_draw_def def = coarse_drawing(p);
    hw_vec3 path[4] = {0};
    uint32_t count = next_byte(p) % 5;
    for (uint32_t i = 0; i < count; i++) {
        path[i] = next_vector(p);
    }
    double length = next_number(p);
    hawser_phase phase = next_byte(p) % 4;
    hawser_status status = hawser_live_rope_follow_path(p->world, live, path, count, length, phase,
                                                        &def, STEP * next_number(p));
    probe_live_rope(p, live);
    return status;
}

static hawser_status make_live_rope(player *p, hawser_live_rope_id *live) {
    hawser_live_rope_def def;
    assert_ok(hawser_live_rope_def_init(p->world, &def, sizeof def));
    def.solid_layers = next_byte(p);
    def.friction = fabs(next_number(p));
    def.air_drag = fabs(next_number(p));
    def.linger = fabs(next_number(p));
    def.give_way = fabs(next_number(p));
    return p->has_live_ropes ? hawser_live_rope_create(p->world, &def, live) : HAWSER_OK;
}

static hawser_status call_on_live_rope(player *p) {
    hawser_id *live = next_id(p, p->live_ropes);
    switch (next_byte(p) % 6) {
    case 0:
        return make_live_rope(p, live);
    case 1:
        return hawser_live_rope_destroy(p->world, *live);
    case 2:
        return hawser_live_rope_reset(p->world, *live);
    case 3: {
        hawser_rope_id rope = *next_id(p, p->ropes);
        follow_rope(p, *live, rope, STEP * next_number(p));
        return HAWSER_OK;
    }
    default:
        return follow_any_path(p, *live);
    }
}

/// Blends the two kept views, draws the result, and has a live rope follow it.
static hawser_status watch_views(player *p, hawser_live_rope_id live, double share) {
    const hawser_draw_def def = coarse_drawing(p);
    const saved_view *earlier = &p->views[0];
    const saved_view *later = &p->views[1];
    hawser_view view;
    hw_vec3 path[VIEW_POINTS];
    hawser_status status =
        hawser_view_read(p->world, earlier->bytes, earlier->size, later->bytes, later->size, share,
                         &view, sizeof view, path, VIEW_POINTS);
    if (status != HAWSER_OK) {
        return status;
    }
    hawser_draw_point line[LINE_ROOM];
    uint32_t count = 0;
    if (hawser_view_draw_line(p->world, &view, sizeof view, path, &def, line, LINE_ROOM, &count) ==
        HAWSER_OK) {
        check_line(line, count);
    }
    status = hawser_live_rope_follow_path(p->world, live, path, view.point_count, view.length,
                                          view.phase, &def, STEP);
    probe_live_rope(p, live);
    return status;
}

static hawser_status call_on_view(player *p) {
    saved_view *view = &p->views[next_byte(p) % 2];
    switch (next_byte(p) % 4) {
    case 0: {
        hawser_live_rope_id live = *next_id(p, p->live_ropes);
        return watch_views(p, live, next_byte(p) / 250.0);
    }
    case 1: {
        uint8_t *damaged = &view->bytes[next_byte(p) % sizeof view->bytes];
        *damaged ^= next_byte(p);
        return HAWSER_OK;
    }
    default: {
        hawser_rope_id rope = *next_id(p, p->ropes);
        uint32_t size = 0;
        hawser_status status = hawser_view_save(p->world, rope, view->bytes, next_byte(p), &size);
        view->size = status == HAWSER_OK ? size : view->size;
        return status;
    }
    }
}

#endif
