// Turns an actor's input into actions on the stage. Players, bots and enemies all come this way.
#ifndef HAWSER_GAME_CONTROL_H
#define HAWSER_GAME_CONTROL_H

#include "game/state.h"

void control_actor(game *playing, actor *who, const game_input *given);
/// Puts an actor back at its checkpoint, at rest and in full health.
void respawn_actor(game *playing, actor *who);

#endif
