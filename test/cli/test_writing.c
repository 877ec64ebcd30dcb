// Output appears whole or not at all, wherever it is sent.
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "program.h"

#define LONG_SCENE "{'format': 1, 'duration': 160000, " SWING_KEYS "}"

TEST(a_bad_scene_leaves_old_files_as_they_were) {
    write_quoted("kept", "old");
    write_quoted("bad.json", "{'format': 1, 'duration': 1, 'rate': 0}");
    expect_failure("hawser run bad.json --trace kept --plot new", 2, "bad.json: rate");
    assert_string_equal(read_text("kept"), "old");
    assert_int_not_equal(access("new", F_OK), 0);
}

TEST(a_run_that_fails_half_way_leaves_them_too) {
    write_quoted("kept", "old");
    write_quoted(
        "away.json",
        "{'format': 1, 'duration': 5000, 'rate': 1, 'bodies': [{'velocity': [1e9, 0, 0]}]}");
    expect_failure("hawser run away.json --trace kept", 2, "away.json: the run cannot go on at");
    assert_string_equal(read_text("kept"), "old");
}

TEST(a_failed_write_leaves_them_too) {
    write_quoted("kept", "old");
    expect_failure("ulimit -f 8; hawser run swing.json --trace kept", 1, "cannot write kept");
    expect_failure("hawser run swing.json --trace kept --plot /dev/full", 1, "No space left");
    expect_failure("hawser run swing.json --trace kept --plot absent/a.svg", 1, "absent/a.svg");
    expect_failure("hawser run swing.json >/dev/full", 1, "standard output");
    assert_string_equal(read_text("kept"), "old");
}

TEST(an_interrupted_run_leaves_them_too) {
    write_quoted("kept", "old");
    write_quoted("long.json", LONG_SCENE);
    pid_t child = fork();
    if (child == 0) {
        execl(PROGRAM, "hawser", "run", "long.json", "--trace", "kept", (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    int status = 0;
    while (!has_temporary()) {
        assert_int_equal(waitpid(child, &status, WNOHANG), 0);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    kill(child, SIGTERM);
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(read_text("kept"), "old");
    assert_false(has_temporary());
}

TEST(a_closed_pipe_ends_the_run_and_leaves_nothing) {
    write_quoted("long.json", LONG_SCENE);
    assert_int_equal(shell("hawser run long.json --trace - --plot a.svg | head -n 1"), 0);
    expect_in_file("out", "{\"t\":0,");
    assert_int_not_equal(access("a.svg", F_OK), 0);
    assert_false(has_temporary());
}

TEST(links_and_modes_are_kept) {
    assert_int_equal(
        shell("mkdir sub && echo old >real && chmod 640 real && ln -s ../real sub/link && ln -s "
              "later dangling && umask 022 &&"
              "hawser run swing.json --trace sub/link && hawser run swing.json --trace dangling &&"
              "test -L sub/link && test -L dangling && cmp real later"),
        0);
    struct stat status;
    assert_int_equal(stat("real", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(stat("later", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0644);
}

TEST(streams_and_pipes_are_written_in_place) {
    assert_int_equal(shell("echo first >log && hawser run swing.json --trace /dev/stdout >>log"),
                     0);
    expect_in_file("log", "first\n{\"t\":0,");
    assert_int_equal(
        shell("mkfifo pipe; hawser run swing.json --trace pipe & wc -l <pipe; wait; test -p pipe"),
        0);
    expect_in_file("out", "121");
    assert_int_equal(shell("hawser run swing.json --trace /dev/null --plot /dev/null"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_bad_scene_leaves_old_files_as_they_were),
        IN_SCRATCH(a_run_that_fails_half_way_leaves_them_too),
        IN_SCRATCH(a_failed_write_leaves_them_too),
        IN_SCRATCH(an_interrupted_run_leaves_them_too),
        IN_SCRATCH(a_closed_pipe_ends_the_run_and_leaves_nothing),
        IN_SCRATCH(links_and_modes_are_kept),
        IN_SCRATCH(streams_and_pipes_are_written_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
