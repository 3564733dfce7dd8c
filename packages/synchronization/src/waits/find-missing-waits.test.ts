import { describe, expect, test } from "vitest";
import { findProcessor } from "@hsaco/isa-info";
import { buildMachineFunction } from "@hsaco/machine-code";
import { assembleCodeRange } from "@hsaco/machine-code/testing/code-range";
import { findMissingWaits, type MissingWaitOptions } from "./find-missing-waits.ts";

/** Returns each violation as `CONSUMER_INDEX: FIX`, with `?` after the index unless it is certain. */
async function listViolations(
  processorName: string,
  source: string,
  options: Omit<MissingWaitOptions, "processor"> = {},
): Promise<string[]> {
  const machineFunction = buildMachineFunction(await assembleCodeRange(processorName, `${source}; s_endpgm`));
  return findMissingWaits(machineFunction, { processor: findProcessor(processorName), ...options }).map(
    ({ consumer, isCertain, fix }) =>
      `${machineFunction.instructionList.findIndex(consumer.offset)}${isCertain ? "" : "?"}: ${fix.join("; ")}`,
  );
}

const load = (register: number): string => `global_load_dword v${register}, v[100:101], off`;
const flatLoad = (register: number): string => `flat_load_dword v${register}, v[100:101]`;
const ldsLoad = (register: number): string => `ds_read_b32 v${register}, v100`;
const read = (register: number | string): string =>
  `v_mov_b32 v99, ${typeof register === "number" ? `v${register}` : register}`;
const write = (register: number): string => `v_mov_b32 v${register}, 0`;
const repeat = (count: number, statement: string): string => Array(count).fill(statement).join("; ");
const STORE = "global_store_dword v[102:103], v104, off";
const SCALAR_LOAD = "s_load_dword s4, s[0:1], 0";
const LOAD_TO_LDS = "global_load_lds_dword v[100:101], off";
const EXPERT_MODE = "s_setreg_imm32_b32 hwreg(26, 0, 2), 2";
const SAMPLE = "image_sample v0, v100, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D";

type Case = readonly [name: string, processor: string, source: string, ...expected: string[]];

