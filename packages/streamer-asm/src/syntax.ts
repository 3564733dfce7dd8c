import { ASSEMBLY_IDENTIFIER, decodeUtf8, fail, formatSymbolName, type Location, quoteName } from "@hsaco/core";
import { type Expression, isQuotableVerbatim } from "@hsaco/disassembler";

/** Quotes `name` for a directive that does not process escape sequences. `description` is for the error message. */
export function formatVerbatimName(description: string, name: string, location?: Location): string {
  if (!isQuotableVerbatim(name)) fail(`assembly cannot spell the ${description} name ${quoteName(name)}`, location);
  return ASSEMBLY_IDENTIFIER.test(name) ? name : `"${name}"`;
}

export function isPrintableAscii(byte: number): boolean {
  return byte >= 0x20 && byte < 0x7f;
}

const ESCAPE_SEQUENCES: Readonly<Record<number, string>> = { 9: "\\t", 10: "\\n", 34: '\\"', 92: "\\\\" };

function formatStringByte(byte: number): string {
  if (ESCAPE_SEQUENCES[byte]) return ESCAPE_SEQUENCES[byte];
  return isPrintableAscii(byte) ? String.fromCharCode(byte) : `\\${byte.toString(8).padStart(3, "0")}`;
}

export function formatStringLiteral(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  return `"${/[^ -~]|["\\]/.test(text) ? Array.from(bytes, formatStringByte).join("") : text}"`;
}

/** Formats `value` in hexadecimal, padded with zeros to `byteCount` bytes. */
export function formatHex(value: number, byteCount: number): string {
  return `0x${value.toString(16).padStart(2 * byteCount, "0")}`;
}

/** Formats a term that is added to an expression: `+4`, `-4`, or nothing for 0. */
export function formatAddend(addend: bigint | number): string {
  return addend < 0 ? String(addend) : addend > 0 ? `+${addend}` : "";
}

export function formatExpression(expression: Expression): string {
  if (typeof expression === "bigint") return String(expression);
  const addend = formatAddend(expression.addend);
  if ("minuend" in expression) {
    const { minuend, subtrahend, half } = expression;
    const difference = `${formatSymbolName(minuend)}-${formatSymbolName(subtrahend)}${addend}`;
    return half ? `(${difference})${half === "low" ? "&0xffffffff" : ">>32"}` : difference;
  }
  const { symbol, specifier, pcLabel, isPcRelative } = expression;
  const reference = `${formatSymbolName(symbol)}${specifier ? `@${specifier}` : ""}${addend}`;
  return `${reference}${pcLabel ? `+(.-${pcLabel})` : ""}${isPcRelative ? "-." : ""}`;
}
