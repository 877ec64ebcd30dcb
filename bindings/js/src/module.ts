// The one instance of the WebAssembly module, which all worlds share.
import binary from "./binary.js";
import type { Functions } from "./generated/functions.js";
import { gunzipSync } from "./unzip.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  bridge_allocate(): number;
  bridge_free(): number;
  bridge_cast(): number;
  bridge_line(): number;
  bridge_step_count(world: number): number;
}

/** What the library calls. The files that serve these fill them in as they load. */
export const callbacks = {} as {
  allocate(size: number): number;
  free(address: number, size: number): void;
  cast(cast: number, hit: number): void;
  line(type: number, from: number, to: number): void;
};

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return gunzipSync(bytes);
}

const env = {
  js_allocate: (_user: number, size: number) => callbacks.allocate(size >>> 0),
  js_free: (_user: number, address: number, size: number) => callbacks.free(address, size),
  js_cast: (_user: number, cast: number, hit: number) => callbacks.cast(cast, hit),
  js_line: (_user: number, type: number, from: number, to: number) =>
    callbacks.line(type, from, to),
};

export const c = new WebAssembly.Instance(new WebAssembly.Module(decode(binary)), { env })
  .exports as unknown as Exports;
