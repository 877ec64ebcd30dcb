// A rope with no mass cannot be slack on one side of a bend and loaded on the other, so sticking
// only means that no strand lengthens. That needs no record of which part of the rope is where. Two
// places keep one all the same: the first grip, so that a controller's errors do not ratchet rope
// through it; and each rider, whose brake can hold with slack behind it.
#include "constraint/strands.h"

#include "rope/guides.h"

/// No grip is stronger, which keeps the sums exact enough.
static const double most_ratio = 1e6;
/// Any exponent past this gives more than that ratio, and is cut so that it cannot overflow.
static const double most_exponent = 20;

/// The force with which a rider holds or hauls.
static double grip_force(const hw_rope *hook) {
    return hook->reel_speed == 0         ? hook->brake
           : hook->tuning.reel_force > 0 ? hw_max(hook->brake, hook->tuning.reel_force)
                                         : HW_HUGE;
}

bool hw_rope_has_grips(const hw_step_context *context, const hw_rope *rope) {
    bool any = rope->tuning.friction > 0;
    for (const hw_guide *guide = rope->guides; guide < rope->guides + rope->guide_count; guide++) {
        any |= guide->friction > 0 || hw_guide_hook(context, guide);
    }
    return any && !rope->tuning.rod;
}

/// The sum of friction times turn along a path.
typedef struct turn_sum {
    hw_vec3 point, direction;
    double friction;  ///< Of the last node.
    double sum;
} turn_sum;

/// Ends the turn at the last node. Nodes that lie together make one turn.
static void turn_toward(turn_sum *turns, hw_vec3 point, double friction, double least_span) {
    hw_vec3 span = hw_sub(point, turns->point);
    if (hw_length(span) > least_span) {
        turns->sum += hw_is_zero(turns->direction)
                          ? 0
                          : turns->friction * hw_angle_between(turns->direction, hw_unit(span));
        turns->direction = hw_unit(span);
        turns->point = point;
    }
    turns->friction = friction;
}

static double friction_on(const hw_path_editor *editor, const hw_rope *rope, uint32_t shape) {
    return rope->tuning.friction *
           (shape == HW_NONE ? 1 : editor->context->level.shapes[shape].friction_factor);
}

static turn_sum sum_coil(const hw_rope *rope, const hw_path_editor *editor) {
    turn_sum turns = {.point = hw_editor_place(editor, rope->anchor_body, rope->anchor)};
    for (uint32_t i = 0; i < editor->frozen; i++) {
        const hw_bend *bend = &rope->path.bends[i];
        turn_toward(&turns, hw_editor_place(editor, rope->anchor_body, bend->position),
                    friction_on(editor, rope, bend->shape), editor->tolerances->lazy);
    }
    return turns;
}

void hw_find_grips(hw_row *row, const hw_path_editor *editor) {
    const hw_rope *rope = row->rope;
    turn_sum turns = sum_coil(rope, editor);
    uint32_t next = 0;  // The segment that the grip leads to.
    hw_rope *rider = NULL;
    for (uint32_t i = 1; next < row->segment_count; i++) {
        const hw_node *node = &editor->nodes[i < editor->count ? i : i - 1];
        const hw_guide *guide = hw_node_guide(rope, node);
        hw_vec3 point = i + 1 < editor->count ? hw_rope_true_point(rope, editor, node)
                                              : hw_editor_place(editor, rope->rider, rope->slot);
        turn_toward(&turns, point, guide ? guide->friction : friction_on(editor, rope, node->shape),
                    editor->tolerances->lazy);
        if (i > row->segments[next].node) {
            double ratio =
                turns.sum > 0 ? hw_min(hw_exp(hw_min(turns.sum, most_exponent)), most_ratio) : 1;
            *(next == 0 ? &row->anchor_ratio : &row->strands[next - 1].ratio) = ratio;
            row->strands[next > 0 ? next - 1 : 0].rider = rider;
            rider = NULL;
            turns.sum = 0;
            next++;
        }
        rider = guide && !rider ? hw_guide_hook(editor->context, guide) : rider;
    }
    row->strands[row->segment_count - 1].rider = NULL;
}

