#include "support/clutter.h"

static hw_vec3 random_half(random_source *random, double least, double most) {
    return hw_add(random_point(random, (most - least) / 2),
                  hw_scale(vec(1, 1, 1), (least + most) / 2));
}

static hawser_shape_def scattered(rig *r, random_source *random) {
    hw_vec3 centre = random_point(random, CLUTTER_HALF - 3);
    hawser_shape_def def = rig_box_def(r, centre, random_half(random, 0.2, 2));
    def.pose.rotation = random_rotation(random);
    return def;
}

static void use_mesh(rig *r, hawser_shape_def *shape, hawser_mesh_type type, const float *vertices,
                     uint32_t count, uint32_t columns) {
    hawser_mesh_def def;
    assert_ok(hawser_mesh_def_init(r->world, &def, sizeof def));
    def.type = type;
    def.vertices = vertices;
    def.vertex_count = count;
    def.columns = columns;
    assert_ok(hawser_mesh_create(r->world, &def, &shape->mesh));
    shape->type = HAWSER_SHAPE_MESH;
}

static void add_pile(oracle *o, rig *r, random_source *random) {
    for (int i = 0; i < 24; i++) {
        hawser_shape_def def = scattered(r, random);
        oracle_add(o, r, &def);
    }
}

/// Cubes that share faces, edges and corners exactly.
static void add_voxels(oracle *o, rig *r, random_source *random) {
    for (int i = 0; i < 125; i++) {
        int cell[3] = {i % 5, i / 5 % 5, i / 25};
        hawser_shape_def def =
            rig_box_def(r, vec(2 * cell[0] - 4, 2 * cell[1] - 4, 2 * cell[2] - 4), vec(1, 1, 1));
        if (random_unit(random) < 0.25) {
            oracle_add(o, r, &def);
        }
    }
}

/// Instances of one mesh, stretched and mirrored.
static void add_instances(oracle *o, rig *r, random_source *random, hawser_mesh_type type,
                          const float *vertices, uint32_t count) {
    hawser_shape_def first = scattered(r, random);
    use_mesh(r, &first, type, vertices, count, 0);
    for (int i = 0; i < 16; i++) {
        hawser_shape_def def = scattered(r, random);
        def.type = HAWSER_SHAPE_MESH;
        def.mesh = first.mesh;
        def.scale = hw_multiply(random_half(random, 0.5, 2.5), vec(i % 2 ? -1 : 1, 1, 1));
        oracle_add(o, r, &def);
    }
}

static void add_soup(oracle *o, rig *r, random_source *random) {
    float vertices[60 * 9];
    hw_vec3 centre = HW_ZERO;
    for (size_t i = 0; i < 180; i++) {
        centre = i % 3 == 0 ? random_point(random, CLUTTER_HALF - 2.5) : centre;
        hw_vec3 corner = hw_add(centre, random_point(random, 2.5));
        vertices[3 * i] = (float)corner.x;
        vertices[3 * i + 1] = (float)corner.y;
        vertices[3 * i + 2] = (float)corner.z;
    }
    hawser_shape_def def = rig_box_def(r, HW_ZERO, vec(1, 1, 1));
    use_mesh(r, &def, HAWSER_MESH_TRIANGLES, vertices, 180, 0);
    oracle_add(o, r, &def);
}

static void add_round(oracle *o, rig *r, random_source *random) {
    for (int i = 0; i < 6; i++) {
        hawser_shape_def def = scattered(r, random);
        def.type = HAWSER_SHAPE_SPHERE + i % 3;
        def.radius = def.half.x;
        def.half_height = 2 * def.half.y;
        def.sides = 16;
        oracle_add(o, r, &def);
    }
}

static void add_terrain(oracle *o, rig *r, random_source *random) {
    float heights[100];
    for (int i = 0; i < 100; i++) {
        heights[i] = (float)random_between(random, -3, 3);
    }
    hawser_shape_def def = rig_box_def(r, vec(-6.75, 0, -6.75), vec(1, 1, 1));
    def.scale = vec(1.5, 1, 1.5);
    use_mesh(r, &def, HAWSER_MESH_HEIGHT_FIELD, heights, 100, 10);
    oracle_add(o, r, &def);
}

/// Each keeps to a lane of its own, so that none can crush the rope against another.
static void add_movers(oracle *o, rig *r, random_source *random) {
    for (int i = 0; i < 6; i++) {
        int lane[2] = {i % 2, i / 2};
        hw_vec3 place = vec(lane[0] ? -3.5 : 3.5, 6.0 * lane[1] - 6, random_between(random, -4, 4));
        hw_vec3 velocity = vec(0, 0, i == 0 ? 0 : random_between(random, -20, 20));
        hawser_shape_def def = rig_box_def(r, HW_ZERO, random_half(random, 0.1, 1.6));
        def.body = rig_mover(r, place, velocity, i == 1 ? HW_ZERO : random_point(random, 3));
        oracle_add(o, r, &def);
    }
}

void clutter_fill(oracle *o, rig *r, random_source *random, clutter_kind kind) {
    static const float sheet[] = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0};
    static const float wedge[] = {-1, 0,     -1, -1, 0,      1,  1, 0.15F,  -1,
                                  1,  0.15F, 1,  1,  -0.15F, -1, 1, -0.15F, 1};
    hawser_shape_def pole = rig_box_def(r, HW_ZERO, vec(0.02, 500, 0.02));
    oracle_add(o, r, &pole);
    if (kind == CLUTTER_SHEETS || kind == CLUTTER_WEDGES) {
        add_instances(o, r, random,
                      kind == CLUTTER_SHEETS ? HAWSER_MESH_TRIANGLES : HAWSER_MESH_HULL,
                      kind == CLUTTER_SHEETS ? sheet : wedge, 6);
        return;
    }
    void (*const fill[CLUTTER_KINDS])(oracle *, rig *, random_source *) = {
        [CLUTTER_PILE] = add_pile,   [CLUTTER_VOXELS] = add_voxels,   [CLUTTER_SOUP] = add_soup,
        [CLUTTER_ROUND] = add_round, [CLUTTER_TERRAIN] = add_terrain, [CLUTTER_MOVING] = add_movers,
    };
    fill[kind](o, r, random);
}

void clutter_herd(const oracle *o, rig *r) {
    for (uint32_t i = 0; i < o->shape_count; i++) {
        if (o->shapes[i].body) {
            hawser_body_state state = rig_state_of(r, o->shapes[i].body);
            if (fabs(state.pose.position.z) > CLUTTER_HALF - 3 &&
                state.pose.position.z * state.velocity.z > 0) {
                state.velocity.z = -state.velocity.z;
                assert_ok(hawser_body_set_state(r->world, o->shapes[i].body, &state));
            }
        }
    }
}
