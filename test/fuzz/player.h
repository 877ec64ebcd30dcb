// What a sequence of calls keeps between them, and how it reads their arguments from the input.
#ifndef HAWSER_TEST_FUZZ_PLAYER_H
#define HAWSER_TEST_FUZZ_PLAYER_H

#include "probe.h"

enum { KEPT_IDS = 6 };

typedef struct saved_view {
    uint32_t size;
    uint8_t bytes[UINT8_MAX];
} saved_view;

typedef struct player {
    const uint8_t *data, *end;
    hawser_world *world;
    /// Living or stale.
    hawser_id bodies[KEPT_IDS], ropes[KEPT_IDS], shapes[KEPT_IDS], points[KEPT_IDS];
    hawser_mesh_id mesh;
    saved_state saved, saved_player;
    /// Without it no live rope is made, though the calls on them read the same input.
    bool has_live_ropes;
    hawser_live_rope_id live_ropes[KEPT_IDS];
    saved_view views[2];
} player;

static inline uint8_t next_byte(player *p) { return p->data < p->end ? *p->data++ : 0; }

/// Mostly on a grid, where things line up exactly, and now and then extreme.
static inline double next_number(player *p) {
    static const double extremes[] = {NAN,  INFINITY, 1e12, -1e12, 1e9,  1e6,
                                      1000, -1000,    1e-3, 1e-6,  1e-9, 1e-300};
    int8_t byte = (int8_t)next_byte(p);
    return byte < -116 ? extremes[byte + 128] : byte / 8.0;
}

static inline hw_vec3 next_vector(player *p) {
    double x = next_number(p);
    double y = next_number(p);
    return vec(x, y, next_number(p));
}

static inline hawser_id *next_id(player *p, hawser_id *ids) {
    return &ids[next_byte(p) % KEPT_IDS];
}

#endif
