// A recording, read and checked whole. docs/recordings.md describes the format.
#ifndef HAWSER_RECORDING_RECORDING_H
#define HAWSER_RECORDING_RECORDING_H

#include "recording/entry.h"

typedef struct recording {
    const char *path;
    entry program;   ///< That made it.
    unread entries;  ///< All that are whole.
    uint32_t step_count, level_count, rewind_count;
    uint32_t most_meshes;  ///< Of any one level.
    bool ended;            ///< Otherwise the game crashed, was killed or is still running.
    void *owned;
} recording;

/// On failure `why` names the file and the fault, and there is nothing to free.
bool recording_load(const char *path, recording *read, problem *why);
/// recording_load() for bytes in memory, which must outlive it. `path` is for messages.
bool recording_parse(const uint8_t *bytes, size_t size, const char *path, recording *read,
                     problem *why);
void recording_free(recording *read);

/// Takes the next entry from a copy of `entries`. False when there is none.
bool recording_next(unread *entries, entry *next);

#endif
