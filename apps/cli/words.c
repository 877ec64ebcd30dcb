#include "words.h"

#include <string.h>

bool read_words(int count, char **words, option_reader *read_option, void *chosen,
                const char **file, const char *rule, problem *why) {
    bool only_files = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (!only_files && strcmp(words[i], "--") == 0) {
            only_files = true;
        } else if (!only_files && words[i][0] == '-') {
            taken = read_option(count - i, words + i, chosen, why);
        } else if (*file) {
            taken = problem_set(why, "%s, and \"%s\" is a second", rule, words[i]);
        } else {
            *file = words[i];
        }
        if (taken == 0) {
            return false;
        }
    }
    return true;
}
