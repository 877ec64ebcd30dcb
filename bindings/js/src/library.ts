// What the library offers without a world.
import { checkStatus } from "./core.js";
import * as layout from "./generated/layout.js";
import { readArcs } from "./generated/read.js";
import type { Arcs, FieldType, Preset, Tuning } from "./generated/types.js";
import { writeTuning } from "./generated/write.js";
import { f64, i32, readString, readStringPointer, scratch, u32 } from "./memory.js";
import { c } from "./module.js";
import * as put from "./put.js";
import type { Vec3 } from "./values.js";

/** One field of `Tuning`, for editors and file formats. */
export interface TuningField {
  readonly name: keyof Tuning;
  /** Such as "shot" or "zip". */
  readonly group: string;
  /** Such as "m/s"; empty for none. */
  readonly unit: string;
  readonly type: FieldType;
  /** The words of a choice; empty for any other type. */
  readonly choices: readonly string[];
  /** The range, ends included. */
  readonly least: number;
  readonly most: number;
  /** The value scales with `unitsPerMetre` to this power. */
  readonly lengthPower: number;
}

function describeField(index: number): TuningField {
  const { field } = layout;
  const at = scratch.result;
  checkStatus(c.hawser_tuning_describe(index, at, field.bytes));
  const choices = [];
  for (let word = u32[(at + field.choices) >> 2]; word && u32[word >> 2]; word += 4) {
    choices.push(readStringPointer(word));
  }
  const name = readStringPointer(at + field.name);
  return {
    name: name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof Tuning,
    group: readStringPointer(at + field.group),
    unit: readStringPointer(at + field.unit),
    type: layout.fieldTypeWords[i32[(at + field.type) >> 2]],
    choices,
    least: f64[(at + field.least) >> 3],
    most: f64[(at + field.most) >> 3],
    lengthPower: i32[(at + field.lengthPower) >> 2],
  };
}

/** The library's version, as "major.minor.patch". */
export const version: string = readString(c.hawser_version());

/** Raised when a release gives other bits for the same calls. Peers that predict must share it. */
export const simulationRevision: number = c.hawser_simulation_revision();

export const presets: readonly Preset[] = Object.freeze([...layout.presetWords]);

export const tuningFields: readonly TuningField[] = Object.freeze(
  Array.from({ length: c.hawser_tuning_field_count() }, (_, index) => describeField(index)),
);

/** Throws unless these values, with the pendulum's in metres for the rest, make a valid tuning. */
export function checkTuning(tuning: Partial<Tuning>): void {
  checkStatus(c.hawser_tuning_init(0, scratch.first, layout.tuning.bytes, 0));
  const status = c.hawser_tuning_check(writeTuning(scratch.first, tuning), scratch.result);
  checkStatus(status, u32[scratch.result >> 2]);
}

/** Solves a throw at `speed`, above 0, to a target at `offset` from the thrower. */
export function solveBallistic(offset: Vec3, gravity: Vec3, speed: number, out?: Arcs): Arcs {
  const { first, second, result } = scratch;
  put.vec3(first, offset, "offset");
  put.vec3(second, gravity, "gravity");
  put.number(speed, "speed");
  checkStatus(c.hawser_ballistic_solve(first, second, speed, result, layout.arcs.bytes));
  return readArcs(result, out);
}
