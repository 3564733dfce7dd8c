import {
  type CodeObject,
  decodeMetadata,
  findKernels,
  type Kernel,
  type Services,
  readKernelSummaries,
  type VersionPlugin,
} from "@hsaco/core";
import { KernelRowFactory } from "./kernel-row.ts";
import { getObjectIdentity, resolveTarget, resolveVersion } from "./object-identity.ts";
import {
  hasSpills,
  type KernelRow,
  type ObjectReport,
  type Origin,
  REPORT_VERSION,
  type UsedRegisters,
} from "./report.ts";
import { createKernelComparator, createNameFilter, type SortOptions } from "./select.ts";
import { createLaunchResolver, type KernelLaunch, type LaunchOptions } from "./launch-settings.ts";

/** Selects the kernels to report, their order, and the optional keys of each row. */
export interface KernelSelection extends SortOptions, LaunchOptions {
  /** Keeps the kernels whose name or demangled name contains a pattern. `*` is any text; `^` and `$` are anchors. */
  readonly kernels?: readonly string[];
  /** Keeps the kernels that spill VGPRs or SGPRs. */
  readonly spills?: boolean;
  /** Adds `demangledName`. */
  readonly demangle?: boolean;
  /** Adds `args`, including hidden arguments, and `registers`: all that the diff condition `abi` needs. */
  readonly args?: boolean;
  /** Adds `descriptor`, `entryOffset` and `registers`. */
  readonly descriptor?: boolean;
  /** Adds `codeHash`, and makes `args` and `descriptor` default to true: all that the diff condition `any` needs. */
  readonly codeHash?: boolean;
  /** Adds `usedRegisters`, which requires decoding the instructions. */
  readonly usedRegisters?: boolean;
  /** Adds `occupancyBasis`. */
  readonly occupancyBasis?: boolean;
}

/** The pipeline's services, and the functions that the optional keys of a row need. */
export interface ReportServices extends Services {
  readonly demangle?: (name: string) => string;
  /** The launch settings from a file beside the code object. */
  readonly launch?: KernelLaunch;
  readonly countRegisters?: (kernel: Kernel) => UsedRegisters | null;
  readonly hashCode?: (kernel: Kernel) => string | null;
}

function readKernels(object: CodeObject, version: VersionPlugin, needsArgs = false): readonly Kernel[] {
  // `object.kernels` is cached, so a check of the same object does not decode the metadata again.
  if (needsArgs && version === object.version) return object.kernels;
  const entries = needsArgs
    ? version.metadata.kernels(decodeMetadata(object, version) ?? {})
    : readKernelSummaries(object, version);
  return findKernels(object.symbols, version, entries);
}

function reportKernels(object: CodeObject, services: ReportServices, selection: KernelSelection): KernelRow[] {
  const version = resolveVersion(object, services);
  if (!version) return [];
  const { demangle = (name: string) => name } = services;
  const { codeHash, args = codeHash, descriptor = codeHash, occupancyBasis } = selection;
  const target = resolveTarget(object, services);
  const format = target && services.descriptors.formatFor(version, target);
  const details = { descriptor, registers: args || descriptor, occupancyBasis };
  const factory = new KernelRowFactory(object.symbols, version, target?.processor, format, details);
  const matchesName = createNameFilter(selection.kernels, demangle);
  const findLaunch = createLaunchResolver(selection, services.launch, demangle);
  const rows: KernelRow[] = [];
  for (const kernel of readKernels(object, version, args)) {
    if (selection.spills && !hasSpills(kernel.metadata ?? {})) continue;
    if (!matchesName(kernel.name)) continue;
    const row = factory.createRow(kernel, findLaunch(kernel.name));
    if (selection.demangle) Object.assign(row, { demangledName: demangle(kernel.name) });
    if (args) Object.assign(row, { args: kernel.metadata?.args ?? null });
    if (codeHash) Object.assign(row, { codeHash: services.hashCode?.(kernel) ?? null });
    if (selection.usedRegisters) Object.assign(row, { usedRegisters: services.countRegisters?.(kernel) ?? null });
    rows.push(row);
  }
  return selection.sort ? rows.sort(createKernelComparator(selection)) : rows;
}

/** Returns the resource report of one code object. It decodes only what `selection` requests. */
export function reportObject(
  object: CodeObject,
  origin: Origin,
  services: ReportServices,
  selection: KernelSelection = {},
): ObjectReport {
  return {
    ...getObjectIdentity(object, origin, services),
    reportVersion: REPORT_VERSION,
    kernels: reportKernels(object, services, selection),
  };
}
