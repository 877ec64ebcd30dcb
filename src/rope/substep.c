// Taking an island through a step, in substeps short enough that no taut span turns far.
#include "rope/island.h"

enum {
    MOST_SUBSTEPS = 128,
    /// Each substep of a rope that wraps costs sweeps, so there are fewer.
    MOST_SWEPT_SUBSTEPS = 32,
    MOST_CATCH_SPLITS = 4,
    CATCH_BISECTIONS = 24,
    MOST_NEWTON_STEPS = 16,
    MOST_SWEEP_TRIES = 3,
};

static bool row_is_live(const hw_row *row) { return row->rigid && !row->broken; }

/// The longest that the path may be when the rope has this length, `h` from now.
static double row_limit(const hw_row *row, double length, double h) {
    return hw_min(length, row->cap) + hw_max(0, row->excess - row->recovery * h);
}

static double reeled_length(const hw_row *row, double h) {
    const hw_rope *rope = row->rope;
    const hawser_tuning *tuning = &rope->tuning;
    double length = rope->length - rope->reel_speed * h;
    if (rope->reel_speed <= 0) {
        return hw_min(length, hw_max(rope->length, tuning->max_length));
    }
    double hurried = rope->length - rope->reel_speed * tuning->slack_reel_factor * h;
    return hw_max(hw_clamp(row->length, hurried, length), hw_min(rope->length, tuning->min_length));
}

static void limit_reel(const hw_island *island, hw_row *row, double time) {
    double force = row->rope->tuning.reel_force;
    row->most_reeling =
        time * (force > 0 ? force : island->mass * island->space->tolerances.reel_acceleration);
}

/// Finds the drift that draws over-long ropes back during the step.
static void plan_recovery(const hw_island *island) {
    double fastest = 0;
    for (hw_row *row = island->rows; row; row = row->next) {
        double over = row->length - hw_min(row->rope->length, row->cap);
        row->excess = row->rigid && over > island->space->tolerances.stretch ? over : 0;
        row->reel_demand = row->hold_demand = hw_min(row->excess > 0 ? over : hw_min(over, 0),
                                                     row->rope->tuning.recover_speed * island->dt) /
                                              island->dt;
        row->least = row->most_reeling = 0;
        fastest = hw_max(fastest, row->excess > 0 ? row->rope->tuning.recover_speed : 0);
    }
    if (fastest == 0) {
        return;
    }
    hw_solve_impulses(island);
    // Ropes that nearly oppose each other ask for a huge move across them.
    double share = 1;
    for (const hw_mover *mover = island->movers; mover; mover = mover->next) {
        share = hw_min(share, fastest / hw_max(hw_length(mover->push.linear), fastest));
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        row->recovery = hw_clamp(share * hw_row_response(row), 0, row->excess / island->dt);
    }
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->drift =
            (hw_twist){hw_scale(mover->push.linear, share), hw_scale(mover->push.angular, share)};
    }
    hw_island_clear_pushes(island);
}

static bool row_is_at_limit(const hw_island *island, const hw_row *row) {
    return row->rope->taut ||
           row->length >= row_limit(row, row->rope->length, 0) - island->space->tolerances.stretch;
}

static double choose_substep(const hw_island *island) {
    double rate = 1 / HW_LONGEST_SUBSTEP;
    uint32_t most = MOST_SUBSTEPS;
    for (const hw_row *row = island->rows; row; row = row->next) {
        const hawser_tuning *tuning = &row->rope->tuning;
        most = row->looks_ahead ? MOST_SWEPT_SUBSTEPS : most;
        rate = hw_max(rate, 2 * HW_PI * tuning->spring_hertz / HW_MOST_SPRING_PHASE);
        for (uint32_t i = 0; i < row->gauge.link_count && row_is_at_limit(island, row); i++) {
            const hw_strand *strand = &row->strands[i];
            const hw_mover *mover = strand->movers[1] ? strand->movers[1] : strand->movers[0];
            if (mover && strand->length > 0) {
                rate = hw_max(rate,
                              hw_sqrt(hw_turn_rate_squared(strand->relative, strand->direction,
                                                           strand->length, mover->body->gravity)) /
                                  HW_MOST_TURN);
            }
        }
    }
    double left = island->dt - island->time;
    double most_now = hw_max(most, island->dt / HW_LONGEST_SUBSTEP) * left / island->dt;
    return left / hw_pieces(hw_min(rate * left, most_now - 0.5), MOST_SUBSTEPS);
}

