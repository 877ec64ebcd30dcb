export { type ColliderOptions, RapierAdapter, type RigidBodyOptions } from "./adapter.js";
