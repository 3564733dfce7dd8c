// Under LLVM's calling convention, a function waits for its caller's operations on entry, and for its own before it returns.

import type { Processor } from "@hsaco/core";
import {
  INDEXING_FLAGS,
  InstructionFlag,
  type MachineInstruction,
  type OperationClass,
  type RegisterId,
} from "@hsaco/instructions";
import {
  type CodeAddress,
  type CodeRange,
  decodeInstruction,
  isCodeSection,
  type MachineFunction,
  toWords,
} from "@hsaco/machine-code";
import { type Counter, decodeWaitCounts, FAMILY_COUNTERS } from "./counters.ts";
import {
  ALL_QUEUES,
  EXPERT_MODE_QUEUES,
  getQueueCounters,
  type QueueMask,
  selectQueues,
  TRANSLATION_QUEUES,
  VECTOR_ALU_QUEUES,
} from "./queues.ts";

/** The instructions that may precede the waits on entry, if they have no register operand. */
const PROLOGUE_OPERATIONS: ReadonlySet<OperationClass> = new Set(["wait", "nop", "setHardwareRegister"]);
const MAX_PROLOGUE_LENGTH = 32;

/** The queues that the convention covers. */
const CONVENTION_QUEUES: QueueMask = ALL_QUEUES & ~(EXPERT_MODE_QUEUES | TRANSLATION_QUEUES);

export interface MissingEntryWait {
  readonly counters: readonly Counter[];
  /** The first instruction after the waits that the function starts with. */
  readonly instruction: MachineInstruction;
}

/** Returns the counters of the convention for which the code at `entryOffset` does not wait first, if there are any. */
export function findMissingEntryWait(
  code: Pick<CodeRange, "words" | "decoder">,
  entryOffset: number,
  processor: Processor,
): MissingEntryWait | undefined {
  const counters = new Set(FAMILY_COUNTERS[processor.family].entryCounters);
  let instruction = decodeInstruction(code, entryOffset);
  for (let length = 0; instruction && counters.size > 0; length++) {
    const { desc, operands, offset, size } = instruction;
    const hasRegister = operands.some((operand) => operand.kind === "register" && operand.file !== "null");
    if (!PROLOGUE_OPERATIONS.has(desc.operation) || hasRegister || length === MAX_PROLOGUE_LENGTH)
      return { counters: [...counters], instruction };
    if (desc.operation === "wait")
      for (const [counter, count] of decodeWaitCounts(instruction, processor))
        if (count === 0) counters.delete(counter);
    instruction = decodeInstruction(code, offset + size);
  }
  return undefined;
}

/** What must not be pending at a call, a return or a jump out of the function. */
export interface TransferRequirement {
  readonly queues: QueueMask;
  /**
   * Present for a call to subroutines that only compute. Then only these registers must not be pending, and all other
   * operations stay pending after the call.
   */
  readonly registers?: ReadonlySet<RegisterId>;
}

const MAX_SUBROUTINE_LENGTH = 1024;

/** Returns the registers of the code at `entryOffset`, if it is ALU instructions in sequence up to a jump back. */
function findSubroutineRegisters(
  code: Pick<CodeRange, "words" | "decoder">,
  entryOffset: number,
): RegisterId[] | undefined {
  const registers = new Set<RegisterId>();
  let instruction = decodeInstruction(code, entryOffset);
  for (let length = 0; instruction && length < MAX_SUBROUTINE_LENGTH; length++) {
    const { desc, operands, offset, size } = instruction;
    for (const register of [...desc.implicitUses, ...desc.implicitDefs]) registers.add(register);
    for (const { firstRegister, registerCount } of operands)
      for (let index = 0; index < registerCount; index++) registers.add(firstRegister + index);
    if (desc.operation === "setPc") return [...registers];
    const isComputation = desc.unit === "salu" || desc.unit === "valu" || desc.operation === "nop";
    // A read of the program counter may lead to a jump that is not a return.
    if (!isComputation || desc.flags & (INDEXING_FLAGS | InstructionFlag.readsPc)) return undefined;
    instruction = decodeInstruction(code, offset + size);
  }
  return undefined;
}

interface CalleeSummary {
  /** The queues for which the callee does not wait on entry. */
  readonly queues: QueueMask;
  readonly registers: readonly RegisterId[] | undefined;
}

/** Code that is not available is assumed to follow the convention. */
function summarizeCallee({ base, offset }: CodeAddress, range: CodeRange, processor: Processor): CalleeSummary {
  if (typeof base === "string" || !isCodeSection(base)) return { queues: 0, registers: undefined };
  const code = { words: base === range.section ? range.words : toWords(base.bytes), decoder: range.decoder };
  const missingCounters = findMissingEntryWait(code, offset, processor)?.counters ?? [];
  const { counters } = getQueueCounters(processor);
  const queues = selectQueues((_, queue) => missingCounters.includes(counters[queue]!));
  return { queues, registers: findSubroutineRegisters(code, offset) };
}

/** Returns the requirement of each call, return or jump out of the function that has one, by its instruction's index. */
export function findTransferRequirements(
  { callSites, exits, range, instructionList, flags }: MachineFunction,
  processor: Processor,
): Map<number, TransferRequirement> {
  const requirements = new Map<number, TransferRequirement>();
  const localSummaries = new Map<number, CalleeSummary>();
  const getSummary = (target: CodeAddress): CalleeSummary =>
    target.base === range.section
      ? localSummaries.getOrInsertComputed(target.offset, () => summarizeCallee(target, range, processor))
      : summarizeCallee(target, range, processor);
  for (const { offset, targets, isTailCall, hasUnknownTarget } of callSites) {
    const summaries = targets.map(getSummary);
    const queues = summaries.reduce((mask, summary) => mask | summary.queues, 0);
    if (queues === 0) continue;
    // The operands of a subroutine are in whichever VGPR banks its caller has selected.
    const isKnownCall = !isTailCall && !hasUnknownTarget && !(flags & InstructionFlag.selectsVgprBanks);
    const requirement =
      isKnownCall && summaries.every(({ registers }) => registers)
        ? {
            queues: ALL_QUEUES & ~VECTOR_ALU_QUEUES,
            registers: new Set(summaries.flatMap(({ registers }) => registers!)),
          }
        : { queues };
    requirements.set(instructionList.findIndex(offset), requirement);
  }
  for (const { kind, block } of exits) {
    // In a function that follows the convention, an unknown jump is a tail call.
    if (kind === "return" || (kind === "unknownJump" && findMissingEntryWait(range, range.entryOffset, processor)))
      requirements.set(block!.endIndex - 1, { queues: CONVENTION_QUEUES });
  }
  return requirements;
}
