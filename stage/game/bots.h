// The minds of riders that play by themselves. They make the same input that a player does.
#ifndef HAWSER_GAME_BOTS_H
#define HAWSER_GAME_BOTS_H

#include "game/state.h"

/// Plays capture the flag.
game_input bot_input(const game *playing, const actor *who, mind *thought);
/// Guards its post, and kicks the player.
game_input enemy_input(const game *playing, const actor *who, mind *thought);
/// Runs and swings toward a place, over whatever lies between.
game_input travel_input(const game *playing, const actor *who, mind *thought, hawser_vec3 to);

#endif
