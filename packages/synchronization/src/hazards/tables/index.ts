import type { Processor, ProcessorFamily } from "@hsaco/core";
import type { HazardRule } from "../hazard-rule.ts";
import { GFX1250_PASSES, GFX908_PASSES, GFX942_PASSES, GFX950_PASSES, type PassTable } from "../matrix-passes.ts";
import { GFX101_RULES, GFX103_RULES } from "./gfx10.ts";
import { GFX110_RULES, GFX115_RULES } from "./gfx11.ts";
import { GFX125_RULES, GFX12_RULES } from "./gfx12.ts";
import { GFX6_RULES, GFX7_RULES, GFX8_RULES, GFX9_RULES } from "./gfx6-to-gfx9.ts";
import { GFX908_RULES } from "./gfx908.ts";
import { GFX90A_RULES } from "./gfx90a.ts";
import { GFX942_RULES, GFX950_RULES } from "./gfx94.ts";
import { CLAUSE_RULES, SCALAR_CLAUSE_RULES } from "./memory-clauses.ts";

export interface HazardTable {
  readonly rules: readonly HazardRule[];
  readonly passes?: PassTable;
  /** The most wait states that one `s_nop` gives, a power of 2. Default: 16. */
  readonly maxNopWaitStates?: number;
  /** Default: `s_waitcnt_depctr`. */
  readonly dependencyWaitMnemonic?: string;
}

const FAMILY_TABLES: Readonly<Record<Exclude<ProcessorFamily, "gfx13">, HazardTable>> = {
  gfx6: { rules: GFX6_RULES, maxNopWaitStates: 8 },
  gfx7: { rules: GFX7_RULES, maxNopWaitStates: 8 },
  gfx8: { rules: [...GFX8_RULES, ...CLAUSE_RULES] },
  gfx9: { rules: [...GFX9_RULES, ...CLAUSE_RULES] },
  gfx90a: { rules: [...GFX90A_RULES, ...CLAUSE_RULES], passes: GFX908_PASSES },
  gfx94: { rules: [...GFX942_RULES, ...CLAUSE_RULES], passes: GFX942_PASSES },
  "gfx10.1": { rules: [...GFX101_RULES, ...SCALAR_CLAUSE_RULES] },
  "gfx10.3": { rules: GFX103_RULES },
  gfx11: { rules: GFX110_RULES },
  gfx12: { rules: GFX12_RULES, dependencyWaitMnemonic: "s_wait_alu" },
  "gfx12.5": { rules: GFX125_RULES, passes: GFX1250_PASSES, dependencyWaitMnemonic: "s_wait_alu" },
};

/** The instruction sets that differ from the rest of their family. */
const INSTRUCTION_SET_TABLES: readonly (readonly [RegExp, HazardTable])[] = [
  [/^gfx908$/, { rules: [...GFX908_RULES, ...CLAUSE_RULES], passes: GFX908_PASSES }],
  [/^gfx950$/, { rules: [...GFX950_RULES, ...CLAUSE_RULES], passes: GFX950_PASSES }],
  [/^gfx115.$/, { rules: GFX115_RULES }],
];

export function getHazardTable({ family, instructionSet, name }: Processor): HazardTable {
  if (family === "gfx13" || instructionSet === undefined) throw new RangeError(`${name} has no instruction tables`);
  return INSTRUCTION_SET_TABLES.find(([pattern]) => pattern.test(instructionSet))?.[1] ?? FAMILY_TABLES[family];
}
