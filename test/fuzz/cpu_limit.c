// libFuzzer's own limit is by the clock, which a busy machine cheats. This makes `ulimit -S -t`
// end a run as that does: after the present input, and with its figures.
#include <signal.h>
#include <stddef.h>

static void ask_fuzzer_to_stop(int number) {
    (void)number;
    raise(SIGUSR1);
}

__attribute__((constructor)) static void catch_cpu_limit(void) {
    struct sigaction action = {.sa_handler = ask_fuzzer_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGXCPU, &action, NULL);
}
