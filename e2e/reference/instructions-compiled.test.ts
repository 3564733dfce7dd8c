import { readFileSync } from "node:fs";
import { extract } from "@hsaco/preset";
import { nodeHost } from "@hsaco/host-node";
import { getLlvmMcCommand } from "@hsaco/tools/instructions/llvm";
import { hasDisassembler, createTarget } from "@hsaco/tools/instructions/targets";
import { compareEncoding } from "@hsaco/tools/instructions/testing/compare";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { runTool } from "@hsaco/tools/reference/run";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { dumpInstructions, checkRoundTrips } from "./instructions/objdump.ts";
import { sampleEveryNth } from "./instructions/sample.ts";

const SOURCE = readFileSync(new URL("instructions/kernels.cl", import.meta.url));

const COMPILED_TARGETS = [
  ..."gfx600 gfx700 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1100 gfx1150 gfx1200 gfx1250"
    .split(" ")
    .map((name) => createTarget(name)),
  createTarget("gfx1030", 64),
];

test.each(sampleEveryNth(3, COMPILED_TARGETS))(
  "clang's instructions for $processor encode and decode as LLVM's do",
  async (testTarget) => {
    const flags = ["--target=amdgcn-amd-amdhsa", `-mcpu=${testTarget.processor}`, "-nogpulib", "-O2", "-cl-std=CL2.0"];
    if (testTarget.wavefrontSize === 64) flags.push("-mwavefrontsize64");
    const assembly = runTool("clang-22", [...flags, "-x", "cl", "-S", "-", "-o", "-"], SOURCE);
    const lines = [...new Set(String(assembly).match(/(?<=^\t)[a-z][^;\n]*/gm))];
    const encoding = await compareEncoding(testTarget, lines);
    expect([...encoding.mismatches, ...encoding.differences].slice(0, 20)).toEqual([]);
    expect(encoding.accepted).toBeGreaterThan(1000);
    if (!hasDisassembler(testTarget)) return;
    const [tool, ...options] = getLlvmMcCommand(testTarget);
    const object = runTool(tool!, [...options, "-filetype=obj", "-o", "-"], assembly);
    const { exactCount, inexactTexts, mismatches } = await checkRoundTrips(
      testTarget,
      dumpInstructions(testTarget, object),
    );
    expect(mismatches.slice(0, 20)).toEqual([]);
    expect(inexactTexts.length).toBeLessThan(exactCount / 50);
  },
);

/** The stride at which the 111 source files of rocSPARSE are sampled. `HSACO_SCALE=111` selects all of them. */
const ROCSPARSE_STRIDE = Math.ceil(111 / TEST_SCALE);
const MAX_ROCSPARSE_OBJECT_BYTES = TEST_SCALE * 2 ** 20;

test.each(["rocrand", "rocsparse"] as const)(
  "the instructions of %s decode to llvm-objdump's text and back",
  async (library) => {
    const instructionsByProcessor = new Map<string, Map<string, string>>();
    let objectCount = 0;
    for await (const { target: targetId, bytes } of extract(getLibraryPath(library), { host: nodeHost })) {
      // Each source file has seven consecutive code objects.
      const fileIndex = Math.floor(objectCount++ / 7);
      if (
        library === "rocsparse" &&
        ((fileIndex + TEST_SEED) % ROCSPARSE_STRIDE !== 0 || bytes.length > MAX_ROCSPARSE_OBJECT_BYTES)
      )
        continue;
      const processor = /gfx\w+/.exec(targetId)![0];
      instructionsByProcessor.set(
        processor,
        dumpInstructions(createTarget(processor), bytes, instructionsByProcessor.get(processor)),
      );
    }
    expect(instructionsByProcessor.size).toBe(6);
    for (const [processor, instructions] of instructionsByProcessor) {
      const { exactCount, inexactTexts, mismatches } = await checkRoundTrips(createTarget(processor), instructions);
      expect(mismatches.slice(0, 20)).toEqual([]);
      // The compiler that built these left the unused destination of v_cmpx zero, where LLVM 22 writes EXEC.
      expect(inexactTexts.filter((text) => !/^v_cmpx_\w+_e64 /.test(text)).length).toBeLessThan(exactCount / 1000);
    }
  },
  300_000 * TEST_SCALE,
);
