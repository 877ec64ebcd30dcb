// How a rope's cost changes with the number of ropes, triangles and shapes, and its memory.
#include <stdlib.h>

#include "cases.h"
#include "crowd.h"
#include "measure.h"
#include "report.h"
#include "swings.h"

static size_t bytes_with_riders(uint32_t count) {
    size_t bytes = 0;
    swing *swings = open_air_swings(count);
    swing_set set = {swings, count, earth_gravity, crowd_world(count, 1, &bytes)};
    crowd *riders = crowd_create(&set);
    size_t held = bytes;
    crowd_destroy(riders);
    hawser_world_destroy(set.world);
    verify(bytes == 0, "a destroyed world still holds %zu bytes", bytes);
    free(swings);
    return held;
}

// All on one rider.
static size_t bytes_with_hooks(uint32_t count) {
    size_t bytes = 0;
    hawser_world_def def = crowd_world_def(1, 1);
    def.max_ropes = count;
    count_allocations(&def, &bytes);
    hawser_world *world;
    must(NULL, hawser_world_create(&def, &world));
    hawser_body_def body;
    hawser_body_def_init(world, &body, sizeof body);
    hawser_hook_def hook;
    hawser_hook_def_init(world, &hook, sizeof hook);
    must(world, hawser_body_create(world, &body, &hook.rider));
    for (uint32_t i = 0; i < count; i++) {
        hawser_rope_id id;
        must(world, hawser_hook_create(world, &hook, &id));
    }
    size_t held = bytes;
    hawser_world_destroy(world);
    return held;
}

static double time_in_open_air(uint32_t count) {
    swing *swings = open_air_swings(count);
    swing_set set = {swings, count, earth_gravity, NULL};
    double ns = time_swings(&hawser_engine, &set, &open_swings);
    free(swings);
    return ns;
}

static double time_in_level(const rope_engine *engine, uint32_t count, uint32_t triangles,
                            uint32_t shapes) {
    level mesh = level_generate(triangles);
    hawser_world *world = crowd_world(count, shapes, NULL);
    level_add(&mesh, world, shapes);
    audition cast = audition_swings(&mesh, world, &free_swings, count);
    verify(cast.found == count, "only %u of %u swings were found", cast.found, count);
    swing_set set = {cast.swings, cast.found, earth_gravity, world};
    double ns = cast.found ? time_swings(engine, &set, &free_swings) : NAN;
    free(cast.swings);
    hawser_world_destroy(world);
    level_free(&mesh);
    return ns;
}

void figures_scaling(const level *mesh) {
    (void)mesh;
    report_figure("Hawser", (double)(bytes_with_hooks(2000) - bytes_with_hooks(1000)) / 1000,
                  "bytes", "memory for a rope");
    report_figure("Hawser", (double)(bytes_with_riders(2000) - bytes_with_riders(1000)) / 1000,
                  "bytes", "memory for a rope and its rider");
    for (uint32_t count = 1000; count <= 100000; count *= 10) {
        report_figure("Hawser", time_in_open_air(count), "ns", "open-air step, of %u ropes", count);
    }
    static const uint32_t levels[][3] = {
        {1000, 100000, 1}, {10000, 100000, 1}, {1000, 1000000, 1}, {1000, 100000, 10000}};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        uint32_t count = levels[i][0], triangles = levels[i][1], shapes = levels[i][2];
        report_figure("Hawser", time_in_level(&hawser_engine, count, triangles, shapes), "ns",
                      "level-free, %u ropes, %u triangles, %u shape%s", count, triangles, shapes,
                      shapes == 1 ? "" : "s");
    }
    report_figure("Hawser", time_in_level(&hawser_reeling_engine, 1000, 100000, 1), "ns",
                  "level-free, 1000 ropes that reel");
}
