// The links of a chain along a drawn line.
#ifndef HAWSER_DRAW_CHAIN_H
#define HAWSER_DRAW_CHAIN_H

#include "hawser/draw.h"

/// Up to HW_MOST_DRAWN + 1, which stands for too many.
uint32_t hw_chain_count(const hawser_draw_def *def, const hawser_draw_point *points,
                        uint32_t count);

void hw_chain_write(const hawser_draw_def *def, const hawser_draw_point *points, uint32_t count,
                    hawser_draw_link *links);

#endif
