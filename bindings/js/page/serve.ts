// Bundles the page and serves it to this machine alone. Each reload takes up what you have edited.
import { context } from "esbuild";
import { spawn } from "node:child_process";

const bundler = await context({
  entryPoints: ["page/index.html", "page/style.css", "page/main.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  sourcemap: true,
  loader: { ".html": "copy", ".wasm": "dataurl" },
  outdir: "build/page",
  write: false,
  logLevel: "warning",
});
await bundler.rebuild();
const host = "127.0.0.1";
const { port } = await bundler.serve({ host });
const address = `http://${host}:${port}/`;
console.log(`The page is at ${address}\nPress Ctrl+C to stop.`);

const onMac = process.platform === "darwin";
if (onMac || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
  spawn(onMac ? "open" : "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened. Go to that address in one."))
    .unref();
}
