// Turns the mouse and keyboard into a direction to look in, and a command for each step.
import { Euler, MathUtils, Object3D, Vector3 } from "three";
import type { Command } from "./game.js";

const radiansPerPixel = 0.0025;
/** In radians: just short of straight up. */
const maxPitch = 1.5;
const startPitch = 0.1;

export class Input {
  readonly look = new Euler(0, 0, 0, "YXZ");
  readonly #held = new Set<string>();
  /** Since the last step, so that a tap between two steps counts. */
  readonly #pressed = new Set<string>();
  readonly #move = new Vector3();

  constructor(canvas: HTMLCanvasElement) {
    const locked = () => document.pointerLockElement === canvas;
    canvas.addEventListener("mousedown", (event) => {
      if (locked()) this.#press(`Mouse${event.button}`);
      // Browsers refuse for a moment after Esc. The next click asks again.
      else Promise.resolve(canvas.requestPointerLock()).catch(() => undefined);
    });
    addEventListener("mouseup", (event) => this.#held.delete(`Mouse${event.button}`));
    addEventListener("mousemove", (event) => {
      if (locked()) this.#turn(event.movementX, event.movementY);
    });
    addEventListener("keydown", (event) => {
      if (locked() && !event.repeat) this.#press(event.code);
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    // A key that goes up in another window sends no event.
    document.addEventListener("pointerlockchange", () => this.#held.clear());
  }

  face(yaw: number): void {
    this.look.set(startPitch, yaw, 0);
  }

  takeCommand(): Command {
    const down = (code: string) => this.#held.has(code) || this.#pressed.has(code);
    const axis = (more: string, less: string) => Number(down(more)) - Number(down(less));
    this.#move.set(axis("KeyD", "KeyA"), 0, axis("KeyS", "KeyW"));
    const command = {
      move: this.#move.applyAxisAngle(Object3D.DEFAULT_UP, this.look.y),
      reel: axis("KeyE", "KeyQ"),
      jump: down("Space"),
      fire: this.#pressed.has("Mouse0"),
      hold: down("Mouse0"),
      respawn: this.#pressed.has("KeyR"),
    };
    this.#pressed.clear();
    return command;
  }

  #press(code: string): void {
    this.#held.add(code);
    this.#pressed.add(code);
  }

  #turn(right: number, down: number): void {
    this.look.y -= right * radiansPerPixel;
    this.look.x = MathUtils.clamp(this.look.x - down * radiansPerPixel, -maxPitch, maxPitch);
  }
}
