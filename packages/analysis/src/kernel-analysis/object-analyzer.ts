import type { CodeObject, Kernel, Processor, Section, Services } from "@hsaco/core";
import { createSourceLocator, type SourceLocator } from "@hsaco/dwarf";
import type { InstructionSet } from "@hsaco/instructions";
import type { MachineFunction } from "@hsaco/machine-code";
import type { Finding } from "../check-runner/finding.ts";
import type { KernelCode, ObjectDecoder } from "../check-runner/object-decoder.ts";
import { DescriptorCache } from "../descriptor-cache.ts";
import { getFirstRegister } from "../initial-values/abstract-value.ts";
import type { KernelLaunch } from "../resources/launch-settings.ts";
import { AnalyzedFunction, type FunctionSettings } from "./analyzed-function.ts";
import { CallEffectCache } from "./call-effects.ts";
import { type KernelSummary, summarizeKernel } from "./kernel-summary.ts";
import { type ListingContext, listInstructions } from "./listing.ts";
import type { InstructionFinding, ListedInstruction } from "./model.ts";
import { AddressNamer } from "./operand-symbols.ts";
import { listUnwrittenReads } from "./unwritten-reads.ts";

export interface ObjectSettings {
  /** With `false`, results have no source lines and no values at the peaks, and no debug section is read. */
  readonly details?: boolean;
  /** Listings show those that name an instruction. */
  readonly findings?: readonly Finding[];
}

export interface KernelSettings {
  readonly listing?: boolean | undefined;
  readonly launch?: KernelLaunch | undefined;
}

/** The listing of a function, whose offsets count from the start of `section`. */
export interface FunctionListing {
  readonly section: Section;
  readonly instructions: readonly ListedInstruction[];
}

/** Analyzes the kernels and functions of one code object. */
export class ObjectAnalyzer implements ListingContext {
  readonly namer: AddressNamer;
  readonly #object: CodeObject;
  readonly #processor: Processor;
  readonly #decoder: ObjectDecoder;
  readonly #descriptors: DescriptorCache;
  readonly #callEffects: CallEffectCache;
  readonly #hasDetails: boolean;
  readonly #locator: SourceLocator | undefined;
  readonly #findingsByFileOffset: ReadonlyMap<number | undefined, readonly Finding[]>;

  constructor(object: CodeObject, services: Services, decoder: ObjectDecoder, settings: ObjectSettings) {
    const { details = true, findings = [] } = settings;
    const [version, target] = [object.version!, object.target!];
    this.namer = new AddressNamer(object);
    this.#object = object;
    this.#processor = target.processor;
    this.#decoder = decoder;
    this.#descriptors = new DescriptorCache(services.descriptors.formatFor(version, target), version.descriptor.kind);
    this.#callEffects = new CallEffectCache(decoder);
    this.#hasDetails = details;
    this.#locator = details ? createSourceLocator(object) : undefined;
    this.#findingsByFileOffset = Map.groupBy(findings, ({ byteOffset }) => byteOffset);
  }

  /** Returns `undefined` if the kernel has no code in this object. */
  analyzeKernel(kernel: Kernel, { listing, launch }: KernelSettings = {}): KernelSummary | undefined {
    const code = this.#findCode(kernel);
    if (!code) return undefined;
    const analyzed = this.analyzeFunction(kernel, code.entryFunction.machineFunction, code.entry.offset);
    const summary = summarizeKernel(kernel, code, analyzed, launch);
    return listing ? { ...summary, listing: listInstructions(analyzed, code.instructionSet, this) } : summary;
  }

