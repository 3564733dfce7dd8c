// The first pass of `buildMachineFunction`: decodes every reachable instruction once, and records the block boundaries.

import { WORD_SIZE } from "@hsaco/core";
import { type DecodedInstruction, type InstructionDesc, InstructionFlag } from "@hsaco/instructions";
import { type AddressState, AddressTracker, EMPTY_ADDRESS_STATE } from "./address-tracker.ts";
import { type CodeAddress, type CodeRange, decodeInstruction } from "./code-range.ts";
import { RegisterUsageCounter } from "./register-usage.ts";
import { getDescIndex, SummaryPart } from "./summary.ts";
import { getBranchDistance, NO_SUMMARY, SlotField, SummaryCache } from "./summary-cache.ts";
import { canFallThrough, classifyJumpTarget, findBranchTargetOffset, resolveBranchTarget } from "./targets.ts";

/** The bit fields of an entry of `CodeScanner.wordInfo`. */
export const WordInfo = {
  /** The number of words of the instruction that starts here; 0 if none does. */
  wordCountMask: 0b111,
  startsBlock: 1 << 3,
  endsBlock: 1 << 4,
  /** Execution does not continue at the next instruction. */
  isBarrier: 1 << 5,
  /** The remaining bits hold 1 plus the index of the branch target within the function, or 0. */
  targetShift: 6,
} as const;

/** The maximum size of a function, so that the index of a branch target fits its bit field. */
export const MAX_FUNCTION_BYTES: number = WORD_SIZE * (2 ** (32 - WordInfo.targetShift) - 1);

/** An instruction that transfers control other than by a direct branch within the function. */
export interface Transfer {
  readonly kind: "call" | "jump" | "endProgram" | "codeEnd";
  /** The target on the first path that reached the instruction. */
  readonly target: CodeAddress | undefined;
  /** True if a register holds the target, which may therefore differ between paths. */
  readonly isIndirect: boolean;
}

/** Returns the `WordInfo` bits of an instruction that ends a block. */
const getEndBits = (desc: InstructionDesc): number =>
  canFallThrough({ desc }) ? WordInfo.endsBlock : WordInfo.endsBlock | WordInfo.isBarrier;

/** An index is a count of words from the function's entry. */
export class CodeScanner {
  readonly wordInfo: Uint32Array;
  /** The position of the summary of the instruction at each index. */
  readonly summaryPositions: Int32Array;
  readonly usageCounter: RegisterUsageCounter = new RegisterUsageCounter();
  /** By the offset of the instruction. */
  readonly transfers: Map<number, Transfer> = new Map();
  /** The indices at which scanning started. */
  readonly rootIndices: number[] = [];
  readonly addressTracker: AddressTracker;
  /** The indices that have `WordInfo.startsBlock`, in no order. */
  readonly blockStarts: number[] = [];
  readonly summaryCache: SummaryCache;
  instructionCount = 0;
  hasBackwardBranch = false;
  readonly #range: CodeRange;
  /** The branch targets that are still to be scanned, and the address state at each. */
  readonly #pendingIndices: number[] = [];
  readonly #pendingStates: AddressState[] = [];

  constructor(range: CodeRange) {
    const wordCount = (range.endOffset - range.entryOffset) / WORD_SIZE;
    this.#range = range;
    this.summaryCache = range.summaryCache ?? new SummaryCache();
    this.summaryCache.trim();
    // Allocating a buffer costs more than scanning a short function.
    const buffer = this.summaryCache.getScratchBuffer(2 * WORD_SIZE * wordCount);
    this.wordInfo = new Uint32Array(buffer, 0, wordCount);
    this.summaryPositions = new Int32Array(buffer, WORD_SIZE * wordCount, wordCount);
    this.addressTracker = new AddressTracker(range);
    this.#scanFrom(0);
    if (range.dataRanges) this.#scanUnreachableCode(range.dataRanges);
  }

