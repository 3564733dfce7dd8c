import type { TextLocation } from "@hsaco/core";
import type { Lexer } from "./lexer.ts";

export type Type =
  | { readonly kind: "integer"; readonly bits: number }
  | { readonly kind: "float"; readonly bits: number; readonly name: string }
  /** `pointee` is set on the typed pointers of LLVM 16 and earlier. */
  | { readonly kind: "pointer"; readonly space: number; readonly pointee?: Type }
  | { readonly kind: "vector" | "array"; readonly length: number; readonly element: Type }
  | { readonly kind: "struct"; readonly fields: readonly Type[]; readonly isPacked: boolean }
  | { readonly kind: "named"; readonly name: string; readonly location: TextLocation }
  | { readonly kind: "function"; readonly result: Type; readonly isVariadic: boolean }
  | { readonly kind: "target"; readonly name: string }
  /** `void`, `label`, `opaque` and the other types that have no size. */
  | { readonly kind: "unsized"; readonly name: string };

const FLOAT_BITS = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128, ppc_fp128: 128 };
const UNSIZED_TYPE_NAMES = ["void", "label", "metadata", "token", "opaque", "x86_amx", "x86_mmx"];
const MAX_INTEGER_BITS = 2 ** 23;

const SIMPLE_TYPES = new Map<string, Type>([
  ...[1, 8, 16, 32, 64].map((bits) => [`i${bits}`, { kind: "integer", bits }] as const),
  ...Object.entries(FLOAT_BITS).map(([name, bits]) => [name, { kind: "float", bits, name }] as const),
  ...UNSIZED_TYPE_NAMES.map((name) => [name, { kind: "unsized", name }] as const),
]);

/** A byte type such as `b32`, which follows LLVM 22, has the layout of the integer type. */
const INTEGER_TYPE_PATTERN = /^[ib][1-9]\d*$/;

/** The numbers of the symbolic address spaces, such as `addrspace("A")`. */
const SYMBOLIC_SPACES: ReadonlyMap<string, number> = new Map(Object.entries({ A: 5, G: 1, P: 0 }));

export function startsType(lexer: Lexer): boolean {
  const { kind, text } = lexer;
  if (kind !== "identifier") return kind === "%" || text === "<" || text === "{" || text === "[";
  return (
    text === "ptr" ||
    text === "target" ||
    SIMPLE_TYPES.has(text) ||
    (INTEGER_TYPE_PATTERN.test(text) && lexer.peekCharacter() !== ":")
  );
}

export function isVoid(type: Type): boolean {
  return type.kind === "unsized" && type.name === "void";
}

/** Returns true if `left` and `right` are one type in LLVM 22, where a pointer has no pointee type. */
export function isSameType(left: Type, right: Type): boolean {
  if (left === right) return true;
  if (left.kind !== right.kind) return false;
  switch (left.kind) {
    case "integer":
      return left.bits === (right as typeof left).bits;
    case "pointer":
      return left.space === (right as typeof left).space;
    case "vector":
    case "array": {
      const { length, element } = right as typeof left;
      return left.length === length && isSameType(left.element, element);
    }
    case "struct": {
      const { fields, isPacked } = right as typeof left;
      return (
        left.isPacked === isPacked &&
        left.fields.length === fields.length &&
        left.fields.every((field, index) => isSameType(field, fields[index]!))
      );
    }
    case "function":
      return false;
    default:
      return left.name === (right as typeof left).name;
  }
}

/** Parses an optional `addrspace(N)`. Returns 0 if it is absent. */
export function parseAddressSpace(lexer: Lexer): number {
  if (!lexer.accept("addrspace")) return 0;
  lexer.expect("(");
  const symbolicSpace = lexer.isKind("string") ? SYMBOLIC_SPACES.get(lexer.rawText) : undefined;
  if (symbolicSpace !== undefined) lexer.advance();
  const space = symbolicSpace ?? lexer.consumeUnsigned();
  lexer.expect(")");
  return space;
}

function parseSequence(lexer: Lexer, kind: "vector" | "array", closingBracket: string): Type {
  if (kind === "vector" && lexer.isAt("0")) lexer.throwExpected("a vector length above 0");
  const length = lexer.consumeUnsigned();
  lexer.expect("x");
  lexer.enterNesting();
  const element = parseType(lexer);
  lexer.leaveNesting();
  lexer.expect(closingBracket);
  return { kind, length, element };
}

function parseStruct(lexer: Lexer, isPacked: boolean): Type {
  const fields = lexer.parseList("}", () => parseType(lexer));
  if (isPacked) lexer.expect(">");
  return { kind: "struct", fields, isPacked };
}

function parseTargetType(lexer: Lexer): Type {
  lexer.expect("(");
  const name = lexer.consumeString();
  while (!lexer.accept(")")) lexer.skipBalanced();
  return { kind: "target", name };
}

function parseBaseType(lexer: Lexer): Type {
  const simpleType = SIMPLE_TYPES.get(lexer.text);
  if (simpleType) {
    lexer.advance();
    return simpleType;
  }
  if (lexer.accept("<")) return lexer.accept("{") ? parseStruct(lexer, true) : parseSequence(lexer, "vector", ">");
  if (lexer.accept("ptr")) return { kind: "pointer", space: parseAddressSpace(lexer) };
  if (lexer.accept("[")) return parseSequence(lexer, "array", "]");
  if (lexer.accept("{")) return parseStruct(lexer, false);
  if (lexer.accept("target")) return parseTargetType(lexer);
  if (lexer.isKind("%")) return { kind: "named", location: lexer.location, name: lexer.consume("%", "a type") };
  const bits = Number(lexer.text.slice(1));
  if (!INTEGER_TYPE_PATTERN.test(lexer.text) || bits > MAX_INTEGER_BITS) lexer.throwExpected("a type");
  lexer.advance();
  return { kind: "integer", bits };
}

export function parseType(lexer: Lexer): Type {
  let type = parseBaseType(lexer);
  for (;;) {
    if (lexer.isAt("(")) {
      const parameterText = lexer.source.text.slice(lexer.start, lexer.skipBalanced());
      type = { kind: "function", result: type, isVariadic: /\.\.\.\s*\)$/.test(parameterText) };
    } else if (lexer.isAt("*") || lexer.isAt("addrspace")) {
      type = { kind: "pointer", space: parseAddressSpace(lexer), pointee: type };
      lexer.expect("*");
    } else return type;
  }
}

/** Returns the address space of a pointer, or of the elements of a vector of pointers. */
export function getAddressSpace(type: Type): number | undefined {
  const scalarType = type.kind === "vector" ? type.element : type;
  return scalarType.kind === "pointer" ? scalarType.space : undefined;
}
