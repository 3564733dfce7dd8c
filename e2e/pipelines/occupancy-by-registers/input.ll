; VGPR and SGPR counts limit the waves of an execution unit, in steps of the allocation granule.
; run: for counts in "24 16" "25 16" "65 16" "129 16" "24 81" "24 101"; do set -- $counts; hsaco occupancy --target gfx900 --vgprs $1 --sgprs $2 --json; done > out.json
; run: grep -oE '^  "wavesPerEU": [0-9]+' out.json | grep -oE '[0-9]+$'
; reference: llc-22 -mcpu=gfx900 -mattr=-xnack input.ll -o - | sed -n 's/^; Occupancy: //p'
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @v24_s16() #0 {
  call void asm sideeffect "", "~{v23},~{s15}"()
  ret void
}

define amdgpu_kernel void @v25_s16() #0 {
  call void asm sideeffect "", "~{v24},~{s15}"()
  ret void
}

define amdgpu_kernel void @v65_s16() #0 {
  call void asm sideeffect "", "~{v64},~{s15}"()
  ret void
}

define amdgpu_kernel void @v129_s16() #0 {
  call void asm sideeffect "", "~{v128},~{s15}"()
  ret void
}

define amdgpu_kernel void @v24_s81() #0 {
  call void asm sideeffect "", "~{v23},~{s80}"()
  ret void
}

define amdgpu_kernel void @v24_s101() #0 {
  call void asm sideeffect "", "~{v23},~{s100}"()
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" "amdgpu-no-flat-scratch-init" }
