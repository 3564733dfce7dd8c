import {
  alignUp,
  runWithLocation,
  type AbiContext,
  type Argument,
  type Module,
  type ModuleFunction,
} from "@hsaco/core";
import { layOutKernarg } from "@hsaco/hsa-metadata";
import { initialRegisters } from "@hsaco/user-sgpr";
import { getProcessor } from "./call-graph.ts";

const SGPR_BYTES = 4;

/** The first hidden arguments, which are the only ones that LLVM preloads. */
const PRELOADABLE_ARGUMENTS = (
  [
    ["block_count", 0, 4],
    ["group_size", 12, 2],
    ["remainder", 18, 2],
  ] as const
).flatMap(([name, start, size]) =>
  ["x", "y", "z"].map((axis, index) => ({ name: `hidden_${name}_${axis}`, offset: start + index * size, size })),
);

function selectHiddenPreloads(fn: ModuleFunction, context: AbiContext): Argument[] {
  const { os, rules, version } = context;
  const { hiddenOffset } = layOutKernarg(fn, context);
  const hiddenQueuePointer = version.capabilities.has("hiddenQueuePointer");
  const { freeUserSgprs } = initialRegisters(getProcessor(fn, context), fn, { os, rules, hiddenQueuePointer });
  const lastIndex = PRELOADABLE_ARGUMENTS.findLastIndex(
    ({ offset, size }) =>
      alignUp(hiddenOffset + offset + size, SGPR_BYTES) <= freeUserSgprs * SGPR_BYTES &&
      fn.body!.hiddenReads.some((read) => read.isDirect && read.offset === offset && read.size === size),
  );
  return PRELOADABLE_ARGUMENTS.slice(0, lastIndex + 1).map(({ name, size }) => ({
    name,
    size,
    align: size,
    valueKind: "by_value",
    isHidden: true,
    inRegister: true,
  }));
}

/**
 * If a kernel preloads all its explicit arguments, also preloads the hidden ones up to the last that it loads and that
 * fits.
 */
export function preloadHiddenArguments({ functions }: Module, context: AbiContext): void {
  if (!context.rules.preloadsHiddenArguments) return;
  for (const fn of functions) {
    if (fn.callingConvention !== "kernel" || fn.assembly || !fn.body?.hiddenReads.length) continue;
    if (
      !getProcessor(fn, context).features.has("kernargPreload") ||
      !fn.args.every((arg) => arg.inRegister && !arg.isHidden && !arg.isAggregate)
    )
      continue;
    fn.args = [...fn.args, ...runWithLocation(fn.location, () => selectHiddenPreloads(fn, context))];
  }
}
