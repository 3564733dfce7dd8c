import {
  type ObjectSymbol,
  type Relocation,
  RELOCATION_KINDS,
  RELOCATIONS,
  type Section,
  WORD_SIZE,
} from "@hsaco/core";
import { type DistanceLiteral, findBranchTargetOffset, type PcRelativeAddress } from "@hsaco/machine-code";
import type { Branch, DecodedSection } from "../code/decoded-section.ts";
import { isFillerWord } from "../code/filler.ts";
import { findReplaceableLiteral } from "../code/replaceable-literal.ts";
import { isLocalLabel } from "../elf-properties.ts";
import type { Expression, LabelDifference, Statement } from "../listing.ts";
import type { SymbolizationContext } from "./context.ts";
import type { Fragment } from "./fragment.ts";
import type { PcAnchor } from "./relocation-symbolizer.ts";
import { formatBranchLabel } from "./symbol-names.ts";

const FIXED_DISTANCE_COMMENT =
  "This distance from the program counter is a plain number: it does not follow code that moves.";
const UNPADDED_BRANCH_COMMENT =
  "A branch offset of 0x3f is unsafe on this processor. Write this branch as an instruction to have s_nop added.";

/** The distance in bytes from a one-word branch to its target, if the branch offset is 0x3f. */
const OFFSET_3F_DISTANCE = (1 + 0x3f) * WORD_SIZE;

const PC_RELATIVE_TYPES: ReadonlySet<number> = new Set(
  (["rel32_lo", "rel32_hi", "rel64", "gotpcrel", "gotpcrel32_lo", "gotpcrel32_hi"] as const).map(
    (name) => RELOCATIONS[name].type,
  ),
);

/** Replaces the addresses in the instructions of one section by symbols, so that they stay correct when code moves. */
export class CodeSymbolizer {
  readonly #section: Section;
  readonly #code: DecodedSection;
  readonly #context: SymbolizationContext;
  readonly #fragments: Fragment[];
  readonly #localsByOffset = new Map<number, ObjectSymbol>();
  /** By instruction offset, the program counter value that the instruction's literal is added to. */
  readonly #pcOffsets = new Map<number, number>();
  /** By instruction offset, the number of relocations that modify the instruction. */
  readonly #relocationCounts = new Map<number, number>();

  /** The methods append their results to `fragments`. */
  constructor(
    section: Section,
    code: DecodedSection,
    symbols: readonly ObjectSymbol[],
    context: SymbolizationContext,
    fragments: Fragment[],
  ) {
    this.#section = section;
    this.#code = code;
    this.#context = context;
    this.#fragments = fragments;
    for (const symbol of symbols) if (isLocalLabel(symbol)) this.#localsByOffset.set(symbol.offset, symbol);
    for (const { pcOffset, literals } of code.pcRelativeAddresses) {
      for (const { instructionOffset } of literals) this.#pcOffsets.set(instructionOffset, pcOffset);
    }
    for (const { offset, type } of section.relocations) {
      const lastOffset = offset + Math.max(RELOCATION_KINDS.get(type)?.size ?? 0, 1) - 1;
      const sampleOffsets = [offset, Math.min(offset + WORD_SIZE, lastOffset), lastOffset];
      for (const start of new Set(sampleOffsets.map((sample) => code.findInstructionRange(sample)?.start))) {
        if (start !== undefined) this.#relocationCounts.set(start, (this.#relocationCounts.get(start) ?? 0) + 1);
      }
    }
  }

