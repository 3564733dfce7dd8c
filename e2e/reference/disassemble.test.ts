import { nodeHost } from "@hsaco/host-node";
import { build, disassemble, extract } from "@hsaco/preset";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { linkShared } from "@hsaco/tools/reference/run";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { readObject } from "@hsaco/tools/samples/read";
import { assembleWithLlvm, runRoundTrip } from "./disassembly/compare.ts";
import { listTargets, insertMarkers } from "./disassembly/targets.ts";
import { getAssemblerOptions, type Compilation, compileProgram } from "./objects/compiled.ts";
import { assembleToObject } from "./objects/llvm.ts";

const buildText = (content: string) => build({ name: "edited.s", content });

async function expectSameTargetsAfterInsertions(object: Uint8Array, text: string, withLlvm = true) {
  const expected = listTargets(object);
  expect(expected.join()).not.toMatch(/undefined|NaN/);
  const editedText = insertMarkers(text);
  const rebuilt = await buildText(editedText);
  const getCodeSize = (bytes: Uint8Array) => readObject(bytes).sections.find(({ name }) => name === ".text")!.size;
  expect(getCodeSize(rebuilt)).toBeGreaterThan(getCodeSize(object));
  expect(listTargets(rebuilt)).toEqual(expected);
  if (withLlvm) expect(listTargets(linkShared([assembleWithLlvm(editedText)]))).toEqual(expected);
  return expected;
}

/** `HSACO_SCALE=111` takes every object of both libraries. */
const SAMPLES = {
  rocrand: { stride: Math.ceil(7 / TEST_SCALE), maxBytes: Infinity },
  rocsparse: { stride: Math.ceil(111 / TEST_SCALE), maxBytes: TEST_SCALE * 2 ** 19 },
};

test.each(["rocrand", "rocsparse"] as const)(
  "the objects of %s build again, with LLVM too, and have llvm-objdump's text",
  async (library) => {
    const { stride, maxBytes } = SAMPLES[library];
    let [index, instructionCount] = [0, 0];
    for await (const { bytes, target } of extract(getLibraryPath(library), { host: nodeHost })) {
      // The stride is coprime to the number of targets, 7, so the sample covers all of them.
      if ((index++ + TEST_SEED) % stride !== 0 || bytes.length > maxBytes) continue;
      const result = await runRoundTrip(bytes);
      // Debian builds both libraries with -g.
      const warnings = result.warnings.filter((warning) => !warning.includes("other than line and frame tables"));
      expect([...result.mismatches, ...warnings], `object ${index - 1}, ${target}`).toEqual([]);
      instructionCount += result.instructionCount;
    }
    expect(instructionCount).toBeGreaterThan(1000);
  },
  120_000 * TEST_SCALE,
);

test("a rocRAND kernel, selected alone, keeps its targets when instructions are inserted", async () => {
  const options = { host: nodeHost, targets: ["gfx1030"] };
  const text = await disassemble(getLibraryPath("rocrand"), { ...options, kernels: ["init_engines_kernel*mrg32k3a"] });
  const singleKernelObject = await buildText(text);
  expect(readObject(singleKernelObject).kernels).toHaveLength(1);
  const targets = await expectSameTargetsAfterInsertions(singleKernelObject, text);
  expect(targets.filter((target) => target.startsWith(".rodata")).length).toBeGreaterThan(1);

  /** Reads the data at the first `count` targets in `.rodata`. */
  const readReferencedData = (bytes: Uint8Array, count: number) => {
    const { bytes: data } = readObject(bytes).sections.find(({ name }) => name === ".rodata")!;
    const offsets = listTargets(bytes).flatMap((target) => /^\.rodata\+(\d+)/.exec(target)?.[1] ?? []);
    return offsets.slice(0, count).map((offset) => Buffer.from(data.subarray(+offset, +offset + 1024)).toString("hex"));
  };
  // It is the first kernel of the shipped object.
  for await (const { bytes } of extract(getLibraryPath("rocrand"), options)) {
    expect(readReferencedData(singleKernelObject, 4)).toEqual(readReferencedData(bytes, 4));
  }
});

const COMPILATIONS: readonly Compilation[] = [
  { language: "OpenCL", processor: "gfx803", version: 2 },
  { language: "OpenCL", processor: "gfx906", version: 3 },
  { language: "OpenCL", processor: "gfx700", version: 4 },
  { language: "HIP", processor: "gfx803", version: 4 },
  { language: "HIP", processor: "gfx942", version: 5, flags: ["-mllvm", "-amdgpu-kernarg-preload-count=2"] },
  { language: "OpenCL", processor: "gfx1030", version: 5, flags: ["-mwavefrontsize64"] },
  { language: "HIP", processor: "gfx11-generic", version: 6 },
  { language: "HIP", processor: "gfx1200", version: 6 },
  { language: "HIP", processor: "gfx1250", version: 6 },
];

