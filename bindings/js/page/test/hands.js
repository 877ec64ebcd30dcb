// A player's hands on each device. Each can `set(action, down)` and `face(yaw, pitch)`.
const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

class Hands {
  #held = new Set();
  #falls = 0;
  #last;

  constructor(tab) {
    this.tab = tab;
  }

  async set(action, down) {
    if (down === this.#held.has(action)) return;
    this.#held[down ? "add" : "delete"](action);
    await this.change(action, down);
  }

  async face(yaw, pitch = 0.1) {
    const now = await this.tab.state();
    await this.turn(wrap(now.yaw - yaw), now.pitch - pitch, now);
  }

  /** Twice, as the camera moves when it turns. */
  async aim({ x, y, z }) {
    for (let look = 0; look < 2; look++) {
      const { camera } = await this.tab.state();
      const [dx, dy, dz] = [x - camera.x, y - camera.y, z - camera.z];
      await this.face(Math.atan2(-dx, -dz), Math.atan2(dy, Math.hypot(dx, dz)));
    }
  }

  async wait() {
    const [state] = await this.tab.run(6);
    const [from, to] = [this.#last ?? state.position, (this.#last = state.position)];
    if (Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) > 15) this.#falls++;
    return { ...state, falls: this.#falls };
  }
}

export class MouseHands extends Hands {
  change(action, down) {
    const { mouse, keyboard } = this.tab.page;
    const key = { forward: "KeyW", reelIn: "KeyE", respawn: "KeyR" }[action];
    return key ? keyboard[down ? "down" : "up"](key) : mouse[down ? "down" : "up"]();
  }

  turn(right, down, now) {
    return this.tab.look(now.yaw - right, now.pitch - down);
  }
}

export class TouchHands extends Hands {
  #fingers = new Map();
  #session;

  async #send(type, touchPoints = [...this.#fingers.values()]) {
    this.#session ??= await this.tab.page.context().newCDPSession(this.tab.page);
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async #put(name, { x, y }, ...drags) {
    const taken = [...this.#fingers.values()].map((finger) => finger.id);
    const id = Math.max(-1, ...taken) + 1;
    this.#fingers.set(name, { id, x, y });
    await this.#send("touchStart");
    for (const [right, down] of drags) {
      this.#fingers.set(name, { id, x: x + right, y: y + down });
      await this.#send("touchMove");
    }
  }

  async #lift(name) {
    const finger = this.#fingers.get(name);
    this.#fingers.delete(name);
    await this.#send("touchEnd", [finger]);
  }

  async tap(selector) {
    const { x, y } = await this.tab.centreOf(selector);
    await this.tab.page.touchscreen.tap(x, y);
  }

  async change(action, down) {
    if (!down) await this.#lift(action);
    else if (action === "forward") {
      await this.#put(action, await this.tab.centreOf("#stick"), [0, -50]);
    } else await this.#put(action, await this.tab.centreOf(`[data-action=${action}]`));
  }

  async turn(right, down) {
    const drags = Math.ceil(Math.hypot(right, down) / 0.8);
    for (let drag = 0; drag < drags; drag++) {
      const pixels = [right, down].map((angle) => angle / drags / 0.006);
      // A wide move first, as the browser takes a small one for a tap.
      await this.#put("look", { x: 187, y: 280 }, [40, 0], pixels);
      await this.#lift("look");
    }
    await this.tab.frame(0);
  }
}

/** Runs in the page. */
export function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { mapping: "standard", axes: [0.05, -0.1, 0.1, 0.05], buttons };
  navigator.getGamepads = () => [null, window.pad];
}

export class GamepadHands extends Hands {
  async button(index, pressed) {
    await this.tab.page.evaluate(
      ([i, to]) => (window.pad.buttons[i].pressed = to),
      [index, pressed],
    );
    await this.tab.frame(0);
  }

  async tap(index) {
    await this.button(index, true);
    await this.button(index, false);
  }

  #stick(axis, x, y) {
    return this.tab.page.evaluate(
      ([i, ...to]) => window.pad.axes.splice(i, 2, ...to),
      [axis, x, y],
    );
  }

  change(action, down) {
    if (action === "forward") return this.#stick(0, 0, down ? -1 : 0);
    return this.button({ hook: 7, reelIn: 6, reelOut: 4, jump: 0, respawn: 3 }[action], down);
  }

  /** With the stick right over, for as long as that takes at 3 radians a second. */
  async turn(right, down) {
    const angle = Math.hypot(right, down);
    if (angle === 0) return;
    await this.#stick(2, right / angle, down / angle);
    await this.tab.run((60 * angle) / 3);
    await this.#stick(2, 0, 0);
  }
}
