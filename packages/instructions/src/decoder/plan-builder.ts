import type { InstructionDesc, OperandDesc, OperandSummary } from "../desc/index.ts";
import { getField, MAX_WORD_COUNT, NO_FIELD, setBit, setField, type Field } from "../forms/bits.ts";
import { createFilledArray } from "../forms/collections.ts";
import type { Form } from "../forms/form.ts";
import type { OperandSpec } from "../forms/operand-spec.ts";
import type { RegisterTable } from "../forms/register-table.ts";
import { BranchDecoder } from "./branch-decoder.ts";
import { DescTable } from "./desc-table.ts";
import { Fidelity } from "./fidelity.ts";
import { DecodedOperand, type OperandDecoder, type OperandFormatter } from "./operand.ts";
import { DecodedConstraintContext, NO_SLOT, OperandField, Plan, type PlanComponent, type SyntaxToken } from "./plan.ts";
import { computeLayoutKey, ValueDecoder, type ValueLayout } from "./value-decoder.ts";

export type { SyntaxToken };

/** The objects that all plans of one target share. */
export class PlanResources {
  readonly descTable = new DescTable();
  readonly constraintContext = new DecodedConstraintContext();
  readonly #registers: RegisterTable;
  readonly #branchDecoders = new Map<OperandDesc, BranchDecoder>();
  readonly #valueDecoders = new Map<OperandDesc, Map<OperandSpec, Map<number, ValueDecoder>>>();

  constructor(registers: RegisterTable) {
    this.#registers = registers;
  }

  getBranchDecoder(desc: OperandDesc): BranchDecoder {
    return this.#branchDecoders.getOrInsertComputed(desc, () => new BranchDecoder(desc));
  }

