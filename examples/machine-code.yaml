# y[i] = a * x[i] + y[i], from machine code that some other tool made.
target: gfx942
kernels:
  - name: saxpy
    args:
      - { name: y, type: "global float*" }
      - { name: x, type: "global const float*" }
      - { name: a, type: float }
      - { name: n, type: uint }
    requiredWorkgroupSize: [256, 1, 1]
    resources: { vgprs: 3, sgprs: 10 }
    code:
      hex: |
        00010ac0 00000000
        000206c0 10000000
        0000fdd1 02100104
        7fc08cbf
        0900987d
        7e6afe86
        82000024
        008050dc 00000601
        008050dc 00000402
        700f8cbf
        08020476
        008070dc 00020400
        000081bf
