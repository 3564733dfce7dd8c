import type { PlanBuilder, SyntaxToken } from "../decoder/plan-builder.ts";
import { DWORD_SELECTION_INDEX, ValueFlag, type ValueLayout } from "../decoder/value-decoder.ts";
import type { OperandSummary } from "../desc/index.ts";
import { parseValueOperand } from "../encoder/parse-value.ts";
import type { Statement } from "../encoder/statement.ts";
import { isBitSet, NO_BIT, NO_FIELD, type Field } from "../forms/bits.ts";
import { LITERAL_64_CODE, LITERAL_CODE } from "../forms/constant-types.ts";
import type { ItemHandler } from "../forms/encoding.ts";
import type { Form, OperandSyntax } from "../forms/form.ts";
import type { OperandSpec } from "../forms/operand-spec.ts";
import { AGPR_CLASS, EITHER_WIDTH, FIRST_VGPR_CODE, VGPR_CLASS, type RegisterTable } from "../forms/register-table.ts";

export interface ValueOperandOptions {
  /** The operand's field. Default: the field of its name. `NO_FIELD` means that the operand is always the literal. */
  readonly field?: Field;
  /** The number of low bits of the operand code that the field omits. */
  readonly shift?: number;
  /** Computes the width in registers from the modifier bits. Default: the width in the tables. */
  readonly computeWidth?: (words: Uint32Array) => number;
  /** The operand's index in `ConstraintContext.codes`. Default: its index among the form's value operands. */
  readonly slot?: number;
}

/** The number of bits that an operand code needs to address both scalar operands and VGPRs. */
const FULL_CODE_WIDTH = 9;

/** The `fixedWidth` of an operand whose width depends on modifiers. */
const VARIABLE_WIDTH = 0;

/** An operand that holds a register or a constant, with the source modifiers that its `OperandSpec` allows. */
export class ValueOperand implements OperandSyntax {
  readonly name: string;
  readonly spec: OperandSpec;
  readonly slot: number;
  readonly summaries: readonly [OperandSummary];
  readonly registers: RegisterTable;
  readonly field: Field;
  readonly shift: number;
  readonly fixedWidth: number;
  /** True if the field holds only a VGPR index or only a scalar operand code, instead of a full operand code. */
  readonly hasNarrowField: boolean;
  readonly #form: Form;
  readonly #computeWidth: ValueOperandOptions["computeWidth"];
  #expectationMessage: string | undefined;

