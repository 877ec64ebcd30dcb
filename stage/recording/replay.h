// Plays a recording again, and compares each of its hashes with the game's.
#ifndef HAWSER_RECORDING_REPLAY_H
#define HAWSER_RECORDING_REPLAY_H

#include "recording/recording.h"

/// A place in a recording.
typedef struct replay_place {
    entry_kind after;     ///< A level's opening, a step or a rewind.
    uint32_t step;        ///< Steps since the recording began, those that were rewound included.
    uint32_t level_step;  ///< Since the level was opened or restarted.
    char level[RECORDING_MAX_NAME_BYTES + 1];
    bool has_props;
} replay_place;

typedef struct replay_result {
    bool differs;
    replay_place first_difference;
    replay_place last;
    bool unfinished;  ///< The recording has no hash for `last`: the game stopped in it.
    bool failed;      ///< The game could not take the step at `last`, for `fault`.
    problem fault;
} replay_result;

/// Sees each level as it opens, and the game after each step. Returns whether to go on.
typedef bool replay_watcher(void *user, game *playing, const replay_result *so_far);

/// False if the recording asks for what cannot be done, such as a level that does not open.
bool replay_run(const recording *played, replay_watcher *watch, void *user, replay_result *result,
                problem *why);

#endif
