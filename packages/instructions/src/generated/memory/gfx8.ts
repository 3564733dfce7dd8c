// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx801/64 gfx802/64 gfx803/64 gfx805/64 gfx810/64
ds
  ds_nop=20
ds offset(0,65535) gds(required) fixed(0x10000,0)
  ds_gws_sema_release_all=152 ds_gws_sema_v=154 ds_gws_sema_p=156
ds vaddr(1,vgpr) offset(0,65535) gds(16)
  ds_add_src2_u32=128 ds_sub_src2_u32=129 ds_rsub_src2_u32=130 ds_inc_src2_u32=131 ds_dec_src2_u32=132
  ds_min_src2_i32=133 ds_max_src2_i32=134 ds_min_src2_u32=135 ds_max_src2_u32=136 ds_and_src2_b32=137
  ds_or_src2_b32=138 ds_xor_src2_b32=139 ds_write_src2_b32=141 ds_min_src2_f32=146 ds_max_src2_f32=147
  ds_add_src2_f32=149 ds_add_src2_u64=192 ds_sub_src2_u64=193 ds_rsub_src2_u64=194 ds_inc_src2_u64=195
  ds_dec_src2_u64=196 ds_min_src2_i64=197 ds_max_src2_i64=198 ds_min_src2_u64=199 ds_max_src2_u64=200
  ds_and_src2_b64=201 ds_or_src2_b64=202 ds_xor_src2_b64=203 ds_write_src2_b64=205 ds_min_src2_f64=210
  ds_max_src2_f64=211
ds vaddr(1,vgpr) offset(0,65535) gds(required) fixed(0x10000,0)
  ds_gws_init=153 ds_gws_sema_br=155 ds_gws_barrier=157
ds vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(16)
  ds_add_u32=0 ds_sub_u32=1 ds_rsub_u32=2 ds_inc_u32=3 ds_dec_u32=4 ds_min_i32=5 ds_max_i32=6 ds_min_u32=7
  ds_max_u32=8 ds_and_b32=9 ds_or_b32=10 ds_xor_b32=11 ds_write_b32=13 ds_min_f32=18 ds_max_f32=19 ds_add_f32=21
  ds_write_b8=30 ds_write_b16=31
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(16)
  ds_mskor_b32=12 ds_cmpst_b32=16 ds_cmpst_f32=17
ds vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(16)
  ds_write2_b32=14 ds_write2st64_b32=15
ds vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(16)
  ds_add_u64=64 ds_sub_u64=65 ds_rsub_u64=66 ds_inc_u64=67 ds_dec_u64=68 ds_min_i64=69 ds_max_i64=70 ds_min_u64=71
  ds_max_u64=72 ds_and_b64=73 ds_or_b64=74 ds_xor_b64=75 ds_write_b64=77 ds_min_f64=82 ds_max_f64=83
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(16)
  ds_mskor_b64=76 ds_cmpst_b64=80 ds_cmpst_f64=81
ds vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(16)
  ds_write2_b64=78 ds_write2st64_b64=79
ds vaddr(1,vgpr) vdata(3,vgpr) offset(0,65535) gds(16)
  ds_write_b96=222
ds vaddr(1,vgpr) vdata(4,vgpr) offset(0,65535) gds(16)
  ds_write_b128=223
ds vdst(1,vgpr) offset(0,65535) gds(16)
  ds_consume=189 ds_append=190
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(16)
  ds_read_b32=54 ds_read_i8=57 ds_read_u8=58 ds_read_i16=59 ds_read_u16=60
ds vdst(1,vgpr) vaddr(1,vgpr) offset(0,65535) gds(required) fixed(0x10000,0)
  ds_ordered_count=191
ds vdst(1,vgpr) vaddr(1,vgpr) swizzle gds(16)
  ds_swizzle_b32=61
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535)
  ds_permute_b32=62 ds_bpermute_b32=63
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) offset(0,65535) gds(16)
  ds_add_rtn_u32=32 ds_sub_rtn_u32=33 ds_rsub_rtn_u32=34 ds_inc_rtn_u32=35 ds_dec_rtn_u32=36 ds_min_rtn_i32=37
  ds_max_rtn_i32=38 ds_min_rtn_u32=39 ds_max_rtn_u32=40 ds_and_rtn_b32=41 ds_or_rtn_b32=42 ds_xor_rtn_b32=43
  ds_wrxchg_rtn_b32=45 ds_min_rtn_f32=50 ds_max_rtn_f32=51 ds_add_rtn_f32=53
