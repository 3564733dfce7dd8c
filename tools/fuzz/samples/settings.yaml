target: gfx942:xnack-
metadata: { own: [1, 2.5, { a: null }] }
kernels:
  - name: k
    args:
      - { name: p, type: "local int4*", pointeeAlign: 16, preload: true }
      - { type: image2d_t, access: read_only }
    uses: [implicitarg-ptr, workitem-id-z]
    attributes: { amdgpu-num-vgpr: "32" }
    maxWorkgroupSize: 256
    maxWorkgroups: [1, 2, 3]
    wavesPerEU: { min: 1, max: 4 }
    hiddenBytes: 256
    floatMode: { denormals32: flush, ieee: false }
    resources: { vgprs: 4, agprs: 2, sgprs: 16, scratch: 8, dynamicStack: true, vgprSpills: 1 }
    metadata: { .own: x }
    code: { hex: 000081bf }
