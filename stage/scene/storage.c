// What a scene owns: its memory, its mesh files and the index of its names.
#include "scene/storage.h"

#include <stdlib.h>
#include <string.h>

#include <jansson.h>

typedef struct block {
    struct block *next;
    max_align_t data[];
} block;

typedef struct owned_file {
    struct owned_file *next;
    mesh_file mesh;
} owned_file;

struct scene_storage {
    block *blocks;
    owned_file *files;
    json_t *names[SCENE_KIND_COUNT];  ///< Hash tables from a name to its index.
};

scene *scene_create(void) {
    scene *plan = calloc(1, sizeof *plan);
    struct scene_storage *storage = calloc(1, sizeof *storage);
    if (!plan || !storage) {
        free(plan);
        free(storage);
        return NULL;
    }
    plan->storage = storage;
    return plan;
}

void scene_free(scene *plan) {
    if (!plan) {
        return;
    }
    struct scene_storage *storage = plan->storage;
    for (owned_file *file = storage->files; file; file = file->next) {
        mesh_file_free(&file->mesh);
    }
    while (storage->blocks) {
        block *next = storage->blocks->next;
        free(storage->blocks);
        storage->blocks = next;
    }
    for (int kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        json_decref(storage->names[kind]);
    }
    json_decref(plan->game);
    free(storage);
    free(plan);
}

void *scene_allocate(scene *plan, size_t count, size_t size) {
    block *added = calloc(1, sizeof *added + count * size);
    if (!added) {
        return NULL;
    }
    added->next = plan->storage->blocks;
    plan->storage->blocks = added;
    return added->data;
}

void *scene_lengthen(scene *plan, const void *list, uint32_t count, uint32_t more, size_t size) {
    void *copy = scene_allocate(plan, (size_t)count + more, size);
    if (copy && count > 0) {
        memcpy(copy, list, count * size);
    }
    return copy;
}

const char *scene_keep_text(scene *plan, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = scene_allocate(plan, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

mesh_file *scene_add_mesh_file(scene *plan) {
    owned_file *file = scene_allocate(plan, 1, sizeof *file);
    if (!file) {
        return NULL;
    }
    file->next = plan->storage->files;
    plan->storage->files = file;
    return &file->mesh;
}

bool scene_add_name(scene *plan, scene_thing thing, const char *name) {
    json_t **table = &plan->storage->names[thing.kind];
    if (!*table) {
        *table = json_object();
    }
    return json_object_set_new(*table, name, json_integer(thing.index)) == 0;
}

scene_thing scene_find(const scene *plan, scene_kind kind, const char *name) {
    const json_t *index = json_object_get(plan->storage->names[kind], name);
    return (scene_thing){index ? kind : SCENE_NOTHING, (uint32_t)json_integer_value(index)};
}
