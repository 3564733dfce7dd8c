import { getBitWidth, InstructionFlag, type MachineInstruction, type Operand } from "@hsaco/instructions";
import { Half } from "./scoreboard.ts";

/** The bit of `op_sel` that selects the half of a destination. Each source has the bit of its own index. */
const DESTINATION_SELECT_BIT = 3;

const HALVES_BY_SELECTION: Readonly<Record<Exclude<Operand["sel"], "dword">, number>> = {
  byte0: Half.low,
  byte1: Half.low,
  word0: Half.low,
  byte2: Half.high,
  byte3: Half.high,
  word1: Half.high,
};

/** Returns the `Half` bits that `operand` accesses in the register at `registerIndex` of its tuple; 0 if it accesses none. */
export function getAccessedHalves(
  { desc, operands, modifiers }: MachineInstruction,
  operand: Operand,
  registerIndex: number,
): number {
  const { role, type, elementCount, isDef, isPartialWrite } = operand.desc;
  if (isDef && !isPartialWrite) return Half.both;
  if (operand.sel !== "dword") return HALVES_BY_SELECTION[operand.sel];
  const sources = operands.filter((candidate) => candidate.desc.role === "source");
  const selectBit = role === "source" ? sources.indexOf(operand) : DESTINATION_SELECT_BIT;
  const readSelection = (modifier: string): number => ((modifiers[modifier] ?? 0) >> selectBit) & 1;
  const bitWidth = getBitWidth(type) ?? 32;
  if (desc.flags & InstructionFlag.packed && role === "source" && modifiers["op_sel_hi"] !== undefined) {
    const elements = (1 << readSelection("op_sel")) | (1 << readSelection("op_sel_hi"));
    if (operand.registerCount === 2) return (elements >> registerIndex) & 1 ? Half.both : 0;
    return bitWidth === 16 ? elements : Half.both;
  }
  // In a mixed-precision instruction, op_sel_hi makes a source 16 bits wide.
  const isMixedHalf = desc.unit === "valu" && elementCount === 1 && readSelection("op_sel_hi") === 1;
  if (!isMixedHalf && (bitWidth * elementCount > 16 || operand.registerCount > 1)) return Half.both;
  return desc.flags & InstructionFlag.usesHighHalf || readSelection("op_sel") ? Half.high : Half.low;
}
