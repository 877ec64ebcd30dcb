// Reads a recording: its mark, and its entries' frames, checksums and order.
#include "recording/recording.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FIRST_ROOM = 1 << 16 };

typedef struct checker {
    recording *read;
    unread rest;
    const uint8_t *summed;  ///< `checksum` is of all the bytes before this.
    uint32_t checksum;
    uint32_t meshes;  ///< Since the last level.
} checker;

/// Also true if the file ends first.
static bool checksum_agrees(checker *check) {
    check->checksum = recording_checksum(check->checksum, check->summed,
                                         (size_t)(check->rest.bytes - check->summed));
    check->summed = check->rest.bytes;
    return unread_take(&check->rest, RECORDING_CHECKSUM_BYTES) == check->checksum ||
           check->rest.overrun;
}

static const char *count_level(checker *check, const entry *level) {
    unread numbers = level->list;
    while (numbers.size > 0) {
        if (unread_take(&numbers, sizeof(uint32_t)) > check->meshes) {
            return "a level names a mesh that is not there";
        }
    }
    recording *read = check->read;
    read->most_meshes = check->meshes > read->most_meshes ? check->meshes : read->most_meshes;
    read->level_count++;
    check->meshes = 0;
    return NULL;
}

static const char *count_entry(checker *check, const entry *next) {
    recording *read = check->read;
    bool first = read->program.kind != ENTRY_PROGRAM;
    bool in_level = read->level_count > 0 && check->meshes == 0;
    bool needs_level = !first && next->kind != ENTRY_MESH && next->kind != ENTRY_LEVEL;
    if (first != (next->kind == ENTRY_PROGRAM) || (needs_level && !in_level)) {
        return "an entry is out of order";
    }
    if (first) {
        read->program = *next;
    }
    read->step_count += next->kind == ENTRY_STEP;
    read->rewind_count += next->kind == ENTRY_REWIND;
    read->ended = next->kind == ENTRY_END;
    check->meshes += next->kind == ENTRY_MESH;
    if (check->meshes > SCENE_MAX_SHAPES) {
        return "a level has more meshes than a scene may have";
    }
    return next->kind == ENTRY_LEVEL ? count_level(check, next) : NULL;
}

/// The head has a checksum of its own, or a damaged size would pass for a file that was cut short.
static const char *check_entry(checker *check) {
    if (check->read->ended) {
        return "there is more after its end";
    }
    uint8_t kind = (uint8_t)unread_take(&check->rest, 1);
    uint64_t size = unread_take(&check->rest, sizeof(uint32_t));
    bool agrees = checksum_agrees(check);
    unread body = unread_split(&check->rest, size);
    if (!agrees || !checksum_agrees(check)) {
        return "a checksum is wrong";
    }
    if (check->rest.overrun) {
        return NULL;
    }
    entry next;
    const char *fault = entry_read(kind, body, &next);
    return fault ? fault : count_entry(check, &next);
}

static bool check_start(unread *rest, const char *path, problem *why) {
    if (rest->size == 0) {
        return problem_set(why, "%s: the file is empty", path);
    }
    unread mark = unread_split(rest, RECORDING_MARK_BYTES);
    if (rest->overrun || memcmp(mark.bytes, RECORDING_MARK, RECORDING_MARK_BYTES) != 0) {
        bool mangled = mark.size > 0 && memcmp(mark.bytes + 1, "HWR", strlen("HWR")) == 0;
        return problem_set(why, "%s: %s", path,
                           mangled ? "was changed by being treated as text; send it in an archive"
                                   : "is not a recording; `hawser play --record FILE` makes one");
    }
    uint32_t format = (uint32_t)unread_take(rest, sizeof format);
    return format == RECORDING_FORMAT || rest->overrun ||
           problem_set(why,
                       "%s: is in format %u, and this program reads format %d; use a later one",
                       path, format, RECORDING_FORMAT);
}

bool recording_parse(const uint8_t *bytes, size_t size, const char *path, recording *read,
                     problem *why) {
    *read = (recording){.path = path};
    checker check = {read, {bytes, size, false}, bytes, RECORDING_FIRST_CHECKSUM, 0};
    if (!check_start(&check.rest, path, why)) {
        return false;
    }
    read->entries.bytes = check.rest.bytes;
    while (check.rest.size > 0) {
        size_t at = size - check.rest.size;
        const char *fault = check_entry(&check);
        if (fault) {
            return problem_set(why, "%s: is damaged at byte %zu: %s", path, at, fault);
        }
        if (!check.rest.overrun) {
            read->entries.size = (size_t)(check.rest.bytes - read->entries.bytes);
        }
    }
    return read->level_count > 0 || problem_set(why, "%s: is cut short before its level", path);
}

bool recording_next(unread *entries, entry *next) {
    if (entries->size == 0) {
        return false;
    }
    uint8_t kind = (uint8_t)unread_take(entries, 1);
    uint64_t size = unread_take(entries, sizeof(uint32_t));
    unread_split(entries, RECORDING_CHECKSUM_BYTES);
    entry_read(kind, unread_split(entries, size), next);
    unread_split(entries, RECORDING_CHECKSUM_BYTES);
    return true;
}

/// Stops past the limit, or as soon as the file shows that it is something else.
static bool read_stream(FILE *stream, uint8_t **bytes, size_t *size) {
    for (size_t room = FIRST_ROOM;; room *= 2) {
        room = room < RECORDING_MAX_BYTES ? room : (size_t)RECORDING_MAX_BYTES + 1;
        uint8_t *larger = realloc(*bytes, room);
        if (!larger) {
            return false;
        }
        *bytes = larger;
        *size += fread(larger + *size, 1, room - *size, stream);
        if (*size < room || *size > RECORDING_MAX_BYTES ||
            memcmp(larger, RECORDING_MARK, RECORDING_MARK_BYTES) != 0) {
            return !ferror(stream);
        }
    }
}

bool recording_load(const char *path, recording *read, problem *why) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return problem_set(why, "%s: %s", path, strerror(errno));
    }
    struct stat status;
    bool too_large = fstat(fileno(stream), &status) == 0 && status.st_size > RECORDING_MAX_BYTES;
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool loaded = false;
    if (!too_large && !read_stream(stream, &bytes, &size)) {
        problem_set(why, "%s: %s", path, strerror(errno));
    } else if (too_large || size > RECORDING_MAX_BYTES) {
        problem_set(why, "%s: is larger than the limit of %d MiB", path, RECORDING_MAX_BYTES >> 20);
    } else {
        loaded = recording_parse(bytes, size, path, read, why);
    }
    (void)fclose(stream);
    if (loaded) {
        read->owned = bytes;
    } else {
        free(bytes);
    }
    return loaded;
}

void recording_free(recording *read) {
    free(read->owned);
    read->owned = NULL;
}
