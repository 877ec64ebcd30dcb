// A game that keeps its geometry to itself, in centimetres with z up. Hawser is given no shapes,
// only the game's ray cast. The player hooks a beam and swings, and the rope bends round a ledge.
#include <hawser/hawser.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RATE = 60, BOX_COUNT = 2 };

typedef struct box {
    double low[3], high[3];
} box;

static void check(const hawser_world *world, hawser_status status) {
    if (status != HAWSER_OK) {
        fprintf(stderr, "%s: %s\n", hawser_status_name(status), hawser_world_last_error(world));
        exit(EXIT_FAILURE);
    }
}

/// Keeps the ray's way into the box, if that is nearer than what `hit` has.
static void cast_at_box(const box *b, const hawser_cast *ray, hawser_hit *hit) {
    const double from[3] = {ray->origin.x, ray->origin.y, ray->origin.z};
    const double way[3] = {ray->translation.x, ray->translation.y, ray->translation.z};
    double in = -HUGE_VAL;
    double out = hit->found ? hit->fraction : 1;
    int face = 0;
    for (int axis = 0; axis < 3; axis++) {
        // Dividing by a zero gives infinities, which compare as they should.
        double low = (b->low[axis] - from[axis]) / way[axis];
        double high = (b->high[axis] - from[axis]) / way[axis];
        face = fmin(low, high) > in ? axis : face;
        in = fmax(in, fmin(low, high));
        out = fmin(out, fmax(low, high));
    }
    if (in >= 0 && in <= out) {
        double back = way[face] > 0 ? -1 : 1;
        hit->found = 1;
        hit->fraction = in;
        hit->point =
            (hawser_vec3){from[0] + in * way[0], from[1] + in * way[1], from[2] + in * way[2]};
        hit->normal =
            (hawser_vec3){face == 0 ? back : 0, face == 1 ? back : 0, face == 2 ? back : 0};
    }
}

/// What a real game passes on to its physics engine.
static void cast_in_level(void *level, const hawser_cast *ray, hawser_hit *hit) {
    for (int i = 0; i < BOX_COUNT; i++) {
        cast_at_box((const box *)level + i, ray, hit);
    }
}

static hawser_world *make_world(box *level) {
    hawser_world *world = NULL;
    hawser_world_def def;
    check(world, hawser_world_def_init(&def, sizeof def));
    def.units_per_metre = 100;
    def.gravity = (hawser_vec3){0, 0, -981};  // In centimetres, as is all that the game sets.
    def.cast = cast_in_level;
    def.cast_user = level;
    check(NULL, hawser_world_create(&def, &world));
    return world;
}

static hawser_hook_id make_player(hawser_world *world) {
    hawser_body_def body;
    check(world, hawser_body_def_init(world, &body, sizeof body));  // 180 cm tall, at the origin.

    hawser_tuning tuning;
    check(world, hawser_tuning_init(world, &tuning, sizeof tuning, HAWSER_PRESET_SWING));
    tuning.wrap = HAWSER_WRAP_APPROXIMATE;  // The exact wrap sees only Hawser's own shapes.
    tuning.hook_radius = 0;                 // This game casts rays, not spheres.

    hawser_hook_def def;
    hawser_hook_id hook = 0;
    check(world, hawser_hook_def_init(world, &def, sizeof def));
    check(world, hawser_body_create(world, &body, &def.rider));
    def.tuning = &tuning;
    check(world, hawser_hook_create(world, &def, &hook));
    return hook;
}

int main(void) {
    box level[BOX_COUNT] = {
        {{550, -500, 1000}, {650, 500, 1100}},  // The beam.
        {{650, -500, 500}, {700, 500, 550}},    // The ledge, under it and beyond.
    };
    hawser_world *world = make_world(level);
    hawser_hook_id hook = make_player(world);
    check(world, hawser_hook_fire(world, hook, &(hawser_vec3){600, 0, 1000}));

    hawser_rope_state rope = {0};
    uint32_t most_bends = 0;
    for (int step = 1; step <= 9 * RATE / 2; step++) {
        check(world, hawser_world_step(world, 1.0 / RATE));
        check(world, hawser_rope_get_state(world, hook, &rope, sizeof rope));
        most_bends = rope.bend_count > most_bends ? rope.bend_count : most_bends;
        if (step % (RATE / 2) == 0) {
            printf("x %5.0f cm  z %5.0f cm  bends %u\n", rope.slot.x, rope.slot.z,
                   (unsigned)rope.bend_count);
        }
    }
    hawser_world_destroy(world);
    return most_bends > 0 && rope.bend_count == 0 ? EXIT_SUCCESS
                                                  : EXIT_FAILURE;  // It came off again.
}
