// Ropes do no work of their own. A path's length can jump by a few skins as bends pass a vertex,
// walls leave over-length, and ropes that oppose each other magnify any error; the pull would turn
// each into energy. So the energy is counted before and after a substep, and a gain is taken back.
// The integrator's own wobble is let be: cancelling only its upward half would be a steady loss.
#include "solver/energy.h"
#include "constraint/segments.h"
#include "constraint/strands.h"

/// The share of the kinetic energy by which the integrator may wobble in a substep.
static const double wobble_share = 1e-3;

/// Finds the one velocity of all ends that no rope can move. False if they differ, or turn.
static bool find_anchor_velocity(const hw_island *island, hw_vec3 *velocity, bool *found) {
    for (const hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
            if (hw_row_end(row, i)->member) {
                continue;
            }
            const hw_body *body =
                hw_context_stepped_body(island->context, hw_row_end(row, i)->body);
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
    for (const hw_member *member = island->members; member; member = member->next) {
        energy += member->body->mass * hw_distance_squared(member->velocity.linear, frame) / 2;
    }
    return energy;
}

hw_ledger hw_open_ledger(const hw_island *island) {
    hw_ledger ledger = {0};
    bool anchored = false;
    // A single spring gains no energy, so it needs no ledger.
    if (!island->members || (island->row_count == 1 && !island->rows->rigid) ||
        !find_anchor_velocity(island, &ledger.frame, &anchored)) {
        return ledger;
    }
    for (hw_member *member = island->members; member; member = member->next) {
        member->ledger_position = member->pose.position;
        if (!anchored) {
            ledger.frame = hw_add_scaled(ledger.frame, member->velocity.linear,
                                         member->body->mass / island->mass);
        }
    }
    ledger.kinetic = kinetic_energy(island, ledger.frame);
    ledger.open = true;
    return ledger;
}

/// The most work that a row's reel, spring and pump can have done.
static double most_work(const hw_island *island, const hw_row *row, double h) {
    const hw_rope *rope = row->rope;
    double impulse = hw_abs(row->total - row->total_before);
    double work =
        row->rigid ? hw_min(impulse, 2 * hw_abs(row->pull.knee)) * 2 * hw_abs(row->shortening) / h
                   : impulse * (hw_abs(row->outward) + impulse * row->pull.inverse_mass);
    work += hw_most_hauling_work(row);
    if (hw_rope_pumps(rope)) {
        double change = rope->tuning.pump * h;
        double speed = hw_length(hw_row_last_segment(row)->relative);
        work += island->context->bodies[rope->rider].mass * change * (speed + change);
    }
    // Far past its length a rider is hauled back, and that is work too.
    return row->excess > island->context->tolerances.leash ? HW_UNBOUNDED : work;
}

void hw_close_ledger(const hw_island *island, const hw_ledger *ledger, double h) {
    hw_vec3 frame = ledger->frame;
    bool anchored = true;
    // The rope may have met a moving shape meanwhile.
    if (!ledger->open ||
        (island->rows->predicts && !find_anchor_velocity(island, &frame, &anchored))) {
        return;
    }
    double kinetic = kinetic_energy(island, frame);
    double gain = kinetic - ledger->kinetic;
    for (const hw_member *member = island->members; member; member = member->next) {
        hw_vec3 move =
            hw_add_scaled(hw_sub(member->pose.position, member->ledger_position), frame, -h);
        gain -= member->body->mass * hw_dot(member->body->gravity, move);
    }
    // Many short substeps of many ropes must not add their allowances up to a runaway.
    double allowance =
        (island->mass * island->context->tolerances.wobble + wobble_share * ledger->kinetic) *
        (island->has_leverage ? h / island->dt : 1);
    for (const hw_row *row = island->rows; row; row = row->next) {
        gain -= most_work(island, row, h);
        allowance = row->recovery != 0 ? 0 : allowance;
    }
    if (gain > allowance && kinetic > 0) {
        double lost = 1 - hw_sqrt(hw_max(0, 1 - gain / kinetic));
        for (hw_member *member = island->members; member; member = member->next) {
            member->push.linear = hw_scale(hw_sub(frame, member->velocity.linear), lost);
        }
        hw_apply_pushes(island->members);
    }
}
