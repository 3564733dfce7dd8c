// Each report of the emulator has an invalid kernel, and a valid one that differs as little as possible.

import { build, runKernel } from "@hsaco/preset";
import { describe, expect, test } from "vitest";
import { type AssemblyRun, createSequence, getFault, runAssembly } from "./run-assembly.ts";

interface ReportCase {
  readonly name: string;
  readonly target?: string;
  /** `{invalid|valid}` holds the two variants of a part. */
  readonly body: string;
  readonly options?: AssemblyRun;
  readonly rule: string;
  readonly message: RegExp;
}

const LDS: AssemblyRun = { properties: { resources: { lds: 512 } }, grid: 128 };
const SCRATCH: AssemblyRun = { properties: { resources: { scratch: 16 } } };
const IN_WAVE_0 = "v_readfirstlane_b32 s30, v0\ns_cmp_eq_u32 s30, 0";

// `a` has 64 words and is writable; `b` has 64 words and is const.
const CASES: readonly ReportCase[] = [
  {
    name: "a store past a buffer",
    body: "global_store_dword v1, v0, s[20:21] offset:{4|0}",
    rule: "out-of-bounds",
    message:
      /work-group \(0, 0, 0\), wave 0, lane 63, work-item \(63, 0, 0\): "global_store_dword v1, v0, s\[20:21\] offset:4" at k\+0x\w+: store of 4 bytes .* offset 256 of argument "a", which has 256 bytes/,
  },
  {
    name: "a load before a buffer",
    body: "global_load_ubyte v2, v1, s[22:23] offset:{-1|3}",
    rule: "out-of-bounds",
    message: /lane 0,.* load of 1 byte .* offset -1 of const argument "b"/,
  },
  {
    name: "a load that only ends past a buffer",
    body: "global_load_dword{x2 v[2:3]| v2}, v1, s[20:21]",
    rule: "out-of-bounds",
    message: /lane 63,.* load of 8 bytes .* offset 252 of argument "a"/,
  },
  {
    name: "a negative 32-bit offset, which is unsigned",
    body: "s_add_u32 s20, s20, 4\nv_mov_b32 v2, {-4|0}\nglobal_load_dword v2, v2, s[20:21]",
    rule: "out-of-bounds",
    message: /offset 4294967296 of argument "a"/,
  },
  {
    name: "an uninitialized pointer",
    body: "{|v_mov_b64 v[2:3], s[20:21]}\nflat_load_dword v4, v[2:3]",
    rule: "out-of-bounds",
    message: /at 0x7ffadead7ffadead is outside every buffer; the nearest is (const )?argument/,
  },
  {
    name: "a scalar load whose excess word is used",
    body: "s_load_dwordx4 s[32:35], s[20:21], 244\nv_mov_b32 v2, s35\nv_add_f32 v2, {s35|s34}, v2",
    rule: "out-of-bounds",
    message: /load of 16 bytes .* offset 244 of argument "a"/,
  },
  {
    name: "a scalar load past a buffer",
    body: "s_load_dwordx2 s[30:31], s[20:21], {252|248}",
    rule: "out-of-bounds",
    message: /load of 8 bytes .* offset 252 of argument "a"/,
  },
  {
    name: "a load past the kernarg segment",
    body: "s_load_dword s30, kernarg_ptr, {16|12}",
    rule: "out-of-bounds",
    message: /offset 16 of the kernarg segment/,
  },
  {
    name: "a buffer resource that is larger than its buffer",
    body: "s_mov_b32 s22, {260|256}\ns_mov_b32 s23, 0x20000\nbuffer_load_dword v2, v1, s[20:23], 0 offen offset:4",
    rule: "out-of-bounds",
    message: /lane 63,.* offset 256 of argument "a"/,
  },
  {
    name: "an access past LDS",
    body: "ds_write_b32 v1, v0 offset:{4|0}",
    options: LDS,
    rule: "out-of-bounds",
    message: /wave 1, lane 63,.* LDS address 512 is outside the work-group's 512 bytes/,
  },
  {
    name: "an access past scratch",
    body: "scratch_store_dword off, v0, off offset:{16|12}",
    options: SCRATCH,
    rule: "out-of-bounds",
    message: /scratch address 16 is outside the work-item's 16 bytes/,
  },
  {
    name: "a scratch buffer without the wave's offset",
    target: "gfx900",
    body: "buffer_store_dword v0, off, private_segment_buffer, {0|private_segment_wavefront_offset}",
    options: { ...SCRATCH, grid: 128 },
    rule: "out-of-bounds",
    message: /wave 1,.* scratch address -16/,
  },
  {
    name: "an uninitialized FLAT_SCRATCH",
    target: "gfx900",
    body: `{|s_add_u32 flat_scratch_lo, s[flat_scratch_init], private_segment_wavefront_offset}
      s_addc_u32 flat_scratch_hi, s[flat_scratch_init+1], 0
      scratch_store_dword v1, v0, off`,
    options: { properties: { resources: { scratch: 256 }, uses: ["flat-scratch-init"] } },
    rule: "out-of-bounds",
    message: /FLAT_SCRATCH is 0x\w+7ffadead/,
  },
  {
    name: "a register past the allocation",
    body: "v_mov_b32 v{9|7}, 0",
    target: "gfx900",
    options: { properties: { descriptor: { vgprBlocks: 1 } } },
    rule: "out-of-bounds",
    message: /v9 is outside the 8 VGPRs/,
  },
  {
    name: "a VGPR past the accumulator offset that is also used as an AGPR",
    body: "v_mov_b32 v9, 0\nv_accvgpr_write_b32 a{1|2}, 0",
    options: { properties: { descriptor: { accumOffsetBlocks: 1 } } },
    rule: "unsupported",
    message: /both v9 and a1/,
  },
  {
    name: "a jump into data",
    body: "s_getpc_b64 s[30:31]\ns_add_u32 s30, s30, 8\ns_setpc_b64 {s[20:21]|s[30:31]}",
    rule: "out-of-bounds",
    message: /jump target 0x\w+ is outside the code/,
  },
  {
    name: "a store to a const argument",
    body: "global_store_dword v1, v0, {s[22:23]|s[20:21]}",
    rule: "read-only-store",
    message: /offset 0 of const argument "b"/,
  },
  {
    name: "an atomic operation on a const argument",
    body: "global_atomic_add v1, v0, {s[22:23]|s[20:21]}",
    rule: "read-only-store",
    message: /atomic operation of 4 bytes .* const argument "b"/,
  },
  {
    name: "a store to the code",
    body: "s_getpc_b64 s[30:31]\nv_mov_b32 v2, 0\n{global_store_dword v2, v0|global_load_dword v0, v2}, s[30:31]",
    rule: "read-only-store",
    message: /the code object's code/,
  },
  {
    name: "a store to the kernarg segment",
    body: "v_mov_b32 v2, 0\n{global_store_dword v2, v0|global_load_dword v0, v2}, kernarg_ptr",
    rule: "read-only-store",
    message: /the kernarg segment/,
  },
  {
    name: "a misaligned atomic operation",
    body: "v_mov_b32 v2, {2|4}\nglobal_atomic_add v2, v0, s[20:21]",
    rule: "misaligned-atomic",
    message: /not a multiple of 4/,
  },
  {
    name: "a load of another wave's store",
    body: "ds_write_b32 v1, v0\n{|s_barrier}\nv_mov_b32 v2, 8\nds_read_b32 v2, v2",
    options: LDS,
    rule: "lds-race",
    message: /wave 1, lane 0,.* load of 4 bytes at LDS address 8 races with a store by wave 0/,
  },
  {
    name: "a store to what another wave loaded",
    body: "ds_write_b32 v1, v0\ns_barrier\nv_xor_b32 v2, 256, v1\nds_read_b32 v2, v2\n{|s_barrier}\nds_write_b32 v1, v2",
    options: LDS,
    rule: "lds-race",
    message: /races with a (load|store) by wave/,
  },
  {
    name: "stores of different values",
    body: "v_and_b32 v2, 255, v1\nds_write_b32 v2, {v1|v2}",
    options: LDS,
    rule: "lds-race",
    message: /store of 4 bytes at LDS address 0 races with a store by wave 0/,
  },
  {
    name: "stores to one byte of a word",
    body: "v_lshrrev_b32 v2, {7|6}, v0\nds_write_b8 v2, v0\nv_lshrrev_b32 v3, 6, v0\nds_write_b8 v2, v3",
    options: LDS,
    rule: "lds-race",
    message: /store of 1 byte at LDS address 0/,
  },
  {
    name: "a load of a counter that other waves increment",
    body: "v_mov_b32 v2, 0\nds_write_b32 v2, v2\ns_barrier\nds_add_u32 v2, v0\n{|s_barrier}\nds_read_b32 v3, v2",
    options: LDS,
    rule: "lds-race",
    message: /races with (a load|an atomic operation)/,
  },
  {
    name: "a race through a flat address",
    body: "s_mov_b64 s[30:31], src_shared_base\nv_mov_b32 v2, 0\nv_mov_b32 v3, s31\nflat_store_dword v[2:3], {v0|v3}",
    options: LDS,
    rule: "lds-race",
    message: /"flat_store_dword/,
  },
  {
    name: "data that is loaded without waiting for its flag",
    body: `v_mov_b32 v2, 0
      ds_write_b32 v2, v2
      s_barrier
      ${IN_WAVE_0}
      s_cbranch_scc1 wait
      ds_write_b32 v2, v0 offset:4
      v_mov_b32 v3, 1
      ds_write_b32 v2, v3
      s_endpgm
      wait: ds_read_b32 v3, v2 {offset:8|}
      v_cmp_eq_u32 vcc, 0, v3
      s_cbranch_vccnz wait
      ds_read_b32 v3, v2 offset:4`,
    options: LDS,
    rule: "lds-race",
    message: /LDS address 4 races/,
  },
  {
    name: "a store between a barrier's signal and its wait",
    target: "gfx1200",
    body: `{s_barrier_signal -1|ds_store_b32 v1, v0}
      {ds_store_b32 v1, v0|s_barrier_signal -1}
      s_barrier_wait -1
      v_xor_b32 v2, 256, v1
      ds_load_b32 v2, v2`,
    options: LDS,
    rule: "lds-race",
    message: /races with a store/,
  },
  {
    name: "a barrier that one wave does not signal",
    target: "gfx1200",
    body: `${IN_WAVE_0}\n{s_cbranch_scc1 wait|}\ns_barrier_signal -1\nwait: s_barrier_wait -1`,
    options: { grid: 64 },
    rule: "barrier-deadlock",
    message: /"s_barrier_wait 0xffff" .* can never complete: it has 1 of 2 signals/,
  },
  {
    name: "a barrier that a spinning wave never reaches",
    body: `v_mov_b32 v2, 0
      ds_write_b32 v2, v2
      s_barrier
      ${IN_WAVE_0}
      s_cbranch_scc1 wait
      {s_barrier|}
      v_mov_b32 v3, 1
      ds_write_b32 v2, v3
      s_endpgm
      wait: ds_read_b32 v3, v2
      v_cmp_eq_u32 vcc, 0, v3
      s_cbranch_vccnz wait`,
    options: LDS,
    rule: "barrier-deadlock",
    message: /wave 1,.* can never complete: wave 0 is in an endless loop/,
  },
  { name: "a trap", body: "s_trap {2|3}", rule: "trap", message: /"s_trap 2" .* raised trap 2/ },
  { name: "a halt", body: "s_sethalt {1|0}", rule: "trap", message: /halted/ },
  {
    name: "an unknown opcode",
    body: "{|s_endpgm}\n.long 0xffffffff",
    options: { properties: { resources: { vgprs: 8, sgprs: 32, agprs: 0 } } },
    rule: "invalid-instruction",
    message: /".long 0xffffffff" .* not an instruction of gfx942/,
  },
  {
    name: "a long loop",
    body: "s_mov_b32 s30, {400|300}\nloop: s_sub_u32 s30, s30, 1\ns_nop 0\ns_cbranch_scc0 loop",
    options: { maxInstructions: 1000 },
    rule: "instruction-limit",
    message: /instruction limit of 1000;/,
  },
  {
    name: "a wait for a value that nothing stores",
    body: "wait: global_load_dword v2, v1, s[20:21]\nv_cmp_eq_u32 vcc, {0|1}, v2\ns_cbranch_vccnz wait",
    rule: "instruction-limit",
    message: /instruction limit of 100000000, because its waves are in endless loops/,
  },
  {
    name: "an image instruction",
    target: "gfx900",
    body: "{|s_endpgm}\nimage_load v0, v1, s[8:15] dmask:1",
    rule: "unsupported",
    message: /does not support the instruction image_load/,
  },
];

