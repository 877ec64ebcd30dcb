// Reads a glTF model from the player's files, and from nowhere else.
import { LoadingManager, type Object3D } from "three";
import wasm from "three/addons/libs/draco/gltf/draco_decoder.wasm";
import wrapper from "three/addons/libs/draco/gltf/draco_wasm_wrapper.js" with { type: "text" };
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";

const maxMegabytes = 256;
/** An accessor needs no bytes in the file, so a small file could ask for gigabytes. */
const [maxValues, maxAccessorValues] = [50_000_000, 6_000_000];
/** A model is fit to swing through without these extensions, even if it says it needs them. */
const onlyLooks = /material|technique|light/;
const draco = new DRACOLoader().setDecoderPath({
  js: URL.createObjectURL(new Blob([wrapper])),
  wasm,
});

/** A fault that is already put in words for the player. */
class Refusal extends Error {}

/** `missing` names the pictures that were not given. */
export async function readGltf(
  file: File,
  findSideFile: (uri: string) => File | undefined,
): Promise<{ model: Object3D; missing: string[] }> {
  const urls = new Map<File, string>();
  const missing = new Set<string>();
  const manager = new LoadingManager().setURLModifier((uri) => {
    if (isEmbedded(uri)) return uri;
    const side = findSideFile(uri);
    if (!side) missing.add(uri);
    else if (!urls.has(side)) urls.set(side, URL.createObjectURL(checkSize(side)));
    return (side && urls.get(side)) ?? whitePixel();
  });
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);
  loader.register((parser) => ({
    name: "checks",
    beforeRoot: async () => checkContents(parser, findSideFile),
  }));

  try {
    const { scene } = await loader.parseAsync(await checkSize(file).arrayBuffer(), "");
    if (!scene) throw new Refusal("It has no scene.");
    return { model: scene, missing: [...missing] };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Error(`It is damaged, cut short or not glTF 2.0. ${explain(error)}`, {
      cause: error,
    });
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}

/** The loader's and JSON's own words help. Those of a loader that merely tripped do not. */
function explain(error: unknown): string {
  if (error instanceof SyntaxError) return error.message;
  return /THREE\S* (.*)/.exec(String(error))?.[1] ?? "";
}

/** The loader makes blob URLs for the pictures inside a .glb. Neither kind reaches the network. */
function isEmbedded(uri: string): boolean {
  return /^(data|blob):/i.test(uri);
}

/** Stands in for a picture that was not given. */
function whitePixel(): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(4).fill(255), 1), 0, 0);
  return canvas.toDataURL();
}

function checkSize(file: File): File {
  if (file.size <= maxMegabytes * 1e6) return file;
  throw new Refusal(`The limit is ${maxMegabytes} MB, and ${file.name} is larger.`);
}

interface Contents {
  accessors?: { count: number }[];
  buffers?: { uri?: string }[];
  extensionsRequired?: string[];
}

function checkContents(parser: GLTFParser, findSideFile: (uri: string) => File | undefined): void {
  const { accessors = [], buffers = [], extensionsRequired = [] }: Contents = parser.json;
  for (const name of extensionsRequired) {
    // The loader knows KTX2 textures, but has been given nothing to decode them with.
    const known = Object.hasOwn(parser.extensions, name) && name !== "KHR_texture_basisu";
    if (!known && !onlyLooks.test(name))
      throw new Refusal(`It needs ${name}, which is not supported.`);
  }
  for (const { uri } of buffers) {
    if (uri === undefined || isEmbedded(uri)) continue;
    const side = findSideFile(uri);
    if (!side) throw new Refusal(`It needs ${uri}: give both files together.`);
    checkSize(side);
  }
  const counts = accessors.map(({ count }) => Math.max(count, 0) || 0);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total > maxValues || counts.some((count) => count > maxAccessorValues)) {
    const limit = `${maxValues / 1e6} million, and ${maxAccessorValues / 1e6} million in one list`;
    throw new Refusal(`It has too many values. The limit is ${limit}.`);
  }
}
