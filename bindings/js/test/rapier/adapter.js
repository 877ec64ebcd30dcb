// The adapter, against the real engine.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Quaternion, Vector3 } from "three";

import { RAPIER } from "./engine.js";
import { G, makeRig } from "./rig.js";
import { distance, near, refused, seeded, v } from "../support.js";

const { ColliderDesc: Collider, RigidBodyDesc: Rigid } = RAPIER;

const vector = ({ x, y, z }) => new Vector3(x, y, z);
const quaternion = ({ x, y, z, w }) => new Quaternion(x, y, z, w);
const turn = (random) =>
  new Quaternion(random() - 0.5, random() - 0.5, random() - 0.5, random() - 0.5).normalize();

test("a ball swings with a pendulum's period, length and energy", (context) => {
  const { world, add, step } = makeRig();
  const [length, angle] = [10, 1];
  const start = Rigid.dynamic().setTranslation(
    length * Math.sin(angle),
    -length * Math.cos(angle),
    0,
  );
  const { source, body } = add(start, Collider.ball(0.3).setMass(80));
  world.createRope({ rider: body, anchor: v() });
  const crossings = [];
  let [before, stretch, peak] = [source.translation().x, 0, -length];
  for (let i = 1; crossings.length < 3 && i < 1000; i++) {
    step();
    const { x, y } = source.translation();
    if (before * x < 0) crossings.push((i - x / (x - before)) / 60);
    if (crossings.length === 2) peak = Math.max(peak, y);
    stretch = Math.max(stretch, Math.abs(Math.hypot(x, y) - length));
    before = x;
  }
  const series = 1 + angle ** 2 / 16 + (11 * angle ** 4) / 3072 + (173 * angle ** 6) / 737280;
  const period = (crossings[2] - crossings[0]) / (2 * Math.PI * Math.sqrt(length / G) * series);
  const energy = (peak + length) / (length * (1 - Math.cos(angle)));
  context.diagnostic(`period ${period}, energy ${energy}, stretch ${stretch}`);
  near(period, 1, 0.001);
  near(energy, 1, 0.005);
  assert.ok(stretch < 0.005);
});

test("a swing wraps a fixed pole, and never passes through it", () => {
  const { physics, world, adapter, add, step } = makeRig();
  const across = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
  const pole = physics.createCollider(
    Collider.cylinder(5, 0.3).setTranslation(0, -4, 0).setRotation(across),
  );
  adapter.addCollider(pole);
  const { source, body } = add(
    Rigid.dynamic().setTranslation(-6, 0, 0).setLinvel(0, -9, 0),
    Collider.ball(0.1),
  );
  const rope = world.createRope({ rider: body, anchor: v() });
  let mostBends = 0;
  for (let i = 0; i < 75; i++) {
    step();
    adapter.sendStates();
    const path = rope.getPath();
    mostBends = Math.max(mostBends, path.length - 2);
    for (let k = 1; k < path.length; k++) {
      const way = vector(path[k]).sub(path[k - 1]);
      const inside = [0.25, 0.5, 0.75].map((share) =>
        way
          .clone()
          .multiplyScalar(share)
          .add(path[k - 1]),
      );
      assert.ok(inside.every(({ x, y }) => Math.hypot(x, y + 4) > 0.29));
    }
  }
  assert.ok(mostBends >= 8, `${mostBends} bends`);
  assert.ok(distance(source.translation(), v(0, -4, 0)) < 2);
});

// Rapier 0.19 has no gyroscopic term: a free body keeps its spin instead.
function keepsAngularMomentum() {
  const { add, step } = makeRig(v());
  const { source } = add(Rigid.dynamic().setAngvel(v(1, 2, 3)), Collider.cuboid(0.3, 0.5, 0.8));
  step();
  return distance(source.angvel(), v(1, 2, 3)) > 1e-3;
}

