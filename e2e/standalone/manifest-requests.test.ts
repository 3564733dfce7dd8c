// Each request in a manifest is either met or reported.
import { describe, expect, test } from "vitest";
import { createDataView, type Diagnostic } from "@hsaco/core";
import { abi, build, check, read, type Manifest, type ManifestKernel } from "@hsaco/preset";

const code = { asm: "s_endpgm" };
const createManifest = (
  target: string,
  kernel: Partial<ManifestKernel>,
  topLevelKeys?: Partial<Manifest>,
): Manifest => ({
  target,
  kernels: [{ name: "k", code, ...kernel }],
  ...topLevelKeys,
});
const INTS = ["a", "b", "c"].map((name) => ({ name, type: "int" }));
const PRELOADED = INTS.map((argument) => ({ ...argument, preload: true }));

async function formatRegisters(input: Manifest) {
  const { registers } = (await abi(input)).kernels[0]!;
  return registers.map(({ name, file, first }) => `${name}=${file}${first}`).join(" ");
}

async function buildWords(input: Manifest, count: number) {
  const [object] = await read(await build(input));
  const view = createDataView(object!.sections.find(({ name }) => name === ".text")!.bytes);
  return Array.from({ length: count }, (_, index) => view.getUint32(4 * index, true));
}

describe("descriptor fields that enable registers", () => {
  test.each<[string, Partial<ManifestKernel>, string]>([
    [
      "gfx900",
      { descriptor: { userSgprPrivateSegmentSize: 1, systemSgprWorkgroupInfo: 1, enablePrivateSegment: 1 } },
      "private_segment_size=s4 workgroup_id_x=s5 workgroup_info=s6 private_segment_wavefront_offset=s7",
    ],
    ["gfx900", { descriptor: { userSgprPrivateSegmentBuffer: 0 } }, "workgroup_id_x=s0"],
    ["gfx900", { descriptor: { userSgprCount: 8 } }, "padding=s4 workgroup_id_x=s8"],
    ["gfx900", { descriptor: { systemVgprWorkitemId: 2 } }, "workitem_id_y=v1 workitem_id_z=v2"],
    ["gfx1100", { descriptor: { systemSgprWorkgroupIdY: 1 } }, "workgroup_id_x=s14 workgroup_id_y=s15"],
    ["gfx942", { args: PRELOADED, descriptor: { userSgprDispatchPtr: 1 } }, "a=s4 b=s5 c=s6 workgroup_id_x=s7"],
    ["gfx942", { args: INTS, descriptor: { kernargPreloadLength: 2 } }, "kernarg_preload=s2 workgroup_id_x=s4"],
  ])("move the others: %s %j", async (target, kernel, expected) => {
    expect(await formatRegisters(createManifest(target, kernel))).toContain(expected);
    await build(createManifest(target, kernel), { strict: true });
  });

  // The expected instruction words are those of llvm-mc.
  test("move the symbols of assembly", async () => {
    const asm = "s_mov_b32 s9, workgroup_id_x\ns_endpgm";
    const kernel = { descriptor: { userSgprDispatchPtr: 1 }, code: { asm } };
    expect(await buildWords(createManifest("gfx942", kernel), 1)).toEqual([0xbe890002]);
  });

  test.each<[Partial<ManifestKernel>, number]>([
    [{ args: INTS, descriptor: { kernargPreloadLength: 2, kernargPreloadOffset: 1 } }, 4],
    [{ args: PRELOADED.slice(1), descriptor: { userSgprCount: 8 } }, 0],
  ])("get the prologue s_load_dwordx2 s[2:3], s[0:1]: %j", async (kernel, offset) => {
    expect(await buildWords(createManifest("gfx942", kernel), 2)).toEqual([0xc0060080, offset]);
  });
});

test("on gfx12, work-group ID y has all of ttmp7 unless z is enabled", async () => {
  const getBitsOfY = async (uses: ManifestKernel["uses"]) =>
    (await abi(createManifest("gfx1200", { uses }))).kernels[0]!.registers.find(
      ({ name }) => name === "workgroup_id_y",
    )!.bits;
  expect(await getBitsOfY(["workgroup-id-y"])).toBeFalsy();
  expect(await getBitsOfY(["workgroup-id-y", "workgroup-id-z"])).toEqual({ bit: 0, width: 16 });
});

test("in a cluster, ttmp9 is not the work-group ID", async () => {
  const createReader = (name: string) =>
    createManifest("gfx1250", {
      attributes: { "amdgpu-cluster-dims": "2,1,1" },
      code: { asm: `s_mov_b32 s9, ${name}\ns_endpgm` },
    });
  await expect(build(createReader("workgroup_id_x"))).rejects.toThrow("compute it from cluster_id_x");
  // The entry sequence of gfx1250 takes five words.
  expect((await buildWords(createReader("cluster_id_x"), 6)).at(-1)).toBe(0xbe890075);
});

const V2 = { codeObjectVersion: 2 };
const V4 = { codeObjectVersion: 4 };
const WIDE = { wavefrontSize: 64, maxWorkgroupSize: 64, resources: { vgprs: 200 } } as const;

