import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { encodeUtf8, type Host } from "@hsaco/core";
import { build, read, type BuildOptions } from "@hsaco/preset";
import { runCli, REPOSITORY } from "@hsaco/testing/cli";
import {
  captureError,
  createManifest,
  getKernelReport,
  type ManifestOverrides,
  readExample,
} from "./manifest-asm/samples.ts";

const buildText = (content: string | Uint8Array, options?: BuildOptions) => build({ name: "k.yaml", content }, options);

const createHost = (files: Record<string, string>): Host => ({
  resolve: (path, from) => from.replace(/[^/]*$/, "") + path,
  join: (directory, path) => `${directory}/${path}`,
  readFile: (path) => (Object.hasOwn(files, path) ? encodeUtf8(files[path]!) : undefined),
});

describe.each(["saxpy", "saxpy-rdna"])("examples/%s.yaml", (name) => {
  test("builds with no warning, and identically from CRLF, JSON and an object", async () => {
    const text = readExample(name);
    const { status, stderr, bytes } = runCli(["build", `examples/${name}.yaml`, "--strict", "-o", "-"], {
      cwd: REPOSITORY,
    });
    expect([status, stderr]).toEqual([0, ""]);
    const expected = new Uint8Array(bytes);
    expect(await buildText(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(expected);
    expect(await build({ name: "k.json", content: JSON.stringify(parse(text)) })).toEqual(expected);
    expect(await build(parse(text))).toEqual(expected);
  });
});

test.each([2, 3, 4, 5, 6, "runtime-metadata"])(
  "version %s produces the same object from assembly as from machine code",
  async (codeObjectVersion) => {
    const topLevel = { codeObjectVersion };
    const machineCodeOverrides = {
      code: { hex: "020206c0 00000000 000081bf" },
      resources: { vgprs: 1, sgprs: 10, vcc: false },
      topLevel,
    };
    expect(await build(createManifest("gfx803", "s_load_dwordx2 s[8:9], kernarg_ptr, arg.p", { topLevel }))).toEqual(
      await build(createManifest("gfx803", "", machineCodeOverrides)),
    );
  },
);

describe("registers", () => {
  test.each<[string, string, object, ManifestOverrides?]>([
    ["gfx1030", "v_mov_b32 v9, 0\ns_mov_b32 s20, 0", { vgprs: 10, sgprs: 21 }],
    ["gfx1030", "v_cmp_eq_u32 vcc_lo, 0, v0\ns_mov_b32 s20, 0", { vgprs: 1, sgprs: 23 }],
    ["gfx1030", "s_cbranch_vccz 0\ns_mov_b32 s20, 0", { sgprs: 23 }],
    ["gfx1030", "s_mov_b32 s20, 0", { sgprs: 23 }, { resources: { vcc: true } }],
    ["gfx803", "s_mov_b32 flat_scratch_lo, s20", { sgprs: 27 }],
    ["gfx1030", "", { vgprs: 3, sgprs: 8 }, { uses: ["workitem-id-z", "workgroup-id-y"] }],
    ["gfx90a", "v_accvgpr_write_b32 a6, v4", { vgprs: 15, agprs: 7 }],
    ["gfx1030", "v_mov_b32 v9, 0", { vgprs: 40, lds: 64 }, { resources: { vgprs: 40, lds: 64 } }],
    ["gfx1030", "v_movrels_b32 v1, v2", { vgprs: 16 }, { resources: { vgprs: 16 } }],
    ["gfx1030", ".long 0x7e120280", { vgprs: 10 }],
    ["gfx1030", "s_branch 1f\n.long 0x7e1202ff\n1: v_mov_b32 v4, 0", { vgprs: 5 }],
    ["gfx1030", ".rept 2\n.if 0\nv_mov_b32 v99, 0\n.endif\nv_mov_b32 v[4 + \\+], 0\n.endr", { vgprs: 6 }],
  ])("on %s, %j needs %j", async (target, asm, expected, overrides) => {
    expect(await getKernelReport(target, asm, overrides)).toMatchObject(expected);
  });

  test.each<[string, string, ManifestOverrides?]>([
    [
      "v_mov_b32 v9, 0",
      `resources.vgprs: error: "k" uses v9, so vgprs must be at least 10`,
      { resources: { vgprs: 9 } },
    ],
    ["s_mov_b32 vcc_lo, 0", "uses VCC", { resources: { vcc: false } }],
    ["v_movrels_b32 v1, v2", `through v_movrels_b32, so its vgprs cannot be counted`],
    ["s_movrels_b32 s8, s2", `declare "sgprs"`, { resources: { vgprs: 8 } }],
    [".long 0xffffffff", "not a known instruction"],
  ])("%j is rejected: %s", async (asm, message, overrides) => {
    expect((await captureError(build(createManifest("gfx1030", asm, overrides)))).message).toContain(message);
  });
});

describe("calls", () => {
  const loadAddress = (name: string) =>
    `s_getpc_b64 s[16:17]\ns_add_u32 s16, s16, ${name}@rel32@lo+4\ns_addc_u32 s17, s17, ${name}@rel32@hi+12`;
  const CALL = "s_swappc_b64 s[30:31], s[16:17]";
  const createLeafFunction = (name: string, vgpr: number, scratch = 0) => ({
    name,
    resources: { scratch },
    code: { asm: `done: v_mov_b32 v${vgpr}, 0\ns_setpc_b64 s[30:31]` },
  });
  const topLevel = {
    functions: [
      createLeafFunction("f", 20, 16),
      createLeafFunction("g", 40),
      { name: "tail", code: { asm: `${loadAddress("f")}\ns_setpc_b64 s[16:17]` } },
      { name: "again", code: { asm: `s_call_b64 s[30:31], again\ns_setpc_b64 s[30:31]` } },
    ],
  };
  const directCallUsage = { vgprs: 21, scratch: 16, dynamicStack: false };

  test.each<[string, string, object, ManifestOverrides?]>([
    ["a call", `${loadAddress("f")}\n${CALL}\ndone:`, directCallUsage],
    ["a call in a macro", `.macro call to\n${loadAddress("\\to\\()")}\n${CALL}\n.endm\ncall f`, directCallUsage],
    ["a call in a loop", `${loadAddress("f")}\n1: ${CALL}\ns_cbranch_scc0 1b`, directCallUsage],
    [
      "a call through the GOT",
      `${loadAddress("f").replaceAll("rel32", "gotpcrel32")}\ns_load_dwordx2 s[16:17], s[16:17], 0\ns_waitcnt 0\n${CALL}`,
      directCallUsage,
    ],
    ["s_call_b64", "s_call_b64 s[30:31], f", directCallUsage],
    ["a tail call", "s_call_b64 s[30:31], tail", directCallUsage],
    ["an address alone", loadAddress("g"), { vgprs: 1, dynamicStack: false }],
    ["a call beside a descriptor's address", `${loadAddress("k.kd")}\n${loadAddress("f")}\n${CALL}`, directCallUsage],
    ["a subroutine", "s_call_b64 s[30:31], 1f\ns_endpgm\n1: s_setpc_b64 s[30:31]", { vgprs: 1, dynamicStack: false }],
    ["recursion", "s_call_b64 s[30:31], again", { vgprs: 1, dynamicStack: true }],
    ["a pointer", `s_load_dwordx2 s[16:17], kernarg_ptr, 0\n${CALL}`, { vgprs: 41, dynamicStack: true }],
    [
      "a pointer on one path",
      `s_load_dwordx2 s[16:17], kernarg_ptr, 0\ns_cbranch_scc0 1f\n${loadAddress("f")}\n1: ${CALL}`,
      { vgprs: 41, dynamicStack: true },
    ],
    [
      "a pointer with declared callees",
      `s_load_dwordx2 s[16:17], kernarg_ptr, 0\n${CALL}`,
      directCallUsage,
      { calls: ["f"] },
    ],
  ])("%s", async (_, asm, expected, overrides) => {
    expect(await getKernelReport("gfx942", asm, { topLevel, ...overrides })).toMatchObject(expected);
  });

  test("names refer to the initial registers after a call has added inputs", async () => {
    const overrides = { topLevel: { ...topLevel, codeObjectVersion: 3 } };
    const createCode = (sources: string[]) =>
      `${sources.map((source) => `s_mov_b32 s20, ${source}`).join("\n")}\ns_call_b64 s[30:31], f`;
    const symbolicCode = createCode(["s[flat_scratch_init]", "workgroup_id_x", "private_segment_wavefront_offset"]);
    expect(await build(createManifest("gfx900", symbolicCode, overrides))).toEqual(
      await build(createManifest("gfx900", createCode(["s6", "s8", "s9"]), overrides)),
    );
  });

  test.each([
    ["s_call_b64 s[30:31], k", "is a kernel"],
    ["s_branch done", `"done" is not defined`],
    [loadAddress("ff"), `unknown symbol "ff"; did you mean "f"?`],
    [`.extern other\n${loadAddress("other")}`, `"extern: true"`],
    ["here: s_mov_b32 s9, here@abs32@lo", "only the distance to a label"],
  ])("%j is rejected: %s", async (asm, message) => {
    expect((await captureError(build(createManifest("gfx942", asm, { topLevel })))).message).toContain(message);
  });
});

describe("sources", () => {
  const createManifestText = (code: string) => `target: gfx942\nkernels:\n  - name: k\n    code: ${code}\n`;
  const host = createHost({
    "dir/k.s": '.include "end.inc"\r\n  finish\r\n',
    "dir/end.inc": ".macro finish\ns_endpgm\n.endm\n",
    "dir/bad.s": "s_nop 0\r\n  s_nop ?\r\n",
  });
  const buildWithHost = (content: string) => build({ name: "dir/k.yaml", content }, { host });

  test.each(["{ asm: { file: k.s } }", "{ file: k.s }", `{ asm: '.include "k.s"' }`])(
    "%s is resolved relative to the manifest",
    async (code) => {
      expect(await buildWithHost(createManifestText(code))).toEqual(
        await buildWithHost(createManifestText("{ asm: s_endpgm }")),
      );
    },
  );

  test.each([
    "\n      asm: |\n        s_nop 0 ; é😀\n\n          s_nop ?\n        s_endpgm",
    "\n      asm: |2- # note\n         s_nop 0\n        \ts_nop ?",
    "\n      asm: >\n        s_nop 0\n\n        s_nop\n        ?",
    "\n      asm: &code !!str |\n        s_nop ?",
    "\n      asm: s_nop 0\n\n        s_nop ?",
    String.raw`{ asm: "s_nop 0 ; \"\u00e9\U0001F600\\\r\n\x20\ts_nop ?" }`,
    "{ asm: 's_nop ''a'' + ?' }",
  ])("an error in %j is located in the manifest", async (code) => {
    const lines = createManifestText(code).split("\n");
    const line = lines.findIndex((text) => text.includes("?"));
    for (const lineEnding of ["\n", "\r\n"]) {
      const [firstDiagnostic] = (await captureError(buildWithHost(lines.join(lineEnding)))).diagnostics;
      expect(firstDiagnostic).toMatchObject({
        file: "dir/k.yaml",
        line: line + 1,
        column: lines[line]!.indexOf("?") + 1,
        sourceLine: lines[line],
      });
    }
  });

  test.each([
    "- { name: j, code: *code }",
    "- { name: j, code: { asm: *text } }",
    "- { <<: *kernel, name: j, uses: [] }",
    "- { <<: [{ uses: [] }, *kernel], name: j }",
  ])("an error in the code that %j shares is located at its anchor", async (secondKernel) => {
    const firstKernel = `- &kernel\n  name: k\n  uses: [dispatch-ptr]\n  code: &code\n    asm: &text |\n      s_mov_b64 s[8:9], dispatch_ptr\n      s_endpgm`;
    const { message } = await captureError(buildWithHost(`target: gfx942\nkernels:\n${firstKernel}\n${secondKernel}`));
    expect(message).toMatch(/^dir\/k.yaml:8:25: error: "j" has no dispatch_ptr/);
  });

  test.each([
    ["{ asm: { file: bad.s } }", /^dir\/bad.s:2:9: error/],
    ["{ asm: { file: none.s } }", /^dir\/k.yaml:4:26: error: there is no file/],
    ["\n      asm:\n        s_nop 0 ; wait\n        s_endpgm", /:7:9: error: YAML joins this line/],
    ["\n      asm: >\n        s_nop 0\n        s_endpgm", /write "asm: \|"/],
    ["{ asm: k.s }", /write asm: { file: "k.s" }/],
    ["{ asm: [s_endpgm] }", /asm must be text, or a map with a file/],
    ["{ asm: { path: k.s } }", /asm must be text, or a map with a file/],
    ["{ asm: s_endpgm, hex: '000081bf' }", /only one of/],
    ["{ asm: '' }", /:4:13: error: there are no instructions/],
    ["{ asm: s_endpgm }\n    relocations: []", /makes its own relocations/],
    [
      "\n      asm: |\n        .macro m\n        s_nop ?\n        .endm\n        m",
      /k.yaml:7:15: error[^]*k.yaml:9:9: note: expanded from here/,
    ],
    ["\n      asm: |\n        s_mov_b32 s0,\n        s_endpgm", /k.yaml:6:22: error/],
    [`{ asm: ".byte 1\\ns_endpgm\\n.byte 1, 2, 3" }`, /whole words/],
    [`{ asm: ".p2align 9\\ns_endpgm" }`, /aligned to 256 bytes/],
    [`{ asm: ".space 1 << 26" }`, /limited to 8388608 bytes/],
    ["{ asm: .amdhsa_kernel k }", /.amdhsa_kernel cannot be used in a manifest: the descriptor/],
    ["{ asm: .amdgpu_metadata }", /cannot be used in a manifest: metadata/],
    ["{ asm: .RODATA }", /list variables under "data"/],
    ["{ asm: .globl k }", /labels are local/],
  ])("%j is rejected", async (code, message) => {
    expect((await captureError(buildWithHost(createManifestText(code)))).message).toMatch(message);
  });

  test("a function keeps the alignment that its code requires", async () => {
    const functions = [{ name: "f", code: { asm: ".p2align 6\ns_setpc_b64 s[30:31]" } }];
    const [object] = await read(await build(createManifest("gfx942", "", { topLevel: { functions } })));
    expect(object!.symbols.find(({ name }) => name === "f")).toMatchObject({ offset: 64, size: 4 });
  });
});

describe("after a change of target or resources", () => {
  const args = [
    { name: "a", type: "uint" },
    { name: "b", type: "uint4" },
  ];
  const buildKernel = (target: string, asm: string, resources = {}) =>
    build({ target, kernels: [{ name: "k", args, resources, code: { asm: `${asm}\ns_endpgm` } }] }, { strict: true });

  test("a byte offset is rejected where scalar loads count dwords", async () => {
    await expect(buildKernel("gfx700", "s_load_dword s20, kernarg_ptr, arg.b // b")).rejects.toThrow(
      "arg.b counts bytes",
    );
    await buildKernel("gfx803", "s_load_dword s20, kernarg_ptr, arg.b");
    expect(await buildKernel("gfx700", "s_load_dword s20, kernarg_ptr, arg.b / 4")).toEqual(
      await buildKernel("gfx700", "s_load_dword s20, kernarg_ptr, 4"),
    );
  });

  test("a preloaded argument is rejected with the name of the processor", async () => {
    await expect(buildKernel("gfx1100", "v_mov_b32 v1, preload.a")).rejects.toThrow("gfx1100 does not preload");
  });

  test("dynamic LDS counts as declared with no hidden arguments", async () => {
    await expect(buildKernel("gfx1100", "ds_store_b32 v0, v0")).rejects.toThrow("uses LDS");
    await buildKernel("gfx1100", "ds_store_b32 v0, v0", { dynamicLds: true });
  });
});

test.each<[string, string, ManifestOverrides, ManifestOverrides]>([
  [
    "has overwritten",
    "s_load_dwordx2 s[2:3], kernarg_ptr, arg.p\ns_waitcnt lgkmcnt(0)\ns_load_dword s20, kernarg_ptr, arg.p",
    {},
    { uses: ["dispatch-ptr"] },
  ],
  ["is only bits 0 to 9", ".set id, workitem_id_x\nv_lshlrev_b32 v1, 2, v[id]", {}, { uses: ["workitem-id-y"] }],
])("a change that breaks the code gets the warning %s", async (warning, asm, overrides, change) => {
  await getKernelReport("gfx1100", asm, overrides);
  const messages: string[] = [];
  await build(createManifest("gfx1100", asm, { ...overrides, ...change }), {
    onWarning: ({ message }) => messages.push(message),
  });
  expect(messages).toEqual([expect.stringContaining(warning)]);
});

test("a call to a function of another wavefront size is an error", async () => {
  const topLevel = { functions: [{ name: "f", code: { asm: "s_setpc_b64 s[30:31]" } }] };
  const manifest = createManifest("gfx1100", "s_call_b64 s[30:31], f", { topLevel, wavefrontSize: 64 });
  expect((await captureError(build(manifest))).message).toContain('calls "f", which is wave32');
});

test("an offset that does not fit its field is an error, unless its rule is allowed", async () => {
  const createStore = (offset: number) =>
    createManifest(
      "gfx942",
      `s_load_dwordx4 s[8:11], kernarg_ptr, 0\ns_waitcnt 0\nbuffer_store_dword v0, off, s[8:11], 0 offset:${offset}`,
      { args: [{ name: "p", type: "uint4" }] },
    );
  expect((await captureError(build(createStore(4096)))).diagnostics[0]).toMatchObject({
    rule: "offset-out-of-range",
    line: 3,
  });
  expect(await build(createStore(4096), { allow: ["offset-out-of-range"] })).toEqual(await build(createStore(0)));
});
