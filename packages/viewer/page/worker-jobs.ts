// @ts-expect-error The package has types only for an entry that needs a bundler with WebAssembly modules.
import * as glue from "gecko-profiler-demangle/index_bg.js";
import { fail } from "@hsaco/core";
import { scanBinaries } from "@hsaco/preset/internal";
import { createDemangler } from "@hsaco/scanner";
import { collectReport } from "../src/collect.ts";
import { compareReport } from "../src/compare.ts";
import { toKernelCode } from "../src/kernel-code.ts";
import type { Jobs, Reply } from "./messages.ts";

export const sendReply = (message: Reply): void => postMessage(message);

const onProgress = (doneBytes: number, totalBytes: number): void =>
  sendReply({ kind: "progress", fraction: doneBytes / totalBytes });

/** Read errors are listed as findings, so `onError` ignores them. */
const READ_OPTIONS = { onProgress, onError: (): void => {} };

export const JOB_HANDLERS: { [Job in keyof Jobs]: (input: Jobs[Job]["input"]) => Promise<Jobs[Job]["result"]> } = {
  read: (files) => collectReport(files, { ...READ_OPTIONS, code: false }),

  check: async (files) => (await collectReport(files, READ_OPTIONS)).findings,

  async compare({ current, against }) {
    const data =
      "kernels" in current ? current : await collectReport(current, { onProgress, code: false, codeHash: true });
    return await compareReport(data, against, { onProgress });
  },

  async extract({ files, origin: { path, offset } }) {
    const errorMessages: string[] = [];
    const onError = ({ message }: { message: string }): void => void errorMessages.push(message);
    for await (const { origin, value } of scanBinaries(files, "extract", { objectPath: path, onError })) {
      if (origin.offset === offset && String(origin.path) === String(path)) return new Blob([value.bytes]);
    }
    return fail(errorMessages[0] ?? "the code object is no longer in the file");
  },

  async analyze({ content, name, dynamicLds }) {
    const [result] = await Array.fromAsync(
      scanBinaries(content, "analyze", { names: [name], listing: true, dynamicLds }),
    );
    return toKernelCode(result!.value.kernels[0] ?? fail("the code object has no code for this kernel"));
  },

  async demangle({ names, moduleBytes }) {
    // The page enforces the timeout, because only it can terminate the worker.
    const demangle = createDemangler({ glue, readModuleBytes: () => moduleBytes }, (action) => action());
    sendReply({ kind: "progress", fraction: 0 });
    for (const name of names) sendReply({ kind: "demangled", name: demangle(name) });
  },
};
