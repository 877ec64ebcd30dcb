// Keeps a body's coupling, mass, inertia and gravity the same as its engine's.
#ifndef HAWSER_ADAPTERS_DYNAMICS_HPP
#define HAWSER_ADAPTERS_DYNAMICS_HPP

#include <hawser/hawser.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hawser_detail {

// The inverse moment of a locked axis, as a share of the largest. It is too little to see, and
// enough that the tensor can still be inverted in doubles.
constexpr double locked_share = 1e-4;

using Triple = std::array<double, 3>;
using Tensor = std::array<double, 9>;

// How a body turns. Every direction is in the body's own frame.
struct Turning {
    Triple principal_axes[3];
    Triple inverse_moments;  // About each; 0 locks it.
    Triple world_axes[3];
    Triple factor;  // Scales turning about each; 0 locks it.
};

// What ropes need to know of a body. The rest is read only if the coupling is dynamic.
struct Dynamics {
    hawser_coupling coupling;
    double mass;
    Tensor inertia;
    hawser_vec3 gravity;
};

// Hawser's tensor must be finite, so a locked axis gets a great inertia instead.
inline Tensor inertia_of(const Turning &body) {
    double most_inverse =
        *std::max_element(body.inverse_moments.begin(), body.inverse_moments.end());
    double most_factor = *std::max_element(body.factor.begin(), body.factor.end());
    Tensor inertia{};
    if (!(most_inverse > 0 && most_factor > 0)) {
        return inertia;
    }
    // The tensor is S I S, where S stretches each world axis by 1 / sqrt(factor).
    Tensor stretch = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    for (size_t axis = 0; axis < 3; axis++) {
        double extra = 1 / std::sqrt(std::fmax(body.factor[axis] / most_factor, locked_share)) - 1;
        for (size_t i = 0; i < 9; i++) {
            stretch[i] += extra * body.world_axes[axis][i / 3] * body.world_axes[axis][i % 3];
        }
    }
    for (size_t axis = 0; axis < 3; axis++) {
        Triple stretched{};
        for (size_t i = 0; i < 9; i++) {
            stretched[i / 3] += stretch[i] * body.principal_axes[axis][i % 3];
        }
        double moment =
            1 / (most_factor * std::fmax(body.inverse_moments[axis], locked_share * most_inverse));
        for (size_t i = 0; i < 9; i++) {
            inertia[i] += moment * (stretched[i / 3] * stretched[i % 3]);
        }
    }
    return inertia;
}

template <typename Value>
bool update(Value &value, Value wanted) {
    bool changed = value != wanted;
    value = wanted;
    return changed;
}

// Returns whether anything changed.
inline bool describe_body(const Dynamics &body, hawser_body_def &def) {
    bool changed = update(def.coupling, body.coupling);
    if (body.coupling != HAWSER_COUPLING_DYNAMIC) {
        return changed;
    }
    changed |= update(def.mass, body.mass);
    for (size_t i = 0; i < body.inertia.size(); i++) {
        changed |= update(def.inertia[i], body.inertia[i]);
    }
    changed |= update(def.gravity.x, body.gravity.x);
    changed |= update(def.gravity.y, body.gravity.y);
    changed |= update(def.gravity.z, body.gravity.z);
    return changed;
}

inline hawser_status send_body(hawser_world *world, hawser_body_id id, const Dynamics &dynamics,
                               const hawser_body_state &state) {
    hawser_body_def def;
    hawser_status status = hawser_body_get_def(world, id, &def, sizeof def);
    if (!status && describe_body(dynamics, def)) {
        status = hawser_body_set_def(world, id, &def);
    }
    return status ? status : hawser_body_set_state(world, id, &state);
}

}  // namespace hawser_detail

#endif
