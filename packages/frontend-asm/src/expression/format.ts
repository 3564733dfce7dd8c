import { ADD, SUBTRACT } from "./operators.ts";
import { AsmSymbol, isInteger, Operation, type Value } from "./value.ts";

type SymbolFormatter = (symbol: AsmSymbol) => string;

/** A unary operator is stored as a binary one with no precedence, whose left operand is 0. */
const isBinary = (value: Value): value is Operation =>
  value instanceof Operation && "precedence" in value.operator && value.operator.precedence !== 0;

const isAdditive = ({ operator }: Operation): boolean => operator === ADD || operator === SUBTRACT;

/** LLVM applies a specifier to each symbol of its operand. */
function removeSpecifier(value: Value, formatSymbol: SymbolFormatter): [Value, SymbolFormatter] {
  if (!(value instanceof Operation) || "compute" in value.operator) return [value, formatSymbol];
  const { specifier } = value.operator;
  return removeSpecifier(value.operands[0]!, (symbol) => `${formatSymbol(symbol)}@${specifier}`);
}

function formatOperand(value: Value, formatSymbol: SymbolFormatter): string {
  const text = formatValue(value, formatSymbol);
  return isBinary(removeSpecifier(value, formatSymbol)[0]) ? `(${text})` : text;
}

/** A chain is formatted by a loop, so that its length does not determine the stack depth. */
function formatChain(last: Operation, formatSymbol: SymbolFormatter): string {
  const chain = [last];
  for (let left; isBinary((left = chain.at(-1)!.operands[0]!));) chain.push(left);
  let text = formatOperand(chain.at(-1)!.operands[0]!, formatSymbol);
  let previous: Operation | undefined;
  for (const operation of chain.toReversed()) {
    const right = operation.operands[1]!;
    const isNegativeAddend = operation.operator === ADD && isInteger(right) && right < 0;
    if (previous && !(isAdditive(previous) && isAdditive(operation))) text = `(${text})`;
    text += `${isNegativeAddend ? "" : operation.operator.name}${formatOperand(right, formatSymbol)}`;
    previous = operation;
  }
  return text;
}

/** Formats `expression` with the spacing and the parentheses of LLVM's printer. */
export function formatValue(expression: Value, formatName: SymbolFormatter): string {
  const [value, formatSymbol] = removeSpecifier(expression, formatName);
  if (isInteger(value)) return String(value);
  if (value instanceof AsmSymbol) return formatSymbol(value);
  if (isBinary(value)) return formatChain(value, formatSymbol);
  const { operator, operands } = value as Operation;
  return "precedence" in operator
    ? `${operator.name}${formatOperand(operands[1]!, formatSymbol)}`
    : `${operator.name}(${operands.map((operand) => formatValue(operand, formatSymbol)).join(", ")})`;
}
