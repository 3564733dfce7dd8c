# y[i] = a * x[i] + y[i], for each i below n (at most 2^30)
target: gfx942
kernels:
  - name: saxpy
    args:
      - { name: y, type: "global float*" }
      - { name: x, type: "global const float*" }
      - { name: a, type: float }
      - { name: n, type: uint }
    requiredWorkgroupSize: [256, 1, 1]
    code:
      asm: |
        v_lshl_add_u32 v0, workgroup_id_x, 8, workitem_id_x  ; i
        s_load_dwordx2 s[16:17], kernarg_ptr, arg.y
        s_load_dwordx2 s[18:19], kernarg_ptr, arg.x
        s_load_dword s20, kernarg_ptr, arg.a
        s_load_dword s21, kernarg_ptr, arg.n
        s_waitcnt lgkmcnt(0)
        v_cmp_gt_u32 vcc, s21, v0
        s_and_b64 exec, exec, vcc                            ; only where i < n
        v_lshlrev_b32 v0, 2, v0
        global_load_dword v1, v0, s[18:19]
        global_load_dword v2, v0, s[16:17]
        s_waitcnt vmcnt(0)
        v_fmac_f32 v2, s20, v1
        global_store_dword v0, v2, s[16:17]
        s_endpgm
