// Finds the scratch accesses that have a fixed offset in the frame.

import { WORD_SIZE } from "@hsaco/core";
import { type MachineInstruction, Register, type RegisterId } from "@hsaco/instructions";
import type { InstructionList } from "./instruction-list.ts";
import { AccessFlag, getFirstRegister, getRegisterCount } from "./register-access.ts";

/** The stack, frame and base pointers of LLVM's calling convention. */
const FRAME_REGISTERS: ReadonlySet<RegisterId> = new Set([32, 33, 34]);

const SYSTEM_SCOPE = 3;

/** A volatile access bypasses the caches. A spill does not. */
const isVolatile = ({ modifiers }: MachineInstruction): boolean =>
  ["glc", "dlc", "sc0", "sc1"].some((name) => modifiers[name]) || modifiers["scope"] === SYSTEM_SCOPE;

export class ScratchSlotFinder {
  readonly #list: InstructionList;
  /** The index of the last instruction before `#nextIndex` that writes each scalar register, or -1. */
  readonly #definitionIndices = new Int32Array(Register.vgpr0).fill(-1);
  #nextIndex = 0;

  constructor(list: InstructionList) {
    this.#list = list;
  }

  /**
   * Returns the offset in words that the scratch access at `index` has in every lane, if it is not volatile.
   * `offsetScale` is the unit of its scalar offset in bytes of a lane. Indices must ascend from call to call.
   */
  findSlot(index: number, offsetScale: number): number | undefined {
    const instruction = this.#list.decode(index);
    const bases = instruction.operands
      .filter(({ kind, desc: { role } }) => kind === "register" && (role === "address" || role === "offset"))
      .map(({ firstRegister }) => firstRegister)
      .filter((register) => register !== Register.null);
    if (isVolatile(instruction) || bases.some((register) => register >= Register.vgpr0)) return undefined;
    this.#recordDefinitions(index);
    const baseOffset = bases.length > 0 ? this.#findFrameOffset(bases[0]!) : 0;
    return baseOffset === undefined
      ? undefined
      : Math.floor((baseOffset / offsetScale + instruction.memoryOffset) / WORD_SIZE);
  }

  #recordDefinitions(endIndex: number): void {
    const list = this.#list;
    for (let index = this.#nextIndex; index < endIndex; index++) {
      for (let position = list.getAccessStart(index); position < list.getExplicitAccessEnd(index); position++) {
        const access = list.accesses[position]!;
        const first = getFirstRegister(access);
        if (access & AccessFlag.def && first < Register.vgpr0)
          this.#definitionIndices.fill(index, first, first + getRegisterCount(access));
      }
    }
    this.#nextIndex = endIndex;
  }

  /** Returns the constant that was last moved into `register`, or added to a frame register to give it. */
  #findFrameOffset(register: RegisterId): number | undefined {
    const definitionIndex = this.#definitionIndices[register]!;
    const frameOffset = FRAME_REGISTERS.has(register) ? 0 : undefined;
    if (definitionIndex < 0) return frameOffset;
    const { desc, operands } = this.#list.decode(definitionIndex);
    const constant = operands.at(-1)!;
    const addsToFrame =
      desc.operation === "add" && frameOffset === undefined && FRAME_REGISTERS.has(operands[1]!.firstRegister);
    return constant.kind === "immediate" && (desc.operation === "move" || addsToFrame) ? constant.value : frameOffset;
  }
}
