// Runs scenes for tests, and reads their traces back with an independent JSON parser.
#include "rig.h"

#include <stdlib.h>
#include <string.h>

#include "output/trace.h"

scene *parse_quoted(const char *text, problem *why) {
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    scene *plan = scene_parse(copy, strlen(copy), "test.json", why);
    free(copy);
    return plan;
}

char *trace_text(scene *plan) {
    problem why = {""};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    stage *running = stage_create(plan, &why);
    assert_string_equal(why.text, "");
    trace_write_line(out, running);
    while (running->step < plan->step_count && stage_step(running, &why)) {
        trace_write_line(out, running);
    }
    assert_string_equal(why.text, "");
    fclose(out);
    stage_destroy(running);
    scene_free(plan);
    return text;
}

static const json_t *run_scene(scene *plan, const problem *why) {
    static json_t *latest;
    assert_string_equal(why->text, "");
    json_decref(latest);
    latest = json_array();
    char *text = trace_text(plan);
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        json_t *parsed = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        assert_non_null(parsed);
        json_array_append_new(latest, parsed);
    }
    free(text);
    return latest;
}

const json_t *run_keys(const char *keys) {
    char text[4096];
    assert_in_range(snprintf(text, sizeof text, "{'format': 1, %s}", keys), 0, sizeof text - 1);
    problem why = {""};
    return run_scene(parse_quoted(text, &why), &why);
}

const json_t *run_file(const char *path) {
    problem why = {""};
    return run_scene(scene_load(path, &why), &why);
}

int line_count(const json_t *trace) { return (int)json_array_size(trace); }

const json_t *value_at(const json_t *trace, int line, const char *path) {
    const json_t *value =
        json_array_get(trace, (size_t)(line < 0 ? line_count(trace) + line : line));
    while (*path) {
        size_t length = strcspn(path, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
        path += length + (path[length] == '.');
    }
    return value;
}

double number_at(const json_t *trace, int line, const char *path) {
    const json_t *value = value_at(trace, line, path);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

hawser_vec3 vector_at(const json_t *trace, int line, const char *path) {
    hawser_vec3 v = {0};
    assert_int_equal(json_unpack((json_t *)value_at(trace, line, path), "[FFF!]", &v.x, &v.y, &v.z),
                     0);
    return v;
}

const char *text_at(const json_t *trace, int line, const char *path) {
    const json_t *value = value_at(trace, line, path);
    assert_true(json_is_string(value));
    return json_string_value(value);
}

static const json_t *event_in(const json_t *trace, int line, const char *type, int *count) {
    const json_t *events = value_at(trace, line, "events");
    const json_t *first = NULL;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (strcmp(json_string_value(json_object_get(event, "type")), type) == 0) {
            first = first ? first : event;
            ++*count;
        }
    }
    return first;
}

int count_events(const json_t *trace, const char *type) {
    int count = 0;
    for (int line = 0; line < line_count(trace); line++) {
        event_in(trace, line, type, &count);
    }
    return count;
}

int event_line(const json_t *trace, const char *type) {
    int count = 0;
    for (int line = 0; line < line_count(trace); line++) {
        if (event_in(trace, line, type, &count)) {
            return line;
        }
    }
    fail_msg("no %s event", type);
    return -1;
}

const char *event_text(const json_t *trace, const char *type, const char *key) {
    int count = 0;
    const json_t *value =
        json_object_get(event_in(trace, event_line(trace, type), type, &count), key);
    assert_true(json_is_string(value));
    return json_string_value(value);
}
