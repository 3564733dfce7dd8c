// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1010/32 gfx1010/64 gfx1011/32 gfx1011/64 gfx1012/32 gfx1012/64 gfx1013/32 gfx1013/64 gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-1-generic/32 gfx10-1-generic/64 gfx10-3-generic/32 gfx10-3-generic/64
ds
  ds_nop=20
ds offset(0,65535) gds(required) fixed(0x20000,0)
  ds_gws_sema_release_all=24 ds_gws_sema_v=26 ds_gws_sema_p=28
ds vaddr(1,vgpr) offset(0,65535) gds(required) fixed(0x20000,0)
  ds_gws_init=25 ds_gws_sema_br=27 ds_gws_barrier=29
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(17)
  ds_add_u32=0 ds_sub_u32=1 ds_rsub_u32=2 ds_inc_u32=3 ds_dec_u32=4 ds_min_i32=5 ds_max_i32=6 ds_min_u32=7
  ds_max_u32=8 ds_and_b32=9 ds_or_b32=10 ds_xor_b32=11 ds_write_b32=13 ds_min_f32=18 ds_max_f32=19 ds_add_f32=21
  ds_write_b8=30 ds_write_b16=31 ds_write_b8_d16_hi=160 ds_write_b16_d16_hi=161
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(17)
  ds_mskor_b32=12 ds_cmpst_b32=16 ds_cmpst_f32=17
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17)
  ds_write2_b32=14 ds_write2st64_b32=15
ds vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17)
  ds_add_u64=64 ds_sub_u64=65 ds_rsub_u64=66 ds_inc_u64=67 ds_dec_u64=68 ds_min_i64=69 ds_max_i64=70 ds_min_u64=71
  ds_max_u64=72 ds_and_b64=73 ds_or_b64=74 ds_xor_b64=75 ds_write_b64=77 ds_min_f64=82 ds_max_f64=83
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(17)
  ds_mskor_b64=76 ds_cmpst_b64=80 ds_cmpst_f64=81
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17)
  ds_write2_b64=78 ds_write2st64_b64=79
ds vaddr(1,vgpr) vdata(3,vgpr) offset(0,65535) gds(17)
  ds_write_b96=222
ds vaddr(1,vgpr) vdata(4,vgpr) offset(0,65535) gds(17)
  ds_write_b128=223
ds vdata(1,vgpr) offset(0,65535) gds(17)
  ds_write_addtid_b32=176
ds vdst(1,vgpr) offset(0,65535) gds(17)
  ds_consume=61 ds_append=62 ds_read_addtid_b32=177
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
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
  ds_wrxchg_rtn_b32=45 ds_min_rtn_f32=50 ds_max_rtn_f32=51 ds_add_rtn_f32=85
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(17)
  ds_mskor_rtn_b32=44 ds_cmpst_rtn_b32=48 ds_cmpst_rtn_f32=49 ds_wrap_rtn_b32=52
