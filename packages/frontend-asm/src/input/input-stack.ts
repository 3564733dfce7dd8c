import { LIMITS, type Source, type TextLocation } from "@hsaco/core";
import { DOT } from "@hsaco/instructions/lexical";
import { abortAssembly } from "../fatal-error.ts";
import type { Body, LineTemplate, SourceLine } from "../macros/body.ts";
import { LineScanner, stripComments } from "../text/line-scanner.ts";
import { rejectPreprocessorDirective } from "../text/preprocessor.ts";
import { ExpansionCost, type ExpansionBudget, type RepeatProgress } from "./expansion-budget.ts";
import { Statement } from "./statement.ts";

/** A macro call or a repeat: `body` is executed `iterationCount` times. */
export interface Expansion {
  readonly body: Body;
  readonly iterationCount: number;
  readonly hasBareParameters: boolean;
  /** The number of conditional blocks that were open at its start, which `.exitm` restores. */
  readonly conditionalDepth: number;
  /** A cache of the substituted lines, shared with other expansions that have the same arguments. */
  readonly substitutedLines: (Statement | undefined)[] | undefined;
  /** Returns the text that replaces the body's parameter number `parameterIndex`. */
  getArgument(parameterIndex: number, iteration: number): string;
}

/** The fast path for lines of a file that need no `Statement`. */
export interface CachedLineEmitter {
  /** Returns true if it has handled the line `source.text[start, end)`. */
  emitCachedLine(source: Source, start: number, end: number): boolean;
}

interface FileFrame {
  readonly expansion: undefined;
  readonly expandedFrom: TextLocation | undefined;
  readonly source: Source;
  readonly scanner: LineScanner;
  /** True if the file has been included before, so that its work counts towards the expansion budget. */
  readonly isCharged: boolean;
  readonly nestedIterationCount: number;
}

interface ExpansionFrame extends RepeatProgress {
  readonly expansion: Expansion;
  readonly templates: readonly (LineTemplate | undefined)[];
  readonly isCharged: true;
  iteration: number;
  nextLineIndex: number;
}

/** The stream of statements: a stack of included files and of macro and repeat expansions. */
export class InputStack implements SourceLine {
  /** The current statement, and the source and offset at which its line was written. */
  statement = new Statement("");
  source: Source;
  offset = 0;
  /** True after `.end`. No further statement is read. */
  isTerminated = false;
  readonly budget: ExpansionBudget;
  readonly #frames: (FileFrame | ExpansionFrame)[] = [];
  readonly #includedSources = new Set<Source>();
  #topFrame!: FileFrame | ExpansionFrame;

  constructor(source: Source, budget: ExpansionBudget) {
    this.budget = budget;
    this.source = source;
    this.pushFile(source, undefined);
  }

  /** True if the current statement comes from the body of a macro or a repeat. */
  get isExpanding(): boolean {
    return this.#topFrame.expansion !== undefined;
  }

  /** True if the current statement comes from neither an expansion nor an included file. */
  get isInMainFile(): boolean {
    return this.#frames.length === 1;
  }

  /**
   * Moves to the next statement, and returns false at the end of the input. With `isSkipping`, arguments are substituted
   * only where they can affect the nesting or the selection of conditional branches. Otherwise, the lines that
   * `cachedLineEmitter` handles are passed over.
   */
  advance(isSkipping: boolean, cachedLineEmitter: CachedLineEmitter | undefined): boolean {
    while (!this.isTerminated) {
      const frame = this.#topFrame;
      const hasStatement = frame.expansion
        ? this.#advanceInExpansion(frame, isSkipping)
        : this.#advanceInFile(frame, isSkipping ? undefined : cachedLineEmitter);
      if (hasStatement) return true;
      if (frame.expansion && ++frame.iteration < frame.iterationCount) {
        frame.nextLineIndex = 0;
        this.budget.checkRepeat(frame);
      } else if (!this.#popFrame()) break;
    }
    return false;
  }

  /** Like `advance`, for the lines of a block. Returns false at the end of the current file or iteration. */
  advanceInBlock(): boolean {
    const frame = this.#topFrame;
    this.chargeBudget(ExpansionCost.bodyLine);
    return frame.expansion ? this.#advanceInExpansion(frame, false) : this.#advanceInFile(frame, undefined);
  }

  #advanceInFile(
    { scanner, source, expandedFrom }: FileFrame,
    cachedLineEmitter: CachedLineEmitter | undefined,
  ): boolean {
    const { text } = source;
    this.source = source;
    while (scanner.advance()) {
      const { start, end, unclosedCommentOffset } = scanner;
      if (unclosedCommentOffset !== undefined) {
        abortAssembly("this comment is not closed", { source, offset: unclosedCommentOffset, expandedFrom });
      }
      this.offset = start;
      if (text.charCodeAt(start) !== DOT && cachedLineEmitter?.emitCachedLine(source, start, end)) continue;
      this.statement = new Statement(scanner.line);
      return true;
    }
    return false;
  }

