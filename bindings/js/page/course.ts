// The built-in level: gates over the sea, which lead to a mast with spars to wind round.
import { World } from "hawser";
import { addObject } from "hawser/three";
import { Group, Vector3 } from "three";
import { box, column, island, paint, type Place } from "./blocks.js";
import { type Level, seaLevel } from "./level.js";

/** The place is under the middle of the lower beam. */
function gate([x, y, z]: Place, turn: number): Group {
  const [red, slate] = [paint(0xd9482f), paint(0x39404f)];
  const depth = y - seaLevel;
  const group = new Group().add(
    box([0, 0, 0], [20, 1, 0.8], red),
    box([0, 1, 0], [1, 2.5, 0.6], red),
    box([0, 3.5, 0], [22, 1, 1.4], red),
    box([0, 4.5, 0], [24, 0.5, 2.4], slate),
  );
  for (const side of [-7.5, 7.5]) {
    group.add(column([side, -depth, 0], [0.9, depth + 3.5, 0.65], red));
    group.add(column([side, -depth, 0], [1.6, 3, 1.2], slate));
  }
  group.position.set(x, y, z);
  return group.rotateY(turn);
}

function mast(place: Place): Group {
  const [white, red] = [paint(0xf5ecdc), paint(0xd9482f)];
  const group = new Group().add(
    column([0, 0, 0], [2.2, 44, 1.2], white),
    column([0, 44, 0], [1.2, 2, 5], red),
  );
  for (let spar = 0; spar < 4; spar++) {
    group.add(box([0, 14 + 7 * spar, 0], [36 - 5 * spar, 0.8, 0.8], red).rotateY(spar * 0.9));
  }
  group.position.set(...place);
  return group;
}

function pine([x, y, z]: Place, height: number): Group {
  const needles = paint(0x2f7d57);
  return new Group().add(
    column([x, y, z], [0.45, height * 0.5, 0.3], paint(0x7a5238), 7),
    column([x, y + height * 0.4, z], [height * 0.22, height * 0.4, 0.4], needles, 7),
    column([x, y + height * 0.65, z], [height * 0.16, height * 0.35, 0], needles, 7),
  );
}

/** Calls `make` for places on a circle. */
function ring(count: number, radius: number, make: (x: number, z: number, i: number) => Group) {
  const group = new Group();
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * (i + 0.5)) / count;
    group.add(make(radius * Math.sin(angle), radius * Math.cos(angle) - 100, i));
  }
  return group;
}

export function makeCourse(): Level {
  const grab = new Group().add(
    island([0, 0, 10], 14),
    pine([-9, 0, 2], 11),
    pine([8, 0, 16], 13),
    column([5, 0, 1], [0.3, 9, 0.3], paint(0xf5ecdc)),
    column([5, 9, 1], [0.7, 1.2, 0], paint(0xd9482f)),
    gate([0, 14, -18], 0),
    gate([3, 15, -42], -0.15),
    gate([2, 16, -66], 0.15),
    island([0, -2, -100], 17),
    mast([0, -2, -100]),
    ring(6, 48, (x, z, i) => {
      const y = 2 + 5 * (i % 3);
      return island([x, y, z], 8).add(pine([x, y, z], 18));
    }),
    ring(17, 330, (x, z, i) => {
      const size = 50 + 14 * ((i * 3) % 5);
      return new Group().add(column([x, seaLevel, z], [size * 1.2, size, 3], paint(0x6f83a8), 5));
    }),
  );
  const slick = new Group().add(
    column([-22, seaLevel, -28], [3.5, 34, 2], paint(0x3a4a86), 5),
    column([25, seaLevel, -36], [3.5, 28, 2], paint(0x3a4a86), 5),
  );
  const ricochet = new Group().add(
    box([20, 6, -16], [0.8, 7, 7], paint(0x6ff5e4)).rotateY(0.5),
    column([20, seaLevel, -16], [0.6, 6 - seaLevel, 0.35], paint(0x6ff5e4)),
  );

  const world = new World();
  addObject(world, grab);
  addObject(world, slick, { surface: "slick" });
  addObject(world, ricochet, { surface: "ricochet" });
  const scenery = new Group().add(grab, slick, ricochet);
  return { scenery, world, start: { position: new Vector3(0, 1, 4), yaw: 0 } };
}