test("pulling a lopsided crate by a corner tumbles it, and keeps both momenta", (context) => {
  const { world, add, step } = makeRig(v());
  const random = seeded(3);
  const box = Collider.cuboid(0.3, 0.5, 0.8)
    .setMass(30)
    .setTranslation(0.4, 0.1, 0)
    .setRotation(turn(random));
  const crate = add(
    Rigid.dynamic()
      .setTranslation(12, 0, 0)
      .setRotation(turn(random))
      .setAngvel(v(0.5, 1, 0)),
    box,
  );
  const player = add(Rigid.dynamic(), Collider.ball(0.4).setMass(80));
  const momenta = () => {
    const [linear, angular] = [new Vector3(), new Vector3()];
    for (const { source } of [crate, player]) {
      const push = vector(source.linvel()).multiplyScalar(source.mass());
      const axes = quaternion(source.rotation()).multiply(
        quaternion(source.principalInertiaLocalFrame()),
      );
      const spin = vector(source.angvel()).applyQuaternion(axes.clone().invert());
      angular.add(spin.multiply(source.principalInertia()).applyQuaternion(axes));
      angular.add(vector(source.worldCom()).cross(push));
      linear.add(push);
    }
    return { linear, angular };
  };
  const [collider] = crate.colliders;
  const corner = () =>
    new Vector3(0.3, 0.5, 0.8)
      .applyQuaternion(quaternion(collider.rotation()))
      .add(collider.translation());
  const hook = world.createHook({ rider: player.body, tuning: { wrap: "off" } });
  hook.attach(corner(), crate.shapes[0]);
  hook.reel(2);
  const [before, { length }] = [momenta(), hook.getState()];
  let [stretch, twist] = [0, 0];
  for (let i = 1; i <= 120; i++) {
    step();
    stretch = Math.max(
      stretch,
      distance(corner(), player.source.translation()) - (length - i / 30),
    );
    twist += vector(crate.body.getImpulse().angular).length();
  }
  const after = momenta();
  context.diagnostic(
    `stretch ${stretch}, twist ${twist}, angular error ${distance(after.angular, before.angular)}`,
  );
  assert.ok(stretch < 0.01 && twist > 10 && crate.source.translation().x < 10);
  near(after.linear, before.linear, 1e-3);
  if (keepsAngularMomentum()) near(after.angular, before.angular, 0.005 * twist);
});

test("the inertia that Hawser is given is Rapier's, and a locked axis makes it none", () => {
  const { add, step } = makeRig(v());
  const box = Collider.cuboid(0.3, 0.5, 0.8).setRotation(turn(seeded(4)));
  const { source, body } = add(
    Rigid.dynamic().setAdditionalMass(5),
    box,
    Collider.ball(0.3).setTranslation(1, 1, 0),
  );
  const { m11, m12, m13, m22, m23, m33 } = source.effectiveAngularInertia();
  const { inertia, mass } = body.getOptions();
  [m11, m12, m13, m12, m22, m23, m13, m23, m33].forEach((entry, i) =>
    near(inertia[i], entry, 1e-4),
  );
  assert.ok(mass > 5);
  source.setEnabledRotations(false, true, false, true);
  source.setGravityScale(2, true);
  step();
  assert.deepEqual(body.getOptions().inertia, Array(9).fill(0));
});

test("a kinematic platform tows a rider along the move that it is about to make", () => {
  const { world, adapter, add, step } = makeRig();
  const platform = add(
    Rigid.kinematicPositionBased(),
    Collider.cuboid(3, 0.1, 1).setTranslation(1, 0, 0),
  );
  const rider = add(Rigid.dynamic().setTranslation(2, -4, 0), Collider.ball(0.2));
  world.createHook({ rider: rider.body }).attach(v(2, -0.1, 0), platform.shapes[0]);
  for (let i = 1; i <= 120; i++) {
    const rotation = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), i / 60);
    platform.source.setNextKinematicTranslation(v(i / 30, i / 60, 0));
    platform.source.setNextKinematicRotation(rotation);
    adapter.sendStates();
    near(platform.body.getState().spin, v(0, 1, 0), 1e-3);
    step();
    const anchor = new Vector3(2, -0.1, 0).applyQuaternion(rotation).add(v(i / 30, i / 60, 0));
    assert.ok(distance(anchor, rider.source.translation()) < 3.905);
  }
  assert.ok(rider.source.translation().y > -2.1);
});

