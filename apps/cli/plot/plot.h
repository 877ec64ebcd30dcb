// A run as one SVG page: the level with what happened in it, and charts over time.
#ifndef HAWSER_CLI_PLOT_H
#define HAWSER_CLI_PLOT_H

#include <stdio.h>

#include "stage.h"

typedef struct plot plot;

/// Starts following a stage that has taken no step. Null when memory runs out.
plot *plot_create(const stage *running);
void plot_destroy(plot *page);
/// Call it for each state from the first to the scene's last.
void plot_record(plot *page, stage *running);
/// False when memory runs out. Faults in writing show in ferror().
bool plot_write(const plot *page, const stage *running, FILE *out);

#endif
