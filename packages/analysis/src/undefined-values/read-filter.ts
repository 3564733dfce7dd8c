// A fast path: most kernels do nothing with an unwritten register, which one pass over bit sets shows.

import { Register } from "@hsaco/instructions";
import { AccessFlag, getFirstRegister, getRegisterCount, type InstructionList } from "@hsaco/machine-code";
import type { DecodedFunction } from "../check-runner/decoded-function.ts";
import { evaluateInstruction } from "./evaluate-instruction.ts";
import { hasRegister, type RegisterBits } from "./kernel-registers.ts";
import type { EvaluationContext } from "./operation.ts";
import { createUnwrittenValue } from "./undefined-value.ts";

/** Replaces the state of a block once it has been visited. */
const VISITED: RegisterBits = [];

/**
 * Returns false if the analysis would find no use of an undefined value in `decodedFunction` itself. Each block is
 * visited once, with the registers that no visited predecessor has written, which include those that no path writes.
 */
export function mayUseUnwrittenRegister(
  decodedFunction: DecodedFunction,
  initialRegisters: RegisterBits,
  settings: Omit<EvaluationContext, "readValue">,
): boolean {
  const { blocks, entryBlocks, instructionList: list } = decodedFunction.machineFunction;
  const { accesses } = list;
  let unwritten = initialRegisters;
  const entryStates = blocks.map((): RegisterBits | undefined => undefined);
  const context: EvaluationContext = {
    ...settings,
    readValue: (register) => (hasRegister(unwritten, register) ? createUnwrittenValue(register) : undefined),
  };

  /** Handles an instruction that accesses an unwritten register. Returns true if it uses an undefined value. */
  const visitInstruction = (index: number, accessFlags: number): boolean => {
    if (accessFlags & AccessFlag.use && evaluateInstruction(context, { decodedFunction, index }).uses.length > 0)
      return true;
    for (let position = list.getAccessStart(index), end = list.getAccessEnd(index); position < end; position++) {
      const access = accesses[position]!;
      if (!(access & AccessFlag.def)) continue;
      const first = getFirstRegister(access);
      for (let register = first; register < first + getRegisterCount(access); register++)
        unwritten[register >> 5]! &= ~(1 << register);
    }
    return false;
  };

  const [entryBlock] = entryBlocks;
  if (!entryBlock) return false;
  entryStates[entryBlock.index] = initialRegisters.slice();
  /** The reached blocks that lie before `nextIndex` and have not been visited. */
  const skippedIndices: number[] = [];
  for (let nextIndex = 0; nextIndex < blocks.length || skippedIndices.length > 0;) {
    const blockIndex = skippedIndices.pop() ?? nextIndex++;
    if (!entryStates[blockIndex]) continue;
    unwritten = entryStates[blockIndex];
    entryStates[blockIndex] = VISITED;
    const { startIndex, endIndex, successors } = blocks[blockIndex]!;
    for (let index = startIndex; index < endIndex; index++) {
      const accessFlags = collectAccessFlags(list, index, unwritten);
      if (accessFlags !== 0 && visitInstruction(index, accessFlags)) return true;
    }
    for (let successorIndex = 0; successorIndex < successors.length; successorIndex++) {
      const { index } = successors[successorIndex]!;
      const state = entryStates[index];
      // The last successor takes over the array.
      if (!state) entryStates[index] = successorIndex === successors.length - 1 ? unwritten : unwritten.slice();
      else for (let word = 0; word < state.length; word++) state[word]! &= unwritten[word]!;
      if (!state && index < nextIndex) skippedIndices.push(index);
    }
  }
  return false;
}

/** Returns the bitwise OR of the instruction's accesses to registers of `set`. */
function collectAccessFlags(list: InstructionList, index: number, set: RegisterBits): number {
  const { accesses } = list;
  // Of the implicit operands, only VCC and SCC can be unwritten, and they share a word.
  const end = set[Register.scc >> 5] === 0 ? list.getExplicitAccessEnd(index) : list.getAccessEnd(index);
  let flags = 0;
  for (let position = list.getAccessStart(index); position < end; position++) {
    const access = accesses[position]!;
    if (hasAnyRegister(set, getFirstRegister(access), getRegisterCount(access))) flags |= access;
  }
  return flags;
}

function hasAnyRegister(set: RegisterBits, first: number, count: number): boolean {
  const mask = -1 >>> (32 - count);
  const shift = first & 31;
  if (set[first >> 5]! & (mask << shift)) return true;
  return shift + count > 32 && (set[(first >> 5) + 1]! & (mask >>> (32 - shift))) !== 0;
}
