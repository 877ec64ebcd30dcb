import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

// With so large a nursery nothing is collected in mid-count, and without a second thread the
// optimiser acts after the same number of calls on any machine.
const flags = [
  "--expose-gc",
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--no-concurrent-recompilation",
];
const script = fileURLToPath(new URL("garbage.js", import.meta.url));
const results = JSON.parse(execFileSync(process.execPath, [...flags, script]));
/** The smallest object is 12 bytes, and the count itself takes a few hundred in all. */
const NOTHING = 0.5;

for (const { name, bytes, seen = {} } of results) {
  test(`garbage in a step: ${name}`, (context) => {
    context.diagnostic(`${bytes.toFixed(2)} bytes a step`);
    for (const [what, count] of Object.entries(seen)) assert.ok(count > 100, `too few ${what}`);
    assert.ok(name.startsWith("wasteful") ? bytes > 24 : bytes >= 0 && bytes < NOTHING);
  });
}
