// A compiled kernel is disassembled, edited and rebuilt, and then computes the edited result.
// prepare: clang-22 -target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -O2 -c input.cl -o kernel.o
// run: hsaco run kernel.o --grid 4 --workgroup-size 4 --arg 0=1,2,3,4
// run: hsaco disassemble kernel.o | sed 's/0x3e8/0x7d0/' > edited.s
// run: hsaco run edited.s --grid 4 --workgroup-size 4 --arg 0=1,2,3,4
kernel void add(global int *values) { values[__builtin_amdgcn_workitem_id_x()] += 1000; }
