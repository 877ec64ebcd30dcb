// Reads a command's words.
#include "words.h"

#include <string.h>

const char takes_file[] = "one file, or - for standard output";

static option *find_option(const command_line *line, const char *word, size_t length) {
    for (int i = 0; i < line->option_count; i++) {
        const char *name = line->options[i].name;
        if (strlen(name) == length && strncmp(word, name, length) == 0) {
            return &line->options[i];
        }
    }
    return NULL;
}

/// Returns the words that it took: 0 on failure.
static int read_option(int count, char **words, const command_line *line, problem *why) {
    size_t length = strcspn(words[0], "=");
    bool joined = words[0][length] == '=';
    option *found = find_option(line, words[0], length);
    if (!found) {
        return problem_set(why, "\"%s\" is not an option of %s; see hawser %s --help", words[0],
                           line->command, line->command);
    }
    if (!found->takes) {
        found->value = found->name;
        return !joined || problem_set(why, "%s takes no value", found->name);
    }
    const char *next = count > 1 && strncmp(words[1], "--", 2) != 0 ? words[1] : "";
    const char *value = joined ? words[0] + length + 1 : next;
    if (!value[0] || found->value) {
        return problem_set(why, "%s takes %s", found->name, found->takes);
    }
    found->value = value;
    return joined ? 1 : 2;
}

bool read_words(int count, char **words, command_line *line, problem *why) {
    bool only_files = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (!only_files && strcmp(words[i], "--") == 0) {
            only_files = true;
        } else if (!only_files && words[i][0] == '-') {
            taken = read_option(count - i, words + i, line, why);
        } else if (line->file) {
            taken = problem_set(why, "%s takes one %s, and \"%s\" is a second", line->command,
                                line->noun, words[i]);
        } else {
            line->file = words[i];
        }
        if (taken == 0) {
            return false;
        }
    }
    return true;
}

bool require_file(const command_line *line, problem *why) {
    return line->file || problem_set(why, "%s needs a %s file; see hawser %s --help", line->command,
                                     line->noun, line->command);
}