ds vdst(2,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_read_b64=118
ds vdst(2,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17)
  ds_read2_b32=55 ds_read2st64_b32=56
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(17)
  ds_wrxchg2_rtn_b32=46 ds_wrxchg2st64_rtn_b32=47
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(17)
  ds_add_rtn_u64=96 ds_sub_rtn_u64=97 ds_rsub_rtn_u64=98 ds_inc_rtn_u64=99 ds_dec_rtn_u64=100 ds_min_rtn_i64=101
  ds_max_rtn_i64=102 ds_min_rtn_u64=103 ds_max_rtn_u64=104 ds_and_rtn_b64=105 ds_or_rtn_b64=106 ds_xor_rtn_b64=107
  ds_wrxchg_rtn_b64=109 ds_min_rtn_f64=114 ds_max_rtn_f64=115 ds_condxchg32_rtn_b64=126
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(17)
  ds_mskor_rtn_b64=108 ds_cmpst_rtn_b64=112 ds_cmpst_rtn_f64=113
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_read_b96=254
ds vdst(4,vgpr) vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_read_b128=255
ds vdst(4,vgpr) vaddr(1,vgpr) offset0 offset1 gds(17)
  ds_read2_b64=119 ds_read2st64_b64=120
ds vdst(4,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(17)
  ds_wrxchg2_rtn_b64=110 ds_wrxchg2st64_rtn_b64=111
exp export done(11,plain) compr(10,plain) vm(12)
  exp=0
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_atomic_swap=48 flat_atomic_add=50 flat_atomic_sub=51 flat_atomic_smin=53 flat_atomic_umin=54
  flat_atomic_smax=55 flat_atomic_umax=56 flat_atomic_and=57 flat_atomic_or=58 flat_atomic_xor=59 flat_atomic_inc=60
  flat_atomic_dec=61 flat_atomic_fmin=63 flat_atomic_fmax=64
flat vaddr(2,vgpr) vdata(1,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_store_byte=24 flat_store_byte_d16_hi=25 flat_store_short=26 flat_store_short_d16_hi=27 flat_store_dword=28
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_atomic_cmpswap=49 flat_atomic_fcmpswap=62 flat_atomic_swap_x2=80 flat_atomic_add_x2=82 flat_atomic_sub_x2=83
  flat_atomic_smin_x2=85 flat_atomic_umin_x2=86 flat_atomic_smax_x2=87 flat_atomic_umax_x2=88 flat_atomic_and_x2=89
  flat_atomic_or_x2=90 flat_atomic_xor_x2=91 flat_atomic_inc_x2=92 flat_atomic_dec_x2=93 flat_atomic_fmin_x2=95
  flat_atomic_fmax_x2=96
flat vaddr(2,vgpr) vdata(2,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_store_dwordx2=29
flat vaddr(2,vgpr) vdata(3,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_store_dwordx3=31
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_atomic_cmpswap_x2=81 flat_atomic_fcmpswap_x2=94
flat vaddr(2,vgpr) vdata(4,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_store_dwordx4=30
flat vdst(1,vgpr) vaddr(2,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_load_ubyte=8 flat_load_sbyte=9 flat_load_ushort=10 flat_load_sshort=11 flat_load_dword=12
  flat_load_ubyte_d16=32 flat_load_ubyte_d16_hi=33 flat_load_sbyte_d16=34 flat_load_sbyte_d16_hi=35
  flat_load_short_d16=36 flat_load_short_d16_hi=37
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) offset(0,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  flat_atomic_swap=48 flat_atomic_add=50 flat_atomic_sub=51 flat_atomic_smin=53 flat_atomic_umin=54
  flat_atomic_smax=55 flat_atomic_umax=56 flat_atomic_and=57 flat_atomic_or=58 flat_atomic_xor=59 flat_atomic_inc=60
  flat_atomic_dec=61 flat_atomic_fmin=63 flat_atomic_fmax=64
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  flat_atomic_cmpswap=49 flat_atomic_fcmpswap=62
flat vdst(2,vgpr) vaddr(2,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_load_dwordx2=13
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) offset(0,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  flat_atomic_swap_x2=80 flat_atomic_add_x2=82 flat_atomic_sub_x2=83 flat_atomic_smin_x2=85 flat_atomic_umin_x2=86
  flat_atomic_smax_x2=87 flat_atomic_umax_x2=88 flat_atomic_and_x2=89 flat_atomic_or_x2=90 flat_atomic_xor_x2=91
  flat_atomic_inc_x2=92 flat_atomic_dec_x2=93 flat_atomic_fmin_x2=95 flat_atomic_fmax_x2=96
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) offset(0,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  flat_atomic_cmpswap_x2=81 flat_atomic_fcmpswap_x2=94
flat vdst(3,vgpr) vaddr(2,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_load_dwordx3=15
flat vdst(4,vgpr) vaddr(2,vgpr) offset(0,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  flat_load_dwordx4=14
global vaddr(1,vgpr) saddr(2,scalar) offset(-2048,2047) cache(glc@16,slc@17,dlc@12) lds(required) fixed(0x2000,0)
  global_load_ubyte=8 global_load_sbyte=9 global_load_ushort=10 global_load_sshort=11 global_load_dword=12
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc,slc@17,dlc@12)
  global_atomic_swap=48 global_atomic_add=50 global_atomic_sub=51 global_atomic_smin=53 global_atomic_umin=54
  global_atomic_smax=55 global_atomic_umax=56 global_atomic_and=57 global_atomic_or=58 global_atomic_xor=59
  global_atomic_inc=60 global_atomic_dec=61 global_atomic_fmin=63 global_atomic_fmax=64
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_store_byte=24 global_store_byte_d16_hi=25 global_store_short=26 global_store_short_d16_hi=27
  global_store_dword=28
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc,slc@17,dlc@12)
  global_atomic_cmpswap=49 global_atomic_fcmpswap=62 global_atomic_swap_x2=80 global_atomic_add_x2=82
  global_atomic_sub_x2=83 global_atomic_smin_x2=85 global_atomic_umin_x2=86 global_atomic_smax_x2=87
  global_atomic_umax_x2=88 global_atomic_and_x2=89 global_atomic_or_x2=90 global_atomic_xor_x2=91
  global_atomic_inc_x2=92 global_atomic_dec_x2=93 global_atomic_fmin_x2=95 global_atomic_fmax_x2=96
global vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_store_dwordx2=29
global vaddr(1,vgpr) vdata(3,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_store_dwordx3=31
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc,slc@17,dlc@12)
  global_atomic_cmpswap_x2=81 global_atomic_fcmpswap_x2=94
global vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_store_dwordx4=30
global vaddr(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) lds(required) fixed(0x2000,0x7d0000)
  global_load_ubyte=8 global_load_sbyte=9 global_load_ushort=10 global_load_sshort=11 global_load_dword=12
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  global_atomic_swap=48 global_atomic_add=50 global_atomic_sub=51 global_atomic_smin=53 global_atomic_umin=54
  global_atomic_smax=55 global_atomic_umax=56 global_atomic_and=57 global_atomic_or=58 global_atomic_xor=59
  global_atomic_inc=60 global_atomic_dec=61 global_atomic_fmin=63 global_atomic_fmax=64
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_store_byte=24 global_store_byte_d16_hi=25 global_store_short=26 global_store_short_d16_hi=27
  global_store_dword=28
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-2048,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  global_atomic_cmpswap=49 global_atomic_fcmpswap=62 global_atomic_swap_x2=80 global_atomic_add_x2=82
  global_atomic_sub_x2=83 global_atomic_smin_x2=85 global_atomic_umin_x2=86 global_atomic_smax_x2=87
  global_atomic_umax_x2=88 global_atomic_and_x2=89 global_atomic_or_x2=90 global_atomic_xor_x2=91
  global_atomic_inc_x2=92 global_atomic_dec_x2=93 global_atomic_fmin_x2=95 global_atomic_fmax_x2=96
global vaddr(2,vgpr) vdata(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_store_dwordx2=29
global vaddr(2,vgpr) vdata(3,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_store_dwordx3=31
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-2048,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  global_atomic_cmpswap_x2=81 global_atomic_fcmpswap_x2=94
global vaddr(2,vgpr) vdata(4,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_store_dwordx4=30
global vdst(1,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_load_ubyte=8 global_load_sbyte=9 global_load_ushort=10 global_load_sshort=11 global_load_dword=12
  global_load_ubyte_d16=32 global_load_ubyte_d16_hi=33 global_load_sbyte_d16=34 global_load_sbyte_d16_hi=35
  global_load_short_d16=36 global_load_short_d16_hi=37
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0)
  global_atomic_swap=48 global_atomic_add=50 global_atomic_sub=51 global_atomic_smin=53 global_atomic_umin=54
  global_atomic_smax=55 global_atomic_umax=56 global_atomic_and=57 global_atomic_or=58 global_atomic_xor=59
  global_atomic_inc=60 global_atomic_dec=61 global_atomic_fmin=63 global_atomic_fmax=64
global vdst(1,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0)
  global_atomic_cmpswap=49 global_atomic_fcmpswap=62
global vdst(1,vgpr) vaddr(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_load_ubyte=8 global_load_sbyte=9 global_load_ushort=10 global_load_sshort=11 global_load_dword=12
  global_load_ubyte_d16=32 global_load_ubyte_d16_hi=33 global_load_sbyte_d16=34 global_load_sbyte_d16_hi=35
  global_load_short_d16=36 global_load_short_d16_hi=37
global vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  global_atomic_swap=48 global_atomic_add=50 global_atomic_sub=51 global_atomic_smin=53 global_atomic_umin=54
  global_atomic_smax=55 global_atomic_umax=56 global_atomic_and=57 global_atomic_or=58 global_atomic_xor=59
  global_atomic_inc=60 global_atomic_dec=61 global_atomic_fmin=63 global_atomic_fmax=64
global vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  global_atomic_cmpswap=49 global_atomic_fcmpswap=62
global vdst(2,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_load_dwordx2=13
global vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0)
  global_atomic_swap_x2=80 global_atomic_add_x2=82 global_atomic_sub_x2=83 global_atomic_smin_x2=85
  global_atomic_umin_x2=86 global_atomic_smax_x2=87 global_atomic_umax_x2=88 global_atomic_and_x2=89
  global_atomic_or_x2=90 global_atomic_xor_x2=91 global_atomic_inc_x2=92 global_atomic_dec_x2=93
  global_atomic_fmin_x2=95 global_atomic_fmax_x2=96
global vdst(2,vgpr) vaddr(1,vgpr) vdata(4,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0)
  global_atomic_cmpswap_x2=81 global_atomic_fcmpswap_x2=94
global vdst(2,vgpr) vaddr(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_load_dwordx2=13
global vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) off offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  global_atomic_swap_x2=80 global_atomic_add_x2=82 global_atomic_sub_x2=83 global_atomic_smin_x2=85
  global_atomic_umin_x2=86 global_atomic_smax_x2=87 global_atomic_umax_x2=88 global_atomic_and_x2=89
  global_atomic_or_x2=90 global_atomic_xor_x2=91 global_atomic_inc_x2=92 global_atomic_dec_x2=93
  global_atomic_fmin_x2=95 global_atomic_fmax_x2=96
global vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) off offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  global_atomic_cmpswap_x2=81 global_atomic_fcmpswap_x2=94
global vdst(3,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_load_dwordx3=15
global vdst(3,vgpr) vaddr(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_load_dwordx3=15
global vdst(4,vgpr) vaddr(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_load_dwordx4=14
global vdst(4,vgpr) vaddr(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_load_dwordx4=14
mimg off imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample=32 image_sample_lz=39
mimg off imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_cl=33 image_sample_l=36
mimg off imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_b=37 image_sample_c=40 image_sample_c_lz=47 image_sample_o=48 image_sample_lz_o=55
mimg off imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_b_cl=38 image_sample_c_cl=41 image_sample_c_l=44 image_sample_cl_o=49 image_sample_l_o=52
mimg off imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_d_g16=34 image_sample_cd_g16=104
mimg off imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_d_cl_g16=35 image_sample_cd_cl_g16=105
mimg off imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_d=34 image_sample_cd=104
mimg off imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_d_cl=35 image_sample_cd_cl=105
mimg off imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_b_cl=46 image_sample_b_cl_o=54 image_sample_c_cl_o=57 image_sample_c_l_o=60
mimg off imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_b=45 image_sample_b_o=53 image_sample_c_o=56 image_sample_c_lz_o=63
mimg off imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_c_d_g16=42 image_sample_d_o_g16=50 image_sample_c_cd_g16=106 image_sample_cd_o_g16=108
mimg off imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_b_cl_o=62
mimg off imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_c_d_cl_g16=43 image_sample_d_cl_o_g16=51 image_sample_c_cd_cl_g16=107 image_sample_cd_cl_o_g16=109
mimg off imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_d=42 image_sample_d_o=50 image_sample_c_cd=106 image_sample_cd_o=108
mimg off imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_d_cl=43 image_sample_d_cl_o=51 image_sample_c_cd_cl=107 image_sample_cd_cl_o=109
mimg off imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_b_o=61
mimg off imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_c_d_o_g16=58 image_sample_c_cd_o_g16=110
mimg off imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap alias
  image_sample_c_d_cl_o_g16=59 image_sample_c_cd_cl_o_g16=111
mimg off imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_d_o=58 image_sample_c_cd_o=110
mimg off imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap alias
  image_sample_c_d_cl_o=59 image_sample_c_cd_cl_o=111
mimg pixels(1,vgpr,atomic,widths=1:2:3) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask(1,3) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_atomic_swap=15 image_atomic_add=17 image_atomic_sub=18 image_atomic_smin=20 image_atomic_umin=21
  image_atomic_smax=22 image_atomic_umax=23 image_atomic_and=24 image_atomic_or=25 image_atomic_xor=26
  image_atomic_inc=27 image_atomic_dec=28 image_atomic_fmin=30 image_atomic_fmax=31
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1,sizes=1:1:1:1:1:1:1:1,sizes16=1:1:1:1:1:1:1:1) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_get_resinfo=14
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) gap
  image_get_lod=96
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_load_pck=2 image_load_pck_sgn=3
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_load_mip_pck=4 image_load_mip_pck_sgn=5
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample=32 image_sample_lz=39
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63)
  image_load=0
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63)
  image_load_mip=1
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_cl=33 image_sample_l=36
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_b=37 image_sample_c=40 image_sample_c_lz=47 image_sample_o=48 image_sample_lz_o=55
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_b_cl=38 image_sample_c_cl=41 image_sample_c_l=44 image_sample_cl_o=49 image_sample_l_o=52
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_d_g16=34 image_sample_cd_g16=104
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_d_cl_g16=35 image_sample_cd_cl_g16=105
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_d=34 image_sample_cd=104
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_d_cl=35 image_sample_cd_cl=105
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_b_cl=46 image_sample_b_cl_o=54 image_sample_c_cl_o=57 image_sample_c_l_o=60
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_b=45 image_sample_b_o=53 image_sample_c_o=56 image_sample_c_lz_o=63
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_c_d_g16=42 image_sample_d_o_g16=50 image_sample_c_cd_g16=106 image_sample_cd_o_g16=108
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_b_cl_o=62
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_c_d_cl_g16=43 image_sample_d_cl_o_g16=51 image_sample_c_cd_cl_g16=107 image_sample_cd_cl_o_g16=109
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_d=42 image_sample_d_o=50 image_sample_c_cd=106 image_sample_cd_o=108
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_d_cl=43 image_sample_d_cl_o=51 image_sample_c_cd_cl=107 image_sample_cd_cl_o=109
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_b_o=61
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_c_d_o_g16=58 image_sample_c_cd_o_g16=110
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0) gap
  image_sample_c_d_cl_o_g16=59 image_sample_c_cd_cl_o_g16=111
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_d_o=58 image_sample_c_cd_o=110
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_sample_c_d_cl_o=59 image_sample_c_cd_cl_o=111
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_store_pck=10
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_store_mip_pck=11
mimg pixels(1,vgpr,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63)
  image_store=8
mimg pixels(1,vgpr,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63)
  image_store_mip=9
mimg pixels(2,vgpr,atomic,widths=2:3:4:5) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask(1,3,15) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17)
  image_atomic_cmpswap=16 image_atomic_fcmpswap=29
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists=2:3) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4=64 image_gather4_lz=71 image_gather4h=97
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_cl=65 image_gather4_l=68
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists=2:3:4) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_b=69 image_gather4_c=72 image_gather4_c_lz=79 image_gather4_o=80 image_gather4_lz_o=87
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_b_cl=70 image_gather4_c_cl=73 image_gather4_c_l=76 image_gather4_cl_o=81 image_gather4_l_o=84
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_c_b_cl=78 image_gather4_b_cl_o=86 image_gather4_c_cl_o=89 image_gather4_c_l_o=92
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_c_b=77 image_gather4_b_o=85 image_gather4_c_o=88 image_gather4_c_lz_o=95
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_c_b_cl_o=94
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6) srsrc(8,scalar,-null) ssamp(4,scalar,-null) dmask(1,2,4,8) dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) gap
  image_gather4_c_b_o=93
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_store_format_x=4
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) fixed(0,0x200000)
  tbuffer_store_format_d16_x=4 tbuffer_store_format_d16_xy=5
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_load_format_x=0
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) fixed(0,0x200000)
  tbuffer_load_format_d16_x=0 tbuffer_load_format_d16_xy=1
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_store_format_xy=5
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) fixed(0,0x200000)
  tbuffer_store_format_d16_xyz=6 tbuffer_store_format_d16_xyzw=7
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_load_format_xy=1
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) fixed(0,0x200000)
  tbuffer_load_format_d16_xyz=2 tbuffer_load_format_d16_xyzw=3
mtbuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_store_format_xyz=6
mtbuf vdata(3,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_load_format_xyz=2
mtbuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_store_format_xyzw=7
mtbuf vdata(4,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  tbuffer_load_format_xyzw=3
mubuf
  buffer_gl0_inv=113 buffer_gl1_inv=114
mubuf bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) lds(required) fixed(0x10000,0)
  buffer_load_format_x=0 buffer_load_ubyte=8 buffer_load_sbyte=9 buffer_load_ushort=10 buffer_load_sshort=11
  buffer_load_dword=12
mubuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  buffer_store_format_x=4 buffer_store_byte=24 buffer_store_byte_d16_hi=25 buffer_store_short=26
  buffer_store_short_d16_hi=27 buffer_store_dword=28 buffer_store_format_d16_hi_x=39 buffer_store_format_d16_x=132
  buffer_store_format_d16_xy=133
mubuf vdata(1,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@nowhere)
  buffer_atomic_swap=48 buffer_atomic_add=50 buffer_atomic_sub=51 buffer_atomic_smin=53 buffer_atomic_umin=54
  buffer_atomic_smax=55 buffer_atomic_umax=56 buffer_atomic_and=57 buffer_atomic_or=58 buffer_atomic_xor=59
  buffer_atomic_inc=60 buffer_atomic_dec=61 buffer_atomic_fmin=63 buffer_atomic_fmax=64
mubuf vdata(1,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) tfe(55,plain)
  buffer_load_format_x=0 buffer_load_ubyte=8 buffer_load_sbyte=9 buffer_load_ushort=10 buffer_load_sshort=11
  buffer_load_dword=12 buffer_load_ubyte_d16=32 buffer_load_ubyte_d16_hi=33 buffer_load_sbyte_d16=34
  buffer_load_sbyte_d16_hi=35 buffer_load_short_d16=36 buffer_load_short_d16_hi=37 buffer_load_format_d16_hi_x=38
  buffer_load_format_d16_x=128 buffer_load_format_d16_xy=129
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  buffer_store_format_xy=5 buffer_store_dwordx2=29 buffer_store_format_d16_xyz=134 buffer_store_format_d16_xyzw=135
mubuf vdata(2,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@nowhere)
  buffer_atomic_cmpswap=49 buffer_atomic_fcmpswap=62 buffer_atomic_swap_x2=80 buffer_atomic_add_x2=82
  buffer_atomic_sub_x2=83 buffer_atomic_smin_x2=85 buffer_atomic_umin_x2=86 buffer_atomic_smax_x2=87
  buffer_atomic_umax_x2=88 buffer_atomic_and_x2=89 buffer_atomic_or_x2=90 buffer_atomic_xor_x2=91
  buffer_atomic_inc_x2=92 buffer_atomic_dec_x2=93 buffer_atomic_fmin_x2=95 buffer_atomic_fmax_x2=96
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) tfe(55,plain)
  buffer_load_format_xy=1 buffer_load_dwordx2=13 buffer_load_format_d16_xyz=130 buffer_load_format_d16_xyzw=131
mubuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  buffer_store_format_xyz=6 buffer_store_dwordx3=31
mubuf vdata(3,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) tfe(55,plain)
  buffer_load_format_xyz=2 buffer_load_dwordx3=15
mubuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15)
  buffer_store_format_xyzw=7 buffer_store_dwordx4=30
