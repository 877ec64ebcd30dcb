// Uses every part of the API and checks what it gives, while noting which C functions that reaches.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const called = new Set();
let exported;
const { Instance } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
  exported = new Instance(module, imports).exports;
  const noting = Object.entries(exported).map(([name, value]) => [
    name,
    typeof value === "function" ? (...given) => (called.add(name), value(...given)) : value,
  ]);
  return { exports: Object.fromEntries(noting) };
};
const hawser = await import("hawser");
WebAssembly.Instance = Instance;
const { DT, near, refused, run, v } = await import("./support.js");
const { World } = hawser;

function hanging(options) {
  const world = new World();
  const rider = world.createBody({ position: v(0, -5, 0), mass: 10 });
  const rope = world.createRope({ rider, anchor: v(), ...options });
  return { world, rider, rope };
}

test("a load that comes through a contact or a joint is felt in the first step", () => {
  for (const jointed of [false, true]) {
    const world = new World({ maxContacts: 1, maxJointRows: 1 });
    const other = world.createBody({ coupling: "dynamic", mass: 10, position: v(0, -5, 0) });
    const body = world.createBody({ coupling: "dynamic", mass: 100, position: v(0, -4, 0) });
    const rope = world.createRope({ rider: other, anchor: v() });
    const contact = { body, other, point: v(), normal: v(0, 1, 0) };
    assert.throws(() => world.setContacts([contact, contact]), /max_contacts/);
    assert.throws(() => world.setJointRows([{ body }]), /axis/);
    world.setContacts(jointed ? [] : [contact]);
    world.setJointRows(jointed ? [{ body, other, linear: v(0, 1, 0), maxForce: Infinity }] : []);
    world.step(DT);
    near(rope.getState().tension / (110 * 9.81), 1, 0.01);
    assert.equal(rope.getState().flags.yielding, false);
  }
});

test("a world has its options, and defaults in its own units", () => {
  const world = new World({ unitsPerMetre: 100, maxRopes: 3, gravity: v(0, 0, -980) });
  assert.equal(world.getOptions().maxRopes, 3);
  assert.equal(world.getPreset("swing").range, 100 * new World().getPreset("swing").range);
  const body = world.createBody();
  assert.equal(body.getOptions().radius, 40);
  world.setGravity(v(0, 0, -100));
  run(world, 60);
  near(body.getState().velocity, v(0, 0, -100));
  assert.equal(world.stepCount, 60);
  world.dispose();
});

test("a body keeps what a call leaves out", () => {
  const body = new World().createBody({ coupling: "dynamic", velocity: v(1, 2, 3) });
  const inertia = [2, 0, 0, 0, 3, 0, 0, 0, 4];
  body.setOptions({ inertia, addsOwnGravity: true });
  body.setOptions({ mass: 7 });
  body.setState({ rotation: { x: 0, y: 2, z: 0, w: 0 }, spin: v(4, 5, 6) });
  body.teleport({ position: v(100, 0, 0) });
  const { coupling, mass, addsOwnGravity, ...rest } = body.getOptions();
  assert.deepEqual([coupling, mass, addsOwnGravity, rest.inertia], ["dynamic", 7, true, inertia]);
  assert.deepEqual(body.getState(), {
    position: v(100, 0, 0),
    rotation: { x: 0, y: 1, z: 0, w: 0 },
    velocity: v(1, 2, 3),
    spin: v(4, 5, 6),
  });
  body.move(v(101, 0, 0), v());
  assert.deepEqual(body.getPosition(), v(101, 0, 0));
});

test("a hanging weight pulls with m g, and is reeled", () => {
  const { world, rider, rope } = hanging();
  run(world, 10);
  near(rope.getState().tension, 98.1, 1e-6);
  near(rider.getImpulse().linear, v(0, 98.1 * DT, 0), 1e-6);
  const { flags } = rider.getMotion();
  assert.deepEqual(
    Object.keys(flags)
      .filter((flag) => flags[flag])
      .slice(0, 2),
    ["taut", "supported"],
  );
  rope.reel(1);
  run(world, 60);
  near(rope.getState().length, 4);
  rope.setSlot(v(0, 0.5, 0));
  near(rope.getPath()[1], { ...rider.getPosition(), y: rider.getPosition().y + 0.5 });
});

