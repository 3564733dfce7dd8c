// The expected values follow from the pseudocode and the addressing rules of AMD's ISA manuals.

import { describe, expect, test } from "vitest";
import { type AssemblyRun, createSequence, runAssembly } from "./run-assembly.ts";

const RESOURCES: AssemblyRun = { properties: { resources: { lds: 4096, scratch: 64 } } };

/** Byte `index` of the input is `0x80 + index`, modulo 256. */
const createInput = (): Uint8Array => Uint8Array.from({ length: 1024 }, (_, index) => 0x80 + index);
const getInputWord = (offset: number): number => new DataView(createInput().buffer).getUint32(offset, true);

/** Returns v2 of each lane. s[20:21] points to the input. */
async function evaluateAssembly(target: string, body: string, options: AssemblyRun = {}): Promise<number[]> {
  const out = new Uint32Array(options.wavefrontSize ?? (target.startsWith("gfx9") ? 64 : 32));
  const epilogue = `${out.length === 64 ? "s_mov_b64 exec" : "s_mov_b32 exec_lo"}, -1\nglobal_store_dword v1, v2, s[22:23]`;
  await runAssembly(
    target,
    `v_mov_b32 v2, 0x11112222\n${body}\n${epilogue}`,
    { input: createInput(), out },
    { ...RESOURCES, ...options },
  );
  return [...out];
}

describe("loads", () => {
  test.each([
    ["gfx900", "global_load_ubyte", 0x81],
    ["gfx900", "global_load_sbyte", 0xffffff81],
    ["gfx900", "global_load_ushort", 0x8281],
    ["gfx900", "global_load_sshort", 0xffff8281],
    ["gfx900", "global_load_dword", 0x84838281],
    ["gfx900", "global_load_ubyte_d16", 0x11110081],
    ["gfx900", "global_load_sbyte_d16", 0x1111ff81],
    ["gfx900", "global_load_sbyte_d16_hi", 0xff812222],
    ["gfx900", "global_load_short_d16_hi", 0x82812222],
    ["gfx942", "global_load_short_d16_hi", 0x82810000],
    ["gfx90a:sramecc-", "global_load_short_d16", 0x11118281],
    ["gfx1100", "global_load_d16_hi_u8", 0x00812222],
    ["gfx1200", "global_load_d16_b16", 0x11118281],
    ["gfx1200", "global_load_i16", 0xffff8281],
  ])("%s %s", async (target, mnemonic, expected) => {
    expect((await evaluateAssembly(target, `${mnemonic} v2, v1, s[20:21] offset:1`))[0]).toBe(expected);
  });

  test.each([
    ["gfx900", "s_mov_b32 s30, 8\ns_load_dword s31, s[20:21], s30 offset:4", getInputWord(12)],
    ["gfx900", "s_add_u32 s20, s20, 16\ns_load_dword s31, s[20:21], -8", getInputWord(8)],
    ["gfx900", "s_load_dword s31, s[20:21], 7", getInputWord(4)],
    ["gfx900", "s_load_dwordx16 s[28:43], s[20:21], 4", getInputWord(16)],
    ["gfx900", "s_load_dwordx4 s[28:31], s[20:21], 1012", 0x7ffadead],
    [
      "gfx900",
      "s_mov_b32 s31, 5\ns_store_dword s31, s[20:21], 4\ns_atomic_add s31, s[20:21], 4\ns_atomic_swap s31, s[20:21], 4 glc",
      10,
    ],
    ["gfx1200", "s_load_i8 s31, s[20:21], 3", 0xffffff83],
    ["gfx1200", "s_load_u16 s31, s[20:21], 2", 0x8382],
  ])("%s %j", async (target, body, expected) => {
    expect((await evaluateAssembly(target, `${body}\nv_mov_b32 v2, s31`))[0]).toBe(expected);
  });

  test("inactive lanes neither load nor fault", async () => {
    const actual = await evaluateAssembly(
      "gfx942",
      "v_lshlrev_b32 v3, 9, v0\ns_mov_b64 exec, 2\nglobal_load_dword v2, v3, s[20:21]",
    );
    expect(actual.slice(0, 3)).toEqual([0x11112222, getInputWord(512), 0x11112222]);
  });

  test("one flat load reads global memory, LDS and scratch in different lanes", async () => {
    const body = `ds_write_b32 v1, v1
      scratch_store_dword off, v0, off offset:8
      s_mov_b64 s[30:31], src_shared_base
      s_mov_b64 s[32:33], src_private_base
      v_mov_b64 v[2:3], s[20:21]
      s_mov_b64 exec, 2
      v_mov_b64 v[2:3], s[30:31]
      s_mov_b64 exec, 4
      v_mov_b64 v[2:3], s[32:33]
      s_mov_b64 exec, 7
      flat_load_dword v2, v[2:3] offset:8`;
    expect((await evaluateAssembly("gfx942", body)).slice(0, 3)).toEqual([getInputWord(8), 8, 2]);
  });

  test.each([
    ["gfx1100", "global_load_addtid_b32 v2, s[20:21] offset:8", (lane: number) => getInputWord(8 + 4 * lane)],
    [
      "gfx1200",
      "s_mov_b32 m0, 4\nglobal_load_block v[0:31], v1, s[20:21]",
      (lane: number) => getInputWord(8 + 4 * lane),
    ],
    [
      "gfx942",
      "s_mov_b32 m0, 16\nglobal_load_lds_dword v1, s[20:21] offset:4\nds_read_b32 v2, v1 offset:20",
      (lane: number) => getInputWord(4 + 4 * lane),
    ],
    [
      "gfx950",
      "s_mov_b32 m0, 0\nglobal_load_lds_dwordx4 v1, s[20:21]\nv_lshlrev_b32 v3, 4, v0\nds_read_b32 v2, v3 offset:12",
      (lane: number) => getInputWord(12 + 4 * lane),
    ],
    [
      "gfx942",
      "s_mov_b32 m0, 0\nglobal_load_lds_ubyte v0, s[20:21]\nds_read_b32 v2, v1",
      (lane: number) => 0x80 + lane,
    ],
    [
      "gfx1200",
      "v_lshlrev_b32 v3, 4, v0\nglobal_load_tr_b128 v[2:5], v3, s[20:21]",
      (lane: number) =>
        (getInputWord(16 * (lane & ~7) + 2 * (lane & 7)) & 0xffff) +
        (getInputWord(16 * ((lane & ~7) + 1) + 2 * (lane & 7)) & 0xffff) * 2 ** 16,
    ],
  ])("%s %j", async (target, body, getExpected) => {
    const actual = await evaluateAssembly(target, body);
    expect(actual).toEqual(createSequence(actual.length, getExpected));
  });
});

