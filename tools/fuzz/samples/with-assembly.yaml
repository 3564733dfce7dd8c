target: gfx900
kernels:
  - name: k
    args: [{ name: n, type: ulong }]
    code:
      asm: |
        s_load_dword s20, kernarg_ptr, arg.n
        .unpack v1, workitem_id_x
        s_getpc_b64 s[16:17]
        s_add_u32 s16, s16, table@rel32@lo+4
        s_addc_u32 s17, s17, table@rel32@hi+12
        .rept 2
        s_call_b64 s[30:31], f
        .endr
        s_cbranch_execz done
        v_mov_b32 v2, workgroup_id_x
        done: s_endpgm
        .Lwords: .long .Lwords - .
functions:
  - { name: f, code: { asm: { file: code.s } } }
data:
  - { name: table, constant: true, hex: "01000000" }
