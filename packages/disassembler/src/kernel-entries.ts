import {
  type CodeObjectParts,
  type DescriptorKind,
  getDescriptorKind,
  indexRelocations,
  type ObjectSymbol,
  type Relocation,
  RELOCATIONS,
  type Section,
} from "@hsaco/core";

/** The start of a kernel in a code section: its first instruction, or its descriptor if that precedes the code. */
export interface KernelEntry {
  readonly descriptor: ObjectSymbol;
  readonly section: Section;
  readonly offset: number;
}

/** Returns `undefined` if the object's code object version is unknown. */
export function findDescriptorKind({ version }: CodeObjectParts): DescriptorKind | undefined {
  return version && getDescriptorKind(version.descriptor);
}

/** Whether `symbol` names a kernel descriptor that lies entirely inside its section. */
export function isDescriptor(symbol: ObjectSymbol, { size, symbolSuffix, symbolType }: DescriptorKind): boolean {
  const { section, offset, name, type } = symbol;
  const isInBounds = section !== undefined && offset >= 0 && offset + size <= section.bytes.length;
  return type === symbolType && name.endsWith(symbolSuffix) && isInBounds;
}

export function getDescriptorBytes({ section, offset }: ObjectSymbol, { size }: DescriptorKind): Uint8Array {
  return section!.bytes.subarray(offset, offset + size);
}

/** Finds the kernel entry that each descriptor of a relocatable object refers to. */
export function findKernelEntries(object: CodeObjectParts): KernelEntry[] {
  const kind = findDescriptorKind(object);
  if (!kind) return [];
  const relocationsBySection = new Map<Section, Map<number, Relocation>>();
  return object.symbols.flatMap((descriptor): KernelEntry | [] => {
    if (!isDescriptor(descriptor, kind)) return [];
    const section = descriptor.section!;
    if (kind.precedesCode) return { descriptor, section, offset: descriptor.offset };
    const relocations = relocationsBySection.getOrInsertComputed(section, indexRelocations);
    const { type, symbol, addend } = relocations.get(descriptor.offset + kind.entryOffsetPosition) ?? {};
    if (type !== RELOCATIONS.rel64.type || !symbol?.section) return [];
    return { descriptor, section: symbol.section, offset: symbol.offset + Number(addend) - kind.entryOffsetPosition };
  });
}
