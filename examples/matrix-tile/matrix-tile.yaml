# c = a * b for one 16 x 16 tile, with one matrix instruction. All three matrices are row-major.
#
# Lane l holds, with i = l % 16 and k = 4 * (l / 16): a[i][k..k+3], b[k..k+3][i] and c[k..k+3][i].
target: gfx942
kernels:
  - name: multiply_tile
    args:
      - { name: c, type: "global float*" }
      - { name: a, type: "global const half*" }
      - { name: b, type: "global const half*" }
    requiredWorkgroupSize: [64, 1, 1]
    code:
      asm: |
        s_load_dwordx2 s[8:9], kernarg_ptr, arg.c
        s_load_dwordx2 s[10:11], kernarg_ptr, arg.a
        s_load_dwordx2 s[12:13], kernarg_ptr, arg.b
        v_and_b32 v1, 15, workitem_id_x              ; i
        v_lshrrev_b32 v2, 4, workitem_id_x
        v_lshlrev_b32 v2, 2, v2                      ; k
        v_lshl_add_u32 v3, v1, 4, v2
        v_lshlrev_b32 v3, 1, v3                      ; the byte offset of a[i][k]
        v_lshl_add_u32 v4, v2, 4, v1
        v_lshlrev_b32 v4, 1, v4                      ; the byte offset of b[k][i]
        v_lshlrev_b32 v5, 1, v4                      ; the byte offset of c[k][i]
        s_waitcnt lgkmcnt(0)

        global_load_dwordx2 v[6:7], v3, s[10:11]
        .irp row, 0, 1, 2, 3
          global_load_ushort v[8 + \row], v4, s[12:13] offset:32 * \row
        .endr
        s_waitcnt vmcnt(0)
        v_lshl_or_b32 v8, v9, 16, v8                 ; two halves in each register
        v_lshl_or_b32 v9, v11, 16, v10
        s_nop 1

        v_mfma_f32_16x16x16_f16 v[12:15], v[6:7], v[8:9], 0
        s_nop 6                                      ; the hardware does not wait for the result

        .irp row, 0, 1, 2, 3
          global_store_dword v5, v[12 + \row], s[8:9] offset:64 * \row
        .endr
        s_endpgm
