import { expect, test } from "vitest";
import { createDataView } from "@hsaco/core";
import {
  createTarget,
  decodeFlags,
  decodeWaitcnt,
  encodeWaitcnt,
  executionMode,
  findProcessor,
  formatTargetId,
  maxScratch,
  maxWaitCounts,
  WAIT_COUNTERS,
} from "@hsaco/isa-info";
import { runTool, tryTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";
import {
  selectDistinctProcessors,
  defineLdsVariable,
  getLlcFlags,
  LLVM_22_PROCESSORS,
  selectRelease,
  readSection,
  getTargetFlags,
} from "./llc/llvm.ts";

const toWords = (bytes: Uint8Array): number[] => [...new Uint32Array(new Uint8Array(bytes).buffer)];

test("the table has every processor name that llc-22 has", () => {
  const { stdout, stderr } = tryTool("llc-22", ["-mtriple=amdgcn", "-mcpu=help"], "");
  const llvmNames = Array.from(
    `${String(stdout)}${stderr}`.matchAll(/Select the (\S+) processor/g),
    ([, name]) => name!,
  );
  // "generic" and "generic-hsa" are not processors.
  const hardwareNames = new Set(llvmNames.filter((name) => !name.startsWith("generic")));
  expect(new Set(LLVM_22_PROCESSORS.flatMap(({ name, aliases }) => [name, ...aliases]))).toEqual(hardwareNames);
});

test.each(RELEASED_PROCESSORS.flatMap(({ aliases }) => aliases))("%s is an alias of the right processor", (alias) => {
  const object = runTool("llvm-mc-22", ["-triple=amdgcn-amd-amdhsa", `-mcpu=${alias}`, "-filetype=obj"], "");
  expect(decodeFlags(createDataView(object).getUint32(48, true))?.processor).toBe(findProcessor(alias));
});

test.each(RELEASED_PROCESSORS)("$name has LLVM's flags, ISA version, opcodes and waitcnt layout", (processor) => {
  const target = createTarget(processor);
  const random = new Random(TEST_SEED + processor.machine);
  const maxCounts = processor.waitcnt && maxWaitCounts(processor);
  const waits = random.generateList(maxCounts ? 30 : 0, maxCounts ? 30 : 0, () => {
    const counters = [random.pick(WAIT_COUNTERS), ...random.pickSubset(WAIT_COUNTERS)];
    return Object.fromEntries(counters.map((counter) => [counter, random.nextInteger(0, maxCounts![counter])]));
  });
  const source = [
    `.amdgcn_target "amdgcn-amd-amdhsa--${formatTargetId(target)}"`,
    ...["number", "minor", "stepping"].map((part) => `.long .amdgcn.gfx_generation_${part}`),
    "s_endpgm",
    "s_nop 0",
    ...waits.map(
      (counts) =>
        `s_waitcnt ${Object.entries(counts)
          .map(([key, count]) => `${key}(${count})`)
          .join(" ")}`,
    ),
  ];
  const object = runTool(
    `llvm-mc-${selectRelease(processor)}`,
    [...getTargetFlags(target), "-filetype=obj"],
    `${source.join("\n")}\n`,
  );
  expect(decodeFlags(createDataView(object).getUint32(48, true))).toEqual(target);
  const [major, minor, stepping, endProgram, nop, ...operands] = toWords(readSection(object, ".text"));
  expect({ major, minor, stepping }).toEqual(processor.isaVersion);
  expect(processor.opcodes).toMatchObject({ endProgram, nop });
  expect(operands.map((word) => word & 0xffff)).toEqual(waits.map((counts) => encodeWaitcnt(processor, counts)));
  expect(operands.map((word) => decodeWaitcnt(processor, word))).toEqual(
    waits.map((counts) => ({ ...maxCounts, ...counts })),
  );
});

test.each(selectDistinctProcessors(LLVM_22_PROCESSORS))(
  "$name has llc-22's memory limits and code padding",
  (processor) => {
    const { definition, use } = defineLdsVariable("lds", 2 ** 20);
    const ir = `${definition}
    define amdgpu_kernel void @k() {
      %frame = alloca [9000000 x i8], addrspace(5)
      call void asm sideeffect "", "v"(ptr addrspace(5) %frame)
      ${use}
      ret void
    }`;
    const { stdout, stderr } = tryTool("llc-22", getLlcFlags(createTarget(processor)), ir);
    expect(stderr).toContain(`local memory (${2 ** 20}) exceeds limit (${processor.lds.size})`);
    expect(/stack frame size \(\d+\) exceeds limit \((\d+)\)/.exec(stderr)?.[1]).toBe(
      String(maxScratch(processor, executionMode(processor))),
    );
    const padding = /\.p2alignl (\d+), (\d+)\s+\.fill (\d+)/.exec(String(stdout))?.map(Number);
    expect(processor.codeEndPadding).toEqual(
      padding && { alignment: 2 ** padding[1]!, word: padding[2], words: padding[3] },
    );
  },
);

test.each(selectDistinctProcessors(LLVM_22_PROCESSORS))(
  "a function returns on $name with the instructions of llc-22",
  (processor) => {
    const flags = [...getLlcFlags(createTarget(processor), "unknown"), "-filetype=obj"];
    const object = runTool("llc-22", flags, "define void @f() { ret void }");
    expect(processor.opcodes.returnFromFunction).toEqual(toWords(readSection(object, ".text")));
  },
);
