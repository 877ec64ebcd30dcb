// Splitting a command's words into options and one file.
#ifndef HAWSER_CLI_WORDS_H
#define HAWSER_CLI_WORDS_H

#include "problem.h"

/// Reads the option in `words[0]`. Returns how many words it took, or 0 with `why` set.
typedef int option_reader(int count, char **words, void *chosen, problem *why);

/// Sets `*file` to the word that is no option, if there is one; after `--` none is an option.
/// `rule` begins the message for a second such word.
bool read_words(int count, char **words, option_reader *read_option, void *chosen,
                const char **file, const char *rule, problem *why);

#endif
