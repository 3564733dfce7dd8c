import { defineErrorRule, quoteName } from "@hsaco/core";
import { InstructionFlag } from "@hsaco/instructions";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import type { DecodedFunction, Overrun } from "../check-runner/decoded-function.ts";
import type { KernelCode } from "../check-runner/object-decoder.ts";

const RULES = {
  "runs-off-end": defineErrorRule("A path runs off the end of the code", "end every path with s_endpgm"),
};
type Context = KernelCodeContext<keyof typeof RULES>;

/** Instructions that do more than the setup that compilers put at the start of every kernel. */
const KERNEL_BODY_FLAGS = InstructionFlag.computesVector | InstructionFlag.accessesMemory;

const mayHalt = ({ machineFunction }: DecodedFunction): boolean =>
  (machineFunction.flags & InstructionFlag.mayHalt) !== 0;

/** Compilers emit a return after a trap or an infinite loop too, so the presence of a return proves nothing. */
function mayNotReturn(callee: DecodedFunction): boolean {
  return (
    callee.hasUnknownCallees ||
    callee.hasExitOfKind("endProgram") ||
    callee.machineFunction.hasBackwardBranch ||
    callee.overruns.length > 0 ||
    mayHalt(callee)
  );
}

/** A compiler emits nothing for an unreachable block, so an overrun is certain only if a nonempty kernel never ends. */
function mayEndInUnreachableBlock({ entryFunction, functions }: KernelCode): boolean {
  const hasBody = (entryFunction.machineFunction.flags & KERNEL_BODY_FLAGS) !== 0;
  if (entryFunction.hasExit || mayHalt(entryFunction) || !hasBody) return true;
  return (
    entryFunction.callees.length > 0 && functions.some((callee) => callee !== entryFunction && mayNotReturn(callee))
  );
}

function isOverrunCertain(
  { code, kernelContext }: Context,
  decodedFunction: DecodedFunction,
  overrun: Overrun,
): boolean {
  if (overrun.isInvalidBranch) return true;
  if (code.isCompilerGenerated) return decodedFunction === code.entryFunction && !mayEndInUnreachableBlock(code);
  return overrun.callees.every((location) => {
    const callee = kernelContext.objectContext.decoder!.findCallee(code, location);
    return callee !== undefined && callee.hasExitOfKind("return") && !mayHalt(callee);
  });
}

function describeOverrun({ codeSection, machineFunction }: DecodedFunction, overrun: Overrun): string {
  if (overrun.isInvalidBranch) return "branches out of the code";
  if (overrun.offset === undefined) return "has no instructions";
  const nextSymbol = codeSection.findNextSymbol(machineFunction.range.entryOffset);
  return `has a path that runs off the end of its code${nextSymbol ? ` into ${quoteName(nextSymbol.name)}` : ""}`;
}

/** Checks that every path of a kernel ends the program. */
export const pathTerminationCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "path-termination",
  rules: RULES,
  checkKernelCode(context) {
    for (const decodedFunction of context.code.functions) {
      const overrun = decodedFunction.overruns.find((candidate) =>
        isOverrunCertain(context, decodedFunction, candidate),
      );
      if (!overrun) continue;
      return context.reportFinding("runs-off-end", {
        message: describeOverrun(decodedFunction, overrun),
        expected: "s_endpgm",
        decodedFunction,
        instruction: overrun.offset === undefined ? undefined : { offset: overrun.offset },
      });
    }
  },
};
