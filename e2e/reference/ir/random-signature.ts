import { IMPLICIT_INPUT_NAMES, type Processor } from "@hsaco/core";
import type { Random } from "@hsaco/testing/random";

const SCALARS = ["i1", "i8", "i16", "i24", "i32", "i64", "i128", "half", "bfloat", "float", "double"];
const SPACES = [0, 1, 1, 1, 2, 3, 3, 4, 5, 6, 99];
const TYPE_NAMES = [
  "int",
  "uchar4",
  "float*",
  "image2d_t",
  "image1d_buffer_t",
  "image2d_array_msaa_depth_t",
  "sampler_t",
  "queue_t",
  "struct S",
  "",
];
const TYPE_QUALIFIERS = ["", "", "", "const", "restrict const", "volatile", "pipe"];
const NAMES = ["a", "n", "on", "x.y", '"two words"', '"1e3"', '"\\C3\\A9"'];

const generatePointerType = (random: Random): string => `ptr addrspace(${random.pick(SPACES)})`;

function generateType(random: Random, depth = 2): string {
  const generateFields = (): string => random.generateList(0, 4, () => generateType(random, depth - 1)).join(", ");
  const simpleTypes = [
    () => random.pick(SCALARS),
    () => random.pick(SCALARS),
    () => generatePointerType(random),
    () =>
      `<${random.pick([1, 2, 3, 4, 5, 8, 16])} x ${random.pick(["i8", "i16", "i32", "i64", "half", "float", "double", "ptr addrspace(3)"])}>`,
  ];
  const aggregateTypes = [
    () => `[${random.nextInteger(0, 5)} x ${generateType(random, depth - 1)}]`,
    () => `{ ${generateFields()} }`,
    () => `<{ ${generateFields()} }>`,
    () => "%Named",
  ];
  return random.pick(depth > 0 && random.nextBoolean(0.25) ? aggregateTypes : simpleTypes)();
}

function generateParameter(index: number, isPreloaded: boolean, random: Random): string {
  const name = random.nextBoolean(0.8)
    ? `%${random.pick(NAMES).replace(/("?)$/, index > 0 ? `${index}$1` : "$1")}`
    : "";
  const align = random.nextBoolean(0.5) ? `align ${2 ** random.nextInteger(0, 6)}` : "";
  if (isPreloaded)
    return `${random.pick(["i8", "i16", "i32", "i64", "float", "ptr addrspace(1)", "<2 x i32>", "<4 x float>"])} inreg ${name}`;
  if (random.nextBoolean(0.12))
    return `ptr addrspace(4) byref(${generateType(random).replace(/^ptr.*/, "%Named")}) ${align} ${name}`;
  if (random.nextBoolean(0.6)) return `${generateType(random)} ${name}`;
  const access = random.pick([
    "",
    "noalias",
    "readonly",
    "noalias readonly",
    "noalias writeonly",
    "noalias nocapture readnone",
  ]);
  return `${generatePointerType(random)} ${access} ${align} ${name}`;
}

function generateAttachments(count: number, random: Random): string[] {
  const generateStrings = (choices: readonly string[]): string =>
    `!{${random.generateList(count, count, () => `!"${random.pick(choices)}"`).join(", ")}}`;
  const generateSizes = (): string =>
    `!{${random.generateList(3, 3, () => `i32 ${random.pick([1, 2, 4, 8])}`).join(", ")}}`;
  const hintedType = random.pick(["i8", "i32", "i64", "i24", "half", "<4 x float>", "<3 x i16>", "double", "ptr"]);
  return [
    ...random.pickSubset(
      [
        `!kernel_arg_name ${generateStrings(["first", "", "yes", "a: b"])}`,
        `!kernel_arg_type ${generateStrings(TYPE_NAMES)}`,
        `!kernel_arg_base_type ${generateStrings(TYPE_NAMES)}`,
        `!kernel_arg_type_qual ${generateStrings(TYPE_QUALIFIERS)}`,
        `!kernel_arg_access_qual ${generateStrings(["none", "none", "read_only", "write_only", "read_write"])}`,
      ],
      random.pick([0, 0.8]),
    ),
    ...random.pickSubset(
      [
        `!reqd_work_group_size ${generateSizes()}`,
        `!work_group_size_hint ${generateSizes()}`,
        `!vec_type_hint !{${hintedType} undef, i32 ${random.nextInteger(0, 1)}}`,
      ],
      0.2,
    ),
  ];
}

function generateAttributes({ features }: Processor, release: number, random: Random): string[] {
  const pickBoolean = (): boolean => random.nextBoolean(0.5);
  const pickDenormalMode = (): string =>
    random.pick(["ieee,ieee", "preserve-sign,preserve-sign", "preserve-sign,ieee", "ieee,preserve-sign"]);
  const optional = [
    "optnone noinline",
    "sanitize_address",
    `"amdgpu-implicitarg-num-bytes"="${random.pick([0, 8, 16, 24, 32, 40, 48, 56, 256])}"`,
    `"amdgpu-flat-work-group-size"="${random.pick(["1,64", "1,256", "128,128", "1,1024", "1,2048"])}"`,
    `"amdgpu-waves-per-eu"="${random.pick(["1", "2,4", "1,2", "4,8"])}"`,
    `"uniform-work-group-size"="${pickBoolean()}"`,
    '"amdgpu-max-num-workgroups"="4,5,6"',
    `"denormal-fp-math"="${pickDenormalMode()}"`,
    `"denormal-fp-math-f32"="${pickDenormalMode()}"`,
    `"amdgpu-ieee"="${pickBoolean()}"`,
    `"amdgpu-dx10-clamp"="${pickBoolean()}"`,
    '"calls-enqueue-kernel"',
    // Past 8 SGPRs, llc 16 fills a field that is reserved from gfx10 on.
    ...(release === 22 || features.has("sgprAllocation")
      ? [`"frame-pointer"="${random.pick(["all", "non-leaf"])}"`]
      : []),
    ...(features.has("wgpMode")
      ? [`"target-features"="${random.pick(["+cumode", "+wavefrontsize64", "+wavefrontsize32,+cumode"])}"`]
      : []),
  ];
  const declinedInputs = random
    .pickSubset(IMPLICIT_INPUT_NAMES, random.pick([0, 0, 0.5]))
    .map((input) => `"amdgpu-no-${input}"`);
  return [...random.pickSubset(optional, 0.2), ...declinedInputs];
}

/** Generates a module of kernels that only return, with every kind of argument, attribute and metadata. */
export function generateSignatures(processor: Processor, release: number, count: number, random: Random): string {
  const kernels = random.generateList(count, count, (index) => {
    const preloadCount = random.nextBoolean(0.2) ? random.nextInteger(1, 6) : 0;
    const parameters = random.generateList(0, 7, (parameterIndex) =>
      generateParameter(parameterIndex, parameterIndex < preloadCount, random),
    );
    const suffix = [
      ...generateAttributes(processor, release, random),
      ...generateAttachments(parameters.length, random),
    ];
    const qualifiers = random.pick(["", "", "protected", "weak_odr", "dso_local"]);
    return `define ${qualifiers} amdgpu_kernel void @k${index}(${parameters.join(", ")}) ${suffix.join(" ")} {\n  ret void\n}`;
  });
  const namedMetadata = [
    "!opencl.ocl.version = !{!0}\n!0 = !{i32 2, i32 0}",
    '!llvm.printf.fmts = !{!1}\n!1 = !{!"1:1:4:%d\\5Cn"}',
  ];
  return ["%Named = type { i8, <3 x i16>, double }", ...kernels, ...random.pickSubset(namedMetadata)].join("\n");
}
