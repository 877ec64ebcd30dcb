// Dear ImGui, set up to draw over the picture.
#ifndef HAWSER_SANDBOX_OVERLAY_HPP
#define HAWSER_SANDBOX_OVERLAY_HPP

#include <imgui.h>

#include "window.hpp"

class Overlay {
  public:
    explicit Overlay(const Window &window);
    ~Overlay();
    Overlay(const Overlay &) = delete;
    Overlay &operator=(const Overlay &) = delete;

    static void take_event(const SDL_Event &event);
    static void begin_frame();
    /// Draws on whatever is bound.
    static void end_frame();

    ImFont *text_font, *large_text_font, *title_font;
};

#endif
