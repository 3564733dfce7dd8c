import {
  type CodeObject,
  decodeMetadata,
  type DescriptorFormat,
  findKernels,
  type Kernel,
  type KeyPath,
  type Location,
  type MetadataMap,
  findNoteLocation,
  OsAbi,
  type Services,
  type Target,
  type VersionPlugin,
  getChildLocation,
} from "@hsaco/core";
import { createSourceLocator, type SourceLocator } from "@hsaco/dwarf";
import type { ElfFile } from "@hsaco/elf";
import { createTarget } from "@hsaco/isa-info";
import { resolveTarget, resolveVersion } from "../resources/object-identity.ts";
import { DescriptorCache } from "../descriptor-cache.ts";
import type { FindingList, Violation } from "./finding.ts";
import { KernelContext } from "./kernel-context.ts";
import { MemoryMap } from "./memory-map.ts";
import type { ObjectDecoder } from "./object-decoder.ts";
import { type LaunchResolver } from "../resources/launch-settings.ts";

/** A code object. One that was read from a file has `elf`, so that its segments can be checked too. */
export type CheckableObject = CodeObject & { readonly elf?: ElfFile };

export interface CheckRunOptions {
  /** Rules whose findings are dropped. An unknown name is an error. */
  readonly allow?: readonly string[];
  /** `false` skips the hooks that read instructions. Otherwise all sections must have been loaded. */
  readonly code?: boolean;
  /** The ID of the bundle entry that holds the object. */
  readonly entryId?: string;
  /** True if the object will be linked with others, which may define its undefined symbols. */
  readonly isLinkerInput?: boolean;
  /** True if an object that no check can read is an error. Otherwise it gets a warning. */
  readonly requiresCoverage?: boolean;
  /** True if the findings only go to `summarizeFindings` with its default limit. Those that it omits lack details. */
  readonly isSummarized?: boolean;
  /** Returns the launch settings of a kernel, if they are known. */
  readonly findLaunch?: LaunchResolver;
  /** Says that the DWARF sections are not loaded. It is called if a finding lacks source lines for that reason. */
  readonly onLineTableRequest?: () => void;
  /** Selects the kernels to check by name. Default: all. */
  readonly isKernelSelected?: (name: string) => boolean;
}

/** Returns the metadata and kernels of `object` as `version` decodes them; `version` need not be the object's own. */
function decodeKernels(
  object: CodeObject,
  version: VersionPlugin,
): { metadata: MetadataMap | undefined; kernels: readonly Kernel[] } {
  if (version === object.version) return { metadata: object.metadata, kernels: object.kernels };
  const metadata = decodeMetadata(object, version);
  return { metadata, kernels: findKernels(object.symbols, version, version.metadata.kernels(metadata ?? {})) };
}

/** Returns the version to check `object` under, or `undefined` if it is not for HSA or no version can decode it. */
function findCheckVersion(object: CodeObject, services: Services): VersionPlugin | undefined {
  return object.header.osAbi === OsAbi.amdhsa ? resolveVersion(object, services) : undefined;
}

/** Returns the names of the kernels that the checks visit in `object`. */
export function listKernelNames(object: CodeObject, services: Services): string[] {
  const version = findCheckVersion(object, services);
  return version ? decodeKernels(object, version).kernels.map(({ name }) => name) : [];
}

/** The argument of `checkObject`. */
export class ObjectContext<Rule extends string = string> {
  readonly object: CheckableObject;
  readonly services: Services;
  readonly options: CheckRunOptions;
  /** The version that decodes the object. Absent if it is not for HSA or no version can; then there is no `metadata` and `kernels` is empty. */
  readonly version: VersionPlugin | undefined;
  /** Absent if the processor is unknown. */
  readonly target: Target | undefined;
  readonly metadata: MetadataMap | undefined;
  /** In metadata order, followed by the kernels that have no metadata. */
  readonly kernels: readonly KernelContext<Rule>[] = [];
  readonly memoryMap: MemoryMap;
  /** Absent if the code is not checked, or cannot be decoded. */
  readonly decoder: ObjectDecoder | undefined;
  readonly #findings: FindingList;
  #lineTable: { readonly locator: SourceLocator | undefined } | undefined;

  constructor(
    object: CheckableObject,
    services: Services,
    options: CheckRunOptions,
    findings: FindingList,
    decoder: ObjectDecoder | undefined,
  ) {
    this.decoder = decoder;
    this.object = object;
    this.services = services;
    this.options = options;
    this.target = resolveTarget(object, services);
    this.memoryMap = new MemoryMap(object);
    this.#findings = findings;
    const version = (this.version = findCheckVersion(object, services));
    if (!version) return;
    const { metadata, kernels } = decodeKernels(object, version);
    // For an unknown processor, checks use only the descriptor fields that all processors share.
    const target = this.target ?? createTarget(services.isa.processors[0]!);
    const descriptorFormat: DescriptorFormat = services.descriptors.formatFor(version, target);
    const descriptorCache = new DescriptorCache(descriptorFormat, version.descriptor.kind);
    const shared = { objectContext: this, version, descriptorFormat, descriptorCache, findings };
    this.metadata = metadata;
    this.kernels = kernels.map((kernel, index) => new KernelContext(shared, kernel, index));
  }

  // This is a field because V8 allocates a function literal that is assigned to a property in the old generation, from
  // where it would retain the whole code object until the next full collection. The same holds for the other contexts.
  /** Reports a finding about the whole code object. */
  readonly reportFinding = (rule: Rule, violation: Violation): void =>
    this.#findings.addViolation(rule, { ...violation, location: violation.location ?? this.object.location });

  /** False if the next finding of `rule` will be dropped or only counted. A check can then skip costly notes. */
  needsDetails(rule: Rule): boolean {
    return this.#findings.needsDetails(rule);
  }

  /** Maps instructions to source lines. Absent if the object has no DWARF line table. All sections must have been loaded. */
  get sourceLocator(): SourceLocator | undefined {
    const { onLineTableRequest } = this.options;
    if (onLineTableRequest) {
      if (this.object.sections.some(({ name }) => name === ".debug_line")) onLineTableRequest();
      return undefined;
    }
    return (this.#lineTable ??= { locator: createSourceLocator(this.object) }).locator;
  }

  /** Returns the source location of the metadata key at `path`, or else `fallback` or the location of the note. */
  locateMetadata(path: KeyPath, fallback?: Location): Location | undefined {
    const { object } = this;
    return object.metadataLocation
      ? getChildLocation(object.metadataLocation, ...path)
      : (fallback ?? findNoteLocation(object) ?? object.location);
  }
}
