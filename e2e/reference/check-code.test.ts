import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodeHost } from "@hsaco/host-node";
import { check, extract, inspect } from "@hsaco/preset";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { CODE_CASES, CODE_RULE_NAMES, createCodeCaseSource } from "@hsaco/tools/samples/code-cases";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { getAssemblerOptions } from "./objects/compiled.ts";
import { assembleToObject } from "./objects/llvm.ts";

async function listCodeFindings(bytes: Uint8Array, severity?: string): Promise<string[]> {
  const { findings } = await check(bytes);
  return findings
    .filter(({ rule }) => CODE_RULE_NAMES.includes(rule) || rule === "partly-checked")
    .filter((finding) => finding.severity === (severity ?? finding.severity))
    .map(({ rule, message }) => `${rule}: ${message}`);
}

const matchRule = (rule: string) => expect.stringMatching(`^${rule}: `);

test.each(CODE_CASES)("LLVM's object for $rule: $name", async (codeCase) => {
  const { processor, rule, descriptor = "" } = codeCase;
  const flags = descriptor.includes("wavefront_size32 0") ? ["-mattr=+wavefrontsize64"] : [];
  if (/v\d+\.h/.test(codeCase.code)) flags.push("-mattr=+real-true16");
  const [assembleValid, assembleInvalid] = [false, true].map(
    (isInvalid) => () => assembleToObject(createCodeCaseSource(codeCase, isInvalid).text, { processor, flags }),
  );
  expect(await listCodeFindings(assembleValid())).toEqual([]);
  if (rule) expect(await listCodeFindings(assembleInvalid())).toEqual([matchRule(rule)]);
});

const SOURCE = readFileSync(new URL("code/kernels.hip", import.meta.url));
const WAVE64 = ["-mwavefrontsize64"];
const PRELOAD = ["-mllvm", "-amdgpu-kernarg-preload-count=8"];

// oxfmt-ignore
const BUILDS = [
  ["gfx700", 2], ["gfx803", 3], ["gfx803", 4], ["gfx900", 5], ["gfx908", 4], ["gfx90a", 3], ["gfx942", 6, PRELOAD],
  ["gfx950", 5], ["gfx1010", 5], ["gfx1030", 4, WAVE64], ["gfx1100", 5], ["gfx11-generic", 6], ["gfx1200", 6, WAVE64], ["gfx1250", 6, PRELOAD],
] as const;

