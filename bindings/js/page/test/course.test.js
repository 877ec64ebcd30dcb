// The whole course, from start to finish, with each device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./browser.js";
import { GamepadHands, MouseHands, plugInGamepad, TouchHands } from "./hands.js";
import { playCourse } from "./pilot.js";

async function open(t, options) {
  const tab = await Tab.open(options);
  t.after(() => tab.close());
  return tab;
}

const hasRapier = (tab) => tab.requests.some((url) => url.includes("rapier"));

/** Photographs the wrap round the bar and the ride, and waits for Rapier where it is fetched. */
async function finish(tab, hands, name) {
  let wrapped = false;
  let rode = false;
  const end = await playCourse(hands, async ({ reached, path, island, rides, position }) => {
    if (reached < 3) assert.ok(!hasRapier(tab), "Rapier came before it was needed");
    if (rides && !rode && position.z < island.z - 35) {
      rode = true;
      await tab.photograph(`${name}-ride`);
    }
    if (reached === 3) {
      await tab.waitFor(() => {
        const [start] = window.game.level.checkpoints.map((each) => each.start).slice(-2);
        const translation = start.target.clone().sub(start.position).multiplyScalar(1.1);
        return window.game.level.world.cast({ origin: start.position, translation }).body !== null;
      });
    }
    if (
      reached === 1 &&
      !wrapped &&
      path.some(({ y }, i) => i > 0 && i < path.length - 1 && y < island.y + 6)
    ) {
      wrapped = true;
      await tab.photograph(`${name}-wrap`);
    }
  });
  assert.ok(end.finished, JSON.stringify(end));
  assert.ok(wrapped, "The rope never wrapped the bar");
  assert.ok(rode, "The player never rode the zip line");
  assert.match(await tab.page.textContent("#message"), /^Finished in \d+\.\d\d s\./);
  tab.assertNoErrors();
  return end;
}

test("mouse and keys finish it, and only the best time is kept", async (t) => {
  const tab = await open(t);
  const clock = () => tab.page.textContent("#clock");
  await tab.takeMouse();
  const [{ crate: home }] = await tab.run(24);
  assert.equal(await clock(), "1 of 5 · 0.00 s");
  const time = (await finish(tab, new MouseHands(tab), "desktop")).seconds.toFixed(2);
  await tab.hold(["KeyW"], 12);
  assert.equal(await clock(), `Finish · ${time} s · best ${time} s`);

  await tab.page.keyboard.press("Enter");
  // At once, since the crate then drops into place and may shift as it lands.
  const [again] = await tab.run(2);
  assert.equal(await clock(), `1 of 5 · 0.00 s · best ${time} s`);
  for (const axis of "xyz") assert.ok(Math.abs(again.crate[axis] - home[axis]) < 0.01, axis);
  assert.ok(again.position.z > -10);

  // A slower run, with a short cut to the hut.
  await tab.hold(["Space"], 60 * time + 24);
  await tab.page.evaluate(() => window.game.respawn(window.game.level.checkpoints.at(-1).start));
  assert.ok((await tab.run(12))[0].finished);
  assert.doesNotMatch(await tab.page.textContent("#message"), /best/);
  await tab.load();
  assert.equal(await clock(), `1 of 5 · 0.00 s · best ${time} s`);
});

