import {
  DESCRIPTOR_KINDS,
  type DescriptorFormat,
  type DescriptorSummary,
  freezeDeeply,
  type Kernel,
  type KernelMetadata,
  type ObjectSymbol,
  type Processor,
  createSymbolFinder,
  SymbolType,
  type VersionPlugin,
  createDataView,
  toJsonInteger,
} from "@hsaco/core";
import { type DecodedDescriptor, DescriptorCache } from "../descriptor-cache.ts";
import { computeKernelOccupancy, type KernelOccupancy } from "./kernel-occupancy.ts";
import type { DescriptorRow, KernelRow } from "./report.ts";
import { type KernelLaunch } from "./launch-settings.ts";

/** The optional parts of a `KernelRow` that come from the descriptor. */
export interface RowDetails {
  /** Adds `descriptor` and `entryOffset`. */
  readonly descriptor?: boolean;
  readonly registers?: boolean;
  readonly occupancyBasis?: boolean;
}

/** Creates the report rows for the kernels of one code object. */
export class KernelRowFactory {
  readonly #findFunction: (name: string) => ObjectSymbol | undefined;
  readonly #descriptorCache: DescriptorCache | undefined;
  /** Kernels with equal descriptors share their frozen fields. */
  readonly #fieldsByDescriptor = new Map<DecodedDescriptor, DescriptorRow>();

  constructor(
    symbols: readonly ObjectSymbol[],
    private readonly version: VersionPlugin,
    private readonly processor: Processor | undefined,
    private readonly format: DescriptorFormat | undefined,
    private readonly details: RowDetails,
  ) {
    this.#findFunction = createSymbolFinder(symbols.filter(({ type }) => type === SymbolType.function));
    this.#descriptorCache = format && new DescriptorCache(format, version.descriptor.kind);
  }

  createRow(kernel: Kernel, launch?: KernelLaunch): KernelRow {
    const { details, processor } = this;
    const { descriptor: bytes, metadata = {} } = kernel;
    const decoded = bytes && this.#descriptorCache?.decodeDescriptor(bytes);
    const occupancy = processor && computeKernelOccupancy(processor, metadata, decoded?.summary, launch);
    const row = this.#createMetrics(kernel, metadata, decoded?.summary, occupancy);
    if (launch) Object.assign(row, { dynamicLds: launch.dynamicLds });
    if (details.occupancyBasis) Object.assign(row, { occupancyBasis: occupancy?.basis ?? null });
    if (details.descriptor) Object.assign(row, { descriptor: decoded ? this.#getFields(decoded) : null });
    if (details.registers) Object.assign(row, { registers: freezeDeeply(decoded?.initialRegisters ?? null) });
    if (details.descriptor && decoded) {
      const { entryOffsetPosition } = DESCRIPTOR_KINDS[this.version.descriptor.kind];
      Object.assign(row, { entryOffset: toJsonInteger(createDataView(bytes).getBigInt64(entryOffsetPosition, true)) });
    }
    return row;
  }

  #getFields(decoded: DecodedDescriptor): DescriptorRow {
    return this.#fieldsByDescriptor.getOrInsertComputed(decoded, () => decodeFields(this.format!, decoded.bytes));
  }

  /** If the metadata lacks a value, the descriptor supplies it, unless the descriptor holds it only rounded. */
  #createMetrics(
    kernel: Kernel,
    metadata: Partial<KernelMetadata>,
    summary: DescriptorSummary | undefined,
    occupancy: KernelOccupancy | undefined,
  ): KernelRow {
    const hasNoAgprs = this.processor?.features.has("agprs") === false;
    return {
      name: kernel.name,
      vgprs: metadata.vgprs ?? null,
      agprs: metadata.agprs ?? (hasNoAgprs ? 0 : null),
      sgprs: metadata.sgprs ?? null,
      lds: metadata.lds ?? summary?.lds ?? null,
      scratch: metadata.scratch ?? summary?.scratch ?? null,
      vgprSpills: metadata.vgprSpills ?? null,
      sgprSpills: metadata.sgprSpills ?? null,
      dynamicStack: metadata.dynamicStack ?? null,
      codeSize: this.#findCodeSize(kernel),
      wavesPerEU: occupancy?.wavesPerEU ?? null,
      limitedBy: occupancy?.limitedBy ?? null,
      kernargSize: metadata.kernargSize ?? (summary?.kernargSize || null),
      kernargAlign: metadata.kernargAlign ?? null,
      wavefrontSize: metadata.wavefrontSize ?? summary?.wavefrontSize ?? null,
      maxWorkgroupSize: metadata.maxWorkgroupSize ?? null,
      requiredWorkgroupSize: metadata.requiredWorkgroupSize,
    };
  }

  /** Returns `null` for a symbol of size 0, because hand-written kernels often omit the `.size` directive. */
  #findCodeSize({ name, metadata, descriptorSymbol }: Kernel): number | null {
    const { precedesCode, size: descriptorSize, symbolSuffix } = DESCRIPTOR_KINDS[this.version.descriptor.kind];
    const size = precedesCode
      ? (descriptorSymbol?.size ?? 0) - descriptorSize
      : (this.#findFunction(metadata?.symbol?.slice(0, -symbolSuffix.length) ?? name)?.size ?? 0);
    return size > 0 ? size : null;
  }
}

function decodeFields(format: DescriptorFormat, bytes: Uint8Array): DescriptorRow {
  const values = format.decode(bytes);
  const fields: Record<string, number | string> = {};
  for (const field in values) {
    const value = values[field]!;
    if (field !== "entryOffset") fields[field] = value;
  }
  return Object.freeze(fields as DescriptorRow);
}
