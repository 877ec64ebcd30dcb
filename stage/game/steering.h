// The skills that bots and demos share: looking, aiming, judging a fall and pumping a swing.
#ifndef HAWSER_GAME_STEERING_H
#define HAWSER_GAME_STEERING_H

#include "game/state.h"

/// The actor's look, turned toward `wanted` about as fast as a hand would.
hawser_vec3 turn_look(const game *playing, const actor *who, hawser_vec3 wanted);
/// Whether that turn ends on `wanted`.
bool look_arrives(const game *playing, const actor *who, hawser_vec3 wanted);
hawser_aim aim_along(const game *playing, const actor *who, uint32_t hook, hawser_vec3 direction);
/// What a ball meets on the way between two points. It does not see riders.
hawser_hit probe(const game *playing, hawser_vec3 from, hawser_vec3 to, double radius);
/// Whether there is something to stand on no more than `depth` metres below a point.
bool ground_under(const game *playing, hawser_vec3 point, double depth);
/// Seconds until the actor, falling freely, comes down to the height of `to`; negative for never.
double time_to_fall(const game *playing, const actor *who, hawser_vec3 to);
/// Whether it would meet nothing in that many seconds of free fall.
bool fall_is_clear(const game *playing, const actor *who, double seconds);
/// The move input that walks to a point, or steers a fall onto it.
hawser_vec3 steer_to(const game *playing, const actor *who, hawser_vec3 to);
/// The move input that builds up a swing in the upright plane through the anchor and `to`.
hawser_vec3 pump_toward(const game *playing, const actor *who, hawser_vec3 anchor, hawser_vec3 to);
/// The reel input that brings a rope to a length.
double reel_to(const game *playing, const hawser_rope_state *rope, double length);

#endif
