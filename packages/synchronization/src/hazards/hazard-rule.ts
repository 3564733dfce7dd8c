// The types of the hazard tables. A producer opens a window, and a rule names a consumer that must not execute in it.

import type { MachineInstruction, RegisterId } from "@hsaco/instructions";
import type { InstructionList, RegisterAccess } from "@hsaco/machine-code";
import { ANY_INSTRUCTION, type InstructionClass, VALU } from "./instruction-classes.ts";
import type { Pattern } from "./patterns.ts";

/** The unit of the distance between a producer and a consumer. */
export interface DistanceUnit {
  /** In the singular. */
  readonly name: string;
  /** The instructions that add to the distance. */
  readonly counted: InstructionClass;
}

/** `s_nop N` is N + 1 wait states, and any other instruction is one. */
export const WAIT_STATES: DistanceUnit = { name: "wait state", counted: ANY_INSTRUCTION };
/** LLVM 22 searches no further back than this many wait states for a producer. */
export const LLVM_SEARCH_DISTANCE = Object.freeze({ withAgprs: 19, withoutAgprs: 5 } as const);
export const VALU_INSTRUCTIONS: DistanceUnit = { name: "VALU instruction", counted: VALU };

/** The fields of the immediate of `s_waitcnt_depctr` and `s_wait_alu`, in the order in which they are printed. */
export const DependencyCounter = Object.freeze({
  sa_sdst: 0x1,
  va_vdst: 0xf000,
  va_sdst: 0xe00,
  va_ssrc: 0x100,
  va_vcc: 0x2,
  vm_vsrc: 0x1c,
} as const);

/**
 * How a producer continues a hazard of several instructions.
 *
 * - `overlap`: it accesses a register of the earlier producer, and becomes the producer for that register.
 * - `carry`: the earlier producer, its registers and its distance carry over.
 * - `restart`: it accesses other registers, and becomes the producer for the earlier ones.
 */
export type Continuation = "overlap" | "carry" | "restart";

/** The first instruction of a hazard, and what ends the hazard. Rules with the same producer share one source. */
export interface HazardSource {
  readonly producer: Pattern;
  /** `producer` matches only while a producer of this other source is pending. */
  readonly after?: { readonly source: HazardSource; readonly continuation: Continuation };
  /** Absent if no distance ends the hazard. */
  readonly unit?: DistanceUnit;
  /** The distance that ends the hazard, for a source whose rules give none. */
  readonly maxDistance?: number;
  /** Instructions that end the hazard. If the pattern needs an overlap, it ends the hazard for its registers only. */
  readonly endedBy?: readonly Pattern[];
  /** Instructions after which the hardware may be safe, although LLVM does not rely on it. */
  readonly weakenedBy?: readonly Pattern[];
  /** The `DependencyCounter` fields for which a wait for 0 ends the hazard. That wait is then the fix. */
  readonly dependencyCounters?: number;
  /** The fix, if it is neither a dependency wait nor padding up to the required distance. */
  readonly formatFix?: (consumer: MachineInstruction) => string;
  /** True if a producer does not supersede earlier ones of the same registers, since the rules tell them apart. */
  readonly keepsEarlierProducers?: boolean;
  /** True if the producer can itself continue the hazard, by overwriting a register that it reads. */
  readonly precedesOwnWrites?: boolean;
  /** The number of registers that are tracked together, aligned to that number. Default: those of each operand. */
  readonly granule?: 1 | 2;
  /** True if a caller or a callee is assumed to be a producer for all registers of `producer`. */
  readonly isPendingAcrossCalls?: boolean;
  /** A special register that every consumer has as an operand. */
  readonly requiredRegister?: RegisterId;
  /** True if the hazard exists only where XNACK may be enabled. */
  readonly requiresXnack?: boolean;
}

/** A producer and a consumer that match the patterns of a rule. The numbers are indices into `list`. */
export interface InstructionPair {
  readonly list: InstructionList;
  /** True if the function has an AGPR operand. */
  readonly usesAgprs: boolean;
  readonly producer: number;
  readonly consumer: number;
  /** The consumer's operand that matches. */
  readonly access: RegisterAccess;
  /** True if that operand is exactly the producer's register tuple. */
  readonly isSameTuple: boolean;
}

/** Distances by the pass count of the matrix instruction that is the producer. A missing entry is 0. */
export type DistanceByPasses = Readonly<Partial<Record<number, number>>>;

/** Why a violation is not certain to give a wrong result, even if it occurs on every path. */
export const Caveat = Object.freeze({
  llvmOnly: "LLVM requires this, but AMD's ISA manual does not",
  manualOnly: "AMD's ISA manual requires this, but LLVM does not",
  omittedByAmd: "LLVM requires this, but assembly kernels that AMD ships omit it",
  toleratedInPractice: "AMD's ISA manual and LLVM require this, but assembly kernels that AMD ships omit it",
  xnackReplay: "this matters only if XNACK replays the instructions",
  recentWorkaround: "LLVM 22 works around this, but earlier releases do not",
} as const);

export interface HazardRule {
  readonly source: HazardSource;
  /** Restricts the rule to some producers of `source`. */
  readonly producers?: InstructionClass;
  readonly consumer: Pattern;
  /** The required distance, in the unit of `source`. Default: the hazard lasts until the source ends it. */
  readonly distance?: number | DistanceByPasses;
  /** A further condition. `distance` is the distance between the two instructions. */
  readonly appliesTo?: (pair: InstructionPair, distance: number) => boolean;
  readonly caveat?: (typeof Caveat)[keyof typeof Caveat];
  /** The distance from which `caveat` applies. Default: 0. */
  readonly minCaveatDistance?: number;
}
