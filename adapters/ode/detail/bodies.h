// Carries the states of ODE's bodies one way, and impulses back.
#ifndef HAWSER_ODE_BODIES_H
#define HAWSER_ODE_BODIES_H

#include <stdbool.h>

#include "vectors.h"

// ODE requires a body's centre of mass to be at its position, as Hawser does.
static hawser_body_state state_of(dBodyID body) {
    hawser_body_state state = {
        .pose = {vector_of(dBodyGetPosition(body)), rotation_of(dBodyGetQuaternion(body))}};
    // A disabled body keeps its velocities but stands still, and no rope wakes a kinematic one.
    if (dBodyIsEnabled(body) || !dBodyIsKinematic(body)) {
        state.velocity = vector_of(dBodyGetLinearVel(body));
        state.spin = vector_of(dBodyGetAngularVel(body));
    }
    return state;
}

static bool update(double *value, double wanted) {
    bool changed = *value != wanted;
    *value = wanted;
    return changed;
}

// Returns whether anything changed.
static bool describe_body(dBodyID body, hawser_body_def *def) {
    hawser_coupling coupling =
        dBodyIsKinematic(body) ? HAWSER_COUPLING_KINEMATIC : HAWSER_COUPLING_DYNAMIC;
    bool changed = def->coupling != coupling;
    def->coupling = coupling;

    dMass mass;
    dBodyGetMass(body, &mass);
    changed |= update(&def->mass, mass.mass);
    for (int i = 0; i < 9; i++) {
        changed |= update(&def->inertia[i], mass.I[i / 3 * 4 + i % 3]);  // Rows are padded to 4.
    }

    dVector3 gravity = {0};
    if (dBodyGetGravityMode(body) && !dBodyIsKinematic(body)) {
        dWorldGetGravity(dBodyGetWorld(body), gravity);
    }
    changed |= update(&def->gravity.x, gravity[0]);
    changed |= update(&def->gravity.y, gravity[1]);
    changed |= update(&def->gravity.z, gravity[2]);
    return changed;
}

static hawser_status send_state(hawser_world *world, dBodyID body, hawser_body_id id) {
    hawser_body_def def;
    hawser_status status = hawser_body_get_def(world, id, &def, sizeof def);
    if (!status && describe_body(body, &def)) {
        status = hawser_body_set_def(world, id, &def);
    }
    hawser_body_state state = state_of(body);
    return status ? status : hawser_body_set_state(world, id, &state);
}

// As a force, the pull is seen by ODE's joints, contacts and friction in the same step.
static hawser_status apply_impulse(hawser_world *world, dBodyID body, hawser_body_id id,
                                   double dt) {
    hawser_impulse impulse;
    hawser_status status = hawser_body_get_impulse(world, id, &impulse, sizeof impulse);
    if (status || dBodyIsKinematic(body)) {
        return status;
    }
    hawser_vec3 push = impulse.linear, twist = impulse.angular;
    if (push.x != 0 || push.y != 0 || push.z != 0 || twist.x != 0 || twist.y != 0 || twist.z != 0) {
        dBodyEnable(body);
        // Otherwise ODE turns it less than its spin says, which would feed the rope energy.
        dBodySetFiniteRotationMode(body, 1);
        dBodyAddForce(body, (dReal)(push.x / dt), (dReal)(push.y / dt), (dReal)(push.z / dt));
        dBodyAddTorque(body, (dReal)(twist.x / dt), (dReal)(twist.y / dt), (dReal)(twist.z / dt));
    }
    return HAWSER_OK;
}

#endif
