// Reads a scene's `shapes`.
#include "scene/reader.h"
#include "vector.h"

/// The primitives in the order of hawser_shape_type, then the meshes in that of hawser_mesh_type.
enum { BOX, SPHERE, CAPSULE, CYLINDER, MESH, HULL, HEIGHT_FIELD, OUTLINE };
static const char *const shape_types[] = {"box",  "sphere",       "capsule", "cylinder", "mesh",
                                          "hull", "height_field", "outline", NULL};

static const node_key shape_keys[] = {
    {"name", 0},
    {"type", 0},
    {"position", 0},
    {"rotation", 0},
    {"scale", 0},
    {"velocity", 0},
    {"spin", 0},
    {"shuttle", 0},
    {"surface", 0},
    {"layers", 0},
    {"friction_factor", 0},
    {"colour", 0},
    {"half", BIT(BOX)},
    {"radius", BIT(SPHERE) | BIT(CAPSULE) | BIT(CYLINDER)},
    {"sides", BIT(SPHERE) | BIT(CAPSULE) | BIT(CYLINDER)},
    {"half_height", BIT(CAPSULE) | BIT(CYLINDER)},
    {"file", BIT(MESH) | BIT(HULL)},
    {"vertices", BIT(MESH) | BIT(HULL) | BIT(OUTLINE)},
    {"triangles", BIT(MESH)},
    {"heights", BIT(HEIGHT_FIELD)},
    {"surfaces", BIT(MESH) | BIT(HEIGHT_FIELD) | BIT(OUTLINE)},
    {NULL, 0},
};

static const node_key shuttle_keys[] = {{"by", 0}, {"time", 0}, {"wait", 0}, {NULL, 0}};

static hawser_vec3 read_scale(node place) {
    double factor = json_is_array(place.value) ? 1 : node_number(place, ANY_NUMBER, 1);
    hawser_vec3 scale =
        json_is_array(place.value) ? node_vector(place) : vec3(factor, factor, factor);
    if (scale.x == 0 || scale.y == 0 || scale.z == 0) {
        node_fail(place, "must not be 0");
    }
    return scale;
}

static void read_form(reader *in, const node *entry, int type, uint32_t index) {
    scene_shape *shape = &in->plan->shapes[index];
    hawser_shape_def *def = &shape->def;
    def->type = type < MESH ? type : HAWSER_SHAPE_MESH;
    if (type >= MESH) {
        shape->mesh = read_mesh(in, entry, index, type - MESH);
    } else if (type == BOX) {
        def->half = read_half(node_at(entry, "half"));
    } else {
        def->radius = node_number(node_required(node_at(entry, "radius")), POSITIVE, 0);
        def->sides = node_whole(node_at(entry, "sides"), (range){8, 256}, 0);
    }
    if (type == CAPSULE || type == CYLINDER) {
        range allowed = type == CAPSULE ? NOT_NEGATIVE : POSITIVE;
        def->half_height = node_number(node_required(node_at(entry, "half_height")), allowed, 0);
    }
}

static void read_motion(const node *entry, scene_shape *shape) {
    shape->velocity = node_vector(node_at(entry, "velocity"));
    shape->spin = node_vector(node_at(entry, "spin"));
    node shuttle = node_at(entry, "shuttle");
    if (node_check_keys(shuttle, shuttle_keys)) {
        shape->shuttle.by = node_vector(node_required(node_at(&shuttle, "by")));
        shape->shuttle.time = node_number(node_required(node_at(&shuttle, "time")), POSITIVE, 0);
        shape->shuttle.wait = node_number(node_at(&shuttle, "wait"), NOT_NEGATIVE, 0);
    }
    shape->has_body = scene_shape_moves(shape);
}

void read_shape(reader *in, const node *entry, uint32_t index) {
    scene_shape *shape = &in->plan->shapes[index];
    node_check_keys(*entry, shape_keys);
    int type = node_choice(node_required(node_at(entry, "type")), shape_types, BOX);
    node_check_variant(*entry, shape_keys, type, shape_types[type]);

    hawser_shape_def *def = &shape->def;
    hawser_shape_def_init(in->defaults, def, sizeof *def);
    def->pose.position = node_vector(node_at(entry, "position"));
    def->pose.rotation = node_rotation(node_at(entry, "rotation"));
    def->scale = read_scale(node_at(entry, "scale"));
    read_material(entry, def);
    if (node_at(entry, "surface").value && node_at(entry, "surfaces").value) {
        node_fail(node_at(entry, "surface"), "cannot be given with \"surfaces\"");
    }
    shape->colour = read_colour(node_at(entry, "colour"));
    read_motion(entry, shape);
    read_form(in, entry, type, index);
}

void read_shapes(reader *in, node list) {
    scene *plan = in->plan;
    plan->shape_count = node_count(list, 0, SCENE_MAX_SHAPES);
    plan->shapes = reader_allocate(in, list, plan->shape_count, sizeof *plan->shapes);
    plan->meshes = reader_allocate(in, list, plan->shape_count, sizeof *plan->meshes);
    for (uint32_t i = 0; i < plan->shape_count && node_ok(list); i++) {
        node entry = node_entry(&list, i);
        read_shape(in, &entry, i);
        plan->shapes[i].name = read_name(in, &entry, (scene_thing){SCENE_SHAPE, i});
    }
}
