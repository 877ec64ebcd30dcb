// Calls on many bodies at once, which change all of them or none.
import type { Body } from "./body.js";
import { type Core, ID_BYTES } from "./core.js";
import * as layout from "./generated/layout.js";
import { readImpulse, readMotion } from "./generated/read.js";
import type { BodyState, Impulse, Motion } from "./generated/types.js";
import { writeBodyState } from "./generated/write.js";
import { c } from "./module.js";
import * as put from "./put.js";
import type { Vec3 } from "./values.js";

type Bodies = readonly Body[];

/** Puts the ids in the scratch array, followed by room for `bytes` for each. */
function putBodies(core: Core, bodies: Bodies, bytes: number): number {
  put.checkArray(bodies, "bodies");
  return core.putIds(bodies, bodies.length * bytes);
}

function checkMatches(values: readonly unknown[], bodies: Bodies, name: string): void {
  put.checkArray(values, name);
  if (values.length !== bodies.length) put.refuse(`${name} must have one for each body.`);
}

export function moveBodies(
  core: Core,
  bodies: Bodies,
  positions: readonly Vec3[],
  velocities: readonly Vec3[],
): void {
  const { bytes } = layout.vec3;
  const ids = putBodies(core, bodies, 2 * bytes);
  checkMatches(positions, bodies, "positions");
  checkMatches(velocities, bodies, "velocities");
  const positionsAt = ids + bodies.length * ID_BYTES;
  const velocitiesAt = positionsAt + bodies.length * bytes;
  for (let i = 0; i < bodies.length; i++) {
    put.vec3(positionsAt + i * bytes, positions[i], "Each of positions");
    put.vec3(velocitiesAt + i * bytes, velocities[i], "Each of velocities");
  }
  core.check(c.hawser_bodies_move(core.enter(), ids, bodies.length, positionsAt, velocitiesAt));
}

export function setStates(core: Core, bodies: Bodies, states: readonly Partial<BodyState>[]): void {
  const { bytes } = layout.bodyState;
  const ids = putBodies(core, bodies, bytes);
  checkMatches(states, bodies, "states");
  const at = ids + bodies.length * ID_BYTES;
  for (let i = 0; i < bodies.length; i++) {
    core.check(c.hawser_body_get_state(core.enter(), bodies[i].id, at + i * bytes));
    writeBodyState(at + i * bytes, states[i]);
  }
  core.check(c.hawser_bodies_set_state(core.enter(), ids, bodies.length, at));
}

export function getMotions(core: Core, bodies: Bodies, out: Motion[]): Motion[] {
  const { bytes } = layout.motion;
  const ids = putBodies(core, bodies, bytes);
  const at = ids + bodies.length * ID_BYTES;
  core.check(c.hawser_bodies_get_motion(core.enter(), ids, bodies.length, at, bytes));
  for (let i = 0; i < bodies.length; i++) out[i] = readMotion(at + i * bytes, out[i]);
  if (out.length > bodies.length) out.length = bodies.length;
  return out;
}

export function getImpulses(core: Core, bodies: Bodies, out: Impulse[]): Impulse[] {
  const { bytes } = layout.impulse;
  const ids = putBodies(core, bodies, bytes);
  const at = ids + bodies.length * ID_BYTES;
  core.check(c.hawser_bodies_get_impulse(core.enter(), ids, bodies.length, at, bytes));
  for (let i = 0; i < bodies.length; i++) out[i] = readImpulse(at + i * bytes, out[i]);
  if (out.length > bodies.length) out.length = bodies.length;
  return out;
}
