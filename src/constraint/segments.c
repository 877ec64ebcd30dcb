// The geometry of a row: how its length depends on the bodies, and how an impulse moves them.
#include "constraint/segments.h"

#include "rope/guides.h"

static hw_segment_end end_on(const hw_path_editor *editor, uint32_t body, hw_vec3 point) {
    hw_pose frame = hw_editor_body_pose(editor, body, editor->time);
    return (hw_segment_end){.body = body,
                            .local = body == HW_NONE ? point : hw_to_local(&frame, point)};
}

/// `point` is the node's true point.
static hw_segment_end end_at_node(const hw_rope *rope, const hw_path_editor *editor, uint32_t index,
                                  hw_vec3 point) {
    const hw_guide *guide = hw_node_guide(rope, &editor->nodes[index]);
    if (index == 0) {
        return (hw_segment_end){.body = rope->anchor_body,
                                .local = hw_rope_true_start(rope, editor->frozen)};
    }
    return guide ? (hw_segment_end){.body = guide->body, .local = guide->point}
                 : end_on(editor, hw_editor_node_body(editor, &editor->nodes[index]), point);
}

static void add_segment(hw_row *row, const hw_path_editor *editor, uint32_t node,
                        hw_segment_end from, hw_segment_end to) {
    hw_segment *segment = &row->segments[row->segment_count++];
    hw_node_kind first = editor->nodes[node].kind;
    hw_node_kind second = node + 1 < editor->count ? editor->nodes[node + 1].kind : HW_NODE_FREE;
    segment->lead = row->fixed_length;
    segment->ends[0] = from;
    segment->ends[1] = to;
    segment->node = node;
    segment->has_stop =
        (first == HW_NODE_GUIDE && (second == HW_NODE_GUIDE || second == HW_NODE_END)) ||
        (node + editor->frozen == 0 && second == HW_NODE_GUIDE);
}

double hw_row_find_segments(hw_row *row, const hw_path_editor *editor, bool snagged) {
    HW_ASSERT(row->segment_capacity > 0);
    const hw_rope *rope = row->rope;
    uint32_t body = rope->anchor_body;
    hw_vec3 point = hw_editor_place(editor, body, hw_rope_true_start(rope, editor->frozen));
    double length = hw_rope_frozen_length(rope, editor->frozen);
    uint32_t last = editor->count - 1 - !snagged;
    row->fixed_length = length;
    row->segment_count = 0;
    for (uint32_t i = 1; i <= last; i++) {
        uint32_t next_body = hw_rope_node_body(rope, editor, &editor->nodes[i]);
        hw_vec3 next = hw_rope_true_point(rope, editor, &editor->nodes[i]);
        double span = hw_distance(point, next);
        length += span;
        if (body == next_body || row->segment_count + 1 == row->segment_capacity) {
            row->fixed_length += span;
        } else {
            add_segment(row, editor, i - 1, end_at_node(rope, editor, i - 1, point),
                        end_at_node(rope, editor, i, next));
        }
        body = next_body;
        point = next;
    }
    add_segment(row, editor, last, end_at_node(rope, editor, last, point),
                (hw_segment_end){.body = rope->rider, .local = rope->slot});
    return length;
}

typedef struct end_motion {
    hw_vec3 place, velocity;
} end_motion;

/// Also sets the end's arm.
static end_motion place_end(const hw_island *island, hw_segment_end *end) {
    if (end->body == HW_NONE) {
        return (end_motion){end->local, HW_ZERO};
    }
    const hw_body *body = hw_context_stepped_body(island->context, end->body);
    hw_pose pose = end->member ? end->member->pose
                               : hw_context_extrapolate(island->context, end->body, island->time);
    hw_twist velocity = end->member ? end->member->velocity
                        : body      ? (hw_twist){body->velocity, body->spin}
                                    : (hw_twist){0};
    end->arm = hw_rotate(pose.rotation, end->local);
    return (end_motion){hw_add(pose.position, end->arm),
                        hw_add(velocity.linear, hw_cross(velocity.angular, end->arm))};
}

void hw_segment_push(const hw_segment *segment, hw_vec3 impulse) {
    hw_member_push(segment->ends[1].member, hw_twist_at(segment->ends[1].arm, impulse));
    hw_member_push(segment->ends[0].member, hw_twist_at(segment->ends[0].arm, hw_negate(impulse)));
}

double hw_segment_inverse_mass(const hw_segment *segment, hw_vec3 direction) {
    double inverse_mass = 0;
    for (int i = 0; i < 2; i++) {
        const hw_segment_end *end = &segment->ends[i];
        hw_twist axis = hw_twist_at(end->arm, direction);
        inverse_mass += end->member ? hw_twist_dot(axis, hw_member_answer(end->member, axis)) : 0;
    }
    return inverse_mass;
}

