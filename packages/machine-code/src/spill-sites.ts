// Recognizes the instructions with which a register allocator saves and restores registers. A binary does not mark
// them, so they are found by their form: a fixed slot that the function both writes and reads.

import { type InstructionDesc, Register, type RegisterId } from "@hsaco/instructions";
import type { InstructionList } from "./instruction-list.ts";
import { findLaneTransfer } from "./lane-slots.ts";
import type { MachineFunction } from "./machine-function.ts";
import { getFirstRegister, getRegisterCount } from "./register-access.ts";
import { ScratchSlotFinder } from "./scratch-slots.ts";

export interface SpillInstruction {
  /** The index in `MachineFunction.instructionList`. */
  readonly index: number;
  readonly kind: "spill" | "reload";
  readonly storage: "scratch" | "agpr" | "lane";
  /** The registers that are saved or restored. */
  readonly firstRegister: RegisterId;
  readonly registerCount: number;
}

export interface SpillOptions {
  readonly wavefrontSize: number;
  /** False if the function is known to have no scratch memory, or to spill nothing to it. Default: true. */
  readonly spillsToScratch?: boolean;
  /** The total of the registers that the function's spills save to scratch memory, or an upper bound on it. */
  readonly spilledVgprCount?: number | undefined;
  /** False if it is known to spill no SGPRs. Default: true. */
  readonly spillsSgprs?: boolean;
  /** Whether buffer instructions access scratch memory, as they do without architected flat scratch. */
  readonly usesScratchBuffer: boolean;
}

/** An instruction that accesses `slotCount` slots from `slot` on. */
interface Candidate extends SpillInstruction {
  readonly slot: number;
  readonly slotCount: number;
}

function classifyDesc({
  operation,
  unit,
  memoryAccess,
}: InstructionDesc): "lane" | "move" | "scratch" | "buffer" | undefined {
  if (operation === "readLane" || operation === "writeLane") return "lane";
  if (operation === "move" && unit === "valu") return "move";
  if (!memoryAccess || memoryAccess.isAtomic || memoryAccess.isLdsTransfer) return undefined;
  return memoryAccess.space === "scratch" || memoryAccess.space === "buffer" ? memoryAccess.space : undefined;
}

function findLaneCandidate(list: InstructionList, index: number): Candidate | undefined {
  const transfer = findLaneTransfer(list, index);
  if (!transfer) return undefined;
  const kind = list.getDesc(index).operation === "writeLane" ? "spill" : "reload";
  const { scalarRegister: firstRegister, slot } = transfer;
  return { index, kind, storage: "lane", firstRegister, registerCount: 1, slot, slotCount: 1 };
}

function findAgprCandidate(list: InstructionList, index: number): Candidate | undefined {
  const start = list.getAccessStart(index);
  if (list.getExplicitAccessEnd(index) !== start + 2) return undefined;
  const destination = getFirstRegister(list.accesses[start]!);
  const source = getFirstRegister(list.accesses[start + 1]!);
  const [firstRegister, slot] = [Math.min(destination, source), Math.max(destination, source)];
  if (slot < Register.agpr0 || firstRegister >= Register.agpr0 || firstRegister < Register.vgpr0) return undefined;
  const kind = slot === destination ? "spill" : "reload";
  return { index, kind, storage: "agpr", firstRegister, registerCount: 1, slot, slotCount: 1 };
}

function findScratchCandidate(list: InstructionList, index: number, slot: number | undefined): Candidate | undefined {
  if (slot === undefined) return undefined;
  const data = list.accesses[list.getAccessStart(index)]!;
  const kind = list.getDesc(index).memoryAccess!.mayStore ? "spill" : "reload";
  const [firstRegister, registerCount] = [getFirstRegister(data), getRegisterCount(data)];
  return { index, kind, storage: "scratch", firstRegister, registerCount, slot, slotCount: registerCount };
}

const listSlots = ({ slot, slotCount }: Candidate): number[] =>
  Array.from({ length: slotCount }, (_, part) => slot + part);

