// Hawser's side of every swinging case: characters on default pendulum hooks, with batch calls.
#include "rider_set.h"

#include <stdlib.h>

#include "measure.h"
#include "worlds.h"

// An anchor this near a surface, in metres, is on it.
static const double anchor_reach = 1e-3;

static void add_rider(rider_set *riders, uint32_t index, const swing *start, double gravity) {
    hawser_world *world = riders->world;
    hawser_body_def body;
    hawser_body_def_init(world, &body, sizeof body);
    body.state.pose.position = start->position;
    body.state.velocity = start->velocity;
    body.mass = rider_mass;
    body.gravity = vec(0, -gravity, 0);
    must(world, hawser_body_create(world, &body, &riders->bodies[index]));

    hawser_hook_def hook;
    hawser_hook_def_init(world, &hook, sizeof hook);
    hook.rider = riders->bodies[index];
    must(world, hawser_hook_create(world, &hook, &riders->hooks[index]));

    vec3 reach = with_length(subtract(start->anchor, start->position), anchor_reach);
    hawser_hit hit = hit_between(world, subtract(start->anchor, reach), add(start->anchor, reach));
    must(world, hawser_hook_attach(world, riders->hooks[index], &start->anchor, hit.shape, 0));
}

rider_set *rider_set_create(const swing_set *set) {
    rider_set *riders = zeroed(1, sizeof *riders);
    *riders = (rider_set){
        .world = set->world ? set->world : world_for(set->count, 0, NULL),
        .owns_world = !set->world,
        .count = set->count,
        .bodies = zeroed(set->count, sizeof *riders->bodies),
        .hooks = zeroed(set->count, sizeof *riders->hooks),
        .motions = zeroed(set->count, sizeof *riders->motions),
    };
    for (uint32_t i = 0; i < set->count; i++) {
        add_rider(riders, i, &set->swings[i], set->gravity);
    }
    return riders;
}

void rider_set_step(rider_set *riders, vec3 *positions, vec3 *velocities) {
    hawser_world *world = riders->world;
    must(world, hawser_bodies_move(world, riders->bodies, riders->count, positions, velocities));
    must(world, hawser_world_step(world, frame_seconds));
    must(world, hawser_bodies_get_motion(world, riders->bodies, riders->count, riders->motions,
                                         sizeof *riders->motions));
    for (uint32_t i = 0; i < riders->count; i++) {
        positions[i] = add(positions[i], riders->motions[i].displacement);
        velocities[i] = riders->motions[i].velocity;
    }
}

hawser_rope_state rider_set_rope(const rider_set *riders, uint32_t index) {
    hawser_rope_state state;
    must(riders->world,
         hawser_rope_get_state(riders->world, riders->hooks[index], &state, sizeof state));
    return state;
}

void rider_set_destroy(rider_set *riders) {
    if (riders->owns_world) {
        hawser_world_destroy(riders->world);
    }
    // Last first, so that the next set is given the same places in the same order.
    for (uint32_t i = riders->count; !riders->owns_world && i-- > 0;) {
        must(riders->world, hawser_body_destroy(riders->world, riders->bodies[i]));
    }
    free(riders->bodies);
    free(riders->hooks);
    free(riders->motions);
    free(riders);
}

static void *create(const swing_set *set) { return rider_set_create(set); }

static void step(void *self, vec3 *positions, vec3 *velocities) {
    rider_set_step(self, positions, velocities);
}

static void reel(void *self, double speed) {
    const rider_set *riders = self;
    must(riders->world, hawser_rope_reel(riders->world, riders->hooks[0], speed));
}

static void destroy(void *self) { rider_set_destroy(self); }

const rope_engine hawser_engine = {"Hawser", create, step, reel, destroy};
