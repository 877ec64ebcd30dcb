// `hawser run`: simulates a scene without a window, into a trace, a plot or a summary.
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "output/output_file.h"
#include "output/trace.h"
#include "plot/plot.h"
#include "progress.h"
#include "summary.h"
#include "words.h"

enum { TRACE, PLOT, OUTPUT_COUNT };
static const char *const output_options[OUTPUT_COUNT] = {"--trace", "--plot"};

typedef struct options {
    const char *scene;
    const char *outputs[OUTPUT_COUNT];
} options;

/// Static, so that the handlers below can reach them.
static output_file outputs[OUTPUT_COUNT];
static const char *scene_path;

static void remove_temporaries(void) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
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
                scene_path);
    fprintf(stderr, "hawser: %s\n", why.text);
    _exit(EXIT_BAD_INPUT);
}

static void catch_signals(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        // One that the caller ignores, as nohup does, stays ignored.
        if (signal(numbers[i], stop_for_signal) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
    // Passing a limit on file size then fails like a full disk.
    signal(SIGXFSZ, SIG_IGN);
}

/// Reads `--option FILE` or `--option=FILE`. Returns the words that it took: 0 on failure.
static int read_option(int count, char **words, void *so_far, problem *why) {
    options *chosen = so_far;
    size_t length = strcspn(words[0], "=");
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (length != strlen(output_options[i]) ||
            strncmp(words[0], output_options[i], length) != 0) {
            continue;
        }
        bool joined = words[0][length] == '=';
        const char *next = count > 1 && strncmp(words[1], "--", 2) != 0 ? words[1] : "";
        const char *file = joined ? words[0] + length + 1 : next;
        if (!file[0] || chosen->outputs[i]) {
            return problem_set(why, "%s takes one file, or - for standard output",
                               output_options[i]);
        }
        chosen->outputs[i] = file;
        return joined ? 1 : 2;
    }
    return problem_set(why, "\"%s\" is not an option of run; see hawser run --help", words[0]);
}

static bool read_options(int count, char **words, options *chosen, problem *why) {
    if (!read_words(count, words, read_option, chosen, &chosen->scene, "run takes one scene",
                    why)) {
        return false;
    }
    return chosen->scene || problem_set(why, "run needs a scene file; see hawser run --help");
}

static bool check_outputs(const options *chosen, problem *why) {
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (chosen->outputs[i] && output_same_place(chosen->outputs[i], chosen->scene)) {
            return problem_set(why, "%s would overwrite the scene, %s", output_options[i],
                               chosen->scene);
        }
    }
    const char *trace = chosen->outputs[TRACE];
    const char *picture = chosen->outputs[PLOT];
    return !trace || !picture || !output_same_place(trace, picture) ||
           problem_set(why, "--trace and --plot cannot both go to %s", picture);
}

/// What follows a run. Those that are not wanted are null.
typedef struct watchers {
    summary *notes;
    plot *page;
} watchers;

static int simulate(stage *running, const watchers *watching, problem *why) {
    FILE *trace = outputs[TRACE].stream;
    progress line = progress_start(!trace || !isatty(fileno(trace)));
    int status = 0;
    while (status == 0) {
        if (watching->notes) {
            summary_record(watching->notes, running);
        }
        if (watching->page) {
            plot_record(watching->page, running);
        }
        if (trace) {
            trace_write_line(trace, running);
        }
        if (!output_check(&outputs[TRACE], why)) {
            status = EXIT_CANNOT_WRITE;
        } else if (running->step == running->plan->step_count) {
            break;
        } else if (!stage_step(running, why)) {
            status = EXIT_BAD_INPUT;
        }
        progress_update(&line, running->step / (running->plan->step_count + 1.0));
    }
    progress_end(&line);
    return status;
}

static bool open_outputs(const options *chosen, problem *why) {
    catch_signals();
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (chosen->outputs[i] && !output_open(&outputs[i], chosen->outputs[i], why)) {
            return false;
        }
    }
    return true;
}

/// No file is replaced until all are safely written.
static bool keep_outputs(problem *why) {
    bool ok = true;
    for (int i = 0; i < OUTPUT_COUNT && ok; i++) {
        ok = output_finish(&outputs[i], why);
    }
    for (int i = 0; i < OUTPUT_COUNT && ok; i++) {
        ok = output_commit(&outputs[i], why);
    }
    return ok;
}

static int out_of_memory(const options *chosen, problem *why) {
    problem_set(why, "%s: out of memory", chosen->scene);
    return EXIT_BAD_INPUT;
}

static int watch_run(stage *running, const options *chosen, watchers *watching, problem *why) {
    if (!open_outputs(chosen, why)) {
        return EXIT_CANNOT_WRITE;
    }
    FILE *picture = outputs[PLOT].stream;
    bool wants_summary = !outputs[TRACE].stream && picture != stdout;
    watching->notes = wants_summary ? summary_create(running->plan) : NULL;
    watching->page = picture ? plot_create(running) : NULL;
    if ((wants_summary && !watching->notes) || (picture && !watching->page)) {
        return out_of_memory(chosen, why);
    }
    int status = simulate(running, watching, why);
    if (status != 0) {
        return status;
    }
    if (picture && !plot_write(watching->page, running, picture)) {
        return out_of_memory(chosen, why);
    }
    if (!keep_outputs(why)) {
        return EXIT_CANNOT_WRITE;
    }
    if (watching->notes) {
        summary_print(watching->notes, running, stdout);
    }
    return 0;
}

static int run_scene(int count, char **words, problem *why) {
    options chosen = {0};
    if (!read_options(count, words, &chosen, why) || !check_outputs(&chosen, why)) {
        return EXIT_BAD_INPUT;
    }
    scene_path = chosen.scene;
    stage_on_overflow(stop_for_overflow);
    scene *plan = scene_load(chosen.scene, why);
    stage *running = plan ? stage_create(plan, why) : NULL;
    watchers watching = {0};
    int status = running ? watch_run(running, &chosen, &watching, why) : EXIT_BAD_INPUT;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        output_discard(&outputs[i]);
    }
    summary_destroy(watching.notes);
    plot_destroy(watching.page);
    stage_destroy(running);
    scene_free(plan);
    return status;
}

const command run_command = {
    .name = "run",
    .arguments = "SCENE.json [--trace FILE] [--plot FILE.svg]",
    .purpose = "Simulate a scene without a window, and say what happened.",
    .details =
        "  --trace FILE     Write the state at every step as JSON Lines, instead of the summary.\n"
        "  --plot FILE.svg  Draw the level and the run, with speed, tension and length over time.\n"
        "\n"
        "A FILE of - is standard output. A run that fails leaves an existing FILE as it was.\n"
        "Exit status: 0 done, 1 cannot write, 2 the scene or the command line cannot be used.\n"
        "docs/scenes.md describes scenes and traces.\n",
    .run = run_scene,
};
