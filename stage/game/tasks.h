// The player's tasks: checkpoints, enemies, switches, levers and loads.
#ifndef HAWSER_GAME_TASKS_H
#define HAWSER_GAME_TASKS_H

#include "game/state.h"

/// The first that is left to do; `task_count` if none is.
uint32_t next_task(const game *playing);
/// Where a task is to be done now.
hawser_vec3 task_place(const game *playing, const task *job);
/// Where an actor should make for: its next task, or a flag or base.
hawser_vec3 next_place(const game *playing, const actor *who);
/// After a step: marks the tasks that it finished.
void judge_tasks(game *playing);
/// The player's hook has tugged something.
void judge_tug(game *playing, scene_thing tugged);

#endif
