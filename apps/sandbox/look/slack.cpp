#include "look/slack.hpp"

#include <algorithm>

#include "look/figure.hpp"

namespace {

/// In metres. Thicker than life, to read at speed.
constexpr float rope_radius = 0.035F, first_person_rope_radius = 0.014F, link_length = 0.2F;
/// Further off than these, in metres, a rope is coarse, and then its slack is a still curve.
constexpr float fine_distance = 30, live_distance = 60;
/// At most this many of the nearest ropes get a live rope.
constexpr size_t most_live = 32;

/// The crowd's ropes are always taut, so they are left out.
std::vector<ShownRope> list_ropes_to_follow(const Session &session, const Slack &slack) {
    std::vector<ShownRope> ropes;
    const scene &plan = session.plan();
    for (uint32_t i = 0; i < plan.rider_count; i++) {
        game_rider rider = game_rider_at(session.playing, i);
        if (rider.role != GAME_CROWD && !rider.out &&
            !session.running()->parts[SCENE_RIDER][i].gone) {
            for (uint32_t hook = 0; hook < plan.riders[i].hook_count; hook++) {
                ropes.push_back(shown_hook(session, i, hook));
            }
        }
    }
    for (uint32_t i = 0; i < plan.tether_count; i++) {
        ShownRope rope = shown_tether(session, i);
        if (session.shown.tethers[i].held || slack.live_rope(rope.id)) {
            ropes.push_back(rope);
        }
    }
    auto rank = [](const ShownRope &rope) { return rope.is_players ? 0 : rope.distance; };
    auto end = std::partition(ropes.begin(), ropes.end(),
                              [&](const ShownRope &rope) { return rank(rope) < live_distance; });
    std::sort(ropes.begin(), end, [&](auto &a, auto &b) { return rank(a) < rank(b); });
    ropes.resize(std::min(size_t(end - ropes.begin()), most_live));
    return ropes;
}

bool exists(hawser_world *world, hawser_rope_id rope) {
    hawser_rope_state state;
    return hawser_rope_get_state(world, rope, &state, sizeof state) == HAWSER_OK;
}

}  // namespace

ShownRope shown_hook(const Session &session, uint32_t rider, uint32_t hook) {
    const Stance &stance = session.shown.riders[rider];
    ShownRope rope = {session.running()->riders[rider].hooks[hook],
                      {},
                      {},
                      glm::distance(stance.position, session.camera.eye),
                      rider == session.player,
                      true};
    if (hook < hand_count) {
        rope.slot = session.space.scene_point(grip_of(session, rider, hook));
        rope.anchor = session.space.scene_point(stance.hands[hook].anchor);
    } else {
        hawser_rope_state state = stage_rope_state(session.running(), rope.id);
        rope.slot = state.slot;
        rope.anchor = state.anchor;
    }
    return rope;
}

ShownRope shown_tether(const Session &session, uint32_t index) {
    const Ends &ends = session.shown.tethers[index];
    vec3 eye = session.camera.eye;
    return {session.running()->parts[SCENE_TETHER][index].rope,
            session.space.scene_point(ends.slot),
            session.space.scene_point(ends.anchor),
            std::min(glm::distance(ends.slot, eye), glm::distance(ends.anchor, eye)),
            false,
            false};
}

hawser_draw_def look_of(const Session &session, const ShownRope &rope) {
    bool fine = rope.distance < fine_distance;
    bool in_hand = rope.is_players && session.camera.first_person;
    hawser_draw_def def;
    hawser_draw_def_init(session.running()->world, &def, sizeof def);
    def.origin = session.space.scene_point(session.camera.eye);
    def.slot = &rope.slot;
    def.anchor = &rope.anchor;
    def.segments = rope.is_players ? 96 : rope.distance < live_distance ? 48 : 8;
    def.sides = fine ? 8 : 3;
    def.radius = session.space.scene_length(in_hand ? first_person_rope_radius : rope_radius);
    def.link_length = session.space.scene_length(in_hand ? link_length / 3 : link_length);
    hawser_tuning tuning;
    if (hawser_rope_get_tuning(session.running()->world, rope.id, &tuning, sizeof tuning) ==
        HAWSER_OK) {
        def.radius = std::max(def.radius, tuning.thickness / 2);
    }
    return def;
}

void Slack::follow(const Session &session, float seconds) {
    hawser_world *world = session.running()->world;
    // A restart makes a new world, which has none of them.
    hawser_live_rope_state state;
    if (!live.empty() && hawser_live_rope_get_state(world, live.begin()->second, &state,
                                                    sizeof state) != HAWSER_OK) {
        live.clear();
    }
    std::map<hawser_rope_id, hawser_live_rope_id> kept;
    for (const ShownRope &rope : list_ropes_to_follow(session, *this)) {
        hawser_live_rope_id id = live_rope(rope.id);
        bool is_there = exists(world, rope.id);
        if (id || (is_there && hawser_live_rope_create(world, nullptr, &id) == HAWSER_OK)) {
            hawser_draw_def def = look_of(session, rope);
            stage_follow_rope(session.running(), id, is_there ? rope.id : 0, &def, seconds);
            kept[rope.id] = id;
            live.erase(rope.id);
        }
    }
    for (auto [rope, id] : live) {
        hawser_live_rope_destroy(world, id);
    }
    live = std::move(kept);
}

hawser_live_rope_id Slack::live_rope(hawser_rope_id rope) const {
    auto found = live.find(rope);
    return found == live.end() ? 0 : found->second;
}
