import {
  type CodeObject,
  decodeUtf8,
  DESCRIPTOR_KINDS,
  type DescriptorFormat,
  type DescriptorSummary,
  findFloorItem,
  type Kernel,
  KERNEL_ENTRY_ALIGNMENT,
  LIMITS,
  type Processor,
  SymbolType,
  type VersionPlugin,
  type WavefrontSize,
  WORD_SIZE,
} from "@hsaco/core";
import { type InstructionSet, loadInstructionSet } from "@hsaco/instructions";
import {
  buildMachineFunction,
  type CodeLocation,
  type CodeSection,
  type EntryPoint,
  isCodeSection,
  type MachineFunction,
  MAX_FUNCTION_BYTES,
  mergeRegisterUsage,
  ObjectCode,
  type RegisterUsage,
  SummaryCache,
} from "@hsaco/machine-code";
import { DecodedFunction } from "./decoded-function.ts";
import { MemoryMap } from "./memory-map.ts";

/** The instructions of one kernel, and those of the functions that it calls. */
export interface KernelCode {
  readonly processor: Processor;
  readonly descriptor: DescriptorSummary;
  readonly instructionSet: InstructionSet;
  /** The entry point that the descriptor names. */
  readonly entry: CodeLocation;
  /** The function in which a wave starts. With kernarg preloading, that is after the compatibility prologue. */
  readonly entryFunction: DecodedFunction;
  /** `entryFunction`, any prologue, and all their transitive callees. */
  readonly functions: readonly DecodedFunction[];
  /** The registers that all of `functions` access. */
  readonly registerUsage: RegisterUsage;
  /** The bitwise OR of the `InstructionFlag` values of all instructions. */
  readonly flags: number;
  /** True if the kernel can run no other instruction, and access no other register. */
  readonly isComplete: boolean;
  /** True for compiler output, whose source may have had unreachable blocks and undefined values. */
  readonly isCompilerGenerated: boolean;
}

/** The part of the decoding budget that does not depend on the code size. */
const MIN_BUDGET_BYTES = 2 ** 24;

/** What `ObjectDecoder` needs to know about a code object besides its sections and symbols. */
export interface DecoderTarget {
  readonly version: VersionPlugin;
  readonly processor: Processor;
  readonly descriptorFormat: DescriptorFormat;
}

interface CachedInstructionSet {
  readonly instructionSet: InstructionSet;
  readonly summaryCache: SummaryCache;
}

/** Instruction sets by processor and wavefront size. The objects of one library share most of their instructions. */
export type InstructionSetCache = Map<string, CachedInstructionSet>;

/** The instruction set of one wavefront size, and the callees that were decoded with it. */
interface DecodingMode extends CachedInstructionSet {
  readonly calleesBySection: Map<CodeSection, Map<number, DecodedFunction>>;
}

/**
 * Decodes the kernels of one code object. A callee is decoded once. A kernel's own function is not retained, so memory
 * use does not grow with the number of kernels.
 */
export class ObjectDecoder {
  /** The first kernel that was not fully decoded because the budget ran out. */
  firstTruncatedKernel: Kernel | undefined;
  readonly #object: CodeObject;
  readonly #target: DecoderTarget;
  readonly #modes: ReadonlyMap<WavefrontSize, DecodingMode>;
  readonly #objectCode: ObjectCode;
  readonly #entries = new Map<Kernel, CodeLocation>();
  readonly #hasClangComment: boolean;
  /** Kernels may jump into each other's code, which would take quadratic time without this bound. */
  #remainingBytes = MIN_BUDGET_BYTES;
  #lastResult: { readonly kernel: Kernel; readonly code: KernelCode | undefined } | undefined;

  private constructor(object: CodeObject, target: DecoderTarget, modes: ReadonlyMap<WavefrontSize, DecodingMode>) {
    this.#object = object;
    this.#target = target;
    this.#modes = modes;
    this.#hasClangComment = object.sections.some(
      (section) => section.name === ".comment" && decodeUtf8(section.bytes).includes("clang version"),
    );
    for (const section of object.sections)
      if (isCodeSection(section)) this.#remainingBytes += LIMITS.codePasses * section.size;

