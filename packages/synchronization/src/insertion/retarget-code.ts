// An assembler moves labels along with the code, but not the distances that a source writes as numbers.

import {
  fail,
  indexRelocations,
  type Mutable,
  type Processor,
  type Relocation,
  type Section,
  SymbolType,
  WORD_SIZE,
} from "@hsaco/core";
import { InstructionFlag } from "@hsaco/instructions";
import {
  type CodeRange,
  decodeInstruction,
  findBranchTargetOffset,
  findPcRelativeAddresses,
  type MachineFunction,
  type PcRelativeAddress,
  toWords,
} from "@hsaco/machine-code";
import { CLAUSE_LENGTH_MASK, listClauses } from "../clauses.ts";
import { listJumpTableOffsets } from "./jump-tables.ts";

/** Relates the code before any insertion, whose sections and offsets the arguments name, to the code after it. */
export interface CodeMotion {
  /** Returns the new counterpart of `section`, whose bytes and relocations may be modified. */
  getSection(section: Section): Section;
  /** Returns the new offset of the instruction at `offset`, which is after the statements inserted before it. */
  getInstructionOffset(section: Section, offset: number): number;
  /** Returns the lowest and the highest new offset that a label at `offset` can have. They differ by new padding. */
  getLabelRange(section: Section, offset: number): readonly [minOffset: number, maxOffset: number];
}

const BRANCH_OFFSET_MASK = 0xffff;
const MAX_BRANCH_WORD_COUNT = 2 ** 15;

/** Modifies the new code of one section, so that its numbers refer to the same instructions as before. */
class SectionRetargeter {
  readonly #section: Section;
  readonly #motion: CodeMotion;
  /** The new code as it was assembled. Reading it, and not the modified bytes, makes each modification idempotent. */
  readonly #words: Uint32Array;
  readonly #output: DataView;
  readonly #oldRelocations: ReadonlyMap<number, Relocation>;
  readonly #newRelocations: ReadonlyMap<number, Relocation>;

  constructor(section: Section, motion: CodeMotion) {
    const newSection = motion.getSection(section);
    const { buffer, byteOffset, byteLength } = newSection.bytes;
    this.#section = section;
    this.#motion = motion;
    this.#words = toWords(newSection.bytes).slice();
    this.#output = new DataView(buffer, byteOffset, byteLength);
    this.#oldRelocations = indexRelocations(section);
    this.#newRelocations = indexRelocations(newSection);
  }

  retargetFunction(machineFunction: MachineFunction, processor: Processor): void {
    const { instructionList, range } = machineFunction;
    this.#validateJumpTable(listJumpTableOffsets(machineFunction));
    for (let index = 0; index < instructionList.count; index++) {
      const { flags } = instructionList.getDesc(index);
      if (flags & InstructionFlag.readsPc) this.#retargetAddresses(range, instructionList.getOffset(index));
      else if (flags & InstructionFlag.changesControlFlow)
        this.#retargetBranch(range, instructionList.getOffset(index));
    }
    for (const { offset, memberOffsets } of listClauses(instructionList))
      this.#shortenClause(offset, memberOffsets, processor);
  }

  #validateJumpTable([firstOffset, ...offsets]: readonly number[]): void {
    if (firstOffset === undefined) return;
    const [, newFirstOffset] = this.#motion.getLabelRange(this.#section, firstOffset);
    const shift = newFirstOffset - firstOffset;
    if (offsets.every((offset) => this.#getTargetError(this.#section, offset, offset + shift) === 0)) return;
    const message =
      "inserted instructions would move the cases of this jump table; write the waits of the jump and of the cases";
    fail(message, this.#section.locate?.(firstOffset));
  }

  #getNewOffset(offset: number): number {
    return this.#motion.getInstructionOffset(this.#section, offset);
  }

  /** Returns the number of bytes by which `newTarget` falls short of the new position of `oldTarget`. */
  #getTargetError(section: Section, oldTarget: number, newTarget: number): number {
    const [minOffset, maxOffset] = this.#motion.getLabelRange(section, oldTarget);
    return newTarget >= minOffset && newTarget <= maxOffset ? 0 : maxOffset - newTarget;
  }

