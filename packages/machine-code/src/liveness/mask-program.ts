// Reduces a function to its operations on lane masks, and divides its blocks into segments in which EXEC is constant.

import {
  type BitwiseOperation,
  findBitwiseOperation,
  findConstantSourceBit,
  FIRST_SOURCE,
  type InstructionDesc,
  InstructionFlag,
  Register,
  type RegisterId,
  SECOND_SOURCE,
  type TruthTable,
} from "@hsaco/instructions";
import type { InstructionList } from "../instruction-list.ts";
import { findLaneTransfer } from "../lane-slots.ts";
import type { BasicBlock, MachineFunction } from "../machine-function.ts";
import { AccessFlag, getFirstRegister, getOperandIndex, getRegisterCount } from "../register-access.ts";
import { RETURN_ADDRESS_SGPR } from "../targets.ts";
import { Location, type MaskOperation, packMove, packOperation } from "./lane-bits.ts";

export interface ExecWrite {
  /** One operation for each half of EXEC that the wave has. */
  readonly operations: readonly MaskOperation[];
  /** The first register that receives a copy of EXEC, or -1. */
  readonly savedRegister: RegisterId;
  readonly savesResult: boolean;
}

/** Consecutive instructions of a block, of which only the last may write EXEC. */
export interface Segment {
  readonly block: BasicBlock;
  readonly startIndex: number;
  readonly endIndex: number;
  /** The end of its range of `MaskProgram.operations`, which starts where that of the previous segment ends. */
  readonly operationEnd: number;
  readonly execWrite: ExecWrite | undefined;
}

export interface MaskProgram {
  /** In the order of the instructions. */
  readonly segments: readonly Segment[];
  /** The index of the first segment of each block, followed by the number of segments. */
  readonly blockSegments: readonly number[];
  readonly operations: readonly MaskOperation[];
  readonly locationCount: number;
  /** The number of registers that hold a lane mask. */
  readonly maskLength: number;
}

interface MaskPlan {
  readonly desc: InstructionDesc;
  readonly bitwise: BitwiseOperation | undefined;
  /** True if the results are 0 in inactive lanes. */
  readonly isVectorCompare: boolean;
  readonly transfersLane: boolean;
  /** True if the instruction may write scalar registers that it does not name. */
  readonly clobbersSgprs: boolean;
}

const createPlan = (desc: InstructionDesc): MaskPlan => ({
  desc,
  bitwise: findBitwiseOperation(desc),
  isVectorCompare: desc.operation === "compare" && desc.unit === "valu",
  transfersLane: desc.operation === "readLane" || desc.operation === "writeLane",
  clobbersSgprs: desc.controlFlow === "call" || (desc.flags & InstructionFlag.indexesSgprs) !== 0,
});

const AND: TruthTable = FIRST_SOURCE & SECOND_SOURCE;

class MaskProgramBuilder {
  readonly operations: MaskOperation[] = [];
  locationCount: number = Location.firstSlot;
  readonly #list: InstructionList;
  readonly #plans: readonly MaskPlan[];
  readonly #maskLength: number;
  /** In wave64, an even register is followed for lanes 0 to 31, and an odd one for lanes 32 to 63. */
  readonly #halfMask: number;
  /** The location of each VGPR lane, and the half of the wave for which it is followed. */
  readonly #slots = new Map<number, { readonly location: number; readonly half: number }>();
  readonly #locationsByVgpr = new Map<RegisterId, number[]>();
  #execWrite: { -readonly [Key in keyof ExecWrite]: ExecWrite[Key] } | undefined;

  constructor(list: InstructionList, maskLength: number) {
    this.#list = list;
    this.#plans = list.mapDescs(createPlan, undefined);
    this.#maskLength = maskLength;
    this.#halfMask = maskLength - 1;
    for (let index = 0; index < list.count; index++) {
      const { transfersLane, desc } = this.#plans[list.getDescIndex(index)]!;
      if (transfersLane && desc.operation === "writeLane") this.#allocateSlot(index);
    }
  }

  /** Adds the operations of an instruction. Returns its write to EXEC, which is not among them. */
  addInstruction(index: number): ExecWrite | undefined {
    const plan = this.#plans[this.#list.getDescIndex(index)]!;
    this.#execWrite = undefined;
    if (plan.bitwise) this.#addBitwise(index, plan.desc, plan.bitwise);
    else if (!plan.transfersLane || !this.#addLaneTransfer(index, plan.desc)) this.#addDefinitions(index, plan);
    if (plan.clobbersSgprs) {
      // In LLVM's calling convention, a callee preserves EXEC, and any mask that its caller keeps above s29.
      const end = plan.desc.controlFlow === "call" ? RETURN_ADDRESS_SGPR : Register.ttmp0;
      for (let register = 0; register < end; register++) this.#addMove(register, Location.unknown);
      for (const register of [Register.vccLo, Register.vccHi]) this.#addMove(register, Location.unknown);
    }
    return this.#execWrite;
  }

  #allocateSlot(index: number): void {
    const transfer = findLaneTransfer(this.#list, index);
    if (!transfer || this.#slots.has(transfer.slot) || this.locationCount === Location.end) return;
    const location = this.locationCount++;
    this.#slots.set(transfer.slot, { location, half: transfer.scalarRegister & this.#halfMask });
    this.#locationsByVgpr.getOrInsertComputed(transfer.vgpr, () => []).push(location);
  }

  #addOperation(destination: number, table: TruthTable, first: number, second: number): void {
    const operation = packOperation(destination, table, first, second);
    const half = destination - Register.execLo;
    if (half < 0 || destination >= Location.firstSlot) this.operations.push(operation);
    else if (half < this.#maskLength) {
      const unchanged = [Register.execLo, Register.execHi].slice(0, this.#maskLength).map((id) => packMove(id, id));
      this.#execWrite ??= { operations: unchanged, savedRegister: -1, savesResult: false };
      this.#execWrite.operations = this.#execWrite.operations.with(half, operation);
    }
  }

  #addMove(destination: number, source: number): void {
    this.#addOperation(destination, FIRST_SOURCE, source, Location.zeros);
  }

  #getRegisterLocation(source: RegisterId, destination: RegisterId): number {
    return source > Register.execHi || (source ^ destination) & this.#halfMask ? Location.unknown : source;
  }

