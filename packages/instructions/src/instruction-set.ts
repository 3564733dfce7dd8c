import { memoize, type WavefrontSize } from "@hsaco/core";
import { Decoder } from "./decoder/decoder.ts";
import { EncodingIndex } from "./decoder/encoding-index.ts";
import type { PrintableInstruction } from "./decoder/instruction.ts";
import type { Dialect } from "./encoder/candidate-forms.ts";
import { Encoder } from "./encoder/encoder.ts";
import { evaluateNumber } from "./encoder/number-evaluator.ts";
import type { Encoded, Evaluator } from "./encoder/types.ts";
import { FormatNames } from "./encodings/memory/buffer-format.ts";
import type { Catalog } from "./forms/catalog.ts";
import { loadCatalog } from "./forms/load-catalog.ts";

export interface InstructionSetOptions {
  /** Default: the processor's default. */
  readonly wavefrontSize?: WavefrontSize;
  /** From gfx12 on, accept and print register halves such as `v0.h` wherever LLVM does with `+real-true16`. */
  readonly true16?: boolean;
  /** On gfx12, let the two halves of a dual-issue instruction read the same VGPR, as releases after LLVM 22 do. */
  readonly acceptsSharedDualSources?: boolean;
  /** Accept lane masks of either size, as LLVM does when both wavefront size features are set. */
  readonly acceptsBothWavefrontSizes?: boolean;
}

type EncodeFunction = <Unresolved = never>(
  text: string,
  start?: number,
  end?: number,
  evaluate?: Evaluator<Unresolved>,
) => Encoded<Unresolved>;

/** The encoder and the decoder of one processor and wavefront size. */
export interface InstructionSet {
  readonly processor: string;
  readonly wavefrontSize: WavefrontSize;
  readonly decoder: Decoder;
  /**
   * Encodes the statement in `text[start, end)`, which begins with its mnemonic and contains no comment. Throws an
   * `InstructionError` if the statement is invalid.
   */
  readonly encode: EncodeFunction;
  /** Like `encode`, but allocates no result: the next call of either function overwrites the returned object. */
  readonly encodeTransient: EncodeFunction;
  /** Like `decoder.decode`, but returns `undefined` unless the instruction's text assembles to the same words. */
  decode(words: Uint32Array, index: number, end?: number): PrintableInstruction | undefined;
  /** Returns the name of a typed buffer instruction's format without its prefix, such as `8_8_UNORM`. */
  findBufferFormatName(this: void, format: number): string | undefined;
}

/** The index and its decoded operands depend only on the catalog, so all instruction sets of a target share them. */
const getEncodingIndex = memoize((catalog: Catalog) => new EncodingIndex(catalog));

const getDialects = memoize((_catalog: Catalog) => new Map<string, Dialect>());

/** Returns the same object for all dialects that equal `dialect`. */
function internDialect(dialect: Dialect): Dialect {
  const { catalog, otherCatalog, acceptsTrue16, acceptsSharedDualSources } = dialect;
  return getDialects(catalog).getOrInsert(
    [Boolean(otherCatalog), acceptsTrue16, acceptsSharedDualSources].join(),
    dialect,
  );
}

function copyEncoded<Unresolved>(encoded: Encoded<Unresolved>): Encoded<Unresolved> {
  const { words, wordCount, fixup, diagnostics, highestVgpr, highestAgpr, highestSgpr } = encoded;
  const copiedWords = new Uint32Array(wordCount);
  for (let index = 0; index < wordCount; index++) copiedWords[index] = words[index]!;
  return { words: copiedWords, wordCount, fixup, diagnostics, highestVgpr, highestAgpr, highestSgpr };
}

/** Loads the tables of one processor, such as `gfx942` or `gfx11-generic`. */
export async function loadInstructionSet(
  processorName: string,
  options: InstructionSetOptions = {},
): Promise<InstructionSet> {
  const { true16: acceptsTrue16 = false, acceptsBothWavefrontSizes, acceptsSharedDualSources } = options;
  const catalog = await loadCatalog(processorName, options.wavefrontSize);
  const { processor, wavefrontSize } = catalog;
  const otherSize = acceptsBothWavefrontSizes && processor.wavefrontSizes.find((size) => size !== wavefrontSize);
  const otherCatalog = otherSize ? await loadCatalog(processorName, otherSize) : undefined;
  const encoder = new Encoder(internDialect({ catalog, otherCatalog, acceptsTrue16, acceptsSharedDualSources }));
  const decoder = new Decoder(getEncodingIndex(catalog), acceptsTrue16, acceptsSharedDualSources);
  const encodeTransient = <Unresolved>(
    text: string,
    start = 0,
    end = text.length,
    evaluate: Evaluator<Unresolved> = evaluateNumber,
  ): Encoded<Unresolved> => encoder.encode(text, start, end, evaluate) as Encoded<Unresolved>;
  return {
    processor: processor.name,
    wavefrontSize,
    decoder,
    encode: (text, start, end, evaluate) => copyEncoded(encodeTransient(text, start, end, evaluate)),
    encodeTransient,
    findBufferFormatName: (format) => new FormatNames(catalog).findShortName(format),
    decode(words, index, end) {
      const instruction = decoder.decode(words, index, end);
      return instruction?.isExact ? instruction : undefined;
    },
  };
}
