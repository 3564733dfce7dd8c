// Propagates undefined values through the blocks of a kernel, and through the functions that hand-written code calls.

import { INDEXING_FLAGS, InstructionFlag, Register, type RegisterId } from "@hsaco/instructions";
import {
  AccessFlag,
  type BasicBlock,
  type DataflowResult,
  getFirstRegister,
  getRegisterCount,
  type InstructionList,
  overlapsRegisters,
  solveDataflow,
} from "@hsaco/machine-code";
import type { DecodedFunction } from "../check-runner/decoded-function.ts";
import { findInteger } from "../initial-values/abstract-value.ts";
import { evaluateInstruction, type UndefinedUse } from "./evaluate-instruction.ts";
import type { EvaluationContext } from "./operation.ts";
import {
  getInstructionOffset,
  type InstructionPosition,
  intersectValues,
  uniteValues,
  type ValueJoin,
  type ValueReader,
} from "./undefined-value.ts";
import type { ValueTable } from "./value-table.ts";

/** The average number of visits to an instruction after which the analysis of a function stops and finds nothing. */
const MAX_VISITS_PER_INSTRUCTION = 32;
/** The visits to instructions of callees that each kernel gets, besides those that its own size allows. */
const MIN_CALLEE_VISIT_COUNT = 2 ** 13;
const MAX_CALL_DEPTH = 8;

export interface PropagationSettings extends Omit<EvaluationContext, "readValue"> {
  /** Returns the ID under which a register is tracked, since an AGPR may be another name of a VGPR. */
  readonly resolveAlias: (register: RegisterId) => RegisterId;
  /** Returns the functions that the call at `offset` may run, or `undefined` if they are not to be followed. */
  readonly findCallees: (caller: DecodedFunction, offset: number) => readonly DecodedFunction[] | undefined;
}

export interface Propagation {
  readonly states: DataflowResult<ValueTable>;
  /** In the order of the blocks, followed by those in callees. */
  readonly uses: readonly UndefinedUse[];
}

/** The uses in a callee when it runs for one call. */
interface CallUses {
  readonly callee: DecodedFunction;
  readonly uses: readonly UndefinedUse[];
}

export class ValuePropagator {
  readonly #settings: PropagationSettings;
  readonly #joinValues: ValueJoin;
  readonly #context: EvaluationContext;
  /** The state of the block that is being interpreted. */
  #state!: ValueTable;
  #remainingCalleeVisits = MIN_CALLEE_VISIT_COUNT;
  #callDepth = 0;

  constructor(settings: PropagationSettings) {
    this.#settings = settings;
    this.#joinValues = settings.includesPossibleValues ? uniteValues : intersectValues;
    const readValue: ValueReader = (register) => {
      const value = this.#state.getValue(settings.resolveAlias(register));
      // A finding names an unwritten register as the instruction does.
      return value && !value.firstRead && value.origin !== register ? { ...value, origin: register } : value;
    };
    this.#context = { ...settings, readValue };
  }