describe.each(COMPILATIONS)("$language for $processor, v$version", (compilation) => {
  const { processor, version, flags } = compilation;
  const options = getAssemblerOptions(compilation);
  const wavefrontFlags = flags?.includes("-mwavefrontsize64") ? ["-mattr=+wavefrontsize64"] : [];
  // LLVM disassembles nothing before gfx8, and lists a v2 descriptor as if it were code.
  const objdump = processor !== "gfx700" && version > 2;
  let cachedObject: Buffer | undefined;
  const getObject = () =>
    (cachedObject ??= linkShared([
      assembleToObject(compileProgram(compilation), { ...options, flags: [...options.flags!, ...wavefrontFlags] }),
    ]));

  test("builds again with no flags, and keeps its targets when instructions are inserted", async () => {
    const { mismatches, warnings, text } = await runRoundTrip(getObject(), { llvm: version >= 4, objdump });
    expect([...mismatches, ...warnings]).toEqual([]);
    expect(text).not.toContain(".reloc");
    if (objdump) await expectSameTargetsAfterInsertions(getObject(), text, version >= 4);
  });

  test("builds one kernel at a time", async () => {
    for (const { name, metadata } of readObject(getObject()).kernels) {
      const { kernels, symbols } = readObject(await buildText(await disassemble(getObject(), { kernels: [name] })));
      expect(kernels.map((kernel) => kernel.metadata)).toEqual([metadata]);
      const imports = symbols.filter((symbol) => !symbol.section && !symbol.special).map((symbol) => symbol.name);
      expect(imports.filter((importName) => importName !== "optional")).toEqual([]);
    }
  });
});

const createLongBranch = (name: string, target: string, insertedCode = "") => `
  s_getpc_b64 s[4:5]
  .L${name}: ${insertedCode}
  s_add_u32 s4, s4, (${target}-.L${name})&0xffffffff
  s_addc_u32 s5, s5, (${target}-.L${name})>>32
  s_setpc_b64 s[4:5]`;

test.each([
  ["gfx900", `${createLongBranch("a", ".Lfar")}\n${createLongBranch("b", ".Lnear")}\ns_call_b64 s[4:5], .Lnear`],
  ["gfx1200", createLongBranch("a", ".Lfar", "s_sext_i32_i16 s5, s5")],
  ["gfx1250", "s_add_pc_i64 .Lfar-.La\n.La: s_add_pc_i64 .Lnear-.Lb\n.Lb:"],
])("long branches on %s keep their targets", async (processor, branches) => {
  const source = `s_mov_b32 s0, 1\n.Lnear: s_mov_b32 s0, 2\n${branches}\ns_mov_b32 s0, 3\n.Lfar: s_endpgm`;
  const object = linkShared([assembleToObject(source, { processor })]);
  const { mismatches, warnings, text } = await runRoundTrip(object);
  expect([...mismatches, ...warnings]).toEqual([]);
  await expectSameTargetsAfterInsertions(object, text);
});

test("LLVM assembles the text of a gfx10.1 branch with offset 0x3f without adding s_nop", async () => {
  const source = ".long 0xbf85003f\n.rept 63\nv_mov_b32 v0, v1\n.endr\ns_endpgm";
  const object = linkShared([assembleToObject(source, { processor: "gfx1010" })]);
  expect((await runRoundTrip(object, { check: false })).mismatches).toEqual([]);
});

test("an object with kernels of both wavefront sizes builds again, with LLVM too", async () => {
  const objects = [32, 64].map((size) => {
    const source = `.globl k${size}\n.p2align 8\nk${size}: v_cmp_lt_u32 ${size === 32 ? "vcc_lo" : "vcc"}, v4, v5\ns_endpgm
      .rodata\n.p2align 6\n.amdhsa_kernel k${size}\n.amdhsa_next_free_vgpr 20\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel`;
    return assembleToObject(source, { processor: "gfx1030", flags: [`-mattr=+wavefrontsize${size}`] });
  });
  const { mismatches, text } = await runRoundTrip(linkShared(objects), { check: false, objdump: false });
  expect(mismatches).toEqual([]);
  expect(text.match(/\bvcc\w*(?=,)/g)).toEqual(["vcc_lo", "vcc"]);
});
