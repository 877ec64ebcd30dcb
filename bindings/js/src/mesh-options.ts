// Copies a mesh's arrays into the module, and works out the counts that C is told.
import { meshDef, meshTypeWords, surfaceWords } from "./generated/layout.js";
import type { MeshType, Surface } from "./generated/types.js";
import { f32, i32, scratch, u32, u8 } from "./memory.js";
import * as put from "./put.js";

/** How to make a mesh, of at most 50,000,000 triangles. The arrays are copied. */
export interface MeshOptions {
  /** Default `"triangles"`. */
  type?: MeshType;
  /** x, y and z of each vertex; for a height field, each height, row by row. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. Without them, the vertices are taken three at a time. */
  indices?: ArrayLike<number>;
  /** For each triangle, side of an outline or cell of a height field. Default: the shape's. */
  surfaces?: readonly Surface[];
  /** Heights in one row of a height field; 2 or more. */
  columns?: number;
}

const keys = new Set(["type", "vertices", "indices", "surfaces", "columns"]);

function countOf(values: ArrayLike<number>, each: number, name: string): number {
  put.checkGiven(values, name);
  if (typeof values !== "object" || !Number.isInteger(values.length) || values.length < 0) {
    put.refuse(`${name} must be an array of numbers.`);
  }
  if (values.length % each !== 0) put.refuse(`The length of ${name} must be a multiple of 3.`);
  return values.length / each;
}

/** How many surfaces the library reads. */
function pieceCount(type: MeshType, vertices: number, triangles: number, columns: number): number {
  if (type === "height_field") return (columns - 1) * (vertices / columns - 1);
  return type === "outline" ? vertices : triangles;
}

/** Lays the options over the definition at `at`. The arrays go in the scratch array. */
export function writeMeshOptions(at: number, options: MeshOptions): number {
  put.checkKeys(options, keys);
  const { type = "triangles", vertices, indices, surfaces, columns = 0 } = options;
  i32[(at + meshDef.type) >> 2] = put.choice(meshTypeWords, type, "type");
  const vertexCount = countOf(vertices, type === "height_field" ? 1 : 3, "vertices");
  const triangleCount = indices ? countOf(indices, 3, "indices") : 0;
  u32[(at + meshDef.vertexCount) >> 2] = vertexCount;
  u32[(at + meshDef.triangleCount) >> 2] = triangleCount;
  u32[(at + meshDef.columns) >> 2] = put.count(columns, "columns");
  if (surfaces) {
    put.checkArray(surfaces, "surfaces");
    if (type === "hull") put.refuse("A hull has no surfaces.");
    const wanted = pieceCount(
      type,
      vertexCount,
      indices ? triangleCount : vertexCount / 3,
      columns,
    );
    if (surfaces.length !== wanted)
      put.refuse("surfaces must have one for each triangle, side or cell.");
  }

  const verticesAt = scratch.array(
    4 * (vertices.length + 3 * triangleCount) + (surfaces?.length ?? 0),
  );
  const indicesAt = verticesAt + 4 * vertices.length;
  const surfacesAt = indicesAt + 12 * triangleCount;
  for (let i = 0; i < vertices.length; i++) {
    f32[(verticesAt >> 2) + i] = put.number(vertices[i], "Each of vertices");
  }
  for (let i = 0; indices && i < indices.length; i++) {
    u32[(indicesAt >> 2) + i] = put.count(indices[i], "Each of indices");
  }
  for (let i = 0; surfaces && i < surfaces.length; i++) {
    u8[surfacesAt + i] = put.choice(surfaceWords, surfaces[i], "Each of surfaces");
  }
  u32[(at + meshDef.vertices) >> 2] = verticesAt;
  u32[(at + meshDef.indices) >> 2] = indices ? indicesAt : 0;
  u32[(at + meshDef.surfaces) >> 2] = surfaces ? surfacesAt : 0;
  return at;
}
