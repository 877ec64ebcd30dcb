// The geometry of a row: how its length depends on the bodies, and how an impulse moves them.
#include "rope/island.h"

static hw_pose immovable_pose(const hw_island *island, uint32_t body, double time) {
    const hw_body *carrier = &island->space->bodies[body];
    return island->space->frozen ? carrier->pose : hw_body_ahead(carrier, time);
}

typedef struct strand_end {
    hw_vec3 place, velocity;
} strand_end;

/// Also sets the arm of that end.
static strand_end place_end(const hw_island *island, const hw_link *link, hw_strand *strand,
                            int end) {
    const hw_space *space = island->space;
    const hw_body *body = hw_space_body(space, link->bodies[end]);
    hw_mover *mover = strand->movers[end];
    if (!body) {
        strand->arms[end] = HW_ZERO;
        return (strand_end){link->locals[end], HW_ZERO};
    }
    hw_pose pose = mover ? mover->pose : immovable_pose(island, link->bodies[end], island->time);
    hw_twist velocity = mover           ? mover->velocity
                        : space->frozen ? (hw_twist){0}
                                        : (hw_twist){body->velocity, body->spin};
    hw_vec3 arm = hw_rotate(pose.rotation, link->locals[end]);
    strand->arms[end] = arm;
    return (strand_end){hw_add(pose.position, arm),
                        hw_add(velocity.linear, hw_cross(velocity.angular, arm))};
}

static hw_twist mover_answer(const hw_mover *mover, hw_vec3 arm, hw_vec3 impulse) {
    hw_twist answer = {hw_scale(hw_across(impulse, mover->plane), mover->inverse_mass), HW_ZERO};
    if (mover->turns) {
        hw_vec3 torque = hw_scale(hw_cross(arm, impulse), mover->inertia_share);
        answer.angular =
            hw_tensor_apply(mover->body->inverse_inertia, mover->pose.rotation, torque);
    }
    return answer;
}

static hw_vec3 twist_at(hw_twist twist, hw_vec3 arm) {
    return hw_add(twist.linear, hw_cross(twist.angular, arm));
}

static hw_twist twist_sum(hw_twist a, hw_twist b) {
    return (hw_twist){hw_add(a.linear, b.linear), hw_add(a.angular, b.angular)};
}

void hw_mover_push(hw_mover *mover, hw_vec3 arm, hw_vec3 impulse) {
    if (mover) {
        mover->push = twist_sum(mover->push, mover_answer(mover, arm, impulse));
    }
}

void hw_island_measure(const hw_island *island) {
    for (hw_row *row = island->rows; row; row = row->next) {
        hw_row_measure(island, row);
    }
}

void hw_row_push(const hw_row *row, double impulse) {
    for (uint32_t i = 0; i < row->gauge.link_count; i++) {
        const hw_strand *strand = &row->strands[i];
        hw_mover_push(strand->movers[0], strand->arms[0], hw_scale(strand->direction, impulse));
        hw_mover_push(strand->movers[1], strand->arms[1], hw_scale(strand->direction, -impulse));
    }
}

double hw_row_response(const hw_row *row) {
    double response = 0;
    for (uint32_t i = 0; i < row->gauge.link_count; i++) {
        const hw_strand *strand = &row->strands[i];
        for (int end = 0; end < 2; end++) {
            if (strand->movers[end]) {
                double speed = hw_dot(twist_at(strand->movers[end]->push, strand->arms[end]),
                                      strand->direction);
                response += end == 0 ? speed : -speed;
            }
        }
    }
    return response;
}

void hw_row_find_mobility(hw_row *row) {
    // A body under a bend is pulled by two strands, so every pair of ends on one mover counts.
    row->mobility = 0;
    for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
        const hw_strand *pulled = &row->strands[i / 2];
        const hw_mover *mover = pulled->movers[i % 2];
        if (!mover) {
            continue;
        }
        hw_twist answer = mover_answer(mover, pulled->arms[i % 2], pulled->direction);
        for (uint32_t k = 0; k < 2 * row->gauge.link_count; k++) {
            const hw_strand *felt = &row->strands[k / 2];
            if (felt->movers[k % 2] == mover) {
                double speed = hw_dot(twist_at(answer, felt->arms[k % 2]), felt->direction);
                row->mobility += i % 2 == k % 2 ? speed : -speed;
            }
        }
    }
}

void hw_row_measure(const hw_island *island, hw_row *row) {
    row->length = row->gauge.fixed_length;
    row->outward = 0;
    for (uint32_t i = 0; i < row->gauge.link_count; i++) {
        hw_strand *strand = &row->strands[i];
        strand_end from = place_end(island, &row->gauge.links[i], strand, 0);
        strand_end to = place_end(island, &row->gauge.links[i], strand, 1);
        hw_vec3 span = hw_sub(to.place, from.place);
        strand->length = hw_length(span);
        strand->direction = strand->length > 0 ? hw_scale(span, 1 / strand->length) : HW_ZERO;
        strand->relative = hw_sub(to.velocity, from.velocity);
        row->length += strand->length;
        row->outward += hw_dot(strand->relative, strand->direction);
    }
    hw_row_find_mobility(row);
}

void hw_island_clear_pushes(const hw_island *island) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->push = (hw_twist){0};
    }
}

void hw_island_apply_pushes(const hw_island *island) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->velocity = twist_sum(mover->velocity, mover->push);
        mover->pulled = twist_sum(mover->pulled, mover->push);
        mover->push = (hw_twist){0};
    }
}

void hw_island_predict(const hw_island *island, double h, double fall) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        hw_twist velocity = twist_sum(twist_sum(mover->velocity, mover->push), mover->drift);
        velocity.linear = hw_add_scaled(velocity.linear, mover->body->gravity, fall);
        mover->next_pose.position = hw_add_scaled(mover->pose.position, velocity.linear, h);
        mover->next_pose.rotation =
            hw_is_zero(velocity.angular)
                ? mover->pose.rotation
                : hw_quat_turned(mover->pose.rotation, hw_scale(velocity.angular, h));
    }
}

static hw_vec3 next_place(const hw_island *island, const hw_link *link, const hw_mover *mover,
                          int end, double h) {
    if (link->bodies[end] == HW_NONE) {
        return link->locals[end];
    }
    hw_pose pose =
        mover ? mover->next_pose : immovable_pose(island, link->bodies[end], island->time + h);
    return hw_to_world(&pose, link->locals[end]);
}

hw_forecast hw_row_forecast(const hw_island *island, const hw_row *row, double h) {
    hw_forecast forecast = {.length = row->gauge.fixed_length};
    double movable = 0;
    for (uint32_t i = 0; i < row->gauge.link_count; i++) {
        const hw_link *link = &row->gauge.links[i];
        const hw_strand *strand = &row->strands[i];
        hw_vec3 span = hw_sub(next_place(island, link, strand->movers[1], 1, h),
                              next_place(island, link, strand->movers[0], 0, h));
        double length = hw_length(span);
        forecast.length += length;
        if ((strand->movers[0] || strand->movers[1]) && length > 0) {
            double along = hw_dot(span, strand->direction);
            forecast.alignment += along / length;
            forecast.room += hw_max(0, along - hw_length(hw_across(span, strand->direction)));
            movable++;
        }
    }
    forecast.alignment = movable > 0 ? forecast.alignment / movable : 1;
    return forecast;
}
