import {
  ADDRESS_SPACES,
  type AbiContext,
  type AddressSpace,
  type Argument,
  type Dimensions,
  type ModuleFunction,
} from "@hsaco/core";
import { readElf } from "@hsaco/elf";
import { layOutKernarg } from "@hsaco/hsa-metadata";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { isaTable, parseTarget } from "@hsaco/isa-info";
import { runTool, tryTool } from "@hsaco/tools/reference/run";
import {
  createAbiContext,
  createKernelFunction,
  createKernelPlan,
  generateText,
} from "@hsaco/hsa-metadata/testing/metadata";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { extractMetadataBlocks, readMetadataPayloads, readNotes, REFERENCES, type Reference } from "./metadata/llvm.ts";

const formatIrString = (text: string): string =>
  `"${Array.from(Buffer.from(text), (byte) => `\\${byte.toString(16).padStart(2, "0")}`).join("")}"`;
const formatStringNode = (texts: readonly string[]): string =>
  `!{${texts.map((text) => `!${formatIrString(text)}`).join(", ")}}`;
const formatIntegerNode = (values: readonly number[]): string =>
  `!{${values.map((value) => `i32 ${value}`).join(", ")}}`;

interface IrArgument {
  readonly arg: Argument;
  readonly type: string;
  readonly baseType?: string;
}

const BY_VALUE = [
  ["i8", 1, 1],
  ["i16", 2, 2],
  ["i64", 8, 8],
  ["<3 x i32>", 16, 16],
  ["<16 x i32>", 64, 64],
  ["[3 x i8]", 3, 1],
  ["{}", 0, 1],
] as const;
const OPAQUE = { image2d_t: "image", sampler_t: "sampler", queue_t: "queue" } as const;

function generatePointer(random: Random): IrArgument {
  const addressSpace = random.pick(Object.keys(ADDRESS_SPACES) as AddressSpace[]);
  const { number, pointerSize } = ADDRESS_SPACES[addressSpace];
  const baseType = random.nextBoolean(0.2) ? random.pick(Object.keys(OPAQUE) as (keyof typeof OPAQUE)[]) : undefined;
  const isPipe = random.nextBoolean(0.1);
  const plainKind = addressSpace === "local" ? "dynamic_shared_pointer" : "global_buffer";
  const actualAccess = random.pick([undefined, "read_only", "write_only"] as const);
  const pointeeAlign = random.pick([undefined, 4, 64]);
  const attributes = [
    actualAccess && `noalias ${actualAccess.replace("_", "")}`,
    pointeeAlign && `align ${pointeeAlign}`,
  ];
  const valueKind = isPipe ? "pipe" : baseType ? OPAQUE[baseType] : plainKind;
  return {
    arg: { size: pointerSize, align: pointerSize, valueKind, addressSpace, actualAccess, pointeeAlign, isPipe },
    type: `ptr addrspace(${number}) ${attributes.filter(Boolean).join(" ")}`,
    baseType,
  };
}

function generateArgument(random: Random): IrArgument {
  const [type, size, align] = random.pick(BY_VALUE);
  const base = random.nextBoolean(0.5)
    ? generatePointer(random)
    : { type, arg: { size, align, valueKind: "by_value" } as const };
  const access = random.pick([undefined, "none", "read_only", "write_only", "read_write"] as const);
  const qualifiers = {
    isConst: random.nextBoolean(0.2),
    isRestrict: random.nextBoolean(0.2),
    isVolatile: random.nextBoolean(0.2),
  };
  return {
    ...base,
    arg: { ...base.arg, ...qualifiers, access, name: generateText(random), typeName: generateText(random) },
  };
}

const FLAG_ATTRIBUTES = [
  ..."hostcall-ptr multigrid-sync-arg heap-ptr default-queue completion-action queue-ptr"
    .split(" ")
    .map((input) => `amdgpu-no-${input}`),
  "calls-enqueue-kernel",
  "device-init",
  "device-fini",
];
const ATTRIBUTE_VALUES = {
  "amdgpu-implicitarg-num-bytes": ["0", "4", "8", "17", "24", "32", "40", "48", "0x38", "64", "256", "300"],
  "amdgpu-no-implicitarg-ptr": [""],
  "amdgpu-flat-work-group-size": ["1,64", "128,256"],
  "amdgpu-max-num-workgroups": ["1,2,3", "0,4294967295,7"],
  "amdgpu-cluster-dims": ["0,0,0", "1024,1024,1024", "2,1,1", "1,1,1"],
  "uniform-work-group-size": ["true", "false"],
};

