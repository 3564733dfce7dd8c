import { createContext, Script } from "node:vm";
// @ts-expect-error The package has types only for an entry that needs a bundler with WebAssembly modules.
import * as bindings from "gecko-profiler-demangle/index_bg.js";
import { createDemangler } from "@hsaco/scanner";
import { readModuleBytes } from "./demangler-module.ts";

/** Only a script that runs in a `node:vm` context can be stopped by a timeout. */
function createTimeoutRunner(): (action: () => string, timeoutMs: number) => string {
  const script = new Script("action()");
  let context: object | undefined;
  return (action, timeout) =>
    script.runInContext(Object.assign((context ??= createContext()), { action }), { timeout }) as string;
}

export const demangleName = createDemangler({ glue: bindings, readModuleBytes }, createTimeoutRunner());
