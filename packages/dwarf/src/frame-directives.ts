import { encodeSleb, encodeUleb } from "@hsaco/core";
import { DATA_ALIGNMENT, FrameOpcode, PACKED_OPERAND_MASK } from "./constants.ts";

/** A `register` is a DWARF register number, a `count` is unsigned, and an `offset` is signed. */
export type FrameOperandKind = "register" | "count" | "offset" | "byte";

export interface FrameDirectiveDesc {
  readonly operands: readonly FrameOperandKind[];
  /** A group of operands that follows one or more times. */
  readonly repeatedOperands?: readonly FrameOperandKind[];
  /** Encodes the call frame instruction. `cfaOffset` is the offset of the CFA rule before it. */
  encode(operands: readonly number[], cfaOffset: number): number[];
  /** Returns the offset of the CFA rule after the directive, if that changes. */
  getCfaOffset?(operands: readonly number[], cfaOffset: number): number;
}

/** `DW_OP_*` */
const Operation = { swap: 0x16, reg0: 0x50, regx: 0x90, piece: 0x93, derefSize: 0x94, bitPiece: 0x9d } as const;
/** `DW_OP_LLVM_*`, each after the prefix `DW_OP_LLVM_user`. */
const LlvmOperation = { offsetUconst: [0xe9, 5], callFrameEntryReg: [0xe9, 7], selectBitPiece: [0xe9, 12] } as const;
const SHORT_REGISTER_COUNT = 32;

const encodeWithUlebs = (opcode: number | readonly number[], ...operands: number[]): number[] =>
  [opcode, ...operands.map(encodeUleb)].flat();

/** Defines a directive whose instruction is `opcode`, followed by each operand in ULEB128. */
function definePlain(opcode: number, ...operands: FrameOperandKind[]): FrameDirectiveDesc {
  return { operands, encode: (values) => encodeWithUlebs(opcode, ...values) };
}

function encodeOffsetRule(register: number, offset: number, opcode: number, signedOpcode: number): number[] {
  const factoredOffset = Math.trunc(offset / DATA_ALIGNMENT);
  if (factoredOffset < 0) return [...encodeWithUlebs(signedOpcode, register), ...encodeSleb(factoredOffset)];
  return opcode === FrameOpcode.offsetExtended && register <= PACKED_OPERAND_MASK
    ? encodeWithUlebs(FrameOpcode.offset | register, factoredOffset)
    : encodeWithUlebs(opcode, register, factoredOffset);
}

const encodeSavedRegister = (register: number, offset: number): number[] =>
  encodeOffsetRule(register, offset, FrameOpcode.offsetExtended, FrameOpcode.offsetExtendedSf);

function encodeExpressionRule(register: number, ...operations: (readonly number[])[]): number[] {
  const expression = operations.flat();
  return [...encodeWithUlebs(FrameOpcode.expression, register, expression.length), ...expression];
}

const encodeRegisterLocation = (register: number): number[] =>
  register < SHORT_REGISTER_COUNT ? [Operation.reg0 + register] : encodeWithUlebs(Operation.regx, register);

const encodeRegisterPiece = (register: number, bitCount: number): number[] => [
  ...encodeRegisterLocation(register),
  ...(bitCount % 8 === 0
    ? encodeWithUlebs(Operation.piece, bitCount / 8)
    : encodeWithUlebs(Operation.bitPiece, bitCount, 0)),
];

/** `lanes` has a register, a lane index and a lane size in bits for each part of the value. */
function encodeLaneLocation(lanes: readonly number[]): number[] {
  const parts = Array.from({ length: lanes.length / 3 }, (_, index) => lanes.slice(3 * index, 3 * index + 3));
  return parts.flatMap(([register, lane, bitCount]) => [
    ...encodeRegisterLocation(register!),
    ...(parts.length === 1 && bitCount! % 8 === 0
      ? encodeWithUlebs(LlvmOperation.offsetUconst, (lane! * bitCount!) / 8)
      : encodeWithUlebs(Operation.bitPiece, bitCount!, lane! * bitCount!)),
  ]);
}

