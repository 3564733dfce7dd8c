// For each rule on headers, symbols, descriptors and metadata: a valid kernel, and the one change that violates it.

import { expect } from "vitest";
import { createDataView } from "@hsaco/core";

type Edit = readonly [from: string, to: string];

export interface CheckCase {
  readonly rule: string;
  readonly name: string;
  readonly processor?: string;
  readonly version?: number;
  /** Edits to both the valid and the invalid source. */
  readonly sharedEdits?: readonly Edit[];
  /** Edits to the invalid source only. */
  readonly invalidEdits?: readonly Edit[];
  /** Modifies the invalid linked file, for a violation that no assembler or linker writes. */
  readonly patch?: (file: Uint8Array) => void;
  /** The flags with which LLVM's linker produces the invalid file. */
  readonly linkerFlags?: readonly string[];
  /** The `gpu` option for the valid and for the invalid file. */
  readonly gpus?: readonly [string, string];
  /** The finding's `found` and `expected`. */
  readonly values: readonly [unknown, unknown];
  /** Text in the source line of the finding. Absent if only a linked file shows the violation. */
  readonly line?: string;
}

const METADATA = `.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--PROCESSOR
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 24
    .vgpr_count: 32
    .max_flat_workgroup_size: 256
    .args:
      - { .name: p, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: n, .offset: 8, .size: 4, .value_kind: by_value }
      - { .offset: 16, .size: 4, .value_kind: hidden_block_count_x }
...
.end_amdgpu_metadata
`;

const VALID_SOURCE = `.amdgcn_target "amdgcn-amd-amdhsa--PROCESSOR"
.amdhsa_code_object_version VERSION
.text
.globl k
.p2align 8
.type k,@function
k:
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 18
  .amdhsa_kernarg_size 24
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
.end_amdhsa_kernel
${METADATA}`;

export function createCaseSource(
  { processor = "gfx900", version = 5, sharedEdits = [], invalidEdits = [] }: CheckCase,
  isInvalid: boolean,
): string {
  const source = [...sharedEdits, ...(isInvalid ? invalidEdits : [])].reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`the source has no ${from}`);
    return text.replace(from, to);
  }, VALID_SOURCE);
  return source.replaceAll("PROCESSOR", processor).replace("VERSION", String(version));
}

const addDirective = (text: string): Edit => [".end_amdhsa_kernel", `  .amdhsa_${text}\n.end_amdhsa_kernel`];
const addKernelKey = (text: string): Edit => ["    .args:", `    ${text}\n    .args:`];
const changeValue = (name: string, from: number | string, to: number | string): Edit => [
  `${name} ${from}`,
  `${name} ${to}`,
];
const addData = (text: string): Edit => [".rodata", `.data\n${text}\n.rodata`];

/** Returns the file offset of the first section that has the ELF `type` and `flags`. */
function findSectionOffset(file: Uint8Array, type: number, flags: number): number {
  const view = createDataView(file);
  let header = view.getUint32(40, true);
  while (view.getUint32(header + 4, true) !== type || view.getUint32(header + 8, true) !== flags) header += 64;
  return view.getUint32(header + 24, true);
}

/** Returns a patch for the dword at offset `byte` of the descriptor, which is at the start of `.rodata`. */
const patchDescriptor =
  (byte: number, change: (word: number) => number) =>
  (file: Uint8Array): void => {
    const offset = findSectionOffset(file, 1, 2) + byte;
    createDataView(file).setUint32(offset, change(createDataView(file).getUint32(offset, true)), true);
  };
/** Returns a patch that changes each `PT_LOAD` program header, which `change` gets with its index among them. */
const patchLoadSegments =
  (change: (header: DataView, index: number) => void) =>
  (file: Uint8Array): void => {
    const view = createDataView(file);
    const tableOffset = view.getUint32(32, true);
    Array.from({ length: view.getUint16(56, true) }, (_, index) =>
      createDataView(file.subarray(tableOffset + 56 * index)),
    )
      .filter((header) => header.getUint32(0, true) === 1)
      .forEach(change);
  };
const setByte =
  (offset: number, value: number) =>
  (file: Uint8Array): void =>
    void (file[offset] = value);

