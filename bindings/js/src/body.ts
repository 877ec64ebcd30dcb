import * as layout from "./generated/layout.js";
import * as read from "./generated/read.js";
import type {
  BodyOptions,
  BodyState,
  CharacterInput,
  CharacterOptions,
  CharacterState,
  Impulse,
  Motion,
} from "./generated/types.js";
import * as write from "./generated/write.js";
import { Handle } from "./handle.js";
import { readVec3, scratch, zero } from "./memory.js";
import { c } from "./module.js";
import * as put from "./put.js";
import type { Vec3 } from "./values.js";

const OK = layout.statusWords.indexOf("ok");

/** Something that moves. Disposing of it disposes of its shapes, points and hooks. */
export class Body extends Handle {
  /** Its options, with its present state. */
  getOptions(out?: Required<BodyOptions>): Required<BodyOptions> {
    return read.readBodyOptions(this.#fetchDef(), out);
  }

  /** Changes coupling, mass, gravity and the rest. What is left out stays as it is. */
  setOptions(options: Omit<BodyOptions, keyof BodyState>): void {
    const def = write.writeBodyOptions(this.#fetchDef(), options);
    if (
      "position" in options ||
      "rotation" in options ||
      "velocity" in options ||
      "spin" in options
    ) {
      put.refuse("setOptions() does not change a body's state: use setState().");
    }
    this.core.check(c.hawser_body_set_def(this.enter(), this.id, def));
  }

  /** Says where the body really got to. Its ropes are swept there in a straight line. */
  move(position: Vec3, velocity: Vec3): void {
    const { first, second } = scratch;
    put.vec3(first, position, "position");
    put.vec3(second, velocity, "velocity");
    this.core.check(c.hawser_body_move(this.enter(), this.id, first, second));
  }

  /** `move()` with rotation and spin. What is left out stays as it is. */
  setState(state: Partial<BodyState>): void {
    const at = write.writeBodyState(this.#fetchState(), state);
    this.core.check(c.hawser_body_set_state(this.enter(), this.id, at));
  }

  /** `setState()` without passing the way between. Ropes let go, and hooks are back in their slots. */
  teleport(state: Partial<BodyState>): void {
    const at = write.writeBodyState(this.#fetchState(), state);
    this.core.check(c.hawser_body_teleport(this.enter(), this.id, at));
  }

  /** Where the body is, as far as the library knows. */
  getState(out?: BodyState): BodyState {
    return read.readBodyState(this.#fetchState(), out);
  }

  /** The position alone, as in `body.getPosition(mesh.position)`. */
  getPosition<V extends Vec3 = Vec3>(out: V = { x: 0, y: 0, z: 0 } as V): V {
    return readVec3(this.#fetchState() + layout.bodyState.pose + layout.pose.position, out);
  }

  /** The move that the last step offers. Its flags are good for any coupling. */
  getMotion(out?: Motion): Motion {
    const at = scratch.result;
    this.core.check(c.hawser_body_get_motion(this.enter(), this.id, at, layout.motion.bytes));
    return read.readMotion(at, out);
  }

  /** The last step's impulse: to apply to a dynamic body, or for information. */
  getImpulse(out?: Impulse): Impulse {
    const at = scratch.result;
    this.core.check(c.hawser_body_get_impulse(this.enter(), this.id, at, layout.impulse.bytes));
    return read.readImpulse(at, out);
  }

  /**
   * Has each step move the body as a capsule that walks, jumps and collides with shapes, or changes
   * how. What is left out stays as it is. The body must be coupled as a character, with a radius.
   */
  enableCharacter(options: CharacterOptions = {}): void {
    const def = scratch.first;
    const { bytes } = layout.characterDef;
    if (c.hawser_character_get_def(this.enter(), this.id, def, bytes) !== OK) {
      this.core.check(c.hawser_character_def_init(this.enter(), def, bytes));
    }
    write.writeCharacterOptions(def, options);
    this.core.check(c.hawser_character_enable(this.enter(), this.id, def));
  }

  /** Leaves moving the body to the game again. */
  disableCharacter(): void {
    this.core.check(c.hawser_character_disable(this.enter(), this.id));
  }

  /** How the enabled character moves. */
  getCharacterOptions(out?: Required<CharacterOptions>): Required<CharacterOptions> {
    const at = scratch.result;
    const { bytes } = layout.characterDef;
    this.core.check(c.hawser_character_get_def(this.enter(), this.id, at, bytes));
    return read.readCharacterOptions(at, out);
  }

  /** Holds the player's input until the next call. What is left out is zero. */
  setCharacterInput(input: CharacterInput): void {
    const { bytes } = layout.characterInput;
    const at = write.writeCharacterInput(zero(scratch.first, bytes), input);
    this.core.check(c.hawser_character_set_input(this.enter(), this.id, at, bytes));
  }

  /** What the enabled character is doing. */
  getCharacterState(out?: CharacterState): CharacterState {
    const at = scratch.result;
    const { bytes } = layout.characterState;
    this.core.check(c.hawser_character_get_state(this.enter(), this.id, at, bytes));
    return read.readCharacterState(this.core, at, out);
  }

  /** @internal */
  protected destroy(world: number): number {
    return c.hawser_body_destroy(world, this.id);
  }

  #fetchDef(): number {
    const at = scratch.first;
    this.core.check(c.hawser_body_get_def(this.enter(), this.id, at, layout.bodyDef.bytes));
    return at;
  }

  #fetchState(): number {
    const at = scratch.first;
    this.core.check(c.hawser_body_get_state(this.enter(), this.id, at));
    return at;
  }
}
