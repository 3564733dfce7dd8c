// Runs assembly as the kernel of a manifest.

import { HsacoError, type Diagnostic } from "@hsaco/core";
import { type ManifestKernel, runKernel, type RunOptions } from "@hsaco/preset";

export type Buffers = Readonly<Record<string, ArrayBufferView>>;

export interface AssemblyRun extends Omit<RunOptions, "args"> {
  /** Further keys of the manifest's kernel. */
  readonly properties?: Partial<ManifestKernel>;
  /** The names of the buffers that are declared `const`. */
  readonly constNames?: readonly string[];
}

const FIRST_POINTER_SGPR = 20;

/**
 * Runs `body` in one wave unless `options` has another launch. Before it, the buffers' addresses are loaded into s[20:21],
 * s[22:23] and so on, v0 is the work-item's x ID and v1 is 4 times that.
 */
export async function runAssembly(
  target: string,
  body: string,
  buffers: Buffers,
  options: AssemblyRun = {},
): Promise<void> {
  const { properties, constNames = [], ...runOptions } = options;
  const names = Object.keys(buffers);
  const loads = names.map((name, index) => {
    const first = FIRST_POINTER_SGPR + 2 * index;
    return `s_load_dwordx2 s[${first}:${first + 1}], kernarg_ptr, arg.${name}`;
  });
  const asm = [...loads, "v_and_b32 v0, 0x3ff, v0", "v_lshlrev_b32 v1, 2, v0", body, "s_endpgm"].join("\n");
  const args = names.map((name) => ({ name, type: `global ${constNames.includes(name) ? "const " : ""}uint*` }));
  const laneCount = options.wavefrontSize ?? (target.startsWith("gfx9") ? 64 : 32);
  await runKernel(
    { target, kernels: [{ name: "k", args, code: { asm }, ...properties }] },
    { check: false, grid: laneCount, workgroupSize: options.grid ?? laneCount, args: buffers, ...runOptions },
  );
}

/** Returns the diagnostic of the `HsacoError` that `run` must be rejected with. */
export async function getFault(run: Promise<unknown>): Promise<Diagnostic> {
  const error = await run.then(
    () => new Error("the run has no fault"),
    (reason: unknown) => reason,
  );
  if (!(error instanceof HsacoError)) throw error;
  return error.diagnostics[0]!;
}

export const createSequence = <Value>(length: number, getValue: (index: number) => Value): Value[] =>
  Array.from({ length }, (_, index) => getValue(index));
