import { describe, expect, test } from "vitest";
import { pluginConformance } from "@hsaco/conformance";
import { decodeUtf8, encodeWords, type VersionPlugin } from "@hsaco/core";
import {
  abi,
  build,
  check,
  explainAbi,
  extendProcessor,
  extendVersion,
  inspect,
  type ManifestKernel,
  parseTarget,
  read,
  v6,
} from "@hsaco/preset";

const TRACE_NOTE = { name: "AMD", type: 99, payload: encodeWords([1]) };

const v7 = extendVersion(v6, {
  name: "7",
  abiVersion: 5,
  implicitInputs: {
    "trace-ptr": { intrinsic: "llvm.amdgcn.trace.ptr" },
    "log-buffer": { intrinsic: "llvm.amdgcn.log" },
  },
  userSgprs: { trace_ptr: { size: 2, bit: 12, input: "trace-ptr" } },
  hiddenArguments: [
    ...v6.hiddenArguments,
    { valueKind: "hidden_log_buffer", offset: 208, size: 8, input: "log-buffer" },
  ],
  descriptor: { size: 96, words: { trace: 64 } },
  descriptorFields: { traceSlots: { word: "trace", bit: 0, width: 16, directive: "trace_slots", generate: () => 256 } },
  identity: (target) => [
    ...v6.identity(target),
    { directive: ".amd_trace_version 1", note: TRACE_NOTE, createPayload: encodeWords },
    { directive: '.amd_vendor "a b", 2', note: { ...TRACE_NOTE, type: 98 } },
    { directive: ".amd_traced" },
  ],
});
const setup = { plugins: [v7] };

const createManifest = (kernel: Partial<ManifestKernel<string>> = {}, target = "gfx942") => ({
  target,
  codeObjectVersion: 7,
  kernels: [{ name: "k", code: { asm: "s_endpgm" }, ...kernel }],
});

async function listSgprs(kernel: Partial<ManifestKernel<string>>, version: VersionPlugin = v7) {
  const { kernels } = await abi(createManifest(kernel), { plugins: [version] });
  return kernels[0]!.registers!.filter(({ file }) => file === "s").map(({ name, first }) => `${name} ${first}`);
}

const assembleText = (content: string) => build({ name: "k.s", content }, { ...setup, target: "gfx942", check: false });

test.each(pluginConformance([v7, extendProcessor("gfx1100", { name: "gfx1199", machine: 0xf1 })]))("$name", ({ run }) =>
  expect(run()).resolves.toBeUndefined(),
);

describe("an added user SGPR", () => {
  test("follows the built-in ones, and precedes preloaded arguments and system SGPRs", async () => {
    const args = [{ name: "n", type: "int", preload: true }];
    expect(await listSgprs({ args, uses: ["trace-ptr", "dispatch-id"] })).toEqual([
      "kernarg_segment_ptr 0",
      "dispatch_id 2",
      "trace_ptr 4",
      "n 6",
      "workgroup_id_x 7",
    ]);
    expect(await listSgprs({})).toEqual(["workgroup_id_x 0"]);
  });

  test("is enabled by a descriptor override, and by its directive", async () => {
    expect(await listSgprs({ descriptor: { userSgprTracePtr: 1 } })).toEqual(["trace_ptr 0", "workgroup_id_x 2"]);
    const text = decodeUtf8(await build(createManifest({ uses: ["trace-ptr"] }), { ...setup, emit: "asm" }));
    const [report] = await inspect(await assembleText(text.replace(/.*user_sgpr_count.*/, "")), {
      ...setup,
      descriptor: true,
    });
    expect(report!.kernels[0]!.descriptor).toMatchObject({ userSgprTracePtr: 1, userSgprCount: 2, traceSlots: 256 });
  });

  test("is initialized, as the checks see it", async () => {
    const asm = "s_load_dword s4, trace_ptr, 0\ns_waitcnt lgkmcnt(0)\ns_endpgm";
    expect((await check(createManifest({ uses: ["trace-ptr"], code: { asm } }), setup)).findings).toEqual([]);
    await expect(build(createManifest({ code: { asm } }), setup)).rejects.toThrow('add trace-ptr to "uses"');
  });

  test("counts toward the processor's limit", async () => {
    const uses = ["dispatch-ptr", "queue-ptr", "dispatch-id", "flat-scratch-init", "implicitarg-ptr"];
    const version = extendVersion(v6, { name: "7", abiVersion: 5, userSgprs: { table: { size: 4, bit: 12 } } });
    await expect(build(createManifest({ uses }, "gfx900"), { plugins: [version] })).rejects.toThrow(
      "needs 18 user SGPRs",
    );
  });

  test("may be declared by the descriptor field of its enable bit", async () => {
    const version = extendVersion(v6, {
      name: "7",
      abiVersion: 5,
      descriptorFields: {
        userSgprTracePtr: {
          word: "codeProperties",
          bit: 12,
          directive: "user_sgpr_trace_ptr",
          generate: ({ fn }) => Number(fn.attributes.has("traced")),
        },
      },
    });
    expect(await listSgprs({ attributes: { traced: true } }, version)).toEqual(["trace_ptr 0", "workgroup_id_x 2"]);
    expect(await listSgprs({}, version)).toEqual(["workgroup_id_x 0"]);
  });
});

