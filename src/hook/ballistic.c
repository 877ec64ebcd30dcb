// A throw that takes time t to cover d leaves with d / t - g t / 2. Asking for the speed v gives
//
//     g² t⁴ / 4 - (v² + g·d) t² + d² = 0
//
// Solving for time instead of angle needs no special case for straight up, down or no gravity.
#include "hook/ballistic.h"

#include "base/sized.h"

static hw_vec3 throw_taking(hw_vec3 offset, hw_vec3 gravity, double time) {
    return time > 0 ? hw_add_scaled(hw_scale(offset, 1 / time), gravity, -time / 2) : HW_ZERO;
}

hawser_arcs hw_solve_arcs(hw_vec3 offset, hw_vec3 gravity, double speed) {
    double product = hw_length(gravity) * hw_length(offset);
    double reach = speed * speed + hw_dot(gravity, offset);
    hawser_arcs arcs = {.least_speed = hw_sqrt(hw_max(0, product - hw_dot(gravity, offset)))};
    if (speed < arcs.least_speed) {
        return arcs;
    }
    double sum = reach + hw_sqrt(hw_max(0, (reach - product) * (reach + product)));
    double gravity_squared = hw_length_squared(gravity);
    arcs.reachable = 1;
    arcs.low_time = sum > 0 ? hw_sqrt(2 * hw_length_squared(offset) / sum) : 0;
    arcs.high_time = gravity_squared > 1 / (HW_HUGE * HW_HUGE) ? hw_sqrt(2 * sum / gravity_squared)
                                                               : arcs.low_time;
    arcs.low_velocity = throw_taking(offset, gravity, arcs.low_time);
    arcs.high_velocity = throw_taking(offset, gravity, arcs.high_time);
    return arcs;
}

hawser_status hawser_ballistic_solve(const hawser_vec3 *offset, const hawser_vec3 *gravity,
                                     double speed, hawser_arcs *arcs, uint32_t size) {
    if (!offset || !gravity || !hw_is_sane(*offset) || !hw_is_sane(*gravity) ||
        !hw_within(speed, 1 / HW_HUGE, HW_HUGE) ||
        !hw_size_fits(arcs, size, HW_SIZE_THROUGH(hawser_arcs, least_speed))) {
        return HAWSER_BAD_ARGUMENT;
    }
    hawser_arcs solved = hw_solve_arcs(*offset, *gravity, speed);
    hw_sized_write(arcs, size, &solved, sizeof solved);
    return HAWSER_OK;
}
