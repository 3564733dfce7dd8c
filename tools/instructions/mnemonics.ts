import { readdirSync, readFileSync } from "node:fs";
import type { AssemblyResult } from "./llvm.ts";
import type { LlvmMcClient } from "./llvm-mc-client.ts";

const SYNTAX_PAGE_DIRECTORY = "/usr/share/doc/llvm-22-doc/html/_sources/AMDGPU/";

export const stripSuffix = (mnemonic: string): string => mnemonic.replace(/(_e64_dpp|_e32|_e64|_dpp|_sdwa)$/, "");

/** Returns the mnemonic of a statement, without its encoding suffix. */
export const getMnemonic = (line: string): string => stripSuffix(line.split(" ", 1)[0]!);

/**
 * Reads the mnemonics on LLVM's syntax pages. They are the only source for gfx6 and gfx7, which have no disassembler.
 */
export function readDocumentedMnemonics(): string[] {
  const pages = readdirSync(SYNTAX_PAGE_DIRECTORY).filter((file) => file.startsWith("AMDGPUAsmGFX"));
  const names = pages.flatMap(
    (page) => readFileSync(SYNTAX_PAGE_DIRECTORY + page, "utf8").match(/(?<=^ {4})[a-z]\w+/gm) ?? [],
  );
  return [...new Set(names.map(stripSuffix))];
}

export const isUnknownMnemonic = ({ text }: AssemblyResult): boolean =>
  /^(invalid instruction|instruction not supported)/.test(text);

/** Returns the `candidates` that the target supports, sorted. The names of other generations reveal its aliases. */
export async function filterSupportedMnemonics(llvmMc: LlvmMcClient, candidates: Iterable<string>): Promise<string[]> {
  const names = [...new Set(candidates)].sort();
  const results = await llvmMc.assembleWithText(names);
  return names.filter((_, index) => !isUnknownMnemonic(results[index]!));
}
