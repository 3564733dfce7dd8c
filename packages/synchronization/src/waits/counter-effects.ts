// What each kind of instruction adds to the scoreboard, and which pending accesses concern it.

import type { Processor } from "@hsaco/core";
import { type InstructionDesc, InstructionFlag } from "@hsaco/instructions";
import { FAMILY_COUNTERS, type FamilyCounters } from "./counters.ts";
import {
  ALL_QUEUES,
  type CompletedAges,
  EXPERT_MODE_QUEUES,
  Queue,
  type QueueMask,
  toQueueMask,
  TRANSLATION_QUEUES,
  VECTOR_ALU_QUEUES,
} from "./queues.ts";
import { createKeyPrefix, type EntryKey, Half } from "./scoreboard.ts";

/**
 * The locations that an operation has yet to access. `uses` and `data` include EXEC. `ldsOwnWave` and `ldsOtherWaves`
 * are the values of `LdsLocation`.
 */
export type LocationSelector = "defs" | "vgprDefs" | "uses" | "vgprUses" | "data" | "ldsOwnWave" | "ldsOtherWaves";

export interface PendingAccessDesc {
  readonly selector: LocationSelector;
  readonly keyPrefix: EntryKey;
}

export class CounterEffects {
  readonly desc: InstructionDesc;
  readonly pendingAccesses: PendingAccessDesc[] = [];
  /** The queues whose pending operations all complete before this one. */
  advancedQueues: QueueMask = 0;
  /** The queues for which that may be so. They only keep a finding from being certain. */
  possiblyAdvancedQueues: QueueMask = 0;
  /** The queues that are empty once the instruction has executed. */
  drainedQueues: QueueMask = 0;
  /** The queues with which the hardware interlocks this instruction. */
  interlockedQueues: QueueMask = 0;
  /** Those of `interlockedQueues` for which a conflict acts as a wait. */
  stallingQueues: QueueMask = 0;
  /** The queues whose results are written before those of this instruction, so that it may overwrite them. */
  earlierResultQueues: QueueMask = 0;
  /** The access to `LdsLocation.ownWave`, or to `LdsLocation.otherWaves` by a barrier. */
  ldsAccess: "read" | "write" | "barrier" | undefined = undefined;
  /** For a wait instruction, the waits that have been decoded, by their immediate. */
  readonly waitsByImmediate: Map<number, CompletedAges> | undefined;
  /** True if a modifier holds a wait count. */
  readonly hasEmbeddedWait: boolean;
  /** True if the instruction changes nothing in the scoreboard, and can conflict only through its registers. */
  isPassive = false;

  constructor(desc: InstructionDesc) {
    this.desc = desc;
    this.waitsByImmediate = desc.operation === "wait" ? new Map() : undefined;
    this.hasEmbeddedWait = desc.encoding === "vinterp" || desc.encoding === "ldsdir";
  }

  addPendingAccess(selector: LocationSelector, queue: Queue, completionQueue: Queue = queue): void {
    const { desc } = this;
    const isHalfLoad =
      selector === "defs" &&
      desc.operands.some(({ isPartialWrite, elementCount }) => isPartialWrite && elementCount === 1) &&
      /(8|16)$/.test(desc.type);
    const half = desc.flags & InstructionFlag.usesHighHalf ? Half.high : Half.low;
    const keyPrefix = createKeyPrefix(queue, completionQueue, isHalfLoad ? half : Half.both);
    this.pendingAccesses.push({ selector, keyPrefix });
  }

  /** Adds an access to a queue whose operations complete in order. */
  addOrderedAccess(selector: LocationSelector, queue: Queue, completionQueue: Queue = queue): void {
    this.advancedQueues |= toQueueMask(queue);
    this.addPendingAccess(selector, queue, completionQueue);
  }
}

const isVectorMemory = ({ unit }: InstructionDesc): boolean => unit === "vmem" || unit === "scratch";
const isFlat = ({ flags }: InstructionDesc): boolean => (flags & InstructionFlag.accessesFlat) !== 0;

