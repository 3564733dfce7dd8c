import type { Command } from "commander";
import { decodeUtf8, type Note, escapeControlCharacters, escapeJsonControlCharacters } from "@hsaco/core";
import { readMetadata } from "@hsaco/preset";
import { toApiInput } from "../files.ts";
import { defineCommand, createJsonOption } from "../options.ts";
import { escapeMultilineText, printDiagnostics } from "../output.ts";
import { BINARY_OPERANDS, type ScanFlags, createScanOptions, formatOrigin, addScanFlags } from "../scan-options.ts";
import { writeStandardOutput, writeJsonArray } from "../stream-output.ts";

interface MetadataFlags extends ScanFlags {
  readonly notes?: boolean;
  readonly json?: boolean;
}

function toJsonValue(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const originalValue = this[key];
  if (originalValue instanceof Uint8Array) return originalValue.toHex();
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value;
}

function formatNoteComment({ name, type, payload }: Note): string {
  const text = decodeUtf8(payload).replace(/(?<!\0)\0+$/, "");
  const content = /^[ -~\n]{4,}$/.test(text) ? JSON.stringify(text) : payload.toHex();
  return `# note ${escapeControlCharacters(name)}, type ${type}, ${payload.length} bytes: ${content}\n`;
}

export const command: Command = addScanFlags(
  defineCommand("metadata", "Print the metadata of each code object as YAML, as llvm-readelf does", [
    "kernel.hsaco",
    "librocrand.so --target gfx1030",
    "kernel.hsaco --json",
  ])
    .argument("<file...>", BINARY_OPERANDS)
    .option("--notes", "add every other note, as a comment")
    .addOption(createJsonOption()),
).action(async (files: string[], flags: MetadataFlags) => {
  const objects = readMetadata(files.map(toApiInput), { ...(await createScanOptions(flags)), yaml: !flags.json });
  if (flags.json)
    return await writeJsonArray(objects, (object) =>
      escapeJsonControlCharacters(JSON.stringify(object, toJsonValue, 2)),
    );
  for await (const object of objects) {
    const { file, path, target, yaml, otherNotes } = object;
    const isWholeInput = files.length === 1 && path.length === 0 && (file === files[0] || files[0] === "-");
    if (!isWholeInput) await writeStandardOutput(`# ${formatOrigin(object)}: ${escapeControlCharacters(target)}\n`);
    if (flags.notes) await writeStandardOutput(otherNotes.map(formatNoteComment).join(""));
    if (yaml) await writeStandardOutput(escapeMultilineText(yaml));
    else printDiagnostics([{ severity: "warning", file, message: `the ${target} code object has no metadata note` }]);
  }
});