void hw_island_measure(const hw_island *island) {
    for (hw_row *row = island->rows; row; row = row->next) {
        hw_row_measure(island, row);
    }
}

double hw_fastest_segment(const hw_island *island) {
    double speed = 0;
    for (const hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; i < row->segment_count; i++) {
            speed = hw_max(speed, hw_length(row->segments[i].relative));
        }
    }
    return speed;
}

void hw_add_segment_terms(hw_constraint *constraint, const hw_segment *segment, double weight) {
    for (int i = 0; i < 2; i++) {
        const hw_segment_end *end = &segment->ends[i];
        if (!end->member) {
            continue;
        }
        hw_twist axis = hw_twist_at(end->arm, hw_scale(segment->direction, i ? -weight : weight));
        // A body under a bend is pulled by two segments.
        uint32_t k = 0;
        while (k < constraint->term_count && constraint->terms[k].member != end->member) {
            k++;
        }
        constraint->terms[k] = (hw_term){
            end->member,
            k < constraint->term_count ? hw_twist_add(constraint->terms[k].axis, axis) : axis};
        constraint->term_count += k == constraint->term_count;
    }
}

void hw_row_find_strand_terms(hw_row *row) {
    for (uint32_t i = 0; i < row->segment_capacity; i++) {
        hw_constraint *pull = &row->strands[i].pull;
        pull->terms = &row->strand_terms[(size_t)HW_STRAND_TERMS * i];
        pull->term_count = 0;
        if (i < row->segment_count) {
            hw_add_segment_terms(pull, &row->segments[i], 1);
        }
        hw_constraint_find_inverse_mass(pull);
    }
}

static void find_terms(hw_row *row) {
    row->pull.term_count = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        hw_add_segment_terms(&row->pull, &row->segments[i], 1);
    }
    hw_constraint_find_inverse_mass(&row->pull);
    if (row->strands) {
        hw_row_find_strand_terms(row);
    }
}

void hw_row_measure(const hw_island *island, hw_row *row) {
    row->length = row->fixed_length;
    row->outward = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        hw_segment *segment = &row->segments[i];
        end_motion from = place_end(island, &segment->ends[0]);
        end_motion to = place_end(island, &segment->ends[1]);
        hw_vec3 span = hw_sub(to.place, from.place);
        segment->length = hw_length(span);
        segment->direction = segment->length > 0 ? hw_scale(span, 1 / segment->length) : HW_ZERO;
        segment->relative = hw_sub(to.velocity, from.velocity);
        row->length += segment->length;
        row->outward += hw_dot(segment->relative, segment->direction);
    }
    find_terms(row);
}

void hw_find_next_poses(const hw_island *island, double h, double fall) {
    for (hw_member *member = island->members; member; member = member->next) {
        hw_twist velocity = hw_twist_add(member->velocity, member->push);
        velocity.linear =
            hw_add_scaled(hw_add(velocity.linear, member->drift), member->body->gravity, fall);
        member->next_pose.position = hw_add_scaled(member->pose.position, velocity.linear, h);
        member->next_pose.rotation =
            hw_is_zero(velocity.angular)
                ? member->pose.rotation
                : hw_quat_turned(member->pose.rotation, hw_scale(velocity.angular, h));
    }
}

static hw_vec3 next_place(const hw_island *island, const hw_segment_end *end, double h) {
    if (end->body == HW_NONE) {
        return end->local;
    }
    hw_pose pose = end->member
                       ? end->member->next_pose
                       : hw_context_extrapolate(island->context, end->body, island->time + h);
    return hw_to_world(&pose, end->local);
}

hw_forecast hw_row_forecast(const hw_island *island, const hw_row *row, double h) {
    hw_forecast forecast = {.length = row->fixed_length};
    double movable = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        const hw_segment *segment = &row->segments[i];
        hw_vec3 span = hw_sub(next_place(island, &segment->ends[1], h),
                              next_place(island, &segment->ends[0], h));
        double length = hw_length(span);
        forecast.length += length;
        if (row->strands) {
            row->strands[i].growth = length - segment->length;
            row->strands[i].alignment = length > 0 ? hw_dot(span, segment->direction) / length : 1;
        }
        if ((segment->ends[0].member || segment->ends[1].member) && length > 0) {
            double along = hw_dot(span, segment->direction);
            forecast.alignment += along / length;
            forecast.room += hw_max(0, along - hw_length(hw_across(span, segment->direction)));
            movable++;
        }
    }
    forecast.alignment = movable > 0 ? forecast.alignment / movable : 1;
    return forecast;
}
