// The operands of a memory instruction, and the transfer that they describe.

import {
  type DecodedInstruction,
  getMemoryOperation,
  type MemoryOperation,
  type Operand,
  Register,
} from "@hsaco/instructions";
import { getFamilyProperties } from "../../families.ts";
import type { InstructionSite } from "../site.ts";
import { getVectorIndex, isVectorRegister } from "../operands.ts";
import { UnsupportedError } from "../step.ts";
import { ModeBit, type Wave } from "../wave.ts";
import { type AtomicOptions, createAtomic, getAtomicWordCount } from "./atomics.ts";
import {
  createNarrowLoad,
  createNarrowStore,
  createWordLoad,
  createWordStore,
  NARROW_SIZES,
  type Transfer,
} from "./transfers.ts";

/** The IDs of vector registers that only the emulator has. They hold values within one instruction. */
export const TemporaryRegister = { address: 192, data: 196 } as const;

export interface MemoryInstruction extends DecodedInstruction, MemoryOperation {
  readonly site: InstructionSite;
  /** The operands by role. `result` is also the data operand of an atomic operation that returns its value there. */
  readonly result: Operand | undefined;
  readonly data: readonly Operand[];
  readonly vectorAddress: Operand | undefined;
  readonly scalarAddress: Operand | undefined;
  readonly resource: Operand | undefined;
  readonly scalarOffset: Operand | undefined;
}

export function analyzeMemoryInstruction(instruction: DecodedInstruction, site: InstructionSite): MemoryInstruction {
  const { desc, size, operands, modifiers, memoryOffset } = instruction;
  const addresses = operands.filter((operand) => operand.desc.role === "address");
  return {
    desc,
    size,
    operands,
    modifiers,
    memoryOffset,
    ...getMemoryOperation(desc),
    site,
    result: operands.find((operand) => operand.desc.isDef),
    data: operands.filter((operand) => operand.desc.role === "data"),
    vectorAddress: addresses.find(isVectorRegister),
    scalarAddress: addresses.find((operand) => !isVectorRegister(operand)),
    resource: operands.find((operand) => operand.desc.role === "resource"),
    scalarOffset: operands.find((operand) => operand.desc.name === "soffset"),
  };
}

export function rejectInstruction({ desc }: DecodedInstruction): never {
  throw new UnsupportedError(`the instruction ${desc.mnemonic}`);
}

/** With SRAM ECC, registers are written whole. Processors with a unified register file always have it enabled. */
export function preservesOtherHalf({ sramecc, processor }: InstructionSite): boolean {
  return sramecc !== "on" && !(sramecc === "any" && processor.features.has("unifiedRegisterFile"));
}

function createDenormalTest({ desc, atomicOperation, site }: MemoryInstruction): AtomicOptions["flushesDenormals"] {
  const { flushesAtomicAdd } = getFamilyProperties(site.processor);
  if (desc.unit !== "lds" && atomicOperation === "add") return () => flushesAtomicAdd;
  return ({ words }: Wave) => ((words[Register.mode]! >> ModeBit.denormal32) & 3) === 0;
}

/** `wordStride` is the lane count, or 1 if the operands are SGPRs. */
export function createInstructionAtomic(
  instruction: MemoryInstruction,
  wordStride: number,
  overrides?: Partial<AtomicOptions>,
): Transfer {
  const { atomicOperation, type, data, result, isComparandFirst } = instruction;
  const firstIndex = data[0]!.firstRegister * wordStride;
  // Only LDS instructions have a separate operand for the second value.
  const secondIndex = data[1]
    ? data[1].firstRegister * wordStride
    : firstIndex + (atomicOperation === "compareExchange" ? getAtomicWordCount(type) * wordStride : 0);
  const options: AtomicOptions = {
    operation: atomicOperation ?? rejectInstruction(instruction),
    type,
    dataIndex: isComparandFirst ? secondIndex : firstIndex,
    extraIndex: isComparandFirst ? firstIndex : secondIndex,
    resultIndex: result && result.firstRegister * wordStride,
    flushesDenormals: createDenormalTest(instruction),
  };
  return createAtomic({ ...options, ...overrides }, wordStride);
}

/** Returns the index in `Wave.words` of the registers that a load or a store transfers, and their number. */
export function getDataRegisters(instruction: MemoryInstruction): { index: number; count: number } {
  const { laneCount } = instruction.site;
  const operand = instruction.result ?? instruction.data[0];
  // A load into LDS passes through temporary registers.
  if (!operand) return { index: TemporaryRegister.data * laneCount, count: instruction.componentCount };
  return { index: getVectorIndex(operand, laneCount), count: operand.registerCount };
}

/** Creates the transfer of `count` words of a load or a store, from its word `first` on. */
export function createWordTransfer(instruction: MemoryInstruction, first: number, count: number): Transfer {
  const index = getDataRegisters(instruction).index + first * instruction.site.laneCount;
  return instruction.desc.operation === "load" ? createWordLoad(index, count) : createWordStore(index, count);
}

/** Creates the transfer of a vector instruction that accesses consecutive bytes at one address for each lane. */
export function createVectorTransfer(instruction: MemoryInstruction): Transfer {
  const { desc, type, site, pattern } = instruction;
  if (desc.operation === "atomic") return createInstructionAtomic(instruction, site.laneCount);
  const { index, count } = getDataRegisters(instruction);
  if (!NARROW_SIZES[type] || pattern === "transposed") return createWordTransfer(instruction, 0, count);
  return desc.operation === "load"
    ? createNarrowLoad(index, instruction, preservesOtherHalf(site))
    : createNarrowStore(index, instruction);
}
