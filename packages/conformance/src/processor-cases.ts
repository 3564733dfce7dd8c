import { encodeWords, type ProcessorPlugin } from "@hsaco/core";
import { createTarget, executionMode, occupancy } from "@hsaco/isa-info";
import { build, check, disassemble, inspect, type SetupOptions } from "@hsaco/preset";
import { assertEqual, assertTrue, type ConformanceCase, createTargetCase } from "./conformance-case.ts";

/** Returns the cases of a processor. One with no instruction tables has only those that need no assembler. */
export function createProcessorCases(processor: ProcessorPlugin, setup: SetupOptions): ConformanceCase[] {
  const { name: target, instructionSet, opcodes, lds } = processor;
  const code = instructionSet ? { asm: "v_mov_b32 v1, 0\ns_endpgm" } : { bytes: encodeWords([opcodes.endProgram]) };
  const resources = { lds: lds.size, ...(!instructionSet && { vgprs: 2, sgprs: 2 }) };
  const buildKernel = (): Promise<Uint8Array> => build({ target, kernels: [{ name: "k", resources, code }] }, setup);
  const createCase = (name: string, run: () => Promise<void>): ConformanceCase =>
    createTargetCase(name, () => [createTarget(processor)], run);
  const readCase = createCase("a kernel with all of its LDS builds, and is read back", async () => {
    const [report] = await inspect(await buildKernel(), setup);
    assertEqual("the target read", report?.target, target);
    assertEqual("the LDS size read", report?.kernels[0]?.lds, lds.size);
    const { wavesPerEU } = occupancy(processor, executionMode(processor), { lds: lds.size });
    assertTrue(wavesPerEU > 0, "a work-group with all of its LDS does not fit a compute unit");
  });
  if (!instructionSet) return [readCase];
  return [
    readCase,
    createCase("its code is checked", async () => {
      const { findings } = await check(await buildKernel(), setup);
      const failures = findings.filter(({ severity, rule }) => severity === "error" || rule === "partly-checked");
      assertEqual(
        "the list of findings",
        failures.map(({ message }) => message),
        [],
      );
    }),
    createCase("its disassembly assembles to the same code object", async () => {
      const content = await disassemble(await buildKernel(), setup);
      assertTrue(content.includes("s_endpgm"), "the code is printed as data");
      const rebuiltContent = await disassemble(await build({ name: "k.s", content }, setup), setup);
      assertTrue(rebuiltContent === content, "the rebuilt object disassembles to other text");
    }),
  ];
}
