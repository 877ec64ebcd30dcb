// Turns a raster of the level into a picture, with sun, shadows, outlines and haze.
#ifndef HAWSER_CLI_LIGHT_H
#define HAWSER_CLI_LIGHT_H

#include <stdio.h>

#include "plot/raster.h"

/// The view from the sun, which stands high up, behind the viewer's shoulder.
view light_view(const view *eye, hawser_vec3 up);
/// Writes an SVG image element. `lit` is the level from light_view(). False when memory runs out.
bool light_write(FILE *out, const raster *image, const raster *lit);

#endif
