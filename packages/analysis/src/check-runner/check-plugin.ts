import type { CheckRegistration, CheckRule } from "@hsaco/core";
import type { KernelContext } from "./kernel-context.ts";
import type { ObjectContext } from "./object-context.ts";
import type { FunctionContext, KernelCodeContext } from "./code-context.ts";

/** A check: the rules that it reports, and the hooks that look for violations of them. Every hook is optional. */
export interface CheckPlugin<Rule extends string = string> extends CheckRegistration {
  readonly rules: Readonly<Record<Rule, CheckRule>>;
  /** Called once for each code object, including one that is not for the HSA runtime. */
  checkObject?(this: void, context: ObjectContext<Rule>): void;
  /** Called once for each kernel, including one whose descriptor or metadata is missing. */
  checkKernel?(this: void, context: KernelContext<Rule>): void;
  /** Called once for each kernel whose code could be decoded, with that code and the code of its callees. */
  checkKernelCode?(this: void, context: KernelCodeContext<Rule>): void;
  /** Called once for each decoded function: a kernel's own, a callee, or one that no kernel is known to call. */
  checkFunction?(this: void, context: FunctionContext<Rule>): void;
}