  #advanceInExpansion(frame: ExpansionFrame, isSkipping: boolean): boolean {
    const { body, substitutedLines } = frame.expansion;
    const lineIndex = frame.nextLineIndex;
    if (lineIndex === body.lines.length) return false;
    frame.nextLineIndex++;
    const { statement, source, offset } = body.lines[lineIndex]!;
    const template = frame.templates[lineIndex];
    this.source = source;
    this.offset = offset;
    this.statement = statement;
    if (!template || (isSkipping && template.isSkippable)) return true;
    this.statement =
      substitutedLines && !template.usesCounter
        ? (substitutedLines[lineIndex] ??= this.#substituteArguments(template, frame))
        : this.#substituteArguments(template, frame);
    return true;
  }

  #substituteArguments({ prefix, references }: LineTemplate, frame: ExpansionFrame): Statement {
    const fragments = [prefix];
    let { length } = prefix;
    for (const { parameterIndex, suffix } of references) {
      const argument = frame.expansion.getArgument(parameterIndex, frame.iteration);
      if ((length += argument.length + suffix.length) > LIMITS.expandedLineLength) {
        abortAssembly(`an expanded line may have ${LIMITS.expandedLineLength} characters`, this.getLocation());
      }
      fragments.push(argument, suffix);
    }
    this.budget.addCost(1 + length * ExpansionCost.character, frame.expandedFrom);
    // `join` produces a flat string, which is faster to scan than the result of `+`.
    return new Statement(stripComments(fragments.join("")));
  }

  /** Adds `cost` to the expansion budget, unless the current line is in a file that is read for the first time. */
  chargeBudget(cost: number): void {
    const { isCharged, expandedFrom } = this.#topFrame;
    if (isCharged) this.budget.addCost(cost, expandedFrom);
  }

  #pushFrame(frame: FileFrame | ExpansionFrame): void {
    if (this.#frames.length > LIMITS.nesting) {
      abortAssembly(`macros, repeats and includes may nest ${LIMITS.nesting} deep`, frame.expandedFrom);
    }
    this.#frames.push((this.#topFrame = frame));
  }

  /** Returns false, and keeps the frame, if it is that of the main file. */
  #popFrame(): boolean {
    if (this.#frames.length === 1) return false;
    this.#frames.pop();
    this.#topFrame = this.#frames[this.#frames.length - 1]!;
    return true;
  }

  pushFile(source: Source, expandedFrom: TextLocation | undefined): void {
    const isCharged = this.#includedSources.has(source);
    if (isCharged) this.budget.addCost(4 * ExpansionCost.expansion + source.text.length / 4, expandedFrom);
    this.#includedSources.add(source);
    this.#pushFrame({
      expansion: undefined,
      expandedFrom,
      source,
      scanner: new LineScanner(source.text, (offset) => rejectPreprocessorDirective({ source, offset, expandedFrom })),
      isCharged,
      nestedIterationCount: this.#frames.at(-1)?.nestedIterationCount ?? 1,
    });
  }

  pushExpansion(expansion: Expansion, expandedFrom: TextLocation): void {
    const { body, iterationCount, hasBareParameters } = expansion;
    this.budget.addCost(ExpansionCost.expansion + iterationCount * body.iterationCost, expandedFrom);
    if (iterationCount === 0 || body.lines.length === 0) return;
    this.#pushFrame({
      expansion,
      expandedFrom,
      templates: body.getTemplates(hasBareParameters),
      isCharged: true,
      initialCost: this.budget.totalCost,
      iterationCount,
      nestedIterationCount: iterationCount * this.#topFrame.nestedIterationCount,
      iteration: 0,
      nextLineIndex: 0,
    });
  }

  /** Pops frames up to and including the innermost expansion, and returns that expansion. */
  exitExpansion(): Expansion | undefined {
    const expansionFrame = this.#frames.findLast((frame) => frame.expansion);
    if (!expansionFrame) return undefined;
    while (this.#topFrame !== expansionFrame) this.#popFrame();
    this.#popFrame();
    return expansionFrame.expansion;
  }

  /** Reads the lines before `endDirective` as raw text, and consumes that directive. Returns `undefined` if it is missing. */
  readRawBlock(endDirective: string): { text: string; start: TextLocation } | undefined {
    const frame = this.#topFrame;
    return frame.expansion ? this.#readExpandedBlock(endDirective) : readFileBlock(frame, endDirective);
  }

  #readExpandedBlock(endDirective: string): { text: string; start: TextLocation } | undefined {
    const expandedFrom = this.getLocation();
    let text = "";
    while (this.advanceInBlock()) {
      if (this.statement.name === endDirective) {
        return { text, start: { source: { name: "<expansion>", text }, offset: 0, expandedFrom } };
      }
      const indentation = this.offset - this.source.text.lastIndexOf("\n", this.offset) - 1;
      text += `${" ".repeat(indentation)}${this.statement.text}\n`;
    }
    return undefined;
  }

  /** Returns the text of the current statement if argument substitution has changed it. */
  getExpandedText(): string | undefined {
    const { text } = this.statement;
    return this.#topFrame.expansion && !this.source.text.startsWith(text, this.offset) ? text.trim() : undefined;
  }

  /** Returns the location of the outermost macro call or repeat, or else that of the current statement. */
  getInvocationLocation(): TextLocation {
    return this.#frames.find(({ expansion }) => expansion)?.expandedFrom ?? this.getLocation();
  }

  /** Maps an index into the current statement to the source. An index inside an argument maps to its parameter. */
  getLocation(position = this.statement.start): TextLocation {
    const { source, offset } = this;
    const frame = this.#topFrame;
    let column = position;
    if (frame.expansion && position > 0) {
      const { text } = this.statement;
      const sourceLength = frame.expansion.body.lines[frame.nextLineIndex - 1]?.statement.text.length ?? 0;
      const sourceText = source.text.slice(offset, offset + sourceLength);
      if (sourceText.endsWith(text.slice(position))) column = sourceText.length - (text.length - position);
      else for (column = 0; column < position && text[column] === sourceText[column];) column++;
    }
    return { source, offset: offset + column, expandedFrom: frame.expandedFrom };
  }
}

function readFileBlock(
  { source, scanner, expandedFrom }: FileFrame,
  endDirective: string,
): { text: string; start: TextLocation } | undefined {
  const offset = scanner.position;
  const endPattern = new RegExp(String.raw`\n[ \t]*${RegExp.escape(endDirective)}(?![\w.$]).*`, "g");
  endPattern.lastIndex = offset - 1;
  const endMatch = endPattern.exec(source.text);
  scanner.position = endMatch ? endPattern.lastIndex : source.text.length;
  if (!endMatch) return undefined;
  const text = source.text.slice(offset, endMatch.index + 1);
  for (const { 0: prefix, index } of text.includes("#") ? text.matchAll(/^[ \t]*(?=#)/gm) : []) {
    rejectPreprocessorDirective({ source, offset: offset + index + prefix.length, expandedFrom });
  }
  return { text, start: { source, offset, expandedFrom } };
}
