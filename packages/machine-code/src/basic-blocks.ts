// The second pass of `buildMachineFunction`: groups the scanned instructions into blocks, and links the blocks.

import { WORD_SIZE } from "@hsaco/core";
import type { MachineInstruction } from "@hsaco/instructions";
import type { CodeRange } from "./code-range.ts";
import { type CodeScanner, WordInfo } from "./code-scanner.ts";
import { InstructionList } from "./instruction-list.ts";
import type { BasicBlock, FunctionExit, MachineFunction } from "./machine-function.ts";

/** What the blocks of a function share. */
interface BlockOwner {
  readonly instructionList: InstructionList;
  readonly blocks: Block[];
  /** The predecessors of each block, once any have been requested. */
  predecessors: readonly (readonly BasicBlock[])[] | undefined;
}

const NO_BLOCKS: readonly BasicBlock[] = [];

/** A block that decodes its instructions and finds its predecessors only on request, since few analyses need them. */
class Block implements BasicBlock {
  readonly index: number;
  readonly startIndex: number;
  readonly endIndex: number;
  readonly offset: number;
  readonly lastOffset: number;
  readonly endOffset: number;
  successors: readonly BasicBlock[] = NO_BLOCKS;
  readonly #owner: BlockOwner;
  #instructions: readonly MachineInstruction[] | undefined;

  constructor(owner: BlockOwner, startIndex: number, endIndex: number, endOffset: number) {
    this.#owner = owner;
    this.index = owner.blocks.length;
    this.startIndex = startIndex;
    this.endIndex = endIndex;
    this.offset = owner.instructionList.getOffset(startIndex);
    this.lastOffset = owner.instructionList.getOffset(endIndex - 1);
    this.endOffset = endOffset;
  }

  get predecessors(): readonly BasicBlock[] {
    return (this.#owner.predecessors ??= computePredecessors(this.#owner.blocks))[this.index]!;
  }

  get instructions(): readonly MachineInstruction[] {
    return (this.#instructions ??= Array.from({ length: this.endIndex - this.startIndex }, (_, index) =>
      this.#owner.instructionList.decode(this.startIndex + index),
    ));
  }
}

export interface BlockGraph extends Pick<MachineFunction, "instructionList" | "blocks" | "entryBlocks"> {
  /** The exits at which execution reaches the end of the range, or words that are not an instruction. */
  readonly exits: readonly FunctionExit[];
}

function computePredecessors(blocks: readonly BasicBlock[]): BasicBlock[][] {
  const predecessors = blocks.map((): BasicBlock[] => []);
  for (const block of blocks) for (const { index } of block.successors) predecessors[index]!.push(block);
  return predecessors;
}

/** Creates the blocks without their edges. At the first word of each, its index replaces the scanner's summary. */
function createBlocks(range: CodeRange, scanner: CodeScanner): BlockOwner {
  const { wordInfo, summaryPositions: wordValues, instructionCount } = scanner;
  const { entryOffset } = range;
  const buffer = new ArrayBuffer(2 * WORD_SIZE * instructionCount);
  const offsets = new Uint32Array(buffer, 0, instructionCount);
  const summaryPositions = new Int32Array(buffer, offsets.byteLength, instructionCount);
  const instructionList = new InstructionList(range, scanner.summaryCache, offsets, summaryPositions);
  const owner: BlockOwner = { instructionList, blocks: [], predecessors: undefined };
  // A branch may lead into the middle of an instruction, so blocks can overlap and every start must be considered.
  let endIndex = 0;
  for (const firstWordIndex of new Int32Array(scanner.blockStarts).sort()) {
    let info = wordInfo[firstWordIndex]!;
    if (!(info & WordInfo.wordCountMask)) continue;
    const startIndex = endIndex;
    let wordIndex = firstWordIndex;
    for (;;) {
      offsets[endIndex] = entryOffset + WORD_SIZE * wordIndex;
      summaryPositions[endIndex++] = wordValues[wordIndex]!;
      wordIndex += info & WordInfo.wordCountMask;
      if (info & WordInfo.endsBlock || wordIndex >= wordInfo.length) break;
      info = wordInfo[wordIndex]!;
      if (info & WordInfo.startsBlock) break;
    }
    wordValues[firstWordIndex] = owner.blocks.length;
    owner.blocks.push(new Block(owner, startIndex, endIndex, entryOffset + WORD_SIZE * wordIndex));
  }
  return owner;
}

export function buildBlockGraph(range: CodeRange, scanner: CodeScanner): BlockGraph {
  const { wordInfo, summaryPositions: blockIndices, rootIndices } = scanner;
  const { section, entryOffset } = range;
  const { instructionList, blocks } = createBlocks(range, scanner);
  const exits: FunctionExit[] = [];
  /** Returns the block at `wordIndex`, or records an exit if no instruction starts there. */
  const followEdge = (predecessor: BasicBlock | undefined, wordIndex: number): BasicBlock | undefined => {
    const isInRange = wordIndex < wordInfo.length;
    if (isInRange && wordInfo[wordIndex]! & WordInfo.wordCountMask) return blocks[blockIndices[wordIndex]!];
    const target = { base: section, offset: entryOffset + WORD_SIZE * wordIndex };
    exits.push({ kind: isInRange ? "invalidInstruction" : "fallThrough", block: predecessor, target });
    return undefined;
  };
  const entryBlocks = rootIndices.map((index) => followEdge(undefined, index)).filter((block) => block !== undefined);
  for (const block of blocks) {
    const lastInfo = wordInfo[(block.lastOffset - entryOffset) / WORD_SIZE]!;
    const nextIndex = lastInfo & WordInfo.isBarrier ? -1 : (block.endOffset - entryOffset) / WORD_SIZE;
    const targetIndex = (lastInfo >>> WordInfo.targetShift) - 1;
    const next = nextIndex >= 0 ? followEdge(block, nextIndex) : undefined;
    const target = targetIndex >= 0 && targetIndex !== nextIndex ? followEdge(block, targetIndex) : undefined;
    const first = next ?? target;
    if (first) block.successors = next && target ? [next, target] : [first];
  }
  return { instructionList, blocks, entryBlocks, exits };
}
