// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1100/32 gfx1100/64 gfx1101/32 gfx1101/64 gfx1102/32 gfx1102/64 gfx1103/32 gfx1103/64 gfx1150/32 gfx1150/64 gfx1151/32 gfx1151/64 gfx1152/32 gfx1152/64 gfx1153/32 gfx1153/64 gfx11-generic/32 gfx11-generic/64
ds
  ds_nop=20
ds offset(0,65535) gds(required) fixed(0x20000,0)
  ds_gws_sema_release_all=24 ds_gws_sema_v=26 ds_gws_sema_p=28
ds vaddr(1,vgpr) offset(0,65535) gds(required) fixed(0x20000,0)
  ds_gws_init=25 ds_gws_sema_br=27 ds_gws_barrier=29
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(17)
  ds_add_u32=0 ds_sub_u32=1 ds_rsub_u32=2 ds_inc_u32=3 ds_dec_u32=4 ds_min_i32=5 ds_max_i32=6 ds_min_u32=7
  ds_max_u32=8 ds_and_b32=9 ds_or_b32=10 ds_xor_b32=11 ds_store_b32=13 ds_min_f32=18 ds_max_f32=19 ds_add_f32=21
  ds_store_b8=30 ds_store_b16=31 ds_store_b8_d16_hi=160 ds_store_b16_d16_hi=161
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(17) alias
  ds_write_b32=13 ds_write_b8=30 ds_write_b16=31 ds_write_b8_d16_hi=160 ds_write_b16_d16_hi=161
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(17)
  ds_mskor_b32=12 ds_cmpstore_b32=16 ds_cmpstore_f32=17
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17)
  ds_store_2addr_b32=14 ds_store_2addr_stride64_b32=15
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17) alias
  ds_write2_b32=14 ds_write2st64_b32=15
ds vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17)
  ds_add_u64=64 ds_sub_u64=65 ds_rsub_u64=66 ds_inc_u64=67 ds_dec_u64=68 ds_min_i64=69 ds_max_i64=70 ds_min_u64=71
  ds_max_u64=72 ds_and_b64=73 ds_or_b64=74 ds_xor_b64=75 ds_store_b64=77 ds_min_f64=82 ds_max_f64=83
ds vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17) alias
  ds_write_b64=77
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(17)
  ds_mskor_b64=76 ds_cmpstore_b64=80 ds_cmpstore_f64=81
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17)
  ds_store_2addr_b64=78 ds_store_2addr_stride64_b64=79
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17) alias
  ds_write2_b64=78 ds_write2st64_b64=79
ds vaddr(1,vgpr) vdata(3,vgpr) offset(0,65535) gds(17)
  ds_store_b96=222
ds vaddr(1,vgpr) vdata(3,vgpr) offset(0,65535) gds(17) alias
  ds_write_b96=222
ds vaddr(1,vgpr) vdata(4,vgpr) offset(0,65535) gds(17)
  ds_store_b128=223
ds vaddr(1,vgpr) vdata(4,vgpr) offset(0,65535) gds(17) alias
  ds_write_b128=223
ds vdata(1,vgpr) offset(0,65535) gds(17)
  ds_store_addtid_b32=176
ds vdata(1,vgpr) offset(0,65535) gds(17) alias
  ds_write_addtid_b32=176
ds vdst(1,vgpr) offset(0,65535) gds(17)
  ds_consume=61 ds_append=62 ds_load_addtid_b32=177
ds vdst(1,vgpr) offset(0,65535) gds(17) alias
  ds_read_addtid_b32=177
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_load_b32=54 ds_load_i8=57 ds_load_u8=58 ds_load_i16=59 ds_load_u16=60 ds_load_u8_d16=162 ds_load_u8_d16_hi=163
  ds_load_i8_d16=164 ds_load_i8_d16_hi=165 ds_load_u16_d16=166 ds_load_u16_d16_hi=167
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17) alias
  ds_read_b32=54 ds_read_i8=57 ds_read_u8=58 ds_read_i16=59 ds_read_u16=60 ds_read_u8_d16=162 ds_read_u8_d16_hi=163
  ds_read_i8_d16=164 ds_read_i8_d16_hi=165 ds_read_u16_d16=166 ds_read_u16_d16_hi=167
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(required) fixed(0x20000,0)
  ds_ordered_count=63
ds vdst(1,vgpr) vaddr(1,vgpr) swizzle(rotate) gds(17)
  ds_swizzle_b32=53
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535)
  ds_permute_b32=178 ds_bpermute_b32=179
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(17)
  ds_add_rtn_u32=32 ds_sub_rtn_u32=33 ds_rsub_rtn_u32=34 ds_inc_rtn_u32=35 ds_dec_rtn_u32=36 ds_min_rtn_i32=37
  ds_max_rtn_i32=38 ds_min_rtn_u32=39 ds_max_rtn_u32=40 ds_and_rtn_b32=41 ds_or_rtn_b32=42 ds_xor_rtn_b32=43
  ds_storexchg_rtn_b32=45 ds_min_rtn_f32=50 ds_max_rtn_f32=51 ds_add_rtn_f32=121
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(17) alias
  ds_wrxchg_rtn_b32=45
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(17)
  ds_mskor_rtn_b32=44 ds_cmpstore_rtn_b32=48 ds_cmpstore_rtn_f32=49 ds_wrap_rtn_b32=52
