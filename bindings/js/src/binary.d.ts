/** The WebAssembly module, gzipped and in base64, which build.sh writes. */
declare const binary: string;
export default binary;
