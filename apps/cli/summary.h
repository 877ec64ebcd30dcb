// What a run came to, in a few lines for a person.
#ifndef HAWSER_CLI_SUMMARY_H
#define HAWSER_CLI_SUMMARY_H

#include <stdio.h>

#include "stage.h"

typedef struct summary summary;

/// Null when memory runs out.
summary *summary_create(const scene *plan);
void summary_destroy(summary *notes);
/// Takes note of the present state and the last step's events.
void summary_record(summary *notes, const stage *running);
void summary_print(const summary *notes, const stage *running, FILE *out);

#endif
