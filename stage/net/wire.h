// Bytes that are either written or read. Each call does both, so one function serves a message's
// writer and its reader, and the two cannot drift apart.
#ifndef HAWSER_NET_WIRE_H
#define HAWSER_NET_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <hawser/hawser.h>

typedef struct wire {
    const uint8_t *source;  ///< Set to read.
    uint8_t *target;        ///< Set to write.
    size_t size;            ///< Of either.
    size_t at;
    bool failed;  ///< It ran out of bytes, or a value was out of range. Reading then gives zeros.
} wire;

/// Bytes that belong to someone else.
typedef struct slice {
    const uint8_t *bytes;
    uint32_t size;
} slice;

/// The low `size` bytes, lowest first. Each of these returns the value that was written or read.
uint64_t wire_fixed(wire *stream, uint64_t value, size_t size);
/// A varint, with seven bits to a byte. It never returns more than `most`.
uint32_t wire_whole(wire *stream, uint32_t value, uint32_t most);
/// A varint in zigzag order, so that small numbers of either sign are short.
int32_t wire_signed(wire *stream, int32_t value);
/// A number from -1 to 1, rounded to one byte or two.
double wire_share(wire *stream, double value, size_t size);
/// Three of those.
hawser_vec3 wire_direction(wire *stream, hawser_vec3 value, size_t size);
/// Every bit of a number from -1 to 1.
double wire_exact_share(wire *stream, double value);
/// What is read points into the source.
slice wire_slice(wire *stream, slice value, uint32_t most);
/// `text` has room for `most` bytes and a zero. It must be plain text.
void wire_text(wire *stream, char *text, uint32_t most);

/// Whether it is UTF-8 with nothing that controls a terminal or turns the direction of writing.
bool is_plain_text(const char *text, size_t size);

#endif
