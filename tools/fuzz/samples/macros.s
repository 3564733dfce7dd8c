.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.include "part.inc"
.macro load to:req, from=0, rest:vararg /* é */
  .ifb \rest
    v_mov_b32 v[\to], \from ; one
    .exitm
  .elseif \to > 1 && !0
l\@\(): v_add_f32 v[\to], \from, \rest
  .endif
.endm
k:
.irp index, 1, 2
  load \index, 1.0, v0
.endr
.irpc c, 12
  .rept \c
    part n=\c
  .endr
.endr
.altmacro
load %1+2, <4>
.noaltmacro
.purgem load
.ifdef k
1: s_cbranch_scc0 1b
.else
.error "no"
.endif
.ifc a, a
.incbin "data.bin", 4, 4
.endif
.equiv x, (1f - k) / 4
.print "x"
1: s_endpgm
