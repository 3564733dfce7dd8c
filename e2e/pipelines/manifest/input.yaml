# A manifest gives the descriptor, code and metadata that llc gives the equivalent IR.
# run: hsaco build input.yaml -o out.o
# reference: opt-22 -passes=amdgpu-attributor -mcpu=gfx90a equivalent.ll | llc-22 -mcpu=gfx90a -filetype=obj -o out.o
# both: dump-elf out.o .text .rodata .note
target: gfx90a
kernels:
  - name: scale
    args:
      - { name: factor, size: 4, align: 4 }
      - { name: extent, size: 16, align: 16 }
    maxWorkgroupSize: 256
    resources: { vgprs: 41, sgprs: 21 }
    code: { hex: 000081bf }
