import {
  type Argument,
  type DescriptorFormat,
  type DescriptorSummary,
  type Kernel,
  type KernelMetadata,
  type KeyPath,
  type Location,
  type PlacedArgument,
  type Processor,
  quoteName,
  type Section,
  type VersionPlugin,
  getDescriptorKind,
} from "@hsaco/core";
import type { DecodedDescriptor, DescriptorCache } from "../descriptor-cache.ts";
import type { FindingList, Violation } from "./finding.ts";
import type { CheckableObject, ObjectContext } from "./object-context.ts";
import type { KernelCode } from "./object-decoder.ts";

/** Returns the file location of `offset` in `section`, or else `fallback` or the section's source location. */
export function locateSectionOffset(section: Section, offset: number, fallback?: Location): Location | undefined {
  const { location } = section;
  if (location && "byteOffset" in location) return { ...location, byteOffset: location.byteOffset + offset };
  return fallback ?? location;
}

/** Returns why the symbol of `kernel` is not a descriptor of `version`, as a clause that follows "which". */
export function findDescriptorSymbolError(kernel: Kernel, version: VersionPlugin): string | undefined {
  const { size, symbolSuffix, symbolType } = getDescriptorKind(version.descriptor);
  const symbol = kernel.descriptorSymbol;
  if (!symbol?.section) return "is not defined";
  if (!symbol.name.endsWith(symbolSuffix))
    return `does not end in ${symbolSuffix}, so the loader does not treat it as a kernel`;
  if (symbol.type !== symbolType) return `has the symbol type ${symbol.type}, not ${symbolType}`;
  return kernel.descriptor ? undefined : `has no ${size} bytes in ${quoteName(symbol.section.name)}`;
}

/** LLVM's assembler writes zeros for a v2 `CodeProps` group that the source omits. They are treated as absent. */
function removeZeroFilledProperties(metadata: KernelMetadata): KernelMetadata {
  const { name, args, requiredWorkgroupSize, wavefrontSize, kernargAlign, kernargSize } = metadata;
  const isZeroFilled = wavefrontSize === 0 && kernargAlign === 0 && kernargSize === 0;
  return isZeroFilled ? { name, args, requiredWorkgroupSize } : metadata;
}

/** What the kernels of one code object share. */
interface SharedState<Rule extends string> {
  readonly objectContext: ObjectContext<Rule>;
  readonly version: VersionPlugin;
  readonly descriptorFormat: DescriptorFormat;
  readonly descriptorCache: DescriptorCache;
  readonly findings: FindingList;
}

/** The argument of `checkKernel`. Locations are computed only on request, since that can reparse a source. */
export class KernelContext<Rule extends string = string> {
  readonly objectContext: ObjectContext<Rule>;
  readonly object: CheckableObject;
  readonly version: VersionPlugin;
  /** Absent if the processor is unknown. */
  readonly processor: Processor | undefined;
  readonly kernel: Kernel;
  /** The kernel's index in the metadata's list. */
  readonly index: number;
  readonly metadata: KernelMetadata | undefined;
  readonly descriptorFormat: DescriptorFormat;
  /** Absent if the kernel's symbol is not a valid descriptor. */
  readonly decodedDescriptor: DecodedDescriptor | undefined;
  /** The summary of `decodedDescriptor`. Its `entryOffset` is 0; `MemoryMap.findEntry` resolves the entry point. */
  readonly descriptor: DescriptorSummary | undefined;
  readonly #findings: FindingList;

  constructor(
    { objectContext, version, descriptorFormat, descriptorCache, findings }: SharedState<Rule>,
    kernel: Kernel,
    index: number,
  ) {
    this.objectContext = objectContext;
    this.object = objectContext.object;
    this.version = version;
    this.processor = objectContext.target?.processor;
    this.kernel = kernel;
    this.index = index;
    this.metadata = kernel.metadata && removeZeroFilledProperties(kernel.metadata);
    this.descriptorFormat = descriptorFormat;
    const hasDescriptor = findDescriptorSymbolError(kernel, version) === undefined;
    this.decodedDescriptor = hasDescriptor ? descriptorCache.decodeDescriptor(kernel.descriptor!) : undefined;
    this.descriptor = this.decodedDescriptor?.summary;
    this.#findings = findings;
  }

  /** Reports a finding about this kernel. */
  readonly reportFinding = (rule: Rule, violation: Violation): void => {
    const { location = this.locateDescriptor() } = violation;
    this.#findings.addViolation(rule, { ...violation, location }, this.kernel.name);
  };

  /** The code of the kernel and its callees. Absent if the code is not checked or could not be decoded. */
  get code(): KernelCode | undefined {
    return this.descriptor && this.objectContext.decoder?.findKernelCode(this.kernel, this.descriptor);
  }

  /** The arguments that a manifest or IR declares. Absent for assembly and binaries. */
  get declaredArgs(): readonly Argument[] | undefined {
    return this.object.declaredArgs?.get(this.kernel.name);
  }

  locateDescriptor(): Location | undefined {
    const symbol = this.kernel.descriptorSymbol;
    return symbol?.section
      ? locateSectionOffset(symbol.section, symbol.offset, symbol.location)
      : this.locateMetadataKey("symbol");
  }

  locateMetadataKey(key: keyof KernelMetadata): Location | undefined {
    return this.locateMetadataPath(this.version.metadata.getFieldPath(this.index, key));
  }

  locateArgument(argumentIndex: number, key: keyof PlacedArgument): Location | undefined {
    const path = this.version.metadata.getFieldPath(this.index, "args", argumentIndex, key);
    return this.declaredArgs?.[argumentIndex]?.location ?? this.locateMetadataPath(path);
  }

  locateMetadataPath(path: KeyPath): Location | undefined {
    const definition = this.kernel.descriptorSymbol?.location;
    return this.objectContext.locateMetadata(path, definition && "byteOffset" in definition ? undefined : definition);
  }
}