  /** Analyzes one of the functions of `kernel`. Default: the one in which its waves start. */
  analyzeFunction(kernel: Kernel, machineFunction?: MachineFunction, baseOffset = 0): AnalyzedFunction {
    const code = this.#findCode(kernel)!;
    const entryFunction = code.entryFunction.machineFunction;
    const analyzedFunction = machineFunction ?? entryFunction;
    const options = this.#callEffects.createOptions(code, analyzedFunction);
    const ownSettings =
      analyzedFunction === entryFunction ? this.#getKernelSettings(kernel, code) : { isLiveAfterReturn: false };
    // A compiler's count is exact, while that of the descriptor is rounded up.
    const maxVgprs = (code.isCompilerGenerated && kernel.metadata?.vgprs) || Infinity;
    const registerCounts = { ...options.registerCounts, vgprs: Math.min(options.registerCounts.vgprs, maxVgprs) };
    return new AnalyzedFunction(analyzedFunction, {
      ...this.#getSettings(baseOffset),
      ...options,
      ...ownSettings,
      registerCounts,
    });
  }

  /** Lists the functions of `kernels` once each. Without that argument, it lists every function of the object. */
  *listFunctions(kernels?: readonly Kernel[]): Generator<FunctionListing, void> {
    const listedFunctions = new WeakSet<MachineFunction>();
    const createListing = (analyzed: AnalyzedFunction, instructionSet: InstructionSet): FunctionListing => ({
      section: analyzed.machineFunction.range.section,
      instructions: listInstructions(analyzed, instructionSet, this),
    });
    for (const kernel of kernels ?? this.#object.kernels) {
      const code = this.#findCode(kernel);
      for (const { machineFunction } of code?.functions.toReversed() ?? []) {
        if (listedFunctions.has(machineFunction)) continue;
        listedFunctions.add(machineFunction);
        yield createListing(this.analyzeFunction(kernel, machineFunction), code!.instructionSet);
      }
    }
    for (const { decodedFunction, instructionSet } of kernels ? [] : this.#decoder.decodeRemainingFunctions()) {
      const settings = {
        ...this.#getSettings(0),
        wavefrontSize: instructionSet.wavefrontSize,
        isLiveAfterReturn: false,
      };
      yield createListing(new AnalyzedFunction(decodedFunction.machineFunction, settings), instructionSet);
    }
  }

  findFindings({ location }: Section, offset: number): readonly InstructionFinding[] | undefined {
    const findings =
      location && "byteOffset" in location ? this.#findingsByFileOffset.get(location.byteOffset + offset) : undefined;
    return findings?.map(({ rule, severity, message }) => ({ rule, severity, message }));
  }

  #findCode(kernel: Kernel): KernelCode | undefined {
    return (
      kernel.descriptor &&
      this.#decoder.findKernelCode(kernel, this.#descriptors.decodeDescriptor(kernel.descriptor).summary)
    );
  }

  #getSettings(baseOffset: number): Omit<FunctionSettings, "wavefrontSize"> {
    const usesScratchBuffer = !this.#processor.features.has("architectedFlatScratch");
    return { baseOffset, hasDetails: this.#hasDetails, locator: this.#locator, usesScratchBuffer };
  }

  #getKernelSettings({ descriptor, metadata }: Kernel, code: KernelCode): Partial<FunctionSettings> {
    const { isCompilerGenerated, entryFunction } = code;
    const { initialRegisters, summary } = this.#descriptors.decodeDescriptor(descriptor!);
    // A compiler reads an unwritten register only where its value is irrelevant.
    const inputs = isCompilerGenerated ? [] : listUnwrittenReads(entryFunction.machineFunction.instructionList);
    for (const input of initialRegisters)
      for (let part = 0; part < input.count; part++) inputs.push(getFirstRegister(input) + part);
    // Only a compiler's spill counts are reliable.
    const spillsVgprs = !isCompilerGenerated || metadata?.vgprSpills !== 0;
    const spillsSgprs = !isCompilerGenerated || metadata?.sgprSpills !== 0;
    // The count omits the VGPRs through which SGPRs are spilled to memory.
    const spilledVgprCount = spillsSgprs ? undefined : metadata?.vgprSpills;
    return {
      inputs,
      spillsSgprs,
      spilledVgprCount,
      spillsToScratch: summary.scratch > 0 && (spillsVgprs || spillsSgprs),
    };
  }
}
