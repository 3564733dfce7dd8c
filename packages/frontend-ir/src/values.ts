import { unescapeBytes, type Lexer } from "./lexer.ts";
import { parseType, startsType, type Type } from "./types.ts";

export type Value =
  | { readonly kind: "local" | "global"; readonly name: string }
  | { readonly kind: "integer"; readonly value: bigint }
  | { readonly kind: "float"; readonly text: string }
  | { readonly kind: "bytes"; readonly bytes: Uint8Array }
  /** `zero`: `null` and `zeroinitializer`. `other`: metadata, block addresses and the like. */
  | { readonly kind: "zero" | "undefined" | "other" }
  | { readonly kind: "aggregate" | "splat"; readonly operands: readonly Operand[] }
  | ({ readonly kind: "expression" } & Operation);

export interface Operand {
  readonly type: Type;
  readonly value: Value;
}

/** The fields that instructions and constant expressions have in common. */
export interface Operation {
  readonly opcode: string;
  readonly operands: readonly Operand[];
  /** The result type of a cast, `load` or call, the source type of a `getelementptr`, or the type of an `alloca`. */
  readonly type?: Type;
}

export const CASTS: ReadonlySet<string> = new Set(
  "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast".split(
    " ",
  ),
);
export const BINARY_OPERATIONS: ReadonlySet<string> = new Set(
  "add sub mul udiv sdiv urem srem shl lshr ashr and or xor icmp fcmp fadd fsub fmul fdiv frem".split(" "),
);
export const OTHER_OPERATIONS: ReadonlySet<string> = new Set(
  "getelementptr select extractelement insertelement shufflevector extractvalue insertvalue fneg".split(" "),
);

const OTHER_VALUE: Value = { kind: "other" };
const KEYWORD_VALUES = new Map<string, Value>([
  ["null", { kind: "zero" }],
  ["zeroinitializer", { kind: "zero" }],
  ["undef", { kind: "undefined" }],
  ["poison", { kind: "undefined" }],
  ["true", { kind: "integer", value: 1n }],
  ["false", { kind: "integer", value: 0n }],
  ["none", OTHER_VALUE],
]);
const VALUE_PREFIXES = new Set(["c", "splat", "asm", "blockaddress", "ptrauth", "dso_local_equivalent", "no_cfi"]);

const INTEGER_PATTERN = /^-?\d{1,2000}$|^[us]0x[\da-fA-F]{1,2000}$/;
const FLOAT_PATTERN = /^[-+]?\d+\.\d*(?:[eE][-+]?\d+)?$|^(?:0x[KLMHR]?|f0x)[\da-fA-F]{1,32}$|^[-+](?:inf|[qs]?nan)$/;

const isOperation = (text: string): boolean =>
  CASTS.has(text) || BINARY_OPERATIONS.has(text) || OTHER_OPERATIONS.has(text);

/** Returns true if the identifier `text` starts a value. In a call, any other identifier is an attribute. */
export function isValueKeyword(text: string): boolean {
  return (
    KEYWORD_VALUES.has(text) ||
    VALUE_PREFIXES.has(text) ||
    isOperation(text) ||
    INTEGER_PATTERN.test(text) ||
    FLOAT_PATTERN.test(text)
  );
}

/** Parses flags such as `inbounds`, `nuw` and `volatile`. The last flag of a comparison is its predicate. */
export function parseFlags(lexer: Lexer): string[] {
  const flags: string[] = [];
  while (lexer.isKind("identifier") && !startsType(lexer)) {
    flags.push(lexer.consumeText());
    if (flags.at(-1) === "inrange" && lexer.isAt("(")) lexer.skipBalanced();
  }
  return flags;
}

function parseExpression(lexer: Lexer): Value {
  const opcode = lexer.consumeText();
  parseFlags(lexer);
  lexer.expect("(");
  let type: Type | undefined;
  const operands = lexer.parseList(")", (): Operand[] => {
    parseFlags(lexer);
    if (!startsType(lexer)) return lexer.throwExpected("a type");
    const operandType = parseType(lexer);
    const isTypeOnly = lexer.isAt(",");
    const operand = isTypeOnly ? [] : [{ type: operandType, value: parseValue(lexer) }];
    if (isTypeOnly) type = operandType;
    else if (lexer.accept("to")) type = parseType(lexer);
    return operand;
  });
  return { kind: "expression", opcode, operands: operands.flat(), type };
}

