// Draws a scene's shapes and props, as they stand at the end of a run.
#ifndef HAWSER_CLI_LEVEL_H
#define HAWSER_CLI_LEVEL_H

#include "plot/raster.h"

/// What fragment::material holds, after the values of hawser_surface.
enum { MATERIAL_PROP = HAWSER_SURFACE_TUG + 1, MATERIAL_GONE };

/// The triangles of one thing.
typedef struct model model;

/// Copies what the script will destroy, which the world no longer has at the end. It is drawn where
/// it began. Like the rest here, this returns false when memory runs out.
bool level_keep_doomed(const stage *running, model **doomed);
void level_free_doomed(model *doomed);
/// Finds the part of the view's plane that the level covers.
bool level_measure(const stage *running, const model *doomed, const view *eye, frame *covered);
bool level_draw(const stage *running, const model *doomed, raster *image);

#endif
