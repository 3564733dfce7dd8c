import type { SourceLocator } from "@hsaco/dwarf";
import { formatRegisters } from "@hsaco/instructions";
import {
  findLoops,
  findSpillInstructions,
  Liveness,
  type LivenessOptions,
  type LoopNest,
  type MachineFunction,
  type SpillInstruction,
  type SpillOptions,
} from "@hsaco/machine-code";
import type { CodePosition, SpillAccess } from "./model.ts";
import { SourceMap } from "./source-map.ts";

export interface FunctionSettings extends LivenessOptions, Omit<SpillOptions, "wavefrontSize"> {
  /** The offset in the section from which reported offsets count. */
  readonly baseOffset: number;
  readonly hasDetails: boolean;
  readonly locator: SourceLocator | undefined;
}

/** The liveness, loops, spills and source positions of one function. Instructions are identified by their index. */
export class AnalyzedFunction {
  readonly machineFunction: MachineFunction;
  readonly baseOffset: number;
  /** Whether reports list the values at each peak. */
  readonly hasDetails: boolean;
  readonly liveness: Liveness;
  readonly loopNest: LoopNest;
  /** The loop depth of each instruction. */
  readonly loopDepths: Uint32Array;
  readonly spills: readonly SpillInstruction[];
  readonly sources: SourceMap;

  constructor(machineFunction: MachineFunction, settings: FunctionSettings) {
    const { instructionList, blocks, range } = machineFunction;
    this.machineFunction = machineFunction;
    this.baseOffset = settings.baseOffset;
    this.hasDetails = settings.hasDetails;
    this.liveness = new Liveness(machineFunction, settings);
    this.loopNest = findLoops(machineFunction);
    this.loopDepths = new Uint32Array(instructionList.count);
    for (const { index, startIndex, endIndex } of blocks) {
      const loop = this.loopNest.loopsByBlock[index];
      if (loop) this.loopDepths.fill(loop.depth, startIndex, endIndex);
    }
    this.spills = findSpillInstructions(machineFunction, settings);
    const ranges = settings.locator?.listRanges(range.section, range.entryOffset, range.endOffset) ?? [];
    this.sources = new SourceMap(instructionList, ranges);
  }

  getOffset(index: number): number {
    return this.machineFunction.instructionList.getOffset(index) - this.baseOffset;
  }

  getPosition(index: number): CodePosition {
    const offset = this.getOffset(index);
    const loopDepth = this.loopDepths[index]!;
    const source = this.sources.findLocation(index);
    return source ? { offset, loopDepth, source } : { offset, loopDepth };
  }
}

export const describeSpill = ({ kind, storage, firstRegister, registerCount }: SpillInstruction): SpillAccess => ({
  kind,
  storage,
  registers: formatRegisters(firstRegister, registerCount),
});
