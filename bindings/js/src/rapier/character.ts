// Moves a rider with Rapier's character controller.
import type * as Rapier from "@dimforge/rapier3d-compat";

import type { Body, BodyOptions, Motion, Vec3, World } from "../index.js";
import { checkKeys, refuse } from "../put.js";
import { POSITION_BASED } from "./bodies.js";
import { addScaled, copy, dot, vector } from "./pose.js";

/** The rider's mass, size and gravity, and what the controller collides with. */
export interface RapierCharacterOptions extends Pick<
  BodyOptions,
  "mass" | "radius" | "height" | "gravity" | "velocity" | "teleportDistance"
> {
  /** As for `computeColliderMovement()`. Default: everything but sensors. */
  filterFlags?: Rapier.QueryFilterFlags;
  filterGroups?: Rapier.InteractionGroups;
  filterPredicate?: (collider: Rapier.Collider) => boolean;
}

const keys = new Set([
  "mass",
  "radius",
  "height",
  "gravity",
  "velocity",
  "teleportDistance",
  "filterFlags",
  "filterGroups",
  "filterPredicate",
]);
const EXCLUDE_SENSORS: Rapier.QueryFilterFlags.EXCLUDE_SENSORS = 8;
const STILL = vector();
/** A swing that only brushes a floor, or an edge that passes for one, goes on. */
const FLOORS_TO_LAND = 4;
/** The cosine of 1°, within which two normals are those of one face. */
const SAME_FACE = 0.99985;

/**
 * A rider that Rapier's `KinematicCharacterController` collides. Hawser applies gravity. Each step:
 *
 *     world.step(physics.timestep);
 *     character.move(groundVelocity);
 *     physics.step();
 */
export class RapierCharacter {
  /** The rider to give hooks to, at the collider's centre. Its `userData` is the collider. */
  readonly body: Body;
  readonly #controller: Rapier.KinematicCharacterController;
  readonly #collider: Rapier.Collider;
  readonly #options: RapierCharacterOptions;
  readonly #position = vector();
  readonly #moved = vector();
  readonly #ray = { origin: vector(), dir: vector() } as Rapier.Ray;
  #motion: Motion | undefined;
  #collision: Rapier.CharacterCollision | undefined;
  #grounded = false;
  #floorsInARow = 0;

  /** The collider has no body, or a position-based kinematic one. Add neither to an adapter. */
  constructor(
    world: World,
    controller: Rapier.KinematicCharacterController,
    collider: Rapier.Collider,
    options: RapierCharacterOptions = {},
  ) {
    checkKeys(options, keys);
    if (!controller?.computeColliderMovement) refuse("The character controller is missing.");
    if (!collider?.isValid()) refuse("The collider is not in a Rapier world.");
    if ((collider.parent()?.bodyType() ?? POSITION_BASED) !== POSITION_BASED) {
      refuse("A character's collider must have no body, or a position-based kinematic one.");
    }
    const { filterFlags = EXCLUDE_SENSORS, filterGroups, filterPredicate, ...rider } = options;
    this.#options = { filterFlags, filterGroups, filterPredicate };
    this.#controller = controller;
    this.#collider = collider;
    this.body = world.createBody({ ...rider, position: collider.translation() });
    this.body.userData = collider;
  }

  /** Whether the last move ended on ground that the controller can climb. */
  get grounded(): boolean {
    return this.#grounded;
  }

