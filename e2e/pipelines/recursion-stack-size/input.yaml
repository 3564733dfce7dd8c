# Recursion adds 16 KiB to the frame in v4, and only sets the dynamic-stack flag in v5.
# run: for version in 4 5; do hsaco build input.yaml --code-object-version $version --emit asm --no-check -o -; done > out.s
# reference: for version in 4 5; do llc-22 -mcpu=gfx900 --amdhsa-code-object-version=$version equivalent.ll -o -; done > out.s
# both: grep -E '^ +\.(uses_dynamic_stack|private_segment_fixed_size)' out.s | tr -s ' \t' ' '
target: gfx900
kernels:
  - name: caller
    calls: [recursive]
    resources: { vgprs: 42, sgprs: 36 }
    code: { hex: 000081bf }
functions:
  - name: recursive
    calls: [recursive]
    resources: { vgprs: 42, sgprs: 36, scratch: 16 }
    code: { hex: 1e1d80be }