function getVectorMemoryQueue(desc: InstructionDesc): Queue | undefined {
  const { waitCounters, operation } = desc;
  if (waitCounters.includes("asynccnt")) return operation === "load" ? Queue.asyncLoad : Queue.asyncStore;
  if (waitCounters.includes("tensorcnt")) return operation === "load" ? Queue.tensorLoad : Queue.tensorStore;
  if (waitCounters.includes("vscnt") || waitCounters.includes("storecnt")) return Queue.vectorStore;
  if (desc.flags & InstructionFlag.intersectsRay) return Queue.rayIntersection;
  if (desc.flags & InstructionFlag.usesSampler) return Queue.sample;
  if (waitCounters.length === 0) return undefined;
  return isFlat(desc) ? Queue.flatMemory : Queue.vectorLoad;
}

/** Returns the queue in which the operation of `desc` completes, or `undefined` if no counter counts it. */
function getCompletionQueue(desc: InstructionDesc): Queue | undefined {
  const { unit, waitCounters } = desc;
  if (isVectorMemory(desc)) return getVectorMemoryQueue(desc);
  if (waitCounters.length === 0 || waitCounters.includes("asynccnt") || unit === "export") return undefined;
  if (unit === "smem") return Queue.scalarLoad;
  if (desc.encoding === "ldsdir") return Queue.ldsParameter;
  if (unit === "lds") return waitCounters.includes("expcnt") ? Queue.gds : Queue.lds;
  return desc.implicitDefs.size > 0 ? Queue.barrierSignal : Queue.message;
}

const LOAD_QUEUES = toQueueMask(Queue.vectorLoad, Queue.flatMemory);
const VMCNT_QUEUES = LOAD_QUEUES | toQueueMask(Queue.sample, Queue.rayIntersection);
const LDS_QUEUES = toQueueMask(Queue.lds, Queue.flatLds);

/** Sets the order of the operation, which is in `queue`, relative to the pending ones. */
function addOrdering(effects: CounterEffects, queue: Queue, { hasSplitCounters, flatCounting }: FamilyCounters): void {
  const { desc } = effects;
  const groups = [hasSplitCounters ? LOAD_QUEUES : VMCNT_QUEUES, LDS_QUEUES];
  const group = groups.find((mask) => mask & toQueueMask(queue)) ?? toQueueMask(queue);
  const queues = group | (isFlat(desc) && flatCounting !== "global" ? LDS_QUEUES : 0);
  // LLVM does not rely on cache operations being counted before gfx12.
  const isUncounted = desc.operation === "cacheControl" && !hasSplitCounters;
  const unorderedQueues = flatCounting === "unordered" ? toQueueMask(Queue.flatMemory, Queue.flatLds) : 0;
  if (queue === Queue.scalarLoad || queue === Queue.barrierSignal) return;
  effects.possiblyAdvancedQueues = queues;
  if (!isUncounted && !(isFlat(desc) && unorderedQueues)) effects.advancedQueues = queues & ~unorderedQueues;
  const writesInOrder = desc.unit === "lds" || (isVectorMemory(desc) && !isFlat(desc) && !hasSplitCounters);
  if (writesInOrder) effects.earlierResultQueues = toQueueMask(queue);
}

function addLdsAccesses(effects: CounterEffects, queue: Queue, { flatCounting }: FamilyCounters): void {
  const { desc } = effects;
  if (!desc.memoryAccess) return;
  const { space, mayLoad, mayStore, isLdsTransfer } = desc.memoryAccess;
  if (isLdsTransfer) {
    if (mayLoad || queue === Queue.asyncStore || queue === Queue.tensorStore)
      effects.addPendingAccess("ldsOwnWave", queue);
    if (mayLoad) effects.addPendingAccess("ldsOtherWaves", queue);
  } else if (space === "lds" || space === "flat") {
    effects.ldsAccess = mayStore ? "write" : "read";
    const ldsQueue = space === "flat" && flatCounting !== "global" ? Queue.flatLds : queue;
    if (mayStore) effects.addPendingAccess("ldsOtherWaves", ldsQueue);
  }
}

/** Adds the registers that the operation reads after it has issued. */
function addSourceAccesses(effects: CounterEffects, queue: Queue): void {
  const { desc } = effects;
  if (desc.waitCounters.includes("expcnt") && queue !== Queue.ldsParameter) {
    if (queue === Queue.gds) effects.addOrderedAccess("uses", Queue.gdsData, queue);
    else effects.addOrderedAccess("data", Queue.storeData, queue);
  }
  if (!desc.waitCounters.includes("xcnt")) return;
  // The hardware waits for the translations of one kind of access before it issues one of the other kind.
  if (desc.unit === "smem") {
    effects.addPendingAccess("uses", Queue.scalarTranslation, queue);
    effects.drainedQueues = effects.interlockedQueues = toQueueMask(Queue.vectorTranslation);
  } else {
    effects.addOrderedAccess("uses", Queue.vectorTranslation, queue);
    effects.drainedQueues = toQueueMask(Queue.scalarTranslation);
    effects.interlockedQueues = TRANSLATION_QUEUES;
    effects.stallingQueues = toQueueMask(Queue.vectorTranslation);
  }
}

