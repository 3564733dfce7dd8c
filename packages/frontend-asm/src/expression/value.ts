import { quoteName, SymbolType, SymbolVisibility, type RelocationKind, type TextLocation } from "@hsaco/core";
import type { SectionBuilder } from "../object/section-builder.ts";
import { ADD, SUBTRACT, toInteger, type BinaryOperator, type Integer, type Operator } from "./operators.ts";

/** The result of evaluating an expression: an integer, or a graph that depends on a later definition or on the linker. */
export type Value = Integer | SymbolicValue;

/** A parsed expression: a constant, or a function that evaluates it with the current values of its symbols. */
export type Expression = Integer | (() => Value);

/** `addedSymbol - subtractedSymbol + constant`, the most general value that a relocation can represent. */
export interface RelocatableValue {
  readonly addedSymbol: AsmSymbol | undefined;
  readonly subtractedSymbol: AsmSymbol | undefined;
  readonly constant: Integer;
  readonly specifier: RelocationKind | undefined;
  /** True if it depends on the offset of a label. Instructions encode such a value as a literal, never inline. */
  readonly dependsOnLabels: boolean;
}

/** The result of resolving a value. A string is the error message. */
export type Resolution = RelocatableValue | string;

/** A node of the graph of symbols and operations. */
export class SymbolicValue {
  resolution: Resolution | undefined;
  /** The undefined symbol at which the last attempt to resolve this node stopped. */
  blockingSymbol: AsmSymbol | undefined;
  /** True while the node is on the resolver's stack, which detects cycles. */
  isBeingResolved = false;
}

/** An interned name. Parsed expressions refer to it, so evaluating them again needs no lookup. */
export interface Identifier {
  readonly name: string;
  /** The current definition of the name. */
  symbol: AsmSymbol;
}

const NOT_REGISTERED = -1;

/** One definition of a name. Redefining a variable creates a new symbol if a value still refers to the old one. */
export class AsmSymbol extends SymbolicValue {
  readonly name: string;
  /** The value of a variable. */
  value: Value | undefined;
  /** The section of a label, or of a variable that has been resolved to an address. */
  section: SectionBuilder | undefined;
  offset = 0;
  /** The `SpecialSection` index and the alignment of a common or LDS symbol. */
  common: { readonly sectionIndex: number; readonly alignment: number } | undefined;
  binding: number | undefined;
  type: number = SymbolType.none;
  visibility: number = SymbolVisibility.default;
  size: { readonly value: Value; readonly location: TextLocation } | undefined;
  /** The location of the definition, or else of the first reference. */
  location: TextLocation | undefined;
  /** The sort key for the object's symbol table. */
  registrationOrder = NOT_REGISTERED;
  isRedefinable = false;
  /** True if a symbolic value refers to this symbol. */
  isReferenced = false;
  /** True if a directive such as `.globl` or `.extern` declares this symbol. */
  isDeclared = false;
  /** True for the second operand of `.weakref`. */
  isWeakrefTarget = false;
  /** True for the first operand of `.weakref`. */
  isWeakrefAlias = false;

  constructor(name: string) {
    super();
    this.name = name;
  }

  /** True if the symbol is a candidate for the object's symbol table. */
  get isRegistered(): boolean {
    return this.registrationOrder !== NOT_REGISTERED;
  }

  get isDefined(): boolean {
    return this.value !== undefined || this.section !== undefined;
  }

  /** A temporary symbol is omitted from the object's symbol table unless a relocation needs it. */
  get isTemporary(): boolean {
    return this.name.startsWith(".L");
  }
}

/** Formats a symbol for a diagnostic. */
export const describeSymbol = (symbol: AsmSymbol): string => `symbol ${quoteName(symbol.name)}`;

/** An operator applied to operands that are not all integers yet. */
export class Operation extends SymbolicValue {
  /** A `RelocationKind` represents the operator `@specifier`. */
  readonly operator: Operator | RelocationKind;
  readonly operands: readonly Value[];
  readonly isPcRelative: boolean;

  constructor(operator: Operator | RelocationKind, operands: readonly Value[]) {
    super();
    this.operator = operator;
    this.operands = operands;
    this.isPcRelative = "precedence" in operator && operator !== SUBTRACT && operands.some(isPcRelative);
  }
}

/** In the literal of an instruction, LLVM treats an address as PC-relative unless the expression has a subtraction. */
export function isPcRelative(value: Value): boolean {
  return value instanceof Operation ? value.isPcRelative : value instanceof AsmSymbol;
}

export const isInteger = (value: Value | undefined): value is Integer =>
  typeof value === "number" || typeof value === "bigint";

export const evaluateExpression = (expression: Expression): Value =>
  typeof expression === "function" ? expression() : expression;

/** Returns an `Operation` if an operand is symbolic, or for a division by zero, which resolution then reports. */
export function applyOperator(operator: Operator, operands: readonly Value[]): Value {
  const result = operands.every(isInteger) ? operator.compute(operands.map(BigInt)) : undefined;
  return result === undefined ? new Operation(operator, operands) : toInteger(result);
}

export function applyBinaryOperator(operator: BinaryOperator, left: Value, right: Value): Value {
  if (typeof left === "number" && typeof right === "number") {
    const result = operator.computeNumber(left, right);
    // `| 0` converts -0 to 0, and keeps the result a small integer for the engine.
    if ((result | 0) === result) return result | 0;
    if (Number.isSafeInteger(result)) return result;
  }
  return applyOperator(operator, [left, right]);
}

export const addIntegers = (left: Integer, right: Integer): Integer => applyBinaryOperator(ADD, left, right) as Integer;

export const subtractIntegers = (left: Integer, right: Integer): Integer =>
  applyBinaryOperator(SUBTRACT, left, right) as Integer;
