/** A point or a direction, such as a three.js `Vector3`. Each coordinate is within ±1e12. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A rotation, such as a three.js `Quaternion`. It is normalised on the way in. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}
