// Reads a scene's `script`. Actions are read in the order of doing, so that a change of tuning
// builds on the one before, and the use of something destroyed is refused before the run starts.
#include <stdlib.h>

#include "scene/reader.h"
#include "scene/storage.h"
#include "vector.h"

/// In the order of scene_verb.
static const char *const verbs[] = {
    "fire",     "attach", "release", "reel",    "move",       "destroy", "jump",  "look", "cut",
    "teleport", "tune",   "add",     "reshape", "set_length", "ride",    "brake", NULL};

#define ROPE_VERBS (BIT(SCENE_REEL) | BIT(SCENE_TUNE) | BIT(SCENE_SET_LENGTH))
#define HOOK_VERBS                                                                \
    (BIT(SCENE_FIRE) | BIT(SCENE_ATTACH) | BIT(SCENE_RELEASE) | BIT(SCENE_RIDE) | \
     BIT(SCENE_BRAKE) | ROPE_VERBS)

static const node_key action_keys[] = {
    {"at", 0},
    {"do", 0},
    {"rider", 0},
    {"hook", HOOK_VERBS},
    {"tether", ROPE_VERBS | BIT(SCENE_RIDE)},
    {"direction", BIT(SCENE_FIRE) | BIT(SCENE_MOVE) | BIT(SCENE_LOOK)},
    {"point", BIT(SCENE_ATTACH)},
    {"to", BIT(SCENE_ATTACH) | BIT(SCENE_CUT)},
    {"length", BIT(SCENE_ATTACH) | BIT(SCENE_SET_LENGTH)},
    {"force", BIT(SCENE_BRAKE)},
    {"speed", BIT(SCENE_REEL)},
    {"name", BIT(SCENE_DESTROY) | BIT(SCENE_RESHAPE)},
    {"shape", BIT(SCENE_ADD)},
    {"vertices", BIT(SCENE_RESHAPE)},
    {"triangles", BIT(SCENE_RESHAPE)},
    {"heights", BIT(SCENE_RESHAPE)},
    {"surfaces", BIT(SCENE_RESHAPE)},
    {"from", BIT(SCENE_CUT)},
    {"radius", BIT(SCENE_CUT)},
    {"position", BIT(SCENE_TELEPORT)},
    {"velocity", BIT(SCENE_TELEPORT)},
    {"preset", BIT(SCENE_TUNE)},
    {"tuning", BIT(SCENE_TUNE)},
    {NULL, 0},
};

/// What the actions read so far have left behind.
typedef struct history {
    bool *destroyed[SCENE_KIND_COUNT];
    /// For each tether and then each rider's hooks; null while it is as it began.
    const hawser_tuning **tunings;
} history;

static scene_thing read_living(reader *in, const history *past, node place, uint32_t kinds) {
    scene_thing thing = read_reference(in, place, kinds);
    if (thing.kind == SCENE_NOTHING) {
        return thing;
    }
    scene_thing carrier = thing.kind == SCENE_POINT ? in->plan->points[thing.index].on : thing;
    if (past->destroyed[thing.kind][thing.index] || past->destroyed[carrier.kind][carrier.index]) {
        node_fail(place, "\"%s\" has been destroyed by then", scene_name(in->plan, thing));
    }
    return thing;
}

static void read_actor(reader *in, const history *past, const node *entry, scene_action *action) {
    node rider = node_at(entry, "rider");
    node tether = node_at(entry, "tether");
    node hook = node_at(entry, "hook");
    if (tether.value && action->verb != SCENE_RIDE) {
        if (rider.value || hook.value) {
            node_fail(tether, "cannot be given with \"rider\" or \"hook\"");
        }
        action->actor = read_living(in, past, tether, BIT(SCENE_TETHER));
    } else if (rider.value) {
        action->actor = read_reference(in, rider, BIT(SCENE_RIDER));
    } else if (in->plan->rider_count > 0) {
        action->actor = (scene_thing){SCENE_RIDER, 0};
    } else if (!scene_verb_is_on_level(action->verb)) {
        node_fail(*entry, "\"%s\" needs a rider, and the scene has none", verbs[action->verb]);
    }
    if (action->actor.kind == SCENE_RIDER) {
        uint32_t hooks = in->plan->riders[action->actor.index].hook_count;
        action->hook = node_whole(hook, (range){0, hooks - 1}, 0);
    }
}

