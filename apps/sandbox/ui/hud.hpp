// What is written over the picture: the goal, the keys, the gauges and the reticle.
#ifndef HAWSER_SANDBOX_HUD_HPP
#define HAWSER_SANDBOX_HUD_HPP

#include "render/renderer.hpp"
#include "session.hpp"
#include "settings.hpp"
#include "ui/overlay.hpp"

enum class Device {
    mouse,
    loose_mouse,  ///< The pointer is free, and a click takes it back.
    gamepad,
};

void draw_hud(const Overlay &overlay, const Session &session, const View &view,
              const Settings &settings, Device device);

#endif
