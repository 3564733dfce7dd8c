import type { Source } from "@hsaco/core";
import { AMPERSAND, AT, BACKSLASH, getCharCode, isSpace, PLUS } from "@hsaco/instructions/lexical";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { Statement } from "../input/statement.ts";
import { findParameterEnd } from "../text/tokens.ts";

/** A statement, and the source and offset at which it was written. */
export interface SourceLine {
  readonly statement: Statement;
  readonly source: Source;
  readonly offset: number;
}

/** A line split at its parameter references: `prefix`, then the argument and the `suffix` of each reference. */
export interface LineTemplate {
  readonly prefix: string;
  readonly references: readonly { readonly parameterIndex: number; readonly suffix: string }[];
  /** True if the line needs no substitution inside a skipped branch: its first token is constant, and not `.else*`. */
  readonly isSkippable: boolean;
  /** True if the line contains `\+` or `\@`, and so differs between expansions with equal arguments. */
  readonly usesCounter: boolean;
}

/** The names of the pseudo-parameters `\+`, which counts expansions of this body, and `\@`, which counts all macro calls. */
export const LOCAL_COUNTER = "+";
export const GLOBAL_COUNTER = "@";

/** Tests whether the first token of `statement`, and a space after it, precede `position`. */
function hasNameBefore({ text, start, operandStart }: Statement, position: number): boolean {
  let index = start;
  while (index < position && !isSpace(text.charCodeAt(index))) index++;
  return position >= operandStart && index < position;
}

/** The lines of a macro or a repeat. */
export class Body {
  readonly lines: readonly SourceLine[];
  /** The index of each name that may follow a backslash: the parameters, then the counters that the body supports. */
  readonly parameterIndexes: ReadonlyMap<string, number>;
  /** The cost of one iteration for the expansion budget. */
  readonly iterationCost: number;
  /** The templates without and with bare parameters, each created on first use. */
  readonly #templates: (readonly (LineTemplate | undefined)[] | undefined)[] = [undefined, undefined];

  constructor(lines: readonly SourceLine[], parameterNames: readonly string[]) {
    this.lines = lines;
    this.parameterIndexes = new Map(parameterNames.map((name, index) => [name, index]));
    this.iterationCost = lines.reduce(
      (sum, { statement }) => sum + Math.max(1, statement.text.length * ExpansionCost.character),
      0,
    );
  }

  /** Returns the template of each line, or `undefined` for a line that needs no substitution. */
  getTemplates(hasBareParameters: boolean): readonly (LineTemplate | undefined)[] {
    return (this.#templates[Number(hasBareParameters)] ??= this.lines.map(({ statement }) =>
      this.#createTemplate(statement, hasBareParameters),
    ));
  }

  #createTemplate(statement: Statement, hasBareParameters: boolean): LineTemplate | undefined {
    const { text } = statement;
    const hasBareReferences = hasBareParameters && this.parameterIndexes.size > 1;
    if (!hasBareReferences && !text.includes("\\")) return undefined;
    const fragments = [""];
    const parameterIndexes: number[] = [];
    let firstChangeIndex = text.length;
    let copiedLength = 0;
    let usesCounter = false;
    for (let index = 0; index < text.length;) {
      const isEscaped = text.charCodeAt(index) === BACKSLASH;
      const nameStart = isEscaped ? index + 1 : index;
      const firstCode = getCharCode(text, nameStart);
      const isCounter = isEscaped && (firstCode === PLUS || firstCode === AT);
      const nameEnd = isCounter ? nameStart + 1 : findParameterEnd(text, nameStart);
      const mayBeReference = nameEnd > nameStart && (isEscaped || hasBareReferences);
      const parameterIndex = mayBeReference ? this.parameterIndexes.get(text.slice(nameStart, nameEnd)) : undefined;
      // `\()` separates a parameter from the following text, and so does `&` with bare parameters.
      const isSeparator = isEscaped && text.startsWith("()", nameStart);
      const tokenEnd = isSeparator ? nameStart + 2 : Math.max(nameEnd, index + 1);
      const consumesAmpersand =
        hasBareParameters && !isCounter && !isSeparator && (isEscaped || parameterIndex !== undefined);
      const nextIndex = consumesAmpersand && getCharCode(text, tokenEnd) === AMPERSAND ? tokenEnd + 1 : tokenEnd;
      const isRemoved = parameterIndex !== undefined || isSeparator;
      if (isRemoved || nextIndex > tokenEnd) {
        fragments[parameterIndexes.length] += text.slice(copiedLength, isRemoved ? index : tokenEnd);
        copiedLength = nextIndex;
        firstChangeIndex = Math.min(firstChangeIndex, index);
      }
      if (parameterIndex !== undefined) {
        usesCounter ||= isCounter;
        parameterIndexes.push(parameterIndex);
        fragments.push("");
      }
      index = nextIndex;
    }
    if (copiedLength === 0) return undefined;
    fragments[parameterIndexes.length] += text.slice(copiedLength);
    return {
      prefix: fragments[0]!,
      references: parameterIndexes.map((parameterIndex, index) => ({ parameterIndex, suffix: fragments[index + 1]! })),
      isSkippable: hasNameBefore(statement, firstChangeIndex) && !statement.directiveName?.startsWith(".else"),
      usesCounter,
    };
  }
}

export interface MacroParameter {
  readonly name: string;
  readonly defaultValue: string;
  readonly qualifier: "req" | "vararg" | undefined;
}

export interface MacroDefinition {
  readonly name: string;
  readonly parameters: readonly MacroParameter[];
  readonly body: Body;
}
