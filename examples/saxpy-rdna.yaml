# y[i] = a * x[i] + y[i], for each i below n (at most 2^30), in wave32
target: gfx1100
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
        s_load_b64 s[16:17], kernarg_ptr, arg.y
        s_load_b64 s[18:19], kernarg_ptr, arg.x
        s_load_b32 s20, kernarg_ptr, arg.a
        s_load_b32 s21, kernarg_ptr, arg.n
        s_waitcnt lgkmcnt(0)
        v_cmp_gt_u32 vcc_lo, s21, v0
        s_and_b32 exec_lo, exec_lo, vcc_lo                   ; only where i < n
        s_cbranch_execz done
        v_lshlrev_b32 v0, 2, v0
        global_load_b32 v1, v0, s[18:19]
        global_load_b32 v2, v0, s[16:17]
        s_waitcnt vmcnt(0)
        v_fmac_f32 v2, s20, v1
        global_store_b32 v0, v2, s[16:17]
        done:
        s_endpgm
