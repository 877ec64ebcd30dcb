// A grip sticks until one side's impulse would pass its ratio times the other's, plus its brake.
// Strands that slipping grips join form a group: their impulses are in fixed proportion, and only
// the sum of their demands can be met. So guess which grips stick, solve, and change the grips
// that break their limit or slip the wrong way.
//
// A group pushes along its weighted terms but must meet an unweighted demand, which conjugate
// gradients cannot do. It asks for a weighted rate instead, and the secant method finds the one
// that gives the true rate. The weights are scaled so that a rope by itself needs one try.
#include "constraint/grips.h"

#include "constraint/segments.h"

enum {
    /// After so many rounds one grip of a rope changes at a time, which seldom goes in circles.
    BOLD_ROUNDS = 4,
    /// After so many rounds a grip that slips the wrong way runs free, which ends any circle.
    PATIENT_ROUNDS = 16,
    MOST_GRIP_ROUNDS = 24,
};

/// An impulse within this share of a bound is at it.
static const double at_bound = 1e-9;

typedef struct strand_group {
    hw_strand *first, *last;
    bool at_slot;
} strand_group;

/// `first` is null past the row's last group.
static strand_group group_from(const hw_row *row, hw_strand *first) {
    hw_strand *end = &row->strands[row->segment_count - 1];
    hw_strand *last = first;
    while (last < end && last->slip != HW_STICKS) {
        last++;
    }
    return (strand_group){first <= end ? first : NULL, last, last == end};
}

static strand_group first_group(const hw_row *row) { return group_from(row, row->strands); }
static strand_group next_group(const hw_row *row, strand_group group) {
    return group_from(row, group.last + 1);
}

static const hw_segment *segment_of(const hw_row *row, const hw_strand *strand) {
    return &row->segments[strand - row->strands];
}

/// The rate at which the members' pushes shorten a strand.
static double strand_response(const hw_row *row, const hw_strand *strand) {
    const hw_segment *segment = segment_of(row, strand);
    double rates[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        const hw_segment_end *end = &segment->ends[i];
        if (end->member) {
            rates[i] = hw_twist_dot(hw_twist_at(end->arm, segment->direction), end->member->push);
        }
    }
    return rates[0] - rates[1];
}

typedef struct group_sums {
    double response;
    double residual, firm_residual;
} group_sums;

static group_sums sum_group(const hw_row *row, strand_group group) {
    group_sums sums = {0};
    for (const hw_strand *strand = group.first; strand <= group.last; strand++) {
        double response = strand_response(row, strand);
        sums.response += response;
        sums.residual += strand->demand - response;
        sums.firm_residual += strand->firm_demand - response;
    }
    return sums;
}

/// What is left of a group's demand, unless a bound excuses it. `yielding` gets the strand that
/// takes up whatever is left: a slack one, one that is at its limit, or a stalled reel's.
static double group_error(const hw_row *row, strand_group group, const hw_strand **yielding) {
    group_sums sums = sum_group(row, group);
    double past_knee = group.at_slot ? group.last->impulse - row->pull.knee : -HW_HUGE;
    double error = hw_abs(past_knee) <= at_bound * group.last->impulse
                       ? hw_max(sums.firm_residual, 0) + hw_min(sums.residual, 0)
                   : past_knee > 0 ? sums.firm_residual
                                   : sums.residual;
    *yielding = group.last;
    for (const hw_strand *strand = group.last; strand >= group.first; strand--) {
        if (error < 0 ? strand->impulse <= 0 : strand->impulse >= strand->most * (1 - at_bound)) {
            *yielding = strand;
            return 0;
        }
    }
    return error;
}

static void read_strand_impulses(const hw_row *row) {
    for (uint32_t i = 0; i < row->segment_count; i++) {
        row->strands[i].impulse = row->strands[i].pull.impulse;
    }
}

