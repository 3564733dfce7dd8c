/** A kernel for the checks that read instructions. `«invalid¦valid»` in its texts selects between its two variants. */
export interface CodeCase {
  readonly name: string;
  /** The rule that the invalid variant violates. Absent for a valid kernel that is a likely false positive. */
  readonly rule?: string;
  readonly processor?: string;
  /** Statements, with `;` between them. The one that is to be reported starts with `!`. */
  readonly code: string;
  /** `.amdhsa_` directives without that prefix, with `;` between them. */
  readonly descriptor?: string;
  /** The statements that follow the kernel in its section. */
  readonly after?: string;
  readonly values?: readonly [found: unknown, expected: unknown];
}

const LOAD = "s_load_dwordx2 s[4:5], s[0:1], 0; s_waitcnt lgkmcnt(0)";
/** Writes SCC. */
const TEST = "s_cmp_eq_u32 s2, 0";
const COMPILED = '.ident "clang version 22"';
const STORE = "global_store_dword v3, v0, s[4:5]; s_endpgm";
const STORE_AT_ID = `v_lshlrev_b32 v3, 2, v3; ${STORE}`;
const storeData = (register: string): string => `global_store_dword v0, ${register}, s[4:5]; s_endpgm`;
const loop = (body: string): string =>
  `s_mov_b32 s20, 4; .Lloop:; ${body}; s_sub_u32 s20, s20, 1; s_cbranch_scc0 .Lloop`;
const NARROW_EXEC = "v_cmp_gt_u32 vcc, 9, v0; s_and_saveexec_b64 s[6:7], vcc";
const GFX12_LOAD = "s_load_b64 s[4:5], s[0:1], 0; s_wait_kmcnt 0";
const RDNA_STORE = "global_store_b32 v3, v0, s[4:5]; s_endpgm";
const CALL =
  "s_getpc_b64 s[4:5]; s_add_u32 s4, s4, f@rel32@lo+4; s_addc_u32 s5, s5, f@rel32@hi+12; s_swappc_b64 s[30:31], s[4:5]";
const GOT_CALL = CALL.replaceAll("@rel32", "@gotpcrel32").replace(
  "s_swappc",
  "s_load_dwordx2 s[4:5], s[4:5], 0; s_waitcnt lgkmcnt(0); s_swappc",
);
const defineCallee = (body: string): string => `.type f,@function; f: ${body}; .size f, . - f`;
const MFMA = "v_mfma_f32_4x4x1f32";

