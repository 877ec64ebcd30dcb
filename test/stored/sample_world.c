// Makes the world of the stored states.
#include "sample_world.h"

static void add_box(hawser_world *world, hawser_vec3 centre, hawser_vec3 half) {
    hawser_shape_def def;
    hawser_shape_id shape;
    assert_ok(hawser_shape_def_init(world, &def, sizeof def));
    def.pose.position = centre;
    def.half = half;
    assert_ok(hawser_shape_create(world, &def, &shape));
}

static hawser_body_id add_body(hawser_world *world, hawser_coupling coupling, hawser_vec3 at) {
    hawser_body_def def;
    hawser_body_id body = 0;
    assert_ok(hawser_body_def_init(world, &def, sizeof def));
    def.coupling = coupling;
    def.state.pose.position = at;
    assert_ok(hawser_body_create(world, &def, &body));
    return body;
}

sample_world sample_world_make(void) {
    sample_world made = {0};
    assert_ok(hawser_world_create(NULL, &made.world));
    hawser_world *world = made.world;
    add_box(world, vec(0, -1, 0), vec(50, 1, 50));
    add_box(world, vec(0, 4, 0), vec(1, 1, 5));

    hawser_character_def character;
    hawser_hook_def hook;
    assert_ok(hawser_character_def_init(world, &character, sizeof character));
    assert_ok(hawser_hook_def_init(world, &hook, sizeof hook));
    hook.rider = made.objects[WALKER] = add_body(world, HAWSER_COUPLING_CHARACTER, vec(20, 0.9, 7));
    assert_ok(hawser_character_enable(world, hook.rider, &character));
    assert_ok(hawser_hook_create(world, &hook, &made.objects[WALKER_HOOK]));

    hawser_rope_def rope;
    assert_ok(hawser_rope_def_init(world, &rope, sizeof rope));
    rope.rider = made.objects[CARRIER] = add_body(world, HAWSER_COUPLING_KINEMATIC, vec(3, 5, 0));
    rope.anchor = vec(-3, 6, 0);
    rope.length = 12.5;
    assert_ok(hawser_rope_create(world, &rope, &made.objects[CARRIER_ROPE]));
    return made;
}
