import type { TextLocation } from "@hsaco/core";
import type { OperandParser } from "../expression/operand-parser.ts";
import type { Integer } from "../expression/operators.ts";
import { resolveValue, toAbsolute, tryResolveValue } from "../expression/resolve.ts";
import { AsmSymbol, type Resolution } from "../expression/value.ts";
import type { InputStack } from "../input/input-stack.ts";
import type { RelaxationState } from "../object/relaxation.ts";
import type { Reporter } from "../reporter.ts";

/** The components that a directive needs if its size may depend on later labels. */
export interface DeferredSizeContext {
  readonly deferredActions: (() => void)[];
  readonly input: Pick<InputStack, "getLocation">;
  readonly operands: OperandParser;
  readonly relaxation: Pick<RelaxationState, "estimateSize">;
  readonly reporter: Reporter;
}

/** An integer operand that may refer to symbols that are defined later. */
export interface DeferredInteger {
  /** The value, if the definitions so far determine it. */
  readonly immediateValue: Integer | undefined;
  /** Returns the value at the end of the pass. If it has none, records an error and returns 0. */
  readonly getFinalValue: () => Integer;
  readonly location: TextLocation;
}

/** `convert` maps the operand's resolution to the integer, or to an error message. */
export function parseDeferredInteger(
  { operands, input, reporter }: DeferredSizeContext,
  convert: (resolution: Resolution) => Integer | string = toAbsolute,
): DeferredInteger {
  const start = operands.skipSpaces();
  const location = input.getLocation(start);
  const value = operands.readValue();
  const resolution = tryResolveValue(value);
  let result = resolution instanceof AsmSymbol ? undefined : convert(resolution);
  if (typeof result === "string") return operands.fail(result, start);
  const immediateValue = result;
  const getFinalValue = (): Integer => {
    result ??= convert(resolveValue(value));
    if (typeof result !== "string") return result;
    reporter.diagnostics.error(result, location);
    return (result = 0);
  };
  return { immediateValue, getFinalValue, location };
}
