import { ExpansionCost } from "../input/expansion-budget.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { ParsedOperand, Statement } from "../input/statement.ts";
import type { SymbolTable } from "../symbols/symbol-table.ts";
import { Scanner } from "../text/scanner.ts";
import type { BuiltinFunction } from "./functions.ts";
import type { Integer } from "./operators.ts";
import { ExpressionParser } from "./parse.ts";
import { toAbsolute, tryResolveValue } from "./resolve.ts";
import { evaluateExpression, isInteger, type Expression, type Identifier, type Value } from "./value.ts";

/** Reads the operands of a statement. Parsed operands are cached in the statement, for when it is executed again. */
export class OperandParser extends Scanner {
  readonly #symbols: SymbolTable;
  readonly #expressionParser: ExpressionParser;
  readonly #input: Pick<InputStack, "chargeBudget">;
  #statement!: Statement;
  #operandIndex = 0;

  constructor(
    symbols: SymbolTable,
    functions: ReadonlyMap<string, BuiltinFunction>,
    input: Pick<InputStack, "chargeBudget">,
  ) {
    super();
    this.#input = input;
    this.#symbols = symbols;
    this.#expressionParser = new ExpressionParser(this, symbols, functions);
  }

  beginStatement(statement: Statement, position = statement.operandStart): void {
    this.#statement = statement;
    this.#operandIndex = 0;
    this.text = statement.text;
    this.position = position;
  }

  #readOperand(syntax: ParsedOperand["syntax"]): ParsedOperand["result"] {
    const start = this.position;
    const cache = (this.#statement.parsedOperands ??= []);
    const index = this.#operandIndex;
    let operand = index < cache.length ? cache[index] : undefined;
    if (operand?.start !== start || operand.syntax !== syntax) {
      const result =
        syntax === "identifier"
          ? this.#symbols.internName(this.readName("a symbol name"))
          : this.#expressionParser.parse(syntax === "primary");
      operand = cache[index] = { start, end: this.position, syntax, result };
    }
    this.#operandIndex++;
    this.position = operand.end;
    return operand.result;
  }

  readIdentifier(): Identifier {
    return this.#readOperand("identifier") as Identifier;
  }

  /** Parses an expression without evaluating it. With `primaryOnly`, stops at the first binary operator. */
  readExpression(primaryOnly = false): Expression {
    return this.#readOperand(primaryOnly ? "primary" : "expression") as Expression;
  }

  /** Reads and evaluates an expression. A symbolic result is retained, so it is charged by the length of its text. */
  readValue(): Value {
    const start = this.position;
    const value = evaluateExpression(this.readExpression());
    if (!isInteger(value)) this.#input.chargeBudget(ExpansionCost.retainedObject + 2 * (this.position - start));
    return value;
  }

  /** Reads an expression that must evaluate to an integer with the definitions so far. */
  readAbsolute(): Integer {
    const start = this.skipSpaces();
    const value = evaluateExpression(this.readExpression());
    const result = isInteger(value) ? value : toAbsolute(tryResolveValue(value));
    return typeof result === "string" ? this.fail(result, start) : result;
  }

  /** Like `readAbsolute`, for a value from `min` to `max` inclusive. */
  readInRange(description: string, min: number, max: number): number {
    const start = this.skipSpaces();
    const value = this.readAbsolute();
    return value >= min && value <= max
      ? Number(value)
      : this.fail(`${description} is ${value}, but must be ${min} to ${max}`, start);
  }
}
