// A line on the terminal that shows how far a long run has got.
#ifndef HAWSER_CLI_PROGRESS_H
#define HAWSER_CLI_PROGRESS_H

#include <stdbool.h>

typedef struct progress {
    bool wanted;
    bool shown;
    double start, next;  ///< In seconds on the monotonic clock.
} progress;

/// It shows only if `wanted` and standard error is a terminal.
progress progress_start(bool wanted);
/// `share` runs from 0 to 1.
void progress_update(progress *line, double share);
/// Wipes the line.
void progress_end(progress *line);

#endif
