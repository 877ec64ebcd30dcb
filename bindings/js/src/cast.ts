// Lets the library ask the game's own cast function.
import { Core } from "./core.js";
import { hit as hitLayout } from "./generated/layout.js";
import { readCast } from "./generated/read.js";
import type { Cast, Hit } from "./generated/types.js";
import { writeHit } from "./generated/write.js";
import { i32, zero } from "./memory.js";
import { callbacks } from "./module.js";
import { refuse } from "./put.js";

/** Where the game's own cast ended. */
export type CastHit = Pick<Hit, "fraction" | "point" | "normal"> &
  Partial<Pick<Hit, "found" | "surface" | "body">>;

/**
 * The game's own cast, for a game that keeps its geometry to itself. It returns null for a miss, and
 * must not call the world. `cast` is reused, and the result is copied at once.
 */
export type CastFunction = (cast: Required<Cast>) => CastHit | null | undefined;

callbacks.cast = (cast, hit) => {
  const core = Core.active;
  if (core?.cast) core.callBack(core.cast, cast, hit);
};

export function serveCasts(core: Core, cast: CastFunction): void {
  let question: Required<Cast> | undefined;
  core.cast = (castAt, hitAt) => {
    question = readCast(core, castAt, question);
    const answer = cast(question);
    if (!answer || answer.found === false) return;
    if (answer.fraction === undefined || !answer.point || !answer.normal) {
      refuse("The cast function must return null, or a fraction, a point and a normal.");
    }
    try {
      writeHit(core, hitAt, answer);
    } catch (error) {
      zero(hitAt, hitLayout.bytes);
      throw error;
    }
    i32[(hitAt + hitLayout.found) >> 2] = 1;
  };
}
