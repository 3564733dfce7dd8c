// An instruction, or one half of a VOPD pair, as the transfer functions see it.

import { findFloorItem } from "@hsaco/core";
import {
  type OperationClass,
  getBitWidth,
  type InstructionDesc,
  type Modifiers,
  type Operand,
  type OperandSelection,
} from "@hsaco/instructions";
import { getFirstRegister } from "@hsaco/machine-code";
import { findConstant } from "../initial-values/find-constant.ts";
import { ALL_BITS, type InstructionPosition, type UndefinedValue, type ValueReader } from "./undefined-value.ts";

/** What the transfer functions need to know besides the instruction. */
export interface EvaluationContext {
  readonly readValue: ValueReader;
  /** Compilers use any register for a value that is undefined in the source, and start lane masks from such values. */
  readonly isCompilerGenerated: boolean;
  /** True if a result counts as undefined even if that depends on other values or on the lane. */
  readonly includesPossibleValues: boolean;
  /** True if buffer instructions may access the stack. */
  readonly hasScratch: boolean;
}

export interface Operation {
  readonly desc: InstructionDesc;
  readonly modifiers: Modifiers;
  /** With the banks of their VGPRs applied. */
  readonly operands: readonly Operand[];
}

/** Some undefined bits of a register, and the value from which they come. */
export interface UndefinedBits {
  readonly bits: number;
  readonly source: UndefinedValue;
}

/** Operations whose result does not depend on one source if another is 0. */
const MASKING_OPERATIONS: ReadonlySet<OperationClass> = new Set([
  "and",
  "andOr",
  "multiply",
  "multiplyHigh",
  "multiplyAdd",
]);

export const LOW_HALF = 0xffff;
export const HIGH_HALF: number = 0xffff << 16;

const SELECTED_BITS: Readonly<Record<OperandSelection, number>> = {
  dword: ALL_BITS,
  word0: LOW_HALF,
  word1: HIGH_HALF,
  byte0: 0xff,
  byte1: 0xff << 8,
  byte2: 0xff << 16,
  byte3: 0xff << 24,
};

export const getSelectedBits = ({ sel }: Operand): number => SELECTED_BITS[sel];

/** Returns the number of bits that an operand has in each lane; `Infinity` if its type does not say. */
export const getOperandWidth = ({ desc }: Operand): number => (getBitWidth(desc.type) ?? Infinity) * desc.elementCount;

/** Returns the value in dword `dwordIndex` of `operand`, if that is a register. */
export function readOperand(
  { readValue }: EvaluationContext,
  operand: Operand | undefined,
  dwordIndex = 0,
): UndefinedValue | undefined {
  return operand && dwordIndex < operand.registerCount ? readValue(operand.firstRegister + dwordIndex) : undefined;
}

/** Returns the value in each dword of `operand`. */
export function readDwords(context: EvaluationContext, operand: Operand): (UndefinedValue | undefined)[] {
  const values: (UndefinedValue | undefined)[] = [];
  for (let index = 0; index < operand.registerCount; index++) values.push(readOperand(context, operand, index));
  return values;
}

/** Returns `operand` as a constant if it is a factor or a mask into which one was moved shortly before. */
function substituteConstant({ decodedFunction, index }: InstructionPosition, operand: Operand): Operand {
  const { blocks, instructionList: list } = decodedFunction.machineFunction;
  const isCandidate = operand.desc.role === "source" && operand.registerCount === 1 && operand.sel === "dword";
  if (!isCandidate || !MASKING_OPERATIONS.has(list.getDesc(index).operation)) return operand;
  const block = findFloorItem(blocks, index, ({ startIndex }) => startIndex)!;
  const value = findConstant(list, block, index, operand.firstRegister);
  if (value === undefined) return operand;
  return {
    ...operand,
    kind: "immediate",
    encoding: "literal",
    value,
    highWord: 0,
    firstRegister: -1,
    registerCount: 0,
  };
}

/** Decodes the instruction at `position` into one operation, or two for a VOPD pair. */
export function decodeOperations(position: InstructionPosition): Operation[] {
  const list = position.decodedFunction.machineFunction.instructionList;
  const { desc, modifiers, operands: encodedOperands } = list.decode(position.index);
  let accessPosition = list.getAccessStart(position.index);
  const operands = encodedOperands.map((operand) => {
    const firstRegister = operand.kind === "register" ? getFirstRegister(list.accesses[accessPosition++]!) : -1;
    return substituteConstant(
      position,
      firstRegister === operand.firstRegister ? operand : { ...operand, firstRegister },
    );
  });
  const [first, second] = desc.components;
  if (!first || !second) return [{ desc, modifiers, operands }];
  return [
    { desc: first, modifiers, operands: operands.slice(0, first.operands.length) },
    { desc: second, modifiers, operands: operands.slice(first.operands.length) },
  ];
}
