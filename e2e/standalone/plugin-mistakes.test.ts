import { expect, test } from "vitest";
import { build, extendVersion, v6 } from "@hsaco/preset";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";

const manifest = {
  target: "gfx1100",
  kernels: [{ name: "k", resources: { vgprs: 1, sgprs: 1 }, code: { hex: "0000b0bf" } }],
};

const addHiddenArgument = (row: object) => ({
  hiddenArguments: [...v6.hiddenArguments, { valueKind: "hidden_new", size: 8, ...row }],
});
const addDescriptorField = (row: object) => ({ descriptorFields: { fresh: { word: "codeProperties", ...row } } });

test.each([
  [{ kernelkeys: {} }, 'unknown member "kernelkeys"; did you mean "kernelKeys"'],
  [{ rules: { passes: "llvm-16" } }, 'unknown rule "passes"'],
  [{ rules: { defaultHidenBytes: 0 } }, 'did you mean "defaultHiddenBytes"'],
  [{ abiVersion: 261 }, "must fit a byte"],
  [{ kernelKeys: { ".a": {} } }, 'key ".a" needs a "shape"'],
  [{ rootKeys: { a: { shape: { kind: "list", item: { kind: "bool" } } } } }, 'key "a[]" has an unknown kind "bool"'],
  [addHiddenArgument({ offset: 200 }), '"hidden_new" overlaps "hidden_queue_ptr"'],
  [addHiddenArgument({ offset: 128 }), "must be listed in order of offset"],
  [addHiddenArgument({ offset: 256 }), "ends past the hiddenBlockSize of 256"],
  [addHiddenArgument({ offset: 212 }), "a multiple of it"],
  [addHiddenArgument({ offset: 208, valueKind: undefined }), 'needs a "valueKind"'],
  [addDescriptorField({ bit: 10 }), '"fresh" overlaps "wavefrontSize32" on gfx1100'],
  [addDescriptorField({ bit: 40 }), "must lie in bits 0 to 15 of codeProperties"],
  [addDescriptorField({}), 'needs integers for "bit"'],
  [addDescriptorField({ bit: 12, directive: "kernarg_size" }), 'has the directive of "kernargSize"'],
  [{ userSgprs: { trace_ptr: { bit: 12 } } }, 'needs a "size" in registers'],
  [{ userSgprs: { trace_ptr: { bit: 12, sise: 2 } } }, 'did you mean "size"'],
  [{ userSgprs: { trace_ptr: { bit: 3, size: 2 } } }, 'overlaps "userSgprKernargSegmentPtr"'],
  [{ userSgprs: { "trace-ptr": { bit: 12, size: 2 } } }, "needs a name of lowercase letters"],
  [{ userSgprs: { trace_ptr: { bit: 12, size: 2, input: "trace-ptr" } } }, 'unknown input "trace-ptr"'],
  [{ implicitInputs: ["trace-ptr"] }, "must be an object whose keys are names"],
  [{ implicitInputs: { "trace-ptr": {} } }, 'is not the "input" of any user SGPR or hidden argument'],
  [{ implicitInputs: { "heap-ptr": {} } }, "is built in"],
  [{ descriptor: { size: 66 } }, "must be a multiple of 4"],
  [{ descriptor: { size: 32 } }, "ends past the descriptor's 32 bytes"],
  [{ descriptor: { words: { trace: 64 } } }, "needs a byte offset below"],
  [{ descriptor: { words: { rsrc1: 0 } } }, "overlaps"],
  [{ identity: (): object[] => [{ directive: "trace 1" }] }, 'needs a "directive" that starts with a dot'],
  [{ identity: (): object[] => [{ directive: ".trace", note: { name: "AMD", type: 1, payload: [1] } }] }, "Uint8Array"],
])("a version with mistake %# is rejected", async (changes, message) => {
  const buildWithVersion = async () => {
    const version = extendVersion(v6, { name: "7", abiVersion: 5, ...(changes as object) });
    return build(manifest, { plugins: [version], codeObjectVersion: "7" });
  };
  await expect(buildWithVersion()).rejects.toThrow(message);
});

test("an exception in a plugin is shown with its location in the plugin", () => {
  const plugin = getScratchPath("throws.mjs", 'export default { kind: "pass", name: "p", run: (m) => m.no.such };');
  const source = getScratchPath("throws.json", JSON.stringify(manifest));
  const { status, stderr } = runCli(["build", source, "--plugin", plugin, "-o", "-"]);
  expect(status).toBe(70);
  expect(stderr).toMatch(/^TypeError: .*\n +at .*throws\.mjs:1:/);
});
