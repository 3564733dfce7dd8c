import type { Origin } from "@hsaco/analysis";
import { decodeUtf8, fail, type OptionSchema, quoteName, validateOptions } from "@hsaco/core";
import {
  type BinaryInputs,
  type Disassembly,
  type DisassemblyCandidates,
  type DisassemblySelection,
  NO_CODE_OBJECT_MESSAGE,
} from "@hsaco/scanner";
import { type ReadOptions, scanBinaries, SCAN_OPTION_SCHEMA, type ScanOptions } from "./scan.ts";

export interface DisassembleOptions extends ReadOptions, DisassemblySelection {}

const DISASSEMBLE_OPTION_SCHEMA: OptionSchema<DisassembleOptions> = {
  ...SCAN_OPTION_SCHEMA,
  kernels: "strings",
  annotate: "boolean",
};

/** Throws an error that names the option which excluded every code object. `objectCount` objects matched `targets`. */
function failOnEmptySelection({ kernels, targets }: DisassembleOptions, objectCount: number): never {
  if (objectCount > 0)
    fail(`no kernel matches ${kernels!.map(quoteName).join(" or ")}; "hsaco inspect" lists the names`);
  // The scan has already reported which targets the inputs have.
  return fail(`${NO_CODE_OBJECT_MESSAGE}${targets?.length ? ` for ${targets.join(" or ")}` : ""} to disassemble`);
}

/**
 * Returns the source text of the code object that `targets` and `kernels` select. Throws unless exactly one matches.
 */
export async function disassemble(inputs: BinaryInputs, options?: DisassembleOptions): Promise<string> {
  return decodeUtf8(await disassembleToBytes(inputs, options));
}

/** Like `disassemble`, but returns UTF-8, which avoids a conversion if the text is written to a file. */
export async function disassembleToBytes(
  inputs: BinaryInputs,
  options: DisassembleOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  validateOptions(options, DISASSEMBLE_OPTION_SCHEMA);
  const candidates: DisassemblyCandidates = { targets: [] };
  const results = await Array.fromAsync(
    scanBinaries(inputs, "disassembly-candidate", { ...options, candidates, threads: 1 }),
  );
  const { targets, disassembleFirst } = candidates;
  if (!disassembleFirst) failOnEmptySelection(options, results.length);
  if (targets.length > 1) {
    const reason = `found ${targets.length} code objects (${[...new Set(targets)].join(", ")}), and a source file holds one`;
    fail(`${reason}; choose with --target or --kernel, or name a directory with -o`);
  }
  const { bytes, warnings } = await disassembleFirst();
  for (const warning of warnings) options.onWarning?.(warning);
  return bytes;
}

/**
 * Yields the source text of each code object, except those that have none of `kernels`. A warning is reported only for
 * the first object that has it; the text of each object has comments for its own.
 */
export async function* disassembleEach(
  inputs: BinaryInputs,
  options: DisassembleOptions & ScanOptions = {},
): AsyncGenerator<Origin & Omit<Disassembly, "warnings">> {
  validateOptions(options, DISASSEMBLE_OPTION_SCHEMA);
  let objectCount = 0;
  let hasOutput = false;
  const reportedMessages = new Set<string>();
  for await (const { origin, value } of scanBinaries(inputs, "disassemble", options)) {
    objectCount++;
    if (!value) continue;
    hasOutput = true;
    for (const warning of value.warnings) {
      if (!reportedMessages.has(warning.message)) options.onWarning?.(warning);
      reportedMessages.add(warning.message);
    }
    yield { ...origin, target: value.target, bytes: value.bytes };
  }
  if (!hasOutput) failOnEmptySelection(options, objectCount);
}
