import type { Argument } from "./argument.ts";
import type { KeyLocation, Location } from "./location.ts";
import type { KernelMetadata, MetadataMap } from "./metadata.ts";
import type { Target } from "./target.ts";
import type { VersionPlugin } from "./version.ts";

export interface ElfHeader {
  readonly osAbi: number;
  readonly abiVersion: number;
  readonly flags: number;
}

/** The contents of a code object. Symbol, string, relocation, group, hash and dynamic tables are not sections here. */
export interface CodeObjectParts {
  readonly header: ElfHeader;
  /** Absent if the processor is unknown. */
  readonly target: Target | undefined;
  /** Absent if no plugin recognizes the object. */
  readonly version: VersionPlugin | undefined;
  /** True if it was read from a loadable file: sections have addresses, and only dynamic relocations remain. */
  readonly isLinked: boolean;
  /** The sections, in file order. */
  readonly sections: readonly Section[];
  /** The symbols, in symbol-table order, though locals need not come first. */
  readonly symbols: readonly ObjectSymbol[];
  /** Declared arguments by kernel name, if the source has more type information than the metadata. */
  readonly declaredArgs?: ReadonlyMap<string, readonly Argument[]>;
  /** Kernels whose source declares dynamic LDS, which metadata shows only among hidden arguments. */
  readonly dynamicLdsUsers?: ReadonlySet<string>;
  /** The location of the metadata, if it was written as text. Append a key path to locate one value. */
  readonly metadataLocation?: KeyLocation;
  readonly location?: Location;
}

/** The contents of a code object, with views of them that are decoded on first use. */
export interface CodeObject extends CodeObjectParts {
  readonly kind: "code-object";
  readonly notes: readonly Note[];
  /** All metadata notes, merged. Kernels may share equal arguments, which are then frozen. */
  readonly metadata: MetadataMap | undefined;
  /** The kernels, in metadata order, followed by any that have a descriptor but no metadata. */
  readonly kernels: readonly Kernel[];
}

export interface Section {
  readonly name: string;
  /** A `SectionType`. */
  readonly type: number;
  /** `SectionFlag` bits. */
  readonly flags: number;
  readonly alignment: number;
  readonly size: number;
  /** Empty for `nobits`. */
  readonly bytes: Uint8Array;
  readonly relocations: readonly Relocation[];
  readonly entrySize?: number;
  readonly address?: number;
  readonly group?: SectionGroup;
  /** The section that a link-order section follows. */
  readonly linkedTo?: Section;
  /** The symbols that an `llvmAddrsig` section lists. It has no `bytes`, since only a writer knows the symbols' indices. */
  readonly significantSymbols?: readonly ObjectSymbol[];
  readonly location?: Location;
  /** Finds the source statement of the instruction at `offset`, if there is a source. The first call may be slow. */
  readonly locate?: (offset: number) => Location | undefined;
  /** What assembly output shows about instructions after wait insertion, by their offsets. */
  readonly annotations?: ReadonlyMap<number, CodeAnnotation>;
}

/** `inserted` is an instruction that the source lacks. `padding` is the last `s_nop` of an alignment inside a function. */
export type CodeAnnotation = "inserted" | "padding";

export interface SectionGroup {
  readonly signature: ObjectSymbol;
  readonly isComdat: boolean;
}

/** A symbol with neither `section` nor `special` is undefined. */
export interface ObjectSymbol {
  readonly name: string;
  /** A `SymbolType`. */
  readonly type: number;
  /** A `SymbolBinding`. */
  readonly binding: number;
  /** A `SymbolVisibility`. */
  readonly visibility: number;
  readonly size: number;
  readonly section?: Section;
  /** The offset from the start of `section`, in linked objects too. */
  readonly offset: number;
  /** A `SpecialSection`, with the absolute value or the alignment. */
  readonly special?: { readonly index: number; readonly value: bigint };
  /** True if a source uses the symbol but never declares it. That is an error, not an import for the loader to bind. */
  readonly isUndeclared?: boolean;
  /** The index of the linker input that it came from. Local symbols are listed input by input. */
  readonly input?: number;
  readonly location?: Location;
}

export interface Relocation {
  /** The offset from the start of the section that it patches. */
  readonly offset: number;
  /** A `type` from `RELOCATIONS`. */
  readonly type: number;
  /** One of the object's `symbols`. */
  readonly symbol?: ObjectSymbol;
  readonly addend: bigint;
  readonly location?: Location;
}

export interface Note {
  readonly name: string;
  readonly type: number;
  readonly payload: Uint8Array;
}

export interface Kernel {
  readonly name: string;
  readonly metadata?: KernelMetadata;
  readonly descriptorSymbol?: ObjectSymbol;
  /** Absent if the symbol is missing or the bytes lie outside its section. */
  readonly descriptor?: Uint8Array;
}

/** Returns the virtual address of a defined symbol. In a relocatable object, that is its offset in its section. */
export function getSymbolAddress({ section, offset }: ObjectSymbol): number {
  return (section?.address ?? 0) + offset;
}

/** Returns the relocations of a section by their offsets. */
export function indexRelocations({ relocations }: Section): Map<number, Relocation> {
  return new Map(relocations.map((relocation) => [relocation.offset, relocation]));
}
