import type { RegisterId } from "@hsaco/instructions";
import { AccessFlag, getFirstRegister, getRegisterCount, type InstructionList } from "@hsaco/machine-code";

/** Returns the registers that an operand reads before any instruction writes them, in the order of the code. */
export function listUnwrittenReads(list: InstructionList): RegisterId[] {
  const firstAccessFlags = new Map<RegisterId, number>();
  const recordAccesses = (index: number, flag: number): void => {
    for (let position = list.getAccessStart(index); position < list.getExplicitAccessEnd(index); position++) {
      const access = list.accesses[position]!;
      if (!(access & flag)) continue;
      for (let part = 0; part < getRegisterCount(access); part++)
        firstAccessFlags.getOrInsert(getFirstRegister(access) + part, flag);
    }
  };
  for (let index = 0; index < list.count; index++) {
    recordAccesses(index, AccessFlag.use);
    recordAccesses(index, AccessFlag.def);
  }
  return [...firstAccessFlags].flatMap(([register, flag]) => (flag === AccessFlag.use ? register : []));
}