/// Keeps each record within what the path allows, which is how it follows a slip.
static void fit_records(hw_row *row) {
    double over = row->segment_count > 1 ? hw_row_over_length(row) : 0;
    row->rope->anchor_excess = hw_clamp(row->rope->anchor_excess, hw_min(0, over), hw_max(0, over));
    double segments = 0;
    for (uint32_t i = 0; i + 1 < row->segment_count; i++) {
        hw_strand *strand = &row->strands[i];
        segments += row->segments[i].length;
        double before = row->segments[i].lead + segments;
        if (strand->rider) {
            double slack = hw_max(0, -over);
            double held = strand->rider->length > 0
                              ? strand->rider->length
                              : before + slack * before / hw_max(row->length, slack);
            strand->rider->length = hw_clamp(held, before, before + slack);
        }
    }
}

static void place_excess(const hw_step_context *context, hw_row *row) {
    const hw_segment *first = &row->segments[0];
    for (int i = 0; i < 2 && !row->rope->just_laid; i++) {
        const hw_body *body = hw_context_body(context, first->ends[i].body);
        if (body) {
            hw_vec3 error = hw_sub(hw_to_world(&body->pose, first->ends[i].local),
                                   hw_to_world(&body->expected, first->ends[i].local));
            row->rope->anchor_excess += (i ? 1 : -1) * hw_dot(error, first->direction);
        }
    }
    fit_records(row);
    double crossing = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        crossing += hw_dot(row->segments[i].relative, row->segments[i].direction);
        row->strands[i].crossing = crossing;
    }
}

void hw_place_excess(const hw_island *island) {
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->strands) {
            place_excess(island->context, row);
        }
    }
}

void hw_row_begin_solve(hw_row *row, double duration, double most) {
    row->solved_count = row->segment_count;
    row->pull.impulse = 0;
    row->pull.most = hw_row_most(row, most);
    row->pull.least = row->rope->tuning.rod ? -row->pull.most : 0;
    for (uint32_t i = 0; row->strands && i < row->segment_capacity; i++) {
        hw_strand *strand = &row->strands[i];
        strand->pull.impulse = 0;
        strand->most = hw_clamp(row->strength - strand->total, 0, most);
        strand->brake = strand->rider ? grip_force(strand->rider) * duration : 0;
        strand->slip = strand->ratio > 1 || strand->brake > 0 ? HW_STICKS : HW_RUNS_FREE;
    }
}

void hw_guess_slips(hw_row *row, double least_speed) {
    for (uint32_t i = 0; row->strands && row->rope->taut && i + 1 < row->segment_count; i++) {
        hw_strand *strand = &row->strands[i];
        if (strand->slip == HW_STICKS && !strand->rider && hw_abs(strand->crossing) > least_speed) {
            strand->slip = strand->crossing > 0 ? HW_SLIPS_TO_HOOK : HW_SLIPS_TO_SLOT;
        }
    }
}

/// The last strand asks for what the others have left of the row's demand. An elastic rope has its
/// spring at the slot, so there that strand gives exactly the spring's impulse.
static void leave_rest_to_slot(hw_row *row) {
    hw_strand *last = &row->strands[row->segment_count - 1];
    last->demand = row->pull.demand;
    last->firm_demand = row->pull.firm_demand;
    for (hw_strand *strand = row->strands; strand < last; strand++) {
        strand->firm_demand = strand->demand;
        last->demand -= strand->demand;
        last->firm_demand -= strand->demand;
    }
    if (!hw_row_holds(row)) {
        last->demand = last->firm_demand = HW_HUGE;
        last->most = row->sprung;
        row->pull.knee = HW_UNBOUNDED;
    }
}

static double anchor_share(const hw_row *row) {
    double over = hw_row_over_length(row);
    return over != 0 && row->rigid ? hw_clamp(row->rope->anchor_excess / over, 0, 1) : 0;
}

void hw_share_recovery(hw_row *row) {
    for (uint32_t i = 0; i < row->segment_count; i++) {
        hw_strand *strand = &row->strands[i];
        strand->most = row->pull.most;
        strand->demand = i == 0 ? anchor_share(row) * row->pull.demand : 0;
        // A drift is no load, and rides on whatever tension there is.
        strand->brake = strand->slip == HW_STICKS ? row->pull.most / 2 : 0;
    }
    leave_rest_to_slot(row);
}

