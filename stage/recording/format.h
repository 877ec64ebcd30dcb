// What the writer and the reader of recordings agree on. docs/recordings.md describes the format.
#ifndef HAWSER_RECORDING_FORMAT_H
#define HAWSER_RECORDING_FORMAT_H

#include <stddef.h>
#include <stdint.h>

/// As PNG's, it shows whether a transfer has changed line ends or dropped the top bit.
#define RECORDING_MARK "\x89HWR\r\n\x1a\n"
#define RECORDING_FIRST_CHECKSUM UINT32_C(0x811c9dc5)

enum {
    RECORDING_FORMAT = 1,
    RECORDING_MAX_BYTES = 1 << 30,
    RECORDING_MAX_NAME_BYTES = 255,
    RECORDING_MARK_BYTES = sizeof RECORDING_MARK - 1,
    /// An entry's kind, its size and a checksum, which come before its body.
    RECORDING_HEAD_BYTES = 1 + 4 + 4,
    RECORDING_CHECKSUM_BYTES = 4,
};

typedef enum entry_kind {
    ENTRY_PROGRAM = 'P',
    ENTRY_MESH = 'M',
    ENTRY_LEVEL = 'L',
    ENTRY_STEP = 'S',
    ENTRY_TUNE = 'T',
    ENTRY_REWIND = 'R',
    ENTRY_HASH = 'H',
    ENTRY_END = 'E',
} entry_kind;

/// FNV-1a. It runs on through the whole file, so an entry that is lost or moved is noticed too.
static inline uint32_t recording_checksum(uint32_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        so_far = (so_far ^ ((const uint8_t *)bytes)[i]) * UINT32_C(0x01000193);
    }
    return so_far;
}

#endif
