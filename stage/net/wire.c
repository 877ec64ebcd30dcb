#include "net/wire.h"

#include <math.h>
#include <string.h>

#include <jansson.h>

static bool has_room(wire *stream, size_t size) {
    stream->failed |= size > stream->size - stream->at;
    return !stream->failed;
}

uint64_t wire_fixed(wire *stream, uint64_t value, size_t size) {
    uint64_t result = 0;
    for (size_t i = 0; i < size && has_room(stream, size - i); i++, stream->at++) {
        uint8_t byte = (uint8_t)(stream->source ? stream->source[stream->at] : value >> 8 * i);
        if (stream->target) {
            stream->target[stream->at] = byte;
        }
        result |= (uint64_t)byte << 8 * i;
    }
    return result;
}

uint32_t wire_whole(wire *stream, uint32_t value, uint32_t most) {
    uint64_t result = 0;
    uint64_t byte = 0x80;
    for (uint32_t shift = 0; shift < 35 && byte & 0x80; shift += 7) {
        uint32_t rest = value >> shift;
        byte = wire_fixed(stream, rest > 0x7f ? rest | 0x80 : rest, 1);
        result |= (byte & 0x7f) << shift;
    }
    stream->failed |= result > most || byte & 0x80;
    return stream->failed ? 0 : (uint32_t)result;
}

int32_t wire_signed(wire *stream, int32_t value) {
    uint32_t folded = (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0);  // The sign goes lowest.
    folded = wire_whole(stream, folded, UINT32_MAX);
    return (int32_t)(folded >> 1 ^ (0U - (folded & 1)));
}

double wire_share(wire *stream, double value, size_t size) {
    double half = size == 1 ? INT8_MAX : INT16_MAX;
    double steps = round(fmax(-1, fmin(value, 1)) * half) + half;
    return fmin(((double)wire_fixed(stream, (uint64_t)steps, size) - half) / half, 1);
}

hawser_vec3 wire_direction(wire *stream, hawser_vec3 value, size_t size) {
    value.x = wire_share(stream, value.x, size);
    value.y = wire_share(stream, value.y, size);
    value.z = wire_share(stream, value.z, size);
    return value;
}

double wire_exact_share(wire *stream, double value) {
    const double most = 1.001;  // A unit vector's part, with room for rounding.
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = wire_fixed(stream, bits, sizeof bits);
    memcpy(&value, &bits, sizeof bits);
    stream->failed |= !(fabs(value) <= most);
    return stream->failed ? 0 : value;
}

slice wire_slice(wire *stream, slice value, uint32_t most) {
    value.size = wire_whole(stream, value.size, most);
    if (!has_room(stream, value.size)) {
        return (slice){0};
    }
    if (stream->source) {
        value.bytes = stream->source + stream->at;
    } else if (value.size > 0) {
        memcpy(stream->target + stream->at, value.bytes, value.size);
    }
    stream->at += value.size;
    return value;
}

void wire_text(wire *stream, char *text, uint32_t most) {
    slice coded = {(const uint8_t *)text, stream->source ? 0 : (uint32_t)strlen(text)};
    coded = wire_slice(stream, coded, most);
    if (stream->source) {
        stream->failed = stream->failed || !is_plain_text((const char *)coded.bytes, coded.size);
        size_t size = stream->failed ? 0 : coded.size;
        memcpy(text, stream->failed ? stream->source : coded.bytes, size);
        text[size] = '\0';
    }
}

bool is_plain_text(const char *text, size_t size) {
    json_t *checked = json_stringn(text, size);  // Null unless it is UTF-8.
    bool plain = checked != NULL;
    json_decref(checked);
    for (const uint8_t *at = (const uint8_t *)text; plain && size > 0; at++, size--) {
        bool control = at[0] < 0x20 || at[0] == 0x7f || (at[0] == 0xc2 && at[1] < 0xa0);
        // U+2028 to U+202E and U+2066 to U+2069 break lines and set the direction.
        bool turns = at[0] == 0xe2 && ((at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae) ||
                                       (at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9));
        plain = !control && !turns;
    }
    return plain;
}
