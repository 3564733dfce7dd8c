import { validateOptions } from "@hsaco/core";
import type { DispatchOptions, RunResult } from "@hsaco/emulator";
import type { CheckInput } from "./input-kind.ts";
import { LOAD_OPTION_SCHEMA, loadKernel, type LoadOptions } from "./load-kernel.ts";

export interface RunOptions extends LoadOptions, DispatchOptions {}

/**
 * Runs one kernel of a binary on the CPU; a source is built first. A typed array that `options.args` gives for a
 * pointer is updated in place. A fault throws an `HsacoError`.
 */
export async function runKernel(input: CheckInput | readonly CheckInput[], options: RunOptions): Promise<RunResult> {
  const { dispatchKernel, DISPATCH_OPTION_SCHEMA } = await import("@hsaco/emulator");
  validateOptions(options, { ...LOAD_OPTION_SCHEMA, ...DISPATCH_OPTION_SCHEMA });
  const selectOptions = (schema: object): object =>
    Object.fromEntries(Object.entries(options ?? {}).filter(([key]) => Object.hasOwn(schema, key)));
  const kernel = await loadKernel(input, selectOptions(LOAD_OPTION_SCHEMA));
  return await dispatchKernel(kernel, selectOptions(DISPATCH_OPTION_SCHEMA));
}
