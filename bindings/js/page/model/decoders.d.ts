// The bundler puts Draco's decoder in the script: its wrapper as text, its module as a data URL.
declare module "three/addons/libs/draco/gltf/*" {
  const contents: string;
  export default contents;
}
