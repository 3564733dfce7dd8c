// The fields of s_waitcnt move and grow between generations, and an omitted counter is all ones.
// run: for gpu in gfx600 gfx900 gfx1010 gfx1100; do hsaco mc -triple=amdgcn-amd-amdhsa -mcpu=$gpu -show-encoding input.s; done > out.s
// reference: for gpu in gfx600 gfx900 gfx1010 gfx1100; do llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=$gpu -show-encoding input.s; done > out.s
// both: grep s_waitcnt out.s | tr -s ' \t' ' '
s_waitcnt vmcnt(0)
s_waitcnt expcnt(1)
s_waitcnt lgkmcnt(2)
s_waitcnt vmcnt(9) expcnt(5) lgkmcnt(3)
