// Disassembles bytes that are written as text, as `llvm-mc -disassemble` does.

import {
  createDataView,
  type DiagnosticList,
  fail,
  quoteName,
  type Source,
  tryOrUndefined,
  WORD_SIZE,
} from "@hsaco/core";
import type { InstructionSet, PrintableInstruction } from "@hsaco/instructions";
import type { AssemblyOptions } from "../options.ts";
import { formatEncodingLine, removeHalfSuffixes } from "./listing.ts";

export interface ByteListingOptions {
  /** Whether the input is pairs of hexadecimal digits, instead of one integer for each byte. */
  readonly isHex?: boolean;
  readonly showsEncoding?: boolean;
}

export interface ByteListing {
  readonly lines: readonly string[];
  /** False if a group in brackets holds an invalid encoding. */
  readonly isValid: boolean;
}

/** Consecutive bytes, each with its offset in the source text. */
interface ByteGroup {
  readonly bytes: number[];
  readonly offsets: number[];
  /** A group in brackets ends at its first invalid encoding. */
  readonly isBracketed: boolean;
}

const TOKEN = /#.*|[[\]]|[^\s,#[\]]+/g;
const BYTE_INTEGER = /^(?:0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;

/** Returns `undefined` if `token` is not a byte, or with `isHex` a sequence of bytes. */
function parseBytes(token: string, isHex: boolean): ArrayLike<number> | undefined {
  if (isHex) return /^[\da-f]+$/i.test(token) && token.length % 2 === 0 ? Uint8Array.fromHex(token) : undefined;
  const value = BYTE_INTEGER.test(token) ? Number(token.replace(/^0(?=\d)/, "0o")) : Infinity;
  return value <= 0xff ? [value] : undefined;
}

function parseGroups(source: Source, isHex: boolean): ByteGroup[] {
  const groups: ByteGroup[] = [{ bytes: [], offsets: [], isBracketed: false }];
  let openingOffset = 0;
  for (const { 0: token, index: offset } of source.text.matchAll(TOKEN)) {
    const group = groups.at(-1)!;
    if (token === "[" || token === "]") {
      if (group.isBracketed === (token === "["))
        fail(group.isBracketed ? "brackets cannot be nested" : 'this "]" has no "["', { source, offset });
      groups.push({ bytes: [], offsets: [], isBracketed: !group.isBracketed });
      openingOffset = offset;
    } else if (!token.startsWith("#")) {
      const expected = isHex ? "pairs of hexadecimal digits" : "an integer from 0 to 255";
      const bytes =
        parseBytes(token, isHex) ?? fail(`expected ${expected}, found ${quoteName(token)}`, { source, offset });
      for (let index = 0; index < bytes.length; index++) {
        group.bytes.push(bytes[index]!);
        group.offsets.push(offset + 2 * index);
      }
    }
  }
  if (groups.at(-1)!.isBracketed) fail('this "[" has no "]"', { source, offset: openingOffset });
  return groups;
}

/** Like LLVM, it returns the encoding of the printed text, which lacks any bits that the instruction ignores. */
function getCanonicalWords(
  instructionSet: InstructionSet,
  { text, isExact }: PrintableInstruction,
  words: Uint32Array,
): Uint32Array {
  return isExact ? words : (tryOrUndefined(() => instructionSet.encode(text).words) ?? words);
}

/** Disassembles the bytes in `source`. Each invalid encoding is a warning in `diagnostics`. */
export function listBytes(
  source: Source,
  instructionSet: InstructionSet,
  diagnostics: DiagnosticList,
  {
    isHex = false,
    showsEncoding,
    listsWholeRegisters,
  }: ByteListingOptions & Pick<AssemblyOptions, "listsWholeRegisters">,
): ByteListing {
  const lines: string[] = [];
  let isValid = true;
  for (const { bytes, offsets, isBracketed } of parseGroups(source, isHex)) {
    const view = createDataView(Uint8Array.from(bytes));
    const words = Uint32Array.from({ length: bytes.length / WORD_SIZE }, (_, index) =>
      view.getUint32(index * WORD_SIZE, true),
    );
    for (let index = 0; index * WORD_SIZE < bytes.length;) {
      const instruction = index < words.length ? instructionSet.decoder.decode(words, index) : undefined;
      if (instruction) {
        const encoding = words.subarray(index, (index += instruction.wordCount));
        const text = listsWholeRegisters ? removeHalfSuffixes(instruction.text) : instruction.text;
        lines.push(
          showsEncoding
            ? formatEncodingLine(text, getCanonicalWords(instructionSet, instruction, encoding))
            : `\t${text}`,
        );
        continue;
      }
      diagnostics.warning("invalid instruction encoding", { source, offset: offsets[index++ * WORD_SIZE]! });
      isValid &&= !isBracketed;
      if (isBracketed) break;
    }
  }
  return { lines, isValid };
}
