// Lists the registers that each instruction of a function reads and writes, including those that it does not name.

import {
  getMemoryOperation,
  type InstructionDesc,
  InstructionFlag,
  type MachineInstruction,
  Register,
  REGISTER_ID_COUNT,
  type RegisterId,
} from "@hsaco/instructions";
import type { InstructionList } from "../instruction-list.ts";
import type { MachineFunction } from "../machine-function.ts";
import { AccessFlag, getFirstRegister, getOperandIndex, getRegisterCount } from "../register-access.ts";
import type { RegisterUsage } from "../register-usage.ts";
import { Effect, EffectList, Halves } from "./effect-list.ts";
import { getOverwrittenHalf, getReadHalves, hasNarrowOperand } from "./register-halves.ts";

export type RegisterCounts = Pick<RegisterUsage, "vgprs" | "agprs" | "sgprs">;

/** What a callee does to the registers of its caller. It may also write any other register. */
export interface CallEffects {
  readonly reads: readonly RegisterId[];
  /** The registers that it reads in lanes that are inactive at the call. */
  readonly inactiveLaneReads: readonly RegisterId[];
  /** The registers that it overwrites on every path. */
  readonly kills: readonly RegisterId[];
}

export interface FunctionEffects {
  readonly scalar: EffectList;
  readonly vector: EffectList;
}

interface EffectPlan {
  readonly desc: InstructionDesc;
  /** `Effect.allLanes` if the instruction ignores EXEC for its vector operands. */
  readonly laneEffect: number;
  /** True if the modifier `fi`, or `op_sel` of a lane permutation, can make it read inactive lanes. */
  readonly mayFetchInactive: boolean;
  readonly hasNarrowOperand: boolean;
  readonly writesHalf: boolean;
  readonly isIndexed: boolean;
  /** True if it needs no more than its accesses, in a function without half writes or indexing. */
  readonly isPlain: boolean;
}

function createPlan(desc: InstructionDesc): EffectPlan {
  const { operation, flags } = desc;
  const ignoresExec =
    operation === "readLane" ||
    operation === "writeLane" ||
    operation === "matrixMultiply" ||
    (operation === "permuteLanes" && getMemoryOperation(desc).pattern === "backwardPermuteInactive");
  const mayFetchInactive =
    (flags & InstructionFlag.dpp) !== 0 || (operation === "permuteLanes" && desc.unit === "valu");
  const isIndexed =
    (flags & (InstructionFlag.indexesSgprs | InstructionFlag.indexesVgprs)) !== 0 &&
    !(flags & (InstructionFlag.selectsVgprBanks | InstructionFlag.allocatesVgprs));
  return {
    desc,
    laneEffect: ignoresExec ? Effect.allLanes : 0,
    mayFetchInactive,
    hasNarrowOperand: hasNarrowOperand(desc),
    writesHalf: hasNarrowOperand(desc) && desc.operands.some(({ isPartialWrite }) => isPartialWrite),
    isIndexed,
    isPlain: !mayFetchInactive && !isIndexed && operation !== "disableVgprIndexing",
  };
}

class EffectCollector implements FunctionEffects {
  readonly scalar: EffectList;
  readonly vector: EffectList;
  usesIndexing = false;
  readonly #list: InstructionList;
  readonly #plans: readonly EffectPlan[];
  /** Finding the halves needs decoding, and gains nothing in a function that writes only whole registers. */
  #followsHalves = false;
  /** True between `s_set_gpr_idx_on` and `s_set_gpr_idx_off`, in the order of the code. */
  #isInIndexMode = false;

