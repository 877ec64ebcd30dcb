// Output that appears whole or not at all: it goes to a temporary file, which is then renamed.
#ifndef HAWSER_STAGE_OUTPUT_FILE_H
#define HAWSER_STAGE_OUTPUT_FILE_H

#include <stdio.h>

#include "problem.h"

enum { OUTPUT_PATH_BYTES = 4096 };

/// Zeroed, it is closed, and finishing, committing or discarding it does nothing.
typedef struct output_file {
    FILE *stream;
    const char *path;                ///< As given.
    char target[OUTPUT_PATH_BYTES];  ///< Where its symbolic links lead.
    char
        temporary[OUTPUT_PATH_BYTES];  ///< Empty unless one exists; a signal handler may unlink it.
} output_file;

/// "-" is standard output. That, devices and pipes cannot be replaced, and are written directly.
bool output_open(output_file *file, const char *path, problem *why);
/// Fails if a write has. Call it soon after writing, while errno holds the cause.
bool output_check(const output_file *file, problem *why);
/// Gets everything so far onto the disk.
bool output_sync(output_file *file, problem *why);
/// output_sync(), and closes the stream.
bool output_finish(output_file *file, problem *why);
/// Puts a finished or synced file in its place.
bool output_commit(output_file *file, problem *why);
/// Closes the file and removes what was not committed.
void output_discard(output_file *file);
/// Whether writing to one path would replace or mix with the other.
bool output_same_place(const char *first, const char *second);

#endif
