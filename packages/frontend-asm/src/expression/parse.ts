import { FLOAT64, LIMITS, RELOCATION_KINDS, formatUnknownName, type RelocationKind } from "@hsaco/core";
import {
  APOSTROPHE,
  AT,
  CLOSE_BRACKET,
  CLOSE_PARENTHESIS,
  COMMA,
  DOT,
  getCharCode,
  isDigit,
  isIdentifierStart,
  OPEN_BRACKET,
  OPEN_PARENTHESIS,
  parseFloatLiteralBits,
  QUOTE,
} from "@hsaco/instructions/lexical";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import { ESCAPE_CODES, type Scanner } from "../text/scanner.ts";
import { findIdentifierEnd, findSymbolEnd } from "../text/tokens.ts";
import type { BuiltinFunction } from "./functions.ts";
import { findBinaryOperator, toInteger, UNARY_OPERATORS, type BinaryOperator, type Integer } from "./operators.ts";
import {
  applyBinaryOperator,
  applyOperator,
  evaluateExpression,
  isInteger,
  Operation,
  type Expression,
} from "./value.ts";

/** One operator of a left-associative chain, with its right operand. */
interface ChainLink {
  readonly operator: BinaryOperator;
  readonly operand: Expression;
}

/** Returns the result if both operands are constants, and the operation is not a division by zero. */
function foldConstants(operator: BinaryOperator, left: Expression, right: Expression): Integer | undefined {
  if (typeof left === "function" || typeof right === "function") return undefined;
  const value = applyBinaryOperator(operator, left, right);
  return isInteger(value) ? value : undefined;
}

/** The chain is evaluated by a loop, so that its length does not determine the stack depth. */
function createChain(first: Expression, links: readonly ChainLink[]): Expression {
  return () => {
    let value = evaluateExpression(first);
    for (const { operator, operand } of links)
      value = applyBinaryOperator(operator, value, evaluateExpression(operand));
    return value;
  };
}

const LOWEST_PRECEDENCE = 1;
const FLOAT_PREFIX = /^(?:\d*\.|[1-9]\d*e|0x[\da-f]*[.p])/i;
/** Distinguishes a float such as `.5` from a name such as `.5a`. */
const FRACTION_ONLY = /^\.\d+(?:e|$)/i;
const NUMERIC_LABEL_REFERENCE = /^(\d+)([bf])(?![\w.$])/;

const SPECIFIERS: ReadonlyMap<string, RelocationKind> = new Map(
  RELOCATION_KINDS.values().flatMap((kind) => (kind.specifier ? [[kind.specifier, kind] as const] : [])),
);

/** A precedence-climbing parser that folds constants, and compiles other expressions to closures. */
export class ExpressionParser {
  readonly #scanner: Scanner;
  readonly #symbols: SymbolTable;
  readonly #functions: ReadonlyMap<string, BuiltinFunction>;
  #nestingDepth = 0;

  constructor(scanner: Scanner, symbols: SymbolTable, functions: ReadonlyMap<string, BuiltinFunction>) {
    this.#scanner = scanner;
    this.#symbols = symbols;
    this.#functions = functions;
  }

  /** Parses the expression at the scanner's position. With `primaryOnly`, stops at the first binary operator. */
  parse(primaryOnly: boolean): Expression {
    this.#nestingDepth = 0;
    return primaryOnly ? this.#parseOperand() : this.#parseExpression();
  }

