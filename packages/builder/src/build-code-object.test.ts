import { expect, test } from "vitest";
import { extendVersion, v6 } from "@hsaco/hsa-metadata-v6";
import { extendProcessor } from "@hsaco/isa-info";
import { buildCodeObject, HsacoError, type Manifest } from "./index.ts";

const kernel = { name: "k", resources: { vgprs: 2, sgprs: 8, lds: 256 }, code: { hex: "000081bf" } };

test.each([2, 3, 4, 5, 6])("builds a kernel in code object v%i", async (codeObjectVersion) => {
  const object = await buildCodeObject({ target: "gfx900", codeObjectVersion, kernels: [kernel] });
  expect(object.header.abiVersion).toBe(codeObjectVersion - 2);
  expect(object.kernels).toMatchObject([{ name: "k", metadata: { lds: 256, vgprs: 2 } }]);
});

test("takes the version and the processor of a plugin", async () => {
  const options = {
    versions: [extendVersion(v6, { name: "7", abiVersion: 5 })],
    processors: [extendProcessor("gfx942", { name: "gfx999", machine: 0xf0 })],
  };
  const { header } = await buildCodeObject({ target: "gfx999", codeObjectVersion: 7, kernels: [kernel] }, options);
  expect([header.abiVersion, header.flags & 0xff]).toEqual([5, 0xf0]);
});

test.each<[Manifest, string]>([
  [
    { target: "gfx942", kernels: [{ name: "k", code: { asm: "s_endpgm" } }] },
    "kernels[0].code: error: buildCodeObject has no assembler",
  ],
  [{ target: "gfx942", kernels: [{ ...kernel, code: { file: "k.bin" } }] }, 'cannot read the file "k.bin"'],
  [{ target: "gfx942", kernels: [{ ...kernel, resources: { vgprs: 999, sgprs: 1 } }] }, "needs 999 VGPRs"],
  [{ kernels: [kernel] }, 'the key "target" is missing'],
])("rejects manifest %#", async (manifest, message) => {
  await expect(buildCodeObject(manifest)).rejects.toThrow(message);
  await expect(buildCodeObject(manifest)).rejects.toBeInstanceOf(HsacoError);
});
