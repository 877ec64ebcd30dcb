#include "ui/hud.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include "look/palette.hpp"

using glm::vec2;
using palette::faded;

namespace {

constexpr float pi = 3.14159265F;
constexpr float margin = 22;
constexpr Colour backing = rgb(0x101626, 150);
constexpr Colour quiet = rgb(0xdfe6f5);
/// The ends of the gauges: in m/s, and in multiples of the rider's weight on Earth.
constexpr float full_speed = 40, full_load = 6, earth_gravity = 9.81F;

ImU32 ink(Colour c) { return IM_COL32(c.red, c.green, c.blue, c.extra); }

std::string number(const char *before, double value, int decimals, const char *after) {
    char text[96];
    std::snprintf(text, sizeof text, "%s%.*f%s", before, decimals, value, after);
    return text;
}

std::string clock_text(double seconds) {
    char text[32];
    long tenths = std::lround(seconds * 10);
    std::snprintf(text, sizeof text, "%ld:%02ld.%ld", tenths / 600, tenths / 10 % 60, tenths % 10);
    return text;
}

/// Draws in units that make the picture at least 1,100 wide and 620 high, whatever its size.
class Canvas {
  public:
    Canvas(const Overlay &fonts, const View &view)
        : overlay(fonts), list(*ImGui::GetBackgroundDrawList()), to_screen(view.to_screen()) {
        ImVec2 display = ImGui::GetIO().DisplaySize;
        scale = std::max(std::min(display.x / 1100, display.y / 620), 0.01F);
        scale = scale > 1 ? std::max(1.F, scale * 0.86F) : scale;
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
        list.AddText(font(height), height * scale, pixel(at + 1.2F), ink(backing), words.c_str(),
                     nullptr, wrap * scale);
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
    ImFont *font(float height) const {
        return height > 18 ? overlay.title_font : overlay.text_font;
    }
    ImVec2 pixel(vec2 at) const { return {at.x * scale, at.y * scale}; }

    const Overlay &overlay;
    ImDrawList &list;
    mat4 to_screen;
    float scale;
};

void draw_goal(const Canvas &canvas, const game_status &status) {
    constexpr float wrap = 400;
    vec2 title = canvas.measure(status.title, 24, wrap);
    vec2 goal = canvas.measure(status.goal, 16, wrap);
    vec2 hint = status.hint[0] ? canvas.measure(status.hint, 16, wrap) + vec2(0, 6) : vec2(0);
    vec2 at(margin + 14, margin + 10);
    canvas.box(vec2(margin),
               {std::max({title.x, goal.x, hint.x}) + 28, title.y + goal.y + hint.y + 26}, backing);
    canvas.text(at, status.title, 24, palette::white, 0, wrap);
    canvas.text(at + vec2(0, title.y + 4), status.goal, 16, quiet, 0, wrap);
    canvas.text(at + vec2(0, title.y + goal.y + 10), status.hint, 16, palette::gold, 0, wrap);
}

void draw_score(const Canvas &canvas, const game_status &status) {
    std::string below = status.score;
    if (status.best_time > 0) {
        below += (below.empty() ? "Best " : "   Best ") + clock_text(status.best_time);
    }
    float width = std::max(canvas.measure("00:00.0", 26).x, canvas.measure(below, 16).x) + 28;
    vec2 at(canvas.size.x - margin - width, margin);
    float height = below.empty() ? 46 : 68;
    canvas.box(at, {width, height}, backing);
    canvas.text(at + vec2(width / 2, 10), clock_text(status.time), 26,
                status.won ? palette::good : palette::white, 0.5F);
    canvas.text(at + vec2(width / 2, 41), below, 16, quiet, 0.5F);
    if (status.health >= 0) {
        auto health = float(status.health);
        canvas.box(at + vec2(0, height + 6), {width, 10}, backing, 5);
        canvas.box(at + vec2(2, height + 8), {(width - 4) * health, 6},
                   blend(palette::bad, palette::good, health), 3);
    }
}

void draw_news(const Canvas &canvas, const game_status &status, const Settings &settings) {
    vec2 at(canvas.size.x / 2, canvas.size.y * 0.24F);
    if (status.won || status.lost) {
        std::string verdict = status.won ? "Finished in " + clock_text(status.time) : "Beaten";
        at.y += canvas.text(at, verdict, 40, status.won ? palette::gold : palette::bad, 0.5F).y + 6;
        at.y +=
            canvas.text(at, "Backspace to go again, N for the next level", 16, palette::white, 0.5F)
                .y +
            10;
    }
    canvas.text(at, settings.paused ? "Paused" : status.message, 22, palette::white, 0.5F, 700);
}

void draw_gauges(const Canvas &canvas, const Session &session) {
    const Reading &now = session.history.back();
    float load = now.tension / float(session.plan().riders[session.player].mass) / earth_gravity;
    vec2 centre = canvas.size - vec2(margin + 62);
    auto gauge = [&](float radius, float share, Colour colour) {
        constexpr float start = 0.8F * pi, sweep = 1.4F * pi;
        canvas.arc(centre, radius, start, start + sweep, faded(palette::white, 0.16F), 5);
        canvas.arc(centre, radius, start, start + sweep * std::min(share, 1.F), colour, 5);
    };
    Colour strain = blend(palette::gold, palette::bad, load / full_load);
    canvas.dot(centre, 62, backing);
    gauge(53, now.speed / full_speed, palette::white);
    gauge(45, load / full_load, strain);
    canvas.text(centre - vec2(0, 24), number("", now.speed, 0, ""), 32, palette::white, 0.5F);
    canvas.text(centre + vec2(0, 7), "m/s", 14, quiet, 0.5F);
    canvas.text(centre + vec2(0, 33), number("", now.tension / 1000, 1, " kN"), 15, strain, 0.5F);
}

using Keys = std::vector<std::pair<const char *, const char *>>;

void draw_key_row(const Canvas &canvas, float y, const Keys &keys) {
    float x = margin;
    for (auto [key, purpose] : keys) {
        float key_width = canvas.measure(key, 15).x, width = canvas.measure(purpose, 15).x;
        canvas.box({x, y}, {key_width + width + 22, 24}, backing, 6);
        canvas.text({x + 8, y + 4}, key, 15, palette::gold);
        canvas.text({x + key_width + 14, y + 4}, purpose, 15, palette::white);
        x += key_width + width + 27;
    }
}

void draw_keys(const Canvas &canvas, const Session &session, Device device) {
    float y = canvas.size.y - margin - 24;
    bool two = session.hook_count() > 1;
    if (session.demo) {
        draw_key_row(canvas, y, {{"Enter", "take over from the demo"}});
    } else if (device == Device::gamepad) {
        draw_key_row(canvas, y - 29,
                     {{two ? "Triggers" : "Right trigger", "hook"},
                      {"A", "jump"},
                      {"Bumpers", "reel"},
                      {"X", "kick"}});
        draw_key_row(canvas, y,
                     {{"B", "checkpoint"},
                      {"Back", "restart"},
                      {"Y", "view"},
                      {"D-pad right", "next level"},
                      {"Start", "pause"}});
    } else {
        draw_key_row(canvas, y - 29,
                     {{two ? "Hold left or right click" : "Hold click", "hook"},
                      {"WASD", "move"},
                      {"Space", "jump"},
                      {"E Q", "reel in, out"},
                      {"F", "kick"}});
        draw_key_row(canvas, y,
                     {{"R", "checkpoint"},
                      {"V", "view"},
                      {"N", "next level"},
                      {"Enter", "demo"},
                      {"Tab", "tune"},
                      {"Esc", device == Device::mouse ? "free the mouse" : "quit"}});
    }
}

/// A ring that closes as the target nears, in the colour of what the hook would do there.
void draw_reticle(const Canvas &canvas, const Session &session) {
    hawser_world *world = session.running()->world;
    hawser_vec3 direction = session.aim();
    hawser_aim aim;
    hawser_tuning tuning;
    if (hawser_hook_aim(world, session.hook(0), &direction, &aim, sizeof aim) != HAWSER_OK ||
        hawser_rope_get_tuning(world, session.hook(0), &tuning, sizeof tuning) != HAWSER_OK) {
        return;
    }
    vec2 centre = canvas.size / 2.F;
    bool refused = aim.reason == HAWSER_REASON_REFUSED;
    Colour colour = refused ? palette::bad : aim.holds ? palette::good : palette::white;
    canvas.dot(centre, 3.5F, backing);
    canvas.dot(centre, 2.2F, colour);
    if (refused) {
        canvas.line(centre - 8.F, centre + 8.F, colour, 2);
        canvas.line(centre + vec2(-8, 8), centre + vec2(8, -8), colour, 2);
    }
    if (!aim.holds) {
        return;
    }
    vec3 end = session.space.point(aim.point);
    if ((aim.marked_point || aim.ricochets) && canvas.depth(end) > 0) {
        centre = canvas.project(end);
    }
    float spare = 1 - float(aim.distance / tuning.range);
    canvas.arc(centre, 14, 0, 2 * pi, backing, 5);
    canvas.arc(centre, 14, 0, 2 * pi, faded(colour, 0.45F), 1.5F);
    canvas.arc(centre, 14, -pi / 2, -pi / 2 + 2 * pi * spare, colour, 3);
    canvas.text(centre + vec2(22, -8), number("", session.space.metres(aim.distance), 0, " m"), 15,
                colour);
}

/// Points at where to go next, from the edge of the picture if it is out of sight.
void draw_waypoints(const Canvas &canvas, const Session &session) {
    uint32_t count = 0;
    const game_marker *markers = game_markers(session.playing, &count);
    for (uint32_t i = 0; i < count; i++) {
        vec3 at = session.space.point(markers[i].position);
        float distance = glm::distance(at, session.shown.riders[session.player].position);
        if (!markers[i].next || distance < 6) {
            continue;
        }
        vec2 out = canvas.project(at + 2.F * upward) - canvas.size / 2.F;
        vec2 excess = glm::abs(out) / (canvas.size / 2.F - vec2(50, 125));
        vec2 spot = canvas.size / 2.F + out / std::max({1.F, excess.x, excess.y});
        canvas.dot(spot, 7, backing);
        canvas.dot(spot, 5, palette::teams[markers[i].team]);
        canvas.text(spot - vec2(0, 25), number("", distance, 0, " m"), 14, palette::white, 0.5F);
    }
}

void draw_debug_lines(const Canvas &canvas, const Session &session) {
    struct Context {
        const Canvas &canvas;
        const Space &space;
    } context = {canvas, session.space};
    auto line = [](void *user, hawser_line_type type, const hawser_vec3 *from,
                   const hawser_vec3 *to) {
        constexpr Colour colours[] = {palette::good, rgb(0xff4fd8), palette::gold, palette::bad};
        constexpr float nearest = 0.1F;
        auto &[on, space] = *static_cast<Context *>(user);
        vec3 ends[] = {space.point(*from), space.point(*to)};
        if (on.depth(ends[0]) > on.depth(ends[1])) {
            std::swap(ends[0], ends[1]);
        }
        float near = on.depth(ends[0]), far = on.depth(ends[1]);
        if (far > nearest) {
            float cut = near < nearest ? (nearest - near) / (far - near) : 0;
            on.line(on.project(glm::mix(ends[0], ends[1], cut)), on.project(ends[1]),
                    colours[size_t(type) % std::size(colours)], 2);
        }
    };
    const stage &running = *session.running();
    for (uint32_t i = 0; i < session.hook_count(); i++) {
        hawser_rope_debug_lines(running.world, session.hook(i), line, &context);
    }
    for (uint32_t i = 0; i < running.plan->tether_count; i++) {
        hawser_rope_debug_lines(running.world, running.parts[SCENE_TETHER][i].rope, line, &context);
    }
}

}  // namespace

void draw_hud(const Overlay &overlay, const Session &session, const View &view,
              const Settings &settings, Device device) {
    Canvas canvas(overlay, view);
    game_status status = game_get_status(session.playing);
    if (settings.debug_lines) {
        draw_debug_lines(canvas, session);
    }
    draw_waypoints(canvas, session);
    if (!session.demo) {
        draw_reticle(canvas, session);
    }
    draw_goal(canvas, status);
    draw_news(canvas, status, settings);
    draw_keys(canvas, session, device);
    if (!settings.panel) {
        draw_score(canvas, status);
        draw_gauges(canvas, session);
    }
    if (device == Device::loose_mouse && !session.demo) {
        canvas.text(canvas.size * vec2(0.5F, 0.8F), "Click to play", 22, palette::white, 0.5F);
    }
}
