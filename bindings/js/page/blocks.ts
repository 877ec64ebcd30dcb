// Simple solids to build with, given in metres from the middle of their base.
import * as THREE from "three";

export type Place = [x: number, y: number, z: number];

export function paint(color: number): THREE.Material {
  return new THREE.MeshLambertMaterial({ color, flatShading: true });
}

export function box([x, y, z]: Place, size: Place, material: THREE.Material): THREE.Mesh {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
  mesh.position.set(x, y + size[1] / 2, z);
  return mesh;
}

export function column(
  [x, y, z]: Place,
  [baseRadius, height, topRadius]: Place,
  material: THREE.Material,
  sides = 12,
): THREE.Mesh {
  const geometry = new THREE.CylinderGeometry(topRadius, baseRadius, height, sides);
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y + height / 2, z);
  return mesh;
}

/** Grass on a rock that stands in the sea. The place is the middle of the grass. */
export function island([x, y, z]: Place, radius: number): THREE.Group {
  return new THREE.Group().add(
    column([x, y - 0.8, z], [radius, 0.8, radius], lawn(radius)),
    column([x, y - 40.8, z], [radius * 0.6, 40, radius * 0.96], paint(0xb99a82)),
  );
}

/** Mown in squares of 2 m, which show how fast the ground goes by. */
function lawn(radius: number): THREE.Material {
  const [light, dark] = [
    [255, 255, 255, 255],
    [228, 234, 228, 255],
  ];
  const map = new THREE.DataTexture(new Uint8Array([light, dark, dark, light].flat()), 2, 2);
  map.wrapS = map.wrapT = THREE.RepeatWrapping;
  map.repeat.setScalar(radius / 2);
  map.minFilter = THREE.LinearMipmapLinearFilter;
  map.generateMipmaps = true;
  map.needsUpdate = true;
  return new THREE.MeshLambertMaterial({ color: 0x86b85a, map, flatShading: true });
}
