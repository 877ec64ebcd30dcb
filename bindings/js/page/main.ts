// Joins the parts of the page, and runs its loop.
import type { Preset } from "hawser";
import { Vector3 } from "three";
import { makeCourse } from "./course.js";
import { Game, stepTime } from "./game.js";
import { find, offerPresets, say, showStatus } from "./hud.js";
import { Input } from "./input.js";
import { disposeLevel, type Level } from "./level.js";
import { type Files, findModel, listSome, offerFiles, sideFileFinder } from "./model/files.js";
import { readGltf } from "./model/gltf.js";
import { makeModelLevel } from "./model/fit.js";
import { View } from "./view.js";

/** In seconds. After a longer frame the game falls behind, instead of taking ever more steps. */
const longestFrame = 0.25;

const canvas = find<HTMLCanvasElement>("canvas");
const input = new Input(canvas);
let preset: Preset = "swing";
let game = startGame(makeCourse());
input.face(game.level.start.yaw);
const view = openView();
/** Counts choices of level, so that a slow load cannot replace a later one. */
let choices = 0;

// For the browser's console, and for the tests.
Object.defineProperty(window, "game", { get: () => game });
Object.assign(window, { view, look: input.look });

function startGame(level: Level): Game {
  return new Game(level, preset, () => input.face(level.start.yaw));
}

function openView(): View {
  try {
    return new View(canvas, game);
  } catch (error) {
    say("This page needs WebGL 2, which the browser did not give it.", "error");
    throw error;
  }
}

function changeLevel(level: Level): void {
  let unused = level;
  try {
    const next = startGame(level);
    view.show(next);
    [game, unused] = [next, game.level];
    input.face(level.start.yaw);
  } finally {
    disposeLevel(unused);
  }
}

async function openModel(choice: Promise<Files>): Promise<void> {
  const turn = ++choices;
  let name = "that";
  try {
    const files = await choice;
    const { path, file } = findModel(files);
    name = file.name;
    say(`Loading ${name}…`);
    const { model, missing } = await readGltf(file, sideFileFinder(files, path));
    if (turn !== choices) return;
    const { level, scale } = makeModelLevel(model);
    changeLevel(level);
    const size = scale === 1 ? "its own size" : `${Number(scale.toPrecision(3))} times its size`;
    const lacks = missing.length > 0 ? ` It is drawn without ${listSome(missing)}.` : "";
    say(`Loaded ${name} at ${size}.${lacks}`);
  } catch (error) {
    // A TypeError is three.js tripping over the file, in words that would help no player.
    const isClear = error instanceof Error && !(error instanceof TypeError);
    const cause = isClear ? error.message : "It is damaged.";
    if (turn === choices) say(`Could not load ${name}. ${cause}`, "error");
  }
}

offerFiles(find("#open"), find("#files"), openModel);
offerPresets(preset, (chosen) => game.setPreset((preset = chosen)));
find("#course").addEventListener("click", () => {
  choices++;
  changeLevel(makeCourse());
  say("");
});

const target = new Vector3();
let lastTime: number | undefined;
/** Seconds that have passed and are not yet simulated. */
let owed = 0;

requestAnimationFrame(function frame(time) {
  const seconds = Math.min((time - (lastTime ?? time)) / 1000, longestFrame);
  lastTime = time;
  for (owed += seconds; owed >= stepTime; owed -= stepTime) game.step(input.takeCommand());

  view.draw(owed / stepTime, input.look, seconds);
  game.aimAt(view.camera.findTarget(game.level.world, target));
  showStatus(game);
  requestAnimationFrame(frame);
});
