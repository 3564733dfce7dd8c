// The hazards of gfx11, and those that gfx12 shares with it.

import { Register } from "@hsaco/instructions";
import {
  Caveat,
  DependencyCounter,
  type HazardRule,
  type HazardSource,
  type InstructionPair,
  VALU_INSTRUCTIONS,
} from "../hazard-rule.ts";
import {
  ALU,
  ANY_INSTRUCTION,
  defineClass,
  DEPENDENCY_WAIT,
  DPP,
  EXPORT,
  matchEncoding,
  matchMnemonic,
  S_NOP,
  SALU,
  TRANSCENDENTAL,
  uniteClasses,
  VALU,
  VMEM,
  VMEM_DS_OR_EXPORT,
  VMEM_OR_DS,
  WAIT,
  WMMA,
} from "../instruction-classes.ts";
import {
  EXEC,
  matchAccess,
  matchAny,
  matchRead,
  matchWrite,
  matchZeroBits,
  type Pattern,
  SGPRS,
  SGPRS_AND_VCC,
  VCC,
  VGPRS,
} from "../patterns.ts";
import { PERMLANE_RULE, WAIT_FOR_ALL_COUNTERS } from "./gfx10.ts";
import { matchFactorRead } from "./matrix-operands.ts";
import { readsResult, writesOperand } from "./reads-result.ts";

/** Memory and export instructions wait for all VALU results, as a wait for `va_vdst` does. */
function defineValuSource(producer: Pattern, maxDistance: number): HazardSource {
  return {
    producer,
    unit: VALU_INSTRUCTIONS,
    maxDistance,
    endedBy: [matchAny(VMEM_DS_OR_EXPORT)],
    dependencyCounters: DependencyCounter.va_vdst,
  };
}

const LDS_DIRECT_WRITE = matchWrite(matchEncoding("a direct or parameter load from LDS", /^ldsdir/), VGPRS);

/** The load has a field of its own for the number of VALU instructions that may be outstanding. */
function allowsOutstandingValu({ list, consumer }: InstructionPair, distance: number): boolean {
  const { modifiers } = list.decode(consumer);
  return (modifiers["wait_vdst"] ?? modifiers["wait_va_vdst"] ?? 0) > distance;
}

export const WAIT_FOR_VALU: Pattern = matchZeroBits(DEPENDENCY_WAIT, DependencyCounter.va_vdst);
export const WMMA_RESULT: HazardSource = {
  producer: matchWrite(WMMA, VGPRS),
  unit: VALU_INSTRUCTIONS,
  weakenedBy: [WAIT_FOR_VALU],
  keepsEarlierProducers: true,
};
export const WMMA_RULE: HazardRule = { source: WMMA_RESULT, consumer: matchFactorRead(WMMA), distance: 1 };

const DEALLOCATE_VGPRS_MESSAGE = 3;

export const GFX11_AND_GFX12_RULES: readonly HazardRule[] = [
  PERMLANE_RULE,
  WMMA_RULE,
  {
    source: defineValuSource(matchAccess(VALU, VGPRS), 15),
    consumer: LDS_DIRECT_WRITE,
    appliesTo: allowsOutstandingValu,
  },
  {
    source: {
      producer: matchAccess(VMEM_OR_DS, VGPRS),
      endedBy: [matchAny(VALU), matchAny(EXPORT), WAIT_FOR_ALL_COUNTERS],
      weakenedBy: [matchAny(WAIT)],
      dependencyCounters: DependencyCounter.vm_vsrc,
    },
    consumer: LDS_DIRECT_WRITE,
    appliesTo: ({ list, consumer }) => list.decode(consumer).modifiers["wait_vm_vsrc"] !== 0,
  },
  {
    source: { producer: matchAny(VMEM), endedBy: [matchAny(S_NOP)], formatFix: () => "s_nop 0" },
    consumer: matchAny(
      matchMnemonic("the message that deallocates VGPRs", /^s_sendmsg$/),
      (message) => message === DEALLOCATE_VGPRS_MESSAGE,
    ),
    caveat: Caveat.recentWorkaround,
  },
];

