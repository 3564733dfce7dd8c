// Tracks which code addresses the scalar registers hold, to find the targets of calls and jumps through registers.

import { MAX_LANE_COUNT } from "@hsaco/core";
import {
  type MachineInstruction,
  type Operand,
  Register,
  REGISTER_ID_COUNT,
  type RegisterId,
} from "@hsaco/instructions";
import { type CodeAddress, type CodeSource, decodeInstruction } from "./code-range.ts";
import type { CallSite } from "./machine-function.ts";
import { findPcRelativeAddresses, type PcRelativeAddress } from "./pc-relative.ts";
import { type AddressValue, findAbsoluteAddress, resolvePcRelativeAddress } from "./targets.ts";

/** The addresses of which a register may hold one half. */
interface AddressSet {
  readonly addresses: readonly AddressValue[];
  /** True if the register holds something else on some path. */
  readonly isIncomplete: boolean;
}

/** The scalar registers and VGPR lanes that may hold an address. States are immutable, so paths can share them. */
export type AddressState = ReadonlyMap<RegisterId, AddressSet>;

export const EMPTY_ADDRESS_STATE: AddressState = new Map();

export type Targets = Pick<CallSite, "targets" | "hasUnknownTarget">;

export const UNKNOWN_TARGETS: Targets = Object.freeze({ targets: Object.freeze([]), hasUnknownTarget: true });

/** Bounds the height of the lattice, and thereby the time of the analysis. */
const MAX_ADDRESSES_PER_REGISTER = 16;

/** Bounds the size of a state, which each change copies. An address is not followed into a lane of a larger one. */
const MAX_SPILLING_STATE_SIZE = 64;

/** Returns the key of one lane of `vgpr` in an `AddressState`; `undefined` unless `lane` is a constant. */
function findLaneKey({ firstRegister: vgpr }: Operand, lane: Operand): number | undefined {
  if (lane.kind !== "immediate") return undefined;
  return REGISTER_ID_COUNT + MAX_LANE_COUNT * vgpr + (lane.value & (MAX_LANE_COUNT - 1));
}

/** Returns the keys of `state` that are lanes of the registers of `operand`. */
function listLaneKeys(state: AddressState, { firstRegister, registerCount }: Operand): number[] {
  const firstKey = REGISTER_ID_COUNT + MAX_LANE_COUNT * firstRegister;
  return [...state.keys()].filter((key) => key >= firstKey && key < firstKey + MAX_LANE_COUNT * registerCount);
}

export function isSameAddress(left: CodeAddress, right: CodeAddress): boolean {
  return left.base === right.base && left.offset === right.offset;
}

/** Returns `current` itself if it includes `incoming`. An absent set stands for a value that is not an address. */
function joinAddressSets(current: AddressSet | undefined, incoming: AddressSet | undefined): AddressSet | undefined {
  if (current === incoming) return current;
  const oldAddresses = current?.addresses ?? [];
  const newAddresses = (incoming?.addresses ?? []).filter(
    (address) => !oldAddresses.some((old) => isSameAddress(old, address) && old.isGotEntry === address.isGotEntry),
  );
  const union = [...oldAddresses, ...newAddresses];
  const addresses = union.slice(0, MAX_ADDRESSES_PER_REGISTER);
  const isIncomplete =
    (current?.isIncomplete ?? true) || (incoming?.isIncomplete ?? true) || union.length > addresses.length;
  const isUnchanged = addresses.length === oldAddresses.length && isIncomplete === current?.isIncomplete;
  return isUnchanged ? current : { addresses, isIncomplete };
}

/** Returns `current` itself if it includes `incoming`. */
export function joinAddressStates(current: AddressState, incoming: AddressState): AddressState {
  if (current === incoming) return current;
  let joined: Map<RegisterId, AddressSet> | undefined;
  for (const register of new Set([...current.keys(), ...incoming.keys()])) {
    const set = joinAddressSets(current.get(register), incoming.get(register))!;
    if (set !== current.get(register)) (joined ??= new Map(current)).set(register, set);
  }
  return joined ?? current;
}

/** The addresses that a register pair holds. The high half must belong to an address too. */
function readPair(state: AddressState, operand: Operand | undefined): AddressSet | undefined {
  const low = operand && state.get(operand.firstRegister);
  const high = operand && state.get(operand.firstRegister + 1);
  return low && high && { addresses: low.addresses, isIncomplete: low.isIncomplete || high.isIncomplete };
}

/** The value that is loaded from a pointer to a GOT entry. */
function loadGotEntry(source: CodeSource, pointer: AddressSet | undefined): AddressSet | undefined {
  const findGotTarget = source.followsOnlyMoves ? undefined : source.findGotTarget;
  const targets = pointer?.addresses.map((address) => (address.isGotEntry ? address : findGotTarget?.(address)));
  if (!pointer || !targets?.every((target) => target !== undefined)) return undefined;
  return { ...pointer, addresses: targets.map((target) => ({ ...target, isGotEntry: false })) };
}

function toAddressSet(address: AddressValue | undefined): AddressSet | undefined {
  return address && { addresses: [address], isIncomplete: false };
}

