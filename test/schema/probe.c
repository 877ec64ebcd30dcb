// Tells test_agreement.py what the reader makes of scenes, which come one a line on standard input.
// Each answer is a line of JSON:
//
//     probe verdicts   the reader's message; "" if it takes the scene
//     probe reads      [path, what] for the keys of each object, and for the default of each value
//     probe tuning     hawser_tuning_describe() of each field, with its default; takes no input
//
// The linker's --wrap sends the reader's calls through here, so this sees its own tables.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/rules.h"
#include "scene/node.h"

static json_t *reads;

static json_t *path_of(const node *place) {
    if (!place->parent) {
        return json_array();
    }
    json_t *path = path_of(place->parent);
    json_array_append_new(
        path, place->key ? json_string(place->key) : json_integer((json_int_t)place->index));
    return path;
}

static void note(node place, const char *what, json_t *value) {
    if (reads) {
        json_array_append_new(reads, json_pack("[o{sO}]", path_of(&place), what, value));
    }
    json_decref(value);
}

#define WRAPPER(type, name, parameters) \
    type __real_##name parameters;      \
    type __wrap_##name parameters;      \
    type __wrap_##name parameters

WRAPPER(bool, node_check_keys, (node object, const node_key *keys)) {
    json_t *names = json_array();
    for (const node_key *key = keys; key->name; key++) {
        json_array_append_new(names, json_string(key->name));
    }
    note(object, "keys", names);
    return __real_node_check_keys(object, keys);
}

WRAPPER(double, node_number, (node place, range allowed, double fallback)) {
    note(place, "default", json_real(fallback));
    return __real_node_number(place, allowed, fallback);
}

WRAPPER(uint32_t, node_whole, (node place, range allowed, uint32_t fallback)) {
    note(place, "default", json_integer(fallback));
    return __real_node_whole(place, allowed, fallback);
}

WRAPPER(bool, node_switch, (node place, bool fallback)) {
    note(place, "default", json_boolean(fallback));
    return __real_node_switch(place, fallback);
}

WRAPPER(int, node_choice, (node place, const char *const *words, int fallback)) {
    note(place, "default", json_string(words[fallback]));
    return __real_node_choice(place, words, fallback);
}

static void print_line(json_t *value) {
    json_dumpf(value, stdout, JSON_ENCODE_ANY);
    putchar('\n');
    json_decref(value);
}

/// In the schema's words.
static json_t *describe(const hawser_field *field, const void *value) {
    json_t *words = json_array();
    for (size_t i = 0; field->choices && field->choices[i]; i++) {
        json_array_append_new(words, json_string(field->choices[i]));
    }
    if (field->type == HAWSER_FIELD_CHOICE) {
        return json_pack("{soss}", "enum", words, "default",
                         field->choices[*(const int32_t *)value]);
    }
    json_decref(words);
    if (field->type == HAWSER_FIELD_NUMBER) {
        return json_pack("{sssfsfsf}", "type", "number", "minimum", field->least, "maximum",
                         field->most, "default", *(const double *)value);
    }
    uint32_t whole = *(const uint32_t *)value;
    if (field->type == HAWSER_FIELD_COUNT) {
        return json_pack("{sssfsfsf}", "type", "integer", "minimum", field->least, "maximum",
                         field->most, "default", (double)whole);
    }
    return field->type == HAWSER_FIELD_SWITCH
               ? json_pack("{sssb}", "type", "boolean", "default", (int)whole)
               : json_pack("{ssss}", "$ref", "#/$defs/layers", "default",
                           whole == UINT32_MAX ? "all" : "some");
}

static void print_tuning(void) {
    hawser_tuning tuning;
    hawser_tuning_init(NULL, &tuning, sizeof tuning, HAWSER_PRESET_PENDULUM);
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_field field;
        hawser_tuning_describe(i, &field, sizeof field);
        print_line(json_pack("[sso]", field.name, field.unit,
                             describe(&field, (const char *)&tuning + field.offset)));
    }
}

static void read_scene(const char *text, problem *why) {
    scene *plan = scene_parse(text, strlen(text), "scene.json", why);
    if (plan && plan->game) {
        static rules read;
        read = (rules){0};
        rules_read(plan, &read, why);
    }
    scene_free(plan);
}

int main(int count, char **words) {
    if (count != 2) {
        return EXIT_FAILURE;
    }
    if (strcmp(words[1], "tuning") == 0) {
        print_tuning();
        return EXIT_SUCCESS;
    }
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, stdin) > 0;) {
        problem why = {""};
        reads = strcmp(words[1], "reads") == 0 ? json_array() : NULL;
        read_scene(line, &why);
        print_line(reads ? reads : json_string(why.text));
    }
    free(line);
    return EXIT_SUCCESS;
}
