import { formatHex } from "../../forms/bits.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import { addBitListModifier } from "../../syntax/list-modifiers.ts";
import {
  addFlagModifier,
  addIgnoredModifier,
  createFieldModifierHandler,
  createScatteredModifierHandler,
} from "../../syntax/modifiers.ts";
import { addOutputModifier } from "../../syntax/output-modifier.ts";
import { addLiteralOperand } from "../../syntax/value-operand.ts";
import {
  addConstantBusConstraint,
  addFixedValueConstraint,
  addNoOverlapConstraint,
  addNoPartialOverlapConstraint,
  addScalarLowHalfConstraint,
} from "./constraints.ts";
import { addDpp16Modifiers, addDpp8Modifiers } from "./dpp.ts";
import { addSecondInstruction } from "./dual-issue.ts";
import { addMatrixSource, addVccOperand } from "./operands.ts";

const addPrefix = (prefix: string, names: readonly string[]): string[] => names.map((name) => prefix + name);

const SDWA_SELECTIONS = ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
const MATRIX_FORMATS = addPrefix("MATRIX_FMT_", ["FP8", "BF8", "FP6", "BF6", "FP4"]);
const SCALE_ROWS = addPrefix("MATRIX_SCALE_", ["ROW0", "ROW1"]);
const SCALE_FORMATS = addPrefix("MATRIX_SCALE_FMT_", ["E8", "E5M3", "E4M3"]);

/** The names of each modifier's values, from 0 on. */
export const MODIFIER_VALUE_NAMES: Readonly<Record<string, readonly string[]>> = {
  dst_sel: SDWA_SELECTIONS,
  dst_unused: addPrefix("UNUSED_", ["PAD", "SEXT", "PRESERVE"]),
  src0_sel: SDWA_SELECTIONS,
  src1_sel: SDWA_SELECTIONS,
  matrix_a_fmt: MATRIX_FORMATS,
  matrix_b_fmt: MATRIX_FORMATS,
  matrix_a_scale: SCALE_ROWS,
  matrix_b_scale: SCALE_ROWS,
  matrix_a_scale_fmt: SCALE_FORMATS,
  matrix_b_scale_fmt: SCALE_FORMATS,
};

// The names of the vector modifiers, grouped by syntax.
export const VECTOR_FLAG_MODIFIERS = ["clamp", "matrix_a_reuse", "matrix_b_reuse"];
export const BIT_LIST_MODIFIERS = ["op_sel", "op_sel_hi", "neg_lo", "neg_hi", "neg"];
export const SDWA_MODIFIERS = ["dst_sel", "dst_unused", "src0_sel", "src1_sel"];
export const INTEGER_MODIFIERS = [
  ...Object.keys(MODIFIER_VALUE_NAMES).filter((name) => !SDWA_MODIFIERS.includes(name)),
  ..."bitop3 byte_sel scale_sel index_key cbsz abid blgp bound_ctrl fi".split(" "),
];

/** LLVM prints the truth table of `bitop3` in decimal up to this value. */
const MAX_DECIMAL_TRUTH_TABLE = 10;

const mapNames = (
  names: readonly string[],
  createHandler: (name: string) => ItemHandler,
): Record<string, ItemHandler> => Object.fromEntries(names.map((name) => [name, createHandler(name)]));

/** The default of an SDWA modifier is its last value: `DWORD` or `UNUSED_PRESERVE`. */
function createSdwaModifierHandler(name: string): ItemHandler {
  const valueNames = MODIFIER_VALUE_NAMES[name]!;
  return createFieldModifierHandler({ valueNames, defaultValue: valueNames.length - 1, isAlwaysPrinted: true });
}

export const VECTOR_ITEM_HANDLERS: Readonly<Record<string, ItemHandler>> = {
  ...mapNames(
    VECTOR_FLAG_MODIFIERS,
    (name) =>
      (form, [bit]) =>
        addFlagModifier(form, name, bit!),
  ),
  ...mapNames(BIT_LIST_MODIFIERS, () => addBitListModifier),
  ...mapNames(INTEGER_MODIFIERS, (name) => createScatteredModifierHandler(MODIFIER_VALUE_NAMES[name])),
  ...mapNames(SDWA_MODIFIERS, createSdwaModifierHandler),
  noclamp: (form, _args, name) => addIgnoredModifier(form, name),
  bitop3: createScatteredModifierHandler(undefined, (value) =>
    value <= MAX_DECIMAL_TRUTH_TABLE ? String(value) : formatHex(value),
  ),
  omod: addOutputModifier,
  dpp: addDpp16Modifiers,
  dpp8: addDpp8Modifiers,
  constant: addLiteralOperand,
  src0: addMatrixSource,
  src1: addMatrixSource,
  vcc: addVccOperand,
  pair: addSecondInstruction,
  bus: addConstantBusConstraint,
  only: addFixedValueConstraint,
  apart: addNoOverlapConstraint,
  sameOrApart: addNoPartialOverlapConstraint,
  lowScalar: addScalarLowHalfConstraint,
};
