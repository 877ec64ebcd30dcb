// Describes Rapier's shapes as Hawser's.
import type * as Rapier from "@dimforge/rapier3d-compat";

import type { MeshOptions, ShapeOptions, Vec3 } from "../index.js";
import { refuse } from "../put.js";
import { compose, identity, type Pose, vector } from "./pose.js";

export interface Part {
  shape: ShapeOptions;
  mesh?: MeshOptions;
}

// Rapier's ShapeType. Only types are imported, so that any build of Rapier will do.
export const BALL: Rapier.ShapeType.Ball = 0;
const CUBOID: Rapier.ShapeType.Cuboid = 1;
const CAPSULE: Rapier.ShapeType.Capsule = 2;
const TRIANGLE: Rapier.ShapeType.Triangle = 5;
const TRI_MESH: Rapier.ShapeType.TriMesh = 6;
const HEIGHT_FIELD: Rapier.ShapeType.HeightField = 7;
export const COMPOUND: Rapier.ShapeType.Compound = 8;
const CONVEX: Rapier.ShapeType.ConvexPolyhedron = 9;
const CYLINDER: Rapier.ShapeType.Cylinder = 10;
const CONE: Rapier.ShapeType.Cone = 11;
const ROUND_CUBOID: Rapier.ShapeType.RoundCuboid = 12;
const ROUND_TRIANGLE: Rapier.ShapeType.RoundTriangle = 13;
const ROUND_CYLINDER: Rapier.ShapeType.RoundCylinder = 14;
const ROUND_CONE: Rapier.ShapeType.RoundCone = 15;
const ROUND_CONVEX: Rapier.ShapeType.RoundConvexPolyhedron = 16;
const HALF_SPACE: Rapier.ShapeType.HalfSpace = 17;
const VOXELS: Rapier.ShapeType.Voxels = 18;

/** Half the side, in metres, of the box that stands in for a half-space. */
const HALF_SPACE_REACH = 5000;
/** Sides of a cone. The polygon lies within 0.5% of its radius. */
const RING_SIDES = 32;
/** Sides round a rounded corner, which lies within 7% of the border's radius. */
const BORDER_SIDES = 12;

function ring(radius: number, y: number, sides = RING_SIDES): number[] {
  return Array.from({ length: sides }, (_, i) => (2 * Math.PI * i) / sides).flatMap((angle) => [
    radius * Math.cos(angle),
    y,
    radius * Math.sin(angle),
  ]);
}

function coordinates(...points: Vec3[]): number[] {
  return points.flatMap(({ x, y, z }) => [x, y, z]);
}

/** The corners of a convex shape, without any rounded border. */
function cornersOf(shape: Rapier.Shape): ArrayLike<number> {
  switch (shape.type) {
    case ROUND_CUBOID: {
      const { x, y, z } = (shape as Rapier.RoundCuboid).halfExtents;
      return [x, -x].flatMap((a) => [y, -y].flatMap((b) => [a, b, z, a, b, -z]));
    }
    case TRIANGLE:
    case ROUND_TRIANGLE: {
      const { a, b, c } = shape as Rapier.Triangle;
      return coordinates(a, b, c);
    }
    case ROUND_CYLINDER: {
      const { radius, halfHeight } = shape as Rapier.RoundCylinder;
      return [...ring(radius, -halfHeight), ...ring(radius, halfHeight)];
    }
    case CONE:
    case ROUND_CONE: {
      const { radius, halfHeight } = shape as Rapier.Cone;
      return [...ring(radius, -halfHeight), 0, halfHeight, 0];
    }
    case CONVEX:
    case ROUND_CONVEX:
      return (shape as Rapier.ConvexPolyhedron).vertices;
    default:
      refuse("The collider has no surface: a segment or a polyline cannot be mirrored.");
  }
}

/** A rounded shape is the hull of a ball at each corner. */
function hullOf(shape: Rapier.Shape): MeshOptions {
  const corners = cornersOf(shape);
  const { borderRadius = 0 } = shape as Partial<Rapier.RoundCuboid>;
  if (borderRadius === 0) return { type: "hull", vertices: corners };
  const ball = [0, borderRadius, 0, 0, -borderRadius, 0];
  for (let i = 1; i < BORDER_SIDES / 2; i++) {
    const angle = (2 * Math.PI * i) / BORDER_SIDES;
    ball.push(
      ...ring(borderRadius * Math.sin(angle), borderRadius * Math.cos(angle), BORDER_SIDES),
    );
  }
  const vertices = new Float32Array((corners.length / 3) * ball.length).map(
    (_, i) => corners[3 * Math.floor(i / ball.length) + (i % 3)] + ball[i % ball.length],
  );
  return { type: "hull", vertices };
}

