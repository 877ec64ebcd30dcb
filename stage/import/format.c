// Checks a file against what its own header promises.
#include "format.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "ply.h"

static uint64_t little_endian_word(const char *bytes) {
    uint64_t word = 0;
    for (int i = 3; i >= 0; i--) {
        word = word << 8 | (unsigned char)bytes[i];
    }
    return word;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, " \t\r\n");
}

static uint64_t words_in_line(const char *line) {
    uint64_t count = 0;
    for (line += strspn(line, " \t"); !strchr("\r\n#", *line); line += strspn(line, " \t")) {
        line += strcspn(line, " \t\r\n#");
        count++;
    }
    return count;
}

// assimp takes a comment at the end of a line for more numbers.
static void blank_comments(char *text) {
    for (char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark > text && isblank((unsigned char)mark[-1])) {
            memset(mark, ' ', strcspn(mark, "\r\n"));
        }
    }
}

static bool prepare_obj(mesh_source *source, mesh_problem *problem) {
    if (!mesh_source_strip_mark(source, problem)) {
        return false;
    }
    blank_comments(source->bytes);
    mesh_source_tidy_lines(source, source->size);  // assimp skips a line that is indented.
    uint64_t triangles = 0;
    for (const char *line = source->bytes; *line; line = next_line(line)) {
        if (line[0] == 'f' && isblank((unsigned char)line[1])) {
            uint64_t corners = words_in_line(line + 1);
            triangles += corners > 2 ? corners - 2 : 0;
        }
    }
    return mesh_allow_triangles(triangles, problem);
}

// assimp keeps what it has read of a text file that stops half way.
static bool check_text_stl(const char *text, mesh_problem *problem) {
    const char *last = text;
    for (const char *line = text; *line; line = next_line(line)) {
        last = line;
    }
    return strncmp(last, "endsolid", strlen("endsolid")) == 0 ||
           mesh_refuse(problem, "it is cut short: it does not end with \"endsolid\"");
}

static bool prepare_stl(mesh_source *source, mesh_problem *problem) {
    enum { title_size = 80, header_size = 84, triangle_size = 50 };
    uint64_t promised = 0;
    if (source->size >= header_size) {
        promised = little_endian_word(source->bytes + title_size);
        if (source->size == header_size + triangle_size * promised) {
            return mesh_allow_triangles(promised, problem);
        }
    }
    if (!mesh_source_strip_mark(source, problem)) {
        return false;
    }
    // Binary files may begin with "solid" too, but their counts and padding hold zeros.
    const char *text = source->bytes + strspn(source->bytes, " \t\r\n");
    if (strlen(source->bytes) == source->size && strncmp(text, "solid", strlen("solid")) == 0) {
        return check_text_stl(text, problem);
    }
    if (source->size < header_size) {
        return mesh_refuse(problem, "it is too short to be an STL file");
    }
    return mesh_refuse(problem, "its header promises %llu triangles, but it holds %llu",
                       (unsigned long long)promised,
                       (unsigned long long)(source->size - header_size) / triangle_size);
}

static bool prepare_glb(mesh_source *source, mesh_problem *problem) {
    enum { length_offset = 8, header_size = 12 };
    if (source->size < header_size || strncmp(source->bytes, "glTF", 4) != 0) {
        return mesh_refuse(problem, "it does not begin as a GLB file does");
    }
    uint64_t promised = little_endian_word(source->bytes + length_offset);
    return promised <= source->size ||
           mesh_refuse(problem, "it is cut short: its header promises %llu bytes, but it holds %zu",
                       (unsigned long long)promised, source->size);
}

static const mesh_format formats[] = {
    {".obj", "OBJ", prepare_obj, .has_buffers = false},
    {".stl", "STL", prepare_stl, .has_buffers = false},
    {".ply", "PLY", mesh_prepare_ply, .has_buffers = false},
    {".gltf", "glTF", mesh_source_strip_mark, .has_buffers = true},
    {".glb", "GLB", prepare_glb, .has_buffers = true},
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
