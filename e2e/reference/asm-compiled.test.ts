import { readFileSync } from "node:fs";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleWithHsaco, assembleWithLlvm, listDifferences, type ComparisonOptions } from "./assembly/compare.ts";
import { compileProgram } from "./objects/compiled.ts";

const readFixture = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));

interface Build extends ComparisonOptions {
  readonly target: string;
  readonly version: number;
}

function compileToAssembly(source: Buffer, languageFlags: string[], { version }: Build, flags: string[]): string {
  const commonFlags = ["-nogpulib", `-mcode-object-version=${version}`, "-O2", ...flags, "-S", "-o", "-", "-"];
  return String(runTool(`clang-${getReferenceRelease(version)}`, [...languageFlags, ...commonFlags], source));
}

/** Definitions of the builtins that clang-16 lacks. */
const MISSING_BUILTINS = ["-D__builtin_elementwise_fma(a,b,c)=(a*b+c)", "-D__builtin_elementwise_sqrt(a)=(a)"];

const SOURCES: Readonly<Record<string, (build: Build, flags: string[]) => string>> = {
  "HIP with calls": (build, flags) =>
    compileToAssembly(
      readFixture("assembly/kernels.hip"),
      ["-x", "hip", "--cuda-device-only", "-nogpuinc", `--offload-arch=${build.target}`],
      build,
      flags,
    ),
  "HIP with templates": ({ target, version }, flags) =>
    compileProgram({ language: "HIP", processor: target, version, flags }),
  "OpenCL with globals": ({ target, version }, flags) =>
    compileProgram({ language: "OpenCL", processor: target, version, flags }),
  "OpenCL with arithmetic": (build, flags) =>
    compileToAssembly(
      readFixture("instructions/kernels.cl"),
      [
        ...(build.version < 4 ? MISSING_BUILTINS : []),
        "-x",
        "cl",
        "-cl-std=CL2.0",
        "--target=amdgcn-amd-amdhsa",
        `-mcpu=${build.target}`,
      ],
      build,
      flags,
    ),
};

const createBuilds = (version: number, targets: string): Build[] =>
  targets.split(" ").map((target) => ({ target, version }));

const BUILDS: readonly Build[] = [
  ...createBuilds(2, "gfx700 gfx803 gfx906:xnack+"),
  ...createBuilds(3, "gfx803 gfx908 gfx90a:xnack- gfx1030"),
  ...createBuilds(4, "gfx906:sramecc+:xnack- gfx1010"),
  ...createBuilds(5, "gfx700 gfx802 gfx900 gfx908 gfx90a gfx942:xnack+ gfx1100"),
  ...createBuilds(6, "gfx950 gfx1030 gfx1151 gfx1201 gfx1250 gfx9-generic gfx12-generic"),
  { target: "gfx1100", version: 6, wavefrontSize: 64 },
];

const FLAGS = [
  [],
  ["-O0"],
  ["-g"],
  ["-O0", "-g", "-ffunction-sections", "-fdata-sections"],
  ["-Os", "-mllvm", "-amdgpu-s-branch-bits=5"],
];
const VARIANTS = Object.keys(SOURCES).flatMap((source) => FLAGS.map((flags) => ({ source, flags })));

// Each build is tested with `TEST_SCALE` variants, so `HSACO_SCALE=20` covers all of them.
const firstVariantIndex = new Random(TEST_SEED).nextInteger(0, VARIANTS.length);
const CASES = BUILDS.flatMap((build, buildIndex) =>
  Array.from({ length: Math.min(TEST_SCALE, VARIANTS.length) }, (_, index) => ({
    build,
    ...VARIANTS[(firstVariantIndex + 7 * buildIndex + index) % VARIANTS.length]!,
  })),
);

test.each(CASES)("$source $flags for $build.target, v$build.version", async ({ build, source, flags }) => {
  const text = SOURCES[source]!(build, build.wavefrontSize ? [...flags, "-mwavefrontsize64"] : flags);
  const expected = assembleWithLlvm(text, build);
  expect(expected.bytes, expected.messages.slice(0, 1000)).toBeDefined();
  const actual = await assembleWithHsaco(text, build);
  expect(listDifferences(actual, expected)).toEqual([]);
  expect(actual.messages).toBe("");

  // The options can be inferred from the source, except that some v3 target IDs are also valid in later versions.
  const inferredResult = await assembleWithHsaco(
    text,
    build,
    build.version === 3 ? ["target"] : ["target", "version", "wavefrontSize"],
  );
  expect(listDifferences(inferredResult, actual)).toEqual([]);
});
