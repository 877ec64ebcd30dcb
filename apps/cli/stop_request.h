// Turns Ctrl-C and SIGTERM into a request to stop, so that the other side of a match can be told.
#ifndef HAWSER_CLI_STOP_REQUEST_H
#define HAWSER_CLI_STOP_REQUEST_H

#include <stdbool.h>

void catch_stop_requests(void);
bool is_asked_to_stop(void);

#endif
