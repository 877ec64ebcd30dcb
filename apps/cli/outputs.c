// Keeps a command's output files where signal handlers can reach them.
#include "outputs.h"

#include <signal.h>
#include <unistd.h>

#include "command.h"
#include "stage.h"

enum { MOST_OUTPUTS = 2 };

static output_file outputs[MOST_OUTPUTS];
static int output_count;
static const char *input_path;

static void remove_temporaries(void) {
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        if (outputs[i].temporary[0]) {
            unlink(outputs[i].temporary);
        }
    }
}

static void stop_for_signal(int number) {
    remove_temporaries();
    signal(number, SIG_DFL);
    raise(number);
}

static void stop_for_overflow(void) {
    remove_temporaries();
    problem why;
    problem_set(&why,
                "%s: bodies: the physics engine failed; look for extreme sizes, masses or speeds",
                input_path);
    fprintf(stderr, "hawser: %s\n", why.text);
    _exit(EXIT_BAD_INPUT);
}

void outputs_guard_physics(const char *path) {
    input_path = path;
    stage_on_overflow(stop_for_overflow);
}

static void catch_signals(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        // One that the caller ignores, as nohup does, stays ignored.
        if (signal(numbers[i], stop_for_signal) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

bool outputs_check(const command_line *line, int count, problem *why) {
    for (const option *each = line->options; each < line->options + count; each++) {
        if (each->value && output_same_place(each->value, line->file)) {
            return problem_set(why, "%s would overwrite the %s, %s", each->name, line->noun,
                               line->file);
        }
        for (const option *other = line->options; each->value && other < each; other++) {
            if (other->value && output_same_place(other->value, each->value)) {
                return problem_set(why, "%s and %s cannot both go to %s", other->name, each->name,
                                   each->value);
            }
        }
    }
    return true;
}

output_file *outputs_open(const char *path, problem *why) {
    catch_signals();
    output_file *file = &outputs[output_count++];
    return output_open(file, path, why) ? file : NULL;
}

bool outputs_keep(problem *why) {
    // No file is replaced until all are safely written.
    bool ok = true;
    for (int i = 0; i < output_count && ok; i++) {
        ok = output_finish(&outputs[i], why);
    }
    for (int i = 0; i < output_count && ok; i++) {
        ok = output_commit(&outputs[i], why);
    }
    return ok;
}

void outputs_discard(void) {
    while (output_count > 0) {
        output_discard(&outputs[--output_count]);
    }
}
