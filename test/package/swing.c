// A rider swings down and winds its rope round a leaning pole. Prints the world's hash and nothing
// else, and fails if the rope never bent. Each binding plays the same swing and must print the
// same. It is both C and C++, and does no arithmetic that a compiler could fuse.
#include <hawser/hawser.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 180, LEAST_BENDS = 4 };

static void check(const hawser_world *world, hawser_status status) {
    if (status != HAWSER_OK) {
        fprintf(stderr, "%s %s\n", hawser_status_sentence(status), hawser_world_last_error(world));
        exit(EXIT_FAILURE);
    }
}

static void add_pole(hawser_world *world) {
    const hawser_pose pose = {{0.3, 6, 0}, {0.7, 0.02, 0.03, 0.7}};
    hawser_shape_def def;
    hawser_shape_id pole = 0;
    check(world, hawser_shape_def_init(world, &def, sizeof def));
    def.type = HAWSER_SHAPE_CYLINDER;
    def.pose = pose;
    def.radius = 0.3;
    def.half_height = 20;
    check(world, hawser_shape_create(world, &def, &pole));
}

static hawser_hook_id add_hanging_rider(hawser_world *world) {
    const hawser_vec3 start = {-6, 10, 0.2};
    const hawser_vec3 velocity = {0, -9, 0.4};
    const hawser_vec3 anchor = {0, 10, 0};
    hawser_body_def body;
    check(world, hawser_body_def_init(world, &body, sizeof body));
    body.state.pose.position = start;
    body.state.velocity = velocity;

    hawser_hook_def def;
    hawser_hook_id hook = 0;
    check(world, hawser_hook_def_init(world, &def, sizeof def));
    check(world, hawser_body_create(world, &body, &def.rider));
    check(world, hawser_hook_create(world, &def, &hook));
    check(world, hawser_hook_attach(world, hook, &anchor, 0, 0));
    return hook;
}

int main(void) {
    hawser_world *world = NULL;
    check(NULL, hawser_world_create(NULL, &world));
    add_pole(world);
    hawser_hook_id hook = add_hanging_rider(world);

    uint32_t most_bends = 0;
    for (int step = 0; step < STEPS; step++) {
        hawser_rope_state rope;
        check(world, hawser_world_step(world, 1.0 / 60));
        check(world, hawser_rope_get_state(world, hook, &rope, sizeof rope));
        most_bends = rope.bend_count > most_bends ? rope.bend_count : most_bends;
    }
    uint64_t hash = 0;
    check(world, hawser_world_hash(world, &hash));
    hawser_world_destroy(world);
    printf("%016" PRIx64 "\n", hash);
    return most_bends >= LEAST_BENDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
