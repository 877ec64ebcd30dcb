// Reads what is fixed to other things in a scene: its marked `points` and its `tethers`.
#include "scene/reader.h"

static const node_key point_keys[] = {
    {"name", 0}, {"position", 0}, {"layers", 0}, {"on", 0}, {NULL, 0}};

static const node_key tether_keys[] = {
    {"name", 0},   {"from", 0},   {"from_point", 0}, {"to", 0}, {"to_point", 0},
    {"length", 0}, {"preset", 0}, {"tuning", 0},     {NULL, 0},
};

/// A shape that carries something gets a body, so that destroying it takes that away too.
static scene_thing read_carrier(reader *in, node place) {
    scene_thing thing =
        read_reference(in, place, BIT(SCENE_SHAPE) | BIT(SCENE_BODY) | BIT(SCENE_RIDER));
    if (thing.kind == SCENE_SHAPE) {
        in->plan->shapes[thing.index].has_body = true;
    }
    return thing;
}

void read_points(reader *in, node list) {
    scene *plan = in->plan;
    plan->point_count = node_count(list, 0, SCENE_MAX_POINTS);
    plan->points = reader_allocate(in, list, plan->point_count, sizeof *plan->points);
    for (uint32_t i = 0; i < plan->point_count && node_ok(list); i++) {
        node entry = node_entry(&list, i);
        scene_point *point = &plan->points[i];
        node_check_keys(entry, point_keys);
        point->name = read_name(in, &entry, (scene_thing){SCENE_POINT, i});
        point->position = node_vector(node_at(&entry, "position"));
        point->layers = node_layers(node_at(&entry, "layers"), BIT(0));
        point->on = read_carrier(in, node_at(&entry, "on"));
    }
}

static hawser_vec3 read_end(const scene *plan, node place, scene_thing carrier) {
    return node_given(place) ? node_vector(place) : scene_pose(plan, carrier).position;
}

static void read_tether(reader *in, const node *entry, scene_tether *tether) {
    node_check_keys(*entry, tether_keys);
    tether->name = read_name(in, entry, (scene_thing){SCENE_TETHER, (uint32_t)entry->index});
    tether->from = read_carrier(in, node_required(node_at(entry, "from")));
    tether->to = read_carrier(in, node_at(entry, "to"));
    if (tether->to.kind == tether->from.kind && tether->to.index == tether->from.index) {
        node_fail(node_at(entry, "to"), "must differ from \"from\"");
    }
    if (tether->to.kind == SCENE_NOTHING && !node_at(entry, "to_point").value) {
        node_fail(*entry, "needs \"to\" or \"to_point\"");
    }
    tether->from_point = read_end(in->plan, node_at(entry, "from_point"), tether->from);
    tether->to_point = read_end(in->plan, node_at(entry, "to_point"), tether->to);
    tether->length = node_number(node_at(entry, "length"), NOT_NEGATIVE, 0);
    hawser_tuning_init(in->defaults, &tether->tuning, sizeof tether->tuning,
                       HAWSER_PRESET_PENDULUM);
    read_tuning(in, entry, &tether->tuning);
    reader_count_bends(in, *entry, tether->tuning.max_bends);
}

void read_tethers(reader *in, node list) {
    scene *plan = in->plan;
    plan->tether_count = node_count(list, 0, SCENE_MAX_TETHERS);
    plan->tethers = reader_allocate(in, list, plan->tether_count, sizeof *plan->tethers);
    for (uint32_t i = 0; i < plan->tether_count && node_ok(list); i++) {
        node entry = node_entry(&list, i);
        read_tether(in, &entry, &plan->tethers[i]);
    }
}
