target: gfx900
codeObjectVersion: 5
language: { name: OpenCL C, version: [2, 0] }
printf: ["1:1:4:%d"]
kernels:
  - name: k
    args:
      - { name: p, type: "global const float*" }
      - { name: n, size: 4, align: 4 }
    uses: [dispatch-ptr, hostcall-ptr]
    requiredWorkgroupSize: [64, 1, 1]
    resources: &resources { vgprs: 3, sgprs: 10, lds: 16 }
    calls: [f]
    code:
      hex: 001c84be 04ff0480 00000000 05ff0582 00000000 000081bf
    relocations:
      - { offset: 8, type: gotpcrel32_lo, symbol: table, addend: 4 }
      - { offset: 16, type: gotpcrel32_hi, symbol: table, addend: 12 }
functions:
  - { name: f, linkage: weak, resources: { <<: *resources, lds: 0, scratch: 16 }, code: { hex: 1e1d80be } }
data:
  - { name: table, size: 16, align: 8, file: data.bin, relocations: [{ offset: 8, type: abs64, symbol: f }] }
