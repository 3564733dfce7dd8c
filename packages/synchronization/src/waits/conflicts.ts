// Decides whether an instruction conflicts with one pending access.

import { Register, type RegisterId } from "@hsaco/instructions";
import {
  AccessFlag,
  getFirstRegister,
  getOperandIndex,
  getRegisterCount,
  overlapsRegisters,
  type RegisterAccess,
} from "@hsaco/machine-code";
import type { TransferRequirement } from "./calling-convention.ts";
import type { CounterEffects } from "./counter-effects.ts";
import { FAMILY_COUNTERS } from "./counters.ts";
import { Mode } from "./execution-modes.ts";
import type { FunctionEffects } from "./function-effects.ts";
import {
  EXPERT_MODE_QUEUES,
  FLAT_QUEUES,
  hasQueue,
  MEMORY_SOURCE_QUEUES,
  Queue,
  QUEUES,
  toQueueMask,
  TRANSLATION_QUEUES,
} from "./queues.ts";
import { getAccessedHalves } from "./register-halves.ts";
import {
  type EntryKey,
  getKeyHalves,
  getKeyQueue,
  getKeyRegister,
  getKeyRegisterCount,
  Half,
  LdsLocation,
} from "./scoreboard.ts";

export interface Conflict {
  /** `transfer` is a call, return or jump to code that expects no pending access. */
  readonly kind: "read" | "overwrite" | "lds" | "barrier" | "transfer";
  /** The registers that both instructions access, or an `LdsLocation`. */
  readonly firstRegister: RegisterId;
  readonly registerCount: number;
  /** True if the result is unpredictable whenever the access is pending. */
  readonly isDefinite: boolean;
}

/** The number of registers that an indexed operand is assumed to reach: that of the largest register tuple. */
const INDEXED_REGISTER_COUNT = 32;

/** The queues whose operations conflict only on a page fault or under contention, or only by LLVM's account. */
const INDEFINITE_QUEUES = TRANSLATION_QUEUES | MEMORY_SOURCE_QUEUES | toQueueMask(Queue.barrierSignal, Queue.gdsData);

function findLdsConflict(key: EntryKey, { ldsAccess }: CounterEffects): Conflict | undefined {
  const firstRegister = getKeyRegister(key);
  const isBarrier = ldsAccess === "barrier";
  if (!ldsAccess || isBarrier !== (firstRegister === LdsLocation.otherWaves)) return undefined;
  if (ldsAccess === "read" && QUEUES[getKeyQueue(key)]!.pendingAccess === "read") return undefined;
  // The addresses are not known, so the accesses may be disjoint.
  return { kind: isBarrier ? "barrier" : "lds", firstRegister, registerCount: 1, isDefinite: false };
}

function findTransferConflict(key: EntryKey, requirement: TransferRequirement | undefined): Conflict | undefined {
  if (!requirement || !hasQueue(requirement.queues, getKeyQueue(key))) return undefined;
  const firstRegister = getKeyRegister(key);
  const registerCount = getKeyRegisterCount(key);
  const isCovered = (register: RegisterId): boolean =>
    register >= firstRegister && register < firstRegister + registerCount;
  if (requirement.registers && !requirement.registers.values().some(isCovered)) return undefined;
  return { kind: "transfer", firstRegister, registerCount, isDefinite: false };
}

/** Returns how `access` conflicts with a pending access of `queue` to the same register. */
function getConflictKind(access: RegisterAccess, queue: Queue, effects: CounterEffects): Conflict["kind"] | undefined {
  if (access & AccessFlag.use && QUEUES[queue]!.pendingAccess === "write") return "read";
  return access & AccessFlag.def && !hasQueue(effects.earlierResultQueues, queue) ? "overwrite" : undefined;
}

/** Returns the `Half` bits of the registers from `firstRegister` to before `endRegister` that `access` covers. */
function findAccessedHalves(
  { instructionList }: FunctionEffects,
  index: number,
  access: RegisterAccess,
  [firstRegister, endRegister]: readonly [RegisterId, RegisterId],
): number {
  if (access & AccessFlag.implicit || endRegister - firstRegister > 1) return Half.both;
  const instruction = instructionList.decode(index);
  const { desc, operands } = instruction;
  const operandIndex = getOperandIndex(access);
  const operand =
    operands.length === desc.operands.length
      ? operands[operandIndex]!
      : operands.find((candidate) => candidate.desc === desc.operands[operandIndex])!;
  return getAccessedHalves(instruction, operand, firstRegister - getFirstRegister(access));
}

