import { WORD_SIZE } from "@hsaco/core";
import type { DecodedInstruction, InstructionDesc, Modifiers, Operand, RegisterFile } from "../desc/index.ts";
import { createTextTemplate, type TextTemplate } from "../printer/text-template.ts";
import { Fidelity } from "./fidelity.ts";
import type { DecodedOperand } from "./operand.ts";
import type { Plan } from "./plan.ts";

/** A tuple of registers that an explicit operand names. */
export interface RegisterAccess {
  readonly file: RegisterFile;
  /** The index of the first register in `file`. */
  readonly first: number;
  readonly count: number;
  readonly read: boolean;
  readonly written: boolean;
}

/** A decoded instruction with its assembly text. */
export interface PrintableInstruction extends DecodedInstruction {
  /** The length in words, including any literal. */
  readonly wordCount: number;
  /** The text as `llvm-objdump` prints it. */
  readonly text: string;
  /** True if `text` assembles to the same words. */
  readonly isExact: boolean;
  /** False if an operand or a modifier violates a constraint of the form, such as alignment or the constant bus limit. */
  readonly isValid: boolean;
  /** Returns the text with `expression` in place of the literal or the branch offset. */
  formatWithExpression(expression: string): string;
  /** Generalizes the text over register numbers. The instruction must be exact, and be the one at `words[index]`. */
  createTemplate(words: Uint32Array, index: number): TextTemplate;
  /** Returns the registers of the explicit operands, in assembly order. */
  registers(): RegisterAccess[];
}

export class Instruction implements PrintableInstruction {
  readonly desc: InstructionDesc;
  readonly size: number;
  readonly operands: readonly Operand[];
  readonly modifiers: Modifiers;
  readonly memoryOffset: number;
  /** The plan and the operands of the printed text. `printAs` replaces them. */
  #plan: Plan;
  #operands: readonly DecodedOperand[];

  constructor(plan: Plan, operands: readonly DecodedOperand[], wordCount: number, memoryOffset: number) {
    this.desc = plan.desc;
    this.size = WORD_SIZE * wordCount;
    this.operands = operands as readonly Operand[];
    this.modifiers = plan.modifiers;
    this.memoryOffset = memoryOffset;
    this.#plan = plan;
    this.#operands = operands;
  }

  /** Makes `instruction` print as `other`, which is a decoding of the same words by another form. */
  static printAs(instruction: Instruction, other: Instruction): void {
    instruction.#plan = other.#plan;
    instruction.#operands = other.#operands;
  }

  get wordCount(): number {
    return this.size / WORD_SIZE;
  }

  get text(): string {
    return this.#plan.textLayout.format(this.#operands);
  }

  get isExact(): boolean {
    return this.computeFidelity() === Fidelity.exact;
  }

  get isValid(): boolean {
    return this.computeFidelity() !== Fidelity.invalid;
  }

  formatWithExpression(expression: string): string {
    return this.#plan.textLayout.format(this.#operands, expression);
  }

  createTemplate(words: Uint32Array, index: number): TextTemplate {
    return createTextTemplate(this.#plan, this.#operands, words, index);
  }

  registers(): RegisterAccess[] {
    return this.operands
      .filter((operand) => operand.kind === "register")
      .map(({ file, index, registerCount, desc }) => ({
        file,
        first: index,
        count: registerCount,
        read: desc.isUse,
        written: desc.isDef,
      }));
  }

  protected computeFidelity(acceptsSharedDualSources = false): number {
    return this.#plan.computeFidelity(this.#operands, this.wordCount - this.#plan.wordCount, acceptsSharedDualSources);
  }
}

/** An instruction for an assembler that has the option `acceptsSharedDualSources`. */
export class SharedSourceInstruction extends Instruction {
  protected override computeFidelity(): number {
    return super.computeFidelity(true);
  }
}

/** An instruction whose text names register halves, on a target where the assembler does not accept them. */
export class True16Instruction extends Instruction {
  protected override computeFidelity(): number {
    return Math.max(super.computeFidelity(), Fidelity.lossy);
  }
}
