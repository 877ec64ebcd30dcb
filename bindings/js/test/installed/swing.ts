// The swing of test/package/swing.c, as a game that has installed the package would write it.
import { World } from "hawser";

const STEPS = 180;
const LEAST_BENDS = 4;

using world = new World();
world.createShape({
  type: "cylinder",
  position: { x: 0.3, y: 6, z: 0 },
  rotation: { x: 0.7, y: 0.02, z: 0.03, w: 0.7 },
  radius: 0.3,
  halfHeight: 20,
});
const rider = world.createBody({
  position: { x: -6, y: 10, z: 0.2 },
  velocity: { x: 0, y: -9, z: 0.4 },
});
const hook = world.createHook({ rider });
hook.attach({ x: 0, y: 10, z: 0 });

let mostBends = 0;
for (let step = 0; step < STEPS; step++) {
  world.step(1 / 60);
  mostBends = Math.max(mostBends, hook.getState().bendCount);
}
if (mostBends < LEAST_BENDS) throw new Error("The rope did not wrap the pole.");
console.log(world.hash());
