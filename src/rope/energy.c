// Ropes do no work of their own. A path's length can jump by a few skins as bends pass a vertex,
// walls leave over-length, and ropes that oppose each other magnify any error; the pull would turn
// each into energy. So the energy is counted before and after a substep, and a gain is taken back.
// The integrator's own wobble is let be: cancelling only its upward half would be a steady loss.
#include "rope/island.h"

/// Of the kinetic energy.
static const double wobble_share = 1e-3;

/// Finds the one velocity of all ends that no rope can move. False if they differ, or turn.
static bool find_anchor_velocity(const hw_island *island, hw_vec3 *velocity, bool *found) {
    for (const hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
            if (row->strands[i / 2].movers[i % 2]) {
                continue;
            }
            const hw_body *body =
                hw_space_other_body(island->space, row->gauge.links[i / 2].bodies[i % 2]);
            hw_vec3 own = body ? body->velocity : HW_ZERO;
            if ((body && !hw_is_zero(body->spin)) || (*found && !hw_equal(own, *velocity))) {
                return false;
            }
            *velocity = own;
            *found = true;
        }
    }
    return true;
}

static double kinetic_energy(const hw_island *island, hw_vec3 frame) {
    double energy = 0;
    for (const hw_mover *mover = island->movers; mover; mover = mover->next) {
        energy += mover->body->mass * hw_distance_squared(mover->velocity.linear, frame) / 2;
    }
    return energy;
}

hw_ledger hw_open_ledger(const hw_island *island) {
    hw_ledger ledger = {0};
    bool anchored = false;
    // An engine's velocities are half a step off its positions, and a lone spring is sound as it
    // is.
    if (island->lumped || !island->movers || (island->row_count == 1 && !island->rows->rigid) ||
        !find_anchor_velocity(island, &ledger.frame, &anchored)) {
        return ledger;
    }
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->ledger_position = mover->pose.position;
        if (!anchored) {
            ledger.frame = hw_add_scaled(ledger.frame, mover->velocity.linear,
                                         mover->body->mass / island->mass);
        }
    }
    ledger.kinetic = kinetic_energy(island, ledger.frame);
    ledger.open = true;
    return ledger;
}

/// The most work that a row's reel, spring and pump can have done.
static double most_work(const hw_island *island, const hw_row *row, double h) {
    const hw_rope *rope = row->rope;
    double impulse = row->total - row->total_before;
    double work = row->rigid ? hw_min(impulse, 2 * row->most_reeling) * 2 * row->shortening / h
                             : impulse * (hw_abs(row->outward) + impulse * row->mobility);
    if (rope->steered) {
        double change = rope->tuning.pump * h;
        double speed = hw_length(row->strands[row->gauge.link_count - 1].relative);
        work += island->space->bodies[rope->rider].mass * change * (speed + change);
    }
    // Far past its length a rider is hauled back, and that is work too.
    return row->excess > island->space->tolerances.leash ? HW_HUGE * HW_HUGE : work;
}

void hw_close_ledger(const hw_island *island, const hw_ledger *ledger, double h) {
    hw_vec3 frame = ledger->frame;
    bool anchored = true;
    // The rope may have met a moving shape meanwhile.
    if (!ledger->open ||
        (island->rows->looks_ahead && !find_anchor_velocity(island, &frame, &anchored))) {
        return;
    }
    double kinetic = kinetic_energy(island, frame);
    double gain = kinetic - ledger->kinetic;
    for (const hw_mover *mover = island->movers; mover; mover = mover->next) {
        hw_vec3 move =
            hw_add_scaled(hw_sub(mover->pose.position, mover->ledger_position), frame, -h);
        gain -= mover->body->mass * hw_dot(mover->body->gravity, move);
    }
    // Many short substeps of many ropes must not add their allowances up to a runaway.
    double allowance =
        (island->mass * island->space->tolerances.wobble + wobble_share * ledger->kinetic) *
        (island->row_count > 1 ? h / island->dt : 1);
    for (const hw_row *row = island->rows; row; row = row->next) {
        gain -= most_work(island, row, h);
        allowance = row->recovery > 0 ? 0 : allowance;
    }
    if (gain > allowance && kinetic > 0) {
        double lost = 1 - hw_sqrt(hw_max(0, 1 - gain / kinetic));
        for (hw_mover *mover = island->movers; mover; mover = mover->next) {
            mover->push.linear = hw_scale(hw_sub(frame, mover->velocity.linear), lost);
        }
        hw_island_apply_pushes(island);
    }
}
