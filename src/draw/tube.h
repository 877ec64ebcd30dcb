// The tube round a drawn line.
#ifndef HAWSER_DRAW_TUBE_H
#define HAWSER_DRAW_TUBE_H

#include "hawser/draw.h"

static inline uint32_t hw_tube_vertex_count(uint32_t points, uint32_t sides) {
    return points * (sides + 1);
}

static inline uint32_t hw_tube_index_count(uint32_t points, uint32_t sides) {
    return points ? (points - 1) * sides * 6 : 0;
}

void hw_tube_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                   const hawser_tube *tube);

#endif
