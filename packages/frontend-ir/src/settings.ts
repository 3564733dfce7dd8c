import {
  fail,
  findVersion,
  LLVM_DEFAULT_VERSION,
  runWithLocation,
  quoteName,
  resolveRules,
  type Attributes,
  type DiagnosticList,
  type InputOptions,
  type OperatingSystem,
  type Rules,
  type Services,
  type Target,
} from "@hsaco/core";
import {
  createTarget,
  findTargetFeature,
  applyTriple,
  findTripleProcessor,
  isFeatureFixed,
  isTripleCompatible,
  parseTriple,
  type TargetFeature,
} from "@hsaco/isa-info";
import { ADDRESS_SPACE_MAPS, type AddressSpaceMap } from "./data-layout.ts";
import { asInteger, type MetadataReader } from "./metadata.ts";
import type { IrFunction, IrModule, Parameter } from "./syntax.ts";
import { getAddressSpace } from "./types.ts";

export type IrServices = Pick<Services, "isa" | "versions"> & { readonly diagnostics?: DiagnosticList };

export interface IrOptions extends InputOptions {
  /** The file name that diagnostics show. Default: `input.ll`. */
  readonly name?: string;
  /** False if attribute inference, which also deletes functions and resolves calls, will not run. Default: true. */
  readonly infer?: boolean;
}

const GENERIC_PROCESSOR_NAMES = new Set(["", "generic", "generic-hsa"]);

function getOperatingSystem({ triple }: IrModule, options: InputOptions): OperatingSystem {
  if (!triple?.text) return "amdhsa";
  const os = parseTriple(triple.text)?.os;
  if (os) return os;
  if (options.target) return "amdhsa";
  return fail(
    `this IR is for ${quoteName(triple.text)}, not for amdgcn-amd-amdhsa; specify a target to read it as such`,
    triple.location,
  );
}

function readCodeObjectVersion(metadata: MetadataReader): string | undefined {
  const value = asInteger(metadata.findModuleFlag("amdhsa_code_object_version", "amdgpu_code_object_version"));
  return value === undefined ? undefined : String(Math.floor(value / 100));
}

/** Reads a module flag such as `amdgpu.xnack`, where 1 is on and 0 is off. */
function readFeatureFlag(metadata: MetadataReader, feature: TargetFeature): boolean | undefined {
  const item = metadata.findModuleFlag(`amdgpu.${feature}`);
  if (item === undefined) return undefined;
  const value = asInteger(item);
  return value === 0 || value === 1 ? value === 1 : fail(`the module flag "amdgpu.${feature}" must be 0 or 1`);
}

function getProcessorName({ attributes }: IrFunction): string | undefined {
  const name = attributes.get("target-cpu") ?? "";
  return GENERIC_PROCESSOR_NAMES.has(name) ? undefined : name;
}

/** Detects the address-space numbers used until 2018, when private memory was 0 and constant memory was 2. */
function usesAddressSpaces2017({ dataLayout, functions }: IrModule): boolean {
  if (dataLayout) return dataLayout.split("-").includes("p:32:32");
  const isParameter2017 = ({ type, attributes }: Parameter): boolean =>
    getAddressSpace(type) === (attributes.flags.includes("byval") ? 0 : 2);
  return functions.some(({ parameters }) => parameters.some(isParameter2017));
}

/** The target, code object version and rules of a module. The caller's options override what the IR declares. */
export class ModuleSettings {
  readonly os: OperatingSystem;
  readonly codeObjectVersion: string;
  readonly rules: Rules;
  readonly infersAttributes: boolean;
  readonly addressSpaces: AddressSpaceMap;
  readonly target: Target;
  readonly #isa: Services["isa"];
  readonly #modeFeatures: readonly string[];
  /** Functions that share an attribute map must still share one after the mode is added. */
  readonly #attributesWithMode = new Map<Attributes, Attributes>();