  #writeField(offset: number, mask: number, value: number): void {
    this.#output.setUint32(offset, (this.#words[offset / WORD_SIZE]! & ~mask) | (value & mask), true);
  }

  #retargetBranch(range: CodeRange, offset: number): void {
    const oldTarget = findBranchTargetOffset(decodeInstruction(range, offset)!, offset);
    if (oldTarget === undefined || this.#oldRelocations.has(offset)) return;
    const newOffset = this.#getNewOffset(offset);
    const branch = decodeInstruction({ ...range, words: this.#words }, newOffset)!;
    const newTarget = findBranchTargetOffset(branch, newOffset)!;
    const target = newTarget + this.#getTargetError(this.#section, oldTarget, newTarget);
    const wordCount = (target - newOffset - branch.size) / WORD_SIZE;
    if (wordCount >= MAX_BRANCH_WORD_COUNT || wordCount < -MAX_BRANCH_WORD_COUNT)
      fail("with the inserted instructions, the target of this branch is out of range", this.#section.locate?.(offset));
    this.#writeField(newOffset, BRANCH_OFFSET_MASK, wordCount);
  }

  #retargetAddresses(range: CodeRange, readerOffset: number): void {
    const newCode = { ...range, words: this.#words };
    const oldAddresses = findPcRelativeAddresses((offset) => decodeInstruction(range, offset), readerOffset);
    const newAddresses = findPcRelativeAddresses(
      (offset) => decodeInstruction(newCode, offset),
      this.#getNewOffset(readerOffset),
    );
    for (const [index, oldAddress] of oldAddresses.entries()) {
      const newAddress = newAddresses[index];
      if (!newAddress || !this.#retargetAddress(oldAddress, newAddress)) {
        const message = "inserted instructions would change this address; write its distance as a difference of labels";
        fail(message, this.#section.locate?.(oldAddress.definitionOffset));
      }
    }
  }

  /** Returns false if the distance has changed, and has no literal that can be modified. */
  #retargetAddress(oldAddress: PcRelativeAddress, newAddress: PcRelativeAddress): boolean {
    const hasRelocation = oldAddress.literals.some(({ instructionOffset }) =>
      this.#oldRelocations.has(instructionOffset + WORD_SIZE),
    );
    if (hasRelocation) {
      for (const { instructionOffset } of oldAddress.literals)
        this.#retargetRelocation(instructionOffset, oldAddress.pcOffset, newAddress.pcOffset);
      return true;
    }
    const error = this.#getTargetError(this.#section, oldAddress.targetOffset, newAddress.targetOffset);
    // A distance keeps its sign, so its high half stays the same.
    const literal = newAddress.literals.find(({ part }) => part !== "high");
    if (error === 0 || !literal) return error === 0;
    const literalOffset = literal.instructionOffset + WORD_SIZE;
    this.#writeField(literalOffset, -1, this.#words[literalOffset / WORD_SIZE]! + literal.sign * error);
    return true;
  }

  /** The addend of a PC-relative relocation includes the distance from the program counter to the literal. */
  #retargetRelocation(instructionOffset: number, oldPcOffset: number, newPcOffset: number): void {
    const oldRelocation = this.#oldRelocations.get(instructionOffset + WORD_SIZE);
    const newRelocation = this.#newRelocations.get(this.#getNewOffset(instructionOffset) + WORD_SIZE);
    if (!oldRelocation || !newRelocation) return;
    const { symbol } = oldRelocation;
    const oldTarget = Number(oldRelocation.addend) - (oldRelocation.offset - oldPcOffset);
    const newTarget = Number(newRelocation.addend) - (newRelocation.offset - newPcOffset);
    const isLabel = symbol?.type === SymbolType.section;
    const error = isLabel ? this.#getTargetError(symbol.section!, oldTarget, newTarget) : oldTarget - newTarget;
    (newRelocation as Mutable<Relocation>).addend += BigInt(error);
  }

  /** Ends a clause before the first statement that was inserted into it. A clause of one instruction becomes `s_nop`. */
  #shortenClause(offset: number, memberOffsets: readonly number[], { opcodes }: Processor): void {
    const newOffset = this.#getNewOffset(offset);
    const length = memberOffsets.findIndex((member) => this.#getNewOffset(member) - newOffset > member - offset);
    if (length > 1) this.#writeField(newOffset, CLAUSE_LENGTH_MASK, length - 1);
    else if (length >= 0) this.#writeField(newOffset, -1, opcodes.nop);
  }
}

/**
 * Corrects the branch offsets, PC-relative distances and clause lengths in the code that `motion` leads to. `functions`
 * are those before any insertion. Throws an `HsacoError` if a distance cannot be corrected.
 */
export function retargetCode(functions: readonly MachineFunction[], motion: CodeMotion, processor: Processor): void {
  const retargeters = new Map<Section, SectionRetargeter>();
  for (const machineFunction of functions) {
    retargeters
      .getOrInsertComputed(machineFunction.range.section, (section) => new SectionRetargeter(section, motion))
      .retargetFunction(machineFunction, processor);
  }
}
