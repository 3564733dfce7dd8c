import { describe, expect, test } from "vitest";
import { SymbolBinding, type CodeObject } from "@hsaco/core";
import { abi } from "@hsaco/preset";
import { compareAbiWithLlc } from "./ir/compare-abi.ts";
import { buildWithHsaco, compileWithLlc } from "./ir/llc.ts";
import { listDifferences, inferWithHsaco, inferWithOpt } from "./ir/opt.ts";
import { compileToIr, EMPTY_OPENCL, LOWERED_HIP, SOURCES } from "./ir/sources.ts";

const UNOPTIMIZED = ["-O2", "-Xclang", "-disable-llvm-passes"];

const COMPILATIONS = [
  { processor: "gfx803", version: 4, flags: UNOPTIMIZED },
  { processor: "gfx90a", version: 5, flags: ["-O2", "-g"] },
  { processor: "gfx1100", version: 6, flags: ["-O0", "-fno-discard-value-names"] },
  { processor: "gfx942", version: 6, flags: [...UNOPTIMIZED, "-g"] },
  { processor: "gfx900", version: 6, flags: ["-O2"] },
  { processor: "gfx900", version: 6, flags: ["-O0"] },
  { processor: "gfx900", version: 3, flags: ["-O2"] },
  { processor: "gfx700", version: 2, flags: ["-O1", "-Xclang", "-no-opaque-pointers"] },
];

describe.each(Object.entries(SOURCES))("IR that clang compiles from %s", (_, source) => {
  test.each(COMPILATIONS)("has LLVM's ABI on $processor under v$version", async ({ flags, ...configuration }) => {
    const ir = compileToIr(source, configuration, flags);
    const actual = await inferWithHsaco(ir, configuration);
    // opt 16 does not lower enqueued blocks first, as llc 16 does.
    const isLoweredBlock = (line: string): boolean => configuration.version < 4 && line.includes("_block_invoke");
    expect(listDifferences(actual, inferWithOpt(ir, configuration)).filter((line) => !isLoweredBlock(line))).toEqual(
      [],
    );

    expect((await compareAbiWithLlc(ir, configuration)).mismatches).toEqual([]);

    const { kernels } = await abi({ name: "input.ll", content: ir }, { codeObjectVersion: configuration.version });
    for (const { runtimeHandle } of kernels.filter(({ name }) => name.includes("_block_invoke"))) {
      const { symbols } = compileWithLlc(ir, configuration);
      expect(symbols.find(({ name }) => name === runtimeHandle)?.binding).toBe(SymbolBinding.global);
    }
  });
});

test.each(["-O0", "-O2"])("HIP with AddressSanitizer has LLVM's ABI at %s", async (level) => {
  const configuration = { processor: "gfx90a", version: 6 };
  const ir = compileToIr(LOWERED_HIP, { ...configuration, processor: "gfx90a:xnack+" }, [
    level,
    "-fsanitize=address",
    "-fgpu-sanitize",
  ]);
  const { mismatches, lateInputCount } = await compareAbiWithLlc(ir, configuration);
  expect(mismatches).toEqual([]);
  expect(ir).toContain("nosanitize_address");
  if (level === "-O2") expect(lateInputCount).toBeGreaterThan(0);
});

test.each([3, 5, 6])("empty OpenCL kernels and their data build as llc builds them under v%i", async (version) => {
  const configuration = { processor: "gfx1030", version };
  const ir = compileToIr(EMPTY_OPENCL, configuration, ["-O2", "-cl-kernel-arg-info"]);
  const summarizeObject = ({ header, metadata, kernels, symbols }: CodeObject) => ({
    header,
    metadata,
    descriptors: kernels.map(({ descriptor }) => Buffer.from(descriptor!).toString("hex")),
    symbols: symbols
      .filter(({ section, binding }) => section && binding !== 0)
      .map(({ name, binding, visibility, section, offset, size }) =>
        [
          name,
          binding,
          visibility,
          section!.name,
          Buffer.from(section!.bytes.subarray(offset, offset + size)).toString("hex"),
        ].join(),
      )
      .sort(),
  });
  expect(summarizeObject(await buildWithHsaco(ir, configuration))).toEqual(
    summarizeObject(compileWithLlc(ir, configuration)),
  );
});