double hw_strands_miss(const hw_row *row) {
    double miss = 0;
    read_strand_impulses(row);
    for (strand_group group = first_group(row); group.first; group = next_group(row, group)) {
        const hw_strand *yielding = NULL;
        double error = group_error(row, group, &yielding);
        miss += error * error;
    }
    return miss;
}

/// The largest weight is 1, and the slackest strand's offset is 0.
static void weigh_group(strand_group group) {
    group.first->weight = 1;
    group.first->offset = 0;
    double heaviest = 1;
    double least = 0;
    for (hw_strand *strand = group.first; strand < group.last; strand++) {
        double ratio = strand->slip == HW_SLIPS_TO_SLOT   ? strand->ratio
                       : strand->slip == HW_SLIPS_TO_HOOK ? 1 / strand->ratio
                                                          : 1;
        double brake = strand->slip == HW_SLIPS_TO_SLOT   ? strand->brake
                       : strand->slip == HW_SLIPS_TO_HOOK ? -strand->brake * ratio
                                                          : 0;
        strand[1].weight = hw_clamp(strand->weight * ratio, 1 / HW_HUGE, HW_HUGE);
        strand[1].offset = strand->offset * ratio + brake;
        heaviest = hw_max(heaviest, strand[1].weight);
        least = hw_max(least, -strand[1].offset / strand[1].weight);
    }
    for (hw_strand *strand = group.first; strand <= group.last; strand++) {
        double offset = strand->offset + least * strand->weight;
        strand->offset = offset > at_bound * least * strand->weight ? offset : 0;
        strand->weight /= heaviest;
    }
}

/// The change of the group's own rate from a unit impulse of `constraint`.
static double effect_on_group(const hw_row *row, strand_group group,
                              const hw_constraint *constraint) {
    double effect = 0;
    for (const hw_term *term = constraint->terms; term < constraint->terms + constraint->term_count;
         term++) {
        hw_twist answer = hw_member_answer(term->member, term->axis);
        for (uint32_t i = 0; i < 2 * (uint32_t)(group.last + 1 - group.first); i++) {
            const hw_segment *segment = segment_of(row, group.first + i / 2);
            const hw_segment_end *end = &segment->ends[i % 2];
            if (end->member == term->member) {
                effect += (i % 2 ? -1 : 1) *
                          hw_twist_dot(hw_twist_at(end->arm, segment->direction), answer);
            }
        }
    }
    return effect;
}

static void find_group_terms(const hw_row *row, strand_group group) {
    hw_constraint *pull = &group.first->pull;
    pull->term_count = 0;
    for (const hw_strand *strand = group.first; strand <= group.last; strand++) {
        hw_add_segment_terms(pull, segment_of(row, strand), strand->weight);
    }
    hw_constraint_find_inverse_mass(pull);
}

/// The group's first strand lends its constraint to the group, and its second to the offsets.
static void set_up_group(const hw_row *row, strand_group group) {
    const double least_scale = 0.01;  // Keeps the weights above 0.
    hw_constraint *pull = &group.first->pull;
    for (hw_strand *strand = group.first; strand <= group.last; strand++) {
        strand->pull.terms = &row->strand_terms[HW_STRAND_TERMS * (strand - row->strands)];
        strand->pull.term_count = 0;
        strand->pull.inverse_mass = strand->pull.impulse = 0;
        strand->pull.likely = false;
    }
    weigh_group(group);
    find_group_terms(row, group);
    if (group.first < group.last) {
        double scale =
            pull->inverse_mass > 0
                ? hw_max(effect_on_group(row, group, pull) / pull->inverse_mass, least_scale)
                : 1;
        hw_constraint *offsets = &group.first[1].pull;
        offsets->terms = pull->terms + HW_STRAND_TERMS / 2 * (group.last + 1 - group.first);
        for (hw_strand *strand = group.first; strand <= group.last; strand++) {
            strand->weight *= scale;
            if (strand->offset > 0) {
                hw_add_segment_terms(offsets, segment_of(row, strand), strand->offset);
            }
        }
        find_group_terms(row, group);
        hw_constraint_find_inverse_mass(offsets);
        hw_constraint_ask(offsets, HW_UNBOUNDED, 0, 1);
        offsets->impulse = offsets->inverse_mass > 0;
    }
    double most = HW_UNBOUNDED;
    double impulse = most;
    for (const hw_strand *strand = group.first; strand <= group.last; strand++) {
        most = hw_min(most, (strand->most - strand->offset) / strand->weight);
        impulse = hw_min(impulse, (strand->impulse - strand->offset) / strand->weight);
    }
    hw_constraint_ask(pull, 0, 0, hw_max(0, most));
    if (group.at_slot) {
        pull->knee =
            hw_clamp((row->pull.knee - group.last->offset) / group.last->weight, 0, pull->most);
    }
    pull->impulse = pull->inverse_mass > 0 ? hw_clamp(impulse, 0, pull->most) : 0;
    group.first->gain = 1;
}

