// Reads what is fixed to other things in a scene: its marked `points` and its `tethers`.
#include "scene/reader.h"
#include "scene/waypoints.h"

static const node_key point_keys[] = {
    {"name", 0}, {"position", 0}, {"layers", 0}, {"on", 0}, {NULL, 0}};

static const node_key tether_keys[] = {
    {"name", 0},   {"from", 0},   {"from_point", 0}, {"to", 0},     {"to_point", 0}, {"length", 0},
    {"preset", 0}, {"tuning", 0}, {"via", 0},        {"guides", 0}, {NULL, 0},
};

static const node_key guide_keys[] = {{"point", 0}, {"on", 0}, {"friction", 0}, {NULL, 0}};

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

static void read_waypoints(reader *in, const node *entry, scene_tether *tether) {
    node via = node_at(entry, "via");
    node guides = node_at(entry, "guides");
    uint32_t via_count = node_count(via, 0, tether->tuning.max_bends);
    uint32_t guide_count = node_count(guides, 0, SCENE_MAX_GUIDES);
    tether->waypoint_count = via_count + guide_count;
    if (tether->waypoint_count > tether->tuning.max_bends) {
        node_fail(guides, "and \"via\" together have more points than the tuning's max_bends");
    }
    if (tether->waypoint_count == 0) {
        return;
    }
    tether->waypoints =
        reader_allocate(in, *entry, tether->waypoint_count, sizeof *tether->waypoints);
    scene_waypoint *read = reader_allocate(in, *entry, tether->waypoint_count, sizeof *read);
    for (uint32_t i = 0; i < via_count && node_ok(via); i++) {
        read[i].point = node_vector(node_entry(&via, i));
    }
    for (uint32_t i = 0; i < guide_count && node_ok(guides); i++) {
        node guide = node_entry(&guides, i);
        node_check_keys(guide, guide_keys);
        scene_thing on = read_carrier(in, node_at(&guide, "on"));
        node point = node_at(&guide, "point");
        hawser_vec3 place =
            read_end(in->plan, on.kind == SCENE_NOTHING ? node_required(point) : point, on);
        read[via_count + i] = (scene_waypoint){
            place, on, node_number(node_at(&guide, "friction"), (range){0, 10}, 0), true};
    }
    if (!node_ok(*entry)) {
        return;
    }
    waypoint_lists given = {{read, read + via_count}, {via_count, guide_count}};
    if (!merge_waypoints(tether, &given)) {
        node_fail(*entry, "out of memory");
    }
}

static void read_tether(reader *in, const node *entry, scene_tether *tether) {
    node_check_keys(*entry, tether_keys);
    tether->name = read_name(in, entry, (scene_thing){SCENE_TETHER, (uint32_t)entry->index});
    tether->from = read_carrier(in, node_required(node_at(entry, "from")));
    tether->to = read_carrier(in, node_at(entry, "to"));
    if (same_thing(tether->to, tether->from)) {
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
    read_waypoints(in, entry, tether);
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