mubuf vdata(4,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@nowhere)
  buffer_atomic_cmpswap_x2=81 buffer_atomic_fcmpswap_x2=94
mubuf vdata(4,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@15) tfe(55,plain)
  buffer_load_format_xyzw=3 buffer_load_dwordx4=14
names data-formats
  BUF_DATA_FORMAT_8=1 BUF_DATA_FORMAT_INVALID=0 BUF_DATA_FORMAT_16=2 BUF_DATA_FORMAT_8_8=3 BUF_DATA_FORMAT_32=4
  BUF_DATA_FORMAT_16_16=5 BUF_DATA_FORMAT_10_11_11=6 BUF_DATA_FORMAT_11_11_10=7 BUF_DATA_FORMAT_10_10_10_2=8
  BUF_DATA_FORMAT_2_10_10_10=9 BUF_DATA_FORMAT_8_8_8_8=10 BUF_DATA_FORMAT_32_32=11 BUF_DATA_FORMAT_16_16_16_16=12
  BUF_DATA_FORMAT_32_32_32=13 BUF_DATA_FORMAT_32_32_32_32=14 BUF_DATA_FORMAT_RESERVED_15=15
names export-targets
  mrt0=0 mrt1=1 mrt2=2 mrt3=3 mrt4=4 mrt5=5 mrt6=6 mrt7=7 pos0=12 pos1=13 pos2=14 pos3=15 pos4=16 param0=32 param1=33
  param2=34 param3=35 param4=36 param5=37 param6=38 param7=39 param8=40 param9=41 param10=42 param11=43 param12=44
  param13=45 param14=46 param15=47 param16=48 param17=49 param18=50 param19=51 param20=52 param21=53 param22=54
  param23=55 param24=56 param25=57 param26=58 param27=59 param28=60 param29=61 param30=62 param31=63 mrtz=8 null=9
  prim=20
