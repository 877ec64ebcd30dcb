// Taking an island through a step, in substeps short enough that no taut span turns far.
#include "rope/island.h"

enum {
    MOST_SUBSTEPS = 128,
    /// Each substep of a rope that wraps costs sweeps, so there are fewer.
    MOST_SWEPT_SUBSTEPS = 32,
    MOST_CATCH_SPLITS = 4,
    CATCH_BISECTIONS = 24,
};

/// `path` is how long the path will be after `h` of free flight: slack is taken in faster, up to
/// it.
static double reeled_length(const hw_row *row, double h, double path) {
    const hw_rope *rope = row->rope;
    const hawser_tuning *tuning = &rope->tuning;
    double length = rope->length - rope->reel_speed * h;
    if (rope->reel_speed <= 0) {
        return hw_min(length, hw_max(rope->length, tuning->max_length));
    }
    double hurried = rope->length - rope->reel_speed * tuning->slack_reel_factor * h;
    return hw_max(hw_clamp(path, hurried, length), hw_min(rope->length, tuning->min_length));
}

static void limit_reel(const hw_island *island, hw_row *row, double time) {
    double force = row->rope->tuning.reel_force;
    row->most_reeling =
        time * (force > 0 ? force : island->mass * island->space->tolerances.reel_acceleration);
}

