import { parseParameterAttributes } from "./attributes.ts";
import { parseQualifiers } from "./globals.ts";
import type { Lexer } from "./lexer.ts";
import { parseType, startsType, type Type } from "./types.ts";
import {
  BINARY_OPERATIONS,
  CASTS,
  OTHER_OPERATIONS,
  parseOperand,
  parseValue,
  parseFlags,
  skipMetadata,
  type Operand,
  type Operation,
  type Value,
} from "./values.ts";

export interface CallArgument extends Operand {
  readonly flags: readonly string[];
}

export interface CallDetails {
  /** The called value. Absent for inline assembly. */
  readonly callee?: Value;
  readonly constraints?: string;
  readonly args: readonly CallArgument[];
  /** True if the call spells out a function type that ends in `...`. */
  readonly isVariadic: boolean;
  /** The source offset of the first metadata argument. */
  readonly metadataArgumentOffset?: number;
}

export interface Instruction extends Operation {
  /** The source offset of the opcode, after any `tail` marker. */
  readonly offset: number;
  result?: string;
  /** For a call, its arguments. An instruction that is not modelled lists only its local values, with `UNKNOWN_TYPE`. */
  readonly operands: Operand[];
  /** The successors of a terminator, or the incoming blocks of a phi. */
  readonly labels: string[];
  type?: Type;
  /** The keywords before the operands, such as `volatile`, `inbounds` or the predicate of a comparison. */
  flags: readonly string[];
  /** The value of the `align` clause. */
  align?: number;
  /** True for a call that is marked `tail` or `musttail`. */
  readonly isMarkedTail: boolean;
  call?: CallDetails;
  /** The source offset of the `!callees` metadata. */
  calleeListOffset?: number;
}

const CALL_OPCODES: ReadonlySet<string> = new Set(["call", "invoke", "callbr"]);
const TAIL_MARKERS = new Set(["tail", "musttail", "notail"]);
export const ATOMIC_OPCODES: ReadonlySet<string> = new Set(["atomicrmw", "cmpxchg"]);
export const TERMINATORS: ReadonlySet<string> = new Set(
  "ret br switch indirectbr invoke callbr resume unreachable catchswitch catchret cleanupret".split(" "),
);
/** Keywords that cannot occur inside an instruction, so each one starts an instruction even in the middle of a line. */
const STATEMENT_KEYWORDS = new Set([
  ...TERMINATORS,
  ...TAIL_MARKERS,
  ..."call store fence load alloca phi atomicrmw cmpxchg freeze va_arg landingpad uselistorder".split(" "),
]);

const UNKNOWN_TYPE: Type = { kind: "unsized", name: "unknown" };

export function isLabel(lexer: Lexer): boolean {
  return (
    (lexer.isKind("identifier") || lexer.isKind("string") || lexer.isKind("$")) && lexer.source.text[lexer.end] === ":"
  );
}

function endsInstruction(lexer: Lexer): boolean {
  const { text, kind } = lexer;
  if (kind === "%") return lexer.peekCharacter() === "=";
  if (kind === "#") return !lexer.isNumbered;
  const isOpcode = CASTS.has(text) || BINARY_OPERATIONS.has(text) || OTHER_OPERATIONS.has(text);
  return (
    kind === "end" || text === "}" || STATEMENT_KEYWORDS.has(text) || isLabel(lexer) || (isOpcode && startsLine(lexer))
  );
}

function startsLine({ source: { text }, start }: Lexer): boolean {
  let offset = start - 1;
  while (text[offset] === " " || text[offset] === "\t") offset--;
  return text[offset] === "\n";
}

function parseCall(lexer: Lexer, instruction: Instruction): void {
  parseQualifiers(lexer);
  const type = parseType(lexer);
  instruction.type = type.kind === "function" ? type.result : type;
  let callee: Value | undefined;
  let constraints: string | undefined;
  if (lexer.accept("asm")) {
    while (lexer.isKind("identifier")) lexer.advance();
    lexer.consumeString();
    lexer.expect(",");
    constraints = lexer.consumeString();
  } else callee = parseValue(lexer);

  const args: CallArgument[] = [];
  let metadataArgumentOffset: number | undefined;
  lexer.expect("(");
  lexer.parseList(")", () => {
    if (lexer.accept("...")) return;
    if (lexer.accept("metadata")) {
      metadataArgumentOffset ??= lexer.start;
      if (startsType(lexer)) parseOperand(lexer);
      else skipMetadata(lexer);
      return;
    }
    const argument = {
      type: parseType(lexer),
      flags: parseParameterAttributes(lexer, true).flags,
      value: parseValue(lexer),
    };
    args.push(argument);
    instruction.operands.push(argument);
  });
  instruction.call = {
    callee,
    constraints,
    args,
    isVariadic: type.kind === "function" && type.isVariadic,
    metadataArgumentOffset,
  };
}

