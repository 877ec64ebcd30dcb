// A game that can go back in time. All that changes the game comes through here, and is recorded.
//
// It keeps every input since the last restart, and snapshots of the recent past. A snapshot is
// enough to show a moment, and to play on from it unless the scene has props: ODE cannot be saved,
// so those scenes start again and take their inputs a second time.
#ifndef HAWSER_RECORDING_TIMELINE_H
#define HAWSER_RECORDING_TIMELINE_H

#include "recording/recorder.h"

/// Room for snapshots that holds about a minute of a level, or less of a crowd.
enum { TIMELINE_ROOM = 64 << 20 };

typedef struct timeline timeline;

/// Follows a game that has just been opened, and records its level. The game and the recorder,
/// which may be null, must outlive it. With a `room` of 0 bytes it cannot go back.
timeline *timeline_create(game *playing, recorder *writer, size_t room, problem *why);
void timeline_destroy(timeline *line);

/// game_step() and game_tune(), after timeline_resume().
bool timeline_step(timeline *line, const game_input *input, problem *why);
bool timeline_tune(timeline *line, uint32_t hook, const hawser_tuning *tuning, problem *why);

/// Takes the game to the snapshot before this moment, to be looked at. `steps` says how far back
/// that is: 0 at the oldest one, or at the last restart.
bool timeline_show_earlier(timeline *line, uint32_t *steps, problem *why);
/// Makes the moment that is shown the present, with the player's latest tunings.
bool timeline_resume(timeline *line, problem *why);
/// Leaves the game as if its last steps, and the tunings since the first began, had never been.
bool timeline_undo(timeline *line, uint32_t steps, problem *why);

#endif
