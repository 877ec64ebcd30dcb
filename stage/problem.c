// Why something failed, as one line for a person.
#include "problem.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool problem_set(problem *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    for (char *c = why->text; *c; c++) {
        if (iscntrl((unsigned char)*c)) {
            *c = '?';
        }
    }
    return false;
}