describe.each(CASES)("$name", ({ target = "gfx942", body, options, rule, message }) => {
  const runVariant = (variant: "$1" | "$2"): Promise<void> =>
    runAssembly(
      target,
      body.replace(/\{(.*?)\|(.*?)\}/g, variant),
      { a: new Uint32Array(64), b: new Uint32Array(64) },
      { constNames: ["b"], ...options },
    );

  test("is reported", async () => {
    expect(await getFault(runVariant("$1"))).toMatchObject({ rule, message: expect.stringMatching(message) });
  });

  test("is not reported once it is corrected", async () => {
    await expect(runVariant("$2")).resolves.toBeUndefined();
  });
});

test("a report has the source line, and a race also has that of the other access", async () => {
  const content = `target: gfx942
kernels:
  - name: k
    resources: { lds: 4 }
    code:
      asm: |
        v_mov_b32 v1, 0
        ds_write_b32 v1, v0
        s_endpgm`;
  const options = { grid: 128, workgroupSize: 128, check: false };
  const position = { file: "k.yaml", line: 8, sourceLine: "        ds_write_b32 v1, v0" };
  expect(await getFault(runKernel({ name: "k.yaml", content }, options))).toMatchObject({
    ...position,
    notes: [position],
  });
  await expect(runKernel({ name: "k.yaml", content }, { ...options, detectRaces: false })).resolves.toMatchObject({
    waveCount: 2,
  });
});