  #replaceInstruction(offset: number, ...statements: Statement[]): void {
    this.#fragments.push({ kind: "instruction", offset, size: this.#code.getInstructionSize(offset), statements });
  }

  #replaceOperand(offset: number, operand: Expression): void {
    const instruction = this.#code.findInstruction(offset)!;
    this.#replaceInstruction(offset, { kind: "instruction", instruction, operand });
  }

  /** Lists `relocation` as an operand of the instruction that it modifies. Returns false if that is not possible. */
  symbolizeRelocation(relocation: Relocation): boolean {
    const range = this.#code.findInstructionRange(relocation.offset);
    if (!range || !this.#code.hasExactInstruction(range.start) || this.#relocationCounts.get(range.start)! > 1)
      return false;
    const { relocations } = this.#context;
    const { start, end } = range;
    const instruction = this.#code.findInstruction(start)!;
    const targetOffset = findBranchTargetOffset(instruction, start);
    if (targetOffset !== undefined) {
      // The assembler encodes a branch that has a relocation as a branch to itself.
      const isAsAssembled = targetOffset === start && relocation.offset === start;
      const operand = isAsAssembled && relocations.findBranchOperand(this.#section, relocation);
      if (operand) this.#replaceOperand(start, operand);
      return Boolean(operand);
    }
    const size = RELOCATION_KINDS.get(relocation.type)?.size ?? 0;
    const zeroStart = relocation.offset + (relocations.hasImplicitAddends ? size : 0);
    const isZeroFilled = this.#section.bytes.subarray(zeroStart, end).every((byte) => byte === 0);
    if (size === 0 || relocation.offset + size > end || !isZeroFilled) return false;
    if (findReplaceableLiteral(this.#code, start) !== relocation.offset) return false;

    const anchor = PC_RELATIVE_TYPES.has(relocation.type) ? this.#findPcAnchor(start) : undefined;
    const operand = relocations.findLiteralOperand(relocation, anchor);
    if (!operand && relocations.hasImplicitAddends) return false;
    if (operand) this.#replaceOperand(start, operand);
    else {
      const relocationStatement = relocations.createStatement(relocation, start, anchor);
      this.#replaceInstruction(start, relocationStatement, { kind: "instruction", instruction });
    }
    return true;
  }

  #findPcAnchor(instructionOffset: number): PcAnchor | undefined {
    const pcOffset = this.#pcOffsets.get(instructionOffset);
    return pcOffset === undefined ? undefined : { instructionOffset, pcOffset, label: this.#getPcLabel(pcOffset) };
  }

  #getPcLabel(pcOffset: number): string {
    return this.#context.names.getOrCreateLabel(this.#section, pcOffset, "pc");
  }

  #getTargetLabel(offset: number): string {
    const { names } = this.#context;
    const labelId = this.#code.branchLabelIds[offset / WORD_SIZE];
    if (labelId) return formatBranchLabel(labelId);
    const local = this.#localsByOffset.get(offset);
    return local ? names.getName(local) : names.getOrCreateLabel(this.#section, offset, "branch");
  }

  #isInSection(offset: number): boolean {
    return offset >= 0 && offset <= this.#section.size;
  }

  #isSelected(offset: number): boolean {
    return this.#context.selection?.keepsOffset(this.#section, offset) ?? true;
  }

  /**
   * Whether a label at `offset` can be in `branchLabelIds`, and so needs no fragment. That requires an instruction
   * there that is certain to be listed as one, and not as padding or as the data of a relocation.
   */
  #canInlineLabel(offset: number): boolean {
    if (!this.#code.hasExactInstruction(offset) || isFillerWord(this.#code.words[offset / WORD_SIZE]!)) return false;
    return !this.#localsByOffset.has(offset) && !this.#relocationCounts.has(offset);
  }

  #reportFixedDistance(offset: number): void {
    const statements = [{ kind: "comment", lines: [FIXED_DISTANCE_COMMENT] }] as const;
    this.#fragments.push({ kind: "statements", offset, size: 0, statements });
    this.#context.onFixedDistance();
  }

  /** Whether the assembler would insert `s_nop` after `branch` if it were listed as an instruction with a label. */
  #wouldBePadded({ offset, targetOffset }: Branch): boolean {
    if (!this.#context.hasBranchOffset3fBug || targetOffset - offset !== OFFSET_3F_DISTANCE) return false;
    return this.#code.findInstruction(offset)!.desc.encoding === "sopp";
  }

  /** Labels the target of each branch that has no relocation. */
  symbolizeBranches(): void {
    const code = this.#code;
    const { branchLabelIds } = code;
    const branches = code.branches.filter(
      ({ offset }) => !this.#relocationCounts.has(offset) && this.#isSelected(offset),
    );
    // Labels are numbered in the order of their offsets.
    for (const offset of new Int32Array(branches.map(({ targetOffset }) => targetOffset)).sort()) {
      if (!this.#canInlineLabel(offset)) continue;
      branchLabelIds[offset / WORD_SIZE] ||= this.#context.names.allocateLabelId("branch");
    }
    for (const branch of branches) {
      const { offset, targetOffset } = branch;
      if (!this.#isInSection(targetOffset)) this.#reportFixedDistance(offset);
      else if (this.#wouldBePadded(branch)) this.#encodeBranch(branch);
      else if (!branchLabelIds[targetOffset / WORD_SIZE]) {
        this.#replaceOperand(offset, { symbol: this.#getTargetLabel(targetOffset), addend: 0n });
      }
    }
  }

  #encodeBranch({ offset, targetOffset }: Branch): void {
    const instruction = this.#code.findInstruction(offset)!;
    const opcodeBits = (this.#code.words[offset / WORD_SIZE]! & 0xffff0000) >>> 0;
    this.#replaceInstruction(
      offset,
      { kind: "comment", lines: [UNPADDED_BRANCH_COMMENT] },
      { kind: "encodedBranch", opcodeBits, instruction, target: this.#getTargetLabel(targetOffset) },
    );
  }

  /**
   * Replaces each PC-relative literal that has no relocation by a label difference. `symbolizeBranches` must have run.
   */
  symbolizePcRelativeAddresses(): void {
    for (const address of this.#code.pcRelativeAddresses) {
      const offsets = address.literals.map(({ instructionOffset }) => instructionOffset);
      if (!this.#isSelected(offsets[0]!) || offsets.some((offset) => this.#relocationCounts.has(offset))) continue;
      const isReplaceable = offsets.every((offset) => findReplaceableLiteral(this.#code, offset) !== undefined);
      if (!isReplaceable || !this.#isInSection(address.targetOffset)) {
        this.#reportFixedDistance(offsets[0]!);
        continue;
      }
      for (const literal of address.literals) {
        this.#replaceOperand(literal.instructionOffset, this.#createDifference(address, literal));
      }
    }
    for (const offset of this.#code.unresolvedPcReads) if (this.#isSelected(offset)) this.#reportFixedDistance(offset);
  }

  /** Marks the inserted instructions, and lists padding as an alignment so that it is not taken for wait states. */
  addAnnotations(): void {
    for (const [offset, annotation] of this.#section.annotations ?? []) {
      if (!this.#code.hasExactInstruction(offset) || !this.#isSelected(offset)) continue;
      if (annotation === "padding") {
        this.#fragments.push({ kind: "alignment", offset: offset + WORD_SIZE, size: 0, isInsideSymbol: true });
        continue;
      }
      const instruction = this.#code.findInstruction(offset)!;
      this.#replaceInstruction(offset, { kind: "instruction", instruction, comment: annotation });
    }
  }

  #createDifference(address: PcRelativeAddress, { part, sign, bias }: DistanceLiteral): LabelDifference {
    const targetLabel = this.#getTargetLabel(address.targetOffset);
    const pcLabel = this.#getPcLabel(address.pcOffset);
    const [minuend, subtrahend] = sign === 1 ? [targetLabel, pcLabel] : [pcLabel, targetLabel];
    return { minuend, subtrahend, addend: BigInt(bias), half: part === "low" || part === "high" ? part : undefined };
  }
}