test("every preset rides the zip line from the first shot, and one who lets go can try again", async (t) => {
  const tab = await open(t);
  const hands = new MouseHands(tab);
  await tab.takeMouse();
  async function goToLine() {
    await tab.page.evaluate(() => {
      window.race.restart();
      window.game.respawn(window.game.level.checkpoints[3].start);
    });
    return (await tab.run(24)).at(-1);
  }

  const { island } = await goToLine();
  await tab.photograph("zip-line");
  await hands.set("hook", true);
  const riding = (await tab.run(600, ({ position }) => position.z < island.z - 40)).at(-1);
  assert.ok(riding.rides);
  assert.match(riding.readout, /on the line$/);
  await hands.set("hook", false);
  const fall = await tab.run(240);
  assert.ok(!fall[0].rides && fall[0].velocity.z < riding.velocity.z + 0.5);
  assert.ok(fall.at(-1).reached === 3 && fall.at(-1).grounded);

  // A little to one side of the line is near enough.
  await hands.aim({ x: island.x + 0.8, y: island.y + 4.2, z: island.z - 30 });
  assert.equal((await tab.run(1))[0].crosshair, "holds");
  await hands.aim({ x: island.x + 4, y: island.y + 4.2, z: island.z - 30 });
  assert.equal((await tab.run(1))[0].crosshair, "none");

  for (let preset = 1; preset <= 7; preset++) {
    await tab.page.keyboard.press(`Digit${preset}`);
    assert.equal((await goToLine()).crosshair, "holds", `Preset ${preset}`);
    await hands.set("hook", true);
    const states = await tab.run(900, ({ reached, grounded }) => reached === 4 && grounded);
    await hands.set("hook", false);
    const end = (await tab.run(120)).at(-1);
    assert.ok(states.filter(({ rides }) => rides).length > 15, `Preset ${preset}`);
    assert.ok(end.reached === 4 && end.grounded, JSON.stringify(end));
    const jolts = states.map(({ velocity }, i) => velocity.z - (states[i - 1]?.velocity.z ?? 0));
    assert.ok(Math.max(...jolts.slice(-8, -1)) < 5, "The rider hit the lower gate");
  }
  tab.assertNoErrors();
});

test("a gamepad finishes it", async (t) => {
  const tab = await open(t, { prepare: plugInGamepad });
  const hands = new GamepadHands(tab);
  await hands.tap(0);
  const [first, second] = await tab.run(24);
  assert.ok(first.playing && (await tab.page.isVisible("footer .gamepad")));
  assert.deepEqual([second.yaw, second.seconds], [first.yaw, 0], "Sticks at rest did something");
  await hands.tap(15);
  assert.equal(await tab.page.textContent("[aria-pressed=true]"), "5 redirect");
  await hands.tap(14);
  await hands.tap(9);
  assert.ok(!(await tab.state()).playing);
  await hands.tap(9);
  await finish(tab, hands, "gamepad");
  await hands.tap(8);
  assert.equal((await tab.state()).reached, 0);
});

const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

test("touch finishes it", async (t) => {
  const tab = await open(t, phone);
  const hands = new TouchHands(tab);
  await tab.photograph("phone-menu");
  await hands.tap("#play");
  await tab.waitFor(() => document.body.matches(".playing"));
  await hands.set("jump", true);
  assert.ok((await tab.run(12))[0].velocity.y > 3);
  await hands.set("jump", false);
  await tab.run(84);
  await finish(tab, hands, "phone");
});

test("on a phone, either way up, no keys are listed and no message covers a button", async (t) => {
  const tab = await open(t, phone);
  const hands = new TouchHands(tab);
  const findCovered = () =>
    tab.page.evaluate(() => {
      const message = document.querySelector("#message");
      message.textContent = "A long message. ".repeat(12);
      message.style.pointerEvents = "auto";
      const shown = [...document.querySelectorAll("button, #stick")].filter((e) => e.offsetWidth);
      const covered = shown.filter((element) => {
        element.scrollIntoView({ block: "center" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      message.textContent = "";
      return shown.length < 6 ? ["too few"] : covered.map((element) => element.outerHTML);
    });
  for (const [width, height] of [
    [375, 667],
    [667, 375],
  ]) {
    await tab.page.setViewportSize({ width, height });
    assert.deepEqual(await findCovered(), []);
    await hands.tap("#play");
    await tab.waitFor(() => document.body.matches(".playing"));
    assert.deepEqual(await findCovered(), []);
    assert.doesNotMatch(await tab.page.innerText("body"), /WASD/);
    await tab.photograph(`phone-${width}`);
    await hands.tap("#pause");
    await tab.waitFor(() => !document.body.matches(".playing"));
  }
  tab.assertNoErrors();
});