  /**
   * Makes the move that the world's last step offered, and reports where it ended. If that is on
   * the ground, and no rope lifts or drives the rider, it goes on at `groundVelocity`: a walk, with
   * an upward part for a jump.
   */
  move(groundVelocity: Vec3 = STILL): void {
    if (!this.#collider.isValid()) refuse("The character's collider has been removed.");
    const motion = (this.#motion = this.body.getMotion(this.#motion));
    const { displacement, velocity, flags } = motion;
    const up = this.#controller.up();
    const carried = flags.liftingOff || flags.supported || flags.driven;
    const rise = dot(displacement, up);
    // Standing still needs no snapping, and in Rapier 0.21 it sinks a character into a large box.
    const movesAcross = dot(displacement, displacement) > 1.01 * rise * rise;
    const walks = this.#grounded && !carried;
    const swings = carried || (flags.attached && !walks);
    this.#sweep(displacement, walks && movesAcross, swings);
    const { floors, walls } = this.#meetSurfaces(velocity, up);
    // Rapier takes any face that is near and leans back for ground, however steep.
    const keepsFloor = this.#grounded && this.#controller.computedGrounded() && !walls && rise <= 0;
    if (floors || walls) this.#floorsInARow = floors ? this.#floorsInARow + 1 : 0;
    this.#grounded = keepsFloor || (floors && (!swings || this.#floorsInARow >= FLOORS_TO_LAND));
    if (this.#grounded && !carried) {
      const fall = floors || dot(groundVelocity, up) > 0 ? 0 : dot(velocity, up);
      addScaled(copy(velocity, groundVelocity), up, fall);
    }
    this.body.move(this.#advance(), velocity);
  }

  /** Snapping would hold a rider down, and limits on slopes would stop a swing at a face. */
  #sweep(displacement: Vec3, strides: boolean, swings: boolean): void {
    const controller = this.#controller;
    const snap = controller.snapToGroundDistance();
    const climb = controller.maxSlopeClimbAngle();
    const slide = controller.minSlopeSlideAngle();
    if (!strides) controller.disableSnapToGround();
    if (swings) controller.setMaxSlopeClimbAngle(Math.PI);
    // Where it may not slide, Rapier now and then takes a walk for a slip, and cancels it.
    if (swings || strides) controller.setMinSlopeSlideAngle(-1);
    const { filterFlags, filterGroups, filterPredicate } = this.#options;
    try {
      controller.computeColliderMovement(
        this.#collider,
        displacement,
        filterFlags,
        filterGroups,
        filterPredicate,
      );
    } finally {
      if (typeof snap === "number") controller.enableSnapToGround(snap);
      controller.setMaxSlopeClimbAngle(climb);
      controller.setMinSlopeSlideAngle(slide);
    }
  }

  /** A surface takes away the speed that goes into it. */
  #meetSurfaces(velocity: Vec3, up: Vec3): { floors: boolean; walls: boolean } {
    const controller = this.#controller;
    const count = controller.numComputedCollisions();
    const leastRise = Math.cos(controller.maxSlopeClimbAngle());
    const met = { floors: false, walls: false };
    for (let i = 0; i < count; i++) {
      this.#collision = controller.computedCollision(i, this.#collision) ?? undefined;
      const normal = this.#collision ? this.#normalAt(this.#collision) : STILL;
      addScaled(velocity, normal, -Math.min(dot(velocity, normal), 0));
      if (dot(normal, up) >= leastRise) met.floors = true;
      else met.walls = true;
    }
    return met;
  }

  /**
   * On a large face, the controller's normal can stray by tens of degrees, which throws a swing off
   * the face. A ray's is exact. At an edge the controller is right to lean, and there the face
   * does not go on under the way that it leans.
   */
  #normalAt({ collider, witness1, normal1 }: Rapier.CharacterCollision): Vec3 {
    const reach = this.#controller.offset();
    addScaled(copy(this.#ray.origin, witness1), normal1, reach);
    const faceAgainst = (normal: Vec3): Vec3 | undefined => {
      addScaled(copy(this.#ray.dir, STILL), normal, -1);
      return collider?.castRayAndGetNormal(this.#ray, 2 * reach, true)?.normal;
    };
    const face = faceAgainst(normal1);
    return face && dot(face, faceAgainst(face) ?? STILL) > SAME_FACE ? face : normal1;
  }

  /** Returns where the collider's centre will be. */
  #advance(): Vec3 {
    const moved = this.#controller.computedMovement(this.#moved);
    const position = addScaled(this.#collider.translation(this.#position), moved, 1);
    const parent = this.#collider.parent();
    if (parent) parent.setNextKinematicTranslation(addScaled(parent.translation(), moved, 1));
    else this.#collider.setTranslation(position);
    return position;
  }
}