test.each<[Manifest, RegExp]>([
  [createManifest("gfx942", { descriptor: { systemVgprWorkitemId: 3 } }), /systemVgprWorkitemId: error: .*only 0 to 2/],
  [createManifest("gfx1250", { descriptor: { namedBarrierCount: 5 } }), /namedBarrierCount: error: .*only 0 to 4/],
  [createManifest("gfx942", { descriptor: { entryOffset: 512 } }), /entryOffset: error: .*linked/],
  [createManifest("gfx1030", { descriptor: { sharedVgprCount: 1 } }), /sharedVgprCount: error: .*only wave64/],
  [
    createManifest("gfx1030", { ...WIDE, descriptor: { sharedVgprCount: 8 } }),
    /sharedVgprCount: error: .*allow at most 7/,
  ],
  [
    createManifest("gfx942", { args: PRELOADED, descriptor: { kernargPreloadOffset: 1 } }),
    /Offset: error: .*"preload"/,
  ],
  [createManifest("gfx942", { descriptor: { kernargPreloadLength: 1 } }), /descriptor: error: .*no kernarg pointer/],
  [createManifest("gfx942", {}, { printf: ["value: %d"] }), /printf\[0\]: error: .*ID:N:/],
  [createManifest("gfx942", {}, { printf: ["1:2:4:%d %d"] }), /printf\[0\]: error: .*ID:N:/],
  [createManifest("gfx942", { metadata: { ".vgpr_count": "many" } }), /vgpr_count.*: error: .*must be an integer/],
  [
    createManifest("gfx900", { resources: { vgprSpills: 65536 } }, V2),
    /kernels\[0\]: error: NumSpilledVGPRs .*at most 65535/,
  ],
  [
    createManifest("gfx942", {}, { metadata: { "amdhsa.kernels": 3 } }),
    /^metadata: error: amdhsa.kernels must be a list/,
  ],
  [createManifest("MI300X", {}), /target: error: unknown processor .*"hsaco isa" lists all/],
])("bad request %# has a located, specific error", async (input, message) => {
  await expect(build(input)).rejects.toThrow(message);
});

test.each<[Manifest, string]>([
  [createManifest("gfx942", { uses: ["heap-ptr"] }, V4), "does not get heap-ptr: code object version 4 has no such"],
  [
    createManifest("gfx942", { uses: ["hostcall-ptr"] }, { ...V4, printf: ["1:0:x"] }),
    "hidden_printf_buffer occupies its offset",
  ],
  [createManifest("gfx942", { uses: ["multigrid-sync-arg"], hiddenBytes: 48 }, V4), "48 hidden bytes leave"],
  [createManifest("gfx942", { uses: ["hostcall-ptr"], hiddenBytes: 0 }), "0 hidden bytes leave"],
  [createManifest("gfx942", { attributes: { "amdgpu-num-vgprs": 32 } }), 'did you mean "amdgpu-num-vgpr"?'],
  [createManifest("gfx942", { attributes: { "amdgpu-flat-work-group-size": "1,2048" } }), "size range 1 to 2048"],
  [
    createManifest("gfx942:xnack-", { attributes: { "target-features": "+xnack" } }),
    "xnack setting is not the target's",
  ],
])("unmet request %# is a warning", async (input, message) => {
  const warnings: Diagnostic[] = [];
  await build(input, { onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("requests that are met give no warning", async () => {
  const attributes = { "amdgpu-gds-size": 0, "target-features": "-xnack", "amdgpu-flat-work-group-size": "1,64" };
  const input = createManifest(
    "gfx942:xnack-",
    { uses: ["heap-ptr", "hostcall-ptr"], attributes },
    { printf: ["0:0:1f,a:b"] },
  );
  await expect(build(input, { strict: true })).resolves.toBeInstanceOf(Uint8Array);
});

describe("the loader", () => {
  test("takes v2 code for gfx906 to need SRAM ECC off, whatever the flags say", async () => {
    const bytes = await build(createManifest("gfx906", {}, V2));
    const loadsOn = async (gpu: string) => (await check(bytes, { gpu })).ok;
    expect([await loadsOn("gfx906:sramecc-:xnack+"), await loadsOn("gfx906:sramecc+:xnack+")]).toEqual([true, false]);
  });

  test.each([
    ["table: .long 0", ["rejected-relocation"]],
    [".type table,@object\ntable: .long 0", []],
    [".protected table\ntable: .long 0", []],
    [".type table,@object", ["rejected-relocation"]],
  ])("binds an address by the symbol's type: %j", async (definition, rules) => {
    const content = `.data\n.globl table\n.quad table\n${definition}\n`;
    const { findings } = await check(await build({ name: "t.s", content }, { target: "gfx900", check: false }));
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
  });
});

test("from v5 on, the kernarg segment holds the whole hidden block that metadata lists", async () => {
  const [object] = await read(await build(createManifest("gfx942", { hiddenBytes: 48 }), { strict: true }));
  expect(object!.kernels[0]!.metadata!.kernargSize).toBe(256);
});

test("code that loads a hidden argument past a shortened kernarg segment fails the build", async () => {
  const buildLoad = (argumentName: string) =>
    build(
      createManifest("gfx942", {
        uses: ["heap-ptr"],
        attributes: { "amdgpu-implicitarg-num-bytes": 56 },
        code: { asm: `s_load_dwordx2 s[8:9], kernarg_ptr, ${argumentName}\ns_endpgm` },
      }),
    );
  await expect(buildLoad("hidden_global_offset_y")).resolves.toBeInstanceOf(Uint8Array);
  await expect(buildLoad("hidden_heap_v1")).rejects.toThrow("loads from byte 96 of its kernarg segment, which has 56");
});
