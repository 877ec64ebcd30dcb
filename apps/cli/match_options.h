// The options that `serve` and `join` have in common: a port and a time limit.
#ifndef HAWSER_CLI_MATCH_OPTIONS_H
#define HAWSER_CLI_MATCH_OPTIONS_H

#include <stdint.h>

#include "problem.h"

/// Null text gives the default of each: the usual port, and no limit.
bool read_port(const char *text, long least, uint16_t *port, problem *why);
bool read_seconds(const char *text, double *seconds, problem *why);

#endif