ds vdst(1,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset(0,65535) gds(16)
  ds_mskor_rtn_b32=44 ds_cmpst_rtn_b32=48 ds_cmpst_rtn_f32=49 ds_wrap_rtn_b32=52
ds vdst(2,vgpr) vaddr(1,vgpr) offset(0,65535) gds(16)
  ds_read_b64=118
ds vdst(2,vgpr) vaddr(1,vgpr) offset0 offset1 gds(16)
  ds_read2_b32=55 ds_read2st64_b32=56
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(1,vgpr) vdata1(1,vgpr) offset0 offset1 gds(16)
  ds_wrxchg2_rtn_b32=46 ds_wrxchg2st64_rtn_b32=47
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) offset(0,65535) gds(16)
  ds_add_rtn_u64=96 ds_sub_rtn_u64=97 ds_rsub_rtn_u64=98 ds_inc_rtn_u64=99 ds_dec_rtn_u64=100 ds_min_rtn_i64=101
  ds_max_rtn_i64=102 ds_min_rtn_u64=103 ds_max_rtn_u64=104 ds_and_rtn_b64=105 ds_or_rtn_b64=106 ds_xor_rtn_b64=107
  ds_wrxchg_rtn_b64=109 ds_min_rtn_f64=114 ds_max_rtn_f64=115 ds_condxchg32_rtn_b64=126