/// Sliding and turning change a segment's length in proportion to this.
static double sideways_weight(const hw_segment *segment) {
    return segment->length > 0
               ? hw_length_squared(hw_across(segment->relative, segment->direction)) /
                     segment->length
               : 0;
}

static double sideways_share(const hw_row *row, uint32_t index) {
    double sum = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        sum += sideways_weight(&row->segments[i]);
    }
    return sum > 0 ? sideways_weight(&row->segments[index]) / sum : 0;
}

static bool is_braked(const hw_strand *strand) { return strand->brake > 0 && strand->rider; }

void hw_share_positions(hw_row *row, double h, double slope, double sideways) {
    double share = anchor_share(row);
    double first = share * (hw_row_over_length(row) - hw_row_allowance(row, h));
    double segments = 0;
    double spent = 0;
    for (uint32_t i = 0; i + 1 < row->segment_count; i++) {
        hw_strand *strand = &row->strands[i];
        segments += row->segments[i].length;
        double before = row->segments[i].lead + segments;
        // By how much the strands up to here must shorten.
        double wanted = is_braked(strand)
                            ? before - strand->rider->length + strand->rider->reel_speed * h +
                                  (row->excess > 0 ? first : 0)
                        : i == 0 ? first
                                 : spent;
        strand->demand = hw_constraint_response(&strand->pull) +
                         (strand->growth + wanted - spent) / slope / h +
                         sideways * sideways_share(row, i);
        spent = wanted;
    }
    leave_rest_to_slot(row);
    // Each strand has its own slope. With the row's, one would overshoot as another fell short, and
    // the rope would creep.
    for (hw_strand *strand = row->strands; strand < row->strands + row->segment_count; strand++) {
        double given = hw_constraint_response(&strand->pull);
        double worth = slope / hw_max(strand->alignment, HW_LEAST_ALIGNMENT);
        strand->demand = given + (strand->demand - given) * worth;
        strand->firm_demand = given + (strand->firm_demand - given) * worth;
    }
}

void hw_share_velocities(hw_row *row, double h) {
    double spent = 0;
    for (uint32_t i = 0; i + 1 < row->segment_count; i++) {
        hw_strand *strand = &row->strands[i];
        const hw_segment *segment = &row->segments[i];
        double hauled = is_braked(strand) ? strand->rider->reel_speed : spent;
        strand->demand = hw_dot(segment->relative, segment->direction) + hauled - spent -
                         row->rubbed / h * sideways_share(row, i);
        spent = hauled;
    }
    leave_rest_to_slot(row);
    for (hw_strand *strand = row->strands; strand < row->strands + row->segment_count; strand++) {
        bool stays_slack =
            strand->was_slack && (row->rigid || strand + 1 < row->strands + row->segment_count);
        strand->most = stays_slack && row->excess == 0 ? 0 : strand->most;
    }
}

void hw_credit_sliding(hw_row *row, double length) {
    row->strands[0].growth += length * sideways_share(row, 0);
}

void hw_equalise_strands(hw_row *row) {
    for (uint32_t i = 0;
         row->strands && row->solved_count != row->segment_count && i < row->segment_capacity;
         i++) {
        row->strands[i].pull.impulse = i < row->segment_count ? row->pull.impulse : 0;
        row->strands[i].total = row->total;
    }
}

void hw_record_grips(hw_row *row, double h) {
    row->rope->anchor_excess += row->strands[0].growth;
    for (hw_strand *strand = row->strands; strand < row->strands + row->segment_count; strand++) {
        strand->was_slack = strand->pull.impulse == 0;
        if (strand->rider) {
            strand->rider->length =
                hw_max(strand->rider->length - strand->rider->reel_speed * h, 1 / HW_HUGE);
        }
    }
    fit_records(row);
}

double hw_most_hauling_work(const hw_row *row) {
    double work = 0;
    for (uint32_t i = 0; row->strands && i + 1 < row->segment_count; i++) {
        const hw_strand *strand = &row->strands[i];
        work += strand->rider ? 2 * hw_abs(strand->rider->reel_speed *
                                           (strand->pull.impulse - strand[1].pull.impulse))
                              : 0;
    }
    return work;
}

double hw_anchor_total(const hw_row *row) {
    return row->strands ? row->strands[0].total / row->anchor_ratio : row->total;
}
