# Scales each pair (v[2i], v[2i + 1]) to the given length. The source has no waits and no target:
#   hsaco build examples/normalize.yaml --target gfx942 -o normalize.s
# shows the waits of one processor. It builds for every processor from gfx900 to gfx1251.
kernels:
  - name: normalize
    args:
      - { name: v, type: "global float*" }
      - { name: length, type: float }
    requiredWorkgroupSize: [256, 1, 1]
    code:
      insertWaits: true
      asm: |
        s_load_dwordx2 s[16:17], kernarg_ptr, arg.v
        s_load_dword s18, kernarg_ptr, arg.length
        v_lshl_add_u32 v0, workgroup_id_x, 8, workitem_id_x
        v_lshlrev_b32 v0, 2, v0
        global_load_dword v1, v0, s[16:17]
        v_mul_f32 v2, v1, v1
        v_add_f32 v3, v2, v2 quad_perm:[1,0,3,2]  ; plus the square in the other lane of the pair
        v_rsq_f32 v3, v3
        v_mul_f32 v1, v1, v3
        v_mul_f32 v1, s18, v1
        global_store_dword v0, v1, s[16:17]
        s_endpgm