// oxfmt-ignore
export const CODE_CASES: readonly CodeCase[] = [
  { rule: "register-not-allocated", name: "a VGPR", code: "!v_mov_b32 «v8¦v7», 0; s_endpgm", values: [9, 8] },
  { rule: "register-not-allocated", name: "the end of a range", code: `${LOAD}; !global_load_dwordx4 «v[5:8]¦v[4:7]», v0, s[4:5]; s_endpgm` },
  { rule: "register-not-allocated", name: "an SGPR", code: "!s_mov_b32 «s60¦s31», 0; s_endpgm", values: [61, 40] },
  { rule: "register-not-allocated", name: "an SGPR where VCC lies", descriptor: "next_free_sgpr 10", code: "v_cmp_eq_u32 vcc, 0, v0; !s_mov_b32 «s15¦s9», 0; s_endpgm" },
  { rule: "register-not-allocated", name: "an AGPR of its own file", processor: "gfx908", code: "!v_accvgpr_write_b32 «a8¦a7», 0; s_endpgm", values: [9, 8] },
  { rule: "register-not-allocated", name: "an AGPR of the shared file", processor: "gfx942", descriptor: "next_free_vgpr 16; accum_offset 12", code: "!v_accvgpr_write_b32 «a4¦a3», 0; s_endpgm", values: [5, 4] },
  { rule: "register-not-allocated", name: "the second of a pair", processor: "gfx1100", code: "!v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 «v41¦v7», 1; s_endpgm" },
  { rule: "register-not-allocated", name: "past the shared VGPRs", processor: "gfx1030", descriptor: "wavefront_size32 0; shared_vgpr_count 1", code: "!v_mov_b32 «v16¦v15», 0; s_endpgm" },
  { rule: "register-not-allocated", name: "in a callee", code: `${CALL}; s_endpgm`, after: defineCallee("s_nop 1; !v_mov_b32 «v40¦v4», 0; s_setpc_b64 s[30:31]") },
  { rule: "register-not-allocated", name: "in a callee behind the GOT", code: `${GOT_CALL}; s_endpgm`, after: `.globl f; ${defineCallee("s_nop 1; !v_mov_b32 «v40¦v4», 0; s_setpc_b64 s[30:31]")}` },
  { rule: "register-not-allocated", name: "in a hidden callee behind the GOT", code: `${GOT_CALL}; s_endpgm`, after: `.globl f; .hidden f; ${defineCallee("s_nop 1; !v_mov_b32 «v40¦v4», 0; s_setpc_b64 s[30:31]")}` },
  { rule: "register-not-allocated", name: "after s_call", code: "s_call_b64 s[30:31], .Lsub; s_endpgm; .Lsub:; !v_mov_b32 «v9¦v4», 0; s_setpc_b64 s[30:31]" },
  { rule: "register-not-allocated", name: "after a long branch", code: "s_getpc_b64 s[4:5]; .Lpc: s_add_u32 s4, s4, .Lfar - .Lpc; s_addc_u32 s5, s5, 0; s_setpc_b64 s[4:5]; .long -1; .Lfar:; !v_mov_b32 «v9¦v4», 0; s_endpgm" },
  { rule: "register-not-allocated", name: "where preloading firmware starts", processor: "gfx942", descriptor: "user_sgpr_kernarg_preload_length 2", code: "s_endpgm; .p2align 8; !v_mov_b32 «v9¦v4», s2; s_endpgm" },
  { rule: "register-not-allocated", name: "a high half", processor: "gfx1200", code: "v_cvt_f16_u16 v7.h, v0.h; v_add_f16_e64 v6.h, v7.h, v7.l; !v_mov_b16 «v8.h¦v7.h», v0.l; s_endpgm", values: [9, 8] },
  { name: "data among the code", code: "s_branch .Lon; v_mov_b32 v99, 0; .Lon: s_endpgm; v_mov_b32 v99, 0; .long -1" },
  { name: "the unused half of a wide operand", code: "v_mov_b32 v7, 1; v_mad_u64_u32 v[4:5], vcc, v0, v0, v[7:8]; v_mad_u64_u32 v[4:5], vcc, v4, v4, v[0:1]; s_endpgm" },

  { rule: "vgpr-past-accum-offset", name: "a VGPR", processor: "gfx90a", descriptor: "accum_offset 4", code: "!v_mov_b32 «v4¦v3», 0; s_endpgm", values: [5, 4] },
  { rule: "vgpr-past-accum-offset", name: "beside AGPRs", processor: "gfx90a", descriptor: "accum_offset 4", code: `${MFMA} a[0:3], v0, v0, 0; !v_mov_b32 «v5¦v3», 0; s_endpgm` },
  { rule: "accumulators-as-vgprs", name: "a matrix kernel", processor: "gfx90a", descriptor: "accum_offset «4¦8»", code: `!${MFMA} v[4:7], v0, v0, 0; s_endpgm` },

  { rule: "load-past-kernarg", name: "at the end", code: "!s_load_dwordx4 s[4:7], s[0:1], «16¦12»; s_endpgm", values: [16, 16] },
  { rule: "load-past-kernarg", name: "counted in dwords", processor: "gfx700", code: "!s_load_dword s4, s[0:1], «4¦3»; s_endpgm", values: [16, 16] },
  { rule: "load-past-kernarg", name: "through a copy, after a loop", code: "s_mov_b64 s[8:9], s[0:1]; s_mov_b32 s0, 3; .Lloop: s_sub_u32 s0, s0, 1; s_cbranch_scc0 .Lloop; !s_load_dword s4, s[8:9], «32¦8»; s_endpgm" },
  { rule: "load-past-kernarg", name: "as hidden arguments are", code: "s_add_u32 s8, s0, «16¦8»; s_addc_u32 s9, s1, 0; !s_load_dword s4, s[8:9], 4; s_endpgm", values: [20, 16] },
  { rule: "load-past-kernarg", name: "by a vector load", processor: "gfx803", code: "v_mov_b32 v2, s0; v_mov_b32 v3, s1; v_add_u32 v2, vcc, «16¦12», v2; v_addc_u32 v3, vcc, 0, v3, vcc; !flat_load_dword v4, v[2:3]; s_endpgm" },
  { rule: "load-past-kernarg", name: "from a base in SGPRs", code: "v_mov_b32 v3, 0; !global_load_dword v4, v3, s[0:1] offset:«16¦12»; s_endpgm" },
  { rule: "load-past-kernarg", name: "after a 64-bit addition", processor: "gfx1200", code: "s_add_nc_u64 s[2:3], s[0:1], «64¦8»; !s_load_b32 s4, s[2:3], 0; s_endpgm" },
  { rule: "load-past-kernarg", name: "an offset in an SGPR", code: "s_movk_i32 s6, «32¦8»; s_nop 1; !s_load_dword s4, s[0:1], s6; s_endpgm", values: [32, 16] },
  { rule: "load-past-kernarg", name: "an offset in a VGPR", code: "v_mov_b32 v3, «12¦8»; !global_load_dword v4, v3, s[0:1] offset:4; s_endpgm", values: [16, 16] },
  { name: "an offset that one path replaces", code: "s_mov_b32 s6, 0; s_branch .Lon; s_mov_b32 s6, 32; .Lon: s_load_dword s4, s[0:1], s6; s_endpgm" },
  { name: "a pointer that one path replaces", code: `${TEST}; s_cbranch_scc0 .Lon; s_load_dwordx2 s[0:1], s[0:1], 0; s_waitcnt lgkmcnt(0); .Lon: s_load_dword s4, s[0:1], 64; s_endpgm` },
  { name: "a pointer that a loop moves back", code: `${TEST}; .Lloop: s_cbranch_scc0 .Lon; s_load_dword s4, s[0:1], 16; s_waitcnt lgkmcnt(0); .Lon: s_add_u32 s0, s0, -4; s_addc_u32 s1, s1, -1; s_cbranch_scc1 .Lloop; s_endpgm` },

  { rule: "register-not-enabled", name: "dispatch_ptr shifts the kernarg pointer", descriptor: "user_sgpr_dispatch_ptr «1¦0»", code: `!${LOAD}; v_mov_b32 v3, 0; ${STORE}`, values: ["s[0:1]", null] },
  { rule: "register-not-enabled", name: "the same, with an index added", processor: "gfx803", descriptor: "user_sgpr_queue_ptr «1¦0»", code: `!${LOAD}; v_mov_b32 v3, s5; v_add_u32 v2, vcc, s4, v0; v_addc_u32 v3, vcc, 0, v3, vcc; flat_store_dword v[2:3], v0; s_endpgm` },
  { rule: "register-not-enabled", name: "the segment buffer shifts the kernarg pointer", descriptor: "user_sgpr_private_segment_buffer «1¦0»", code: `!${LOAD}; s_endpgm` },
  { rule: "register-not-enabled", name: "dispatch_ptr shifts the work-group ID", descriptor: "user_sgpr_dispatch_ptr 1", code: `!s_lshl_b32 s6, «s2¦s4», 6; s_load_dwordx2 s[4:5], s[2:3], 0; v_add_u32 v3, s6, v0; s_waitcnt lgkmcnt(0); ${STORE_AT_ID}` },
  { rule: "register-not-enabled", name: "the kernarg pointer comes earlier than the code assumes", code: "!s_load_dword s8, «s[4:5]¦s[0:1]», 0; s_endpgm", values: ["s4", null] },
  { rule: "register-not-enabled", name: "no kernarg pointer", descriptor: "user_sgpr_kernarg_segment_ptr «0¦1»", code: `!${LOAD}; s_endpgm` },
  { rule: "register-not-enabled", name: "no work-group ID", descriptor: "system_sgpr_workgroup_id_x «0¦1»", code: `${LOAD}; !v_lshl_or_b32 v3, s2, 6, v0; ${STORE_AT_ID}`, values: ["s2", null] },
  { rule: "register-not-enabled", name: "no second work-group ID, stored", descriptor: "system_sgpr_workgroup_id_y «0¦1»", code: `${LOAD}; v_mov_b32 v3, 0; !v_mov_b32 v0, s3; ${STORE}` },
  { rule: "register-not-enabled", name: "compared after a branch", descriptor: "system_sgpr_workgroup_id_y «0¦1»", code: "s_cbranch_execz .Lon; s_nop 1; .Lon:; !s_cmp_eq_u32 s3, 0; s_endpgm" },
  { rule: "register-not-enabled", name: "copied and never used", descriptor: "system_sgpr_workgroup_id_y «0¦1»", code: "!v_mov_b32 v4, s3; s_endpgm" },
  { rule: "register-not-enabled", name: "no second work-item ID", descriptor: "system_vgpr_workitem_id «0¦1»", code: "!v_add_u32 v3, v0, v1; s_endpgm", values: ["v1", null] },
  { rule: "register-not-enabled", name: "used by some lanes only", descriptor: "system_vgpr_workitem_id «1¦2»", code: `${LOAD}; v_cmp_gt_u32 vcc, 9, v0; s_and_saveexec_b64 s[6:7], vcc; s_cbranch_execz .Lend; !v_mad_u32_u24 v3, v2, 9, v0; global_store_dword v3, v0, s[4:5]; .Lend: s_endpgm` },
  { rule: "register-not-enabled", name: "no second packed ID", processor: "gfx942", descriptor: "system_vgpr_workitem_id «0¦1»", code: "!v_bfe_u32 v1, v0, 10, 10; s_endpgm" },
  { rule: "register-not-enabled", name: "v1 where the IDs are packed", processor: "gfx942", descriptor: "system_vgpr_workitem_id 1", code: `${LOAD}; !v_mov_b32 v3, «v1¦v0»; ${STORE_AT_ID}` },
  { rule: "register-not-enabled", name: "padding in place of the work-group ID", processor: "gfx1100", descriptor: "user_sgpr_count 15", code: `${LOAD}; !v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v3, «s2¦s15»; ${RDNA_STORE}` },
  { rule: "register-not-enabled", name: "an SGPR in place of a trap temporary", processor: "gfx1200", code: `${LOAD}; !v_lshl_add_u32 v3, «s2¦ttmp9», 6, v0; ${RDNA_STORE}` },
  { rule: "register-not-enabled", name: "a trap temporary", processor: "gfx1200", descriptor: "system_sgpr_workgroup_id_y «0¦1»", code: "!s_and_b32 s4, ttmp7, 0xffff; s_endpgm" },
  { rule: "register-not-enabled", name: "stored through a buffer", descriptor: "system_sgpr_workgroup_id_y «0¦1»", code: "s_load_dwordx4 s[4:7], s[0:1], 0; !v_mov_b32 v3, s3; s_waitcnt lgkmcnt(0); buffer_store_dword v3, v0, s[4:7], 0 offen; s_endpgm" },
  { rule: "register-not-enabled", name: "a buffer made of the dispatch packet", descriptor: "user_sgpr_dispatch_ptr «1¦0»", code: `!${LOAD}; s_and_b32 s5, s5, 0xffff; s_mov_b64 s[6:7], -1; buffer_store_dword v0, v0, s[4:7], 0 offen; s_endpgm` },
  { rule: "register-not-enabled", name: "a difference, unless of a register and itself", code: `${LOAD}; !v_sub_u32 v3, v1, «v0¦v1»; ${STORE}` },
  { name: "registers that cancel out", code: `${LOAD}; v_xor_b32 v1, v1, v1; v_and_b32 v2, 0, v2; s_mul_i32 s3, s3, 0; s_cmp_eq_u32 s6, s6; v_add3_u32 v3, v1, v2, s3; ${STORE}` },
  { name: "a register that one path sets", code: `${TEST}; ${LOAD}; s_cbranch_scc0 .Lon; s_mov_b32 s3, 0; .Lon: v_mov_b32 v3, s3; ${STORE}` },
  { name: "a register that a callee sets", code: `${TEST}; s_cbranch_scc0 .Lon; ${CALL}; .Lon: s_cmp_eq_u32 s3, 0; s_endpgm`, after: defineCallee("s_mov_b32 s3, 0; s_setpc_b64 s[30:31]") },
  { name: "a register that is set by an index", code: "s_mov_b32 m0, 1; s_nop 0; s_movreld_b32 s2, 0; s_cmp_eq_u32 s3, 0; s_endpgm" },
  { name: "a register that is set before an unknown jump", code: `${TEST}; ${LOAD}; s_cbranch_scc0 .Lon; s_mov_b32 s3, 0; s_setpc_b64 s[4:5]; .Lon: s_cmp_eq_u32 s3, 0; s_endpgm` },
  { name: "registers that are written in part", code: `${LOAD}; v_writelane_b32 v1, s2, 0; global_load_short_d16 v2, v0, s[4:5]; s_waitcnt vmcnt(0); v_add_u32 v3, v1, v2; ${STORE}` },
  { name: "a lane mask that starts undefined", code: "s_andn2_b64 s[4:5], s[4:5], exec; s_or_b64 s[4:5], s[4:5], vcc; v_cndmask_b32_e64 v3, 0, v1, s[4:5]; s_endpgm" },
  { name: "a vector that is partly undefined", code: `${LOAD}; v_mov_b32 v6, v0; v_mov_b32 v7, s3; global_store_dwordx2 v0, v[6:7], s[4:5]; s_endpgm`, after: COMPILED },
  { name: "a register that is saved on the stack", descriptor: "private_segment_fixed_size 16; enable_private_segment 1", processor: "gfx942", code: "scratch_store_dword off, v2, off; s_endpgm" },
  { name: "arguments found through the dispatch packet", descriptor: "user_sgpr_dispatch_ptr 1", code: "s_load_dwordx2 s[4:5], s[0:1], 40; s_waitcnt lgkmcnt(0); s_load_dword s6, s[4:5], 0; s_endpgm" },

  { rule: "uninitialized-register", name: "a scalar address", code: "«¦s_mov_b64 s[28:29], s[0:1]; »!s_load_dword s4, s[28:29], 0; s_endpgm", values: ["s28", null] },
  { rule: "uninitialized-register", name: "a stored VGPR", code: `${LOAD}; !${storeData("«v7¦v0»")}`, values: ["v7", null] },
  { rule: "uninitialized-register", name: "a stored VGPR in compiled code", code: `${LOAD}; !${storeData("«v7¦v0»")}`, after: COMPILED },
  { rule: "uninitialized-register", name: "a stored AGPR", processor: "gfx908", code: `${LOAD}; «¦v_accvgpr_write_b32 a3, 0; s_nop 2; »v_accvgpr_read_b32 v4, a3; s_nop 1; !${storeData("v4")}`, values: ["a3", null] },
  { rule: "uninitialized-register", name: "v1 where no second ID is packed", processor: "gfx942", code: `${LOAD}; !${storeData("«v1¦v0»")}` },
  { rule: "uninitialized-register", name: "half of a stored pair", code: `${LOAD}; v_mov_b32 v6, 0; v_mov_b32 «v5¦v7», 0; !global_store_dwordx2 v0, v[6:7], s[4:5]; s_endpgm`, values: ["v7", null] },
  { rule: "uninitialized-register", name: "the high half of a shifted index", code: `${LOAD}; v_mov_b32 v4, v0; v_mov_b32 «v3¦v5», 0; v_lshlrev_b64 v[6:7], 2, v[4:5]; !flat_store_dword v[6:7], v0; s_endpgm`, values: ["v5", null] },
  { rule: "uninitialized-register", name: "the size of a buffer", code: "s_load_dwordx2 s[20:21], s[0:1], 0; s_mov_b32 «s24¦s22», -1; s_mov_b32 s23, 0x20000; s_waitcnt lgkmcnt(0); !buffer_store_dword v0, v0, s[20:23], 0 offen; s_endpgm", values: ["s22", null] },
  { rule: "uninitialized-register", name: "SCC at a branch", code: `«¦${TEST}; »!s_cbranch_scc1 .Lend; s_nop 1; .Lend: s_endpgm`, values: ["scc", null] },
  { rule: "uninitialized-register", name: "VCC at a branch", code: "v_cmp_eq_u32 «s[6:7]¦vcc», 0, v0; !s_cbranch_vccz .Lend; s_nop 1; .Lend: s_endpgm", values: ["vcc_lo", null] },
  { rule: "uninitialized-register", name: "a carry", code: "s_mov_b32 s4, s0; «¦s_add_u32 s4, s0, 4; »s_addc_u32 s5, s1, 0; !s_load_dword s6, s[4:5], 0; s_endpgm", values: ["scc", null] },
  { rule: "uninitialized-register", name: "the condition of a select", code: `${LOAD}; «¦v_cmp_eq_u32 vcc, 0, v0; »v_cndmask_b32 v4, 0, v0, vcc; !${storeData("v4")}` },
  { rule: "uninitialized-register", name: "a bound that masks lanes", code: "v_cmp_gt_u32 vcc, «s25¦s2», v0; !s_and_saveexec_b64 s[6:7], vcc; s_endpgm", values: ["s25", null] },
  { rule: "uninitialized-register", name: "a mask that was not saved", code: "s_mov_b64 «s[22:23]¦s[20:21]», exec; !s_or_b64 exec, exec, s[20:21]; s_endpgm" },
  { rule: "uninitialized-register", name: "a loop counter", code: "«¦s_mov_b32 s4, 0; ».Lloop: s_add_u32 s4, s4, 1; s_cmp_lt_u32 s4, s2; !s_cbranch_scc1 .Lloop; s_endpgm", values: ["s4", null] },
  { rule: "uninitialized-register", name: "an accumulator", code: `${LOAD}; «¦v_mov_b32 v2, 0; »${loop("v_mac_f32 v2, v0, v0")}; !${storeData("v2")}`, values: ["v2", null] },
  { rule: "uninitialized-register", name: "an accumulator of some lanes", code: `${LOAD}; «¦v_mov_b32 v5, 0; »${loop(`${NARROW_EXEC}; v_add_f32 v5, v5, v0; s_or_b64 exec, exec, s[6:7]`)}; !${storeData("v5")}` },
  { rule: "uninitialized-register", name: "an accumulator of compiled code", code: `${LOAD}; «¦v_mov_b32 v5, 0; »${loop("v_fma_f32 v5, v0, v0, v5")}; !${storeData("v5")}`, after: COMPILED },
  { rule: "uninitialized-register", name: "an accumulator in a dual instruction", processor: "gfx1100", code: `${LOAD}; v_mov_b32 «v4¦v5», 0; ${loop("v_dual_mov_b32 v6, 0 :: v_dual_fmac_f32 v5, v0, v0")}; !global_store_b32 v0, v5, s[4:5]; s_endpgm` },
  { rule: "uninitialized-register", name: "one register of a matrix accumulator", processor: "gfx90a", descriptor: "next_free_vgpr 12", code: `${LOAD}; v_accvgpr_write_b32 a0, 0; v_accvgpr_write_b32 a1, 0; v_accvgpr_write_b32 a3, 0; «¦v_accvgpr_write_b32 a2, 0; »s_nop 1; ${loop(`${MFMA} a[0:3], v0, v0, a[0:3]`)}; s_nop 7; !global_store_dwordx4 v0, a[0:3], s[4:5]; s_endpgm`, values: ["a2", null] },
  { rule: "uninitialized-register", name: "a converted and packed sum", processor: "gfx1030", code: `${LOAD}; «¦v_mov_b32 v5, 0; »v_mov_b32 v4, 0; v_add_f32 v5, v5, v0; v_cvt_f16_f32 v4, v5; v_pack_b32_f16 v4, v0, v4; !${storeData("v4")}` },
  { rule: "uninitialized-register", name: "the selected half of a packed source", processor: "gfx90a", code: `${LOAD}; v_mov_b32 v4, 0; v_pk_add_f32 v[6:7], v[4:5], v[4:5] op_sel_hi:[«1¦0»,0]; !${storeData("v7")}`, values: ["v5", null] },
  { rule: "uninitialized-register", name: "the extracted field of a packed word", code: `${LOAD}; v_lshl_or_b32 v4, v7, 16, v0; v_bfe_u32 v4, v4, «8¦0», 16; !${storeData("v4")}` },
  { rule: "uninitialized-register", name: "the stored half of a word", code: `${LOAD}; v_lshl_or_b32 v4, v7, 16, v0; !global_store_short«_d16_hi¦» v0, v4, s[4:5]; s_endpgm` },
  { rule: "uninitialized-register", name: "a lane of a VGPR that has no spill", code: "v_writelane_b32 «v6¦v7», s2, 0; v_readlane_b32 s20, v7, 0; s_cmp_eq_u32 s20, 0; !s_cbranch_scc0 .Lend; s_nop 1; .Lend: s_endpgm" },
  { rule: "uninitialized-register", name: "after a call that does not write it", code: `${CALL}; ${LOAD}; !${storeData("v7")}`, after: defineCallee("s_waitcnt 0; v_mov_b32 «v6¦v7», 0; s_setpc_b64 s[30:31]") },
  { rule: "uninitialized-register", name: "an argument of a subroutine", code: `${LOAD}; v_mov_b32 «v6¦v7», 0; s_call_b64 s[20:21], f; s_call_b64 s[20:21], f; s_endpgm`, after: defineCallee("s_waitcnt 0; !global_store_dword v0, v7, s[4:5]; s_setpc_b64 s[20:21]") },
  { rule: "uninitialized-register", name: "a VGPR of another bank", processor: "gfx1250", descriptor: "next_free_vgpr 272", code: `s_mov_b64 s[64:65], 0; v_nop; global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE; ${GFX12_LOAD}; s_set_vgpr_msb 0x40; v_mov_b32 v7, 0; s_set_vgpr_msb «0x4000¦0x4004»; !global_store_b32 v0, v7, s[4:5]; s_endpgm`, values: ["v7", null] },
  { name: "a product with zero", code: `${LOAD}; v_mul_f32 v5, 0, v5; v_fma_f32 v6, v6, 0, v5; ${storeData("v6")}` },
  { name: "a product with a register that holds zero", code: `${LOAD}; s_mov_b32 s20, 0; v_mul_f32 v5, s20, v5; v_and_b32 v6, s20, v6; v_add_u32 v6, v5, v6; ${storeData("v6")}` },
  { name: "a first iteration whose result is discarded", code: `${LOAD}; ${loop("v_mov_b32 v6, v5; v_mov_b32 v5, v0")}; ${storeData("v6")}` },
  { name: "lanes that are written in turn", code: `${LOAD}; ${NARROW_EXEC}; v_mov_b32 v5, 1; s_xor_b64 exec, exec, s[6:7]; v_mov_b32 v5, 2; s_mov_b64 exec, s[6:7]; ${storeData("v5")}` },
  { name: "a VGPR that is set by an index", code: `${LOAD}; s_set_gpr_idx_on s2, gpr_idx(DST); v_mov_b32 v4, 0; s_set_gpr_idx_off; ${storeData("v7")}` },
  { name: "a branch on an undefined condition in compiled code", code: "s_cbranch_scc1 .Lend; s_nop 1; .Lend: s_endpgm", after: COMPILED },
  { name: "a lane mask that compiled code starts undefined", code: "s_or_b64 s[20:21], s[20:21], exec; s_and_b64 vcc, exec, s[20:21]; s_cbranch_vccz .Lend; s_nop 1; .Lend: s_endpgm", after: COMPILED },

  { rule: "possible-uninitialized-register", name: "a sum on one of two paths", code: `${LOAD}; v_mov_b32 v4, 0; ${TEST}; s_cbranch_scc0 .Lon; v_add_f32 v4, «v7¦v0», v0; .Lon:; !${storeData("v4")}`, values: ["v7", null] },
  { rule: "possible-uninitialized-register", name: "a copy in some lanes", code: `${LOAD}; v_mov_b32 v4, 0; ${NARROW_EXEC}; v_mov_b32 v4, «v7¦v0»; s_mov_b64 exec, s[6:7]; !${storeData("v4")}` },
  { rule: "possible-uninitialized-register", name: "an argument of one of two calls", code: `${LOAD}; «¦v_mov_b32 v7, 0; »s_call_b64 s[20:21], f; v_mov_b32 v7, 0; s_call_b64 s[20:21], f; s_endpgm`, after: defineCallee("s_waitcnt 0; !global_store_dword v0, v7, s[4:5]; s_setpc_b64 s[20:21]") },

  { rule: "runs-off-end", name: "no s_endpgm", code: "!v_mov_b32 v1, 0«¦; s_endpgm»" },
  { rule: "runs-off-end", name: "into the next kernel's padding", code: "!v_mov_b32 v1, 0«¦; s_endpgm»", after: `.p2align 8; ${defineCallee("s_endpgm")}` },
  { rule: "runs-off-end", name: "into s_code_end", processor: "gfx1030", code: "!v_mov_b32 v1, 0«¦; s_endpgm»; s_code_end; s_code_end" },
  { rule: "runs-off-end", name: "on one path", code: `${TEST}; s_cbranch_scc1 .Lskip; s_endpgm; .Lskip:; !v_mov_b32 v1, 0«¦; s_endpgm»` },
  { rule: "runs-off-end", name: "by a branch to the end", code: `${TEST}; !s_cbranch_scc1 .Lend; s_endpgm; .Lend:«¦ s_endpgm»` },
  { rule: "runs-off-end", name: "in compiled code that a function follows at once", code: "s_cbranch_execz .Lend; !v_mov_b32 v1, 0; .Lend:«¦ s_endpgm»", after: `${defineCallee("s_waitcnt 0; s_setpc_b64 s[30:31]")}; ${COMPILED}` },
  { rule: "runs-off-end", name: "after a loop", code: ".Lloop: s_sub_u32 s2, s2, 1; !«s_cbranch_scc0¦s_branch» .Lloop" },
  { rule: "runs-off-end", name: "by a branch out of the section", code: `${TEST}; !s_cbranch_scc1 «-9000¦0»; s_endpgm` },
  { rule: "runs-off-end", name: "after a call", code: `${CALL.replace("s_swappc", "!s_swappc")}«¦; s_endpgm»`, after: defineCallee("s_setpc_b64 s[30:31]") },
  { rule: "runs-off-end", name: "in a callee", code: `${CALL}; s_endpgm`, after: defineCallee("s_nop 1; !v_mov_b32 v1, 0«¦; s_setpc_b64 s[30:31]»") },
  { name: "a call that never returns", code: CALL, after: defineCallee("s_endpgm") },
  { name: "a trap at the end", code: "s_trap 2" },
  { name: "opposite branches at the end", code: `${TEST}; .La: s_nop 1; .Lb: s_cbranch_scc0 .La; s_cbranch_scc1 .Lb` },
  { name: "a size that is too small", code: "v_mov_b32 v1, 0", after: "s_endpgm" },

  { rule: "partly-checked", name: "an unknown instruction", code: "s_nop 1; «.long 0xffffffff; ¦»s_endpgm", values: [0xffffffff, null] },

  { rule: "branch-offset-3f", name: "a conditional branch", processor: "gfx1010", code: `${TEST}; !s_cbranch_scc1 «63¦62»; .fill 63, 4, 0xbf800001; s_endpgm`, values: [63, null] },
  { rule: "branch-offset-3f", name: "a branch in a callee", processor: "gfx1012", code: `${CALL}; s_endpgm`, after: defineCallee("s_nop 1; !s_branch «63¦62»; .fill 63, 4, 0xbf800001; s_setpc_b64 s[30:31]") },
  { name: "an offset of 0x3f on gfx10.3", processor: "gfx1030", code: `${TEST}; s_cbranch_scc1 63; .fill 63, 4, 0xbf800001; s_endpgm` },
  { name: "data that looks like a branch", processor: "gfx1010", code: "s_mov_b32 s4, 0xbf82003f; s_endpgm; .long 0xbf82003f" },

  { rule: "missing-entry-sequence", name: "a kernel of LLVM 22", processor: "gfx1250", code: "«!s_nop 0¦s_mov_b64 s[64:65], 0; v_nop; global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE»; s_endpgm" },

  { rule: "no-scratch", name: "a scratch instruction", processor: "gfx942", descriptor: "private_segment_fixed_size «0¦16»; enable_private_segment «0¦1»", code: "!scratch_store_dword off, v0, off; s_endpgm" },
  { rule: "no-scratch", name: "through the segment buffer", descriptor: "user_sgpr_private_segment_buffer 1; system_sgpr_private_segment_wavefront_offset 1; private_segment_fixed_size «0¦16»", code: "s_add_u32 s0, s0, s7; s_addc_u32 s1, s1, 0; !buffer_store_dword v0, off, s[0:3], 0; s_endpgm" },
  { rule: "no-scratch", name: "with a wave offset that is not enabled", descriptor: "user_sgpr_private_segment_buffer 1; system_sgpr_private_segment_wavefront_offset «0¦1»; private_segment_fixed_size «0¦16»", code: "s_mov_b64 s[20:21], s[0:1]; s_mov_b64 s[22:23], s[2:3]; s_branch .Lon; .Lon: s_add_u32 s20, s20, s7; s_addc_u32 s21, s21, 0; !buffer_store_dword v0, off, s[20:23], 0; s_endpgm" },
  { name: "a dynamic stack", processor: "gfx1100", descriptor: "uses_dynamic_stack 1; enable_private_segment 1", code: "scratch_store_b32 off, v0, off; s_endpgm" },

  { rule: "missing-wait", name: "a scalar load", code: "s_load_dwordx2 s[4:5], s[0:1], 0; «¦s_waitcnt lgkmcnt(0); »!global_store_dword v0, v0, s[4:5]; s_endpgm", values: [null, "s_waitcnt lgkmcnt(0)"] },
  { rule: "possible-missing-wait", name: "a wait that one path skips", code: `${LOAD}; global_load_dword v3, v0, s[4:5]; «s_cbranch_execz .Lon; ¦»s_waitcnt vmcnt(0); .Lon:; !${STORE}`, values: [null, "s_waitcnt vmcnt(0)"] },
  { rule: "barrier-without-wait", name: "a write to LDS", descriptor: "group_segment_fixed_size 256", code: "ds_write_b32 v0, v0; «¦s_waitcnt lgkmcnt(0); »!s_barrier; s_endpgm", values: [null, "s_waitcnt lgkmcnt(0)"] },

  { rule: "pipeline-hazard", name: "a transcendental result", processor: "gfx942", code: "v_rcp_f32 v2, v0; «¦s_nop 0; »!v_mul_f32 v3, v2, v0; s_endpgm", values: [null, "s_nop 0"] },
  { rule: "pipeline-hazard", name: "an MFMA result", processor: "gfx90a", descriptor: "accum_offset 4", code: `${MFMA} a[0:3], v0, v0, 0; «s_nop 1¦s_nop 4»; !v_accvgpr_read_b32 v1, a0; s_endpgm`, values: [null, "s_nop 2"] },
  { rule: "possible-pipeline-hazard", name: "wait states that one path skips", code: "v_mov_b32 v1, v0; «s_cbranch_execz .Lon; ¦»s_nop 1; .Lon:; !v_mov_b32_dpp v2, v1 row_shl:1; s_endpgm", values: [null, "s_nop 0"] },

  { rule: "no-lds", name: "a write", descriptor: "group_segment_fixed_size «0¦256»", code: "!ds_write_b32 v0, v0; s_endpgm" },
  { rule: "lds-out-of-bounds", name: "an offset", descriptor: "group_segment_fixed_size 256", code: "!ds_write_b32 v0, v0 offset:«256¦252»; s_endpgm", values: [260, 256] },
  { rule: "lds-out-of-bounds", name: "the end of a wide load", descriptor: "group_segment_fixed_size 256", code: "!ds_read_b128 v[4:7], v0 offset:«248¦240»; s_endpgm", values: [264, 256] },
  { rule: "lds-out-of-bounds", name: "the second of two offsets", descriptor: "group_segment_fixed_size 256", code: "!ds_read2_b64 v[4:7], v0 offset1:«32¦31»; s_endpgm", values: [264, 256] },
  { rule: "lds-out-of-bounds", name: "an offset in units of 64", processor: "gfx1100", descriptor: "group_segment_fixed_size 512", code: "!ds_store_2addr_stride64_b32 v0, v0, v0 offset0:«2¦1»; s_endpgm", values: [516, 512] },
  { rule: "lds-out-of-bounds", name: "a constant address", descriptor: "group_segment_fixed_size 256", code: "v_mov_b32 v3, «256¦248»; !ds_add_u32 v3, v0 offset:4; s_endpgm", values: [264, 256] },
  { name: "dynamic LDS that compiled code does not declare", descriptor: "group_segment_fixed_size 256", code: "ds_write_b32 v0, v0 offset:256; s_endpgm", after: COMPILED },
  { name: "a negative constant address", descriptor: "group_segment_fixed_size 256", code: "v_mov_b32 v3, -8; ds_write_b32 v3, v0 offset:256; s_endpgm" },
  { name: "exchanges between lanes, and GDS", code: "ds_bpermute_b32 v1, v0, v0; ds_swizzle_b32 v1, v0; ds_write_b32 v0, v0 gds; s_endpgm" },

  { rule: "unused-registers", name: "VGPRs", descriptor: "next_free_vgpr «128¦24»", code: "v_mov_b32 v3, 0; s_endpgm", values: [128, 4] },
  { rule: "unused-registers", name: "SGPRs", descriptor: "next_free_sgpr «102¦60»", code: "v_mov_b32 v3, s2; s_endpgm" },
  { name: "registers that an index may reach", descriptor: "next_free_vgpr 128", code: "s_set_gpr_idx_on s2, gpr_idx(DST); v_mov_b32 v3, 0; s_set_gpr_idx_off; s_endpgm" },
];

