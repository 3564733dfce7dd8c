import type { Diagnostic, Host, OptionSchema } from "@hsaco/core";

/** The options of every function that searches binaries. */
export interface SearchOptions {
  /** Selects code objects by target: `gfx90a` matches every setting, `gfx90a:xnack-` the objects that run with it. */
  readonly targets?: readonly string[];
  /** Resolves paths. The `hsaco` package defaults to the file system. */
  readonly host?: Host;
  /** Receives each read error, and the remaining results are returned. Without it, errors are thrown at the end. */
  readonly onError?: (error: Diagnostic) => void;
  readonly onWarning?: (warning: Diagnostic) => void;
  /** Called before the first result with each named path, and with each file of a directory that holds device code. */
  readonly onFile?: (path: string) => void;
  /** Called after each code object or compressed bundle. */
  readonly onProgress?: (doneBytes: number, totalBytes: number) => void;
  /** The modules that `plugins` came from. Without them, a scan with plugins stays on one thread. */
  readonly pluginModules?: readonly string[];
  /** The thread count, including the calling thread. The default depends on the input size and the core count. */
  readonly threads?: number;
}

export const SEARCH_OPTION_SCHEMA: OptionSchema<SearchOptions> = {
  targets: "strings",
  host: "object",
  onError: "function",
  onWarning: "function",
  onFile: "function",
  onProgress: "function",
  pluginModules: "strings",
  threads: "count",
};
