// Plays in a real window, with key and mouse events from the X server, and reads `--log`.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "cli/program.h"

/// The program can run ahead of the test by a pipeful of lines, which is under half of this.
enum { PATIENCE_STEPS = 2500 };
static const double weight = 80 * 9.81;

static FILE *steps;
static int process;
static struct {
    char line[512];
    double x, y, z, speed, tension;
} now;

static void read_step(void) {
    assert_non_null(fgets(now.line, sizeof now.line, steps));
    assert_int_equal(sscanf(now.line, "step %*u position %lf %lf %lf speed %lf tension %lf", &now.x,
                            &now.y, &now.z, &now.speed, &now.tension),
                     5);
}

static bool says(const char *word) { return strstr(now.line, word) != NULL; }

#define AWAIT(condition)                                              \
    for (int left = PATIENCE_STEPS; read_step(), !(condition);) {     \
        if (--left == 0) {                                            \
            fail_msg("never saw %s; last: %s", #condition, now.line); \
        }                                                             \
    }

static void send(const char *events) {
    char line[128];
    snprintf(line, sizeof line, "xdotool %s", events);
    assert_int_equal(shell(line), 0);
}

static int start_playing(void **state) {
    if (enter_scratch(state) != 0) {
        return -1;
    }
    // Without a window manager, keys go to the window under the pointer.
    send("mousemove 320 240");
    steps = popen("echo $$; export SDL_VIDEODRIVER=x11; exec \"$HAWSER\" play '" LEDGE
                  "' --log --size 160x120 --frames 100000",
                  "r");
    return steps && fscanf(steps, "%d ", &process) == 1 ? 0 : -1;
}

static int stop_playing(void **state) {
    if (steps) {
        kill(process, SIGKILL);
        pclose(steps);
    }
    return leave_scratch(state);
}

TEST(the_player_fires_swings_and_lets_go) {
    AWAIT(says("step 10 "));
    assert_at_most(now.speed, 0.01);

    // Level, the shot passes under the roof.
    send("mousedown 1");
    AWAIT(says("+fire"));
    AWAIT(says("+miss"));
    send("mouseup 1");
    AWAIT(says("idle"));

    send("mousemove_relative -- 0 -250 mousedown 1");
    AWAIT(says("+attach"));
    send("keydown w");
    AWAIT(now.y < -5 && now.z < -12);
    assert_true(says("attached"));
    assert_at_least(now.speed, 9);
    assert_at_least(now.tension, 1.3 * weight);
    AWAIT(now.y > -3 && now.z < -22);
    assert_true(says("attached"));

    send("keyup w mouseup 1");
    AWAIT(says("+release"));
    AWAIT(says("idle"));
    assert_near(now.tension, 0, 0);

    send("key BackSpace");
    AWAIT(says("step 1 "));
    assert_near(now.z, 0, 0.01);
    send("key space");
    AWAIT(now.y > 1);

    send("key Escape key Escape");
    for (int left = PATIENCE_STEPS; fgets(now.line, sizeof now.line, steps); left--) {
        assert_true(left > 0);
    }
    int status = pclose(steps);
    steps = NULL;
    assert_int_equal(status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_player_fires_swings_and_lets_go, start_playing,
                                        stop_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
