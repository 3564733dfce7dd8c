import type { BinaryHost } from "@hsaco/core";
import { isDirectory, listFiles, findRegularFile, listDirectory } from "./list-files.ts";
import { openFile } from "./open-file.ts";
import { shareWork } from "./worker-pool.ts";
import { nodeCodec } from "./codec.ts";

export const binaryHost: BinaryHost = {
  openFile,
  findRegularFile,
  listDirectory,
  isDirectory,
  listFiles,
  share: (work) => shareWork(work, new URL("./scan-worker.js", import.meta.url)),
  loadDemangler: async () => (await import("./demangler.ts")).demangleName,
  codec: nodeCodec,
};