describe("LDS", () => {
  const FILL = "ds_write_b32 v1, v0\nv_add_u32 v3, 64, v0\nds_write_b32 v1, v3 offset:256";

  test.each([
    [
      "v_mov_b32 v2, v1\nds_read2_b32 v[2:3], v2 offset0:1 offset1:3\nv_add_u32 v2, v2, v3",
      (lane: number) => 2 * lane + 4,
    ],
    ["ds_read2st64_b32 v[2:3], v1 offset0:1", (lane: number) => lane + 64],
    ["ds_write2st64_b32 v1, v0, v1 offset0:2 offset1:3\nds_read_b32 v2, v1 offset:768", (lane: number) => 4 * lane],
    [
      "ds_wrxchg2st64_rtn_b32 v[2:3], v1, v0, v2 offset0:1\nds_read_b32 v3, v1\nv_add_u32 v2, v2, v3",
      (lane: number) => lane + 64 + 0x11112222,
    ],
    ["s_mov_b32 m0, 8\nds_read_addtid_b32 v2 offset:4", (lane: number) => lane + 3],
    ["v_add_u32 v3, -256, v1\nds_read_b32 v2, v3 offset:260", (lane: number) => lane + 1],
    ["s_mov_b32 m0, 0\nds_append v3 offset:20\nds_consume v2 offset:20", () => 69],
    ["ds_write_b16_d16_hi v1, v2\nds_read_b32 v2, v1", () => 0x1111],
    ["ds_swizzle_b32 v2, v0 offset:swizzle(SWAP,4)", (lane: number) => lane ^ 4],
    ["ds_swizzle_b32 v2, v0 offset:swizzle(BROADCAST,8,3)", (lane: number) => (lane & ~7) + 3],
    [
      "ds_swizzle_b32 v2, v0 offset:swizzle(QUAD_PERM,1,1,3,0)",
      (lane: number) => (lane & ~3) + [1, 1, 3, 0][lane & 3]!,
    ],
    ["ds_swizzle_b32 v2, v0 offset:swizzle(ROTATE,0,1)", (lane: number) => (lane & 32) + ((lane + 1) & 31)],
    [
      "ds_swizzle_b32 v2, v0 offset:swizzle(FFT,0)",
      (lane: number) =>
        (lane & 32) + Number.parseInt((lane & 31).toString(2).padStart(5, "0").split("").toReversed().join(""), 2),
    ],
    ["ds_bpermute_b32 v2, v1, v0 offset:12", (lane: number) => (lane + 3) % 64],
    ["ds_permute_b32 v2, v1, v0 offset:12", (lane: number) => (lane + 61) % 64],
    [
      "s_mov_b64 exec, 6\nds_bpermute_b32 v2, v1, v0 offset:4",
      (lane: number) => [0x11112222, 2, 0][lane] ?? 0x11112222,
    ],
  ])("%j", async (body, getExpected) => {
    expect(await evaluateAssembly("gfx942", `${FILL}\n${body}`)).toEqual(createSequence(64, getExpected));
  });

  test.each([
    ["gfx1030", 32],
    ["gfx1200", 64],
  ])("a wave64 of %s permutes among %i lanes", async (target, count) => {
    const actual = await evaluateAssembly(target, "ds_bpermute_b32 v2, v1, v0 offset:4", { wavefrontSize: 64 });
    expect(actual).toEqual(createSequence(64, (lane) => lane - (lane % count) + ((lane + 1) % count)));
  });

  test("a transposed load gives each lane a column of a 4 x 16 tile", async () => {
    const body = `v_lshlrev_b32 v3, 1, v0
      ${[0, 1, 2, 3].map((row) => `v_add_u32 v4, ${64 * row}, v0\nds_write_b16 v3, v4 offset:${128 * row}`).join("\n")}
      v_lshlrev_b32 v3, 3, v0
      ds_read_b64_tr_b16 v[2:3], v3`;
    const getElement = (lane: number, row: number): number => 64 * (lane >> 4) + 16 * row + (lane & 15);
    expect(await evaluateAssembly("gfx950", body)).toEqual(
      createSequence(64, (lane) => getElement(lane, 0) + (getElement(lane, 1) << 16)),
    );
  });
});

