// The stage's rigid bodies, in ODE. The level is the library's, so ODE gets a copy to collide with;
// the bodies are ODE's, and the adapter mirrors them the other way.
#include "physics/physics.h"

#include <stdlib.h>

#include "hawser_ode.h"
#include "physics/geom.h"
#include "physics/hinge.h"
#include "vector.h"

enum { SOLVER_ITERATIONS = 50, MOST_CONTACTS = 16 };
enum { CATEGORY_STILL = 1, CATEGORY_MOVING = 2, CATEGORY_RIGID = 4 };

/// Metres by which resting bodies may overlap, so that their contacts do not flicker.
static const double resting_depth = 0.001;
/// The fastest that overlap is undone, in m/s: more would throw a body that landed hard.
static const double unstick_speed = 2;
/// A slower impact does not bounce, in m/s, so that a bouncing body comes to rest.
static const double least_bounce_speed = 0.5;
/// A slower slip, in m/s, is the solver's noise, and has no direction worth following.
static const double least_slip_speed = 0.001;
/// The arm, in metres, at which the load resists rolling. Without it a ball never stops.
static const double rolling_arm = 0.02;
/// A rigid rider has no walking, so its grip on the ground is a prop's.
static const double rider_friction = 0.6;
/// A rigid rider stays upright by having the inertia of a ring of this radius, in metres.
static const double upright_radius = 1000;

typedef struct item {
    dBodyID body;
    dGeomID geom;
    hinge hinge;
    hawser_body_id leader;  ///< The world's body that a moving obstacle follows.
    bool rigid;
    double friction, restitution;
} item;

struct physics {
    const scene *plan;
    hawser_world *world;
    hawser_ode *adapter;
    dWorldID dynamics;
    dSpaceID space;
    dJointGroupID contacts;
    geom_mesh *meshes;
    const char *error;
    uint32_t item_count;
    item items[];  ///< For shapes, then bodies, then riders.
};

static void (*overflow_handler)(void);

static void report_overflow(int code, const char *format, va_list arguments) {
    (void)code, (void)format, (void)arguments;
    overflow_handler();
}

void stage_on_overflow(void (*handler)(void)) {
    overflow_handler = handler;
    dSetDebugHandler(handler ? report_overflow : NULL);
}

static item *item_of(physics *engine, scene_thing thing) {
    const scene *plan = engine->plan;
    switch (thing.kind) {
    case SCENE_SHAPE:
        return &engine->items[thing.index];
    case SCENE_BODY:
        return &engine->items[plan->shape_count + thing.index];
    case SCENE_RIDER:
        return &engine->items[plan->shape_count + plan->body_count + thing.index];
    default:
        return NULL;
    }
}

hawser_status physics_create(const scene *plan, hawser_world *world, physics **engine) {
    uint32_t count = plan->shape_count + plan->body_count + plan->rider_count;
    physics *made = calloc(1, sizeof *made + count * sizeof(item));
    if (!made || !dInitODE2(0)) {
        free(made);
        return HAWSER_OUT_OF_MEMORY;
    }
    *engine = made;
    made->plan = plan;
    made->world = world;
    made->item_count = count;
    bool ready = dAllocateODEDataForThread((unsigned)dAllocateMaskAll);
    made->dynamics = dWorldCreate();
    made->space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY);
    made->contacts = dJointGroupCreate(0);
    dWorldSetGravity(made->dynamics, plan->gravity.x, plan->gravity.y, plan->gravity.z);
    dWorldSetQuickStepNumIterations(made->dynamics, SOLVER_ITERATIONS);
    dWorldSetContactSurfaceLayer(made->dynamics, resting_depth * plan->units_per_metre);
    dWorldSetContactMaxCorrectingVel(made->dynamics, unstick_speed * plan->units_per_metre);
    return ready ? hawser_ode_create(world, &made->adapter) : HAWSER_OUT_OF_MEMORY;
}

