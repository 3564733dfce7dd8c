import type { InstructionDesc, OperandDesc } from "./instruction-desc.ts";
import type { RegisterFile, RegisterId } from "./registers.ts";

/** The part of a 32-bit register that an operand selects, by SDWA or as a true16 half such as `v0.h`. */
export type OperandSelection = "dword" | "word0" | "word1" | "byte0" | "byte1" | "byte2" | "byte3";

interface OperandBase {
  /** The operand's role and type, and whether it is a use, a definition, tied or a partial write. */
  readonly desc: OperandDesc;
  /** The first register of the tuple; -1 unless `kind` is `register`. */
  readonly firstRegister: RegisterId;
  /** The number of 32-bit registers. 1 for `null` and the `src_*` registers at any width; 0 unless `kind` is `register`. */
  readonly registerCount: number;
  readonly neg: boolean;
  readonly abs: boolean;
  readonly sext: boolean;
  readonly sel: OperandSelection;
}

export interface RegisterOperand extends OperandBase {
  readonly kind: "register";
  readonly file: RegisterFile;
  /** The index of `firstRegister` in `file`. */
  readonly index: number;
}

/** Where an immediate is stored. `field` is a field of the instruction, such as `simm16`. */
export type ImmediateEncoding = "inlineInteger" | "inlineFloat" | "literal" | "literal64" | "field";

export interface ImmediateOperand extends OperandBase {
  readonly kind: "immediate";
  readonly encoding: ImmediateEncoding;
  /**
   * - `inlineInteger`, `inlineFloat`: the constant, such as -16 or 0.5.
   * - `literal`, `literal64`: the literal's first word, as a signed integer.
   * - `field`: the field's value, sign-extended if the hardware does so.
   */
  readonly value: number;
  /** The second word of a `literal64`, as a signed integer; otherwise 0. */
  readonly highWord: number;
}

export interface BranchTarget extends OperandBase {
  readonly kind: "branchTarget";
  /** The signed distance in bytes from the end of the instruction to the target. */
  readonly displacement: number;
}

export type Operand = RegisterOperand | ImmediateOperand | BranchTarget;

/**
 * The modifiers that follow the operands, by their names in assembly, such as `glc`, `clamp`, `op_sel` or `row_mask`.
 * A flag is 1 if set, and a list such as `op_sel:[1,0]` is a bit mask. A modifier that the form lacks is absent.
 */
export type Modifiers = Readonly<Partial<Record<string, number>>>;

/** An instruction without its address. It is immutable, so equal words may share one object. */
export interface DecodedInstruction {
  readonly desc: InstructionDesc;
  /** In bytes, with any literal. */
  readonly size: number;
  /**
   * In assembly order. An operand that is `off` is left out, and an image address list has one entry for each
   * element, so use `Operand.desc` rather than an index into `desc.operands` for memory instructions and exports.
   */
  readonly operands: readonly Operand[];
  readonly modifiers: Modifiers;
  /** The constant that a memory instruction adds to its address, in bytes. 0 if it has none, or `offset0` and `offset1`. */
  readonly memoryOffset: number;
}

/** An instruction at a position in a code section. */
export interface MachineInstruction extends DecodedInstruction {
  /** In bytes, from the start of the code. */
  readonly offset: number;
}

export interface InstructionDecoder {
  /** Decodes the instruction at `words[index]`. Returns `undefined` unless the words before `end` hold one. */
  decode(words: Uint32Array, index: number, end: number): DecodedInstruction | undefined;
}