function compileKernels(
  processor: string,
  version: number,
  flags: readonly string[],
): (edit?: (text: string) => string) => Buffer {
  const options = getAssemblerOptions({ processor, version });
  const target = [`--offload-arch=${processor}`, `-mcode-object-version=${version}`];
  const device = ["-x", "hip", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-w", "-S", "-o", "-"];
  const text = String(runTool(`clang-${options.llvm}`, [...device, ...target, ...flags, "-"], SOURCE));
  const wave = flags.includes(WAVE64[0]) ? ["-mattr=+wavefrontsize64"] : [];
  return (edit = String) => assembleToObject(edit(text), { ...options, flags: [...options.flags, ...wave] });
}

test.each(
  BUILDS.flatMap(([processor, version, flags = []]) =>
    ["-O0", "-O2"].map((level) => [processor, version, [level, ...flags]]),
  ),
)("no error in clang's code for %s, version %s, %s", async (processor, version, flags) => {
  const object = compileKernels(processor, version, flags)();
  expect(await listCodeFindings(object, "error")).toEqual([]);
  expect(await listCodeFindings(linkShared([object]), "error")).toEqual([]);
});

test.each(["gfx803", "gfx90a", "gfx1100"])(
  "errors that are injected into clang's code for %s are found",
  async (processor) => {
    const assembleEdited = compileKernels(processor, 4, ["-O2"]);
    const editDescriptor = (kernel: string, changes: Record<string, (value: number) => number>) => (text: string) =>
      Object.entries(changes).reduce(
        (edited, [name, change]) =>
          edited.replace(
            new RegExp(`(\\.amdhsa_kernel ${kernel}\n[^]*?\\.amdhsa_${name}) (\\S+)`),
            (_, head, value) => `${head} ${change(Number(value))}`,
          ),
        text,
      );
    const findErrors = async (edit: (text: string) => string) => await listCodeFindings(assembleEdited(edit), "error");
    const fewerVgprs = { next_free_vgpr: () => 8, ...(processor === "gfx90a" && { accum_offset: () => 8 }) };
    const shiftedUserSgprs = { user_sgpr_dispatch_ptr: () => 1, user_sgpr_count: (count) => Math.min(count + 2, 15) };
    expect(await findErrors(editDescriptor("indexed", fewerVgprs))).toContainEqual(matchRule("register-not-allocated"));
    expect(await findErrors(editDescriptor("shared", shiftedUserSgprs))).toContainEqual(
      matchRule("register-not-enabled"),
    );
    expect(await findErrors(editDescriptor("ids", { system_sgpr_workgroup_id_z: () => 0 }))).toContainEqual(
      matchRule("register-not-enabled"),
    );
    expect(await findErrors(editDescriptor("ids", { system_vgpr_workitem_id: () => 0 }))).toContainEqual(
      matchRule("register-not-enabled"),
    );
    expect(await findErrors((text) => text.replace(/(\nshared:[^]*?s_load_\w+ .*, )0x0/, "$10x400"))).toContainEqual(
      matchRule("load-past-kernarg"),
    );
    expect(await findErrors((text) => text.replace(/(\nshared:[^]*?)s_endpgm/, "$1"))).toEqual([
      matchRule("runs-off-end"),
    ]);
    expect(await findErrors((text) => text.replace(/(\ncalls:[^]*?)s_endpgm/, "$1"))).toEqual([
      matchRule("runs-off-end"),
    ]);
    expect(await findErrors(editDescriptor("scratch", { private_segment_fixed_size: () => 0 }))).toContainEqual(
      matchRule("no-scratch"),
    );
  },
);

/** The stride with which rocSPARSE's source files are sampled; `HSACO_SCALE=111` selects all of them. */
const ROCSPARSE_STRIDE = Math.ceil(37 / TEST_SCALE);
const ROCSPARSE_MAX_OBJECT_BYTES = TEST_SCALE * 2 ** 20;

test.each(["rocrand", "rocsparse"] as const)(
  "%s has no finding, and uses the VGPRs that its compiler counted",
  async (library) => {
    let [objectCount, kernelCount, exactMatchCount] = [0, 0, 0];
    for await (const { bytes } of extract(getLibraryPath(library), { host: nodeHost })) {
      // Each source file has seven consecutive code objects.
      const fileIndex = Math.floor(objectCount++ / 7);
      if (
        library === "rocsparse" &&
        ((fileIndex + TEST_SEED) % ROCSPARSE_STRIDE !== 0 || bytes.length > ROCSPARSE_MAX_OBJECT_BYTES)
      )
        continue;
      expect(await listCodeFindings(bytes)).toEqual([]);
      for (const { vgprs, usedRegisters } of (await inspect(bytes, { usedRegisters: true }))[0].kernels) {
        kernelCount++;
        expect(usedRegisters.vgprs).toBeLessThanOrEqual(vgprs);
        if (usedRegisters.vgprs === vgprs) exactMatchCount++;
      }
    }
    expect(exactMatchCount).toBeGreaterThan(0.8 * kernelCount);
  },
);

// gfx6 has no flat addresses, which HIP needs, and OpenCL too when it is not optimized.
test("no error in clang's OpenCL for gfx600", async () => {
  const source = readFileSync(new URL("instructions/kernels.cl", import.meta.url));
  const flags = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx600", "-nogpulib", "-cl-std=CL2.0", "-O2", "-x", "cl"];
  expect(await listCodeFindings(runTool("clang-22", [...flags, "-c", "-", "-o", "-"], source), "error")).toEqual([]);
});

test.each(["gfx900", "gfx1100"])(
  "no error in llc's code for undefined pointers and values on %s",
  async (processor) => {
    const module = `
    define amdgpu_kernel void @unused(i32 %x) { store volatile i32 0, ptr addrspace(1) poison ret void }
    define amdgpu_kernel void @value(ptr addrspace(1) %p) { store volatile i64 poison, ptr addrspace(1) %p ret void }
    define amdgpu_kernel void @scalar(ptr addrspace(1) %p) {
      %v = load volatile i32, ptr addrspace(4) poison
      store i32 %v, ptr addrspace(1) %p
      ret void
    }`;
    const target = ["-mtriple=amdgcn-amd-amdhsa", `-mcpu=${processor}`];
    const inferredIr = runTool("opt-22", [...target, "-passes=amdgpu-attributor"], module);
    expect(await listCodeFindings(runTool("llc-22", [...target, "-filetype=obj"], inferredIr))).toEqual([]);
  },
);

function compileUndefinedValues(processor: string, level: string): string {
  const source = readFileSync(new URL("code/undefined-values.cl", import.meta.url));
  const language = ["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-include", "opencl-c-base.h", "-nogpulib", "-w"];
  const machine = ["--target=amdgcn-amd-amdhsa", `-mcpu=${processor}`, level];
  return String(runTool("clang-22", [...language, ...machine, "-S", "-o", "-", "-"], source));
}

test.each([
  ["gfx803", "-O0"],
  ["gfx90a", "-O3"],
  ["gfx1100", "-O3"],
  ["gfx1250", "-O1"],
])("no error in clang's code for partly undefined values on %s, %s", async (processor, level) => {
  const object = assembleToObject(compileUndefinedValues(processor, level), { processor });
  expect(await listCodeFindings(object, "error")).toEqual([]);
});

test("an accumulator whose zeroing is removed from clang's code is found", async () => {
  const text = compileUndefinedValues("gfx90a", "-O2");
  const [, accumulator] = /\nsum:[^]*?v_add_f32_e32 (v\d+), \1,/.exec(text)!;
  const edited = text.replace(new RegExp(`(\nsum:[^]*?)v_mov_b32_e32 ${accumulator}, 0\n`), "$1\n");
  expect(await listCodeFindings(assembleToObject(edited, { processor: "gfx90a" }), "error")).toEqual([
    expect.stringMatching(`^uninitialized-register: .* the accumulator ${accumulator},`),
  ]);
});