/** The transfer function of the address analysis for the code of one function. */
export class AddressTracker {
  /** False as long as no instruction has put an address into a register or jumped to a PC-relative one. */
  hasAddresses = false;
  readonly #source: CodeSource;
  /** By the offset of the instruction that completes each. */
  readonly #pcRelativeAddresses = new Map<number, PcRelativeAddress>();

  constructor(source: CodeSource) {
    this.#source = source;
  }

  /** In ascending order of `definitionOffset`. */
  getPcRelativeAddresses(): PcRelativeAddress[] {
    return [...this.#pcRelativeAddresses.values()].sort(
      (left, right) => left.definitionOffset - right.definitionOffset,
    );
  }

  /** Registers an instruction that reads the program counter, before it or its successors are passed to `transfer`. */
  addPcReader(readerOffset: number): void {
    this.hasAddresses = true;
    for (const address of findPcRelativeAddresses((offset) => decodeInstruction(this.#source, offset), readerOffset))
      this.#pcRelativeAddresses.set(address.definitionOffset, address);
  }

  /** Returns the state after `instruction`. A call is assumed to preserve the registers that the code uses after it. */
  transfer(state: AddressState, instruction: MachineInstruction): AddressState {
    let next: Map<RegisterId, AddressSet> | undefined;
    const writeRegister = (register: RegisterId, set: AddressSet | undefined): void => {
      if (set) (next ??= new Map(state)).set(register, set);
      else if ((next ?? state).has(register)) (next ??= new Map(state)).delete(register);
    };
    const { operands } = instruction;
    for (const operand of operands) {
      const { desc, firstRegister, registerCount } = operand;
      if (!desc.isDef) continue;
      const laneKey = instruction.desc.operation === "writeLane" ? findLaneKey(operand, operands[2]!) : undefined;
      if (laneKey !== undefined)
        writeRegister(
          laneKey,
          state.size < MAX_SPILLING_STATE_SIZE ? state.get(operands[1]!.firstRegister) : undefined,
        );
      else if (firstRegister >= Register.vgpr0)
        for (const key of listLaneKeys(state, operand)) writeRegister(key, undefined);
      else
        for (let index = 0; index < registerCount; index++)
          writeRegister(firstRegister + index, this.#computeResult(state, instruction, index));
    }
    for (const register of state.size > 0 ? instruction.desc.implicitDefs : []) writeRegister(register, undefined);
    const address = this.#pcRelativeAddresses.get(instruction.offset);
    for (const register of address?.registers ?? [])
      writeRegister(register, toAddressSet(resolvePcRelativeAddress(this.#source, address!)));
    this.hasAddresses ||= next !== undefined;
    return next ?? state;
  }

  /** The targets of a jump or call that has no `BranchTarget` operand. */
  findTargets(state: AddressState, { offset, desc: { operation }, operands }: MachineInstruction): Targets {
    const address = operation === "addPc" ? this.#pcRelativeAddresses.get(offset) : undefined;
    const set =
      operation === "setPc" || operation === "swapPc"
        ? readPair(state, operands.at(-1))
        : address && toAddressSet(resolvePcRelativeAddress(this.#source, address));
    if (!set) return UNKNOWN_TARGETS;
    const targets = set.addresses.filter(({ isGotEntry }) => !isGotEntry).map(({ base, offset }) => ({ base, offset }));
    return { targets, hasUnknownTarget: set.isIncomplete || targets.length < set.addresses.length };
  }

  /** What the instruction writes to register `index` of its scalar destination. */
  #computeResult(state: AddressState, instruction: MachineInstruction, index: number): AddressSet | undefined {
    const { offset, size, desc, operands, memoryOffset } = instruction;
    const source = operands[1];
    const readSource = (operand: Operand): AddressSet | undefined => {
      if (operand.kind === "register") return state.get(operand.firstRegister + index);
      const isLiteral = operand.kind === "immediate" && operand.encoding.startsWith("literal");
      return isLiteral ? toAddressSet(findAbsoluteAddress(this.#source, instruction)) : undefined;
    };
    if (this.#source.followsOnlyMoves && (desc.operation === "select" || desc.operation === "readLane"))
      return undefined;
    switch (desc.operation) {
      case "getPc":
        return toAddressSet({ base: this.#source.section, offset: offset + size, isGotEntry: false });
      case "move":
      case "signExtend":
        return readSource(source!);
      case "select":
        return joinAddressSets(readSource(source!), readSource(operands[2]!));
      case "readLane":
        return state.get(findLaneKey(source!, operands[2]!) ?? -1);
      case "load": {
        const hasOffset = memoryOffset !== 0 || operands.slice(2).some((operand) => isOffsetRegister(operand));
        return operands[0]!.registerCount === 2 && !hasOffset
          ? loadGotEntry(this.#source, readPair(state, source))
          : undefined;
      }
      default:
        return undefined;
    }
  }
}

function isOffsetRegister(operand: Operand): boolean {
  return operand.kind === "register" && operand.file !== "null";
}
