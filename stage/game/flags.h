// The rules of capture the flag.
#ifndef HAWSER_GAME_FLAGS_H
#define HAWSER_GAME_FLAGS_H

#include "game/state.h"

/// Of a base, in metres.
#define BASE_RADIUS 3.0

/// After a step: takes, returns and captures flags.
void judge_flags(game *playing);
hawser_vec3 flag_position(const game *playing, game_team team);

#endif