  /** Returns the location of part `part` of a source of the instruction at `index`. */
  #getSourceLocation(index: number, sourceIndex: number, part: number, destination: RegisterId): number {
    const list = this.#list;
    for (let position = list.getExplicitAccessEnd(index) - 1; position > list.getAccessStart(index); position--) {
      const access = list.accesses[position]!;
      if (getOperandIndex(access) === sourceIndex + 1)
        return this.#getRegisterLocation(getFirstRegister(access) + part, destination);
    }
    const bit = findConstantSourceBit(list.getImmediate(index), sourceIndex);
    return bit === undefined ? Location.unknown : bit ? Location.ones : Location.zeros;
  }

  #addBitwise(index: number, desc: InstructionDesc, { truthTable, savesResult }: BitwiseOperation): void {
    const result = getFirstRegister(this.#list.accesses[this.#list.getAccessStart(index)]!);
    const savesExec = desc.operation === "saveExec";
    const partCount = desc.type === "b64" ? 2 : 1;
    if (!savesExec && result > Register.execHi) return;
    for (let part = 0; part < partCount; part++) {
      const destination = (savesExec ? Register.execLo : result) + part;
      let second: number = savesExec ? destination : Location.zeros;
      if (desc.operands.length > 2) second = this.#getSourceLocation(index, 1, part, destination);
      this.#addOperation(destination, truthTable, this.#getSourceLocation(index, 0, part, destination), second);
    }
    if (!savesExec || result > Register.execHi) return;
    if (partCount === this.#maskLength && result < Register.execLo) {
      this.#execWrite!.savedRegister = result;
      this.#execWrite!.savesResult = savesResult;
    } else {
      for (let part = 0; part < partCount; part++) this.#addMove(result + part, Location.unknown);
    }
  }

  /** Returns false if the lane is not followed. */
  #addLaneTransfer(index: number, { operation }: InstructionDesc): boolean {
    const transfer = this.#slots.size > 0 ? findLaneTransfer(this.#list, index) : undefined;
    const slot = transfer && this.#slots.get(transfer.slot);
    if (!slot) return false;
    const { scalarRegister } = transfer;
    const source = this.#getRegisterLocation(scalarRegister, slot.half);
    if (operation === "writeLane") this.#addMove(slot.location, source);
    else if (source === Location.unknown) return false;
    else this.#addMove(scalarRegister, slot.location);
    return true;
  }

  #addDefinitions(index: number, { isVectorCompare }: MaskPlan): void {
    const list = this.#list;
    const { accesses } = list;
    for (let position = list.getAccessStart(index), end = list.getAccessEnd(index); position < end; position++) {
      const access = accesses[position]!;
      if (!(access & AccessFlag.def)) continue;
      const first = getFirstRegister(access);
      if (first > Register.execHi && this.#slots.size === 0) continue;
      for (let register = first; register < first + getRegisterCount(access); register++) {
        if (register > Register.execHi) {
          for (const location of this.#locationsByVgpr.get(register) ?? []) this.#addMove(location, Location.unknown);
        } else if (!isVectorCompare) this.#addMove(register, Location.unknown);
        else this.#addOperation(register, AND, Register.execLo + (register & this.#halfMask), Location.unknown);
      }
    }
  }
}

export function buildMaskProgram({ instructionList, blocks }: MachineFunction, wavefrontSize: number): MaskProgram {
  const maskLength = wavefrontSize / 32;
  const builder = new MaskProgramBuilder(instructionList, maskLength);
  const { operations, locationCount } = builder;
  const segments: Segment[] = [];
  const blockSegments: number[] = [];
  for (const block of blocks) {
    blockSegments.push(segments.length);
    for (let { startIndex } = block, index = startIndex; index < block.endIndex;) {
      const execWrite = builder.addInstruction(index++);
      if (!execWrite && index < block.endIndex) continue;
      segments.push({ block, startIndex, endIndex: index, operationEnd: operations.length, execWrite });
      startIndex = index;
    }
  }
  blockSegments.push(segments.length);
  return { segments, blockSegments, operations, locationCount, maskLength };
}
