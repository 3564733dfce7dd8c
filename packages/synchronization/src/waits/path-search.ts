// The scoreboard holds what is pending on some path. This search decides whether an access is pending on every path.

import { Register, type RegisterId } from "@hsaco/instructions";
import { AccessFlag, type BasicBlock, overlapsRegisters } from "@hsaco/machine-code";
import { type Conflict, findConflict } from "./conflicts.ts";
import type { FunctionEffects } from "./function-effects.ts";
import { FLAT_QUEUES, getQueueCounters, hasQueue, type Queue, type QueueMask } from "./queues.ts";
import {
  type EntryKey,
  getKeyCompletionQueue,
  getKeyQueue,
  getKeyRegister,
  getKeyRegisterCount,
} from "./scoreboard.ts";

/** The instructions that all searches in a function may visit, which keeps the time linear. Later findings are uncertain. */
const MIN_STEP_COUNT = 2 ** 16;
const STEPS_PER_INSTRUCTION = 16;

export interface SearchRequest {
  readonly block: BasicBlock;
  readonly consumerIndex: number;
  readonly conflict: Conflict;
  /** The keys of the entries that conflict with the consumer on some path. */
  readonly keys: readonly EntryKey[];
}

/**
 * For each queue, the number of further operations that must be issued at a point of a path so that the waits between
 * there and the consumer complete the operations before it. At 0 or less, they are complete.
 */
type Deficits = Int16Array;

const isPending = (key: EntryKey, deficits: Deficits): boolean =>
  deficits[getKeyQueue(key)]! > 0 && deficits[getKeyCompletionQueue(key)]! > 0;

export class PathSearch {
  readonly #code: FunctionEffects;
  readonly #results = new Map<string, boolean>();
  #remainingStepCount: number;

  constructor(code: FunctionEffects) {
    this.#code = code;
    this.#remainingStepCount = MIN_STEP_COUNT + STEPS_PER_INSTRUCTION * code.instructionList.count;
  }

