// A separate module, so that `build` loads the scanner only for an output that is a bundle.
export { bundle } from "@hsaco/preset";