    const { kind } = target.version.descriptor;
    const memoryMap = new MemoryMap(object);
    const entryPoints = new Map<Kernel, EntryPoint>();
    const boundaries: EntryPoint[] = [];
    for (const kernel of object.kernels) {
      const { name, descriptor, descriptorSymbol: symbol } = kernel;
      if (!descriptor || !symbol?.section) continue;
      const entry = memoryMap.findEntry({ section: symbol.section, offset: symbol.offset }, descriptor, kind);
      if (!entry?.section || !isCodeSection(entry.section)) continue;
      const { section, offset } = entry;
      entryPoints.set(kernel, { name, section, offset });
      const startsAtDescriptor = DESCRIPTOR_KINDS[kind].precedesCode && section === symbol.section;
      boundaries.push({ name, section, offset: startsAtDescriptor ? symbol.offset : offset });
    }
    this.#objectCode = new ObjectCode(object, target.processor, boundaries);
    for (const [kernel, { section, offset }] of entryPoints) {
      const code = this.#objectCode.findCodeSection(section)!;
      // An entry at the very end of its section is a kernel with no instructions.
      if (offset >= 0 && offset <= code.endOffset && offset % WORD_SIZE === 0)
        this.#entries.set(kernel, { code, offset });
    }
  }

  /** Loads the instruction tables for the kernels' wavefront sizes. All sections of `object` must have been loaded. */
  static async create(object: CodeObject, target: DecoderTarget, cache: InstructionSetCache): Promise<ObjectDecoder> {
    const { processor, descriptorFormat } = target;
    const usedSizes = processor.wavefrontSizes.filter((size) =>
      object.kernels.some(({ descriptor }) => descriptor && descriptorFormat.mode(descriptor).wavefrontSize === size),
    );
    const modes = new Map<WavefrontSize, DecodingMode>();
    for (const wavefrontSize of usedSizes.length > 0 ? usedSizes : processor.wavefrontSizes.slice(0, 1)) {
      const key = `${processor.name} wave${wavefrontSize}`;
      if (!cache.has(key)) {
        const instructionSet = await loadInstructionSet(processor.instructionSet!, { wavefrontSize });
        cache.set(key, { instructionSet, summaryCache: new SummaryCache() });
      }
      modes.set(wavefrontSize, { ...cache.get(key)!, calleesBySection: new Map() });
    }
    return new ObjectDecoder(object, target, modes);
  }

  /** Returns `undefined` if `descriptor`, which is that of `kernel`, does not lead to code in this object. */
  findKernelCode(kernel: Kernel, descriptor: DescriptorSummary): KernelCode | undefined {
    if (this.#lastResult?.kernel !== kernel)
      this.#lastResult = { kernel, code: this.#decodeKernel(kernel, descriptor) };
    return this.#lastResult.code;
  }

  /** Returns the function at `location` among the callees of the kernel. */
  findCallee({ descriptor }: KernelCode, { code, offset }: CodeLocation): DecodedFunction | undefined {
    return this.#modes.get(descriptor.wavefrontSize)!.calleesBySection.get(code)?.get(offset);
  }

  /** Returns the functions that the call at `offset` of a function of `code` may run, or `undefined` unless all are known. */
  findCallees(code: KernelCode, { callSites }: MachineFunction, offset: number): DecodedFunction[] | undefined {
    const callSite = findFloorItem(callSites, offset, (candidate) => candidate.offset);
    if (callSite?.offset !== offset || callSite.hasUnknownTarget) return undefined;
    const callees = callSite.targets.map((target) => {
      const location = this.#objectCode.findLocation(target);
      return location && this.findCallee(code, location);
    });
    return callees.every((callee) => callee !== undefined) ? callees : undefined;
  }

  /**
   * Decodes the functions that no kernel has been found to call, such as the targets of function pointers. In an
   * object without kernels, the start of each code section counts as a function too.
   */
  *decodeRemainingFunctions(): Generator<{ decodedFunction: DecodedFunction; instructionSet: InstructionSet }, void> {
    const { symbols, sections, kernels } = this.#object;
    const modes = [...this.#modes.values()];
    const kernelEntries = Map.groupBy(this.#entries.values(), ({ offset }) => offset);
    const starts = [
      ...symbols.filter(({ type }) => type === SymbolType.function),
      ...(kernels.length === 0 ? sections.map((section) => ({ section, offset: 0 })) : []),
    ];
    for (const { section, offset } of starts) {
      if (!section || kernelEntries.get(offset)?.some(({ code }) => code.section === section)) continue;
      const code = this.#objectCode.findCodeSection(section);
      if (!code || offset < 0 || offset >= code.endOffset || offset % WORD_SIZE !== 0) continue;
      if (modes.some(({ calleesBySection }) => calleesBySection.get(code)?.has(offset))) continue;
      const decodedFunction = this.#getCallee(modes[0]!, { code, offset });
      if (decodedFunction) yield { decodedFunction, instructionSet: modes[0]!.instructionSet };
    }
  }

  #decodeKernel(kernel: Kernel, descriptor: DescriptorSummary): KernelCode | undefined {
    const entry = this.#entries.get(kernel);
    const mode = this.#modes.get(descriptor.wavefrontSize);
    const origin = entry && this.#classifyOrigin(kernel, entry);
    if (!entry || !mode || origin === "optimizedAway") return undefined;
    const { processor } = this.#target;
    const { code, offset } = entry;
    const preloadEntry = { code, offset: offset + KERNEL_ENTRY_ALIGNMENT };
    const hasPrologue =
      descriptor.preload.length > 0 &&
      processor.features.has("kernargPreloadPrologue") &&
      preloadEntry.offset < code.getPaddingStart(offset, code.getFunctionEnd(offset));
    const entryFunction = this.#decodeFunction(mode, hasPrologue ? preloadEntry : entry);
    const functions = new Set([entryFunction, hasPrologue ? this.#decodeFunction(mode, entry) : entryFunction]);
    for (const decodedFunction of functions) {
      for (const callee of decodedFunction?.callees ?? []) functions.add(this.#getCallee(mode, callee));
    }
    const isTruncated = functions.delete(undefined);
    if (isTruncated) this.firstTruncatedKernel ??= kernel;
    if (!entryFunction) return undefined;

    let { registerUsage, flags } = entryFunction.machineFunction;
    let isComplete = !isTruncated && !entryFunction.hasExitOfKind("return");
    const decodedFunctions = [...functions] as DecodedFunction[];
    for (const { machineFunction, hasUnknownCallees } of decodedFunctions) {
      if (machineFunction !== entryFunction.machineFunction)
        registerUsage = mergeRegisterUsage(registerUsage, machineFunction.registerUsage);
      flags |= machineFunction.flags;
      isComplete &&= !hasUnknownCallees;
    }
    return {
      processor,
      descriptor,
      instructionSet: mode.instructionSet,
      entry,
      entryFunction,
      functions: decodedFunctions,
      registerUsage,
      flags,
      isComplete: isComplete && !registerUsage.isIndexed,
      isCompilerGenerated: origin === "compiler",
    };
  }

  /** Returns `undefined` if the budget is exhausted. */
  #decodeFunction(
    { instructionSet, summaryCache }: DecodingMode,
    { code, offset }: CodeLocation,
  ): DecodedFunction | undefined {
    const byteCount = code.getFunctionEnd(offset) - offset;
    if (this.#remainingBytes < 0 || byteCount > MAX_FUNCTION_BYTES) return undefined;
    this.#remainingBytes -= byteCount;
    const machineFunction = buildMachineFunction(
      Object.assign(code.getFunctionRange(offset, instructionSet.decoder), { summaryCache }),
    );
    return new DecodedFunction(machineFunction, code, this.#objectCode);
  }

  #getCallee(mode: DecodingMode, location: CodeLocation): DecodedFunction | undefined {
    // Following a call costs time even if the callee is cached.
    if ((this.#remainingBytes -= WORD_SIZE) < 0) return undefined;
    const callees = mode.calleesBySection.getOrInsertComputed(location.code, () => new Map());
    const callee = callees.get(location.offset) ?? this.#decodeFunction(mode, location);
    if (callee) callees.set(location.offset, callee);
    return callee;
  }

  /**
   * Compilers record spill counts or a `.comment`, and give each function a size. A kernel with undefined behavior may
   * be compiled to no instructions, so that the code at its entry belongs to another function.
   */
  #classifyOrigin(kernel: Kernel, { code, offset }: CodeLocation): "compiler" | "handWritten" | "optimizedAway" {
    const hasSpillCount = kernel.metadata?.vgprSpills !== undefined && !this.#object.declaredArgs?.has(kernel.name);
    if (!hasSpillCount && !this.#hasClangComment) return "handWritten";
    const { symbolSuffix, precedesCode } = DESCRIPTOR_KINDS[this.#target.version.descriptor.kind];
    const descriptorName = kernel.descriptorSymbol!.name;
    const functionName = descriptorName.slice(0, descriptorName.length - symbolSuffix.length);
    const symbol = code.findSymbol(offset);
    const startsSymbol = symbol?.offset === offset;
    const startsSizedSymbol = startsSymbol && symbol.endOffset > offset;
    if ((startsSizedSymbol && symbol.name === functionName) || this.#getSizedSymbolNames().has(functionName))
      return precedesCode && startsSymbol ? "optimizedAway" : "compiler";
    const isEmpty = code.getPaddingStart(offset, code.getFunctionEnd(offset)) === offset;
    return startsSizedSymbol || isEmpty ? "optimizedAway" : "handWritten";
  }

  #sizedSymbolNames: ReadonlySet<string> | undefined;

  #getSizedSymbolNames(): ReadonlySet<string> {
    return (this.#sizedSymbolNames ??= new Set(
      this.#object.symbols.flatMap(({ name, size, section }) =>
        size > 0 && section && isCodeSection(section) ? name : [],
      ),
    ));
  }
}
