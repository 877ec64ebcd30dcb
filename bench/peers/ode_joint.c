// ODE's double-ball joint, with no collision. Each rider has one row to solve, so one iteration
// without over-relaxation is exact. The engine owns the state, so nothing has to be sent in.
#include <ode/ode.h>
#include <stdlib.h>

#include "engine.h"
#include "measure.h"

typedef struct ode_riders {
    dWorldID world;
    dBodyID *bodies;
    uint32_t count;
    dJointID first_joint;
    double reel_speed;
} ode_riders;

static dJointID hang(dWorldID world, dBodyID body, const swing *start) {
    vec3 at = start->position, speed = start->velocity, anchor = start->anchor;
    dMass mass;
    dMassSetSphereTotal(&mass, (dReal)rider_mass, (dReal)0.4);
    dBodySetMass(body, &mass);
    dBodySetGyroscopicMode(body, 0);
    dBodySetPosition(body, (dReal)at.x, (dReal)at.y, (dReal)at.z);
    dBodySetLinearVel(body, (dReal)speed.x, (dReal)speed.y, (dReal)speed.z);
    dJointID joint = dJointCreateDBall(world, NULL);
    dJointAttach(joint, body, NULL);
    dJointSetDBallAnchor1(joint, (dReal)at.x, (dReal)at.y, (dReal)at.z);
    dJointSetDBallAnchor2(joint, (dReal)anchor.x, (dReal)anchor.y, (dReal)anchor.z);
    return joint;
}

static void *create(const swing_set *set) {
    dInitODE2(0);
    ode_riders *riders = zeroed(1, sizeof *riders);
    *riders =
        (ode_riders){dWorldCreate(), zeroed(set->count, sizeof(dBodyID)), set->count, NULL, 0};
    dWorldSetGravity(riders->world, 0, (dReal)-set->gravity, 0);
    dWorldSetQuickStepNumIterations(riders->world, 1);
    dWorldSetQuickStepW(riders->world, 1);
    for (uint32_t i = 0; i < set->count; i++) {
        riders->bodies[i] = dBodyCreate(riders->world);
        dJointID joint = hang(riders->world, riders->bodies[i], &set->swings[i]);
        riders->first_joint = i == 0 ? joint : riders->first_joint;
    }
    return riders;
}

static void step(void *self, vec3 *positions, vec3 *velocities) {
    const ode_riders *riders = self;
    if (riders->reel_speed != 0) {
        double left =
            dJointGetDBallDistance(riders->first_joint) - riders->reel_speed * frame_seconds;
        dJointSetDBallDistance(riders->first_joint, (dReal)left);
    }
    dWorldQuickStep(riders->world, (dReal)frame_seconds);
    for (uint32_t i = 0; i < riders->count; i++) {
        const dReal *position = dBodyGetPosition(riders->bodies[i]);
        const dReal *velocity = dBodyGetLinearVel(riders->bodies[i]);
        positions[i] = vec(position[0], position[1], position[2]);
        velocities[i] = vec(velocity[0], velocity[1], velocity[2]);
    }
}

static void reel(void *self, double speed) { ((ode_riders *)self)->reel_speed = speed; }

static void destroy(void *self) {
    ode_riders *riders = self;
    dWorldDestroy(riders->world);
    free(riders->bodies);
    free(riders);
    dCloseODE();
}

const rope_engine ode_engine = {"ODE", create, step, reel, destroy};
