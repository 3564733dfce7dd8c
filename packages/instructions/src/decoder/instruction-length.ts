import { getField } from "../forms/bits.ts";
import type { Catalog } from "../forms/catalog.ts";
import { LITERAL_64_CODE, LITERAL_CODE } from "../forms/constant-types.ts";
import type { Encoding } from "../forms/encoding.ts";

/** The first major version in which the 64-bit vector encodings accept a literal. */
const FIRST_MAJOR_WITH_VOP3_LITERAL = 10;

/** Returns the length in words of an instruction of `encoding`, from its fields alone and without its opcode. */
export function computeEncodedLength(encoding: Encoding, words: Uint32Array, catalog: Catalog): number {
  const { wordCount, fields, literalFields = [] } = encoding;
  if (fields["nsa"]) return wordCount + getField(words, fields["nsa"]);
  if (wordCount > 1 && catalog.processor.isaVersion.major < FIRST_MAJOR_WITH_VOP3_LITERAL) return wordCount;
  const sourceCodes = literalFields.map((field) => getField(words, field));
  if (sourceCodes.includes(LITERAL_CODE)) return wordCount + 1;
  const hasLiteral64 = wordCount === 1 && catalog.getNamedValues("features").has("literal64");
  return hasLiteral64 && sourceCodes.includes(LITERAL_64_CODE) ? wordCount + 2 : wordCount;
}
