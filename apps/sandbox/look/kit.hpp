// The small models that figures, hooks and markers are put together from.
#ifndef HAWSER_SANDBOX_KIT_HPP
#define HAWSER_SANDBOX_KIT_HPP

#include "render/batch.hpp"
#include "space.hpp"

struct Kit {
    Batch box{Material::plain, box_model()};
    Batch ball{Material::plain, ball_model(14)};
    Batch rod{Material::plain, rod_model(10)};
    Batch coarse_ball{Material::plain, ball_model(6)};
    Batch coarse_rod{Material::plain, rod_model(4)};
    Batch cone{Material::plain, cone_model(10)};
    Batch link{Material::plain, ring_model(8, 5, 0.34F, 1)};
    Batch ropes{Material::rope, {}};
    Batch spark{Material::glow, ball_model(8)};
    Batch halo{Material::glow, ring_model(32, 4, 0.06F, 0)};
    Batch rim{Material::glow, ring_model(48, 4, 0.015F, 0)};
    Batch beam{Material::glow, beam_model(24)};

    std::vector<Batch *> batches() {
        return {&box,  &ball,  &rod,   &coarse_ball, &coarse_rod, &cone,
                &link, &ropes, &spark, &halo,        &rim,        &beam};
    }
};

/// The matrix that puts a model at a place, along unit axes, with these half sizes.
inline mat4 placed(vec3 centre, vec3 half, const mat3 &axes = mat3(1)) {
    return {glm::vec4(axes[0] * half.x, 0), glm::vec4(axes[1] * half.y, 0),
            glm::vec4(axes[2] * half.z, 0), glm::vec4(centre, 1)};
}

/// Axes with y along a unit vector, and z as near `front` as it can be.
inline mat3 axes_along(vec3 y, vec3 front = {0, 0, 1}) {
    vec3 x = unit_or(glm::cross(y, front), unit_or(glm::cross(y, {1, 0, 0}), {0, 0, 1}));
    return {x, y, glm::cross(x, y)};
}

/// The matrix that stretches a rod or a cone between two points.
inline mat4 spanning(vec3 from, vec3 to, float radius) {
    return placed((from + to) / 2.F, {radius, glm::distance(from, to) / 2 + 1e-4F, radius},
                  axes_along(unit_or(to - from, upward)));
}

#endif
