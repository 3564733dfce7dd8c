import { dispatchKernel, loadKernel } from "@hsaco/emulator";
import { nodeHost } from "@hsaco/host-node";
import { getScratchPath } from "@hsaco/testing/scratch";
import {
  build,
  bundle,
  type Manifest,
  pipelineFor,
  read,
  runKernel,
  type RunProgress,
  type TraceEvent,
} from "@hsaco/preset";
import { describe, expect, test } from "vitest";
import { createSequence, getFault, runAssembly } from "./run-assembly.ts";

const createManifest = (target: string, names: readonly string[]): Manifest => ({
  target,
  kernels: names.map((name, index) => ({ name, code: { asm: `${"s_nop 0\n".repeat(index)}s_endpgm` } })),
});
const ONE_ITEM = { grid: 1, workgroupSize: 1 };

describe("initial registers", () => {
  test.each([
    ["gfx900", 2],
    ["gfx906", 3],
    ["gfx1030", 4],
    ["gfx942", 5],
    ["gfx1100", 6],
    ["gfx1200", 6],
  ])("%s, v%i: each work-item of a grid with partial work-groups runs once", async (target, codeObjectVersion) => {
    const out = new Uint32Array(16 * 16 * 16);
    const unpack = ["x", "y", "z"].map(
      (axis, index) => `.unpack s30, workgroup_id_${axis}\n.unpack v${4 + index}, workitem_id_${axis}
        v_mad_u32_u24 v${4 + index}, s30, ${[5, 4, 6][index]}, v${4 + index}`,
    );
    const asm = `${unpack.join("\n")}
      s_load_dwordx2 s[20:21], kernarg_ptr, 0
      v_lshl_or_b32 v5, v6, 4, v5
      v_lshl_or_b32 v4, v5, 4, v4
      v_lshlrev_b32 v4, 2, v4
      v_mov_b32 v5, 1
      global_atomic_add v4, v5, s[20:21]
      s_endpgm`;
    const uses = ["workgroup-id-y", "workgroup-id-z", "workitem-id-z"] as const;
    const kernels = [{ name: "k", args: [{ type: "uint*" }], uses: [...uses], code: { asm } }];
    const launch = { grid: [11, 9, 7], workgroupSize: [5, 4, 6] };
    const result = await runKernel({ target, kernels }, { ...launch, codeObjectVersion, check: false, args: [out] });
    expect([...out]).toEqual(
      createSequence(out.length, (index) => Number((index & 15) < 11 && ((index >> 4) & 15) < 9 && index >> 8 < 7)),
    );
    expect(result.workgroupCount).toBe(3 * 3 * 2);
  });

  test("preloaded arguments arrive without their prologue", async () => {
    const args = [
      { name: "out", type: "uint*", preload: true },
      { name: "value", type: "uint", preload: true },
    ];
    const asm = "v_mov_b32 v1, preload.value\nglobal_store_dword v0, v1, preload.out\ns_endpgm";
    const out = new Uint32Array(1);
    const result = await runKernel(
      { target: "gfx942", kernels: [{ name: "k", args, code: { asm } }] },
      { ...ONE_ITEM, args: { out, value: 77 } },
    );
    expect([out[0], result.instructionCount]).toEqual([77, 3]);
  });

  test("the dispatch packet holds the launch and the segment sizes", async () => {
    const out = new Uint32Array(8);
    const body = "v_and_b32 v1, 28, v1\nglobal_load_dword v2, v1, dispatch_ptr\nglobal_store_dword v1, v2, s[20:21]";
    const properties = { uses: ["dispatch-ptr" as const], resources: { lds: 16, scratch: 8, dynamicStack: true } };
    await runAssembly(
      "gfx942",
      body,
      { out },
      { grid: [9, 3], workgroupSize: [8, 2], dynamicLds: 100, stackSize: 64, properties },
    );
    expect([out[0]! & 0xff, out[0]! >>> 16, ...out.subarray(1)]).toEqual([2, 2, 8 + (2 << 16), 1, 9, 3, 1, 72, 116]);
  });

  test.each([
    ["flush", 0],
    ["preserve", 2],
  ] as const)("the descriptor's denormal mode %s applies", async (denormals32, expected) => {
    const out = new Uint32Array(1);
    const body = "v_add_f32 v2, 1, 1\nglobal_store_dword v1, v2, s[20:21]";
    await runAssembly("gfx942", body, { out }, { grid: 1, properties: { floatMode: { denormals32 } } });
    expect(out[0]).toBe(expected);
  });
});