function generateKernel(random: Random, index: number): { fn: ModuleFunction; ir: string } {
  const args = random.generateList(0, 6, () => generateArgument(random));
  const attributes = Object.fromEntries([
    ...random.pickSubset(FLAG_ATTRIBUTES, 0.3).map((name) => [name, ""] as const),
    ...random
      .pickSubset(Object.entries(ATTRIBUTE_VALUES), 0.3)
      .map(([name, values]) => [name, random.pick(values)] as const),
  ]);
  const [requiredWorkgroupSize, workgroupSizeHint] = [0, 1].map(() =>
    random.pick<Dimensions | undefined>([undefined, [8, 4, 2]]),
  );
  const vecTypeHint = random.pick([undefined, "uint4"]);
  const name = ["n", "on", "1e3", "0x10", "é"][index] ?? `k${index}`;
  const formatQualifiers = ({ isConst, isRestrict, isVolatile, isPipe }: Argument): string =>
    [isConst && "const", isRestrict && "restrict", isVolatile && "volatile", isPipe && "pipe"]
      .filter(Boolean)
      .join(" ");
  const ir = [
    `define amdgpu_kernel void @${formatIrString(name)}(${args.map(({ type }) => type).join(", ")}) noinline optnone`,
    ...Object.entries(attributes).map(([key, value]) => `"${key}"="${value}"`),
    `!kernel_arg_name ${formatStringNode(args.map(({ arg }) => arg.name!))}`,
    `!kernel_arg_type ${formatStringNode(args.map(({ arg }) => arg.typeName!))}`,
    `!kernel_arg_base_type ${formatStringNode(args.map(({ baseType }) => baseType ?? ""))}`,
    `!kernel_arg_access_qual ${formatStringNode(args.map(({ arg }) => arg.access ?? ""))}`,
    `!kernel_arg_type_qual ${formatStringNode(args.map(({ arg }) => formatQualifiers(arg)))}`,
    requiredWorkgroupSize ? `!reqd_work_group_size ${formatIntegerNode(requiredWorkgroupSize)}` : "",
    workgroupSizeHint ? `!work_group_size_hint ${formatIntegerNode(workgroupSizeHint)}` : "",
    vecTypeHint ? "!vec_type_hint !{<4 x i32> undef, i32 0}" : "",
    "{ ret void }\n",
  ].join(" ");
  const declaredFields = { name, attributes, requiredWorkgroupSize, workgroupSizeHint, vecTypeHint };
  return { fn: createKernelFunction({ ...declaredFields, args: args.map(({ arg }) => arg) }), ir };
}

function getLlcOptions({ version }: Reference, targetId: string, os = "amdhsa"): string[] {
  const [processor, ...features] = targetId.split(":");
  const attributes = features.map((feature) => feature.at(-1) + feature.slice(0, -1));
  return [
    `-mtriple=amdgcn-amd-${os}`,
    `-mcpu=${processor}`,
    `-mattr=${attributes.join(",")}`,
    `--amdhsa-code-object-version=${version.name}`,
  ];
}

const V2_TARGETS = ["gfx600", "gfx803", "gfx900", "gfx906:xnack-"];
const COMMON_TARGETS = [...V2_TARGETS, "gfx908", "gfx90a:sramecc+:xnack-", "gfx1030", "gfx1100"];
const TARGETS = { 16: [...COMMON_TARGETS, "gfx940"], 22: [...COMMON_TARGETS, "gfx942", "gfx1200", "gfx1250"] };

