// The shapes that stand for one of Rapier's colliders.
import type * as Rapier from "@dimforge/rapier3d-compat";

import type { Body, Mesh, Shape, ShapeOptions, Vec3, World } from "../index.js";
import type { Part } from "./colliders.js";
import { addScaled, copy, vector, worldPoseOf } from "./pose.js";

interface Piece {
  options: ShapeOptions;
  userData: unknown;
  key: number;
  /** None while the collider is disabled. */
  shape?: Shape;
}

/** A disabled collider has no shapes, so that ropes let go of it. Its meshes wait for it. */
export class ColliderMirror {
  readonly #world: World;
  readonly #source: Rapier.Collider;
  readonly #meshes: Mesh[] = [];
  /** Of a collider of the still level: the translation that the pieces' positions were made for. */
  readonly #place: Vec3 | undefined;
  #pieces: Piece[] = [];
  #enabled = false;

  constructor(
    world: World,
    source: Rapier.Collider,
    parts: Part[],
    options: ShapeOptions,
    body?: Body,
  ) {
    this.#world = world;
    this.#source = source;
    this.#place = body ? undefined : worldPoseOf(source).position;
    try {
      for (const part of parts) {
        const mesh = part.mesh && world.createMesh(part.mesh);
        if (mesh) this.#meshes.push(mesh);
        const shapeOptions = { ...options, ...part.shape, mesh, body };
        this.#pieces.push({ options: shapeOptions, userData: source, key: 0 });
      }
      this.#enable(); // So that a bad shape is refused now, even if it is disabled.
      this.follow();
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  get shapes(): Shape[] {
    return this.#pieces.flatMap(({ shape }) => (shape && !shape.disposed ? [shape] : []));
  }

  /** True also when the game has disposed of every shape itself. */
  get disposed(): boolean {
    return this.#pieces.every(({ shape }) => shape?.disposed);
  }

  /** Makes the shapes, or takes them away, as the collider and its body are enabled or not. */
  follow(): void {
    const enabled = this.#source.isEnabled() && this.#source.parent()?.isEnabled() !== false;
    if (enabled === this.#enabled) return;
    if (enabled) this.#enable();
    else this.#disable();
  }

  /** Takes the shapes away, for `follow()` to make them that much further along. */
  shift(offset: Vec3): void {
    if (this.#enabled) this.#disable();
    for (const { options } of this.#pieces) {
      options.position = addScaled({ ...offset }, options.position ?? vector(), 1);
    }
  }

  dispose(): void {
    for (const made of [...this.shapes, ...this.#meshes]) made.dispose();
    this.#pieces = [];
  }

  #enable(): void {
    if (this.#place) {
      // The origin may have been shifted since.
      const now = worldPoseOf(this.#source).position;
      this.shift(addScaled(copy(vector(), now), this.#place, -1));
      copy(this.#place, now);
    }
    for (const piece of this.#pieces) {
      piece.shape ??= this.#world.createShape(piece.options);
      piece.shape.userData = piece.userData;
      if (piece.key) piece.shape.setKey(piece.key);
    }
    this.#enabled = true;
  }

  /** What the game has set on a shape is kept for the next one. */
  #disable(): void {
    this.#pieces = this.#pieces.flatMap(({ options, shape }) => {
      if (!shape || shape.disposed) return [];
      const { surface, layers, frictionFactor, userData } = shape;
      const key = shape.getKey();
      shape.dispose();
      return [{ options: { ...options, surface, layers, frictionFactor }, userData, key }];
    });
    this.#enabled = false;
  }
}
