import type { CodeObject } from "@hsaco/core";
import { readCodeObject } from "@hsaco/frontend-elf";
import { pipelineFor } from "@hsaco/preset";

/** The built-in versions, processors and descriptor codec. */
export const { services } = pipelineFor();

export function readObject(bytes: Uint8Array, name = "input.o"): CodeObject {
  return readCodeObject(bytes, services, name);
}
