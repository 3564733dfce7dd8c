import { expect, test } from "vitest";
import { build, inspect, readMetadata } from "@hsaco/cli";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createManifestWithNames, ODD_NAMES } from "@hsaco/tools/samples/odd-names";
import { extractMetadata } from "./reading/readelf.ts";

/** The names that LLVM 16 cannot parse: it has no escapes in symbol names, and no quoted name after `.amdgpu_hsa_kernel`. */
const UNSUPPORTED_NAME_PATTERNS: Record<number, RegExp> = { 2: /^\d|[^\w.]/, 3: /"|\\$/ };

test.each([
  [2, 16],
  [3, 16],
  [4, 22],
  [5, 22],
  [6, 22],
] as const)("names with special characters in v%i assembly are preserved by llvm-mc-%i", async (version, release) => {
  const names = ODD_NAMES.filter((name) => !UNSUPPORTED_NAME_PATTERNS[version]?.test(name));
  const source = await build(createManifestWithNames(names, version), { emit: "asm" });
  const flags = [
    "-triple=amdgcn-amd-amdhsa",
    "-mcpu=gfx900",
    `--amdhsa-code-object-version=${version}`,
    "-filetype=obj",
  ];
  const [object] = await inspect(runTool(`llvm-mc-${release}`, flags, source), { args: true });
  // The code size is known only if the metadata still refers to the kernel's symbol.
  expect(object!.kernels.map(({ name, args, codeSize }) => [name, args![0]!.name, codeSize])).toEqual(
    names.map((name) => [name, name, 4]),
  );
});

test("names with special characters are printed as llvm-readelf prints them", async () => {
  const file = getScratchPath("odd-names.hsaco", await build(createManifestWithNames(ODD_NAMES, 5)));
  const { value } = await readMetadata(file, { yaml: true }).next();
  expect(value.yaml).toBe(extractMetadata(String(runTool("llvm-readelf-22", ["--notes", file]))));
});

test.each(["c", "c++"])("a header with special characters in names compiles as %s", async (language) => {
  const header = getScratchPath(
    "odd-names.h",
    await build(createManifestWithNames(ODD_NAMES, 5), { emit: "c-header" }),
  );
  const flags = ["-x", language, "-fsyntax-only", "-trigraphs", "-Wall", "-Werror", "-include", header, "-"];
  expect(String(runTool("clang-22", flags, ""))).toBe("");
});
