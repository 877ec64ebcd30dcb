// Paints a scene's shapes and props, as they stand at the end of a run.
#ifndef HAWSER_CLI_LEVEL_H
#define HAWSER_CLI_LEVEL_H

#include <stdio.h>

#include "plot/raster.h"

/// The triangles of what the script will destroy, which the world no longer has at the end.
typedef struct doomed doomed;

/// Like the rest here, it returns false when memory runs out.
bool level_keep_doomed(const stage *running, doomed **kept);
void level_free_doomed(doomed *kept);
/// Things that were destroyed are drawn where they began.
bool level_draw(raster *image, const stage *running, const doomed *kept);
/// Writes the raster, lit and outlined, as an SVG image element.
bool level_write(FILE *out, const raster *image, hawser_vec3 up);

#endif
