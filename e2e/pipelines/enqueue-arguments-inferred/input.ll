; Inference keeps the default queue or the completion action for a kernel whose callee loads it.
; run: hsaco abi input.ll --target gfx900 --code-object-version 5 --json > out.json
; run: sed '/^  "functions"/,$d' out.json | grep -oE '"hidden_(default_queue|completion_action)"|"name": *"uses_[a-z]+"' | grep -oE '(hidden|uses)_[a-z_]+' > names.txt
; reference: flags="-mcpu=gfx900 --amdhsa-code-object-version=5"; opt-22 -passes=amdgpu-attributor $flags input.ll | llc-22 $flags -o out.s
; reference: sed -n '/amdgpu_metadata/,$p' out.s | awk '/hidden_(default_queue|completion_action)/ { kinds = kinds $2 "\n" } /^    \.name:/ { printf "%s\n%s", $2, kinds; kinds = "" }' > names.txt
; both: cat names.txt
target triple = "amdgcn-amd-amdhsa"

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

define void @load_queue(ptr addrspace(1) %out) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %hidden, i64 104
  %value = load i64, ptr addrspace(4) %field
  store i64 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @uses_queue(ptr addrspace(1) %out) {
  call void @load_queue(ptr addrspace(1) %out)
  ret void
}

define void @load_action(ptr addrspace(1) %out) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %hidden, i64 112
  %value = load i64, ptr addrspace(4) %field
  store i64 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @uses_action(ptr addrspace(1) %out) {
  call void @load_action(ptr addrspace(1) %out)
  ret void
}

define void @load_neither(ptr addrspace(1) %out) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %hidden, i64 40
  %value = load i64, ptr addrspace(4) %field
  store i64 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @uses_neither(ptr addrspace(1) %out) {
  call void @load_neither(ptr addrspace(1) %out)
  ret void
}
