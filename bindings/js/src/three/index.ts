export { type AddedObject, addObject, type ObjectOptions } from "./add-object.js";
export { RopeMesh } from "./rope-mesh.js";
