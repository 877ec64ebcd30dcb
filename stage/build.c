// Makes the library's objects for a scene, in a world that is just large enough.
#include "build.h"

#include <stdlib.h>

#include "physics/physics.h"
#include "scene/motion.h"
#include "vector.h"

/// The stage announces every teleport, so no distance may be taken for one. In world units.
static const double never_teleported = 1e12;

/// Bends come and go in bursts, on a few ropes at a time, and each reports an event.
enum { EVENTS_PER_ROPE = 16, EVENTS_PER_BEND = 4, LEAST_EVENTS = 4096, MOST_EVENTS = 4000000 };
enum { CONTACTS_PER_BODY = 8, ROWS_PER_HINGE = 8 };

typedef struct builder {
    stage *running;
    const scene *plan;
    hawser_world *world;
    problem *why;
} builder;

static bool fail_at(const builder *work, scene_thing thing, const char *cause) {
    return problem_set(work->why, "%s: %s[%u]: %s", work->plan->path, scene_list_key(thing.kind),
                       thing.index, cause);
}

static bool made(const builder *work, scene_thing thing, hawser_status status) {
    return status == HAWSER_OK || fail_at(work, thing, hawser_world_last_error(work->world));
}

static bool made_rigid(const builder *work, scene_thing thing, hawser_status status) {
    return status == HAWSER_OK || fail_at(work, thing, physics_last_error(work->running->physics));
}

hawser_tuning stage_fit_tuning(const scene_rider *rider, const hawser_tuning *tuning) {
    hawser_tuning fitted = *tuning;
    if (rider->mover == SCENE_MOVER_ROUTE) {
        fitted.free_spool = 1;
        fitted.wrap_budget = 0;
    }
    return fitted;
}

static uint32_t more_bends(uint32_t bends, const hawser_tuning *tuning) {
    return tuning && tuning->max_bends > bends ? tuning->max_bends : bends;
}

static hawser_world_def describe_world(const scene *plan) {
    hawser_world_def def;
    hawser_world_def_init(&def, sizeof def);
    def.units_per_metre = plan->units_per_metre;
    def.gravity = plan->gravity;
    def.plane_normal = plan->plane_normal;
    def.max_meshes = plan->mesh_count;
    def.max_points = plan->point_count;
    def.max_bodies = plan->body_count + plan->rider_count;
    def.max_shapes = plan->shape_count + def.max_bodies;
    def.max_ropes = plan->tether_count;
    for (uint32_t i = 0; i < plan->shape_count; i++) {
        def.max_bodies += plan->shapes[i].has_body;
    }
    for (uint32_t i = 0; i < plan->rider_count; i++) {
        def.max_ropes += plan->riders[i].hook_count;
        for (uint32_t hook = 0; hook < plan->riders[i].hook_count; hook++) {
            def.max_bends = more_bends(def.max_bends, &plan->riders[i].hooks[hook].tuning);
        }
    }
    for (uint32_t i = 0; i < plan->tether_count; i++) {
        def.max_bends = more_bends(def.max_bends, &plan->tethers[i].tuning);
    }
    for (uint32_t i = 0; i < plan->action_count; i++) {
        def.max_bends = more_bends(def.max_bends, plan->script[i].tuning);
    }
    def.max_contacts += CONTACTS_PER_BODY * plan->body_count;
    def.max_joint_rows += ROWS_PER_HINGE * plan->body_count;
    uint32_t events =
        LEAST_EVENTS + EVENTS_PER_ROPE * def.max_ropes + EVENTS_PER_BEND * def.max_bends;
    def.max_events = events < MOST_EVENTS ? events : MOST_EVENTS;
    return def;
}

static hawser_body_def describe_body(const stage *running, scene_thing thing) {
    hawser_body_def def;
    hawser_body_def_init(running->world, &def, sizeof def);
    def.state.pose = scene_pose(running->plan, thing);
    def.teleport_distance = never_teleported;
    def.user = stage_user(thing, 0);
    return def;
}

