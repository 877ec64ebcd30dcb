// A level of capture the flag as a match: sixteen seats, which people and bots take and leave.
// Seat i is actor i and rider i, and the even ones are red. Every seat has the player's rider.
#ifndef HAWSER_GAME_MATCH_H
#define HAWSER_GAME_MATCH_H

#include "game/state.h"

enum { MATCH_RATE = 60, MATCH_MOST_THINGS = 16 };

/// Makes a match of a game that has just been opened, with every seat empty. On failure the game is
/// fit only to be closed.
bool match_prepare(game *playing, problem *why);
/// Begins a new round, with the same occupants.
bool match_restart(game *playing, problem *why);
/// Gives a seat a new rider, or with an `occupant` of 0 none. The number tells it from the seat's
/// last few.
void match_seat(game *playing, uint32_t seat, uint8_t occupant);
/// Steps, once each actor has been given its input, and judges what came of it.
bool match_advance(game *playing, problem *why);

static inline game_team team_of_seat(uint32_t seat) { return seat % 2 ? GAME_BLUE : GAME_RED; }

#endif