/// Whether a rope that is slack now is too short for `h` of free flight.
static bool row_overruns(const hw_island *island, const hw_row *row, double h) {
    return row_is_live(row) && !row->rope->taut &&
           hw_row_forecast(island, row, h).length > row_limit(row, reeled_length(row, h), h);
}

static bool any_slack_row_overruns(const hw_island *island, double h) {
    bool predicted = false;
    for (const hw_row *row = island->rows; row; row = row->next) {
        if (row_is_live(row) && !row_is_at_limit(island, row)) {
            if (!predicted) {
                hw_island_predict(island, h, h / 2);
                predicted = true;
            }
            if (row_overruns(island, row, h)) {
                return true;
            }
        }
    }
    return false;
}

/// Just short of the catch, so that it is met at its true speed.
static double time_of_catch(const hw_island *island, double h) {
    double slack = 0;
    for (uint32_t i = 0; i < CATCH_BISECTIONS; i++) {
        h /= 2;
        slack += any_slack_row_overruns(island, slack + h) ? 0 : h;
    }
    return slack;
}

static void catch_ropes(const hw_island *island, double h) {
    bool predicted = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        if (!row_is_live(row) || row->rope->taut) {
            continue;
        }
        if (!predicted) {
            hw_island_predict(island, h, h / 2);
            predicted = true;
        }
        if (row_overruns(island, row, h) && (island->lumped || row_is_at_limit(island, row))) {
            hw_catch(island, row);
        }
    }
    if (predicted) {
        hw_island_apply_pushes(island);
        for (hw_row *row = island->rows; row; row = row->next) {
            hw_row_measure(island, row);
        }
    }
}

/// A light body under great tension would swing across the rope faster than a substep can follow,
/// and blow up. It is given just enough extra mass and inertia to swing a radian a substep.
/// Returns whether any body needed it.
static bool steady_light_bodies(const hw_island *island, double h) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->stiffness = mover->turning_stiffness = 0;
    }
    for (const hw_row *row = island->rows; row; row = row->next) {
        double strain = row->impulse * h * (island->lumped ? 1 : 2);  // Tension times h².
        for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
            const hw_strand *strand = &row->strands[i / 2];
            hw_mover *mover = strand->movers[i % 2];
            if (mover) {
                double length = hw_max(strand->length, island->space->tolerances.leash / 4);
                double arm = hw_length(strand->arms[i % 2]);
                mover->stiffness += strain / length;
                mover->turning_stiffness += strain * arm * (1 + arm / length);
            }
        }
    }
    bool any = false;
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        const double *inverse = mover->body->inverse_inertia;
        double turning =
            mover->turning_stiffness * hw_max(inverse[0], hw_max(inverse[4], inverse[8]));
        if (mover->link_count > 1 && mover->stiffness * mover->inverse_mass > 1) {
            mover->inverse_mass = 1 / mover->stiffness;
            any = true;
        }
        if (turning * mover->inertia_share > 1) {
            mover->inertia_share = 1 / turning;
            any = true;
        }
    }
    for (hw_row *row = island->rows; row && any; row = row->next) {
        hw_row_find_mobility(row);
    }
    return any;
}

/// Turns what the forecast says is left to do into demands. Returns whether anything is.
static bool demand_positions(const hw_island *island, double h) {
    const double least_alignment = 0.7;  // No strand turns past 45°.
    bool unmet = false;
    hw_island_predict(island, h, 0);
    for (hw_row *row = island->rows; row; row = row->next) {
        if (!row_is_live(row)) {
            continue;
        }
        hw_forecast forecast = hw_row_forecast(island, row, h);
        double given = hw_row_response(row);
        double length = forecast.length + row->bias;
        double slope = hw_max(forecast.alignment, least_alignment);
        double to_reel =
            hw_min((length - row_limit(row, row->reeled_length, h)) / slope, forecast.room);
        double to_hold = hw_min(
            (length - row_limit(row, hw_max(row->reeled_length, row->rope->length), h)) / slope,
            forecast.room);
        row->reel_demand = given + to_reel / h;
        row->hold_demand = given + to_hold / h;
        double left = row->mode == HW_SLACK ? to_reel
                      : row->mode == HW_LIMITED
                          ? hw_max(to_hold, -to_reel)
                          : hw_abs(row->mode == HW_REELING ? to_reel : to_hold);
        unmet |= row->mobility > 0 && left > island->space->tolerances.rounding;
    }
    return unmet;
}

