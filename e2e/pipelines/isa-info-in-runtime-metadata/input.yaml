# The metadata of 2017 holds the processor's limits. No LLVM release writes it now, so expected.txt is not recorded:
# its values are those of LLVM's test runtime-metadata.ll for fiji, of February 2017.
# run: hsaco build input.yaml --target gfx803 --emit asm -o - | grep -oE 'IsaInfo[A-Za-z]+: [0-9]+'
codeObjectVersion: runtime-metadata
kernels:
  - name: empty
    code: { asm: s_endpgm }
