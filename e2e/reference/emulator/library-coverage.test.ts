// Compiles the instructions of Debian's rocSPARSE and rocRAND. HSACO_SCALE=12 covers all their code objects.

import { SectionFlag } from "@hsaco/core";
import { nodeHost } from "@hsaco/host-node";
import {
  type DecodedInstruction,
  type InstructionSet,
  loadInstructionSet,
  type Modifiers,
  Register,
} from "@hsaco/instructions";
import { extract } from "@hsaco/preset";
import { compileInIsolation } from "@hsaco/tools/record/emulator-coverage";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { readObject } from "@hsaco/tools/samples/read";
import { expect, test } from "vitest";
import { isAluInstructionSupported } from "../../../packages/emulator/src/semantics/alu/index.ts";
import { Wave } from "../../../packages/emulator/src/semantics/wave.ts";
import { sampleEveryNth } from "../instructions/sample.ts";

/** The libraries also have gfx803, which the emulator does not support. */
const TARGETS = ["gfx900:xnack-", "gfx906:xnack-", "gfx908:xnack-", "gfx90a:xnack-", "gfx90a:xnack+", "gfx1030"];

async function listObjects(library: "rocrand" | "rocsparse", target: string): Promise<Uint8Array[]> {
  const objects = extract(getLibraryPath(library), { host: nodeHost, targets: [target] });
  return await Array.fromAsync(objects, ({ bytes }) => bytes);
}

const isSpecialSource = ({ firstRegister }: DecodedInstruction["operands"][number]): boolean =>
  firstRegister > Register.null && firstRegister < Register.vgpr0;

/** Returns one instruction for each form and set of modifiers, and all that read a special register. */
function collectDistinctInstructions(
  objects: readonly Uint8Array[],
  { decoder }: InstructionSet,
): DecodedInstruction[] {
  const instructions = new Map<Modifiers | string, DecodedInstruction>();
  for (const { flags, bytes } of objects.flatMap((object) => readObject(object).sections)) {
    if (!(flags & SectionFlag.execute)) continue;
    const words = new Uint32Array(Uint8Array.from(bytes).buffer);
    for (let index = 0; index < words.length; index += decoder.getWordCount(words, index, words.length)) {
      const instruction = decoder.decode(words, index, words.length);
      if (!instruction) throw new Error(`word ${index} is not an instruction: 0x${words[index]!.toString(16)}`);
      instructions.set(
        instruction.operands.some(isSpecialSource) ? instruction.text : instruction.modifiers,
        instruction,
      );
    }
  }
  return [...instructions.values()];
}

test.each(TARGETS)("every instruction of the libraries is implemented for %s", async (target) => {
  const instructionSet = await loadInstructionSet(target.split(":")[0]!);
  const objects = sampleEveryNth(12, [
    ...(await listObjects("rocrand", target)),
    ...(await listObjects("rocsparse", target)),
  ]);
  const instructions = collectDistinctInstructions(objects, instructionSet);
  const wave = new Wave(instructionSet.wavefrontSize);
  const messages = new Set<string>();
  for (const instruction of instructions) {
    try {
      const step = compileInIsolation(instruction, instructionSet);
      // An ALU instruction that depends on a mode is compiled when it first runs.
      wave.words.fill(0, 0, Register.vgpr0);
      if (isAluInstructionSupported(instruction)) step?.(wave);
    } catch (error) {
      messages.add(String(error));
    }
  }
  expect([...messages]).toEqual([]);
  expect(new Set(instructions.map(({ desc }) => desc.mnemonic)).size).toBeGreaterThan(100);
});
