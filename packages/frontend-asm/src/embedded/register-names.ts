import { formatUnknownName, type AbiSymbols, type InitialRegister, type TextLocation } from "@hsaco/core";
import { InstructionError, type Encoded, type Evaluator, type InstructionSet } from "@hsaco/instructions";
import type { Configuration } from "../driver/configuration.ts";
import { tryResolveValue } from "../expression/resolve.ts";
import { AsmSymbol, SymbolicValue, type Value } from "../expression/value.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { SectionWriter } from "../object/section-writer.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import { StatementError } from "../text/scanner.ts";
import { canExtractInput, formatInputRegisters, formatPackedInputMessage } from "./initial-registers.ts";

/**
 * Matches the tokens that matter for finding input names: the start of a register range (capturing its file), a name
 * that is not a numbered register, a quoted name, or the end of a range. A trap temporary or SGPR range that holds
 * only a name captures that name too.
 */
const TOKEN =
  /(?<![\w.$@])(?:(s|v|a|acc|ttmp)\s*\[(?=\s*([\w.]+)\s*\]|)|(?![sva]\d+\b)[a-z][\w.$?]*)|"(?:[^"\\]|\\.)*"|\]/g;
const IDENTIFIER = /(?<![\w.$@])[A-Za-z_][\w.$]*/g;
const REGISTER_HALF_SUFFIX = /\.[lh]$/;
/** An ABI symbol is suggested for an unknown name only if they share a prefix of this length. */
const SUGGESTION_PREFIX_LENGTH = 4;
/** Captures a symbol for a kernarg byte offset, in an instruction that neither divides nor shifts. */
const UNSCALED_BYTE_OFFSET = /^[^/>]*?(?<![\w.$])((?:arg\.|hidden_|implicitarg_offset)[\w.$]*)[^/>]*$/d;

/** One occurrence of an input's name in an instruction. */
export interface InputReference {
  readonly name: string;
  readonly input: InitialRegister;
  readonly location: TextLocation;
}

interface NameToken {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** The register syntax that replaces the token; `undefined` inside a range, where the name is a register number. */
  readonly replacement: string | undefined;
}

/** Replaces the tokens with their registers, each padded to its token's length so that all positions stay valid. */
function replaceTokens(text: string, tokens: readonly NameToken[]): string {
  let result = "";
  for (const { name, start, end, replacement } of tokens) {
    // Only a name that a version adds can be shorter than its registers.
    if (replacement!.length > end - start) {
      const message = `the name ${name} is too short to stand for ${replacement}; use it as a register number, in s[…]`;
      throw new StatementError(message, start);
    }
    result += text.slice(result.length, start) + replacement!.padEnd(end - start);
  }
  return result + text.slice(result.length);
}

interface RegisterNameContext {
  readonly config: Pick<Configuration, "target">;
  readonly input: Pick<InputStack, "getLocation">;
  readonly symbols: Pick<SymbolTable, "internName" | "predefineVariable">;
  readonly writer: Pick<SectionWriter, "offset">;
}

/**
 * Encodes instructions that name a function's initial registers. As an operand, such a name is the register. In an
 * expression it is the register's number, so that `s[kernarg_ptr + 1]` works as it would after `.set`.
 */
export class RegisterNameEncoder {
  /** The references to inputs, by the offset of their instruction. */
  readonly references = new Map<number, InputReference[]>();
  readonly #abiSymbols: AbiSymbols;
  readonly #instructionSet: InstructionSet;
  readonly #context: RegisterNameContext;

  /** Defines `abiSymbols` in `context.symbols`. */
  constructor(abiSymbols: AbiSymbols, instructionSet: InstructionSet, context: RegisterNameContext) {
    this.#abiSymbols = abiSymbols;
    this.#instructionSet = instructionSet;
    this.#context = context;
    const { symbols } = context;
    for (const [name, value] of abiSymbols.numbers) symbols.predefineVariable(name, value, false);
    for (const [name, input] of abiSymbols.registers) {
      symbols.predefineVariable(
        name,
        input.file === "ttmp" ? createTrapTemporaryValue(name, input) : input.first,
        false,
      );
    }
  }

  encode(text: string, start: number, evaluate: Evaluator<Value>): Encoded<Value> {
    const tokens = this.#findNameTokens(text, start);
    const encoded = this.#encodeWithRegisters(text, start, tokens, evaluate);
    for (const token of tokens) this.#recordReference(text, token, encoded);
    if (this.#context.config.target.processor.features.has("dwordScalarOffsets")) this.#rejectByteOffset(text, encoded);
    return encoded;
  }

  #findNameTokens(text: string, mnemonicStart: number): NameToken[] {
    const { registers } = this.#abiSymbols;
    const tokens: NameToken[] = [];
    let rangeFile: string | undefined;
    let consumedLength = mnemonicStart + 1;
    // `matchAll` would copy the pattern for each instruction.
    TOKEN.lastIndex = 0;
    for (let match; (match = TOKEN.exec(text));) {
      const { 0: token, 1: openedFile, 2: soleName, index: start } = match;
      if (start < consumedLength) continue;
      const soleInput = soleName && (openedFile === "s" || openedFile === "ttmp") ? registers.get(soleName) : undefined;
      if (soleInput?.file === "ttmp") {
        // `s[name]` also works on processors that pass the input in a trap temporary.
        consumedLength = text.indexOf("]", start) + 1;
        tokens.push({ name: soleName!, start, end: consumedLength, replacement: formatInputRegisters(soleInput) });
      } else if (openedFile || token === "]") rangeFile = openedFile;
      else {
        const unquotedToken = token.startsWith('"') ? token.slice(1, -1) : token;
        const name =
          rangeFile || registers.has(unquotedToken) ? unquotedToken : unquotedToken.replace(REGISTER_HALF_SUFFIX, "");
        const input = registers.get(name);
        if (!input) continue;
        const registerText = formatInputRegisters(input);
        if (rangeFile && rangeFile !== input.file && input.file !== "ttmp") {
          throw new StatementError(
            `${name} is in ${registerText}, so it cannot number a register of ${rangeFile}[…]`,
            start,
          );
        }
        const replacement = rangeFile ? undefined : registerText + unquotedToken.slice(name.length);
        tokens.push({ name, start, end: start + token.length, replacement });
      }
    }
    return tokens;
  }

