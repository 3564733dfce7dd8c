import type { Random } from "@hsaco/testing/random";

export interface ElementType {
  readonly name: string;
  readonly bitCount: number;
  readonly kind: "signed" | "unsigned" | "float";
}

export interface ValueType {
  readonly name: string;
  readonly element: ElementType;
  /** 1 for a scalar. */
  readonly length: number;
}

export const ELEMENT_TYPES: readonly ElementType[] = [
  ...["char", "short", "int", "long"].flatMap((name, index): ElementType[] => [
    { name, bitCount: 8 << index, kind: "signed" },
    { name: `u${name}`, bitCount: 8 << index, kind: "unsigned" },
  ]),
  ...["half", "float", "double"].map((name, index): ElementType => ({ name, bitCount: 16 << index, kind: "float" })),
];

/** Long vectors are rare, since they take long to compile. */
const LENGTHS = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 8, 16];

export function createType(elementName: string, length = 1): ValueType {
  const element = ELEMENT_TYPES.find(({ name }) => name === elementName)!;
  return { name: `${elementName}${length > 1 ? length : ""}`, element, length };
}

export const UINT = createType("uint");

export function pickType(random: Random, length = random.pick(LENGTHS)): ValueType {
  const elements = random.nextBoolean(0.2) ? ELEMENT_TYPES.filter(({ kind }) => kind === "float") : ELEMENT_TYPES;
  return createType(random.pick(elements).name, length);
}

/** Converts `expression` to `type` as C does, whether or not the result is defined. */
export function formatCast(type: ValueType, expression: string): string {
  return type.length > 1 ? `__builtin_convertvector(${expression}, ${type.name})` : `(${type.name})(${expression})`;
}

export const formatConstant = ({ name, element }: ValueType, text: string | number): string =>
  `(${name})(${element.name})(${text})`;