  #scanFrom(rootIndex: number): void {
    this.rootIndices.push(rootIndex);
    this.#scanPath(rootIndex, EMPTY_ADDRESS_STATE);
    while (this.#pendingIndices.length > 0) this.#scanPath(this.#pendingIndices.pop()!, this.#pendingStates.pop()!);
  }

  #scanUnreachableCode(dataRanges: NonNullable<CodeRange["dataRanges"]>): void {
    const { wordInfo } = this;
    const { entryOffset } = this.#range;
    const isData = new Uint8Array(wordInfo.length);
    const toIndex = (offset: number): number => Math.max(0, (offset - entryOffset) / WORD_SIZE);
    for (const [startOffset, endOffset] of dataRanges)
      isData.fill(1, Math.floor(toIndex(startOffset)), Math.ceil(toIndex(endOffset)));
    // Every word before `uncoveredIndex` belongs to an instruction.
    for (let index = 0, uncoveredIndex = 1; index < wordInfo.length; index++) {
      if (index >= uncoveredIndex && !isData[index] && wordInfo[index] === 0) this.#scanFrom(index);
      uncoveredIndex = Math.max(uncoveredIndex, index + (wordInfo[index]! & WordInfo.wordCountMask));
    }
  }

  /** Decodes instructions from `startIndex` on, until the path ends or joins code that is already decoded. */
  #scanPath(startIndex: number, startState: AddressState): void {
    const { wordInfo } = this;
    const { findRelocation, entryOffset } = this.#range;
    let state = startState;
    this.#markBlockStart(startIndex);
    for (let index = startIndex; index < wordInfo.length;) {
      // The address analysis needs the operands of each instruction while a register holds an address.
      if (state.size === 0) index = this.#scanCachedInstructions(index);
      if (index >= wordInfo.length) return;
      const decoded = wordInfo[index]! & WordInfo.wordCountMask ? undefined : this.#scanInstruction(index, state);
      if (decoded === undefined) return this.#markBlockStart(index);
      const offset = entryOffset + WORD_SIZE * index;
      if (state.size > 0 || decoded.desc.flags & InstructionFlag.readsPc || findRelocation?.(offset + WORD_SIZE))
        state = this.addressTracker.transfer(state, decodeInstruction(this.#range, offset)!);
      if (wordInfo[index]! & WordInfo.isBarrier) return;
      index += decoded.size / WORD_SIZE;
    }
  }

  #markBlockStart(index: number): void {
    const { wordInfo } = this;
    if (index >= wordInfo.length || wordInfo[index]! & WordInfo.startsBlock) return;
    wordInfo[index]! |= WordInfo.startsBlock;
    this.blockStarts.push(index);
  }

  /** Records the instruction at `index`, whose summary is at `position` of `table`. */
  #addSummary(index: number, wordCount: number, table: Int32Array, position: number): void {
    this.wordInfo[index]! |= wordCount;
    this.summaryPositions[index] = position;
    this.instructionCount++;
    this.usageCounter.addUsage(table, position + SummaryPart.usage);
  }

  /**
   * Scans the cached instructions from `startIndex` on that no relocation patches, with an empty address state.
   * Returns the index of the first other word, or `wordInfo.length` if the path ends.
   */
  #scanCachedInstructions(startIndex: number): number {
    const { wordInfo, summaryCache } = this;
    const { table, slots } = summaryCache;
    const { words, entryOffset, findRelocation } = this.#range;
    const entryWordIndex = entryOffset / WORD_SIZE;
    let index = startIndex;
    while (index < wordInfo.length && !(wordInfo[index]! & WordInfo.wordCountMask)) {
      const wordIndex = entryWordIndex + index;
      if (findRelocation?.(WORD_SIZE * (wordIndex + 1))) break;
      const branchPosition = summaryCache.findBranchSummary(words[wordIndex]! | 0);
      if (branchPosition === NO_SUMMARY) {
        const slot = summaryCache.findSlot(words, wordIndex);
        if (slot < 0) break;
        const wordCount = slots[slot + SlotField.wordCount]!;
        this.#addSummary(index, wordCount, table, slots[slot + SlotField.position]!);
        index += wordCount;
        continue;
      }
      const targetIndex = index + 1 + getBranchDistance(words[wordIndex]! | 0);
      if (targetIndex < 0 || targetIndex >= wordInfo.length || findRelocation?.(WORD_SIZE * wordIndex)) break;
      this.#addSummary(index, 1, table, branchPosition);
      const desc = summaryCache.descIndex.descs[getDescIndex(table[branchPosition]!)]!;
      const info = (wordInfo[index]! |= this.#addLocalJump(desc, index, targetIndex, EMPTY_ADDRESS_STATE));
      if (info & WordInfo.isBarrier) return wordInfo.length;
      this.#markBlockStart(++index);
    }
    return index;
  }

  /** Decodes and records the instruction at `index`. Returns `undefined` if the words there are not an instruction. */
  #scanInstruction(index: number, state: AddressState): DecodedInstruction | undefined {
    const { wordInfo, summaryCache } = this;
    const { words, decoder, entryOffset } = this.#range;
    const wordIndex = entryOffset / WORD_SIZE + index;
    const decoded = decoder.decode(words, wordIndex, words.length);
    if (decoded === undefined) return undefined;
    const position = summaryCache.addInstruction(words, wordIndex, decoded);
    const wordCount = decoded.size / WORD_SIZE;
    this.#addSummary(index, wordCount, summaryCache.table, position);
    const { flags } = decoded.desc;
    if (flags & InstructionFlag.readsPc) this.addressTracker.addPcReader(WORD_SIZE * wordIndex);
    if (!(flags & InstructionFlag.changesControlFlow)) return decoded;
    const info = (wordInfo[index]! |= this.#visitTransfer(decoded, index, state));
    if (info & WordInfo.endsBlock && !(info & WordInfo.isBarrier)) this.#markBlockStart(index + wordCount);
    return decoded;
  }

  /** Records where an instruction transfers control, and returns its `WordInfo` bits. */
  #visitTransfer(decoded: DecodedInstruction, index: number, state: AddressState): number {
    const range = this.#range;
    const offset = range.entryOffset + WORD_SIZE * index;
    const { desc } = decoded;
    const { controlFlow, operation } = desc;
    if (controlFlow === "end") {
      const kind = operation === "codeEnd" ? "codeEnd" : "endProgram";
      this.transfers.set(offset, { kind, target: undefined, isIndirect: false });
      return getEndBits(desc);
    }
    const encodedOffset = findBranchTargetOffset(decoded, offset);
    const isIndirect = encodedOffset === undefined;
    const target = isIndirect
      ? this.addressTracker.findTargets(state, decodeInstruction(range, offset)!).targets[0]
      : resolveBranchTarget(range, offset, encodedOffset);
    const kind = controlFlow === "call" ? "call" : "jump";
    const isLocal = kind === "jump" && target !== undefined && classifyJumpTarget(range, target) === "localJump";
    if (!isLocal || isIndirect) this.transfers.set(offset, { kind, target, isIndirect });
    if (!isLocal) return kind === "call" ? 0 : getEndBits(desc);
    return this.#addLocalJump(desc, index, (target.offset - range.entryOffset) / WORD_SIZE, state);
  }

  /** Queues the target of a branch or jump within the function, and returns the instruction's `WordInfo` bits. */
  #addLocalJump(desc: InstructionDesc, index: number, targetIndex: number, state: AddressState): number {
    this.hasBackwardBranch ||= targetIndex <= index;
    this.#pendingIndices.push(targetIndex);
    this.#pendingStates.push(state);
    return getEndBits(desc) | ((targetIndex + 1) << WordInfo.targetShift);
  }
}
