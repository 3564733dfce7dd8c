import { spawnSync } from "node:child_process";
import { getScratchPath } from "@hsaco/testing/scratch";

export interface ToolResult {
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Runs a reference tool such as `llc-22`. A missing tool is an error: comparisons are never skipped. */
export function tryTool(tool: string, args: readonly string[], input?: string | Uint8Array): ToolResult {
  const { status, stdout, stderr, error } = spawnSync(tool, args, { input, maxBuffer: 2 ** 31 });
  if (error && "code" in error && error.code === "ENOENT") {
    throw new Error(`${tool} is not installed; .ci/install-references installs it`);
  }
  return { status, stdout, stderr: String(stderr) };
}

/** Runs a reference tool and returns its standard output. Throws if the tool fails. */
export function runTool(tool: string, args: readonly string[], input?: string | Uint8Array): Buffer {
  const { status, stdout, stderr } = tryTool(tool, args, input);
  if (status !== 0) throw new Error(`${tool} ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

/** Links relocatable objects with `ld.lld -shared`. */
export function linkShared(objects: readonly Uint8Array[], linker = "ld.lld-22"): Buffer {
  const inputs = objects.map((object, index) => getScratchPath(`link-input-${index}.o`, object));
  return runTool(linker, ["-shared", ...inputs, "-o", "-"]);
}