void physics_destroy(physics *engine) {
    if (!engine) {
        return;
    }
    hawser_ode_destroy(engine->adapter);
    dJointGroupDestroy(engine->contacts);
    dSpaceDestroy(engine->space);
    dWorldDestroy(engine->dynamics);
    geom_free_meshes(engine->meshes);
    dCloseODE();
    free(engine);
}

const char *physics_last_error(const physics *engine) {
    return engine->error ? engine->error : hawser_ode_last_error(engine->adapter);
}

static void set_state(dBodyID body, const hawser_body_state *state) {
    hawser_vec3 at = state->pose.position;
    hawser_quat turn = state->pose.rotation;
    dBodySetPosition(body, at.x, at.y, at.z);
    dBodySetQuaternion(body, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
    dBodySetLinearVel(body, state->velocity.x, state->velocity.y, state->velocity.z);
    dBodySetAngularVel(body, state->spin.x, state->spin.y, state->spin.z);
}

static hawser_status add_geom(physics *engine, item *owner, const hawser_shape_def *def,
                              hawser_shape_id shape) {
    owner->geom =
        geom_create(engine->space, owner->body, engine->world, def, shape, &engine->meshes);
    if (!owner->geom) {
        engine->error = "out of memory";
        return HAWSER_OUT_OF_MEMORY;
    }
    unsigned long category = owner->body ? CATEGORY_MOVING : CATEGORY_STILL;
    // A lever is set into the level, and its stops say how far it goes.
    unsigned long seen =
        CATEGORY_RIGID | CATEGORY_MOVING | (owner->hinge.joint ? 0 : CATEGORY_STILL);
    dGeomSetCategoryBits(owner->geom, owner->rigid ? CATEGORY_RIGID : category);
    dGeomSetCollideBits(owner->geom, owner->rigid ? seen : 0);
    dGeomSetData(owner->geom, owner);
    return HAWSER_OK;
}

hawser_status physics_add_obstacle(physics *engine, scene_thing thing, const hawser_shape_def *def,
                                   hawser_shape_id shape) {
    item *obstacle = item_of(engine, thing);
    if (def->body) {
        obstacle->leader = def->body;
        obstacle->body = dBodyCreate(engine->dynamics);
        dBodySetKinematic(obstacle->body);
    }
    return add_geom(engine, obstacle, def, shape);
}

static void set_up_prop(item *rigid, const scene_body *prop) {
    dMass mass;
    hawser_vec3 half = prop->def.half;
    if (prop->def.type == HAWSER_SHAPE_BOX) {
        dMassSetBoxTotal(&mass, prop->mass, 2 * half.x, 2 * half.y, 2 * half.z);
    } else {
        dMassSetSphereTotal(&mass, prop->mass, prop->def.radius);
    }
    dBodySetMass(rigid->body, &mass);
    dBodySetFiniteRotationMode(rigid->body, 1);  // By default a fast spin turns it too little.
    rigid->friction = prop->friction;
    rigid->restitution = prop->restitution;
    if (!vec3_is_zero(prop->hinge.axis)) {
        rigid->hinge = hinge_create(rigid->body, &prop->hinge);
    }
}

static void set_up_rider(const physics *engine, item *rigid, const scene_rider *rider) {
    double radius = upright_radius * engine->plan->units_per_metre;
    double inertia = rider->mass * radius * radius;
    dMass mass;
    dMassSetParameters(&mass, rider->mass, 0, 0, 0, inertia, inertia, inertia, 0, 0, 0);
    dBodySetMass(rigid->body, &mass);
    dBodySetMaxAngularSpeed(rigid->body, 0);
    rigid->friction = rider_friction;
}

hawser_status physics_add_body(physics *engine, scene_thing thing, const hawser_body_def *body,
                               const hawser_shape_def *shape, stage_part *part) {
    item *rigid = item_of(engine, thing);
    rigid->rigid = true;
    rigid->body = dBodyCreate(engine->dynamics);
    set_state(rigid->body, &body->state);
    if (thing.kind == SCENE_BODY) {
        set_up_prop(rigid, &engine->plan->bodies[thing.index]);
    } else {
        set_up_rider(engine, rigid, &engine->plan->riders[thing.index]);
    }
    hawser_status status = hawser_ode_add_body(engine->adapter, rigid->body, body, &part->body);
    if (status != HAWSER_OK || !shape) {
        return status;
    }
    status = add_geom(engine, rigid, shape, 0);
    return status != HAWSER_OK
               ? status
               : hawser_ode_add_shape(engine->adapter, rigid->geom, shape, &part->shape);
}

void physics_remove(physics *engine, scene_thing thing) {
    item *removed = item_of(engine, thing);
    if (!removed) {
        return;
    }
    if (removed->rigid) {
        hawser_ode_remove_body(engine->adapter, removed->body);
    }
    if (removed->hinge.joint) {
        dJointDestroy(removed->hinge.joint);
    }
    if (removed->geom) {
        dGeomDestroy(removed->geom);
    }
    if (removed->body) {
        dBodyDestroy(removed->body);
    }
    *removed = (item){0};
}

void physics_teleport(physics *engine, scene_thing thing, const hawser_body_state *state) {
    const item *moved = item_of(engine, thing);
    if (moved && moved->body) {
        set_state(moved->body, state);
    }
}

static void place_obstacles(physics *engine) {
    for (uint32_t i = 0; i < engine->item_count; i++) {
        const item *obstacle = &engine->items[i];
        hawser_body_state state;
        if (obstacle->leader &&
            hawser_body_get_state(engine->world, obstacle->leader, &state) == HAWSER_OK) {
            set_state(obstacle->body, &state);
        }
    }
}

static dSurfaceParameters surface_between(const physics *engine, const item *a, const item *b) {
    double metre = engine->plan->units_per_metre;
    double friction =
        a->rigid && b->rigid ? sqrt(a->friction * b->friction) : a->friction + b->friction;
    double rolling = friction * rolling_arm * metre;
    return (dSurfaceParameters){
        .mode = dContactApprox1 | dContactRolling | dContactBounce,
        .mu = friction,
        .rho = rolling,
        .bounce = fmax(a->restitution, b->restitution),
        .bounce_vel = least_bounce_speed * metre,
    };
}

static hawser_vec3 velocity_at(dBodyID body, const dReal *point) {
    dVector3 velocity = {0};
    if (body) {
        dBodyGetPointVel(body, point[0], point[1], point[2], velocity);
    }
    return vector_of(velocity);
}

/// ODE limits friction along two axes separately, so a slide along neither would curve and stop
/// short. This lays the first along the slip.
static void aim_friction(const physics *engine, dContact *contact, dBodyID a, dBodyID b) {
    hawser_vec3 normal = vector_of(contact->geom.normal);
    hawser_vec3 slip =
        vec3_subtract(velocity_at(a, contact->geom.pos), velocity_at(b, contact->geom.pos));
    slip = vec3_subtract(slip, vec3_scale(normal, vec3_dot(slip, normal)));
    if (vec3_length(slip) > least_slip_speed * engine->plan->units_per_metre) {
        slip = vec3_unit(slip);
        contact->surface.mode |= dContactFDir1;
        dAssignVector3(contact->fdir1, slip.x, slip.y, slip.z);
    }
}

static bool is_sound(const dContactGeom *point) {
    const double most_error = 0.01;  // Of a unit normal: this only tells one from none.
    return fabs(vec3_length(vector_of(point->normal)) - 1) < most_error &&
           isfinite(vec3_length(vector_of(point->pos)) + point->depth);
}

/// Leaves out the contacts that have no direction, any of which would end the process.
static int collide(dGeomID first, dGeomID second, dContactGeom *points, bool *any_unsound) {
    int count = dCollide(first, second, MOST_CONTACTS, points, sizeof *points), kept = 0;
    for (int i = 0; i < count; i++) {
        points[kept] = points[i];
        kept += is_sound(&points[i]);
    }
    *any_unsound = kept < count;
    return kept;
}

/// ODE finds no way out for a ball whose centre lies in a triangle, so a stand-in that is a hair
/// higher is asked instead. The hair slants, so as to leave a wall's plane too.
static int find_contacts(const physics *engine, dGeomID first, dGeomID second,
                         dContactGeom *points) {
    const double hair = 1e-6;  // Of the radius.
    bool unsound = false;
    int count = collide(first, second, points, &unsound);
    dGeomID ball = dGeomGetClass(first) == dSphereClass ? first : second;
    if (!unsound || dGeomGetClass(ball) != dSphereClass) {
        return count;
    }
    double radius = dGeomSphereGetRadius(ball);
    hawser_vec3 way = vec3_add(engine->plan->up, vec3(0.11, 0.13, 0.17));
    hawser_vec3 at = vec3_add(vector_of(dGeomGetPosition(ball)), vec3_scale(way, hair * radius));
    dGeomID stand_in = dCreateSphere(NULL, radius);
    dGeomSetPosition(stand_in, at.x, at.y, at.z);
    count = collide(ball == first ? stand_in : first, ball == first ? second : stand_in, points,
                    &unsound);
    dGeomDestroy(stand_in);
    for (int i = 0; i < count; i++) {
        points[i].g1 = first;
        points[i].g2 = second;
    }
    return count;
}

static void make_contacts(void *user, dGeomID first, dGeomID second) {
    physics *engine = user;
    const item *a = dGeomGetData(first);
    const item *b = dGeomGetData(second);
    dContactGeom points[MOST_CONTACTS];
    int count = find_contacts(engine, first, second, points);
    for (int i = 0; i < count; i++) {
        dContact contact = {.surface = surface_between(engine, a, b), .geom = points[i]};
        aim_friction(engine, &contact, a->body, b->body);
        hawser_ode_add_contact(engine->adapter, &contact);
        dJointAttach(dJointCreateContact(engine->dynamics, engine->contacts, &contact), a->body,
                     b->body);
    }
}

/// Takes back what the step did out of the plane, and stops all turning but about its normal.
static void keep_in_plane(dBodyID body, hawser_vec3 normal, double dt) {
    hawser_vec3 velocity = vector_of(dBodyGetLinearVel(body));
    hawser_vec3 astray = vec3_scale(normal, vec3_dot(velocity, normal));
    hawser_vec3 position = vec3_subtract(vector_of(dBodyGetPosition(body)), vec3_scale(astray, dt));
    hawser_vec3 spin = vec3_scale(normal, vec3_dot(vector_of(dBodyGetAngularVel(body)), normal));
    velocity = vec3_subtract(velocity, astray);
    dBodySetPosition(body, position.x, position.y, position.z);
    dBodySetLinearVel(body, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(body, spin.x, spin.y, spin.z);
}

hawser_status physics_prepare(physics *engine) {
    place_obstacles(engine);
    dSpaceCollide(engine->space, engine, make_contacts);
    return hawser_ode_send_states(engine->adapter);
}

hawser_status physics_step(physics *engine, double dt) {
    hawser_status status = hawser_ode_apply_impulses(engine->adapter, dt);
    if (status != HAWSER_OK) {
        return status;
    }
    for (uint32_t i = 0; i < engine->item_count; i++) {
        hinge_note_pose(&engine->items[i].hinge);
    }
    // The solver shuffles its rows with a generator that the whole process shares.
    dRandSetSeed(0);
    bool stepped = dWorldQuickStep(engine->dynamics, dt);
    dJointGroupEmpty(engine->contacts);
    if (!stepped) {
        engine->error = "out of memory";
        return HAWSER_OUT_OF_MEMORY;
    }
    hawser_vec3 normal = engine->plan->plane_normal;
    for (uint32_t i = 0; i < engine->item_count; i++) {
        hinge_follow_arc(&engine->items[i].hinge, dt);
        if (engine->items[i].rigid && !vec3_is_zero(normal)) {
            keep_in_plane(engine->items[i].body, normal, dt);
        }
    }
    return hawser_ode_send_states(engine->adapter);
}
