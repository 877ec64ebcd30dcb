// The stage's rigid bodies, in ODE: props, levers and rigid riders, and what they collide with.
#ifndef HAWSER_STAGE_PHYSICS_H
#define HAWSER_STAGE_PHYSICS_H

#include "stage.h"

typedef struct physics physics;

hawser_status physics_create(const scene *plan, hawser_world *world, physics **engine);
/// Call it before destroying the world. Null is allowed.
void physics_destroy(physics *engine);
const char *physics_last_error(const physics *engine);

/// Makes a prop or a rigid rider, with its mirror in the world, whose ids go in `part`. A null
/// `shape` collides with nothing.
hawser_status physics_add_body(physics *engine, scene_thing thing, const hawser_body_def *body,
                               const hawser_shape_def *shape, stage_part *part);
/// Lets rigid bodies collide with a shape of the world. They do not move it.
hawser_status physics_add_obstacle(physics *engine, scene_thing thing, const hawser_shape_def *def,
                                   hawser_shape_id shape);
/// Removes an obstacle, or a rigid body and its mirror. Any other thing is left alone.
void physics_remove(physics *engine, scene_thing thing);
void physics_teleport(physics *engine, scene_thing thing, const hawser_body_state *state);

/// Before the world's step: puts moving obstacles where the world has them, and hands it the
/// contacts.
hawser_status physics_prepare(physics *engine);
/// After it: applies the ropes' impulses, steps, and tells the world where the bodies got to.
hawser_status physics_step(physics *engine, double dt);

#endif