names number-formats
  BUF_NUM_FORMAT_UNORM=0 BUF_NUM_FORMAT_SNORM=1 BUF_NUM_FORMAT_USCALED=2 BUF_NUM_FORMAT_SSCALED=3
  BUF_NUM_FORMAT_UINT=4 BUF_NUM_FORMAT_SINT=5 BUF_NUM_FORMAT_RESERVED_6=6 BUF_NUM_FORMAT_FLOAT=7
names unified-formats
  BUF_FMT_8_UNORM=1 BUF_FMT_INVALID=0 BUF_FMT_8_SNORM=2 BUF_FMT_8_USCALED=3 BUF_FMT_8_SSCALED=4 BUF_FMT_8_UINT=5
  BUF_FMT_8_SINT=6 BUF_FMT_16_UNORM=7 BUF_FMT_16_SNORM=8 BUF_FMT_16_USCALED=9 BUF_FMT_16_SSCALED=10 BUF_FMT_16_UINT=11
  BUF_FMT_16_SINT=12 BUF_FMT_16_FLOAT=13 BUF_FMT_8_8_UNORM=14 BUF_FMT_8_8_SNORM=15 BUF_FMT_8_8_USCALED=16
  BUF_FMT_8_8_SSCALED=17 BUF_FMT_8_8_UINT=18 BUF_FMT_8_8_SINT=19 BUF_FMT_32_UINT=20 BUF_FMT_32_SINT=21
  BUF_FMT_32_FLOAT=22 BUF_FMT_16_16_UNORM=23 BUF_FMT_16_16_SNORM=24 BUF_FMT_16_16_USCALED=25 BUF_FMT_16_16_SSCALED=26
  BUF_FMT_16_16_UINT=27 BUF_FMT_16_16_SINT=28 BUF_FMT_16_16_FLOAT=29 BUF_FMT_10_11_11_UNORM=30
  BUF_FMT_10_11_11_SNORM=31 BUF_FMT_10_11_11_USCALED=32 BUF_FMT_10_11_11_SSCALED=33 BUF_FMT_10_11_11_UINT=34
  BUF_FMT_10_11_11_SINT=35 BUF_FMT_10_11_11_FLOAT=36 BUF_FMT_11_11_10_UNORM=37 BUF_FMT_11_11_10_SNORM=38
  BUF_FMT_11_11_10_USCALED=39 BUF_FMT_11_11_10_SSCALED=40 BUF_FMT_11_11_10_UINT=41 BUF_FMT_11_11_10_SINT=42
  BUF_FMT_11_11_10_FLOAT=43 BUF_FMT_10_10_10_2_UNORM=44 BUF_FMT_10_10_10_2_SNORM=45 BUF_FMT_10_10_10_2_USCALED=46
  BUF_FMT_10_10_10_2_SSCALED=47 BUF_FMT_10_10_10_2_UINT=48 BUF_FMT_10_10_10_2_SINT=49 BUF_FMT_2_10_10_10_UNORM=50
  BUF_FMT_2_10_10_10_SNORM=51 BUF_FMT_2_10_10_10_USCALED=52 BUF_FMT_2_10_10_10_SSCALED=53 BUF_FMT_2_10_10_10_UINT=54
  BUF_FMT_2_10_10_10_SINT=55 BUF_FMT_8_8_8_8_UNORM=56 BUF_FMT_8_8_8_8_SNORM=57 BUF_FMT_8_8_8_8_USCALED=58
  BUF_FMT_8_8_8_8_SSCALED=59 BUF_FMT_8_8_8_8_UINT=60 BUF_FMT_8_8_8_8_SINT=61 BUF_FMT_32_32_UINT=62
  BUF_FMT_32_32_SINT=63 BUF_FMT_32_32_FLOAT=64 BUF_FMT_16_16_16_16_UNORM=65 BUF_FMT_16_16_16_16_SNORM=66
  BUF_FMT_16_16_16_16_USCALED=67 BUF_FMT_16_16_16_16_SSCALED=68 BUF_FMT_16_16_16_16_UINT=69
  BUF_FMT_16_16_16_16_SINT=70 BUF_FMT_16_16_16_16_FLOAT=71 BUF_FMT_32_32_32_UINT=72 BUF_FMT_32_32_32_SINT=73
  BUF_FMT_32_32_32_FLOAT=74 BUF_FMT_32_32_32_32_UINT=75 BUF_FMT_32_32_32_32_SINT=76 BUF_FMT_32_32_32_32_FLOAT=77