/** Parses comma-separated operands for as long as a type follows the comma. */
function parseOperands(lexer: Lexer, { operands }: Instruction): void {
  do operands.push(parseOperand(lexer));
  while (lexer.accept(",") && !lexer.isAt("label") && startsType(lexer));
}

function parsePhiOperands(lexer: Lexer, { operands, labels }: Instruction): void {
  const type = parseType(lexer);
  while (lexer.accept("[")) {
    operands.push({ type, value: parseValue(lexer) });
    lexer.expect(",");
    labels.push(lexer.consume("%", "a block"));
    lexer.expect("]");
    lexer.accept(",");
  }
}

function parseSwitchOperands(lexer: Lexer, instruction: Instruction): void {
  const consumeLabel = (): void => {
    lexer.expect("label");
    instruction.labels.push(lexer.consume("%", "a block"));
  };
  parseOperands(lexer, instruction);
  consumeLabel();
  lexer.expect("[");
  while (!lexer.accept("]")) {
    parseOperands(lexer, instruction);
    consumeLabel();
  }
}

function parseModelledOperands(lexer: Lexer, instruction: Instruction): void {
  const { opcode, operands } = instruction;
  if (CALL_OPCODES.has(opcode)) return parseCall(lexer, instruction);
  const hasLeadingType = opcode === "load" || opcode === "getelementptr" || opcode === "alloca";
  const hasOperandList = ["store", "select", "freeze", "br", "ret", "atomicrmw", "cmpxchg"].includes(opcode);
  if (
    !hasLeadingType &&
    !hasOperandList &&
    opcode !== "phi" &&
    opcode !== "switch" &&
    !CASTS.has(opcode) &&
    !BINARY_OPERATIONS.has(opcode)
  )
    return;
  instruction.flags = parseFlags(lexer);
  if (hasLeadingType) {
    instruction.type = parseType(lexer);
    if (lexer.accept(",") && startsType(lexer)) parseOperands(lexer, instruction);
  } else if (hasOperandList) {
    if (!lexer.isAt("label") && !(lexer.isAt("void") && lexer.peekCharacter() !== "("))
      parseOperands(lexer, instruction);
  } else if (opcode === "phi") parsePhiOperands(lexer, instruction);
  else if (opcode === "switch") parseSwitchOperands(lexer, instruction);
  else {
    const first = parseOperand(lexer);
    operands.push(first);
    if (lexer.accept("to")) instruction.type = parseType(lexer);
    else if (lexer.accept(",")) operands.push({ type: first.type, value: parseValue(lexer) });
  }
}

/** Skips the rest of an instruction, and records its labels, local operands, alignment and `!callees`. */
function skipToNextInstruction(lexer: Lexer, instruction: Instruction): void {
  let previousText = "";
  let depth = 0;
  while (depth > 0 ? !lexer.isKind("end") : !endsInstruction(lexer)) {
    const { text } = lexer;
    if (lexer.isKind("%") && previousText === "label") instruction.labels.push(lexer.consume("%", "a block"));
    else if (lexer.isKind("%")) instruction.operands.push({ type: UNKNOWN_TYPE, value: parseValue(lexer) });
    else if (previousText === "align" && lexer.isKind("identifier"))
      instruction.align = Number(lexer.consumeText()) || undefined;
    else if (lexer.isKind("!name") && lexer.rawText === "callees") {
      lexer.advance();
      instruction.calleeListOffset = lexer.start;
    } else {
      if (lexer.isOpeningBracket) depth++;
      else if (depth > 0 && text && ")]}>".includes(text)) depth--;
      lexer.advance();
    }
    previousText = text;
  }
}

/** Parses the instruction at the current token, including the name of its result. */
export function parseInstruction(lexer: Lexer): Instruction {
  const result = lexer.isKind("%") ? lexer.consume("%", "a name") : undefined;
  if (result !== undefined) lexer.expect("=");
  const isMarkedTail = TAIL_MARKERS.has(lexer.text) && lexer.consumeText() !== "notail";
  if (!lexer.isKind("identifier")) lexer.throwExpected("an instruction");
  const instruction: Instruction = {
    offset: lexer.start,
    opcode: lexer.consumeText(),
    result,
    isMarkedTail,
    flags: [],
    operands: [],
    labels: [],
  };
  parseModelledOperands(lexer, instruction);
  skipToNextInstruction(lexer, instruction);
  return instruction;
}
