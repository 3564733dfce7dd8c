kernels:
  - name: fill
    args:
      - { name: out, type: global int* }
    code:
      asm: |
        .include "constants.inc"
        s_load_dwordx2 s[4:5], kernarg_ptr, arg.out
        v_lshlrev_b32 v0, 2, workitem_id_x
        v_mov_b32 v1, FILL_VALUE
        s_waitcnt lgkmcnt(0)
        global_store_dword v0, v1, s[4:5]
        s_endpgm
