// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1250/32 gfx1251/32
ds
  ds_nop=20
ds vaddr(1,vgpr) offset(0,65535) gds
  ds_atomic_async_barrier_arrive_b64=86
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds
  ds_add_u32=0 ds_sub_u32=1 ds_rsub_u32=2 ds_inc_u32=3 ds_dec_u32=4 ds_min_i32=5 ds_max_i32=6 ds_min_u32=7
  ds_max_u32=8 ds_and_b32=9 ds_or_b32=10 ds_xor_b32=11 ds_store_b32=13 ds_min_num_f32=18 ds_max_num_f32=19
  ds_add_f32=21 ds_store_b8=30 ds_store_b16=31 ds_cond_sub_u32=152 ds_sub_clamp_u32=153 ds_pk_add_f16=154
  ds_pk_add_bf16=155 ds_store_b8_d16_hi=160 ds_store_b16_d16_hi=161
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds alias
  ds_subrev_u32=2 ds_write_b32=13 ds_min_f32=18 ds_max_f32=19 ds_write_b8=30 ds_write_b16=31 ds_write_b8_d16_hi=160
  ds_write_b16_d16_hi=161
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds
  ds_mskor_b32=12 ds_cmpstore_b32=16
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds
  ds_store_2addr_b32=14 ds_store_2addr_stride64_b32=15
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds alias
  ds_write2_b32=14 ds_write2st64_b32=15
ds vaddr(1,vgpr) vdata(2,vgpr,even) offset(0,65535) gds
  ds_add_u64=64 ds_sub_u64=65 ds_rsub_u64=66 ds_inc_u64=67 ds_dec_u64=68 ds_min_i64=69 ds_max_i64=70 ds_min_u64=71
  ds_max_u64=72 ds_and_b64=73 ds_or_b64=74 ds_xor_b64=75 ds_store_b64=77 ds_min_num_f64=82 ds_max_num_f64=83
  ds_add_f64=84
ds vaddr(1,vgpr) vdata(2,vgpr,even) offset(0,65535) gds alias
  ds_subrev_u64=66 ds_write_b64=77 ds_min_f64=82 ds_max_f64=83
ds vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset(0,65535) gds
  ds_mskor_b64=76 ds_cmpstore_b64=80
ds vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset0 offset1 gds
  ds_store_2addr_b64=78 ds_store_2addr_stride64_b64=79
ds vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset0 offset1 gds alias
  ds_write2_b64=78 ds_write2st64_b64=79
ds vaddr(1,vgpr) vdata(3,vgpr,even) offset(0,65535) gds
  ds_store_b96=222
ds vaddr(1,vgpr) vdata(3,vgpr,even) offset(0,65535) gds alias
  ds_write_b96=222
ds vaddr(1,vgpr) vdata(4,vgpr,even) offset(0,65535) gds
  ds_store_b128=223
ds vaddr(1,vgpr) vdata(4,vgpr,even) offset(0,65535) gds alias
  ds_write_b128=223
ds vdata(1,vgpr) offset(0,65535) gds
  ds_store_addtid_b32=176
ds vdata(1,vgpr) offset(0,65535) gds alias
  ds_write_addtid_b32=176
ds vdst(1,vgpr) offset(0,65535) gds
  ds_consume=61 ds_append=62 ds_load_addtid_b32=177
ds vdst(1,vgpr) offset(0,65535) gds alias
  ds_read_addtid_b32=177
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds
  ds_load_b32=54 ds_load_i8=57 ds_load_u8=58 ds_load_i16=59 ds_load_u16=60 ds_load_u8_d16=162 ds_load_u8_d16_hi=163
  ds_load_i8_d16=164 ds_load_i8_d16_hi=165 ds_load_u16_d16=166 ds_load_u16_d16_hi=167
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds alias
  ds_read_b32=54 ds_read_i8=57 ds_read_u8=58 ds_read_i16=59 ds_read_u16=60 ds_read_u8_d16=162 ds_read_u8_d16_hi=163
  ds_read_i8_d16=164 ds_read_i8_d16_hi=165 ds_read_u16_d16=166 ds_read_u16_d16_hi=167
ds vdst(1,vgpr) vaddr(1,vgpr) swizzle(rotate) gds
  ds_swizzle_b32=53
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535)
  ds_permute_b32=178 ds_bpermute_b32=179 ds_bpermute_fi_b32=205
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds
  ds_add_rtn_u32=32 ds_sub_rtn_u32=33 ds_rsub_rtn_u32=34 ds_inc_rtn_u32=35 ds_dec_rtn_u32=36 ds_min_rtn_i32=37
  ds_max_rtn_i32=38 ds_min_rtn_u32=39 ds_max_rtn_u32=40 ds_and_rtn_b32=41 ds_or_rtn_b32=42 ds_xor_rtn_b32=43
  ds_storexchg_rtn_b32=45 ds_min_num_rtn_f32=50 ds_max_num_rtn_f32=51 ds_add_rtn_f32=121 ds_cond_sub_rtn_u32=168
  ds_sub_clamp_rtn_u32=169 ds_pk_add_rtn_f16=170 ds_pk_add_rtn_bf16=171
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds alias
  ds_subrev_rtn_u32=34 ds_wrxchg_rtn_b32=45 ds_min_rtn_f32=50 ds_max_rtn_f32=51
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds
  ds_mskor_rtn_b32=44 ds_cmpstore_rtn_b32=48
