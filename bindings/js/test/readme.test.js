// Runs each example of the README, with its assertions made fatal.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as hawser from "hawser";

const folder = new URL("..", import.meta.url);
const readme = readFileSync(new URL("README.md", folder), "utf8");
const examples = [...readme.matchAll(/^```js\n([^]*?)^```/gm)].map((match) => match[1]);
const strictness = 'console.assert = (await import("node:assert")).ok;\n';

test("the README has examples that assert something", () => {
  assert.ok(examples.length > 0 && examples.every((example) => example.includes("console.assert")));
});

for (const [index, example] of examples.entries()) {
  test(`README example ${index + 1} runs`, () => {
    const input = strictness + example;
    execFileSync(process.execPath, ["--input-type=module"], { input, cwd: folder, stdio: "pipe" });
  });
}

test("the README names every export and every public member", () => {
  const declarations = ["world", "body", "rope", "hook", "shapes", "handle"].map((name) =>
    readFileSync(new URL(`dist/${name}.d.ts`, folder), "utf8").replace(
      /export interface[^]*?^}/gm,
      "",
    ),
  );
  const members = declarations.join("").matchAll(/^ {4}(?:get |readonly )?(\w+)[(<:]/gm);
  const names = [...Object.keys(hawser), ...[...members].map((match) => match[1])];
  assert.ok(names.includes("createHook"));
  assert.deepEqual(
    names.filter((name) => name !== "constructor" && !readme.includes(`\`${name}\``)),
    [],
  );
});
