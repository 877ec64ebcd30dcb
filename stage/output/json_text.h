// Writes JSON values straight to a stream. Faults show in ferror().
#ifndef HAWSER_STAGE_JSON_TEXT_H
#define HAWSER_STAGE_JSON_TEXT_H

#include <stdio.h>

#include <hawser/hawser.h>

/// Each writes `before` first, as it is: the punctuation and key that lead up to the value.
/// A number gets as few digits as read back to the same value.
void json_text_number(FILE *out, const char *before, double number);
void json_text_vector(FILE *out, const char *before, hawser_vec3 vector);
void json_text_string(FILE *out, const char *before, const char *text);

#endif
