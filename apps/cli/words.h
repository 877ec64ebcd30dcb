// Splitting a command's words into options and one file.
#ifndef HAWSER_CLI_WORDS_H
#define HAWSER_CLI_WORDS_H

#include "problem.h"

typedef struct option {
    const char *name;
    const char *takes;  ///< Such as "one whole number". Null for a switch.
    const char *value;  ///< Null until it is read. A switch's is its name.
} option;

extern const char takes_file[];

typedef struct command_line {
    const char *command;
    const char *noun;  ///< What its file is, such as "scene".
    option *options;
    int option_count;
    const char *file;  ///< The word that is no option, or null.
} command_line;

/// Reads switches, `--option VALUE`, `--option=VALUE` and the file. After `--` none is an option.
bool read_words(int count, char **words, command_line *line, problem *why);
bool require_file(const command_line *line, problem *why);

#endif
