// An access past a buffer is reported at its line of OpenCL, with the lane and the argument.
// prepare: clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx942 -nogpulib -O2 -g -fdebug-compilation-dir=. -cl-kernel-arg-info -c input.cl -o kernel.o
// run: hsaco run kernel.o --grid 4 --workgroup-size 4 --arg out=zeros:4 --arg in=range:5
// run: ! hsaco run kernel.o --grid 4 --workgroup-size 4 --arg out=zeros:4 --arg in=range:4 2> report.txt
// run: grep error: report.txt | grep -oE 'input.cl:[0-9]+|lane [0-9]+|offset [0-9]+ of .*'
kernel void shift(global int *out, global const int *in) {
  int index = __builtin_amdgcn_workitem_id_x();
  int value = in[index + 1];
  out[index] = value;
}
