import { ADD, SUBTRACT, type Integer } from "./operators.ts";
import {
  addIntegers,
  applyOperator,
  AsmSymbol,
  describeSymbol,
  isInteger,
  subtractIntegers,
  type Operation,
  type RelocatableValue,
  type Resolution,
  type SymbolicValue,
  type Value,
} from "./value.ts";

function createRelocatableValue(
  constant: Integer,
  addedSymbol?: AsmSymbol,
  dependsOnLabels = addedSymbol !== undefined,
): RelocatableValue {
  return { addedSymbol, subtractedSymbol: undefined, constant, specifier: undefined, dependsOnLabels };
}

export const isAbsolute = (value: RelocatableValue): boolean => !value.addedSymbol && !value.subtractedSymbol;

/** Returns the error message for a value that is used as a number but is not absolute. */
export function explainNotAbsolute({ addedSymbol, subtractedSymbol }: RelocatableValue): string {
  const undefinedSymbol = [addedSymbol, subtractedSymbol].find((symbol) => symbol && !symbol.section && !symbol.common);
  if (undefinedSymbol) return `${describeSymbol(undefinedSymbol)} is not defined`;
  if (addedSymbol && subtractedSymbol) {
    return `${describeSymbol(addedSymbol)} and ${describeSymbol(subtractedSymbol)} are in different sections`;
  }
  const symbol = (addedSymbol ?? subtractedSymbol)!;
  return `${describeSymbol(symbol)} is an address, which is not known until the code is loaded`;
}

/** Returns the resolution of a value that has been resolved. */
const getResolution = (value: Value): Resolution =>
  isInteger(value) ? createRelocatableValue(value) : value.resolution!;

/** Adds or subtracts two values. An added and a subtracted symbol of one section cancel to their distance. */
function resolveSum(left: RelocatableValue, right: RelocatableValue, isSubtraction: boolean): Resolution {
  let constant = (isSubtraction ? subtractIntegers : addIntegers)(left.constant, right.constant);
  const addedSymbols = [left.addedSymbol, isSubtraction ? right.subtractedSymbol : right.addedSymbol];
  const subtractedSymbols = [left.subtractedSymbol, isSubtraction ? right.addedSymbol : right.subtractedSymbol];
  const specifier = left.specifier ?? right.specifier;
  if (right.specifier && (isSubtraction || left.specifier)) return `@${right.specifier.specifier} cannot be used here`;
  for (const [addedIndex, added] of specifier ? [] : addedSymbols.entries()) {
    const subtractedIndex = subtractedSymbols.findIndex(
      (subtracted) => added && (subtracted === added || (added.section && subtracted?.section === added.section)),
    );
    if (subtractedIndex < 0) continue;
    constant = addIntegers(constant, added!.offset - subtractedSymbols[subtractedIndex]!.offset);
    addedSymbols[addedIndex] = subtractedSymbols[subtractedIndex] = undefined;
  }
  const [first, second] = addedSymbols.every(Boolean) ? addedSymbols : subtractedSymbols;
  if (first && second) {
    const undefinedSymbol = [first, second].find((symbol) => !symbol.section);
    return undefinedSymbol
      ? `${describeSymbol(undefinedSymbol)} is not defined`
      : `${describeSymbol(first)} and ${describeSymbol(second)} are both addresses, and cannot be added`;
  }
  return {
    addedSymbol: addedSymbols[0] ?? addedSymbols[1],
    subtractedSymbol: subtractedSymbols[0] ?? subtractedSymbols[1],
    constant,
    specifier,
    dependsOnLabels: left.dependsOnLabels || right.dependsOnLabels,
  };
}

function resolveOperation({ operator, operands }: Operation): Resolution {
  const values = operands.map(getResolution);
  if (!values.every((value) => typeof value !== "string")) return values.find((value) => typeof value === "string")!;
  const first = values[0]!;
  if (!("compute" in operator)) {
    const isAddress = first.addedSymbol && !first.specifier;
    return isAddress ? { ...first, specifier: operator } : `@${operator.specifier} needs the address of a symbol`;
  }
  // The comparison by name includes the unary operators.
  if (operator.name === ADD.name || operator.name === SUBTRACT.name) {
    return resolveSum(first, values[1]!, operator.name === SUBTRACT.name);
  }
  const address = values.find((value) => !isAbsolute(value));
  if (address) return explainNotAbsolute(address);
  const constants = values.map((value) => value.constant);
  const result = applyOperator(operator, constants);
  const dependsOnLabels = values.some((value) => value.dependsOnLabels);
  return isInteger(result) ? createRelocatableValue(result, undefined, dependsOnLabels) : "division by zero";
}