/// Newton's method on the first impulse. The pushes hold the answer, and the next poses follow it.
static void solve_positions(const hw_island *island, double h, bool steady) {
    for (uint32_t i = 0; demand_positions(island, h) && i < MOST_NEWTON_STEPS; i++) {
        hw_solve_impulses(island);
        if (i == 0 && steady && steady_light_bodies(island, h)) {
            hw_solve_impulses(island);
        }
    }
}

/// Sweeps the row's path from the start of the substep to the movers' next poses.
static hw_tracer sweep_ahead(const hw_island *island, hw_row *row, double h, hw_gauge *gauge) {
    const hw_rope *rope = row->rope;
    hw_tracer tracer = hw_rope_tracer(island->space, rope, &rope->ahead);
    tracer.time = island->time;
    tracer.sweeps = row->sweeps;
    const hw_mover *rider = row->strands[row->gauge.link_count - 1].movers[1];
    hw_pose rider_pose =
        rider ? rider->next_pose : hw_tracer_body_pose(&tracer, rope->rider, island->time + h);
    hw_pose anchor_pose = hw_tracer_body_pose(&tracer, rope->anchor_body, island->time + h);
    hw_vec3 slot = hw_to_world(&rider_pose, rope->slot);
    hw_carry(&tracer, island->time + h, rope->anchor_body, hw_to_world(&anchor_pose, rope->lifted),
             slot);
    hw_tighten(&tracer);
    hw_gauge_path(gauge, rope, &tracer, slot, false);
    row->sweeps = tracer.sweeps;
    return tracer;
}

static void keep_sweep(hw_row *row, const hw_tracer *tracer, const hw_gauge *gauge) {
    hw_mover *rider = row->strands[row->gauge.link_count - 1].movers[1];
    hw_tracer_store(tracer, &row->rope->ahead);
    row->gauge = *gauge;
    // A row that looks ahead moves only its rider in this step, whatever it comes to bend round.
    for (uint32_t i = 0; i < gauge->link_count; i++) {
        row->strands[i].movers[0] = row->strands[i].movers[1] = NULL;
    }
    row->strands[gauge->link_count - 1].movers[1] = rider;
}

/// Whether the swept length shows that the pull must be solved again. Sets the bias for that.
static bool sweep_disagrees(const hw_island *island, hw_row *row, double swept, double h) {
    double tolerance = island->space->tolerances.stretch;
    double bias = swept - hw_row_forecast(island, row, h).length;
    bool matters = row->impulse > 0 || swept > row_limit(row, row->reeled_length, h) + tolerance;
    bool affordable =
        row->rope->tuning.wrap_budget == 0 || row->sweeps < row->rope->tuning.wrap_budget / 4;
    if (!row_is_live(row) || !matters || !affordable || hw_abs(bias - row->bias) <= tolerance) {
        return false;
    }
    row->bias = bias;
    return true;
}

/// The links take bends for fixed pivots, but bends slide, come and go. So the path is swept to the
/// answer, and the difference corrects the next try. Each try starts from the same path, because
/// tightening is not continuous and the tries would not converge otherwise.
static void solve_along_paths(const hw_island *island, double h) {
    solve_positions(island, h, true);
    bool again = true;
    for (uint32_t tries = 1; tries < MOST_SWEEP_TRIES && again; tries++) {
        again = false;
        for (hw_row *row = island->rows; row; row = row->next) {
            if (!row->looks_ahead) {
                continue;
            }
            hw_gauge gauge;
            hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
            again |= sweep_disagrees(island, row, gauge.length, h);
            if (!again && island->row_count == 1) {
                keep_sweep(row, &tracer, &gauge);
                return;
            }
        }
        if (again) {
            solve_positions(island, h, false);
        }
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->looks_ahead) {
            hw_gauge gauge;
            hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
            keep_sweep(row, &tracer, &gauge);
        }
    }
}

