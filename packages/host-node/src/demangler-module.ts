import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The bundler replaces this module with one that embeds the bytes.
export const readModuleBytes = (): Uint8Array =>
  readFileSync(createRequire(import.meta.url).resolve("gecko-profiler-demangle/index_bg.wasm"));