/** Rapier counts cells, stores heights column by column, and centres the field. */
function heightField({ nrows, ncols, heights, scale }: Rapier.Heightfield, pose: Pose): Part {
  const columns = ncols + 1;
  const vertices = heights.map(
    (_, i) => heights[(i % columns) * (nrows + 1) + Math.floor(i / columns)],
  );
  const corner = compose(pose, vector(-scale.x / 2, 0, -scale.z / 2), identity());
  return {
    shape: { ...corner, scale: vector(scale.x / ncols, scale.y, scale.z / nrows) },
    mesh: { type: "height_field", vertices, columns },
  };
}

function halfSpace({ normal }: Rapier.HalfSpace, pose: Pose, unitsPerMetre: number): Part {
  const reach = HALF_SPACE_REACH * unitsPerMetre;
  const { x, y, z } = normal;
  const length = Math.hypot(x, y, z);
  const downward = x === 0 && z === 0 && y < 0;
  const upToNormal = downward ? identity() : { x: z, y: 0, z: -x, w: length + y };
  const depth = -reach / length;
  const place = compose(pose, vector(x * depth, y * depth, z * depth), upToNormal);
  return { shape: { ...place, type: "box", half: vector(reach, reach, reach) } };
}

/** The faces between filled and empty cells, in a grid of unit cubes. */
function voxelFaces(cells: ArrayLike<number>): number[] {
  const filled = Array.from({ length: cells.length / 3 }, (_, i) =>
    [0, 1, 2].map((axis) => cells[3 * i + axis]),
  );
  const keys = new Set(filled.map(String));
  const vertices: number[] = [];
  for (const cell of filled) {
    for (let face = 0; face < 6; face++) {
      const [axis, side] = [face >> 1, face & 1];
      if (keys.has(String(cell.map((at, i) => (i === axis ? at + 2 * side - 1 : at))))) continue;
      for (const corner of [0, 1, 3, 0, 3, 2]) {
        const steps = [side, corner & 1, corner >> 1];
        vertices.push(...cell.map((at, i) => at + steps[(i - axis + 3) % 3]));
      }
    }
  }
  return vertices;
}

/** The cached shape misses changes such as setRadius(), but Rapier 0.19 cannot read a round cone again. */
export function shapeOf(collider: Rapier.Collider): Rapier.Shape {
  if (collider.shape.type !== ROUND_CONE || collider.radius() > 0) collider.clearShapeCache();
  return collider.shape;
}

export function partsOf(shape: Rapier.Shape, pose: Pose, unitsPerMetre: number): Part[] {
  switch (shape.type) {
    case BALL:
      return [{ shape: { ...pose, type: "sphere", radius: (shape as Rapier.Ball).radius } }];
    case CUBOID:
      return [{ shape: { ...pose, type: "box", half: (shape as Rapier.Cuboid).halfExtents } }];
    case CAPSULE:
    case CYLINDER: {
      const { radius, halfHeight } = shape as Rapier.Capsule;
      const type = shape.type === CAPSULE ? "capsule" : "cylinder";
      return [{ shape: { ...pose, type, radius, halfHeight } }];
    }
    case TRIANGLE:
      return [{ shape: pose, mesh: { vertices: cornersOf(shape) } }];
    case TRI_MESH: {
      const { vertices, indices } = shape as Rapier.TriMesh;
      return [{ shape: pose, mesh: { vertices, indices } }];
    }
    case HEIGHT_FIELD:
      return [heightField(shape as Rapier.Heightfield, pose)];
    case HALF_SPACE:
      return [halfSpace(shape as Rapier.HalfSpace, pose, unitsPerMetre)];
    case VOXELS: {
      const { data, voxelSize } = shape as Rapier.Voxels;
      return [{ shape: { ...pose, scale: voxelSize }, mesh: { vertices: voxelFaces(data) } }];
    }
    case COMPOUND: {
      const { shapes, positions, rotations } = shape as Rapier.Compound;
      return shapes.flatMap((child, i) =>
        partsOf(child, compose(pose, positions[i], rotations[i]), unitsPerMetre),
      );
    }
    default:
      return [{ shape: pose, mesh: hullOf(shape) }];
  }
}
