// The slowest single step of a rope whose rider bounces through a thicket of rods at 500 m/s.
#include <stdlib.h>

#include "cases.h"
#include "measure.h"
#include "report.h"
#include "rider_set.h"
#include "swings.h"
#include "worlds.h"

enum { rod_count = 150, tangle_count = 20, tangle_frames = 30 };
static const double tangle_speed = 500, thicket_half = 10, tangle_length = 60;

static hawser_world *thicket(uint64_t seed) {
    hawser_world *world = world_for(1, rod_count, NULL);
    vec3 corner = vec(thicket_half, thicket_half, thicket_half);
    for (int i = 0; i < rod_count; i++) {
        hawser_shape_def def;
        hawser_shape_def_init(world, &def, sizeof def);
        def.type = i % 2 ? HAWSER_SHAPE_CYLINDER : HAWSER_SHAPE_BOX;
        def.radius = random_between(&seed, 0.05, 0.3);
        def.half_height = 4;
        def.half = vec(def.radius, def.half_height, def.radius);
        def.pose.position = random_point(&seed, scale(corner, -1), corner);
        vec3 axis = random_direction(&seed);
        def.pose.rotation = (hawser_quat){axis.x, axis.y, axis.z, 1};
        hawser_shape_id rod;
        must(world, hawser_shape_create(world, &def, &rod));
    }
    return world;
}

typedef struct tangle_tally {
    uint32_t most_bends, snagged_frames;
    double slowest, total;
} tangle_tally;

// Lowers each frame's time in `least`. A `budget` of 0 leaves the default.
static void run_tangle(hawser_world *world, uint64_t seed, uint32_t budget, double *least,
                       tangle_tally *tally) {
    vec3 position = vec(0, thicket_half + 5, 0);
    vec3 anchor = add(position, vec(1, 0, 0));
    swing_set set = {&(swing){anchor, position, vec(0, 0, 0)}, 1, earth_gravity, world};
    rider_set *rider = rider_set_create(&set);
    must(world, hawser_hook_attach(world, rider->hooks[0], &anchor, 0, tangle_length));
    vec3 corner = vec(thicket_half, thicket_half, thicket_half);
    hawser_tuning tuning;
    must(world, hawser_rope_get_tuning(world, rider->hooks[0], &tuning, sizeof tuning));
    tuning.wrap_budget = budget ? budget : tuning.wrap_budget;
    must(world, hawser_rope_set_tuning(world, rider->hooks[0], &tuning));
    for (int frame = 0; frame < tangle_frames; frame++) {
        vec3 from = position;
        vec3 goal = random_point(&seed, scale(corner, -1), corner);
        vec3 velocity = with_length(subtract(goal, from), tangle_speed);
        double start = cpu_ns();
        rider_set_step(rider, &position, &velocity);
        least[frame] = fmin(least[frame], cpu_ns() - start);
        // The game's own collision stops the rider short of a rod, and the next step is told.
        hawser_hit hit = hit_between(world, from, position);
        if (hit.found) {
            position = add_scaled(from, subtract(position, from), 0.9 * hit.fraction);
        }
        hawser_rope_state rope = rider_set_rope(rider, 0);
        tally->most_bends =
            rope.bend_count > tally->most_bends ? rope.bend_count : tally->most_bends;
        tally->snagged_frames += (rope.flags & HAWSER_FLAG_SNAGGED) != 0;
    }
    rider_set_destroy(rider);
}

static double bare_joint_ns(const char **name) {
    swing *swings = open_air_swings(1000);
    double ns =
        time_fastest_joint(&(swing_set){swings, 1000, earth_gravity, NULL}, &open_swings, name);
    free(swings);
    return ns;
}

static tangle_tally run_tangles(uint32_t budget) {
    tangle_tally tally = {0};
    for (uint64_t seed = 1; seed <= tangle_count; seed++) {
        hawser_world *world = thicket(seed);
        double least[tangle_frames];
        for (int frame = 0; frame < tangle_frames; frame++) {
            least[frame] = INFINITY;
        }
        for (int run = 0; run < timed_runs; run++) {
            run_tangle(world, ~seed, budget, least, &tally);
        }
        for (int frame = 0; frame < tangle_frames; frame++) {
            tally.slowest = fmax(tally.slowest, least[frame]);
            tally.total += least[frame];
        }
        hawser_world_destroy(world);
    }
    return tally;
}

static void report_tangles(const char *name, uint32_t budget) {
    const double frames = tangle_count * tangle_frames;
    tangle_tally tally = run_tangles(budget);
    verify(tally.most_bends >= 10, "the worst tangle had only %u bends", tally.most_bends);
    report_figure("Hawser", tally.most_bends, "bends", "%s, largest", name);
    report_figure("Hawser", 100 * tally.snagged_frames / (frames * timed_runs), "%",
                  "%s, steps snagged", name);
    report_figure("Hawser", tally.total / frames / 1000, "us", "%s, mean step", name);
    report_figure("Hawser", tally.slowest / 1000, "us", "%s, slowest step", name);
    const char *peer;
    report_figure("Hawser", tally.slowest / bare_joint_ns(&peer), "joint steps",
                  "%s, slowest step beside the bare joint", name);
}

void figures_tangle(const level *mesh) {
    (void)mesh;
    report_tangles("tangle", 0);
    report_tangles("tangle on a budget of 50", 50);
}
