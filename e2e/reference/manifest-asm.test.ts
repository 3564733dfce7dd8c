import { readFileSync } from "node:fs";
import type { ImplicitInput } from "@hsaco/core";
import { build, type Manifest } from "@hsaco/preset";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { TEST_SCALE } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleToObject, describeLoadedImage } from "./objects/llvm.ts";
import { viewWithLlvm, type KernelRow } from "./objects/llvm-view.ts";

const readText = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test.each([
  ["saxpy", "gfx942", "../../examples/saxpy.yaml"],
  ["saxpy-rdna", "gfx1100", "../../examples/saxpy-rdna.yaml"],
  ["calls", "gfx900", "manifest-asm/calls.yaml"],
])(
  "the manifest %s has the loaded image that llvm-mc and LLD produce from the equivalent assembly",
  async (name, processor, path) => {
    const actual = await build({ name: "k.yaml", content: readText(path) });
    expect(describeLoadedImage(actual)).toEqual(
      describeLoadedImage(linkShared([assembleToObject(readText(`manifest-asm/${name}.s`), { processor })])),
    );
  },
);

const INPUTS_BY_DIRECTIVE: Readonly<Record<string, ImplicitInput>> = {
  "user_sgpr_dispatch_ptr 1": "dispatch-ptr",
  "user_sgpr_queue_ptr 1": "queue-ptr",
  "user_sgpr_dispatch_id 1": "dispatch-id",
  "user_sgpr_flat_scratch_init 1": "flat-scratch-init",
  "system_sgpr_workgroup_id_y 1": "workgroup-id-y",
  "system_sgpr_workgroup_id_z 1": "workgroup-id-z",
  "system_vgpr_workitem_id 1": "workitem-id-y",
  "system_vgpr_workitem_id 2": "workitem-id-z",
};

/** Converts clang's output to a manifest that has each function's instructions, but no register counts or calls. */
function convertToManifest(source: string, target: string, maxWorkgroupSizes: ReadonlyMap<string, number>): Manifest {
  const functions = Array.from(
    source.matchAll(/^\t\.type\t(\S+),@function\n\1:([^]*?)^(?:\t\.section\t\.rodata([^]*?))?\.Lfunc_end/gm),
    ([, name, asm, descriptor]) => ({ name: name!, asm: asm!, descriptor }),
  );
  const createEntry = ({ name, asm }: (typeof functions)[number]) => ({
    name,
    code: { asm },
    resources: { scratch: Number(source.split(`${name}.private_seg_size, `)[1]!.match(/^\d*/)![0]) },
  });
  const referencedNames = new Set(Array.from(source.matchAll(/([\w.$]+)@(?:rel|gotpcrel|abs)/g), ([, name]) => name!));
  for (const { name } of functions) referencedNames.delete(name);
  return {
    target,
    codeObjectVersion: 6,
    functions: functions.filter(({ descriptor }) => !descriptor).map(createEntry),
    kernels: functions
      .filter(({ descriptor }) => descriptor)
      .map((kernel) => ({
        ...createEntry(kernel),
        args: kernel.descriptor!.includes("kernarg_segment_ptr 1") ? [{ size: 4096, align: 8 }] : [],
        maxWorkgroupSize: maxWorkgroupSizes.get(kernel.name),
        uses: Object.entries(INPUTS_BY_DIRECTIVE).flatMap(([line, input]) =>
          kernel.descriptor!.includes(line) ? input : [],
        ),
      })),
    data: Array.from(referencedNames, (name) => ({ name, size: 4 })),
  };
}

/** Adds the initial registers that the code does not read, which clang does not count. */
function addUnreadInputs(kernel: KernelRow, source: string, target: string): KernelRow {
  const descriptorText = source.slice(source.indexOf(`.amdhsa_kernel ${kernel[".name"]}\n`));
  const readField = (name: string) => Number(new RegExp(`${name},? (?:max\\()?(\\d+)`).exec(descriptorText)![1]);
  const workgroupIdEnables = target.startsWith("gfx12")
    ? []
    : ["x", "y", "z"].map((axis) => readField(`system_sgpr_workgroup_id_${axis}`));
  const unreadSgprCount =
    workgroupIdEnables.reduce((sum, id) => sum + id, readField("user_sgpr_count")) - readField("numbered_sgpr");
  return {
    ...kernel,
    ".vgpr_count": Math.max(kernel[".vgpr_count"]!, 1),
    ".sgpr_count": kernel[".sgpr_count"]! + Math.max(unreadSgprCount, 0),
  };
}

const SOURCES = {
  OpenCL: (target: string) =>
    [
      ["-x", "cl", "-cl-std=CL2.0", "--target=amdgcn-amd-amdhsa", `-mcpu=${target}`],
      readText("instructions/kernels.cl"),
    ] as const,
  HIP: (target: string) =>
    [
      ["-x", "hip", "--cuda-device-only", "-nogpuinc", `--offload-arch=${target}`],
      readText("assembly/kernels.hip"),
    ] as const,
};

const TARGETS =
  "gfx700 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1151 gfx1201 gfx1250".split(" ");
const TESTED_TARGETS = TEST_SCALE > 1 ? TARGETS : ["gfx803", "gfx90a", "gfx1100", "gfx1201"];

test.each(
  TESTED_TARGETS.flatMap((target) => (["OpenCL", "HIP"] as const).map((language) => [language, target] as const)),
)(
  "the registers counted in clang's %s output for %s are those that clang declares, plus the unread inputs",
  async (language, target) => {
    const [languageFlags, input] = SOURCES[language](target);
    const source = String(runTool("clang-22", [...languageFlags, "-nogpulib", "-O2", "-S", "-o", "-", "-"], input));
    const expectedKernels = viewWithLlvm(assembleToObject(source, { processor: target })).kernels;
    const manifest = convertToManifest(
      source,
      target,
      new Map(expectedKernels.map((kernel) => [kernel[".name"], kernel[".max_flat_workgroup_size"]!])),
    );
    const actualKernels = viewWithLlvm(await build(manifest, { emit: "relocatable" })).kernels;
    const formatResourceUsage = (kernels: typeof expectedKernels) =>
      kernels.map((kernel) =>
        [
          kernel[".name"],
          kernel[".vgpr_count"],
          kernel[".agpr_count"],
          kernel[".sgpr_count"],
          kernel[".private_segment_fixed_size"],
        ].join(),
      );
    expect(expectedKernels.length).toBeGreaterThan(1);
    expect(formatResourceUsage(actualKernels)).toEqual(
      formatResourceUsage(expectedKernels.map((kernel) => addUnreadInputs(kernel, source, target))),
    );
  },
);
