// Runs scenes for tests, and reads their traces back with an independent JSON parser.
#ifndef HAWSER_TEST_RIG_H
#define HAWSER_TEST_RIG_H

#include <jansson.h>

#include "stage.h"
#include "support/expect.h"

/// Parses scene text in which ' stands for ", as the file "test.json". Null if it is refused.
scene *parse_quoted(const char *text, problem *why);
/// Runs a scene to its end, and frees it. Returns the trace's text, to free().
char *trace_text(scene *plan);

/// These run a scene and return its trace as a list of lines, which lasts until the next run.
/// `keys` is what follows `format` in the scene, quoted as for parse_quoted().
const json_t *run_keys(const char *keys);
const json_t *run_file(const char *path);

/// The value at a path such as "riders.0.position" in one line; -1 is the last. Null if absent.
const json_t *value_at(const json_t *trace, int line, const char *path);
double number_at(const json_t *trace, int line, const char *path);
hawser_vec3 vector_at(const json_t *trace, int line, const char *path);
const char *text_at(const json_t *trace, int line, const char *path);
int line_count(const json_t *trace);

int count_events(const json_t *trace, const char *type);
/// The line of the first event of a type, which must exist.
int event_line(const json_t *trace, const char *type);
/// A text value of that event.
const char *event_text(const json_t *trace, const char *type, const char *key);

#endif
