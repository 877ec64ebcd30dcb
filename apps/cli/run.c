// `hawser run`: simulates a scene without a window, into a trace, a plot or a summary.
#include <unistd.h>

#include "command.h"
#include "output/trace.h"
#include "outputs.h"
#include "plot/plot.h"
#include "progress.h"
#include "summary.h"

enum { TRACE, PLOT, OPTIONS };

/// What follows a run. Those that are not wanted are null.
typedef struct watchers {
    output_file *trace;
    summary *notes;
    plot *page;
} watchers;

static int simulate(stage *running, const watchers *watching, problem *why) {
    FILE *trace = watching->trace ? watching->trace->stream : NULL;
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
        if (trace && !output_check(watching->trace, why)) {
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

static int out_of_memory(const stage *running, problem *why) {
    problem_set(why, "%s: out of memory", running->plan->path);
    return EXIT_BAD_INPUT;
}

static int watch_run(stage *running, const option *given, watchers *watching, problem *why) {
    output_file *picture = NULL;
    if ((given[TRACE].value && !(watching->trace = outputs_open(given[TRACE].value, why))) ||
        (given[PLOT].value && !(picture = outputs_open(given[PLOT].value, why)))) {
        return EXIT_CANNOT_WRITE;
    }
    bool wants_summary = !watching->trace && !(picture && picture->stream == stdout);
    watching->notes = wants_summary ? summary_create(running->plan) : NULL;
    watching->page = picture ? plot_create(running) : NULL;
    if ((wants_summary && !watching->notes) || (picture && !watching->page)) {
        return out_of_memory(running, why);
    }
    int status = simulate(running, watching, why);
    if (status != 0) {
        return status;
    }
    if (picture && !plot_write(watching->page, running, picture->stream)) {
        return out_of_memory(running, why);
    }
    if (!outputs_keep(why)) {
        return EXIT_CANNOT_WRITE;
    }
    if (watching->notes) {
        summary_print(watching->notes, running, stdout);
    }
    return 0;
}

static int run_scene(int count, char **words, problem *why) {
    option given[OPTIONS] = {
        [TRACE] = {"--trace", takes_file, NULL}, [PLOT] = {"--plot", takes_file, NULL}};
    command_line line = {"run", "scene", given, OPTIONS, NULL};
    if (!read_words(count, words, &line, why) || !require_file(&line, why) ||
        !outputs_check(&line, OPTIONS, why)) {
        return EXIT_BAD_INPUT;
    }
    outputs_guard_physics(line.file);
    scene *plan = scene_load(line.file, why);
    stage *running = plan ? stage_create(plan, why) : NULL;
    watchers watching = {0};
    int status = running ? watch_run(running, given, &watching, why) : EXIT_BAD_INPUT;
    outputs_discard();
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
