/// @file
/// Couples a Hawser world to Bullet, from C++14 or later. Add the bodies and shapes that ropes
/// should know, then each step:
///
///     hawser_bullet_send_states(adapter, dt);
///     hawser_world_step(world, dt);
///     hawser_bullet_apply_impulses(adapter);
///     bullet_world.stepSimulation(dt, 0);  // exactly one step of dt
///
/// Call hawser_bullet_watch() once, so that ropes stay stiff under loads that they do not touch.
/// Bullet applies gravity and moves everything. Remove an object here before destroying it there.
/// Errors are as in hawser.h, with the sentence from hawser_bullet_last_error().
#ifndef HAWSER_BULLET_H
#define HAWSER_BULLET_H

#include <hawser/hawser.h>

class btCollisionObject;
class btDynamicsWorld;

/// Which Bullet objects are mirrored in one Hawser world.
struct hawser_bullet;

/// Makes an adapter, which allocates with `new`. The world must outlive it.
hawser_status hawser_bullet_create(hawser_world *world, hawser_bullet **adapter);
/// Removes all that the adapter mirrors from the world, and frees it. It does not call Bullet. Null
/// is allowed.
void hawser_bullet_destroy(hawser_bullet *adapter);
/// A sentence that names the cause of the last failed call on this adapter. Never null.
const char *hawser_bullet_last_error(const hawser_bullet *adapter);

/// Has each hawser_bullet_send_states() hand over this world's contacts and constraints too; null
/// stops that. These stay hidden: gears, joints that can break, whatever is soft, pairs with a
/// dynamic body that is not mirrored, and what is past `max_contacts` or `max_joint_rows`.
hawser_status hawser_bullet_watch(hawser_bullet *adapter, btDynamicsWorld *bullet_world);

/// Mirrors a body, without its shape. Its state, mass, inertia, gravity and coupling come from
/// Bullet, now and at every hawser_bullet_send_states(); one that Bullet will not let a rope move
/// is kinematic. The rest comes from `def`, which may be null, as may `id`. Ropes follow its
/// angular factor, but not its damping or a linear factor that locks only some axes: for 2D, give
/// the world a `plane_normal` too.
///
/// An object that is no btRigidBody, such as a character's ghost, becomes a character with the
/// mass, size and gravity of `def`. Give its controller each step's hawser_motion::displacement;
/// hawser_bullet_send_states() then reports where it got to, and takes away the speed that went
/// into whatever stopped it.
hawser_status hawser_bullet_add_body(hawser_bullet *adapter, btCollisionObject *object,
                                     const hawser_body_def *def, hawser_body_id *id);
/// Removes a body and its shapes, as hawser_body_destroy() does.
hawser_status hawser_bullet_remove_body(hawser_bullet *adapter, btCollisionObject *object);

/// Mirrors an object's collision shape: any convex shape, a plane, triangle mesh or height field,
/// or a compound or uniform scaling of them. Hulls have their margins, as they do for Bullet's
/// rays. Cones, multi-spheres and the like become hulls that lie within 1% of their radius. Add the
/// object's body first, unless it is static. `def` gives the surface, layers, sides and user value,
/// and may be null. Objects with the same Bullet shape share one mesh, and a plane reaches 5 km
/// each way.
///
/// To move a static object, remove its shape and add it again; to change a Bullet shape, do so for
/// all the objects that have it, removing them all first.
hawser_status hawser_bullet_add_shape(hawser_bullet *adapter, const btCollisionObject *object,
                                      const hawser_shape_def *def);
/// Removes what mirrors an object's collision shape, as hawser_shape_destroy() does.
hawser_status hawser_bullet_remove_shape(hawser_bullet *adapter, const btCollisionObject *object);

/// The body that mirrors this object; 0 for none.
hawser_body_id hawser_bullet_find_body(const hawser_bullet *adapter,
                                       const btCollisionObject *object);
/// One of the shapes that mirror this object, in the order of a compound's children; 0 past the
/// last.
hawser_shape_id hawser_bullet_find_shape(const hawser_bullet *adapter,
                                         const btCollisionObject *object, uint32_t index);

/// Tells the world where every mirrored body is. Call it before hawser_world_step(), once kinematic
/// bodies have been given the poses that they reach in `dt` seconds; Bullet moves only those that
/// have DISABLE_DEACTIVATION or are otherwise awake. Here and below, a body that is refused does
/// not keep the others from being served.
hawser_status hawser_bullet_send_states(hawser_bullet *adapter, double dt);
/// Gives Bullet the last step's impulses, and wakes the bodies that they act on. Those that Bullet
/// would take for a collision go as forces over the `dt` of hawser_bullet_send_states(), so call it
/// before Bullet's step, or in a pre-tick callback.
hawser_status hawser_bullet_apply_impulses(hawser_bullet *adapter);

#endif
