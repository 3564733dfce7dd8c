// The results of `hsaco analyze`, as plain data. Every offset is in bytes from the kernel's entry point.

import type { OccupancyStep } from "@hsaco/isa-info";
import type { ObjectIdentity } from "../resources/report.ts";

/** The execution units by which instructions are counted. Program control, such as `s_nop`, is in none of them. */
export const COUNTED_UNITS = ["valu", "salu", "matrix", "vmem", "smem", "lds", "scratch", "branch", "wait"] as const;

export type InstructionCounts = Readonly<Record<(typeof COUNTED_UNITS)[number], number>>;

/** The name of each register file in text. `sgprs` are the numbered ones, without VCC. */
export const REGISTER_FILE_NAMES = { vgprs: "VGPR", agprs: "AGPR", sgprs: "SGPR" } as const;

export type RegisterFileKey = keyof typeof REGISTER_FILE_NAMES;

export interface SourceFrame {
  readonly file: string;
  readonly line: number;
  /** 0 if unknown. */
  readonly column: number;
}

/** The position of an instruction in the source. For inlined code, that is in the inlined function. */
export interface SourceLocation extends SourceFrame {
  /** The calls through which the code was inlined, innermost first. The last one is in the kernel itself. */
  readonly inlinedAt?: readonly SourceFrame[];
}

export interface CodePosition {
  readonly offset: number;
  /** The number of loops around the instruction. */
  readonly loopDepth: number;
  /** Absent without line tables or the option `details`, and for an instruction that they attribute to no line. */
  readonly source?: SourceLocation;
}

export interface LoopAnalysis {
  readonly headerOffset: number;
  /** 1 for an outermost loop. */
  readonly depth: number;
  /** This and the following counts include the nested loops. */
  readonly instructionCount: number;
  readonly instructionCounts: InstructionCounts;
  readonly peakLiveVgprs: number;
  readonly spillCount: number;
  readonly reloadCount: number;
  readonly source?: SourceLocation;
}

export interface SpillAccess {
  readonly kind: "spill" | "reload";
  /** Where the value is kept: in scratch memory, in an AGPR, or for an SGPR in a lane of a VGPR. */
  readonly storage: "scratch" | "agpr" | "lane";
  /** The registers that are saved or restored, such as `v[4:7]`. */
  readonly registers: string;
}

export interface SpillSite extends SpillAccess, CodePosition {}

/** Registers that one instruction writes, and that are live at a peak. */
export interface LiveValue {
  readonly registers: string;
  readonly registerCount: number;
  /** `null` for a value with which the wave starts. */
  readonly definition: CodePosition | null;
  /** `null` if only code outside the kernel's function may read the value. */
  readonly lastUse: CodePosition | null;
  /** The length of the live range, in the order of the code. */
  readonly instructionCount: number;
}

/** The first instruction before which the most registers of one file are live. */
export interface PressurePeak extends CodePosition {
  readonly liveCount: number;
  /** The registers of the file that the kernel declares, or else that its descriptor allocates. */
  readonly allocatedCount: number;
  /** The longest-lived values at the peak, longest first. Empty without the option `details`. */
  readonly values: readonly LiveValue[];
}

/** The instructions of one source line. Those that have no line count toward that of the instruction before them. */
export interface SourceLineSummary {
  readonly file: string;
  readonly line: number;
  /** For inlined code, the line of the kernel that calls it. Each such line has a summary of its own. */
  readonly calledAt?: Omit<SourceFrame, "column">;
  readonly instructionCount: number;
  readonly peakLiveVgprs: number;
  readonly peakLiveAgprs: number;
  readonly peakLiveSgprs: number;
  readonly loopDepth: number;
  readonly spillCount: number;
  readonly reloadCount: number;
}

export interface OccupancyAnalysis {
  readonly wavesPerEU: number;
  readonly maxWavesPerEU: number;
  readonly limitedBy: string;
  /** `null` if no reduction of resources raises the occupancy. */
  readonly next: OccupancyStep | null;
  /** The limit and the next step, as a sentence. */
  readonly advice: string;
}

export interface InstructionFinding {
  readonly rule: string;
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** One line of a listing. */
export interface ListedInstruction extends CodePosition {
  /** With a label for a branch target, and a symbol for a distance from the program counter. */
  readonly text: string;
  /** The words in hexadecimal, as `llvm-objdump` prints them. */
  readonly encoding: string;
  /** The registers that are live before the instruction. */
  readonly liveVgprs: number;
  readonly liveAgprs: number;
  readonly liveSgprs: number;
  /** Present on the first instruction of each basic block. Labels are numbered in the order of the code. */
  readonly label?: string;
  /** For a branch within the function, the offset of its target. */
  readonly targetOffset?: number;
  readonly spill?: SpillAccess;
  readonly findings?: readonly InstructionFinding[];
}

/** The analysis of a kernel's own code, without the functions that it calls. */
export interface KernelAnalysis {
  readonly name: string;
  readonly demangledName?: string;
  /** The address of the entry point; in a relocatable object, its offset in the section. */
  readonly address: number;
  readonly peakLiveVgprs: number;
  readonly peakLiveAgprs: number;
  readonly peakLiveSgprs: number;
  /** `null` for a file of which no register is ever live. */
  readonly peaks: Readonly<Record<RegisterFileKey, PressurePeak | null>>;
  /** False if an unknown jump or callee, or a run-time register index, makes the live counts estimates. */
  readonly isExact: boolean;
  /** `null` if the kernel's resources exceed the processor's limits. */
  readonly occupancy: OccupancyAnalysis | null;
  readonly instructionCount: number;
  readonly instructionCounts: InstructionCounts;
  readonly callCount: number;
  /** Each loop is followed by those nested in it. Siblings are in the order of their headers. */
  readonly loops: readonly LoopAnalysis[];
  readonly spillSites: readonly SpillSite[];
  /** In the order of their first instructions. Empty without line tables or the option `details`. */
  readonly sourceLines: readonly SourceLineSummary[];
  /** The reachable instructions in the order of the code. Present with the option `listing`. */
  readonly listing?: readonly ListedInstruction[];
}

/** One element of the array that `hsaco analyze --json` prints. */
export interface ObjectAnalysis extends ObjectIdentity {
  /** If false, no position has a `source`, and `sourceLines` and the `values` of each peak are empty. */
  readonly hasDetails: boolean;
  readonly kernels: readonly KernelAnalysis[];
}

/** Returns the frame of `source` that is in the kernel's own function. */
export const getOutermostFrame = (source: SourceLocation): SourceFrame => source.inlinedAt?.at(-1) ?? source;

/** The key of each register file's live count in a `ListedInstruction`. */
export const LIVE_COUNT_KEYS = { vgprs: "liveVgprs", agprs: "liveAgprs", sgprs: "liveSgprs" } as const;
