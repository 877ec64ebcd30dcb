// Prints the report of the WebAssembly module named on the command line, which may import nothing.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const start = instance.exports.bits_report();
const bytes = new Uint8Array(instance.exports.memory.buffer, start);
process.stdout.write(bytes.slice(0, bytes.indexOf(0)));