test("a tuning starts from a preset, and steering pumps a swing", () => {
  const { world, rider, rope } = hanging({ preset: "swing", tuning: { range: 12 } });
  rope.setTuning({ wrapLayers: ~2 });
  assert.deepEqual(rope.getTuning(), {
    ...world.getPreset("swing"),
    range: 12,
    wrapLayers: 0xfffffffd,
  });
  rope.steer(v(1, 0, 0));
  run(world, 30);
  assert.ok(rider.getPosition().x > 0.1);
});

test("the tuning's fields are described, and their ranges checked", () => {
  const names = hawser.tuningFields.map((field) => field.name);
  assert.deepEqual(names.sort(), Object.keys(new World().getPreset("zip")).sort());
  const field = (name) => hawser.tuningFields.find((each) => each.name === name);
  assert.deepEqual(field("wrap").choices, ["off", "exact", "approximate"]);
  const { unit, type, lengthPower, least } = field("hookSpeed");
  assert.deepEqual([unit, type, lengthPower, least], ["m/s", "number", 1, 0]);
  hawser.checkTuning({ springHertz: field("springHertz").most });
  refused(() => hawser.checkTuning({ springHertz: 31 }), "bad_argument", /^spring_hertz/);
  assert.ok(Number.isInteger(hawser.simulationRevision));
});

test("many bodies at once are as one at a time", () => {
  const { world, rider } = hanging();
  const bodies = [world.createBody({ coupling: "dynamic" }), rider];
  world.moveBodies(bodies, [v(1, 0, 0), v(3, -4, 0)], [v(0, 2, 0), v()]);
  world.setStates(bodies, [{ spin: v(0, 0, 1) }, { velocity: v(0, 0, 5) }]);
  refused(() => world.moveBodies(bodies, [v(), v(NaN)], [v(), v()]), "bad_argument");
  const { position, velocity, spin } = bodies[0].getState();
  assert.deepEqual([position, velocity, spin], [v(1, 0, 0), v(0, 2, 0), v(0, 0, 1)]);
  assert.deepEqual(rider.getState().velocity, v(0, 0, 5));
  world.step(DT);
  assert.deepEqual(
    world.getMotions(bodies),
    bodies.map((body) => body.getMotion()),
  );
  assert.deepEqual(
    world.getImpulses(bodies),
    bodies.map((body) => body.getImpulse()),
  );
  assert.equal(world.getMotions([], world.getMotions(bodies)).length, 0);
});

test("casts meet each kind of mesh", () => {
  const square = [0, 0, 0, 2, 0, 0, 2, 0, 2, 0, 0, 2];
  const cases = [
    [{ vertices: square, indices: [0, 1, 2, 0, 2, 3], surfaces: ["slick", "tug"] }, 0, "tug"],
    [{ type: "hull", vertices: [...square, 0.5, 3, 1.5] }, 3, "grab"],
    [
      {
        type: "height_field",
        vertices: [1, 1, 1, 1, 1, 1],
        columns: 2,
        surfaces: ["tug", "slick"],
      },
      1,
      "slick",
    ],
    [
      { type: "outline", vertices: [0, 0, 0, 1, 4, 0, 0, 4, 0], surfaces: ["grab", "tug", "grab"] },
      4,
      "tug",
    ],
  ];
  for (const [options, height, surface] of cases) {
    const world = new World();
    const mesh = world.createMesh(options);
    const shape = world.createShape({ mesh });
    const hit = world.cast({ origin: v(0.5, 10, 1.5), translation: v(0, -20, 0) });
    near(hit.point, v(0.5, height, 1.5));
    assert.deepEqual([hit.found, hit.surface, hit.body], [true, surface, null]);
    assert.equal(hit.shape, shape);
    shape.dispose();
    mesh.dispose();
  }
});

test("a shape's surface and layers can change", () => {
  const world = new World();
  const shape = world.createShape({ half: v(1, 2, 3) });
  assert.deepEqual(new Set(shape.getTriangles().map(Math.abs)), new Set([1, 2, 3]));
  assert.equal(shape.getTriangles().length, 12 * 9);
  shape.surface = "ricochet";
  shape.layers = 1 << 31;
  assert.deepEqual([shape.surface, shape.layers], ["ricochet", 2 ** 31]);
  const cast = { origin: v(5, 0, 0), translation: v(-9, 0, 0), radius: 0.5 };
  near(world.cast(cast).fraction, 3.5 / 9, 1e-4);
  assert.equal(world.cast({ ...cast, ignoredLayers: 1 << 31 }).found, false);
});

