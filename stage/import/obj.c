// assimp skips a vertex that it cannot read, such as "v .5 0 0", and so renumbers all that follow.
// It also sorts faces into groups, and fails on faults in normals and texture coordinates, which do
// not matter here. So it is given a copy with nothing but plain `v` and `f` lines.
#include "obj.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct obj_copy {
    char *at;
    unsigned line;
    FILE *out;
    uint64_t triangles;
} obj_copy;

static void next_line(obj_copy *copy) {
    copy->at += strcspn(copy->at, "\r\n");
    copy->at += strncmp(copy->at, "\r\n", 2) == 0 ? 2 : *copy->at != '\0';
    copy->line++;
}

/// Moves to the statement's next word and returns its length; 0 if there is none. A backslash
/// carries a statement on to the next line.
static size_t next_word(obj_copy *copy) {
    for (copy->at += strspn(copy->at, " \t"); *copy->at == '\\';
         copy->at += strspn(copy->at, " \t")) {
        next_line(copy);
    }
    return *copy->at == '#' ? 0 : strcspn(copy->at, " \t\r\n\\");
}

static bool is_finite_number(char *word, size_t length) {
    char *comma = memchr(word, ',', length);
    if (comma) {
        *comma = '.';  // As exporters write under a locale with decimal commas.
    }
    char *end = word;
    bool decimal = length > 0 && strspn(word, "0123456789+-.eE") == length;
    return decimal && isfinite(strtof(word, &end)) && end == word + length;
}

/// A weight or a colour may follow the position.
static bool copy_vertex(obj_copy *copy, mesh_problem *problem) {
    fputc('v', copy->out);
    for (int axis = 0; axis < 3; axis++) {
        size_t length = next_word(copy);
        if (!is_finite_number(copy->at, length)) {
            return mesh_refuse(problem, "line %u: a vertex needs three finite numbers", copy->line);
        }
        fputs(*copy->at == '.' ? " 0" : " ", copy->out);
        fwrite(copy->at, 1, length, copy->out);
        copy->at += length;
    }
    fputc('\n', copy->out);
    return true;
}

static bool copy_face(obj_copy *copy, mesh_problem *problem) {
    uint64_t corners = 0;
    for (; next_word(copy) > 0; corners++) {
        char *end = copy->at;
        if (strtoll(copy->at, &end, 10) == 0 || !strchr("/# \t\r\n\\", *end)) {
            return mesh_refuse(problem, "line %u: a corner needs a vertex's index, counted from 1",
                               copy->line);
        }
        fputs(corners ? " " : "f ", copy->out);
        fwrite(copy->at, 1, (size_t)(end - copy->at), copy->out);
        copy->at += strcspn(copy->at, "# \t\r\n\\");
    }
    fputc('\n', copy->out);
    copy->triangles += corners > 2 ? corners - 2 : 0;
    return mesh_allow_triangles(copy->triangles, problem);
}

static bool copy_statements(obj_copy *copy, mesh_problem *problem) {
    for (; *copy->at; next_line(copy)) {
        copy->at += strspn(copy->at, " \t");
        char kind = *copy->at;
        if ((kind == 'v' || kind == 'f') && isblank((unsigned char)copy->at[1])) {
            copy->at++;
            if (!(kind == 'v' ? copy_vertex : copy_face)(copy, problem)) {
                return false;
            }
        }
    }
    return true;
}

bool mesh_prepare_obj(mesh_source *source, mesh_problem *problem) {
    if (!mesh_source_strip_mark(source, problem)) {
        return false;
    }
    // A zero would end the text early. Some exporters leave one after a name.
    char *end = source->bytes + source->size;
    for (char *zero = source->bytes; (zero += strlen(zero)) < end;) {
        *zero = ' ';
    }
    mesh_source plain = {0};
    obj_copy copy = {source->bytes, 1, open_memstream(&plain.bytes, &plain.size), 0};
    if (!copy.out) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    bool copied = copy_statements(&copy, problem);
    bool written = !ferror(copy.out);
    written &= fclose(copy.out) == 0;
    free(source->bytes);
    *source = plain;
    return copied && (written || mesh_refuse(problem, "there is not enough memory for it")) &&
           (copy.triangles > 0 || mesh_refuse(problem, "it has no triangles"));
}
