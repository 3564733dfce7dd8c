import { readElf } from "@hsaco/elf";
import { nodeHost } from "@hsaco/host-node";
import { loadInstructionSet } from "@hsaco/instructions";
import { extract } from "@hsaco/preset";
import { getLibraryPath } from "../reference/libraries.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import { measureInterleaved, createCommandAction, createSpeedupRow, type Benchmark } from "./harness.ts";

const PROCESSOR = "gfx90a";

async function readRocrandObject(): Promise<Uint8Array> {
  for await (const { bytes } of extract(getLibraryPath("rocrand"), { host: nodeHost, targets: [PROCESSOR] }))
    return bytes;
  throw new Error(`rocRAND has no code for ${PROCESSOR}`);
}

/** Returns the text of all instructions in `words`, one to a line. */
async function decodeAll(words: Uint32Array): Promise<string> {
  const isa = await loadInstructionSet(PROCESSOR);
  const lines: string[] = [];
  for (let index = 0; index < words.length;) {
    const decoded = isa.decode(words, index);
    if (decoded) lines.push(decoded.text);
    index += decoded?.wordCount ?? 1;
  }
  return `${lines.join("\n")}\n`;
}

async function encodeAll(text: string): Promise<void> {
  const isa = await loadInstructionSet(PROCESSOR);
  for (let start = 0, end; (end = text.indexOf("\n", start)) >= 0; start = end + 1)
    isa.encodeTransient(text, start, end);
}

const runBenchmark: Benchmark = async function* () {
  const object = await readRocrandObject();
  const code = readElf(object, "rocrand").sections.find(({ name }) => name === ".text")!.bytes!;
  const words = new Uint32Array(Uint8Array.from(code).buffer);
  const text = await decodeAll(words);
  const instructionCount = (text.split("\n").length - 1).toLocaleString("en");

  const runObjdump = createCommandAction(["llvm-objdump-22", "-d", getScratchPath("instructions.hsaco", object)]);
  const [decodeMs, objdumpMs] = await measureInterleaved(3, () => decodeAll(words), runObjdump);
  yield createSpeedupRow(
    `Decode and print ${instructionCount} instructions, in process (llvm-objdump)`,
    decodeMs,
    objdumpMs,
    3,
  );

  const options = [
    "-triple=amdgcn-amd-amdhsa",
    `-mcpu=${PROCESSOR}`,
    "-filetype=obj",
    "-o",
    getScratchPath("instructions.o"),
  ];
  const runLlvmMc = createCommandAction(["llvm-mc-22", ...options, getScratchPath("instructions.s", text)]);
  const [encodeMs, llvmMcMs] = await measureInterleaved(3, () => encodeAll(text), runLlvmMc);
  yield createSpeedupRow(`Encode ${instructionCount} instructions, in process (llvm-mc)`, encodeMs, llvmMcMs, 4);
};

export default runBenchmark;
