// A line on the terminal that shows how far a long run has got.
#include "progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

/// In seconds: a shorter run shows nothing, and a longer one is redrawn this often.
static const double first_delay = 0.5;
static const double redraw_interval = 0.2;
enum { LINE_WIDTH = 40 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

progress progress_start(bool wanted) {
    double start = now();
    return (progress){
        .wanted = wanted && isatty(STDERR_FILENO), .start = start, .next = start + first_delay};
}

void progress_update(progress *line, double share) {
    if (!line->wanted || share <= 0 || now() < line->next) {
        return;
    }
    char text[LINE_WIDTH + 1];
    double left = (now() - line->start) * (1 - share) / share;
    snprintf(text, sizeof text, "running: %.0f%%, about %.0f s left", 100 * share, left);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, text);
    line->shown = true;
    line->next = now() + redraw_interval;
}

void progress_end(progress *line) {
    if (line->shown) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        line->shown = false;
    }
}
