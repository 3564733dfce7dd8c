import { findUpperBound, type WavefrontSize } from "@hsaco/core";
import { InstructionFlag, Register, type RegisterId } from "@hsaco/instructions";
import type { CallSite, ExitKind, MachineFunction } from "../machine-function.ts";
import type { EffectList } from "./effect-list.ts";
import { type CallEffects, collectEffects, type FunctionEffects, type RegisterCounts } from "./function-effects.ts";
import { buildLaneGraph } from "./lane-graph.ts";
import { findLiveRanges, type LiveRange } from "./live-ranges.ts";
import { LiveTrace } from "./live-trace.ts";
import { buildMaskProgram, type MaskProgram } from "./mask-program.ts";
import { buildWaveGraph, type SegmentGraph } from "./segment-graph.ts";

export interface LivenessOptions {
  readonly wavefrontSize: WavefrontSize;
  /** The registers to follow, if callees, VGPR banks or run-time indices reach more than the function names. */
  readonly registerCounts?: RegisterCounts;
  /** The registers that hold a value at the entry, in the active lanes. Default: all registers, in all lanes. */
  readonly inputs?: readonly RegisterId[];
  /** Without a result, a callee may read the argument registers of LLVM's calling convention. */
  readonly findCallEffects?: (callSite: CallSite) => CallEffects | undefined;
  /** Whether the caller may read any register after a return. Default: true. */
  readonly isLiveAfterReturn?: boolean;
}

export type RegisterFileName = keyof RegisterCounts;