// oxfmt-ignore
const CASES: Readonly<Record<string, readonly Case[]>> = {
  "order of completion": [
    ["younger loads may remain", "gfx900", `${load(0)}; ${load(1)}; ${read(0)}; ${read(1)}`, "2: s_waitcnt vmcnt(1)", "3: s_waitcnt vmcnt(0)"],
    ["a wait that is too weak", "gfx900", `${load(0)}; ${load(1)}; s_waitcnt vmcnt(1); ${read(0)}; ${read(1)}`, "4: s_waitcnt vmcnt(0)"],
    ["a wait for another counter", "gfx900", `${load(0)}; s_waitcnt lgkmcnt(0); ${read(0)}`, "2: s_waitcnt vmcnt(0)"],
    ["stores count before gfx10", "gfx942", `${load(0)}; ${STORE}; ${read(0)}`, "2: s_waitcnt vmcnt(1)"],
    ["stores have their own counter on gfx10", "gfx1030", `${load(0)}; ${STORE}; s_waitcnt vmcnt(1); ${read(0)}`, "3: s_waitcnt vmcnt(0)"],
    ["a wait for one counter on gfx10", "gfx1030", `${load(0)}; s_waitcnt_vmcnt null, 0; ${read(0)}`],
    ["scalar loads return out of order", "gfx900", `${SCALAR_LOAD}; s_load_dword s5, s[0:1], 4; s_waitcnt lgkmcnt(1); ${read("s4")}`, "3: s_waitcnt lgkmcnt(0)"],
    ["a scalar load proves nothing about LDS", "gfx900", `${ldsLoad(0)}; ${SCALAR_LOAD}; s_waitcnt lgkmcnt(1); ${read(0)}`, "3: s_waitcnt lgkmcnt(0)"],
    ["LDS stays in order beside a scalar load", "gfx900", `${ldsLoad(0)}; ${SCALAR_LOAD}; ${ldsLoad(1)}; s_waitcnt lgkmcnt(1); ${read(0)}`],
    ["one fix for two counters", "gfx1100", `${load(0)}; ${ldsLoad(1)}; v_add_f32 v2, v0, v1`, "2: s_waitcnt vmcnt(0) lgkmcnt(0)"],
    ["an atomic operation that returns", "gfx900", `global_atomic_add v0, v[2:3], v4, off glc; ${read(0)}`, "1: s_waitcnt vmcnt(0)"],
    ["an implicit operand", "gfx900", "s_load_dwordx2 vcc, s[0:1], 0; s_cbranch_vccz 0", "1: s_waitcnt lgkmcnt(0)"],
    ["an AGPR", "gfx90a", "global_load_dword a1, v[2:3], off; v_accvgpr_read_b32 v0, a1", "1: s_waitcnt vmcnt(0)"],
    ["a cache operation is not relied on", "gfx942", `${load(0)}; buffer_inv sc1; s_waitcnt vmcnt(1); ${read(0)}`, "3?: s_waitcnt vmcnt(0)"],
  ],
  flat: [
    ["needs both counters", "gfx900", `${flatLoad(0)}; ${read(0)}`, "1: s_waitcnt vmcnt(0) lgkmcnt(0)"],
    ["may address LDS", "gfx900", `${flatLoad(0)}; s_waitcnt vmcnt(0); ${read(0)}`, "2?: s_waitcnt lgkmcnt(0)"],
    ["is out of order on gfx9", "gfx900", `${load(0)}; ${flatLoad(1)}; ${read(0)}`, "2: s_waitcnt vmcnt(0)"],
    ["is in order on gfx10", "gfx1030", `${flatLoad(0)}; ${flatLoad(1)}; ${read(0)}`, "2: s_waitcnt vmcnt(1) lgkmcnt(1)"],
    ["may be treated as global on gfx8", "gfx803", `${flatLoad(0)}; ${flatLoad(1)}; s_waitcnt vmcnt(1); ${read(0)}`],
    ["gets a fix for any address on gfx8", "gfx803", `${flatLoad(0)}; ${flatLoad(1)}; ${read(0)}`, "2: s_waitcnt vmcnt(0) lgkmcnt(0)"],
  ],
  overwrites: [
    ["by the ALU", "gfx900", `${load(0)}; ${write(0)}`, "1: s_waitcnt vmcnt(0)"],
    ["perhaps in other lanes", "gfx900", `${load(0)}; s_not_b64 exec, exec; ${write(0)}`, "2?: s_waitcnt vmcnt(0)"],
    ["in other lanes, before a read", "gfx900", `${load(0)}; s_not_b64 exec, exec; ${write(0)}; ${read(0)}`, "2?: s_waitcnt vmcnt(0)", "3: s_waitcnt vmcnt(0)"],
    ["by a load that returns later", "gfx1100", `${load(0)}; ${load(0)}; ${ldsLoad(1)}; ${ldsLoad(1)}`],
    ["by a load of another kind", "gfx1030", `${SAMPLE}; ${load(0)}; s_waitcnt vmcnt(0); ${read(0)}`, "1: s_waitcnt vmcnt(0)"],
    ["by any load on gfx12", "gfx1200", `${load(0)}; ${load(0)}; s_wait_loadcnt 0; ${read(0)}`, "1: s_wait_loadcnt 0"],
    ["by a load whose result is unused", "gfx900", `${SCALAR_LOAD}; ${SCALAR_LOAD}`, "1?: s_waitcnt lgkmcnt(0)"],
    ["of store data on gfx6", "gfx600", `buffer_store_dword v0, off, s[0:3], 0; ${read(0)}; ${write(0)}`, "2: s_waitcnt expcnt(0)"],
    ["of store data on gfx7", "gfx700", `buffer_store_dword v0, off, s[0:3], 0; ${write(0)}`],
    ["of exported data", "gfx900", `exp pos0 v0, v1, v2, v3; ${write(2)}`, "1: s_waitcnt expcnt(0)"],
    ["of EXEC after an export", "gfx900", "exp pos0 v0, v1, v2, v3; s_mov_b64 exec, -1", "1: s_waitcnt expcnt(0)"],
  ],
  "parts of registers": [
    ["the half that is loaded", "gfx900", "ds_read_u16_d16_hi v0, v1; v_cvt_f32_f16_sdwa v2, v0 src0_sel:WORD_1", "1: s_waitcnt lgkmcnt(0)"],
    ["the other half", "gfx900", "ds_read_u16_d16_hi v0, v1; v_cvt_f32_f16 v2, v0; ds_write_b16 v1, v0"],
    ["a load of the other half", "gfx900", "ds_read_u16_d16_hi v0, v1; global_load_short_d16 v0, v[2:3], off"],
    ["the other half on gfx11", "gfx1100", "ds_load_u16_d16_hi v0, v1; v_cvt_f32_f16 v2, v0.l", "1?: s_waitcnt lgkmcnt(0)"],
    ["the unselected element of a packed operand", "gfx90a", `${load(1)}; v_pk_add_f32 v[4:5], v[0:1], v[2:3] op_sel_hi:[0,1]`],
    ["another VGPR bank", "gfx1250", `${ldsLoad(0)}; s_set_vgpr_msb 1; ${read(0)}; s_set_vgpr_msb 0; ${read(0)}`, "4: s_wait_dscnt 0"],
    ["the source of an indexed move", "gfx1030", `${load(20)}; v_movreld_b32 v0, v20`, "1: s_waitcnt vmcnt(0)"],
    ["an indexed operand", "gfx900", `${load(3)}; s_set_gpr_idx_on s0, gpr_idx(SRC0); ${read(0)}; s_set_gpr_idx_off`, "2?: s_waitcnt vmcnt(0)"],
  ],
  saturation: [
    ["below the maximum", "gfx900", `${ldsLoad(0)}; ${repeat(14, ldsLoad(1))}; ${read(0)}`, "15: s_waitcnt lgkmcnt(14)"],
    ["at the maximum", "gfx900", `${load(0)}; ${repeat(70, load(1))}; ${read(0)}`, "71?: s_waitcnt vmcnt(62)"],
    ["with a wait for the maximum", "gfx900", `${ldsLoad(0)}; ${repeat(20, ldsLoad(1))}; s_waitcnt lgkmcnt(15); ${read(0)}`],
    ["with the narrow counter of gfx8", "gfx803", `buffer_load_dword v0, off, s[0:3], 0; ${repeat(20, "buffer_store_dword v1, off, s[0:3], 0")}; ${read(0)}`, "21?: s_waitcnt vmcnt(14)"],
  ],
  paths: [
    ["a load on one path", "gfx900", `s_cbranch_scc0 .Lend; ${load(0)}; .Lend:; ${read(0)}`, "2?: s_waitcnt vmcnt(0)"],
    ["a load of some kind on each path", "gfx900", `s_cbranch_scc0 .Lelse; ${load(0)}; s_branch .Lend; .Lelse:; ${ldsLoad(0)}; .Lend:; ${read(0)}`, "4: s_waitcnt vmcnt(0) lgkmcnt(0)"],
    ["the path with the fewest younger loads", "gfx900", `${load(0)}; ${load(1)}; s_cbranch_scc0 .Lend; ${load(2)}; .Lend:; ${read(0)}`, "4: s_waitcnt vmcnt(1)"],
    ["a wait that suffices on one path", "gfx900", `${load(0)}; s_cbranch_scc0 .Lend; ${load(1)}; .Lend:; s_waitcnt vmcnt(1); ${read(0)}`, "4?: s_waitcnt vmcnt(0)"],
    ["a load for the next iteration", "gfx900", `.Lloop:; ${read(0)}; ${load(0)}; ${load(1)}; s_cbranch_scc0 .Lloop`, "0?: s_waitcnt vmcnt(1)"],
    ["the first iteration", "gfx900", `${load(0)}; .Lloop:; ${read(0)}; s_waitcnt vmcnt(0); s_cbranch_scc0 .Lloop`, "1: s_waitcnt vmcnt(0)"],
    ["a warning hides no error", "gfx900", `${load(0)}; s_cbranch_scc0 .Lend; ${load(1)}; .Lend:; ${read(1)}; ${read(0)}`, "3?: s_waitcnt vmcnt(0)", "4: s_waitcnt vmcnt(0)"],
  ],
  LDS: [
    ["a write at a barrier", "gfx942", `ds_write_b32 v0, v1; ${ldsLoad(2)}; s_barrier`, "2?: s_waitcnt lgkmcnt(1)"],
    ["a read within its latency", "gfx942", `${ldsLoad(0)}; ${repeat(63, "v_nop")}; ${read(0)}`, "64: s_waitcnt lgkmcnt(0)"],
    ["a read whose latency may be hidden", "gfx942", `${ldsLoad(0)}; ${repeat(16, "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0")}; ${read(0)}`, "17?: s_waitcnt lgkmcnt(0)"],
    ["nothing hides the latency of memory", "gfx942", `${load(0)}; ${repeat(500, "v_nop")}; ${read(0)}`, "501: s_waitcnt vmcnt(0)"],
    ["a read at a barrier", "gfx942", `${ldsLoad(2)}; s_barrier`],
    ["a write at a split barrier", "gfx1200", "ds_store_b32 v0, v1; s_barrier_signal -1; s_barrier_wait -1", "1?: s_wait_dscnt 0"],
    ["a read after a load into LDS", "gfx942", `${LOAD_TO_LDS}; ${load(1)}; ${ldsLoad(0)}`, "2?: s_waitcnt vmcnt(1)"],
    ["a load into LDS at a barrier", "gfx942", `${LOAD_TO_LDS}; s_waitcnt lgkmcnt(0); s_barrier`, "2?: s_waitcnt vmcnt(0)"],
    ["an asynchronous load", "gfx1250", `global_load_async_to_lds_b32 v1, v[2:3], off; ${ldsLoad(0)}`, "1?: s_wait_asynccnt 0"],
    ["a tensor store", "gfx1250", `tensor_store_from_lds s[0:3], s[4:11]; ${ldsLoad(0)}; ds_store_b32 v1, v2`, "2?: s_wait_tensorcnt 0"],
    ["the wait in an interpolation", "gfx1100", "lds_param_load v0, attr0.x; lds_param_load v1, attr0.y; v_interp_p10_f32 v2, v0, v3, v0 wait_exp:1; v_interp_p10_f32 v2, v1, v3, v1 wait_exp:1", "3: s_waitcnt expcnt(0)"],
  ],
  gfx12: [
    ["split counters", "gfx1200", `${SAMPLE}; ${load(1)}; ${SCALAR_LOAD}; s_wait_loadcnt 0; v_fma_f32 v2, v0, v1, s4`, "4: s_wait_samplecnt 0; s_wait_kmcnt 0"],
    ["a combined wait", "gfx1200", `${load(0)}; ${load(1)}; ${ldsLoad(2)}; v_add_f32 v3, v0, v2`, "3: s_wait_loadcnt_dscnt 0x100"],
    ["an existing combined wait", "gfx1200", `${load(0)}; ${load(1)}; ${ldsLoad(2)}; s_wait_loadcnt_dscnt 0x100; v_add_f32 v3, v0, v2; ${read(1)}`, "5: s_wait_loadcnt 0"],
    ["a wait for everything", "gfx1200", `${load(0)}; ${SCALAR_LOAD}; s_wait_idle; v_add_f32 v3, s4, v0`],
    ["no expert mode", "gfx1200", `${write(100)}; ${load(0)}; ${write(100)}`],
    ["a result in expert mode", "gfx1200", `${EXPERT_MODE}; ${write(100)}; ${write(7)}; ${read(100)}; ${load(0)}`, "4: s_wait_alu depctr_va_vdst(2)"],
    ["a source in expert mode", "gfx1200", `${EXPERT_MODE}; ${load(0)}; ${STORE}; ${write(100)}`, "3?: s_wait_alu depctr_vm_vsrc(1)"],
    ["a source of a completed store", "gfx1200", `${EXPERT_MODE}; ${STORE}; s_wait_storecnt 0; ${write(104)}`],
    ["after expert mode", "gfx1200", `${EXPERT_MODE}; s_setreg_imm32_b32 hwreg(26, 0, 2), 0; ${write(100)}; ${load(0)}`],
    ["an address that may be replayed", "gfx1250", `${load(0)}; ${STORE}; ${write(100)}`, "2?: s_wait_xcnt 1"],
    ["the address of a completed load", "gfx1250", `${load(0)}; v_mov_b32 v100, v0`, "1: s_wait_loadcnt 0"],
    ["a scalar address before a vector access", "gfx1250", `${SCALAR_LOAD}; ${load(0)}; s_mov_b32 s0, 0`],
  ],
  calls: [
    ["an unknown callee waits", "gfx900", `${load(0)}; s_swappc_b64 s[30:31], s[4:5]; ${read(0)}`],
    ["the address of the callee", "gfx900", "s_load_dwordx2 s[4:5], s[0:1], 0; s_swappc_b64 s[30:31], s[4:5]", "1: s_waitcnt lgkmcnt(0)"],
    ["a callee that waits", "gfx900", `${load(0)}; s_call_b64 s[30:31], .Lf; s_endpgm; .Lf:; s_waitcnt 0; s_setpc_b64 s[30:31]`],
    ["a callee that does not", "gfx900", `${load(0)}; s_call_b64 s[30:31], .Lf; s_endpgm; .Lf:; ${STORE}; s_setpc_b64 s[30:31]`, "1?: s_waitcnt vmcnt(0)"],
    ["a subroutine that reads the result", "gfx900", `${load(0)}; ${load(1)}; s_call_b64 s[30:31], .Lf; s_endpgm; .Lf:; ${read(0)}; s_setpc_b64 s[30:31]`, "2?: s_waitcnt vmcnt(1)"],
    ["a subroutine that leaves it pending", "gfx900", `${load(0)}; s_call_b64 s[30:31], .Lf; ${read(0)}; s_endpgm; .Lf:; ${read(1)}; s_setpc_b64 s[30:31]`, "2: s_waitcnt vmcnt(0)"],
    ["a return", "gfx900", `${ldsLoad(0)}; s_setpc_b64 s[30:31]`, "1?: s_waitcnt lgkmcnt(0)"],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", async (_name, processor, source, ...expected) => {
    expect(await listViolations(processor, source)).toEqual(expected);
  });
});

