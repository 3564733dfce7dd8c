import { loadInstructionSet } from "@hsaco/instructions";
import { assembleLines } from "@hsaco/tools/instructions/llvm";
import type { Target } from "@hsaco/tools/instructions/targets";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";

/** Adds the instructions that llvm-objdump finds in `object` to `instructions`, which maps hexadecimal words to text. */
export function dumpInstructions(
  target: Target,
  object: Uint8Array,
  instructions = new Map<string, string>(),
): Map<string, string> {
  const options = ["-d", `--mattr=+wavefrontsize${target.wavefrontSize}`, getScratchPath("instructions.o", object)];
  const listing = runTool("llvm-objdump-22", options).toString("latin1");
  for (const [, text, words] of listing.matchAll(/^\t(\S.*?) *\/\/ [\dA-F]+:((?: [\dA-F]{8})+)/gm))
    instructions.set(words!, text!);
  // Zero words are padding. llvm-objdump prints them as an instruction that exceeds the constant bus limit.
  instructions.delete(" 00000000");
  return instructions;
}

export interface RoundTripResult {
  readonly exactCount: number;
  /** The instructions whose llvm-objdump text llvm-mc assembles to other bits. */
  readonly inexactTexts: string[];
  readonly mismatches: string[];
}

/** Decodes each instruction, which must give llvm-objdump's text, and encodes that text, which must give the words. */
export async function checkRoundTrips(
  target: Target,
  instructions: ReadonlyMap<string, string>,
): Promise<RoundTripResult> {
  const isa = await loadInstructionSet(target.processor, target);
  const mismatches: string[] = [];
  const undecodedInstructions: { text: string; words: Uint32Array }[] = [];
  for (const [hexWords, text] of instructions) {
    const words = Uint32Array.from(hexWords.trim().split(" "), (word) => Number.parseInt(word, 16));
    const decoded = isa.decode(words, 0);
    if (!decoded) undecodedInstructions.push({ text, words });
    else if (decoded.text !== text) mismatches.push(`${hexWords}: ${decoded.text}, not ${text}`);
    else {
      const encoded = isa.encode(text);
      if (encoded.words.join() !== words.join()) mismatches.push(`${text} does not encode to${hexWords}`);
    }
  }
  const llvmResults = assembleLines(
    target,
    undecodedInstructions.map(({ text }) => text),
  );
  const inexactTexts: string[] = [];
  for (const [index, { text, words }] of undecodedInstructions.entries()) {
    if (llvmResults[index]!.words?.join() === words.join()) mismatches.push(`${text} does not decode`);
    else if (isa.decoder.decode(words, 0)?.text === text) inexactTexts.push(text);
    else mismatches.push(`${text} is not the text of the inexact decoding`);
  }
  return { exactCount: instructions.size - undecodedInstructions.length, inexactTexts, mismatches };
}
