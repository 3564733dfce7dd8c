// The text of `llvm-mc -show-encoding`.

import { formatSymbolName } from "@hsaco/core";
import type { Encoded, Fixup, InstructionSet } from "@hsaco/instructions";
import { formatValue } from "../expression/format.ts";
import { SUBTRACT } from "../expression/operators.ts";
import { AsmSymbol, Operation, type Value } from "../expression/value.ts";
import type { Statement } from "../input/statement.ts";

/** The column of the encoding comment, counted from the end of any leading tab. */
const COMMENT_COLUMN = 40;

/** The size in bytes of the field of each kind of instruction fixup. */
export const FIXUP_SIZES = { branch: 2, literal32: 4, literal64: 8 } as const;

/** Formats an instruction with its bytes, and `A` for each byte of the field of `fixup`. */
export function formatEncodingLine(text: string, words: Uint32Array, fixup?: Fixup<unknown>): string {
  const bytes = Array.from(new Uint8Array(words.slice().buffer), (byte) => `0x${byte.toString(16).padStart(2, "0")}`);
  if (fixup) bytes.fill("A", fixup.byteOffset, fixup.byteOffset + FIXUP_SIZES[fixup.kind]);
  return `\t${text.padEnd(COMMENT_COLUMN - 1)} ; encoding: [${bytes.join(",")}]`;
}

const REGISTER_HALF = /(?<![\w.$])(v\d+)\.[lh](?![\w.$])/g;

/** Replaces register halves with whole registers, unless only a `.h` suffix shows that a high half is selected. */
export function removeHalfSuffixes(text: string): string {
  return text.includes("op_sel:") || !/\bv\d+\.h\b/.test(text) ? text.replace(REGISTER_HALF, "$1") : text;
}

/** True if `value` has an address with no absolute specifier, outside any subtraction or function call. */
function hasPcRelativeTerm(value: Value): boolean {
  const pendingValues = [value];
  for (const term of pendingValues) {
    if (term instanceof AsmSymbol) return true;
    if (!(term instanceof Operation)) continue;
    const { operator, operands } = term;
    if (
      "compute" in operator ? "precedence" in operator && operator !== SUBTRACT : !operator.specifier!.startsWith("abs")
    )
      pendingValues.push(...operands);
  }
  return false;
}

function getFixupKind({ kind, expression }: Fixup<Value>): string {
  if (kind === "branch") return "fixup_si_sopp_br";
  return `FK_${hasPcRelativeTerm(expression) ? "PCRel" : "Data"}_${FIXUP_SIZES[kind]}`;
}

/** Formats the labels and instructions of one pass. */
export class Listing {
  readonly #instructionSet: InstructionSet;
  /** LLVM names numeric labels and uses of `.` in the order of their first occurrence. */
  readonly #temporaryNames = new Map<AsmSymbol, string>();
  readonly #listsWholeRegisters: boolean;

  constructor(instructionSet: InstructionSet, listsWholeRegisters = false) {
    this.#listsWholeRegisters = listsWholeRegisters;
    this.#instructionSet = instructionSet;
  }

  readonly formatSymbol = (symbol: AsmSymbol): string =>
    /^\.L(\.|\d+f)$/.test(symbol.name)
      ? this.#temporaryNames.getOrInsert(symbol, `.Ltmp${this.#temporaryNames.size}`)
      : formatSymbolName(symbol.name);

  formatInstruction(statement: Statement, encoded: Encoded<Value>): string {
    const { fixup, wordCount } = encoded;
    const words = encoded.words.subarray(0, wordCount);
    const decoded = this.#instructionSet.decoder.decode(words, 0, wordCount);
    const expression = fixup && formatValue(fixup.expression, this.formatSymbol);
    const text = expression === undefined ? decoded?.text : decoded?.formatWithExpression(expression);
    const listedText = text && this.#listsWholeRegisters ? removeHalfSuffixes(text) : text;
    const line = formatEncodingLine(listedText ?? statement.text.slice(statement.start).trimEnd(), words, fixup);
    if (!fixup) return line;
    const description = `fixup A - offset: ${fixup.byteOffset}, value: ${expression}, kind: ${getFixupKind(fixup)}`;
    return `${line}\n${" ".repeat(COMMENT_COLUMN)};   ${description}`;
  }
}
