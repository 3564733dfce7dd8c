// Which bits of the result of a 32-bit or 64-bit integer operation are undefined. Masks and shifts by constants are
// exact, since code often packs defined and undefined fields into one register and extracts only the defined ones.

import { InstructionFlag, type InstructionDesc, type OperationClass } from "@hsaco/instructions";

export interface IntegerInput {
  readonly undefinedBits: bigint;
  readonly constant: bigint | undefined;
  /** True if the input stays undefined under a mask that is not a constant. */
  readonly survivesMasking: boolean;
}

const ALL_BITS = -1n;
const ZERO: IntegerInput = { undefinedBits: 0n, constant: 0n, survivesMasking: false };

const toInput = (undefinedBits: bigint): IntegerInput => ({
  undefinedBits,
  constant: undefined,
  survivesMasking: false,
});

/** A sum is certain to depend on an undefined bit only in that position, since there may be no carry. */
const add = (...inputs: IntegerInput[]): bigint => inputs.reduce((bits, input) => bits | input.undefinedBits, 0n);

function and(left: IntegerInput, right: IntegerInput): bigint {
  const getKeptBits = (input: IntegerInput, mask: IntegerInput): bigint =>
    input.undefinedBits & (mask.constant ?? (input.survivesMasking ? ALL_BITS : mask.undefinedBits));
  return getKeptBits(left, right) | getKeptBits(right, left);
}

const or = (...inputs: IntegerInput[]): bigint =>
  inputs.reduce((bits, { constant = 0n }) => bits & ~constant, add(...inputs));

/** The lowest undefined bit of a factor affects all higher bits of the product. */
function multiply(left: IntegerInput, right: IntegerInput): bigint {
  const bits = left.constant === 0n || right.constant === 0n ? 0n : add(left, right);
  return -(bits & -bits);
}

function shiftBits(input: IntegerInput, amount: IntegerInput, direction: 1n | -1n, width: number): bigint {
  const amountMask = BigInt(width - 1);
  if (amount.constant !== undefined) return input.undefinedBits << (direction * (amount.constant & amountMask));
  const isUndefined = BigInt.asIntN(width, input.undefinedBits) === ALL_BITS || amount.undefinedBits & amountMask;
  return isUndefined && input.constant !== 0n ? ALL_BITS : 0n;
}

/** The scalar instruction has the offset and the width in one operand. */
function extractField([input, second, third]: readonly IntegerInput[], width: number): bigint {
  const fieldWidth = third ? third.constant : second!.constant && second!.constant >> 16n;
  const bits = shiftBits(input!, second!, -1n, width);
  return fieldWidth === undefined ? bits & 1n : BigInt.asUintN(Number(fieldWidth & (third ? 31n : 127n)), bits);
}

type BitTransfer = (inputs: readonly IntegerInput[], width: number) => bigint;

const TRANSFERS: Readonly<Partial<Record<OperationClass, BitTransfer>>> = {
  add: (inputs) => add(...inputs),
  add3: (inputs) => add(...inputs),
  addWithCarry: (inputs) => add(...inputs),
  subtract: (inputs) => add(...inputs),
  subtractWithBorrow: (inputs) => add(...inputs),
  xor: (inputs) => add(...inputs),
  not: (inputs) => add(...inputs),
  or: (inputs) => or(...inputs),
  or3: (inputs) => or(...inputs),
  and: ([left, right]) => and(left!, right!),
  andOr: ([left, right, other]) => or(toInput(and(left!, right!)), other!),
  multiply: ([left, right]) => multiply(left!, right!),
  multiplyAdd: ([left, right, addend = ZERO]) => multiply(left!, right!) | addend.undefinedBits,
  shiftLeft: ([input, amount], width) => shiftBits(input!, amount!, 1n, width),
  shiftRight: ([input, amount], width) => shiftBits(input!, amount!, -1n, width),
  shiftLeftOr: ([input, amount, other], width) => or(toInput(shiftBits(input!, amount!, 1n, width)), other!),
  // The scalar instructions have the amount in their mnemonics.
  shiftLeftAdd: ([input, second, addend], width) =>
    addend
      ? shiftBits(input!, second!, 1n, width) | addend.undefinedBits
      : multiply(input!, toInput(0n)) | add(second!),
  addShiftLeft: ([left, right, amount], width) => shiftBits(toInput(add(left!, right!)), amount!, 1n, width),
  bitFieldExtract: extractField,
};

/** True if `computeUndefinedBits` supports the instruction. */
export function isIntegerOperation({ operation, type, flags }: InstructionDesc): boolean {
  return (
    operation in TRANSFERS && /^[biu](32|64)$/.test(type) && !(flags & (InstructionFlag.sdwa | InstructionFlag.packed))
  );
}

/** Returns the undefined bits of a result of `width` bits, for `inputs` in assembly order. Higher bits may be set. */
export function computeUndefinedBits(desc: InstructionDesc, inputs: readonly IntegerInput[], width: number): bigint {
  const isReversed = (desc.flags & InstructionFlag.reversesSources) !== 0;
  return TRANSFERS[desc.operation]!(isReversed ? [inputs[1]!, inputs[0]!, ...inputs.slice(2)] : inputs, width);
}