/** Selects each lane from one of the two locations on the stack, by the value that `mask` had on entry. */
const encodeLaneSelection = (laneBitCount: number, mask: number, maskBitCount: number): number[] => [
  ...encodeWithUlebs(LlvmOperation.callFrameEntryReg, mask),
  Operation.derefSize,
  (maskBitCount / 8) & 0xff,
  ...encodeWithUlebs(LlvmOperation.selectBitPiece, laneBitCount, maskBitCount),
];

const getSecondOperand = (operands: readonly number[]): number => operands[1]!;

/** The `.cfi_*` directives that add a call frame instruction, by their names without the prefix. */
export const FRAME_DIRECTIVES: Readonly<Record<string, FrameDirectiveDesc>> = {
  def_cfa: { ...definePlain(FrameOpcode.defCfa, "register", "offset"), getCfaOffset: getSecondOperand },
  llvm_def_aspace_cfa: {
    ...definePlain(FrameOpcode.llvmDefAspaceCfa, "register", "offset", "count"),
    getCfaOffset: getSecondOperand,
  },
  def_cfa_register: definePlain(FrameOpcode.defCfaRegister, "register"),
  def_cfa_offset: { ...definePlain(FrameOpcode.defCfaOffset, "offset"), getCfaOffset: ([offset]) => offset! },
  adjust_cfa_offset: {
    operands: ["offset"],
    encode: ([adjustment], cfaOffset) => encodeWithUlebs(FrameOpcode.defCfaOffset, cfaOffset + adjustment!),
    getCfaOffset: ([adjustment], cfaOffset) => cfaOffset + adjustment!,
  },
  offset: { operands: ["register", "offset"], encode: ([register, offset]) => encodeSavedRegister(register!, offset!) },
  rel_offset: {
    operands: ["register", "offset"],
    encode: ([register, offset], cfaOffset) => encodeSavedRegister(register!, offset! - cfaOffset),
  },
  val_offset: {
    operands: ["register", "offset"],
    encode: ([register, offset]) =>
      encodeOffsetRule(register!, offset!, FrameOpcode.valOffset, FrameOpcode.valOffsetSf),
  },
  restore: {
    operands: ["register"],
    encode: ([register]) =>
      register! <= PACKED_OPERAND_MASK
        ? [FrameOpcode.restore | register!]
        : encodeWithUlebs(FrameOpcode.restoreExtended, register!),
  },
  register: definePlain(FrameOpcode.register, "register", "register"),
  same_value: definePlain(FrameOpcode.sameValue, "register"),
  undefined: definePlain(FrameOpcode.undefined, "register"),
  remember_state: definePlain(FrameOpcode.rememberState),
  restore_state: definePlain(FrameOpcode.restoreState),
  window_save: definePlain(FrameOpcode.gnuWindowSave),
  escape: { operands: [], repeatedOperands: ["byte"], encode: (bytes) => bytes.map((byte) => byte & 0xff) },
  llvm_register_pair: {
    operands: ["register", "register", "count", "register", "count"],
    encode: ([register, low, lowBitCount, high, highBitCount]) =>
      encodeExpressionRule(
        register!,
        encodeRegisterPiece(low!, lowBitCount!),
        encodeRegisterPiece(high!, highBitCount!),
      ),
  },
  llvm_vector_registers: {
    operands: ["register"],
    repeatedOperands: ["register", "count", "count"],
    encode: ([register, ...lanes]) => encodeExpressionRule(register!, encodeLaneLocation(lanes)),
  },
  llvm_vector_offset: {
    operands: ["register", "count", "register", "count", "offset"],
    encode: ([register, laneBitCount, mask, maskBitCount, offset]) =>
      encodeExpressionRule(
        register!,
        encodeRegisterLocation(register!),
        [Operation.swap],
        encodeWithUlebs(LlvmOperation.offsetUconst, offset!),
        encodeLaneSelection(laneBitCount!, mask!, maskBitCount!),
      ),
  },
  llvm_vector_register_mask: {
    operands: ["register", "register", "count", "register", "count"],
    encode: ([register, spillRegister, laneBitCount, mask, maskBitCount]) =>
      encodeExpressionRule(
        register!,
        encodeRegisterLocation(register!),
        encodeRegisterLocation(spillRegister!),
        encodeLaneSelection(laneBitCount!, mask!, maskBitCount!),
      ),
  },
};
