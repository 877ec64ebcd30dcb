import { type Line, putDef, readLine } from "./draw.js";
import * as layout from "./generated/layout.js";
import { readLiveRopeState } from "./generated/read.js";
import type { DrawOptions, LiveRopeState, Phase } from "./generated/types.js";
import { Handle } from "./handle.js";
import { scratch } from "./memory.js";
import { c } from "./module.js";
import * as put from "./put.js";
import type { Rope } from "./rope.js";
import type { Vec3 } from "./values.js";

/** A rope that this world does not simulate, such as another player's. A view is one. */
export interface RopePath {
  /** From the hook to the slot. An idle rope has only its slot, or no point. */
  path: readonly Vec3[];
  /** The rope is slack by as much as this exceeds the path. */
  length: number;
  /** Default `"attached"`. */
  phase?: Phase;
}

/** A rope for drawing, whose slack trails, swings, heaps and falls. It changes no simulation. */
export class LiveRope extends Handle {
  /** Moves it on by a frame of `dt` seconds. After null, or a disposed rope, both its ends fall. */
  follow(rope: Rope | null, dt: number, options?: DrawOptions): void {
    const { core } = this;
    const id = rope === null || rope?.disposed ? 0n : core.idOf(rope, "rope");
    const def = putDef(core, options);
    core.check(c.hawser_live_rope_follow(this.enter(), this.id, id, def, put.number(dt, "dt")));
  }

  /** The same, after a list of points. The world gives only its shapes and gravity. */
  followPath(rope: RopePath, dt: number, options?: DrawOptions): void {
    put.checkGiven(rope, "rope");
    const points = rope.path;
    put.checkArray(points, "path");
    put.number(rope.length, "length");
    put.number(dt, "dt");
    const phase = put.choice(layout.phaseWords, rope.phase ?? "attached", "phase");
    const def = putDef(this.core, options);
    const count = points.length;
    const at = scratch.array(count * layout.vec3.bytes);
    for (let i = 0; i < count; i++) put.vec3(at + i * layout.vec3.bytes, points[i], "Each point");
    const world = this.enter();
    this.core.check(
      c.hawser_live_rope_follow_path(world, this.id, at, count, rope.length, phase, def, dt),
    );
  }

  /** Forgets its motion, so that it starts from rest when it next follows something. */
  reset(): void {
    this.core.check(c.hawser_live_rope_reset(this.enter(), this.id));
  }

  getState(out?: LiveRopeState): LiveRopeState {
    const at = scratch.result;
    const { bytes } = layout.liveRopeState;
    this.core.check(c.hawser_live_rope_get_state(this.enter(), this.id, at, bytes));
    return readLiveRopeState(at, out);
  }

  /** The line as the last frame left it. Of the options, only `origin` matters. */
  drawLine(options?: DrawOptions, out?: Line): Line {
    return readLine(c.hawser_live_rope_draw_line, this, options, out);
  }

  /** @internal */
  protected destroy(world: number): number {
    return c.hawser_live_rope_destroy(world, this.id);
  }
}
