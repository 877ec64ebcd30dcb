// The nearest surface at each pixel of a view. Unlike polygons in an SVG, this hides what should be
// hidden, and takes the same room for a million triangles as for ten.
#ifndef HAWSER_CLI_RASTER_H
#define HAWSER_CLI_RASTER_H

#include "plot/view.h"

enum {
    RASTER_DENSITY = 2,  ///< Its pixels to one of the view's, each way.
    RASTER_WIDTH = RASTER_DENSITY * VIEW_WIDTH,
    RASTER_HEIGHT = RASTER_DENSITY * VIEW_HEIGHT,
};

typedef struct fragment {
    uint32_t owner;    ///< 0 where nothing is drawn.
    float depth;       ///< As from view_project().
    int8_t normal[3];  ///< In the view's axes, times 127, facing the viewer.
    uint8_t material;
} fragment;

typedef struct raster {
    view eye;
    fragment pixels[RASTER_HEIGHT][RASTER_WIDTH];
} raster;

/// Null when memory runs out. Give it back with free().
raster *raster_create(const view *eye);
/// Draws triangles of nine floats each, placed by `pose`. `owner` is not 0.
void raster_draw(raster *image, const float *corners, uint32_t count, const hawser_pose *pose,
                 uint32_t owner, uint8_t material);
/// Whether a point from view_project() is behind what is drawn. One on a surface is not.
bool raster_hides(const raster *image, hawser_vec3 pixel);

#endif
