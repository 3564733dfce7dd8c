import type { Processor } from "@hsaco/core";
import { INDEXING_FLAGS, InstructionFlag, Register } from "@hsaco/instructions";
import {
  AccessFlag,
  getFirstRegister,
  getOperandIndex,
  getRegisterCount,
  type InstructionList,
  type MachineFunction,
  type RegisterAccess,
} from "@hsaco/machine-code";
import { findTransferRequirements, type TransferRequirement } from "./calling-convention.ts";
import {
  type CounterEffects,
  createDefaultEffects,
  createExpertModeEffects,
  type LocationSelector,
} from "./counter-effects.ts";
import { decodeWaitCounts } from "./counters.ts";
import { computeModes, Mode } from "./execution-modes.ts";
import { type CompletedAges, type QueueMask, toCompletedAges } from "./queues.ts";
import { createKey, type EntryKey, LdsLocation } from "./scoreboard.ts";

/** Receives the entries that an instruction adds to the scoreboard. */
export interface EntrySink {
  addEntry(key: EntryKey, producerIndex: number): void;
}

function isSelected(selector: LocationSelector, access: RegisterAccess, { desc }: CounterEffects): boolean {
  const register = getFirstRegister(access);
  const isVgpr = register >= Register.vgpr0;
  if (selector === "defs") return (access & AccessFlag.def) !== 0 && register !== Register.null;
  if (selector === "vgprDefs") return (access & AccessFlag.def) !== 0 && isVgpr;
  if (!(access & AccessFlag.use) || register === Register.null) return false;
  if (selector === "uses") return !(access & AccessFlag.implicit) || register === Register.execLo;
  return isVgpr && (selector === "vgprUses" || desc.operands[getOperandIndex(access)]!.role === "data");
}

/** The effects of the instructions of one function on the wait counters, by their indices. */
export class FunctionEffects {
  readonly machineFunction: MachineFunction;
  readonly instructionList: InstructionList;
  readonly processor: Processor;
  /** See `findTransferRequirements`. */
  readonly transferRequirements: ReadonlyMap<number, TransferRequirement>;
  /** False if `isIndexed` is false for every instruction. */
  readonly hasIndexing: boolean;
  readonly #modes: Uint8Array | undefined;
  readonly #defaultEffects: readonly CounterEffects[];
  readonly #expertModeEffects: readonly CounterEffects[];

  constructor(machineFunction: MachineFunction, processor: Processor) {
    const { instructionList } = machineFunction;
    this.machineFunction = machineFunction;
    this.instructionList = instructionList;
    this.processor = processor;
    this.transferRequirements = findTransferRequirements(machineFunction, processor);
    this.hasIndexing = (machineFunction.flags & INDEXING_FLAGS) !== 0;
    this.#modes = computeModes(machineFunction, processor);
    this.#defaultEffects = instructionList.mapDescs(createDefaultEffects, processor);
    this.#expertModeEffects = this.#modes ? instructionList.mapDescs(createExpertModeEffects, processor) : [];
  }

  /** Returns the `Mode` bits before the instruction. */
  getModes(index: number): number {
    return this.#modes ? this.#modes[index]! : Mode.interlocked;
  }

  getEffects(index: number): CounterEffects {
    const effects = this.getModes(index) & Mode.expert ? this.#expertModeEffects : this.#defaultEffects;
    return effects[this.instructionList.getDescIndex(index)]!;
  }

  /** True if a run-time index is added to the register operands of the instruction. */
  isIndexed(index: number, { desc: { flags, unit } }: CounterEffects): boolean {
    if (unit === "salu") return (flags & InstructionFlag.indexesSgprs) !== 0;
    return (
      unit === "valu" && ((flags & InstructionFlag.indexesVgprs) | (this.getModes(index) & Mode.indexesVgprs)) !== 0
    );
  }

  /** Returns the queues that are empty once the instruction has executed. */
  getDrainedQueues(index: number, { desc, drainedQueues }: CounterEffects): QueueMask {
    return desc.controlFlow === "call" && this.transferRequirements.get(index)?.registers ? 0 : drainedQueues;
  }

  /** Returns the wait that the instruction performs before it accesses its operands, if any. */
  findWait(index: number, { waitsByImmediate, hasEmbeddedWait }: CounterEffects): CompletedAges | undefined {
    if (!waitsByImmediate) return hasEmbeddedWait ? this.#decodeWait(index) : undefined;
    const immediate = this.instructionList.getImmediate(index);
    return waitsByImmediate.get(immediate) ?? waitsByImmediate.getOrInsert(immediate, this.#decodeWait(index));
  }

  /** Passes the accesses that the instruction leaves pending to `sink`. */
  addEntries(index: number, effects: CounterEffects, sink: EntrySink): void {
    const { instructionList } = this;
    for (const { selector, keyPrefix } of effects.pendingAccesses) {
      if (selector === "ldsOwnWave" || selector === "ldsOtherWaves") {
        const location = selector === "ldsOwnWave" ? LdsLocation.ownWave : LdsLocation.otherWaves;
        sink.addEntry(createKey(keyPrefix, location, 1), index);
        continue;
      }
      const end = instructionList.getAccessEnd(index);
      for (let position = instructionList.getAccessStart(index); position < end; position++) {
        const access = instructionList.accesses[position]!;
        if (isSelected(selector, access, effects))
          sink.addEntry(createKey(keyPrefix, getFirstRegister(access), getRegisterCount(access)), index);
      }
    }
  }

  #decodeWait(index: number): CompletedAges {
    return toCompletedAges(decodeWaitCounts(this.instructionList.decode(index), this.processor), this.processor);
  }
}