  constructor(list: InstructionList, { vgprs, agprs, sgprs }: RegisterCounts) {
    this.scalar = new EffectList(Register.sgpr0, sgprs);
    this.vector = new EffectList(Register.vgpr0, vgprs, agprs);
    this.#list = list;
    this.#plans = list.mapDescs(createPlan, undefined);
    for (let index = 0; index < list.count && !this.#followsHalves; index++)
      this.#followsHalves = this.#plans[list.getDescIndex(index)]!.writesHalf;
  }

  addInstruction(index: number, call: CallEffects | undefined): void {
    const list = this.#list;
    const plan = this.#plans[list.getDescIndex(index)]!;
    const start = list.getAccessStart(index);
    const end = list.getExplicitAccessEnd(index);
    const halved = this.#followsHalves && plan.hasNarrowOperand ? list.decode(index) : undefined;
    const laneEffect = plan.isPlain ? plan.laneEffect : this.#addSpecialEffects(index, plan);
    const isIndexed = plan.isIndexed || (this.#isInIndexMode && plan.desc.unit === "valu");
    for (let position = start; position < end; position++) {
      const access = list.accesses[position]!;
      if (access & AccessFlag.use) this.#addRead(access, laneEffect, halved);
      if (isIndexed) this.#addIndexedEffect(access, AccessFlag.use, Effect.read);
    }
    for (let position = start; position < end; position++) {
      const access = list.accesses[position]!;
      if (isIndexed) this.#addIndexedEffect(access, AccessFlag.def, Effect.write);
      else if (access & AccessFlag.def) this.#addWrite(access, plan.laneEffect, halved);
    }
    if (call) this.#addCall(call);
    this.scalar.endInstruction();
    this.vector.endInstruction();
  }

  /** Follows the index mode, and returns the lane effect of the instruction's reads. */
  #addSpecialEffects(index: number, { desc, isIndexed, mayFetchInactive, laneEffect }: EffectPlan): number {
    this.usesIndexing ||= isIndexed;
    if (desc.operation === "enableVgprIndexing") this.#isInIndexMode = true;
    if (desc.operation === "disableVgprIndexing") this.#isInIndexMode = false;
    if (!mayFetchInactive) return laneEffect;
    const { modifiers } = this.#list.decode(index);
    // A permutation without that modifier, such as `v_permlane64_b32`, always does.
    const fetchesInactive = modifiers["fi"] || (desc.operation === "permuteLanes" && (modifiers["op_sel"] ?? 1) & 1);
    return fetchesInactive ? Effect.allLanes : laneEffect;
  }

  #addEffect(effect: number, first: RegisterId, count: number, halves: number = Halves.both): void {
    if (first >= Register.vgpr0) this.vector.addEffect(effect, first, count, halves);
    else this.scalar.addEffect(effect & ~Effect.allLanes, first, count, Halves.both);
  }

  #addRead(access: number, laneEffect: number, halved: MachineInstruction | undefined): void {
    const halves = halved ? getReadHalves(halved, halved.desc.operands[getOperandIndex(access)]!) : Halves.both;
    this.#addEffect(Effect.read | laneEffect, getFirstRegister(access), getRegisterCount(access), halves);
  }

  #addWrite(access: number, laneEffect: number, halved: MachineInstruction | undefined): void {
    let killed: number = Halves.both;
    if (access & AccessFlag.partialWrite)
      killed = halved ? getOverwrittenHalf(halved, halved.desc.operands[getOperandIndex(access)]!) : 0;
    const effect = Effect.write | (killed ? Effect.kill : 0) | laneEffect;
    this.#addEffect(effect, getFirstRegister(access), getRegisterCount(access), killed || Halves.both);
  }

  /** A run-time index may select any register from the named one on. */
  #addIndexedEffect(access: number, accessFlag: number, effect: number): void {
    const isIndexMode = this.#isInIndexMode && getFirstRegister(access) < Register.vgpr0;
    if (access & accessFlag)
      this.#addEffect(effect, getFirstRegister(access), isIndexMode ? getRegisterCount(access) : REGISTER_ID_COUNT);
  }

  #addCall({ reads, inactiveLaneReads, kills }: CallEffects): void {
    for (const register of reads) this.#addEffect(Effect.read, register, 1);
    for (const register of inactiveLaneReads) this.#addEffect(Effect.read | Effect.allLanes, register, 1);
    for (const register of kills) this.#addEffect(Effect.write | Effect.kill, register, 1);
    for (const first of [Register.sgpr0, Register.vgpr0, Register.agpr0])
      this.#addEffect(Effect.write, first, REGISTER_ID_COUNT);
  }
}

/** `calls` has the effects of each call and tail call, by the index of its instruction. */
export function collectEffects(
  { instructionList }: MachineFunction,
  counts: RegisterCounts,
  calls: ReadonlyMap<number, CallEffects>,
): FunctionEffects & { readonly usesIndexing: boolean } {
  const collector = new EffectCollector(instructionList, counts);
  for (let index = 0; index < instructionList.count; index++)
    collector.addInstruction(index, calls.size > 0 ? calls.get(index) : undefined);
  return collector;
}
