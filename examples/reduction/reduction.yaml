# sums[g] = the sum of x[256 * g] to x[256 * g + 255], as far as they are below n
target: gfx942
kernels:
  - name: reduce
    args:
      - { name: sums, type: "global float*" }
      - { name: x, type: "global const float*" }
      - { name: n, type: uint }
    requiredWorkgroupSize: [256, 1, 1]
    resources: { lds: 1024 }
    code:
      asm: |
        s_load_dwordx2 s[8:9], kernarg_ptr, arg.sums
        s_load_dwordx2 s[10:11], kernarg_ptr, arg.x
        s_load_dword s12, kernarg_ptr, arg.n
        v_lshl_add_u32 v1, workgroup_id_x, 8, workitem_id_x  ; i
        v_lshlrev_b32 v2, 2, workitem_id_x                   ; this work-item's LDS address
        v_mov_b32 v3, 0                                      ; its partial sum
        s_waitcnt lgkmcnt(0)

        v_cmp_gt_u32 vcc, s12, v1
        s_and_b64 exec, exec, vcc                            ; only where i < n
        v_lshlrev_b32 v1, 2, v1
        global_load_dword v3, v1, s[10:11]
        s_mov_b64 exec, -1
        s_waitcnt vmcnt(0)

        ; In each step, the lower half of the remaining work-items adds the sums of the upper half.
        .irp half, 128, 64, 32, 16, 8, 4, 2, 1
          ds_write_b32 v2, v3
          s_waitcnt lgkmcnt(0)
          s_barrier
          v_cmp_gt_u32 vcc, \half, workitem_id_x
          s_and_b64 exec, exec, vcc
          ds_read_b32 v4, v2 offset:4 * \half
          s_waitcnt lgkmcnt(0)
          v_add_f32 v3, v3, v4
        .endr

        v_lshlrev_b32 v1, 2, workgroup_id_x                  ; only work-item 0 is still active
        global_store_dword v1, v3, s[8:9]
        s_endpgm
