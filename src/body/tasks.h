// Sharing a loop out through the game's parallel-for.
#ifndef HAWSER_BODY_TASKS_H
#define HAWSER_BODY_TASKS_H

#include "body/step_context.h"

/// `context` has a work area that no other running task has. A task writes only what is its own,
/// and reports nothing: whatever has an order is done afterwards, on the calling thread.
typedef void hw_task(void *user, const hw_step_context *context, uint32_t index);

void hw_run_tasks(const hw_step_context *context, uint32_t count, hw_task *task, void *user);

#endif