/** Skips a metadata node, string or reference. */
export function skipMetadata(lexer: Lexer): void {
  const hasOperands = lexer.isAt("!") || (lexer.isKind("!name") && lexer.peekCharacter() === "(");
  if (!lexer.isAt("!") && !lexer.isKind("!name")) lexer.throwExpected("metadata");
  lexer.advance();
  if (hasOperands) lexer.skipBalanced();
}

function parseAggregate(lexer: Lexer): Value {
  const openingBracket = lexer.consumeText();
  const isPacked = openingBracket === "<" && lexer.accept("{");
  const operands = lexer.parseList(openingBracket === "[" ? "]" : openingBracket === "{" || isPacked ? "}" : ">", () =>
    parseOperand(lexer),
  );
  if (isPacked) lexer.expect(">");
  return { kind: "aggregate", operands };
}

function parsePrefixedValue(lexer: Lexer): Value {
  const prefix = lexer.consumeText();
  if (prefix === "c") {
    const bytes = unescapeBytes(lexer.rawText);
    lexer.consumeString();
    return { kind: "bytes", bytes };
  }
  if (lexer.isKind("@")) return parseValue(lexer);
  lexer.expect("(");
  if (prefix === "splat") return { kind: "splat", operands: lexer.parseList(")", () => parseOperand(lexer)) };
  while (!lexer.accept(")")) lexer.skipBalanced();
  return OTHER_VALUE;
}

/** Consumes a floating-point constant, including the payload of a NaN such as `+snan(0x1)`. */
function consumeFloatText(lexer: Lexer): string {
  const text = lexer.consumeText();
  if (!/^[-+]s?nan$/.test(text)) return text;
  lexer.expect("(");
  const payload = lexer.consumeText();
  lexer.expect(")");
  return `${text}(${payload})`;
}

export function parseValue(lexer: Lexer): Value {
  const { kind, text } = lexer;
  if (kind === "%") return { kind: "local", name: lexer.consume("%", "a value") };
  if (kind === "@") return { kind: "global", name: lexer.consumeGlobalName() };
  if (kind === "!name" || text === "!") {
    skipMetadata(lexer);
    return OTHER_VALUE;
  }
  if (text === "[" || text === "{" || text === "<") return parseAggregate(lexer);
  if (INTEGER_PATTERN.test(text)) return { kind: "integer", value: BigInt(lexer.consumeText().replace(/^[us]/, "")) };
  if (FLOAT_PATTERN.test(text)) return { kind: "float", text: consumeFloatText(lexer) };
  if (VALUE_PREFIXES.has(text)) return parsePrefixedValue(lexer);
  if (isOperation(text)) return parseExpression(lexer);
  const value = KEYWORD_VALUES.get(text) ?? lexer.throwExpected("a value");
  lexer.advance();
  return value;
}

export function parseOperand(lexer: Lexer): Operand {
  return { type: parseType(lexer), value: parseValue(lexer) };
}

/** Returns true if `value` is the local value `%name`. */
export function matchesLocalName(value: Value | undefined, name: string): boolean {
  return value?.kind === "local" && value.name === name;
}

/** Returns `value` and every constant that is nested in it. */
export function listSubconstants(value: Value): Value[] {
  const constants = [value];
  for (const constant of constants)
    if ("operands" in constant) for (const operand of constant.operands) constants.push(operand.value);
  return constants;
}

/** Removes the constant bitcasts around `value`, which change only a pointer's type. */
export function stripBitcasts(value: Value): Value {
  let stripped = value;
  while (stripped.kind === "expression" && stripped.opcode === "bitcast" && stripped.operands[0])
    stripped = stripped.operands[0].value;
  return stripped;
}
