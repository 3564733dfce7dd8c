import {
  IMPLICIT_INPUT_NAMES,
  getIntrinsicInfo,
  quoteName,
  type AbiContext,
  type Attributes,
  type Call,
  type FunctionBody,
  type ImplicitInput,
  type IntrinsicInfo,
  type Location,
  type ModuleFunction,
  getDecliningAttribute,
  isHiddenInput,
  type InputName,
} from "@hsaco/core";
import { isAnalyzed, isEntryPoint, isUnoptimized, getProcessor, type CallGraph } from "./call-graph.ts";

/** An implicit input or, under the 2023 rules, a call of an enqueued block, which is inferred in the same way. */
export type InferredInput = InputName | "enqueued-block";

/** A bit set of inputs, indexed as `INPUTS` is. The inputs that the version adds follow those. */
export type InputSet = number;

const INPUTS: readonly InferredInput[] = [...IMPLICIT_INPUT_NAMES, "enqueued-block"];

export const createInputSet = (...inputs: (ImplicitInput | "enqueued-block")[]): InputSet =>
  inputs.reduce((set, input) => set | (1 << INPUTS.indexOf(input)), 0);

const CLUSTER_IDS = createInputSet("cluster-id-x", "cluster-id-y", "cluster-id-z");
const ENQUEUED_BLOCK = createInputSet("enqueued-block");
const ENQUEUE_ARGUMENTS = createInputSet("default-queue", "completion-action");
const HIDDEN_POINTER = createInputSet("implicitarg-ptr");
const QUEUE_POINTER = createInputSet("queue-ptr");
const FLAT_SCRATCH = createInputSet("flat-scratch-init");

const HIDDEN_BYTES_ATTRIBUTE = "amdgpu-implicitarg-num-bytes";
const NO_CALLEES: readonly number[] = [];

const SANITIZERS = ["address", "thread", "memory", "hwaddress", "memtag"].map((name) => `sanitize_${name}`);
/** Sanitizer instrumentation is added after inference, and reports to the host through these inputs. */
const SANITIZER_INPUTS = createInputSet("implicitarg-ptr", "hostcall-ptr", "flat-scratch-init");

/**
 * Receives one reason for which a function's own body needs `inputs`. `formatCause` returns a predicate whose subject
 * is the function.
 */
export type RequirementVisitor = (inputs: InputSet, formatCause: () => string, location: Location | undefined) => void;

const findSanitizer = (attributes: Attributes): string | undefined => SANITIZERS.find((name) => attributes.has(name));

function describeUnanalyzedFunction(fn: ModuleFunction): string {
  if (fn.code || (!fn.body && !fn.isDeclaration)) return "is taken as written, and does not decline it";
  if (!fn.body) return "is only declared, and does not decline it";
  if (isUnoptimized(fn)) return "is optnone or naked, so its body is not analyzed";
  if (fn.callingConvention !== "function" && fn.callingConvention !== "kernel")
    return "has a graphics calling convention";
  return "may be replaced at link time, so its body is not analyzed";
}

/** Finds the inputs that each function's own body needs, under one code object version and set of rules. */
export class InputAnalysis {
  /** The inputs that the rules infer. */
  readonly allInputs: InputSet;
  readonly #context: AbiContext;
  readonly #graph: CallGraph;
  readonly #hasHiddenQueue: boolean;
  readonly #inputs: readonly InferredInput[];
  readonly #inputsByAttribute: ReadonlyMap<string, InputSet>;
  /** The inputs that the version adds, by the intrinsic that reads each. */
  readonly #addedInputsByIntrinsic = new Map<string, InputSet>();

  constructor(graph: CallGraph, context: AbiContext) {
    const { rules, version } = context;
    this.#context = context;
    this.#graph = graph;
    this.#hasHiddenQueue = version.capabilities.has("hiddenQueuePointer");
    const omittedInputs =
      (rules.infersClusterIds ? 0 : CLUSTER_IDS) |
      (rules.infersFlatScratchInit ? 0 : FLAT_SCRATCH) |
      (rules.enqueueArguments === "unless-no-block" ? 0 : ENQUEUED_BLOCK);
    const addedInputs = Object.entries(version.implicitInputs ?? {});
    this.#inputs = [...INPUTS, ...addedInputs.map(([name]) => name)];
    this.#inputsByAttribute = new Map(this.#inputs.map((input, bit) => [getDecliningAttribute(input), 1 << bit]));
    for (const [name, { intrinsic }] of addedInputs) {
      const pointerInputs = isHiddenInput(name, version) ? HIDDEN_POINTER : 0;
      if (intrinsic) this.#addedInputsByIntrinsic.set(intrinsic, this.#getInputBit(name) | pointerInputs);
    }
    this.allInputs = (2 ** this.#inputs.length - 1) & ~omittedInputs;
  }

  #getInputBit(input: InferredInput): InputSet {
    return 1 << this.#inputs.indexOf(input);
  }

  listInputs(set: InputSet): InferredInput[] {
    return this.#inputs.filter((_, bit) => set & (1 << bit));
  }

  /** Returns the inputs that inference assumes `fn` does not need, whatever its body does. */
  getDeclinedInputs(fn: ModuleFunction): InputSet {
    return isUnoptimized(fn) ? 0 : this.getDeclaredDeclines(fn);
  }

  /** Returns the inputs that the function's attributes decline, except those that its sanitizer needs. */
  getDeclaredDeclines({ attributes }: ModuleFunction): InputSet {
    let inputs = 0;
    for (const name of attributes.keys()) inputs |= this.#inputsByAttribute.get(name) ?? 0;
    if (inputs === 0) return 0;
    if (inputs & ENQUEUED_BLOCK && !(this.allInputs & ENQUEUED_BLOCK)) inputs |= ENQUEUE_ARGUMENTS;
    return findSanitizer(attributes) ? inputs & ~SANITIZER_INPUTS : inputs;
  }