static void wind_spring(hw_row *row, double h) {
    hw_rope *rope = row->rope;
    const hawser_tuning *tuning = &rope->tuning;
    bool overloaded =
        tuning->reel_force > 0 && row->total - row->total_before > tuning->reel_force * h;
    if (overloaded && row->reeled_length < rope->length) {
        row->stalled = true;
    } else {
        rope->length = row->reeled_length;
    }
    if (tuning->break_stretch > 0 && row->length - rope->length > tuning->break_stretch) {
        row->broken = !tuning->pay_out;
        rope->length = tuning->pay_out ? row->length - tuning->break_stretch : rope->length;
    }
}

/// Gives the rope the length that the reel achieved, now that the row is measured at the new poses.
static void wind_rigid(const hw_island *island, hw_row *row, double h) {
    hw_rope *rope = row->rope;
    double before = rope->length;
    rope->length = row->reeled_length;
    if (row->reeled_length < before && (row->mode == HW_LIMITED || row->mode == HW_HOLDING)) {
        rope->length = hw_clamp(row->length - hw_max(0, row->excess - row->recovery * h),
                                row->reeled_length, before);
        row->stalled |= row->mode == HW_HOLDING;
    }
    rope->reeled += hw_max(0, before - rope->length);
    rope->taut = row->impulse > 0;
    row->total += row->impulse;
    double over = row->length - hw_min(rope->length, row->cap);
    row->excess = over > island->space->tolerances.stretch ? over : 0;
}

/// The second impulse. It may take back some of the first, but never pushes on the whole: so a jump
/// in the path's length moves the rider without throwing it.
static void solve_velocities(const hw_island *island, double h) {
    bool any = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        const hw_rope *rope = row->rope;
        bool reels = rope->reel_speed > 0 ? rope->length > rope->tuning.min_length
                                          : rope->length < rope->tuning.max_length;
        double rate = reels && rope->length <= row->cap ? rope->reel_speed : 0;
        bool pulls = row_is_live(row) && (rope->taut || row->excess > 0);
        row->reel_demand = pulls ? row->outward + rate : -HW_HUGE;
        row->hold_demand = pulls ? row->outward + hw_min(rate, 0) : -HW_HUGE;
        row->least = -row->impulse;
        limit_reel(island, row, h / 2);
        any |= pulls;
    }
    if (any) {
        hw_solve_impulses(island);
        hw_island_apply_pushes(island);
        for (hw_row *row = island->rows; row; row = row->next) {
            row->total += row->impulse;
        }
    }
}

static void substep(hw_island *island, double h, double end_time) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->inverse_mass = 1 / mover->body->mass;
        mover->inertia_share = 1;
    }
    catch_ropes(island, h);
    for (hw_row *row = island->rows; row; row = row->next) {
        row->reeled_length = reeled_length(row, h);
        row->total_before = row->total;
        row->bias = row->impulse = row->least = 0;
        row->mode = HW_SLACK;
        hw_row_find_mobility(row);
        limit_reel(island, row, island->lumped ? h : h / 2);
    }
    hw_forces_before(island, h);
    if (island->lumped) {
        hw_limit_speeds(island, h);
    }
    solve_along_paths(island, h);
    hw_island_apply_pushes(island);
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->pose = mover->next_pose;
    }
    island->time = end_time;
    hw_forces_after(island, h);
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->rigid) {
            wind_rigid(island, row, h);
        } else if (!row->broken) {
            wind_spring(row, h);
        }
    }
    if (!island->lumped) {
        solve_velocities(island, h);
        hw_limit_speeds(island, h);
    }
}

void hw_island_advance(hw_island *island) {
    uint32_t splits = 0;
    while (island->time < island->dt) {
        for (hw_row *row = island->rows; row; row = row->next) {
            hw_row_measure(island, row);
        }
        if (island->time == 0) {
            plan_recovery(island);
        }
        double left = island->dt - island->time;
        double h = island->lumped ? left : choose_substep(island);
        if (!island->lumped && splits < MOST_CATCH_SPLITS && any_slack_row_overruns(island, h)) {
            double slack_time = time_of_catch(island, h);
            h = slack_time > 0 ? slack_time : h;
            splits++;
        }
        substep(island, h, h < left ? island->time + h : island->dt);
    }
}
