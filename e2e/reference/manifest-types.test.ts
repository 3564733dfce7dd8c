import { expect, test } from "vitest";
import { build, read } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";

const VALUES = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"].flatMap(
  (scalar) => ["", "2", "3", "4", "8", "16"].map((length) => scalar + length),
);
const POINTERS = ["global", "constant", "local", "global const", "local volatile"].flatMap((space) =>
  ["char", "float3", "unsigned long", "void", "global int*"].flatMap((pointee) => {
    const type = pointee.includes("*") ? `${pointee} ${space}*` : `${space} ${pointee}*`;
    return [type, `${type} restrict`];
  }),
);
const HANDLES = [
  "image1d_t",
  "write_only image2d_t",
  "read_write image3d_t",
  "image2d_array_depth_t",
  "sampler_t",
  "queue_t",
  "pipe int",
  "write_only pipe float4",
];
const TYPES = [...VALUES, ...POINTERS, ...HANDLES, "unsigned int", "signed char", "const float"];

test("each OpenCL type gives the argument metadata that clang gives", async () => {
  const source = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(${TYPES.map((type, index) => `${type} a${index}`).join()}) {}`;
  const flags =
    "-x cl -cl-std=CL2.0 -cl-kernel-arg-info -O0 --target=amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -c - -o -";
  const args = TYPES.map((type, index) => ({ name: `a${index}`, type }));
  const objects = await read([
    runTool("clang-22", flags.split(" "), source),
    await build({
      target: "gfx900",
      kernels: [{ name: "k", args, resources: { vgprs: 1, sgprs: 1 }, code: { hex: "000081bf" } }],
    }),
  ]);
  const [expected, actual] = objects.map((object) => {
    const [kernel] = object.metadata!["amdhsa.kernels"] as { ".args": object[] }[];
    return TYPES.map((type, index) => ({ type, ...kernel![".args"][index] }));
  });
  expect(actual).toEqual(expected);
});
