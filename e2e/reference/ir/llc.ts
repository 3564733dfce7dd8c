import type { CodeObject } from "@hsaco/core";
import { build, type BuildOptions } from "@hsaco/preset";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { readObject } from "@hsaco/tools/samples/read";
import { getLlvmFlags, runAttributor, type Configuration } from "./opt.ts";

/**
 * Compiles `ir` with the reference release. llc 16 runs the attributor itself, and llc 22 needs opt to run it first.
 */
export function compileWithLlc(ir: string, configuration: Configuration, infer = true): CodeObject {
  const release = getReferenceRelease(configuration.version);
  const input = release === 22 && infer ? runAttributor(ir, configuration) : ir;
  return readObject(runTool(`llc-${release}`, [...getLlvmFlags(configuration), "-filetype=obj"], input));
}

/** Builds `ir`. Like llc, this accepts a required work-group size above "amdgpu-flat-work-group-size". */
export async function buildWithHsaco(
  ir: string,
  { processor, version }: Configuration,
  options: BuildOptions = {},
): Promise<CodeObject> {
  return readObject(
    await build(
      { name: "input.ll", content: ir },
      { target: processor, codeObjectVersion: version, emit: "relocatable", allow: ["workgroup-size"], ...options },
    ),
  );
}
