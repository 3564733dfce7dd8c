import { defineErrorRule, defineWarningRule, formatHexWord, OsAbi } from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { FunctionContext } from "../check-runner/code-context.ts";
import type { Violation } from "../check-runner/finding.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";
import { hasCode } from "../check-runner/load-decoder.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";

// oxfmt-ignore
const RULES = {
  "unchecked-input": defineErrorRule("An input of check could not be checked: it is unreadable, holds no machine code, or is not for the HSA runtime",
    "name only inputs that hold HSA code objects; link bitcode first"),
  "partly-checked": defineWarningRule("Some checks were skipped: the processor, an instruction, the version or the operating system is unknown, or kernels share too much code",
    "use a newer hsaco, or a plugin that defines the processor or version"),
};
type Rule = keyof typeof RULES;

function findSkipReason({ object, target, decoder, options }: ObjectContext<Rule>): Violation | undefined {
  const { osAbi, abiVersion, flags } = object.header;
  if (osAbi !== OsAbi.amdhsa)
    return { message: `the ELF header has OS ABI ${osAbi}, which is not HSA's`, found: osAbi };
  if (!object.version)
    return { message: `the ELF header has the unknown ABI version ${abiVersion}`, found: abiVersion };
  if (!target)
    return { message: `the ELF header has an unknown processor (flags 0x${flags.toString(16)})`, found: flags };
  if (decoder || options.code === false || !hasCode(object)) return undefined;
  const { name } = target.processor;
  return { message: `the instructions of ${name} are unknown, so its code is not checked`, found: name };
}

function checkObject(context: ObjectContext<Rule>): void {
  const violation = findSkipReason(context);
  if (!violation) return;
  const isUnchecked = !context.version && context.options.requiresCoverage;
  context.reportFinding(isUnchecked ? "unchecked-input" : "partly-checked", violation);
}

function checkKernel({ code, kernel, objectContext, reportFinding }: KernelContext<Rule>): void {
  // Reading `code` decodes the kernel, which is what may exhaust the budget.
  if (code?.isComplete || objectContext.decoder?.firstTruncatedKernel !== kernel) return;
  reportFinding("partly-checked", { message: "and those after it share too much code for all of it to be analyzed" });
}

function checkFunction({ machineFunction, kernelContext, processor, reportFinding }: FunctionContext<Rule>): void {
  const exit = machineFunction.exits.find(({ kind }) => kind === "invalidInstruction");
  // Without a kernel that reaches it, the word may be data.
  if (!exit || !kernelContext) return;
  const { offset } = exit.target!;
  const { words } = machineFunction.range;
  const found = words[offset / words.BYTES_PER_ELEMENT]!;
  const message = `reaches the word ${formatHexWord(found)}, which is not a known instruction of ${processor.name}, so the code after it is not checked`;
  reportFinding("partly-checked", { message, found, instruction: { offset } });
}

/** Reports what the other checks had to skip, so that an unchecked object does not pass as a clean one. */
export const coverageCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "coverage",
  rules: RULES,
  checkObject,
  checkKernel,
  checkFunction,
};
