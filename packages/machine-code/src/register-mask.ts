import { Register, REGISTER_ID_COUNT, type RegisterId } from "@hsaco/instructions";

/**
 * A 32-bit summary of a set of registers, with which an analysis skips instructions without decoding them. Two sets
 * can intersect only if their masks do. The registers in which a wave receives its inputs have a bit each, and the
 * other registers share a few bits.
 *
 * An instruction's mask covers its explicit operands. An instruction that changes control flow, indexes
 * registers or implicitly writes EXEC may affect every register, so it has all bits set.
 */
export type RegisterMask = number;

/** The mask of all registers. */
export const ALL_INSTRUCTIONS_MASK: RegisterMask = -1;

const DISTINCT_SGPR_COUNT = 24;
const DISTINCT_VGPR_COUNT = 3;
const FIRST_VGPR_BIT = DISTINCT_SGPR_COUNT + 1;
const EXEC_BIT = FIRST_VGPR_BIT + DISTINCT_VGPR_COUNT + 1;
const SPECIAL_REGISTER_BIT = EXEC_BIT + 1;

function getBitIndex(register: RegisterId): number {
  if (register < Register.vccLo) return Math.min(register, DISTINCT_SGPR_COUNT);
  if (register >= Register.vgpr0) return FIRST_VGPR_BIT + Math.min(register - Register.vgpr0, DISTINCT_VGPR_COUNT);
  return register === Register.execLo || register === Register.execHi ? EXEC_BIT : SPECIAL_REGISTER_BIT;
}

const BIT_INDICES = Uint8Array.from({ length: REGISTER_ID_COUNT }, (_, register) => getBitIndex(register));

/** The mask of `count` registers from `firstRegister` on. `count` is at least 1. */
export function getRegisterMask(firstRegister: RegisterId, count = 1): RegisterMask {
  // Within a register file, consecutive registers have the same or consecutive bits.
  return (2 << BIT_INDICES[firstRegister + count - 1]!) - (1 << BIT_INDICES[firstRegister]!);
}

/** True if no other register has the mask of `register`. */
export const hasDistinctMask = (register: RegisterId): boolean =>
  register < DISTINCT_SGPR_COUNT || (register >= Register.vgpr0 && register < Register.vgpr0 + DISTINCT_VGPR_COUNT);
