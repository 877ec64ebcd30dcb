// Where a plot's picture is seen from: a parallel projection with up against gravity.
#ifndef HAWSER_CLI_VIEW_H
#define HAWSER_CLI_VIEW_H

#include <math.h>

#include "plot/history.h"

enum { VIEW_WIDTH = 1200, VIEW_HEIGHT = 560 };

typedef struct view {
    hawser_vec3 centre;
    hawser_vec3 right, up, toward;       ///< Unit; the last points at the viewer.
    double scale;                        ///< Pixels in a world unit.
    double action_width, action_height;  ///< In world units, with a margin.
    /// Indoors, the level is cut away beyond these planes: above the action, and in front of it.
    bool cut;
    hawser_vec3 cut_normals[2];
    double cut_offsets[2];  ///< From the origin.
} view;

/// Part of a view's plane, in pixels.
typedef struct frame {
    double left, right, top, bottom;
} frame;

#define FRAME_EMPTY ((frame){HUGE_VAL, -HUGE_VAL, HUGE_VAL, -HUGE_VAL})

static inline frame frame_including(frame box, hawser_vec3 pixel) {
    return (frame){fmin(box.left, pixel.x), fmax(box.right, pixel.x), fmin(box.top, pixel.y),
                   fmax(box.bottom, pixel.y)};
}

/// Frames the action from the side, turned a little to show depth, where the level hides least.
view view_choose(const history *past, const stage *running);
/// Draws back to show more of `wanted`, but never so far that the action becomes small.
void view_widen(view *eye, frame wanted);
/// Pixels from the left, from the top, and toward the viewer.
hawser_vec3 view_project(const view *eye, hawser_vec3 point);
/// The point that view_project() takes to `pixel`.
hawser_vec3 view_unproject(const view *eye, hawser_vec3 pixel);

#endif
