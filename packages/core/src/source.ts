import { fail } from "./diagnostics.ts";
import { LIMITS } from "./limits.ts";
import type { Source } from "./location.ts";

/** The encoding that each byte-order mark selects. Redirection in Windows PowerShell writes UTF-16LE. */
const ENCODINGS_BY_BOM: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

const detectEncoding = (bytes: Uint8Array): string => ENCODINGS_BY_BOM[bytes.subarray(0, 2).join()] ?? "utf-8";

/** Decodes the first `length` bytes as `decodeSource` does, but never throws. It is for detecting a file's format. */
export function peekText(bytes: Uint8Array, length = bytes.length): string {
  return new TextDecoder(detectEncoding(bytes)).decode(bytes.subarray(0, length));
}

/** Converts CR-only line breaks, since such a file would parse as one line, and a comment would hide its remainder. */
function createSource(name: string, text: string): Source {
  return { name, text: text.includes("\n") ? text : text.replaceAll("\r", "\n") };
}

/** Decodes a text input as UTF-8, or as its byte-order mark says, dropping the mark. */
export function decodeSource(name: string, content: Uint8Array | string): Source {
  const start = { file: name, byteOffset: 0 };
  if (content.length > LIMITS.textBytes) fail(`text input is limited to ${LIMITS.textBytes} bytes`, start);
  if (typeof content === "string") return createSource(name, content.replace(/^\uFEFF/, ""));
  const errorMessage = "this file is not UTF-8 text; save it as UTF-8";
  // UTF-16 without its mark is valid UTF-8, with every other byte zero.
  if (peekText(content, 4).includes("\0")) fail(errorMessage, start);
  try {
    return createSource(name, new TextDecoder(detectEncoding(content), { fatal: true }).decode(content));
  } catch {
    const text = peekText(content);
    return fail(errorMessage, text.includes("\0") ? start : { source: { name, text }, offset: text.indexOf("\uFFFD") });
  }
}