describe("an added implicit input", () => {
  test("that is a hidden argument enables the implicit-argument pointer", async () => {
    const { kernels } = await abi(createManifest({ uses: ["log-buffer"] }), setup);
    expect(kernels[0]!.args).toContainEqual(expect.objectContaining({ valueKind: "hidden_log_buffer", offset: 208 }));
  });

  test("is suggested for a misspelling, and unknown in another version", async () => {
    await expect(abi(createManifest({ uses: ["trace_ptr"] }), setup)).rejects.toThrow('did you mean "trace-ptr"');
    const manifest = { ...createManifest({ uses: ["trace-ptr"] }), codeObjectVersion: 6 };
    await expect(abi(manifest, setup)).rejects.toThrow('unknown value "trace-ptr"');
  });

  test("is inferred through the call graph of IR", async () => {
    const content = `target triple = "amdgcn-amd-amdhsa"
      declare ptr addrspace(4) @llvm.amdgcn.trace.ptr()
      define internal void @callee() {
        %p = call ptr addrspace(4) @llvm.amdgcn.trace.ptr()
        %v = load volatile i32, ptr addrspace(4) %p
        ret void
      }
      define amdgpu_kernel void @traced() {
        call void @callee()
        ret void
      }
      define amdgpu_kernel void @untraced() {
        ret void
      }`;
    const [source, options] = [
      { name: "k.ll", content },
      { ...setup, target: "gfx942", codeObjectVersion: 7 },
    ];
    const { kernels } = await abi(source, options);
    expect(kernels.map(({ registers }) => registers!.some(({ name }) => name === "trace_ptr"))).toEqual([true, false]);
    expect(await explainAbi(source, "traced", options)).toMatchObject([
      { input: "trace-ptr", chain: ["traced", "callee"] },
    ]);
  });
});

describe("an added identity record", () => {
  const readPayloads = async (bytes: Uint8Array) =>
    (await read(bytes, setup))[0]!.notes
      .filter(({ name }) => name === "AMD")
      .map(({ type, payload }) => `${type} ${payload.toHex()}`);

  test("follows the base's records, which name the derived version", () => {
    const version = extendVersion(v7, {
      name: "8",
      abiVersion: 6,
      formatTarget: () => "custom",
      identity: (target) => v7.identity(target),
    });
    const directives = version.identity(parseTarget("gfx942")).map(({ directive }) => directive);
    expect(directives.slice(0, 2)).toEqual([
      '.amdgcn_target "amdgcn-amd-amdhsa--custom"',
      ".amdhsa_code_object_version 8",
    ]);
  });

  test("selects its version, and takes other operands if it has createPayload", async () => {
    const bytes = await assembleText('.AMD_TRACE_VERSION 1 + 1, 3 ; comment\n.amd_vendor   "a b",2\n.amd_traced\n');
    expect([bytes[8], await readPayloads(bytes)]).toEqual([5, ["99 0200000003000000", "98 01000000"]]);
  });

  test.each([
    ['.amd_vendor "ab", 2', "k.s:1:13: error: this directive must be"],
    [".amdhsa_code_object_version 6\n.amd_traced", "belongs to code object version 7, but the version here is 6"],
  ])("is rejected in %j", (text, message) => expect(assembleText(text)).rejects.toThrow(message));

  test("is rejected in a manifest's assembly", async () => {
    const manifest = createManifest({ code: { asm: ".amd_trace_version 2\ns_endpgm" } });
    await expect(build(manifest, setup)).rejects.toThrow(".amd_trace_version");
  });

  test("is written once when objects are linked", async () => {
    const bytes = await build([createManifest(), createManifest({ name: "other" })], setup);
    expect(await readPayloads(bytes)).toEqual(["99 01000000", "98 01000000"]);
  });
});

test("a descriptor may be smaller, if its words are moved", async () => {
  const words = { rsrc3: 24, rsrc1: 28, rsrc2: 32, codeProperties: 36, kernargPreload: 38 };
  const plugins = [extendVersion(v6, { name: "7", abiVersion: 5, descriptor: { size: 40, words } })];
  const [object] = await read(await build(createManifest({ uses: ["dispatch-ptr"] }), { plugins }), { plugins });
  const { descriptor, descriptorSymbol } = object!.kernels[0]!;
  expect([descriptor!.length, descriptorSymbol!.size, descriptor![36]]).toEqual([40, 40, 0b10]);
});

test("assembly can name a user SGPR whose name is short or has no underscore", async () => {
  const userSgprs = { rt_ptr: { size: 2, bit: 12 }, p: { size: 2, bit: 13 }, counter: { size: 1, bit: 14 } };
  const plugins = [extendVersion(v6, { name: "7", abiVersion: 5, userSgprs })];
  const buildCode = (asm: string) => build(createManifest({ code: { asm: `${asm}\ns_endpgm` } }), { plugins });
  expect(await buildCode("s_mov_b32 s8, counter\ns_and_b64 rt_ptr,rt_ptr,1+2\ns_mov_b32 s9, s[p + 1]")).toEqual(
    await buildCode("s_mov_b32 s8, s4\ns_and_b64 s[0:1], s[0:1], 3\ns_mov_b32 s9, s3"),
  );
  await expect(buildCode("s_mov_b64 s[8:9], p")).rejects.toThrow("the name p is too short to stand for s[2:3]");
});
