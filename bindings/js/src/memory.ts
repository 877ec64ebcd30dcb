// The module's memory: views of it, and room in it for arguments and results.
import { HawserError } from "./error.js";
import { Heap } from "./heap.js";
import { c, callbacks } from "./module.js";
import type { Vec3 } from "./values.js";

const PAGE_BYTES = 65536;
/** More than any struct needs, with what it points to. */
const STRUCT_BYTES = 1024;

// Growth empties every view, so none may be kept across a call that allocates.
export let u8: Uint8Array;
export let i32: Int32Array;
export let u32: Uint32Array;
export let u64: BigUint64Array;
export let f32: Float32Array;
export let f64: Float64Array;

function renewViews(): void {
  const { buffer } = c.memory;
  u8 = new Uint8Array(buffer);
  i32 = new Int32Array(buffer);
  u32 = new Uint32Array(buffer);
  u64 = new BigUint64Array(buffer);
  f32 = new Float32Array(buffer);
  f64 = new Float64Array(buffer);
}

function grow(bytes: number): boolean {
  try {
    c.memory.grow(Math.ceil(bytes / PAGE_BYTES));
  } catch {
    return false;
  }
  renewViews();
  return true;
}

/** Each growth can set off a garbage collection, so it takes a quarter more while there is room. */
function reach(end: number): boolean {
  const lack = end - u8.length;
  return lack <= 0 || grow(lack + u8.length / 4) || grow(lack);
}

renewViews();
const heap = new Heap(c.memory.buffer.byteLength, reach);
callbacks.allocate = (size) => heap.allocate(size);
callbacks.free = (address, size) => heap.free(address, size);

function allocate(size: number): number {
  const address = heap.allocate(size);
  if (address === 0) {
    throw new HawserError("out_of_memory", `There is no room for ${size} more bytes.`);
  }
  return address;
}

/** Room for the arguments and results of one call. */
class Scratch {
  readonly first = allocate(STRUCT_BYTES);
  readonly second = allocate(STRUCT_BYTES);
  readonly result = allocate(STRUCT_BYTES);
  outer: Scratch = this;
  inner: Scratch | undefined;
  #array = 0;
  #capacity = 0;

  /** Room for arrays, which lasts until it is next asked for. */
  array(size: number): number {
    if (size > this.#capacity || this.#array === 0) {
      this.shrink();
      this.#array = allocate(size);
      this.#capacity = size;
    }
    return this.#array;
  }

  shrink(): void {
    if (this.#array !== 0) heap.free(this.#array, this.#capacity);
    this.#array = this.#capacity = 0;
  }
}

export let scratch = new Scratch();

/** A callback may call another world, which must leave the arguments of the outer call alone. */
export function pushScratch(): void {
  const inner = (scratch.inner ??= new Scratch());
  inner.outer = scratch;
  scratch = inner;
}

export function popScratch(): void {
  scratch = scratch.outer;
}

export function zero(at: number, size: number): number {
  u8.fill(0, at, at + size);
  return at;
}

export function readString(at: number): string {
  return new TextDecoder().decode(u8.subarray(at, u8.indexOf(0, at)));
}

/** Reads the string that the pointer at this address points to. */
export function readStringPointer(at: number): string {
  return readString(u32[at >> 2]);
}

export function readVec3<V extends Vec3>(at: number, out: V): V {
  out.x = f64[at >> 3];
  out.y = f64[(at >> 3) + 1];
  out.z = f64[(at >> 3) + 2];
  return out;
}

export function readHash(at: number): string {
  return u64[at >> 3].toString(16).padStart(16, "0");
}
