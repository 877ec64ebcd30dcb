// The slowest single step of a rope whose rider bounces through a thicket of rods at 500 m/s.
#include <stdlib.h>

#include "cases.h"
#include "crowd.h"
#include "measure.h"
#include "report.h"
#include "swings.h"

enum { rod_count = 150, tangle_count = 20, tangle_frames = 30 };
static const double tangle_speed = 500, thicket_half = 10, tangle_length = 60;

static hawser_world *thicket(uint64_t seed) {
    hawser_world *world = crowd_world(1, rod_count, NULL);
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

// Lowers each frame's time in `least`, and returns the most bends that the rope had.
static uint32_t run_tangle(hawser_world *world, uint64_t seed, double *least) {
    vec3 position = vec(0, thicket_half + 5, 0);
    vec3 anchor = add(position, vec(1, 0, 0));
    swing_set set = {&(swing){anchor, position, vec(0, 0, 0)}, 1, earth_gravity, world};
    crowd *rider = crowd_create(&set);
    must(world, hawser_hook_attach(world, rider->hooks[0], &anchor, 0, tangle_length));
    vec3 corner = vec(thicket_half, thicket_half, thicket_half);
    uint32_t most_bends = 0;
    for (int frame = 0; frame < tangle_frames; frame++) {
        vec3 from = position;
        vec3 goal = random_point(&seed, scale(corner, -1), corner);
        vec3 velocity = with_length(subtract(goal, from), tangle_speed);
        double start = cpu_ns();
        crowd_step(rider, &position, &velocity);
        least[frame] = fmin(least[frame], cpu_ns() - start);
        // The game's own collision stops the rider short of a rod, and the next step is told.
        hawser_hit hit = hit_between(world, from, position);
        if (hit.found) {
            position = add_scaled(from, subtract(position, from), 0.9 * hit.fraction);
        }
        uint32_t bends = crowd_rope(rider, 0).bend_count;
        most_bends = bends > most_bends ? bends : most_bends;
    }
    crowd_destroy(rider);
    return most_bends;
}

static double bare_joint_ns(const char **name) {
    swing *swings = open_air_swings(1000);
    double ns =
        time_fastest_joint(&(swing_set){swings, 1000, earth_gravity, NULL}, &open_swings, name);
    free(swings);
    return ns;
}

void figures_tangle(const level *mesh) {
    (void)mesh;
    double slowest = 0, total = 0;
    uint32_t most_bends = 0;
    for (uint64_t seed = 1; seed <= tangle_count; seed++) {
        hawser_world *world = thicket(seed);
        double least[tangle_frames];
        for (int frame = 0; frame < tangle_frames; frame++) {
            least[frame] = INFINITY;
        }
        for (int run = 0; run < timed_runs; run++) {
            uint32_t bends = run_tangle(world, ~seed, least);
            most_bends = bends > most_bends ? bends : most_bends;
        }
        for (int frame = 0; frame < tangle_frames; frame++) {
            slowest = fmax(slowest, least[frame]);
            total += least[frame];
        }
        hawser_world_destroy(world);
    }
    verify(most_bends >= 10, "the worst tangle had only %u bends", most_bends);
    report_figure("Hawser", most_bends, "bends", "tangle, largest");
    report_figure("Hawser", total / (tangle_count * tangle_frames) / 1000, "us",
                  "tangle, mean step");
    report_figure("Hawser", slowest / 1000, "us", "tangle, slowest step");
    const char *peer;
    report_figure("Hawser", slowest / bare_joint_ns(&peer), "joint steps",
                  "tangle, slowest step beside the bare joint");
}