static void read_attach(reader *in, const history *past, const node *entry, scene_action *action) {
    node to = node_at(entry, "to");
    action->target = read_living(
        in, past, to, BIT(SCENE_SHAPE) | BIT(SCENE_BODY) | BIT(SCENE_RIDER) | BIT(SCENE_POINT));
    if (action->target.kind == SCENE_RIDER && action->target.index == action->actor.index) {
        node_fail(to, "a rider cannot hook itself");
    }
    if (action->target.kind == SCENE_POINT && node_at(entry, "point").value) {
        node_fail(node_at(entry, "point"), "cannot be given when \"to\" names a marked point");
    }
    action->point = node_vector(node_at(entry, "point"));
    action->amount = node_number(node_at(entry, "length"), NOT_NEGATIVE, 0);
}

static void read_destroy(reader *in, history *past, const node *entry, scene_action *action) {
    uint32_t kinds = BIT(SCENE_SHAPE) | BIT(SCENE_BODY) | BIT(SCENE_POINT) | BIT(SCENE_TETHER);
    action->target = read_living(in, past, node_required(node_at(entry, "name")), kinds);
    if (node_ok(*entry)) {
        past->destroyed[action->target.kind][action->target.index] = true;
    }
}

static bool is_taken(const reader *in, const history *past, const char *name) {
    const json_t *added = json_object_get(in->added_shapes, name);
    if (added) {
        return !past->destroyed[SCENE_SHAPE][json_integer_value(added)];
    }
    scene_thing other = scene_find(in->plan, SCENE_SHAPE, name);
    other = other.kind == SCENE_NOTHING ? scene_find(in->plan, SCENE_BODY, name) : other;
    return other.kind != SCENE_NOTHING && !past->destroyed[other.kind][other.index];
}

static void read_add(reader *in, const history *past, const node *entry, scene_action *action) {
    scene *plan = in->plan;
    node written = node_required(node_at(entry, "shape"));
    action->target = (scene_thing){SCENE_SHAPE, plan->shape_count++};
    scene_shape *shape = &plan->shapes[action->target.index];
    shape->added = true;
    shape->start = action->step / plan->rate;
    read_shape(in, &written, action->target.index);
    shape->name = read_name_text(in, &written, action->target);
    if (!shape->name) {
        return;
    }
    if (is_taken(in, past, shape->name)) {
        node_fail(node_at(&written, "name"), "\"%s\" is still the name of a shape or body by then",
                  shape->name);
    } else if (json_object_set_new(in->added_shapes, shape->name,
                                   json_integer(action->target.index)) != 0) {
        node_fail(written, "out of memory");
    }
}

/// Any mesh shape can be given triangles. Without them it keeps the type that it began with.
static void read_reshape(reader *in, const history *past, const node *entry, scene_action *action) {
    node name = node_required(node_at(entry, "name"));
    action->target = read_living(in, past, name, BIT(SCENE_SHAPE));
    if (!node_ok(name)) {
        return;
    }
    const scene_shape *shape = &in->plan->shapes[action->target.index];
    if (shape->def.type != HAWSER_SHAPE_MESH) {
        node_fail(name, "\"%s\" is not a mesh, hull, height field or outline", shape->name);
        return;
    }
    hawser_mesh_type type = node_at(entry, "triangles").value ? HAWSER_MESH_TRIANGLES
                                                              : in->plan->meshes[shape->mesh].type;
    bool grid = type == HAWSER_MESH_HEIGHT_FIELD;
    node unused = node_at(entry, grid ? "vertices" : "heights");
    if (unused.value) {
        node_fail(unused,
                  grid ? "are for a height field only with \"triangles\"; or give it \"heights\""
                       : "is only for a height field that stays one");
    }
    if (type == HAWSER_MESH_HULL && node_at(entry, "surfaces").value) {
        node_fail(node_at(entry, "surfaces"), "cannot be given for a hull");
    }
    node_required(node_at(entry, grid ? "heights" : "vertices"));
    action->mesh = read_mesh(in, entry, action->target.index, type);
}

