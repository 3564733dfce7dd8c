// Finds where the most registers are live, and which values occupy them.

import { formatRegisters } from "@hsaco/instructions";
import type { LiveRange, Loop } from "@hsaco/machine-code";
import type { AnalyzedFunction } from "./analyzed-function.ts";
import type { LiveValue, PressurePeak, RegisterFileKey } from "./model.ts";

const MAX_VALUE_COUNT = 8;

/** The instructions from the first to the last of a loop, in the order of the code. */
interface Span {
  start: number;
  end: number;
}

/** Returns the first instruction with the highest count; if some of those have a source line, the first that does. */
function findPeakIndex({ sources }: AnalyzedFunction, counts: Uint16Array): number {
  let peakIndex = 0;
  let hasSource = sources.isEmpty || sources.findRange(0) !== undefined;
  for (let index = 1; index < counts.length; index++) {
    const difference = counts[index]! - counts[peakIndex]!;
    if (difference < 0 || (difference === 0 && (hasSource || !sources.findRange(index)))) continue;
    peakIndex = index;
    hasSource = sources.isEmpty || sources.findRange(index) !== undefined;
  }
  return peakIndex;
}

/** Returns the spans of the loops around the instruction at `index`, innermost first. */
function listEnclosingSpans({ machineFunction: { blocks }, loopNest }: AnalyzedFunction, index: number): Span[] {
  const spans = new Map<Loop | undefined, Span>();
  const extendSpan = (loop: Loop | undefined, start: number, end: number): void => {
    const span = spans.getOrInsert(loop, { start, end });
    span.start = Math.min(span.start, start);
    span.end = Math.max(span.end, end);
  };
  let innermost: Loop | undefined;
  for (const { index: blockIndex, startIndex, endIndex } of blocks) {
    const loop = loopNest.loopsByBlock[blockIndex];
    if (loop) extendSpan(loop, startIndex, endIndex - 1);
    if (index >= startIndex && index < endIndex) innermost = loop;
  }
  for (const loop of loopNest.loops.toReversed()) extendSpan(loop.parent, spans.get(loop)!.start, spans.get(loop)!.end);
  const enclosing: Span[] = [];
  for (let loop = innermost; loop; loop = loop.parent) enclosing.push(spans.get(loop)!);
  return enclosing;
}

/** A value that enters a loop, or that only a later iteration reads, is live to the end of that loop. */
function measureRange({ definitionIndex, lastUseIndex }: LiveRange, peakIndex: number, spans: readonly Span[]): number {
  const span = spans.findLast(({ start }) => start > definitionIndex) ?? (lastUseIndex < 0 ? spans[0] : undefined);
  return Math.max(lastUseIndex, span?.end ?? 0, peakIndex) - definitionIndex;
}

/** Consecutive registers are one value if one instruction writes them, or if they are initialized in a row. */
function groupRanges(ranges: readonly LiveRange[], { sources }: AnalyzedFunction): LiveRange[][] {
  const groups: LiveRange[][] = [];
  for (const range of ranges) {
    const last = groups.at(-1)?.at(-1);
    const { register, definitionIndex } = range;
    const continuesGroup =
      last?.register === register - 1 &&
      (last.definitionIndex === definitionIndex ||
        (Math.min(last.definitionIndex, definitionIndex) >= 0 &&
          Math.abs(last.definitionIndex - definitionIndex) === 1 &&
          sources.findRange(last.definitionIndex)?.position!.line ===
            sources.findRange(definitionIndex)?.position!.line));
    if (continuesGroup) groups.at(-1)!.push(range);
    else groups.push([range]);
  }
  return groups;
}

function listLongestLivedValues(analyzed: AnalyzedFunction, file: RegisterFileKey, peakIndex: number): LiveValue[] {
  const spans = analyzed.loopDepths[peakIndex]! > 0 ? listEnclosingSpans(analyzed, peakIndex) : [];
  const values = groupRanges(analyzed.liveness.findLiveRanges(peakIndex, file), analyzed).map((group) => {
    const range = {
      register: group[0]!.register,
      definitionIndex: group.reduce((first, { definitionIndex }) => Math.min(first, definitionIndex), Infinity),
      lastUseIndex: group.reduce((last, { lastUseIndex }) => Math.max(last, lastUseIndex), -1),
    };
    return { range, registerCount: group.length, instructionCount: measureRange(range, peakIndex, spans) };
  });
  return values
    .sort((left, right) => right.instructionCount - left.instructionCount)
    .slice(0, MAX_VALUE_COUNT)
    .map(({ range: { register, definitionIndex, lastUseIndex }, registerCount, instructionCount }) => ({
      registers: formatRegisters(register, registerCount),
      registerCount,
      definition: definitionIndex < 0 ? null : analyzed.getPosition(definitionIndex),
      lastUse: lastUseIndex < 0 ? null : analyzed.getPosition(lastUseIndex),
      instructionCount,
    }));
}

/** Returns `null` if no register of `file` is ever live. */
export function findPressurePeak(
  analyzed: AnalyzedFunction,
  file: RegisterFileKey,
  allocatedCount: number,
): PressurePeak | null {
  const counts = analyzed.liveness.counts[file];
  const index = findPeakIndex(analyzed, counts);
  const liveCount = counts[index];
  if (!liveCount) return null;
  const { offset, loopDepth, source } = analyzed.getPosition(index);
  const values = analyzed.hasDetails ? listLongestLivedValues(analyzed, file, index) : [];
  return { liveCount, allocatedCount, offset, loopDepth, ...(source && { source }), values };
}
