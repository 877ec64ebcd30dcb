// A chart of one measure over time.
#ifndef HAWSER_CLI_CHART_H
#define HAWSER_CLI_CHART_H

#include <stdio.h>

#include "plot/history.h"

enum { CHART_WIDTH = 400, CHART_HEIGHT = 210 };

/// Draws from the origin, with a line for each track.
void chart_write(FILE *out, const history *past, measure shown, const scene *plan);

#endif
