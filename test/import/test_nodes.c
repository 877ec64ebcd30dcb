// The nodes of glTF and FBX files put each mesh where those formats say.
#include <stdio.h>
#include <string.h>

#include "files.h"

// Quoted with ' for ". Accessor 0 is a triangle, 1 and 2 give all its weight to the first joint, 3
// is an inverse bind matrix that moves 1 along z, and 4 is three positions as whole numbers.
static const char accessors[] =
    "'asset': {'version': '2.0'}, 'buffers': [{'byteLength': 160}],"
    "'bufferViews': [{'buffer': 0, 'byteLength': 160}], 'accessors': ["
    "{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 3},"
    "{'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'type': 'VEC4', 'count': 3},"
    "{'bufferView': 0, 'byteOffset': 84, 'componentType': 5121, 'type': 'VEC4', 'count': 3},"
    "{'bufferView': 0, 'byteOffset': 96, 'componentType': 5126, 'type': 'MAT4', 'count': 1},"
    "{'bufferView': 0, 'componentType': 5122, 'type': 'VEC3', 'count': 3}]";
static const float buffer[40] = {[3] = 1,  [7] = 1,  [9] = 1,  [13] = 1, [17] = 1,
                                 [24] = 1, [29] = 1, [34] = 1, [38] = 1, [39] = 1};

#define ONE_NODE "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
#define PLAIN_MESH "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]"

static const char *write_glb(const char *keys) {
    char text[2000];
    uint32_t size = (uint32_t)snprintf(text, sizeof text, "{%s, %s}   ", accessors, keys) / 4 * 4;
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    FILE *file = fopen("nodes.glb", "wb");
    fputs("glTF", file);
    fwrite((uint32_t[]){2, 28 + size + (uint32_t)sizeof buffer, size}, 4, 3, file);
    fprintf(file, "JSON%.*s", (int)size, text);
    fwrite((uint32_t[]){sizeof buffer}, 4, 1, file);
    fwrite("BIN", 1, 4, file);
    fwrite(buffer, sizeof buffer, 1, file);
    fclose(file);
    return "nodes.glb";
}

static void expect_box(const char *path, hw_vec3 least, hw_vec3 most) {
    measures found = measure_file(path);
    assert_near_vec(found.least, least, 1e-5);
    assert_near_vec(found.most, most, 1e-5);
}

TEST(a_gltf_matrix_is_by_columns_and_only_the_chosen_scene_counts) {
    expect_box(write_glb("'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}], 'nodes': ["
                         "{'mesh': 0}, {'mesh': 0, 'matrix': [0,2,0,0, -1,0,0,0, 0,0,1,0, "
                         "5,6,7,1]}]," PLAIN_MESH),
               vec(4, 6, 7), vec(5, 8, 7));
}

TEST(a_mirrored_node_is_not_inside_out) {
    write_gltf("mirror.gltf", "{\"mesh\": 0, \"scale\": [-2, 1, 1], \"translation\": [0, 0, 3]}",
               3);
    expect_box("mirror.gltf", vec(-2, 0, 3), vec(0, 1, 3));
    assert_near(measure_file("mirror.gltf").volume, 1, 1e-6);
    assert_near(measure_file(MODELS "FBX/cubes_with_mirroring_and_pivot.fbx").volume,
                measure_file(MODELS "FBX/cubes_with_names.fbx").volume, 1e-7);
}

TEST(joints_place_a_skin_even_if_they_share_a_name) {
#define SKIN "{'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 1, 'JOINTS_0': 2}}]}"
    write_glb("'scenes': [{'nodes': [0, 1, 2, 3]}], 'meshes': [" SKIN "," SKIN
              "], 'nodes': ["
              "{'mesh': 0, 'skin': 0, 'translation': [100, 0, 0]}, {'mesh': 1, 'skin': 1},"
              "{'name': 'hip', 'translation': [0, 5, 0]}, {'name': 'hip', 'scale': [2, 2, 2]}],"
              "'skins': [{'joints': [2], 'inverseBindMatrices': 3},"
              "{'joints': [3], 'inverseBindMatrices': 3}]");
    expect_box("nodes.glb", vec(0, 0, 1), vec(2, 6, 2));
}

TEST(morph_targets_apply_with_their_default_weights) {
    write_glb(ONE_NODE
              "'meshes': [{'weights': [0.5, 0], 'primitives': [{'attributes': "
              "{'POSITION': 0}, 'targets': [{'POSITION': 0}, {'POSITION': 0}]}]}]");
    expect_box("nodes.glb", vec(0, 0, 0), vec(1.5, 1.5, 0));
}

TEST(extensions_that_would_be_misread_are_refused) {
    expect_refusal(
        write_glb(ONE_NODE "'meshes': [{'primitives': [{'attributes': {'POSITION': 4}}]}]"),
        "quantised");
    expect_refusal(write_glb(ONE_NODE PLAIN_MESH ", 'extensionsUsed': ['EXT_mesh_gpu_instancing']"),
                   "GPU instances");
    expect_refusal(
        write_glb(ONE_NODE PLAIN_MESH ", 'extensionsRequired': ['EXT_meshopt_compression']"),
        "meshopt");
    write_glb(ONE_NODE PLAIN_MESH ", 'extensionsRequired': ['KHR_texture_transform']");
    expect_box("nodes.glb", vec(0, 0, 0), vec(1, 1, 0));
}

#define PROPERTY(name, value) "P: \"" name "\", \"Vector3D\", \"Vector\", \"\"," value "\n"

// A parent and its child, which share a triangle in the corner of a box of 1 by 2 by 3 metres.
static const char *write_fbx(const char *parent, const char *child) {
    FILE *file = fopen("nodes.fbx", "w");
    fprintf(file,
            "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
            "GlobalSettings: {\nProperties70: {\n"
            "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",100\n}\n}\n"
            "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"
            "Vertices: *9 {\na: 1,0,0,0,2,0,0,0,3\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
            "Model: 2, \"Model::a\", \"Mesh\" {\nVersion: 232\nProperties70: {\n%s}\n}\n"
            "Model: 3, \"Model::b\", \"Mesh\" {\nVersion: 232\nProperties70: {\n%s}\n}\n}\n"
            "Connections: {\nC: \"OO\",2,0\nC: \"OO\",3,2\nC: \"OO\",1,2\nC: \"OO\",1,3\n}\n",
            parent, child);
    fclose(file);
    return "nodes.fbx";
}

TEST(fbx_children_inherit_pivots_but_not_geometric_transforms) {
    const char *lifted = PROPERTY("Lcl Translation", "0,10,0");
    expect_box(write_fbx(PROPERTY("GeometricScaling", "2,2,2"), lifted), vec(0, 0, 0),
               vec(2, 12, 6));
    expect_box(write_fbx(PROPERTY("GeometricTranslation", "0,0,-5"), lifted), vec(0, 0, -5),
               vec(1, 12, 3));
    expect_box(
        write_fbx(PROPERTY("RotationPivot", "1,0,0") PROPERTY("Lcl Rotation", "0,0,90"), lifted),
        vec(-11, -1, 0), vec(1, 0, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gltf_matrix_is_by_columns_and_only_the_chosen_scene_counts),
        cmocka_unit_test(a_mirrored_node_is_not_inside_out),
        cmocka_unit_test(joints_place_a_skin_even_if_they_share_a_name),
        cmocka_unit_test(morph_targets_apply_with_their_default_weights),
        cmocka_unit_test(extensions_that_would_be_misread_are_refused),
        cmocka_unit_test(fbx_children_inherit_pivots_but_not_geometric_transforms),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
