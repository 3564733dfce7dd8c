// On gfx125x, an operand field has only the low 8 bits of a VGPR's index. MODE holds a bank for each of four fields.

import { type InstructionDesc, InstructionFlag, Register } from "@hsaco/instructions";
import { type ControlFlowGraph, solveDataflow } from "./dataflow.ts";
import type { InstructionList } from "./instruction-list.ts";
import type { BasicBlock } from "./machine-function.ts";
import { AccessFlag, getFirstRegister, getOperandIndex } from "./register-access.ts";
import { RETURN_ADDRESS_SGPR } from "./targets.ts";

const BANK_SIZE = 256;
const BANK_MASK = 0b11;

/** The position of each field's bank in the immediate of `s_set_vgpr_msb`. */
const BankShift = { src0: 0, src1: 2, src2: 4, dst: 6 } as const;
const ALL_BANKS_MASK = 0xff;

/** The banks as in that immediate, and `CONFLICT_SHIFT` bits above them the bits on which paths disagree. */
type BankState = number;
const CONFLICT_SHIFT = 8;
const UNKNOWN_BANKS: BankState = ALL_BANKS_MASK << CONFLICT_SHIFT;

const SHIFTS_BY_OPERAND_NAME: Readonly<Partial<Record<string, number>>> = {
  ...BankShift,
  vdst: BankShift.dst,
  vaddr: BankShift.src0,
  vdata: BankShift.src1,
  vdata1: BankShift.src2,
};

/** Returns the `BankShift` of each operand; `undefined` for one that is always in bank 0. */
function listBankShifts({ operands, memoryAccess }: InstructionDesc): (number | undefined)[] {
  return operands.map(({ name }, index) => {
    if (name === "vdata" && memoryAccess?.space === "buffer") return BankShift.dst;
    // In `v_fmamk_f32`, the field after the constant is the third source.
    return name === "src1" && operands[index - 1]?.name === "constant" ? BankShift.src2 : SHIFTS_BY_OPERAND_NAME[name];
  });
}

const MODE_HARDWARE_REGISTER_ID = 1;
/** The position in MODE of the destination's bank. Those of the sources follow it. */
const MODE_BANK_SHIFT = 12;

const getLinkRegister = (list: InstructionList, index: number): number =>
  getFirstRegister(list.accesses[list.getAccessStart(index)]!);

function getStateAfter(list: InstructionList, index: number, state: BankState): BankState {
  const { flags, operation, controlFlow } = list.getDesc(index);
  if (flags & InstructionFlag.selectsVgprBanks) return list.getImmediate(index) & ALL_BANKS_MASK;
  if (controlFlow === "call")
    return state === 0 && getLinkRegister(list, index) === RETURN_ADDRESS_SGPR ? 0 : state | UNKNOWN_BANKS;
  if (operation !== "setHardwareRegister") return state;
  const { operands, modifiers } = list.decode(index);
  const source = operands.at(-1)!;
  if (modifiers["hwreg_id"] !== MODE_HARDWARE_REGISTER_ID || source.kind !== "immediate") return state;
  // The hardware takes the banks from the constant, whichever bits of MODE the instruction selects.
  const modeBanks = (source.value >> MODE_BANK_SHIFT) & ALL_BANKS_MASK;
  return (modeBanks >> 2) | ((modeBanks & BANK_MASK) << BankShift.dst);
}

function joinStates(current: BankState, incoming: BankState): BankState {
  return current | (incoming & ~ALL_BANKS_MASK) | (((current ^ incoming) & ALL_BANKS_MASK) << CONFLICT_SHIFT);
}

export interface ResolvedBanks {
  readonly instructionList: InstructionList;
  readonly hasAmbiguousVgprBanks: boolean;
}

/**
 * Returns `list` with the full index of each VGPR. Kernels start with the banks at 0, and so do calls and returns under
 * LLVM's convention. A subroutine that returns through other registers may be called with any banks.
 */
export function resolveVgprBanks(graph: ControlFlowGraph, list: InstructionList, isSubroutine: boolean): ResolvedBanks {
  const states = new Uint16Array(list.count);
  const transfer = ({ startIndex, endIndex }: BasicBlock, entryState: BankState): BankState => {
    let state = entryState;
    for (let index = startIndex; index < endIndex; index++) state = getStateAfter(list, index, (states[index] = state));
    return state;
  };
  const boundaryState = isSubroutine ? UNKNOWN_BANKS : 0;
  solveDataflow(graph, { direction: "forward", boundaryState, join: joinStates, transfer });
  const shiftsByDesc = list.mapDescs(listBankShifts, undefined);
  let hasAmbiguousVgprBanks = false;
  const instructionList = list.mapAccesses((access, index) => {
    if (access & AccessFlag.implicit || getFirstRegister(access) < Register.vgpr0) return access;
    const shift = shiftsByDesc[list.getDescIndex(index)]![getOperandIndex(access)];
    if (shift === undefined) return access;
    hasAmbiguousVgprBanks ||= ((states[index]! >> (CONFLICT_SHIFT + shift)) & BANK_MASK) !== 0;
    return access + BANK_SIZE * ((states[index]! >> shift) & BANK_MASK);
  });
  return { instructionList, hasAmbiguousVgprBanks };
}
