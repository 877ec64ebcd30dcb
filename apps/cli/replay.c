// `hawser replay`: plays a recording without a window, and says whether and where it differs.
#include "recording/replay.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "output/trace.h"
#include "outputs.h"
#include "progress.h"

/// As for cmp, 1 means only this, and any trouble is EXIT_BAD_INPUT.
enum { EXIT_DIFFERS = 1 };

typedef struct watcher {
    output_file *trace;  ///< Or null.
    progress line;
    uint32_t step_count;
    bool failed;
    problem fault;
} watcher;

static bool watch_step(void *user, game *playing, const replay_result *so_far) {
    watcher *watching = user;
    progress_update(&watching->line, so_far->last.step / (watching->step_count + 1.0));
    if (!watching->trace) {
        return !so_far->differs;
    }
    trace_write_line(watching->trace->stream, game_stage(playing));
    watching->failed = !output_check(watching->trace, &watching->fault);
    return !watching->failed;
}

/// Names come from the file, so they go through problem_set(), which makes them safe to print.
static void say_difference(FILE *out, const recording *played, const replay_place *at) {
    problem line;
    if (at->after == ENTRY_LEVEL) {
        problem_set(&line, "Differs after step %u of %u, as %s opens.", at->step,
                    played->step_count, at->level);
    } else {
        problem_set(&line, "Differs %s step %u of %u, which is step %u of %s.",
                    at->after == ENTRY_REWIND ? "on rewinding after" : "at", at->step,
                    played->step_count, at->level_step, at->level);
    }
    fprintf(out, "%s\n", line.text);
    const entry *program = &played->program;
    if (program->revision != hawser_simulation_revision()) {
        problem_set(&line,
                    "That is to be expected: Hawser %s recorded it with simulation revision %u, "
                    "and this is %s with revision %u.",
                    program->name, program->revision, hawser_version(),
                    hawser_simulation_revision());
        fprintf(out, "%s\n", line.text);
    } else if (strcmp(program->name, hawser_version()) != 0) {
        problem_set(&line, "Hawser %s recorded it, and this is %s: the game's rules may differ.",
                    program->name, hawser_version());
        fprintf(out, "%s\n", line.text);
    }
    if (at->has_props) {
        fputs("The level has props, which another build of ODE may move differently.\n", out);
    }
}

static void say_verdict(FILE *out, const recording *played, const replay_result *result) {
    uint32_t last = result->last.step;
    if (result->differs) {
        say_difference(out, played, &result->first_difference);
    } else {
        uint32_t same = last - (result->unfinished && result->last.after == ENTRY_STEP);
        fprintf(out, "The same for %u step%s.\n", same, same == 1 ? "" : "s");
    }
    if (result->failed) {
        fprintf(out, "Step %u fails: %s\n", last, result->fault.text);
    } else if (result->unfinished && result->last.after == ENTRY_STEP) {
        fprintf(out, "The recording stops within step %u, which runs to its end here.\n", last);
    }
    if (!played->ended) {
        fputs("The recording was not closed: the game crashed, was killed or is still running.\n",
              out);
    }
}

static int check_recording(const recording *played, const char *trace, problem *why) {
    watcher watching = {.step_count = played->step_count};
    if (trace && !(watching.trace = outputs_open(trace, why))) {
        return EXIT_BAD_INPUT;
    }
    FILE *stream = trace ? watching.trace->stream : NULL;
    watching.line = progress_start(!stream || !isatty(fileno(stream)));
    replay_result result;
    bool usable = replay_run(played, watch_step, &watching, &result, why);
    progress_end(&watching.line);
    if (watching.failed) {
        *why = watching.fault;
    }
    if (!usable || watching.failed || !outputs_keep(why)) {
        return EXIT_BAD_INPUT;
    }
    say_verdict(stream == stdout ? stderr : stdout, played, &result);
    if (fflush(stdout) != 0) {
        problem_set(why, "cannot write standard output: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return result.differs ? EXIT_DIFFERS : 0;
}

static int replay_file(int count, char **words, problem *why) {
    option trace = {"--trace", takes_file, NULL};
    command_line line = {"replay", "recording", &trace, 1, NULL};
    recording played;
    if (!read_words(count, words, &line, why) || !require_file(&line, why) ||
        !outputs_check(&line, 1, why) || !recording_load(line.file, &played, why)) {
        return EXIT_BAD_INPUT;
    }
    outputs_guard_physics(line.file);
    int status = check_recording(&played, trace.value, why);
    outputs_discard();
    recording_free(&played);
    return status;
}

const command replay_command = {
    .name = "replay",
    .arguments = "RECORDING [--trace FILE]",
    .purpose = "Play a recording without a window, and name the first step that differs.",
    .details =
        "  --trace FILE  Write the state at every step as JSON Lines, past any difference.\n"
        "\n"
        "hawser play --record makes a recording. It carries its levels, and needs no other file.\n"
        "Exit status: 0 the same, 1 it differs, 2 a file or the command line cannot be used.\n",
    .run = replay_file,
};