  constructor(module: IrModule, metadata: MetadataReader, { isa, versions }: IrServices, options: IrOptions) {
    this.#isa = isa;
    this.infersAttributes = options.infer ?? true;
    this.os = getOperatingSystem(module, options);
    this.codeObjectVersion = options.codeObjectVersion ?? readCodeObjectVersion(metadata) ?? LLVM_DEFAULT_VERSION;
    const version = findVersion(versions, this.codeObjectVersion, {
      source: module.source,
      offset: module.metadata.get("llvm.module.flags") ?? 0,
    });
    this.rules = resolveRules(version, options.rules);
    const isNumbered2017 = version.capabilities.has("addressSpaces2017") && usesAddressSpaces2017(module);
    this.addressSpaces =
      ADDRESS_SPACE_MAPS[isNumbered2017 ? 2017 : this.rules.hasBufferAddressSpaces ? "withBuffers" : "withoutBuffers"];
    this.target = this.#selectModuleTarget(module, metadata, options);
    const { wavefrontSize, cuMode } = options;
    const { processor } = this.target;
    if (wavefrontSize !== undefined && !processor.wavefrontSizes.includes(wavefrontSize))
      fail(
        `${processor.name} has no wavefront size ${wavefrontSize}; it runs only wave${processor.wavefrontSizes.join(" and wave")}`,
      );
    this.#modeFeatures = [
      ...(wavefrontSize ? [`-wavefrontsize${wavefrontSize === 32 ? 64 : 32}`, `+wavefrontsize${wavefrontSize}`] : []),
      ...(cuMode === undefined ? [] : [`${cuMode ? "+" : "-"}cumode`]),
    ];
  }

  #parseFunctionTarget(fn: IrFunction): Target | undefined {
    const name = getProcessorName(fn);
    return name === undefined ? undefined : runWithLocation(fn.location, () => this.#isa.parseTarget(name));
  }

  /** Selects the processor: that of the options, else of the first kernel or function that names one, else of the triple. */
  #selectBaseTarget({ functions, triple, source }: IrModule, options: InputOptions): Target {
    const { processors } = this.#isa;
    const location = triple?.location ?? { source, offset: 0 };
    const parsedTriple = triple && parseTriple(triple.text);
    if (options.target) {
      // The option overrides the IR, so a triple for another processor is dropped.
      const isCompatible = parsedTriple && isTripleCompatible(parsedTriple, options.target.processor, processors);
      return isCompatible && !options.target.triple
        ? applyTriple(options.target, parsedTriple, processors)
        : options.target;
    }
    const functionsWithProcessor = functions.filter((fn) => getProcessorName(fn) !== undefined);
    const primaryFunction =
      functionsWithProcessor.find((fn) => fn.qualifiers.convention === "kernel") ?? functionsWithProcessor[0];
    const tripleProcessor = parsedTriple && findTripleProcessor(parsedTriple, processors);
    const target =
      (primaryFunction && this.#parseFunctionTarget(primaryFunction)) ??
      (tripleProcessor && createTarget(tripleProcessor)) ??
      fail(
        'no function in this IR has a "target-cpu"; name the processor with --target, or with "target" in a manifest or in the API',
        location,
      );
    return runWithLocation(location, () => applyTriple(target, parsedTriple, processors));
  }

  /**
   * Selects the target. A feature that `options.target` leaves as `any` takes the value of its module flag, or else of
   * the first function that sets it.
   */
  #selectModuleTarget(module: IrModule, metadata: MetadataReader, options: InputOptions): Target {
    const target = this.#selectBaseTarget(module, options);
    const flagsLocation = { source: module.source, offset: module.metadata.get("llvm.module.flags") ?? 0 };
    const attributeSets = [...new Set(module.functions.map(({ attributes }) => attributes))];
    const getSetting = (feature: TargetFeature): Target["xnack"] => {
      if (target[feature] !== "any" || isFeatureFixed(target.processor, feature)) return target[feature];
      const isOn =
        runWithLocation(flagsLocation, () => readFeatureFlag(metadata, feature)) ??
        attributeSets.map((attributes) => findTargetFeature(attributes, feature)).find((value) => value !== undefined);
      return isOn === undefined ? "any" : isOn ? "on" : "off";
    };
    return { ...target, xnack: getSetting("xnack"), sramecc: getSetting("sramecc") };
  }

  /** Returns the target of `fn` if its processor is not the module's. */
  findFunctionTarget(fn: IrFunction): Target | undefined {
    const target = this.#parseFunctionTarget(fn);
    return target?.processor === this.target.processor ? undefined : target;
  }

  /** Appends the wavefront size and CU mode of the options to the "target-features" of `attributes`. */
  addModeFeatures(attributes: Attributes): Attributes {
    if (this.#modeFeatures.length === 0) return attributes;
    return this.#attributesWithMode.getOrInsertComputed(attributes, () => {
      const features = [attributes.get("target-features"), ...this.#modeFeatures].filter(Boolean).join(",");
      return new Map(attributes).set("target-features", features);
    });
  }
}
