// Checks values on their way into the module, where a typed array would quietly turn a wrong one
// into a valid one. Ranges are left to the library.
import { HawserError } from "./error.js";
import { f64 } from "./memory.js";
import type { Quat, Vec3 } from "./values.js";

const LARGEST_COUNT = 2 ** 32 - 1;

export function refuse(message: string): never {
  throw new HawserError("bad_argument", message);
}

export function refuseNumber(name: string): never {
  refuse(`${name} must be a number.`);
}

export function checkGiven(value: unknown, name: string): void {
  if (value === undefined || value === null) refuse(`${name} is required.`);
}

export function checkObject(value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse("The options must be an object.");
  }
}

export function checkArray(value: unknown, name: string): void {
  if (!Array.isArray(value)) refuse(`${name} must be an array.`);
}

function refuseKey(key: string, known: ReadonlySet<string>): never {
  const plain = (word: string): string => word.replaceAll("_", "").toLowerCase();
  const near = [...known].find((each) => plain(each) === plain(key));
  refuse(`"${key}" is not an option.${near ? ` Did you mean "${near}"?` : ""}`);
}

/** A misspelt option would otherwise be ignored. */
export function checkKeys(value: object, known: ReadonlySet<string>): void {
  checkObject(value);
  for (const key in value) {
    if (!known.has(key)) refuseKey(key, known);
  }
}

export function number(value: number, name: string): number {
  return typeof value === "number" ? value : refuseNumber(name);
}

export function boolean(value: boolean, name: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(`${name} must be true or false.`);
}

export function integer(value: number, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  refuse(`${name} must be a whole number of 32 bits.`);
}

export function count(value: number, name: string): number {
  if (Number.isInteger(value) && value >= 0 && value <= LARGEST_COUNT) return value;
  refuse(`${name} must be a whole number, 0 or more, of 32 bits.`);
}

/** Bitwise operators give negative numbers, so a mask may have either sign. */
export function layers(value: number, name: string): number {
  return value < 0 ? integer(value, name) : count(value, name);
}

export function choice(words: readonly string[], value: string, name: string): number {
  const index = words.indexOf(value);
  return index >= 0 ? index : refuse(`${name} must be one of "${words.join('", "')}".`);
}

export function vec3(at: number, value: Vec3 | undefined, name: string): number {
  if (!value) refuse(`${name} must have the numbers x, y and z.`);
  const { x, y, z } = value;
  if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number") {
    refuse(`${name} must have the numbers x, y and z.`);
  }
  f64[at >> 3] = x;
  f64[(at >> 3) + 1] = y;
  f64[(at >> 3) + 2] = z;
  return at;
}

export function quat(at: number, value: Quat | undefined, name: string): void {
  if (!value) refuse(`${name} must be a quaternion, with the numbers x, y, z and w.`);
  const { x, y, z, w } = value;
  if (
    typeof x !== "number" ||
    typeof y !== "number" ||
    typeof z !== "number" ||
    typeof w !== "number"
  ) {
    refuse(`${name} must be a quaternion, with the numbers x, y, z and w.`);
  }
  f64[at >> 3] = x;
  f64[(at >> 3) + 1] = y;
  f64[(at >> 3) + 2] = z;
  f64[(at >> 3) + 3] = w;
}

export function numbers(at: number, length: number, values: number[] | null, name: string): void {
  if (values?.length !== length) refuse(`${name} must be ${length} numbers.`);
  for (let i = 0; i < length; i++) {
    if (typeof values[i] !== "number") refuse(`${name} must be ${length} numbers.`);
    f64[(at >> 3) + i] = values[i];
  }
}
