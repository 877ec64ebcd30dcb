// A player with a hook, in a level. It knows nothing of the browser.
import type { Aim, Body, Hook, Preset, RopeState } from "hawser";
import { Vector3 } from "three";
import { type Level, seaLevel } from "./level.js";

/** In seconds. */
export const stepTime = 1 / 60;
/** Where the rope leaves the player, from the capsule's centre. */
export const slot = new Vector3(0, 0.6, 0);
/** In m/s. */
const reelSpeed = 8;
const still = new Vector3();

/** What the player asks for in one step. */
export interface Command {
  /** In world axes. */
  move: Vector3;
  /** 1 reels in and -1 out. */
  reel: number;
  jump: boolean;
  /** The button has just gone down. */
  fire: boolean;
  /** It is down. */
  hold: boolean;
  respawn: boolean;
}

/** What moves, at the end of a step. Frames are drawn between two of these. */
class Snapshot {
  readonly position = new Vector3();
  readonly anchor = new Vector3();
}

export class Game {
  readonly player: Body;
  readonly hook: Hook;
  rope: RopeState;
  /** What a shot would do now. */
  shot: Aim | undefined;
  previous = new Snapshot();
  latest = new Snapshot();
  readonly #direction = new Vector3(0, 1, 0);

  constructor(
    readonly level: Level,
    preset: Preset,
    readonly onRespawn: () => void,
  ) {
    this.player = level.world.createBody();
    this.player.enableCharacter({ runSpeed: 8, jumpSpeed: 6.5 });
    this.hook = level.world.createHook({ rider: this.player, slot, preset });
    this.rope = this.hook.getState();
    this.#moveToStart();
  }

  setPreset(preset: Preset): void {
    this.hook.setTuning(this.level.world.getPreset(preset));
  }

  /** Points the next shot at a place in the world. */
  aimAt(target: Vector3): void {
    if (!target.equals(this.rope.slot)) this.#direction.subVectors(target, this.rope.slot);
    this.shot = this.hook.aim(this.#direction, this.shot);
  }

  step(command: Command): void {
    const { hook, player } = this;
    if (command.fire) hook.fire(this.#direction);
    else if (!command.hold) hook.release();
    hook.reel(command.reel * reelSpeed);
    hook.steer(command.move);
    player.setCharacterInput({ move: command.move, jump: command.jump });

    this.level.world.step(stepTime);

    this.#takeSnapshot();
    if (command.respawn || this.latest.position.y < seaLevel) {
      this.#moveToStart();
      this.onRespawn();
    }
  }

  #takeSnapshot(): void {
    [this.previous, this.latest] = [this.latest, this.previous];
    this.rope = this.hook.getState(this.rope);
    this.player.getPosition(this.latest.position);
    this.latest.anchor.copy(this.rope.anchor);
  }

  #moveToStart(): void {
    this.player.teleport({ position: this.level.start.position, velocity: still });
    // Twice, so that no frame is drawn on the way there.
    this.#takeSnapshot();
    this.#takeSnapshot();
  }
}
