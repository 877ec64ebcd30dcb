// A run as JSON Lines. docs/scenes.md describes the keys.
#ifndef HAWSER_STAGE_TRACE_H
#define HAWSER_STAGE_TRACE_H

#include <stdio.h>

#include "stage.h"

/// Writes the line for the present state and the last step's events. Faults show in ferror().
void trace_write_line(FILE *out, stage *running);

#endif
