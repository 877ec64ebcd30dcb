// Changes a JSON text value by value, since nearly every change of a byte only breaks its syntax.
#include <string.h>

#include <jansson.h>

#include "libfuzzer.h"
#include "support/random.h"

/// A value's place in an object, or without a key in a list.
typedef struct place {
    json_t *owner;
    const char *key;
    size_t index;
    json_t *value;
} place;

/// Leaves each place under `owner` equally likely to be the chosen one.
static void choose_place(json_t *owner, random_source *dice, uint32_t *seen, place *chosen) {
    place each = {.owner = owner};
    json_object_foreach(owner, each.key, each.value) {
        *chosen = random_below(dice, ++*seen) == 0 ? each : *chosen;
        choose_place(each.value, dice, seen, chosen);
    }
    json_array_foreach(owner, each.index, each.value) {
        *chosen = random_below(dice, ++*seen) == 0 ? each : *chosen;
        choose_place(each.value, dice, seen, chosen);
    }
}

static place any_place(json_t *root, random_source *dice) {
    uint32_t seen = 0;
    place chosen = {0};
    choose_place(root, dice, &seen, &chosen);
    return chosen;
}

static json_t *other_number(double number, random_source *dice) {
    static const double edges[] = {0,    1,    -1,  2,   0.5,    1e-300, 1e-12, 1e-9, 1e-6,
                                   1e-3, 0.01, 1e4, 1e5, 65536., 1e9,    -1e9,  1e12, 1e300};
    static const double factors[] = {-1, 0.1, 0.5, 0.999, 2, 10};
    return json_real(random_below(dice, 2)
                         ? edges[random_below(dice, sizeof edges / sizeof *edges)]
                         : number * factors[random_below(dice, sizeof factors / sizeof *factors)]);
}

static void set_value(place at, json_t *value) {
    if (at.key) {
        json_object_set_new(at.owner, at.key, value);
    } else {
        json_array_set_new(at.owner, at.index, value);
    }
}

static void change_a_value(json_t *root, random_source *dice) {
    place at = any_place(root, dice);
    place other = any_place(root, dice);
    uint32_t way = random_below(dice, 8);
    if (!at.owner) {
        return;
    }
    if (way == 0) {
        (void)(at.key ? json_object_del(at.owner, at.key) : json_array_remove(at.owner, at.index));
    } else if (way == 1 && !at.key) {
        json_array_append_new(at.owner, json_deep_copy(at.value));
    } else if (way == 1 && other.key) {
        json_object_set_new(at.owner, other.key, json_deep_copy(other.value));
    } else if (way > 2 && json_is_number(at.value)) {
        set_value(at, other_number(json_number_value(at.value), dice));
    } else {
        for (int i = 0; way > 2 && i < 20 && json_typeof(other.value) != json_typeof(at.value);
             i++) {
            other = any_place(root, dice);
        }
        set_value(at, json_deep_copy(other.value));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    random_source dice = {seed};
    json_t *root = random_below(&dice, 5) ? json_loadb((char *)data, size, 0, NULL) : NULL;
    size_t needed = 0;
    if (root) {
        change_a_value(root, &dice);
        size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(12);
        needed = json_dumpb(root, NULL, 0, flags);
        needed = needed <= room ? json_dumpb(root, (char *)data, room, flags) : 0;
        json_decref(root);
    }
    return needed ? needed : LLVMFuzzerMutate(data, size, room);
}
