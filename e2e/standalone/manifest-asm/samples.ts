import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { HsacoError, type Diagnostic } from "@hsaco/core";
import { abi, type KernelReport, type Manifest, type ManifestKernel } from "@hsaco/preset";

export const readExample = (name: string): string =>
  readFileSync(new URL(`../../../examples/${name}.yaml`, import.meta.url), "utf8");

/** Keys to add to the kernel, and under `topLevel` to the manifest. */
export type ManifestOverrides = Partial<ManifestKernel> & { topLevel?: Partial<Manifest> };

export const POINTER_ARGUMENT = { name: "p", type: "global float*" };

/** Creates a manifest with the one kernel `k`, whose code is `asm` followed by `s_endpgm`. */
export function createManifest(target: string, asm: string, { topLevel, ...kernel }: ManifestOverrides = {}): Manifest {
  return {
    target,
    kernels: [{ name: "k", args: [POINTER_ARGUMENT], code: { asm: `${asm}\ns_endpgm` }, ...kernel }],
    ...topLevel,
  };
}

/** Returns the ABI report of the kernel, and expects no warnings. */
export async function getKernelReport(
  target: string,
  asm: string,
  overrides?: ManifestOverrides,
): Promise<KernelReport> {
  const warnings: Diagnostic[] = [];
  const { kernels } = await abi(createManifest(target, asm, overrides), {
    onWarning: (warning) => warnings.push(warning),
  });
  expect(warnings).toEqual([]);
  return kernels[0]!;
}

/** Returns the `HsacoError` with which `result` is expected to reject. */
export async function captureError(result: Promise<unknown>): Promise<HsacoError> {
  const error = await result.then(() => undefined).catch((exception: unknown) => exception);
  expect(error).toBeInstanceOf(HsacoError);
  return error as HsacoError;
}