test("a wave that has ended does not take part in a barrier", async () => {
  const out = new Uint32Array(128);
  await runAssembly(
    "gfx942",
    `${IN_WAVE_0}\ns_cbranch_scc0 end\ns_barrier\nglobal_store_dword v1, v0, s[20:21]\nend:`,
    { out },
    { grid: 128 },
  );
  expect([...out]).toEqual(createSequence(128, (index) => (index < 64 ? index : 0)));
});

test("a compare-and-swap loop and a spin lock are not races", async () => {
  const out = new Uint32Array(1);
  const body = `s_mov_b64 exec, 1
    v_mov_b64 v[2:3], 0
    ds_write_b64 v2, v[2:3]
    s_barrier
    ds_read_b32 v4, v2 offset:8
    ds_cmpst_rtn_b32 v4, v2, v4, v0 offset:8
    v_mov_b32 v3, 1
    lock: ds_cmpst_rtn_b32 v4, v2, v2, v3
    v_cmp_ne_u32 vcc, 0, v4
    s_cbranch_vccnz lock
    ds_read_b32 v4, v2 offset:4
    s_sleep 1
    v_add_u32 v4, 5, v4
    ds_write_b32 v2, v4 offset:4
    ds_write_b32 v2, v2
    s_barrier
    ds_read_b32 v4, v2 offset:4
    global_store_dword v2, v4, s[20:21]`;
  await runAssembly("gfx942", body, { out }, { ...LDS, grid: 256 });
  expect(out[0]).toBe(20);
});

