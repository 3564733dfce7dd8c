import { HsacoError } from "@hsaco/core";
import { build, type Manifest } from "@hsaco/preset";
import { printAssembly } from "@hsaco/streamer-asm";
import { writeRelocatable } from "@hsaco/streamer-elf";
import { linkShared } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { readObject, services } from "@hsaco/tools/samples/read";
import { type Compilation, compileProgram, getAssemblerOptions } from "./objects/compiled.ts";
import {
  assembleToObject,
  type AssemblerOptions,
  describeContents,
  expectSameFile,
  linkAsLld,
  describeLoadedImage,
  tryLinkWithLld,
} from "./objects/llvm.ts";
import { generateProgram } from "./objects/random-assembly.ts";

function expectSameRelocatable(object: Uint8Array, label?: string) {
  expectSameFile(writeRelocatable(readObject(object)), object, label);
}

/** Expects hsaco to link `object` to the same file as LLD, or to fail if LLD does. Returns LLD's output, if any. */
function expectSameLink(object: Uint8Array, label?: string) {
  const { status, stdout, stderr } = tryLinkWithLld([object]);
  if (status === 0) expectSameFile(linkAsLld(readObject(object)), stdout, label);
  else expect(() => linkAsLld(readObject(object)), `${label}\n${stderr}`).toThrow(HsacoError);
  return status === 0 ? stdout : undefined;
}

async function expectSameReassembled(object: Uint8Array, options?: AssemblerOptions, label?: string) {
  const text = await printAssembly(readObject(object), services);
  expect(describeContents(readObject(assembleToObject(text, options))), label).toEqual(
    describeContents(readObject(object)),
  );
  return text;
}

describe("random assembly", () => {
  test("gives llvm-mc's relocatable file and LLD's loadable one, and prints as text that assembles to the same", async () => {
    const random = new Random(TEST_SEED);
    const programCount = 60 * TEST_SCALE;
    let linkedCount = 0;
    for (let iteration = 0; iteration < programCount; iteration++) {
      const source = generateProgram(random, 1, 0.04)[0]!;
      const object = assembleToObject(source);
      expectSameRelocatable(object, source);
      await expectSameReassembled(object, {}, source);
      if (expectSameLink(object, source)) linkedCount++;
    }
    expect(linkedCount).toBeGreaterThan(programCount / 2);
  });

  test("keeps addends in the section's bytes outside HSA", async () => {
    const random = new Random(TEST_SEED + 1);
    for (let iteration = 0; iteration < 10 * TEST_SCALE; iteration++) {
      const source = generateProgram(random, 1)[0]!;
      const options = { os: random.pick(["amdpal", "mesa3d"]) };
      const object = assembleToObject(source, options);
      expectSameRelocatable(object, source);
      await expectSameReassembled(object, options, source);
    }
  });
});

const COMPILATIONS: readonly Compilation[] = [
  { language: "OpenCL", processor: "gfx803", version: 2 },
  { language: "OpenCL", processor: "gfx906", version: 3, flags: ["-g"] },
  { language: "OpenCL", processor: "gfx1030", version: 4 },
  { language: "OpenCL", processor: "gfx1200", version: 5, flags: ["-g", "-ffunction-sections", "-fdata-sections"] },
  { language: "OpenCL", processor: "gfx1250", version: 6 },
  { language: "HIP", processor: "gfx90a", version: 5, flags: ["-g"] },
  { language: "HIP", processor: "gfx1100", version: 6, flags: ["-O0"] },
  { language: "HIP", processor: "gfx9-generic", version: 6 },
];

describe.each(COMPILATIONS)("$language for $processor, v$version", (compilation) => {
  const options = getAssemblerOptions(compilation);
  let cachedObject: Buffer | undefined;
  const getObject = () => (cachedObject ??= assembleToObject(compileProgram(compilation), options));

  test("is written as llvm-mc and LLD write it", () => {
    expectSameRelocatable(getObject());
    expect(expectSameLink(getObject())).toBeDefined();
  });

  test("prints as directives that assemble to the same object", async () => {
    // A listing keeps only some debug information, which dwarf-disassembly.test.ts compares.
    const flags = compilation.flags?.filter((flag) => flag !== "-g");
    const object = assembleToObject(compileProgram({ ...compilation, flags }), options);
    const text = await expectSameReassembled(object, options);
    expect(text.match(/\.end_amd(hsa_kernel|_kernel_code_t)\n/g)).toHaveLength(2);
    expect(text).toMatch(/\.end_amd(gpu|_amdgpu_hsa)_metadata\n/);
  });

  test("once linked, prints as text that assembles and links to the same image", async () => {
    const linked = linkShared([getObject()]);
    const text = await printAssembly(readObject(linked), services);
    expect(text.match(/\.end_amd(hsa_kernel|_kernel_code_t)\n/g)).toHaveLength(2);
    expect(describeLoadedImage(linkShared([assembleToObject(text, options)]))).toEqual(describeLoadedImage(linked));
  });
});

