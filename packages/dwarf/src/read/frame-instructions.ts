import type { FrameDirective } from "../call-frame.ts";
import { ADVANCE_OPERAND_SIZES, DATA_ALIGNMENT, FrameOpcode, PACKED_OPERAND_MASK } from "../constants.ts";
import type { Cursor } from "./cursor.ts";
import type { DebugSections } from "./debug-sections.ts";

export interface LocatedDirective extends FrameDirective {
  readonly offset: number;
}

/** Reads one operand, as the directive states it. */
type OperandReader = (cursor: Cursor, opcode: number) => number;

const readPacked: OperandReader = (_cursor, opcode) => opcode & PACKED_OPERAND_MASK;
const readUnsigned: OperandReader = (cursor) => cursor.readUleb();
const readFactored: OperandReader = (cursor) => DATA_ALIGNMENT * cursor.readUleb();
const readSignedFactored: OperandReader = (cursor) => DATA_ALIGNMENT * cursor.readSleb();
const skipBlock: OperandReader = (cursor) => cursor.skip(cursor.readUleb());

/** The directive and the operands of each instruction. One that has no directive of its own is an `escape`. */
const INSTRUCTIONS: Readonly<Record<number, readonly [name: string, ...operands: OperandReader[]]>> = {
  [FrameOpcode.offset]: ["offset", readPacked, readFactored],
  [FrameOpcode.offsetExtended]: ["offset", readUnsigned, readFactored],
  [FrameOpcode.offsetExtendedSf]: ["offset", readUnsigned, readSignedFactored],
  [FrameOpcode.valOffset]: ["val_offset", readUnsigned, readFactored],
  [FrameOpcode.valOffsetSf]: ["val_offset", readUnsigned, readSignedFactored],
  [FrameOpcode.restore]: ["restore", readPacked],
  [FrameOpcode.restoreExtended]: ["restore", readUnsigned],
  [FrameOpcode.undefined]: ["undefined", readUnsigned],
  [FrameOpcode.sameValue]: ["same_value", readUnsigned],
  [FrameOpcode.register]: ["register", readUnsigned, readUnsigned],
  [FrameOpcode.rememberState]: ["remember_state"],
  [FrameOpcode.restoreState]: ["restore_state"],
  [FrameOpcode.defCfa]: ["def_cfa", readUnsigned, readUnsigned],
  [FrameOpcode.defCfaRegister]: ["def_cfa_register", readUnsigned],
  [FrameOpcode.defCfaOffset]: ["def_cfa_offset", readUnsigned],
  [FrameOpcode.llvmDefAspaceCfa]: ["llvm_def_aspace_cfa", readUnsigned, readUnsigned, readUnsigned],
  [FrameOpcode.gnuWindowSave]: ["window_save"],
  [FrameOpcode.defCfaExpression]: ["escape", skipBlock],
  [FrameOpcode.expression]: ["escape", readUnsigned, skipBlock],
  [FrameOpcode.valExpression]: ["escape", readUnsigned, skipBlock],
  [FrameOpcode.defCfaSf]: ["escape", readUnsigned, readSignedFactored],
  [FrameOpcode.defCfaOffsetSf]: ["escape", readSignedFactored],
  [FrameOpcode.llvmDefAspaceCfaSf]: ["escape", readUnsigned, readSignedFactored, readUnsigned],
  [FrameOpcode.gnuArgsSize]: ["escape", readUnsigned],
};

/** An instruction with a larger operand is kept as bytes, since assemblers truncate some operands to 32 bits. */
const MAX_OPERAND = 2 ** 31 - 1;

const getPrimaryOpcode = (opcode: number): number => opcode & ~PACKED_OPERAND_MASK || opcode;

/** Reads the operands of the instruction whose `opcode` is the byte before `cursor`. */
function readDirective(cursor: Cursor, opcode: number): FrameDirective {
  const start = cursor.offset;
  const [name, ...readers] =
    INSTRUCTIONS[getPrimaryOpcode(opcode)] ??
    cursor.fail(`call frame instruction 0x${opcode.toString(16)} is not supported`);
  const operands = readers.map((readOperand) => readOperand(cursor, opcode));
  if (name !== "escape" && operands.every((operand) => Math.abs(operand) <= MAX_OPERAND)) return { name, operands };
  const size = cursor.offset - start;
  cursor.offset = start;
  return { name: "escape", operands: [opcode, ...cursor.readBytes(size)] };
}

/** Reads call frame instructions to the end of `cursor`, for code that starts at `startOffset`. */
export function readFrameInstructions(
  cursor: Cursor,
  sections: DebugSections,
  startOffset: number,
  codeAlignment: number,
): LocatedDirective[] {
  const directives: LocatedDirective[] = [];
  for (let offset = startOffset; cursor.remainingSize > 0;) {
    const opcode = cursor.readByte();
    const advanceSize = ADVANCE_OPERAND_SIZES.get(opcode);
    sections.countRecords();
    if (advanceSize) offset += codeAlignment * cursor.readUnsigned(advanceSize);
    else if (getPrimaryOpcode(opcode) === FrameOpcode.advanceLoc) offset += codeAlignment * readPacked(cursor, opcode);
    else if (opcode !== FrameOpcode.nop) {
      const directive = readDirective(cursor, opcode);
      sections.countRecords(directive.operands.length);
      directives.push({ ...directive, offset });
    }
  }
  return directives;
}