/** The rules of the checks that read instructions. */
export const CODE_RULE_NAMES: readonly string[] = [
  ...new Set(CODE_CASES.flatMap(({ rule }) => (rule && rule !== "partly-checked" ? rule : []))),
];

/** Returns the source of one variant of `codeCase`, and the number of the line that is marked with `!`. */
export function createCodeCaseSource(
  codeCase: CodeCase,
  isInvalid: boolean,
): { text: string; line: number | undefined } {
  const { processor = "gfx900", code, descriptor = "", after = "" } = codeCase;
  const splitStatements = (text: string): string[] =>
    text
      .replace(/«(.*?)¦(.*?)»/g, isInvalid ? "$1" : "$2")
      .split("; ")
      .filter(Boolean);
  const defaultDirectives = [
    "user_sgpr_kernarg_segment_ptr 1",
    "kernarg_size 16",
    "next_free_vgpr 8",
    "next_free_sgpr 32",
  ];
  if (/gfx9(0a|4|5)/.test(processor)) defaultDirectives.push("accum_offset 8");
  const directives = new Map(
    [...defaultDirectives, ...splitStatements(descriptor)].map((line) => [line.split(" ")[0], `.amdhsa_${line}`]),
  );
  const lines = [
    `.amdgcn_target "amdgcn-amd-amdhsa--${processor}"`,
    ...splitStatements(`.text; .globl k; .p2align 8; .type k,@function; k:; ${code}; .size k, . - k; ${after}`),
    ...splitStatements(".rodata; .p2align 6; .amdhsa_kernel k"),
    ...directives.values(),
    ".end_amdhsa_kernel\n",
  ];
  const markedIndex = lines.findIndex((line) => line.startsWith("!"));
  return { text: lines.join("\n").replace(/^!/m, ""), line: markedIndex < 0 ? undefined : markedIndex + 1 };
}
