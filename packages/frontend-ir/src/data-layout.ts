import { ADDRESS_SPACES, alignUp, fail, LIMITS, quoteName, type AddressSpace } from "@hsaco/core";
import type { Type } from "./types.ts";

/** The size and alignment of a type. */
export interface TypeLayout {
  readonly bits: number;
  /** The allocation size in bytes, which is the stride of an array of the type. */
  readonly size: number;
  readonly align: number;
  /** The byte offset of each field of a struct. */
  readonly offsets?: readonly number[];
}

export interface AddressSpaceInfo {
  readonly name?: AddressSpace;
  readonly bits: number;
}

/** The name and pointer width of each address-space number. A pointer into any other space has 64 bits. */
export type AddressSpaceMap = ReadonlyMap<number, AddressSpaceInfo>;

function createAddressSpaceMap(
  names: readonly AddressSpace[],
  pointerBitsByNumber: Readonly<Record<number, number>> = {},
): AddressSpaceMap {
  return new Map<number, AddressSpaceInfo>([
    ...names.map((name, number) => [number, { name, bits: ADDRESS_SPACES[name].pointerSize * 8 }] as const),
    ...Object.entries(pointerBitsByNumber).map(([number, bits]) => [Number(number), { bits }] as const),
  ]);
}

const SPACE_NAMES = (Object.keys(ADDRESS_SPACES) as AddressSpace[]).sort(
  (left, right) => ADDRESS_SPACES[left].number - ADDRESS_SPACES[right].number,
);

/** llc replaces a module's data layout with its own, so these maps apply whatever the module declares. */
export const ADDRESS_SPACE_MAPS = {
  withBuffers: createAddressSpaceMap(SPACE_NAMES, { 6: 32, 7: 160, 8: 128, 9: 192 }),
  withoutBuffers: createAddressSpaceMap(SPACE_NAMES, { 6: 32 }),
  2017: createAddressSpaceMap(["private", "global", "constant", "local", "generic", "region"]),
} as const;

const MAX_INTEGER_ALIGNMENT = 8;
const NAMED_BARRIER = { name: "amdgcn.named.barrier", typeLayout: { bits: 128, size: 16, align: 16 } };

function getScalarLayout(bits: number, maxAlignment = Infinity): TypeLayout {
  const bytes = Math.ceil(bits / 8);
  const align = Math.min(2 ** Math.ceil(Math.log2(bytes)), maxAlignment);
  return { bits, size: alignUp(bytes, align), align };
}

/** The sizes and alignments of a module's types. */
export class DataLayout {
  readonly #definitions: ReadonlyMap<string, Type>;
  readonly #addressSpaces: AddressSpaceMap;
  /** Without this memo, nested structs that repeat a field type would take exponential time. */
  readonly #structLayouts = new WeakMap<Type, TypeLayout>();

  constructor(definitions: ReadonlyMap<string, Type>, spaces: AddressSpaceMap) {
    this.#definitions = definitions;
    this.#addressSpaces = spaces;
  }

  getSpaceName(space: number | undefined): AddressSpace | undefined {
    return space === undefined ? undefined : this.#addressSpaces.get(space)?.name;
  }

  /** Returns the definition of a named type, and any other type unchanged. */
  resolveType(type: Type): Type {
    let resolved = type;
    for (let depth = 0; resolved.kind === "named"; depth++) {
      const { name, location }: Type & { kind: "named" } = resolved;
      if (depth > LIMITS.nesting) fail(`type ${quoteName(`%${name}`)} is defined by itself`, location);
      resolved = this.#definitions.get(name) ?? fail(`type ${quoteName(`%${name}`)} is not defined`, location);
    }
    return resolved;
  }

  /** Returns the layout of `type`, or `undefined` if it is unsized. */
  findTypeLayout(type: Type, depth = 0): TypeLayout | undefined {
    if (depth > LIMITS.nesting) fail(`a type contains itself, or nests more than ${LIMITS.nesting} levels`);
    const resolved = this.resolveType(type);
    switch (resolved.kind) {
      case "integer":
        return getScalarLayout(resolved.bits, MAX_INTEGER_ALIGNMENT);
      case "float":
        return getScalarLayout(resolved.bits);
      case "pointer":
        return getScalarLayout(this.#addressSpaces.get(resolved.space)?.bits ?? 64);
      case "vector":
      case "array": {
        const element = this.findTypeLayout(resolved.element, depth + 1);
        if (!element) return undefined;
        if (resolved.kind === "vector")
          return element.bits > 0 ? getScalarLayout(element.bits * resolved.length) : undefined;
        const size = element.size * resolved.length;
        return { bits: size * 8, size, align: element.align };
      }
      case "struct":
        return this.#structLayouts.get(resolved) ?? this.#layOutStruct(resolved, depth);
      case "target":
        return resolved.name === NAMED_BARRIER.name ? NAMED_BARRIER.typeLayout : undefined;
      default:
        return undefined;
    }
  }

  getTypeLayout(type: Type): TypeLayout {
    const typeLayout = this.findTypeLayout(type) ?? fail("the type has no size");
    return Number.isSafeInteger(typeLayout.size) ? typeLayout : fail("the size of the type exceeds 2^53 bytes");
  }

  #layOutStruct(struct: Type & { kind: "struct" }, depth: number): TypeLayout | undefined {
    const offsets: number[] = [];
    let end = 0;
    let align = 1;
    for (const field of struct.fields) {
      const typeLayout = this.findTypeLayout(field, depth + 1);
      if (!typeLayout) return undefined;
      if (!struct.isPacked) {
        align = Math.max(align, typeLayout.align);
        end = alignUp(end, typeLayout.align);
      }
      offsets.push(end);
      end += typeLayout.size;
    }
    const size = alignUp(end, align);
    const typeLayout = { bits: size * 8, size, align, offsets };
    this.#structLayouts.set(struct, typeLayout);
    return typeLayout;
  }

  /**
   * Returns the byte offset and type of element `index` of an aggregate, or `undefined` if there is no such element.
   */
  findMember(type: Type, index: number): { readonly offset: number; readonly type: Type } | undefined {
    const resolved = this.resolveType(type);
    if (resolved.kind === "array" || resolved.kind === "vector") {
      return { offset: index * this.getTypeLayout(resolved.element).size, type: resolved.element };
    }
    const field = resolved.kind === "struct" ? resolved.fields[index] : undefined;
    return field && { offset: this.getTypeLayout(resolved).offsets![index]!, type: field };
  }

  /** Computes the byte offset that a `getelementptr` adds. It is NaN if an index is NaN or selects no element. */
  computeGepOffset(type: Type, [firstIndex = 0, ...indexes]: readonly number[]): number {
    let current = { offset: firstIndex === 0 ? 0 : firstIndex * this.getTypeLayout(type).size, type };
    for (const index of indexes) {
      const member = this.findMember(current.type, index);
      if (!member) return NaN;
      current = { offset: current.offset + member.offset, type: member.type };
    }
    return current.offset;
  }
}