/// Turns each group's true demand into the weighted one that its constraint can meet.
static void ask_groups(const hw_row *row) {
    for (strand_group group = first_group(row); group.first; group = next_group(row, group)) {
        hw_strand *first = group.first;
        group_sums sums = sum_group(row, group);
        first->last_response = sums.response;
        first->last_weighted = hw_constraint_response(&first->pull);
        first->pull.demand = first->last_weighted + first->gain * sums.residual;
        first->pull.firm_demand = first->last_weighted + first->gain * sums.firm_residual;
    }
}

/// Gives each strand its impulse, and learns the gain. Returns whether the group has settled.
static bool read_group(const hw_row *row, strand_group group, double precision) {
    // Of the rate that the impulse makes. It covers the compliance that impulses.c adds.
    const double compliance_room = 1e-8;
    hw_strand *first = group.first;
    const hw_constraint *pull = &first->pull;
    group_sums sums = sum_group(row, group);
    double impulse = pull->impulse;
    // What cannot move bears whatever it takes to make the next grip slip.
    if (pull->inverse_mass == 0) {
        impulse = sums.firm_residual > precision ? pull->most
                  : sums.residual > precision    ? pull->knee
                                                 : 0;
    }
    double least = 1;
    double most = 1;
    for (hw_strand *strand = first; strand <= group.last; strand++) {
        strand->impulse = impulse * strand->weight + strand->offset;
        least = hw_min(least, strand->weight);
        most = hw_max(most, strand->weight);
    }
    const hw_strand *yielding = NULL;
    bool settled = pull->inverse_mass == 0 || first == group.last ||
                   hw_abs(first->gain * group_error(row, group, &yielding)) <=
                       precision + compliance_room * impulse * pull->inverse_mass;
    double change = sums.response - first->last_response;
    if (hw_abs(change) > precision) {
        first->gain =
            hw_clamp((hw_constraint_response(pull) - first->last_weighted) / change, least, most);
    }
    return settled;
}

typedef struct grip_round {
    uint32_t number;
    double precision;
    bool changed;  ///< A grip of the row that is being judged.
} grip_round;

static void change_grip(grip_round *round, hw_strand *strand, hw_slip slip) {
    if (!round->changed || round->number < BOLD_ROUNDS) {
        strand->slip = slip;
        round->changed = true;
    }
}