test("a hook does what its aim and preview said", () => {
  const world = new World();
  const roof = world.createShape({ position: v(0, 11, 0), half: v(20, 1, 20) });
  const rider = world.createBody();
  const hook = world.createHook({ rider, tuning: { hookRadius: 0, hookSpeed: 0 } });
  const aim = hook.aim(v(1, 2, 0));
  near(aim.point, v(5, 10, 0), 0.005);
  assert.ok(aim.holds && aim.shape === roof);
  const preview = hook.preview(v(1, 2, 0), DT, 30);
  hook.fire(v(1, 2, 0));
  const events = run(world, 30);
  near(rider.getPosition(), preview[29].position);
  assert.deepEqual(
    events.slice(0, 2).map((event) => event.type),
    ["fire", "attach"],
  );
  assert.ok(events[1].rope === hook && events[1].rider === rider && events[1].shape === roof);
  assert.equal(hook.preview(null, DT, 3, preview).length, 3);
  hook.release();
  const [{ type, reason, step }] = run(world, 1);
  assert.deepEqual([type, reason, step], ["release", "released", 30]);
});

test("a marked point draws a shot, and a body can be ignored", () => {
  const world = new World({ maxEvents: 1 });
  const point = world.createPoint({ position: v(1, 10, 0) });
  const wall = world.createBody({ coupling: "kinematic", position: v(0, 5, 0) });
  world.createShape({ body: wall, half: v(5, 0.1, 5) });
  const hook = world.createHook({ rider: world.createBody(), tuning: { aimCone: 0.5 } });
  assert.equal(hook.aim(v(0, 1, 0)).body, wall);
  hook.ignore(wall);
  assert.equal(hook.aim(v(0, 1, 0)).markedPoint, point);
  hook.attach(v(1, 10, 0), point, 12);
  assert.equal(hook.getState().length, 12);
  point.dispose();
  world.step(DT);
  assert.ok(world.eventCount === 1 && world.droppedEventCount > 0);
});

test("a character runs and jumps", () => {
  const world = new World();
  const ground = world.createShape({ position: v(0, -1, 0), half: v(50, 1, 50) });
  const body = world.createBody({ position: v(0, 0.9, 0) });
  body.enableCharacter({ runSpeed: 3 });
  body.enableCharacter({ jumpSpeed: 8 });
  assert.equal(body.getCharacterOptions().runSpeed, 3);
  body.setCharacterInput({ move: v(1, 0, 0) });
  run(world, 60);
  near(body.getState().velocity.x, 3, 1e-3);
  assert.equal(body.getCharacterState().ground, ground);
  body.setCharacterInput({ jump: true });
  run(world, 1);
  near(body.getState().velocity.y, 8, 0.2);
  body.disableCharacter();
  refused(() => body.getCharacterState(), "wrong_state");
});

test("a rope is drawn as a line, a tube, a chain and debug lines, until it is cut", () => {
  const { world, rope } = hanging();
  const line = rope.drawLine({ origin: v(1, 0, 0), slot: v(0, -4, 0), anchor: v(0, 1, 0) });
  assert.equal(line.pointCount, 2);
  assert.deepEqual(
    [...line.points.slice(0, 4), ...line.points.slice(10, 14)],
    [-1, 1, 0, 0, -1, -4, 0, 5],
  );
  const tube = world.drawTube(line, { sides: 5, radius: 0.25 });
  assert.deepEqual([tube.vertexCount, tube.indexCount, Math.max(...tube.indices)], [12, 30, 11]);
  for (let i = 0; i < 12; i++)
    near(Math.hypot(tube.vertices[8 * i] + 1, tube.vertices[8 * i + 2]), 0.25, 1e-6);
  const chain = world.drawChain(line, { linkLength: 0.5 });
  assert.equal(chain.linkCount, 10);
  near(chain.links[10], 0.75, 1e-6);
  const lines = [];
  rope.forEachDebugLine((type, from, to) => lines.push([type, { ...from }, { ...to }]));
  assert.deepEqual(lines, [["span", v(), v(0, -5, 0)]]);
  assert.equal(world.cut(v(-1, -2, 0), v(1, -2, 0), 0.1), 1);
  assert.equal(world.drawTube(rope.drawLine({}, line), {}, tube).indexCount, 0);
  assert.equal(world.drawChain(line).linkCount, 0);
  rope.dispose();
});

