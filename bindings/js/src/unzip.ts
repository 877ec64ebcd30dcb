// build.sh bundles this file, so that the package depends on nothing.
export { gunzipSync } from "fflate/browser";
