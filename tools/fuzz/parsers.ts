// Commands that run one parser alone, which handles many more inputs per second than a whole API call.

import { decodeUtf8, fail, memoize, readKernelSummaries } from "@hsaco/core";
import { readCodeObject } from "@hsaco/frontend-elf";
import { parseIr } from "@hsaco/frontend-ir";
import { InstructionError, loadInstructionSet } from "@hsaco/instructions";
import { pipelineFor } from "@hsaco/preset";
import type { Command } from "./commands.ts";

const { services } = pipelineFor();
const getInstructionSet = memoize((processor: string) => loadInstructionSet(processor));

export const parseObject: Command = async ({ file }) => {
  const object = readCodeObject(file.content, services);
  if (object.version) readKernelSummaries(object, object.version);
  return [object.kernels, object.sections.map(({ relocations }) => relocations)];
};

export const parseModule: Command = async ({ file }) => parseIr(file.content, services);

/** The file's first line names the processor, and the rest is one statement. */
export const encodeStatement: Command = async ({ file, random }) => {
  const [, processor, statement] = /--(\w+)"\n([^]*)/.exec(decodeUtf8(file.content))!;
  const instructionSet = await getInstructionSet(processor!);
  try {
    const { words, wordCount } = instructionSet.encode(statement!);
    const corruptedWords = Uint32Array.of(...words.subarray(0, wordCount), random.nextUint32(), random.nextUint32());
    corruptedWords[random.nextInteger(0, wordCount - 1)]! ^= 1 << random.nextInteger(0, 31);
    const decoded = instructionSet.decoder.decode(corruptedWords, 0);
    return [decoded?.text, decoded?.registers(), decoded?.isExact];
  } catch (error) {
    if (error instanceof InstructionError) fail(error.message);
    throw error;
  }
};
