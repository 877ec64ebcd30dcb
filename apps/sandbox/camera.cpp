#include "camera.hpp"

#include <algorithm>

namespace {

constexpr float full_turn = 6.2831853F;
/// Short of straight up, where a heading has no meaning. In radians.
constexpr float steepest = 1.53F;
/// The boom from the head to the eye, in metres.
constexpr float boom_back = 4.8F, boom_right = 0.9F, boom_up = 0.6F;
/// A filmed rider is seen from this far to one side, so that its rope shows. In radians.
constexpr float filming_angle = 0.5F;
/// And from this many metres further back.
constexpr float filming_distance = 1.6F;
/// A view that scores at least the first of these is good. Below the second, the camera cuts.
constexpr float good_view = 0.75F, hopeless_view = 0.45F;
/// The filming camera turns toward a view that will still be good in this many seconds.
constexpr float foresight = 0.45F;
/// In seconds: a post may hide the rider for this long before the camera comes in past it.
constexpr float longest_blink = 0.35F;
/// In seconds, between two cuts.
constexpr float shortest_shot = 1;

float yaw_of(vec3 way) { return std::atan2(way.x, -way.z); }
float pitch_of(vec3 way) { return std::atan2(way.y, glm::length(flat(way))); }

/// Under a ceiling the head is lowered to keep `headroom` metres clear, but not below the centre.
vec3 head_of(const Sight &sight, const Stance &rider, float eye_height, float headroom) {
    float reach = eye_height + headroom;
    float room = reach * sight.room_along(rider.position, upward * reach);
    return rider.position + upward * std::max(room - headroom, 0.F);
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

vec3 Camera::boom(float side) const {
    return right() * boom_right * side + upward * boom_up -
           forward() * (boom_back + rush + aloof * filming_distance);
}

float Camera::view_of(const Sight &sight, vec3 head) const {
    return sight.view_from(head, boom(shoulder), forward());
}

bool Camera::waits_for_post(const Sight &sight, vec3 head) const {
    return blocked_time < longest_blink && sight.sees_round(head, boom(shoulder) * boom_out);
}

Camera Camera::best_turned(const Sight &sight, vec3 head, vec3 later, vec3 wanted) const {
    constexpr int headings = 12;
    Camera best = *this, tried = *this;
    float best_worth = -1;
    for (float tilt : {0.F, -0.45F, -0.9F, 0.45F}) {
        for (int i = 0; i < headings; i++) {
            tried.face(wanted);
            tried.turn(full_turn * float(i) / headings, tilt);
            float liking =
                0.08F * glm::dot(tried.forward(), wanted + forward()) - 0.15F * std::abs(tilt);
            // Most turns could not win even with a perfect view, and need no casts.
            if (1 + liking > best_worth) {
                float worth = liking + 0.65F * tried.view_of(sight, head) +
                              0.35F * tried.view_of(sight, later);
                best = worth > best_worth ? tried : best;
                best_worth = std::max(worth, best_worth);
            }
        }
    }
    return best;
}

void Camera::turn_toward(const Camera &other, float share) {
    turn(std::remainder(other.yaw - yaw, full_turn) * share, (other.pitch - pitch) * share);
}

void Camera::film(const Sight &sight, const Stance &rider, float eye_height, vec3 look,
                  float seconds) {
    Camera wanted = *this;
    wanted.face(look);
    aloof += (1 - aloof) * ease(1.8F, seconds);
    if (first_person) {
        turn_toward(wanted, ease(8, seconds));
        return;
    }
    wanted.yaw = yaw_of(flat(look) + 0.05F * flat(rider.velocity)) - filming_angle;
    wanted.pitch = 0.5F * pitch_of(look) - 0.08F;
    vec3 head = head_of(sight, rider, eye_height, boom_up), travel = rider.velocity * foresight;
    vec3 later = head + travel * sight.room_along(head, travel);
    Camera best = best_turned(sight, head, later, wanted.forward());
    bool hurries = std::min(view_of(sight, head), view_of(sight, later)) < good_view;
    Camera next = *this;
    next.turn_toward(best, ease(hurries ? 4 : 1.8F, seconds));
    // It does not pan through a wall to get there.
    float view = next.view_of(sight, head), view_now = view_of(sight, head);
    if (view_now < hopeless_view && since_cut > shortest_shot && !waits_for_post(sight, head) &&
        best.view_of(sight, head) >= good_view) {
        *this = best;
        boom_out = 1;
        since_cut = 0;
    } else if (view >= std::min(good_view, view_now) || (hurries && view >= hopeless_view)) {
        *this = next;
    }
    since_cut += seconds;
}

/// It goes over the left shoulder while that is much the better.
void Camera::choose_shoulder(const Sight &sight, vec3 head, float seconds) {
    float gain =
        sight.view_from(head, boom(-1), forward()) - sight.view_from(head, boom(1), forward());
    wanted_shoulder = aloof > 0.5F || gain <= 0 ? 1 : gain > 0.3F ? -1 : wanted_shoulder;
    shoulder += (wanted_shoulder - shoulder) * ease(6, seconds);
}

void Camera::follow(const Sight &sight, const Stance &rider, float eye_height, float seconds) {
    float speed = glm::length(rider.velocity);
    rush += (speed * speed / (speed * speed + 400) - rush) * ease(3, seconds);
    field = (first_person ? 1.2F : 1.05F) + 0.25F * rush;
    eye = head_of(sight, rider, eye_height, first_person ? 0 : boom_up);
    if (first_person) {
        return;
    }
    choose_shoulder(sight, eye, seconds);
    // It comes in at once, so that it is never inside a wall, and goes back out gently.
    boom_out += (1 - boom_out) * ease(4, seconds);
    vec3 out = boom(shoulder) * boom_out;
    float room = sight.room_along(eye, out);
    blocked_time = room < 1 && sight.is_hidden(eye, out) ? blocked_time + seconds : 0;
    if (room < 1 && !waits_for_post(sight, eye)) {
        boom_out *= room;
        out *= room;
    }
    eye += out;
}