  /** True if the register of the conflict is pending on every path on which the consumer executes for the first time. */
  isPendingOnEveryPath(request: SearchRequest): boolean {
    const { consumerIndex, conflict, keys } = request;
    if (this.#code.machineFunction.hasAmbiguousVgprBanks) return false;
    const id = `${consumerIndex} ${conflict.firstRegister} ${keys.join()}`;
    return this.#results.getOrInsertComputed(id, () => !this.#isUnusedLoad(request) && this.#searchPaths(request));
  }

  /** True if the consumer is a load that overwrites the register, and no instruction after it reads the result. */
  #isUnusedLoad({ consumerIndex, conflict: { kind, firstRegister } }: SearchRequest): boolean {
    const { instructionList } = this.#code;
    if (kind !== "overwrite" || instructionList.getDesc(consumerIndex).waitCounters.length === 0) return false;
    for (let index = consumerIndex + 1; index < instructionList.count && this.#remainingStepCount-- > 0; index++) {
      if (this.#accessesRegister(index, firstRegister, AccessFlag.use)) return false;
      if (this.#accessesRegister(index, firstRegister, AccessFlag.def)) break;
    }
    return true;
  }

  #searchPaths(request: SearchRequest): boolean {
    const { machineFunction, processor } = this.#code;
    const queues = [...new Set(request.keys.flatMap((key) => [getKeyQueue(key), getKeyCompletionQueue(key)]))];
    // A saturated counter stalls the next operation, so the maximum count acts as a wait before the consumer.
    const initialDeficits = new Int16Array(getQueueCounters(processor).maxCounts);
    const worklist = [{ block: request.block, endIndex: request.consumerIndex, deficits: initialDeficits }];
    const deficitsByBlock = new Map<BasicBlock, Deficits>();
    for (const { block, endIndex, deficits } of worklist) {
      const outcome = this.#searchBlock(request, queues, block.startIndex, endIndex, deficits);
      if (outcome === "pending") continue;
      const isEntry = block.predecessors.length === 0 || block.offset === machineFunction.range.entryOffset;
      if (outcome === "complete" || isEntry || machineFunction.hasUnknownEdges) return false;
      for (const predecessor of block.predecessors) {
        const previous = deficitsByBlock.get(predecessor);
        const isCovered = previous && queues.every((queue) => previous[queue]! <= deficits[queue]!);
        // A path through the consumer's block has executed the consumer before.
        if (isCovered || predecessor === request.block) continue;
        const joined = deficits.slice();
        if (previous) for (const queue of queues) joined[queue] = Math.min(joined[queue]!, previous[queue]!);
        deficitsByBlock.set(predecessor, joined);
        worklist.push({ block: predecessor, endIndex: predecessor.endIndex, deficits: joined.slice() });
      }
    }
    return true;
  }

  /** Updates `deficits` backward over the instructions before `endIndex`, until one of them decides the path. */
  #searchBlock(
    request: SearchRequest,
    queues: readonly Queue[],
    startIndex: number,
    endIndex: number,
    deficits: Deficits,
  ): "pending" | "complete" | undefined {
    const code = this.#code;
    for (let index = endIndex - 1; index >= startIndex; index--) {
      if (--this.#remainingStepCount < 0 || this.#maySeparateLanes(index, request.conflict)) return "complete";
      const effects = code.getEffects(index);
      if (effects.isPassive) continue;
      const keys = this.#listConflictingKeys(index, request);
      if (keys.length > 0) return this.#isDefinitelyPending(keys, request.keys, deficits) ? "pending" : "complete";
      const wait = code.findWait(index, effects);
      for (const queue of queues) {
        if (hasQueue(code.getDrainedQueues(index, effects), queue)) deficits[queue] = 0;
        else if (hasQueue(effects.possiblyAdvancedQueues, queue)) deficits[queue]!--;
        if (wait) deficits[queue] = Math.min(deficits[queue]!, wait[queue]!);
      }
      if (!request.keys.some((key) => isPending(key, deficits))) return "complete";
    }
    return undefined;
  }

  /** A flat load completes in one of its two queues, so it is certainly pending only if it is pending in both. */
  #isDefinitelyPending(keys: readonly EntryKey[], candidateKeys: readonly EntryKey[], deficits: Deficits): boolean {
    const candidateQueues: QueueMask = candidateKeys.reduce((mask, key) => mask | (1 << getKeyQueue(key)), 0);
    const isCandidate = (key: EntryKey): boolean =>
      hasQueue(candidateQueues, getKeyQueue(key)) && isPending(key, deficits);
    const flatKeys = keys.filter((key) => hasQueue(FLAT_QUEUES, getKeyQueue(key)));
    return flatKeys.length > 0 ? flatKeys.every(isCandidate) : keys.some(isCandidate);
  }

  /** Returns the accesses to the register of the conflict that the instruction at `index` leaves pending. */
  #listConflictingKeys(index: number, { consumerIndex, conflict }: SearchRequest): EntryKey[] {
    const code = this.#code;
    const { interlockedQueues } = code.getEffects(consumerIndex);
    const keys: EntryKey[] = [];
    code.addEntries(index, code.getEffects(index), {
      addEntry(key) {
        if (hasQueue(interlockedQueues, getKeyQueue(key))) return;
        if (coversRegister(key, conflict) && findConflict(code, consumerIndex, key)?.isDefinite) keys.push(key);
      },
    });
    return keys;
  }

  /** True if the instruction writes EXEC, so that an overwrite of a VGPR after it may concern other lanes. */
  #maySeparateLanes(index: number, { kind, firstRegister }: Conflict): boolean {
    if (kind !== "overwrite" || firstRegister < Register.vgpr0) return false;
    return [Register.execLo, Register.execHi].some((half) => this.#accessesRegister(index, half, AccessFlag.def));
  }

  /** True if the instruction has an access to `register` with `accessFlag`. */
  #accessesRegister(index: number, register: RegisterId, accessFlag: number): boolean {
    const { instructionList } = this.#code;
    for (
      let position = instructionList.getAccessStart(index);
      position < instructionList.getAccessEnd(index);
      position++
    ) {
      const access = instructionList.accesses[position]!;
      if (access & accessFlag && overlapsRegisters(access, register, 1)) return true;
    }
    return false;
  }
}

export function coversRegister(key: EntryKey, { firstRegister }: Conflict): boolean {
  return firstRegister >= getKeyRegister(key) && firstRegister < getKeyRegister(key) + getKeyRegisterCount(key);
}