ds vdst(2,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds
  ds_load_b64=118 ds_load_tr4_b64=250 ds_load_tr8_b64=253
ds vdst(2,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds alias
  ds_read_b64=118 ds_load_b64_tr_b4=250 ds_load_b64_tr_b8=253 ds_load_tr_b64=253
ds vdst(2,vgpr,even) vaddr(1,vgpr) offset0 offset1 gds
  ds_load_2addr_b32=55 ds_load_2addr_stride64_b32=56
ds vdst(2,vgpr,even) vaddr(1,vgpr) offset0 offset1 gds alias
  ds_read2_b32=55 ds_read2st64_b32=56
ds vdst(2,vgpr,even) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds
  ds_storexchg_2addr_rtn_b32=46 ds_storexchg_2addr_stride64_rtn_b32=47
ds vdst(2,vgpr,even) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds alias
  ds_wrxchg2_rtn_b32=46 ds_wrxchg2st64_rtn_b32=47
ds vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) offset(0,65535) gds
  ds_add_rtn_u64=96 ds_sub_rtn_u64=97 ds_rsub_rtn_u64=98 ds_inc_rtn_u64=99 ds_dec_rtn_u64=100 ds_min_rtn_i64=101
  ds_max_rtn_i64=102 ds_min_rtn_u64=103 ds_max_rtn_u64=104 ds_and_rtn_b64=105 ds_or_rtn_b64=106 ds_xor_rtn_b64=107
  ds_storexchg_rtn_b64=109 ds_min_num_rtn_f64=114 ds_max_num_rtn_f64=115 ds_add_rtn_f64=116
  ds_atomic_barrier_arrive_rtn_b64=117 ds_condxchg32_rtn_b64=126
ds vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) offset(0,65535) gds alias
  ds_subrev_rtn_u64=98 ds_wrxchg_rtn_b64=109 ds_min_rtn_f64=114 ds_max_rtn_f64=115
ds vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset(0,65535) gds
  ds_mskor_rtn_b64=108 ds_cmpstore_rtn_b64=112
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds
  ds_load_tr6_b96=251
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds alias
  ds_load_b96_tr_b6=251
