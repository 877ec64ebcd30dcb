// Turns ODE's ball, hinge, slider, universal and fixed joints into rows.
#ifndef HAWSER_ODE_JOINTS_H
#define HAWSER_ODE_JOINTS_H

#include <math.h>

#include "mirrors.h"
#include "vectors.h"

enum { MOST_ROWS_OF_A_JOINT = 8 };

typedef struct joint_writer {
    hawser_ode *adapter;
    hawser_body_id body, other;
    double sign;  // -1 if `body` is the joint's second.
    dVector3 point;
} joint_writer;

static void write_row(const joint_writer *writer, const dReal *axis, bool turns, double rate,
                      double least, double most) {
    hawser_vec3 way = {writer->sign * axis[0], writer->sign * axis[1], writer->sign * axis[2]};
    hawser_vec3 none = {0, 0, 0};
    writer->adapter->joint_rows[writer->adapter->joint_row_count++] =
        (hawser_joint_row){writer->body,
                           writer->other,
                           vector_of(writer->point),
                           turns ? none : way,
                           turns ? way : none,
                           rate,
                           least,
                           most};
}

static void lock_all(const joint_writer *writer, bool turns) {
    for (int i = 0; i < 3; i++) {
        write_row(writer, (const dVector3){i == 0, i == 1, i == 2}, turns, 0, -HUGE_VAL, HUGE_VAL);
    }
}

static void lock_across(const joint_writer *writer, const dReal *axis, bool turns) {
    dVector3 across[2];
    dPlaneSpace(axis, across[0], across[1]);
    write_row(writer, across[0], turns, 0, -HUGE_VAL, HUGE_VAL);
    write_row(writer, across[1], turns, 0, -HUGE_VAL, HUGE_VAL);
}

// Writes the motor and the stops. A stop's row allows the rate that would just reach it in one
// step. Before the first step `dt` is not known, so only a stop that has been reached gets a row.
static void write_drive(const joint_writer *writer, dJointID joint,
                        dReal (*parameter)(dJointID, int), const dReal *axis, bool turns,
                        double at) {
    double force = parameter(joint, dParamFMax);
    if (force > 0) {
        write_row(writer, axis, turns, parameter(joint, dParamVel), -force, force);
    }
    double below = at - parameter(joint, dParamLoStop);
    double above = parameter(joint, dParamHiStop) - at;
    double dt = writer->adapter->dt;
    if (isfinite(below) && below + above >= 0 && (dt > 0 || below <= 0)) {
        write_row(writer, axis, turns, below > 0 ? -below / dt : 0, 0, HUGE_VAL);
    }
    if (isfinite(above) && below + above >= 0 && (dt > 0 || above <= 0)) {
        write_row(writer, axis, turns, above > 0 ? above / dt : 0, -HUGE_VAL, 0);
    }
}

static void write_joint(joint_writer *writer, dJointID joint) {
    dVector3 axis, second_axis, across;
    switch (dJointGetType(joint)) {
    case dJointTypeBall:
        dJointGetBallAnchor(joint, writer->point);
        lock_all(writer, false);
        break;
    case dJointTypeHinge:
        dJointGetHingeAnchor(joint, writer->point);
        dJointGetHingeAxis(joint, axis);
        lock_all(writer, false);
        lock_across(writer, axis, true);
        // If the first body is the world, ODE reverses the angle that it tells, but not its stops
        // or its motor.
        dScaleVector3(axis, writer->sign);
        write_drive(writer, joint, dJointGetHingeParam, axis, true,
                    writer->sign * dJointGetHingeAngle(joint));
        break;
    case dJointTypeSlider:
        dJointGetSliderAxis(joint, axis);
        lock_all(writer, true);
        lock_across(writer, axis, false);
        write_drive(writer, joint, dJointGetSliderParam, axis, false,
                    dJointGetSliderPosition(joint));
        break;
    case dJointTypeUniversal:
        dJointGetUniversalAnchor(joint, writer->point);
        dJointGetUniversalAxis1(joint, axis);
        dJointGetUniversalAxis2(joint, second_axis);
        dCalcVectorCross3(across, axis, second_axis);
        lock_all(writer, false);
        if (dSafeNormalize3(across)) {
            write_row(writer, across, true, 0, -HUGE_VAL, HUGE_VAL);
        }
        break;
    case dJointTypeFixed:
        lock_all(writer, false);
        lock_all(writer, true);
        break;
    default:
        break;
    }
}

// Each joint is written from its first body, or from its second if the first is the static world.
static void write_joints_of(hawser_ode *adapter, dBodyID body, hawser_body_id id) {
    for (int i = 0, count = dBodyGetNumJoints(body); i < count; i++) {
        dJointID joint = dBodyGetJoint(body, i);
        dBodyID first = dJointGetBody(joint, 0);
        dBodyID other = first ? dJointGetBody(joint, 1) : NULL;
        const dReal *at = dBodyGetPosition(body);
        joint_writer writer = {
            adapter, id, reported_id(adapter, other), first ? 1 : -1, {at[0], at[1], at[2]}};
        if (dJointIsEnabled(joint) && (!first || first == body) && (!other || writer.other) &&
            adapter->world_def.max_joint_rows - adapter->joint_row_count >= MOST_ROWS_OF_A_JOINT) {
            write_joint(&writer, joint);
        }
    }
}

static hawser_status send_joint_rows(hawser_ode *adapter) {
    adapter->joint_row_count = 0;
    for (uint32_t i = 0; i < adapter->count; i++) {
        const mirror *each = &adapter->mirrors[i];
        if (each->kind == MIRROR_BODY && !each->is_refused) {
            write_joints_of(adapter, each->object, each->id);
        }
    }
    return hawser_world_set_joint_rows(adapter->world, adapter->joint_rows,
                                       adapter->joint_row_count, sizeof *adapter->joint_rows);
}

#endif
