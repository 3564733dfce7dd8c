import type { TextLocation } from "@hsaco/core";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { ConditionalStack } from "../input/conditional-stack.ts";
import { ExpansionCost } from "../input/expansion-budget.ts";
import type { Expansion, InputStack } from "../input/input-stack.ts";
import type { Statement } from "../input/statement.ts";
import { readArguments } from "./arguments.ts";
import type { MacroDefinition } from "./body.ts";

export interface Macro extends MacroDefinition {
  /** The value of `\+` in the next expansion. */
  expansionCount: number;
}

/** The arguments of a call whose text alone determines them. */
interface CachedCall {
  readonly macro: Macro;
  readonly isAltmacroMode: boolean;
  readonly args: readonly string[];
  /** The macro's lines with `args` substituted. Allocated at the second call. */
  substitutedLines: (Statement | undefined)[] | undefined;
}

/** The call cache is cleared at this size, which bounds its memory. */
const MAX_CACHED_CALL_COUNT = 2 ** 8;

/** A longer argument is typically an expression that a recursive macro extends, and that each level evaluates again. */
const MAX_SHORT_ARGUMENT_LENGTH = 64;

/** Holds the macro definitions, and pushes the expansions of macros and repeats onto the input. */
export class MacroExpander {
  readonly definitions = new Map<string, Macro>();
  /** True between `.altmacro` and `.noaltmacro`. */
  isAltmacroMode = false;
  /** The number of macro calls so far, which is the value of `\@`. */
  callCount = 0;
  readonly #input: InputStack;
  readonly #operands: OperandParser;
  readonly #conditionals: ConditionalStack;
  readonly #supportsBareParameters: boolean;
  readonly #callCache = new Map<Statement, CachedCall>();
  /** Includes the macros that have been purged. */
  #definitionCount = 0;

  /** With `supportsBareParameters`, a parameter needs no backslash in `.altmacro` mode. */
  constructor(
    input: InputStack,
    operands: OperandParser,
    conditionals: ConditionalStack,
    supportsBareParameters: boolean,
  ) {
    this.#input = input;
    this.#operands = operands;
    this.#conditionals = conditionals;
    this.#supportsBareParameters = supportsBareParameters;
  }

  defineMacro({ name, parameters, body }: MacroDefinition): void {
    this.definitions.set(name, { name, parameters, body, expansionCount: 0 });
    this.#definitionCount++;
  }

  /** Finds the macro that `statement` calls. */
  findMacro(statement: Statement): Macro | undefined {
    if (statement.excludedMacroCount === this.#definitionCount) return undefined;
    const macro = this.definitions.get(statement.name);
    if (!macro) statement.excludedMacroCount = this.#definitionCount;
    return macro;
  }

  /** Expands the call of `macro` that is the current statement. */
  expandCall(macro: Macro): void {
    const location = this.#input.getLocation();
    const { args, substitutedLines } = this.#parseCall(macro, location);
    const localCount = macro.expansionCount++;
    const globalCount = this.callCount++;
    const getArgument = (index: number): string =>
      index < args.length ? args[index]! : String(index === args.length ? localCount : globalCount);
    this.expandBody(macro.body, 1, getArgument, location, substitutedLines);
  }

  #parseCall(macro: Macro, location: TextLocation): CachedCall {
    const { isAltmacroMode } = this;
    const { statement, budget } = this.#input;
    const cache = this.#callCache;
    const cachedCall = cache.get(statement);
    if (cachedCall?.macro === macro && cachedCall.isAltmacroMode === isAltmacroMode) {
      cachedCall.substitutedLines ??= macro.body.lines.map(() => undefined);
      return cachedCall;
    }
    budget.addCost(macro.parameters.length * ExpansionCost.parameter, location);
    const args = readArguments(this.#operands, macro, isAltmacroMode);
    for (const { length } of args) {
      if (length > MAX_SHORT_ARGUMENT_LENGTH)
        this.#input.chargeBudget((length - MAX_SHORT_ARGUMENT_LENGTH) * ExpansionCost.longArgumentCharacter);
    }
    const call = { macro, isAltmacroMode, args, substitutedLines: undefined };
    if (cache.size === MAX_CACHED_CALL_COUNT) cache.clear();
    if (!isAltmacroMode || !statement.text.includes("%")) cache.set(statement, call);
    return call;
  }

  expandBody(
    body: Expansion["body"],
    iterationCount: number,
    getArgument: Expansion["getArgument"],
    location: TextLocation,
    substitutedLines?: Expansion["substitutedLines"],
  ): void {
    const hasBareParameters = this.isAltmacroMode && this.#supportsBareParameters;
    const conditionalDepth = this.#conditionals.blocks.length;
    this.#input.pushExpansion(
      { body, iterationCount, hasBareParameters, conditionalDepth, substitutedLines, getArgument },
      location,
    );
  }
}