const listRegisters = (first: RegisterId, count: number): RegisterId[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** v0 to v31 have the arguments and work-item IDs. s0 to s33 have the other inputs, and the stack and frame pointers. */
const CONVENTIONAL_CALL: CallEffects = {
  reads: [...listRegisters(Register.sgpr0, 34), ...listRegisters(Register.vgpr0, 32)],
  inactiveLaneReads: [],
  kills: [],
};

/** The exits after which code runs that the graph lacks. */
const UNKNOWN_EXITS: ReadonlySet<ExitKind> = new Set(["unknownJump", "invalidInstruction"]);

/** The number of VGPRs in all banks. `MachineFunction.registerUsage` counts only within one. */
const BANKED_VGPR_COUNT = 1024;

function getRegisterCounts({ registerUsage, flags }: MachineFunction, minimum?: RegisterCounts): RegisterCounts {
  const hasBanks = flags & InstructionFlag.selectsVgprBanks;
  return {
    vgprs: Math.max(registerUsage.vgprs, minimum?.vgprs ?? (hasBanks ? BANKED_VGPR_COUNT : 0)),
    agprs: Math.max(registerUsage.agprs, minimum?.agprs ?? 0),
    sgprs: Math.max(registerUsage.sgprs, minimum?.sgprs ?? 0),
  };
}

/**
 * The numbered registers that are live before each instruction of a function. A vector register is live if it is so in
 * any lane, active or not. Instructions are identified by their index in `MachineFunction.instructionList`.
 */
export class Liveness {
  /** The number of live registers before each instruction. */
  readonly counts: Readonly<Record<RegisterFileName, Uint16Array>>;
  /** False if an unknown jump or callee, or a run-time register index, required an assumption. */
  readonly isExact: boolean;
  readonly #program: MaskProgram;
  readonly #effects: FunctionEffects;
  readonly #scalarTrace: LiveTrace;
  readonly #vectorTrace: LiveTrace;

  constructor(machineFunction: MachineFunction, options: LivenessOptions) {
    const { instructionList: list, callSites, exits, entryBlocks, hasBackwardBranch } = machineFunction;
    const { inputs, isLiveAfterReturn = true } = options;
    const calls = new Map(
      callSites.map((site) => [list.findIndex(site.offset), options.findCallEffects?.(site) ?? CONVENTIONAL_CALL]),
    );
    const effects = collectEffects(machineFunction, getRegisterCounts(machineFunction, options.registerCounts), calls);
    const program = buildMaskProgram(machineFunction, options.wavefrontSize);
    const entrySegments = entryBlocks.map(({ index }) => program.blockSegments[index]!);
    const openExits = new Set<number>();
    for (const { kind, block } of exits) {
      const isOpen = UNKNOWN_EXITS.has(kind) || (isLiveAfterReturn && (kind === "return" || kind === "tailCall"));
      if (isOpen && block) openExits.add(program.blockSegments[block.index + 1]! - 1);
    }
    const createTrace = (graph: SegmentGraph, effectList: EffectList): LiveTrace => {
      const activeInputs = inputs ? effectList.createSet(inputs) : effectList.createFullSet();
      const inactiveInputs = inputs ? effectList.createSet([]) : activeInputs;
      const problem = { program, graph, effects: effectList, activeInputs, inactiveInputs, openExits };
      return new LiveTrace(problem, hasBackwardBranch);
    };
    this.#program = program;
    this.#effects = effects;
    this.#scalarTrace = createTrace(buildWaveGraph(program, entrySegments), effects.scalar);
    this.#vectorTrace = createTrace(buildLaneGraph(program, list, entrySegments), effects.vector);
    this.counts = {
      vgprs: new Uint16Array(list.count),
      agprs: new Uint16Array(list.count),
      sgprs: new Uint16Array(list.count),
    };
    this.#scalarTrace.countLiveRegisters(this.counts.sgprs);
    this.#vectorTrace.countLiveRegisters(this.counts.vgprs, this.counts.agprs);
    this.isExact =
      !machineFunction.hasUnknownEdges &&
      !machineFunction.hasAmbiguousVgprBanks &&
      !effects.usesIndexing &&
      !calls.values().some((call) => call === CONVENTIONAL_CALL);
  }

  /** Returns the registers of `file` that are live before the instruction at `index`, in ascending order. */
  listLiveRegisters(index: number, file: RegisterFileName): RegisterId[] {
    const segmentIndex = findUpperBound(this.#program.segments, index, ({ startIndex }) => startIndex) - 1;
    if (file === "sgprs") return this.#scalarTrace.listLiveRegisters(segmentIndex, index);
    const registers = this.#vectorTrace.listLiveRegisters(segmentIndex, index);
    return registers.filter((register) => register >= Register.agpr0 === (file === "agprs"));
  }

  /** Returns the range of each register of `listLiveRegisters`. */
  findLiveRanges(index: number, file: RegisterFileName): LiveRange[] {
    const { scalar, vector } = this.#effects;
    return findLiveRanges(file === "sgprs" ? scalar : vector, this.listLiveRegisters(index, file), index);
  }

  /** Returns the registers whose values at the entry may be read, in the lanes that are active or inactive there. */
  listEntryReads(isActive: boolean): RegisterId[] {
    return [...this.#scalarTrace.listEntryReads(isActive), ...this.#vectorTrace.listEntryReads(isActive)];
  }
}

/** Summarizes a function for `LivenessOptions.findCallEffects` of its callers. */
export function computeCallEffects(callee: MachineFunction, options: LivenessOptions): CallEffects {
  const ownReads = new Liveness(callee, { ...options, isLiveAfterReturn: false });
  const preserved = new Set(new Liveness(callee, { ...options, isLiveAfterReturn: true }).listEntryReads(true));
  const { sgprs, vgprs, agprs } = callee.registerUsage;
  const namedRegisters = [
    ...listRegisters(Register.sgpr0, sgprs),
    ...listRegisters(Register.vgpr0, vgprs),
    ...listRegisters(Register.agpr0, agprs),
  ];
  return {
    reads: ownReads.listEntryReads(true),
    inactiveLaneReads: ownReads.listEntryReads(false),
    kills: namedRegisters.filter((register) => !preserved.has(register)),
  };
}