test("registers, LDS and scratch start with the poison pattern in every work-group", async () => {
  const out = new Uint32Array(8);
  const body = `s_lshl_b32 s30, workgroup_id_x, 4
    v_mov_b32 v3, s31
    ds_read_b32 v4, v1
    scratch_load_dword v5, off, off offset:8
    v_mov_b32 v6, s30
    global_store_dwordx4 v6, v[2:5], s[20:21]
    v_mov_b32 v2, 0
    s_mov_b32 s31, 0
    ds_write_b32 v1, v2
    scratch_store_dword off, v2, off offset:8`;
  await runAssembly(
    "gfx942",
    body,
    { out },
    { grid: 2, workgroupSize: 1, properties: { resources: { lds: 4, scratch: 16 } } },
  );
  expect([...out]).toEqual(createSequence(8, () => 0x7ffadead));
});

test("a binary with a line table names the line, and no column if the table has none", async () => {
  const content =
    "target: gfx942\nkernels:\n  - name: k\n    code:\n      asm: |\n        s_trap 2\n        s_endpgm\n";
  const binary = await build({ name: "k.yaml", content }, { debugInfo: true });
  const { line, column } = await getFault(runKernel(binary, { grid: 1, workgroupSize: 1 }));
  expect({ line, column }).toEqual({ line: 6, column: undefined });
});
