import { createDataView, type MetadataMap } from "@hsaco/core";
import { abi, build, check, disassemble, inspect, type Manifest, read } from "@hsaco/preset";
import { describe, expect, test } from "vitest";

const FLAGS_OFFSET = 0x30;
const NEW_TARGET_NAME = "amdgpu9.42-amd-amdhsa-unknown-gfx942";
const ENTRY_STATEMENTS = ["s_mov_b64 s[64:65], 0", "v_nop", "global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE"];

const assembleText = (content: string): Promise<Uint8Array> =>
  build({ name: "k.s", content }, { emit: "relocatable", check: false });
const createIr = (triple: string, tail = ""): { name: string; content: string } => ({
  name: "k.ll",
  content: `target triple = "${triple}"\ndefine amdgpu_kernel void @k() "uniform-work-group-size" { ret void }\n${tail}`,
});
const createManifest = (target: string, asm: string): Manifest => ({ target, kernels: [{ name: "k", code: { asm } }] });
const readMetadata = async (bytes: Uint8Array): Promise<MetadataMap> => (await read(bytes))[0]!.metadata!;
const getFlags = (bytes: Uint8Array): number => createDataView(bytes).getUint32(FLAGS_OFFSET, true);
const listRules = async (bytes: Uint8Array, gpu?: string): Promise<string[]> =>
  (await check(bytes, { gpu })).findings.map(({ rule }) => rule);

function setFlags(bytes: Uint8Array, flags: number): Uint8Array {
  createDataView(bytes).setUint32(FLAGS_OFFSET, flags, true);
  return bytes;
}

async function readSectionHex(bytes: Uint8Array, sectionName: string): Promise<string> {
  const [object] = await read(bytes);
  return object!.sections.find(({ name }) => name === sectionName)!.bytes.toHex();
}

describe("the amdgpu triple", () => {
  test("selects the processor of IR, and is kept through a round trip", async () => {
    const bytes = await build(createIr("amdgpu9.42-amd-amdhsa"));
    expect(await readMetadata(bytes)).toMatchObject({
      "amdhsa.target": NEW_TARGET_NAME,
      "amdhsa.kernels": [{ ".uniform_work_group_size": 1 }],
    });
    expect(await listRules(bytes, NEW_TARGET_NAME)).toEqual([]);
    const content = await disassemble(bytes);
    expect(content).toContain(`.amdgcn_target "${NEW_TARGET_NAME}"`);
    expect((await readMetadata(await build({ name: "k.s", content })))["amdhsa.target"]).toBe(NEW_TARGET_NAME);
  });

  test("is dropped if the target option names a processor that it does not cover", async () => {
    const bytes = await build(createIr("amdgpu9.42-amd-amdhsa"), { target: "gfx1100" });
    expect((await readMetadata(bytes))["amdhsa.target"]).toBe("amdgcn-amd-amdhsa--gfx1100");
  });

  test("lets .amdgcn_target supply the features that the option leaves open", async () => {
    const source = { name: "k.s", content: `.amdgcn_target "${NEW_TARGET_NAME}:xnack-"` };
    expect((await inspect(await build(source, { target: "gfx942", check: false })))[0]!.target).toBe("gfx942:xnack-");
    await expect(build(source, { target: "gfx942:xnack+" })).rejects.toThrow("the source names the target");
  });

  test("must cover the processor of .amdgcn_target", async () => {
    await expect(assembleText('.amdgcn_target "amdgpu9.42-amd-amdhsa--gfx950"')).rejects.toThrow(
      "does not cover gfx950",
    );
  });
});

test("module flags set xnack and sramecc, unless the target option does", async () => {
  const flags =
    '!llvm.module.flags = !{!0, !1}\n!0 = !{i32 1, !"amdgpu.xnack", i32 1}\n!1 = !{i32 1, !"amdgpu.sramecc", i32 0}';
  const source = createIr("amdgpu9.0a-amd-amdhsa", flags);
  expect((await abi(source)).target).toBe("gfx90a:sramecc-:xnack+");
  expect((await abi(source, { target: "gfx90a:xnack-" })).target).toBe("gfx90a:sramecc-:xnack-");
});

