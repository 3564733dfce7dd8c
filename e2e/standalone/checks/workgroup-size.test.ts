import { expect, test } from "vitest";
import { createV2Source, getFindings } from "@hsaco/tools/samples/check-suite";

const CODE_PROPERTIES =
  "KernargSegmentSize: 0, GroupSegmentFixedSize: 0, PrivateSegmentFixedSize: 0, KernargSegmentAlign: 4, WavefrontSize: 64";

test.each([
  [`CodeProps: { ${CODE_PROPERTIES}, MaxFlatWorkGroupSize: 256 }`, []],
  [`CodeProps: { ${CODE_PROPERTIES} }`, [{ rule: "workgroup-size", found: 0 }]],
  ["", [{ rule: "workgroup-size", found: 0 }]],
])("v2 metadata needs a maximum work-group size: %j", async (properties, expected) => {
  const metadata = `Version: [1, 0]\nKernels:\n  - Name: k\n    SymbolName: k@kd\n    ${properties}`;
  const source = `${createV2Source("")}.amd_amdgpu_hsa_metadata\n${metadata}\n.end_amd_amdgpu_hsa_metadata\n`;
  expect(await getFindings(source)).toMatchObject(expected);
});
