// Riders as little jointed figures.
#ifndef HAWSER_SANDBOX_FIGURE_HPP
#define HAWSER_SANDBOX_FIGURE_HPP

#include <array>

#include "look/kit.hpp"
#include "session.hpp"

/// Where a figure's ropes leave it.
using Grips = std::array<vec3, hand_count>;

Grips draw_rider(Kit &kit, const Session &session, uint32_t index);

#endif
