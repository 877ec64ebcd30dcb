// The sandbox works in floats and metres, with y up, near the origin. A scene may do none of that.
#ifndef HAWSER_SANDBOX_SPACE_HPP
#define HAWSER_SANDBOX_SPACE_HPP

#include <glm/gtc/quaternion.hpp>

extern "C" {
#include "game/game.h"
}

using glm::mat3;
using glm::mat4;
using glm::quat;
using glm::vec3;

inline const vec3 upward(0, 1, 0);

inline vec3 unit_or(vec3 way, vec3 otherwise) {
    return glm::dot(way, way) > 1e-10F ? glm::normalize(way) : otherwise;
}

inline vec3 flat(vec3 way) { return {way.x, 0, way.z}; }

/// The share of the way to its target that something eased at `rate` a second goes in a time.
inline float ease(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

struct Pose {
    vec3 position;
    quat rotation;
};

/// Converts between a scene's coordinates and the sandbox's.
class Space {
  public:
    Space(const scene &plan, hawser_vec3 centre)
        : origin(wide(centre)), units(plan.units_per_metre), turn(wide(plan.up), {0, 1, 0}) {}

    float metres(double length) const { return float(length / units); }
    vec3 direction(hawser_vec3 way) const { return turn * wide(way); }
    vec3 offset(hawser_vec3 way) const { return turn * wide(way) / units; }
    vec3 point(hawser_vec3 at) const { return turn * (wide(at) - origin) / units; }
    Pose pose(const hawser_pose &from) const {
        const hawser_quat &q = from.rotation;
        return {point(from.position), quat(turn * glm::normalize(glm::dquat(q.w, q.x, q.y, q.z)))};
    }

    double scene_length(double length) const { return length * units; }
    hawser_vec3 scene_direction(vec3 way) const { return plain(glm::dvec3(way) * turn); }
    hawser_vec3 scene_offset(vec3 way) const { return plain(glm::dvec3(way) * turn * units); }
    hawser_vec3 scene_point(vec3 at) const { return plain(glm::dvec3(at) * turn * units + origin); }

  private:
    static glm::dvec3 wide(hawser_vec3 v) { return {v.x, v.y, v.z}; }
    static hawser_vec3 plain(glm::dvec3 v) { return {v.x, v.y, v.z}; }

    glm::dvec3 origin;
    double units;
    glm::dquat turn;
};

#endif
