// The memory that a rope and a rider take.
#include <stdlib.h>

#include "cases.h"
#include "measure.h"
#include "report.h"
#include "rider_set.h"
#include "swings.h"
#include "worlds.h"

static size_t bytes_with_riders(uint32_t count) {
    size_t bytes = 0;
    swing *swings = open_air_swings(count);
    swing_set set = {swings, count, earth_gravity, world_for(count, 1, &bytes)};
    rider_set *riders = rider_set_create(&set);
    size_t held = bytes;
    rider_set_destroy(riders);
    hawser_world_destroy(set.world);
    verify(bytes == 0, "a destroyed world still holds %zu bytes", bytes);
    free(swings);
    return held;
}

// All on one rider.
static size_t bytes_with_hooks(uint32_t count) {
    size_t bytes = 0;
    hawser_world_def def = world_def_for(1, 1);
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

void figures_memory(const level *mesh) {
    (void)mesh;
    report_figure("Hawser", (double)(bytes_with_hooks(2000) - bytes_with_hooks(1000)) / 1000,
                  "bytes", "memory for a rope");
    report_figure("Hawser", (double)(bytes_with_riders(2000) - bytes_with_riders(1000)) / 1000,
                  "bytes", "memory for a rope and its rider");
}
