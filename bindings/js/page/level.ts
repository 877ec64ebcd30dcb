// What the game needs to know of a level.
import type { World } from "hawser";
import { Mesh, type Object3D, Texture, type Vector3 } from "three";

export interface Level {
  /** What is drawn. */
  scenery: Object3D;
  /** Has the scenery's shapes. Each level has its own, so one that fails to load harms no other. */
  world: World;
  start: Start;
}

export interface Start {
  /** Of the player's centre. */
  position: Vector3;
  /** Radians to the left of -z. */
  yaw: number;
}

/** In metres. A player who falls below it starts again. */
export const seaLevel = -16;

export function disposeLevel({ scenery, world }: Level): void {
  world.dispose();
  scenery.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    for (const material of [object.material].flat()) {
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
      material.dispose();
    }
  });
}
