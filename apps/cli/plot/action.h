// Draws what happened over the picture of the level: ways, ropes, riders and events.
#ifndef HAWSER_CLI_ACTION_H
#define HAWSER_CLI_ACTION_H

#include <stdio.h>

#include "plot/raster.h"

/// In the view's pixels. What the level hides is drawn faint.
void action_write(FILE *out, const raster *image, const history *past, const stage *running);

#endif