describe("scratch", () => {
  test.each(["gfx900", "gfx1030"])(
    "buffer, scratch and flat instructions of %s address the same bytes",
    async (target) => {
      const setFlatScratch =
        target === "gfx900"
          ? "s_mov_b64 flat_scratch, s[30:31]"
          : "s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s30\ns_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s31";
      const out = new Uint32Array(128);
      const body = `s_add_u32 s30, s[flat_scratch_init], private_segment_wavefront_offset
      s_addc_u32 s31, s[flat_scratch_init+1], 0
      ${setFlatScratch}
      s_add_u32 s30, private_segment_wavefront_offset, 8 * wavefront_size
      buffer_store_dword v0, off, private_segment_buffer, s30 offset:4
      s_mov_b32 s30, 4
      scratch_load_dword v4, off, s30 offset:8
      scratch_store_dword off, v4, s30
      s_mov_b64 s[30:31], src_private_base
      v_mov_b32 v2, 4
      v_mov_b32 v3, s31
      flat_load_dword v2, v[2:3]
      global_store_dword v1, v2, s[20:21]`;
      await runAssembly(
        target,
        body,
        { out },
        { grid: 128, properties: { resources: { scratch: 16 }, uses: ["flat-scratch-init"] } },
      );
      expect([...out]).toEqual(createSequence(128, (index) => index));
    },
  );

  test("a scratch address adds an SGPR, a VGPR and a negative offset", async () => {
    const body =
      "scratch_store_b32 off, v0, off offset:20\ns_mov_b32 s30, 16\nv_mov_b32 v3, 12\nscratch_load_b32 v2, v3, s30 offset:-8";
    expect(await evaluateAssembly("gfx1100", body)).toEqual(createSequence(32, (lane) => lane));
  });
});

