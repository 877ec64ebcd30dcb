#include "parts.h"

hawser_shape_def shape_at(play *run, hawser_shape_type type, hawser_vec3 position) {
    hawser_shape_def def;
    play_check(run, hawser_shape_def_init(run->world, &def, sizeof def));
    def.type = type;
    def.pose.position = position;
    return def;
}

hawser_shape_id add_shape(play *run, const hawser_shape_def *def) {
    hawser_shape_id shape = 0;
    play_check(run, hawser_shape_create(run->world, def, &shape));
    return shape;
}

hawser_shape_id add_box(play *run, hawser_vec3 position, hawser_vec3 half, hawser_surface surface) {
    hawser_shape_def def = shape_at(run, HAWSER_SHAPE_BOX, position);
    def.pose.rotation = (hawser_quat){0.004, 0.03, 0.007, 1};
    def.half = half;
    def.surface = surface;
    return add_shape(run, &def);
}

hawser_shape_id add_box_on(play *run, hawser_body_id body, hawser_vec3 half) {
    hawser_shape_def def = shape_at(run, HAWSER_SHAPE_BOX, still);
    def.body = body;
    def.half = half;
    return add_shape(run, &def);
}

hawser_shape_id add_mesh(play *run, hawser_mesh_id mesh, hawser_vec3 position) {
    hawser_shape_def def = shape_at(run, HAWSER_SHAPE_MESH, position);
    def.pose.rotation = (hawser_quat){0.01, 0.02, 0.03, 1};
    def.mesh = mesh;
    return add_shape(run, &def);
}

float scatter(uint32_t index) { return (float)(index * index * 7919 % 1009) / 1009 - 0.5f; }

hawser_mesh_id make_hull(play *run, float width) {
    enum { CORNERS = 40 };
    float vertices[3 * CORNERS];
    for (uint32_t i = 0; i < 3 * CORNERS; i++) {
        vertices[i] = scatter(i) * (i % 3 == 2 ? 7 : width);
    }
    hawser_mesh_def def;
    hawser_mesh_id mesh = 0;
    play_check(run, hawser_mesh_def_init(run->world, &def, sizeof def));
    def.type = HAWSER_MESH_HULL;
    def.vertices = vertices;
    def.vertex_count = CORNERS;
    play_check(run, hawser_mesh_create(run->world, &def, &mesh));
    return mesh;
}

hawser_mesh_id make_hill(play *run, float mound) {
    enum { SIDE = 24 };
    float heights[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        const float across = (float)(i % SIDE) - 12;
        heights[i] = 0.4f * scatter(i) - 0.04f * across * across + (i % SIDE == 6 ? mound : 0);
    }
    hawser_mesh_def def;
    play_check(run, hawser_mesh_def_init(run->world, &def, sizeof def));
    def.type = HAWSER_MESH_HEIGHT_FIELD;
    def.vertices = heights;
    def.vertex_count = SIDE * SIDE;
    def.columns = SIDE;
    hawser_mesh_id mesh = 0;
    play_check(run, hawser_mesh_create(run->world, &def, &mesh));
    return mesh;
}

hawser_body_id add_body(play *run, hawser_coupling coupling, hawser_vec3 position,
                        hawser_vec3 velocity, hawser_vec3 spin) {
    hawser_body_def def;
    hawser_body_id body = 0;
    play_check(run, hawser_body_def_init(run->world, &def, sizeof def));
    def.coupling = coupling;
    def.state = (hawser_body_state){{position, {0, 0, 0, 1}}, velocity, spin};
    if (coupling == HAWSER_COUPLING_DYNAMIC) {
        def.mass = 31;
        def.inertia[0] = 7;
        def.inertia[4] = 9;
        def.inertia[8] = 11;
    }
    play_check(run, hawser_body_create(run->world, &def, &body));
    return body;
}

hawser_hook_id add_hook(play *run, hawser_body_id rider) {
    hawser_hook_def def;
    play_check(run, hawser_hook_def_init(run->world, &def, sizeof def));
    def.preset = run->preset;
    def.rider = rider;
    def.slot = (hawser_vec3){0.1, 0.3, 0.05};
    run->riders[run->hook_count] = rider;
    play_check(run, hawser_hook_create(run->world, &def, &run->hooks[run->hook_count]));
    return run->hooks[run->hook_count++];
}

hawser_body_id add_character(play *run, hawser_vec3 position) {
    hawser_body_id body = add_body(run, HAWSER_COUPLING_CHARACTER, position, still, still);
    hawser_character_def def;
    play_check(run, hawser_character_def_init(run->world, &def, sizeof def));
    def.wall_run_time = 1;
    play_check(run, hawser_character_enable(run->world, body, &def));
    add_hook(run, body);
    return body;
}

hawser_hook_id hang(play *run, hawser_body_id rider, hawser_vec3 anchor, hawser_id target) {
    hawser_hook_id hook = add_hook(run, rider);
    play_check(run, hawser_hook_attach(run->world, hook, &anchor, target, 0));
    return hook;
}

hawser_hook_id add_swinger(play *run) {
    hawser_body_id rider = add_body(run, HAWSER_COUPLING_CHARACTER, (hawser_vec3){-7, 10, 0.2},
                                    (hawser_vec3){0, -9, 0.4}, still);
    return hang(run, rider, (hawser_vec3){0, 10, 0}, 0);
}

void add_floor(play *run) {
    add_box(run, (hawser_vec3){0, -1, 0}, (hawser_vec3){60, 1, 60}, HAWSER_SURFACE_GRAB);
}

hawser_shape_def beam(play *run, hawser_shape_type type, double radius) {
    hawser_shape_def def = shape_at(run, type, (hawser_vec3){0.3, 6, 0.2});
    def.pose.rotation = (hawser_quat){0.7, 0.02, 0.03, 0.7};
    def.radius = radius;
    def.half_height = 9;
    return def;
}

void walk(play *run, hawser_body_id character, hawser_vec3 move) {
    const hawser_character_input input = {.move = move};
    play_check(run, hawser_character_set_input(run->world, character, &input, sizeof input));
}

hawser_body_def def_of(play *run, hawser_body_id body) {
    hawser_body_def def = {0};
    play_check(run, hawser_body_get_def(run->world, body, &def, sizeof def));
    return def;
}

hawser_body_state state_of(play *run, hawser_body_id body) { return def_of(run, body).state; }

hawser_rope_state rope_of(play *run, hawser_rope_id rope) {
    hawser_rope_state state = {0};
    play_check(run, hawser_rope_get_state(run->world, rope, &state, sizeof state));
    return state;
}

hawser_tuning tuning_of(play *run, hawser_rope_id rope) {
    hawser_tuning tuning = {0};
    play_check(run, hawser_rope_get_tuning(run->world, rope, &tuning, sizeof tuning));
    return tuning;
}

hawser_bend first_bend(play *run, hawser_rope_id rope) {
    hawser_bend bend = {0};
    play_check(run, hawser_rope_get_bends(run->world, rope, &bend, 1, &(uint32_t){0}, sizeof bend));
    return bend;
}

double squared_distance(hawser_vec3 a, hawser_vec3 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}