  #encodeWithRegisters(
    text: string,
    start: number,
    tokens: readonly NameToken[],
    evaluate: Evaluator<Value>,
  ): Encoded<Value> {
    const operandTokens = tokens.filter(({ replacement }) => replacement !== undefined);
    const evaluateNumber: Evaluator<Value> = (_, expressionStart, end, primaryOnly, earlierOperands) => {
      const result = evaluate(text, expressionStart, end, primaryOnly, earlierOperands);
      const token = operandTokens.find(({ start: index }) => index >= expressionStart && index < result.end);
      if (token) throw new StatementError(`${token.name} is a register, but a number is needed here`, token.start);
      return result;
    };
    try {
      return this.#instructionSet.encodeTransient(
        replaceTokens(text, operandTokens),
        start,
        text.length,
        evaluateNumber,
      );
    } catch (error) {
      throw error instanceof InstructionError ? this.#explainError(error as InstructionError, text, start) : error;
    }
  }

  /** Records the reference, and throws if the instruction uses a packed input without extracting its bit field. */
  #recordReference(text: string, { name, start }: NameToken, { words, wordCount }: Encoded<Value>): void {
    const input = this.#abiSymbols.registers.get(name)!;
    if (input.bits && !text.includes(`${name}.shift`)) {
      const decoded = this.#instructionSet.decoder.decode(words, 0, wordCount);
      if (!decoded || !canExtractInput(decoded.desc, input)) {
        throw new StatementError(formatPackedInputMessage(name, input), start);
      }
    }
    const location = this.#context.input.getLocation(start);
    this.references.getOrInsert(this.#context.writer.offset, []).push({ name, input, location });
  }

  /** Throws if a scalar load, whose offset counts dwords on this processor, is given a kernarg offset in bytes. */
  #rejectByteOffset(text: string, { words, wordCount }: Encoded<Value>): void {
    if (this.#instructionSet.decoder.decode(words, 0, wordCount)?.desc.memoryAccess?.space !== "scalar") return;
    const match = UNSCALED_BYTE_OFFSET.exec(text);
    if (!match || !this.#abiSymbols.numbers.get(match[1]!)) return;
    const processorName = this.#context.config.target.processor.name;
    const message = `${match[1]} counts bytes, but a scalar load on ${processorName} counts dwords; divide the offset by 4`;
    throw new StatementError(message, match.indices![1]![0]);
  }

  /** Returns a more specific error if the operand that the encoder rejected has an unknown or unusable ABI symbol. */
  #explainError(error: InstructionError, text: string, mnemonicStart: number): Error {
    const { offset, diagnostics } = error;
    const { numbers, registers } = this.#abiSymbols;
    const operandText = offset > mnemonicStart ? text.slice(offset).split(",", 1)[0]! : "";
    for (const { 0: name, index } of operandText.matchAll(IDENTIFIER)) {
      const resolution = tryResolveValue(this.#context.symbols.internName(name).symbol);
      if (typeof resolution === "string") return new StatementError(resolution, offset + index);
      if (!(resolution instanceof AsmSymbol)) continue;
      const undefinedName = resolution.name;
      const prefix = undefinedName.slice(0, SUGGESTION_PREFIX_LENGTH);
      const similarNames = [...numbers.keys(), ...registers.keys()].filter(
        (abiName) => abiName.slice(0, SUGGESTION_PREFIX_LENGTH) === prefix,
      );
      const hint =
        this.#abiSymbols.explainMissingSymbol(undefinedName) ??
        (similarNames.length > 0 && formatUnknownName("symbol", undefinedName, similarNames));
      if (!hint) continue;
      // A name without `_` or `.` may be a misspelled register or modifier, so the encoder's message is kept.
      return new StatementError(
        /[_.]/.test(undefinedName) ? hint : `${diagnostics[0]!.message}; ${hint}`,
        offset + index,
      );
    }
    return error;
  }
}

/** A trap temporary has no SGPR number, so its name is an error in an expression instead of selecting a wrong SGPR. */
function createTrapTemporaryValue(name: string, input: InitialRegister): SymbolicValue {
  const resolution = `${name} is in ${formatInputRegisters(input)}, which is not a numbered SGPR; write it as an operand by itself`;
  return Object.assign(new SymbolicValue(), { resolution });
}
