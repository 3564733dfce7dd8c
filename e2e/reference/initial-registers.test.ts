import { describe, expect, test } from "vitest";
import { IMPLICIT_INPUT_NAMES, type InitialRegister, type Processor } from "@hsaco/core";
import { createTarget, findProcessor } from "@hsaco/isa-info";
import { abi, type ManifestArgument } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { initialRegisters, type FunctionProperties } from "@hsaco/user-sgpr";
import { getLlcFlags } from "./llc/llvm.ts";

/** LLVM's name for each register whose name is not the same words in camel case. */
const MIR_NAMES: Readonly<Record<string, string>> = {
  private_segment_wavefront_offset: "privatesegmentwavebyteoffset",
};

const IR_CONVENTIONS: Readonly<Record<string, string>> = { function: "ccc", "cs-chain": "amdgpu_cs_chain" };

/** Returns a string such as `dispatchptr s4 2` for each input register that machine IR lists. */
function parseMirInputs(mir: string): string[] {
  const section = /argumentInfo:([^]*?)\n {2}\w/.exec(mir)?.[1] ?? "";
  return Array.from(section.matchAll(/(\w+): +\{ reg: '\$(\w)gpr(\d+)(\w*)'(?:, mask: (\d+))?/g), (match) => {
    const [, name = "", file, first, rest = "", mask = ""] = match;
    return `${name.toLowerCase()} ${file}${first} ${rest.split("_").length} ${mask}`;
  });
}

function formatRegister({ name, file, first, count, bits }: InitialRegister): string {
  const mask = bits ? (2 ** bits.width - 1) * 2 ** bits.bit : "";
  return `${MIR_NAMES[name] ?? name.replaceAll("_", "")} ${file}${first} ${count} ${mask}`;
}

function generateFunction(processor: Processor, os: string, random: Random): FunctionProperties {
  const graphics = os === "amdhsa" ? [] : (["vs", "gs", "ps", "cs", "hs", "es", "ls", "gfx", "cs-chain"] as const);
  const callingConvention = random.pick(["kernel", "kernel", "kernel", "function", ...graphics] as const);
  const features = [
    ...(processor.features.has("flatScratchInstructions") && random.nextBoolean(0.3) ? ["+enable-flat-scratch"] : []),
    ...(processor.features.has("wgpMode") && random.nextBoolean(0.3) ? ["+wavefrontsize64"] : []),
  ];
  const declinedInputs = random.pickSubset(IMPLICIT_INPUT_NAMES, random.pick([0.2, 0.8]));
  return {
    callingConvention,
    attributes: new Map([
      ...declinedInputs.map((input) => [`amdgpu-no-${input}`, ""] as const),
      ["target-features", features.join(",")],
    ]),
    args: random.generateList(0, 2, () => ({
      size: random.pick([4, 8]),
      align: 4,
      valueKind: "by_value",
      inRegister: true,
    })),
  };
}

function formatFunctionIr({ callingConvention, attributes, args }: FunctionProperties, index: number): string {
  // Preloading has its own test.
  const parameters = args!.map(({ size }) => `i${size * 8} ${callingConvention === "kernel" ? "" : "inreg"}`);
  const attributeTexts = Array.from(attributes, ([key, value]) => `"${key}"="${value}"`);
  const convention = IR_CONVENTIONS[callingConvention] ?? `amdgpu_${callingConvention}`;
  return `define ${convention} void @f${index}(${parameters.join(", ")}) ${attributeTexts.join(" ")} { ret void }\n`;
}

const PROCESSORS = ["gfx600", "gfx803", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200"];

describe.each(["amdhsa", "mesa3d", "amdpal", "unknown"] as const)("initial registers under %s", (os) => {
  test.each(PROCESSORS)("equal llc-22's on %s", (name) => {
    const processor = findProcessor(name);
    const random = new Random(TEST_SEED + processor.machine + os.length * 256);
    const functions = Array.from({ length: 40 * TEST_SCALE }, () => generateFunction(processor, os, random));
    const flags = [...getLlcFlags(createTarget(processor), os), "-stop-after=finalize-isel"];
    const mirs = String(runTool("llc-22", flags, functions.map(formatFunctionIr).join(""))).split(/^name: /m);
    for (const [index, fn] of functions.entries()) {
      const { registers } = initialRegisters(processor, fn, { os });
      // Machine IR lists neither arguments nor trap temporaries.
      const actual = registers.filter(({ kind, file }) => kind !== "preload" && kind !== "padding" && file !== "ttmp");
      const expected = parseMirInputs(mirs[index + 1]!);
      // For a callable function, machine IR lists every register of the convention, including those of disabled inputs.
      const listsUnused = fn.callingConvention === "function" || fn.callingConvention === "cs-chain";
      if (listsUnused)
        expect(expected, formatFunctionIr(fn, index)).toEqual(expect.arrayContaining(actual.map(formatRegister)));
      else expect(actual.map(formatRegister).sort(), formatFunctionIr(fn, index)).toEqual(expected.sort());
    }
  });
});

const PRELOAD_TYPES: readonly (readonly [ManifestArgument, string])[] = [
  [{ type: "char" }, "i8"],
  [{ type: "short" }, "i16"],
  [{ type: "float" }, "float"],
  [{ type: "long" }, "i64"],
  [{ type: "global int*" }, "ptr addrspace(1)"],
  [{ type: "char2" }, "<2 x i8>"],
  [{ type: "char3" }, "<3 x i8>"],
  [{ type: "char16" }, "<16 x i8>"],
  [{ type: "half2" }, "<2 x half>"],
  [{ type: "short3" }, "<3 x i16>"],
  [{ type: "float3" }, "<3 x float>"],
  [{ type: "double2" }, "<2 x double>"],
  [{ type: "int8" }, "<8 x i32>"],
  [{ size: 6, align: 2 }, "[3 x i16]"],
  [{ size: 24, align: 8 }, "[3 x i64]"],
];

test.each(["gfx90a", "gfx942", "gfx1250"])("%s preloads as many dwords as llc-22 does", async (name) => {
  const processor = findProcessor(name);
  const random = new Random(TEST_SEED + processor.machine);
  const kernels = Array.from({ length: 100 * TEST_SCALE }, () => ({
    types: random.generateList(1, 12, () =>
      random.pick(PRELOAD_TYPES.slice(0, random.pick([5, PRELOAD_TYPES.length]))),
    ),
    preloadCount: random.nextInteger(0, 12),
    uses: random.pickSubset(["dispatch-ptr", "queue-ptr", "dispatch-id"] as const, 0.3),
  }));
  const listDecliningAttributes = (uses: readonly string[]): string[] =>
    IMPLICIT_INPUT_NAMES.filter((input) => !uses.includes(input)).map((input) => `amdgpu-no-${input}`);
  const ir = kernels.map(({ types, preloadCount, uses }, index) => {
    const parameters = types.map(([, type], argumentIndex) => `${type} ${argumentIndex < preloadCount ? "inreg" : ""}`);
    return `define amdgpu_kernel void @k${index}(${parameters.join(", ")}) "${listDecliningAttributes(uses).join('" "')}" { ret void }\n`;
  });
  const text = String(runTool("llc-22", getLlcFlags(createTarget(processor)), ir.join("")));
  const lengths = Array.from(text.matchAll(/kernarg_preload_length (\d+)/g), ([, length]) => Number(length));
  // A manifest rejects a preload that does not fit, so this one only lays out the arguments.
  const report = await abi({
    target: name,
    kernels: kernels.map(({ types }, index) => ({ name: `k${index}`, args: types.map(([argument]) => argument) })),
  });
  for (const [index, { types, preloadCount, uses }] of kernels.entries()) {
    const args = report.kernels[index]!.args.map(({ offset, size, align }, argumentIndex) => ({
      offset,
      size,
      align,
      valueKind: "by_value" as const,
      inRegister: argumentIndex < preloadCount,
      isAggregate: types[argumentIndex]![1].startsWith("["),
      vectorLength: Number(/^<(\d+)/.exec(types[argumentIndex]![1])?.[1] ?? 0),
    }));
    const fn = {
      callingConvention: "kernel",
      attributes: new Map(listDecliningAttributes(uses).map((key) => [key, ""])),
    } as const;
    const { preloadLength } = initialRegisters(processor, fn, { kernarg: { args, hiddenSize: 0 } });
    expect(preloadLength, ir[index]).toBe(lengths[index]);
  }
});
