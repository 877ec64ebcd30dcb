// `hawser presets`: each preset's values, as JSON to paste into a scene.
#include <string.h>

#include "command.h"
#include "output/tuning_text.h"

static void print_preset(hawser_preset preset, const char *indent) {
    hawser_tuning tuning;
    hawser_tuning_init(NULL, &tuning, sizeof tuning, preset);
    tuning_text_write(stdout, &tuning, indent);
}

static void print_all(void) {
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        printf("%s\n  \"%s\": ", preset ? "," : "{", hawser_preset_name(preset));
        print_preset(preset, "  ");
    }
    puts("\n}");
}

static int run_presets(int count, char **words, problem *why) {
    if (count == 0) {
        print_all();
        return 0;
    }
    if (count > 1) {
        problem_set(why, "presets takes one name at most");
        return EXIT_BAD_INPUT;
    }
    char known[256] = "";
    for (hawser_preset preset = 0; hawser_preset_name(preset); preset++) {
        if (strcmp(words[0], hawser_preset_name(preset)) == 0) {
            print_preset(preset, "");
            putchar('\n');
            return 0;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", preset ? ", " : "",
                 hawser_preset_name(preset));
    }
    problem_set(why, "\"%s\" is not one of %s", words[0], known);
    return EXIT_BAD_INPUT;
}

const command presets_command = {
    .name = "presets",
    .arguments = "[NAME]",
    .purpose = "Print the values of each preset, or of one.",
    .details =
        "Each preset is a JSON object that a scene takes as a \"tuning\". Lengths are in metres.\n",
    .run = run_presets,
};
