// Tension makes a rope stiff against sideways motion. A step takes that geometric stiffness K
// explicitly, which is unstable once K h² passes a body's mass or inertia. Such a body gets an
// implicit damper that makes up the difference. It can only take energy, and leaves a resting
// body's load as it is.
//
// Tournier and others, 2015: https://team.inria.fr/imagine/stable-constrained-dynamics/
// Andrews, Teichmann and Kry, "Geometric Stiffness for Real-time Constrained Multibody Dynamics".
#include "constraint/damping.h"

static const hw_vec3 world_axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/// Adds one end of a segment to its member's stiffness. `stiffening` is the tension times h².
static void stiffen(const hw_island *island, const hw_segment *segment, uint32_t side,
                    double stiffening) {
    const hw_segment_end *end = &segment->ends[side];
    hw_damping *damping = end->member ? end->member->damping : NULL;
    if (!damping) {
        return;
    }
    double length = hw_max(segment->length, island->context->tolerances.stiffest_segment);
    double arm = hw_length(end->arm);
    for (int i = 0; i < 3; i++) {
        damping->turning[i] =
            hw_add_scaled(damping->turning[i], hw_across(world_axes[i], hw_unit(end->arm)),
                          stiffening * arm * (1 + arm / length));
    }
    struct hw_stiff_end stiff = {segment, &segment->ends[1 - side], stiffening / length};
    damping->swaying += stiff.stiffness;
    if (stiff.stiffness > damping->stiffest[0].stiffness) {
        damping->stiffest[1] = damping->stiffest[0];
        damping->stiffest[0] = stiff;
    } else if (stiff.stiffness > damping->stiffest[1].stiffness) {
        damping->stiffest[1] = stiff;
    }
}

/// It gives `strength` of impulse against each unit of its `rate`.
static void add_damper(hw_island *island, hw_constraint *damper, hw_term *terms,
                       uint32_t term_count, double rate, double strength) {
    *damper = (hw_constraint){.next = island->constraints,
                              .terms = terms,
                              .term_count = term_count,
                              .softness = 1 / strength};
    hw_constraint_ask(damper, -rate, -HW_UNBOUNDED, HW_UNBOUNDED);
    hw_constraint_find_inverse_mass(damper);
    island->constraints = damper;
}

static void damp_spin(hw_island *island, hw_member *member) {
    const double negligible = 1e-9;  // Of the stiffness.
    hw_damping *damping = member->damping;
    hw_vec3 *stiffness = damping->turning;
    double ratio = 0;
    double trace = 0;
    for (int i = 0; i < 3; i++) {
        ratio += hw_dot(member->inverse_inertia[i], stiffness[i]);
        trace += hw_dot(world_axes[i], stiffness[i]);
    }
    // Elimination splits the matrix into three of the form pivot * axis * axis.
    for (int i = 0; i < 3 && ratio > 1; i++) {
        double pivot = hw_dot(stiffness[i], world_axes[i]);
        if (pivot > negligible * trace) {
            hw_vec3 row = stiffness[i];
            hw_vec3 axis = hw_unit(row);
            for (int k = i + 1; k < 3; k++) {
                stiffness[k] =
                    hw_add_scaled(stiffness[k], row, -hw_dot(row, world_axes[k]) / pivot);
            }
            damping->spin_terms[i] = (hw_term){member, {HW_ZERO, axis}};
            add_damper(island, &damping->dampers[i], &damping->spin_terms[i], 1,
                       hw_dot(axis, member->velocity.angular),
                       (1 - 1 / ratio) * hw_length_squared(row) / pivot);
        }
    }
}

/// The velocity of a segment's far end, for one that is no member and so has no term.
static hw_vec3 velocity_of_far_end(const struct hw_stiff_end *stiff) {
    bool far_is_slot = stiff->far == &stiff->segment->ends[1];
    const hw_segment_end *near = &stiff->segment->ends[!far_is_slot];
    hw_twist velocity = near->member->velocity;
    return hw_add_scaled(hw_add(velocity.linear, hw_cross(velocity.angular, near->arm)),
                         stiff->segment->relative, far_is_slot ? 1 : -1);
}

/// It damps the body's motion past the line between its neighbours, so a chain still swings freely.
static void damp_sway(hw_island *island, hw_member *member) {
    hw_damping *damping = member->damping;
    const struct hw_stiff_end *stiffest = damping->stiffest;
    double strength = damping->swaying - member->body->mass;
    if (strength <= 0 || stiffest[1].stiffness <= 0) {
        return;
    }
    hw_vec3 along = stiffest[0].segment->direction;
    const hw_vec3 across[2] = {hw_perpendicular(along), hw_cross(along, hw_perpendicular(along))};
    for (int i = 0; i < 2; i++) {
        hw_term *terms = damping->sway_terms[i];
        terms[0] = (hw_term){member, {across[i], HW_ZERO}};
        uint32_t count = 1;
        double rate = hw_dot(across[i], member->velocity.linear);
        for (int k = 0; k < 2; k++) {
            const hw_segment_end *far = stiffest[k].far;
            hw_vec3 share = hw_scale(across[i], -stiffest[k].stiffness / (stiffest[0].stiffness +
                                                                          stiffest[1].stiffness));
            hw_twist axis = hw_twist_at(far->arm, share);
            rate += hw_dot(share, velocity_of_far_end(&stiffest[k]));
            if (far->member && far->member == terms[count - 1].member) {
                terms[count - 1].axis = hw_twist_add(terms[count - 1].axis, axis);
            } else if (far->member) {
                terms[count++] = (hw_term){far->member, axis};
            }
        }
        add_damper(island, &damping->dampers[3 + i], terms, count, rate, strength);
    }
}

bool hw_add_dampers(hw_island *island, double h, double duration) {
    const hw_constraint *before = island->constraints;
    for (hw_member *member = island->members; member; member = member->next) {
        hw_damping *damping = member->damping;
        if (damping) {
            damping->turning[0] = damping->turning[1] = damping->turning[2] = HW_ZERO;
            damping->swaying = damping->stiffest[0].stiffness = damping->stiffest[1].stiffness = 0;
        }
    }
    for (const hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
            double tension =
                hw_abs(hw_row_impulse(row, i / 2) + row->total - row->total_before) / duration;
            stiffen(island, &row->segments[i / 2], i % 2, tension * h * h);
        }
    }
    for (hw_member *member = island->members; member; member = member->next) {
        if (member->damping && member->turns) {
            damp_spin(island, member);
        }
        if (member->damping) {
            damp_sway(island, member);
        }
    }
    return island->constraints != before;
}