test("a live rope follows a rope or a list of points, and changes nothing", () => {
  const { world, rope } = hanging();
  const hash = world.hash();
  const live = world.createLiveRope({ airDrag: 0, linger: 1 });
  live.follow(rope, DT, { slot: v(0, -4, 0) });
  assert.deepEqual([live.drawLine().pointCount, live.drawLine().points[11]], [2, -4]);
  for (let i = 0; i < 30; i++) live.follow(null, DT);
  assert.deepEqual(live.getState(), { awake: true, loose: true });
  near(live.drawLine().points[1], -9.81 / 8, 0.02);
  live.reset();
  assert.equal(live.drawLine().pointCount, 0);
  live.followPath({ path: [v(-5, 0, 0), v(5, 0, 0)], length: 10.1 }, DT, { segments: 16 });
  near(live.drawLine().points[81], -0.6145, 0.01);
  refused(() => live.followPath({ path: [v()], length: 1 }, DT), "bad_argument");
  refused(() => live.follow(undefined, DT), "bad_argument");
  assert.equal(world.hash(), hash);
  live.dispose();
});

test("a rope with hundreds of bends is drawn whole", () => {
  const world = new World();
  world.createShape({ type: "cylinder", radius: 1, halfHeight: 5, sides: 256 });
  const rider = world.createBody({ coupling: "kinematic", position: v(2, 0, 0) });
  const tuning = { maxBends: 500, freeSpool: true };
  const rope = world.createRope({ rider, anchor: v(5, 0, 0), tuning });
  for (let angle = 0; angle < 16; angle += 0.1) {
    rider.move(v(2 * Math.cos(angle), 0, 2 * Math.sin(angle)), v());
    world.step(DT);
  }
  assert.ok(rope.getPath().length > 200);
  assert.equal(rope.drawLine().pointCount, rope.getPath().length);
});

test("a view is blended and drawn in a world that has no rope", () => {
  const { world: server, rider, rope } = hanging({ length: 5 });
  const earlier = rope.saveView();
  rider.move(v(0, -3, 0), v());
  server.step(DT);
  const world = new hawser.World();
  const view = world.readView(earlier, rope.saveView(64), 0.5);
  assert.deepEqual([view.phase, view.path], ["attached", [v(), v(0, -4, 0)]]);
  near(view.length, 5, 0.01);
  assert.equal(world.drawView(view, { segments: 8 }).pointCount, 9);
  const live = world.createLiveRope();
  live.followPath(view, DT, { segments: 8 });
  const { points, pointCount } = live.drawLine();
  near(points[10 * (pointCount - 1) + 1], -4, 1e-5);
  refused(() => world.readView(earlier.subarray(1)), "bad_data");
  world.dispose();
});

test("a loaded state replays the same", () => {
  const { world, rider, rope } = hanging({ anchor: v(3, 0, 0) });
  for (const objects of [undefined, [rider, rope]]) {
    run(world, 5);
    const bytes = world.save(objects);
    const before = world.hash(objects);
    run(world, 20);
    const after = world.hash(objects);
    assert.match(after, /^[0-9a-f]{16}$/);
    assert.notEqual(after, before);
    refused(() => world.load(bytes.subarray(1), objects), "bad_data");
    world.load(Buffer.from(bytes), objects);
    const reused = new Uint8Array(bytes.length);
    assert.equal(world.save(objects, reused), reused);
    assert.deepEqual(reused, bytes);
    run(world, 20);
    assert.equal(world.hash(objects), after);
  }
  const tuned = world.saveTuned([rider, rope]);
  const tuning = world.hashTuning([rider, rope]);
  rope.setTuning({ range: 7 });
  assert.notEqual(world.hashTuning([rider, rope]), tuning);
  world.load(tuned, [rider, rope]);
  assert.equal(world.hashTuning([rider, rope]), tuning);
  rider.setKey(2 ** 40);
  assert.equal(rider.getKey(), 2 ** 40);
  refused(() => world.load(tuned, [rider, rope]), "mismatch");
  refused(() => rider.setKey(0.5), "bad_argument");
  rider.dispose();
});

