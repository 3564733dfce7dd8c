import type { Field } from "./bits.ts";
import type { Form } from "./form.ts";
import type { Generation } from "./generations.ts";

/** Adds the operand, modifier or constraint that the shape item `name(args...)` stands for to `form`. */
export type ItemHandler = (form: Form, args: readonly string[], name: string) => void;

/** The bit layout that a family of instructions shares, such as SOP2 or VOP3. */
export interface Encoding {
  readonly name: string;
  /** The length in words, excluding any literal. */
  readonly wordCount: number;
  /** The bits of the first word that identify the encoding, and their value. */
  readonly mask: number;
  readonly value: number;
  /** The identifying bits of the second word, if the first word is not sufficient. */
  readonly secondMask?: number;
  readonly secondValue?: number;
  /** The fields by name. `op` holds the opcode. */
  readonly fields: Readonly<Record<string, Field>> & { readonly op: Field };
  /**
   * Fields that the hardware may obey even in a form whose syntax lacks them. Their bits that such a form does not use
   * are decoded as modifiers of these names, if any is set.
   */
  readonly unprintedModifiers?: Readonly<Record<string, Field>>;
  /** The number of low bits of `op` that select the instruction, if its other bits are unused. */
  readonly opcodeWidth?: number;
  /** Fields other than `op` that select the instruction. The tables give their values among a form's fixed bits. */
  readonly opcodeExtensions?: readonly Field[];
  /** A field that decides between the forms of one opcode, whatever the other bits are. */
  readonly formSelector?: Field;
  /** The source fields that can hold the operand code of a literal. */
  readonly literalFields?: readonly Field[];
  /** The values of the `marker` field that select the encoding, if `mask` does not cover that field. */
  readonly markerValues?: readonly number[];
  /** True if the first words are an instruction of their own, unless a particular second instruction follows. */
  readonly isPrefixed?: boolean;
  /** The handlers of shape items by name. Any other item is a `ValueOperand` in the field of its name. */
  readonly itemHandlers?: Readonly<Record<string, ItemHandler>>;
  /** True for the second half of a VOPD pair, which is never a statement by itself. */
  readonly isPartial?: boolean;
}

/** Encodings that share a table generator and a set of generated tables. */
export interface EncodingGroup {
  /** Returns short encodings before long ones, the order in which the encoder tries them. */
  getEncodings(generation: Generation): readonly Encoding[];
  readonly tableLoaders: Readonly<Record<Generation, () => Promise<{ readonly default: string }>>>;
}

/** Tests whether an instruction that starts with `firstWord` and `secondWord` has the identifying bits of `encoding`. */
export function matchesEncoding(
  { mask, value, secondMask = 0, secondValue = 0 }: Encoding,
  firstWord: number,
  secondWord: number,
): boolean {
  return ((firstWord ^ value) & mask) === 0 && ((secondWord ^ secondValue) & secondMask) === 0;
}
