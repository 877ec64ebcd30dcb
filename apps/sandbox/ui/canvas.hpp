// Text and flat shapes over the picture.
#ifndef HAWSER_SANDBOX_CANVAS_HPP
#define HAWSER_SANDBOX_CANVAS_HPP

#include <algorithm>
#include <string>

#include "look/palette.hpp"
#include "render/renderer.hpp"
#include "space.hpp"
#include "ui/overlay.hpp"

using glm::vec2;

/// Draws in units that make the picture at least 1,000 wide and 560 high, whatever its size.
class Canvas {
  public:
    Canvas(const Overlay &fonts, const View &view)
        : overlay(fonts), list(*ImGui::GetBackgroundDrawList()), to_screen(view.to_screen()) {
        ImVec2 display = ImGui::GetIO().DisplaySize;
        scale = std::max(std::min(display.x / 1000, display.y / 560), 0.01F);
        scale = scale > 1 ? std::max(1.F, scale * 0.78F) : scale;
        size = vec2(display.x, display.y) / scale;
    }

    vec2 measure(const std::string &words, float height, float wrap = 0) const {
        ImVec2 extent =
            font(height)->CalcTextSizeA(height * scale, FLT_MAX, wrap * scale, words.c_str());
        return vec2(extent.x, extent.y) / scale;
    }
    /// `align` is 0 to start at `at`, 0.5 to be centred and 1 to end there. Returns the size.
    vec2 text(vec2 at, const std::string &words, float height, Colour colour, float align = 0,
              float wrap = 0) const {
        vec2 extent = measure(words, height, wrap);
        at.x -= extent.x * align;
        list.AddText(font(height), height * scale, pixel(at + 1.2F), ink(palette::backing),
                     words.c_str(), nullptr, wrap * scale);
        list.AddText(font(height), height * scale, pixel(at), ink(colour), words.c_str(), nullptr,
                     wrap * scale);
        return extent;
    }
    void box(vec2 at, vec2 extent, Colour colour, float rounding = 8) const {
        list.AddRectFilled(pixel(at), pixel(at + extent), ink(colour), rounding * scale);
    }
    void line(vec2 from, vec2 to, Colour colour, float width) const {
        list.AddLine(pixel(from), pixel(to), ink(colour), width * scale);
    }
    /// From one angle to another, clockwise from the right.
    void arc(vec2 centre, float radius, float from, float to, Colour colour, float width) const {
        list.PathArcTo(pixel(centre), radius * scale, from, to, 40);
        list.PathStroke(ink(colour), 0, width * scale);
    }
    void dot(vec2 centre, float radius, Colour colour) const {
        list.AddCircleFilled(pixel(centre), radius * scale, ink(colour));
    }
    /// How far a point is ahead of the eye.
    float depth(vec3 point) const { return (to_screen * glm::vec4(point, 1)).w; }
    /// Points behind the eye go far out on the side that they are on.
    vec2 project(vec3 point) const {
        glm::vec4 clip = to_screen * glm::vec4(point, 1);
        return (vec2(clip.x, -clip.y) / std::max(clip.w, 1e-3F) + 1.F) * size / 2.F;
    }

    vec2 size;

  private:
    static ImU32 ink(Colour c) { return IM_COL32(c.red, c.green, c.blue, c.extra); }
    ImFont *font(float height) const {
        float pixels = height * scale * ImGui::GetIO().DisplayFramebufferScale.y;
        return height > 18   ? overlay.title_font
               : pixels > 19 ? overlay.large_text_font
                             : overlay.text_font;
    }
    ImVec2 pixel(vec2 at) const { return {at.x * scale, at.y * scale}; }

    const Overlay &overlay;
    ImDrawList &list;
    mat4 to_screen;
    float scale;
};

#endif