test("a throw at the least speed leaves at 45 degrees", () => {
  const { leastSpeed, reachable } = hawser.solveBallistic(v(10, 0, 0), v(0, -10, 0), 1);
  near(leastSpeed, 10);
  assert.equal(reachable, false);
  near(
    hawser.solveBallistic(v(10, 0, 0), v(0, -10, 0), 10 + 1e-9).lowVelocity,
    v(50 ** 0.5, 50 ** 0.5, 0),
    1e-3,
  );
  refused(() => hawser.solveBallistic(v(), v(), -1), "bad_argument");
});

test("the words that stand for enumerations are those of the library's name functions", async () => {
  const layout = await import("../dist/generated/layout.js");
  const { readString } = await import("../dist/memory.js");
  const { c } = await import("../dist/module.js");
  for (const name of ["status", "event", "reason", "phase", "preset"]) {
    const words = layout[name === "event" ? "eventTypeWords" : `${name}Words`];
    assert.deepEqual(
      words.map((_, value) => readString(c[`hawser_${name}_name`](value))),
      words,
    );
  }
});

test("a rope keeps its bends through a shift, a new mesh and a new carrier", () => {
  const world = new World();
  const square = (top) => world.createMesh({ outline: [-9, 0, 0, 0, 0, top, -9, top] });
  const first = square(10);
  const roof = world.createShape({ type: "mesh", mesh: first });
  const hook = world.createHook({ rider: world.createBody({ position: v(1, 11, 0) }) });
  refused(() => hook.transfer(roof), "wrong_state");
  hook.attach(v(-5, 10, 0), roof, 9);
  run(world, 60);
  const [lip] = hook.getBends();
  near(lip.point, v(0, 10, 0), 1e-6);
  assert.equal(lip.shape, roof);
  assert.equal(hook.copyBends([], 0), 0);

  world.shiftOrigin(v(100, 0, 0));
  roof.setMesh(square(10));
  first.dispose();
  const carrier = world.createBody({ coupling: "kinematic" });
  hook.transfer(carrier);
  run(world, 1);
  assert.equal(hook.getState().anchorBody, carrier);
  const kept = [lip];
  assert.equal(hook.copyBends(kept, 1), 1);
  near(lip.point, v(-100, 10, 0), 1e-6);
  hook.transfer(null);
  assert.equal(hook.getState().anchorBody, null);
  refused(() => roof.setMesh(first), "bad_id");
});

test("a rope runs through a tackle, and carries a rider who brakes", () => {
  const world = new World();
  const block = world.createBody({ position: v(0, -5, 0), mass: 10 });
  const winch = world.createBody({ coupling: "kinematic", position: v(-0.1, 0, 0) });
  const fall = world.createRope({ rider: winch, anchor: v(0.1, 0, 0) });
  fall.lay([{ point: v(), body: block, guide: true }]);
  fall.setLength(12);
  run(world, 120);
  near(fall.getState().tension, (10 * 9.81) / 2, 0.1);
  near(block.getState().position.y, -6, 0.01);
  refused(() => fall.lay([{ point: v(), friction: -1 }]), "bad_argument");

  const hook = world.createHook({ rider: world.createBody({ position: v(9, -3, 0) }) });
  assert.equal(hook.ride(fall), false);
  const line = world.createRope({
    rider: world.createBody({ position: v(9, -9, 0) }),
    anchor: v(9, 0, 0),
  });
  assert.equal(hook.ride(line), true);
  hook.brake(5000);
  run(world, 30);
  assert.equal(hook.getState().line, line);
  near(hook.getState().length, 3, 0.001);

  const beam = world.createShape({ frictionFactor: 2 });
  beam.frictionFactor /= 4;
  assert.equal(beam.frictionFactor, 0.5);
});

test("no function of the C headers is left out", () => {
  const folder = new URL("../../../include/hawser/", import.meta.url);
  const headers = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const declared = [...headers.join("").matchAll(/^HAWSER_API [^(]*?(\w+)\(/gm)].map(
    (match) => match[1],
  );
  assert.deepEqual(
    Object.keys(exported)
      .filter((name) => name.startsWith("hawser_"))
      .sort(),
    declared.sort(),
  );
  const replaced = [
    "hawser_world_get_user", // By userData.
    "hawser_world_set_user",
    "hawser_world_step_count", // Called by bridge_step_count.
  ];
  assert.deepEqual(
    declared.filter((name) => !called.has(name)),
    replaced,
  );
});
