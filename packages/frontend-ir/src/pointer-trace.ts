import { getIntrinsicInfo, isIntrinsic } from "@hsaco/core";
import type { FunctionGraph } from "./function-graph.ts";
import { ATOMIC_OPCODES, type Instruction } from "./instructions.ts";
import { findPossibleIntegers } from "./possible-values.ts";
import type { Program } from "./program.ts";
import { findUnderlyingObjects } from "./underlying-objects.ts";
import { matchesLocalName } from "./values.ts";

/** A read or write through the traced pointer. `offset` or `size` is NaN if unknown; both are if the pointer escapes. */
export interface PointerAccess {
  readonly graph: FunctionGraph;
  readonly instruction: Instruction;
  readonly offset: number;
  readonly size: number;
  /** True if the access is a conservative assumption that LLVM's analysis may not share. */
  readonly isUncertain: boolean;
}

/** The function where the trace starts, or a callee that is entered with the pointer at one offset in one parameter. */
interface CallContext {
  readonly graph: FunctionGraph;
  /** The offsets from the traced pointer that each local value can have. */
  readonly offsetsByValue: Map<string, Set<number>>;
  readonly returnedOffsets: Set<number>;
  /** The results of the calls that entered this context. */
  readonly callResults: { readonly context: CallContext; readonly name: string }[];
}

/** A local value that holds the traced pointer plus `offset`. */
interface DerivedPointer {
  readonly context: CallContext;
  readonly name: string;
  readonly offset: number;
}

/** A value with more offsets than this has an unknown offset. */
const MAX_OFFSET_COUNT = 64;
const MAX_STEP_COUNT = 20_000;
/** The deepest nesting of pointers that are stored in stack objects. */
const MAX_INDIRECTION_DEPTH = 2;

const OFFSET_PRESERVING_OPCODES = new Set(["bitcast", "addrspacecast", "select"]);

function createCallContext(graph: FunctionGraph): CallContext {
  return { graph, offsetsByValue: new Map(), returnedOffsets: new Set(), callResults: [] };
}

/** A worklist analysis that follows one pointer through its uses, with its constant offsets. */
class PointerTrace {
  readonly accesses: PointerAccess[] = [];
  /** True if LLVM may compute fewer offsets: it resolves more indexes, and loses offsets at phis and calls. */
  hasUncertainOffsets = false;
  readonly #program: Program;
  readonly #indirectionDepth: number;
  readonly #calleeContexts = new Map<string, CallContext>();
  readonly #worklist: DerivedPointer[] = [];
  #stepCount = 0;

  constructor(program: Program, graph: FunctionGraph, origin: Instruction, indirectionDepth: number) {
    this.#program = program;
    this.#indirectionDepth = indirectionDepth;
    this.#addPointer(createCallContext(graph), origin.result, 0);
    this.#processWorklist();
  }

  #processWorklist(): void {
    for (const pointer of this.#worklist) {
      for (const user of pointer.context.graph.users.get(pointer.name) ?? []) {
        if (++this.#stepCount <= MAX_STEP_COUNT && this.#program.consumeStep()) this.#visitUser(pointer, user);
        else return this.#addEscape(pointer.context, user, true);
      }
    }
  }

