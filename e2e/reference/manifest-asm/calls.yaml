target: gfx900
kernels:
  - name: caller
    args: [{ name: count, type: ulong }]
    code:
      asm: |
        s_add_u32 s0, s0, private_segment_wavefront_offset
        s_addc_u32 s1, s1, 0
        s_mov_b32 s32, 0
        s_load_dword s20, kernarg_ptr, arg.count
        s_getpc_b64 s[16:17]
        s_add_u32 s16, s16, table@rel32@lo+4
        s_addc_u32 s17, s17, table@rel32@hi+12
        s_getpc_b64 s[18:19]
        s_add_u32 s18, s18, .Lwords@rel32@lo+4
        s_addc_u32 s19, s19, .Lwords@rel32@hi+12
        s_getpc_b64 s[22:23]
        s_add_u32 s22, s22, counter@gotpcrel32@lo+4
        s_addc_u32 s23, s23, counter@gotpcrel32@hi+12
        s_getpc_b64 s[24:25]
        s_add_u32 s24, s24, helper@rel32@lo+4
        s_addc_u32 s25, s25, helper@rel32@hi+12
        s_waitcnt lgkmcnt(0)
        s_swappc_b64 s[30:31], s[24:25]
        s_call_b64 s[30:31], helper
        s_endpgm
        .Lwords:
        .long 0x7efe0280, .Lwords - .
functions:
  - name: helper
    resources: { scratch: 32 }
    code:
      asm: |
        v_mov_b32 v9, 0
        s_setpc_b64 s[30:31]
data:
  - { name: table, constant: true, hex: "01000000 02000000" }
  - { name: counter, visibility: default, hex: "07000000" }