static bool world_did(const stage *running, hawser_status status, problem *cause) {
    return status == HAWSER_OK || problem_set(cause, "%s", hawser_world_last_error(running->world));
}

static bool need_mesh(stage *running, uint32_t mesh, problem *cause) {
    hawser_mesh_id *id = &running->meshes[mesh];
    return *id ||
           world_did(running, hawser_mesh_create(running->world, &running->plan->meshes[mesh], id),
                     cause);
}

static hawser_shape_def describe_shape(const stage *running, scene_thing thing) {
    const stage_part *part = stage_part_of(running, thing);
    hawser_shape_def def = running->plan->shapes[thing.index].def;
    def.user = stage_user(thing, 0);
    def.mesh = def.type == HAWSER_SHAPE_MESH ? running->meshes[part->mesh] : 0;
    def.body = part->body;
    def.pose = part->body ? (hawser_pose){.rotation.w = 1} : def.pose;
    return def;
}

static bool show_to_physics(stage *running, scene_thing thing, problem *cause) {
    physics *engine = running->physics;
    hawser_shape_def def = describe_shape(running, thing);
    return !engine ||
           physics_add_obstacle(engine, thing, &def, stage_part_of(running, thing)->shape) ==
               HAWSER_OK ||
           problem_set(cause, "%s", physics_last_error(engine));
}

static hawser_status make_carrier(stage *running, scene_thing thing) {
    const scene_shape *shape = &running->plan->shapes[thing.index];
    hawser_body_def body = describe_body(running, thing);
    body.coupling = HAWSER_COUPLING_KINEMATIC;
    body.state.velocity = shape->velocity;
    body.state.spin = shape->spin;
    if (shape->shuttle.time > 0) {
        double rate = running->plan->rate;
        hawser_vec3 next = shuttle_position(shape, shape->start + 1 / rate);
        body.state.velocity = vec3_scale(vec3_subtract(next, body.state.pose.position), rate);
    }
    return hawser_body_create(running->world, &body, &stage_part_of(running, thing)->body);
}

bool stage_add_shape(stage *running, scene_thing thing, problem *cause) {
    const scene_shape *shape = &running->plan->shapes[thing.index];
    stage_part *part = stage_part_of(running, thing);
    part->mesh = shape->mesh;
    if ((shape->def.type == HAWSER_SHAPE_MESH && !need_mesh(running, shape->mesh, cause)) ||
        (shape->has_body && !world_did(running, make_carrier(running, thing), cause))) {
        return false;
    }
    hawser_shape_def def = describe_shape(running, thing);
    part->gone =
        !world_did(running, hawser_shape_create(running->world, &def, &part->shape), cause);
    return !part->gone && show_to_physics(running, thing, cause);
}

bool stage_reshape(stage *running, scene_thing thing, uint32_t mesh, problem *cause) {
    stage_part *part = stage_part_of(running, thing);
    if (part->gone) {
        return true;  // A game's rules have destroyed it.
    }
    if (!need_mesh(running, mesh, cause) ||
        !world_did(running,
                   hawser_shape_set_mesh(running->world, part->shape, running->meshes[mesh]),
                   cause)) {
        return false;
    }
    // It is refused while another shape shares the mesh.
    if (hawser_mesh_destroy(running->world, running->meshes[part->mesh]) == HAWSER_OK) {
        running->meshes[part->mesh] = 0;
    }
    part->mesh = mesh;
    if (running->physics) {
        physics_remove(running->physics, thing);
    }
    return show_to_physics(running, thing, cause);
}

static bool build_shape(builder *work, scene_thing thing, stage_part *part) {
    problem cause;
    part->gone = true;
    return work->plan->shapes[thing.index].added || stage_add_shape(work->running, thing, &cause) ||
           fail_at(work, thing, cause.text);
}

