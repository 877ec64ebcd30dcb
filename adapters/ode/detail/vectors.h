// ODE's vectors and quaternions as Hawser's.
#ifndef HAWSER_ODE_VECTORS_H
#define HAWSER_ODE_VECTORS_H

#include "../hawser_ode.h"

static hawser_vec3 vector_of(const dReal *v) { return (hawser_vec3){v[0], v[1], v[2]}; }

// ODE puts w first.
static hawser_quat rotation_of(const dReal *q) { return (hawser_quat){q[1], q[2], q[3], q[0]}; }

#endif