describe("buffers", () => {
  /** Puts a descriptor of the input in s[28:31]. */
  const describeInput = (addressFlags: number, recordCount: number, flags: number): string =>
    `s_mov_b32 s28, s20\ns_or_b32 s29, s21, ${addressFlags}\ns_mov_b32 s30, ${recordCount}\ns_mov_b32 s31, ${flags}`;
  const [GFX9_RAW, RDNA_RAW, RDNA_STRUCTURED] = [0x20000, 0x31014000, 0x01014000];

  test.each([
    ["gfx900", 0, 10, GFX9_RAW, "buffer_load_dword v2, v1, s[28:31], 0 offen", [0, 4, -1, -1]],
    ["gfx1030", 0, 12, RDNA_RAW, "buffer_load_dword v2, v1, s[28:31], 4 offen", [4, 8, -1, -1]],
    ["gfx1200", 0, 12, RDNA_RAW, "buffer_load_b64 v[2:3], v1, s[28:31], null offen", [0, 4, 8, -1]],
    ["gfx1100", 0, 12, RDNA_RAW, "buffer_load_b64 v[3:4], v1, s[28:31], 0 offen\nv_mov_b32 v2, v4", [4, 8, -1, -1]],
    [
      "gfx900",
      0,
      64,
      GFX9_RAW,
      "v_mov_b32 v3, -4\nbuffer_load_dword v2, v3, s[28:31], 0 offen offset:8",
      [-1, -1, -1, -1],
    ],
    ["gfx900", 0, 64, 0, "buffer_load_dword v2, v1, s[28:31], 0 offen", [-1, -1, -1, -1]],
    ["gfx900", 24 << 16, 3, GFX9_RAW, "buffer_load_dword v2, v0, s[28:31], 0 idxen offset:4", [4, 28, 52, -1]],
    ["gfx1030", 8 << 16, 9, RDNA_STRUCTURED, "buffer_load_dword v2, v[0:1], s[28:31], 0 idxen offen", [0, 12, -1, -1]],
    [
      "gfx900",
      2 ** 31 + (8 << 16),
      3,
      GFX9_RAW,
      "buffer_load_dword v2, v0, s[28:31], 0 idxen offset:4",
      [32, 36, 40, -1],
    ],
    [
      "gfx1100",
      2 ** 30 + (8 << 16),
      3,
      RDNA_RAW + 2 ** 23 + 2 ** 21,
      "buffer_load_b32 v2, off, s[28:31], 0 offset:4",
      [64, 68, 72, -1],
    ],
    // RDNA 4 swizzles the scalar offset, and RDNA 3 does not.
    [
      "gfx1200",
      2 ** 30 + (8 << 16),
      3,
      RDNA_RAW + 2 ** 23,
      "s_mov_b32 s32, 4\nbuffer_load_b32 v2, off, s[28:31], s32",
      [32, 36, 40, -1],
    ],
    [
      "gfx1100",
      2 ** 30 + (8 << 16),
      3,
      RDNA_RAW + 2 ** 23,
      "s_mov_b32 s32, 4\nbuffer_load_b32 v2, off, s[28:31], s32",
      [4, 8, 12, -1],
    ],
    // With ADD_TID_ENABLE, the data format holds bits 14 to 17 of the stride.
    [
      "gfx900",
      4 << 16,
      0,
      2 ** 23 + 2 ** 15,
      "v_mov_b32 v2, 0\ns_sub_u32 s28, s28, 16384\ns_mov_b64 exec, 2\nbuffer_load_dword v2, off, s[28:31], 0\ns_mov_b64 exec, -1",
      [-1, 4, -1, -1],
    ],
    [
      "gfx942",
      0,
      8,
      GFX9_RAW,
      "s_mov_b32 m0, 0\nbuffer_load_dword v1, s[28:31], 0 offen lds\nds_read_b32 v2, v1",
      [0, 4, -1, -1],
    ],
    ["gfx900", 0, 8, GFX9_RAW, "buffer_atomic_add v2, v1, s[28:31], 0 offen glc", [0, 4, -1, -1]],
    [
      "gfx900",
      0,
      8,
      GFX9_RAW,
      "buffer_store_dword v2, v1, s[28:31], 0 offen offset:8\nglobal_load_dword v2, v1, s[20:21]",
      [0, 4, 8, 12],
    ],
    [
      "gfx900",
      0,
      12,
      GFX9_RAW,
      "s_buffer_load_dwordx2 s[32:33], s[28:31], 8\nv_mov_b32 v2, s33\nv_writelane_b32 v2, s32, 0",
      [8, -1, -1, -1],
    ],
  ])("%s, descriptor %i %i %i: %j", async (target, addressFlags, recordCount, flags, body, offsets) => {
    const actual = await evaluateAssembly(target, `${describeInput(addressFlags, recordCount, flags)}\n${body}`);
    expect(actual.slice(0, 4)).toEqual(offsets.map((offset) => (offset < 0 ? 0 : getInputWord(offset))));
  });

  const toBits = (value: number): number => new Uint32Array(Float32Array.of(value).buffer)[0]!;

  test.each([
    ["gfx900", "x v2", "BUF_DATA_FORMAT_8,BUF_NUM_FORMAT_UNORM", toBits(128 / 255)],
    ["gfx1030", "x v2", "BUF_FMT_8_SNORM", toBits(-1)],
    ["gfx1100", "x v2", "BUF_FMT_16_SSCALED", toBits(0x8180 - 0x10000)],
    ["gfx1100", "x v2", "BUF_FMT_16_FLOAT", toBits(-0x180 * 2 ** -24)],
    ["gfx1100", "x v2", "BUF_FMT_2_10_10_10_UINT", 0x180],
    ["gfx1100", "x v2", "BUF_FMT_10_11_11_FLOAT", toBits(2 ** -9)],
    ["gfx1030", "d16_xy v2", "BUF_FMT_8_8_SINT", 0xff81ff80],
    ["gfx1030", "d16_xy v2", "BUF_FMT_8_UINT", 0x80],
  ])("%s loads %s from %s", async (target, result, format, expected) => {
    const descriptor = describeInput(0, 64, target === "gfx900" ? GFX9_RAW : RDNA_RAW);
    expect(
      (
        await evaluateAssembly(
          target,
          `${descriptor}\ntbuffer_load_format_${result}, off, s[28:31], 0 format:[${format}]`,
        )
      )[0],
    ).toBe(expected);
  });

  test("the descriptor gives the format and the order of the components", async () => {
    // 8_8_8_8 and UINT; x is the third component.
    const flags = (10 << 15) + (4 << 12) + 6;
    expect(
      (
        await evaluateAssembly("gfx900", `${describeInput(0, 64, flags)}\nbuffer_load_format_x v2, off, s[28:31], 0`)
      )[0],
    ).toBe(0x82);
  });

  test("a formatted store converts and clamps", async () => {
    const body = `${describeInput(0, 4, RDNA_RAW)}
      v_mov_b32 v4, 0.25
      v_mov_b32 v5, 2.0
      v_mov_b32 v6, -1.0
      v_mov_b32 v7, 0.75
      tbuffer_store_format_xyzw v[4:7], off, s[28:31], 0 format:[BUF_FMT_8_8_8_8_UNORM]
      global_load_dword v2, v1, s[20:21]`;
    expect((await evaluateAssembly("gfx1030", body))[0]).toBe(0xbf00ff40);
  });
});

