import type { PlacedArgument } from "./argument.ts";
import type { AbiContext, KernelPlan, KernelUsage } from "./kernel-plan.ts";
import type { KeyPath, TextLocation } from "./location.ts";
import type { Dimensions } from "./module.ts";

/** A floating-point value with no fraction, which a plain number would turn into an integer. */
export class WholeFloat {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }

  toJSON(): number {
    return this.value;
  }
}

/** Integers are numbers where that is exact, and bigints beyond. */
export type MetadataScalar = null | boolean | number | bigint | WholeFloat | string | Uint8Array;
export type MetadataValue = MetadataScalar | MetadataValue[] | MetadataMap;

/** A metadata document, or a map inside one, with the key names of its own format. */
export interface MetadataMap {
  [key: string]: MetadataValue;
}

export interface MetadataViolation {
  readonly kind: "missing-key" | "unknown-key" | "bad-value";
  readonly path: KeyPath;
  readonly message: string;
}

/** The kernels that a compiler adds to construct and to destroy the variables of a code object. The runtime runs them. */
export const LifecycleKernelName = Object.freeze({ init: "amdgcn.device.init", fini: "amdgcn.device.fini" } as const);

/** One kernel's metadata, with field names that are the same for every version. A missing key gives no field. */
export interface KernelMetadata extends Partial<KernelUsage> {
  readonly name: string;
  /** The descriptor's ELF symbol. */
  readonly symbol?: string;
  /** The symbol of the handle through which the device enqueues the kernel. */
  readonly runtimeHandle?: string;
  readonly kernargSize?: number;
  readonly kernargAlign?: number;
  readonly wavefrontSize?: number;
  readonly maxWorkgroupSize?: number;
  readonly requiredWorkgroupSize?: Dimensions;
  readonly wgpMode?: boolean;
  /** If the format records only offsets, `align` is the natural alignment of the offset and size. */
  readonly args: readonly PlacedArgument[];
}

/**
 * Where printed text goes. For `assembly`, the default, a string that contains a comment character gets double quotes,
 * so that the assembler does not truncate it. For `note`, the text is exactly that of `llvm-readelf`.
 */
export type Destination = "assembly" | "note";

/** A parsed metadata block, with the source ranges of its keys. */
export interface ParsedMetadata<Document = MetadataMap> {
  readonly document: Document;
  /** Returns the location of the key at `path`, or of its nearest existing ancestor. */
  readonly locate: (path: KeyPath) => TextLocation;
}

/** Permissions that make decoding faster. A format may ignore them. */
export interface MetadataDecodeOptions {
  /** Equal arguments and argument lists may be one frozen object. */
  readonly sharesArguments?: boolean;
  /** The kernel list may be left empty. */
  readonly omitsKernels?: boolean;
}

/** The operations on the metadata documents of one code object version. `Document` is the type of a valid one. */
export interface MetadataFormat<Document = MetadataMap> {
  readonly note: { readonly name: string; readonly type: number };
  /** The directive that opens the assembly block, without its dot. `.end_` and the same name closes the block. */
  readonly directive: string;
  /** Generates a document. `extraKeys` are top-level keys to write as given. Equal arguments may be one frozen object. */
  create(kernels: readonly KernelPlan[], context: AbiContext, extraKeys?: MetadataMap): Document;
  encode(document: MetadataMap): Uint8Array<ArrayBuffer>;
  /** Decodes a note without validating it. */
  decode(payload: Uint8Array, options?: MetadataDecodeOptions): Document;
  /** Prints the text between the directives, as LLVM does. */
  print(document: MetadataMap, destination?: Destination): string;
  /**
   * Parses and validates the text of a block as LLVM's assembler does. `start` is its location, for errors. Equal
   * arguments may be one frozen object.
   */
  parse(text: string, start?: TextLocation): Document;
  /** Like `parse`, and also locates keys for later diagnostics. */
  parseWithLocations(text: string, start?: TextLocation): ParsedMetadata<Document>;
  /** Whether `document` is valid apart from unknown keys, and its printed block assembles to exactly `payload`. */
  assemblesTo(document: MetadataMap, payload: Uint8Array): boolean;
  /** Returns the key path of a field of `kernels`, or of the enclosing map if the format has no such key. */
  getFieldPath(
    kernelIndex: number,
    kernelField?: keyof KernelMetadata,
    argumentIndex?: number,
    argumentField?: keyof PlacedArgument,
  ): KeyPath;
  validate(document: MetadataMap): MetadataViolation[];
  merge(documents: readonly MetadataMap[]): MetadataMap;
  /** Returns a copy of `document` without the kernels whose `KernelMetadata.name` is in `names`. */
  removeKernels(document: MetadataMap, names: ReadonlySet<string>): MetadataMap;
  kernels(document: MetadataMap): KernelMetadata[];
  /**
   * A fast path for `kernels(decode(payload))`. The result has no arguments, no `runtimeHandle`, and no `symbol` if
   * that follows from the name. Returns `undefined` if the note needs `decode`.
   */
  readKernelSummaries?(payload: Uint8Array): KernelMetadata[] | undefined;
  /**
   * Concatenates the kernel lists of several notes without decoding them. `merge` receives each document with an empty
   * kernel list, and merges the remaining keys. Returns `undefined` if a note needs `decode`.
   */
  concatenateNotes?(
    payloads: readonly Uint8Array[],
    merge: (documents: MetadataMap[]) => MetadataMap,
  ): Uint8Array | undefined;
}
