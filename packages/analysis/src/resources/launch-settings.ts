import { fail, type OptionSchema, quoteName } from "@hsaco/core";
import { createNameFilter } from "./select.ts";

export interface LaunchOptions {
  /**
   * The LDS bytes that a launch adds to the static size: of every kernel, or by kernel pattern, where the last match
   * applies. It overrides the JSON file beside a Triton kernel.
   */
  readonly dynamicLds?: number | Readonly<Record<string, number>>;
}

export const LAUNCH_OPTION_SCHEMA: OptionSchema<LaunchOptions> = { dynamicLds: ["count", "object"] };

/** What is known about the launches of a kernel, beyond its metadata. */
export interface KernelLaunch {
  readonly dynamicLds: number;
  readonly workgroupSize?: number;
}

export type LaunchResolver = (kernelName: string) => KernelLaunch | undefined;

/** Returns the patterns and sizes of the option `dynamicLds`. Throws if a size is invalid. */
export function listDynamicLdsSizes({ dynamicLds = {} }: LaunchOptions): [pattern: string, size: number][] {
  const sizes = Object.entries(typeof dynamicLds === "number" ? { "*": dynamicLds } : dynamicLds);
  for (const [pattern, size] of sizes) {
    if (!Number.isSafeInteger(size) || size < 0)
      fail(`the dynamic LDS of ${quoteName(pattern)} must be a non-negative integer`);
  }
  return sizes;
}

/** Combines `options` with `fileLaunch`, the settings from a file beside the code object. */
export function createLaunchResolver(
  options: LaunchOptions,
  fileLaunch?: KernelLaunch,
  demangle?: (name: string) => string,
): LaunchResolver {
  const rules = listDynamicLdsSizes(options).map(([pattern, size]) => ({
    matches: createNameFilter([pattern], demangle),
    size,
  }));
  if (rules.length === 0) return () => fileLaunch;
  return (kernelName) => {
    const rule = rules.findLast(({ matches }) => matches(kernelName));
    return rule ? { ...fileLaunch, dynamicLds: rule.size } : fileLaunch;
  };
}
