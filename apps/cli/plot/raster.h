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
    float depth;       ///< As from view_project().
    int8_t normal[3];  ///< In the view's axes, times 127, facing the viewer.
    uint8_t material;
    bool drawn;
    bool crossed;  ///< By an odd number of the sides of the polygon that is being drawn.
} fragment;

typedef struct raster {
    view eye;
    fragment pixels[RASTER_HEIGHT][RASTER_WIDTH];
} raster;

/// Null when memory runs out. Give it back with free().
raster *raster_create(const view *eye);
/// Draws a triangle of the world, from either side.
void raster_draw(raster *image, hawser_vec3 a, hawser_vec3 b, hawser_vec3 c, uint8_t material);
/// Fills a polygon of the world that faces the viewer. It need not be convex.
void raster_draw_polygon(raster *image, const hawser_vec3 *corners, uint32_t count,
                         uint8_t material);
/// The share, from 0 to 1, of the pixels round a point from view_project() that do not cover it.
double raster_openness(const raster *image, hawser_vec3 pixel);
/// Whether a point from view_project() is behind what is drawn. One on a surface is not.
bool raster_hides(const raster *image, hawser_vec3 pixel);

#endif
