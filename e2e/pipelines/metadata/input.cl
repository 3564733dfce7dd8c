// The metadata of clang's output prints as llvm-readelf prints it.
// prepare: clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx1201 -nogpulib -O2 -cl-std=CL2.0 -cl-kernel-arg-info input.cl -o out.hsaco
// run: hsaco metadata out.hsaco
// reference: llvm-readelf-22 --notes out.hsaco | sed -n '/^ *---$/,/^\.\.\.$/{s/^ *---$/---/;p}'
__attribute__((reqd_work_group_size(64, 2, 1)))
kernel void blur(global float4 *restrict out, read_only image2d_t in, sampler_t sampler, local float *tile, int n) {
  tile[n] = 1;
  out[n] = tile[0];
}