scratch off off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) lds(required) fixed(0x2000,0x7f0000)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
scratch off saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12) lds(required) fixed(0x2000,0)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
scratch off vdata(1,vgpr) saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_store_byte=24 scratch_store_byte_d16_hi=25 scratch_store_short=26 scratch_store_short_d16_hi=27
  scratch_store_dword=28
scratch off vdata(2,vgpr) saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_store_dwordx2=29
scratch off vdata(3,vgpr) saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_store_dwordx3=31
scratch off vdata(4,vgpr) saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_store_dwordx4=30
scratch vaddr(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) lds(required) fixed(0x2000,0x7d0000)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
scratch vaddr(1,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_store_byte=24 scratch_store_byte_d16_hi=25 scratch_store_short=26 scratch_store_short_d16_hi=27
  scratch_store_dword=28
scratch vaddr(1,vgpr) vdata(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_store_dwordx2=29
scratch vaddr(1,vgpr) vdata(3,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_store_dwordx3=31
scratch vaddr(1,vgpr) vdata(4,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_store_dwordx4=30
scratch vdst(1,vgpr) off saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
  scratch_load_ubyte_d16=32 scratch_load_ubyte_d16_hi=33 scratch_load_sbyte_d16=34 scratch_load_sbyte_d16_hi=35
  scratch_load_short_d16=36 scratch_load_short_d16_hi=37
scratch vdst(1,vgpr) vaddr(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
  scratch_load_ubyte_d16=32 scratch_load_ubyte_d16_hi=33 scratch_load_sbyte_d16=34 scratch_load_sbyte_d16_hi=35
  scratch_load_short_d16=36 scratch_load_short_d16_hi=37
scratch vdst(2,vgpr) off saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_load_dwordx2=13
scratch vdst(2,vgpr) vaddr(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_load_dwordx2=13
scratch vdst(3,vgpr) off saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_load_dwordx3=15
scratch vdst(3,vgpr) vaddr(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_load_dwordx3=15
scratch vdst(4,vgpr) off saddr(1,scalar,-exec_hi) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  scratch_load_dwordx4=14
scratch vdst(4,vgpr) vaddr(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  scratch_load_dwordx4=14
smem
  s_gl1_inv=31 s_dcache_inv=32
smem number(7) sbase(2,scalar) immediate(-1048576,1048575,optional,null) fixed(0,0xfa000000)
  s_atc_probe=38
smem number(7) sbase(2,scalar) soffset(1,scalar)
  s_atc_probe=38
smem number(7) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575)
  s_atc_probe=38
smem number(7) sbase(4,scalar,-null) immediate(0,1048575,optional,null) fixed(0,0xfa000000)
  s_atc_probe_buffer=39
smem number(7) sbase(4,scalar,-null) soffset(1,scalar)
  s_atc_probe_buffer=39
smem number(7) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575)
  s_atc_probe_buffer=39
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_load_dword=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_load_dword=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_load_dword=8
smem sdata(16,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_load_dwordx16=4
smem sdata(16,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_load_dwordx16=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx16=12
smem sdata(16,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx16=12
smem sdata(2,scalar,-exec,out)
  s_memtime=36 s_memrealtime=37
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_load_dwordx2=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx2=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx2=9
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_load_dwordx4=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx4=10
smem sdata(4,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx4=10
smem sdata(8,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_load_dwordx8=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx8=11
smem sdata(8,scalar,out) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_load_dwordx8=11
vintrp vdst(1,vgpr) parameter(vsrc) attribute suffixes(_e32,none)
  v_interp_mov_f32=2
vintrp vdst(1,vgpr) vsrc(1,vgpr) attribute suffixes(_e32,none)
  v_interp_p1_f32=0
vintrp vdst(1,vgpr,inout) vsrc(1,vgpr) attribute suffixes(_e32,none)
  v_interp_p2_f32=1
vintrp_e64 vdst(1,vgpr) parameter(src1) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_mov_f32=514
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_p1_f32=512
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute high(40) clamp(15) omod(59) suffixes(none,_e64)
  v_interp_p1ll_f16=834
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute src2(1,vgpr,neg@63,abs@10) high(40) clamp(15) omod(59) suffixes(none,_e64)
  v_interp_p1lv_f16=835
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute src2(1,vgpr,neg@63,abs@10) high(40) clamp(15) suffixes(none,_e64)
  v_interp_p2_f16=858
vintrp_e64 vdst(1,vgpr,inout) src1(1,vgpr,neg@62,abs@9) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_p2_f32=513

@ gfx1013/32 gfx1013/64 gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-3-generic/32 gfx10-3-generic/64
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4,sizes=0:0:0:0:0:0:3:4,sizes16=0:0:0:0:0:0:2:2,lists=2:3:4) srsrc(8,scalar,-null) dmask dim unorm(12) cache(glc@13,slc@25,dlc@7) r128(15) a16(62) tfe(16) lwe(17) d16(63) fixed(0x1,0)
  image_msaa_load=0
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:1:1:1:1:1:1) srsrc(4,scalar,-null) a16(required) fixed(0x9f01,0x40000000)
  image_bvh_intersect_ray=102
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:1:1:1:1:1:1:1) srsrc(4,scalar,-null) a16(required) fixed(0x9f01,0x40000000)
  image_bvh64_intersect_ray=103
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:1:1:1:1:1:1:1:1:1) srsrc(4,scalar,-null) a16 fixed(0x9f01,0)
  image_bvh_intersect_ray=102
mimg vdata(4,vgpr,out) imageAddress(parts=1:1:1:1:1:1:1:1:1:1:1:1) srsrc(4,scalar,-null) a16 fixed(0x9f01,0)
  image_bvh64_intersect_ray=103
mimg vdata(4,vgpr,out) vaddr(11,vgpr) srsrc(4,scalar,-null) a16 fixed(0x9f01,0)
  image_bvh_intersect_ray=102
mimg vdata(4,vgpr,out) vaddr(12,vgpr) srsrc(4,scalar,-null) a16 fixed(0x9f01,0)
  image_bvh64_intersect_ray=103
mimg vdata(4,vgpr,out) vaddr(8,vgpr) srsrc(4,scalar,-null) a16(required) fixed(0x9f01,0x40000000)
  image_bvh_intersect_ray=102
mimg vdata(4,vgpr,out) vaddr(9,vgpr) srsrc(4,scalar,-null) a16(required) fixed(0x9f01,0x40000000)
  image_bvh64_intersect_ray=103

@ gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-3-generic/32 gfx10-3-generic/64
global vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc,slc@17,dlc@12)
  global_atomic_csub=52
global vaddr(2,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc,slc@17,dlc@12) fixed(0,0x7d0000)
  global_atomic_csub=52
global vdata(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_store_dword_addtid=23
global vdata(1,vgpr) saddr(2,scalar) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_store_dword_addtid=23
global vdst(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7d0000)
  global_load_dword_addtid=22
global vdst(1,vgpr) saddr(2,scalar) offset(-2048,2047) cache(glc@16,slc@17,dlc@12)
  global_load_dword_addtid=22
global vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) saddr(2,scalar,-exec,-null) offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0)
  global_atomic_csub=52
global vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) off offset(-2048,2047) cache(glc!,slc@17,dlc@12) fixed(0x10000,0x7d0000)
  global_atomic_csub=52
mubuf vdata(1,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar,-null) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54,dlc@nowhere)
  buffer_atomic_csub=52
scratch off vdata(1,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_store_byte=24 scratch_store_byte_d16_hi=25 scratch_store_short=26 scratch_store_short_d16_hi=27
  scratch_store_dword=28
scratch off vdata(2,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_store_dwordx2=29
scratch off vdata(3,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_store_dwordx3=31
scratch off vdata(4,vgpr) off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_store_dwordx4=30
scratch vdst(1,vgpr) off off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_load_ubyte=8 scratch_load_sbyte=9 scratch_load_ushort=10 scratch_load_sshort=11 scratch_load_dword=12
  scratch_load_ubyte_d16=32 scratch_load_ubyte_d16_hi=33 scratch_load_sbyte_d16=34 scratch_load_sbyte_d16_hi=35
  scratch_load_short_d16=36 scratch_load_short_d16_hi=37
scratch vdst(2,vgpr) off off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_load_dwordx2=13
scratch vdst(3,vgpr) off off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_load_dwordx3=15
scratch vdst(4,vgpr) off off offset(-2048,2047) cache(glc@16,slc@17,dlc@12) fixed(0,0x7f0000)
  scratch_load_dwordx4=14

@ gfx1010/32 gfx1010/64 gfx1011/32 gfx1011/64 gfx1012/32 gfx1012/64 gfx1013/32 gfx1013/64 gfx10-1-generic/32 gfx10-1-generic/64
ds vaddr(1,vgpr) offset(0,65535) gds(17)
  ds_add_src2_u32=128 ds_sub_src2_u32=129 ds_rsub_src2_u32=130 ds_inc_src2_u32=131 ds_dec_src2_u32=132
  ds_min_src2_i32=133 ds_max_src2_i32=134 ds_min_src2_u32=135 ds_max_src2_u32=136 ds_and_src2_b32=137
  ds_or_src2_b32=138 ds_xor_src2_b32=139 ds_write_src2_b32=141 ds_min_src2_f32=146 ds_max_src2_f32=147
  ds_add_src2_f32=149 ds_add_src2_u64=192 ds_sub_src2_u64=193 ds_rsub_src2_u64=194 ds_inc_src2_u64=195
  ds_dec_src2_u64=196 ds_min_src2_i64=197 ds_max_src2_i64=198 ds_min_src2_u64=199 ds_max_src2_u64=200
  ds_and_src2_b64=201 ds_or_src2_b64=202 ds_xor_src2_b64=203 ds_write_src2_b64=205 ds_min_src2_f64=210
  ds_max_src2_f64=211
smem
  s_dcache_wb=33
smem sbase(2,scalar) immediate(-1048576,1048575,optional,null) fixed(0,0xfa000000)
  s_dcache_discard=40 s_dcache_discard_x2=41
smem sbase(2,scalar) soffset(1,scalar)
  s_dcache_discard=40 s_dcache_discard_x2=41
smem sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575)
  s_dcache_discard=40 s_dcache_discard_x2=41
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_store_dword=16 s_scratch_store_dword=21
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_store_dword=16 s_scratch_store_dword=21
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_store_dword=16 s_scratch_store_dword=21
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_store_dword=24
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_store_dword=24
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_store_dword=24
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_atomic_swap=128 s_atomic_add=130 s_atomic_sub=131 s_atomic_smin=132 s_atomic_umin=133 s_atomic_smax=134
  s_atomic_umax=135 s_atomic_and=136 s_atomic_or=137 s_atomic_xor=138 s_atomic_inc=139 s_atomic_dec=140
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_atomic_swap=128 s_atomic_add=130 s_atomic_sub=131 s_atomic_smin=132 s_atomic_umin=133 s_atomic_smax=134
  s_atomic_umax=135 s_atomic_and=136 s_atomic_or=137 s_atomic_xor=138 s_atomic_inc=139 s_atomic_dec=140
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_atomic_swap=128 s_atomic_add=130 s_atomic_sub=131 s_atomic_smin=132 s_atomic_umin=133 s_atomic_smax=134
  s_atomic_umax=135 s_atomic_and=136 s_atomic_or=137 s_atomic_xor=138 s_atomic_inc=139 s_atomic_dec=140
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_atomic_swap=64 s_buffer_atomic_add=66 s_buffer_atomic_sub=67 s_buffer_atomic_smin=68
  s_buffer_atomic_umin=69 s_buffer_atomic_smax=70 s_buffer_atomic_umax=71 s_buffer_atomic_and=72 s_buffer_atomic_or=73
  s_buffer_atomic_xor=74 s_buffer_atomic_inc=75 s_buffer_atomic_dec=76
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_swap=64 s_buffer_atomic_add=66 s_buffer_atomic_sub=67 s_buffer_atomic_smin=68
  s_buffer_atomic_umin=69 s_buffer_atomic_smax=70 s_buffer_atomic_umax=71 s_buffer_atomic_and=72 s_buffer_atomic_or=73
  s_buffer_atomic_xor=74 s_buffer_atomic_inc=75 s_buffer_atomic_dec=76
smem sdata(1,scalar,-exec,-exec_hi,-m0,atomic) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_swap=64 s_buffer_atomic_add=66 s_buffer_atomic_sub=67 s_buffer_atomic_smin=68
  s_buffer_atomic_umin=69 s_buffer_atomic_smax=70 s_buffer_atomic_umax=71 s_buffer_atomic_and=72 s_buffer_atomic_or=73
  s_buffer_atomic_xor=74 s_buffer_atomic_inc=75 s_buffer_atomic_dec=76
smem sdata(1,scalar,-exec,-exec_hi,-m0,out)
  s_get_waveid_in_workgroup=42
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_scratch_load_dword=5
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_scratch_load_dword=5
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_scratch_load_dword=5
smem sdata(2,scalar,-exec) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_store_dwordx2=17 s_scratch_store_dwordx2=22
smem sdata(2,scalar,-exec) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_store_dwordx2=17 s_scratch_store_dwordx2=22
smem sdata(2,scalar,-exec) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_store_dwordx2=17 s_scratch_store_dwordx2=22
smem sdata(2,scalar,-exec) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_store_dwordx2=25
smem sdata(2,scalar,-exec) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_store_dwordx2=25
smem sdata(2,scalar,-exec) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_store_dwordx2=25
smem sdata(2,scalar,-exec,atomic) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_atomic_cmpswap=129 s_atomic_swap_x2=160 s_atomic_add_x2=162 s_atomic_sub_x2=163 s_atomic_smin_x2=164
  s_atomic_umin_x2=165 s_atomic_smax_x2=166 s_atomic_umax_x2=167 s_atomic_and_x2=168 s_atomic_or_x2=169
  s_atomic_xor_x2=170 s_atomic_inc_x2=171 s_atomic_dec_x2=172
smem sdata(2,scalar,-exec,atomic) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_atomic_cmpswap=129 s_atomic_swap_x2=160 s_atomic_add_x2=162 s_atomic_sub_x2=163 s_atomic_smin_x2=164
  s_atomic_umin_x2=165 s_atomic_smax_x2=166 s_atomic_umax_x2=167 s_atomic_and_x2=168 s_atomic_or_x2=169
  s_atomic_xor_x2=170 s_atomic_inc_x2=171 s_atomic_dec_x2=172
smem sdata(2,scalar,-exec,atomic) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_atomic_cmpswap=129 s_atomic_swap_x2=160 s_atomic_add_x2=162 s_atomic_sub_x2=163 s_atomic_smin_x2=164
  s_atomic_umin_x2=165 s_atomic_smax_x2=166 s_atomic_umax_x2=167 s_atomic_and_x2=168 s_atomic_or_x2=169
  s_atomic_xor_x2=170 s_atomic_inc_x2=171 s_atomic_dec_x2=172
smem sdata(2,scalar,-exec,atomic) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_atomic_cmpswap=65 s_buffer_atomic_swap_x2=96 s_buffer_atomic_add_x2=98 s_buffer_atomic_sub_x2=99
  s_buffer_atomic_smin_x2=100 s_buffer_atomic_umin_x2=101 s_buffer_atomic_smax_x2=102 s_buffer_atomic_umax_x2=103
  s_buffer_atomic_and_x2=104 s_buffer_atomic_or_x2=105 s_buffer_atomic_xor_x2=106 s_buffer_atomic_inc_x2=107
  s_buffer_atomic_dec_x2=108
smem sdata(2,scalar,-exec,atomic) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_cmpswap=65 s_buffer_atomic_swap_x2=96 s_buffer_atomic_add_x2=98 s_buffer_atomic_sub_x2=99
  s_buffer_atomic_smin_x2=100 s_buffer_atomic_umin_x2=101 s_buffer_atomic_smax_x2=102 s_buffer_atomic_umax_x2=103
  s_buffer_atomic_and_x2=104 s_buffer_atomic_or_x2=105 s_buffer_atomic_xor_x2=106 s_buffer_atomic_inc_x2=107
  s_buffer_atomic_dec_x2=108
smem sdata(2,scalar,-exec,atomic) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_cmpswap=65 s_buffer_atomic_swap_x2=96 s_buffer_atomic_add_x2=98 s_buffer_atomic_sub_x2=99
  s_buffer_atomic_smin_x2=100 s_buffer_atomic_umin_x2=101 s_buffer_atomic_smax_x2=102 s_buffer_atomic_umax_x2=103
  s_buffer_atomic_and_x2=104 s_buffer_atomic_or_x2=105 s_buffer_atomic_xor_x2=106 s_buffer_atomic_inc_x2=107
  s_buffer_atomic_dec_x2=108
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_scratch_load_dwordx2=6
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_scratch_load_dwordx2=6
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_scratch_load_dwordx2=6
smem sdata(4,scalar) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_store_dwordx4=18 s_scratch_store_dwordx4=23
smem sdata(4,scalar) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_store_dwordx4=18 s_scratch_store_dwordx4=23
smem sdata(4,scalar) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_store_dwordx4=18 s_scratch_store_dwordx4=23
smem sdata(4,scalar) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_store_dwordx4=26
smem sdata(4,scalar) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_store_dwordx4=26
smem sdata(4,scalar) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_store_dwordx4=26
smem sdata(4,scalar,atomic) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_atomic_cmpswap_x2=161
smem sdata(4,scalar,atomic) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_atomic_cmpswap_x2=161
smem sdata(4,scalar,atomic) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_atomic_cmpswap_x2=161
smem sdata(4,scalar,atomic) sbase(4,scalar,-null) immediate(0,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_buffer_atomic_cmpswap_x2=97
smem sdata(4,scalar,atomic) sbase(4,scalar,-null) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_cmpswap_x2=97
smem sdata(4,scalar,atomic) sbase(4,scalar,-null) soffset(1,scalar) scalarOffset(0,1048575) cache(glc@16,slc,dlc@14)
  s_buffer_atomic_cmpswap_x2=97
smem sdata(4,scalar,out) sbase(2,scalar) immediate(-1048576,1048575,optional,null) cache(glc@16,slc,dlc@14) fixed(0,0xfa000000)
  s_scratch_load_dwordx4=7
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) cache(glc@16,slc,dlc@14)
  s_scratch_load_dwordx4=7
smem sdata(4,scalar,out) sbase(2,scalar) soffset(1,scalar) scalarOffset(-1048576,1048575) cache(glc@16,slc,dlc@14)
  s_scratch_load_dwordx4=7
`;
export default table;
