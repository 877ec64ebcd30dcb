// Runs the hawser program as a user would, from a shell in a scratch folder.
#include "program.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[1024];

int enter_scratch(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/hawser-test-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(scratch) || chdir(scratch) != 0) {
        return -1;
    }
    write_quoted("swing.json", "{'format': 1, 'duration': 2, " SWING_KEYS "}");
    return setenv("HAWSER", PROGRAM, 1);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

int leave_scratch(void **state) {
    (void)state;
    return chdir("/") == 0 ? nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

int shell(const char *line) {
    char script[1024];
    snprintf(script, sizeof script, "hawser() { \"$HAWSER\" \"$@\"; }; (%s) >out 2>err", line);
    int status = system(script);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void write_quoted(const char *path, const char *text) {
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    for (; *text; text++) {
        fputc(*text == '\'' ? '"' : *text, out);
    }
    assert_int_equal(fclose(out), 0);
}

const char *read_text(const char *path) {
    static char *text;
    static size_t room;
    FILE *in = fopen(path, "rb");
    assert_non_null(in);
    bool empty = getdelim(&text, &room, '\0', in) < 0;
    fclose(in);
    return empty ? "" : text;
}

void expect_in_file(const char *path, const char *part) {
    const char *text = read_text(path);
    if (!strstr(text, part)) {
        fail_msg("%s lacks \"%s\":\n%.800s", path, part, text);
    }
}

void expect_failure(const char *line, int status, const char *part) {
    assert_int_equal(shell(line), status);
    expect_in_file("err", part);
    assert_string_equal(strchr(read_text("err"), '\n'), "\n");
    assert_false(has_temporary());
}

bool has_temporary(void) {
    glob_t found;
    bool any = glob(".hawser-*", 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}
