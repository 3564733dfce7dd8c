// Compares the instructions of two versions of a kernel.

import { COUNTED_UNITS, type KernelAnalysis } from "../kernel-analysis/model.ts";
import { alignBlocks, type Block, BLOCK_LABEL, type BlockPair, splitIntoBlocks } from "./align-blocks.ts";
import { alignSequences } from "./align-sequences.ts";
import { type Change, compareValues } from "./kernel-changes.ts";

export interface CodeLine {
  readonly status: "added" | "removed" | "unchanged";
  /** A branch names the label that its target has in the new code. */
  readonly text: string;
}

export interface BlockDifference {
  /** The block's label in the new code. That of a removed block ends in `.old`. */
  readonly label: string;
  /** From the kernel's entry; `null` if that side lacks the block. */
  readonly oldOffset: number | null;
  readonly newOffset: number | null;
  readonly loopDepth: number;
  /** All instructions of both sides. */
  readonly lines: readonly CodeLine[];
}

export interface CodeDifference {
  /** The changes of `instructionCount`, `instructionCounts.UNIT`, the peak live counts, `loops` and `spillSites`. */
  readonly changes: readonly Change[];
  /** The blocks that differ. It is empty if only a callee or data has changed. */
  readonly blocks: readonly BlockDifference[];
}

function compareSummaries(oldKernel: KernelAnalysis, newKernel: KernelAnalysis): Change[] {
  const compareKey = (key: "instructionCount" | `peakLive${"V" | "A" | "S"}gprs`): Change[] =>
    compareValues(key, oldKernel[key], newKernel[key]);
  return [
    ...compareKey("instructionCount"),
    ...COUNTED_UNITS.flatMap((unit) =>
      compareValues(`instructionCounts.${unit}`, oldKernel.instructionCounts[unit], newKernel.instructionCounts[unit]),
    ),
    ...(["peakLiveVgprs", "peakLiveAgprs", "peakLiveSgprs"] as const).flatMap(compareKey),
    ...(["loops", "spillSites"] as const).flatMap((key) =>
      compareValues(key, oldKernel[key].length, newKernel[key].length),
    ),
  ];
}

function compareLines(oldTexts: readonly string[], newTexts: readonly string[]): CodeLine[] {
  const lines: CodeLine[] = [];
  let [oldIndex, newIndex] = [0, 0];
  for (const [oldEnd, newEnd] of [...alignSequences(oldTexts, newTexts), [oldTexts.length, newTexts.length]]) {
    while (oldIndex < oldEnd) lines.push({ status: "removed", text: oldTexts[oldIndex++]! });
    while (newIndex < newEnd) lines.push({ status: "added", text: newTexts[newIndex++]! });
    if (newEnd < newTexts.length) lines.push({ status: "unchanged", text: newTexts[newEnd]! });
    [oldIndex, newIndex] = [oldEnd + 1, newEnd + 1];
  }
  return lines;
}

const getLabel = (block: Block): string => block[0]!.label!;

const getSharedLabel = (pair: BlockPair): string => (pair.new ? getLabel(pair.new) : `${getLabel(pair.old!)}.old`);

/** Both analyses must have their listings. */
export function compareCode(oldKernel: KernelAnalysis, newKernel: KernelAnalysis): CodeDifference {
  const pairs = alignBlocks(splitIntoBlocks(oldKernel.listing!), splitIntoBlocks(newKernel.listing!));
  const labelsByOld = new Map(
    pairs.flatMap((pair) => (pair.old ? [[getLabel(pair.old), getSharedLabel(pair)] as const] : [])),
  );
  const blocks = pairs.flatMap((pair): BlockDifference | [] => {
    const oldTexts = pair.old?.map(({ text }) => text.replace(BLOCK_LABEL, (label) => labelsByOld.get(label) ?? label));
    const lines = compareLines(oldTexts ?? [], pair.new?.map(({ text }) => text) ?? []);
    if (lines.every(({ status }) => status === "unchanged")) return [];
    return {
      label: getSharedLabel(pair),
      oldOffset: pair.old?.[0]!.offset ?? null,
      newOffset: pair.new?.[0]!.offset ?? null,
      loopDepth: (pair.new ?? pair.old)![0]!.loopDepth,
      lines,
    };
  });
  return { changes: compareSummaries(oldKernel, newKernel), blocks };
}