static void read_cut(const node *entry, scene_action *action) {
    node to = node_at(entry, "to");
    action->point = node_vector(node_required(node_at(entry, "from")));
    action->vector = to.value ? node_vector(to) : action->point;
    action->amount = node_number(node_required(node_at(entry, "radius")), NOT_NEGATIVE, 0);
}

static void read_tune(reader *in, history *past, const node *entry, scene_action *action) {
    const scene *plan = in->plan;
    size_t index = action->actor.index;
    bool tether = action->actor.kind == SCENE_TETHER;
    const hawser_tuning **latest =
        &past->tunings[tether ? index
                              : plan->tether_count + index * SCENE_MAX_HOOKS + action->hook];
    if (!*latest) {
        *latest =
            tether ? &plan->tethers[index].tuning : &plan->riders[index].hooks[action->hook].tuning;
    }
    if (!node_at(entry, "preset").value && !node_at(entry, "tuning").value) {
        node_fail(*entry, "needs \"preset\" or \"tuning\"");
    }
    hawser_tuning *tuning = reader_allocate(in, *entry, 1, sizeof *tuning);
    if (!tuning) {
        return;
    }
    *tuning = **latest;
    read_tuning(in, entry, tuning);
    if (tuning->max_bends > (*latest)->max_bends) {
        reader_count_bends(in, *entry, tuning->max_bends - (*latest)->max_bends);
    }
    action->tuning = *latest = tuning;
}

static void check_mover(const reader *in, const node *entry, const scene_action *action) {
    if (action->actor.kind != SCENE_RIDER) {
        return;
    }
    scene_mover mover = in->plan->riders[action->actor.index].mover;
    if (action->verb == SCENE_TELEPORT && mover == SCENE_MOVER_ROUTE) {
        node_fail(node_at(entry, "do"), "a rider on a route cannot teleport");
    }
    if ((action->verb == SCENE_JUMP || action->verb == SCENE_LOOK) &&
        mover != SCENE_MOVER_CHARACTER) {
        node_fail(node_at(entry, "do"), "a rider that is a point, rigid or on a route cannot %s",
                  verbs[action->verb]);
    }
}

static void read_details(reader *in, history *past, const node *entry, scene_action *action) {
    node direction = node_at(entry, "direction");
    switch (action->verb) {
    case SCENE_FIRE:
        action->vector = node_direction(node_required(direction));
        if (vec3_is_zero(action->vector)) {
            node_fail(direction, "must not be zero");
        }
        break;
    case SCENE_ATTACH:
        read_attach(in, past, entry, action);
        break;
    case SCENE_REEL:
        action->amount = node_number(node_required(node_at(entry, "speed")), ANY_NUMBER, 0);
        break;
    case SCENE_MOVE:
        action->vector = node_vector(direction);
        break;
    case SCENE_LOOK:
        action->vector = node_direction(direction);
        break;
    case SCENE_DESTROY:
        read_destroy(in, past, entry, action);
        break;
    case SCENE_CUT:
        read_cut(entry, action);
        break;
    case SCENE_TELEPORT:
        action->point = node_vector(node_required(node_at(entry, "position")));
        action->vector = node_vector(node_at(entry, "velocity"));
        break;
    case SCENE_TUNE:
        read_tune(in, past, entry, action);
        break;
    case SCENE_ADD:
        read_add(in, past, entry, action);
        break;
    case SCENE_RESHAPE:
        read_reshape(in, past, entry, action);
        break;
    case SCENE_SET_LENGTH:
        action->amount = node_number(node_required(node_at(entry, "length")), POSITIVE, 0);
        break;
    case SCENE_RIDE:
        action->target =
            read_living(in, past, node_required(node_at(entry, "tether")), BIT(SCENE_TETHER));
        break;
    case SCENE_BRAKE:
        action->amount = node_number(node_required(node_at(entry, "force")), NOT_NEGATIVE, 0);
        break;
    case SCENE_RELEASE:
    case SCENE_JUMP:
        break;
    }
}

