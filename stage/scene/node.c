// Checked reading of JSON values, with messages that give the path of the key at fault.
#include "scene/node.h"

#include <ctype.h>
#include <float.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "vector.h"

enum {
    LONGEST_WORD = 40,  ///< Longer than any key: the rest of a word is neither compared nor shown.
    DEEPEST_PATH = 8,   ///< Deeper than any key of the format.
};

node node_at(const node *object, const char *key) {
    return (node){json_object_get(object->value, key), object->file, object, key, 0};
}

node node_entry(const node *list, size_t index) {
    return (node){json_array_get(list->value, index), list->file, list, NULL, index};
}

bool node_ok(node place) { return !place.file->failed; }

bool node_given(node place) { return place.value && node_ok(place); }

/// Writes such as "riders[0].tuning.range".
static void write_path(const node *place, char *text, size_t size) {
    const node *chain[DEEPEST_PATH];
    int depth = 0;
    for (; place->parent && depth < DEEPEST_PATH; place = place->parent) {
        chain[depth++] = place;
    }
    text[0] = '\0';
    while (depth-- > 0) {
        size_t used = strlen(text);
        if (chain[depth]->key) {
            (void)snprintf(text + used, size - used, "%s%.*s", used ? "." : "", LONGEST_WORD,
                           chain[depth]->key);
        } else {
            (void)snprintf(text + used, size - used, "[%zu]", chain[depth]->index);
        }
    }
}

bool node_fail(node place, const char *format, ...) {
    if (place.file->failed) {
        return false;
    }
    place.file->failed = true;
    char path[256];
    char cause[sizeof(problem)];
    write_path(&place, path, sizeof path);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return problem_set(place.file->why, "%s: %s%s%s", place.file->path, path, path[0] ? ": " : "",
                       cause);
}

