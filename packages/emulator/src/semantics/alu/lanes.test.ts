import { expect, test } from "vitest";
import { AluTester } from "./testing/alu-tester.ts";

const OLD = 1000;
const listLanes = (laneCount: number, getValue: (lane: number) => number): number[] =>
  Array.from({ length: laneCount }, (_, lane) => getValue(lane));

/** v1 has 100 plus the lane's index, and the destination v0 has `OLD`. */
async function createTester(processor: string, laneCount: 32 | 64 = 64): Promise<AluTester> {
  return (await AluTester.create(processor, laneCount)).set({ v0: OLD, v1: (lane) => 100 + lane });
}

test.each([0, 1, 0x80000000, 0x7ffffffe, 0xf0f0a5a5, 0xffffffff])(
  "only the lanes of EXEC %i are written",
  async (mask) => {
    const tester = (await createTester("gfx900")).set({ exec_lo: mask, exec_hi: ~mask, vcc_lo: -1, vcc_hi: -1 });
    tester.run("v_add_co_u32 v0, vcc, -1, v1");
    expect(tester.getLanes("v0")).toEqual(
      listLanes(64, (lane) => (((mask >>> lane) & 1) !== lane >> 5 ? 99 + lane : OLD)),
    );
    expect([tester.get("vcc_lo"), tester.get("vcc_hi")]).toEqual([mask, ~mask >>> 0]);
  },
);

test("v_cmpx writes VCC too on gfx9, and wave32 leaves the high halves alone", async () => {
  const wide = (await createTester("gfx900")).run("v_cmpx_gt_u32 vcc, 0x85, v1");
  expect(["exec_lo", "exec_hi", "vcc_hi"].map((name) => wide.get(name))).toEqual([0xffffffff, 1, 1]);
  const narrow = (await createTester("gfx1030", 32)).set({ vcc_lo: 7, exec_hi: 9 }).run("v_cmpx_gt_u32 0x66, v1");
  expect(["exec_lo", "exec_hi", "vcc_lo"].map((name) => narrow.get(name))).toEqual([3, 9, 7]);
});

/** The function gives the source lane, or `undefined` if the destination is unchanged. */
test.each<[string, string, (lane: number) => number | undefined]>([
  ["gfx900", "v_mov_b32 v0, v1 quad_perm:[3,2,1,0]", (lane) => lane ^ 3],
  ["gfx900", "v_mov_b32 v0, v1 row_shl:2", (lane) => (lane % 16 < 14 ? lane + 2 : undefined)],
  ["gfx900", "v_mov_b32 v0, v1 row_shr:1 bound_ctrl:1", (lane) => (lane % 16 > 0 ? lane - 1 : -100)],
  ["gfx900", "v_mov_b32 v0, v1 row_ror:4", (lane) => (lane % 16 < 4 ? lane + 12 : lane - 4)],
  ["gfx900", "v_mov_b32 v0, v1 wave_shr:1", (lane) => (lane > 0 ? lane - 1 : undefined)],
  ["gfx900", "v_mov_b32 v0, v1 wave_rol:1", (lane) => (lane + 1) % 64],
  ["gfx900", "v_mov_b32 v0, v1 row_half_mirror bank_mask:0x1", (lane) => (lane % 16 < 4 ? lane ^ 7 : undefined)],
  ["gfx900", "v_mov_b32 v0, v1 row_bcast:15 row_mask:0xa", (lane) => (lane & 16 ? (lane & 32) + 15 : undefined)],
  ["gfx900", "v_mov_b32 v0, v1 row_bcast:31 row_mask:0xc", (lane) => (lane >= 32 ? 31 : undefined)],
  ["gfx942", "v_mov_b64 v[2:3], v[0:1] row_newbcast:5; v_mov_b32 v0, v3", (lane) => (lane & 48) + 5],
  ["gfx1030", "v_mov_b32 v1, v1 row_xmask:9; v_mov_b32 v0, v1", (lane) => lane ^ 9],
  ["gfx1100", "v_mov_b32 v0, v1 dpp8:[7,7,7,7,0,0,0,0]", (lane) => (lane & 56) + (lane & 4 ? 0 : 7)],
  ["gfx1030", "v_permlane16_b32 v0, v1, 0, -1", (lane) => (lane & 48) + (lane & 8 ? 15 : 0)],
  ["gfx1030", "v_permlanex16_b32 v0, v1, 2, 0", (lane) => ((lane & 48) ^ 16) + (lane % 16 === 0 ? 2 : 0)],
  ["gfx1200", "v_permlane16_var_b32 v0, v1, v1", (lane) => (lane & 48) + ((lane + 100) % 16)],
  ["gfx1100", "v_permlane64_b32 v0, v1", (lane) => lane ^ 32],
  ["gfx950", "v_permlane16_swap_b32 v0, v1", (lane) => (lane & 16 ? lane - 16 : undefined)],
  ["gfx950", "v_permlane32_swap_b32 v1, v0", (lane) => (lane < 32 ? lane + 32 : undefined)],
  ["gfx900", "v_readlane_b32 s0, v1, 40; v_writelane_b32 v0, s0, 63", (lane) => (lane === 63 ? 40 : undefined)],
  ["gfx900", "v_mbcnt_lo_u32_b32 v0, -1, v2; v_mbcnt_hi_u32_b32 v0, -1, v0", (lane) => lane - 100],
])("%s: %s", async (processor, statements, getSourceLane) => {
  const tester = (await createTester(processor)).run(statements);
  expect(tester.getLanes("v0")).toEqual(listLanes(64, (lane) => 100 + (getSourceLane(lane) ?? OLD - 100)));
});

test.each([
  ["row_shl:1", OLD],
  ["row_shl:1 bound_ctrl:1", 0],
  ["row_shl:1 fi:1", 101],
  ["dpp8:[1,1,1,1,1,1,1,1]", 0],
  ["dpp8:[1,1,1,1,1,1,1,1] fi:1", 101],
])("with %s, an inactive source lane gives %i", async (modifiers, expected) => {
  const tester = (await createTester("gfx1030", 32)).set({ exec_lo: 1 }).run(`v_mov_b32 v0, v1 ${modifiers}`);
  expect(tester.getLanes("v0").slice(0, 2)).toEqual([expected, OLD]);
});

test.each([
  [0, 0, 100],
  [8, 1, 103],
  [0, 2, 133],
])("v_readfirstlane_b32 with EXEC %i, %i reads %i", async (low, high, expected) => {
  const tester = (await createTester("gfx900")).set({ exec_lo: low, exec_hi: high });
  expect(tester.run("v_readfirstlane_b32 s0, v1").get("s0")).toBe(expected);
});
