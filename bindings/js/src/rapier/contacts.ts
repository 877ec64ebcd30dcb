// Turns the manifolds that Rapier found at the start of its last step into present contacts.
import type * as Rapier from "@dimforge/rapier3d-compat";

import type { Body, Contact, Vec3 } from "../index.js";
import { BALL, COMPOUND } from "./colliders.js";
import { hiddenMotion, type Mirrors, otherOf } from "./pairs.js";
import { addScaled, addTurned, dot, type Pose, vector, worldPoseOf } from "./pose.js";

/** Older versions of Rapier keep it for each point. */
function frictionOf(manifold: Rapier.TempContactManifold): number {
  const older = manifold as unknown as { solverContactFriction?(index: number): number };
  return Math.max(0, older.solverContactFriction?.(0) ?? manifold.friction());
}

function pushEachOther(a: Rapier.Collider, b: Rapier.Collider): boolean {
  const [first, second] = [a.solverGroups(), b.solverGroups()];
  if (!((first >>> 16) & second) || !((second >>> 16) & first)) return false;
  const other = b.parent();
  return !other?.isDynamic() || other.dominanceGroup() === a.parent()?.dominanceGroup();
}

/** A ball touches on the line of the normal, however it has rolled. */
function presentPoint(pose: Pose, isBall: boolean, local: Vec3, push: Vec3, way: number): Vec3 {
  const point = { ...pose.position };
  if (!isBall) return addTurned(point, pose.rotation, local);
  return addScaled(point, push, -way * Math.sqrt(dot(local, local)));
}

type Touch = Pick<Required<Contact>, "point" | "gap">;

function touchesOf(
  manifold: Rapier.TempContactManifold,
  flipped: boolean,
  [a, b]: [Rapier.Collider, Rapier.Collider],
  push: Vec3,
): Touch[] {
  const [typeA, typeB] = [a.shapeType(), b.shapeType()];
  if (typeA === COMPOUND || typeB === COMPOUND) {
    // Local points are in the frames of its parts, which Rapier does not give.
    return Array.from({ length: manifold.numSolverContacts() }, (_, i) => ({
      point: manifold.solverContactPoint(i) ?? vector(),
      gap: manifold.solverContactDist(i),
    }));
  }
  const [poseA, poseB] = [worldPoseOf(a), worldPoseOf(b)];
  const skin = a.contactSkin() + b.contactSkin();
  return Array.from({ length: manifold.numContacts() }, (_, i) => {
    const first = manifold.localContactPoint1(i) ?? vector();
    const second = manifold.localContactPoint2(i) ?? vector();
    const onA = presentPoint(poseA, typeA === BALL, flipped ? second : first, push, 1);
    const onB = presentPoint(poseB, typeB === BALL, flipped ? first : second, push, -1);
    return { point: typeB === BALL ? onB : onA, gap: dot(onA, push) - dot(onB, push) - skin };
  });
}

/** Adds a dynamic body's contacts, but for those with the bodies that are `done`. */
export function addContacts(
  mirrors: Mirrors,
  source: Rapier.RigidBody,
  body: Body,
  done: ReadonlySet<Rapier.RigidBody | null>,
  contacts: Contact[],
): void {
  for (let i = 0; i < source.numColliders(); i++) {
    const own = source.collider(i);
    if (!own.isEnabled()) continue;
    mirrors.physics.contactPairsWith(own, (touched: Rapier.Collider | null) => {
      // Rapier keeps a removed collider's pairs until its next step.
      if (!touched?.isValid() || !touched.isEnabled() || done.has(touched.parent())) return;
      const other = otherOf(mirrors, touched.parent());
      if (!other || !pushEachOther(own, touched)) return;
      mirrors.physics.contactPair(own, touched, (manifold, flipped) => {
        if (manifold.numSolverContacts() === 0) return;
        const normal = addScaled(vector(), manifold.normal(), flipped ? 1 : -1);
        const friction = frictionOf(manifold);
        for (const { point, gap } of touchesOf(manifold, flipped, [own, touched], normal)) {
          const surfaceVelocity = hiddenMotion(mirrors, other, point).velocity;
          contacts.push({ body, other: other.body, point, normal, gap, friction, surfaceVelocity });
        }
      });
    });
  }
}