const [ENTRY_OFFSET, RSRC3, RSRC1, RSRC2] = [16, 44, 48, 52];
const [E_TYPE, E_FLAGS] = [16, 48];
const KERNEL = ".amdhsa_kernel k";
const UNIFIED = {
  processor: "gfx90a",
  sharedEdits: [addDirective("accum_offset 16"), addKernelKey(".agpr_count: 16")],
};
const WAVE32 = { processor: "gfx1030", sharedEdits: [changeValue(".wavefront_size:", 64, 32)] };
const SCRATCH = [
  addDirective("private_segment_fixed_size 16"),
  addDirective("system_sgpr_private_segment_wavefront_offset 1"),
  changeValue(".private_segment_fixed_size:", 0, 16),
];
const MANY_VGPRS = [changeValue("next_free_vgpr", 32, 128), changeValue(".vgpr_count:", 32, 128)];
/** After a jump to an unknown address, the code is not proven to fit its registers. */
const UNKNOWN_JUMP: Edit = ["s_endpgm", "s_setpc_b64 s[0:1]"];
const UNIFIED_UNKNOWN_JUMP = { ...UNIFIED, sharedEdits: [...UNIFIED.sharedEdits, UNKNOWN_JUMP] };
const ENQUEUED = [
  addKernelKey(".device_enqueue_symbol: handle"),
  addData(".globl handle\n.type handle,@object\nhandle: .zero 16"),
];
const SECOND_ENTRY = /^ {2}- .name: k[^]*?(?=^\.\.\.)/m.exec(METADATA)![0];
const SECOND_KERNEL: readonly Edit[] = [
  [".rodata", ".globl j\n.p2align 8\n.type j,@function\nj: s_endpgm\n.rodata"],
  [
    ".amdgpu_metadata",
    `${/^\.amdhsa_kernel[^]*?^\.end.*\n/m.exec(VALID_SOURCE)![0].replace("kernel k", "kernel j")}.amdgpu_metadata`,
  ],
  ["...\n", `${SECOND_ENTRY.replace("name: k", "name: j").replace("k.kd", "j.kd")}...\n`],
];
const POINTER_TO_DATA = addData(".globl v\n.type v,@object\nv: .quad v");

