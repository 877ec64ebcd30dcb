// Seidel's incremental method: if the best answer so far breaks the next plane, the new best lies
// on that plane, which leaves the same problem in one dimension fewer.
#include "character/planes.h"

/// Share of a vector's length by which rounding may leave it behind a plane.
#define LIMIT_ROUNDING 1e-12
/// Planes within this many radians are parallel: their crease has no reliable direction.
#define LIMIT_PARALLEL 1e-6

static bool breaks_limit(const hw_half_space *plane, hw_vec3 vector, double rounding) {
    return hw_dot(vector, plane->normal) < plane->least - rounding;
}

// Moves `vector` along `crease` until the first `count` planes allow it.
static bool solve_on_crease(const hw_half_space *planes, uint32_t count, hw_vec3 crease,
                            double rounding, hw_vec3 *vector) {
    double sense = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (breaks_limit(&planes[i], *vector, rounding)) {
            double rate = hw_dot(crease, planes[i].normal);
            if (hw_abs(rate) < LIMIT_PARALLEL || rate * sense < 0) {
                return false;
            }
            double lack = planes[i].least - hw_dot(*vector, planes[i].normal);
            *vector = hw_add_scaled(*vector, crease, lack / rate);
            sense = rate;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (breaks_limit(&planes[i], *vector, rounding)) {
            return false;
        }
    }
    return true;
}

static bool solve_on_plane(const hw_half_space *planes, uint32_t index, hw_vec3 wanted,
                           double rounding, hw_vec3 *vector) {
    hw_vec3 normal = planes[index].normal;
    hw_vec3 nearest = hw_add_scaled(wanted, normal, planes[index].least - hw_dot(wanted, normal));
    *vector = nearest;
    for (uint32_t i = 0; i < index; i++) {
        if (!breaks_limit(&planes[i], *vector, rounding)) {
            continue;
        }
        hw_vec3 inward = hw_across(planes[i].normal, normal);
        double sine = hw_length(inward);
        if (sine < LIMIT_PARALLEL) {
            return false;
        }
        double lack = planes[i].least - hw_dot(nearest, planes[i].normal);
        *vector = hw_add_scaled(nearest, inward, lack / (sine * sine));
        if (!solve_on_crease(planes, i, hw_unit(hw_cross(normal, inward)), rounding, vector)) {
            return false;
        }
    }
    return true;
}

bool hw_limits_solve(const hw_limits *limits, hw_vec3 *vector) {
    double size = hw_length(*vector);
    for (uint32_t i = 0; i < limits->count; i++) {
        size = hw_max(size, limits->planes[i].least);
    }
    double rounding = size * LIMIT_ROUNDING;
    hw_vec3 best = *vector;
    for (uint32_t i = 0; i < limits->count; i++) {
        if (breaks_limit(&limits->planes[i], best, rounding) &&
            !solve_on_plane(limits->planes, i, *vector, rounding, &best)) {
            return false;
        }
    }
    *vector = best;
    return true;
}

hw_vec3 hw_limits_clip(const hw_limits *limits, hw_vec3 vector) {
    // Planes that close like scissors would shoot the vector out of their jaws.
    const double most_leverage = 4;
    hw_limits resisting = *limits;
    double push = 0;
    for (uint32_t i = 0; i < limits->count; i++) {
        push = hw_max(push, limits->planes[i].least);
        resisting.planes[i].least = hw_min(limits->planes[i].least, 0);
    }
    hw_vec3 pushed = vector;
    if (push > 0 && hw_limits_solve(limits, &pushed) &&
        hw_length(pushed) <= hw_length(vector) + most_leverage * push) {
        return pushed;
    }
    return hw_limits_solve(&resisting, &vector) ? vector : HW_ZERO;
}
