// Everything that acts on an island besides the rigid pull: gravity, springs, pumping, speed limits
// and redirected catches.
#include "constraint/forces.h"
#include "constraint/formulas.h"
#include "constraint/segments.h"

/// A swing picks a new plane after the rope has been slack by this share of its length.
static const double plane_forgetting_slack = 0.1;

void hw_add_gravity(const hw_island *island, double time) {
    for (hw_member *member = island->members; member; member = member->next) {
        member->velocity.linear =
            hw_add_scaled(member->velocity.linear, member->body->gravity, time);
    }
}

double hw_island_weight(const hw_island *island) {
    return island->mass * hw_max(hw_length(island->members->body->gravity),
                                 island->context->tolerances.standard_gravity);
}

static bool row_is_swinging(const hw_island *island, const hw_row *row) {
    return row->broken == HAWSER_REASON_NONE && hw_row_rider(row) &&
           (row->rope->taut ||
            (row->length > row->rope->length - island->context->tolerances.stretch &&
             row->outward + row->rope->reel_speed > -island->context->tolerances.still));
}

static double spring_impulse(const hw_island *island, const hw_row *row, double time, double h,
                             double foresight) {
    double way = row->rope->tuning.rod && row->length < row->rope->length ? -1 : 1;
    hw_spring spring = {.mass = island->context->bodies[row->rope->rider].mass,
                        .inverse_mass = row->pull.inverse_mass,
                        .stretch = way * (row->length - row->rope->length),
                        .outward = way * row->outward,
                        .sharers = 1};
    if (row->rigid || row->broken != HAWSER_REASON_NONE || spring.stretch <= 0) {
        return 0;
    }
    for (uint32_t i = 0; i < row->pull.term_count; i++) {
        spring.sharers = hw_max(spring.sharers, row->pull.terms[i].member->segment_count);
    }
    return way *
           hw_row_most(row, hw_spring_impulse(&row->rope->tuning, &spring, time, h, foresight));
}

void hw_add_rope_forces(const hw_island *island, double time, double h, double foresight) {
    for (hw_row *row = island->rows; row; row = row->next) {
        hw_rope *rope = row->rope;
        double impulse = spring_impulse(island, row, time, h, foresight);
        if (!row->rigid) {
            row->sprung = row->strands ? impulse : 0;
            hw_constraint_push(&row->pull, impulse - row->sprung);
            row->total += impulse - row->sprung;
            rope->taut = impulse != 0;
        }
        if (hw_rope_pumps(rope) && row_is_swinging(island, row)) {
            const hw_segment *segment = hw_row_last_segment(row);
            hw_member *rider = segment->ends[1].member;
            rider->push.linear = hw_add(
                rider->push.linear,
                hw_across(hw_pump(rope, segment->direction, rider->plane, time), rider->plane));
        }
    }
    hw_apply_pushes(island->members);
}

/// The normal of the upright plane that `way` lies in, or zero if it points up or down.
static hw_vec3 upright_plane(hw_vec3 way, hw_vec3 up, double least) {
    hw_vec3 normal = hw_cross(up, way);
    return hw_length(normal) > least ? hw_unit(normal) : HW_ZERO;
}

static void hold_to_plane(const hw_island *island, const hw_row *row) {
    hw_rope *rope = row->rope;
    const hw_segment *segment = hw_row_last_segment(row);
    hw_member *rider = segment->ends[1].member;
    if (row->length < rope->length * (1 - plane_forgetting_slack)) {
        rope->swing_plane = HW_ZERO;
    }
    if (!row_is_swinging(island, row) || !hw_is_zero(island->context->plane_normal)) {
        return;
    }
    const double steering_skins = 1000;  // So that a thousandth of a radian off upright counts.
    double skin = island->context->tolerances.skin;
    hw_vec3 up = hw_context_up(island->context, rider->body);
    const hw_vec3 ways[3] = {segment->relative, hw_scale(segment->direction, segment->length),
                             hw_scale(hw_unit(rope->move), steering_skins * skin)};
    for (int i = 0; i < 3 && hw_is_zero(rope->swing_plane); i++) {
        rope->swing_plane = upright_plane(ways[i], up, skin);
    }
    rider->plane = rope->swing_plane;
    rider->push.linear =
        hw_add_scaled(rider->push.linear, rider->plane, -hw_dot(segment->relative, rider->plane));
}

void hw_hold_swings_to_planes(const hw_island *island) {
    bool any = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->rope->tuning.pump_planar) {
            hold_to_plane(island, row);
            any = true;
        }
    }
    if (any) {
        hw_apply_pushes(island->members);
        hw_island_measure(island);
    }
}

