#include "match_options.h"

#include <math.h>
#include <stdlib.h>

#include "net/message.h"

bool read_port(const char *text, long least, uint16_t *port, problem *why) {
    char *after = NULL;
    long number = text ? strtol(text, &after, 10) : NET_DEFAULT_PORT;
    *port = (uint16_t)number;
    return !text || (after != text && !*after && number >= least && number <= UINT16_MAX) ||
           problem_set(why, "the port must be a whole number from %ld to %d, not \"%s\"", least,
                       UINT16_MAX, text);
}

bool read_seconds(const char *text, double *seconds, problem *why) {
    char *after = NULL;
    *seconds = text ? strtod(text, &after) : HUGE_VAL;
    return !text || (!*after && *seconds > 0) ||
           problem_set(why, "--seconds takes a number above 0");
}
