// The built-in course, played with real mouse and key events.
import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { address, Tab } from "./browser.js";

const speed = ({ velocity: { x, y, z } }) => Math.hypot(x, y, z);
/** The pitch at which the crosshair is on the first gate, from the start. */
const atGate = 0.53;

describe("the course", () => {
  let tab, start;
  before(async () => {
    tab = await Tab.open();
    start = (await tab.run(24)).at(-1);
  });
  after(() => tab.close());
  beforeEach(async () => {
    await tab.takeMouse();
    await tab.page.mouse.up();
    await tab.hold(["Digit4", "KeyR"], 24);
  });
  afterEach(() => tab.assertNoErrors());

  async function hookGate() {
    await tab.look(0, atGate);
    assert.equal((await tab.state()).crosshair, "holds");
    await tab.page.mouse.down();
    return (await tab.run(120, ({ phase }) => phase === "attached")).at(-1);
  }

  test("it loads from its own server alone, with the player on the ground", async () => {
    assert.deepEqual(
      tab.requests.sort(),
      ["", "main.js", "style.css"].map((name) => address + name),
    );
    assert.ok(start.grounded);
    await tab.photograph("start");
  });

  test("steps follow the clock, and frames fall between them", async () => {
    const { steps } = await tab.state();
    await tab.hold(["KeyS"], 12);
    const drawn = [];
    for (let frame = 0; frame < 8; frame++) {
      await tab.frame(0.25);
      drawn.push(await tab.page.evaluate(() => window.view.camera.position.z));
    }
    assert.equal((await tab.state()).steps, steps + 14);
    assert.ok(
      drawn.every((z, i) => i === 0 || z > drawn[i - 1]),
      String(drawn),
    );
  });

  test("WASD moves the way that the mouse faces, and Space jumps", async () => {
    await tab.look(Math.PI / 2, 0);
    for (const [key, x, z] of [
      ["KeyW", -1, 0],
      ["KeyS", 1, 0],
      ["KeyA", 0, 1],
      ["KeyD", 0, -1],
    ]) {
      const { velocity } = (await tab.hold([key], 24)).at(-1);
      assert.ok(velocity.x * x + velocity.z * z > 7.5, `${key}: ${JSON.stringify(velocity)}`);
    }
    await tab.page.keyboard.press("Space"); // Down and up between two steps.
    assert.ok((await tab.run(24)).at(-1).position.y > start.position.y + 1.5);
  });

  test("the crosshair says what a shot then does", async () => {
    const views = [
      [0, atGate, "holds"],
      [0, 1.3, "none"],
      [0.64, 0.2, "refused"],
    ];
    for (const [yaw, pitch, crosshair] of views) {
      await tab.look(yaw, pitch);
      assert.equal((await tab.state()).crosshair, crosshair);
      await tab.page.mouse.down();
      const { phase } = (await tab.run(60)).at(-1);
      assert.equal(phase === "attached", crosshair === "holds");
      await tab.page.mouse.up();
      await tab.run(60);
    }
  });

  test("a held click swings under the gate, E and Q reel, and letting go flies on", async () => {
    const hooked = await hookGate();
    const reeled = (await tab.hold(["KeyW", "KeyE"], 48)).at(-1);
    assert.ok(hooked.length - reeled.length > 5);
    const swing = await tab.hold(["KeyW"], 300, ({ position }) => position.z < hooked.anchor.z - 4);
    const under = swing.at(-1);
    assert.ok(under.phase === "attached" && !under.grounded && speed(under) > 10);
    assert.ok(under.position.z < hooked.anchor.z - 4 && under.position.y < 0);
    await tab.photograph("swing");
    assert.ok((await tab.hold(["KeyQ"], 12)).at(-1).length > under.length + 1);
    await tab.page.mouse.up();
    const free = (await tab.run(12)).at(-1);
    assert.ok(free.phase === "retracting" && free.velocity.z < -5);
  });

  test("the rope wraps the pole that the player walks round, and unwraps", async () => {
    await hookGate();
    await tab.hold(["KeyD", "KeyQ"], 60);
    const wrapped = (await tab.run(12)).at(-1);
    const bend = wrapped.path.at(-2);
    const fromAxis = Math.hypot(bend.x - 5, bend.z - 1);
    assert.ok(fromAxis > 0.28 && fromAxis < 0.31, `${fromAxis} m from the pole's axis`);
    assert.match(wrapped.readout, /[1-9]\d* bend/);
    await tab.photograph("wrap");
    const back = (await tab.hold(["KeyA"], 72)).at(-1);
    assert.deepEqual([back.phase, back.path.length], ["attached", 2]);
  });

  test("a fall into the sea goes back to the start", async () => {
    await tab.hold(["KeyW"], 90);
    const fall = await tab.run(240, ({ grounded }) => grounded);
    assert.ok(fall.some(({ position }) => position.y < -10));
    assert.ok(fall.at(-1).grounded && Math.abs(fall.at(-1).position.z - start.position.z) < 0.01);
  });

  test("a number key or a button changes the preset", async () => {
    const chosen = () => tab.page.textContent("[aria-pressed=true]");
    await tab.page.keyboard.press("Digit3");
    assert.equal(await chosen(), "3 zip");
    await hookGate();
    assert.ok((await tab.run(60)).some(({ position }) => position.y > 10));
    await tab.page.mouse.up();
    await tab.click("text=launch");
    assert.equal(await chosen(), "2 launch");
    assert.equal((await tab.state()).hold, "launch");
  });

  test("every preset reaches the gate after a second click in mid-flight", async () => {
    for (let preset = 1; preset <= 7; preset++) {
      await tab.hold([`Digit${preset}`, "KeyR"], 1);
      await tab.look(0, atGate);
      await tab.page.mouse.down();
      assert.equal((await tab.run(2)).at(-1).phase, "flying");
      await tab.page.mouse.up();
      await tab.page.mouse.down();
      const last = (await tab.run(180, ({ phase }) => phase === "attached")).at(-1);
      assert.ok(last.phase === "attached" && last.anchor.y > 13, `preset ${preset}`);
      await tab.page.mouse.up();
    }
  });

  test("keys that are down when the mouse is freed do not stay down", async () => {
    await tab.page.keyboard.down("KeyS");
    assert.ok(speed((await tab.run(12)).at(-1)) > 5);
    await tab.freeMouse();
    assert.ok(speed((await tab.run(60)).at(-1)) < 0.1);
    await tab.page.keyboard.up("KeyS");
  });
});

test("a browser without WebGL is told so", async () => {
  const tab = await Tab.open({ args: ["--disable-3d-apis"] });
  const message = await tab.page.textContent("#message");
  await tab.close();
  assert.match(message, /needs WebGL/);
});
