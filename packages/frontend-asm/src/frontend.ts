import { decodeSource, DiagnosticList, fail, peekText, type CodeObject, type Frontend, type Source } from "@hsaco/core";
import type { ByteListing, ByteListingOptions } from "./instructions/byte-listing.ts";
import type { AssemblyContext } from "./options.ts";

// The assembler is imported on first use, which keeps it out of the start-up time of other commands.

/** Assembles `source` into a relocatable code object. Throws an `HsacoError` with all errors of the source. */
export async function assemble(source: Source, context: AssemblyContext): Promise<CodeObject> {
  const { assembleSource } = await import("./driver/assemble-source.ts");
  return (await assembleSource(source, context, "object"))!;
}

/** Passes each label, and each instruction with its encoding, to `context.print`. Symbols may be undefined. */
export async function listEncodings(source: Source, context: AssemblyContext): Promise<void> {
  const { assembleSource } = await import("./driver/assemble-source.ts");
  await assembleSource(source, context, "listing");
}

/** Disassembles bytes that are written as text, for the target and the wavefront size of `context.options`. */
export async function disassembleByteList(
  source: Source,
  { options = {}, diagnostics = new DiagnosticList() }: AssemblyContext,
  listingOptions?: ByteListingOptions,
): Promise<ByteListing> {
  const { loadInstructions } = await import("./driver/load-instructions.ts");
  const { listBytes } = await import("./instructions/byte-listing.ts");
  const instructionSet = await loadInstructions(options, options);
  if (!instructionSet) fail("disassembly needs a target whose instructions are known");
  return listBytes(source, instructionSet, diagnostics, {
    ...listingOptions,
    listsWholeRegisters: options.listsWholeRegisters,
  });
}

/** A file with an unknown extension is assembly if its first bytes contain one of these directives. */
const SIGNATURE_DIRECTIVE = /^[ \t]*\.(amdgcn_target|amdhsa_\w+|hsa_code_object_\w+|text|macro)\b(?!:)/m;
const SIGNATURE_SEARCH_BYTES = 2 ** 16;

export const assemblyFrontend: Frontend = {
  kind: "frontend",
  name: "asm",
  extensions: [".s", ".asm"],
  recognizes: (bytes) => SIGNATURE_DIRECTIVE.test(peekText(bytes, SIGNATURE_SEARCH_BYTES)),
  read: (input, context) => assemble(decodeSource(input.name, input.bytes), context),
  assemblerFor: async (module, context) =>
    (await import("./embedded/assemble.ts")).createFunctionAssembler(module, context),
};
