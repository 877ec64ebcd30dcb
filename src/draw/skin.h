// What is drawn along a line: a tube, or the links of a chain.
#ifndef HAWSER_DRAW_SKIN_H
#define HAWSER_DRAW_SKIN_H

#include <stdbool.h>

#include "hawser/draw.h"

/// Of points in a line, and of links in a chain.
enum { HW_MOST_DRAWN = 1000000 };

/// Whether every number is finite and in range, and `along` never falls.
bool hw_line_is_sane(const hawser_draw_point *points, uint32_t count);

static inline uint32_t hw_tube_vertex_count(uint32_t points, uint32_t sides) {
    return points * (sides + 1);
}

static inline uint32_t hw_tube_index_count(uint32_t points, uint32_t sides) {
    return points ? (points - 1) * sides * 6 : 0;
}

void hw_tube_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                   const hawser_tube *tube);

/// Up to HW_MOST_DRAWN + 1, which stands for too many.
uint32_t hw_chain_count(const hawser_draw_def *def, const hawser_draw_point *points,
                        uint32_t count);

void hw_chain_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                    hawser_draw_link *links);

#endif
