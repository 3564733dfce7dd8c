import { peekText, type Frontend } from "@hsaco/core";

const SNIFFED_BYTES = 2 ** 16;

export const manifestFrontend: Frontend = {
  kind: "frontend",
  name: "manifest",
  extensions: [".yaml", ".yml", ".json"],
  recognizes: (bytes) => /(^|[{,]\s*)["']?(target|kernels|ir)["']?\s*:/m.test(peekText(bytes, SNIFFED_BYTES)),
  // The text parsers are loaded only if a manifest is a file.
  read: async (input, context) => (await import("./read-file.ts")).readManifestFile(input, context),
};
