// assimp reads a glTF file whatever extensions it needs: it takes quantised or compressed positions
// for floats, and a node's GPU instances for one. Such a file is refused, with how to save it.
#include "gltf.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { component_float = 5126 };
enum { glb_length_offset = 8, glb_json_length_offset = 12, glb_json_offset = 20 };

static bool lists(const json_t *root, const char *list, const char *extension) {
    const json_t *names = json_object_get(root, list);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name && strcmp(name, extension) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_quantised_positions(const json_t *root, const json_t *primitive) {
    const json_t *index = json_object_get(json_object_get(primitive, "attributes"), "POSITION");
    const json_t *accessor =
        json_array_get(json_object_get(root, "accessors"), (size_t)json_integer_value(index));
    const json_t *type = json_object_get(accessor, "componentType");
    return index && json_is_integer(type) && json_integer_value(type) != component_float;
}

static bool check_extensions(const json_t *root, mesh_problem *problem) {
    if (lists(root, "extensionsRequired", "EXT_meshopt_compression") ||
        lists(root, "extensionsRequired", "KHR_meshopt_compression")) {
        return mesh_refuse(problem, "it has meshopt compression: save it with Draco or none");
    }
    if (lists(root, "extensionsUsed", "EXT_mesh_gpu_instancing")) {
        return mesh_refuse(problem, "it has GPU instances: save it with a node for each instance");
    }
    const json_t *meshes = json_object_get(root, "meshes");
    for (size_t m = 0; m < json_array_size(meshes); m++) {
        const json_t *primitives = json_object_get(json_array_get(meshes, m), "primitives");
        for (size_t p = 0; p < json_array_size(primitives); p++) {
            if (has_quantised_positions(root, json_array_get(primitives, p))) {
                return mesh_refuse(problem, "its positions are quantised: save them as floats");
            }
        }
    }
    return true;
}

/// assimp's bones refer to nodes by name, and two characters often share their joints' names.
/// Without names, it calls each node by its index.
static bool unname_joints(json_t *root) {
    json_t *nodes = json_object_get(root, "nodes");
    bool skinned = json_array_size(json_object_get(root, "skins")) > 0;
    for (size_t i = 0; skinned && i < json_array_size(nodes); i++) {
        json_object_del(json_array_get(nodes, i), "name");
    }
    return skinned;
}

static void put_word(char *bytes, size_t word) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (char)(word >> 8 * i & 0xff);
    }
}

/// Writes `root` in place of the `size` bytes at `start`, which is 0 unless the file is a GLB.
static bool replace_json(mesh_source *source, size_t start, size_t size, const json_t *root) {
    size_t length = json_dumpb(root, NULL, 0, JSON_COMPACT);
    size_t padded = (length + 3) / 4 * 4;
    size_t rest = source->size - start - size;
    char *bytes = length ? malloc(start + padded + rest + 1) : NULL;
    if (!bytes) {
        return false;
    }
    memcpy(bytes, source->bytes, start);
    memset(bytes + start, ' ', padded);
    json_dumpb(root, bytes + start, length, JSON_COMPACT);
    memcpy(bytes + start + padded, source->bytes + start + size, rest + 1);
    free(source->bytes);
    *source = (mesh_source){bytes, start + padded + rest};
    if (start > 0) {
        put_word(bytes + glb_length_offset, source->size);
        put_word(bytes + glb_json_length_offset, padded);
    }
    return true;
}

/// Text that is not JSON is left for assimp to explain.
static bool prepare_json(mesh_source *source, size_t start, size_t size, mesh_problem *problem) {
    json_t *root =
        json_loadb(source->bytes + start, size, JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, NULL);
    bool ready = check_extensions(root, problem) &&
                 (!unname_joints(root) || replace_json(source, start, size, root) ||
                  mesh_refuse(problem, "there is not enough memory for it"));
    json_decref(root);
    return ready;
}

bool mesh_prepare_gltf(mesh_source *source, mesh_problem *problem) {
    return mesh_source_strip_mark(source, problem) &&
           prepare_json(source, 0, source->size, problem);
}

bool mesh_prepare_glb(mesh_source *source, mesh_problem *problem) {
    if (source->size < glb_json_offset || strncmp(source->bytes, "glTF", 4) != 0) {
        return mesh_refuse(problem, "it does not begin as a GLB file does");
    }
    uint64_t json_size = mesh_source_word(source, glb_json_length_offset);
    uint64_t promised = mesh_source_word(source, glb_length_offset);
    promised = promised > glb_json_offset + json_size ? promised : glb_json_offset + json_size;
    if (promised > source->size) {
        return mesh_refuse(problem,
                           "it is cut short: its header promises %llu bytes, but it holds %zu",
                           (unsigned long long)promised, source->size);
    }
    return prepare_json(source, glb_json_offset, (size_t)json_size, problem);
}