static bool build_prop(builder *work, scene_thing thing, stage_part *part) {
    const scene_body *prop = &work->plan->bodies[thing.index];
    hawser_body_def body = describe_body(work->running, thing);
    body.state = prop->state;
    body.mass = prop->mass;
    body.radius = scene_prop_radius(prop);
    body.height = 2 * body.radius;
    hawser_shape_def shape = prop->def;
    shape.user = body.user;
    return made_rigid(work, thing,
                      physics_add_body(work->running->physics, thing, &body, &shape, part));
}

static bool build_rider_body(builder *work, scene_thing thing, stage_part *part) {
    const scene_rider *rider = &work->plan->riders[thing.index];
    physics *engine = work->running->physics;
    hawser_body_def body = describe_body(work->running, thing);
    body.state.velocity = rider->velocity;
    body.mass = rider->mass;
    body.radius = rider->radius;
    body.height = rider->height;

    hawser_shape_def capsule;
    hawser_shape_def_init(work->world, &capsule, sizeof capsule);
    capsule.type = HAWSER_SHAPE_CAPSULE;
    capsule.pose.rotation = quat_from_y(work->plan->up);
    capsule.radius = rider->radius;
    capsule.half_height = rider->height / 2 - rider->radius;
    capsule.layers = SCENE_RIDER_LAYER;
    capsule.user = body.user;

    if (rider->mover == SCENE_MOVER_RIGID) {
        return made_rigid(
            work, thing,
            physics_add_body(engine, thing, &body, rider->radius > 0 ? &capsule : NULL, part));
    }
    body.coupling =
        rider->mover == SCENE_MOVER_ROUTE ? HAWSER_COUPLING_KINEMATIC : HAWSER_COUPLING_CHARACTER;
    if (!made(work, thing, hawser_body_create(work->world, &body, &part->body))) {
        return false;
    }
    capsule.body = part->body;
    return rider->radius == 0 ||
           (made(work, thing, hawser_shape_create(work->world, &capsule, &part->shape)) &&
            (!engine ||
             made_rigid(work, thing, physics_add_obstacle(engine, thing, &capsule, part->shape))));
}

static bool build_rider(builder *work, scene_thing thing, stage_part *part) {
    const scene_rider *rider = &work->plan->riders[thing.index];
    bool ok = build_rider_body(work, thing, part);
    if (ok && rider->mover == SCENE_MOVER_CHARACTER) {
        ok = made(work, thing, hawser_character_enable(work->world, part->body, &rider->character));
    }
    for (uint32_t i = 0; ok && i < rider->hook_count; i++) {
        hawser_tuning tuning = stage_fit_tuning(rider, &rider->hooks[i].tuning);
        hawser_hook_def def;
        hawser_hook_def_init(work->world, &def, sizeof def);
        def.rider = part->body;
        def.slot = rider->hooks[i].slot;
        def.user = stage_user(thing, i);
        def.tuning = &tuning;
        ok = made(
            work, thing,
            hawser_hook_create(work->world, &def, &work->running->riders[thing.index].hooks[i]));
    }
    return ok;
}

bool stage_add_rider(stage *running, scene_thing thing, problem *why) {
    stage_part *part = stage_part_of(running, thing);
    *part = (stage_part){0};
    running->riders[thing.index] = (stage_rider){0};
    return build_rider(&(builder){running, running->plan, running->world, why}, thing, part);
}

/// Returns the carrier's body, 0 for the still level, and moves `point` into its frame.
static hawser_body_id carry(const builder *work, scene_thing carrier, hawser_vec3 *point) {
    if (carrier.kind == SCENE_NOTHING) {
        return 0;
    }
    hawser_pose pose = scene_pose(work->plan, carrier);
    *point = pose_to_local(&pose, *point);
    return stage_part_of(work->running, carrier)->body;
}

static bool build_point(builder *work, scene_thing thing, stage_part *part) {
    const scene_point *point = &work->plan->points[thing.index];
    hawser_point_def def;
    hawser_point_def_init(work->world, &def, sizeof def);
    def.position = point->position;
    def.body = carry(work, point->on, &def.position);
    if (def.body) {
        stage_part *carrier = stage_part_of(work->running, point->on);
        part->next_point = carrier->next_point;
        carrier->next_point = thing.index + 1;
    }
    def.layers = point->layers;
    def.user = stage_user(thing, 0);
    return made(work, thing, hawser_point_create(work->world, &def, &part->point));
}

