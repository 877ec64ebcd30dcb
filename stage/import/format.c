// The table of formats.
#include "format.h"

#include <string.h>
#include <strings.h>

#include "gltf.h"
#include "obj.h"
#include "ply.h"
#include "stl.h"

static const mesh_format formats[] = {
    {".obj", "OBJ", mesh_prepare_obj, .is_gltf = false},
    {".stl", "STL", mesh_prepare_stl, .is_gltf = false},
    {".ply", "PLY", mesh_prepare_ply, .is_gltf = false},
    {".gltf", "glTF", mesh_prepare_gltf, .is_gltf = true},
    {".glb", "GLB", mesh_prepare_glb, .is_gltf = true},
    {".fbx", "FBX", mesh_source_strip_mark, .has_units = true},
};

const mesh_format *mesh_format_of(const char *path, mesh_problem *problem) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(extension, formats[i].extension) == 0) {
            return &formats[i];
        }
    }
    mesh_refuse(problem, "a mesh file's name must end in .obj, .stl, .ply, .gltf, .glb or .fbx");
    return NULL;
}
