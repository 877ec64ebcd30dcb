#include "look/figure.hpp"

#include "look/palette.hpp"

namespace {

/// Figures are modelled at this height, in metres, with x to their left, y up and z ahead.
constexpr float model_height = 1.8F;
/// Further off than these, in metres, a figure is made of coarse parts, and then of three boxes.
constexpr float fine_distance = 16, limb_distance = 36;
/// Nearer than this, in metres, the player's own figure would fill the picture.
constexpr float hiding_distance = 1.3F;

struct Figure {
    Kit &kit;
    const Stance &stance;
    mat4 place;
    Colour suit;
    float run;  ///< From 0 standing to 1 at a sprint.
    bool fine;

    Batch &ball() const { return fine ? kit.ball : kit.coarse_ball; }
    vec3 at(vec3 own) const { return place * glm::vec4(own, 1); }
    void part(Batch &batch, vec3 centre, vec3 half, Colour colour) const {
        batch.add(place * placed(centre, half), colour);
    }
    void limb(vec3 from, vec3 to, float radius, Colour colour) const {
        (fine ? kit.rod : kit.coarse_rod).add(place * spanning(from, to, radius), colour);
        joint(from, radius * 1.08F, colour);
    }
    void joint(vec3 centre, float radius, Colour colour) const {
        if (fine) {
            part(kit.ball, centre, vec3(radius), colour);
        }
    }
};

Colour suit_of(const game_rider &rider, uint32_t index) {
    constexpr Colour crowd[] = {rgb(0xf0483e), rgb(0xffc93c), rgb(0x3585f5),
                                rgb(0x3ecf8e), rgb(0xf277c6), rgb(0xfafafa)};
    if (rider.team != GAME_NO_TEAM) {
        return palette::teams[rider.team];
    }
    if (rider.role == GAME_PLAYER) {
        return rgb(0xff5f2e);
    }
    return rider.role == GAME_ENEMY ? rgb(0x9347d6) : crowd[index % std::size(crowd)];
}

/// Straight down, swung forward by an angle.
vec3 swung(float angle) { return {0, -std::cos(angle), std::sin(angle)}; }

void draw_leg(const Figure &figure, float side, bool kicking) {
    const Stance &stance = figure.stance;
    float phase = stance.stride + (side > 0 ? 3.14159F : 0);
    float tuck = glm::clamp(stance.velocity.y / 14, -0.5F, 0.7F);
    float thigh = glm::mix(0.85F * figure.run * std::sin(phase), 0.35F + 0.35F * side + tuck,
                           stance.airborne);
    float bend = glm::mix(0.05F + figure.run * (0.75F + 0.7F * std::cos(phase)),
                          0.85F + 0.3F * side, stance.airborne);
    if (kicking) {
        thigh = 1.6F;
        bend = 0;
    }
    vec3 hip(0.1F * side, -0.06F, 0);
    vec3 knee = hip + 0.39F * swung(thigh) + vec3(0.025F * side, 0, 0);
    vec3 ankle = knee + 0.38F * swung(thigh - bend);
    figure.limb(hip, knee, 0.095F, palette::dark);
    figure.limb(knee, ankle, 0.075F, palette::dark);
    mat3 foot = axes_along(-swung(thigh - bend));
    figure.ball().add(figure.place * placed(ankle + foot[2] * 0.05F, {0.09F, 0.08F, 0.16F}, foot),
                      palette::white);
}

/// Returns where the hand is, in the figure's own frame.
vec3 draw_arm(const Figure &figure, float side, const Hand &hand, bool detailed) {
    const Stance &stance = figure.stance;
    float swing = 0.8F * figure.run * std::sin(stance.stride) * side;
    vec3 out(side, 0, 0);
    vec3 upper = glm::mix(swung(swing) + 0.2F * out, out + swung(-0.7F) * 0.7F, stance.airborne);
    vec3 lower = glm::mix(swung(swing + 0.3F + figure.run), out + swung(1.2F), stance.airborne);
    vec3 way = unit_or(hand.way * mat3(figure.place), upward);
    vec3 shoulder(0.24F * side, 0.42F, 0);
    vec3 elbow = shoulder + 0.28F * unit_or(glm::mix(upper, way + 0.15F * out, hand.raised), way);
    vec3 wrist = elbow + 0.28F * unit_or(glm::mix(lower, way - 0.15F * out, hand.raised), way);
    if (detailed) {
        figure.limb(shoulder, elbow, 0.075F, figure.suit);
        figure.limb(elbow, wrist, 0.062F, figure.suit);
        figure.joint(wrist, 0.085F, palette::dark);
    }
    return wrist;
}

void draw_trunk(const Figure &figure) {
    figure.part(figure.ball(), {0, 0.27F, 0}, {0.245F, 0.31F, 0.17F}, figure.suit);
    figure.part(figure.ball(), {0, 0, 0}, {0.2F, 0.15F, 0.15F}, palette::dark);
    figure.part(figure.ball(), {0, 0.72F, 0.01F}, vec3(0.185F), palette::white);
    figure.part(figure.ball(), {0, 0.72F, 0.09F}, {0.15F, 0.1F, 0.13F}, palette::dark);
    figure.part(figure.kit.box, {0, 0.31F, -0.17F}, {0.14F, 0.16F, 0.06F}, palette::white);
    figure.limb({-0.13F, 0.12F, -0.21F}, {0.13F, 0.12F, -0.21F}, 0.075F, palette::gold);
    figure.joint({0.13F, 0.12F, -0.21F}, 0.08F, palette::gold);
}

void draw_far_figure(const Figure &figure) {
    figure.part(figure.kit.box, {0, 0.25F, 0}, {0.27F, 0.3F, 0.16F}, figure.suit);
    figure.part(figure.kit.box, {0, 0.72F, 0}, vec3(0.15F), palette::white);
    figure.part(figure.kit.box, {0, -0.47F, 0}, {0.17F, 0.42F, 0.1F}, palette::dark);
}

/// In first person only the launchers show, at the bottom corners of the picture.
Grips draw_launchers(Kit &kit, const Session &session, Colour suit) {
    const Camera &camera = session.camera;
    mat3 axes(camera.right(), glm::cross(camera.right(), camera.forward()), camera.forward());
    Grips grips = {};
    for (uint32_t i = 0; i < hand_count && i < session.hook_count(); i++) {
        float side = i == 0 ? 1 : -1;
        vec3 elbow = camera.eye + axes * vec3(0.3F * side, -0.3F, 0.26F);
        grips[i] = camera.eye + axes * vec3(0.25F * side, -0.2F, 0.52F);
        kit.rod.add(spanning(elbow, glm::mix(elbow, grips[i], 0.6F), 0.034F), suit);
        kit.rod.add(spanning(glm::mix(elbow, grips[i], 0.6F), grips[i], 0.028F), palette::dark);
        if (!session.shown.riders[session.player].hands[i].out) {
            kit.cone.add(spanning(grips[i], glm::mix(elbow, grips[i], 1.3F), 0.03F),
                         palette::steel);
        }
    }
    return grips;
}

}  // namespace

