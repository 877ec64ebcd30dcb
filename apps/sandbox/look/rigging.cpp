#include "look/rigging.hpp"

#include <hawser/hawser.h>

#include "look/figure.hpp"
#include "look/palette.hpp"

namespace {

/// In metres. Thicker than life, to read at speed.
constexpr float rope_radius = 0.035F, first_person_rope_radius = 0.014F, link_length = 0.2F;
/// Further off than these, in metres, a rope is coarse and has no hook, and a chain is a rope.
constexpr float fine_distance = 20, chain_distance = 50;
/// The stretch, as a share of its length, at which a rope is at its reddest and thinnest.
constexpr float full_strain = 0.2F;
constexpr Colour slack_colour = rgb(0xfff0c8), strained_colour = rgb(0xff4a26);

class Rigger {
  public:
    Rigger(Kit &parts, const Session &shown)
        : kit(parts), session(shown), space(shown.space), world(shown.running()->world) {}

    /// `grip` and `anchor` are where its ends are in this frame; null for where they were stepped.
    void draw(hawser_rope_id rope, const vec3 *grip, const vec3 *anchor, bool is_players);
    void draw_tether(hawser_rope_id rope) { draw(rope, nullptr, nullptr, false); }

    Model tubes;

  private:
    vec3 way(const float *v) const { return space.direction({v[0], v[1], v[2]}); }
    vec3 point(const float *v) const {
        return session.camera.eye + space.offset({v[0], v[1], v[2]});
    }
    void draw_tube(Colour colour);
    void draw_chain();
    void draw_hook();

    Kit &kit;
    const Session &session;
    const Space &space;
    hawser_world *world;
    hawser_draw_def def = {};
    uint32_t count = 0;
    std::vector<hawser_draw_point> line;
    std::vector<hawser_draw_vertex> vertices;
    std::vector<uint32_t> indices;
};

void Rigger::draw_tube(Colour colour) {
    vertices.resize(size_t(count) * (def.sides + 1));
    indices.resize(size_t(count) * def.sides * 6);
    hawser_tube tube = {
        vertices.data(), indices.data(), uint32_t(vertices.size()), uint32_t(indices.size()), 0, 0};
    if (hawser_draw_tube(world, &def, line.data(), count, &tube, sizeof tube) != HAWSER_OK) {
        return;
    }
    for (uint32_t i = 0; i < tube.index_count; i++) {
        const hawser_draw_vertex &vertex = vertices[indices[i]];
        vec3 marks(vertex.around, space.metres(vertex.along), space.metres(def.radius));
        tubes.push_back({point(vertex.position), way(vertex.normal), marks, colour});
    }
}

void Rigger::draw_chain() {
    uint32_t link_count = 0;
    hawser_draw_chain(world, &def, line.data(), count, nullptr, 0, &link_count);
    std::vector<hawser_draw_link> links(link_count);
    if (hawser_draw_chain(world, &def, line.data(), count, links.data(), link_count, &link_count) !=
        HAWSER_OK) {
        return;
    }
    vec3 half(space.metres(def.link_length) / 3.3F);
    for (const hawser_draw_link &link : links) {
        kit.link.add(placed(point(link.position), half, {way(link.x), way(link.y), way(link.z)}),
                     palette::steel);
    }
}

void Rigger::draw_hook() {
    vec3 tip = point(line[0].position);
    mat3 axes = axes_along(way(line[0].tangent), way(line[0].normal));
    kit.rod.add(spanning(tip, tip + axes[1] * 0.45F, 0.055F), palette::dark);
    for (vec3 out : {axes[0], -axes[0], axes[2], -axes[2]}) {
        vec3 knuckle = tip + axes[1] * 0.16F + out * 0.22F;
        kit.rod.add(spanning(tip + axes[1] * 0.3F, knuckle, 0.035F), palette::steel);
        kit.cone.add(spanning(knuckle, tip - axes[1] * 0.12F + out * 0.16F, 0.045F),
                     palette::steel);
    }
}

void Rigger::draw(hawser_rope_id rope, const vec3 *grip, const vec3 *anchor, bool is_players) {
    hawser_rope_state state = stage_rope_state(session.running(), rope);
    hawser_tuning tuning;
    if (state.phase == HAWSER_PHASE_IDLE ||
        hawser_rope_get_tuning(world, rope, &tuning, sizeof tuning) != HAWSER_OK) {
        return;
    }
    float distance = glm::distance(space.point(state.slot), session.camera.eye);
    bool near = distance < fine_distance;
    bool in_hand = is_players && session.camera.first_person;
    bool stretched = state.phase == HAWSER_PHASE_ATTACHED && state.path_length > state.length;
    float strain =
        stretched ? std::min(float(state.path_length / state.length - 1) / full_strain, 1.F) : 0;
    hawser_vec3 slot = grip ? space.scene_point(*grip) : state.slot;
    hawser_vec3 end = anchor ? space.scene_point(*anchor) : state.anchor;

    hawser_draw_def_init(world, &def, sizeof def);
    def.origin = space.scene_point(session.camera.eye);
    def.slot = &slot;
    def.anchor = &end;
    def.segments = is_players ? 96 : near ? 24 : 8;
    def.sides = near ? 8 : 3;
    def.radius =
        space.scene_length((in_hand ? first_person_rope_radius : rope_radius) * (1 - 0.4 * strain));
    def.link_length = space.scene_length(in_hand ? link_length / 3 : link_length);
    line.resize(size_t(def.segments) + tuning.max_bends + 1);
    if (hawser_draw_line(world, rope, &def, line.data(), uint32_t(line.size()), &count) !=
            HAWSER_OK ||
        count < 2) {
        return;
    }
    if (distance < chain_distance && tuning.hold == HAWSER_HOLD_HAUL) {
        draw_chain();
    } else {
        draw_tube(blend(slack_colour, strained_colour, strain));
    }
    if (near && grip) {
        draw_hook();
    }
}

}  // namespace

void draw_rigging(Kit &kit, const Session &session) {
    Rigger rigger(kit, session);
    const stage &running = *session.running();
    for (uint32_t i = 0; i < running.plan->rider_count; i++) {
        if (running.parts[SCENE_RIDER][i].gone || game_rider_at(session.playing, i).out) {
            continue;
        }
        Grips grips = draw_rider(kit, session, i);
        for (uint32_t hook = 0; hook < running.plan->riders[i].hook_count; hook++) {
            const Hand *hand = hook < hand_count ? &session.shown.riders[i].hands[hook] : nullptr;
            rigger.draw(running.riders[i].hooks[hook], hand ? &grips[hook] : nullptr,
                        hand ? &hand->anchor : nullptr, i == session.player);
        }
    }
    for (uint32_t i = 0; i < running.plan->tether_count; i++) {
        rigger.draw_tether(running.parts[SCENE_TETHER][i].rope);
    }
    kit.ropes.set_model(rigger.tubes);
    kit.ropes.add(mat4(1));
}
