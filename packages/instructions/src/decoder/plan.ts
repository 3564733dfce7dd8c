import type { InstructionDesc, Modifiers } from "../desc/index.ts";
import type { Field } from "../forms/bits.ts";
import { MAX_SLOT_COUNT, type Constraint, type ConstraintContext, type Form } from "../forms/form.ts";
import { TextLayout } from "../printer/text-layout.ts";
import { BitPattern } from "./bit-pattern.ts";
import { Fidelity } from "./fidelity.ts";
import type { DecodedOperand, OperandDecoder } from "./operand.ts";
import { acceptsOperand, findShadowingForm, type ShadowingForm } from "./shadowing.ts";

/** A piece of an operand's syntax: literal text, or an index into the instruction's operands. */
export type SyntaxToken = string | number;

/** The syntax of one instruction, or of one half of a VOPD pair. */
export interface PlanComponent {
  readonly form: Form;
  /** The tokens of each comma-separated position. */
  readonly operandTokens: readonly (readonly SyntaxToken[])[];
  readonly modifiers: Modifiers;
}

/** The `constraintSlot` of an operand that no constraint inspects. */
export const NO_SLOT = -1;

/** The field of one operand, with the decoder of its values. */
export class OperandField {
  readonly wordIndex: number;
  readonly shift: number;
  readonly mask: number;
  readonly cache: OperandDecoder["cache"];
  readonly decoder: OperandDecoder;
  /** The operand's index in `ConstraintContext.codes`. */
  readonly constraintSlot: number;

  constructor([firstBit, width]: Field, decoder: OperandDecoder, constraintSlot: number) {
    this.wordIndex = firstBit >> 5;
    this.shift = firstBit & 31;
    this.mask = (1 << width) - 1;
    this.cache = decoder.cache;
    this.decoder = decoder;
    this.constraintSlot = constraintSlot;
  }
}

/** The context in which the decoder evaluates constraints. It discards the messages. */
export class DecodedConstraintContext implements ConstraintContext {
  words: Uint32Array = new Uint32Array(0);
  readonly codes = new Int32Array(MAX_SLOT_COUNT);
  readonly widths = new Int32Array(MAX_SLOT_COUNT);
  literalWordCount = 0;
  acceptsSharedDualSources = false;

  reject(): false {
    return false;
  }
}

export interface PlanProperties {
  /** For each word, the bits that all instructions of the plan share. */
  readonly patternMasks: readonly number[];
  /** The words of one of those instructions. */
  readonly words: Uint32Array;
  readonly desc: InstructionDesc;
  readonly modifiers: Modifiers;
  readonly memoryOffset: number;
  /** If not 0, the memory offset is the literal times this. */
  readonly literalOffsetScale: number;
  readonly fields: readonly OperandField[];
  readonly components: readonly PlanComponent[];
  readonly constraints: readonly Constraint[];
  readonly constraintContext: DecodedConstraintContext;
  /** The `Fidelity` of everything except the operands. */
  readonly fidelity: number;
}

/**
 * The decoded form and modifiers of all instructions that differ only in their operand fields and literal. Decoding one
 * of them takes one table lookup for each field. The pattern matches those instructions, and excludes the literal.
 */
export class Plan extends BitPattern {
  readonly desc: InstructionDesc;
  readonly modifiers: Modifiers;
  readonly memoryOffset: number;
  readonly literalOffsetScale: number;
  readonly fields: readonly OperandField[];
  readonly fidelity: number;
  /** The form of the instruction, or of the first instruction of a VOPD pair. */
  readonly form: Form;
  readonly #words: Uint32Array;
  readonly #components: readonly PlanComponent[];
  readonly #constraints: readonly Constraint[];
  readonly #constraintContext: DecodedConstraintContext;
  #textLayout: TextLayout | undefined;
  /** `undefined` until it is first needed, and `null` if there is none. */
  #shadowingForm: ShadowingForm | null | undefined;

  constructor(properties: PlanProperties) {
    super(properties.patternMasks, properties.words);
    this.desc = properties.desc;
    this.modifiers = properties.modifiers;
    this.memoryOffset = properties.memoryOffset;
    this.literalOffsetScale = properties.literalOffsetScale;
    this.fields = properties.fields;
    this.fidelity = properties.fidelity;
    this.form = properties.components[0]!.form;
    this.#words = properties.words;
    this.#components = properties.components;
    this.#constraints = properties.constraints;
    this.#constraintContext = properties.constraintContext;
  }

  get textLayout(): TextLayout {
    return (this.#textLayout ??= new TextLayout(this.#components));
  }

  /** Returns the `Fidelity` of the instruction that has `operands` and a literal of `literalWordCount` words. */
  computeFidelity(
    operands: readonly DecodedOperand[],
    literalWordCount: number,
    acceptsSharedDualSources = false,
  ): number {
    this.#constraintContext.acceptsSharedDualSources = acceptsSharedDualSources;
    let { fidelity } = this;
    for (let index = 0; index < operands.length; index++) {
      const operand = operands[index]!;
      if (operand.fidelity > fidelity) fidelity = operand.fidelity;
      // All operands share one literal, so they must agree on its length.
      if (literalWordCount > 1 && operand.literalWordCount === 1) return Fidelity.invalid;
    }
    if (!this.#satisfiesConstraints(this.#constraints, operands, literalWordCount)) return Fidelity.invalid;
    return fidelity === Fidelity.exact && this.#isShadowed(operands, literalWordCount) ? Fidelity.lossy : fidelity;
  }

  #isShadowed(operands: readonly DecodedOperand[], literalWordCount: number): boolean {
    if (this.#shadowingForm === undefined) this.#shadowingForm = findShadowingForm(this.#components) ?? null;
    const form = this.#shadowingForm;
    if (form === null) return false;
    for (const [index, syntax] of form.operands.entries()) if (!acceptsOperand(syntax, operands[index]!)) return false;
    return this.#satisfiesConstraints(form.constraints, operands, literalWordCount);
  }

  #satisfiesConstraints(
    constraints: readonly Constraint[],
    operands: readonly DecodedOperand[],
    literalWordCount: number,
  ): boolean {
    if (constraints.length === 0) return true;
    const context = this.#constraintContext;
    context.words = this.#words;
    context.literalWordCount = literalWordCount;
    for (let index = 0; index < operands.length; index++) {
      const slot = this.fields[index]!.constraintSlot;
      if (slot === NO_SLOT) continue;
      context.codes[slot] = operands[index]!.code;
      context.widths[slot] = operands[index]!.width;
    }
    for (let index = 0; index < constraints.length; index++) if (!constraints[index]!(context)) return false;
    return true;
  }
}
