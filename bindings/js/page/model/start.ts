// Finds where to start in a level that nobody has marked: firm ground, with much to hook above it.
import type { World } from "hawser";
import { type Mesh, Raycaster, Vector3 } from "three";
import type { Start } from "../level.js";
import { toSun } from "../weather.js";

/** Columns are tried on a grid with this many to a side, down through this many surfaces. */
const [gridSide, maxStoreys] = [13, 8];
/** In metres: from the ground to the player's centre, and the clear space wanted round that. */
const [standing, elbowRoom] = [1, 1.2];
/** The least upward part of the normal of ground to start on. */
const flatEnough = 0.9;
/** A shot makes a good swing if it ends between these distances, in metres. */
const [shortShot, longShot] = [15, 38];
/** Telling a room from a solid reads whole meshes, so only this many places are asked. */
const maxRoomTests = 4;

const up = new Vector3(0, 1, 0);
const down = new Vector3(0, -1, 0);
const yaws = Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8);
const pitches = [0.15, 0.45, 0.8];

function heading(yaw: number, pitch = 0): Vector3 {
  return new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw + Math.PI);
}

function cast(world: World, origin: Vector3, direction: Vector3, length: number) {
  const hit = world.cast({ origin, translation: direction.clone().multiplyScalar(length) });
  return { ...hit, distance: hit.found ? hit.fraction * length : Infinity };
}

/** The level fills `size` above the origin. There is open ground at `radius` from there. */
export function findStart(world: World, size: Vector3, radius: number): Start {
  const [open, ...outside] = yaws.map((yaw) => heading(yaw).multiplyScalar(-radius).setY(standing));
  const places = [...outside, ...findFloors(world, size)].filter((place) => isSafe(world, place));
  const rated = [open, ...places].map((place) => rate(world, place, size.length()));
  rated.sort((one, other) => other.score - one.score);
  let roomTests = 0;
  const isOutsideSolids = ({ position, seesSky }: (typeof rated)[0]) =>
    seesSky || (roomTests++ < maxRoomTests && isInRoom(world, position, size.length()));
  return rated.find(isOutsideSolids) ?? { position: open, yaw: 0 };
}

function* findFloors(world: World, size: Vector3): Generator<Vector3> {
  const across = (cell: number) => (cell + 0.5) / gridSide - 0.5;
  for (let cell = 0; cell < gridSide ** 2; cell++) {
    const [column, row] = [cell % gridSide, Math.floor(cell / gridSide)];
    const from = new Vector3(across(column) * size.x, size.y + standing, across(row) * size.z);
    for (let storey = 0; storey < maxStoreys && from.y > 0; storey++) {
      const hit = cast(world, from, down, from.y + standing);
      if (!hit.found) break;
      if (hit.normal.y > flatEnough) yield from.clone().setY(hit.point.y + standing);
      from.y = hit.point.y - standing;
    }
  }
}

/** There is headroom, no wall close by, and ground a step away on every side. */
function isSafe(world: World, place: Vector3): boolean {
  const isClear = (direction: Vector3) => !cast(world, place, direction, elbowRoom).found;
  const hasGround = (side: Vector3) => cast(world, side.add(place), down, 2 * standing).found;
  return isClear(up) && yaws.every((yaw) => isClear(heading(yaw)) && hasGround(heading(yaw)));
}

/** Scores a place by its good shots and its light, and faces the way that has most of them. */
function rate(world: World, position: Vector3, reach: number) {
  const shots = yaws.map((yaw) =>
    pitches.map((pitch) => cast(world, position, heading(yaw, pitch), reach).distance),
  );
  const good = shots.map((fan) => fan.filter((far) => far > shortShot && far < longShot).length);
  const inView = good.map((n, i) => good[(i + 1) % good.length] + 2 * n + (good.at(i - 1) ?? 0));
  const inShade = cast(world, position, toSun.clone().normalize(), reach).found;
  const score = good.reduce((sum, count) => sum + count) * (inShade ? 1 : 2);
  const seesSky = shots.flat().includes(Infinity);
  return { position, yaw: yaws[inView.indexOf(Math.max(...inView))], score, seesSky };
}

/** A room's walls face in, and a solid's face out. Hawser's triangles have two sides: ask three. */
function isInRoom(world: World, place: Vector3, reach: number): boolean {
  return [up, ...[0, 4, 8, 12].map((i) => heading(yaws[i]))].every((direction) => {
    const { shape, distance } = cast(world, place, direction, reach);
    if (!shape) return true;
    const mesh = shape.userData as Mesh;
    const [seen] = new Raycaster(place, direction, 0, distance + elbowRoom).intersectObject(
      mesh,
      false,
    );
    const local = direction.clone().transformDirection(mesh.matrixWorld.clone().invert());
    return (seen?.face?.normal.dot(local) ?? 0) < 0;
  });
}
