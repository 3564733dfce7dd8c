# A call to an unknown function sets the dynamic-stack directive and metadata key from v5 on, and reserves 16 KiB before.
# run: for version in 4 5; do hsaco build input.yaml --code-object-version $version --emit asm --no-check -o -; done > out.s
# reference: for version in 4 5; do llc-22 -mcpu=gfx900 --amdhsa-code-object-version=$version equivalent.ll -o -; done > out.s
# both: grep -E 'code_object_version|^\s*\.(amdhsa_)?uses_dynamic_stack|^ +\.private_segment_fixed_size' out.s | tr -s ' \t' ' '
target: gfx900
kernels:
  - name: indirect
    calls: [{}]
    resources: { vgprs: 32, sgprs: 36 }
    code: { hex: 000081bf }