const cloud = Float32Array.from({ length: 36 }, seeded(7)).map((each) => 3 * each - 1.5);
const bumps = Float32Array.from({ length: 4 * 6 }, seeded(8));
const corners = [v(-2, 0, -1), v(2, 0.5, -1), v(0, 0, 2)];
const changed = (desc, change) => Object.assign(desc, { change });
// With how far a hit may lie from Rapier's surface: polygons stand in for some round shapes.
const colliders = {
  ball: [changed(Collider.ball(0.2), (collider) => collider.setRadius(1.3)), 1e-3],
  cuboid: [Collider.cuboid(0.5, 1, 1.5), 1e-3],
  capsule: [Collider.capsule(1, 0.6), 1e-3],
  cylinder: [Collider.cylinder(1, 0.7), 1e-3],
  cone: [Collider.cone(1.2, 1), 0.005],
  triangle: [Collider.triangle(...corners), 1e-3],
  trimesh: [
    Collider.trimesh(
      cloud,
      Uint32Array.from({ length: 24 }, (_, i) => (i * i + i) % 11),
    ),
    1e-3,
  ],
  heightfield: [Collider.heightfield(3, 5, bumps, v(4, 0.8, 3)), 1e-3],
  hull: [Collider.convexHull(cloud), 1e-3],
  "half-space": [new Collider(new RAPIER.HalfSpace(v(0.6, 0, -0.8))), 1e-3],
  "half-space that faces down": [new Collider(new RAPIER.HalfSpace(v(0, -1, 0))), 1e-3],
  voxels: [
    Collider.voxels(Int32Array.of(0, 0, 0, -1, 0, 0, 0, 1, 0, -1, -1, -1), v(1, 0.7, 1.2)),
    1e-3,
  ],
  "round cuboid": [Collider.roundCuboid(0.5, 1, 0.7, 0.2), 0.014],
  "round cylinder": [Collider.roundCylinder(1, 0.7, 0.2), 0.018],
  "round cone": [Collider.roundCone(1, 0.7, 0.2), 0.018],
  "round triangle": [Collider.roundTriangle(...corners, 0.2), 0.014],
  "round hull": [Collider.roundConvexHull(cloud, 0.2), 0.014],
};
// Older versions cannot make one.
if (Collider.compound) {
  colliders.compound = [
    Collider.compound(
      [new RAPIER.Ball(0.7), new RAPIER.Cuboid(1, 0.3, 0.6)],
      [v(1, 0, 0), v(-0.5, 0.5, 0)],
      [turn(seeded(1)), turn(seeded(2))],
    ),
    1e-3,
  ];
}

for (const [name, [desc, tolerance]] of Object.entries(colliders)) {
  test(`${name}: rays meet it where Rapier's do`, () => {
    for (const type of ["fixed", "kinematicVelocityBased"]) {
      const random = seeded(name.length);
      const { physics, world, adapter } = makeRig();
      const source = physics.createRigidBody(Rigid[type]());
      const collider = physics.createCollider(
        desc.setTranslation(0.3, 0.2, -0.4).setRotation(turn(random)),
        source,
      );
      desc.change?.(collider);
      source.setTranslation(v(5, 6, 7), true);
      source.setRotation(turn(random), true);
      if (type !== "fixed") adapter.addBody(source);
      adapter.addCollider(collider);
      physics.step();
      let hits = 0;
      for (let ray = 0; ray < 200; ray++) {
        const origin = new Vector3(10, 0, 0)
          .applyQuaternion(turn(random))
          .add(collider.translation());
        const goal = new Vector3(random(), random(), random()).subScalar(0.5).multiplyScalar(2);
        const translation = goal.add(collider.translation()).sub(origin).multiplyScalar(2);
        if (name.startsWith("half") && collider.containsPoint(origin)) continue;
        const expected = collider.castRayAndGetNormal(new RAPIER.Ray(origin, translation), 1, true);
        const slant =
          expected && Math.abs(vector(expected.normal).dot(translation.clone().normalize()));
        const hit = world.cast({ origin, translation });
        // Rapier's rays can miss a height field, and 0.19 projects onto a round cone poorly.
        const early = expected
          ? (expected.timeOfImpact - hit.fraction) * translation.length() * slant
          : Infinity;
        if (hit.found && early > 1e-3)
          near(collider.projectPoint(hit.point, true).point, hit.point, 1e-3, "outside");
        if (slant < 0.7) continue; // A glancing ray can slip past a polygon.
        hits++;
        near(hit.fraction, expected.timeOfImpact, (2 * tolerance) / slant / translation.length());
        assert.equal(hit.shape.userData, collider);
      }
      assert.ok(hits > 10, `only ${hits} rays hit`);
    }
  });
}

test("shapes stay in place when the centre of mass moves", () => {
  const { physics, world, add, step } = makeRig(v());
  const { source, body } = add(Rigid.dynamic(), Collider.cuboid(1, 1, 1));
  physics.createCollider(Collider.cuboid(1, 1, 1).setTranslation(4, 0, 0), source);
  step();
  near(body.getPosition(), v(2, 0, 0), 1e-6);
  near(world.cast({ origin: v(-5, 0, 0), translation: v(9, 0, 0) }).point, v(-1, 0, 0), 1e-6);
});