static int compare_actions(const void *left, const void *right) {
    const scene_action *a = left;
    const scene_action *b = right;
    if (a->step != b->step) {
        return a->step < b->step ? -1 : 1;
    }
    return (a->source > b->source) - (a->source < b->source);
}

static void read_order(scene *plan, node list) {
    for (uint32_t i = 0; i < plan->action_count; i++) {
        node entry = node_entry(&list, i);
        scene_action *action = &plan->script[i];
        node_check_keys(entry, action_keys);
        int verb = node_choice(node_required(node_at(&entry, "do")), verbs, 0);
        node_check_variant(entry, action_keys, verb, verbs[verb]);
        double step = round(node_number(node_at(&entry, "at"), NOT_NEGATIVE, 0) * plan->rate);
        *action = (scene_action){
            .verb = (scene_verb)verb, .step = (uint32_t)fmin(step, UINT32_MAX), .source = i};
    }
    qsort(plan->script, plan->action_count, sizeof *plan->script, compare_actions);
}

/// Returns the number of shapes that the scene will have had in the end.
static uint32_t make_room_for_changes(scene *plan, node list) {
    uint32_t shapes = 0, meshes = 0;
    for (uint32_t i = 0; i < plan->action_count; i++) {
        shapes += plan->script[i].verb == SCENE_ADD;
        meshes += plan->script[i].verb == SCENE_ADD || plan->script[i].verb == SCENE_RESHAPE;
    }
    if (plan->shape_count + shapes > SCENE_MAX_SHAPES) {
        node_fail(list, "takes the scene past the limit of %d shapes", SCENE_MAX_SHAPES);
    } else if (meshes > 0) {
        plan->shapes =
            scene_lengthen(plan, plan->shapes, plan->shape_count, shapes, sizeof *plan->shapes);
        plan->meshes =
            scene_lengthen(plan, plan->meshes, plan->mesh_count, meshes, sizeof *plan->meshes);
        if (!plan->shapes || !plan->meshes) {
            node_fail(list, "out of memory");
        }
    }
    return plan->shape_count + shapes;
}

static history start_history(reader *in, node list, uint32_t shape_count) {
    const scene *plan = in->plan;
    history past;
    for (scene_kind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        // The spare entry is for SCENE_NOTHING, which carries the points of the still level.
        size_t count = kind == SCENE_SHAPE ? shape_count : scene_count(plan, kind);
        past.destroyed[kind] = reader_allocate(in, list, count + 1, sizeof(bool));
    }
    size_t ropes = plan->tether_count + (size_t)plan->rider_count * SCENE_MAX_HOOKS;
    past.tunings = reader_allocate(in, list, ropes, sizeof(const hawser_tuning *));
    return past;
}

void read_script(reader *in, node list) {
    scene *plan = in->plan;
    plan->action_count = node_count(list, 0, SCENE_MAX_ACTIONS);
    plan->script = reader_allocate(in, list, plan->action_count, sizeof *plan->script);
    if (!node_ok(list)) {
        return;
    }
    read_order(plan, list);
    history past = start_history(in, list, make_room_for_changes(plan, list));
    for (uint32_t i = 0; i < plan->action_count && node_ok(list); i++) {
        scene_action *action = &plan->script[i];
        node entry = node_entry(&list, action->source);
        read_actor(in, &past, &entry, action);
        check_mover(in, &entry, action);
        if (node_ok(list)) {
            read_details(in, &past, &entry, action);
        }
    }
}
