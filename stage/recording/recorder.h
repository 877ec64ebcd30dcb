// Writes a recording while a game is played. Each call leaves its entries with the system, so a
// crash loses none. Once a call has failed, so do all later ones.
#ifndef HAWSER_RECORDING_RECORDER_H
#define HAWSER_RECORDING_RECORDER_H

#include "game/game.h"

typedef struct recorder recorder;

/// A file at `path` stays as it was until the first level is whole. The path must outlive it.
recorder *recorder_open(const char *path, problem *why);
/// Marks the recording as ended, and frees the recorder whether or not that fails.
bool recorder_close(recorder *writer, problem *why);

// For a null recorder these do nothing, and succeed.

/// Writes the scene, the meshes and the hash of a game that has just been opened.
bool recorder_level(recorder *writer, const game *playing, problem *why);
bool recorder_step(recorder *writer, const game_input *input, problem *why);
bool recorder_tune(recorder *writer, uint32_t hook, const hawser_tuning *tuning, problem *why);
bool recorder_rewind(recorder *writer, uint32_t steps, problem *why);
bool recorder_hash(recorder *writer, const game *playing, problem *why);

#endif
