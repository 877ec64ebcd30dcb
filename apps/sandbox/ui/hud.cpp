#include "ui/hud.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include "ui/canvas.hpp"
#include "ui/key_names.hpp"
#include "ui/match_hud.hpp"

using palette::backing;
using palette::faded;

namespace {

constexpr float pi = 3.14159265F;
constexpr float margin = 22;
constexpr Colour quiet = rgb(0xdfe6f5);
/// The ends of the gauges: in m/s, and in multiples of the rider's weight on Earth.
constexpr float full_speed = 40, full_load = 6, earth_gravity = 9.81F;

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

void draw_goal(const Canvas &canvas, const game_status &status) {
    constexpr float wrap = 370;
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

/// Centred words on a backing. Returns the height that they take.
float draw_banner(const Canvas &canvas, vec2 at, const std::string &words, float height = 20,
                  Colour colour = palette::white) {
    constexpr float wrap = 700;
    if (words.empty()) {
        return 0;
    }
    vec2 extent = canvas.measure(words, height, wrap) + vec2(28, 12);
    canvas.box(at - vec2(extent.x / 2, 6), extent, backing, 16);
    canvas.text(at, words, height, colour, 0.5F, wrap);
    return extent.y + 6;
}

void draw_news(const Canvas &canvas, const Session &session, const game_status &status,
               const Settings &settings) {
    vec2 at(canvas.size.x / 2, canvas.size.y * 0.27F);
    if (status.won || status.lost) {
        std::string verdict = status.won ? "Finished in " + clock_text(status.time) : "Beaten";
        at.y += draw_banner(canvas, at, verdict, 36, status.won ? palette::gold : palette::bad);
        at.y += draw_banner(
            canvas, at,
            "Backspace to go again, " + key_name(SDL_SCANCODE_N) + " for the next level", 16);
    }
    if (settings.rewinding) {
        float seconds = float(session.steps_rewound) * session.step_seconds();
        draw_banner(canvas, at, number("« Rewound ", seconds, 1, " s"), 24, palette::gold);
    } else if (settings.paused) {
        draw_banner(canvas, at, "Paused");
    }
    // What has just happened goes under the timer, away from where the player aims.
    vec2 aside(canvas.size.x - margin - 14 - canvas.measure(status.message, 19).x / 2, margin + 98);
    draw_banner(canvas, settings.panel ? canvas.size * vec2(0.5F, 0.7F) : aside, status.message,
                19);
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

using Keys = std::vector<std::pair<std::string, const char *>>;

/// Each row is a list of keys and what they do.
void draw_key_rows(const Canvas &canvas, const std::vector<Keys> &rows) {
    constexpr float row_height = 28;
    float y = canvas.size.y - margin - row_height * float(rows.size()) + 4;
    for (const Keys &row : rows) {
        float x = margin;
        for (const auto &[key, purpose] : row) {
            float key_width = canvas.measure(key, 15).x, width = canvas.measure(purpose, 15).x;
            canvas.box({x, y}, {key_width + width + 22, 24}, backing, 6);
            canvas.text({x + 8, y + 4}, key, 15, palette::gold);
            canvas.text({x + key_width + 14, y + 4}, purpose, 15, palette::white);
            x += key_width + width + 26;
        }
        y += row_height;
    }
}

std::vector<Keys> keyboard_rows(const Keys &hooks, const char *escape, bool online) {
    std::string move = key_name(SDL_SCANCODE_W) + key_name(SDL_SCANCODE_A) +
                       key_name(SDL_SCANCODE_S) + key_name(SDL_SCANCODE_D);
    Keys moves = {{move, "move"},
                  {"Space", "jump"},
                  {key_name(SDL_SCANCODE_E) + " " + key_name(SDL_SCANCODE_Q), "reel"},
                  {key_name(SDL_SCANCODE_F), "kick"}};
    if (online) {
        return {hooks,
                moves,
                {{key_name(SDL_SCANCODE_R), "respawn"},
                 {key_name(SDL_SCANCODE_V), "view"},
                 {"Esc", escape}}};
    }
    return {hooks,
            moves,
            {{key_name(SDL_SCANCODE_Z), "rewind"},
             {key_name(SDL_SCANCODE_R), "checkpoint"},
             {key_name(SDL_SCANCODE_N), "next level"},
             {key_name(SDL_SCANCODE_V), "view"}},
            {{"Tab", "tune"}, {"Enter", "demo"}, {"Esc", escape}}};
}

void draw_keys(const Canvas &canvas, const Session &session, Device device, bool panel) {
    const char *const verbs[] = {"hold to swing", "launch", "zip", "haul"};  // By hawser_hold.
    const char *const buttons[] = {"Left click", "Right click"};
    const char *const triggers[] = {"Right trigger", "Left trigger"};
    Keys hooks;
    for (uint32_t i = 0; i < hand_count && i < session.hook_count(); i++) {
        hooks.emplace_back(device == Device::gamepad ? triggers[i] : buttons[i],
                           verbs[session.tuning(i).hold]);
    }
    game_status status = game_get_status(session.playing);
    if (status.is_free_play) {
        hooks.emplace_back(device == Device::gamepad ? "D-pad down" : key_name(SDL_SCANCODE_G),
                           "start at the crosshair");
    }
    if (session.demo) {
        draw_key_rows(canvas, {Keys{{"Enter", "take over from the demo"}}});
    } else if (device == Device::gamepad && status.online) {
        draw_key_rows(canvas, {hooks,
                               {{"A", "jump"}, {"Bumpers", "reel"}, {"X", "kick"}},
                               {{"B", "respawn"}, {"Y", "view"}}});
    } else if (device == Device::gamepad) {
        draw_key_rows(canvas, {hooks,
                               {{"A", "jump"}, {"Bumpers", "reel"}, {"X", "kick"}, {"Y", "view"}},
                               {{"B", "checkpoint"}, {"Back", "restart"}},
                               {{"D-pad left", "rewind"}, {"D-pad right", "next"}}});
    } else {
        const char *escape = device == Device::mouse ? "free the mouse" : panel ? "close" : "quit";
        draw_key_rows(canvas, keyboard_rows(hooks, escape, status.online));
    }
}

/// A ring for a hook that would hold, the fuller the more range it has to spare.
void draw_reach(const Canvas &canvas, const Session &session, const hawser_aim &aim, uint32_t hook,
                bool labelled) {
    vec3 end = session.space.point(aim.point);
    bool led_away = (aim.marked_point || aim.ricochets) && canvas.depth(end) > 0;
    vec2 centre = led_away ? canvas.project(end) : canvas.size / 2.F;
    float radius = hook == 0 ? 13 : 19;
    Colour colour = hook == 0 ? palette::good : palette::gold;
    float spare = 1 - float(aim.distance / session.tuning(hook).range);
    canvas.arc(centre, radius, 0, 2 * pi, faded(backing, 0.35F), 5);
    canvas.arc(centre, radius, 0, 2 * pi, faded(colour, 0.6F), 1.2F);
    canvas.arc(centre, radius, -pi / 2, -pi / 2 + 2 * pi * spare, colour, 3);
    if (labelled) {
        canvas.text(centre + vec2(26, -8), number("", session.space.metres(aim.distance), 0, " m"),
                    15, palette::white);
    }
}

void draw_reticle(const Canvas &canvas, const Session &session) {
    hawser_vec3 direction = session.aim();
    bool holds = false, refused = false;
    for (uint32_t i = 0; i < hand_count && i < session.hook_count(); i++) {
        hawser_aim aim = {};
        hawser_hook_aim(session.running()->world, session.hook(i), &direction, &aim, sizeof aim);
        if (aim.holds) {
            draw_reach(canvas, session, aim, i, !holds);
        }
        holds |= aim.holds != 0;
        refused |= aim.reason == HAWSER_REASON_REFUSED;
    }
    vec2 centre = canvas.size / 2.F;
    canvas.dot(centre, 3.5F, backing);
    canvas.dot(centre, 2.2F, palette::white);
    if (refused && !holds) {
        canvas.line(centre - 8.F, centre + 8.F, palette::bad, 2);
        canvas.line(centre + vec2(-8, 8), centre + vec2(8, -8), palette::bad, 2);
    }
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
        vec2 out = canvas.project(at + 3.F * upward) - canvas.size / 2.F;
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
    if (status.online) {
        draw_names(canvas, session);
        draw_roster(canvas, session, {canvas.size.x - margin, margin + 132});
    }
    if (!session.demo) {
        draw_reticle(canvas, session);
    }
    draw_goal(canvas, status);
    draw_news(canvas, session, status, settings);
    draw_keys(canvas, session, device, settings.panel);
    if (!settings.panel) {
        draw_score(canvas, status);
        draw_gauges(canvas, session);
    }
    if (device == Device::loose_mouse && !session.demo) {
        draw_banner(canvas, canvas.size * vec2(0.5F, 0.6F), "Click to play");
    }
}
