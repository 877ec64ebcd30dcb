// assimp tells binary STL from text by its exact size, and keeps whatever it has understood of a
// text file, so both are checked here first.
#include "stl.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { title_size = 80, header_size = 84, triangle_size = 50 };

static bool begins_with(const char *text, const char *word) {
    return strncasecmp(text, word, strlen(word)) == 0;
}

/// A thin facet's normal is often not a number, in a spelling that assimp fails on. Each of its
/// three words becomes a zero.
static void clear_normal(char *words) {
    for (int axis = 0; axis < 3; axis++) {
        words += strspn(words, " \t");
        size_t length = strcspn(words, " \t\n");
        memset(words, '0', length);
        words += length;
    }
}

static uint64_t count_words(const char *text, const char *word) {
    uint64_t count = 0;
    for (; *text; text++) {
        count += *text == *word && begins_with(text, word);
    }
    return count;
}

static bool prepare_text(mesh_source *source, mesh_problem *problem) {
    source->size = strlen(source->bytes);
    mesh_source_tidy_lines(source, source->size);
    bool ended = false;
    for (char *line = source->bytes; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        ended = begins_with(line, "endsolid") || begins_with(line, "end solid");
        if (ended || begins_with(line, "solid")) {
            size_t keyword = strcspn(line, " \t\n");
            memset(line + keyword, ' ', length - keyword);  // A name may look like a keyword.
        }
        if (ended) {
            memcpy(line, "endsolid", sizeof "endsolid" - 1);
        }
        for (size_t i = 0; i < length; i++) {
            line[i] = (char)tolower((unsigned char)line[i]);
        }
        if (begins_with(line, "facet normal")) {
            clear_normal(line + strlen("facet normal"));
        }
        line += length;
    }
    if (!ended) {
        return mesh_refuse(problem, "it is cut short: it does not end with \"endsolid\"");
    }
    return count_words(source->bytes, "vertex") == 3 * count_words(source->bytes, "normal") ||
           mesh_refuse(problem, "it has a facet without exactly one normal and three vertices");
}

/// Binary files may begin with "solid" too, but their counts and padding hold zeros.
static bool is_text(const mesh_source *source) {
    size_t size = source->size;
    while (size > 0 && source->bytes[size - 1] == '\0') {
        size--;
    }
    return strlen(source->bytes) == size &&
           begins_with(source->bytes + strspn(source->bytes, " \t\r\n"), "solid");
}

bool mesh_prepare_stl(mesh_source *source, mesh_problem *problem) {
    uint64_t promised = 0;
    if (source->size >= header_size) {
        promised = mesh_source_word(source, title_size);
        // Less than a triangle more is padding.
        if ((source->size - header_size) / triangle_size == promised) {
            source->size = header_size + triangle_size * promised;
            return mesh_allow_triangles(promised, problem);
        }
    }
    if (!mesh_source_strip_mark(source, problem)) {
        return false;
    }
    if (is_text(source)) {
        return prepare_text(source, problem);
    }
    if (source->size < header_size) {
        return mesh_refuse(problem, "it is too short to be an STL file");
    }
    return mesh_refuse(problem, "its header promises %llu triangles, but it holds %llu",
                       (unsigned long long)promised,
                       (unsigned long long)(source->size - header_size) / triangle_size);
}