test("a function with unknown callers waits on entry", async () => {
  const options = { hasUnknownCallers: true };
  const body = `${read(0)}; s_setpc_b64 s[30:31]`;
  expect(await listViolations("gfx900", `s_waitcnt vmcnt(0); ${body}`, options)).toEqual(["1?: s_waitcnt lgkmcnt(0)"]);
  expect(await listViolations("gfx900", `s_waitcnt 0; ${body}`, options)).toEqual([]);
});

test("with appliesAllFixes, a fix relies on that of a warning", async () => {
  const source = `${load(0)}; s_cbranch_scc0 .Lend; ${load(1)}; .Lend:; ${read(1)}; ${read(0)}`;
  expect(await listViolations("gfx900", source, { appliesAllFixes: true })).toEqual(["3?: s_waitcnt vmcnt(0)"]);
});

test("the wait for an instruction in a clause goes before the clause", async () => {
  const source = `${load(2)}; ${load(3)}; s_clause 1; ${load(0)}; global_load_dword v1, v2, s[0:1]; s_endpgm`;
  const machineFunction = buildMachineFunction(await assembleCodeRange("gfx1030", source));
  expect(findMissingWaits(machineFunction, { processor: findProcessor("gfx1030") })).toMatchObject([
    { consumer: { offset: 28 }, producer: { offset: 0 }, insertionOffset: 16, fix: ["s_waitcnt vmcnt(1)"] },
  ]);
});
