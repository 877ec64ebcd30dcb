// assimp believes a PLY header, and makes up whatever the body lacks. This steps over every value
// that the header promises, reading only the lengths of lists, to see that they are all there.
#include "ply.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_elements = 32, most_properties = 256, longest_word = 63 };

typedef enum ply_encoding { PLY_UNKNOWN, PLY_TEXT, PLY_LITTLE_ENDIAN, PLY_BIG_ENDIAN } ply_encoding;

typedef struct ply_property {
    uint8_t value_size;
    uint8_t length_size;  ///< 0 unless it is a list.
    bool is_corners;
} ply_property;

typedef struct ply_element {
    char name[longest_word + 1];
    uint64_t count;
    const char *properties_text;  ///< The line of the header after its own.
    ply_property properties[most_properties];
    int property_count;
} ply_element;

typedef struct ply_file {
    ply_encoding encoding;
    ply_element elements[most_elements];
    int element_count;
    const char *at, *end;
    uint64_t triangles;
} ply_file;

// ---- Header -------------------------------------------------------------------------------------

static uint8_t type_size(const char *name) {
    static const struct {
        const char *name;
        uint8_t size;
    } types[] = {{"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},
                 {"short", 2}, {"ushort", 2},  {"int16", 2},  {"uint16", 2},
                 {"int", 4},   {"uint", 4},    {"int32", 4},  {"uint32", 4},
                 {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (strcmp(name, types[i].name) == 0) {
            return types[i].size;
        }
    }
    return 0;
}

static bool add_element(ply_file *file, const char *name, const char *count) {
    if (file->element_count == most_elements || !*count || count[strspn(count, "0123456789")]) {
        return false;
    }
    ply_element *element = &file->elements[file->element_count++];
    snprintf(element->name, sizeof element->name, "%s", name);
    element->count = strtoull(count, NULL, 10);
    element->properties_text = file->at;
    return true;
}

static bool add_property(ply_file *file, char words[5][longest_word + 1]) {
    if (file->element_count == 0) {
        return false;
    }
    ply_element *element = &file->elements[file->element_count - 1];
    bool is_list = strcmp(words[1], "list") == 0;
    ply_property property = {
        .value_size = type_size(words[is_list ? 3 : 1]),
        .length_size = is_list ? type_size(words[2]) : 0,
        .is_corners = is_list && strncmp(words[4], "vertex_ind", strlen("vertex_ind")) == 0,
    };
    if (!property.value_size || (is_list && !property.length_size) ||
        element->property_count == most_properties) {
        return false;
    }
    element->properties[element->property_count++] = property;
    return true;
}

static ply_encoding encoding_named(const char *name) {
    return strcmp(name, "ascii") == 0                  ? PLY_TEXT
           : strcmp(name, "binary_little_endian") == 0 ? PLY_LITTLE_ENDIAN
           : strcmp(name, "binary_big_endian") == 0    ? PLY_BIG_ENDIAN
                                                       : PLY_UNKNOWN;
}

static bool read_header(ply_file *file, mesh_problem *problem) {
    for (int number = 1; *file->at; number++) {
        char line[256];
        char words[5][longest_word + 1] = {""};
        size_t length = strcspn(file->at, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, file->at);
        sscanf(line, "%63s %63s %63s %63s %63s", words[0], words[1], words[2], words[3], words[4]);
        file->at += length + (file->at[length] == '\n');

        bool understood = true;
        if (strcmp(words[0], "format") == 0) {
            file->encoding = encoding_named(words[1]);
        } else if (strcmp(words[0], "element") == 0) {
            understood = add_element(file, words[1], words[2]);
        } else if (strcmp(words[0], "property") == 0) {
            understood = add_property(file, words);
        } else if (strcmp(words[0], "end_header") == 0) {
            return file->encoding != PLY_UNKNOWN ||
                   mesh_refuse(problem, "its header names no known format");
        }
        if (!understood) {
            return mesh_refuse(problem, "line %d of its header is not understood: %s", number,
                               line);
        }
    }
    return mesh_refuse(problem, "it has no PLY header that ends in \"end_header\"");
}

// ---- Body ---------------------------------------------------------------------------------------

// Each of these returns false if the row or the file ends first.

static bool skip_values(ply_file *file, uint64_t count, uint8_t size) {
    if (file->encoding != PLY_TEXT) {
        if (count > (uint64_t)(file->end - file->at) / size) {
            return false;
        }
        file->at += count * size;
        return true;
    }
    for (; count > 0; count--) {
        file->at += strspn(file->at, " \t");
        size_t length = strcspn(file->at, " \t\r\n");
        if (length == 0) {
            return false;
        }
        file->at += length;
    }
    return true;
}

static bool read_length(ply_file *file, uint8_t size, uint64_t *length) {
    const char *start = file->at;
    if (!skip_values(file, 1, size)) {
        return false;
    }
    *length = file->encoding == PLY_TEXT ? strtoull(start, NULL, 10) : 0;
    for (int i = 0; file->encoding != PLY_TEXT && i < size; i++) {
        int place = file->encoding == PLY_BIG_ENDIAN ? i : size - 1 - i;
        *length = *length << 8 | (unsigned char)start[place];
    }
    return true;
}

static bool skip_row(ply_file *file, const ply_element *element) {
    if (file->encoding == PLY_TEXT) {
        file->at += strspn(file->at, " \t\r\n");
    }
    for (int i = 0; i < element->property_count; i++) {
        ply_property property = element->properties[i];
        uint64_t length = 1;
        if ((property.length_size && !read_length(file, property.length_size, &length)) ||
            !skip_values(file, length, property.value_size)) {
            return false;
        }
        file->triangles += property.is_corners && length > 2 ? length - 2 : 0;
    }
    if (file->encoding == PLY_TEXT) {
        file->at += strcspn(file->at, "\r\n");
    }
    return element->property_count > 0;
}

static bool check_body(ply_file *file, mesh_problem *problem) {
    for (int i = 0; i < file->element_count; i++) {
        const ply_element *element = &file->elements[i];
        if (element->count > 0 && strcmp(element->name, "tristrips") == 0) {
            return mesh_refuse(problem, "it holds triangle strips: save it with plain faces");
        }
        for (uint64_t row = 0; row < element->count; row++) {
            if (!skip_row(file, element)) {
                return mesh_refuse(problem,
                                   "it is cut short: its header promises %llu of \"%s\", but it "
                                   "holds %llu whole",
                                   (unsigned long long)element->count, element->name,
                                   (unsigned long long)row);
            }
        }
    }
    return file->triangles ? mesh_allow_triangles(file->triangles, problem)
                           : mesh_refuse(problem, "it has no triangles");
}

// ---- Tidying ------------------------------------------------------------------------------------

static const char padding[] = "property uchar padding\n";

static char *append(char *to, const char *from, const char *end) {
    memcpy(to, from, (size_t)(end - from));
    return to + (end - from);
}

// assimp takes a line feed at the start of a binary body for part of the header. This gives the
// first element a new first property, which is zero in every row.
static bool pad_first_rows(mesh_source *source, ply_file *file, mesh_problem *problem) {
    const ply_element *element = file->elements;
    while (element->count == 0) {
        element++;
    }
    char *padded = malloc(source->size + sizeof padding + element->count);
    if (!padded) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    char *to = append(padded, source->bytes, element->properties_text);
    to = append(to, padding, padding + strlen(padding));
    to = append(to, element->properties_text, file->at);
    for (uint64_t row = 0; row < element->count; row++) {
        const char *start = file->at;
        skip_row(file, element);
        *to++ = 0;
        to = append(to, start, file->at);
    }
    to = append(to, file->at, file->end);
    *to = '\0';
    free(source->bytes);
    *source = (mesh_source){padded, (size_t)(to - padded)};
    return true;
}

bool mesh_prepare_ply(mesh_source *source, mesh_problem *problem) {
    if (!mesh_source_strip_mark(source, problem)) {
        return false;
    }
    ply_file file = {.at = source->bytes, .end = source->bytes + source->size};
    if (!read_header(&file, problem)) {
        return false;
    }
    const char *body = file.at;
    if (!check_body(&file, problem)) {
        return false;
    }
    size_t binary_size = file.encoding == PLY_TEXT ? 0 : (size_t)(file.end - body);
    size_t text_size = source->size - binary_size;
    if (binary_size > 0 && *body == '\n') {
        file.at = body;
        if (!pad_first_rows(source, &file, problem)) {
            return false;
        }
        text_size += strlen(padding);
    }
    // assimp takes a blank line for a row, and the end of a CRLF header for binary data.
    mesh_source_tidy_lines(source, text_size);
    return true;
}
