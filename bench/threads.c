// What a second thread gains, by the clock on the wall.
#include <stdlib.h>

#include "cases.h"
#include "measure.h"
#include "report.h"
#include "swings.h"
#include "team.h"
#include "worlds.h"

enum { rider_count = 10000 };

void figures_threads(const level *mesh) {
    team workers = {0};
    hawser_world_def def = world_def_for(rider_count, 1);
    team_lend(&workers, &def);
    hawser_world *world;
    must(NULL, hawser_world_create(&def, &world));
    level_add(mesh, world);
    audition cast = audition_swings(mesh, world, &bent_swings, rider_count / 10);
    verify(cast.found > 0, "the level has no room for swings with bends");
    swing *swings = zeroed(rider_count, sizeof *swings);
    for (uint32_t i = 0; i < rider_count; i++) {
        swings[i] = cast.swings[i % (rider_count / 10)];
    }
    if (cast.found > 0) {
        swing_set set = {swings, rider_count, earth_gravity, world};
        double alone = INFINITY;
        double helped = INFINITY;
        for (int turn = 0; turn < 2; turn++) {
            alone = fmin(alone, time_swings_by(wall_ns, &hawser_engine, &set, &bent_swings));
            team_hire_helper(&workers);
            helped = fmin(helped, time_swings_by(wall_ns, &hawser_engine, &set, &bent_swings));
            team_dismiss_helper(&workers);
        }
        report_figure("Hawser", alone / helped, "times",
                      "level-bends, %d ropes, speed of two threads beside one", rider_count);
    }
    free(swings);
    free(cast.swings);
    hawser_world_destroy(world);
}
