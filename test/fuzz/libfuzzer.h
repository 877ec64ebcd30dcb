// What libFuzzer calls and offers, and how every target starts.
#ifndef HAWSER_TEST_FUZZ_LIBFUZZER_H
#define HAWSER_TEST_FUZZ_LIBFUZZER_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/// Outside a test, a failed cmocka assertion exits without a word unless it is told to abort.
static inline void abort_on_failed_assertions(void) { setenv("CMOCKA_TEST_ABORT", "1", 1); }

#endif