  /** Adds the operand to the form's `valueOperands`. The caller adds it, or a wrapper, to the form's `operands`. */
  constructor(form: Form, name: string, args: readonly string[], options: ValueOperandOptions = {}) {
    const spec = form.catalog.getOperandSpec(name, args);
    const { isWritten, isRead, isHalf } = spec;
    this.name = name;
    this.spec = spec;
    this.slot = options.slot ?? form.valueOperands.length;
    this.registers = form.catalog.registers;
    this.field = options.field === NO_FIELD ? NO_FIELD : form.claimOperandField(options.field ?? name);
    this.shift = options.shift ?? 0;
    this.fixedWidth = options.computeWidth ? VARIABLE_WIDTH : spec.width;
    this.hasNarrowField = this.field[1] + this.shift < FULL_CODE_WIDTH;
    this.summaries = [{ name, kind: "value", registerCount: this.fixedWidth, isWritten, isRead, isHalf }];
    this.#form = form;
    this.#computeWidth = options.computeWidth;
    for (const bit of spec.modifierBits) if (bit < 32 * form.baseWords.length) form.claimField([bit, 1]);
    form.valueOperands.push(this);
    if (options.computeWidth) form.finalizers.push((statement) => this.#checkWidth(statement));
  }

  /** The error message for text that is none of the things that the operand accepts. */
  get expectationMessage(): string {
    return (this.#expectationMessage ??= this.spec.formatExpectation(this.fixedWidth));
  }

  getWidth(words: Uint32Array): number {
    return this.#computeWidth ? this.#computeWidth(words) : this.fixedWidth;
  }

  parse(statement: Statement): boolean {
    return parseValueOperand(this, statement);
  }

  decode(builder: PlanBuilder): readonly SyntaxToken[] {
    return this.decodeAs(builder, this.getLayout(builder));
  }

  /** Like `decode`, for an operand whose layout differs from the result of `getLayout`. */
  decodeAs(builder: PlanBuilder, layout: ValueLayout): readonly SyntaxToken[] {
    return [builder.addValue(this.summaries[0], layout, this.slot)];
  }

  /** Returns where the operand is stored, given the modifier bits of the instruction that `builder` decodes. */
  getLayout({ words, modifiers }: PlanBuilder): ValueLayout {
    const { spec, field, shift } = this;
    const width = this.getWidth(words);
    let flags = 0;
    if (isBitSet(words, spec.negBit)) flags |= ValueFlag.neg;
    if (isBitSet(words, spec.absBit)) flags |= ValueFlag.abs;
    if (isBitSet(words, spec.sextBit)) flags |= ValueFlag.sext;
    if (!spec.isLowVgprOnly && isBitSet(words, spec.halfBit)) flags |= ValueFlag.highHalf;
    if (
      spec.agprBit === NO_BIT
        ? (spec.classMask & (VGPR_CLASS | AGPR_CLASS)) === AGPR_CLASS
        : isBitSet(words, spec.agprBit)
    )
      flags |= ValueFlag.agpr;
    if (this.requiresEvenIndex(width)) flags |= ValueFlag.requiresEvenIndex;
    if (this.#isUnsharedBitSet(words, spec.halfBit) || this.#isUnsharedBitSet(words, spec.agprBit))
      flags |= ValueFlag.expectsVectorRegister;
    const selectionIndex = modifiers[this.name === "vdst" ? "dst_sel" : `${this.name}_sel`] ?? DWORD_SELECTION_INDEX;
    return { spec, field, firstCode: this.#getFirstCode(words), shift, width, flags, selectionIndex };
  }

  /** Tests whether a tuple of `width` vector registers must start at an even index. */
  requiresEvenIndex(width: number): boolean {
    return this.spec.requiresEvenIndex && (width > 1 || this.fixedWidth === 1);
  }

  /** Returns the operand code that a field value of 0 stands for. */
  #getFirstCode(words: Uint32Array): number {
    const { spec } = this;
    if (this.field === NO_FIELD) return spec.constants!.acceptsLiteral64 ? LITERAL_64_CODE : LITERAL_CODE;
    const holdsVgprIndex = this.hasNarrowField && (spec.classMask & (VGPR_CLASS | AGPR_CLASS)) !== 0;
    return holdsVgprIndex && !isBitSet(words, spec.scalarBit) ? FIRST_VGPR_CODE : 0;
  }

  /** Tests whether `bit` is set, and is encoded by no other operand or modifier. */
  #isUnsharedBitSet(words: Uint32Array, bit: number): boolean {
    return isBitSet(words, bit) && !isBitSet(this.#form.sharedMask, bit);
  }

  #checkWidth(statement: Statement): boolean {
    const expectedWidth = this.getWidth(statement.words);
    const width = statement.widths[this.slot]!;
    if (width === expectedWidth || width === EITHER_WIDTH) return true;
    return statement.reject(`${this.spec.formatExpectation(expectedWidth)} with these modifiers`, this.slot);
  }
}

/** Adds a `ValueOperand` in the field of the item's name. */
export const addValueOperand: ItemHandler = (form, args, name) =>
  void form.operands.push(new ValueOperand(form, name, args));

/** Adds a constant that is always the literal, as in `v_fmaak_f32`. */
export const addLiteralOperand: ItemHandler = (form, args, name) =>
  void form.operands.push(new ValueOperand(form, name, args, { field: NO_FIELD }));
