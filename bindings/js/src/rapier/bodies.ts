// Reads a Rapier body's mass and state in Hawser's terms, into objects that are reused. Always use
// what a getter returns: older versions of Rapier ignore the argument that newer ones fill.
import type * as Rapier from "@dimforge/rapier3d-compat";

import type { BodyOptions, BodyState } from "../index.js";
import { addTurned, copy, copyRotation, identity, multiply, vector } from "./pose.js";

export type Dynamics = Required<Pick<BodyOptions, "coupling" | "mass" | "inertia" | "gravity">>;

export const POSITION_BASED: Rapier.RigidBodyType.KinematicPositionBased = 2;
const AXES = [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)];

const inverseInertia = { elements: new Float32Array(6) } as Rapier.SdpMatrix3;
const moments = vector();
const centre = vector();
const point = vector();
const turn = identity();
const back = identity();

/** Hawser turns a body about every axis or none, so a locked axis locks them all. */
export function canTurn(body: Rapier.RigidBody): boolean {
  const { elements } = body.effectiveWorldInvInertia(inverseInertia);
  return elements[0] > 0 && elements[3] > 0 && elements[5] > 0;
}

/** The tensor is the sum of moment * axis * axisᵀ over the principal axes. */
function readInertia(body: Rapier.RigidBody, tensor: number[]): void {
  tensor.fill(0);
  if (!canTurn(body)) return;
  copy(moments, body.principalInertia(moments));
  copyRotation(turn, body.principalInertiaLocalFrame(turn));
  for (let i = 0; i < 3; i++) {
    point.x = point.y = point.z = 0;
    const { x, y, z } = addTurned(point, turn, AXES[i]);
    const moment = i === 0 ? moments.x : i === 1 ? moments.y : moments.z;
    tensor[0] += moment * x * x;
    tensor[4] += moment * y * y;
    tensor[8] += moment * z * z;
    tensor[3] = tensor[1] += moment * x * y;
    tensor[6] = tensor[2] += moment * x * z;
    tensor[7] = tensor[5] += moment * y * z;
  }
}

export function blankDynamics(): Dynamics {
  return {
    coupling: "kinematic",
    mass: 1,
    inertia: new Array<number>(9).fill(0),
    gravity: vector(),
  };
}

export function readDynamics(world: Rapier.World, body: Rapier.RigidBody, out: Dynamics): Dynamics {
  const ease = body.effectiveInvMass(point);
  const movable = body.isDynamic() && body.isEnabled() && ease.x + ease.y + ease.z > 0;
  out.coupling = movable ? "dynamic" : "kinematic";
  out.mass = movable ? body.mass() : 1;
  if (movable) readInertia(body, out.inertia);
  else out.inertia.fill(0);
  const share = body.gravityScale();
  out.gravity.x = world.gravity.x * share;
  out.gravity.y = world.gravity.y * share;
  out.gravity.z = world.gravity.z * share;
  return out;
}

export function isSame(a: Dynamics, b: Dynamics): boolean {
  for (let i = 0; i < 9; i++) {
    if (a.inertia[i] !== b.inertia[i]) return false;
  }
  const { x, y, z } = a.gravity;
  const fallsAlike = x === b.gravity.x && y === b.gravity.y && z === b.gravity.z;
  return fallsAlike && a.coupling === b.coupling && a.mass === b.mass;
}

/** Rapier works out these velocities only as it steps, and ropes need them before that. */
function readComingMove(world: Rapier.World, body: Rapier.RigidBody, out: BodyState): void {
  const { position, rotation, velocity, spin } = out;
  const rate = world.timestep > 0 ? 1 / world.timestep : 0;
  copyRotation(turn, body.nextRotation(turn));
  const goal = addTurned(body.nextTranslation(point), turn, centre);
  velocity.x = (goal.x - position.x) * rate;
  velocity.y = (goal.y - position.y) * rate;
  velocity.z = (goal.z - position.z) * rate;

  back.x = -rotation.x;
  back.y = -rotation.y;
  back.z = -rotation.z;
  back.w = rotation.w;
  const { x, y, z, w } = multiply(turn, back, turn);
  const sine = Math.sqrt(x * x + y * y + z * z);
  const angle = 2 * Math.atan2(sine, Math.abs(w)) * (w < 0 ? -1 : 1);
  const scale = sine > 0 ? (angle * rate) / sine : 0;
  spin.x = x * scale;
  spin.y = y * scale;
  spin.z = z * scale;
}

export function blankState(): BodyState {
  return { position: vector(), rotation: identity(), velocity: vector(), spin: vector() };
}

export function readState(world: Rapier.World, body: Rapier.RigidBody, out: BodyState): BodyState {
  const { position, rotation, velocity, spin } = out;
  copy(position, body.translation(position));
  copyRotation(rotation, body.rotation(rotation));
  addTurned(position, rotation, copy(centre, body.localCom(centre)));
  if (body.isFixed() || !body.isEnabled()) {
    velocity.x = velocity.y = velocity.z = spin.x = spin.y = spin.z = 0;
  } else if (body.bodyType() === POSITION_BASED) {
    readComingMove(world, body, out);
  } else {
    copy(velocity, body.linvel(velocity));
    copy(spin, body.angvel(spin));
  }
  return out;
}