test.each([
  ["gfx1100", "000102" + "3f3f"],
  ["gfx1201", "000102" + "40ff"],
])("instprefsize on %s", async (processor, expected) => {
  const values = [0, 128, 129, 8192, 1 << 20].map((size) => `instprefsize(${size})`);
  const bytes = await assembleText(`.amdgcn_target "amdgcn-amd-amdhsa--${processor}"\n.data\n.byte ${values.join()}`);
  expect(await readSectionHex(bytes, ".data")).toBe(expected);
});

test.each([
  ["preservesign", 0, 0],
  ["float: preservesign", 0, 3],
  ["dynamic, float: preservesign|ieee", 1, 3],
  ["ieee|preservesign, float: positivezero", 3, 2],
])("denormal_fpenv(%s)", async (modes, floatDenormMode32, floatDenormMode16And64) => {
  const content = `define amdgpu_kernel void @k() denormal_fpenv(${modes}) { ret void }`;
  const [report] = await inspect(await build({ name: "k.ll", content }, { target: "gfx942" }), { descriptor: true });
  expect(report!.kernels[0]!.descriptor).toMatchObject({ floatDenormMode32, floatDenormMode16And64 });
});

test.each([
  ["float f0x40490FDB", "db0f4940"],
  ["half -inf", "00fc"],
  ["float +qnan", "0000c07f"],
  ["float -snan(0x200000)", "0000a0ff"],
  ["double +nan(0x1)", "010000000000f87f"],
  ["float 1.000000e-01", "cdcccc3d"],
  ["b16 258", "0201"],
])("the constant %s", async (constant, expected) => {
  const bytes = await build(createIr("amdgpu9.42-amd-amdhsa", `@g = addrspace(1) global ${constant}`));
  expect(await readSectionHex(bytes, ".data")).toBe(expected);
});

test("both halves of a dual-issue instruction may read one VGPR from gfx12 on", async () => {
  const assemblePair = (processor: string): Promise<Uint8Array> =>
    assembleText(
      `.amdgcn_target "amdgcn-amd-amdhsa--${processor}"\nv_dual_mul_f32 v6, v45, v21 :: v_dual_mul_f32 v7, v54, v21`,
    );
  // llvm-mc-22 writes these bytes for gfx1250, which has the same encoding.
  expect(await readSectionHex(await assemblePair("gfx1201"), ".text")).toBe("2d2bc6c8362b0606");
  await expect(assemblePair("gfx1100")).rejects.toThrow("in the same bank");
});

test.each([
  ["amdgpu12.01-amd-amdhsa-unknown-gfx1201", /^\tv_dual_mul_f32 v6, v45, v21 :: v_dual_mul_f32 v7, v54, v21$/m],
  ["amdgcn-amd-amdhsa--gfx1201", /^\t\.long 0xc8c62b2d/m],
])("a shared dual-issue source is disassembled as the assembler of %s accepts it", async (target, expected) => {
  const asm = "v_dual_mul_f32 v6, v45, v21 :: v_dual_mul_f32 v7, v54, v21\ns_endpgm";
  expect(await disassemble(await build(createManifest(target, asm), { check: false }))).toMatch(expected);
});