  #addAccess({ graph }: CallContext, instruction: Instruction, offset: number, size: number): void {
    this.accesses.push({ graph, instruction, offset, size, isUncertain: false });
  }

  #addEscape({ graph }: CallContext, instruction: Instruction, isUncertain = false): void {
    this.accesses.push({ graph, instruction, offset: NaN, size: NaN, isUncertain });
  }

  #addPointer(context: CallContext, name: string | undefined, offset: number, maxOffsetCount = MAX_OFFSET_COUNT): void {
    if (name === undefined) return;
    const offsets = context.offsetsByValue.getOrInsertComputed(name, () => new Set());
    if (offsets.has(offset) || offsets.has(NaN)) return;
    const recordedOffset = offsets.size < maxOffsetCount ? offset : NaN;
    offsets.add(recordedOffset);
    this.#worklist.push({ context, name, offset: recordedOffset });
  }

  #visitUser(pointer: DerivedPointer, user: Instruction): void {
    const { context, name, offset } = pointer;
    const { opcode, operands, result } = user;
    const getStoreSize = (type = user.type!): number =>
      Math.ceil((this.#program.layout.findTypeLayout(type)?.bits ?? NaN) / 8);
    const isMergePoint = opcode === "phi" || opcode === "ret" || this.#program.findCallee(user)?.outline !== undefined;
    if (isMergePoint && context.offsetsByValue.get(name)!.size > 1) this.hasUncertainOffsets = true;

    if (OFFSET_PRESERVING_OPCODES.has(opcode)) this.#addPointer(context, result, offset);
    // A pointer that changes between the iterations of a loop has an unknown offset.
    else if (opcode === "phi")
      this.#addPointer(context, result, offset, context.graph.isInLoopHeader(user) ? 1 : MAX_OFFSET_COUNT);
    else if (opcode === "getelementptr")
      for (const delta of this.#computeGepOffsets(context.graph, user))
        this.#addPointer(context, result, offset + delta);
    else if (opcode === "load") this.#addAccess(context, user, offset, getStoreSize());
    else if (opcode === "store" && matchesLocalName(operands[0]?.value, name)) this.#visitPointerStore(pointer, user);
    else if (opcode === "store") this.#addAccess(context, user, offset, getStoreSize(operands[0]?.type));
    else if (ATOMIC_OPCODES.has(opcode) && !operands.slice(1).some(({ value }) => matchesLocalName(value, name)))
      this.#addAccess(context, user, offset, getStoreSize(operands.at(-1)!.type));
    else if (opcode === "ret") this.#visitReturn(pointer, user);
    else if (user.call) this.#visitCall(pointer, user);
    else this.#addEscape(context, user);
  }

  /** Computes every byte offset that a `getelementptr` can add. */
  #computeGepOffsets(graph: FunctionGraph, { type, operands }: Instruction): number[] {
    let indexLists: number[][] = [[]];
    for (const index of operands.slice(1)) {
      const { values, isUncertain } = findPossibleIntegers(this.#program, graph, index);
      if (isUncertain) this.hasUncertainOffsets = true;
      if (!values || indexLists.length * values.length > MAX_OFFSET_COUNT) return [NaN];
      indexLists = indexLists.flatMap((indexes) => values.map((value) => [...indexes, Number(value)]));
    }
    return indexLists.map((indexes) => this.#program.layout.computeGepOffset(type!, indexes));
  }

  /** Visits a store whose value, rather than whose address, is the traced pointer. */
  #visitPointerStore(pointer: DerivedPointer, store: Instruction): void {
    const { context } = pointer;
    const targets = findUnderlyingObjects(this.#program, context.graph, store.operands[1]);
    if (targets === "external") return this.#addEscape(context, store);
    if (targets === "unknown" || (targets.length > 0 && this.#indirectionDepth >= MAX_INDIRECTION_DEPTH))
      return this.#addEscape(context, store, true);
    for (const alloca of targets) this.#visitStackSlot(pointer, store, alloca);
  }

  /** A pointer that is stored in a stack slot is the result of each load of exactly that slot. */
  #visitStackSlot({ context, offset }: DerivedPointer, store: Instruction, alloca: Instruction): void {
    const slotTrace = new PointerTrace(this.#program, context.graph, alloca, this.#indirectionDepth + 1);
    this.#stepCount += slotTrace.#stepCount;
    const slot = slotTrace.accesses.find(({ instruction }) => instruction === store);
    for (const access of slotTrace.accesses) {
      const { graph, instruction } = access;
      const isDisjoint =
        slot && (access.offset >= slot.offset + slot.size || slot.offset >= access.offset + access.size);
      if (isDisjoint || (instruction.opcode === "store" && !Number.isNaN(access.size))) continue;
      if (instruction.opcode !== "load" || access.offset !== slot?.offset || access.size !== slot.size)
        return this.#addEscape(context, store, access.isUncertain);
      this.#addPointer(graph === context.graph ? context : createCallContext(graph), instruction.result, offset);
    }
  }

  #visitReturn({ context, offset }: DerivedPointer, ret: Instruction): void {
    const program = this.#program;
    const isTraced = program.rules.tracesReturnsOfExternalFunctions || program.findAllCallSites(context.graph.fn);
    if (context.callResults.length === 0 || !isTraced) return this.#addEscape(context, ret);
    context.returnedOffsets.add(offset);
    for (const result of context.callResults) this.#addPointer(result.context, result.name, offset);
  }

  #visitCall({ context, name, offset }: DerivedPointer, instruction: Instruction): void {
    const { args, callee: target } = instruction.call!;
    const callee = this.#program.findCallee(instruction);
    const role = target?.kind === "global" && isIntrinsic(target.name) ? getIntrinsicInfo(target.name).role : undefined;
    if (role === "hint") return;
    if (role === "memory") {
      const length = args[2]?.value;
      return this.#addAccess(context, instruction, offset, length?.kind === "integer" ? Number(length.value) : NaN);
    }
    if (!args.some(({ value }) => matchesLocalName(value, name))) return this.#addEscape(context, instruction);
    for (const [index, { value, flags }] of args.entries()) {
      if (!matchesLocalName(value, name)) continue;
      const parameter = callee?.parameters[index];
      const attributes = [...flags, ...(parameter?.attributes.flags ?? [])];
      if (parameter && this.#program.isAnalyzable(callee)) {
        const calleeContext = this.#calleeContexts.getOrInsertComputed(
          `${callee.location.offset} ${index} ${offset}`,
          () => createCallContext(this.#program.getGraph(callee)),
        );
        if (instruction.result !== undefined) calleeContext.callResults.push({ context, name: instruction.result });
        for (const returnedOffset of calleeContext.returnedOffsets)
          this.#addPointer(context, instruction.result, returnedOffset);
        this.#addPointer(calleeContext, parameter.name, offset);
      } else if (callee?.outline || !attributes.includes("nocapture") || !attributes.includes("readnone"))
        this.#addEscape(context, instruction);
    }
  }
}

/** Finds every access through the pointer that `origin` yields, in its function and in the callees that receive it. */
export function tracePointer(program: Program, graph: FunctionGraph, origin: Instruction): readonly PointerAccess[] {
  const { accesses, hasUncertainOffsets } = new PointerTrace(program, graph, origin, 0);
  return hasUncertainOffsets ? accesses.map((access) => ({ ...access, isUncertain: true })) : accesses;
}