ds vdst(3,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds
  ds_load_b96=254
ds vdst(3,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds alias
  ds_read_b96=254
ds vdst(4,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds
  ds_load_tr16_b128=252 ds_load_b128=255
ds vdst(4,vgpr,even) vaddr(1,vgpr) offset(0,65535) gds alias
  ds_load_b128_tr_b16=252 ds_load_tr_b128=252 ds_read_b128=255
ds vdst(4,vgpr,even) vaddr(1,vgpr) offset0 offset1 gds
  ds_load_2addr_b64=119 ds_load_2addr_stride64_b64=120
ds vdst(4,vgpr,even) vaddr(1,vgpr) offset0 offset1 gds alias
  ds_read2_b64=119 ds_read2st64_b64=120
ds vdst(4,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset0 offset1 gds
  ds_storexchg_2addr_rtn_b64=110 ds_storexchg_2addr_stride64_rtn_b64=111
ds vdst(4,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) vdata1(2,vgpr,even) offset0 offset1 gds alias
  ds_wrxchg2_rtn_b64=110 ds_wrxchg2st64_rtn_b64=111
flat vaddr(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  flat_prefetch_b8=93
flat vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_sub_clamp_u32=55
  flat_atomic_min_i32=56 flat_atomic_min_u32=57 flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60
  flat_atomic_or_b32=61 flat_atomic_xor_b32=62 flat_atomic_inc_u32=63 flat_atomic_dec_u32=64
  flat_atomic_cond_sub_u32=80 flat_atomic_min_num_f32=81 flat_atomic_max_num_f32=82 flat_atomic_add_f32=86
  flat_atomic_pk_add_f16=89 flat_atomic_pk_add_bf16=90
flat vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_csub_u32=55 flat_atomic_smin=56
  flat_atomic_umin=57 flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62
  flat_atomic_inc=63 flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_min_f32=81 flat_atomic_fmax=82
  flat_atomic_max_f32=82
flat vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  flat_store_b8=24 flat_store_b16=25 flat_store_b32=26 flat_store_d16_hi_b8=36 flat_store_d16_hi_b16=37
flat vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  flat_store_byte=24 flat_store_short=25 flat_store_dword=26 flat_store_byte_d16_hi=36 flat_store_short_d16_hi=37
flat vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  flat_atomic_cmpswap_b32=52 flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68
  flat_atomic_min_i64=69 flat_atomic_min_u64=70 flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73
  flat_atomic_or_b64=74 flat_atomic_xor_b64=75 flat_atomic_inc_u64=76 flat_atomic_dec_u64=77 flat_atomic_add_f64=85
  flat_atomic_min_num_f64=91 flat_atomic_max_num_f64=92
flat vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  flat_atomic_cmpswap=52 flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69
  flat_atomic_umin_x2=70 flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74
  flat_atomic_xor_x2=75 flat_atomic_inc_x2=76 flat_atomic_dec_x2=77 flat_atomic_min_f64=91 flat_atomic_max_f64=92
flat vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  flat_store_b64=27
flat vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  flat_store_dwordx2=27
flat vaddr(1,vgpr) vdata(3,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  flat_store_b96=28
flat vaddr(1,vgpr) vdata(3,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  flat_store_dwordx3=28
flat vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  flat_atomic_cmpswap_b64=66
flat vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  flat_atomic_cmpswap_x2=66
flat vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  flat_store_b128=29
flat vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  flat_store_dwordx4=29
flat vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_prefetch_b8=93
flat vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_sub_clamp_u32=55
  flat_atomic_min_i32=56 flat_atomic_min_u32=57 flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60
  flat_atomic_or_b32=61 flat_atomic_xor_b32=62 flat_atomic_inc_u32=63 flat_atomic_dec_u32=64
  flat_atomic_cond_sub_u32=80 flat_atomic_min_num_f32=81 flat_atomic_max_num_f32=82 flat_atomic_add_f32=86
  flat_atomic_pk_add_f16=89 flat_atomic_pk_add_bf16=90
flat vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_csub_u32=55 flat_atomic_smin=56
  flat_atomic_umin=57 flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62
  flat_atomic_inc=63 flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_min_f32=81 flat_atomic_fmax=82
  flat_atomic_max_f32=82
flat vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_store_b8=24 flat_store_b16=25 flat_store_b32=26 flat_store_d16_hi_b8=36 flat_store_d16_hi_b16=37
flat vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_store_byte=24 flat_store_short=25 flat_store_dword=26 flat_store_byte_d16_hi=36 flat_store_short_d16_hi=37
flat vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_cmpswap_b32=52 flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68
  flat_atomic_min_i64=69 flat_atomic_min_u64=70 flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73
  flat_atomic_or_b64=74 flat_atomic_xor_b64=75 flat_atomic_inc_u64=76 flat_atomic_dec_u64=77 flat_atomic_add_f64=85
  flat_atomic_min_num_f64=91 flat_atomic_max_num_f64=92
flat vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_cmpswap=52 flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69
  flat_atomic_umin_x2=70 flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74
  flat_atomic_xor_x2=75 flat_atomic_inc_x2=76 flat_atomic_dec_x2=77 flat_atomic_min_f64=91 flat_atomic_max_f64=92
flat vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_store_b64=27
flat vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_store_dwordx2=27
flat vaddr(2,vgpr,even) vdata(3,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_store_b96=28
flat vaddr(2,vgpr,even) vdata(3,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_store_dwordx3=28
flat vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_cmpswap_b64=66
flat vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_cmpswap_x2=66
flat vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_store_b128=29
flat vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_store_dwordx4=29
flat vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  flat_load_u8=16 flat_load_i8=17 flat_load_u16=18 flat_load_i16=19 flat_load_b32=20 flat_load_d16_u8=30
  flat_load_d16_i8=31 flat_load_d16_b16=32 flat_load_d16_hi_u8=33 flat_load_d16_hi_i8=34 flat_load_d16_hi_b16=35
  flat_load_monitor_b32=112
flat vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  flat_load_ubyte=16 flat_load_sbyte=17 flat_load_ushort=18 flat_load_sshort=19 flat_load_dword=20
  flat_load_ubyte_d16=30 flat_load_sbyte_d16=31 flat_load_short_d16=32 flat_load_ubyte_d16_hi=33
  flat_load_sbyte_d16_hi=34 flat_load_short_d16_hi=35
flat vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_sub_clamp_u32=55
  flat_atomic_min_i32=56 flat_atomic_min_u32=57 flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60
  flat_atomic_or_b32=61 flat_atomic_xor_b32=62 flat_atomic_inc_u32=63 flat_atomic_dec_u32=64
  flat_atomic_cond_sub_u32=80 flat_atomic_min_num_f32=81 flat_atomic_max_num_f32=82 flat_atomic_add_f32=86
  flat_atomic_pk_add_f16=89 flat_atomic_pk_add_bf16=90
flat vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_csub_u32=55 flat_atomic_smin=56
  flat_atomic_umin=57 flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62
  flat_atomic_inc=63 flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_min_f32=81 flat_atomic_fmax=82
  flat_atomic_max_f32=82
flat vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  flat_atomic_cmpswap_b32=52
flat vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  flat_atomic_cmpswap=52
flat vdst(1,vgpr) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_load_u8=16 flat_load_i8=17 flat_load_u16=18 flat_load_i16=19 flat_load_b32=20 flat_load_d16_u8=30
  flat_load_d16_i8=31 flat_load_d16_b16=32 flat_load_d16_hi_u8=33 flat_load_d16_hi_i8=34 flat_load_d16_hi_b16=35
  flat_load_monitor_b32=112
flat vdst(1,vgpr) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_load_ubyte=16 flat_load_sbyte=17 flat_load_ushort=18 flat_load_sshort=19 flat_load_dword=20
  flat_load_ubyte_d16=30 flat_load_sbyte_d16=31 flat_load_short_d16=32 flat_load_ubyte_d16_hi=33
  flat_load_sbyte_d16_hi=34 flat_load_short_d16_hi=35
flat vdst(1,vgpr) vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_swap_b32=51 flat_atomic_add_u32=53 flat_atomic_sub_u32=54 flat_atomic_sub_clamp_u32=55
  flat_atomic_min_i32=56 flat_atomic_min_u32=57 flat_atomic_max_i32=58 flat_atomic_max_u32=59 flat_atomic_and_b32=60
  flat_atomic_or_b32=61 flat_atomic_xor_b32=62 flat_atomic_inc_u32=63 flat_atomic_dec_u32=64
  flat_atomic_cond_sub_u32=80 flat_atomic_min_num_f32=81 flat_atomic_max_num_f32=82 flat_atomic_add_f32=86
  flat_atomic_pk_add_f16=89 flat_atomic_pk_add_bf16=90
flat vdst(1,vgpr) vaddr(2,vgpr,even) vdata(1,vgpr) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_swap=51 flat_atomic_add=53 flat_atomic_sub=54 flat_atomic_csub_u32=55 flat_atomic_smin=56
  flat_atomic_umin=57 flat_atomic_smax=58 flat_atomic_umax=59 flat_atomic_and=60 flat_atomic_or=61 flat_atomic_xor=62
  flat_atomic_inc=63 flat_atomic_dec=64 flat_atomic_fmin=81 flat_atomic_min_f32=81 flat_atomic_fmax=82
  flat_atomic_max_f32=82
flat vdst(1,vgpr) vaddr(2,vgpr,even) vdata(2,vgpr,even,scalar,-vcc,-exec,-null,-scc,-aperture,-scratch_base_lo,-scratch_base_hi) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_cmpswap_b32=52
flat vdst(1,vgpr) vaddr(2,vgpr,even) vdata(2,vgpr,even,scalar,-vcc,-exec,-null,-scc,-aperture,-scratch_base_lo,-scratch_base_hi) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_cmpswap=52
flat vdst(2,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  flat_load_b64=21 flat_load_monitor_b64=113
flat vdst(2,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  flat_load_dwordx2=21
flat vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68 flat_atomic_min_i64=69 flat_atomic_min_u64=70
  flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73 flat_atomic_or_b64=74 flat_atomic_xor_b64=75
  flat_atomic_inc_u64=76 flat_atomic_dec_u64=77 flat_atomic_add_f64=85 flat_atomic_min_num_f64=91
  flat_atomic_max_num_f64=92
flat vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69 flat_atomic_umin_x2=70
  flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74 flat_atomic_xor_x2=75
  flat_atomic_inc_x2=76 flat_atomic_dec_x2=77 flat_atomic_min_f64=91 flat_atomic_max_f64=92
flat vdst(2,vgpr,even) vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  flat_atomic_cmpswap_b64=66
flat vdst(2,vgpr,even) vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  flat_atomic_cmpswap_x2=66
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_load_b64=21 flat_load_monitor_b64=113
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_load_dwordx2=21
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_swap_b64=65 flat_atomic_add_u64=67 flat_atomic_sub_u64=68 flat_atomic_min_i64=69 flat_atomic_min_u64=70
  flat_atomic_max_i64=71 flat_atomic_max_u64=72 flat_atomic_and_b64=73 flat_atomic_or_b64=74 flat_atomic_xor_b64=75
  flat_atomic_inc_u64=76 flat_atomic_dec_u64=77 flat_atomic_add_f64=85 flat_atomic_min_num_f64=91
  flat_atomic_max_num_f64=92
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(2,vgpr,even) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_swap_x2=65 flat_atomic_add_x2=67 flat_atomic_sub_x2=68 flat_atomic_smin_x2=69 flat_atomic_umin_x2=70
  flat_atomic_smax_x2=71 flat_atomic_umax_x2=72 flat_atomic_and_x2=73 flat_atomic_or_x2=74 flat_atomic_xor_x2=75
  flat_atomic_inc_x2=76 flat_atomic_dec_x2=77 flat_atomic_min_f64=91 flat_atomic_max_f64=92
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_atomic_cmpswap_b64=66
flat vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(4,vgpr,even) offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_atomic_cmpswap_x2=66
flat vdst(3,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  flat_load_b96=22
flat vdst(3,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  flat_load_dwordx3=22
flat vdst(3,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_load_b96=22
flat vdst(3,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_load_dwordx3=22
flat vdst(4,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  flat_load_b128=23 flat_load_monitor_b128=114
flat vdst(4,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  flat_load_dwordx4=23
flat vdst(4,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  flat_load_b128=23 flat_load_monitor_b128=114
flat vdst(4,vgpr,even) vaddr(2,vgpr,even) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  flat_load_dwordx4=23
global hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_inv=43 global_wb=44 global_wbinv=79
global hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) gap
  tensor_stop=111
global saddr(2,scalar) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  tensor_save=110
global vaddr(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_prefetch_b8=93
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_async_from_lds_b8=99 global_store_async_from_lds_b32=100 global_store_async_from_lds_b64=101
  global_store_async_from_lds_b128=102
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_sub_clamp_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_cond_sub_u32=80 global_atomic_min_num_f32=81 global_atomic_max_num_f32=82
  global_atomic_add_f32=86 global_atomic_pk_add_f16=89 global_atomic_pk_add_bf16=90
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_csub_u32=55
  global_atomic_smin=56 global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60
  global_atomic_or=61 global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81
  global_atomic_min_f32=81 global_atomic_fmax=82 global_atomic_max_f32=82
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_b8=24 global_store_b16=25 global_store_b32=26 global_store_d16_hi_b8=36 global_store_d16_hi_b16=37
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  global_store_byte=24 global_store_short=25 global_store_dword=26 global_store_byte_d16_hi=36
  global_store_short_d16_hi=37
global vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  global_atomic_cmpswap_b32=52 global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68
  global_atomic_min_i64=69 global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72
  global_atomic_and_b64=73 global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76
  global_atomic_dec_u64=77 global_atomic_add_f64=85 global_atomic_min_num_f64=91 global_atomic_max_num_f64=92
global vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  global_atomic_cmpswap=52 global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68
  global_atomic_smin_x2=69 global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72
  global_atomic_and_x2=73 global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76
  global_atomic_dec_x2=77 global_atomic_min_f64=91 global_atomic_max_f64=92
global vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_b64=27
global vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  global_store_dwordx2=27
global vaddr(1,vgpr) vdata(3,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_b96=28
global vaddr(1,vgpr) vdata(3,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  global_store_dwordx3=28
global vaddr(1,vgpr) vdata(32,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_block=84
global vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7)
  global_atomic_cmpswap_b64=66
global vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(SILENT,scale_offset@48,nv@7) alias
  global_atomic_cmpswap_x2=66
global vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7)
  global_store_b128=29
global vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) alias
  global_store_dwordx4=29
global vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_prefetch_b8=93
global vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_sub_clamp_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_cond_sub_u32=80 global_atomic_min_num_f32=81 global_atomic_max_num_f32=82
  global_atomic_add_f32=86 global_atomic_pk_add_f16=89 global_atomic_pk_add_bf16=90
global vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_csub_u32=55
  global_atomic_smin=56 global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60
  global_atomic_or=61 global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81
  global_atomic_min_f32=81 global_atomic_fmax=82 global_atomic_max_f32=82
global vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_b8=24 global_store_b16=25 global_store_b32=26 global_store_d16_hi_b8=36 global_store_d16_hi_b16=37
  global_store_async_from_lds_b8=99 global_store_async_from_lds_b32=100 global_store_async_from_lds_b64=101
  global_store_async_from_lds_b128=102
global vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_store_byte=24 global_store_short=25 global_store_dword=26 global_store_byte_d16_hi=36
  global_store_short_d16_hi=37
global vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_cmpswap_b32=52 global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68
  global_atomic_min_i64=69 global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72
  global_atomic_and_b64=73 global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76
  global_atomic_dec_u64=77 global_atomic_add_f64=85 global_atomic_min_num_f64=91 global_atomic_max_num_f64=92
global vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_cmpswap=52 global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68
  global_atomic_smin_x2=69 global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72
  global_atomic_and_x2=73 global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76
  global_atomic_dec_x2=77 global_atomic_min_f64=91 global_atomic_max_f64=92
global vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_b64=27
global vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_store_dwordx2=27
global vaddr(2,vgpr,even) vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_b96=28
global vaddr(2,vgpr,even) vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_store_dwordx3=28
global vaddr(2,vgpr,even) vdata(32,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_block=84
global vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_cmpswap_b64=66
global vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(SILENT,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_cmpswap_x2=66
global vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_b128=29
global vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_store_dwordx4=29
global vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  global_store_addtid_b32=41
global vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_store_dword_addtid=41
global vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  global_store_addtid_b32=41
global vdata(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) alias
  global_store_dword_addtid=41
global vdst(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_addtid_b32=40
global vdst(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_dword_addtid=40
global vdst(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  global_load_addtid_b32=40
global vdst(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) alias
  global_load_dword_addtid=40
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_async_to_lds_b8=95 global_load_async_to_lds_b32=96 global_load_async_to_lds_b64=97
  global_load_async_to_lds_b128=98 cluster_load_async_to_lds_b8=106 cluster_load_async_to_lds_b32=107
  cluster_load_async_to_lds_b64=108 cluster_load_async_to_lds_b128=109
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_u8=16 global_load_i8=17 global_load_u16=18 global_load_i16=19 global_load_b32=20 global_load_d16_u8=30
  global_load_d16_i8=31 global_load_d16_b16=32 global_load_d16_hi_u8=33 global_load_d16_hi_i8=34
  global_load_d16_hi_b16=35 cluster_load_b32=103 global_load_monitor_b32=112
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  global_load_ubyte=16 global_load_sbyte=17 global_load_ushort=18 global_load_sshort=19 global_load_dword=20
  global_load_ubyte_d16=30 global_load_sbyte_d16=31 global_load_short_d16=32 global_load_ubyte_d16_hi=33
  global_load_sbyte_d16_hi=34 global_load_short_d16_hi=35
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_sub_clamp_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_cond_sub_u32=80 global_atomic_min_num_f32=81 global_atomic_max_num_f32=82
  global_atomic_add_f32=86 global_atomic_pk_add_f16=89 global_atomic_pk_add_bf16=90
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_csub_u32=55
  global_atomic_smin=56 global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60
  global_atomic_or=61 global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81
  global_atomic_min_f32=81 global_atomic_fmax=82 global_atomic_max_f32=82
global vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  global_atomic_cmpswap_b32=52
global vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  global_atomic_cmpswap=52
global vdst(1,vgpr) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_u8=16 global_load_i8=17 global_load_u16=18 global_load_i16=19 global_load_b32=20 global_load_d16_u8=30
  global_load_d16_i8=31 global_load_d16_b16=32 global_load_d16_hi_u8=33 global_load_d16_hi_i8=34
  global_load_d16_hi_b16=35 global_load_async_to_lds_b8=95 global_load_async_to_lds_b32=96
  global_load_async_to_lds_b64=97 global_load_async_to_lds_b128=98 cluster_load_b32=103
  cluster_load_async_to_lds_b8=106 cluster_load_async_to_lds_b32=107 cluster_load_async_to_lds_b64=108
  cluster_load_async_to_lds_b128=109 global_load_monitor_b32=112
global vdst(1,vgpr) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_ubyte=16 global_load_sbyte=17 global_load_ushort=18 global_load_sshort=19 global_load_dword=20
  global_load_ubyte_d16=30 global_load_sbyte_d16=31 global_load_short_d16=32 global_load_ubyte_d16_hi=33
  global_load_sbyte_d16_hi=34 global_load_short_d16_hi=35
global vdst(1,vgpr) vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_swap_b32=51 global_atomic_add_u32=53 global_atomic_sub_u32=54 global_atomic_sub_clamp_u32=55
  global_atomic_min_i32=56 global_atomic_min_u32=57 global_atomic_max_i32=58 global_atomic_max_u32=59
  global_atomic_and_b32=60 global_atomic_or_b32=61 global_atomic_xor_b32=62 global_atomic_inc_u32=63
  global_atomic_dec_u32=64 global_atomic_cond_sub_u32=80 global_atomic_min_num_f32=81 global_atomic_max_num_f32=82
  global_atomic_add_f32=86 global_atomic_pk_add_f16=89 global_atomic_pk_add_bf16=90
global vdst(1,vgpr) vaddr(2,vgpr,even) vdata(1,vgpr) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_swap=51 global_atomic_add=53 global_atomic_sub=54 global_atomic_csub=55 global_atomic_csub_u32=55
  global_atomic_smin=56 global_atomic_umin=57 global_atomic_smax=58 global_atomic_umax=59 global_atomic_and=60
  global_atomic_or=61 global_atomic_xor=62 global_atomic_inc=63 global_atomic_dec=64 global_atomic_fmin=81
  global_atomic_min_f32=81 global_atomic_fmax=82 global_atomic_max_f32=82
global vdst(1,vgpr) vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_cmpswap_b32=52
global vdst(1,vgpr) vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_cmpswap=52
global vdst(2,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_b64=21 global_load_tr8_b64=88 cluster_load_b64=104 global_load_monitor_b64=113 global_load_tr4_b64=115
global vdst(2,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  global_load_dwordx2=21 global_load_b64_tr_b8=88 global_load_tr_b64=88 global_load_b64_tr_b4=115
global vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68 global_atomic_min_i64=69
  global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72 global_atomic_and_b64=73
  global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76 global_atomic_dec_u64=77
  global_atomic_add_f64=85 global_atomic_min_num_f64=91 global_atomic_max_num_f64=92
global vdst(2,vgpr,even) vaddr(1,vgpr) vdata(2,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68 global_atomic_smin_x2=69
  global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72 global_atomic_and_x2=73
  global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76 global_atomic_dec_x2=77
  global_atomic_min_f64=91 global_atomic_max_f64=92
global vdst(2,vgpr,even) vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7)
  global_atomic_cmpswap_b64=66
global vdst(2,vgpr,even) vaddr(1,vgpr) vdata(4,vgpr,even) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(RETURNING,scale_offset@48,nv@7) alias
  global_atomic_cmpswap_x2=66
global vdst(2,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_b64=21 global_load_tr8_b64=88 cluster_load_b64=104 global_load_monitor_b64=113 global_load_tr4_b64=115
global vdst(2,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_dwordx2=21 global_load_b64_tr_b8=88 global_load_tr_b64=88 global_load_b64_tr_b4=115
global vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_swap_b64=65 global_atomic_add_u64=67 global_atomic_sub_u64=68 global_atomic_min_i64=69
  global_atomic_min_u64=70 global_atomic_max_i64=71 global_atomic_max_u64=72 global_atomic_and_b64=73
  global_atomic_or_b64=74 global_atomic_xor_b64=75 global_atomic_inc_u64=76 global_atomic_dec_u64=77
  global_atomic_add_f64=85 global_atomic_min_num_f64=91 global_atomic_max_num_f64=92
global vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_swap_x2=65 global_atomic_add_x2=67 global_atomic_sub_x2=68 global_atomic_smin_x2=69
  global_atomic_umin_x2=70 global_atomic_smax_x2=71 global_atomic_umax_x2=72 global_atomic_and_x2=73
  global_atomic_or_x2=74 global_atomic_xor_x2=75 global_atomic_inc_x2=76 global_atomic_dec_x2=77
  global_atomic_min_f64=91 global_atomic_max_f64=92
global vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0)
  global_atomic_cmpswap_b64=66
global vdst(2,vgpr,even) vaddr(2,vgpr,even) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(RETURNING,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_atomic_cmpswap_x2=66
global vdst(3,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_tr6_b96=116
global vdst(3,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  global_load_b96_tr_b6=116
global vdst(3,vgpr) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_tr6_b96=116
global vdst(3,vgpr) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_b96_tr_b6=116
global vdst(3,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_b96=22
global vdst(3,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  global_load_dwordx3=22
global vdst(3,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_b96=22
global vdst(3,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_dwordx3=22
global vdst(32,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_block=83
global vdst(32,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_block=83
global vdst(4,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7)
  global_load_b128=23 global_load_tr16_b128=87 cluster_load_b128=105 global_load_monitor_b128=114
global vdst(4,vgpr,even) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) alias
  global_load_dwordx4=23 global_load_b128_tr_b16=87 global_load_tr_b128=87
global vdst(4,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  global_load_b128=23 global_load_tr16_b128=87 cluster_load_b128=105 global_load_monitor_b128=114
global vdst(4,vgpr,even) vaddr(2,vgpr,even) off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  global_load_dwordx4=23 global_load_b128_tr_b16=87 global_load_tr_b128=87
scratch off vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch off vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch off vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch off vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch off vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_store_b64=27
scratch off vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_store_dwordx2=27
scratch off vdata(2,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  scratch_store_b64=27
scratch off vdata(2,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) alias
  scratch_store_dwordx2=27
scratch off vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_store_b96=28
scratch off vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_store_dwordx3=28
scratch off vdata(3,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  scratch_store_b96=28
scratch off vdata(3,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) alias
  scratch_store_dwordx3=28
scratch off vdata(32,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_store_block=84
scratch off vdata(32,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  scratch_store_block=84
scratch off vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_store_b128=29
scratch off vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_store_dwordx4=29
scratch off vdata(4,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7)
  scratch_store_b128=29
scratch off vdata(4,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset,nv@7) alias
  scratch_store_dwordx4=29
scratch vaddr(1,vgpr) vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch vaddr(1,vgpr) vdata(1,vgpr) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch vaddr(1,vgpr) vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_store_b8=24 scratch_store_b16=25 scratch_store_b32=26 scratch_store_d16_hi_b8=36 scratch_store_d16_hi_b16=37
scratch vaddr(1,vgpr) vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_store_byte=24 scratch_store_short=25 scratch_store_dword=26 scratch_store_byte_d16_hi=36
  scratch_store_short_d16_hi=37
scratch vaddr(1,vgpr) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_store_b64=27
scratch vaddr(1,vgpr) vdata(2,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_store_dwordx2=27
scratch vaddr(1,vgpr) vdata(2,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_store_b64=27
scratch vaddr(1,vgpr) vdata(2,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_store_dwordx2=27
scratch vaddr(1,vgpr) vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_store_b96=28
scratch vaddr(1,vgpr) vdata(3,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_store_dwordx3=28
scratch vaddr(1,vgpr) vdata(3,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_store_b96=28
scratch vaddr(1,vgpr) vdata(3,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_store_dwordx3=28
scratch vaddr(1,vgpr) vdata(32,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_store_block=84
scratch vaddr(1,vgpr) vdata(32,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_store_block=84
scratch vaddr(1,vgpr) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_store_b128=29
scratch vaddr(1,vgpr) vdata(4,vgpr,even) off offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_store_dwordx4=29
scratch vaddr(1,vgpr) vdata(4,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_store_b128=29
scratch vaddr(1,vgpr) vdata(4,vgpr,even) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(STORE,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_store_dwordx4=29
scratch vdst(1,vgpr) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(1,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_load_u8=16 scratch_load_i8=17 scratch_load_u16=18 scratch_load_i16=19 scratch_load_b32=20
  scratch_load_d16_u8=30 scratch_load_d16_i8=31 scratch_load_d16_b16=32 scratch_load_d16_hi_u8=33
  scratch_load_d16_hi_i8=34 scratch_load_d16_hi_b16=35
scratch vdst(1,vgpr) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_load_ubyte=16 scratch_load_sbyte=17 scratch_load_ushort=18 scratch_load_sshort=19 scratch_load_dword=20
  scratch_load_ubyte_d16=30 scratch_load_sbyte_d16=31 scratch_load_short_d16=32 scratch_load_ubyte_d16_hi=33
  scratch_load_sbyte_d16_hi=34 scratch_load_short_d16_hi=35
scratch vdst(2,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_load_b64=21
scratch vdst(2,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  scratch_load_b64=21
scratch vdst(2,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_load_b64=21
scratch vdst(2,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_load_dwordx2=21
scratch vdst(2,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_load_b64=21
scratch vdst(2,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_load_dwordx2=21
scratch vdst(3,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_load_b96=22
scratch vdst(3,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  scratch_load_b96=22
scratch vdst(3,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_load_b96=22
scratch vdst(3,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_load_dwordx3=22
scratch vdst(3,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_load_b96=22
scratch vdst(3,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_load_dwordx3=22
scratch vdst(32,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_load_block=83
scratch vdst(32,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  scratch_load_block=83
scratch vdst(32,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_load_block=83
scratch vdst(32,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_load_block=83
scratch vdst(4,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0)
  scratch_load_b128=23
scratch vdst(4,vgpr,even) off off offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) fixed(0x7c,0,0) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7)
  scratch_load_b128=23
scratch vdst(4,vgpr,even) off saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset,nv@7) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0)
  scratch_load_b128=23
scratch vdst(4,vgpr,even) vaddr(1,vgpr) off offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0x7c,0x20000,0) alias
  scratch_load_dwordx4=23
scratch vdst(4,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0)
  scratch_load_b128=23
scratch vdst(4,vgpr,even) vaddr(1,vgpr) saddr(1,scalar,-exec_hi) offset(-8388608,8388607) hints(LOAD,scale_offset@48,nv@7) fixed(0,0x20000,0) alias
  scratch_load_dwordx4=23
smem
  s_dcache_inv=33
smem immediate(-8388608,8388607) soffset(1,scalar) number(5)
  s_prefetch_inst_pc_rel=37 s_prefetch_data_pc_rel=40
smem number(5) sbase(2,scalar) immediate(-8388608,8388607,optional) fixed(0,0xf8000000)
  s_atc_probe=34
smem number(5) sbase(2,scalar) soffset(1,scalar) alias
  s_atc_probe=34
smem number(5) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607)
  s_atc_probe=34
smem number(5) sbase(4,scalar,-null) immediate(0,8388607,optional) fixed(0,0xf8000000)
  s_atc_probe_buffer=35
smem number(5) sbase(4,scalar,-null) soffset(1,scalar) alias
  s_atc_probe_buffer=35
smem number(5) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607)
  s_atc_probe_buffer=35
smem sbase(2,scalar) immediate(-8388608,8388607) soffset(1,scalar) number(5)
  s_prefetch_inst=36 s_prefetch_data=38
smem sbase(4,scalar,-null) immediate(0,8388607) soffset(1,scalar) number(5)
  s_buffer_prefetch_data=39
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b32=0 s_load_i8=8 s_load_u8=9 s_load_i16=10 s_load_u16=11
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000) alias
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b32=0 s_load_dword=0 s_load_i8=8 s_load_u8=9 s_load_i16=10 s_load_u16=11
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b32=0 s_load_i8=8 s_load_u8=9 s_load_i16=10 s_load_u16=11
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b32=16 s_buffer_load_i8=24 s_buffer_load_u8=25 s_buffer_load_i16=26 s_buffer_load_u16=27
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000) alias
  s_buffer_load_dword=16
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b32=16 s_buffer_load_dword=16 s_buffer_load_i8=24 s_buffer_load_u8=25 s_buffer_load_i16=26
  s_buffer_load_u16=27
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b32=16 s_buffer_load_i8=24 s_buffer_load_u8=25 s_buffer_load_i16=26 s_buffer_load_u16=27
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_dword=16
smem sdata(16,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b512=4
smem sdata(16,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000) alias
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b512=4 s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b512=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b512=20
smem sdata(16,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx16=20
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b512=20 s_buffer_load_dwordx16=20
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b512=20
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_dwordx16=20
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b64=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000) alias
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b64=1 s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b64=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b64=17
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx2=17
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b64=17 s_buffer_load_dwordx2=17
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b64=17
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_dwordx2=17
smem sdata(3,scalar,-ttmp,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b96=5
smem sdata(3,scalar,-ttmp,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b96=5
smem sdata(3,scalar,-ttmp,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b96=5
smem sdata(3,scalar,-ttmp,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b96=21
smem sdata(3,scalar,-ttmp,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b96=21
smem sdata(3,scalar,-ttmp,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b96=21
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b128=2
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000) alias
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b128=2 s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b128=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b128=18
smem sdata(4,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx4=18
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b128=18 s_buffer_load_dwordx4=18
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b128=18
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_dwordx4=18
smem sdata(8,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000)
  s_load_b256=3
smem sdata(8,scalar,out) sbase(2,scalar) immediate(-8388608,8388607,optional) hints(LOAD,scale_offset@56,nv@20) fixed(0,0xf8000000) alias
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_b256=3 s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20)
  s_load_b256=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-8388608,8388607) hints(LOAD,scale_offset@56,nv@20) alias
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000)
  s_buffer_load_b256=19
smem sdata(8,scalar,out) sbase(4,scalar,-null) immediate(0,8388607,optional) hints(LOAD,scale_offset,nv@20) fixed(0,0xf8000000) alias
  s_buffer_load_dwordx8=19
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_b256=19 s_buffer_load_dwordx8=19
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20)
  s_buffer_load_b256=19
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,8388607) hints(LOAD,scale_offset,nv@20) alias
  s_buffer_load_dwordx8=19
tensor sgroup0(4,scalar,-null) sgroup1(8,scalar,-null) r128 hints(LOAD,scale_offset,nv@7) fixed(0x400001,0x7c000000,0x7c7c0000)
  tensor_load_to_lds=196
tensor sgroup0(4,scalar,-null) sgroup1(8,scalar,-null) r128 hints(STORE,scale_offset,nv@7) fixed(0x400001,0x7c000000,0x7c7c0000)
  tensor_store_from_lds=197
tensor sgroup0(4,scalar,-null) sgroup1(8,scalar,-null) sgroup2(4,scalar,-null) sgroup3(4,scalar,-null) r128 hints(LOAD,scale_offset,nv@7) fixed(0x400001,0x7c000000,0)
  tensor_load_to_lds=196
tensor sgroup0(4,scalar,-null) sgroup1(8,scalar,-null) sgroup2(4,scalar,-null) sgroup3(4,scalar,-null) r128 hints(STORE,scale_offset,nv@7) fixed(0x400001,0x7c000000,0)
  tensor_store_from_lds=197
vbuffer vdata(1,vgpr) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_store_b8=24 buffer_store_b16=25 buffer_store_b32=26 buffer_store_d16_hi_b8=36 buffer_store_d16_hi_b16=37
vbuffer vdata(1,vgpr) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_store_byte=24 buffer_store_short=25 buffer_store_dword=26 buffer_store_byte_d16_hi=36
  buffer_store_short_d16_hi=37
vbuffer vdata(1,vgpr,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_atomic_swap_b32=51 buffer_atomic_add_u32=53 buffer_atomic_sub_u32=54 buffer_atomic_sub_clamp_u32=55
  buffer_atomic_min_i32=56 buffer_atomic_min_u32=57 buffer_atomic_max_i32=58 buffer_atomic_max_u32=59
  buffer_atomic_and_b32=60 buffer_atomic_or_b32=61 buffer_atomic_xor_b32=62 buffer_atomic_inc_u32=63
  buffer_atomic_dec_u32=64 buffer_atomic_cond_sub_u32=80 buffer_atomic_min_num_f32=81 buffer_atomic_max_num_f32=82
  buffer_atomic_add_f32=86 buffer_atomic_pk_add_f16=89 buffer_atomic_pk_add_bf16=90
vbuffer vdata(1,vgpr,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_atomic_swap=51 buffer_atomic_add=53 buffer_atomic_sub=54 buffer_atomic_csub=55 buffer_atomic_csub_u32=55
  buffer_atomic_smin=56 buffer_atomic_umin=57 buffer_atomic_smax=58 buffer_atomic_umax=59 buffer_atomic_and=60
  buffer_atomic_or=61 buffer_atomic_xor=62 buffer_atomic_inc=63 buffer_atomic_dec=64 buffer_atomic_fmin=81
  buffer_atomic_min_f32=81 buffer_atomic_fmax=82 buffer_atomic_max_f32=82
vbuffer vdata(1,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0)
  buffer_load_u8=16 buffer_load_i8=17 buffer_load_u16=18 buffer_load_i16=19 buffer_load_b32=20 buffer_load_d16_u8=30
  buffer_load_d16_i8=31 buffer_load_d16_b16=32 buffer_load_d16_hi_u8=33 buffer_load_d16_hi_i8=34
  buffer_load_d16_hi_b16=35
vbuffer vdata(1,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0) alias
  buffer_load_ubyte=16 buffer_load_sbyte=17 buffer_load_ushort=18 buffer_load_sshort=19 buffer_load_dword=20
  buffer_load_ubyte_d16=30 buffer_load_sbyte_d16=31 buffer_load_short_d16=32 buffer_load_ubyte_d16_hi=33
  buffer_load_sbyte_d16_hi=34 buffer_load_short_d16_hi=35
vbuffer vdata(2,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_store_b64=27
vbuffer vdata(2,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_store_dwordx2=27
vbuffer vdata(2,vgpr,even,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_atomic_cmpswap_b32=52 buffer_atomic_swap_b64=65 buffer_atomic_add_u64=67 buffer_atomic_sub_u64=68
  buffer_atomic_min_i64=69 buffer_atomic_min_u64=70 buffer_atomic_max_i64=71 buffer_atomic_max_u64=72
  buffer_atomic_and_b64=73 buffer_atomic_or_b64=74 buffer_atomic_xor_b64=75 buffer_atomic_inc_u64=76
  buffer_atomic_dec_u64=77 buffer_atomic_add_f64=85 buffer_atomic_min_num_f64=91 buffer_atomic_max_num_f64=92
vbuffer vdata(2,vgpr,even,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_atomic_cmpswap=52 buffer_atomic_swap_x2=65 buffer_atomic_add_x2=67 buffer_atomic_sub_x2=68
  buffer_atomic_smin_x2=69 buffer_atomic_umin_x2=70 buffer_atomic_smax_x2=71 buffer_atomic_umax_x2=72
  buffer_atomic_and_x2=73 buffer_atomic_or_x2=74 buffer_atomic_xor_x2=75 buffer_atomic_inc_x2=76
  buffer_atomic_dec_x2=77 buffer_atomic_min_f64=91 buffer_atomic_max_f64=92
vbuffer vdata(2,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0)
  buffer_load_b64=21
vbuffer vdata(2,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0) alias
  buffer_load_dwordx2=21
vbuffer vdata(3,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_store_b96=28
vbuffer vdata(3,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_store_dwordx3=28
vbuffer vdata(3,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0)
  buffer_load_b96=22
vbuffer vdata(3,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0) alias
  buffer_load_dwordx3=22
vbuffer vdata(4,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_store_b128=29
vbuffer vdata(4,vgpr,even) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(STORE,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_store_dwordx4=29
vbuffer vdata(4,vgpr,even,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0)
  buffer_atomic_cmpswap_b64=66
vbuffer vdata(4,vgpr,even,atomic) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(ATOMIC,scale_offset,nv@7) fixed(0,0x800000,0) alias
  buffer_atomic_cmpswap_x2=66
vbuffer vdata(4,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0)
  buffer_load_b128=23
vbuffer vdata(4,vgpr,even,out,tfe) bufferAddress(2,vgpr,even) srsrc(4,scalar,-null) soffset(1,scalar) idxen(63,plain) offen(62,plain) offset(0,8388607) hints(LOAD,scale_offset,nv@7) tfe(22,plain) fixed(0,0x800000,0) alias
  buffer_load_dwordx4=23
`;
export default table;
