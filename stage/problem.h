// Why something failed, as one line for a person.
#ifndef HAWSER_STAGE_PROBLEM_H
#define HAWSER_STAGE_PROBLEM_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

typedef struct problem {
    char text[1024];
} problem;

/// Sets the text, with control characters replaced so that it stays one line. Returns false.
PRINTF_LIKE(2) bool problem_set(problem *why, const char *format, ...);

#endif
