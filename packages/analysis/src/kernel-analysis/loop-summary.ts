// Counts the instructions of a function and of each of its loops.

import type { InstructionDesc } from "@hsaco/instructions";
import type { Loop } from "@hsaco/machine-code";
import type { AnalyzedFunction } from "./analyzed-function.ts";
import { COUNTED_UNITS, type InstructionCounts, type LoopAnalysis } from "./model.ts";

/** Returns the index of the instruction's unit in `COUNTED_UNITS`, or the length of that list. */
function getUnitIndex({ unit }: InstructionDesc): number {
  const index = (COUNTED_UNITS as readonly string[]).indexOf(unit);
  return index < 0 ? COUNTED_UNITS.length : index;
}

class InstructionTally {
  readonly unitCounts: number[] = [0, ...COUNTED_UNITS.map(() => 0)];
  readonly spillCounts = { spill: 0, reload: 0 };
  peakLiveVgprs = 0;

  addTally({ unitCounts, spillCounts, peakLiveVgprs }: InstructionTally): void {
    unitCounts.forEach((count, index) => (this.unitCounts[index]! += count));
    this.spillCounts.spill += spillCounts.spill;
    this.spillCounts.reload += spillCounts.reload;
    this.peakLiveVgprs = Math.max(this.peakLiveVgprs, peakLiveVgprs);
  }

  getInstructionCounts(): InstructionCounts {
    const counts: Record<string, number> = {};
    COUNTED_UNITS.forEach((unit, index) => (counts[unit] = this.unitCounts[index]!));
    return counts as InstructionCounts;
  }
}

/** Returns the tally of each loop, and for `undefined` that of the function. Each includes the loops in it. */
function tallyInstructions({
  machineFunction,
  loopNest,
  liveness,
  spills,
}: AnalyzedFunction): Map<Loop | undefined, InstructionTally> {
  const { instructionList: list, blocks } = machineFunction;
  const unitIndices = list.mapDescs(getUnitIndex, undefined);
  const tallies = new Map([undefined, ...loopNest.loops].map((loop) => [loop, new InstructionTally()]));
  const liveVgprs = liveness.counts.vgprs;
  let spillIndex = 0;
  for (const { index: blockIndex, startIndex, endIndex } of blocks) {
    const tally = tallies.get(loopNest.loopsByBlock[blockIndex])!;
    for (let index = startIndex; index < endIndex; index++) {
      tally.unitCounts[unitIndices[list.getDescIndex(index)]!]!++;
      if (liveVgprs[index]! > tally.peakLiveVgprs) tally.peakLiveVgprs = liveVgprs[index]!;
    }
    for (; spillIndex < spills.length && spills[spillIndex]!.index < endIndex; spillIndex++)
      tally.spillCounts[spills[spillIndex]!.kind]++;
  }
  for (const loop of loopNest.loops.toReversed()) tallies.get(loop.parent)!.addTally(tallies.get(loop)!);
  return tallies;
}

/** A compiler attributes the branch that repeats a loop to the loop statement, so it is tried before the header. */
function findLoopSource({ sources, loopNest }: AnalyzedFunction, loop: Loop): LoopAnalysis["source"] {
  const { header } = loop;
  const latch = header.predecessors.findLast(({ index }) => loopNest.loopsByBlock[index] === loop);
  let source = latch && sources.findLocation(latch.endIndex - 1);
  for (let index = header.startIndex; !source && index < header.endIndex; index++) source = sources.findLocation(index);
  return source;
}

export function summarizeLoops(analyzed: AnalyzedFunction): {
  instructionCounts: InstructionCounts;
  loops: LoopAnalysis[];
} {
  const tallies = tallyInstructions(analyzed);
  const loops = analyzed.loopNest.loops.map((loop): LoopAnalysis => {
    const tally = tallies.get(loop)!;
    const source = findLoopSource(analyzed, loop);
    return {
      headerOffset: analyzed.getOffset(loop.header.startIndex),
      depth: loop.depth,
      instructionCount: tally.unitCounts.reduce((total, count) => total + count),
      instructionCounts: tally.getInstructionCounts(),
      peakLiveVgprs: tally.peakLiveVgprs,
      spillCount: tally.spillCounts.spill,
      reloadCount: tally.spillCounts.reload,
      ...(source && { source }),
    };
  });
  return { instructionCounts: tallies.get(undefined)!.getInstructionCounts(), loops };
}