Grips draw_rider(Kit &kit, const Session &session, uint32_t index) {
    const Stance &stance = session.shown.riders[index];
    const scene_rider &planned = session.plan().riders[index];
    game_rider rider = game_rider_at(session.playing, index);
    Colour suit = suit_of(rider, index);
    if (index == session.player && session.camera.first_person) {
        return draw_launchers(kit, session, suit);
    }
    float distance = glm::distance(stance.position, session.camera.eye);
    if (distance < hiding_distance) {
        return {stance.position, stance.position};
    }
    float scale = planned.radius > 0 ? session.space.metres(planned.height) / model_height : 1;
    Figure figure = {kit,
                     stance,
                     placed(stance.position, vec3(scale), axes_along(stance.spine, stance.facing)),
                     suit,
                     std::min(glm::length(flat(stance.velocity)) / 7, 1.F),
                     distance < fine_distance * scale};
    bool detailed = distance < limb_distance * scale;
    if (detailed) {
        draw_trunk(figure);
        draw_leg(figure, -1, rider.kick_steps > 0);
        draw_leg(figure, 1, false);
    } else {
        draw_far_figure(figure);
    }
    return {figure.at(draw_arm(figure, -1, stance.hands[0], detailed)),
            figure.at(draw_arm(figure, 1, stance.hands[1], detailed))};
}
