import { fail, quoteName, type Services } from "@hsaco/core";
import type { CheckPlugin } from "./check-plugin.ts";
import { createFunctionContext, KernelCodeContext } from "./code-context.ts";
import type { DecodedFunction } from "./decoded-function.ts";
import { collectRules, type Finding, FindingList, type RuleTable } from "./finding.ts";
import { loadObjectDecoder } from "./load-decoder.ts";
import { type CheckableObject, type CheckRunOptions, ObjectContext } from "./object-context.ts";
import type { InstructionSetCache } from "./object-decoder.ts";

/** Returns a function that calls the hook that `getHook` selects, for each check that has one, in order. */
function combineHooks<Context>(
  checks: readonly CheckPlugin[],
  getHook: (check: CheckPlugin) => ((context: Context) => unknown) | undefined,
): (context: Context) => void {
  const hookedChecks = checks.filter(getHook);
  const hooks = hookedChecks.map((check) => getHook(check)!.bind(check));
  return (context) => {
    for (let index = 0; index < hooks.length; index++) {
      const result = hooks[index]!(context);
      if (result === undefined || !(result instanceof Promise)) continue;
      // The findings of an asynchronous hook would arrive after the result, and the input would pass.
      result.catch(() => {});
      fail(
        `check plugin ${quoteName(hookedChecks[index]!.name)}: a hook returned a promise, but hooks must be synchronous`,
      );
    }
  };
}

/** Runs a fixed list of checks on any number of code objects. */
export class CheckRunner {
  /** The rules of all checks, by name. */
  readonly rules: RuleTable;
  readonly #services: Services;
  readonly #hasCodeHooks: boolean;
  readonly #hooks: Required<Pick<CheckPlugin, "checkObject" | "checkKernel" | "checkKernelCode" | "checkFunction">>;
  readonly #instructionSetCache: InstructionSetCache = new Map();

  constructor(checks: readonly CheckPlugin[], services: Services) {
    this.rules = collectRules(checks);
    this.#services = services;
    this.#hasCodeHooks = checks.some((check) => check.checkKernelCode ?? check.checkFunction);
    this.#hooks = {
      checkObject: combineHooks(checks, (check) => check.checkObject),
      checkKernel: combineHooks(checks, (check) => check.checkKernel),
      checkKernelCode: combineHooks(checks, (check) => check.checkKernelCode),
      checkFunction: combineHooks(checks, (check) => check.checkFunction),
    };
  }

  /** Returns the findings in a relocatable or linked code object. Throws an `HsacoError` if part of it cannot be decoded. */
  async checkObject(object: CheckableObject, options: CheckRunOptions = {}): Promise<Finding[]> {
    const { allow, isKernelSelected } = options;
    const services = this.#services;
    const findings = new FindingList(this.rules, allow, options.isSummarized);
    const needsCode = options.code !== false && this.#hasCodeHooks;
    const decoder = needsCode ? await loadObjectDecoder(object, services, this.#instructionSetCache) : undefined;
    this.#runHooks(new ObjectContext(object, services, { ...options, code: needsCode }, findings, decoder));
    return findings.items.filter(({ kernel }) => kernel === null || (isKernelSelected?.(kernel) ?? true));
  }

  #runHooks(objectContext: ObjectContext): void {
    const { checkObject, checkKernel, checkKernelCode, checkFunction } = this.#hooks;
    const { decoder, kernels, options } = objectContext;
    checkObject(objectContext);
    const checkedCallees = new WeakSet<DecodedFunction>();
    const selectedKernels = kernels.filter(({ kernel }) => options.isKernelSelected?.(kernel.name) ?? true);
    for (const kernelContext of selectedKernels) {
      checkKernel(kernelContext);
      const { code } = kernelContext;
      if (!code) continue;
      checkKernelCode(new KernelCodeContext(kernelContext, code));
      for (const decodedFunction of code.functions) {
        if (decodedFunction !== code.entryFunction) {
          if (checkedCallees.has(decodedFunction)) continue;
          checkedCallees.add(decodedFunction);
        }
        checkFunction(createFunctionContext(objectContext, kernelContext, decodedFunction, code.instructionSet));
      }
    }
    // With only some kernels selected, a remaining function may belong to one of the others.
    if (!decoder || selectedKernels.length < kernels.length) return;
    for (const { decodedFunction, instructionSet } of decoder.decodeRemainingFunctions())
      checkFunction(createFunctionContext(objectContext, undefined, decodedFunction, instructionSet));
  }
}

/** Runs `checks` on one code object. For several objects, one `CheckRunner` is faster. */
export async function runChecks(
  checks: readonly CheckPlugin[],
  object: CheckableObject,
  services: Services,
  options?: CheckRunOptions,
): Promise<Finding[]> {
  return await new CheckRunner(checks, services).checkObject(object, options);
}
