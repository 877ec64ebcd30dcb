// What `--log` prints.
#ifndef HAWSER_SANDBOX_STEP_LOG_HPP
#define HAWSER_SANDBOX_STEP_LOG_HPP

#include "session.hpp"

/// Prints a line on the player after a step: where it is, its hook, and that hook's events.
void log_step(const Session &session);

#endif
