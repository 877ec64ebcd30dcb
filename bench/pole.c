// The pole case, and the same at three speeds for accuracy.
#include "pole.h"

#include <stdio.h>

#include "cases.h"
#include "measure.h"
#include "report.h"
#include "rider_set.h"
#include "worlds.h"

enum { longest_path = 2050 };
// The rider goes this many metres, which is about two turns.
static const double pole_journey = 80;

typedef struct chain_setting {
    winding result;
    int substeps, iterations;
} chain_setting;

// The rope starts straight, 10 cm clear of the pole, which is 2 m along it.
static swing pole_swing(double speed) {
    vec3 anchor = vec(-2, 0, -pole_radius - 0.1);
    return (swing){anchor, add(anchor, vec(pole_rope_length, 0, 0)), vec(0, 0, speed)};
}

static int pole_frames(double speed) { return (int)lround(pole_journey / speed / frame_seconds); }

void winding_follow(winding *result, const vec3 *points, uint32_t count, vec3 before,
                    const swing *start) {
    double rope_turns = -turns_between(start->anchor, start->position), rope_length = 0;
    for (uint32_t i = 1; i < count; i++) {
        rope_turns += turns_between(points[i - 1], points[i]);
        rope_length += distance(points[i - 1], points[i]);
    }
    result->turns += turns_between(before, points[count - 1]);
    result->stretch = fmax(result->stretch, rope_length / pole_rope_length - 1);
    // Passing through the pole changes the difference by a whole turn.
    result->held = result->held && fabs(rope_turns - result->turns) < 0.5;
}

static hawser_world *pole_world(void) {
    hawser_world *world = world_for(1, 1, NULL);
    hawser_shape_def def;
    hawser_shape_def_init(world, &def, sizeof def);
    def.type = HAWSER_SHAPE_CYLINDER;
    def.radius = pole_radius;
    def.half_height = 5;
    hawser_shape_id pole;
    must(world, hawser_shape_create(world, &def, &pole));
    return world;
}

// The first run is watched frame by frame. The others repeat it against the clock.
static winding wind_hawser(double speed) {
    swing start = pole_swing(speed);
    swing_set set = {&start, 1, 0, pole_world()};
    int frames = pole_frames(speed);
    winding result = {.held = true, .ns = INFINITY};
    for (int run = 0; run <= timed_runs; run++) {
        rider_set *rider = rider_set_create(&set);
        vec3 position = start.position, velocity = start.velocity;
        double began = cpu_ns();
        for (int frame = 0; frame < frames; frame++) {
            vec3 before = position;
            rider_set_step(rider, &position, &velocity);
            if (run == 0) {
                vec3 path[longest_path];
                uint32_t count = 0;
                must(set.world,
                     hawser_rope_get_path(set.world, rider->hooks[0], path, longest_path, &count));
                result.held = result.held && count >= 2;
                if (result.held) {
                    winding_follow(&result, path, count, before, &start);
                }
            }
        }
        result.ns = fmin(result.ns, (cpu_ns() - began) / frames);
        result.speed = length(velocity);
        rider_set_destroy(rider);
    }
    hawser_world_destroy(set.world);
    verify(result.held && result.turns > 1.5, "Hawser's rope did not wind the pole at %g m/s",
           speed);
    return result;
}

// Tries more and more steps a frame, with several iteration counts. `result.held` is false if no
// setting holds, or Bullet is not built in.
static chain_setting cheapest_chain(double speed) {
    chain_setting best = {.result = {false, NAN, NAN, NAN, NAN}};
#ifdef BENCH_HAS_BULLET
    static const int substeps[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256};
    static const int iterations[] = {2, 5, 10, 20, 50};
    swing start = pole_swing(speed);
    int frames = pole_frames(speed);
    for (size_t i = 0; i < sizeof iterations / sizeof *iterations; i++) {
        for (size_t s = 0; s < sizeof substeps / sizeof *substeps; s++) {
            winding tried = bullet_chain_wind(&start, frames, substeps[s], iterations[i]);
            if (tried.held && !(tried.ns >= best.result.ns)) {
                best = (chain_setting){tried, substeps[s], iterations[i]};
            }
            if (tried.held || tried.ns > best.result.ns) {
                break;
            }
        }
    }
    for (int run = 1; best.result.held && run < timed_runs; run++) {
        winding again = bullet_chain_wind(&start, frames, best.substeps, best.iterations);
        best.result.ns = fmin(best.result.ns, again.ns);
    }
#else
    (void)speed;
#endif
    return best;
}

void case_pole(const level *mesh) {
    (void)mesh;
    winding ours = wind_hawser(20);
    chain_setting chain = cheapest_chain(20);
    case_result result = {"pole", ours.ns, chain.result.ns, NULL, ""};
    snprintf(result.note, sizeof result.note, "a frame; %.1f turns", ours.turns);
    if (chain.result.held) {
        result.peer = "Bullet";
        snprintf(result.note, sizeof result.note,
                 "a frame; %.1f turns; the chain takes %d steps of %d iterations, and stretches "
                 "%.0f%%",
                 ours.turns, chain.substeps, chain.iterations, 100 * chain.result.stretch);
    }
    report_case(&result);
}

void figures_pole(const level *mesh) {
    (void)mesh;
    static const double speeds[] = {5, 20, 50};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        double speed = speeds[i];
        const winding results[] = {wind_hawser(speed), cheapest_chain(speed).result};
        const char *const names[] = {"Hawser", "Bullet"};
        for (int j = 0; j < 2; j++) {
            report_figure(names[j], results[j].stretch * pole_rope_length * 1000, "mm",
                          "pole at %g m/s, stretch", speed);
        }
        for (int j = 0; j < 2; j++) {
            report_figure(names[j], 100 * results[j].speed / speed, "%",
                          "pole at %g m/s, speed kept", speed);
        }
        for (int j = 0; j < 2; j++) {
            report_figure(names[j], results[j].ns / 1000, "us", "pole at %g m/s, a frame", speed);
        }
    }
}
