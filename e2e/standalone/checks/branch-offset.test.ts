import { expect, test } from "vitest";
import { buildAssembly, getFindings, getCodeCaseSource } from "@hsaco/tools/samples/check-suite";

/** `s_cbranch_scc1` with an offset of 0x3f, as data so that the assembler's workaround cannot apply. */
const UNSAFE_CODE = ".long 0xbf85003f\n.fill 63, 4, 0xbf800001\ns_endpgm\n";

test.each([
  ["gfx1010", 1],
  ["gfx1011", 1],
  ["gfx1013", 1],
  ["gfx10-1-generic", 1],
  ["gfx1030", 0],
  ["gfx900", 0],
])("a binary for %s with no kernel has %i findings", async (processor, expectedCount) => {
  const source = `.amdgcn_target "amdgcn-amd-amdhsa--${processor}"\n${UNSAFE_CODE}`;
  const findings = await getFindings(await buildAssembly(source, { check: false, emit: "relocatable" }));
  expect(findings).toMatchObject(
    Array(expectedCount).fill({ rule: "branch-offset-3f", severity: "error", kernel: null }),
  );
});

test("a function that no kernel is known to call is checked", async () => {
  const kernelSource = getCodeCaseSource("data that looks like a branch");
  const source = `${kernelSource}.text\n.type f,@function\nf:\n${UNSAFE_CODE}.size f, . - f\n`;
  expect(await getFindings(source)).toMatchObject([
    { rule: "branch-offset-3f", message: expect.stringMatching(/^a function has .* \(at f\+0x0: s_cbranch_scc1/) },
  ]);
});