static bool lay_tether(builder *work, scene_thing thing, hawser_rope_id rope) {
    const scene_tether *tether = &work->plan->tethers[thing.index];
    hawser_waypoint *waypoints = calloc(tether->waypoint_count, sizeof *waypoints);
    if (!waypoints) {
        return fail_at(work, thing, "out of memory");
    }
    for (uint32_t i = 0; i < tether->waypoint_count; i++) {
        const scene_waypoint *given = &tether->waypoints[i];
        waypoints[i] = (hawser_waypoint){
            .point = given->point, .friction = given->friction, .guide = given->is_guide};
        waypoints[i].body = carry(work, given->on, &waypoints[i].point);
    }
    hawser_status status =
        hawser_rope_lay(work->world, rope, waypoints, tether->waypoint_count, sizeof *waypoints);
    free(waypoints);
    return made(work, thing, status);
}

static bool build_tether(builder *work, scene_thing thing, stage_part *part) {
    const scene_tether *tether = &work->plan->tethers[thing.index];
    hawser_rope_def def;
    hawser_rope_def_init(work->world, &def, sizeof def);
    def.slot = tether->from_point;
    def.rider = carry(work, tether->from, &def.slot);
    def.anchor = tether->to_point;
    def.anchor_body = carry(work, tether->to, &def.anchor);
    def.length = tether->length;
    def.tuning = &tether->tuning;
    def.user = stage_user(thing, 0);
    return made(work, thing, hawser_rope_create(work->world, &def, &part->rope)) &&
           (tether->waypoint_count == 0 || lay_tether(work, thing, part->rope));
}

static bool out_of_memory(const builder *work) {
    return problem_set(work->why, "%s: out of memory", work->plan->path);
}

static bool build_list(builder *work, scene_kind kind, uint32_t count,
                       bool (*build)(builder *, scene_thing, stage_part *)) {
    stage_part *parts = calloc((size_t)count + 1, sizeof *parts);
    work->running->parts[kind] = parts;
    bool ok = parts || out_of_memory(work);
    for (uint32_t i = 0; ok && i < count; i++) {
        ok = build(work, (scene_thing){kind, i}, &parts[i]);
    }
    return ok;
}

static bool needs_physics(const scene *plan) {
    for (uint32_t i = 0; i < plan->rider_count; i++) {
        if (plan->riders[i].mover == SCENE_MOVER_RIGID) {
            return true;
        }
    }
    return plan->body_count > 0;
}

bool stage_build(stage *running, problem *why) {
    const scene *plan = running->plan;
    hawser_world_def def = describe_world(plan);
    hawser_status status = hawser_world_create(&def, &running->world);
    if (status == HAWSER_OK && needs_physics(plan)) {
        status = physics_create(plan, running->world, &running->physics);
    }
    if (status != HAWSER_OK) {
        return problem_set(why, "%s: %s", plan->path, hawser_status_sentence(status));
    }
    builder work = {running, plan, running->world, why};
    running->meshes = calloc((size_t)plan->mesh_count + 1, sizeof *running->meshes);
    running->path_capacity = def.max_bends + 2;
    running->path = calloc(running->path_capacity, sizeof *running->path);
    running->riders = calloc((size_t)plan->rider_count + 1, sizeof *running->riders);
    return ((running->meshes && running->path && running->riders) || out_of_memory(&work)) &&
           build_list(&work, SCENE_SHAPE, plan->shape_count, build_shape) &&
           build_list(&work, SCENE_BODY, plan->body_count, build_prop) &&
           build_list(&work, SCENE_RIDER, plan->rider_count, build_rider) &&
           build_list(&work, SCENE_POINT, plan->point_count, build_point) &&
           build_list(&work, SCENE_TETHER, plan->tether_count, build_tether);
}