ds vdst(1,vgpr) vaddr(1,vgpr,inout) vdata(1,vgpr) vdata1(4,vgpr) offset(0,65535)
  ds_bvh_stack_rtn_b32=173
ds vdst(2,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_load_b64=118
ds vdst(2,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17) alias
  ds_read_b64=118
ds vdst(2,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17)
  ds_load_2addr_b32=55 ds_load_2addr_stride64_b32=56
ds vdst(2,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17) alias
  ds_read2_b32=55 ds_read2st64_b32=56
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17)
  ds_storexchg_2addr_rtn_b32=46 ds_storexchg_2addr_stride64_rtn_b32=47
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17) alias
  ds_wrxchg2_rtn_b32=46 ds_wrxchg2st64_rtn_b32=47
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17)
  ds_add_rtn_u64=96 ds_sub_rtn_u64=97 ds_rsub_rtn_u64=98 ds_inc_rtn_u64=99 ds_dec_rtn_u64=100 ds_min_rtn_i64=101
  ds_max_rtn_i64=102 ds_min_rtn_u64=103 ds_max_rtn_u64=104 ds_and_rtn_b64=105 ds_or_rtn_b64=106 ds_xor_rtn_b64=107
  ds_storexchg_rtn_b64=109 ds_min_rtn_f64=114 ds_max_rtn_f64=115 ds_condxchg32_rtn_b64=126
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17) alias
  ds_wrxchg_rtn_b64=109
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(17)
  ds_mskor_rtn_b64=108 ds_cmpstore_rtn_b64=112 ds_cmpstore_rtn_f64=113
ds vdst(2,vgpr) vdata(1,vgpr) offset(0,65535) gds(required) fixed(0x20000,0)
  ds_add_gs_reg_rtn=122 ds_sub_gs_reg_rtn=123
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_load_b96=254
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17) alias
  ds_read_b96=254