/**
 * Returns the candidates with a slot that is both written and read. A frame's arrays lie below its spill slots, so with
 * `hasArrays`, any other slot marks everything up to the end of its access as an array.
 */
function selectPairedCandidates(candidates: readonly Candidate[], hasArrays = false): Candidate[] {
  const slots = { spill: new Set<number>(), reload: new Set<number>() };
  for (const candidate of candidates) for (const slot of listSlots(candidate)) slots[candidate.kind].add(slot);
  const isPaired = (slot: number): boolean => slots.spill.has(slot) && slots.reload.has(slot);
  const arrayEnd = (hasArrays ? candidates : [])
    .filter((candidate) => !listSlots(candidate).every(isPaired))
    .reduce((end, { slot, slotCount }) => Math.max(end, slot + slotCount), -Infinity);
  return candidates.filter((candidate) => candidate.slot >= arrayEnd && listSlots(candidate).some(isPaired));
}

/** Drops the lowest slots, which belong to arrays, once the higher ones account for `spilledCount` registers. */
function limitToSpilledCount(candidates: readonly Candidate[], spilledCount: number): Candidate[] {
  let remainingCount = spilledCount;
  const lastSpill = candidates
    .filter(({ kind }) => kind === "spill")
    .sort((left, right) => right.slot - left.slot)
    .find(({ registerCount }) => (remainingCount -= registerCount) <= 0);
  return candidates.filter(({ slot }) => slot >= (lastSpill?.slot ?? -Infinity));
}

/** Returns the AGPRs that are operands of matrix instructions. Moves to and from those are not spills. */
function findAccumulators(list: InstructionList): Set<RegisterId> {
  const registers = new Set<RegisterId>();
  for (let index = 0; index < list.count; index++) {
    if (list.getDesc(index).unit !== "matrix") continue;
    for (let position = list.getAccessStart(index); position < list.getExplicitAccessEnd(index); position++) {
      const access = list.accesses[position]!;
      for (let part = 0; part < getRegisterCount(access); part++) registers.add(getFirstRegister(access) + part);
    }
  }
  return registers;
}

/** Returns the spills and reloads of a function, in the order of its instructions. */
export function findSpillInstructions(machineFunction: MachineFunction, options: SpillOptions): SpillInstruction[] {
  const { instructionList: list, registerUsage } = machineFunction;
  const { wavefrontSize, spillsToScratch = true, spillsSgprs = true, usesScratchBuffer } = options;
  const hasAgprs = registerUsage.agprs > 0;
  if (!spillsToScratch && !spillsSgprs && !hasAgprs) return [];
  const classes = list.mapDescs(classifyDesc, undefined);
  const accumulators = hasAgprs ? findAccumulators(list) : undefined;
  const candidates: Record<SpillInstruction["storage"], Candidate[]> = { scratch: [], agpr: [], lane: [] };
  const scratchSlots = spillsToScratch ? new ScratchSlotFinder(list) : undefined;
  let hasArrays = false;
  for (let index = 0; index < list.count; index++) {
    const descClass = classes[list.getDescIndex(index)];
    let candidate: Candidate | undefined;
    if (descClass === "lane" && spillsSgprs) candidate = findLaneCandidate(list, index);
    else if (descClass === "move" && hasAgprs) candidate = findAgprCandidate(list, index);
    else if (spillsToScratch && (descClass === "scratch" || (descClass === "buffer" && usesScratchBuffer))) {
      // The scalar offset of a scratch buffer counts the bytes of all lanes.
      candidate = findScratchCandidate(
        list,
        index,
        scratchSlots!.findSlot(index, descClass === "buffer" ? wavefrontSize : 1),
      );
      hasArrays ||= !candidate;
    }
    if (candidate) candidates[candidate.storage].push(candidate);
  }
  return [
    ...limitToSpilledCount(selectPairedCandidates(candidates.scratch, hasArrays), options.spilledVgprCount || Infinity),
    ...selectPairedCandidates(candidates.agpr.filter(({ slot }) => !accumulators!.has(slot))),
    ...selectPairedCandidates(candidates.lane),
  ].sort((left, right) => left.index - right.index);
}
