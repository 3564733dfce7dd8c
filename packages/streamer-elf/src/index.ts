import type { Streamer } from "@hsaco/core";
import { writeLoadable } from "./loadable.ts";
import { writeRelocatable } from "./relocatable.ts";

export {
  HsacoError,
  type CodeObject,
  type CodeObjectParts,
  type Diagnostic,
  type ElfHeader,
  type ObjectSymbol,
  type Relocation,
  type Section,
  type Streamer,
} from "@hsaco/core";

export { type LoadableOptions, writeLoadable } from "./loadable.ts";
export { writeRelocatable };

export const relocatableElf: Streamer = {
  kind: "streamer",
  name: "relocatable",
  extensions: [".o"],
  write: (object) => writeRelocatable(object),
};

export const loadableElf: Streamer = {
  kind: "streamer",
  name: "loadable",
  extensions: [".hsaco", ".co"],
  write: (object) => writeLoadable(object),
};
