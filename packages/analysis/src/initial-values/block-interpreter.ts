// The transfer function of the analysis: interprets the instructions of one block on abstract values.

import { WORD_SIZE } from "@hsaco/core";
import {
  INDEXING_FLAGS,
  InstructionFlag,
  type MachineInstruction,
  Register,
  type RegisterId,
} from "@hsaco/instructions";
import {
  AccessFlag,
  type BasicBlock,
  getFirstRegister,
  getRegisterCount,
  getRegisterMask,
  type InstructionList,
  overlapsRegisters,
} from "@hsaco/machine-code";
import { computeResult, hasAluOperations, listAluOperations } from "./alu-operations.ts";
import {
  findBaseOperand,
  findDisabledWorkitemId,
  findInvalidMemoryUse,
  findOffsetRegister,
  findPointer,
  type InvalidUse,
  type KernelLimits,
} from "./invalid-uses.ts";
import { type AbstractValue, deriveValue, KERNARG_POINTER, POINTEE_LAYOUTS } from "./abstract-value.ts";
import { findConstant } from "./find-constant.ts";
import { findOperandValue, type RegisterState } from "./register-state.ts";

type Definition = readonly [register: RegisterId, value: AbstractValue];

/** Results in trap temporaries and special registers are not tracked. */
const isGeneralRegister = (register: RegisterId): boolean => register < Register.ttmp0 || register >= Register.vgpr0;

const EXEC_MASK = getRegisterMask(Register.execLo);

/** Re-enabled lanes keep their old values, so a write to EXEC invalidates every value that was written to a VGPR. */
function removeWrittenVgprs(state: RegisterState): RegisterState {
  if (state.otherValues.size === 0) return state;
  let nextState = state;
  for (const register of state.otherValues.keys())
    if (register >= Register.vgpr0) nextState = nextState.removeValues(register, 1);
  return nextState;
}

export class BlockInterpreter {
  /** True if any interpreted instruction accesses memory through the kernarg pointer. */
  loadsArguments = false;
  /** The invalid uses in each block, as of its latest visit. */
  readonly invalidUsesByBlock: Map<BasicBlock, InvalidUse[]> = new Map();
  readonly #instructionList: InstructionList;
  readonly #isTrackedByDesc: readonly boolean[];
  readonly #limits: KernelLimits;

  constructor(instructionList: InstructionList, limits: KernelLimits) {
    this.#instructionList = instructionList;
    this.#isTrackedByDesc = instructionList.mapDescs(hasAluOperations, undefined);
    this.#limits = limits;
  }

  /** Returns the state after `block`. */
  interpretBlock(block: BasicBlock, entryState: RegisterState): RegisterState {
    if (this.invalidUsesByBlock.size > 0) this.invalidUsesByBlock.delete(block);
    let state = entryState;
    const list = this.#instructionList;
    for (let index = block.startIndex; index < block.endIndex && !state.isEmpty; index++) {
      // No other instruction can change the state.
      const mask = state.otherValues.size > 0 ? state.mask | EXEC_MASK : state.mask;
      if (!(list.getRegisterMask(index) & mask)) continue;
      const { flags, controlFlow } = list.getDesc(index);
      state = this.#interpretInstruction(state, block, index);
      // A callee or an indexed write may change any register.
      if (flags & INDEXING_FLAGS || controlFlow === "call") return state.clear();
    }
    return state;
  }

  #addInvalidUse(block: BasicBlock, use: InvalidUse | undefined): void {
    if (use) this.invalidUsesByBlock.getOrInsertComputed(block, () => []).push(use);
  }

  #interpretInstruction(state: RegisterState, block: BasicBlock, index: number): RegisterState {
    const list = this.#instructionList;
    const { flags, memoryAccess } = list.getDesc(index);
    let nextState = state;
    let readsValue = false;
    let definesExec = (flags & InstructionFlag.implicitlyDefinesExec) !== 0;
    for (let position = list.getAccessStart(index); position < list.getExplicitAccessEnd(index); position++) {
      const access = list.accesses[position]!;
      const isDef = (access & AccessFlag.def) !== 0;
      definesExec ||= isDef && overlapsRegisters(access, Register.execLo, 2);
      if (!state.hasAnyValue(getFirstRegister(access), getRegisterCount(access))) continue;
      if (isDef) nextState = nextState.removeValues(getFirstRegister(access), getRegisterCount(access));
      readsValue ||= (access & AccessFlag.use) !== 0;
    }
    if (readsValue && (memoryAccess || this.#isTrackedByDesc[list.getDescIndex(index)])) {
      const definitions = memoryAccess
        ? this.#interpretMemoryAccess(state, block, list.decode(index))
        : this.#interpretAluOperations(state, block, list.decode(index));
      for (const [register, value] of definitions) nextState = nextState.setValue(register, value);
    }
    return definesExec && !(flags & InstructionFlag.narrowsExec) ? removeWrittenVgprs(nextState) : nextState;
  }

  #interpretAluOperations(state: RegisterState, block: BasicBlock, instruction: MachineInstruction): Definition[] {
    const definitions: Definition[] = [];
    for (const operation of listAluOperations(instruction)) {
      this.#addInvalidUse(block, findDisabledWorkitemId(state, operation, this.#limits));
      const { result } = operation;
      if (!result || !isGeneralRegister(result.firstRegister)) continue;
      for (let dwordIndex = 0; dwordIndex < result.registerCount; dwordIndex++) {
        const value = computeResult(state, operation, dwordIndex);
        if (value) definitions.push([result.firstRegister + dwordIndex, value]);
      }
    }
    return definitions;
  }

  /** Returns the fields that a scalar load reads from the dispatch packet or the queue and that are not addresses. */
  #interpretMemoryAccess(state: RegisterState, block: BasicBlock, instruction: MachineInstruction): Definition[] {
    const { desc, operands, offset, memoryOffset } = instruction;
    const list = this.#instructionList;
    const findRegisterConstant = (register: RegisterId): number | undefined =>
      findConstant(list, block, list.findIndex(offset), register);
    this.#addInvalidUse(block, findInvalidMemoryUse(state, findRegisterConstant, instruction, this.#limits));
    const base = findBaseOperand(instruction);
    if (!base) return [];
    this.loadsArguments ||= findOperandValue(state, base, 1)?.input.name === KERNARG_POINTER;
    const pointer = findPointer(state, base);
    const result = operands[0]!;
    if (!pointer || desc.unit !== "smem" || !result.desc.isDef || findOffsetRegister(instruction, base)) return [];
    const { firstPointerOffset } = POINTEE_LAYOUTS.get(pointer.input.name)!;
    const definitions: Definition[] = [];
    for (let dwordIndex = 0; dwordIndex < result.registerCount; dwordIndex++) {
      const pointerOffset = pointer.pointerOffset + memoryOffset + WORD_SIZE * dwordIndex;
      if (pointerOffset < 0 || pointerOffset >= firstPointerOffset) continue;
      const value = deriveValue(pointer, offset, { kind: "nonPointerField", pointerOffset });
      definitions.push([result.firstRegister + dwordIndex, value]);
    }
    return definitions;
  }
}