function getVectorAluQueue({ unit, flags, operands }: InstructionDesc): Queue {
  if (unit === "matrix") return Queue.matrix;
  if (operands.some(({ type }) => type === "f64")) return Queue.doublePrecision;
  return flags & InstructionFlag.transcendental ? Queue.transcendental : Queue.vectorAlu;
}

function addExpertModeAccesses(effects: CounterEffects, queue: Queue | undefined): void {
  const { desc } = effects;
  if (desc.flags & InstructionFlag.computesVector) {
    effects.addOrderedAccess("vgprDefs", getVectorAluQueue(desc));
    effects.interlockedQueues |= VECTOR_ALU_QUEUES;
  } else if (desc.unit === "lds" || isVectorMemory(desc)) {
    const memoryQueue = isFlat(desc) ? Queue.flatSource : Queue.vectorMemorySource;
    const sourceQueue = desc.unit === "lds" ? Queue.ldsSource : memoryQueue;
    effects.addOrderedAccess("vgprUses", sourceQueue, queue ?? sourceQueue);
  }
}

function addControlEffects(effects: CounterEffects): void {
  const { controlFlow, operation, flags, unit, waitCounters } = effects.desc;
  // Under LLVM's calling convention, a callee returns with no operation pending.
  if (controlFlow === "call") effects.drainedQueues = ALL_QUEUES;
  if (flags & InstructionFlag.signalsBarrier) effects.ldsAccess = "barrier";
  else if (operation === "barrier" && waitCounters.length === 0)
    effects.drainedQueues = toQueueMask(Queue.barrierSignal);
  if (flags & InstructionFlag.selectsVgprBanks) effects.drainedQueues = TRANSLATION_QUEUES;
  if (unit === "export") {
    // Only exports to the same kind of target complete in order.
    effects.addPendingAccess("uses", Queue.exportData);
    effects.possiblyAdvancedQueues = toQueueMask(Queue.exportData);
  }
}

function createEffects(desc: InstructionDesc, processor: Processor, isExpertMode: boolean): CounterEffects {
  const family = FAMILY_COUNTERS[processor.family];
  const effects = new CounterEffects(desc);
  const queue = getCompletionQueue(desc);
  if (queue !== undefined) {
    addOrdering(effects, queue, family);
    if (desc.implicitDefs.size > 0 || desc.operands.some(({ isDef }) => isDef)) {
      effects.addPendingAccess("defs", queue);
      if (isFlat(desc) && family.flatCounting !== "global") effects.addPendingAccess("defs", Queue.flatLds);
    }
    addLdsAccesses(effects, queue, family);
    addSourceAccesses(effects, queue);
  }
  addControlEffects(effects);
  if (isExpertMode) addExpertModeAccesses(effects, queue);
  else {
    effects.interlockedQueues |= EXPERT_MODE_QUEUES;
    // Such an instruction may enable the mode again.
    if (desc.operation === "setHardwareRegister") effects.drainedQueues |= EXPERT_MODE_QUEUES;
  }
  effects.possiblyAdvancedQueues |= effects.advancedQueues;
  const { pendingAccesses, possiblyAdvancedQueues, drainedQueues, waitsByImmediate, hasEmbeddedWait } = effects;
  const hasEffect =
    pendingAccesses.length + possiblyAdvancedQueues + drainedQueues > 0 || waitsByImmediate || hasEmbeddedWait;
  effects.isPassive = !hasEffect && !effects.ldsAccess && desc.operation !== "clause" && desc.controlFlow === "next";
  return effects;
}

export const createDefaultEffects = (desc: InstructionDesc, processor: Processor): CounterEffects =>
  createEffects(desc, processor, false);

export const createExpertModeEffects = (desc: InstructionDesc, processor: Processor): CounterEffects =>
  createEffects(desc, processor, true);
