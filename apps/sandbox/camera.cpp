#include "camera.hpp"

#include <algorithm>

namespace {

constexpr float full_turn = 6.2831853F;
/// Short of straight up, where a heading has no meaning. In radians.
constexpr float steepest = 1.53F;
/// Kept between the eye and any wall, in metres: more than the corners of the near plane reach.
constexpr float clearance = 0.25F;
/// The boom from the head to the eye, in metres.
constexpr float boom_back = 4.8F, boom_right = 0.9F, boom_up = 0.6F;
/// A filmed rider is seen from this far to one side, so that its rope shows. In radians.
constexpr float filming_angle = 0.5F;
/// And from this many metres further back.
constexpr float filming_distance = 1.6F;

float yaw_of(vec3 way) { return std::atan2(way.x, -way.z); }
float pitch_of(vec3 way) { return std::atan2(way.y, glm::length(flat(way))); }

/// The share of an offset that the eye can move along.
float room_along(hawser_world *world, const Space &space, vec3 from, vec3 offset) {
    hawser_cast cast = {};
    cast.origin = space.scene_point(from);
    cast.translation = space.scene_offset(offset);
    cast.radius = space.scene_length(clearance);
    cast.ignored_layers = SCENE_RIDER_LAYER;
    hawser_hit hit = {};
    hawser_world_cast(world, &cast, sizeof cast, &hit, sizeof hit);
    return hit.found ? float(hit.fraction) : 1;
}

}  // namespace

vec3 Camera::forward() const {
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

vec3 Camera::right() const { return {std::cos(yaw), 0, std::sin(yaw)}; }

void Camera::face(vec3 way) {
    yaw = pitch = 0;
    turn(yaw_of(way), pitch_of(way));
}

void Camera::turn(float right, float up) {
    yaw = std::remainder(yaw + right, full_turn);
    pitch = std::clamp(pitch + up, -steepest, steepest);
}

void Camera::film(const Stance &rider, vec3 look, float seconds) {
    float wanted_yaw = yaw_of(look), wanted_pitch = pitch_of(look), rate = 8;
    if (!first_person) {
        wanted_yaw = yaw_of(flat(look) + 0.05F * flat(rider.velocity)) - filming_angle;
        wanted_pitch = 0.5F * pitch_of(look) - 0.08F;
        rate = 1.8F;
    }
    float share = ease(rate, seconds);
    aloof += (1 - aloof) * share;
    turn(std::remainder(wanted_yaw - yaw, full_turn) * share, (wanted_pitch - pitch) * share);
}

void Camera::follow(hawser_world *world, const Space &space, const Stance &rider, float eye_height,
                    float seconds) {
    float speed = glm::length(rider.velocity);
    rush += (speed * speed / (speed * speed + 400) - rush) * ease(3, seconds);
    field = (first_person ? 1.2F : 1.05F) + 0.25F * rush;

    vec3 neck = upward * eye_height;
    eye = rider.position + neck * room_along(world, space, rider.position, neck);
    if (first_person) {
        return;
    }
    vec3 boom = right() * boom_right + upward * boom_up -
                forward() * (boom_back + rush + aloof * filming_distance);
    // It comes in at once, so that it is never inside a wall, and goes back out gently.
    boom_out += (1 - boom_out) * ease(4, seconds);
    boom_out = std::min(boom_out, room_along(world, space, eye, boom));
    eye += boom * boom_out;
}
