// Text and bytes inside an SVG file, and the colours that a plot's parts share.
#ifndef HAWSER_CLI_SVG_H
#define HAWSER_CLI_SVG_H

#include <stdint.h>
#include <stdio.h>

#define SVG_INK "#1d2738"
#define SVG_FAINT_INK "#66728a"
#define SVG_ROPE "#d9540b"

/// Writes text as character data, cut short after `most` characters. What XML forbids, and bytes
/// that are not UTF-8, become U+FFFD. Returns the characters written.
size_t svg_text(FILE *out, const char *text, size_t most);
void svg_base64(FILE *out, const uint8_t *bytes, size_t size);
/// The colour of a track.
const char *svg_colour(uint32_t index);

#endif
