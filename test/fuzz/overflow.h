// ODE ends the process when its numbers overflow, which the program reports as a bad scene. A
// target jumps out instead, and leaves behind whatever it had made. It says so in the log, with the
// input's text, since an overflow with no extreme number in it is a fault.
#ifndef HAWSER_TEST_FUZZ_OVERFLOW_H
#define HAWSER_TEST_FUZZ_OVERFLOW_H

#include <ctype.h>
#include <setjmp.h>
#include <stdio.h>

#include "stage.h"

static jmp_buf after_overflow;

static inline void jump_out_of_overflow(void) { longjmp(after_overflow, 1); }

/// The first overflow ends the search for leaks, as what is left behind would pass for one.
static bool has_overflowed;
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) { return has_overflowed; }  // NOLINT(misc-definitions-in-headers)

static inline void run_guarded(void (*run)(const uint8_t *, size_t), const uint8_t *data,
                               size_t size) {
    stage_on_overflow(jump_out_of_overflow);
    if (setjmp(after_overflow) == 0) {
        run(data, size);
    } else {
        has_overflowed = true;
        fputs("ODE overflowed: ", stderr);
        for (size_t i = 0; i < size; i++) {
            fputc(isprint(data[i]) ? data[i] : ' ', stderr);
        }
        fputc('\n', stderr);
    }
}

#endif
