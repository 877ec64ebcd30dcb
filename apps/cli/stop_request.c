#include "stop_request.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t asked;

static void note_request(int number) {
    (void)number;
    asked = 1;
}

void catch_stop_requests(void) {
    struct sigaction action = {.sa_handler = note_request};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool is_asked_to_stop(void) { return asked; }
