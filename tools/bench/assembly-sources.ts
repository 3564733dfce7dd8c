import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { runTool } from "../reference/run.ts";
import { REPOSITORY } from "@hsaco/testing/cli";
import { Random } from "@hsaco/testing/random";

export const PROCESSOR = "gfx942";

/** Generates the HIP source of one kernel. No two are equal, so that the assembler sees new instructions throughout. */
function generateKernel(random: Random, index: number): string {
  const pickFloatVariable = (): string => `f${random.nextInteger(0, 5)}`;
  const pickIntegerVariable = (): string => `i${random.nextInteger(0, 3)}`;
  const generateConstant = (): string => `${(random.nextInteger(1, 4000) / 16).toFixed(4)}f`;
  const steps = [
    () =>
      `${pickFloatVariable()} = ${pickFloatVariable()} * ${generateConstant()} + in[id + ${random.nextInteger(0, 900)}];`,
    () => `${pickFloatVariable()} += ${pickFloatVariable()} / (${pickFloatVariable()} + scale);`,
    () =>
      `${pickIntegerVariable()} = (${pickIntegerVariable()} << ${random.nextInteger(1, 9)}) ^ (${pickIntegerVariable()} * count + ${random.nextInteger(0, 9999)});`,
    () =>
      `if (${pickIntegerVariable()} > ${random.nextInteger(0, 500)}) out[${pickIntegerVariable()}] = ${pickFloatVariable()} - ${pickFloatVariable()};`,
    () =>
      `tile[lane] = ${pickFloatVariable()}; __builtin_amdgcn_s_barrier(); ${pickFloatVariable()} += tile[${pickIntegerVariable()} & 255];`,
    () =>
      `for (int k = 0; k < count; k++) ${pickFloatVariable()} += in[k * ${random.nextInteger(2, 64)} + ${pickIntegerVariable()}];`,
    () =>
      `${pickIntegerVariable()} += (int)__builtin_fminf(${pickFloatVariable()}, ${pickFloatVariable()} * ${generateConstant()});`,
  ];
  return `extern "C" __attribute__((global)) void kernel_${index}(float *out, const float *in, float scale, int count) {
    __attribute__((shared)) float tile[256];
    int lane = __builtin_amdgcn_workitem_id_x(), id = lane + 256 * __builtin_amdgcn_workgroup_id_x();
    int i0 = id, i1 = lane, i2 = id + count, i3 = id ^ count;
    float f0 = in[id], f1 = scale, f2 = in[lane], f3 = 1, f4 = f0 + f2, f5 = id;
    ${random.generateList(54, 72, () => random.pick(steps)()).join("\n")}
    out[id] = f0 + f1 * f2 + f3 * f4 + f5 + (i0 ^ i1 ^ i2 ^ i3);
  }`;
}

/** Returns the path of clang's assembly for `count` kernels. Compiling takes a minute, so the file is cached. */
export function compileKernels(count: number): string {
  const random = new Random(1);
  const source = Array.from({ length: count }, (_, index) => generateKernel(random, index)).join("\n");
  const directory = join(REPOSITORY, ".cache", "bench");
  const path = join(directory, `kernels-${createHash("sha1").update(source).digest("hex").slice(0, 12)}.s`);
  if (!existsSync(path)) {
    const flags = ["-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", `--offload-arch=${PROCESSOR}`, "-O2"];
    mkdirSync(directory, { recursive: true });
    writeFileSync(`${path}.part`, runTool("clang-22", [...flags, "-S", "-o", "-", "-"], source));
    renameSync(`${path}.part`, path);
  }
  return path;
}

