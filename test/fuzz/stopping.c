// How every target stops: at a failed assertion, or when it has had its time.
#include <signal.h>
#include <stdlib.h>

/// Outside a test, a failed cmocka assertion exits without a word unless it is told to abort.
__attribute__((constructor)) static void abort_on_failed_assertions(void) {
    setenv("CMOCKA_TEST_ABORT", "1", 1);
}

static void ask_fuzzer_to_stop(int number) {
    (void)number;
    raise(SIGUSR1);
}

/// libFuzzer's own limit is by the clock, which a busy machine cheats. This makes `ulimit -S -t`
/// end a run as that does: after the present input, and with its figures.
__attribute__((constructor)) static void catch_cpu_limit(void) {
    struct sigaction action = {.sa_handler = ask_fuzzer_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGXCPU, &action, NULL);
}
