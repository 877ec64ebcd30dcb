// Finds what an object draws: runs of triangles, each with the matrix that puts it in the world.
import {
  type BatchedMesh,
  type InstancedMesh,
  type LOD,
  Matrix4,
  Mesh,
  type Object3D,
  Vector3,
} from "three";

import { refuse } from "../put.js";
import { RopeMesh } from "./rope-mesh.js";

export interface Piece {
  /** The object that draws it. */
  object: Mesh;
  /** Has the geometry, and bends its vertices. */
  source: Mesh;
  /** The first corner and how many, in the index if there is one. */
  start: number;
  count: number;
  matrix: Matrix4;
}

/** Marks that three.js sets, which also hold for objects from another copy of it. */
interface Marks {
  isMesh?: boolean;
  isInstancedMesh?: boolean;
  isBatchedMesh?: boolean;
  isSkinnedMesh?: boolean;
  isLOD?: boolean;
  isInstancedBufferGeometry?: boolean;
}

export function isDeformed(mesh: Mesh): boolean {
  return Boolean((mesh as Marks).isSkinnedMesh ?? mesh.morphTargetInfluences?.some(Boolean));
}

function wholePiece(mesh: Mesh): Piece {
  const { drawRange, index, attributes } = mesh.geometry;
  const start = Math.max(0, drawRange.start);
  const end = Math.min((index ?? attributes.position).count, drawRange.start + drawRange.count);
  return { object: mesh, source: mesh, start, count: end - start, matrix: mesh.matrixWorld };
}

function* instancedPieces(mesh: InstancedMesh): Generator<Piece> {
  const whole = wholePiece(mesh);
  for (let i = 0; i < mesh.count; i++) {
    const matrix = new Matrix4();
    mesh.getMatrixAt(i, matrix);
    let source: Mesh = mesh;
    if (mesh.morphTexture) mesh.getMorphAt(i, (source = new Mesh(mesh.geometry, mesh.material)));
    yield { ...whole, source, matrix: matrix.premultiply(mesh.matrixWorld) };
  }
}

/** -1 for a deleted instance, which later versions of three.js tell of only by throwing. */
function geometryIdOf(mesh: BatchedMesh, instance: number): number {
  try {
    return mesh.getGeometryIdAt(instance);
  } catch {
    return -1;
  }
}

function* batchedPieces(mesh: BatchedMesh): Generator<Piece> {
  for (let i = 0, found = 0; found < mesh.instanceCount && i < mesh.maxInstanceCount; i++) {
    const geometry = geometryIdOf(mesh, i);
    if (geometry < 0) continue;
    found++;
    const { start = 0, count = 0 } = mesh.getGeometryRangeAt(geometry) ?? {};
    const matrix = mesh.getMatrixAt(i, new Matrix4()).premultiply(mesh.matrixWorld);
    yield { object: mesh, source: mesh, start, count, matrix };
  }
}

function piecesOfMesh(mesh: Mesh): Iterable<Piece> {
  const { geometry } = mesh;
  // Only a shader knows where the instances of such a geometry are, as in a fat line.
  if (!geometry.hasAttribute("position") || (geometry as Marks).isInstancedBufferGeometry)
    return [];
  if ((mesh as Marks).isInstancedMesh) return instancedPieces(mesh as InstancedMesh);
  if ((mesh as Marks).isBatchedMesh) return batchedPieces(mesh as BatchedMesh);
  return [wholePiece(mesh)];
}

export function* piecesOf(
  root: Object3D,
  filter?: (object: Object3D) => boolean,
): Generator<Piece> {
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true); // Skinned meshes follow only this one.
  const waiting = [root];
  for (let object = waiting.pop(); object; object = waiting.pop()) {
    if (object instanceof RopeMesh || (filter && !filter(object))) continue;
    if ((object as Marks).isMesh) yield* piecesOfMesh(object as Mesh);
    const coarse = (object as Marks).isLOD ? (object as LOD).levels.slice(1) : [];
    for (const child of [...object.children].reverse()) {
      if (!coarse.some((level) => level.object === child)) waiting.push(child);
    }
  }
}

/** Nine numbers for each triangle that has an area, after `bend` if there is one. */
export function cornersOf({ source, start, count }: Piece, bend?: Matrix4): Float32Array {
  const { index, attributes } = source.geometry;
  const vertexCount = attributes.position.count;
  const corners = new Float32Array(9 * Math.max(0, Math.floor(count / 3)));
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let length = 0;
  for (let first = start; first + 3 <= start + count; first += 3) {
    for (let i = 0; i < 3; i++) {
      const vertex = index ? index.getX(first + i) : first + i;
      if (!(vertex < vertexCount))
        refuse(`The index ${vertex} is past the ${vertexCount} vertices.`);
      // This undoes interleaving and quantising, and applies morph targets and bones.
      source.getVertexPosition(vertex, a);
      (bend ? a.applyMatrix4(bend) : a).toArray(corners, length + 3 * i);
    }
    a.fromArray(corners, length);
    b.fromArray(corners, length + 3).sub(a);
    c.fromArray(corners, length + 6).sub(a);
    if (b.cross(c).lengthSq() !== 0) length += 9;
  }
  return corners.subarray(0, length);
}
