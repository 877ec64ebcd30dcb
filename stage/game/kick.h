// What the kick button does: it knocks foes and props away, bursts what breaks, and ties tethers.
#ifndef HAWSER_GAME_KICK_H
#define HAWSER_GAME_KICK_H

#include "game/state.h"

/// Starts a kick if `pressed`, and carries on one that has begun.
void advance_kick(game *playing, actor *who, bool pressed);
/// Whether a kick by `who` could touch a ball at this place, if it faced that way.
bool within_kick(const game *playing, const actor *who, hawser_vec3 centre, double radius);
/// Leaves an enemy that has been pulled in hanging before its puller, ready for the kick.
void catch_pulled(game *playing, const actor *puller, actor *pulled);

#endif