ds vdst(4,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_load_b128=255
ds vdst(4,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17) alias
  ds_read_b128=255
ds vdst(4,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17)
  ds_load_2addr_b64=119 ds_load_2addr_stride64_b64=120
ds vdst(4,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17) alias
  ds_read2_b64=119 ds_read2st64_b64=120
ds vdst(4,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17)
  ds_storexchg_2addr_rtn_b64=110 ds_storexchg_2addr_stride64_rtn_b64=111
ds vdst(4,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17) alias
  ds_wrxchg2_rtn_b64=110 ds_wrxchg2st64_rtn_b64=111
exp export done(11,plain) row_en(13,plain)
  exp=0
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_min_i32=56 flat_atomic_min_u32=57
  flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60 flat_atomic_or_b32=61 flat_atomic_xor_b32=62
  flat_atomic_inc_u32=63 flat_atomic_dec_u32=64 flat_atomic_min_f32=81 flat_atomic_max_f32=82 flat_atomic_add_f32=86
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_smin=56 flat_atomic_umin=57
  flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62 flat_atomic_inc=63
  flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_fmax=82
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_store_b8=24 flat_store_b16=25 flat_store_b32=26 flat_store_d16_hi_b8=36 flat_store_d16_hi_b16=37
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_store_byte=24 flat_store_short=25 flat_store_dword=26 flat_store_byte_d16_hi=36 flat_store_short_d16_hi=37
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_atomic_cmpswap_b32=52 flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68
  flat_atomic_min_i64=69 flat_atomic_min_u64=70 flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73
  flat_atomic_or_b64=74 flat_atomic_xor_b64=75 flat_atomic_inc_u64=76 flat_atomic_dec_u64=77
  flat_atomic_cmpswap_f32=80
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_atomic_cmpswap=52 flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69
  flat_atomic_umin_x2=70 flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74
  flat_atomic_xor_x2=75 flat_atomic_inc_x2=76 flat_atomic_dec_x2=77 flat_atomic_fcmpswap=80
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_store_b64=27
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_store_dwordx2=27
flat vaddr(2,vgpr) vdata(3,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_store_b96=28
flat vaddr(2,vgpr) vdata(3,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_store_dwordx3=28
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_atomic_cmpswap_b64=66
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_atomic_cmpswap_x2=66
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_store_b128=29
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_store_dwordx4=29
flat vdst(1,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_load_u8=16 flat_load_i8=17 flat_load_u16=18 flat_load_i16=19 flat_load_b32=20 flat_load_d16_u8=30
  flat_load_d16_i8=31 flat_load_d16_b16=32 flat_load_d16_hi_u8=33 flat_load_d16_hi_i8=34 flat_load_d16_hi_b16=35
flat vdst(1,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_load_ubyte=16 flat_load_sbyte=17 flat_load_ushort=18 flat_load_sshort=19 flat_load_dword=20
  flat_load_ubyte_d16=30 flat_load_sbyte_d16=31 flat_load_short_d16=32 flat_load_ubyte_d16_hi=33
  flat_load_sbyte_d16_hi=34 flat_load_short_d16_hi=35
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_min_i32=56 flat_atomic_min_u32=57
  flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60 flat_atomic_or_b32=61 flat_atomic_xor_b32=62
  flat_atomic_inc_u32=63 flat_atomic_dec_u32=64 flat_atomic_min_f32=81 flat_atomic_max_f32=82 flat_atomic_add_f32=86
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_smin=56 flat_atomic_umin=57
  flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62 flat_atomic_inc=63
  flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_fmax=82
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  flat_atomic_cmpswap_b32=52 flat_atomic_cmpswap_f32=80
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  flat_atomic_cmpswap=52 flat_atomic_fcmpswap=80
flat vdst(2,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_load_b64=21
flat vdst(2,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_load_dwordx2=21
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68 flat_atomic_min_i64=69 flat_atomic_min_u64=70
  flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73 flat_atomic_or_b64=74 flat_atomic_xor_b64=75
  flat_atomic_inc_u64=76 flat_atomic_dec_u64=77
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69 flat_atomic_umin_x2=70
  flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74 flat_atomic_xor_x2=75
  flat_atomic_inc_x2=76 flat_atomic_dec_x2=77
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  flat_atomic_cmpswap_b64=66
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) offset(0,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  flat_atomic_cmpswap_x2=66
flat vdst(3,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_load_b96=22
flat vdst(3,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_load_dwordx3=22
flat vdst(4,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  flat_load_b128=23
flat vdst(4,vgpr) vaddr(2,vgpr) offset(0,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  flat_load_dwordx4=23
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_csub_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_min_f32=81 global_atomic_max_f32=82 global_atomic_add_f32=86
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_smin=56
  global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60 global_atomic_or=61
  global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81 global_atomic_fmax=82
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_store_b8=24 global_store_b16=25 global_store_b32=26 global_store_d16_hi_b8=36 global_store_d16_hi_b16=37
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_store_byte=24 global_store_short=25 global_store_dword=26 global_store_byte_d16_hi=36
  global_store_short_d16_hi=37
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13)
  global_atomic_cmpswap_b32=52 global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68
  global_atomic_min_i64=69 global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72
  global_atomic_and_b64=73 global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76
  global_atomic_dec_u64=77 global_atomic_cmpswap_f32=80
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13) alias
  global_atomic_cmpswap=52 global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68
  global_atomic_smin_x2=69 global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72
  global_atomic_and_x2=73 global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76
  global_atomic_dec_x2=77 global_atomic_fcmpswap=80
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_store_b64=27
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_store_dwordx2=27
global vaddr(1,vgpr) vdata(3,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_store_b96=28
global vaddr(1,vgpr) vdata(3,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_store_dwordx3=28
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13)
  global_atomic_cmpswap_b64=66
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc,slc@15,dlc@13) alias
  global_atomic_cmpswap_x2=66
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_store_b128=29
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_store_dwordx4=29
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_csub_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_min_f32=81 global_atomic_max_f32=82 global_atomic_add_f32=86
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_smin=56
  global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60 global_atomic_or=61
  global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81 global_atomic_fmax=82
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_store_b8=24 global_store_b16=25 global_store_b32=26 global_store_d16_hi_b8=36 global_store_d16_hi_b16=37
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_store_byte=24 global_store_short=25 global_store_dword=26 global_store_byte_d16_hi=36
  global_store_short_d16_hi=37
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  global_atomic_cmpswap_b32=52 global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68
  global_atomic_min_i64=69 global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72
  global_atomic_and_b64=73 global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76
  global_atomic_dec_u64=77 global_atomic_cmpswap_f32=80
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_atomic_cmpswap=52 global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68
  global_atomic_smin_x2=69 global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72
  global_atomic_and_x2=73 global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76
  global_atomic_dec_x2=77 global_atomic_fcmpswap=80
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_store_b64=27
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_store_dwordx2=27
global vaddr(2,vgpr) vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_store_b96=28
global vaddr(2,vgpr) vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_store_dwordx3=28
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000)
  global_atomic_cmpswap_b64=66
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_atomic_cmpswap_x2=66
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_store_b128=29
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_store_dwordx4=29
global vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_store_addtid_b32=41
global vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_store_dword_addtid=41
global vdata(1,vgpr) saddr(2,scalar) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_store_addtid_b32=41
global vdata(1,vgpr) saddr(2,scalar) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_store_dword_addtid=41
global vdst(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_load_addtid_b32=40
global vdst(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_load_dword_addtid=40
global vdst(1,vgpr) saddr(2,scalar) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_load_addtid_b32=40
global vdst(1,vgpr) saddr(2,scalar) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_load_dword_addtid=40
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_load_u8=16 global_load_i8=17 global_load_u16=18 global_load_i16=19 global_load_b32=20 global_load_d16_u8=30
  global_load_d16_i8=31 global_load_d16_b16=32 global_load_d16_hi_u8=33 global_load_d16_hi_i8=34
  global_load_d16_hi_b16=35
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_load_ubyte=16 global_load_sbyte=17 global_load_ushort=18 global_load_sshort=19 global_load_dword=20
  global_load_ubyte_d16=30 global_load_sbyte_d16=31 global_load_short_d16=32 global_load_ubyte_d16_hi=33
  global_load_sbyte_d16_hi=34 global_load_short_d16_hi=35
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_csub_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_min_f32=81 global_atomic_max_f32=82 global_atomic_add_f32=86
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_smin=56
  global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60 global_atomic_or=61
  global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81 global_atomic_fmax=82
global vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0)
  global_atomic_cmpswap_b32=52 global_atomic_cmpswap_f32=80
global vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0) alias
  global_atomic_cmpswap=52 global_atomic_fcmpswap=80
global vdst(1,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_load_u8=16 global_load_i8=17 global_load_u16=18 global_load_i16=19 global_load_b32=20 global_load_d16_u8=30
  global_load_d16_i8=31 global_load_d16_b16=32 global_load_d16_hi_u8=33 global_load_d16_hi_i8=34
  global_load_d16_hi_b16=35
global vdst(1,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_load_ubyte=16 global_load_sbyte=17 global_load_ushort=18 global_load_sshort=19 global_load_dword=20
  global_load_ubyte_d16=30 global_load_sbyte_d16=31 global_load_short_d16=32 global_load_ubyte_d16_hi=33
  global_load_sbyte_d16_hi=34 global_load_short_d16_hi=35
global vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_csub_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_min_f32=81 global_atomic_max_f32=82 global_atomic_add_f32=86
global vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_smin=56
  global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60 global_atomic_or=61
  global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81 global_atomic_fmax=82
global vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  global_atomic_cmpswap_b32=52 global_atomic_cmpswap_f32=80
global vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  global_atomic_cmpswap=52 global_atomic_fcmpswap=80
global vdst(2,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_load_b64=21
global vdst(2,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_load_dwordx2=21
global vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0)
  global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68 global_atomic_min_i64=69
  global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72 global_atomic_and_b64=73
  global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76 global_atomic_dec_u64=77
global vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0) alias
  global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68 global_atomic_smin_x2=69
  global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72 global_atomic_and_x2=73
  global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76 global_atomic_dec_x2=77
global vdst(2,vgpr) vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0)
  global_atomic_cmpswap_b64=66
global vdst(2,vgpr) vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0) alias
  global_atomic_cmpswap_x2=66
global vdst(2,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_load_b64=21
global vdst(2,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_load_dwordx2=21
global vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68 global_atomic_min_i64=69
  global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72 global_atomic_and_b64=73
  global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76 global_atomic_dec_u64=77
global vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68 global_atomic_smin_x2=69
  global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72 global_atomic_and_x2=73
  global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76 global_atomic_dec_x2=77
global vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000)
  global_atomic_cmpswap_b64=66
global vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc!,slc@15,dlc@13) fixed(0x4000,0x7c0000) alias
  global_atomic_cmpswap_x2=66
global vdst(3,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_load_b96=22
global vdst(3,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_load_dwordx3=22
global vdst(3,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_load_b96=22
global vdst(3,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_load_dwordx3=22
global vdst(4,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  global_load_b128=23
global vdst(4,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  global_load_dwordx4=23
global vdst(4,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  global_load_b128=23
global vdst(4,vgpr) vaddr(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  global_load_dwordx4=23
ldsdir vdst(1,vgpr) attribute wait_vdst
  lds_param_load=0
ldsdir vdst(1,vgpr) wait_vdst
  lds_direct_load=1
mimg off imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample=27 image_sample_lz=31
mimg off imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_l=29 image_sample_cl=64
mimg off imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_b=30 image_sample_c=32 image_sample_c_lz=36 image_sample_o=37 image_sample_lz_o=41
mimg off imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_l=34 image_sample_l_o=39 image_sample_b_cl=66 image_sample_c_cl=67 image_sample_cl_o=70
mimg off imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_d_g16=57
mimg off imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_d_cl_g16=95
mimg off imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_d=28
mimg off imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_d_cl=65
mimg off imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_l_o=44 image_sample_c_b_cl=69 image_sample_b_cl_o=72 image_sample_c_cl_o=73
mimg off imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_b=35 image_sample_b_o=40 image_sample_c_o=42 image_sample_c_lz_o=46
mimg off imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_g16=58 image_sample_d_o_g16=59
mimg off imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_b_cl_o=75
mimg off imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_cl_g16=84 image_sample_d_cl_o_g16=85
mimg off imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d=33 image_sample_d_o=38
mimg off imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_cl=68 image_sample_d_cl_o=71
mimg off imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_b_o=45
mimg off imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_o_g16=60
mimg off imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_cl_o_g16=86
mimg off imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_o=43
mimg off imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) alias
  image_sample_c_d_cl_o=74
mimg pixels(1,vgpr,atomic,widths=1:2:3) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask(1,3) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_atomic_swap=10 image_atomic_add=12 image_atomic_sub=13 image_atomic_smin=14 image_atomic_umin=15
  image_atomic_smax=16 image_atomic_umax=17 image_atomic_and=18 image_atomic_or=19 image_atomic_xor=20
  image_atomic_inc=21 image_atomic_dec=22
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1,sizes=1:1:1:1:1:1:1:1,sizes16=1:1:1:1:1:1:1:1) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_get_resinfo=23
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) gap
  image_get_lod=56
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_load_pck=2 image_load_pck_sgn=3
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_load_mip_pck=4 image_load_mip_pck_sgn=5
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample=27 image_sample_lz=31
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17)
  image_load=0
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17)
  image_load_mip=1
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_l=29 image_sample_cl=64
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_b=30 image_sample_c=32 image_sample_c_lz=36 image_sample_o=37 image_sample_lz_o=41
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_l=34 image_sample_l_o=39 image_sample_b_cl=66 image_sample_c_cl=67 image_sample_cl_o=70
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_d_g16=57
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_d_cl_g16=95
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_d=28
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_d_cl=65
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_l_o=44 image_sample_c_b_cl=69 image_sample_b_cl_o=72 image_sample_c_cl_o=73
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_b=35 image_sample_b_o=40 image_sample_c_o=42 image_sample_c_lz_o=46
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_g16=58 image_sample_d_o_g16=59
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_b_cl_o=75
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_cl_g16=84 image_sample_d_cl_o_g16=85
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d=33 image_sample_d_o=38
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_cl=68 image_sample_d_cl_o=71
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_b_o=45
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_o_g16=60
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_cl_o_g16=86
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_o=43
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_sample_c_d_cl_o=74
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_store_pck=8
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_store_mip_pck=9
mimg pixels(1,vgpr,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17)
  image_store=6
mimg pixels(1,vgpr,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17)
  image_store_mip=7
mimg pixels(2,vgpr,atomic,widths=2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask(1,3,15) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54)
  image_atomic_cmpswap=11
mimg pixels(2,vgpr,out,widths=2:3:4:5,gather,packed) imageAddress(ranges=2:3:4,sizes=0:0:0:0:0:0:3:4,sizes16=0:0:0:0:0:0:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17)
  image_msaa_load=24
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4=47 image_gather4_lz=50 image_gather4h=144
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4_l=48 image_gather4_cl=96
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4_b=49 image_gather4_c=51 image_gather4_c_lz=52 image_gather4_o=53 image_gather4_lz_o=54
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4_b_cl=97 image_gather4_c_cl=98 image_gather4_c_l=99
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6,entries=5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4_c_b_cl=101
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(7) cache(glc@14,slc@12,dlc@13) r128(15) a16(16) tfe(53) lwe(54) d16(17) gap
  image_gather4_c_lz_o=55 image_gather4_c_b=100
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:3:3) srsrc(4,scalar,-null) a16(required) fixed(0x18f80,0)
  image_bvh_intersect_ray=25
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:3:3:3) srsrc(4,scalar,-null) a16 fixed(0x8f80,0)
  image_bvh_intersect_ray=25
mimg vdata(4,vgpr,out) imageAddress(parts=2:1:3:3) srsrc(4,scalar,-null) a16(required) fixed(0x18f80,0)
  image_bvh64_intersect_ray=26
mimg vdata(4,vgpr,out) imageAddress(parts=2:1:3:3:3) srsrc(4,scalar,-null) a16 fixed(0x8f80,0)
  image_bvh64_intersect_ray=26
mimg vdata(4,vgpr,out) vaddr(11,vgpr) srsrc(4,scalar,-null) a16 fixed(0x8f80,0)
  image_bvh_intersect_ray=25
mimg vdata(4,vgpr,out) vaddr(12,vgpr) srsrc(4,scalar,-null) a16 fixed(0x8f80,0)
  image_bvh64_intersect_ray=26
mimg vdata(4,vgpr,out) vaddr(8,vgpr) srsrc(4,scalar,-null) a16(required) fixed(0x18f80,0)
  image_bvh_intersect_ray=25
mimg vdata(4,vgpr,out) vaddr(9,vgpr) srsrc(4,scalar,-null) a16(required) fixed(0x18f80,0)
  image_bvh64_intersect_ray=26
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_store_format_x=4 tbuffer_store_d16_format_x=12 tbuffer_store_d16_format_xy=13
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  tbuffer_store_format_d16_x=12 tbuffer_store_format_d16_xy=13
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_load_format_x=0 tbuffer_load_d16_format_x=8 tbuffer_load_d16_format_xy=9
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  tbuffer_load_format_d16_x=8 tbuffer_load_format_d16_xy=9
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_store_format_xy=5 tbuffer_store_d16_format_xyz=14 tbuffer_store_d16_format_xyzw=15
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  tbuffer_store_format_d16_xyz=14 tbuffer_store_format_d16_xyzw=15
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_load_format_xy=1 tbuffer_load_d16_format_xyz=10 tbuffer_load_d16_format_xyzw=11
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  tbuffer_load_format_d16_xyz=10 tbuffer_load_format_d16_xyzw=11
mtbuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_store_format_xyz=6
mtbuf vdata(3,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_load_format_xyz=2
mtbuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_store_format_xyzw=7
mtbuf vdata(4,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  tbuffer_load_format_xyzw=3
mubuf
  buffer_gl0_inv=43 buffer_gl1_inv=44
mubuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_store_format_x=4 buffer_store_d16_format_x=12 buffer_store_d16_format_xy=13 buffer_store_b8=24
  buffer_store_b16=25 buffer_store_b32=26 buffer_store_d16_hi_b8=36 buffer_store_d16_hi_b16=37
  buffer_store_d16_hi_format_x=39
mubuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_store_format_d16_x=12 buffer_store_format_d16_xy=13 buffer_store_byte=24 buffer_store_short=25
  buffer_store_dword=26 buffer_store_byte_d16_hi=36 buffer_store_short_d16_hi=37 buffer_store_format_d16_hi_x=39
mubuf vdata(1,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_atomic_swap_b32=51 buffer_atomic_add_u32=53 buffer_atomic_sub_u32=54 buffer_atomic_csub_u32=55
  buffer_atomic_min_i32=56 buffer_atomic_min_u32=57 buffer_atomic_max_i32=58 buffer_atomic_max_u32=59
  buffer_atomic_and_b32=60 buffer_atomic_or_b32=61 buffer_atomic_xor_b32=62 buffer_atomic_inc_u32=63
  buffer_atomic_dec_u32=64 buffer_atomic_min_f32=81 buffer_atomic_max_f32=82 buffer_atomic_add_f32=86
mubuf vdata(1,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_atomic_swap=51 buffer_atomic_add=53 buffer_atomic_sub=54 buffer_atomic_csub=55 buffer_atomic_smin=56
  buffer_atomic_umin=57 buffer_atomic_smax=58 buffer_atomic_umax=59 buffer_atomic_and=60 buffer_atomic_or=61
  buffer_atomic_xor=62 buffer_atomic_inc=63 buffer_atomic_dec=64 buffer_atomic_fmin=81 buffer_atomic_fmax=82
mubuf vdata(1,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain)
  buffer_load_format_x=0 buffer_load_d16_format_x=8 buffer_load_d16_format_xy=9 buffer_load_u8=16 buffer_load_i8=17
  buffer_load_u16=18 buffer_load_i16=19 buffer_load_b32=20 buffer_load_d16_u8=30 buffer_load_d16_i8=31
  buffer_load_d16_b16=32 buffer_load_d16_hi_u8=33 buffer_load_d16_hi_i8=34 buffer_load_d16_hi_b16=35
  buffer_load_d16_hi_format_x=38
mubuf vdata(1,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain) alias
  buffer_load_format_d16_x=8 buffer_load_format_d16_xy=9 buffer_load_ubyte=16 buffer_load_sbyte=17
  buffer_load_ushort=18 buffer_load_sshort=19 buffer_load_dword=20 buffer_load_ubyte_d16=30 buffer_load_sbyte_d16=31
  buffer_load_short_d16=32 buffer_load_ubyte_d16_hi=33 buffer_load_sbyte_d16_hi=34 buffer_load_short_d16_hi=35
  buffer_load_format_d16_hi_x=38
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_store_format_xy=5 buffer_store_d16_format_xyz=14 buffer_store_d16_format_xyzw=15 buffer_store_b64=27
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_store_format_d16_xyz=14 buffer_store_format_d16_xyzw=15 buffer_store_dwordx2=27
mubuf vdata(2,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_atomic_cmpswap_b32=52 buffer_atomic_swap_b64=65 buffer_atomic_add_u64=67 buffer_atomic_sub_u64=68
  buffer_atomic_min_i64=69 buffer_atomic_min_u64=70 buffer_atomic_max_i64=71 buffer_atomic_max_u64=72
  buffer_atomic_and_b64=73 buffer_atomic_or_b64=74 buffer_atomic_xor_b64=75 buffer_atomic_inc_u64=76
  buffer_atomic_dec_u64=77 buffer_atomic_cmpswap_f32=80
mubuf vdata(2,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_atomic_cmpswap=52 buffer_atomic_swap_x2=65 buffer_atomic_add_x2=67 buffer_atomic_sub_x2=68
  buffer_atomic_smin_x2=69 buffer_atomic_umin_x2=70 buffer_atomic_smax_x2=71 buffer_atomic_umax_x2=72
  buffer_atomic_and_x2=73 buffer_atomic_or_x2=74 buffer_atomic_xor_x2=75 buffer_atomic_inc_x2=76
  buffer_atomic_dec_x2=77 buffer_atomic_fcmpswap=80
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain)
  buffer_load_format_xy=1 buffer_load_d16_format_xyz=10 buffer_load_d16_format_xyzw=11 buffer_load_b64=21
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain) alias
  buffer_load_format_d16_xyz=10 buffer_load_format_d16_xyzw=11 buffer_load_dwordx2=21
mubuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_store_format_xyz=6 buffer_store_b96=28
mubuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_store_dwordx3=28
mubuf vdata(3,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain)
  buffer_load_format_xyz=2 buffer_load_b96=22
mubuf vdata(3,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain) alias
  buffer_load_dwordx3=22
mubuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_store_format_xyzw=7 buffer_store_b128=29
mubuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_store_dwordx4=29
mubuf vdata(4,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13)
  buffer_atomic_cmpswap_b64=66
mubuf vdata(4,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) alias
  buffer_atomic_cmpswap_x2=66
mubuf vdata(4,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain)
  buffer_load_format_xyzw=3 buffer_load_b128=23
mubuf vdata(4,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(55,plain) offen(54,plain) offset(0,4095,wraps) cache(glc@14,slc@12,dlc@13) tfe(53,plain) alias
  buffer_load_dwordx4=23
names data-formats
  BUF_DATA_FORMAT_8=1 BUF_DATA_FORMAT_INVALID=0 BUF_DATA_FORMAT_16=2 BUF_DATA_FORMAT_8_8=3 BUF_DATA_FORMAT_32=4
  BUF_DATA_FORMAT_16_16=5 BUF_DATA_FORMAT_10_11_11=6 BUF_DATA_FORMAT_11_11_10=7 BUF_DATA_FORMAT_10_10_10_2=8
  BUF_DATA_FORMAT_2_10_10_10=9 BUF_DATA_FORMAT_8_8_8_8=10 BUF_DATA_FORMAT_32_32=11 BUF_DATA_FORMAT_16_16_16_16=12
  BUF_DATA_FORMAT_32_32_32=13 BUF_DATA_FORMAT_32_32_32_32=14 BUF_DATA_FORMAT_RESERVED_15=15
names export-targets
  mrt0=0 mrt1=1 mrt2=2 mrt3=3 mrt4=4 mrt5=5 mrt6=6 mrt7=7 pos0=12 pos1=13 pos2=14 pos3=15 pos4=16 dual_src_blend0=21
  dual_src_blend1=22 mrtz=8 prim=20
names number-formats
  BUF_NUM_FORMAT_UNORM=0 BUF_NUM_FORMAT_SNORM=1 BUF_NUM_FORMAT_USCALED=2 BUF_NUM_FORMAT_SSCALED=3
  BUF_NUM_FORMAT_UINT=4 BUF_NUM_FORMAT_SINT=5 BUF_NUM_FORMAT_RESERVED_6=6 BUF_NUM_FORMAT_FLOAT=7
names unified-formats
  BUF_FMT_8_UNORM=1 BUF_FMT_INVALID=0 BUF_FMT_8_SNORM=2 BUF_FMT_8_USCALED=3 BUF_FMT_8_SSCALED=4 BUF_FMT_8_UINT=5
  BUF_FMT_8_SINT=6 BUF_FMT_16_UNORM=7 BUF_FMT_16_SNORM=8 BUF_FMT_16_USCALED=9 BUF_FMT_16_SSCALED=10 BUF_FMT_16_UINT=11
  BUF_FMT_16_SINT=12 BUF_FMT_16_FLOAT=13 BUF_FMT_8_8_UNORM=14 BUF_FMT_8_8_SNORM=15 BUF_FMT_8_8_USCALED=16
  BUF_FMT_8_8_SSCALED=17 BUF_FMT_8_8_UINT=18 BUF_FMT_8_8_SINT=19 BUF_FMT_32_UINT=20 BUF_FMT_32_SINT=21
  BUF_FMT_32_FLOAT=22 BUF_FMT_16_16_UNORM=23 BUF_FMT_16_16_SNORM=24 BUF_FMT_16_16_USCALED=25 BUF_FMT_16_16_SSCALED=26
  BUF_FMT_16_16_UINT=27 BUF_FMT_16_16_SINT=28 BUF_FMT_16_16_FLOAT=29 BUF_FMT_10_11_11_FLOAT=30
  BUF_FMT_11_11_10_FLOAT=31 BUF_FMT_10_10_10_2_UNORM=32 BUF_FMT_10_10_10_2_SNORM=33 BUF_FMT_10_10_10_2_UINT=34
  BUF_FMT_10_10_10_2_SINT=35 BUF_FMT_2_10_10_10_UNORM=36 BUF_FMT_2_10_10_10_SNORM=37 BUF_FMT_2_10_10_10_USCALED=38
  BUF_FMT_2_10_10_10_SSCALED=39 BUF_FMT_2_10_10_10_UINT=40 BUF_FMT_2_10_10_10_SINT=41 BUF_FMT_8_8_8_8_UNORM=42
  BUF_FMT_8_8_8_8_SNORM=43 BUF_FMT_8_8_8_8_USCALED=44 BUF_FMT_8_8_8_8_SSCALED=45 BUF_FMT_8_8_8_8_UINT=46
  BUF_FMT_8_8_8_8_SINT=47 BUF_FMT_32_32_UINT=48 BUF_FMT_32_32_SINT=49 BUF_FMT_32_32_FLOAT=50
  BUF_FMT_16_16_16_16_UNORM=51 BUF_FMT_16_16_16_16_SNORM=52 BUF_FMT_16_16_16_16_USCALED=53
  BUF_FMT_16_16_16_16_SSCALED=54 BUF_FMT_16_16_16_16_UINT=55 BUF_FMT_16_16_16_16_SINT=56 BUF_FMT_16_16_16_16_FLOAT=57
  BUF_FMT_32_32_32_UINT=58 BUF_FMT_32_32_32_SINT=59 BUF_FMT_32_32_32_FLOAT=60 BUF_FMT_32_32_32_32_UINT=61
  BUF_FMT_32_32_32_32_SINT=62 BUF_FMT_32_32_32_32_FLOAT=63
scratch off vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch off vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch off vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch off vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch off vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_store_b64=27
scratch off vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_store_dwordx2=27
scratch off vdata(2,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_store_b64=27
scratch off vdata(2,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_store_dwordx2=27
scratch off vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_store_b96=28
scratch off vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_store_dwordx3=28
scratch off vdata(3,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_store_b96=28
scratch off vdata(3,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_store_dwordx3=28
scratch off vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_store_b128=29
scratch off vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_store_dwordx4=29
scratch off vdata(4,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_store_b128=29
scratch off vdata(4,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_store_dwordx4=29
scratch vaddr(1,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch vaddr(1,vgpr) vdata(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch vaddr(1,vgpr) vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch vaddr(1,vgpr) vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch vaddr(1,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_store_b64=27
scratch vaddr(1,vgpr) vdata(2,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_store_dwordx2=27
scratch vaddr(1,vgpr) vdata(2,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_store_b64=27
scratch vaddr(1,vgpr) vdata(2,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_store_dwordx2=27
scratch vaddr(1,vgpr) vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_store_b96=28
scratch vaddr(1,vgpr) vdata(3,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_store_dwordx3=28
scratch vaddr(1,vgpr) vdata(3,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_store_b96=28
scratch vaddr(1,vgpr) vdata(3,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_store_dwordx3=28
scratch vaddr(1,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_store_b128=29
scratch vaddr(1,vgpr) vdata(4,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_store_dwordx4=29
scratch vaddr(1,vgpr) vdata(4,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_store_b128=29
scratch vaddr(1,vgpr) vdata(4,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_store_dwordx4=29
scratch vdst(1,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(2,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_load_b64=21
scratch vdst(2,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_load_b64=21
scratch vdst(2,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_load_b64=21
scratch vdst(2,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_load_b64=21
scratch vdst(2,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_load_dwordx2=21
scratch vdst(3,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_load_b96=22
scratch vdst(3,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_load_b96=22
scratch vdst(3,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_load_b96=22
scratch vdst(3,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_load_b96=22
scratch vdst(3,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_load_dwordx3=22
scratch vdst(4,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000)
  scratch_load_b128=23
scratch vdst(4,vgpr) off off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x7c0000) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13)
  scratch_load_b128=23
scratch vdst(4,vgpr) off saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000)
  scratch_load_b128=23
scratch vdst(4,vgpr) vaddr(1,vgpr) off offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0xfc0000) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000)
  scratch_load_b128=23
scratch vdst(4,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-4096,4095) cache(glc@14,slc@15,dlc@13) fixed(0,0x800000) alias
  scratch_load_dwordx4=23
smem
  s_gl1_inv=32 s_dcache_inv=33
smem number(7) sbase(2,scalar) immediate(-1048576,1048575,optional,null) fixed(0,0xf8000000)
  s_atc_probe=34
smem number(7) sbase(2,scalar) soffset(1,scalar)
  s_atc_probe=34
smem number(7) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575)
  s_atc_probe=34
smem number(7) sbase(4,scalar,-null) immediate(0,1048575,optional,null) fixed(0,0xf8000000)
  s_atc_probe_buffer=35
smem number(7) sbase(4,scalar,-null) soffset(1,scalar)
  s_atc_probe_buffer=35
smem number(7) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575)
  s_atc_probe_buffer=35
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_load_b32=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_load_b32=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13)
  s_load_b32=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13) alias
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_buffer_load_b32=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_buffer_load_dword=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_buffer_load_b32=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dword=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13)
  s_buffer_load_b32=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dword=8
smem sdata(16,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_load_b512=4
smem sdata(16,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_load_b512=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13)
  s_load_b512=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_buffer_load_b512=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx16=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_buffer_load_b512=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx16=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13)
  s_buffer_load_b512=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx16=12
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_load_b64=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_load_b64=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13)
  s_load_b64=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_buffer_load_b64=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx2=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_buffer_load_b64=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx2=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13)
  s_buffer_load_b64=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx2=9
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_load_b128=2
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_load_b128=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13)
  s_load_b128=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_buffer_load_b128=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx4=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_buffer_load_b128=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx4=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13)
  s_buffer_load_b128=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx4=10
smem sdata(8,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_load_b256=3
smem sdata(8,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_load_b256=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13)
  s_load_b256=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@14,slc,dlc@13) alias
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000)
  s_buffer_load_b256=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@14,slc,dlc@13) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx8=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13)
  s_buffer_load_b256=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx8=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13)
  s_buffer_load_b256=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@14,slc,dlc@13) alias
  s_buffer_load_dwordx8=11
vinterp vdst(1,vgpr) src0(1,vgpr,half@11,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,half@13,neg@63) clamp(15) op_sel(4,11,12,13,14) wait_exp suffixes(none,_e64)
  v_interp_p10_f16_f32=2 v_interp_p10_rtz_f16_f32=4
vinterp vdst(1,vgpr) src0(1,vgpr,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,neg@63) clamp(15) op_sel(4,11,12,13,14) wait_exp suffixes(none,_e64) alias
  v_interp_p10_f16_f32=2 v_interp_p2_f16_f32=3 v_interp_p10_rtz_f16_f32=4 v_interp_p2_rtz_f16_f32=5
vinterp vdst(1,vgpr) src0(1,vgpr,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,neg@63) clamp(15) wait_exp suffixes(none,_e64)
  v_interp_p10_f32=0
vinterp vdst(1,vgpr) src0(1,vgpr,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,neg@63) clamp(15) wait_exp suffixes(none,_e64) alias
  v_interp_p2_new_f32=1
vinterp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,neg@63) clamp(15) op_sel(4,11,12,13,14) wait_exp suffixes(none,_e64)
  v_interp_p2_f16_f32=3 v_interp_p2_rtz_f16_f32=5
vinterp vdst(1,vgpr,inout) src0(1,vgpr,neg@61) src1(1,vgpr,neg@62) src2(1,vgpr,neg@63) clamp(15) wait_exp suffixes(none,_e64)
  v_interp_p2_f32=1
`;
export default table;
