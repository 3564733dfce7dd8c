import { fail, isHiddenKind, quoteName, type CodeObject, type PlacedArgument, type ValueType } from "@hsaco/core";
import { typedArguments } from "@hsaco/hsa-metadata";

export type ElementType = Exclude<ValueType, "struct">;

/** A kernel argument, with the identifier and element type that host code uses for it. */
export interface Field {
  readonly identifier: string;
  readonly argument: PlacedArgument;
  readonly isHidden: boolean;
  /** Absent if the argument is an opaque byte array. */
  readonly element?: ElementType;
  /** The number of vector elements. Absent for a scalar. */
  readonly vectorLength?: number;
}

/** The argument block of one kernel. `size` and `align` are those of its kernarg segment, in bytes. */
export interface KernelFields {
  readonly name: string;
  readonly identifier: string;
  readonly size: number;
  readonly align: number;
  /** The arguments, sorted by offset. */
  readonly fields: readonly Field[];
}

/** Returns the size of an element type in bytes. */
export const getElementSize = (element: ElementType): number => Number(element.slice(1)) / 8;

/** Allocates unique identifiers that are valid in C and in TypeScript. */
class IdentifierAllocator {
  readonly #usedIdentifiers = new Set<string>();
  readonly #nextSuffix = new Map<string, number>();
  readonly #isReserved: (identifier: string) => boolean;

  constructor(isReserved: (identifier: string) => boolean) {
    this.#isReserved = isReserved;
  }

  allocate(name: string): string {
    const sanitizedName = name.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_");
    const base = this.#isReserved(sanitizedName) ? `${sanitizedName}_` : sanitizedName;
    let identifier = base;
    let suffix = this.#nextSuffix.get(base) ?? 2;
    while (this.#usedIdentifiers.has(identifier)) identifier = `${base}_${suffix++}`;
    this.#nextSuffix.set(base, suffix);
    this.#usedIdentifiers.add(identifier);
    return identifier;
  }
}

/** Infers the host type of an argument. The result is empty if no element type matches its size. */
function inferHostType({
  valueKind,
  valueType,
  vectorLength,
  size,
}: PlacedArgument): Pick<Field, "element" | "vectorLength"> {
  if (valueKind !== "by_value") return [2, 4, 8].includes(size) ? { element: `u${size * 8}` as ElementType } : {};
  if (!valueType || valueType === "struct") return {};
  const expectedSize = getElementSize(valueType) * (vectorLength === 3 ? 4 : (vectorLength ?? 1));
  return expectedSize === size ? { element: valueType, vectorLength } : {};
}

/** Collects the arguments of each kernel that has metadata. Throws if two arguments overlap. */
export function collectKernelFields(object: CodeObject, isReserved: (identifier: string) => boolean): KernelFields[] {
  const kernelIdentifiers = new IdentifierAllocator(() => false);
  return object.kernels.flatMap(({ name, metadata }) => {
    if (!metadata) return [];
    const identifiers = new IdentifierAllocator(isReserved);
    const fields = typedArguments(metadata.args, object.declaredArgs?.get(name))
      .map((argument, index): Field => {
        const isHidden = isHiddenKind(argument.valueKind);
        const identifier = identifiers.allocate(argument.name || (isHidden ? argument.valueKind : `arg${index}`));
        return { identifier, argument, isHidden, ...inferHostType(argument) };
      })
      .sort((a, b) => a.argument.offset - b.argument.offset);
    let end = 0;
    for (const { argument, identifier } of fields) {
      if (argument.offset < end)
        fail(`argument ${identifier} of kernel ${quoteName(name)} overlaps the one before it`, object.location);
      end = argument.offset + argument.size;
    }
    const size = Math.max(metadata.kernargSize ?? 0, end);
    return { name, identifier: kernelIdentifiers.allocate(name), size, align: metadata.kernargAlign ?? 1, fields };
  });
}

/** Formats the argument's source type for a comment, without any character that could terminate the comment. */
export function describeField({ argument: { addressSpace, typeName }, isHidden }: Field): string {
  return isHidden ? "" : [addressSpace, typeName?.replace(/[^\w *:<>,]/g, "_")].filter(Boolean).join(" ");
}