  isInferred(fn: ModuleFunction): boolean {
    return (fn.callingConvention === "function" || fn.callingConvention === "kernel") && isAnalyzed(fn, this.#context);
  }

  visitRequirements(index: number, visit: RequirementVisitor): void {
    const fn = this.#graph.functions[index]!;
    if (!this.isInferred(fn)) return visit(this.allInputs, () => describeUnanalyzedFunction(fn), fn.location);
    const sanitizer = findSanitizer(fn.attributes);
    if (sanitizer) visit(SANITIZER_INPUTS, () => `has the attribute ${sanitizer}`, fn.location);
    // If hidden arguments exist only on request, inference does not remove the requested ones.
    if (this.#context.rules.defaultHiddenBytes === 0 && Number(fn.attributes.get(HIDDEN_BYTES_ATTRIBUTE)) > 0)
      visit(HIDDEN_POINTER, () => `has the attribute ${HIDDEN_BYTES_ATTRIBUTE}`, fn.location);
    this.#visitIntrinsics(fn, visit);
    this.#visitConstructs(fn, visit);
    this.#visitHiddenReads(fn.body!, visit);
    const unknownCall = this.#graph.unknownCalls[index];
    if (unknownCall) visit(this.allInputs, () => "makes a call whose target is not known", unknownCall.location);
    if (this.allInputs & ENQUEUED_BLOCK) for (const call of fn.calls) this.#visitBlockCall(call, visit);
  }

  #visitBlockCall(call: Call, visit: RequirementVisitor): void {
    for (const target of this.#graph.findTargets(call) ?? []) {
      const callee = this.#graph.functions[target]!;
      if (callee.attributes.has("enqueued-block"))
        visit(ENQUEUED_BLOCK, () => `calls the enqueued block ${quoteName(callee.name)}`, call.location);
    }
  }

  /**
   * Returns the callees whose inputs the function at `index` needs too. With an unknown call, only its own attributes
   * count.
   */
  getContributingCallees(index: number): readonly number[] {
    const { functions, callees, unknownCalls } = this.#graph;
    return this.isInferred(functions[index]!) && !unknownCalls[index] ? callees[index]! : NO_CALLEES;
  }

  /** The input that provides the LDS and scratch apertures on a processor without aperture registers. */
  get #apertureInputs(): InputSet {
    return this.#hasHiddenQueue ? HIDDEN_POINTER : QUEUE_POINTER;
  }

  #getIntrinsicInputs(
    { input, isAlwaysEnabledInKernels, queueUse, isDebugTrap, isLegacy }: IntrinsicInfo,
    fn: ModuleFunction,
  ): InputSet {
    const { rules } = this.#context;
    const { features } = getProcessor(fn, this.#context);
    const queueInputs = QUEUE_POINTER | (this.#hasHiddenQueue ? HIDDEN_POINTER : 0);
    if (isDebugTrap && !rules.infersDebugTrapInputs) return 0;
    if (isLegacy) return rules.hasLegacyBufferIntrinsics ? 0 : this.allInputs;
    if (queueUse === "aperture") return features.has("apertureRegisters") ? 0 : this.#apertureInputs;
    // The trap handlers of code objects v2 and v3 cannot derive the queue from the doorbell ID.
    if (queueUse === "doorbell") return features.has("doorbellId") && rules.trapUsesDoorbellId ? 0 : queueInputs;
    if (input === "queue-ptr") return queueInputs;
    return input && !(isAlwaysEnabledInKernels && isEntryPoint(fn)) ? createInputSet(input) : 0;
  }

  #visitIntrinsics(fn: ModuleFunction, visit: RequirementVisitor): void {
    for (const [name, location] of fn.body!.intrinsics) {
      const inputs = this.#addedInputsByIntrinsic.get(name) ?? this.#getIntrinsicInputs(getIntrinsicInfo(name), fn);
      if (inputs) visit(inputs, () => `calls ${quoteName(name)}`, location);
    }
  }

  #visitConstructs(fn: ModuleFunction, visit: RequirementVisitor): void {
    const apertureInputs = getProcessor(fn, this.#context).features.has("apertureRegisters") ? 0 : this.#apertureInputs;
    for (const [construct, location] of fn.body!.constructs) {
      if (construct === "castFromLocal")
        visit(apertureInputs, () => "casts an LDS pointer to another address space", location);
      if (construct === "castFromPrivate")
        visit(apertureInputs | FLAT_SCRATCH, () => "casts a stack pointer to another address space", location);
      // Such a use may be compiled to a trap, which needs the queue.
      if (construct === "ldsVariable" && !isEntryPoint(fn))
        visit(this.#apertureInputs, () => "uses an LDS variable outside a kernel", location);
    }
  }

  #visitHiddenReads({ hiddenReads }: FunctionBody, visit: RequirementVisitor): void {
    for (const { offset, size, location } of hiddenReads) {
      const formatCause = (): string =>
        Number.isFinite(size)
          ? `reads ${size} bytes at offset ${offset} of the hidden arguments`
          : "uses the implicit-argument pointer in a way that may read any hidden argument";
      for (const hiddenArgument of this.#context.version.hiddenArguments) {
        if (
          hiddenArgument.input &&
          offset < hiddenArgument.offset + hiddenArgument.size &&
          hiddenArgument.offset < offset + size
        )
          visit(this.#getInputBit(hiddenArgument.input), formatCause, location);
      }
    }
  }
}