function resolveSymbol(symbol: AsmSymbol): Resolution {
  if (symbol.value === undefined) return createRelocatableValue(0, symbol);
  const value = getResolution(symbol.value);
  if (typeof value === "string" || !value.addedSymbol?.section || value.subtractedSymbol || value.specifier)
    return value;
  // A variable whose value is an address becomes a label at that address, and keeps its own binding.
  if (typeof value.constant !== "number")
    return `the offset of ${describeSymbol(symbol)} in its section is out of range`;
  symbol.section = value.addedSymbol.section;
  symbol.offset = value.addedSymbol.offset + value.constant;
  return createRelocatableValue(0, symbol);
}

function getOperand(node: SymbolicValue, index: number): Value | undefined {
  if (node instanceof AsmSymbol) return index === 0 ? node.value : undefined;
  return (node as Operation).operands[index];
}

/** Returns `node` if it is an undefined symbol, or else its recorded blocking symbol if that is still undefined. */
function findBlockingSymbol(node: SymbolicValue): AsmSymbol | undefined {
  const candidate = node.blockingSymbol && !node.blockingSymbol.isDefined ? node.blockingSymbol : node;
  return candidate instanceof AsmSymbol && !candidate.isDefined ? candidate : undefined;
}

/**
 * Resolves `root` and its operands in depth-first order, with an explicit stack because variables can form chains of any
 * length. Unless `isFinal`, stops at the first undefined symbol and returns it.
 */
function resolveGraph(root: SymbolicValue, isFinal: boolean): AsmSymbol | undefined {
  const stack = [{ node: root, nextOperandIndex: 0 }];
  for (let frame; (frame = stack.at(-1));) {
    const { node } = frame;
    const blockingSymbol = isFinal ? undefined : findBlockingSymbol(node);
    if (blockingSymbol) {
      for (const { node: blockedNode } of stack) {
        blockedNode.blockingSymbol = blockingSymbol;
        blockedNode.isBeingResolved = false;
      }
      return blockingSymbol;
    }
    node.isBeingResolved = true;
    const operand = getOperand(node, frame.nextOperandIndex++);
    if (operand === undefined) {
      node.resolution ??= node instanceof AsmSymbol ? resolveSymbol(node) : resolveOperation(node as Operation);
      stack.pop();
    } else if (!isInteger(operand) && !operand.resolution) {
      if (!operand.isBeingResolved) stack.push({ node: operand, nextOperandIndex: 0 });
      else {
        const variable = stack.findLast((outerFrame) => outerFrame.node instanceof AsmSymbol)!.node as AsmSymbol;
        operand.resolution = `${describeSymbol(variable)} is defined in terms of itself`;
      }
    }
  }
  return undefined;
}

/** Resolves `value` with the definitions so far. Returns the first undefined symbol if it depends on one. */
export function tryResolveValue(value: Value): Resolution | AsmSymbol {
  return (isInteger(value) || value.resolution ? undefined : resolveGraph(value, false)) ?? getResolution(value);
}

/** Resolves `value` at the end of the source, when undefined symbols are external. */
export function resolveValue(value: Value): Resolution {
  if (value instanceof AsmSymbol && value.value === undefined) return createRelocatableValue(0, value);
  if (!isInteger(value) && !value.resolution) resolveGraph(value, true);
  return getResolution(value);
}

/** Returns the integer of an absolute resolution, or else an error message. */
export function toAbsolute(resolution: Resolution | AsmSymbol): Integer | string {
  if (typeof resolution === "string") return resolution;
  if (resolution instanceof AsmSymbol) return `${describeSymbol(resolution)} is not defined at this point`;
  return isAbsolute(resolution) ? resolution.constant : explainNotAbsolute(resolution);
}
