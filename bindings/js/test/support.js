import assert from "node:assert/strict";

import { HawserError } from "hawser";

export const DT = 1 / 60;

export const v = (x = 0, y = 0, z = 0) => ({ x, y, z });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

export function near(actual, expected, tolerance = 1e-9, what = "") {
  const error =
    typeof expected === "number" ? Math.abs(actual - expected) : distance(actual, expected);
  const [got, wanted] = [actual, expected].map((each) => JSON.stringify(each));
  assert.ok(error <= tolerance, `${what} ${got} is ${error} from ${wanted}`);
}

export function refused(call, status, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof HawserError, error.stack);
    assert.equal(error.status, status, error.message);
    assert.match(error.message, message);
    return true;
  });
}

/** Takes some steps, and returns their events. */
export function run(world, steps) {
  return Array.from({ length: steps }, () => (world.step(DT), world.getEvents())).flat();
}

/** Numbers from 0 up to 1. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
