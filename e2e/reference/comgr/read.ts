import { fileURLToPath } from "node:url";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";

/** comgr returns every scalar as text. */
export interface ComgrView {
  readonly metadata: Record<string, unknown>;
  readonly symbols: Record<string, { readonly address: number; readonly size: number }>;
}

let client: string | undefined;

/** Reads the metadata and symbols of a loadable code object with AMD's comgr library. */
export function readWithComgr(bytes: Uint8Array): ComgrView {
  if (!client) {
    client = getScratchPath("comgr-client");
    runTool("clang-22", [fileURLToPath(new URL("client.c", import.meta.url)), "-lamd_comgr", "-o", client]);
  }
  return JSON.parse(String(runTool(client, [getScratchPath("comgr-input", bytes)]))) as ComgrView;
}