describe("a linked object's PC-relative offsets", () => {
  const computeAddress = (name: string, specifier: string, addend = 0) => `
    s_getpc_b64 s[4:5]
    s_add_u32 s4, s4, ${name}@${specifier}@lo+${addend + 4}
    s_addc_u32 s5, s5, ${name}@${specifier}@hi+${addend + 12}`;

  test.each(["gfx700", "gfx900", "gfx1030", "gfx1100"])(
    "are restored to the original relocations, on %s",
    async (processor) => {
      const source = `
      ${computeAddress("outside", "gotpcrel32")} ${computeAddress("own", "gotpcrel32")} ${computeAddress("own", "rel32")} ${computeAddress("table", "rel32", 8)}
      .data
      .globl own
      .protected own
      own: .quad table+4
      .rodata
      table: .zero 16`;
      const object = assembleToObject(source, { processor });
      const text = await printAssembly(readObject(linkShared([object])), services);
      const listRelocations = (bytes: Uint8Array) =>
        Object.fromEntries(
          readObject(bytes)
            .sections.filter((section) => section.relocations.length > 0)
            .map(({ name, relocations }) => [
              name,
              relocations.map(({ offset, type, symbol, addend }) => [
                offset,
                type,
                symbol!.name || symbol!.section!.name,
                addend,
              ]),
            ]),
        );
      expect(listRelocations(assembleToObject(text, { processor }))).toEqual(listRelocations(object));
      expect(text).not.toContain(".got");
    },
  );
});

test.each([2, 3, 4, 5, 6])("a manifest's text assembles to its relocatable object under v%i", async (version) => {
  const unusualNames = ["n", "1e3", "a;b", "a//b", "it's", "é →", "a\\b", "a\nb", "__proto__", 'say "x"'];
  // LLVM 16 can neither put a quote in a symbol nor mark a v2 kernel whose name needs quotes.
  const kernelNames = version === 2 ? ["n"] : version === 3 ? unusualNames.slice(0, -1) : unusualNames;
  const manifest: Manifest = {
    target: "gfx900",
    codeObjectVersion: version,
    kernels: kernelNames.map((name) => ({
      name,
      args: unusualNames.map((text) => ({ name: text, type: "int" })),
      resources: { vgprs: 1, sgprs: 8 },
      code: { hex: "00000000 000081bf" },
      relocations: [{ offset: 0, type: "rel32_lo", symbol: "own", addend: 4 }],
    })),
    data: [
      // LLVM 16 turns even a `.reloc` to a local symbol into one to its section.
      {
        name: "own",
        linkage: version < 4 ? "external" : "internal",
        size: 12,
        relocations: [{ offset: 0, type: "abs64", symbol: "outside" }],
      },
      { name: "outside", extern: true },
    ],
  };
  const text = Buffer.from(await build(manifest, { emit: "asm" })).toString();
  const assembled = assembleToObject(text, getAssemblerOptions({ processor: "gfx900", version }));
  expect(describeContents(readObject(assembled))).toEqual(
    describeContents(readObject(await build(manifest, { emit: "relocatable" }))),
  );
});

describe("special cases", () => {
  const createKernelBlock = (name: string) =>
    `.amdhsa_kernel ${name}\n.amdhsa_next_free_vgpr 3\n.amdhsa_next_free_sgpr 9\n.end_amdhsa_kernel`;
  const SOURCES = {
    "an empty file": "",
    "a descriptor before its code": `.globl k\n.rodata\n.p2align 6\n${createKernelBlock("k")}\n.text\nk: s_endpgm`,
    "a local kernel": `s_nop 0\nk: s_endpgm\n.rodata\n${createKernelBlock("k")}`,
    "a hidden weak kernel with a quoted name": `.weak "a b"\n.hidden "a b"\n"a b": s_endpgm\n.rodata\n${createKernelBlock('"a b"')}`,
    "a descriptor with reserved bits set": `.globl k, k.kd\n.protected k\nk: s_endpgm\n.rodata\n.type k.kd,@object
      .size k.kd, 64\nk.kd: .fill 16, 1, -1\n.quad k@rel64+16\n.fill 40, 1, -1`,
    "a branch to another section": `s_branch far\n.section .text.far,"ax"\n.zero 4000\nfar: s_endpgm`,
    "a branch that is too long": `s_branch far\n.section .text.far,"ax"\n.zero 200000\nfar: s_endpgm`,
    "a symbol beyond its section": `.data\nstart: .long 1\n.globl past\n.set past, start+100`,
    "an unused LDS symbol": `.globl tile\n.amdgpu_lds tile, 64, 16`,
    "a relocation that LLD does not know": `.weak w\n.hidden w\ns_mov_b32 s0, w@abs32@lo`,
    "relocations on nonzero bytes": `.data\nx: .reloc ., R_AMDGPU_ABS64, x+2\n.quad 77\n.reloc ., R_AMDGPU_ABS64, 9\n.quad 0`,
    "a malformed note": `.section .note,"a",@note\n.p2align 2\n.long 7, 2, 32\n.asciz "AMDGPU"\n.byte 0\n.long 0xc1c1`,
    "a section of an unknown type": `.section odd,"0x10000000",@0x80000001\n.byte 1`,
    "a unique symbol": `.data\n.type u,@gnu_unique_object\nu: .quad u`,
    "a string with no terminator": `.section .rodata.str1.1,"aMS",@progbits,1\n.ascii "abc"`,
    "a name with a line break": `.globl "a\nb"\n"a\nb": s_endpgm`,
  };

  test.each(Object.entries(SOURCES))("%s", async (_, source) => {
    const object = assembleToObject(source);
    expectSameRelocatable(object);
    expectSameLink(object);
    await expectSameReassembled(object);
  });

  test("section indices that exceed 16 bits", () => {
    const sections = Array.from({ length: 65_300 }, (_, index) => `.section s${index},"a"\nl${index}: .byte 1`);
    const object = assembleToObject(sections.join("\n"));
    expect(Buffer.compare(writeRelocatable(readObject(object)), object)).toBe(0);
    expect(Buffer.compare(linkAsLld(readObject(object)), linkShared([object]))).toBe(0);
  });
});