/// Changes the velocity of a segment's slot end past its hook end, at the expense of both.
static void brake_segment(const hw_island *island, const hw_segment *segment, hw_vec3 change) {
    double inverse_mass = hw_segment_inverse_mass(segment, hw_unit(change));
    if (inverse_mass > 0) {
        hw_segment_push(segment, hw_scale(change, 1 / inverse_mass));
        hw_apply_pushes(island->members);
    }
}

void hw_limit_speeds(const hw_island *island, double h) {
    for (hw_row *row = island->rows; row; row = row->next) {
        const hawser_tuning *tuning = &row->rope->tuning;
        if (!hw_has_speed_limits(tuning) || !row_is_swinging(island, row)) {
            continue;
        }
        hw_row_measure(island, row);
        const hw_segment *segment = hw_row_last_segment(row);
        // Applied rope by rope, so that two ropes on one rider do not both take the same excess.
        brake_segment(island, segment,
                      hw_swing_braking(tuning, segment->relative, segment->direction, h));
    }
}

void hw_limit_whirls(const hw_island *island, double h) {
    for (hw_row *row = island->rows; row; row = row->next) {
        const hw_segment *segment = &row->segments[0];
        double most = HW_MOST_FORCED_TURN * row->length / h;
        if (!hw_row_holds(row) || !hw_row_is_at_limit(island, row) || row->segment_count > 1 ||
            hw_length_squared(segment->relative) <= most * most) {
            continue;
        }
        hw_row_measure(island, row);
        hw_vec3 across = hw_across(segment->relative, segment->direction);
        brake_segment(island, segment, hw_sub(hw_limit(across, most), across));
        hw_row_measure(island, row);
    }
}

/// Notes the jolt, and redirects it if the tuning says so.
static void catch_rope(const hw_island *island, hw_row *row) {
    const hawser_tuning *tuning = &row->rope->tuning;
    const hw_segment *segment = hw_row_last_segment(row);
    double paying_out =
        row->rope->length < tuning->max_length ? hw_max(0, -row->rope->reel_speed) : 0;
    double lost = row->outward - paying_out;
    if (lost <= 0 || row->pull.inverse_mass <= 0) {
        return;
    }
    double cut = lost;
    if (tuning->redirect_limit > 1 && segment->ends[1].member) {
        hw_vec3 across = hw_across(segment->relative, segment->direction);
        double tangential = hw_length(across);
        // No more energy may go into the swing than the catch takes.
        double inverse_mass = hw_segment_inverse_mass(segment, hw_unit(across));
        double speed = hw_sqrt(
            tangential * tangential +
            lost * lost * (tangential > 0 ? hw_min(1, inverse_mass / row->pull.inverse_mass) : 1));
        double kept = hw_min(speed, tuning->redirect_limit * tangential);
        if (inverse_mass > 0) {
            hw_segment_push(segment, hw_scale(hw_unit(across), (kept - tangential) / inverse_mass));
        }
        cut = speed - kept;
    }
    // Where friction shares the stop among several strands, the solve must find it.
    if ((tuning->redirect_limit > 1 || tuning->redirect_bounce > 0) &&
        hw_row_pull_count(row) == 1) {
        // A bounce too small to be a jolt would only keep a hanging rider jittering.
        double bounce =
            cut > island->context->tolerances.least_jolt ? tuning->redirect_bounce * cut : 0;
        hw_constraint *pull = hw_row_pull(row, 0);
        pull->impulse = hw_row_most(row, (lost + bounce) / row->pull.inverse_mass);
        hw_constraint_push(pull, pull->impulse);
        hw_row_count_impulses(row, 1);
        pull->impulse = 0;
    }
    row->jolt = hw_max(row->jolt, cut);
}

bool hw_row_overruns(const hw_island *island, const hw_row *row, double h) {
    if (!hw_row_holds(row) || row->rope->taut || row->rope->tuning.rod) {
        return false;
    }
    double path = hw_row_forecast(island, row, h).length;
    return path > hw_row_limit(row, hw_reeled_length(row->rope, row->rope->length, h, path), h);
}

void hw_catch_ropes(const hw_island *island, double h) {
    bool has_poses = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        if (!hw_row_holds(row) || row->rope->taut) {
            continue;
        }
        if (!has_poses) {
            hw_find_next_poses(island, h, h / 2);
            has_poses = true;
        }
        if (hw_row_overruns(island, row, h) &&
            (island->takes_engine_step || hw_row_is_at_limit(island, row))) {
            catch_rope(island, row);
        }
    }
    if (has_poses) {
        hw_apply_pushes(island->members);
        hw_island_measure(island);
    }
}

void hw_break_overloaded_rows(const hw_island *island) {
    const double rounding = 1e-9;  // Of the strength, which a sum of impulses may just miss.
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->rope->tuning.break_force > 0 && row->broken == HAWSER_REASON_NONE &&
            hw_row_peak_total(row) >= row->strength * (1 - rounding)) {
            row->broken = HAWSER_REASON_OVERLOADED;
        }
    }
}
