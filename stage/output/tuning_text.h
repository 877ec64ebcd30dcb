// A tuning as the JSON that scenes take.
#ifndef HAWSER_STAGE_TUNING_TEXT_H
#define HAWSER_STAGE_TUNING_TEXT_H

#include <stdio.h>

#include <hawser/hawser.h>

/// Writes an object with every field, one to a line. Each line but the first begins with `indent`.
void tuning_text_write(FILE *out, const hawser_tuning *tuning, const char *indent);

#endif