/** A write that may preserve some lanes, which LLVM regards as a read. */
export const LANE_MERGE: Pattern = matchWrite(
  uniteClasses(VALU.name, DPP, matchMnemonic("a lane move", /^v_(writelane|permlanex?16)/)),
  VGPRS,
);

/** The result is unsafe until 6 VALU instructions or 2 transcendental ones have followed. */
function createTranscendentalRules(): HazardRule[] {
  const endedBy = [matchAny(VMEM_DS_OR_EXPORT), matchAny(TRANSCENDENTAL)];
  const latest: HazardSource = { ...defineValuSource(matchWrite(TRANSCENDENTAL, VGPRS), 6), endedBy };
  const previous: HazardSource = {
    ...defineValuSource(matchAny(TRANSCENDENTAL), 6),
    after: { source: latest, continuation: "carry" },
    endedBy,
  };
  return [latest, previous].flatMap((source) => [
    { source, consumer: matchRead(VALU, VGPRS), caveat: Caveat.omittedByAmd },
    { source, consumer: LANE_MERGE, caveat: Caveat.llvmOnly },
  ]);
}

const WAVE64_VALU = defineClass(VALU.name, (desc) => VALU.includes(desc) && desc.implicitUses.has(Register.execHi));

/** Two VGPRs that are written on either side of a write to EXEC, and then read by one instruction. */
function createPartialForwardingRule(): HazardRule {
  const firstWrite: HazardSource = { ...defineValuSource(matchWrite(WAVE64_VALU, VGPRS), 3), granule: 1 };
  const endedBy = [matchAny(VMEM_DS_OR_EXPORT), matchWrite(VALU, VGPRS)];
  const execWrite: HazardSource = {
    ...defineValuSource(matchWrite(SALU, EXEC), 3),
    after: { source: firstWrite, continuation: "carry" },
    endedBy,
  };
  const secondWrite: HazardSource = {
    ...defineValuSource(matchWrite(VALU, VGPRS), 5),
    after: { source: execWrite, continuation: "restart" },
    keepsEarlierProducers: true,
    endedBy,
  };
  return {
    source: secondWrite,
    consumer: matchRead(VALU, VGPRS),
    appliesTo: ({ list, producer, consumer, access }) =>
      !writesOperand(list, producer, access) && readsResult(list, consumer, producer, VGPRS),
    caveat: Caveat.llvmOnly,
  };
}

/** The sources for a write of an SGPR or VCC after `read`, each with the counter that shows when it has completed. */
export function defineScalarWriteSources(read: HazardSource): Record<"salu" | "valuSgpr" | "valuVcc", HazardSource> {
  const after = { source: read, continuation: "overlap" } as const;
  return {
    salu: { producer: matchWrite(SALU, SGPRS_AND_VCC), after, dependencyCounters: DependencyCounter.sa_sdst },
    valuSgpr: { producer: matchWrite(VALU, SGPRS), after, dependencyCounters: DependencyCounter.va_sdst },
    valuVcc: { producer: matchWrite(VALU, VCC), after, dependencyCounters: DependencyCounter.va_vcc },
  };
}

/** A lane mask that is read, overwritten, and then read again. */
function createLaneMaskRules(): HazardRule[] {
  const maskRead: HazardSource = {
    producer: matchRead(WAVE64_VALU, SGPRS_AND_VCC, {
      name: "as a lane mask",
      includes: ({ type }) => type === "laneMask",
      includesImplicit: true,
    }),
    endedBy: [matchWrite(ANY_INSTRUCTION, SGPRS_AND_VCC)],
  };
  return Object.values(defineScalarWriteSources(maskRead)).map((source) => ({
    source,
    consumer: matchRead(ALU, SGPRS_AND_VCC),
    caveat: Caveat.recentWorkaround,
  }));
}

export const GFX115_RULES: readonly HazardRule[] = [
  ...GFX11_AND_GFX12_RULES,
  createPartialForwardingRule(),
  ...createLaneMaskRules(),
];
export const GFX110_RULES: readonly HazardRule[] = [...GFX115_RULES, ...createTranscendentalRules()];
