// Times crowds of swinging riders, and holds the level-bends case.
#include "swings.h"

#include <stdio.h>
#include <stdlib.h>

#include "cases.h"
#include "measure.h"
#include "report.h"
#include "rider_set.h"
#include "worlds.h"

const swing_kind open_swings = {.lead_in = 2, .timed = 20};
// The lead-in gives a rope time to meet the level.
const swing_kind bent_swings = {.lead_in = 30, .timed = 30, .least_bends = 1, .most_bends = 4};

const rope_engine *const rope_engines[] = {
    &hawser_engine,
#ifdef BENCH_HAS_ODE
    &ode_engine,
#endif
#ifdef BENCH_HAS_BULLET
    &bullet_engine,
#endif
    NULL,
};

swing *open_air_swings(uint32_t count) {
    swing *swings = zeroed(count, sizeof *swings);
    uint64_t seed = 3;
    for (uint32_t i = 0; i < count; i++) {
        vec3 out = random_direction(&seed);
        out.y = -fabs(out.y);
        swings[i].anchor = random_point(&seed, vec(-200, 20, -200), vec(200, 40, 200));
        swings[i].position = add_scaled(swings[i].anchor, out, random_between(&seed, 5, 20));
        swings[i].velocity = with_length(cross(out, random_direction(&seed)), 10);
    }
    return swings;
}

// As a share of the kinetic energy that the swing started with.
static double energy_gained(const swing *start, const swing *from, const swing *to,
                            double gravity) {
    double gained = (dot(to->velocity, to->velocity) - dot(from->velocity, from->velocity)) / 2 +
                    gravity * (to->position.y - from->position.y);
    return gained / (dot(start->velocity, start->velocity) / 2);
}

static bool has_moved_on_rope(const swing *start, const swing *from, const swing *to) {
    return distance(to->position, from->position) > 0.01 &&
           distance(to->position, start->anchor) < 1.02 * distance(start->position, start->anchor);
}

static bool has_bends(const rider_set *riders, uint32_t index, const swing_kind *kind) {
    hawser_rope_state rope = rider_set_rope(riders, index);
    return rope.phase == HAWSER_PHASE_ATTACHED && rope.bend_count >= kind->least_bends &&
           rope.bend_count <= kind->most_bends;
}

static swing *copy_states(const swing_set *set, const vec3 *positions, const vec3 *velocities) {
    swing *states = zeroed(set->count, sizeof *states);
    for (uint32_t i = 0; i < set->count; i++) {
        states[i] = (swing){set->swings[i].anchor, positions[i], velocities[i]};
    }
    return states;
}

// One rider may rightly lose energy, when its rope leaves a bend with a jolt, but the crowd keeps
// it. The bounds are wide enough for every peer; the accuracy figures tell them apart.
static void verify_swings(const rope_engine *engine, void *self, const swing_set *set,
                          const swing_kind *kind, const swing *from, const swing *to) {
    uint32_t strays = 0;
    double mean_gain = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        double gain = energy_gained(&set->swings[i], &from[i], &to[i], set->gravity);
        mean_gain += gain / set->count;
        strays += !(gain < 0.2) || !has_moved_on_rope(&set->swings[i], &from[i], &to[i]) ||
                  (engine == &hawser_engine && !has_bends(self, i, kind));
    }
    verify(strays == 0, "%u of %s's %u riders did not swing as they should", strays, engine->name,
           set->count);
    verify(fabs(mean_gain) < 0.02, "%s's riders' energy changed by %.1f%%", engine->name,
           100 * mean_gain);
}

static double run_swings(double (*now)(void), const rope_engine *engine, const swing_set *set,
                         const swing_kind *kind, bool verified) {
    vec3 *positions = zeroed(set->count, sizeof *positions);
    vec3 *velocities = zeroed(set->count, sizeof *velocities);
    for (uint32_t i = 0; i < set->count; i++) {
        positions[i] = set->swings[i].position;
        velocities[i] = set->swings[i].velocity;
    }
    void *self = engine->create(set);
    for (int frame = 0; frame < kind->lead_in; frame++) {
        engine->step(self, positions, velocities);
    }
    swing *from = copy_states(set, positions, velocities);
    double start = now();
    for (int frame = 0; frame < kind->timed; frame++) {
        engine->step(self, positions, velocities);
    }
    double spent = now() - start;
    swing *to = copy_states(set, positions, velocities);
    if (verified) {
        verify_swings(engine, self, set, kind, from, to);
    }
    engine->destroy(self);
    free(from);
    free(to);
    free(positions);
    free(velocities);
    return spent / set->count / kind->timed;
}

double time_swings_by(double (*now)(void), const rope_engine *engine, const swing_set *set,
                      const swing_kind *kind) {
    double least = INFINITY;
    for (int run = 1; run <= timed_runs; run++) {
        least = fmin(least, run_swings(now, engine, set, kind, run == timed_runs));
    }
    return least;
}

double time_fastest_joint(const swing_set *set, const swing_kind *kind, const char **name) {
    double least = NAN;
    *name = NULL;
    for (const rope_engine *const *peer = rope_engines + 1; *peer; peer++) {
        double ns = time_swings_by(cpu_ns, *peer, set, kind);
        if (!*name || ns < least) {
            least = ns;
            *name = (*peer)->name;
        }
    }
    return least;
}

static void race_joints(const swing_set *set, const swing_kind *kind, case_result *result) {
    result->hawser_ns = result->peer_ns = NAN;
    for (int run = 1; run <= racing_rounds * timed_runs; run++) {
        bool verified = run % timed_runs == 0;
        result->hawser_ns =
            fmin(result->hawser_ns, run_swings(cpu_ns, &hawser_engine, set, kind, verified));
        for (const rope_engine *const *peer = rope_engines + 1; *peer; peer++) {
            double ns = run_swings(cpu_ns, *peer, set, kind, verified);
            if (!result->peer || ns < result->peer_ns) {
                result->peer_ns = ns;
                result->peer = (*peer)->name;
            }
        }
    }
}

void case_level_bends(const level *mesh) {
    enum { riders = 1000 };
    hawser_world *world = world_for(riders, 1, NULL);
    level_add(mesh, world);
    audition cast = audition_swings(mesh, world, &bent_swings, riders);
    case_result result = {"level-bends", NAN, NAN, NULL, "the level has no room for such swings"};
    verify(cast.found > 0, "%s: %s", result.name, result.note);
    if (cast.found > 0) {
        swing_set set = {cast.swings, riders, earth_gravity, world};
        race_joints(&set, &bent_swings, &result);
        snprintf(result.note, sizeof result.note,
                 "a rider's step; %u different swings at %.1f m/s with %.1f bends; %u triangles",
                 cast.found, cast.mean_speed, cast.mean_bends, mesh->triangle_count);
    }
    report_case(&result);
    free(cast.swings);
    hawser_world_destroy(world);
}
