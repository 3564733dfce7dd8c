target: gfx1100
ir: k.ll
kernels:
  - name: k
    resources: { vgprs: 1, sgprs: 4 }
    code: { hex: 0000b0bf }
