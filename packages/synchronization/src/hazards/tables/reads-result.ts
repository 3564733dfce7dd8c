import {
  AccessFlag,
  getFirstRegister,
  getRegisterCount,
  type InstructionList,
  type RegisterAccess,
} from "@hsaco/machine-code";
import { ALL_REGISTERS, type RegisterRange } from "../patterns.ts";

/** True if the instruction at `writer` has an explicit destination that overlaps `access`. */
export function writesOperand(list: InstructionList, writer: number, access: RegisterAccess): boolean {
  for (let position = list.getAccessStart(writer); position < list.getExplicitAccessEnd(writer); position++) {
    const def = list.accesses[position]!;
    const offset = getFirstRegister(access) - getFirstRegister(def);
    if (def & AccessFlag.def && offset < getRegisterCount(def) && -offset < getRegisterCount(access)) return true;
  }
  return false;
}

/** True if the instruction at `reader` has an explicit source among `registers` that the one at `writer` writes. */
export function readsResult(
  list: InstructionList,
  reader: number,
  writer: number,
  registers: RegisterRange = ALL_REGISTERS,
): boolean {
  for (let position = list.getAccessStart(reader); position < list.getExplicitAccessEnd(reader); position++) {
    const use = list.accesses[position]!;
    const isInRange = getFirstRegister(use) >= registers[0] && getFirstRegister(use) < registers[1];
    if (isInRange && use & (AccessFlag.use | AccessFlag.partialWrite) && writesOperand(list, writer, use)) return true;
  }
  return false;
}
