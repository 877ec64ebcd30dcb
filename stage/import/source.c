// Reads whole files.
#include "source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool mesh_source_measure(const char *path, uint64_t *size, mesh_problem *problem) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return mesh_refuse(problem, "%s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return mesh_refuse(problem, "it is %s, not a file",
                           S_ISDIR(status.st_mode) ? "a directory" : "a pipe or device");
    }
    *size = (uint64_t)status.st_size;
    return *size > 0 || mesh_refuse(problem, "it is empty");
}

bool mesh_source_read(const char *path, size_t size, mesh_source *source, mesh_problem *problem) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return mesh_refuse(problem, "%s", strerror(errno));
    }
    char *bytes = malloc(size + 1);
    bool whole = bytes && fread(bytes, 1, size, file) == size;
    fclose(file);
    if (!whole) {
        free(bytes);
        return mesh_refuse(problem, "it could not be read to its end");
    }
    bytes[size] = '\0';
    *source = (mesh_source){bytes, size};
    return true;
}

uint32_t mesh_source_word(const mesh_source *source, size_t offset) {
    uint32_t word = 0;
    for (size_t i = 4; i-- > 0;) {
        word = word << 8 | (unsigned char)source->bytes[offset + i];
    }
    return word;
}

static void remove_bytes(mesh_source *source, size_t offset, size_t count) {
    source->size -= count;
    memmove(source->bytes + offset, source->bytes + offset + count, source->size - offset + 1);
}

void mesh_source_tidy_lines(mesh_source *source, size_t size) {
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        char letter = source->bytes[i] == '\r' ? '\n' : source->bytes[i];
        bool starts_line = kept == 0 || source->bytes[kept - 1] == '\n';
        if (!starts_line || !strchr(" \t\n", letter)) {
            source->bytes[kept++] = letter;
        }
    }
    remove_bytes(source, kept, size - kept);
}

bool mesh_source_strip_mark(mesh_source *source, mesh_problem *problem) {
    if (strncmp(source->bytes, "\xff\xfe", 2) == 0 || strncmp(source->bytes, "\xfe\xff", 2) == 0) {
        return mesh_refuse(problem, "it is UTF-16 text: save it as UTF-8");
    }
    if (strncmp(source->bytes, "\xef\xbb\xbf", 3) == 0) {
        remove_bytes(source, 0, 3);
    }
    return true;
}
