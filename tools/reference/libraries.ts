import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const LIBRARY_DIRECTORY = new URL("../../.cache/debian/usr/lib/x86_64-linux-gnu/", import.meta.url);

const LIBRARIES = {
  rocrand: "librocrand.so.1.1",
  rocsparse: "librocsparse.so.0.1",
  ockl: "amdgcn/bitcode/ockl.bc",
  ocml: "amdgcn/bitcode/ocml.bc",
  opencl: "amdgcn/bitcode/opencl.bc",
} as const;

/** Returns the path of a real library from Debian's ROCm packages. */
export function getLibraryPath(name: keyof typeof LIBRARIES): string {
  const path = fileURLToPath(new URL(LIBRARIES[name], LIBRARY_DIRECTORY));
  if (!existsSync(path)) throw new Error(`${path} is missing; .ci/install-references unpacks it`);
  return path;
}