/// The rope that crosses a grip is what the strands on one side of it lack.
static void judge_slips(const hw_row *row, strand_group group, grip_round *round) {
    const hw_strand *yielding = NULL;
    double doubt = 2 * hw_abs(group_error(row, group, &yielding)) + round->precision;
    bool reel_holds = group.at_slot && group.last->impulse > row->pull.knee * (1 + at_bound);
    group_sums sums = sum_group(row, group);
    double whole = reel_holds ? sums.firm_residual : sums.residual;
    double to_hook = 0;
    for (hw_strand *strand = group.first; strand < group.last; strand++) {
        to_hook += strand->demand - strand_response(row, strand) - (strand == yielding ? whole : 0);
        bool idle = strand->impulse == 0 && strand[1].impulse == 0;
        if (!idle && ((strand->slip == HW_SLIPS_TO_HOOK && to_hook < -doubt) ||
                      (strand->slip == HW_SLIPS_TO_SLOT && to_hook > doubt))) {
            change_grip(round, strand, round->number < PATIENT_ROUNDS ? HW_STICKS : HW_RUNS_FREE);
        }
    }
}

static void judge_sticking(hw_strand *strand, grip_round *round) {
    double here = strand->impulse;
    double next = strand[1].impulse;
    if (hw_max(here, next) >
        (strand->ratio * hw_min(here, next) + strand->brake) * (1 + at_bound)) {
        change_grip(round, strand, here > next ? HW_SLIPS_TO_HOOK : HW_SLIPS_TO_SLOT);
    }
}

static void set_up_groups(const hw_row *row) {
    for (strand_group group = first_group(row); group.first; group = next_group(row, group)) {
        set_up_group(row, group);
    }
}

/// Returns whether the row needs another round, and if so sets that up.
static bool judge_row(const hw_row *row, grip_round round) {
    bool settled = true;
    for (strand_group group = first_group(row); group.first; group = next_group(row, group)) {
        settled &= read_group(row, group, round.precision);
    }
    for (strand_group group = first_group(row); group.first;) {
        strand_group next = next_group(row, group);
        judge_slips(row, group, &round);
        if (next.first) {
            judge_sticking(group.last, &round);
        }
        group = next;
    }
    if (round.changed) {
        for (hw_strand *strand = row->strands; strand < row->strands + row->segment_count;
             strand++) {
            strand->impulse = strand->impulse < strand->most ? strand->impulse : 0;
        }
        set_up_groups(row);
    }
    return round.changed || !settled;
}

/// Gives each strand its own constraint back, with the impulse that its group's gave it.
static void finish_strands(hw_row *row) {
    for (strand_group group = first_group(row); group.first; group = next_group(row, group)) {
        const hw_constraint *pull = &group.first->pull;
        bool stalled = pull->inverse_mass == 0 && group.last->impulse <= row->pull.knee &&
                       pull->knee < pull->most;
        double impulse = pull->impulse;
        for (hw_strand *strand = group.first; strand <= group.last; strand++) {
            strand->impulse = stalled ? strand->impulse : impulse * strand->weight + strand->offset;
        }
    }
    hw_row_find_strand_terms(row);
    for (uint32_t i = 0; i < row->segment_count; i++) {
        row->strands[i].pull.impulse = row->strands[i].impulse;
    }
    row->pull.impulse = hw_row_impulse(row, row->segment_count - 1);
}

void hw_solve_pulls(const hw_island *island, hw_constraint *first) {
    // Grips are judged this many times more coarsely, so that the solve's own error changes none.
    const double precision_room = 4;
    if (!island->has_strands) {
        hw_solve_impulses(island->members, first, island->precision);
        return;
    }
    for (const hw_row *row = island->rows; row; row = row->next) {
        if (row->strands) {
            read_strand_impulses(row);
            set_up_groups(row);
        }
    }
    bool again = true;
    for (uint32_t number = 0; again; number++) {
        hw_push_impulses(island->members, first, NULL);
        for (const hw_row *row = island->rows; row; row = row->next) {
            if (row->strands) {
                ask_groups(row);
            }
        }
        hw_solve_impulses(island->members, first, island->precision);
        again = false;
        for (const hw_row *row = island->rows; row && number < MOST_GRIP_ROUNDS; row = row->next) {
            again |=
                row->strands &&
                judge_row(row, (grip_round){number, precision_room * island->precision, false});
        }
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->strands) {
            finish_strands(row);
        }
    }
}
