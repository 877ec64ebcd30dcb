#include "rope/tasks.h"

#include "rope/tracer.h"

/// Fewer tasks are over before a sleeping thread has woken.
enum { LEAST_SHARED_TASKS = 8 };

typedef struct task_job {
    const hw_space *space;
    hw_task *task;
    void *context;
    uint32_t count;
} task_job;

static void run_task_range(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const task_job *job = data;
    hw_space space = *job->space;
    size_t offset = (size_t)(worker % space.worker_count) * space.node_capacity;
    space.nodes += offset;
    space.spare_nodes += offset;
    space.wires += offset;
    for (uint32_t i = first; i < end && i < job->count; i++) {
        job->task(job->context, &space, i);
    }
}

void hw_run_tasks(const hw_space *space, uint32_t count, hw_task *task, void *context) {
    // The game's cast function was not promised to be safe on other threads.
    if (space->parallel_for && !space->cast && count >= LEAST_SHARED_TASKS) {
        space->parallel_for(space->parallel_user, count, run_task_range,
                            &(task_job){space, task, context, count});
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        task(context, space, i);
    }
}
