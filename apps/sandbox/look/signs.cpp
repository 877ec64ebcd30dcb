#include "look/signs.hpp"

#include "look/palette.hpp"

using palette::faded;

namespace {

/// From a standing rider's centre to just over the floor, in metres.
constexpr float to_floor = 0.82F;
constexpr uint32_t arc_steps = 110;
constexpr double arc_step_seconds = 1.0 / 60;
/// The least distance from one dot of the arc to the next, in metres.
constexpr float dot_spacing = 0.7F;

void draw_pad(Kit &kit, vec3 centre, float radius, Colour colour, float height) {
    vec3 floor = centre - upward * to_floor;
    kit.rim.add(placed(floor, vec3(radius)), faded(colour, 0.9F));
    kit.beam.add(placed(floor, {radius, height, radius}), faded(colour, 0.3F));
}

void draw_flag(Kit &kit, vec3 at, Colour colour, float time) {
    constexpr int strips = 7;
    kit.rod.add(spanning(at - upward * to_floor, at + upward * 2.4F, 0.045F), palette::white);
    kit.ball.add(placed(at + upward * 2.45F, vec3(0.1F)), palette::gold);
    vec3 from = at + upward * 1.85F;
    for (int i = 0; i < strips; i++) {
        float wave = 0.6F * std::sin(0.9F * float(i) - 7 * time);
        vec3 way(std::sin(wave), 0, std::cos(wave));
        kit.box.add(placed(from + way * 0.11F, {0.015F, 0.5F - 0.05F * float(i), 0.115F},
                           axes_along(upward, way)),
                    colour);
        from += way * 0.22F;
    }
}

void draw_marker(Kit &kit, const Session &session, const game_marker &marker, float time) {
    vec3 at = session.space.point(marker.position);
    float radius = session.space.metres(marker.radius);
    Colour team = palette::teams[marker.team];
    switch (marker.kind) {
    case GAME_MARKER_CHECKPOINT:
        draw_pad(kit, at, radius, marker.reached ? palette::good : palette::white,
                 marker.next ? 7 : 1);
        break;
    case GAME_MARKER_GOAL:
        draw_pad(kit, at, radius, marker.reached ? palette::good : palette::gold, 25);
        break;
    case GAME_MARKER_BASE:
        draw_pad(kit, at, radius, team, 14);
        break;
    case GAME_MARKER_FLAG:
        draw_flag(kit, at, team, time);
        break;
    case GAME_MARKER_TARGET:
        if (!marker.reached) {
            vec3 tip = at + upward * (radius + 0.4F + 0.12F * std::sin(4 * time));
            kit.cone.add(spanning(tip + upward * 0.55F, tip, 0.27F), palette::gold);
        }
        break;
    }
}

void draw_flash(Kit &kit, const Flash &flash) {
    constexpr int sparks = 9;
    float age = flash.age / Session::flash_seconds;
    float spread = 0.2F + 1.3F * std::sqrt(age);
    Colour colour = flash.type == HAWSER_EVENT_MISS ? palette::bad : rgb(0xfff2c0);
    mat3 axes = axes_along(flash.normal);
    kit.halo.add(placed(flash.point + flash.normal * 0.05F, vec3(spread), axes),
                 faded(colour, 1 - age));
    for (int i = 0; i < sparks; i++) {
        auto angle = float(i) * 2.4F;
        vec3 way = axes * vec3(std::cos(angle), 0.4F + 0.1F * float(i), std::sin(angle));
        kit.spark.add(placed(flash.point + way * spread * 0.7F, vec3(0.06F)),
                      faded(colour, 1 - age));
    }
}

/// A hook that is out, and true; or else the first that would hold, and false; or else 0.
std::pair<hawser_hook_id, bool> hook_to_predict(const Session &session, hawser_vec3 direction) {
    hawser_hook_id ready = 0;
    for (uint32_t i = 0; i < hand_count && i < session.hook_count(); i++) {
        hawser_phase phase = stage_rope_state(session.running(), session.hook(i)).phase;
        if (phase == HAWSER_PHASE_ATTACHED || phase == HAWSER_PHASE_FLYING) {
            return {session.hook(i), true};
        }
        hawser_aim aim = {};
        hawser_hook_aim(session.running()->world, session.hook(i), &direction, &aim, sizeof aim);
        ready = !ready && aim.holds ? session.hook(i) : ready;
    }
    return {ready, false};
}

/// Motes that stand still in the air, and streak past a fast rider where no wall shows its speed.
void draw_wind(Kit &kit, const Session &session) {
    constexpr int motes = 60;
    constexpr float room = 22, least_speed = 12, streak_seconds = 0.06F;
    vec3 velocity = session.shown.riders[session.player].velocity;
    float strength = std::min(glm::length(velocity) / least_speed - 1, 1.F);
    for (int i = 0; i < motes && strength > 0; i++) {
        // Steps of irrational shares of the room spread them evenly.
        vec3 home = vec3(0.8192F, 0.671F, 0.5497F) * float(i * i);
        vec3 out = (glm::fract(home - session.camera.eye / room) - 0.5F) * room;
        float nearness = std::max(0.F, 1 - 2 * glm::length(out) / room);
        vec3 at = session.camera.eye + out;
        kit.spark.add(spanning(at, at + velocity * streak_seconds, 0.012F),
                      faded(palette::white, strength * nearness));
    }
}

}  // namespace

void draw_signs(Kit &kit, const Session &session) {
    auto time = float(stage_time(session.running()));
    uint32_t count = 0;
    const game_marker *markers = game_markers(session.playing, &count);
    for (uint32_t i = 0; i < count; i++) {
        draw_marker(kit, session, markers[i], time);
    }
    for (uint32_t i = 0; i < session.plan().point_count; i++) {
        if (!session.running()->parts[SCENE_POINT][i].gone) {
            vec3 at = session.shown.points[i];
            mat3 facing = axes_along(unit_or(session.camera.eye - at, upward));
            kit.spark.add(placed(at, vec3(0.28F)), palette::good);
            kit.halo.add(placed(at, vec3(0.7F + 0.06F * std::sin(3 * time)), facing),
                         palette::good);
        }
    }
    for (const Flash &flash : session.flashes) {
        draw_flash(kit, flash);
    }
    draw_wind(kit, session);
}

void draw_predicted_arc(Kit &kit, const Session &session) {
    hawser_vec3 direction = session.aim();
    auto [hook, is_out] = hook_to_predict(session, direction);
    hawser_preview_step steps[arc_steps];
    if (!hook ||
        hawser_hook_preview(session.running()->world, hook, is_out ? nullptr : &direction,
                            arc_step_seconds, steps, arc_steps, sizeof *steps) != HAWSER_OK) {
        return;
    }
    vec3 last = session.shown.riders[session.player].position;
    float travelled = -dot_spacing;
    for (uint32_t i = 0; i < arc_steps; i++) {
        vec3 at = session.space.point(steps[i].position);
        float length = glm::distance(last, at);
        travelled += length;
        if (travelled >= dot_spacing) {
            travelled = std::fmod(travelled, dot_spacing);
            vec3 dot = glm::mix(at, last, travelled / length);
            float size = 0.025F + 0.003F * glm::distance(dot, session.camera.eye);
            kit.spark.add(placed(dot, vec3(size)), faded(is_out ? palette::white : palette::good,
                                                         0.75F - 0.65F * float(i) / arc_steps));
        }
        last = at;
    }
}
