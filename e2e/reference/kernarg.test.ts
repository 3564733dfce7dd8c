import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type KernargValue, packKernarg, read } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";

/** An OpenCL type, a C initializer and the same value for the packer. */
const VALUES: readonly (readonly [string, string, KernargValue])[] = [
  ["char", "-128", -128],
  ["double", "0.1", 0.1],
  ["half", "0.3", 0.3],
  ["uint", "4294967295u", 4_294_967_295],
  ["uchar3", "(uchar3)(1, 2, 255)", [1, 2, 255]],
  ["long", "-9007199254740993", -9_007_199_254_740_993n],
  ["float", "0.1", 0.1],
  [
    "half8",
    "(half8)(65519.0, 1e-7, -0.0, 1.00048828125, 1.00146484375, 6.1e-5, 1e-9, -3.14159)",
    [65_519, 1e-7, -0, 1.00048828125, 1.00146484375, 6.1e-5, 1e-9, -3.14159],
  ],
  ["Pair", "{ 1.5f, 2.5f }", Float32Array.of(1.5, 2.5)],
  ["short", "-2", -2],
  ["float3", "(float3)(1, -2, 3)", [1, -2, 3]],
  ["real", "7", { f32: 7 }],
  ["ulong2", "(ulong2)(1, 18446744073709551615ul)", [1, 2n ** 64n - 1n]],
];

const members = VALUES.map(([type], index) => `${type} a${index}`);
const SOURCE = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef struct { float x, y; } Pair;
typedef float real;
__attribute__((section(".expected"))) constant struct { ${members.join("; ")}; } expected = { ${VALUES.map(([, text]) => text).join(", ")} };
kernel void k(${members.join(", ")}) {}`;

const launch = { grid: [1000, 7], workgroupSize: [64, 2], globalOffset: [5, 2n ** 40n] };
const hidden = {
  hidden_hostcall_buffer: 0xaan,
  hidden_heap_v1: 0xbb,
  hidden_queue_ptr: 0xcc,
  hidden_private_base: 0xdd,
  hidden_shared_base: 0xee,
};

/** The offset, size and expected value of each nonzero hidden argument, from AMDGPUUsage and the ROCm runtime. */
const V4_HIDDEN_ARGUMENTS = [
  [0, 8, 5],
  [8, 8, 2 ** 40],
  [24, 8, 0xaa],
];
// oxfmt-ignore
const V5_HIDDEN_ARGUMENTS = [
  [0, 4, 15], [4, 4, 3], [8, 4, 1], [12, 2, 64], [14, 2, 2], [16, 2, 1], [18, 2, 40], [20, 2, 1], [40, 8, 5], [48, 8, 2 ** 40],
  [64, 2, 2], [80, 8, 0xaa], [96, 8, 0xbb], [192, 4, 0xdd], [196, 4, 0xee], [200, 8, 0xcc],
];

test.each([
  [16, 2, 56, V4_HIDDEN_ARGUMENTS],
  [16, 3, 56, V4_HIDDEN_ARGUMENTS],
  [22, 4, 56, V4_HIDDEN_ARGUMENTS],
  [22, 5, 256, V5_HIDDEN_ARGUMENTS],
  [22, 6, 256, V5_HIDDEN_ARGUMENTS],
])(
  "a kernel of clang-%i, version %i, gets the bytes that clang gives a struct of its arguments",
  async (release, version, hiddenSize, hiddenArguments) => {
    const flags = [
      "-x",
      "cl",
      "-cl-std=CL2.0",
      "--target=amdgcn-amd-amdhsa",
      "-mcpu=gfx803",
      "-nogpulib",
      "-cl-kernel-arg-info",
      "-O0",
    ];
    const file = runTool(
      `clang-${release}`,
      [...flags, `-mcode-object-version=${version}`, "-c", "-o", "-", "-"],
      SOURCE,
    );
    runTool("llvm-objcopy-22", [
      `--dump-section=.expected=${getScratchPath("expected")}`,
      getScratchPath("k.o", file),
      getScratchPath("copy.o"),
    ]);
    const explicit = readFileSync(getScratchPath("expected"));
    const expected = Buffer.concat([explicit, Buffer.alloc(hiddenSize)]);
    for (const [offset, size, value] of hiddenArguments)
      expected.writeUIntLE(value!, explicit.length + offset!, Math.min(size!, 6));

    const kernel = (await read(file))[0]!.kernels[0]!;
    const values = VALUES.map(([, , value]) => value);
    const valuesByName = Object.fromEntries(values.map((value, index) => [`a${index}`, value]));
    for (const input of [values, valuesByName])
      expect(Buffer.from(packKernarg(kernel, input, { ...launch, hidden })).toString("hex")).toBe(
        expected.toString("hex"),
      );
  },
);

test("16-bit floats round as clang rounds them", () => {
  const numbers = Array.from(
    { length: 600 },
    (_, index) => (index % 2 ? -1 : 1) * (1 + ((index * 37) % 4096) / 4096) * 2 ** ((index % 43) - 28),
  );
  for (const [type, name] of [
    ["_Float16", "f16"],
    ["__bf16", "bf16"],
  ]) {
    const source = `__attribute__((section(".expected"))) const ${type} table[] = { ${numbers.map((value) => value.toExponential()).join(", ")} };`;
    const file = runTool(
      "clang-22",
      ["-x", "c", "--target=amdgcn-amd-amdhsa", "-nogpulib", "-c", "-o", "-", "-"],
      source,
    );
    runTool("llvm-objcopy-22", [
      `--dump-section=.expected=${getScratchPath("expected")}`,
      getScratchPath("k.o", file),
      getScratchPath("copy.o"),
    ]);
    const kernel = {
      name: "k",
      args: [{ valueKind: "by_value", offset: 0, size: 2 * numbers.length, align: 2 }],
    } as const;
    expect(Buffer.from(packKernarg(kernel, [{ [name!]: numbers } as never]))).toEqual(
      readFileSync(getScratchPath("expected")),
    );
  }
});