  getValueDecoder(desc: OperandDesc, layout: ValueLayout): ValueDecoder {
    return this.#valueDecoders
      .getOrInsertComputed(desc, () => new Map())
      .getOrInsertComputed(layout.spec, () => new Map())
      .getOrInsertComputed(computeLayoutKey(layout), () => new ValueDecoder(this.#registers, desc, layout));
  }
}

/** Builds the `Plan` of one instruction. The operand and modifier syntaxes of its form call the public methods. */
export class PlanBuilder {
  /** The instruction's words, padded to `MAX_WORD_COUNT`. */
  readonly words: Uint32Array;
  /** The modifiers of the form that is being decoded, by name. */
  modifiers: Record<string, number> = {};
  /** The length in words, excluding any literal. An image address list increases it. */
  wordCount = 0;
  memoryOffset = 0;
  literalOffsetScale = 0;
  readonly #resources: PlanResources;
  readonly #fields: OperandField[] = [];
  readonly #components: PlanComponent[] = [];
  /** The bits of `#fields`, and those among them on which the plan itself depends. */
  readonly #fieldMask = new Uint32Array(MAX_WORD_COUNT);
  readonly #dependencyMask = new Uint32Array(MAX_WORD_COUNT);
  #fidelity: number = Fidelity.exact;
  #form!: Form;
  #desc!: InstructionDesc;

  constructor(resources: PlanResources, words: Uint32Array) {
    this.#resources = resources;
    this.words = words;
  }

  /** Returns `undefined` if the words use a reserved encoding of `form`. */
  build(form: Form): Plan | undefined {
    const { descTable, constraintContext } = this.#resources;
    this.wordCount = form.encoding.wordCount;
    let desc = this.#addComponent(form);
    let constraints = form.operandConstraints;
    if (desc && form.dualIssue) {
      const secondForm = form.dualIssue.findSecondForm(this.words);
      const secondDesc = secondForm && this.#addComponent(secondForm);
      if (!secondDesc) return undefined;
      desc = descTable.getPairDesc(desc, secondDesc);
      constraints = [...constraints, form.dualIssue.getConstraint(secondForm)];
    }
    if (!desc) return undefined;
    const patternMasks: number[] = [];
    const unusedBits = new Uint32Array(MAX_WORD_COUNT);
    for (let index = 0; index < this.wordCount; index++) {
      patternMasks.push(~this.#fieldMask[index]! | this.#dependencyMask[index]!);
      unusedBits[index] = this.#getModifiedUnusedBits(index);
    }
    if (unusedBits.some(Boolean)) this.#decodeUnusedBits(form, unusedBits);
    const components = this.#components;
    return new Plan({
      patternMasks,
      words: this.words,
      desc,
      modifiers: Object.freeze(
        components.length > 1 ? { ...components[0]!.modifiers, ...this.modifiers } : this.modifiers,
      ),
      memoryOffset: this.memoryOffset,
      literalOffsetScale: this.literalOffsetScale,
      fields: this.#fields,
      components,
      constraints,
      constraintContext,
      fidelity: this.#fidelity,
    });
  }

  markLossy(): void {
    this.#fidelity ||= Fidelity.lossy;
  }

  markInvalid(): void {
    this.#fidelity = Fidelity.invalid;
  }

  /** Records that the plan depends on `bit`, although that belongs to an operand field. */
  addDependency(bit: number): void {
    setBit(this.#dependencyMask, bit);
  }

  /** Adds a register or constant operand, and returns its token. */
  addValue(summary: OperandSummary, layout: ValueLayout, constraintSlot = NO_SLOT): SyntaxToken {
    const decoder = this.#resources.getValueDecoder(this.getOperandDesc(summary), layout);
    return this.#addField(layout.field, decoder, constraintSlot);
  }

  /** Adds an immediate whose value is part of the plan, and returns its token. */
  addImmediate(summary: OperandSummary, value: number, formatter: OperandFormatter): SyntaxToken {
    const desc = this.getOperandDesc(summary);
    const operand = new DecodedOperand({ kind: "immediate", desc, formatter, encoding: "field", value });
    return this.#addField(NO_FIELD, { cache: createFilledArray(1, operand), decodeOperand: () => operand });
  }

  /** Adds an immediate that is the word after the instruction, and returns its token. */
  addLiteral(
    summary: OperandSummary,
    formatWord: (word: number) => string,
    isExact: (word: number) => boolean,
  ): SyntaxToken {
    const desc = this.getOperandDesc(summary);
    const formatter: OperandFormatter = ({ value }, expression) => expression ?? formatWord(value);
    const decodeOperand = (_fieldValue: number, value: number): DecodedOperand => {
      const fidelity = isExact(value) ? Fidelity.exact : Fidelity.lossy;
      return new DecodedOperand({ kind: "immediate", desc, formatter, encoding: "literal", value, fidelity });
    };
    return this.#addField(NO_FIELD, { cache: createFilledArray(1, undefined), decodeOperand });
  }

  /** Adds a branch target whose `field` holds a signed distance in words, and returns its token. */
  addBranchTarget(summary: OperandSummary, field: Field): SyntaxToken {
    return this.#addField(field, this.#resources.getBranchDecoder(this.getOperandDesc(summary)));
  }

  /** Decodes the modifiers of `form` and then its operands, whose descriptions and widths depend on the modifiers. */
  #addComponent(form: Form): InstructionDesc | undefined {
    const { descTable, constraintContext } = this.#resources;
    this.modifiers = {};
    for (const modifier of form.modifiers) modifier.decode?.(this);
    constraintContext.words = this.words;
    if (!form.modifierConstraints.every((constraint) => constraint(constraintContext))) this.markInvalid();
    this.#form = form;
    this.#desc = descTable.getDesc(form, this.modifiers);
    const operandTokens: (readonly SyntaxToken[])[] = [];
    for (const operand of form.operands) {
      const tokens = operand.decode(this);
      if (!tokens) return undefined;
      if (tokens.length > 0) operandTokens.push(tokens);
    }
    this.#components.push({ form, operandTokens, modifiers: this.modifiers });
    return this.#desc;
  }

  getOperandDesc(summary: OperandSummary): OperandDesc {
    return this.#desc.operands[this.#form.operandSummaries.indexOf(summary)]!;
  }

  #addField(field: Field, decoder: OperandDecoder, constraintSlot = NO_SLOT): SyntaxToken {
    if (field !== NO_FIELD) setField(this.#fieldMask, field, -1);
    return this.#fields.push(new OperandField(field, decoder, constraintSlot)) - 1;
  }

  #decodeUnusedBits({ encoding }: Form, unusedBits: Uint32Array): void {
    this.markLossy();
    for (const [name, field] of Object.entries(encoding.unprintedModifiers ?? {}))
      if (getField(unusedBits, field) !== 0) this.modifiers[name] = getField(unusedBits, field);
  }

  /** Returns the bits that no operand or modifier uses, and that differ from the values that the encoder gives them. */
  #getModifiedUnusedBits(wordIndex: number): number {
    let baseWord = 0;
    let usedMask = this.#fieldMask[wordIndex]!;
    for (const { form } of this.#components) {
      if (wordIndex >= form.baseWords.length) continue;
      baseWord |= form.baseWords[wordIndex]!;
      usedMask |= form.variableMask[wordIndex]! & ~form.operandMask[wordIndex]!;
    }
    return (this.words[wordIndex]! ^ baseWord) & ~usedMask;
  }
}