function isDefiniteConflict(kind: Conflict["kind"], queue: Queue, { desc }: CounterEffects, modes: number): boolean {
  // A prefetch from a stale address does no harm.
  if (hasQueue(INDEFINITE_QUEUES, queue) || desc.operation === "cacheControl") return false;
  if (hasQueue(EXPERT_MODE_QUEUES, queue) && modes & Mode.interlocked) return false;
  if (kind === "read" || desc.waitCounters.length === 0) return true;
  // A load returns long after an earlier instruction has read or computed a register. Two flat loads return in order
  // if they access the same memory.
  const mayBeInOrder = hasQueue(FLAT_QUEUES, queue) || desc.memoryAccess?.space === "flat";
  return !mayBeInOrder && !hasQueue(EXPERT_MODE_QUEUES, queue) && QUEUES[queue]!.pendingAccess === "write";
}

function findAccessConflict(
  code: FunctionEffects,
  index: number,
  access: RegisterAccess,
  key: EntryKey,
): Conflict | undefined {
  const effects = code.getEffects(index);
  const accessStart = getFirstRegister(access);
  const isIndexed = mayBeIndexed(access, effects) && code.isIndexed(index, effects);
  const accessEnd = accessStart + (isIndexed ? INDEXED_REGISTER_COUNT : getRegisterCount(access));
  const firstRegister = Math.max(accessStart, getKeyRegister(key));
  const endRegister = Math.min(accessEnd, getKeyRegister(key) + getKeyRegisterCount(key));
  const queue = getKeyQueue(key);
  const kind = firstRegister < endRegister ? getConflictKind(access, queue, effects) : undefined;
  if (!kind) return undefined;
  const halves = isIndexed ? Half.both : findAccessedHalves(code, index, access, [firstRegister, endRegister]);
  const overlaps = (halves & getKeyHalves(key)) !== 0;
  const sharesRegister = FAMILY_COUNTERS[code.processor.family].hasWholeRegisterD16 && effects.desc.unit === "valu";
  if (!overlaps && (halves === 0 || !sharesRegister)) return undefined;
  const isDefinite = overlaps && !isIndexed && isDefiniteConflict(kind, queue, effects, code.getModes(index));
  return { kind, firstRegister, registerCount: endRegister - firstRegister, isDefinite };
}

/** False if the index does not apply to `access`, even though the instruction with `effects` is indexed. */
function mayBeIndexed(access: RegisterAccess, { desc }: CounterEffects): boolean {
  const register = getFirstRegister(access);
  if (desc.operation === "moveToIndexed" && !(access & AccessFlag.def)) return false;
  return desc.unit === "salu" ? register < Register.ttmp0 : register >= Register.vgpr0;
}

/** Returns the conflict of the instruction at `index` with the pending access `key`; a definite one if there are several. */
export function findConflict(code: FunctionEffects, index: number, key: EntryKey): Conflict | undefined {
  const { instructionList } = code;
  const effects = code.getEffects(index);
  const firstRegister = getKeyRegister(key);
  let conflict = firstRegister >= LdsLocation.ownWave ? findLdsConflict(key, effects) : undefined;
  const end = firstRegister >= LdsLocation.ownWave ? 0 : instructionList.getAccessEnd(index);
  for (let position = instructionList.getAccessStart(index); position < end; position++) {
    const candidate = findAccessConflict(code, index, instructionList.accesses[position]!, key);
    // A read is reported in preference to an overwrite by the same instruction.
    if (candidate && (!conflict?.isDefinite || (candidate.isDefinite && conflict.kind !== "read")))
      conflict = candidate;
  }
  return conflict ?? findTransferConflict(key, code.transferRequirements.get(index));
}

/** Returns a quick test that passes at least the keys with which the instruction at `index` conflicts. */
export function createCandidateFilter(code: FunctionEffects, index: number): (key: EntryKey) => boolean {
  const { instructionList, transferRequirements } = code;
  if (transferRequirements.has(index) || code.isIndexed(index, code.getEffects(index))) return () => true;
  const { accesses } = instructionList;
  const start = instructionList.getAccessStart(index);
  const end = instructionList.getAccessEnd(index);
  return (key) => {
    const firstRegister = getKeyRegister(key);
    for (let position = start; position < end; position++)
      if (overlapsRegisters(accesses[position]!, firstRegister, getKeyRegisterCount(key))) return true;
    return firstRegister >= LdsLocation.ownWave;
  };
}
