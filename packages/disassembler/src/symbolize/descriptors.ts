import {
  type DescriptorFormat,
  memoize,
  type ObjectSymbol,
  type Relocation,
  RELOCATIONS,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
  type DescriptorKind,
} from "@hsaco/core";
import { getDescriptorBytes } from "../kernel-entries.ts";
import type { Statement } from "../listing.ts";
import { isQuotableVerbatim, type SymbolNames } from "./symbol-names.ts";

/** A block of directives that assembles to a kernel descriptor. */
export interface DescriptorBlock {
  /** The kernel's entry symbol, if the block defines the descriptor's symbol from it, as `.amdhsa_kernel` does. */
  readonly entry?: ObjectSymbol;
  readonly statements: readonly Statement[];
}

/** Whether `relocation`, at `fieldOffset` in a descriptor, is the one that the assembler creates for `entry`. */
function isEntryRelocation({ symbol, addend, type }: Relocation, entry: ObjectSymbol, fieldOffset: number): boolean {
  const isSectionSymbol = symbol?.type === SymbolType.section && symbol.section === entry.section;
  const isSectionRelative = isSectionSymbol && entry.binding === SymbolBinding.local;
  const expectedAddend = isSectionRelative ? entry.offset + fieldOffset : fieldOffset;
  return type === RELOCATIONS.rel64.type && (isSectionSymbol || symbol === entry) && addend === BigInt(expectedAddend);
}

/** Converts kernel descriptors to directive blocks. */
export class DescriptorSymbolizer {
  readonly kind: DescriptorKind;
  readonly #format: DescriptorFormat;
  readonly #names: SymbolNames;
  readonly #symbolsByName = new Map<string, ObjectSymbol>();
  // Many kernels of an object have equal descriptors, so both conversions are memoized by the bytes in hexadecimal.
  readonly #findDirectives = memoize((hex: string) => this.#format.toDirectives(Uint8Array.fromHex(hex)));
  readonly #describeFields = memoize((hex: string) => {
    const fields = Object.entries(this.#format.decode(Uint8Array.fromHex(hex))).filter(([, value]) => value);
    const heading = "No directives assemble to this descriptor. Its fields that are not zero:";
    return [heading, ...fields.map(([name, value]) => `  ${name} = ${value}`)];
  });

  constructor(kind: DescriptorKind, format: DescriptorFormat, symbols: readonly ObjectSymbol[], names: SymbolNames) {
    this.kind = kind;
    this.#format = format;
    this.#names = names;
    for (const symbol of symbols) {
      if (symbol.type !== SymbolType.file && !names.isRenamed(symbol)) this.#symbolsByName.set(symbol.name, symbol);
    }
  }

  preloadsArguments(descriptor: ObjectSymbol): boolean {
    return this.#format.summarize(getDescriptorBytes(descriptor, this.kind)).preload.length > 0;
  }

  /** Finds a block that assembles to `descriptor` and to `relocations`, which are those inside the descriptor. */
  findBlock(descriptor: ObjectSymbol, relocations: readonly Relocation[]): DescriptorBlock | undefined {
    if (!this.kind.precedesCode) return this.#findKernelBlock(descriptor, relocations);
    const hex = getDescriptorBytes(descriptor, this.kind).toHex();
    const directives = relocations.length === 0 ? this.#findDirectives(hex) : undefined;
    return directives && { statements: [{ kind: "kernelCodeHeader", directives }] };
  }

  /** Creates a comment that lists the nonzero fields of a descriptor that has no block. */
  createFieldComment(descriptor: ObjectSymbol): Statement {
    return { kind: "comment", lines: this.#describeFields(getDescriptorBytes(descriptor, this.kind).toHex()) };
  }

  /**
   * `.amdhsa_kernel` copies the binding and visibility of the entry symbol to the descriptor's symbol, and then
   * changes a default visibility of the entry symbol to protected. Only such a pair of symbols can have a block.
   */
  #findKernelBlock(descriptor: ObjectSymbol, relocations: readonly Relocation[]): DescriptorBlock | undefined {
    const { size, symbolSuffix, entryOffsetPosition: fieldOffset } = this.kind;
    const bytes = getDescriptorBytes(descriptor, this.kind);
    const entry = this.#symbolsByName.get(descriptor.name.slice(0, -symbolSuffix.length));
    const isReproducible =
      entry?.binding === descriptor.binding &&
      entry.visibility !== SymbolVisibility.default &&
      isQuotableVerbatim(entry.name) &&
      descriptor.size === size &&
      !this.#names.isRenamed(descriptor) &&
      relocations.length === 1 &&
      relocations[0]!.offset === descriptor.offset + fieldOffset &&
      isEntryRelocation(relocations[0]!, entry, fieldOffset) &&
      bytes.subarray(fieldOffset, fieldOffset + RELOCATIONS.rel64.size).every((byte) => byte === 0);
    const directives = isReproducible && this.#findDirectives(bytes.toHex());
    if (!directives) return undefined;

    const statements: Statement[] = [];
    if (entry.binding === SymbolBinding.local) statements.push({ kind: "localBinding", name: entry.name });
    statements.push({ kind: "kernelDescriptor", name: entry.name, directives });
    for (const symbol of descriptor.visibility === entry.visibility ? [] : [entry, descriptor]) {
      statements.push({ kind: "symbolAttributes", name: symbol.name, symbol, attributes: ["visibility"] });
    }
    return { entry, statements };
  }
}
