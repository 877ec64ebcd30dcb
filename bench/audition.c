// Hooks random places of the level, runs the swings, and keeps those that do what a case claims.
// The library is deterministic, so the timed runs repeat what was seen here.
#include "audition.h"

#include <stdlib.h>

#include "measure.h"
#include "rider_set.h"
#include "worlds.h"

enum { most_rounds = 200, longest_path = 2050 };
static const double start_speed = 10, speed_spread = 5;
// A bend that moves this many metres in a frame is sliding.
static const double least_slide = 1e-4;

typedef struct candidate {
    bool failed;
    double speed_sum, bend_sum;
    vec3 last_bend;  // The one nearest the rider.
} candidate;

// Hangs a rider from a random point of a random triangle, if there is room.
static bool propose(const level *mesh, hawser_world *world, uint64_t *seed, swing *start) {
    uint32_t triangle = (uint32_t)random_between(seed, 0, mesh->triangle_count);
    vec3 a = level_corner(mesh, triangle, 0);
    double u = random_between(seed, 0, 1);
    double v = random_between(seed, 0, 1 - u);
    start->anchor = add_scaled(add_scaled(a, subtract(level_corner(mesh, triangle, 1), a), u),
                               subtract(level_corner(mesh, triangle, 2), a), v);
    vec3 out = random_direction(seed);
    out.y = -fabs(out.y);
    start->position = add_scaled(start->anchor, out, random_between(seed, 5, 20));
    start->velocity = with_length(cross(out, random_direction(seed)), start_speed);
    // A rider with nothing beneath it is under the ground, unless the level has no ground.
    vec3 below = add(start->position, vec(0, -1000, 0));
    vec3 above = add(start->position, vec(0, 1000, 0));
    bool buried = !hit_between(world, start->position, below).found &&
                  hit_between(world, start->position, above).found;
    return !buried &&
           !hit_between(world, start->position, add_scaled(start->anchor, out, 1e-3)).found;
}

static bool slides(const rider_set *riders, uint32_t index, candidate *tried) {
    vec3 path[longest_path];
    uint32_t count = 0;
    must(riders->world,
         hawser_rope_get_path(riders->world, riders->hooks[index], path, longest_path, &count));
    vec3 before = tried->last_bend;
    tried->last_bend = count > 2 ? path[count - 2] : before;
    return distance(before, tried->last_bend) >= least_slide;
}

static bool is_of_kind(const rider_set *riders, uint32_t index, const swing_kind *kind,
                       double speed, candidate *tried) {
    hawser_rope_state rope = rider_set_rope(riders, index);
    tried->speed_sum += speed;
    tried->bend_sum += rope.bend_count;
    uint32_t watched = HAWSER_FLAG_TAUT | HAWSER_FLAG_SNAGGED | HAWSER_FLAG_OVERLAPPING;
    return (rope.flags & watched) == HAWSER_FLAG_TAUT && rope.bend_count >= kind->least_bends &&
           rope.bend_count <= kind->most_bends && fabs(speed - start_speed) <= speed_spread &&
           (rope.bend_count == 0 || slides(riders, index, tried));
}

static void try_swings(const swing_set *set, const swing_kind *kind, candidate *candidates) {
    rider_set *riders = rider_set_create(set);
    vec3 *positions = zeroed(set->count, sizeof *positions);
    vec3 *velocities = zeroed(set->count, sizeof *velocities);
    for (uint32_t i = 0; i < set->count; i++) {
        positions[i] = set->swings[i].position;
        velocities[i] = set->swings[i].velocity;
        candidates[i] = (candidate){0};
    }
    for (int frame = 0; frame < kind->lead_in + kind->timed; frame++) {
        rider_set_step(riders, positions, velocities);
        for (uint32_t i = 0; i < set->count; i++) {
            candidate *tried = &candidates[i];
            if (tried->failed) {
                continue;
            }
            vec3 from = subtract(positions[i], riders->motions[i].displacement);
            tried->failed = hit_between(set->world, from, positions[i]).found ||
                            (frame >= kind->lead_in &&
                             !is_of_kind(riders, i, kind, length(velocities[i]), tried));
            if (tried->failed) {
                must(set->world, hawser_hook_release(set->world, riders->hooks[i]));
            }
        }
    }
    free(positions);
    free(velocities);
    rider_set_destroy(riders);
}

audition audition_swings(const level *mesh, hawser_world *world, const swing_kind *kind,
                         uint32_t count) {
    audition result = {.swings = zeroed(count, sizeof(swing))};
    swing *proposals = zeroed(count, sizeof *proposals);
    candidate *candidates = zeroed(count, sizeof *candidates);
    uint64_t seed = 2;
    for (int round = 0; round < most_rounds && result.found < count; round++) {
        swing_set set = {proposals, 0, earth_gravity, world};
        for (uint32_t attempt = 0; attempt < 20 * count && set.count < count; attempt++) {
            set.count += propose(mesh, world, &seed, &proposals[set.count]);
        }
        if (set.count > 0) {
            try_swings(&set, kind, candidates);
        }
        for (uint32_t i = 0; i < set.count && result.found < count; i++) {
            if (!candidates[i].failed) {
                result.swings[result.found++] = proposals[i];
                result.mean_speed += candidates[i].speed_sum;
                result.mean_bends += candidates[i].bend_sum;
            }
        }
    }
    for (uint32_t i = result.found; result.found > 0 && i < count; i++) {
        result.swings[i] = result.swings[i % result.found];
    }
    result.mean_speed /= (double)result.found * kind->timed;
    result.mean_bends /= (double)result.found * kind->timed;
    free(proposals);
    free(candidates);
    return result;
}
