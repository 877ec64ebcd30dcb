import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  MeshStandardMaterial,
  Sphere,
} from "three";

import { drawLine } from "../draw.js";
import { drawVertex } from "../generated/layout.js";
import type { DrawOptions, Line, Rope, RopeState, Tube } from "../index.js";
import { checkKeys } from "../put.js";

const VERTEX_FLOATS = drawVertex.bytes / 4;
const HEMP = 0xc8a46e;
const keys = new Set(["segments", "sides", "slot", "anchor", "radius", "waveHeight", "waveLength"]);

/**
 * A rope as a tube. Add it to the scene, or to a group that is not transformed, and call `update()`
 * each frame. Its `uv` runs from 0 to 1 round the rope, and in metres along it.
 */
export class RopeMesh extends Mesh {
  #line: Line | undefined;
  #state: RopeState | undefined;
  #buffer = new InterleavedBuffer(new Float32Array(), VERTEX_FLOATS);
  #index = new BufferAttribute(new Uint32Array(), 1);
  readonly #bounds = new Sphere();
  readonly #tube: Tube = {
    vertices: new Float32Array(),
    vertexCount: 0,
    indices: new Uint32Array(),
    indexCount: 0,
  };

  constructor(
    /** The rope or hook that it shows. */
    public rope: Rope,
    material: Material = new MeshStandardMaterial({ color: HEMP, roughness: 1 }),
  ) {
    super(new BufferGeometry(), material);
    this.#adoptArrays();
  }

  override clone(recursive?: boolean): this {
    const copy = new RopeMesh(this.rope);
    const { geometry } = copy;
    copy.copy(this, recursive).geometry = geometry;
    return copy as this;
  }

  /** Shapes the tube as the rope is now. It is empty while the rope is idle or disposed of. */
  update(options?: Omit<DrawOptions, "origin" | "linkLength">): void {
    const tube = this.#tube;
    if (this.rope.disposed) {
      this.geometry.setDrawRange(0, 0);
      return;
    }
    if (options !== undefined) checkKeys(options, keys);
    this.#state = this.rope.getState(this.#state);
    // The mesh stands at the slot, so that its floats stay fine far from the world's origin.
    this.position.copy(this.#state.slot);
    this.#line = drawLine(this.rope, options, this.#line, this.position);
    this.rope.world.drawTube(this.#line, options, tube);
    if (tube.vertices !== this.#buffer.array || tube.indices !== this.#index.array) {
      this.#adoptArrays();
    }
    this.#buffer.needsUpdate = this.#index.needsUpdate = tube.indexCount > 0;
    this.geometry.setDrawRange(0, tube.indexCount);
    this.#bound();
  }

  /** A buffer on the graphics card cannot grow, so longer arrays need a new geometry. */
  #adoptArrays(): void {
    const buffer = new InterleavedBuffer(this.#tube.vertices, VERTEX_FLOATS);
    this.#buffer = buffer.setUsage(DynamicDrawUsage);
    this.#index = new BufferAttribute(this.#tube.indices, 1).setUsage(DynamicDrawUsage);
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, drawVertex.position / 4))
      .setAttribute("normal", new InterleavedBufferAttribute(buffer, 3, drawVertex.normal / 4))
      .setAttribute("uv", new InterleavedBufferAttribute(buffer, 2, drawVertex.around / 4))
      .setIndex(this.#index);
    this.geometry.boundingSphere = this.#bounds;
  }

  #bound(): void {
    const { vertices, vertexCount } = this.#tube;
    let furthest = 0;
    for (let at = 0; at < vertexCount * VERTEX_FLOATS; at += VERTEX_FLOATS) {
      const squared = vertices[at] ** 2 + vertices[at + 1] ** 2 + vertices[at + 2] ** 2;
      furthest = Math.max(furthest, squared);
    }
    this.#bounds.radius = Math.sqrt(furthest);
    this.geometry.boundingBox = null;
  }
}
