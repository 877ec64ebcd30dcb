// Reads a scene's `bodies`: loose props and hinged levers.
#include "scene/reader.h"
#include "vector.h"

/// In the order of hawser_shape_type.
static const char *const body_types[] = {"box", "sphere", NULL};

static const node_key body_keys[] = {
    {"name", 0},
    {"type", 0},
    {"mass", 0},
    {"radius", BIT(HAWSER_SHAPE_SPHERE)},
    {"half", BIT(HAWSER_SHAPE_BOX)},
    {"position", 0},
    {"rotation", 0},
    {"velocity", 0},
    {"spin", 0},
    {"surface", 0},
    {"layers", 0},
    {"colour", 0},
    {"friction", 0},
    {"friction_factor", 0},
    {"restitution", 0},
    {"hinge", 0},
    {NULL, 0},
};

static const node_key hinge_keys[] = {
    {"point", 0}, {"axis", 0}, {"stops", 0}, {"friction_torque", 0}, {NULL, 0}};

/// The engine measures a hinge's angle within half a turn either way, and misses a stop at the end.
static const range stop_range = {-3, 3};

static void read_hinge(const node *object, scene_body *body) {
    scene_hinge *hinge = &body->hinge;
    node point = node_at(object, "point");
    hinge->point = node_given(point) ? node_vector(point) : body->state.pose.position;
    node axis = node_required(node_at(object, "axis"));
    hinge->axis = node_direction(axis);
    if (vec3_is_zero(hinge->axis)) {
        node_fail(axis, "must not be zero");
    }
    double stops[2] = {-HUGE_VAL, HUGE_VAL};
    node_numbers(node_at(object, "stops"), stop_range, stops, 2, "[least, most]");
    if (stops[0] > 0 || stops[1] < 0) {
        node_fail(node_at(object, "stops"), "must include 0, the angle at the start");
    }
    hinge->least = stops[0];
    hinge->most = stops[1];
    hinge->friction_torque = node_number(node_at(object, "friction_torque"), NOT_NEGATIVE, 0);
}

static void read_body_shape(reader *in, const node *entry, hawser_shape_def *def) {
    hawser_shape_def_init(in->defaults, def, sizeof *def);
    int implied = node_given(node_at(entry, "half")) ? HAWSER_SHAPE_BOX : HAWSER_SHAPE_SPHERE;
    def->type = node_choice(node_at(entry, "type"), body_types, implied);
    node_check_variant(*entry, body_keys, def->type, body_types[def->type]);
    if (def->type == HAWSER_SHAPE_BOX) {
        def->half = read_half(node_at(entry, "half"));
    }
    def->radius = node_number(node_at(entry, "radius"), POSITIVE, def->radius);
    read_material(entry, def);
}

static void read_body(reader *in, const node *entry, scene_body *body) {
    node_check_keys(*entry, body_keys);
    body->name = read_name(in, entry, (scene_thing){SCENE_BODY, (uint32_t)entry->index});
    read_body_shape(in, entry, &body->def);
    body->mass = node_number(node_at(entry, "mass"), MASS_RANGE, 10);
    body->state.pose.position = node_vector(node_at(entry, "position"));
    body->state.pose.rotation = node_rotation(node_at(entry, "rotation"));
    body->state.velocity = node_vector(node_at(entry, "velocity"));
    body->state.spin = node_vector(node_at(entry, "spin"));
    body->friction = node_number(node_at(entry, "friction"), (range){0, 100}, 0.6);
    body->restitution = node_number(node_at(entry, "restitution"), (range){0, 1}, 0);
    body->colour = read_colour(node_at(entry, "colour"));
    node hinge = node_at(entry, "hinge");
    if (node_check_keys(hinge, hinge_keys)) {
        read_hinge(&hinge, body);
    }
}

void read_bodies(reader *in, node list) {
    scene *plan = in->plan;
    plan->body_count = node_count(list, 0, SCENE_MAX_BODIES);
    plan->bodies = reader_allocate(in, list, plan->body_count, sizeof *plan->bodies);
    for (uint32_t i = 0; i < plan->body_count && node_ok(list); i++) {
        node entry = node_entry(&list, i);
        read_body(in, &entry, &plan->bodies[i]);
    }
}
