// For all JavaScript and TypeScript in the checkout. `npm run lint` runs it from the root.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/", "**/build/", "**/dist/"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
