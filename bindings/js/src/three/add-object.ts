/// <reference lib="esnext.disposable" preserve="true" />
// Gives a world the triangles of a three.js object.
import { Matrix4, type Object3D, Quaternion, Vector3 } from "three";

import { HawserError } from "../error.js";
import type { Body, Mesh, Shape, ShapeOptions, World } from "../index.js";
import { checkKeys, refuse } from "../put.js";
import { cornersOf, isDeformed, type Piece, piecesOf } from "./pieces.js";

export interface ObjectOptions extends Pick<ShapeOptions, "surface" | "layers"> {
  /** The body that carries the shapes, from where it and the object are now. Default: none. */
  body?: Body | null;
  /** Returns false to leave out an object and all below it. */
  filter?: (object: Object3D) => boolean;
}

export interface AddedObject {
  /** One for each mesh or instance. Its `userData` is the three.js mesh. */
  readonly shapes: readonly Shape[];
  /** Takes the shapes and their meshes out of the world. */
  dispose(): void;
  [Symbol.dispose](): void;
}

const keys = new Set(["body", "filter", "surface", "layers"]);

/** Axes whose cosine is above this are sheared. Matrices kept as floats are this far from square. */
const SHEAR_COSINE = 3e-7;
/** A shape's scale may not be less. */
const LEAST_SCALE = 1e-12;

/** Whether a position, a rotation and a scale can stand for the matrix. */
function isSquare(matrix: Matrix4): boolean {
  const axes = [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column));
  if (axes.some((axis) => axis.length() < LEAST_SCALE)) return false;
  for (const axis of axes) axis.normalize();
  return axes.every((axis, i) => Math.abs(axis.dot(axes[(i + 1) % 3])) <= SHEAR_COSINE);
}

function intoFrameOf(body: Body | null | undefined): Matrix4 {
  if (!body) return new Matrix4();
  const state = body.getState();
  const { x, y, z, w } = state.rotation;
  return new Matrix4()
    .makeRotationFromQuaternion(new Quaternion(x, y, z, w))
    .setPosition(state.position.x, state.position.y, state.position.z)
    .invert();
}

class Added implements AddedObject {
  readonly shapes: Shape[] = [];
  readonly #world: World;
  readonly #meshes: Mesh[] = [];
  readonly #shared = new Map<string, Mesh | null>();

  constructor(world: World) {
    this.#world = world;
  }

  add(piece: Piece, matrix: Matrix4, options: ShapeOptions): void {
    const position = new Vector3().setFromMatrixPosition(matrix);
    const rotation = new Quaternion();
    const scale = new Vector3(1, 1, 1);
    let mesh: Mesh | null;
    if (isSquare(matrix)) {
      matrix.decompose(position, rotation, scale);
      mesh = this.#shareMesh(piece);
    } else {
      mesh = this.#makeMesh(cornersOf(piece, matrix.setPosition(0, 0, 0)));
    }
    if (!mesh) return;
    const shape = this.#world.createShape({ ...options, mesh, position, rotation, scale });
    shape.userData = piece.object;
    this.shapes.push(shape);
  }

  dispose(): void {
    for (const made of [...this.shapes, ...this.#meshes]) made.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #shareMesh(piece: Piece): Mesh | null {
    const { source, start, count } = piece;
    const key = `${source.geometry.id} ${start} ${count} ${isDeformed(source) ? source.id : ""}`;
    if (!this.#shared.has(key)) this.#shared.set(key, this.#makeMesh(cornersOf(piece)));
    return this.#shared.get(key) ?? null;
  }

  #makeMesh(vertices: Float32Array): Mesh | null {
    if (vertices.length === 0) return null;
    const mesh = this.#world.createMesh({ vertices });
    this.#meshes.push(mesh);
    return mesh;
  }
}

/**
 * Adds a shape for every mesh and instance in `object`, where it is now. Those with one geometry
 * share their triangles. If any is refused, none is added.
 */
export function addObject(
  world: World,
  object: Object3D,
  options: ObjectOptions = {},
): AddedObject {
  if (!object?.isObject3D) refuse("object must be a three.js Object3D.");
  checkKeys(options, keys);
  const { filter, ...shapeOptions } = options;
  const frame = intoFrameOf(options.body);
  const added = new Added(world);
  let name = "";
  try {
    for (const piece of piecesOf(object, filter)) {
      name = piece.object.name;
      added.add(piece, frame.clone().multiply(piece.matrix), shapeOptions);
    }
  } catch (error) {
    added.dispose();
    if (!(error instanceof HawserError) || !name) throw error;
    throw new HawserError(error.status, `${name}: ${error.message}`);
  }
  return added;
}
