import { describe, expect, test } from "vitest";
import type { CodeObject } from "@hsaco/core";
import { v2 } from "@hsaco/hsa-metadata-v2";
import { createTarget } from "@hsaco/isa-info";
import { abi } from "@hsaco/preset";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { services } from "@hsaco/tools/samples/read";
import { selectDistinctProcessors, formatHexWords, LLVM_16_PROCESSORS, LLVM_22_PROCESSORS } from "./llc/llvm.ts";
import { buildWithHsaco, compileWithLlc } from "./ir/llc.ts";
import { generateSignatures } from "./ir/random-signature.ts";

const KERNEL_COUNT = 25;

const PROCESSORS = {
  2: LLVM_16_PROCESSORS.filter((processor) => !v2.whyUnsupported(createTarget(processor))),
  3: LLVM_16_PROCESSORS,
  4: LLVM_22_PROCESSORS.filter(({ generic }) => !generic),
  5: LLVM_22_PROCESSORS.filter(({ generic }) => !generic),
  6: LLVM_22_PROCESSORS,
};

function expectSameKernels(actual: CodeObject, expected: CodeObject, ir: string, label: string): void {
  expect(actual.header, label).toEqual(expected.header);
  expect(
    actual.kernels.map(({ name }) => name),
    label,
  ).toEqual(expected.kernels.map(({ name }) => name));
  const describeKernel = ({ metadata, descriptor, descriptorSymbol }: CodeObject["kernels"][number]) => ({
    metadata,
    descriptor: formatHexWords(descriptor!),
    symbol: [descriptorSymbol!.binding, descriptorSymbol!.visibility, descriptorSymbol!.size],
  });
  for (const [index, kernel] of actual.kernels.entries()) {
    const source = ir.split("\n").find((line) => line.includes(`@${kernel.name}(`));
    expect(describeKernel(kernel), `${label}: ${source}`).toEqual(describeKernel(expected.kernels[index]!));
  }
  expect(actual.metadata, label).toEqual(expected.metadata);
  const formatSectionBytes = ({ sections }: CodeObject, name: string) =>
    formatHexWords(sections.find((section) => section.name === name)!.bytes);
  for (const name of [".note", ".text"])
    expect(formatSectionBytes(actual, name), `${label}: ${name}`).toBe(formatSectionBytes(expected, name));
}

describe.each([2, 3, 4, 5, 6] as const)("kernels that only return, under v%i", (version) => {
  // llc 16 always infers.
  test.each(version < 4 ? [true] : [true, false])("are built as llc builds them, with infer: %s", async (infer) => {
    const random = new Random(TEST_SEED * 100 + version * 2 + Number(infer));
    for (let round = 0; round < TEST_SCALE; round++) {
      for (const [index, processor] of selectDistinctProcessors(PROCESSORS[version]).entries()) {
        // The two tests of a version each take half of its processors.
        if (version >= 4 && (index + version + round) % 2 !== Number(infer)) continue;
        const ir = generateSignatures(processor, getReferenceRelease(version), KERNEL_COUNT, random);
        const configuration = { processor: processor.name, version };
        expectSameKernels(
          await buildWithHsaco(ir, configuration, { infer }),
          compileWithLlc(ir, configuration, infer),
          ir,
          processor.name,
        );
      }
    }
  });
});

test.each(["gfx942", "gfx1250", "gfx1100"])(
  "hidden arguments are preloaded as llc preloads them on %s",
  async (processor) => {
    const random = new Random(TEST_SEED);
    const kernels = random.generateList(60 * TEST_SCALE, 60 * TEST_SCALE, (index) => {
      const parameters = random.generateList(
        0,
        7,
        () => `${random.pick(["i8", "i32", "i64", "ptr addrspace(1)"])} ${random.nextBoolean(0.95) ? "inreg" : ""}`,
      );
      const loads = random.pickSubset([0, 4, 8, 12, 14, 18, 22, 40], 0.25).map((offset, id) => {
        const type = offset < 12 === random.nextBoolean(0.9) ? "i32" : "i16";
        return `%p${id} = getelementptr i8, ptr addrspace(4) %hidden, i64 ${offset}
        %v${id} = load ${random.nextBoolean(0.1) ? "volatile" : ""} ${type}, ptr addrspace(4) %p${id}
        store volatile ${type} %v${id}, ptr addrspace(1) null`;
      });
      return `define amdgpu_kernel void @k${index}(${parameters.join(", ")}) {
      %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()\n${loads.join("\n")}\nret void\n}`;
    });
    const ir = kernels.join("\n");
    const object = compileWithLlc(ir, { processor, version: 5 });
    const format = services.descriptors.formatFor(object.version!, object.target!);
    const report = await abi({ name: "input.ll", content: ir }, { target: processor, codeObjectVersion: 5 });
    for (const [index, { userSgprCount }] of report.kernels.entries()) {
      expect(userSgprCount, kernels[index]).toBe(format.summarize(object.kernels[index]!.descriptor!).userSgprCount);
    }
  },
);