  /** A specifier after a complete expression applies to all of it, as in `table + 8@gotpcrel`. */
  #parseExpression(): Expression {
    const scanner = this.#scanner;
    const expression = this.#parseBinary(LOWEST_PRECEDENCE);
    const end = scanner.position;
    if (scanner.peek() !== AT) scanner.position = end;
    return this.#parseOptionalSpecifier(expression);
  }

  #parseBinary(minPrecedence: number): Expression {
    const scanner = this.#scanner;
    let first = this.#parseOperand();
    let links: ChainLink[] | undefined;
    for (;;) {
      const end = scanner.position;
      const operator = findBinaryOperator(scanner.text, scanner.skipSpaces());
      if (!operator || operator.precedence < minPrecedence) {
        scanner.position = end;
        return links ? createChain(first, links) : first;
      }
      scanner.position += operator.name.length;
      const operand = this.#parseBinary(operator.precedence + 1);
      const constant = links ? undefined : foldConstants(operator, first, operand);
      if (constant !== undefined) first = constant;
      else (links ??= []).push({ operator, operand });
    }
  }

  #parseOperand(): Expression {
    if (++this.#nestingDepth > LIMITS.nesting) this.#scanner.fail(`expressions may nest ${LIMITS.nesting} deep`);
    const operand = this.#parsePrimary();
    this.#nestingDepth--;
    return operand;
  }

  /** Applies the `@specifier` at the scanner's position, if there is one, to `address`. */
  #parseOptionalSpecifier(address: Expression): Expression {
    const scanner = this.#scanner;
    if (getCharCode(scanner.text, scanner.position) !== AT) return address;
    const start = scanner.position + 1;
    scanner.position = findSymbolEnd(scanner.text, start);
    const name = scanner.text.slice(start, scanner.position).toLowerCase();
    const kind =
      SPECIFIERS.get(name) ?? scanner.fail(formatUnknownName("relocation specifier", name, SPECIFIERS.keys()), start);
    return createSpecifierExpression(kind, address);
  }

  #parsePrimary(): Expression {
    const scanner = this.#scanner;
    const code = scanner.peek();
    if (isDigit(code)) return this.#parseNumber();
    if (isIdentifierStart(code)) return this.#parseName();
    if (code === QUOTE) return this.#parseOptionalSpecifier(this.#createSymbolReference(scanner.readName()));
    if (code === APOSTROPHE) return this.#parseCharacter();
    if (code === OPEN_PARENTHESIS || code === OPEN_BRACKET) {
      scanner.position++;
      const expression = this.#parseExpression();
      scanner.expect(code === OPEN_BRACKET ? CLOSE_BRACKET : CLOSE_PARENTHESIS);
      return expression;
    }
    const operator = UNARY_OPERATORS.get(code) ?? scanner.failExpecting("an expression");
    scanner.position++;
    const operand = this.#parseOperand();
    return foldConstants(operator, 0, operand) ?? createChain(0, [{ operator, operand }]);
  }

  /** Parses an integer, a float, or a reference to a numeric label. */
  #parseNumber(): Expression {
    const scanner = this.#scanner;
    const start = scanner.position;
    const safeInteger = scanner.acceptSafeInteger();
    if (safeInteger !== undefined) return safeInteger;
    if (FLOAT_PREFIX.test(scanner.text.slice(start))) return this.#parseFloat();
    const labelMatch = scanner.acceptPattern(NUMERIC_LABEL_REFERENCE);
    if (!labelMatch) return toInteger(BigInt(scanner.readIntegerLiteral()));
    const symbols = this.#symbols;
    const label = Number(labelMatch[1]);
    return this.#parseOptionalSpecifier(
      labelMatch[2] === "f"
        ? () => symbols.getNextNumericLabel(label)
        : () =>
            symbols.findPreviousNumericLabel(label) ?? scanner.fail(`there is no label ${label} before this`, start),
    );
  }

  /** In an expression, a floating-point literal evaluates to the bits of its float64. */
  #parseFloat(): Integer {
    const scanner = this.#scanner;
    const literal =
      parseFloatLiteralBits(scanner.text, scanner.position, FLOAT64) ?? scanner.fail("this is not a valid number");
    scanner.position = literal.end;
    return toInteger(literal.bits);
  }

  #parseCharacter(): Integer {
    const scanner = this.#scanner;
    const start = scanner.position;
    const [, backslash, character] = /^'(\\?)([\0-\x7f])'$/.exec(scanner.readQuotedText()) ?? [];
    if (character === undefined) return scanner.fail("single quotes must hold one ASCII character", start);
    return (backslash && ESCAPE_CODES[character]) || character.charCodeAt(0);
  }

  /** Parses a symbol, the location counter `.`, a function call, or a float that starts with a dot. */
  #parseName(): Expression {
    const scanner = this.#scanner;
    const { text, position: start } = scanner;
    const end = findIdentifierEnd(text, start);
    const name = text.slice(start, end);
    const mayBeFraction = text.charCodeAt(start) === DOT && isDigit(getCharCode(text, start + 1));
    if (mayBeFraction && FRACTION_ONLY.test(name)) return this.#parseFloat();
    scanner.position = end;
    const builtin = scanner.peek() === OPEN_PARENTHESIS ? this.#functions.get(name) : undefined;
    if (builtin) return this.#parseCall(builtin, start);
    scanner.position = end;
    return this.#parseOptionalSpecifier(
      name === "." ? this.#createLocationCounter() : this.#createSymbolReference(name),
    );
  }

  #createLocationCounter(): Expression {
    return () => this.#symbols.createTemporaryLabel();
  }

  #createSymbolReference(name: string): Expression {
    const symbols = this.#symbols;
    const identifier = symbols.internName(name);
    return () => symbols.getValue(identifier);
  }

  #parseCall(builtin: BuiltinFunction, start: number): Expression {
    const scanner = this.#scanner;
    const args: Expression[] = [];
    scanner.expect(OPEN_PARENTHESIS);
    do args.push(this.#parseExpression());
    while (scanner.accept(COMMA));
    scanner.expect(CLOSE_PARENTHESIS);
    if (builtin.arity && args.length !== builtin.arity) {
      scanner.fail(`${builtin.name} takes ${builtin.arity} arguments, not ${args.length}`, start);
    }
    return () => applyOperator(builtin, args.map(evaluateExpression));
  }
}

function createSpecifierExpression(kind: RelocationKind, address: Expression): Expression {
  return () => new Operation(kind, [evaluateExpression(address)]);
}
