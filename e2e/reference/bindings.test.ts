import { join } from "node:path";
import { expect, test } from "vitest";
import { build, type Manifest } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { REPOSITORY } from "@hsaco/testing/cli";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";

const NAMES = [
  "n",
  "class",
  "int",
  "1e3",
  "__proto__",
  "a b",
  "a_b",
  'q"\\??/',
  "*/",
  "é",
  "line\nbreak",
  "padding_1",
  "NULL",
  "size_t",
];
const TYPES = [
  "char",
  "ushort",
  "half3",
  "float4",
  "double",
  "long2",
  "global const float*",
  "local int*",
  "image2d_t",
];

function generateManifest(random: Random): Manifest {
  const generateArgument = (name: string) =>
    random.nextBoolean(0.2)
      ? { name, size: random.nextInteger(1, 40), align: random.pick([1, 4, 16]) }
      : {
          name,
          type: random.pick(TYPES),
          align: random.pick([undefined, 1]),
          typeName: random.pick([undefined, ...NAMES]),
        };
  return {
    target: "gfx900",
    codeObjectVersion: random.nextInteger(2, 6),
    kernels: NAMES.map((name) => ({
      name,
      args: random.pickSubset(NAMES).map(generateArgument),
      uses: random.pickSubset(["implicitarg-ptr"] as const),
      resources: { vgprs: 1, sgprs: 1 },
      code: { hex: "000081bf" },
    })),
  };
}

const manifests = Array.from({ length: 4 * TEST_SCALE }, (_, index) => generateManifest(new Random(TEST_SEED + index)));

test.each(manifests)("header %# compiles as C and as C++, so its offset assertions hold", async (manifest) => {
  const header = getScratchPath("kernels.h", await build(manifest, { emit: "c-header" }));
  const program = `#include "${header}"\n#include <stdio.h>\nint main(void) { fputs(q______NAME, stdout); return 0; }`;
  for (const language of [
    ["-xc", "-std=c11"],
    ["-xc++", "-std=c++11"],
  ]) {
    runTool(
      "clang-22",
      [
        ...language,
        "-Wall",
        "-Werror",
        "-nostdlib++",
        "-Wno-unused-command-line-argument",
        "-",
        "-o",
        getScratchPath("client"),
      ],
      program,
    );
    expect(String(runTool(getScratchPath("client"), []))).toBe('q"\\??/');
  }
});

test("the TypeScript declarations compile, and declare the offsets of the C header", async () => {
  const args = [
    { name: "flag", type: "char" },
    { name: "v", type: "float3" },
    { name: "p", type: "global int*" },
  ];
  const [generatedManifest] = manifests;
  const manifest = {
    ...generatedManifest,
    kernels: [...generatedManifest!.kernels!, { ...generatedManifest!.kernels![0]!, name: "plain", args }],
  };
  const clientCode = `
    export const values: plain_args = { flag: 1, v: [1, 2, 3], p: 0n };
    export const offsets: [0, 16, 32] = [plain_layout.args.flag.offset, plain_layout.args.v.offset, plain_layout.args.p.offset];`;
  const file = getScratchPath(
    "kernels.ts",
    `${Buffer.from(await build(manifest, { emit: "typescript" })).toString()}${clientCode}`,
  );
  const errors = runTool(join(REPOSITORY, "node_modules/.bin/tsc"), ["--ignoreConfig", "--strict", "--noEmit", file]);
  expect(String(errors)).toBe("");
});
