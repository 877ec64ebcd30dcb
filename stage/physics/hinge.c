#include "physics/hinge.h"

#include "physics/geom.h"
#include "vector.h"

hinge hinge_create(dBodyID body, const scene_hinge *plan) {
    dJointID joint = dJointCreateHinge(dBodyGetWorld(body), NULL);
    dJointAttach(joint, body, NULL);
    dJointSetHingeAnchor(joint, plan->point.x, plan->point.y, plan->point.z);
    dJointSetHingeAxis(joint, plan->axis.x, plan->axis.y, plan->axis.z);
    dJointSetHingeParam(joint, dParamLoStop, plan->least);
    dJointSetHingeParam(joint, dParamHiStop, plan->most);
    // A motor that wants to stand still is friction.
    dJointSetHingeParam(joint, dParamFMax, plan->friction_torque);
    // About a fixed axis, gyroscopic torque only loads the hinge.
    dBodySetGyroscopicMode(body, 0);
    return (hinge){.joint = joint, .plan = plan};
}

void hinge_note_pose(hinge *hinged) {
    if (hinged->joint) {
        dBodyID body = dJointGetBody(hinged->joint, 0);
        hinged->arm = vec3_subtract(vector_of(dBodyGetPosition(body)), hinged->plan->point);
        dCopyVector4(hinged->rotation, dBodyGetQuaternion(body));
        hinged->angle = dJointGetHingeAngle(hinged->joint);
    }
}

/// The rate is the body's angular momentum about the axis, divided by its inertia about the axis.
/// The hinge's own forces cannot change that momentum.
static double turning_rate(const hinge *hinged, dBodyID body, hawser_vec3 axis) {
    dMass mass;
    dBodyGetMass(body, &mass);
    dMatrix3 rotation;
    dRfromQ(rotation, hinged->rotation);
    dVector3 local, local_moment, moment;
    dMultiply1_331(local, rotation, (const dVector3){axis.x, axis.y, axis.z});
    dMultiply0_331(local_moment, mass.I, local);
    dMultiply0_331(moment, rotation, local_moment);
    hawser_vec3 way = vec3_cross(axis, hinged->arm);
    double momentum = vec3_dot(vector_of(moment), vector_of(dBodyGetAngularVel(body))) +
                      mass.mass * vec3_dot(way, vector_of(dBodyGetLinearVel(body)));
    return momentum / (vec3_dot(vector_of(moment), axis) + mass.mass * vec3_dot(way, way));
}

void hinge_follow_arc(const hinge *hinged, double dt) {
    if (!hinged->joint) {
        return;
    }
    const scene_hinge *plan = hinged->plan;
    dBodyID body = dJointGetBody(hinged->joint, 0);
    hawser_vec3 axis = vec3_unit(plan->axis);
    double rate =
        fmin(fmax(turning_rate(hinged, body, axis), fmin(0, plan->least - hinged->angle) / dt),
             fmax(0, plan->most - hinged->angle) / dt);
    dQuaternion turn, turned;
    dQFromAxisAndAngle(turn, axis.x, axis.y, axis.z, rate * dt);
    dQMultiply0(turned, turn, hinged->rotation);
    hawser_vec3 arm = quat_rotate((hawser_quat){turn[1], turn[2], turn[3], turn[0]}, hinged->arm);
    hawser_vec3 position = vec3_add(plan->point, arm);
    hawser_vec3 spin = vec3_scale(axis, rate);
    hawser_vec3 velocity = vec3_cross(spin, arm);
    dBodySetPosition(body, position.x, position.y, position.z);
    dBodySetQuaternion(body, turned);
    dBodySetLinearVel(body, velocity.x, velocity.y, velocity.z);
    dBodySetAngularVel(body, spin.x, spin.y, spin.z);
}