describe("buffers", () => {
  const COPY = "global_load_dword v2, v1, s[22:23]\nglobal_store_dword v1, v2, s[20:21]";

  test("a view is updated in place, and the rest of its ArrayBuffer is out of reach", async () => {
    const all = Uint32Array.of(1, 2, 3, 4, 5, 6);
    const buffers = { to: all.subarray(1, 3), from: new DataView(all.buffer, 12, 12) };
    await runAssembly("gfx942", COPY, buffers, { grid: 2 });
    expect([...all]).toEqual([1, 4, 5, 4, 5, 6]);
    expect((await getFault(runAssembly("gfx942", COPY, buffers, { grid: 3 }))).message).toContain(
      'offset 8 of argument "to"',
    );
    expect([...all]).toEqual([1, 4, 5, 4, 5, 6]);
  });

  test("overlapping views keep their distance, and a const view does not protect a writable one", async () => {
    const all = new Uint32Array(8);
    const body = "s_sub_u32 s30, s22, s20\nv_mov_b32 v2, s30\nglobal_store_dword v1, v2, s[22:23]";
    await runAssembly("gfx942", body, { whole: all, tail: all.subarray(5) }, { grid: 1, constNames: ["tail"] });
    expect(all[5]).toBe(20);
  });

  test("a view of words is aligned although a view of bytes that overlaps it is not", async () => {
    const all = Uint32Array.of(1, 2, 3);
    const body = "s_load_dword s30, s[22:23], 4\nv_mov_b32 v2, s30\nglobal_atomic_add v1, v2, s[22:23]";
    await runAssembly("gfx942", body, { bytes: new Uint8Array(all.buffer, 1), words: all.subarray(1) }, { grid: 1 });
    expect([...all]).toEqual([1, 5, 3]);
  });

  test("a null pointer is named in the report", async () => {
    const manifest = {
      target: "gfx942",
      kernels: [
        {
          name: "k",
          args: [{ name: "p", type: "int*" }],
          code: { asm: "s_load_dwordx2 s[4:5], kernarg_ptr, 0\ns_waitcnt 0\ns_load_dword s4, s[4:5], 8\ns_endpgm" },
        },
      ],
    };
    expect((await getFault(runKernel(manifest, { ...ONE_ITEM, args: [null] }))).message).toContain(
      'offset 8 of argument "p"',
    );
  });
});

describe("the choice of a kernel", () => {
  const countInstructions = async (input: Uint8Array, options: object): Promise<number> =>
    (await runKernel(input, { ...ONE_ITEM, ...options })).instructionCount;

  test("an exact name takes precedence over a pattern", async () => {
    const binary = await build(createManifest("gfx942", ["add_all", "add", "scale"]));
    expect(await countInstructions(binary, { kernel: "add" })).toBe(2);
    expect(await countInstructions(binary, { kernel: "sca" })).toBe(3);
    await expect(countInstructions(binary, { kernel: "ad" })).rejects.toThrow('"ad" matches 2 kernels');
    await expect(countInstructions(binary, { kernel: "scalf" })).rejects.toThrow('did you mean "scale"');
    await expect(countInstructions(binary, {})).rejects.toThrow("the input has 3 kernels");
  });

  test("a bundle needs a target", async () => {
    const binary = await bundle([
      await build(createManifest("gfx942", ["k"])),
      await build(createManifest("gfx1100", ["other", "k"])),
    ]);
    await expect(countInstructions(binary, { kernel: "k" })).rejects.toThrow("choose one with --target");
    expect(await countInstructions(binary, { kernel: "k", target: "gfx942" })).toBe(1);
    expect(await countInstructions(binary, { kernel: "k", targets: ["gfx1100"] })).toBe(2);
  });

  test("an object that was read from a file runs after the file is closed", async () => {
    const path = getScratchPath("closed.hsaco", await build(createManifest("gfx942", ["k"])));
    const [object] = await read(path, { host: nodeHost });
    const kernel = await loadKernel(object!, "k", pipelineFor().services);
    expect(await dispatchKernel(kernel, ONE_ITEM)).toEqual({ workgroupCount: 1, waveCount: 1, instructionCount: 1 });
  });

  test("a relocatable object is linked", async () => {
    expect(await countInstructions(await build(createManifest("gfx942", ["k"]), { emit: "relocatable" }), {})).toBe(1);
  });
});

