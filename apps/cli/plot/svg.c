// Text and bytes inside an SVG file.
#include "plot/svg.h"

#include <stdbool.h>
#include <string.h>

/// The bytes of the character that `text` starts with; 0 if it is not UTF-8 or XML forbids it.
static size_t allowed_bytes(const unsigned char *text) {
    static const uint32_t least_code[] = {0, 0x20, 0x80, 0x800, 0x10000};
    size_t size = text[0] < 0x80   ? 1
                  : text[0] < 0xc0 ? 0
                  : text[0] < 0xe0 ? 2
                  : text[0] < 0xf0 ? 3
                                   : 4;
    uint32_t code = size > 1 ? text[0] & 0xffU >> size : text[0];
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3fU);
    }
    bool reserved =
        (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return code < least_code[size] || reserved ? 0 : size;
}

size_t svg_text(FILE *out, const char *text, size_t most) {
    size_t written = 0;
    for (; *text && written < most; written++) {
        size_t size = allowed_bytes((const unsigned char *)text);
        if (strchr("<>&\"'", *text)) {
            fprintf(out, "&#%d;", *text);
        } else if (strchr("\t\n\r", *text)) {
            fputc(' ', out);
        } else if (size == 0) {
            fputs("&#xfffd;", out);
        } else {
            fwrite(text, 1, size, out);
        }
        text += size ? size : 1;
    }
    fputs(*text ? "&#x2026;" : "", out);
    return written + (*text != '\0');
}

void svg_base64(FILE *out, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t j = 0; j < 3; j++) {
            group = group << 8 | (i + j < size ? bytes[i + j] : 0U);
        }
        for (size_t j = 0; j < 4; j++) {
            fputc(i + j <= size ? digits[group >> (18 - 6 * j) & 63] : '=', out);
        }
    }
}

const char *svg_colour(uint32_t index) {
    static const char *const colours[] = {"#1565d8", "#0f9470", "#a23bc4",
                                          "#cf2f5c", "#8a7600", "#44546e"};
    return colours[index % (sizeof colours / sizeof *colours)];
}
