// The files that a command writes. They appear together when it succeeds; a failure or a signal
// leaves existing files as they were, and no temporary ones.
#ifndef HAWSER_CLI_OUTPUTS_H
#define HAWSER_CLI_OUTPUTS_H

#include "output/output_file.h"
#include "words.h"

/// Checks that the first `count` options, which name files, hit neither the input nor each other.
bool outputs_check(const command_line *line, int count, problem *why);
/// Opens one of at most two. Null on failure.
output_file *outputs_open(const char *path, problem *why);
bool outputs_keep(problem *why);
/// Removes those that were not kept.
void outputs_discard(void);
/// Turns ODE's way of ending the process into a message about this file, and EXIT_BAD_INPUT.
void outputs_guard_physics(const char *path);

#endif
