// How abstract values propagate through ALU instructions.

import { type InstructionDesc, InstructionFlag, type MachineInstruction, type Operand } from "@hsaco/instructions";
import { type AbstractValue, deriveValue, findInteger, isInvalidValue, isPointerDword } from "./abstract-value.ts";
import { findOperandValue, type RegisterState } from "./register-state.ts";

/**
 * - `copy`: the result is the source.
 * - `add`, `addWide`, `addWithCarry`: additions of 32 bits, of 64 bits, and of a high dword.
 * - `scale`: multiplications and left shifts.
 * - `merge`: the result's other bits come from another source.
 * - `mask`: with a constant, it keeps some bits of its source.
 * - `compute`: any other arithmetic.
 */
export type AluKind = "copy" | "add" | "addWide" | "addWithCarry" | "scale" | "merge" | "mask" | "compute";

/** An ALU instruction, or one component of a VOPD pair. */
export interface AluOperation {
  readonly kind: AluKind;
  readonly desc: InstructionDesc;
  /** The offset of the instruction. */
  readonly offset: number;
  readonly result: Operand | undefined;
  /** In assembly order, without carries. A result that is also read comes first. */
  readonly sources: readonly Operand[];
}

type KindsByType = Readonly<Partial<Record<"int32" | "int64" | "f32", AluKind>>>;

const KINDS_BY_OPERATION: Readonly<Partial<Record<InstructionDesc["operation"], KindsByType>>> = {
  move: { int32: "copy", int64: "copy" },
  readFirstLane: { int32: "copy" },
  add: { int32: "add", int64: "addWide", f32: "compute" },
  add3: { int32: "compute" },
  addWithCarry: { int32: "addWithCarry" },
  subtract: { int32: "compute", f32: "compute" },
  multiply: { int32: "scale", f32: "compute" },
  multiplyHigh: { int32: "compute" },
  multiplyAdd: { int32: "scale", int64: "addWide", f32: "compute" },
  minimum: { int32: "compute" },
  maximum: { int32: "compute" },
  shiftLeft: { int32: "scale", int64: "scale" },
  shiftLeftAdd: { int32: "scale", int64: "addWide" },
  addShiftLeft: { int32: "scale" },
  shiftLeftOr: { int32: "merge" },
  or: { int32: "merge" },
  or3: { int32: "merge" },
  xor: { int32: "merge" },
  and: { int32: "mask" },
  bitFieldExtract: { int32: "mask" },
  shiftRight: { int32: "mask" },
};

const TYPE_GROUPS: Readonly<Partial<Record<InstructionDesc["type"], keyof KindsByType>>> = {
  b32: "int32",
  i32: "int32",
  u32: "int32",
  b64: "int64",
  i64: "int64",
  u64: "int64",
  f32: "f32",
};

/** These read parts of registers, or other lanes. */
const PARTIAL_READ_FLAGS = InstructionFlag.dpp | InstructionFlag.sdwa | InstructionFlag.packed;

function classifyOperation({ operation, type, flags, unit, operands }: InstructionDesc): AluKind | undefined {
  if (flags & PARTIAL_READ_FLAGS) return undefined;
  if (operation === "convert") {
    const sourceType = operands[1]?.type;
    return (type === "f32" || type === "f64") && (sourceType === "i32" || sourceType === "u32") ? "compute" : undefined;
  }
  const typeGroup = TYPE_GROUPS[type];
  const kind = typeGroup && KINDS_BY_OPERATION[operation]?.[typeGroup];
  // Scalar bit operations also work on lane masks.
  return kind === "merge" && unit === "salu" ? undefined : kind;
}

function createOperation(
  desc: InstructionDesc,
  operands: readonly Operand[],
  offset: number,
): AluOperation | undefined {
  const kind = classifyOperation(desc);
  if (!kind) return undefined;
  const result = operands[0]!.desc.role === "result" ? operands[0] : undefined;
  const sources = operands.filter(({ desc: { role, isUse } }) => isUse && (role === "source" || role === "result"));
  return { kind, desc, offset, result, sources };
}

/** False if `listAluOperations` returns none for any instruction of `desc`. */
export const hasAluOperations = (desc: InstructionDesc): boolean =>
  [desc, ...desc.components].some((component) => classifyOperation(component) !== undefined);

