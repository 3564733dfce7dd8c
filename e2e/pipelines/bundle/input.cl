// A bundle has the bytes that clang-offload-bundler writes, and gives its objects back.
// prepare: for gpu in gfx90a gfx1100; do clang-22 -target amdgcn-amd-amdhsa -mcpu=$gpu -nogpulib -O2 input.cl -o $gpu.co; done
// run: hsaco bundle gfx90a.co gfx1100.co -o out.hipfb
// run: hsaco extract out.hipfb --target gfx1100 -o - > extracted.co
// reference: amd=hipv4-amdgcn-amd-amdhsa-; bundler="clang-offload-bundler-22 --type=o --bundle-align=4096"
// reference: $bundler --targets=host-x86_64-unknown-linux-gnu,$amd-gfx90a,$amd-gfx1100 --input={/dev/null,gfx90a.co,gfx1100.co} --output=out.hipfb
// reference: $bundler --unbundle --targets=$amd-gfx1100 --input=out.hipfb --output=extracted.co
// both: cmp gfx1100.co extracted.co && cksum < out.hipfb
kernel void twice(global int *values) { values[0] *= 2; }