describe(".amdgpu_info", () => {
  const heading = `.amdgcn_target "${NEW_TARGET_NAME}"\n.globl f\nf: s_endpgm\n`;
  const block = '.amdgpu_info f\n.amdgpu_typeid "vi"\n.amdgpu_call g\n\n.amdgpu_num_vgpr 7\n.end_amdgpu_info';
  const address = "00".repeat(8);
  const expected = [
    "0108",
    address,
    "020400000000",
    "030400000000",
    "040407000000",
    "060400000000",
    "0808",
    address,
    "0a0401000000",
  ];

  test("writes its records in LLVM's order, and they survive a round trip", async () => {
    const bytes = await assembleText(heading + block);
    for (const object of [bytes, await assembleText(await disassemble(bytes))]) {
      expect(await readSectionHex(object, ".amdgpu.info")).toBe(expected.join(""));
      expect(await readSectionHex(object, ".amdgpu.strtab")).toBe("00766900");
      const { relocations } = (await read(object))[0]!.sections.find(({ name }) => name === ".amdgpu.info")!;
      expect(relocations.map(({ offset, symbol }) => [offset, symbol?.name])).toEqual([
        [2, "f"],
        [36, "g"],
      ]);
    }
  });

  test.each([
    [".amdgpu_info f\n.amdgpu_num_vgprs 1\n.end_amdgpu_info", ".amdgpu_num_vgpr"],
    [".amdgpu_info f\n.amdgpu_num_vgpr 1", "this block has no .end_amdgpu_info"],
  ])("rejects %j", async (text, message) => {
    await expect(assembleText(heading + text)).rejects.toThrow(message);
  });
});

describe("gfx1250", () => {
  const body = "s_nop 0\ns_endpgm";

  test.each(["gfx1250:xnack+", "gfx1251:xnack-"])("%s is an error", async (targetId) => {
    await expect(assembleText(`.amdgcn_target "amdgcn-amd-amdhsa--${targetId}"`)).rejects.toThrow("xnack is always on");
  });

  test.each([body, [...ENTRY_STATEMENTS, body].join("\n")])(
    "a manifest has the entry sequence once: %j",
    async (asm) => {
      const bytes = await build(createManifest("gfx1250", asm));
      const statements = (await disassemble(bytes)).split("\n").map((line) => line.trim());
      expect(statements.slice(statements.indexOf("k:") + 1).slice(0, 4)).toEqual([...ENTRY_STATEMENTS, "s_nop 0"]);
      expect(await listRules(bytes)).toEqual([]);
    },
  );

  test.each([
    ["XNACK on", 0x749],
    ["XNACK unsupported", 0x449],
    ["XNACK any", 0x549],
  ])("with %s in e_flags, an object loads and keeps its flags", async (_, flags) => {
    const bytes = setFlags(await build(createManifest("gfx1250", body)), flags);
    expect(await listRules(bytes, "gfx1250")).toEqual([]);
    expect(getFlags(await build({ name: "k.s", content: await disassemble(bytes) }))).toBe(flags);
  });

  test("with XNACK off in e_flags, an object is invalid", async () => {
    expect(await listRules(setFlags(await build(createManifest("gfx1250", body)), 0x649))).toEqual(["invalid-target"]);
  });

  test("gfx12-5-generic loads on it", async () => {
    const bytes = setFlags(await build(createManifest("gfx12-5-generic", body)), 0x100045b);
    expect(await listRules(bytes, "gfx1250")).toEqual([]);
    expect(await listRules(bytes, "gfx1201")).toEqual(["no-code-for-gpu"]);
  });
});

test.each([
  ["gfx1170", 0x5d],
  ["gfx1310", 0x50],
  ["gfx13-generic", 0x1000063],
])("%s has limits and flags, but no instructions", async (target, flags) => {
  const bytes = await build({
    target,
    kernels: [{ name: "k", code: { hex: "0000b0bf" }, resources: { vgprs: 128, sgprs: 8 } }],
  });
  expect(getFlags(bytes)).toBe(flags);
  expect((await inspect(bytes))[0]).toMatchObject({ target, kernels: [{ wavesPerEU: 8, limitedBy: "vgprs" }] });
  expect(await listRules(bytes)).toEqual(["partly-checked"]);
  expect(getFlags(await build({ name: "k.s", content: await disassemble(bytes) }))).toBe(flags);
  await expect(build(createManifest(target, "s_endpgm"))).rejects.toThrow(`the instructions of ${target} are unknown`);
  await expect(assembleText(`.amdgcn_target "amdgcn-amd-amdhsa--${target}"\ns_endpgm`)).rejects.toThrow("are unknown");
});
