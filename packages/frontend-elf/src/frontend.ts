import type { Frontend } from "@hsaco/core";
import { detectElfKind } from "@hsaco/elf";
import { loadCodeObject } from "./read-code-object.ts";

export const elfFrontend: Frontend = {
  kind: "frontend",
  name: "elf",
  extensions: [],
  recognizes: (bytes) => detectElfKind(bytes) !== undefined,
  read: ({ name, bytes }, context) => loadCodeObject(bytes, context, name),
};