static double choose_substep(const hw_island *island) {
    double rate = 1 / HW_LONGEST_SUBSTEP;
    uint32_t most = MOST_SUBSTEPS;
    for (const hw_row *row = island->rows; row; row = row->next) {
        const hawser_tuning *tuning = &row->rope->tuning;
        most = row->looks_ahead ? MOST_SWEPT_SUBSTEPS : most;
        rate = hw_max(rate, 2 * HW_PI * tuning->spring_hertz / HW_MOST_SPRING_PHASE);
        for (uint32_t i = 0; i < row->gauge.link_count && hw_row_is_at_limit(island, row); i++) {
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
    if (!hw_row_is_live(row) || row->rope->taut) {
        return false;
    }
    double path = hw_row_forecast(island, row, h).length;
    return path > hw_row_limit(row, reeled_length(row, h, path), h);
}

static bool any_slack_row_overruns(const hw_island *island, double h) {
    bool predicted = false;
    for (const hw_row *row = island->rows; row; row = row->next) {
        if (hw_row_is_live(row) && !hw_row_is_at_limit(island, row)) {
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
        if (!hw_row_is_live(row) || row->rope->taut) {
            continue;
        }
        if (!predicted) {
            hw_island_predict(island, h, h / 2);
            predicted = true;
        }
        if (row_overruns(island, row, h) && (island->lumped || hw_row_is_at_limit(island, row))) {
            hw_catch(island, row);
        }
    }
    if (predicted) {
        hw_island_apply_pushes(island);
        hw_island_measure(island);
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
    double achieved = row->length - hw_max(0, row->excess - row->recovery * h);
    bool held_back = row->mode == HW_LIMITED || row->mode == HW_HOLDING ||
                     achieved > row->reeled_length + island->space->tolerances.stretch;
    if (row->reeled_length < before && held_back) {
        rope->length = hw_clamp(achieved, row->reeled_length, before);
        row->stalled |=
            row->mode == HW_HOLDING || before - rope->length < island->space->tolerances.still * h;
    }
    row->shortening = hw_max(0, before - rope->length);
    rope->reeled += row->shortening;
    rope->taut = row->impulse > 0;
    row->total += row->impulse;
    double over = row->length - hw_min(rope->length, row->cap);
    row->excess = over > island->space->tolerances.stretch ? over : 0;
}

/// The second impulse. It may take back some of the first, but never pushes on the whole: so a jump
/// in the path's length moves the rider without throwing it.
static void solve_velocities(const hw_island *island, double h) {
    const double most_leverage = 10;  // Of a push over the speed that asks for it.
    bool any = false;
    double fastest = 0;
    for (hw_row *row = island->rows; row; row = row->next) {
        const hw_rope *rope = row->rope;
        bool reels = rope->reel_speed > 0 ? rope->length > rope->tuning.min_length
                                          : rope->length < rope->tuning.max_length;
        double rate = reels && rope->length <= row->cap ? rope->reel_speed : 0;
        bool pulls = hw_row_is_live(row) && (rope->taut || row->excess > 0);
        row->reel_demand = pulls ? row->outward + rate : -HW_HUGE;
        row->hold_demand = pulls ? row->outward + hw_min(rate, 0) : -HW_HUGE;
        row->least = -row->impulse;
        limit_reel(island, row, h / 2);
        any |= pulls;
        fastest = hw_max(fastest, pulls ? hw_abs(row->reel_demand) : 0);
    }
    for (const hw_mover *mover = island->movers; mover && island->row_count > 1;
         mover = mover->next) {
        fastest = hw_max(fastest, hw_length(mover->velocity.linear) / most_leverage);
    }
    if (any) {
        hw_solve_impulses(island);
        if (island->row_count > 1) {
            hw_limit_pushes(island, most_leverage * fastest);
        }
        hw_island_apply_pushes(island);
        for (hw_row *row = island->rows; row; row = row->next) {
            row->total += row->impulse;
        }
    }
}

static void plan_reels(const hw_island *island, double h) {
    bool predicted = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        double path = HW_HUGE;
        if (row->rope->reel_speed > 0 && row->rope->tuning.slack_reel_factor > 1) {
            if (!predicted) {
                hw_island_predict(island, h, island->lumped ? h : h / 2);
                predicted = true;
            }
            path = hw_row_forecast(island, row, h).length + island->space->tolerances.stretch / 2;
        }
        row->reeled_length = reeled_length(row, h, path);
    }
}

static void substep(hw_island *island, double h, double end_time) {
    for (hw_mover *mover = island->movers; mover; mover = mover->next) {
        mover->inertia_share = 1 - mover->body->firmness;
        mover->inverse_mass = mover->inertia_share / mover->body->mass;
    }
    hw_limit_whirls(island, h);
    catch_ropes(island, h);
    plan_reels(island, h);
    for (hw_row *row = island->rows; row; row = row->next) {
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
    hw_solve_along_paths(island, h);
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

/// Whether a lone rider is plainly inside a wall: its centre has met a face, or is well within its
/// radius of a bend. The game's collision will stop it before that. Swinging on inside the wall
/// could come out again, and offer a move that skips the wall.
static bool rider_hit_a_wall(const hw_island *island) {
    const hw_row *row = island->rows;
    const hw_path *ahead = &row->rope->ahead;
    double radius = island->space->bodies[row->rope->rider].radius;
    return island->row_count == 1 && row->looks_ahead && radius > 0 &&
           hw_is_zero(row->rope->slot) &&
           (ahead->stuck == HAWSER_REASON_BLOCKED ||
            (ahead->bend_count > 0 && row->gauge.last_span < radius / 2));
}

void hw_island_advance(hw_island *island) {
    uint32_t splits = 0;
    island->substep = island->dt;
    while (island->time < island->dt) {
        hw_island_measure(island);
        if (island->time == 0) {
            hw_plan_recovery(island);
        }
        double left = island->dt - island->time;
        double h = island->lumped ? left : choose_substep(island);
        if (!island->lumped && splits < MOST_CATCH_SPLITS && any_slack_row_overruns(island, h)) {
            double slack_time = time_of_catch(island, h);
            h = slack_time > 0 ? slack_time : h;
            splits++;
        }
        island->substep = h;
        hw_ledger ledger = hw_open_ledger(island);
        substep(island, h, h < left ? island->time + h : island->dt);
        hw_close_ledger(island, &ledger, h);
        if (island->time < island->dt && rider_hit_a_wall(island)) {
            island->rows->rope->has_ahead = false;
            return;
        }
    }
}
