// The key tables of a metadata format. One row for each key drives generation, validation, parsing and the document
// type.
import type { AbiContext, KernelMetadata, KernelPlan, MetadataValue, PlacedArgument } from "@hsaco/core";

/** The type of a key's value. `Source` is the object from which the enclosing map is generated. */
export type Shape<Source = never> =
  | { readonly kind: "string" | "boolean" }
  /** With `bits`, the assembler also requires an unsigned value of that width. */
  | { readonly kind: "integer"; readonly bits?: number }
  /** An integer, 0 or 1, that represents a boolean. */
  | { readonly kind: "flag" }
  /** An enumeration. `spellings` maps each version-independent name to the stored value. */
  | { readonly kind: "choice"; readonly spellings: Readonly<Record<string, string | number>> }
  /** An explicit value kind, or one from the version's hidden arguments. */
  | { readonly kind: "value-kind" }
  | { readonly kind: "list"; readonly item: Shape; readonly length?: number; readonly isInline?: boolean }
  /** A nested map, generated from the same source as its parent. */
  | { readonly kind: "group"; readonly keys: Keys<Source> }
  /** The list of kernels, or of a kernel's arguments. */
  | { readonly kind: "entries"; readonly of: "kernel" | "argument" };

/** The definition of one metadata key. */
export interface Key<Source = never> {
  readonly shape: Shape<Source>;
  readonly required?: boolean;
  /** True if LLVM's assembler accepts any value for this key, and accepts its absence. */
  readonly unchecked?: boolean;
  /** The value that an absent key implies. Generation omits the key if it has this value. */
  readonly default?: GeneratedValue;
  /** True if LLVM's assembler reads the key but does not write it to the note. */
  readonly isDroppedByAssembler?: boolean;
  /** True if LLVM's assembler drops the enclosing group unless this key is present. */
  readonly enablesGroup?: boolean;
  /** True if linking concatenates the lists of all inputs. Any other key comes from the first input that has it. */
  readonly accumulates?: boolean;
  /** The version-independent field that holds this key's value. */
  readonly field?: keyof KernelMetadata | keyof PlacedArgument;
  /** Computes the value, as a version-independent name for a choice. `undefined` omits the key. */
  readonly write?: (source: Source, context: AbiContext) => GeneratedValue | undefined;
}

export type GeneratedValue = MetadataValue | readonly MetadataValue[];

/** Key definitions by name. Formats that do not sort keys write them in this order. */
export type Keys<Source = never> = Readonly<Record<string, Key<Source>>>;

export interface KeyTables {
  readonly root: Keys<readonly KernelPlan[]>;
  readonly kernel: Keys<KernelPlan>;
  readonly argument: Keys<PlacedArgument>;
}

export interface Schema extends KeyTables {
  readonly valueKinds: ReadonlySet<string>;
}

export const STRING = { kind: "string" } as const;
export const BOOLEAN = { kind: "boolean" } as const;
export const INTEGER = { kind: "integer" } as const;
export const FLAG = { kind: "flag" } as const;
export const KERNELS = { kind: "entries", of: "kernel" } as const;
export const ARGUMENTS = { kind: "entries", of: "argument" } as const;

export function createUnsignedShape(bits: number): { kind: "integer"; bits: number } {
  return { kind: "integer", bits };
}

export function createListShape<const Item extends Shape>(
  item: Item,
  length?: number,
): { kind: "list"; item: Item; length?: number } {
  return { kind: "list", item, length };
}

/** Creates the shape of a list that is printed on one line, in brackets. */
export function createInlineListShape<const Item extends Shape>(
  item: Item,
): { kind: "list"; item: Item; isInline: true } {
  return { kind: "list", item, isInline: true };
}

export function createChoiceShape<const Spellings extends Record<string, string | number>>(
  spellings: Spellings,
): { kind: "choice"; spellings: Spellings } {
  return { kind: "choice", spellings };
}

/** Creates the shape of a choice whose stored values are its `names`. */
export function createEnumShape<const Name extends string>(
  names: readonly Name[],
): { kind: "choice"; spellings: Record<Name, Name> } {
  return createChoiceShape(Object.fromEntries(names.map((name) => [name, name])) as Record<Name, Name>);
}

/** Looks up `name`, which may be any string, including `__proto__`. */
export function findKey(keys: Keys, name: string): Key | undefined {
  return Object.hasOwn(keys, name) ? keys[name] : undefined;
}

/** Returns the shape of a list's items, or `undefined` if `shape` is not a list. */
export function findItemShape(shape: Shape | undefined, tables: KeyTables): Shape | undefined {
  if (shape?.kind === "entries") return { kind: "group", keys: tables[shape.of] };
  return shape?.kind === "list" ? shape.item : undefined;
}

/** Returns the name of the key that holds the list of kernels or of arguments. */
export function getEntriesKey(keys: Keys): string {
  return Object.keys(keys).find((name) => keys[name]!.shape.kind === "entries")!;
}

export function isDefaultValue({ default: defaultValue }: Key, value: GeneratedValue): boolean {
  return value === defaultValue || (Array.isArray(defaultValue) && Array.isArray(value) && value.length === 0);
}

interface ScalarTypes {
  string: string;
  "value-kind": string;
  boolean: boolean;
  integer: number | bigint;
  flag: number;
}

type ShapeValue<KeyShape, Tables extends KeyTables> = KeyShape extends { kind: infer Kind extends keyof ScalarTypes }
  ? ScalarTypes[Kind]
  : KeyShape extends { spellings: infer Spellings }
    ? Spellings[keyof Spellings]
    : KeyShape extends { item: infer Item }
      ? ShapeValue<Item, Tables>[]
      : KeyShape extends { keys: infer Nested }
        ? TableMap<Nested, Tables>
        : KeyShape extends { of: infer TableName extends keyof KeyTables }
          ? TableMap<Tables[TableName], Tables>[]
          : never;

type RowValue<Row, Tables extends KeyTables> = Row extends { shape: infer KeyShape }
  ? ShapeValue<KeyShape, Tables>
  : never;

type TableMap<Rows, Tables extends KeyTables> = {
  -readonly [Name in keyof Rows as Rows[Name] extends { required: true } ? Name : never]: RowValue<Rows[Name], Tables>;
} & {
  -readonly [Name in keyof Rows as Rows[Name] extends { required: true } ? never : Name]?: RowValue<Rows[Name], Tables>;
};

/** The type of a valid document of `Version`, such as `DocumentOf<typeof v5>`. */
export type DocumentOf<Version extends { keys: KeyTables }> = TableMap<Version["keys"]["root"], Version["keys"]>;
