import { memoizeByIdentity, type VersionPlugin } from "@hsaco/core";
import type { AssemblerState } from "../driver/assembler-state.ts";
import { CALL_FRAME_DIRECTIVES } from "./call-frames.ts";
import { CONDITIONAL_DIRECTIVES } from "./conditionals.ts";
import { CONTROL_DIRECTIVES } from "./control.ts";
import { DATA_DIRECTIVES } from "./data.ts";
import { DEBUG_DIRECTIVES } from "./debug.ts";
import type { Directive, DirectiveMap, DirectiveTable } from "./directive.ts";
import { FUNCTION_INFO_DIRECTIVES } from "./function-info.ts";
import { KERNEL_DIRECTIVES } from "./kernels.ts";
import { LAYOUT_DIRECTIVES } from "./layout.ts";
import { MACRO_DIRECTIVES } from "./macros.ts";
import { createMetadataDirectives } from "./metadata.ts";
import { RELOCATION_DIRECTIVES } from "./relocations.ts";
import { SECTION_DIRECTIVES } from "./sections.ts";
import { SYMBOL_DIRECTIVES } from "./symbols.ts";
import { TARGET_DIRECTIVES } from "./target.ts";

/** Combines all directive tables. Each of `versions` contributes the directive of its metadata block. */
function createDirectiveMap(versions: readonly VersionPlugin[]): DirectiveMap<AssemblerState> {
  const tables: DirectiveTable<AssemblerState>[] = [
    CALL_FRAME_DIRECTIVES,
    CONDITIONAL_DIRECTIVES,
    CONTROL_DIRECTIVES,
    DATA_DIRECTIVES,
    DEBUG_DIRECTIVES,
    FUNCTION_INFO_DIRECTIVES,
    KERNEL_DIRECTIVES,
    LAYOUT_DIRECTIVES,
    MACRO_DIRECTIVES,
    RELOCATION_DIRECTIVES,
    SECTION_DIRECTIVES,
    SYMBOL_DIRECTIVES,
    TARGET_DIRECTIVES,
    createMetadataDirectives(versions),
  ];
  const directives = new Map<string, Directive<AssemblerState>>();
  for (const [names, entry] of tables.flatMap((table) => Object.entries(table))) {
    const { execute, conditionalRole } =
      typeof entry === "function" ? { execute: entry, conditionalRole: undefined } : entry;
    for (const name of names.split(" ")) directives.set(name, { execute, conditionalRole });
  }
  return directives;
}

/** Returns the directives for a list of versions. Every build with one pipeline passes the same list. */
export const getDirectiveMap = memoizeByIdentity(createDirectiveMap);
