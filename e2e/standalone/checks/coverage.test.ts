import { expect, test } from "vitest";
import { buildAssembly, createValidSource, getFindings } from "@hsaco/tools/samples/check-suite";

test("an object for another operating system fails check, and gets a warning in a build", async () => {
  const warnings = [];
  const source = '.amdgcn_target "amdgcn-amd-amdpal--gfx900"\ns_endpgm\n';
  const bytes = await buildAssembly(source, { onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toMatchObject([{ rule: "partly-checked" }]);
  expect(await getFindings(bytes)).toMatchObject([{ rule: "unchecked-input", severity: "error", found: 65 }]);
});

test("an unknown ABI version is checked as the latest version that reads its metadata", async () => {
  const bytes = await buildAssembly(createValidSource());
  bytes[8] = 9;
  expect(await getFindings(bytes)).toMatchObject([{ rule: "partly-checked", found: 9 }]);
});

test("code past the analysis budget gets a warning", async () => {
  const names = Array.from({ length: 200 }, (_, index) => `k${index}`);
  const directives = ".amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel";
  const lines = [
    '.amdgcn_target "amdgcn-amd-amdhsa--gfx900"',
    ...names.map((name) => `.globl ${name}\n.p2align 8\n${name}: s_branch .L${name}`),
    "shared:",
    ...names.map((name) => `.L${name}: s_endpgm`),
    ".fill 50000, 4, 0xbf800001\n.size shared, . - shared",
    ".rodata",
    ...names.map((name) => `.p2align 6\n.amdhsa_kernel ${name}\n${directives}`),
  ];
  expect(await getFindings(lines.join("\n"))).toMatchObject([{ rule: "partly-checked" }]);
});
