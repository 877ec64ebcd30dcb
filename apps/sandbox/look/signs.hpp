// What guides the player in the level: markers, marked points, flashes and the predicted arc.
#ifndef HAWSER_SANDBOX_SIGNS_HPP
#define HAWSER_SANDBOX_SIGNS_HPP

#include "look/kit.hpp"
#include "session.hpp"

void draw_signs(Kit &kit, const Session &session);
/// Dots along the way that the player would go: on its rope, or if it fired now.
void draw_predicted_arc(Kit &kit, const Session &session);

#endif
