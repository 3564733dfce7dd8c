// Divides two listings into basic blocks, and pairs the blocks that correspond.

import type { ListedInstruction } from "../kernel-analysis/model.ts";
import { alignSequences, type IndexPair } from "./align-sequences.ts";

export type Block = readonly ListedInstruction[];

export interface BlockPair {
  readonly old?: Block;
  readonly new?: Block;
}

export const BLOCK_LABEL = /\.LBB\d+\b/;

export function splitIntoBlocks(listing: readonly ListedInstruction[]): Block[] {
  const blocks: ListedInstruction[][] = [];
  for (const instruction of listing) {
    if (instruction.label) blocks.push([]);
    blocks.at(-1)!.push(instruction);
  }
  return blocks;
}

export const getMnemonic = ({ text }: ListedInstruction): string => text.split(" ", 1)[0]!;

type Aligner = (oldBlocks: readonly Block[], newBlocks: readonly Block[]) => IndexPair[];

const alignByKey =
  (getKey: (instruction: ListedInstruction) => string): Aligner =>
  (oldBlocks, newBlocks) => {
    const formatBlock = (block: Block): string => block.map(getKey).join("\n");
    return alignSequences(oldBlocks.map(formatBlock), newBlocks.map(formatBlock));
  };

/** Aligns the mnemonics of all blocks, and pairs each block with the one that most of its mnemonics are aligned with. */
function alignByOverlap(oldBlocks: readonly Block[], newBlocks: readonly Block[]): IndexPair[] {
  const [oldOwners, newOwners] = [oldBlocks, newBlocks].map((blocks) =>
    blocks.flatMap((block, index) => block.map(() => index)),
  );
  const runs: { pair: IndexPair; length: number }[] = [];
  for (const [oldIndex, newIndex] of alignSequences(
    oldBlocks.flat().map(getMnemonic),
    newBlocks.flat().map(getMnemonic),
  )) {
    const pair = [oldOwners![oldIndex]!, newOwners![newIndex]!] as const;
    const last = runs.at(-1);
    if (last?.pair[0] === pair[0] && last.pair[1] === pair[1]) last.length++;
    else runs.push({ pair, length: 1 });
  }
  const [pairedOld, pairedNew] = [new Set<number>(), new Set<number>()];
  const pairs: IndexPair[] = [];
  for (const { pair } of runs.sort((left, right) => right.length - left.length)) {
    if (pairedOld.has(pair[0]) || pairedNew.has(pair[1])) continue;
    pairedOld.add(pair[0]);
    pairedNew.add(pair[1]);
    pairs.push(pair);
  }
  return pairs.sort((left, right) => left[0] - right[0]);
}

const alignByPosition: Aligner = (oldBlocks, newBlocks) =>
  oldBlocks.length === newBlocks.length ? oldBlocks.map((_, index) => [index, index]) : [];

/** From the strictest to the loosest. Each aligns the blocks between those that the earlier ones have paired. */
const ALIGNERS: readonly Aligner[] = [
  alignByKey(({ text }) => text.replace(BLOCK_LABEL, "")),
  alignByKey(getMnemonic),
  alignByOverlap,
  alignByPosition,
];

/** Returns every block of both sides once, in the order of the code. */
export function alignBlocks(oldBlocks: readonly Block[], newBlocks: readonly Block[], alignerIndex = 0): BlockPair[] {
  const aligner = ALIGNERS[alignerIndex];
  if (!aligner || oldBlocks.length === 0 || newBlocks.length === 0)
    return [...oldBlocks.map((block) => ({ old: block })), ...newBlocks.map((block) => ({ new: block }))];
  const anchors: IndexPair[] = [[-1, -1], ...aligner(oldBlocks, newBlocks)];
  return anchors.flatMap(([oldIndex, newIndex], anchorIndex) => {
    const [oldEnd, newEnd] = anchors[anchorIndex + 1] ?? [];
    const following = alignBlocks(
      oldBlocks.slice(oldIndex + 1, oldEnd),
      newBlocks.slice(newIndex + 1, newEnd),
      alignerIndex + 1,
    );
    return anchorIndex === 0 ? following : [{ old: oldBlocks[oldIndex]!, new: newBlocks[newIndex]! }, ...following];
  });
}
