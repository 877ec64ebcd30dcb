// `hawser play`: reads the options, opens the game and hands it to the sandbox.
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "output/output_file.h"
#include "sandbox.h"
#include "words.h"

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 8192 };

typedef struct play_options {
    const char *what;
    bool list;
    sandbox_options sandbox;
} play_options;

/// Reads digits that are followed by `end`, and moves past both. Returns 0 if there are none.
static long read_count(const char **text, char end) {
    char *after = NULL;
    long count = **text >= '0' && **text <= '9' ? strtol(*text, &after, 10) : 0;
    if (!after || *after != end) {
        return 0;
    }
    *text = after + (end != '\0');
    return count;
}

static bool read_frames(const char *value, sandbox_options *options, problem *why) {
    long frames = read_count(&value, '\0');
    options->frames = (uint32_t)frames;
    return (frames >= 1 && frames <= SCENE_MAX_STEPS) ||
           problem_set(why, "--frames takes a whole number from 1 to %d", SCENE_MAX_STEPS);
}

static bool read_size(const char *value, sandbox_options *options, problem *why) {
    long width = read_count(&value, 'x');
    long height = read_count(&value, '\0');
    if (width < SMALLEST_SIDE || width > LARGEST_SIDE || height < SMALLEST_SIDE ||
        height > LARGEST_SIDE) {
        return problem_set(why, "--size takes a size such as 1280x720, each side from %d to %d",
                           SMALLEST_SIDE, LARGEST_SIDE);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_screenshot(const char *value, sandbox_options *options, problem *why) {
    options->screenshot = value;
    return value[0] || problem_set(why, "--screenshot takes a file, or - for standard output");
}

static bool *find_switch(const char *word, play_options *chosen) {
    const struct {
        const char *name;
        bool *place;
    } switches[] = {{"--list", &chosen->list},
                    {"--demo", &chosen->sandbox.demo},
                    {"--first-person", &chosen->sandbox.first_person},
                    {"--panel", &chosen->sandbox.panel},
                    {"--log", &chosen->sandbox.log}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        if (strcmp(word, switches[i].name) == 0) {
            return switches[i].place;
        }
    }
    return NULL;
}

/// Reads a switch, `--option VALUE` or `--option=VALUE`. Returns the words taken: 0 on failure.
static int read_play_option(int count, char **words, void *so_far, problem *why) {
    play_options *chosen = so_far;
    static const struct {
        const char *name;
        bool (*read)(const char *value, sandbox_options *options, problem *why);
    } readers[] = {
        {"--frames", read_frames}, {"--size", read_size}, {"--screenshot", read_screenshot}};
    bool *place = find_switch(words[0], chosen);
    if (place) {
        *place = true;
        return 1;
    }
    size_t length = strcspn(words[0], "=");
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        if (length == strlen(readers[i].name) && strncmp(words[0], readers[i].name, length) == 0) {
            bool joined = words[0][length] == '=';
            const char *next = count > 1 && strncmp(words[1], "--", 2) != 0 ? words[1] : "";
            bool ok = readers[i].read(joined ? words[0] + length + 1 : next, &chosen->sandbox, why);
            return !ok ? 0 : joined ? 1 : 2;
        }
    }
    return problem_set(why, "\"%s\" is not an option of play; see hawser play --help", words[0]);
}

static bool read_play_options(int count, char **words, play_options *chosen, problem *why) {
    return read_words(count, words, read_play_option, chosen, &chosen->what, "play takes one level",
                      why);
}

static bool check_screenshot(const play_options *chosen, problem *why) {
    const char *file = chosen->sandbox.screenshot;
    if (file && chosen->what && output_same_place(file, chosen->what)) {
        return problem_set(why, "--screenshot would overwrite the level, %s", chosen->what);
    }
    return !file || !chosen->sandbox.log || !output_same_place(file, "-") ||
           problem_set(why, "--log and --screenshot cannot both go to standard output");
}

static int play(int count, char **words, problem *why) {
    play_options chosen = {.sandbox = {.width = 1280, .height = 720}};
    if (!read_play_options(count, words, &chosen, why) || !check_screenshot(&chosen, why)) {
        return EXIT_BAD_INPUT;
    }
    if (chosen.list) {
        for (uint32_t i = 0; game_level_at(i); i++) {
            printf("%-12s%s\n", game_level_at(i)->name, game_level_at(i)->summary);
        }
        return 0;
    }
    if (chosen.sandbox.screenshot && chosen.sandbox.frames == 0) {
        chosen.sandbox.frames = 1;
    }
    chosen.sandbox.level = chosen.what ? chosen.what : game_level_at(0)->name;
    game *playing = game_open(chosen.sandbox.level, why);
    if (!playing) {
        return EXIT_BAD_INPUT;
    }
    bool played = sandbox_run(&playing, &chosen.sandbox, why);
    game_close(playing);
    return played ? 0 : EXIT_FAILURE;
}

const command play_command = {
    .name = "play",
    .arguments = "[LEVEL | SCENE.json | MESH] [OPTION...]",
    .purpose = "Opens the sandbox on a level, or on a scene or mesh of your own.",
    .details =
        "  --list               Name the levels.\n"
        "  --demo               Let the level play itself.\n"
        "  --first-person       Start in first person.\n"
        "  --panel              Start with the tuning panel open.\n"
        "  --size WxH           Of the window or picture, in pixels. Default 1280x720.\n"
        "  --frames N           Stop after N frames, of one step each.\n"
        "  --screenshot FILE    Open no window, and write the last frame as a PNG.\n"
        "  --log                Print a line on the player after each step.\n"
        "\n"
        "The keys are shown on the screen.\n",
    .run = play,
};
