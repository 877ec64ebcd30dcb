// The buttons, crosshair and text over the picture. Text is only ever set as text, never as HTML.
import { type Preset, presets } from "hawser";
import type { Game } from "./game.js";

export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  const element = document.querySelector<Found>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** In characters. An error may quote a data URI of any length. */
const longestMessage = 400;
const crosshair = find("#crosshair");
const readout = find("#readout");
const message = find("#message");

/** Shows a message, until the player next takes the mouse or there is another. */
export function say(text: string, kind: "news" | "error" = "news"): void {
  message.textContent = text.length > longestMessage ? `${text.slice(0, longestMessage)}…` : text;
  message.className = kind;
}

document.addEventListener("pointerlockchange", () => {
  if (document.body.classList.toggle("playing", document.pointerLockElement !== null)) say("");
});

/** Gives each preset a button and a number key. */
export function offerPresets(first: Preset, choose: (preset: Preset) => void): void {
  const buttons = presets.map((preset, index) => {
    const button = document.createElement("button");
    button.textContent = `${index + 1} ${preset}`;
    button.setAttribute("aria-pressed", String(preset === first));
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
      choose(preset);
    });
    addEventListener("keydown", (event) => {
      if (event.code === `Digit${index + 1}`) button.click();
    });
    return button;
  });
  find("#presets").append(...buttons);
}

export function showStatus({ shot, rope, player }: Game): void {
  crosshair.dataset.shot = shot?.holds ? "holds" : shot?.shape ? "refused" : "none";
  const { x, y, z } = player.getState().velocity;
  const parts = [`${Math.hypot(x, y, z).toFixed(0)} m/s`];
  if (rope.phase === "attached") {
    const bends = rope.bendCount === 1 ? "1 bend" : `${rope.bendCount} bends`;
    parts.push(`${rope.length.toFixed(1)} m of rope`, bends);
  }
  readout.textContent = parts.join(" · ");
}
