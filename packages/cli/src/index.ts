// The API of the `hsaco` package: the preset's API, with paths resolved in the file system.
import { nodeHost } from "@hsaco/host-node";
import * as preset from "@hsaco/preset";
import * as viewer from "@hsaco/viewer";

export * from "@hsaco/conformance";
export * from "@hsaco/preset";
export type { ReportOptions } from "@hsaco/viewer";

/** Wraps `action` so that the `host` of its options defaults to the file system. */
function bindToFileSystem<Action extends (...args: never[]) => unknown>(action: Action, optionsIndex = 1): Action {
  return ((...args: unknown[]) => {
    const options = args[optionsIndex] ?? {};
    // `action` rejects options of any other type.
    if (typeof options === "object" && !Array.isArray(options))
      args[optionsIndex] = { ...options, host: Reflect.get(options, "host") ?? nodeHost };
    return action(...(args as never[]));
  }) as unknown as Action;
}

export const abi: typeof preset.abi = bindToFileSystem(preset.abi);
export const analyzeEach: typeof preset.analyzeEach = bindToFileSystem(preset.analyzeEach);
export const analyzeKernels: typeof preset.analyzeKernels = bindToFileSystem(preset.analyzeKernels);
export const build: typeof preset.build = bindToFileSystem(preset.build);
export const bundle: typeof preset.bundle = bindToFileSystem(preset.bundle);
export const check: typeof preset.check = bindToFileSystem(preset.check);
export const diff: typeof preset.diff = bindToFileSystem(preset.diff, 2);
export const disassemble: typeof preset.disassemble = bindToFileSystem(preset.disassemble);
export const disassembleEach: typeof preset.disassembleEach = bindToFileSystem(preset.disassembleEach);
export const disassembleToBytes: typeof preset.disassembleToBytes = bindToFileSystem(preset.disassembleToBytes);
export const explainAbi: typeof preset.explainAbi = bindToFileSystem(preset.explainAbi, 2);
export const extract: typeof preset.extract = bindToFileSystem(preset.extract);
export const inspect: typeof preset.inspect = bindToFileSystem(preset.inspect);
export const inspectEach: typeof preset.inspectEach = bindToFileSystem(preset.inspectEach);
export const read: typeof preset.read = bindToFileSystem(preset.read);
export const readEach: typeof preset.readEach = bindToFileSystem(preset.readEach);
export const readMetadata: typeof preset.readMetadata = bindToFileSystem(preset.readMetadata);
export const replaceCodeObject: typeof preset.replaceCodeObject = bindToFileSystem(preset.replaceCodeObject, 2);
export const report: typeof viewer.report = bindToFileSystem(viewer.report);
export const runKernel: typeof preset.runKernel = bindToFileSystem(preset.runKernel);