describe.each(REFERENCES)("$name", (reference) => {
  const { version, llvm } = reference;
  const targets = TARGETS[llvm].filter((target) => !version.whyUnsupported(parseTarget(target)));

  test("random kernels get llc's metadata, as bytes and as text", () => {
    const random = new Random(TEST_SEED + version.abiVersion);
    for (const target of targets.filter((name) => name !== "gfx600")) {
      const kernels = random.generateList(25 * TEST_SCALE, 25 * TEST_SCALE, (index) => generateKernel(random, index));
      const printfFormats = random.nextBoolean(0.5) ? random.generateList(0, 3, () => generateText(random)) : undefined;
      const language = random.nextBoolean(0.5) ? ({ name: "OpenCL C", version: [2, 0] } as const) : undefined;
      const ir = [
        ...kernels.map((kernel) => kernel.ir),
        ...(printfFormats ?? []).map((format, index) => `!${index + 1} = ${formatStringNode([format])}`),
        printfFormats ? `!llvm.printf.fmts = !{${printfFormats.map((_, index) => `!${index + 1}`).join(", ")}}` : "",
        language ? `!opencl.ocl.version = !{!0}\n!0 = ${formatIntegerNode(language.version)}` : "",
      ].join("\n");
      const compileKernel = (type: string): Buffer =>
        runTool(`llc-${llvm}`, [...getLlcOptions(reference, target), `-filetype=${type}`], ir);
      const [payload] = readMetadataPayloads(compileKernel("obj"), version);
      // Register counts depend on code generation, so they are taken from llc.
      const compiled = version.metadata.kernels(version.metadata.decode(payload!));
      const context = createAbiContext(version, { target, printfFormats, language });
      const plans = kernels.map(({ fn }, index) =>
        createKernelPlan(fn, context, { sgprs: compiled[index]!.sgprs, vgprs: compiled[index]!.vgprs }),
      );
      const document = version.metadata.create(plans, context);
      expect(version.metadata.print(document, "note")).toBe(extractMetadataBlocks(compileKernel("asm"), version)[0]);
      expect(payload!.equals(version.metadata.encode(document))).toBe(true);
      expect(version.metadata.validate(document)).toEqual([]);
    }
  });

  const IDENTITIES = [...TARGETS[llvm], "gfx801", "gfx801:xnack-", "gfx902:xnack+", "gfx90c", "gfx90c:xnack-"];

  test.each(llvm === 22 ? [...COMMON_TARGETS, "gfx9-generic:xnack+"] : IDENTITIES)(
    "the header and identity of %s are llc's",
    (targetId) => {
      const target = parseTarget(targetId);
      const compileKernel = (type: string) =>
        tryTool(
          `llc-${llvm}`,
          [...getLlcOptions(reference, targetId), `-filetype=${type}`],
          "define amdgpu_kernel void @k() { ret void }",
        );
      const { status, stdout: object } = compileKernel("obj");
      expect(version.whyUnsupported(target) === undefined).toBe(status === 0);
      if (status !== 0) return;
      const { header } = readElf(object, "object");
      expect(header).toMatchObject({ abiVersion: version.abiVersion, flags: version.encodeFlags(target) });
      const notes = readNotes(new Uint8Array(object));
      expect(version.encodeFlags(version.decodeTarget(header, notes, isaTable)!)).toBe(header.flags);
      const identity = version.identity(target);
      expect(identity.flatMap(({ note }) => note ?? [])).toEqual(notes.slice(0, -1));
      const directives = String(compileKernel("asm").stdout).match(
        /\.(?:amdgcn_target|\w*hsa_code_object_\w+|amd_amdgpu_isa) .*/g,
      );
      expect(identity.map(({ directive }) => directive)).toEqual(directives);
    },
  );
});

test("Mesa kernels get llc's segment size", () => {
  const random = new Random(TEST_SEED);
  const kernels = random.generateList(50 * TEST_SCALE, 50 * TEST_SCALE, (index) => generateKernel(random, index));
  const options = getLlcOptions(REFERENCES[3]!, "gfx900", "mesa3d");
  const assembly = String(runTool("llc-22", options, kernels.map(({ ir }) => ir).join("")));
  const sizes = Array.from(assembly.matchAll(/kernarg_segment_byte_size = (\d+)/g), ([, size]) => Number(size));
  expect(kernels.map(({ fn }) => layOutKernarg(fn, createAbiContext(v5, { os: "mesa3d" })).size)).toEqual(sizes);
});

test.each<AbiContext["os"]>(["amdhsa", "mesa3d", "amdpal", "unknown"])(
  "code for %s loads from the offsets that hsaco computes",
  (os) => {
    const ir = `declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
    define amdgpu_kernel void @k([3 x i32] %unused) {
      %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
      %first = load i32, ptr addrspace(4) %hidden
      call void asm sideeffect "", "s"(i32 %first)
      ret void
    }
    define amdgpu_kernel void @l(i8 %unused, i64 %second) { call void asm sideeffect "", "s"(i64 %second) ret void }`;
    const assembly = String(runTool("llc-22", getLlcOptions(REFERENCES[3]!, "gfx900", os), ir));
    const loads = Array.from(assembly.matchAll(/s_load_dword.*, (0x\w+)/g), ([, offset]) => Number(offset));
    const computeLayout = (...sizes: [size: number, align: number][]) =>
      layOutKernarg(
        createKernelFunction({ args: sizes.map(([size, align]) => ({ size, align, valueKind: "by_value" })) }),
        createAbiContext(v5, { os }),
      );
    expect([computeLayout([12, 4]).hiddenOffset, computeLayout([1, 1], [8, 8]).args[1]!.offset]).toEqual(loads);
  },
);
