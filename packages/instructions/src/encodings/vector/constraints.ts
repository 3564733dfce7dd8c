import { getBit, getField } from "../../forms/bits.ts";
import { isConstantCode, LITERAL_64_CODE, LITERAL_CODE } from "../../forms/constant-types.ts";
import type { ItemHandler } from "../../forms/encoding.ts";
import type { Constraint, ConstraintContext } from "../../forms/form.ts";
import { FIRST_VGPR_CODE, NO_CODE, type RegisterTable } from "../../forms/register-table.ts";
import type { ValueOperand } from "../../syntax/value-operand.ts";

/** Identifies a read over the constant bus. Reads of one register in two widths count separately. */
const getReadKey = (code: number, width: number): number => code + FIRST_VGPR_CODE * width;
const NO_READ = -1;

export const selectSources = (operands: readonly ValueOperand[]): ValueOperand[] =>
  operands.filter(({ spec }) => !spec.isWritten);

/**
 * Creates the constraint that `sources` read at most `limit` distinct scalar registers and literals. `implicitReads`
 * names the registers that the instruction reads in any case, and that `limit` already accounts for.
 */
export function createConstantBusConstraint(
  registers: RegisterTable,
  sources: readonly ValueOperand[],
  limit: number,
  implicitReads: readonly string[] = [],
): Constraint {
  const nullCode = registers.getSpecialRegister("null").singleCode;
  const implicitKeys = implicitReads.map((name) => {
    const { singleCode, pairCode } = registers.getSpecialRegister(name);
    return singleCode === NO_CODE ? getReadKey(pairCode, 2) : getReadKey(singleCode, 1);
  });
  const findReadKey = (context: ConstraintContext, { slot, spec }: ValueOperand): number => {
    const code = context.codes[slot]!;
    if (code >= FIRST_VGPR_CODE || code === nullCode) return NO_READ;
    if (code === LITERAL_CODE || (code === LITERAL_64_CODE && context.literalWordCount === 2))
      return getReadKey(LITERAL_CODE, spec.constants!.type.bitWidth === 64 ? 2 : 1);
    return isConstantCode(code) ? NO_READ : getReadKey(code, context.widths[slot] || 1);
  };
  return (context) => {
    let readCount = 0;
    for (let index = 0; index < sources.length; index++) {
      const key = findReadKey(context, sources[index]!);
      if (key === NO_READ || implicitKeys.includes(key)) continue;
      let firstIndex = 0;
      while (firstIndex < index && findReadKey(context, sources[firstIndex]!) !== key) firstIndex++;
      if (firstIndex < index || ++readCount <= limit) continue;
      const code = key % FIRST_VGPR_CODE;
      const operandDescription =
        code === LITERAL_CODE ? "the literal" : `operand ${registers.formatRegister(code, key >> 8)}`;
      return context.reject(`${operandDescription} exceeds the constant bus limit of ${limit}`, sources[index]!.slot);
    }
    return true;
  };
}

/** Handles `bus(LIMIT,REGISTER...)`. With `last`, the registers are exempt only as the last source. */
export const addConstantBusConstraint: ItemHandler = (form, [limit, ...args]) => {
  const { registers } = form.catalog;
  const sources = selectSources(form.valueOperands);
  const registerNames = args.filter((argument) => argument !== "last");
  if (!args.includes("last"))
    return void form.operandConstraints.push(
      createConstantBusConstraint(registers, sources, Number(limit), registerNames),
    );
  const checkBus = createConstantBusConstraint(registers, sources, Number(limit));
  const exemptCodes = registerNames.map((name) => registers.getSpecialRegister(name).singleCode);
  const lastSlot = sources.at(-1)!.slot;
  form.operandConstraints.push((context) => exemptCodes.includes(context.codes[lastSlot]!) || checkBus(context));
};

/** Tests whether the operands in two slots have a vector register in common. */
export function hasOverlap({ codes, widths }: ConstraintContext, slot: number, otherSlot: number): boolean {
  const [code, otherCode] = [codes[slot]!, codes[otherSlot]!];
  return code >= FIRST_VGPR_CODE && code < otherCode + widths[otherSlot]! && otherCode < code + widths[slot]!;
}

function createOverlapHandler(allowsEqual: boolean, message: string): ItemHandler {
  return (form, sourceNames) => {
    form.hasOverlapConstraint = true;
    const destinationSlot = form.findValueOperand("vdst")!.slot;
    for (const name of sourceNames) {
      const { slot } = form.findValueOperand(name)!;
      form.operandConstraints.push(
        (context) =>
          (allowsEqual && context.codes[slot] === context.codes[destinationSlot]) ||
          !hasOverlap(context, slot, destinationSlot) ||
          context.reject(message, slot),
      );
    }
  };
}

/** Handles `apart(SOURCE...)`. */
export const addNoOverlapConstraint = createOverlapHandler(false, "this source must not overlap the destination");

/** Handles `sameOrApart(SOURCE...)`. */
export const addNoPartialOverlapConstraint = createOverlapHandler(
  true,
  "this source must not partially overlap the destination",
);

/** Handles `only(FIELD,VALUE)`: the modifier in that field must have its default value. */
export const addFixedValueConstraint: ItemHandler = (form, [name, value]) => {
  const field = form.getField(name!);
  const message = `${form.mnemonic} accepts only the default value of ${name}`;
  form.modifierConstraints.push(
    (context) => getField(context.words, field) === Number(value) || context.reject(message),
  );
};

/** Handles `lowScalar(SOURCE,BIT...)`: the bits, which select a high half, must be clear if the source is an SGPR. */
export const addScalarLowHalfConstraint: ItemHandler = (form, [name, ...bitTexts]) => {
  const { slot } = form.findValueOperand(name!)!;
  const { registers } = form.catalog;
  const bits = bitTexts.map(Number);
  const isExempt = (code: number): boolean =>
    code >= FIRST_VGPR_CODE ||
    isConstantCode(code) ||
    code === registers.getSpecialRegister("null").pairCode ||
    registers.findNumberedFile(code) === registers.ttmps;
  form.operandConstraints.push(
    (context) =>
      isExempt(context.codes[slot]!) ||
      !bits.some((bit) => getBit(context.words, bit)) ||
      context.reject("op_sel and op_sel_hi must be 0 for this scalar source", slot),
  );
};