for (const type of ["fixed", "dynamic", "kinematicPositionBased"]) {
  test(`a ${type} body is not hit or held while it is disabled, or once it is removed`, () => {
    for (const target of ["body", "collider"]) {
      const { physics, world, adapter, step } = makeRig(v());
      const source = physics.createRigidBody(Rigid[type]().setTranslation(5, 0, 0));
      const collider = physics.createCollider(Collider.cone(1, 1), source);
      if (type !== "fixed") adapter.addBody(source);
      const [shape] = adapter.addCollider(collider);
      shape.layers = 6;
      shape.frictionFactor = 0.25;
      shape.setKey(17);
      const hook = world.createHook({ rider: world.createBody({ gravity: v() }) });
      const cast = () => world.cast({ origin: v(), translation: v(9) });
      hook.attach(cast().point, shape);
      const switched = target === "body" ? source : collider;

      switched.setEnabled(false);
      for (let i = 0; i < 3; i++) {
        step();
        assert.ok(!cast().found && hook.getState().phase !== "attached");
      }
      refused(() => adapter.addCollider(collider), "wrong_state");
      switched.setEnabled(true);
      step();
      step();
      near(cast().point, v(4.5), 1e-5);
      assert.equal(cast().shape.userData, collider);
      assert.equal(cast().shape.layers, 6);
      assert.equal(cast().shape.frictionFactor, 0.25);
      assert.equal(cast().shape.getKey(), 17);

      if (target === "body") physics.removeRigidBody(source);
      else physics.removeCollider(collider, true);
      physics.createCollider(Collider.ball(1)); // It takes the other's place in Rapier's set.
      step();
      assert.ok(!cast().found && adapter.findShapes(collider).length === 0);
    }
  });
}

test("a swing goes on through a shift of origin, and a disabled wall comes back shifted", () => {
  const ends = [0, 64].map((far) => {
    const { physics, world, adapter, add, step } = makeRig();
    const fixed = physics.createRigidBody(Rigid.fixed().setTranslation(0, 9, 0));
    const wall = physics.createCollider(Collider.cuboid(1, 1, 1).setEnabled(false), fixed);
    adapter.addCollider(wall);
    const { source, body } = add(Rigid.dynamic().setTranslation(4, 0, 0), Collider.ball(0.2));
    world.createHook({ rider: body }).attach(v(0, 3, 0));
    for (let i = 0; i < 30; i++) step();
    world.shiftOrigin(v(far));
    physics.forEachRigidBody((each) => {
      const { x, y, z } = each.translation();
      each.setTranslation(v(x - far, y, z), false);
    });
    wall.setEnabled(true);
    for (let i = 0; i < 30; i++) step();
    near(world.cast({ origin: v(-far, 5), translation: v(0, 9) }).point, v(-far, 8), 1e-5);
    const { x, y, z } = source.translation();
    return v(x + far, y, z);
  });
  near(ends[1], ends[0], 1e-3);
  near(distance(ends[1], v(0, 3, 0)), 5, 0.02);
});

test("a collider that is added disabled waits to be enabled", () => {
  const { physics, world, adapter, step } = makeRig();
  const collider = physics.createCollider(Collider.ball(1).setEnabled(false));
  assert.deepEqual(adapter.addCollider(collider), []);
  collider.setEnabled(true);
  step();
  near(world.cast({ origin: v(5), translation: v(-5) }).point, v(1));
});

test("mirrors come and go, and misuse is refused", () => {
  const { physics, world, adapter, add, step } = makeRig();
  const [first, second] = [0, 5].map((x) =>
    add(Rigid.dynamic().setTranslation(x, 0, 0), Collider.cone(1, 1)),
  );
  assert.equal(adapter.findBody(first.source), first.body);
  refused(() => adapter.addBody(first.source), "wrong_state");
  refused(() => adapter.addCollider(first.colliders[0]), "wrong_state");
  refused(
    () => adapter.addBody(makeRig().physics.createRigidBody(Rigid.dynamic())),
    "bad_argument",
  );
  refused(() => adapter.addBody(undefined), "bad_argument");
  const stray = physics.createCollider(Collider.ball(1), physics.createRigidBody(Rigid.dynamic()));
  refused(() => adapter.addCollider(stray), "wrong_state", /body has not been added/);
  refused(
    () => adapter.addCollider(physics.createCollider(Collider.segment(v(), v(1)))),
    "bad_argument",
    /no surface/,
  );

  physics.removeRigidBody(first.source);
  step();
  assert.ok(first.body.disposed && first.shapes[0].disposed && !second.body.disposed);
  assert.deepEqual(
    [adapter.findBody(first.source), adapter.findShapes(first.colliders[0])],
    [null, []],
  );
  physics.free();
  adapter[Symbol.dispose]();
  assert.ok(second.body.disposed && !world.disposed);
  refused(() => adapter.sendStates(), "bad_id");
});
