# A manifest is built and run, its result is saved, and the saved file is the input of a second run.
# run: hsaco build input.yaml -o scale.hsaco
# run: hsaco run scale.hsaco --grid 5 --workgroup-size 4 --arg values=range:5 --arg factor=1.5 --print values --output values=once.npy
# run: hsaco run input.yaml --workgroups 5 --workgroup-size 1 --arg values=once.npy --arg factor=-2 --print values
# run: hsaco run scale.hsaco --grid 5 --workgroup-size 4 --arg values=range:5 --arg factor=1.5 --expect values=once.npy
target: gfx1100
kernels:
  - name: scale
    args:
      - { name: values, type: "global float*" }
      - { name: factor, type: float }
    uses: [dispatch-ptr]
    code:
      asm: |
        s_load_b32 s20, dispatch_ptr, 4
        s_load_b32 s21, kernarg_ptr, arg.factor
        s_load_b64 s[22:23], kernarg_ptr, arg.values
        s_waitcnt lgkmcnt(0)
        s_and_b32 s20, s20, 0xffff
        v_mad_u32_u24 v0, workgroup_id_x, s20, workitem_id_x
        v_lshlrev_b32 v0, 2, v0
        global_load_b32 v1, v0, s[22:23]
        s_waitcnt vmcnt(0)
        v_mul_f32 v1, s21, v1
        global_store_b32 v0, v1, s[22:23]
        s_endpgm
