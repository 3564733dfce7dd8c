// Runs llvm-mc on many independent inputs at once.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { findProcessor } from "@hsaco/isa-info";
import { getScratchPath } from "@hsaco/testing/scratch";
import type { Target } from "./targets.ts";

export type Words = readonly number[];

/** The result of assembling one line with llvm-mc. */
export interface AssemblyResult {
  /** The encoding, with the bytes of any fixup set to zero; `undefined` if llvm-mc rejected the line. */
  readonly words: Words | undefined;
  /** The instruction as llvm-mc prints it, or the error message. */
  readonly text: string;
}

/** The tools for the processors that LLVM 22 no longer supports. */
const LEGACY_TOOLS: Readonly<Record<string, string>> = { gfx940: "llvm-mc-19", gfx941: "llvm-mc-19" };

export const needsLegacyTool = ({ processor }: Target): boolean => processor in LEGACY_TOOLS;

export function getLlvmMcCommand({ processor, wavefrontSize, isTrue16 }: Target): string[] {
  const isDefault = findProcessor(processor).wavefrontSizes[0] === wavefrontSize;
  return [
    LEGACY_TOOLS[processor] ?? "llvm-mc-22",
    "-triple=amdgcn-amd-amdhsa",
    `-mcpu=${processor}`,
    ...(isDefault ? [] : [`-mattr=+wavefrontsize${wavefrontSize}`]),
    ...(isTrue16 ? ["-mattr=+real-true16"] : []),
  ];
}

/**
 * Returns `undefined` if llvm-mc crashes. Its diagnostics go to a file, because it writes them unbuffered, which is
 * slow on a pipe.
 */
function runLlvmMc(target: Target, option: string, input: string): { output: string; messages: string } | undefined {
  const [tool, ...args] = getLlvmMcCommand(target);
  const messagesPath = getScratchPath("llvm-mc-messages");
  const messages = openSync(messagesPath, "w");
  const { stdout, status, error } = spawnSync(tool!, [...args, option, getScratchPath("llvm-mc-input", input)], {
    stdio: ["ignore", "pipe", messages],
    maxBuffer: 2 ** 31,
    encoding: "latin1",
    env: { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" },
  });
  closeSync(messages);
  if (error) throw new Error(`${tool} did not run; .ci/install-references installs it`, { cause: error });
  return status === 0 || status === 1 ? { output: stdout, messages: readFileSync(messagesPath, "latin1") } : undefined;
}

/**
 * Processes each half of `inputs` separately, to isolate an input that crashes llvm-mc or desynchronizes its parser.
 */
function bisectInputs<Input, Output>(
  inputs: readonly Input[],
  processInputs: (part: readonly Input[]) => Output[],
  failureResult: Output,
): Output[] {
  const middle = inputs.length >> 1;
  return middle === 0
    ? [failureResult]
    : processInputs(inputs.slice(0, middle)).concat(processInputs(inputs.slice(middle)));
}

function parseWords(bytes: string): number[] {
  const words: number[] = [];
  bytes.split(",").forEach((byte, index) => {
    words[index >> 2] = (words[index >> 2] ?? 0) + (Number(byte) || 0) * 256 ** (index & 3);
  });
  return words;
}

/**
 * llvm-mc omits the caret line of a diagnostic if the source line is not ASCII. That saves one write for each column.
 */
const NON_ASCII_CHARACTER = "é";
const LINE_END = ` ;${NON_ASCII_CHARACTER}\n`;

export const CRASH_MESSAGE = "llvm-mc crashed";

/** Assembles each of `lines` as an independent statement, in one run of llvm-mc. */
export function assembleLines(target: Target, lines: readonly string[]): AssemblyResult[] {
  if (lines.length === 0) return [];
  const result = runLlvmMc(target, "-show-encoding", lines.join(LINE_END) + LINE_END);
  const errors = new Map<number, string>();
  for (const [, line, message] of result?.messages.matchAll(/:(\d+):\d+: error: (.*)/g) ?? []) {
    if (!errors.has(Number(line) - 1)) errors.set(Number(line) - 1, message!);
  }
  const accepted = [...(result?.output.matchAll(/^\t(.*); encoding: \[(.*)\]/gm) ?? [])];
  if (errors.size > 0 && accepted.length + errors.size > lines.length) {
    // After some errors llvm-mc still prints an encoding, so the accepted lines are assembled again without the others.
    const remainingResults = assembleLines(
      target,
      lines.filter((_, index) => !errors.has(index)),
    ).reverse();
    return lines.map((_, index) =>
      errors.has(index) ? { words: undefined, text: errors.get(index)! } : remainingResults.pop()!,
    );
  }
  if (!result || accepted.length + errors.size !== lines.length) {
    const text = errors.get(0) ?? CRASH_MESSAGE;
    return bisectInputs(lines, (part) => assembleLines(target, part), { words: undefined, text });
  }
  let acceptedIndex = 0;
  return lines.map((_, index) => {
    const error = errors.get(index);
    if (error !== undefined) return { words: undefined, text: error };
    const [, text, bytes] = accepted[acceptedIndex++]!;
    return { words: parseWords(bytes!), text: text!.trim() };
  });
}

const BYTE_TEXTS = Array.from({ length: 256 }, (_, byte) => `${byte} `);
const formatByteList = (words: Words): string =>
  `[${words.map((word) => BYTE_TEXTS[word & 255]! + BYTE_TEXTS[(word >> 8) & 255] + BYTE_TEXTS[(word >> 16) & 255] + BYTE_TEXTS[word >>> 24]).join("")}]`;

/** Separates the inputs of the disassembler. It is `s_nop 0x7e57` on every processor. */
const SEPARATOR = formatByteList([0xbf807e57]);

/** Returns the text of the first instruction in each list of words, or "" if llvm-mc decodes none. */
export function disassembleWords(target: Target, lists: readonly Words[]): string[] {
  const input = lists.map((words) => `${formatByteList(words)} #${NON_ASCII_CHARACTER}\n${SEPARATOR}\n`).join("");
  const outputs = runLlvmMc(target, "-disassemble", input)?.output.replace("\t.text\n", "").split("\ts_nop 0x7e57\n");
  if (outputs?.length !== lists.length + 1) return bisectInputs(lists, (part) => disassembleWords(target, part), "");
  return outputs.slice(0, -1).map((output) => output.slice(0, output.indexOf("\n") + 1).trim());
}
