// The parts that several of a scene's lists have: names, references, sizes and tunings.
#include "scene/reader.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/storage.h"
#include "vector.h"

enum { MOST_PRESETS = 32 };

const char *const reader_surfaces[] = {"grab", "slick", "ricochet", "tug", NULL};

void *reader_allocate(reader *in, node place, size_t count, size_t size) {
    void *memory = node_ok(place) ? scene_allocate(in->plan, count, size) : NULL;
    if (!memory) {
        node_fail(place, "out of memory");
    }
    return memory;
}

const char *read_name_text(reader *in, const node *entry, scene_thing thing) {
    char unnamed[32];
    (void)snprintf(unnamed, sizeof unnamed, "%s[%u]", scene_list_key(thing.kind), thing.index);
    node place = node_at(entry, "name");
    const char *name = node_text(place, unnamed);
    if (!name[0] || strlen(name) > SCENE_MAX_NAME_BYTES) {
        node_fail(place, "must have from 1 to %d bytes", SCENE_MAX_NAME_BYTES);
    }
    const char *kept = scene_keep_text(in->plan, name);
    if (!kept) {
        node_fail(place, "out of memory");
    }
    return node_ok(place) ? kept : NULL;
}

const char *read_name(reader *in, const node *entry, scene_thing thing) {
    node place = node_at(entry, "name");
    const char *name = read_name_text(in, entry, thing);
    if (!name) {
        return NULL;
    }
    scene_thing other = scene_find(in->plan, thing.kind, name);
    if (other.kind == SCENE_NOTHING && thing.kind == SCENE_BODY) {
        other = scene_find(in->plan, SCENE_SHAPE, name);
    }
    if (other.kind != SCENE_NOTHING) {
        node_fail(place, "\"%s\" is already the name of %s[%u]", name, scene_list_key(other.kind),
                  other.index);
    }
    if (!scene_add_name(in->plan, thing, name)) {
        node_fail(place, "out of memory");
    }
    return name;
}

scene_thing read_reference(reader *in, node place, uint32_t kinds) {
    const char *name = node_text(place, NULL);
    const json_t *added = name ? json_object_get(in->added_shapes, name) : NULL;
    if (added && (kinds & BIT(SCENE_SHAPE))) {
        return (scene_thing){SCENE_SHAPE, (uint32_t)json_integer_value(added)};
    }
    char lists[64] = "";
    for (scene_kind kind = SCENE_SHAPE; name && kind < SCENE_KIND_COUNT; kind++) {
        if (!(kinds & BIT(kind))) {
            continue;
        }
        scene_thing found = scene_find(in->plan, kind, name);
        if (found.kind != SCENE_NOTHING) {
            return found;
        }
        size_t used = strlen(lists);
        (void)snprintf(lists + used, sizeof lists - used, "%s%s", used ? " or " : "",
                       scene_list_key(kind));
    }
    if (name) {
        node_fail(place, "nothing in %s is named \"%.*s\"", lists, SCENE_MAX_NAME_BYTES, name);
    }
    return (scene_thing){SCENE_NOTHING, 0};
}

hawser_vec3 read_half(node place) {
    double half[3] = {0};
    node_numbers(node_required(place), POSITIVE, half, 3, "[x, y, z]");
    return vec3(half[0], half[1], half[2]);
}

void read_material(const node *entry, hawser_shape_def *def) {
    def->surface = node_choice(node_at(entry, "surface"), reader_surfaces, def->surface);
    def->friction_factor =
        node_number(node_at(entry, "friction_factor"), (range){0, 100}, def->friction_factor);
    def->layers = node_layers(node_at(entry, "layers"), def->layers);
}

uint32_t read_colour(node place) {
    const char *text = node_text(place, NULL);
    if (!text) {
        return 0;
    }
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        node_fail(place, "must be a colour such as \"#c08040\"");
        return 0;
    }
    return UINT32_C(0xff000000) | (uint32_t)strtoul(text + 1, NULL, 16);
}

void reader_count_bends(reader *in, node place, uint32_t bends) {
    in->bends += bends;
    if (in->bends > SCENE_MAX_BENDS) {
        node_fail(place, "the max_bends of all ropes add up to more than the limit of %d",
                  SCENE_MAX_BENDS);
    }
}

static void read_preset(reader *in, node place, hawser_tuning *tuning) {
    const char *names[MOST_PRESETS + 1] = {0};
    for (hawser_preset preset = 0; preset < MOST_PRESETS; preset++) {
        names[preset] = hawser_preset_name(preset);
    }
    hawser_tuning_init(in->defaults, tuning, sizeof *tuning, node_choice(place, names, 0));
}

/// The range of a number is left to hawser_tuning_check(), which also compares fields.
static void read_field(node place, const hawser_field *field, hawser_tuning *tuning) {
    void *value = (char *)tuning + field->offset;
    switch (field->type) {
    case HAWSER_FIELD_NUMBER:
        *(double *)value = node_number(place, (range){-DBL_MAX, DBL_MAX}, 0);
        break;
    case HAWSER_FIELD_SWITCH:
        *(int32_t *)value = node_switch(place, false);
        break;
    case HAWSER_FIELD_CHOICE:
        *(int32_t *)value = node_choice(place, field->choices, 0);
        break;
    case HAWSER_FIELD_COUNT:
        *(uint32_t *)value = node_whole(place, (range){field->least, field->most}, 0);
        break;
    default:
        *(uint32_t *)value = node_layers(place, 0);
        break;
    }
}

static void read_fields(node object, hawser_tuning *tuning) {
    // Every field takes at least four bytes, which bounds their number.
    node_key keys[sizeof *tuning / sizeof(int32_t) + 1] = {{0}};
    hawser_field field;
    for (uint32_t i = 0; i < hawser_tuning_field_count(); i++) {
        hawser_tuning_describe(i, &field, sizeof field);
        keys[i].name = field.name;
    }
    node_check_keys(object, keys);
    for (uint32_t i = 0; keys[i].name; i++) {
        node place = node_at(&object, keys[i].name);
        if (node_given(place)) {
            hawser_tuning_describe(i, &field, sizeof field);
            read_field(place, &field, tuning);
        }
    }
}

void read_tuning(reader *in, const node *owner, hawser_tuning *tuning) {
    node preset = node_at(owner, "preset");
    node fields = node_at(owner, "tuning");
    if (node_given(preset)) {
        read_preset(in, preset, tuning);
    }
    if (node_given(fields)) {
        read_fields(fields, tuning);
        const char *fault = "";
        if (hawser_tuning_check(tuning, &fault) != HAWSER_OK) {
            node_fail(fields, "%s", fault);
        }
    }
}