const MACROS = String.raw`
.amdgcn_target "amdgcn-amd-amdhsa--${PROCESSOR}"

.macro allocate name, count=1, alignment=1
  .set next_vgpr, (next_vgpr + \alignment - 1) / \alignment * \alignment
  .set \name, next_vgpr
  .set next_vgpr, next_vgpr + \count
  .if next_vgpr > 256
    .error "out of VGPRs"
  .endif
.endm

.macro load_tile destination, words, offset
  .if \words == 4
    ds_read_b128 v[\destination:\destination+3], v[address] offset:\offset
  .elseif \words == 2
    ds_read_b64 v[\destination:\destination+1], v[address] offset:\offset
  .else
    ds_read_b32 v[\destination], v[address] offset:\offset
  .endif
.endm

.macro multiply sum, left, right, first=0
  .if \first
    v_mul_f32 v[\sum], v[\left], v[\right]
  .else
    v_fmac_f32 v[\sum], v[\left], v[\right]  // the inner product
  .endif
.endm

.macro gemm name, rows, columns, depth
  next_vgpr = 1
  allocate address
  allocate a, \rows, 4
  allocate b, \columns, 4
  allocate sums, \rows * \columns, 4
  .text
  .globl \name
  .p2align 8
  .type \name,@function
\name:
  v_lshlrev_b32 v[address], 4, v0
  s_mov_b32 s4, 3
  register = a
  .rept sums - a
    v_mov_b32 v[register], 0
    register = register + 1
  .endr
.Lloop\@:
  step = 0
  .rept \depth
    .irp part, 0, 2
      load_tile a + \part, 2, step * 64 + \part * 4
    .endr
    load_tile b, 4, 4096 + step * 64
    s_waitcnt lgkmcnt(0)
    row = 0
    .rept \rows
      column = 0
      .rept \columns
        multiply sums + row * \columns + column, a + row, b + column, step == 0
        column = column + 1
      .endr
      row = row + 1
    .endr
    step = step + 1
  .endr
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lloop\@
  s_endpgm
  .size \name, . - \name
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr next_vgpr
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset alignto(next_vgpr, 4)
    .amdhsa_group_segment_fixed_size 16384
  .end_amdhsa_kernel
.endm
`;

/** Generates unrolled matrix kernels in the style of hand-written libraries: nested macros, repeats and symbolic registers. */
export function generateMacroHeavySource(count: number): string {
  const random = new Random(1);
  const pickTileSize = (): number => random.nextInteger(4, 13);
  const calls = Array.from(
    { length: count },
    (_, index) => `gemm gemm_${index}, ${pickTileSize()}, ${pickTileSize()}, ${random.nextInteger(16, 32)}`,
  );
  const formatKernelMetadata = (index: number): string =>
    `  - { .name: gemm_${index}, .symbol: gemm_${index}.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 8,
      .group_segment_fixed_size: 16384, .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 14,
      .vgpr_count: 0, .max_flat_workgroup_size: 256 }`;
  const metadata = [
    "amdhsa.version: [1, 2]",
    `amdhsa.target: amdgcn-amd-amdhsa--${PROCESSOR}`,
    "amdhsa.kernels:",
    ...calls.map((_, index) => formatKernelMetadata(index)),
  ];
  return [MACROS, ...calls, ".amdgpu_metadata", ...metadata, ".end_amdgpu_metadata", ""].join("\n");
}

/** Generates macro calls whose arguments are computed under `.altmacro`, so that few expanded lines are equal. */
export const generateComputedMacroSource = (steps: number): string => String.raw`
.amdgcn_target "amdgcn-amd-amdhsa--${PROCESSOR}"
.altmacro
.macro accumulate sum, left, right
  v_fma_f32 v\sum, v\left, v\right, v\sum
.endm
.macro load destination, distance
  global_load_dword v\destination, v[0:1], off offset:\distance
  .if (\distance & 12) == 12
    s_waitcnt vmcnt(0) lgkmcnt(0)
  .else
    s_waitcnt vmcnt(0)
  .endif
.endm
.macro step i
  load %(2+(\i*7)%60), %((\i*4)&4095)
  .irp j, 0, 1, 2, 3
    accumulate %(64+(\i+\j)%128), %(2+(\i*3)%60), %(2+\j)
  .endr
  s_cbranch_scc0 .Lskip\@
  s_add_u32 s4, s4, \i
.Lskip\@:
.endm
count = 0
.rept ${steps}
  step %count
  count = count + 1
.endr
s_endpgm
`;