describe("atomic operations", () => {
  const toBits = (value: number): bigint => new BigUint64Array(Float64Array.of(value).buffer)[0]!;

  // The columns are the old value, the data in v[4:5], the second data in v[6:7], and the new value.
  test.each<[string, string, bigint, bigint, bigint, bigint]>([
    ["gfx942", "ds_add_rtn_u32 v2, v1, v4", 0xffffffffn, 3n, 0n, 2n],
    ["gfx942", "ds_sub_rtn_u64 v[2:3], v1, v[4:5]", 1n << 32n, 1n, 0n, 0xffffffffn],
    ["gfx942", "ds_rsub_rtn_u32 v2, v1, v4", 3n, 10n, 0n, 7n],
    ["gfx942", "ds_inc_rtn_u32 v2, v1, v4", 5n, 5n, 0n, 0n],
    ["gfx942", "ds_inc_rtn_u32 v2, v1, v4", 5n, 0xffffffffn, 0n, 6n],
    ["gfx942", "ds_dec_rtn_u64 v[2:3], v1, v[4:5]", 0n, 9n, 0n, 9n],
    ["gfx942", "ds_min_rtn_i32 v2, v1, v4", 1n, 0xffffffffn, 0n, 0xffffffffn],
    ["gfx942", "ds_min_rtn_u32 v2, v1, v4", 1n, 0xffffffffn, 0n, 1n],
    ["gfx942", "ds_mskor_rtn_b32 v2, v1, v4, v6", 0xffn, 0x0fn, 0x102n, 0x1f2n],
    ["gfx942", "ds_wrap_rtn_b32 v2, v1, v4, v6", 2n, 3n, 10n, 12n],
    ["gfx942", "ds_cmpst_rtn_b32 v2, v1, v4, v6", 7n, 7n, 9n, 9n],
    ["gfx1100", "ds_cmpstore_rtn_b32 v2, v1, v4, v6", 7n, 9n, 7n, 9n],
    ["gfx942", "ds_cmpst_rtn_f32 v2, v1, v4, v6", 0x80000000n, 0n, 0x3f800000n, 0x3f800000n],
    ["gfx942", "ds_condxchg32_rtn_b64 v[2:3], v1, v[4:5]", 0x1_0000_0002n, 0x8000_0005_0000_0006n, 0n, 0x5_0000_0002n],
    ["gfx942", "ds_max_rtn_f32 v2, v1, v4", 0x7fc00000n, 0xbf800000n, 0n, 0xbf800000n],
    ["gfx942", "ds_pk_add_rtn_f16 v2, v1, v4", 0x3c004000n, 0x3c004000n, 0n, 0x40004400n],
    ["gfx942", "global_atomic_pk_add_bf16 v2, v1, v4, s[20:21] sc0", 0x3f804000n, 0x3f804000n, 0n, 0x40004080n],
    ["gfx942", "global_atomic_add_f32 v2, v1, v4, s[20:21] sc0", 1n, 2n, 0n, 3n],
    ["gfx90a", "global_atomic_add_f32 v2, v1, v4, s[20:21] glc", 1n, 2n, 0n, 0n],
    ["gfx942", "global_atomic_add_f64 v[2:3], v1, v[4:5], s[20:21] sc0", toBits(1.5), toBits(2), 0n, toBits(3.5)],
    ["gfx1030", "global_atomic_fmin_x2 v[2:3], v1, v[4:5], s[20:21] glc", toBits(1), toBits(-2), 0n, toBits(-2)],
    ["gfx900", "global_atomic_smax_x2 v[2:3], v1, v[4:5], s[20:21] glc", 1n << 63n, 1n, 0n, 1n],
    ["gfx900", "global_atomic_umax_x2 v[2:3], v1, v[4:5], s[20:21] glc", 1n << 63n, 1n, 0n, 1n << 63n],
    ["gfx900", "global_atomic_cmpswap v2, v1, v[4:5], s[20:21] glc", 7n, 0x7_0000_0009n, 0n, 9n],
    ["gfx900", "global_atomic_cmpswap_x2 v[2:3], v1, v[4:7], s[20:21] glc", 7n, 9n, 8n, 7n],
    ["gfx900", "global_atomic_xor v2, v1, v4, s[20:21] glc", 6n, 3n, 0n, 5n],
    ["gfx900", "global_atomic_or v2, v1, v4, s[20:21] glc", 6n, 3n, 0n, 7n],
    ["gfx900", "global_atomic_and v2, v1, v4, s[20:21] glc", 6n, 3n, 0n, 2n],
    ["gfx1030", "global_atomic_csub v2, v1, v4, s[20:21] glc", 2n, 3n, 0n, 0n],
    ["gfx1200", "global_atomic_cond_sub_u32 v2, v1, v4, s[20:21] th:TH_ATOMIC_RETURN", 2n, 3n, 0n, 2n],
  ])("%s %s on %s", async (target, instruction, old, data, extra, expected) => {
    const values = BigUint64Array.of(old, data, extra, 0n);
    const isLds = instruction.startsWith("ds_");
    const body = `global_load_dwordx2 v[8:9], v1, s[20:21]
      global_load_dwordx4 v[4:7], v1, s[20:21] offset:8
      ds_write_b64 v1, v[8:9]
      v_mov_b32 v3, 0
      ${instruction}
      global_store_dwordx2 v1, v[2:3], s[20:21] offset:24
      ${isLds ? "ds_read_b64 v[8:9], v1\nglobal_store_dwordx2 v1, v[8:9], s[20:21]" : ""}`;
    await runAssembly(target, body, { values }, { ...RESOURCES, grid: 1 });
    expect([values[0], values[3]]).toEqual([expected, old]);
  });

  test("lanes take effect in ascending order", async () => {
    const body = "v_mov_b32 v3, 0\nds_write_b32 v3, v3\nds_add_rtn_u32 v2, v3, v0";
    expect(await evaluateAssembly("gfx942", body)).toEqual(
      createSequence(64, (lane) => Math.abs((lane * (lane - 1)) / 2)),
    );
  });
});