  /**
   * Returns `undefined` if the states do not converge within the limits. With `certainStates`, a register counts as
   * unwritten only where it does there.
   */
  propagate(
    decodedFunction: DecodedFunction,
    boundaryState: ValueTable,
    certainStates?: DataflowResult<ValueTable>,
  ): Propagation | undefined {
    const { machineFunction, mayBeReentered } = decodedFunction;
    const isCallee = this.#callDepth > 0;
    let remainingVisits = MAX_VISITS_PER_INSTRUCTION * machineFunction.instructionList.count;
    if (!isCallee) this.#remainingCalleeVisits += remainingVisits;
    const usesByBlock: UndefinedUse[][] = [];
    const callsByIndex = new Map<number, CallUses[]>();
    let isWithinLimits = true;
    const transfer = (block: BasicBlock, entryState: ValueTable): ValueTable | undefined => {
      const visitCount = block.endIndex - block.startIndex;
      isWithinLimits &&=
        (isCallee ? (this.#remainingCalleeVisits -= visitCount) : (remainingVisits -= visitCount)) >= 0;
      if (!isWithinLimits) return undefined;
      this.#state = (certainStates?.getStateBefore(block)?.join(entryState, uniteValues) ?? entryState).copy();
      const uses: UndefinedUse[] = (usesByBlock[block.index] = []);
      for (let index = block.startIndex; index < block.endIndex; index++) {
        this.#interpretInstruction(decodedFunction, index, uses);
        if (machineFunction.instructionList.getDesc(index).controlFlow === "call")
          callsByIndex.set(index, this.#followCall({ decodedFunction, index }));
      }
      // With edges that the graph lacks, only the first execution of the entry block has a known state.
      return mayBeReentered && !isCallee ? undefined : this.#state;
    };
    const states = solveDataflow(machineFunction, {
      direction: "forward",
      boundaryState,
      join: (current, incoming) => current.join(incoming, this.#joinValues),
      transfer,
      defersBackEdges: true,
    });
    if (!isWithinLimits) return undefined;
    const calls = [...callsByIndex.values()].flat();
    const calleeUses = this.#settings.includesPossibleValues
      ? calls.flatMap(({ uses }) => uses)
      : listCommonUses(calls);
    return { states, uses: [...usesByBlock.flat(), ...calleeUses] };
  }

  #interpretInstruction(decodedFunction: DecodedFunction, index: number, uses: UndefinedUse[]): void {
    const list = decodedFunction.machineFunction.instructionList;
    const { flags } = list.getDesc(index);
    // An index may select any register.
    if (flags & INDEXING_FLAGS && !(flags & InstructionFlag.selectsVgprBanks)) return this.#state.clear();
    const position = this.#readsUndefinedValue(list, index) ? { decodedFunction, index } : undefined;
    const definesExec = position ? this.#interpretUndefinedRead(position, uses) : this.#defineResults(list, index);
    if (definesExec) this.#updateLanes(list, index);
  }

  #readsUndefinedValue(list: InstructionList, index: number): boolean {
    for (let position = list.getAccessStart(index); position < list.getAccessEnd(index); position++) {
      const access = list.accesses[position]!;
      for (let dword = 0; access & AccessFlag.use && dword < getRegisterCount(access); dword++)
        if (this.#context.readValue(getFirstRegister(access) + dword)) return true;
    }
    return false;
  }

  /** Makes the registers that an instruction writes defined, even by a partial write. Returns true if one is EXEC. */
  #defineResults(list: InstructionList, index: number): boolean {
    let definesExec = false;
    for (let position = list.getAccessStart(index); position < list.getAccessEnd(index); position++) {
      const access = list.accesses[position]!;
      if (!(access & AccessFlag.def)) continue;
      const firstRegister = getFirstRegister(access);
      definesExec ||= overlapsRegisters(access, Register.execLo, 2);
      for (let dword = 0; dword < getRegisterCount(access); dword++)
        this.#state.setValue(this.#settings.resolveAlias(firstRegister + dword), undefined);
    }
    return definesExec;
  }

  /** Interprets an instruction that reads an undefined value. Returns true if it writes EXEC. */
  #interpretUndefinedRead(position: InstructionPosition, uses: UndefinedUse[]): boolean {
    const { definitions, uses: newUses } = evaluateInstruction(this.#context, position);
    for (const use of newUses) uses.push({ ...use, position });
    const computes = newUses.some(({ kind }) => kind !== "copy");
    const values = definitions.map(({ register, bits, source }) => {
      const oldValue = this.#context.readValue(register);
      const wasUndefined = oldValue?.isInAllLanes === true && (oldValue.bits & bits) === bits;
      const isInAllLanes =
        register < Register.vgpr0 || wasUndefined || (this.#state.hasAllLanesEnabled && source.isInAllLanes);
      const isComputed = source.isComputed || computes;
      return { bits, origin: source.origin, firstRead: source.firstRead ?? position, isComputed, isInAllLanes };
    });
    const definesExec = this.#defineResults(position.decodedFunction.machineFunction.instructionList, position.index);
    definitions.forEach(({ register }, index) =>
      this.#state.setValue(this.#settings.resolveAlias(register), values[index]),
    );
    return definesExec;
  }

  #updateLanes(list: InstructionList, index: number): void {
    const { flags, operation, type } = list.getDesc(index);
    if (!(flags & InstructionFlag.narrowsExec) && !this.#settings.includesPossibleValues)
      this.#state.removeSingleLaneValues();
    this.#state.hasAllLanesEnabled =
      operation === "move" && type === "b64" && findInteger(list.decode(index).operands[1]) === -1;
  }

  /** Replaces the state with that in which the callees return. If they are not followed, they may write any register. */
  #followCall({ decodedFunction, index }: InstructionPosition): CallUses[] {
    const list = decodedFunction.machineFunction.instructionList;
    const callState = this.#state;
    const linkRegister = getFirstRegister(list.accesses[list.getAccessStart(index)]!);
    const callees = this.#settings.findCallees(decodedFunction, list.getOffset(index)) ?? [];
    let isFollowed = true;
    const returnStates: ValueTable[] = [];
    this.#callDepth++;
    const calls = callees.map((callee): CallUses => {
      const isWithinLimits = this.#callDepth <= MAX_CALL_DEPTH && this.#remainingCalleeVisits > 0;
      const returnBlocks = isWithinLimits ? findReturnBlocks(callee, linkRegister) : undefined;
      const propagation = returnBlocks && this.propagate(callee, callState);
      if (propagation) for (const block of returnBlocks) returnStates.push(propagation.states.getStateAfter(block)!);
      else isFollowed = false;
      return { callee, uses: propagation?.uses ?? [] };
    });
    this.#callDepth--;
    const [firstState, ...otherStates] = isFollowed ? returnStates : [];
    this.#state = otherStates
      .reduce((left, right) => left.join(right, this.#joinValues), firstState ?? callState)
      .copy();
    if (!firstState) {
      this.#state.clear();
      this.#state.hasAllLanesEnabled = false;
    }
    return calls;
  }
}

/** Returns the uses that occur in every call of their callee. */
function listCommonUses(calls: readonly CallUses[]): UndefinedUse[] {
  return [...Map.groupBy(calls, ({ callee }) => callee).values()].flatMap((group) => {
    const offsetSets = group.map(({ uses }) => new Set(uses.map(({ position }) => getInstructionOffset(position))));
    return group[0]!.uses.filter((use) =>
      offsetSets.every((offsets) => offsets.has(getInstructionOffset(use.position))),
    );
  });
}

/** Returns the blocks that jump to `linkRegister`, or `undefined` if some path continues in other code. */
function findReturnBlocks({ machineFunction }: DecodedFunction, linkRegister: RegisterId): BasicBlock[] | undefined {
  const { exits, instructionList } = machineFunction;
  const blocks: BasicBlock[] = [];
  for (const { kind, block } of exits) {
    if (kind === "endProgram") continue;
    if (kind !== "return" && kind !== "unknownJump") return undefined;
    if (instructionList.decode(block!.endIndex - 1).operands[0]?.firstRegister !== linkRegister) return undefined;
    blocks.push(block!);
  }
  return blocks;
}