test.each([
  [{ grid: [2 ** 31, 2 ** 31], workgroupSize: 64 }, "the emulator's limit is 16777216"],
  [{ dynamicLds: 2 ** 31 }, "bytes of LDS; gfx942 has 65536"],
  [{ stackSize: 2 ** 30, properties: { resources: { dynamicStack: true } } }, "bytes of scratch for each wave"],
  [{ grid: undefined }, 'needs "grid" or "workgroups"'],
  [{ grid: 0 }, "must be an integer from 1"],
  [{ gird: 1 }, 'did you mean "grid"'],
  [{ trace: { wave: 1, onInstruction: () => {} } }, "cannot trace wave 1"],
  [
    { properties: { descriptor: { exceptionFpIeeeDivZero: 1 } } },
    "does not support the descriptor's exceptionFpIeeeDivZero",
  ],
])("the launch %j is rejected", async (options, message) => {
  await expect(runAssembly("gfx942", "", {}, options)).rejects.toThrow(message);
});

test.each(["gfx803", "gfx1250"])("%s is rejected", async (target) => {
  await expect(runKernel(createManifest(target, ["k"]), ONE_ITEM)).rejects.toThrow(`does not support ${target}`);
});

test("calls return, and scalar branches follow their conditions", async () => {
  const out = new Uint32Array(1);
  const body = `s_mov_b32 s32, 0
    s_mov_b64 vcc, 0
    s_cbranch_vccnz end
    s_cbranch_execz end
    s_call_b64 s[30:31], increment
    s_swappc_b64 s[30:31], s[30:31]
    v_mov_b32 v2, s32
    global_store_dword v1, v2, s[20:21]
    end: s_endpgm
    increment: s_add_u32 s32, s32, 1
    s_swappc_b64 s[30:31], s[30:31]
    s_add_u32 s32, s32, 10
    s_setpc_b64 s[30:31]`;
  await runAssembly("gfx942", body, { out }, { grid: 1 });
  expect(out[0]).toBe(11);
});

test("a subvector loop runs once for each half of a wave64", async () => {
  const out = new Uint32Array(64);
  const body = `s_mov_b32 s31, 0
    s_subvector_loop_begin s30, end
    loop: s_add_u32 s31, s31, 1
    v_mov_b32 v2, s31
    s_subvector_loop_end s30, loop
    end: global_store_dword v1, v2, s[20:21]`;
  await runAssembly("gfx1030", body, { out }, { wavefrontSize: 64 });
  expect([...out]).toEqual(createSequence(64, (lane) => 1 + (lane >> 5)));
});

test("only the first wave to signal a barrier is told so", async () => {
  const out = new Uint32Array(96);
  const body =
    "s_barrier_signal_isfirst -1\ns_cselect_b32 s30, 1, 0\ns_barrier_wait -1\nv_mov_b32 v2, s30\nglobal_store_b32 v1, v2, s[20:21]";
  await runAssembly("gfx1200", body, { out }, { grid: 96 });
  expect(out.reduce((sum, value) => sum + value)).toBe(32);
});

test("a trace has the instructions of one wave, and progress ends with all work-groups", async () => {
  const events: TraceEvent[] = [];
  const progress: RunProgress[] = [];
  const trace = { workgroup: 1, wave: 1, onInstruction: (event: TraceEvent) => events.push(event) };
  await runAssembly(
    "gfx1100",
    "s_mov_b32 s30, workgroup_id_x",
    {},
    { grid: 98, workgroupSize: 64, trace, onProgress: (item) => progress.push(item) },
  );
  expect(events.map(({ address, exec }) => [address, exec])).toEqual(
    ["0", "8", "c", "10"].map((offset) => [`k+0x${offset}`, 3n]),
  );
  expect(events[1]!.writes[0]!.values.subarray(0, 2)).toEqual(Uint32Array.of(128, 132));
  expect(events[2]!.writes).toEqual([{ register: "s30", values: Uint32Array.of(1) }]);
  expect(progress).toEqual([{ doneWorkgroupCount: 2, workgroupCount: 2, instructionCount: 16 }]);
});

test.each([
  ["gfx1030", "s_mov_b32 m0, 100\nv_movreld_b32 v2, 7\nv_movrels_b32 v2, v2"],
  [
    "gfx906",
    "s_set_gpr_idx_on 100, gpr_idx(DST)\nv_mov_b32 v2, 7\ns_set_gpr_idx_mode gpr_idx(SRC0)\nv_mov_b32 v2, v2\ns_set_gpr_idx_off",
  ],
])("on %s, an indexed VGPR outside the allocation reads v0", async (target, body) => {
  const out = new Uint32Array(3);
  await runAssembly(
    target,
    `${body}\nglobal_store_dword v1, v2, s[20:21]`,
    { out },
    { grid: 3, properties: { resources: { vgprs: 8 } } },
  );
  expect([...out]).toEqual([0, 1, 2]);
});
