// A rope's path turned into the line that is drawn.
#ifndef HAWSER_DRAW_LINE_H
#define HAWSER_DRAW_LINE_H

#include "hawser/draw.h"
#include "path/editor.h"

enum { HW_MOST_SEGMENTS = 128 };
/// Of points in a line, and of links in a chain.
enum { HW_MOST_DRAWN = 1000000 };

/// A rope as the drawing sees it.
typedef struct hw_drawn_rope {
    const hw_node *path;   ///< From the hook to the slot, with this frame's ends.
    uint32_t count;        ///< 2 or more.
    uint32_t spare;        ///< How many more nodes it could have, which is room for folds.
    double length;         ///< Unstretched.
    double slack;          ///< By which the line is to be longer than the path.
    double wave;           ///< Height of the wave.
    hw_vec3 down;          ///< Unit; zero without gravity.
    hw_vec3 plane_normal;  ///< Unit; zero in 3D.
    const hw_level *level;
    hw_filter filter;  ///< Of the shapes it rests on.
} hw_drawn_rope;

hawser_draw_def hw_draw_default_def(double units_per_metre);

/// Null if `def` is good; otherwise a sentence that names the field at fault.
const char *hw_draw_def_problem(const hawser_draw_def *def);

double hw_drawn_path_length(const hw_drawn_rope *rope);

/// A normal to the unit vector `direction` that changes smoothly with it.
hw_vec3 hw_line_normal(const hw_drawn_rope *rope, hw_vec3 direction);

/// `bend` is null unless the place is one.
typedef void hw_place_visitor(void *context, hw_vec3 place, const hw_node *bend);

/// Visits each place of the line after the hook.
void hw_line_trace(const hw_drawn_rope *rope, const hawser_draw_def *def, hw_place_visitor *visit,
                   void *context);

uint32_t hw_line_count(const hw_drawn_rope *rope, const hawser_draw_def *def);

/// Writes hw_line_count() points.
void hw_line_write(const hw_drawn_rope *rope, const hawser_draw_def *def,
                   hawser_draw_point *points);

/// Whether every number is finite and in range, and `along` never falls.
bool hw_line_is_sane(const hawser_draw_point *points, uint32_t count);

#endif