/** Returns the operations of `instruction` through which values are tracked. */
export function listAluOperations({ desc, operands, offset }: MachineInstruction): AluOperation[] {
  const [firstDesc = desc, secondDesc] = desc.components;
  const splitIndex = secondDesc ? firstDesc.operands.length : operands.length;
  const first = createOperation(firstDesc, secondDesc ? operands.slice(0, splitIndex) : operands, offset);
  const second = secondDesc && createOperation(secondDesc, operands.slice(splitIndex), offset);
  return first && second ? [first, second] : first ? [first] : second ? [second] : [];
}

/** True for `x ^ x`, `x - x`, `x & 0` and `x * 0`, whose result is the same for every `x`. */
function hasConstantResult({ desc: { operation }, sources: [first, second] }: AluOperation): boolean {
  if (!first || !second) return false;
  if (first.firstRegister === second.firstRegister) return operation === "xor" || operation === "subtract";
  const hasZero = findInteger(first) === 0 || findInteger(second) === 0;
  return hasZero && (operation === "and" || operation === "multiply" || operation === "multiplyHigh");
}

/** Returns the first source that invalidates the result. Only low dwords count, since a high one may be unused. */
export function findInvalidSource(state: RegisterState, operation: AluOperation): AbstractValue | undefined {
  const { kind, sources } = operation;
  if (kind === "mask" && sources.filter((source) => findInteger(source) === undefined).length > 1) return undefined;
  const mayDropInvalidBits = kind === "mask" || kind === "compute";
  for (const source of sources) {
    const value = findOperandValue(state, source);
    if (isInvalidValue(value) && !(mayDropInvalidBits && value!.isPartlyValid))
      return hasConstantResult(operation) ? undefined : value;
  }
  return undefined;
}

/** Computes the sum of a pointer's low dword and a constant. */
function addPointerOffset(state: RegisterState, { sources, offset }: AluOperation): AbstractValue | undefined {
  const pointerIndex = isPointerDword(findOperandValue(state, sources[0]), 0) ? 0 : 1;
  const pointer = findOperandValue(state, sources[pointerIndex]);
  const addend = findInteger(sources[1 - pointerIndex]);
  return pointer && isPointerDword(pointer, 0) && addend !== undefined
    ? deriveValue(pointer, offset, { pointerOffset: pointer.pointerOffset + addend })
    : undefined;
}

/**
 * Computes the high dword of a sum from dword `dwordIndex` of its sources. A 64-bit index may hold an ID in its high
 * dword, so an ID is propagated only if the other addend is a constant.
 */
function addHighDwords(
  state: RegisterState,
  { sources, offset }: AluOperation,
  dwordIndex: number,
): AbstractValue | undefined {
  const propagatesIds = dwordIndex === 0 && sources.some((source) => findInteger(source) !== undefined);
  for (const source of sources) {
    const value = findOperandValue(state, source, dwordIndex);
    if (value?.kind === "nonPointerField" || isPointerDword(value, 1) || (value?.kind === "initial" && propagatesIds))
      return deriveValue(value!, offset);
  }
  return undefined;
}

/** Returns the sources that `operation` multiplies or shifts left. */
function getScaledSources({ desc: { operation, flags }, sources }: AluOperation): readonly Operand[] {
  if (operation === "multiply" || operation === "multiplyAdd") return sources.slice(0, 2);
  if (operation !== "shiftLeft" && operation !== "shiftLeftAdd" && operation !== "shiftLeftOr") return [];
  return [sources[flags & InstructionFlag.reversesSources ? 1 : 0]!];
}

/** Computes the abstract value of dword `dwordIndex` of the operation's result. */
export function computeResult(
  state: RegisterState,
  operation: AluOperation,
  dwordIndex: number,
): AbstractValue | undefined {
  const { kind, sources, offset } = operation;
  if (kind === "copy") {
    const value = findOperandValue(state, sources[0], dwordIndex);
    return value && deriveValue(value, offset);
  }
  if (kind === "addWithCarry") return addHighDwords(state, operation, 0);
  if (dwordIndex > 0) return kind === "addWide" ? addHighDwords(state, operation, dwordIndex) : undefined;
  const invalidSource = findInvalidSource(state, operation);
  if (invalidSource) return deriveValue(invalidSource, offset, kind === "merge" ? { isPartlyValid: true } : undefined);
  if (kind === "add" || kind === "addWide")
    return sources.length === 2 ? addPointerOffset(state, operation) : undefined;
  if (kind === "compute") return undefined;
  for (const source of getScaledSources(operation)) {
    const value = findOperandValue(state, source);
    if (isPointerDword(value, 0)) return deriveValue(value!, offset, { kind: "scaledPointer" });
  }
  return undefined;
}
