s_load_dword s0, s[4:5]
s_load_dword s0, s[4:5] glc
s_load_dword s0, s[4:5], 0x10, glc
s_load_dword s0 s[4:5] 16
S_LOAD_DWORDX2 s[0:1], s[4:5], 8
s_load_dwordx2 [s0,s1], [s4,s5], 0b1000
s_load_dwordx2 vcc, exec, m0
s_load_dwordx2 exec, s[4:5], 0
s_load_dword m0, s[4:5], 0
s_load_dword null, s[4:5], null
s_load_dwordx3 s[0:2], s[4:5], 0
s_load_dwordx4 s[2:5], s[4:5], 0
s_load_dwordx4 ttmp[4:7], ttmp[2:3], ttmp1
s_load_dwordx16 s[4:19], s[0:1], 0x400
s_load_dword s0, s[4:5], -4
s_load_dword s0, s[4:5], s6 offset:16
s_load_dword s0, s[4:5], s6, offset : 16 glc
s_load_dword s0, s[4:5], s6 glc offset:16
s_load_dword s0, s[4:5], offset:16
s_load_dword s0, s[4:5], 16 offset:16
s_load_dword s0, s[4:5], later
s_load_dword s0, s[4:5], 4 dlc glc
s_load_b32 s0, s[4:5], 4 scope:SCOPE_SYS th:TH_LOAD_BYPASS
s_load_b32 s0, s[4:5], 4 th:TH_LOAD_NT_RT
s_buffer_load_dword s0, s[4:7], -4
s_store_dword s0, s[4:5], m0 glc
s_store_dword s0, s[4:5], s1
s_atomic_add s0, s[4:5], 0 glc
s_dcache_wb
s_dcache_inv glc
s_memtime s[0:1]
s_prefetch_inst_pc_rel 100, null, 7
s_prefetch_data s[4:5], 0, s1, 31
ds_read_b32 v0, v1
ds_read_b32 v0, v1, offset:16
ds_read_b32 v0 v1 offset : 0x10
ds_read_b32 v0, v1 offset:65536
ds_read_b32 v0, v1 offset:later
ds_read_b32 v0, v1 offset0:1
ds_read_b32 v0, v1 offset:4 offset:4
ds_read_b32 v0, v1 gds offset:4
ds_read_b32 v0, v1 offset:4, gds
ds_read_b64 v[1:2], v1
ds_read_b128 a[0:3], v1
ds_read_b128 acc[0:3], v1 offset:64
ds_load_b64 [v0,v1], v2
ds_read2_b32 v[0:1], v2 offset1:1
ds_read2_b32 v[0:1], v2, offset0:1, offset1:255
ds_read2_b32 v[0:1], v2 offset1:1 offset0:2
ds_read2st64_b32 v[0:1], v2 offset:4
ds_write2_b64 v0, v[2:3], a[4:5] offset0:2
ds_write_b32 v0, s1
ds_cmpst_rtn_b32 v0, v1, v2, v3
ds_max_f32 v0, v1
ds_subrev_u32 v0, v1
ds_bpermute_b32 v0, v1, v2 offset:4
ds_bpermute_b32 v0, v1, v2 gds
ds_swizzle_b32 v0, v1 offset:0x041f
ds_swizzle_b32 v0, v1 offset:swizzle(QUAD_PERM, 1, 0, 3, 2)
ds_swizzle_b32 v0, v1, offset:swizzle ( SWAP , 16 )
ds_swizzle_b32 v0, v1 offset:swizzle(REVERSE,32)
ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST,8,7)
ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST,8,8)
ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, "01pi0")
ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, 01pi0)
ds_swizzle_b32 v0, v1 offset:swizzle(ROTATE,1,4)
ds_swizzle_b32 v0, v1 offset:swizzle(swap,1)
ds_swizzle_b32 v0, v1 swizzle(SWAP,1)
ds_gws_barrier v0 offset:1 gds
ds_gws_barrier v0
ds_append v0 offset:4
buffer_load_dword v0, off, s[0:3], 0
buffer_load_dword v0, off, s[0:3], null
buffer_load_dword v0, off, s[0:3], 64 offset:4095
buffer_load_dword v0, off, s[0:3], 65
buffer_load_dword v0, off, s[0:3], -1
buffer_load_dword v0, v1, s[0:3], 0
buffer_load_dword v0, off, s[0:3], 0 offen
buffer_load_dword v0, v1, s[0:3], s4, offen, offset:4, glc slc
buffer_load_dword v0, v1, s[0:3], s4 offen offset:4 glc, slc
buffer_load_dword v0, v1, s[0:3], s4 offen offset:4 slc glc
buffer_load_dword v0, v1, s[0:3], s4 offen glc offset:4
buffer_load_dword v0, v1, s[0:3], s4 offset:4 offen
buffer_load_dword v0, v1, s[0:3], s4 offen:1
buffer_load_dword v0, v1, s[0:3], s4 offen nt sc1 sc0
buffer_load_dword v0, v1, s[0:3], s4 offen noglc noslc
buffer_load_dword v0, v[2:3], s[0:3], s4 idxen offen
buffer_load_dword v0, v[2:3], s[0:3], s4 offen idxen
buffer_load_dword v0, v[2:3], s[0:3], 0 addr64 offset:8
buffer_load_dword v0, s[0:3], 0 offen lds
buffer_load_dword v0, v1, s[0:3], 0 offen lds
buffer_load_dword v0, s[0:3], 0, offen offset:0, lds
buffer_load_dwordx4 v0, s[0:3], 0 offen sc1 lds
buffer_load_dword v[0:1], off, s[0:3], 0 tfe
buffer_load_short_d16 v0, v1, s[0:3], 0 offen
buffer_load_format_d16_xyzw v[0:1], v1, s[0:3], 0 idxen
buffer_store_dword v0, off, s[0:3], s32 offset:4
buffer_store_dwordx2 a[0:1], v1, ttmp[4:7], m0 offen
buffer_store_b32 v0, v1, s[0:3], null offen th:TH_STORE_NT scope:SCOPE_SYS
buffer_atomic_add v0, v1, s[0:3], 0 offen glc
buffer_atomic_add_f32 v0, v1, s[0:3], 0 offen glc
buffer_atomic_cmpswap v[0:1], v2, s[0:3], 0 offen sc0
buffer_atomic_csub v0, off, s[0:3], 0
buffer_wbinvl1
buffer_wbinvl1_vol
buffer_wbl2 sc1
buffer_inv sc0 sc1
buffer_gl0_inv
tbuffer_load_format_x v0, off, s[0:3], s4
tbuffer_load_format_x v0, v1, s[0:3], dfmt:4, nfmt:7, s4 idxen
tbuffer_load_format_x v0, v1, s[0:3], nfmt:7 dfmt:4 s4 idxen
tbuffer_load_format_x v0, v1, s[0:3], dfmt:4, dfmt:4, s4 idxen
tbuffer_load_format_x v0, v1, s[0:3], s4 dfmt:4 idxen
tbuffer_load_format_x v0, v1, s[0:3], format:22, 0 idxen
tbuffer_load_format_x v0, v1, s[0:3], s4, format:22, idxen
tbuffer_load_format_x v0, v1, s[0:3], s4 idxen format:22
tbuffer_load_format_xy v[0:1], v1, s[0:3], 0 format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_32_32] offen
tbuffer_load_format_xy v[0:1], v1, s[0:3], 0 format : [ BUF_FMT_32_32_FLOAT ] offen
tbuffer_store_format_x v0, off, s[0:3], 0 format:[BUF_DATA_FORMAT_INVALID]
tbuffer_store_format_x v0, off, s[0:3], 0 format:[]
flat_load_dword v0, v[2:3]
flat_load_dword v0, v[2:3] offset:0 glc slc
flat_load_dword v0, v[2:3] offset:-8
flat_load_dword v0, v[2:3], off
flat_load_dword v0, v[2:3] tfe
flat_store_dword v[2:3], v0, offset:16
flat_atomic_add v0, v[2:3], v1
flat_atomic_add v0, v[2:3], v1 glc
flat_atomic_add v[2:3], v1 glc
global_load_dword v0, v[2:3], off
global_load_dword v0, v[2:3]
global_load_dword v0, v[2:3], null
global_load_dword v0, v2, off
global_load_dword v0, v[2:3], s[0:1]
global_load_dword v0, v2, s[0:1] offset:-2048
global_load_dword v0, v2, vcc, offset:4095
global_load_dwordx2 v[0:1], v[3:4], off inst_offset:4
global_load_b32 v0, v2, s[0:1] scope:SCOPE_SE th:TH_LOAD_NT
global_load_b32 v0, v2, s[0:1] th:TH_LOAD_NT, scope:SCOPE_SE
global_load_b32 v0, v2, s[0:1] th:TH_DEFAULT scope:3
global_load_b32 v0, v2, s[0:1] offset:64 scale_offset nv
global_load_dword v2, s[0:1] lds
global_load_lds_dword v[2:3], off offset:16
global_load_tr_b128 v[0:3], v4, s[0:1]
global_store_dword v[2:3], v0, off sc0 sc1
global_store_b32 v2, v0, s[0:1] th:TH_LOAD_NT
global_atomic_add_f32 v2, v0, s[0:1]
global_atomic_add v0, v2, v1, s[0:1] sc0
global_atomic_add_u32 v0, v2, v1, s[0:1] th:TH_ATOMIC_RETURN scope:SCOPE_DEV
global_atomic_add_u32 v0, v2, v1, s[0:1] scope:SCOPE_DEV
global_inv scope:SCOPE_SYS
global_wb
scratch_load_dword v0, off, s32 offset:-4
scratch_load_dword v0, v1, off
scratch_load_dword v0, off, off offset:8
scratch_load_dword v0, v1, s2
scratch_store_dwordx2 off, v[0:1], s33
image_load v[0:3], v[4:5], s[8:15] dmask:0xf unorm
image_load v[0:3], v[4:7], s[8:15], dmask:15, unorm, da
image_load v[0:3], v[4:5], s[8:15] unorm dmask:0xf
image_load v[0:3], v[4:5], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D unorm
image_load v[0:3], [v4, v9], s[8:15] dmask:0xf dim:2D
image_load v[0:3], [v4 v9], s[8:15] dmask:0xf dim:2D
image_load v[0:3], [v4, v5], s[8:15] dim:2D dmask:0xf
image_load v[0:1], v4, s[8:15] dmask:0xf dim : 2D a16 d16
image_load v0, [v4], s[8:15] dim:1D
image_store v[0:2], v4, s[8:15] dmask:7 dim:1D glc slc
image_sample v[0:3], v[4:5], s[8:15], s[16:19] dmask:0xf
image_sample_d v0, [v1, v2, v3, v4, v[5:9]], s[8:15], s[16:19] dmask:1 dim:3D
image_sample_d v0, v[0:7], s[8:15], s[16:19] dmask:1 dim:2D
image_gather4 v[0:3], v[4:5], s[8:15], s[16:19] dmask:3 dim:2D
image_atomic_add v0, v1, s[8:15] dmask:1 dim:1D unorm glc
image_msaa_load v[0:3], v[4:5], s[8:15] dmask:1 dim:2D
image_bvh_intersect_ray v[0:3], v[4:14], s[8:11]
image_bvh64_intersect_ray v[0:3], [v[4:5], v6, v[7:9], v[10:12]], s[8:11] a16
tensor_load_to_lds s[0:3], s[4:11]
tensor_store_from_lds s[0:3], s[4:11], s[12:15], s[16:19] th:TH_STORE_NT
exp mrt0 v0, v1, v2, v3 done vm
exp mrt0, v0, v0, v1, v1 done compr vm
exp mrt0 v0, off, v1, off compr
exp pos0 v0 v1 off off done
exp null off, off, off, off
exp mrt0 v0, v1, v2
exp mrt0 v0, v1, v2, v3 vm done
export mrtz v0, off, off, off done
v_interp_p1_f32 v0, v1, attr0.x
v_interp_p2_f32_e32 v0, v1, attr32.w
v_interp_p1_f32 v0, -v1, attr1.y
v_interp_mov_f32 v0, p0, attr3.z
v_interp_p1ll_f16 v0, v1, attr0.x high
v_interp_p10_f32 v0, v1, v2, -v3 wait_exp:7
v_interp_p10_f16_f32 v0, v1.h, v2, v3.h
v_interp_p2_f16_f32 v0, v1, v2, v3 op_sel:[1,0,0,1]
lds_param_load v0, attr1.x wait_vdst:15
ds_direct_load v0 wait_va_vdst:1 wait_vm_vsrc:1
flat_load_dword v0, v[2:3] inst_offset:0
ds_read_b32 v0, v1 inst_offset:4