// oxfmt-ignore
export const CHECK_CASES: readonly CheckCase[] = [
  { rule: "target-mismatch", name: "another processor in the metadata", invalidEdits: [["target: amdgcn-amd-amdhsa--PROCESSOR", "target: amdgcn-amd-amdhsa--gfx906"]], values: ["gfx906", "gfx900"], line: "amdhsa.target" },
  { rule: "target-mismatch", name: "the opposite xnack setting", processor: "gfx900:xnack+", invalidEdits: [["target: amdgcn-amd-amdhsa--PROCESSOR", "target: amdgcn-amd-amdhsa--gfx900:xnack-"]], values: ["gfx900:xnack-", "gfx900:xnack+"], line: "amdhsa.target" },
  { rule: "invalid-target", name: "a generic version of 0", processor: "gfx9-generic", version: 6, patch: setByte(E_FLAGS + 3, 0), values: [0, 1] },
  { rule: "rejected-relocation", name: "R_AMDGPU_REL64", sharedEdits: [POINTER_TO_DATA], patch: (file) => setByte(findSectionOffset(file, 4, 2) + 8, 5)(file), values: ["R_AMDGPU_REL64", "R_AMDGPU_ABS32_LO, R_AMDGPU_ABS32_HI, R_AMDGPU_ABS64, R_AMDGPU_ABS32, R_AMDGPU_RELATIVE64"] },
  { rule: "missing-key", name: "a misspelled required key", patch: (file) => setByte(Buffer.from(file).indexOf(".sgpr_count") + 1, 0x7a)(file), values: [null, ".sgpr_count"] },
  { rule: "invalid-value", name: "a negative size", invalidEdits: [changeValue(".private_segment_fixed_size:", 0, -4)], values: [-4, null], line: ".private_segment_fixed_size" },
  { rule: "missing-descriptor", name: "a misspelled symbol", invalidEdits: [changeValue(".symbol:", "k.kd", "j.kd")], values: [null, "k.kd"], line: ".symbol" },
  { rule: "missing-descriptor", name: "the function as the symbol", invalidEdits: [changeValue(".symbol:", "k.kd", "k")], values: ["k", "k.kd"], line: ".symbol" },
  { rule: "unexported-descriptor", name: "a local kernel", invalidEdits: [[".globl k\n", ""]], values: ["local", "global"], line: KERNEL },
  { rule: "misaligned-descriptor", name: "a word before it", invalidEdits: [[".p2align 6", ".p2align 6\n.long 0"]], values: [4, 64], line: KERNEL },
  { rule: "misplaced-descriptor", name: "in .data", invalidEdits: [[".rodata", ".data"]], values: ["writable", "read-only"], line: KERNEL },
  { rule: "misaligned-entry", name: "an instruction before it", invalidEdits: [["k:", "s_nop 0\nk:"]], values: [4, 256], line: "k:" },
  { rule: "misplaced-entry", name: "code in .data", invalidEdits: [[".text", ".data"]], values: [".data", "executable"], line: KERNEL },
  { rule: "misplaced-entry", name: "an entry offset of 0", patch: patchDescriptor(ENTRY_OFFSET, () => 0), values: [".rodata", "executable"] },
  { rule: "reserved-bits", name: "a reserved word", patch: patchDescriptor(12, () => 5), values: [5, 0] },
  { rule: "reserved-bits", name: "another processor's field", patch: patchDescriptor(RSRC3, () => 3), values: [3, 0] },
  { rule: "too-few-vgprs", name: "one block short", sharedEdits: [UNKNOWN_JUMP], invalidEdits: [changeValue("next_free_vgpr", 32, 28)], values: [28, 32], line: KERNEL },
  { rule: "overstated-registers", name: "one block short (too-few-vgprs)", invalidEdits: [changeValue("next_free_vgpr", 32, 28)], values: [28, 32], line: KERNEL },
  { rule: "too-few-vgprs", name: "one register short", sharedEdits: [UNKNOWN_JUMP], invalidEdits: [changeValue(".vgpr_count:", 32, 33)], values: [32, 33], line: KERNEL },
  { rule: "overstated-registers", name: "one register short (too-few-vgprs)", invalidEdits: [changeValue(".vgpr_count:", 32, 33)], values: [32, 33], line: KERNEL },
  { rule: "too-few-vgprs", name: "in wave32", ...WAVE32, sharedEdits: [...WAVE32.sharedEdits, UNKNOWN_JUMP], invalidEdits: [changeValue("next_free_vgpr", 32, 24)], values: [24, 32], line: KERNEL },
  { rule: "overstated-registers", name: "in wave32 (too-few-vgprs)", ...WAVE32, invalidEdits: [changeValue("next_free_vgpr", 32, 24)], values: [24, 32], line: KERNEL },
  { rule: "too-few-vgprs", name: "too few AGPRs", ...UNIFIED_UNKNOWN_JUMP, invalidEdits: [changeValue("accum_offset", 16, 20)], values: [12, 16], line: KERNEL },
  { rule: "overstated-registers", name: "too few AGPRs (too-few-vgprs)", ...UNIFIED, invalidEdits: [changeValue("accum_offset", 16, 20)], values: [12, 16], line: KERNEL },
  { rule: "accum-offset", name: "among the VGPRs", ...UNIFIED_UNKNOWN_JUMP, invalidEdits: [changeValue("accum_offset", 16, 12)], values: [12, 16], line: KERNEL },
  { rule: "overstated-registers", name: "among the VGPRs (accum-offset)", ...UNIFIED, invalidEdits: [changeValue("accum_offset", 16, 12)], values: [12, 16], line: KERNEL },
  { rule: "accum-offset", name: "past the allocation", processor: "gfx90a", sharedEdits: [addDirective("accum_offset 32")], patch: patchDescriptor(RSRC3, () => 8), values: [36, 32] },
  { rule: "too-few-sgprs", name: "one register short", sharedEdits: [UNKNOWN_JUMP], invalidEdits: [changeValue(".sgpr_count:", 24, 25)], values: [24, 25], line: KERNEL },
  { rule: "overstated-registers", name: "one register short (too-few-sgprs)", invalidEdits: [changeValue(".sgpr_count:", 24, 25)], values: [24, 25], line: KERNEL },
  { rule: "too-few-sgprs", name: "one block short", sharedEdits: [UNKNOWN_JUMP], invalidEdits: [changeValue("next_free_sgpr", 18, 10)], values: [16, 24], line: KERNEL },
  { rule: "overstated-registers", name: "one block short (too-few-sgprs)", invalidEdits: [changeValue("next_free_sgpr", 18, 10)], values: [16, 24], line: KERNEL },
  { rule: "too-little-lds", name: "half", invalidEdits: [changeValue("amdhsa_group_segment_fixed_size", 256, 128)], values: [128, 256], line: KERNEL },
  { rule: "too-little-scratch", name: "half", sharedEdits: SCRATCH, invalidEdits: [changeValue("amdhsa_private_segment_fixed_size", 16, 8)], values: [8, 16], line: KERNEL },
  { rule: "too-little-scratch", name: "no dynamic stack", sharedEdits: [...SCRATCH, addDirective("uses_dynamic_stack 1"), addKernelKey(".uses_dynamic_stack: true")], invalidEdits: [changeValue("amdhsa_uses_dynamic_stack", 1, 0)], values: ["a fixed stack", "a dynamic one"], line: KERNEL },
  { rule: "wavefront-size-mismatch", name: "wave64 metadata", ...WAVE32, invalidEdits: [changeValue(".wavefront_size:", 32, 64)], values: [32, 64], line: KERNEL },
  { rule: "too-few-user-sgprs", name: "one of two", patch: patchDescriptor(RSRC2, (word) => (word & ~0x3e) | 2), values: [1, 2] },
  { rule: "scratch-not-enabled", name: "no wave offset", sharedEdits: SCRATCH, invalidEdits: [changeValue("wavefront_offset", 1, 0)], values: [false, true], line: KERNEL },
  { rule: "processor-limit", name: "LDS", invalidEdits: [changeValue("amdhsa_group_segment_fixed_size", 256, 65_540), changeValue(".group_segment_fixed_size:", 256, 65_540)], values: [65_540, 65_536], line: KERNEL },
  { rule: "processor-limit", name: "user SGPRs", invalidEdits: [addDirective("user_sgpr_count 17")], values: [17, 16], line: KERNEL },
  { rule: "processor-limit", name: "VGPRs", ...WAVE32, patch: patchDescriptor(RSRC1, (word) => (word & ~0x3f) | 32), values: [264, 256] },
  { rule: "workgroup-size", name: "2048", invalidEdits: [changeValue(".max_flat_workgroup_size:", 256, 2048)], values: [2048, 1024], line: ".max_flat" },
  { rule: "workgroup-size", name: "more required than allowed", sharedEdits: [addKernelKey(".reqd_workgroup_size: [64, 4, 1]")], invalidEdits: [["[64, 4, 1]", "[64, 4, 2]"]], values: [512, 256], line: ".reqd" },
  { rule: "argument-overlap", name: "inside a pointer", invalidEdits: [["8, .size: 4", "4, .size: 8"]], values: [4, 8], line: ".name: n" },
  { rule: "argument-past-segment", name: "in the metadata", invalidEdits: [changeValue(".kernarg_segment_size:", 24, 8)], values: [20, 8], line: ".offset: 16" },
  { rule: "argument-past-segment", name: "in the descriptor", invalidEdits: [changeValue("kernarg_size", 24, 12)], values: [20, 12], line: ".offset: 16" },
  { rule: "argument-past-segment", name: "a hidden one", invalidEdits: [changeValue(".kernarg_segment_size:", 24, 18)], values: [20, 18], line: ".offset: 16" },
  { rule: "pointer-size", name: "a global pointer of 4 bytes", invalidEdits: [changeValue(".size:", 8, 4)], values: [4, 8], line: ".name: p" },
  { rule: "pointer-size", name: "a local pointer of 8 bytes", invalidEdits: [["global_buffer, .address_space: global", "dynamic_shared_pointer, .address_space: local"]], values: [8, 4], line: ".name: p" },
  { rule: "pointer-size", name: "a hidden argument", invalidEdits: [["16, .size: 4", "16, .size: 8"]], values: [8, 4], line: "hidden_block" },
  { rule: "metadata-below-descriptor", name: "LDS", invalidEdits: [changeValue(".group_segment_fixed_size:", 256, 0)], values: [0, 256], line: ".group_segment_fixed_size" },
  { rule: "metadata-below-descriptor", name: "scratch", sharedEdits: SCRATCH, invalidEdits: [changeValue(".private_segment_fixed_size:", 16, 12)], values: [12, 16], line: ".private_segment_fixed_size" },
  { rule: "workgroup-size", name: "a maximum of 0", invalidEdits: [changeValue(".max_flat_workgroup_size:", 256, 0)], values: [0, 1024], line: ".max_flat" },
  { rule: "agprs-exceed-vgpr-total", name: "the VGPRs without the AGPRs", ...UNIFIED, invalidEdits: [changeValue(".vgpr_count:", 32, 15)], values: [15, 16], line: ".vgpr_count" },
  { rule: "missing-enqueue-symbol", name: "an unknown name", sharedEdits: ENQUEUED, invalidEdits: [["symbol: handle", "symbol: other"]], values: [null, "other"], line: ".device_enqueue_symbol" },
  { rule: "missing-enqueue-symbol", name: "a local variable", sharedEdits: ENQUEUED, invalidEdits: [[".globl handle\n", ""]], values: ["local", "handle"], line: ".device_enqueue_symbol" },
  { rule: "missing-enqueue-symbol", name: "an untyped symbol", sharedEdits: ENQUEUED, invalidEdits: [[".type handle,@object\n", ""]], values: ["not of type object", "handle"], line: ".device_enqueue_symbol" },
  { rule: "duplicate-kernel-name", name: "two descriptors", sharedEdits: SECOND_KERNEL, invalidEdits: [[".name: j", ".name: k"]], values: ["k", null], line: ".name: k" },
  { rule: "unknown-metadata-version", name: "a later minor version", invalidEdits: [["[1, 2]", "[1, 3]"]], values: ["1.3", "1.2"], line: "amdhsa.version" },
  { rule: "unknown-metadata-version", name: "the code object's version number", invalidEdits: [["[1, 2]", "[5, 0]"]], values: ["5.0", "1.2"], line: "amdhsa.version" },
  { rule: "rejected-symbol", name: "an absolute object", sharedEdits: [addData(".globl n\n.set n, 64")], invalidEdits: [[".set n", ".type n,@object\n.set n"]], values: ["absolute", "in a section"], line: " n" },
  { rule: "rejected-symbol", name: "an undefined object", sharedEdits: [addData(".globl n")], invalidEdits: [[".globl n", ".globl n\n.type n,@object"]], values: ["undefined", "in a section"], line: " n" },
  { rule: "rejected-relocation", name: "a defined symbol with no type", sharedEdits: [POINTER_TO_DATA], invalidEdits: [[".type v,@object\n", ""]], values: [0, 1], line: ".quad v" },
  { rule: "invalid-segments", name: "the first segment ends last", patch: patchLoadSegments((header, index) => index === 0 && header.setUint32(40, 0x10000, true)), values: [expect.any(Number), 0x10000] },
  { rule: "invalid-value", name: "a printf entry that is only a format", sharedEdits: [["amdhsa.kernels:", "amdhsa.printf: ['1:1:4:n: %d']\namdhsa.kernels:"]], invalidEdits: [["1:1:4:n:", "n:"]], values: ["n: %d", null], line: "amdhsa.printf" },
  { rule: "pointee-alignment", name: "12 bytes", sharedEdits: [["by_value", "dynamic_shared_pointer, .address_space: local, .pointee_align: 16"]], invalidEdits: [changeValue(".pointee_align:", 16, 12)], values: [12, null], line: ".pointee_align" },
  { rule: "unsupported-dynamic-stack", name: "in v4", version: 4, sharedEdits: [...SCRATCH, ["[1, 2]", "[1, 1]"], ["4, .value_kind: hidden_block_count_x", "8, .value_kind: hidden_global_offset_x"]], invalidEdits: [addDirective("uses_dynamic_stack 1")], values: [true, false], line: KERNEL },
  { rule: "no-code-for-gpu", name: "another processor", gpus: ["gfx900", "gfx906"], values: ["gfx900", "gfx906"] },
  { rule: "no-code-for-gpu", name: "the opposite xnack setting", processor: "gfx900:xnack+", gpus: ["gfx900:xnack+", "gfx900:xnack-"], values: ["gfx900:xnack+", "gfx900:xnack-"] },
  { rule: "no-code-for-gpu", name: "outside the family", processor: "gfx9-generic", version: 6, gpus: ["gfx906", "gfx908"], values: ["gfx9-generic", "gfx908"] },

  { rule: "kernarg-size-unset", name: "omitted", invalidEdits: [["  .amdhsa_kernarg_size 24\n", ""]], values: [0, 24], line: KERNEL },
  { rule: "kernarg-size-mismatch", name: "more in the descriptor", invalidEdits: [changeValue("kernarg_size", 24, 32)], values: [32, 24], line: KERNEL },
  { rule: "metadata-version", name: "that of v3", invalidEdits: [["[1, 2]", "[1, 0]"]], values: ["1.0", "1.2"], line: "amdhsa.version" },
  { rule: "metadata-target", name: "omitted", invalidEdits: [["amdhsa.target: amdgcn-amd-amdhsa--PROCESSOR\n", ""]], values: [null, "amdhsa.target"], line: "amdhsa.version" },
  { rule: "metadata-target", name: "a setting that the header leaves open", invalidEdits: [["target: amdgcn-amd-amdhsa--PROCESSOR", "target: amdgcn-amd-amdhsa--gfx900:xnack-"]], values: ["gfx900:xnack-", "gfx900"], line: "amdhsa.target" },
  { rule: "excess-resources", name: "VGPRs", invalidEdits: [changeValue("next_free_vgpr", 32, 64)], values: [64, 32], line: KERNEL },
  { rule: "workgroup-mode-mismatch", name: "CU mode in the descriptor", ...WAVE32, sharedEdits: [...WAVE32.sharedEdits, addKernelKey(".workgroup_processor_mode: 1")], invalidEdits: [addDirective("workgroup_processor_mode 0")], values: ["CU mode", "WGP mode"], line: KERNEL },
  { rule: "workgroup-does-not-fit", name: "128 VGPRs", sharedEdits: MANY_VGPRS, invalidEdits: [changeValue(".max_flat_workgroup_size:", 256, 1024)], values: [1024, 512], line: ".max_flat" },
  { rule: "unknown-key", name: "a misspelled one", invalidEdits: [addKernelKey(".vgpr_spills: 0")], values: [".vgpr_spills", null], line: ".vgpr_spills" },
  { rule: "unusual-value", name: "a value type", invalidEdits: [["by_value", "by_value, .value_type: fp32"]], values: ["fp32", null], line: "fp32" },
  { rule: "hidden-argument-offset", name: "four bytes too high", invalidEdits: [changeValue(".offset:", 16, 20)], values: [20, 16], line: "hidden_block" },
  { rule: "hidden-argument-offset", name: "a block that is truncated", invalidEdits: [changeValue(".kernarg_segment_size:", 24, 18), changeValue("kernarg_size", 24, 18)], values: [20, 18], line: "hidden_block" },
  { rule: "misaligned-pointer", name: "after an int", invalidEdits: [["p, .offset: 0", "p, .offset: 4"], ["n, .offset: 8", "n, .offset: 0"]], values: [4, 8], line: ".name: p" },
  { rule: "duplicate-kernel", name: "a copied entry", invalidEdits: [["...\n", `${SECOND_ENTRY.replace("name: k", "name: j")}...\n`]], values: ["k.kd", null], line: ".symbol" },
  { rule: "no-metadata", name: "no block", invalidEdits: [[METADATA, ""]], values: [null, "k"], line: KERNEL },
  { rule: "descriptor-in-code", name: "in .text", invalidEdits: [[".rodata\n", ""]], values: ["executable", "read-only"], line: KERNEL },
  { rule: "undefined-symbol", name: "a pointer to it", sharedEdits: [POINTER_TO_DATA], invalidEdits: [[".quad v", ".quad w\n.globl w"]], values: [null, "w"] },
  { rule: "stripped", name: "--strip-all", linkerFlags: ["--strip-all"], values: [null, ".symtab"] },
  { rule: "not-shared-object", name: "ET_EXEC", patch: setByte(E_TYPE, 2), values: [2, 3] },
  { rule: "partly-checked", name: "an unknown processor", patch: setByte(E_FLAGS, 0xfe), values: [0x1fe, null] },
];

/** For each rule, the other rules that its invalid files violate through the same change. */
export const IMPLIED_RULES: Readonly<Record<string, readonly string[]>> = {
  "missing-key": ["unknown-key"],
  "missing-descriptor": ["no-metadata"],
  "processor-limit": ["excess-resources"],
};
