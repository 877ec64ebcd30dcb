import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { World } from "hawser";

import { Heap } from "../dist/heap.js";
import { c } from "../dist/module.js";
import { refused, run, seeded, v } from "./support.js";

const memorySize = () => c.memory.buffer.byteLength;

test("the heap's blocks never overlap, and all join again when freed", () => {
  const random = seeded(1);
  const heap = new Heap(64, (end) => end <= 1 << 24);
  const owners = new Uint8Array(1 << 24);
  const blocks = [];
  for (let turn = 0; turn < 20000; turn++) {
    if (blocks.length < 300 && random() < 0.55) {
      const size = Math.floor(2 ** (15 * random()));
      const at = heap.allocate(size);
      assert.ok(at >= 64 && at % 16 === 0 && !owners.subarray(at, at + size).includes(1));
      owners.fill(1, at, at + size);
      blocks.push([at, size]);
    } else if (blocks.length > 0) {
      const [[at, size]] = blocks.splice(Math.floor(random() * blocks.length), 1);
      owners.fill(0, at, at + size);
      heap.free(at, size);
    }
  }
  for (const [at, size] of blocks) heap.free(at, size);
  assert.equal(heap.allocate(1 << 24), 0);
  assert.equal(heap.allocate((1 << 24) - 64), 64);
});

test("making and disposing of worlds and meshes does not grow memory", () => {
  const random = seeded(2);
  const churn = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const world = new World();
      const vertices = Array.from({ length: 9 * 300 }, random);
      world.createMesh({ vertices }).dispose();
      world.createShape({ mesh: world.createMesh({ vertices }) }).getTriangles();
      world.dispose();
    }
  };
  churn(3);
  const size = memorySize();
  churn(100);
  assert.equal(memorySize(), size);
});

test("forgotten worlds are freed", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const before = memorySize();
  new World({ maxShapes: 20000 }).dispose();
  const one = memorySize() - before;
  assert.ok(one > 0);
  for (let i = 0; i < 20; i++) {
    new World({ maxShapes: 20000 }).createBody();
    collect();
    await setImmediate();
  }
  assert.ok(memorySize() - before < 8 * one);
});

test("results and worlds outlast the growth of memory", () => {
  const [world, twin] = [new World(), new World()];
  const [rope] = [world, twin].map((each) =>
    each.createRope({ rider: each.createBody(), anchor: v(3, 4, 0) }),
  );
  run(twin, 20);
  run(world, 10);
  const [line, bytes] = [rope.drawLine(), world.save()];
  const size = memorySize();
  const large = new World({ maxShapes: 300000 });
  assert.ok(memorySize() > size);
  assert.deepEqual([line, bytes], [rope.drawLine(), world.save()]);
  run(world, 10);
  assert.equal(world.hash(), twin.hash());
  large.dispose();
});

test("a world that does not fit is an error, and leaves room for others", () => {
  refused(() => new World({ maxRopes: 4000000 }), "out_of_memory");
  const world = new World();
  refused(() => world.createMesh({ vertices: { length: 3e9 } }), "out_of_memory");
  assert.deepEqual(world.createBody({ position: v(1, 2, 3) }).getPosition(), v(1, 2, 3));
});