ds vdst(2,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset(0,65535) gds(16)
  ds_mskor_rtn_b64=108 ds_cmpst_rtn_b64=112 ds_cmpst_rtn_f64=113
ds vdst(3,vgpr) vaddr(1,vgpr) offset(0,65535) gds(16)
  ds_read_b96=254
ds vdst(4,vgpr) vaddr(1,vgpr) offset(0,65535) gds(16)
  ds_read_b128=255
ds vdst(4,vgpr) vaddr(1,vgpr) offset0 offset1 gds(16)
  ds_read2_b64=119 ds_read2st64_b64=120
ds vdst(4,vgpr) vaddr(1,vgpr) vdata(2,vgpr) vdata1(2,vgpr) offset0 offset1 gds(16)
  ds_wrxchg2_rtn_b64=110 ds_wrxchg2st64_rtn_b64=111
exp export done(11,plain) compr(10,plain) vm(12)
  exp=0
flat vaddr(2,vgpr) vdata(1,vgpr) zeroOffset cache(glc,slc@17)
  flat_atomic_swap=64 flat_atomic_add=66 flat_atomic_sub=67 flat_atomic_smin=68 flat_atomic_umin=69
  flat_atomic_smax=70 flat_atomic_umax=71 flat_atomic_and=72 flat_atomic_or=73 flat_atomic_xor=74 flat_atomic_inc=75
  flat_atomic_dec=76
flat vaddr(2,vgpr) vdata(1,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_store_byte=24 flat_store_short=26 flat_store_dword=28
flat vaddr(2,vgpr) vdata(2,vgpr) zeroOffset cache(glc,slc@17)
  flat_atomic_cmpswap=65 flat_atomic_swap_x2=96 flat_atomic_add_x2=98 flat_atomic_sub_x2=99 flat_atomic_smin_x2=100
  flat_atomic_umin_x2=101 flat_atomic_smax_x2=102 flat_atomic_umax_x2=103 flat_atomic_and_x2=104 flat_atomic_or_x2=105
  flat_atomic_xor_x2=106 flat_atomic_inc_x2=107 flat_atomic_dec_x2=108
flat vaddr(2,vgpr) vdata(2,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_store_dwordx2=29
flat vaddr(2,vgpr) vdata(3,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_store_dwordx3=30
flat vaddr(2,vgpr) vdata(4,vgpr) zeroOffset cache(glc,slc@17)
  flat_atomic_cmpswap_x2=97
flat vaddr(2,vgpr) vdata(4,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_store_dwordx4=31
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(1,vgpr) zeroOffset cache(glc!,slc@17) fixed(0x10000,0)
  flat_atomic_swap=64 flat_atomic_add=66 flat_atomic_sub=67 flat_atomic_smin=68 flat_atomic_umin=69
  flat_atomic_smax=70 flat_atomic_umax=71 flat_atomic_and=72 flat_atomic_or=73 flat_atomic_xor=74 flat_atomic_inc=75
  flat_atomic_dec=76
flat vdst(1,vgpr) vaddr(2,vgpr) vdata(2,vgpr) zeroOffset cache(glc!,slc@17) fixed(0x10000,0)
  flat_atomic_cmpswap=65
flat vdst(1,vgpr) vaddr(2,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_load_ubyte=16 flat_load_sbyte=17 flat_load_ushort=18 flat_load_sshort=19 flat_load_dword=20
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(2,vgpr) zeroOffset cache(glc!,slc@17) fixed(0x10000,0)
  flat_atomic_swap_x2=96 flat_atomic_add_x2=98 flat_atomic_sub_x2=99 flat_atomic_smin_x2=100 flat_atomic_umin_x2=101
  flat_atomic_smax_x2=102 flat_atomic_umax_x2=103 flat_atomic_and_x2=104 flat_atomic_or_x2=105 flat_atomic_xor_x2=106
  flat_atomic_inc_x2=107 flat_atomic_dec_x2=108
flat vdst(2,vgpr) vaddr(2,vgpr) vdata(4,vgpr) zeroOffset cache(glc!,slc@17) fixed(0x10000,0)
  flat_atomic_cmpswap_x2=97
flat vdst(2,vgpr) vaddr(2,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_load_dwordx2=21
flat vdst(3,vgpr) vaddr(2,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_load_dwordx3=22
flat vdst(4,vgpr) vaddr(2,vgpr) zeroOffset cache(glc@16,slc@17)
  flat_load_dwordx4=23
mimg pixels(1,vgpr,atomic,widths=1:2:3) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask(1,3) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14)
  image_atomic_swap=16 image_atomic_add=18 image_atomic_sub=19 image_atomic_smin=20 image_atomic_umin=21
  image_atomic_smax=22 image_atomic_umax=23 image_atomic_and=24 image_atomic_or=25 image_atomic_xor=26
  image_atomic_inc=27 image_atomic_dec=28
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14)
  image_load_pck=2 image_load_pck_sgn=3 image_load_mip_pck=4 image_load_mip_pck_sgn=5 image_get_resinfo=14
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14)
  image_get_lod=96
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14)
  image_store_pck=10 image_store_mip_pck=11
mimg pixels(2,vgpr,atomic,widths=2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask(1,3,15) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14)
  image_atomic_cmpswap=17
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_x=4 tbuffer_store_format_d16_x=12
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_x=0 tbuffer_load_format_d16_x=8
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_xy=5
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_xy=1
mtbuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_xyz=6
mtbuf vdata(3,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_xyz=2
mtbuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_xyzw=7
mtbuf vdata(4,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_xyzw=3
mubuf
  buffer_wbinvl1=62 buffer_wbinvl1_vol=63
mubuf bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) lds(required) fixed(0x10000,0)
  buffer_load_format_x=0 buffer_load_ubyte=16 buffer_load_sbyte=17 buffer_load_ushort=18 buffer_load_sshort=19
  buffer_load_dword=20
mubuf srsrc(4,scalar) soffset(1,scalar,b32,inline) offset(0,4095,wraps) lds(required) cache(glc@14,slc@17) fixed(0x10000,0)
  buffer_store_lds_dword=61
mubuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_x=4 buffer_store_format_d16_x=12 buffer_store_byte=24 buffer_store_short=26
  buffer_store_dword=28
mubuf vdata(1,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_atomic_swap=64 buffer_atomic_add=66 buffer_atomic_sub=67 buffer_atomic_smin=68 buffer_atomic_umin=69
  buffer_atomic_smax=70 buffer_atomic_umax=71 buffer_atomic_and=72 buffer_atomic_or=73 buffer_atomic_xor=74
  buffer_atomic_inc=75 buffer_atomic_dec=76
mubuf vdata(1,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_x=0 buffer_load_format_d16_x=8 buffer_load_ubyte=16 buffer_load_sbyte=17 buffer_load_ushort=18
  buffer_load_sshort=19 buffer_load_dword=20
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_xy=5 buffer_store_dwordx2=29
mubuf vdata(2,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_atomic_cmpswap=65 buffer_atomic_swap_x2=96 buffer_atomic_add_x2=98 buffer_atomic_sub_x2=99
  buffer_atomic_smin_x2=100 buffer_atomic_umin_x2=101 buffer_atomic_smax_x2=102 buffer_atomic_umax_x2=103
  buffer_atomic_and_x2=104 buffer_atomic_or_x2=105 buffer_atomic_xor_x2=106 buffer_atomic_inc_x2=107
  buffer_atomic_dec_x2=108
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_xy=1 buffer_load_dwordx2=21
mubuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_xyz=6 buffer_store_dwordx3=30
mubuf vdata(3,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_xyz=2 buffer_load_dwordx3=22
mubuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_xyzw=7 buffer_store_dwordx4=31
mubuf vdata(4,vgpr,atomic) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_atomic_cmpswap_x2=97
mubuf vdata(4,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_xyzw=3 buffer_load_dwordx4=23
names data-formats
  BUF_DATA_FORMAT_8=1 BUF_DATA_FORMAT_INVALID=0 BUF_DATA_FORMAT_16=2 BUF_DATA_FORMAT_8_8=3 BUF_DATA_FORMAT_32=4
  BUF_DATA_FORMAT_16_16=5 BUF_DATA_FORMAT_10_11_11=6 BUF_DATA_FORMAT_11_11_10=7 BUF_DATA_FORMAT_10_10_10_2=8
  BUF_DATA_FORMAT_2_10_10_10=9 BUF_DATA_FORMAT_8_8_8_8=10 BUF_DATA_FORMAT_32_32=11 BUF_DATA_FORMAT_16_16_16_16=12
  BUF_DATA_FORMAT_32_32_32=13 BUF_DATA_FORMAT_32_32_32_32=14 BUF_DATA_FORMAT_RESERVED_15=15
names export-targets
  mrt0=0 mrt1=1 mrt2=2 mrt3=3 mrt4=4 mrt5=5 mrt6=6 mrt7=7 pos0=12 pos1=13 pos2=14 pos3=15 param0=32 param1=33
  param2=34 param3=35 param4=36 param5=37 param6=38 param7=39 param8=40 param9=41 param10=42 param11=43 param12=44
  param13=45 param14=46 param15=47 param16=48 param17=49 param18=50 param19=51 param20=52 param21=53 param22=54
  param23=55 param24=56 param25=57 param26=58 param27=59 param28=60 param29=61 param30=62 param31=63 mrtz=8 null=9
names number-formats
  BUF_NUM_FORMAT_UNORM=0 BUF_NUM_FORMAT_SNORM=1 BUF_NUM_FORMAT_USCALED=2 BUF_NUM_FORMAT_SSCALED=3
  BUF_NUM_FORMAT_UINT=4 BUF_NUM_FORMAT_SINT=5 BUF_NUM_FORMAT_RESERVED_6=6 BUF_NUM_FORMAT_FLOAT=7
smem
  s_dcache_inv=32 s_dcache_wb=33 s_dcache_inv_vol=34 s_dcache_wb_vol=35
smem number(7) sbase(2,scalar) immediate(0,1048575,optional) fixed(0x20000,0)
  s_atc_probe=38
smem number(7) sbase(2,scalar) soleOffset(1,scalar)
  s_atc_probe=38
smem number(7) sbase(4,scalar) immediate(0,1048575,optional) fixed(0x20000,0)
  s_atc_probe_buffer=39
smem number(7) sbase(4,scalar) soleOffset(1,scalar)
  s_atc_probe_buffer=39
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_store_dword=16
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_store_dword=16
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_store_dword=24
smem sdata(1,scalar,-exec,-exec_hi,-m0) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_store_dword=24
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_load_dword=0
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_load_dword=8
smem sdata(1,scalar,-exec,-exec_hi,-m0,out) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_load_dword=8
smem sdata(16,scalar,-ttmp,out) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_load_dwordx16=4
smem sdata(16,scalar,-ttmp,out) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_load_dwordx16=4
smem sdata(16,scalar,-ttmp,out) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_load_dwordx16=12
smem sdata(16,scalar,-ttmp,out) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_load_dwordx16=12
smem sdata(2,scalar,-exec) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_store_dwordx2=17
smem sdata(2,scalar,-exec) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_store_dwordx2=17
smem sdata(2,scalar,-exec) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_store_dwordx2=25
smem sdata(2,scalar,-exec) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_store_dwordx2=25
smem sdata(2,scalar,-exec,out)
  s_memtime=36 s_memrealtime=37
smem sdata(2,scalar,-exec,out) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_load_dwordx2=1
smem sdata(2,scalar,-exec,out) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_load_dwordx2=9
smem sdata(2,scalar,-exec,out) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_load_dwordx2=9
smem sdata(4,scalar) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_store_dwordx4=18
smem sdata(4,scalar) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_store_dwordx4=18
smem sdata(4,scalar) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_store_dwordx4=26
smem sdata(4,scalar) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_store_dwordx4=26
smem sdata(4,scalar,out) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_load_dwordx4=2
smem sdata(4,scalar,out) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_load_dwordx4=10
smem sdata(4,scalar,out) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_load_dwordx4=10
smem sdata(8,scalar,out) sbase(2,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(2,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_load_dwordx8=3
smem sdata(8,scalar,out) sbase(4,scalar) immediate(0,1048575,optional) cache(glc@16,slc) fixed(0x20000,0)
  s_buffer_load_dwordx8=11
smem sdata(8,scalar,out) sbase(4,scalar) soleOffset(1,scalar) cache(glc@16,slc)
  s_buffer_load_dwordx8=11
vintrp vdst(1,vgpr) parameter(vsrc) attribute suffixes(_e32,none)
  v_interp_mov_f32=2
vintrp vdst(1,vgpr) vsrc(1,vgpr) attribute suffixes(_e32,none)
  v_interp_p1_f32=0
vintrp vdst(1,vgpr,inout) vsrc(1,vgpr) attribute suffixes(_e32,none)
  v_interp_p2_f32=1
vintrp_e64 vdst(1,vgpr) parameter(src1) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_mov_f32=626
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_p1_f32=624
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute high(40) clamp(15) omod(59) suffixes(none,_e64)
  v_interp_p1ll_f16=628
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute src2(1,vgpr,neg@63,abs@10) high(40) clamp(15) omod(59) suffixes(none,_e64)
  v_interp_p1lv_f16=629
vintrp_e64 vdst(1,vgpr) src1(1,vgpr,neg@62,abs@9) attribute src2(1,vgpr,neg@63,abs@10) high(40) clamp(15) suffixes(none,_e64)
  v_interp_p2_f16=630
vintrp_e64 vdst(1,vgpr,inout) src1(1,vgpr,neg@62,abs@9) attribute clamp(15) omod(59) suffixes(_e64,none)
  v_interp_p2_f32=625

@ gfx801/64 gfx802/64 gfx803/64 gfx805/64
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_load=0 image_load_mip=1
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample=32 image_sample_cl=33 image_sample_l=36 image_sample_lz=39
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_b=37 image_sample_c=40 image_sample_c_lz=47 image_sample_o=48 image_sample_lz_o=55
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=2:3:4:5:6:7:8:9) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_d=34 image_sample_cd=104
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=2:3:4:5:6:7:8:9:10) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_d_cl=35 image_sample_cd_cl=105
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=2:3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_b_cl=38 image_sample_c_cl=41 image_sample_c_l=44 image_sample_cl_o=49 image_sample_l_o=52
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=3:4:5:6:7:8:9:10) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d=42 image_sample_d_o=50 image_sample_c_cd=106 image_sample_cd_o=108
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=3:4:5:6:7:8:9:10:11) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_cl=43 image_sample_d_cl_o=51 image_sample_c_cd_cl=107 image_sample_cd_cl_o=109
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=3:4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_cl=46 image_sample_b_cl_o=54 image_sample_c_cl_o=57 image_sample_c_l_o=60
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b=45 image_sample_b_o=53 image_sample_c_o=56 image_sample_c_lz_o=63
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=4:5:6:7:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_cl_o=62
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=4:5:6:7:8:9:10:11) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_o=58 image_sample_c_cd_o=110
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=4:5:6:7:8:9:10:11:12) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_cl_o=59 image_sample_c_cd_cl_o=111
mimg pixels(1,vgpr,out,widths=1:2:3:4:5) imageAddress(ranges=4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_o=61
mimg pixels(1,vgpr,widths=1:2:3:4:5) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_store=8 image_store_mip=9
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4=64 image_gather4_cl=65 image_gather4_l=68 image_gather4_lz=71
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_b=69 image_gather4_c=72 image_gather4_c_lz=79 image_gather4_o=80 image_gather4_lz_o=87
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=2:3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_b_cl=70 image_gather4_c_cl=73 image_gather4_c_l=76 image_gather4_cl_o=81 image_gather4_l_o=84
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=3:4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_cl=78 image_gather4_b_cl_o=86 image_gather4_c_cl_o=89 image_gather4_c_l_o=92
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b=77 image_gather4_b_o=85 image_gather4_c_o=88 image_gather4_c_lz_o=95
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=4:5:6:7:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_cl_o=94
mimg pixels(4,vgpr,out,widths=4:5,gather) imageAddress(ranges=4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_o=93
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_d16_xy=13
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_d16_xy=9
mtbuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_d16_xyz=14
mtbuf vdata(3,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_d16_xyz=10
mtbuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_d16_xyzw=15
mtbuf vdata(4,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_d16_xyzw=11
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_d16_xy=13
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_d16_xy=9
mubuf vdata(3,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_d16_xyz=14
mubuf vdata(3,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_d16_xyz=10
mubuf vdata(4,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_d16_xyzw=15
mubuf vdata(4,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_d16_xyzw=11

@ gfx810/64
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_load=0 image_load_mip=1
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample=32 image_sample_cl=33 image_sample_l=36 image_sample_lz=39
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_b=37 image_sample_c=40 image_sample_c_lz=47 image_sample_o=48 image_sample_lz_o=55
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4:5:6:7:8:9) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_d=34 image_sample_cd=104
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4:5:6:7:8:9:10) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_d_cl=35 image_sample_cd_cl=105
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=2:3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_b_cl=38 image_sample_c_cl=41 image_sample_c_l=44 image_sample_cl_o=49 image_sample_l_o=52
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9:10) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d=42 image_sample_d_o=50 image_sample_c_cd=106 image_sample_cd_o=108
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:7:8:9:10:11) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_cl=43 image_sample_d_cl_o=51 image_sample_c_cd_cl=107 image_sample_cd_cl_o=109
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_cl=46 image_sample_b_cl_o=54 image_sample_c_cl_o=57 image_sample_c_l_o=60
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b=45 image_sample_b_o=53 image_sample_c_o=56 image_sample_c_lz_o=63
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_cl_o=62
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10:11) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_o=58 image_sample_c_cd_o=110
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:7:8:9:10:11:12) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_d_cl_o=59 image_sample_c_cd_cl_o=111
mimg pixels(1,vgpr,out,widths=1:2:3:4:5,packed) imageAddress(ranges=4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_sample_c_b_o=61
mimg pixels(1,vgpr,widths=1:2:3:4:5,packed) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) dmask unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_store=8 image_store_mip=9
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=1:2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4=64 image_gather4_cl=65 image_gather4_l=68 image_gather4_lz=71
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_b=69 image_gather4_c=72 image_gather4_c_lz=79 image_gather4_o=80 image_gather4_lz_o=87
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=2:3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_b_cl=70 image_gather4_c_cl=73 image_gather4_c_l=76 image_gather4_cl_o=81 image_gather4_l_o=84
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_cl=78 image_gather4_b_cl_o=86 image_gather4_c_cl_o=89 image_gather4_c_l_o=92
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=3:4:5:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b=77 image_gather4_b_o=85 image_gather4_c_o=88 image_gather4_c_lz_o=95
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=4:5:6:7:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_cl_o=94
mimg pixels(2,vgpr,out,widths=2:4:5,gather,packed) imageAddress(ranges=4:5:6:8) srsrc(8,scalar) ssamp(4,scalar) dmask(1,2,4,8) unorm(12) cache(glc@13,slc@25) r128(15) tfe(16) lwe(17) da(14) d16(63)
  image_gather4_c_b_o=93
mtbuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_d16_xy=13
mtbuf vdata(1,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_d16_xy=9
mtbuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_store_format_d16_xyz=14 tbuffer_store_format_d16_xyzw=15
mtbuf vdata(2,vgpr,out) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) format idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@54)
  tbuffer_load_format_d16_xyz=10 tbuffer_load_format_d16_xyzw=11
mubuf vdata(1,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_d16_xy=13
mubuf vdata(1,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_d16_xy=9
mubuf vdata(2,vgpr) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17)
  buffer_store_format_d16_xyz=14 buffer_store_format_d16_xyzw=15
mubuf vdata(2,vgpr,out,tfe) bufferAddress(2,vgpr) srsrc(4,scalar) soffset(1,scalar,b32,inline) idxen(13,plain) offen(12,plain) offset(0,4095,wraps) cache(glc@14,slc@17) tfe(55,plain)
  buffer_load_format_d16_xyz=10 buffer_load_format_d16_xyzw=11
`;
export default table;