node node_required(node place) {
    if (!place.value) {
        node_fail(place, "is missing");
    }
    return place;
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/// Edits that turn one word into the other, where swapping neighbours is one edit and case is none.
static size_t edit_distance(const char *typed, const char *known) {
    size_t rows = strnlen(typed, LONGEST_WORD);
    size_t columns = strnlen(known, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t change = tolower((unsigned char)typed[i - 1]) != known[j - 1];
            cost[i][j] =
                smaller(cost[i - 1][j - 1] + change, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static bool fail_unknown_key(node place, const node_key *keys) {
    const char *nearest = keys->name;
    for (; keys->name; keys++) {
        if (edit_distance(place.key, keys->name) < edit_distance(place.key, nearest)) {
            nearest = keys->name;
        }
    }
    return node_fail(place, "unknown key; the nearest is \"%s\"", nearest);
}

bool node_check_keys(node object, const node_key *keys) {
    if (!node_given(object)) {
        return false;
    }
    if (!json_is_object(object.value)) {
        return node_fail(object, "must be an object: { ... }");
    }
    for (void *it = json_object_iter(object.value); it;
         it = json_object_iter_next(object.value, it)) {
        const char *name = json_object_iter_key(it);
        const node_key *known = keys;
        while (known->name && strcmp(known->name, name) != 0) {
            known++;
        }
        if (!known->name) {
            return fail_unknown_key(node_at(&object, name), keys);
        }
    }
    return true;
}

bool node_check_variant(node object, const node_key *keys, int variant, const char *name) {
    for (; keys->name; keys++) {
        bool applies = !keys->variants || (keys->variants & BIT(variant));
        if (!applies && json_object_get(object.value, keys->name)) {
            return node_fail(node_at(&object, keys->name), "does not apply to \"%s\"", name);
        }
    }
    return node_ok(object);
}

uint32_t node_count(node list, uint32_t least, uint32_t most) {
    if (!node_given(list)) {
        return 0;
    }
    size_t count = json_array_size(list.value);
    if (!json_is_array(list.value)) {
        node_fail(list, "must be a list: [ ... ]");
    } else if (least == most && count != least) {
        node_fail(list, "must have %u entries, not %zu", least, count);
    } else if (count < least) {
        node_fail(list, "has %zu entries, and needs at least %u", count, least);
    } else if (count > most) {
        node_fail(list, "has %zu entries, and the limit is %u", count, most);
    }
    return node_ok(list) ? (uint32_t)count : 0;
}

double node_number(node place, range allowed, double fallback) {
    if (!node_given(place)) {
        return fallback;
    }
    double number = json_number_value(place.value);
    if (!json_is_number(place.value)) {
        node_fail(place, "must be a number");
    } else if (number < allowed.least || number > allowed.most) {
        node_fail(place, "must be from %.10g to %.10g, not %.15g", allowed.least, allowed.most,
                  number);
    }
    return node_ok(place) ? number : fallback;
}

uint32_t node_whole(node place, range allowed, uint32_t fallback) {
    double number = node_number(place, allowed, fallback);
    if (number != floor(number)) {
        node_fail(place, "must be a whole number, not %.15g", number);
        return fallback;
    }
    return (uint32_t)number;
}

bool node_switch(node place, bool fallback) {
    if (node_given(place) && !json_is_boolean(place.value)) {
        node_fail(place, "must be true or false");
    }
    return node_given(place) ? json_is_true(place.value) : fallback;
}

const char *node_text(node place, const char *fallback) {
    if (node_given(place) && !json_is_string(place.value)) {
        node_fail(place, "must be text in double quotes");
    }
    return node_given(place) ? json_string_value(place.value) : fallback;
}

int node_choice(node place, const char *const *words, int fallback) {
    const char *word = node_text(place, NULL);
    if (!word) {
        return fallback;
    }
    for (int i = 0; words[i]; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    char known[256] = "";
    for (int i = 0; words[i]; i++) {
        size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", words[i]);
    }
    node_fail(place, "\"%.*s\" is not one of %s", LONGEST_WORD, word, known);
    return fallback;
}

bool node_numbers(node list, range allowed, double *numbers, size_t count, const char *form) {
    if (!node_given(list)) {
        return false;
    }
    if (json_array_size(list.value) != count) {
        return node_fail(list, "must be %zu numbers: %s", count, form);
    }
    for (size_t i = 0; i < count; i++) {
        numbers[i] = node_number(node_entry(&list, i), allowed, 0);
    }
    return node_ok(list);
}

static hawser_vec3 vector_within(node place, range allowed) {
    double parts[3] = {0};
    node_numbers(place, allowed, parts, 3, "[x, y, z]");
    return vec3(parts[0], parts[1], parts[2]);
}

hawser_vec3 node_vector(node place) { return vector_within(place, ANY_NUMBER); }

hawser_vec3 node_direction(node place) {
    return vec3_unit(vector_within(place, (range){-DBL_MAX, DBL_MAX}));
}

hawser_quat node_rotation(node place) {
    double q[4] = {0, 0, 0, 1};
    node_numbers(place, ANY_NUMBER, q, 4, "a quaternion [x, y, z, w]");
    double length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    if (length == 0) {
        node_fail(place, "must not be all zeros; no turn is [0, 0, 0, 1]");
        return (hawser_quat){0, 0, 0, 1};
    }
    return (hawser_quat){q[0] / length, q[1] / length, q[2] / length, q[3] / length};
}

uint32_t node_layers(node place, uint32_t fallback) {
    if (!node_given(place)) {
        return fallback;
    }
    if (json_is_string(place.value) && strcmp(json_string_value(place.value), "all") == 0) {
        return UINT32_MAX;
    }
    if (!json_is_array(place.value)) {
        node_fail(place, "must be \"all\" or a list of layers, such as [0, 3]");
    }
    uint32_t layers = 0;
    uint32_t count = node_count(place, 0, 32);
    for (uint32_t i = 0; i < count; i++) {
        layers |= BIT(node_whole(node_entry(&place, i), (range){0, 31}, 0));
    }
    return layers;
}
