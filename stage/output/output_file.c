// Output that appears whole or not at all: it goes to a temporary file, which is then renamed.
#include "output/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// As many as the system follows before it reports a loop.
enum { MOST_LINKS = 40 };

static bool fail(const output_file *file, problem *why) {
    const char *name = strcmp(file->path, "-") == 0 ? "standard output" : file->path;
    return problem_set(why, "cannot write %s: %s", name, strerror(errno));
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/// Writes the path of `name` in the folder that holds `path`.
static bool beside(char *joined, const char *path, const char *name) {
    int folder = name[0] == '/' ? 0 : folder_length(path);
    if (snprintf(joined, OUTPUT_PATH_BYTES, "%.*s%s", folder, path, name) >= OUTPUT_PATH_BYTES) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

/// Unlike realpath(), this also follows a link to a file that does not exist yet.
static bool follow_links(const char *path, char *target) {
    if (!beside(target, "", path)) {
        return false;
    }
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[OUTPUT_PATH_BYTES] = "";
        char next[OUTPUT_PATH_BYTES];
        if (readlink(target, link, sizeof link - 1) < 0) {
            return true;
        }
        if (!beside(next, target, link)) {
            return false;
        }
        memcpy(target, next, sizeof next);
    }
    errno = ELOOP;
    return false;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool look_up(const char *path, struct stat *status) {
    return (strcmp(path, "-") == 0 ? fstat(STDOUT_FILENO, status) : stat(path, status)) == 0;
}

static bool is_stream(FILE *stream, const struct stat *status) {
    struct stat own;
    return fstat(fileno(stream), &own) == 0 && same_file(&own, status);
}

bool output_same_place(const char *first, const char *second) {
    struct stat found[2];
    if (look_up(first, &found[0]) && look_up(second, &found[1])) {
        struct stat null_device;
        return same_file(&found[0], &found[1]) &&
               !(look_up("/dev/null", &null_device) && same_file(&found[0], &null_device));
    }
    char targets[2][OUTPUT_PATH_BYTES];
    for (int i = 0; i < 2; i++) {
        char folder[OUTPUT_PATH_BYTES];
        if (!follow_links(i ? second : first, targets[i]) || !beside(folder, targets[i], ".") ||
            !look_up(folder, &found[i])) {
            return false;
        }
    }
    return same_file(&found[0], &found[1]) && strcmp(targets[0] + folder_length(targets[0]),
                                                     targets[1] + folder_length(targets[1])) == 0;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static FILE *open_temporary(output_file *file, mode_t mode) {
    if (!follow_links(file->path, file->target) ||
        !beside(file->temporary, file->target, ".hawser-XXXXXX")) {
        file->temporary[0] = '\0';
        return NULL;
    }
    int descriptor = mkstemp(file->temporary);
    if (descriptor < 0) {
        file->temporary[0] = '\0';
        return NULL;
    }
    // Some file systems have no modes, which is no reason to fail.
    (void)fchmod(descriptor, mode);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        close(descriptor);
    }
    return stream;
}

bool output_open(output_file *file, const char *path, problem *why) {
    file->path = path;
    struct stat status;
    if (!look_up(path, &status)) {
        file->stream = errno == ENOENT && path[0] ? open_temporary(file, new_file_mode()) : NULL;
    } else if (is_stream(stdout, &status)) {
        file->stream = stdout;
    } else if (is_stream(stderr, &status)) {
        file->stream = stderr;
    } else if (!S_ISREG(status.st_mode) || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0) {
        file->stream = fopen(path, "ab");
    } else if (access(path, W_OK) == 0) {
        file->stream = open_temporary(file, status.st_mode & 0777);
    }
    return file->stream || fail(file, why);
}

bool output_check(const output_file *file, problem *why) {
    return !file->stream || !ferror(file->stream) || fail(file, why);
}

static bool close_stream(output_file *file) {
    FILE *stream = file->stream;
    file->stream = NULL;
    return !stream || stream == stdout || stream == stderr || fclose(stream) == 0;
}

bool output_sync(output_file *file, problem *why) {
    // Some file systems cannot sync, and say so with EINVAL.
    bool ok = fflush(file->stream) == 0 && !ferror(file->stream) &&
              (!file->temporary[0] || fsync(fileno(file->stream)) == 0 || errno == EINVAL);
    return ok || fail(file, why);
}

bool output_finish(output_file *file, problem *why) {
    return !file->stream || (output_sync(file, why) && (close_stream(file) || fail(file, why)));
}

bool output_commit(output_file *file, problem *why) {
    if (file->temporary[0] && rename(file->temporary, file->target) != 0) {
        return fail(file, why);
    }
    file->temporary[0] = '\0';
    return true;
}

void output_discard(output_file *file) {
    close_stream(file);
    if (file->temporary[0]) {
        unlink(file->temporary);
        file->temporary[0] = '\0';
    }
}
