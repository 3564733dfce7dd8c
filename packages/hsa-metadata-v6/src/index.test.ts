import { extendVersion, INTEGER, type DocumentOf } from "@hsaco/hsa-metadata";
import { parseTarget } from "@hsaco/isa-info";
import { createAbiContext, createKernelFunction, createKernelPlan } from "@hsaco/hsa-metadata/testing/metadata";
import { expect, expectTypeOf, test } from "vitest";
import { v6, type V6Document } from "./index.ts";

test("generic targets carry their version in the flags", () => {
  const target = parseTarget("gfx11-generic");
  expect([v6.whyUnsupported(target), v6.encodeFlags(target)]).toEqual([undefined, 0x01000054]);
});

test.each([
  ["2,1,1", [2, 1, 1]],
  ["0,0,0", undefined],
  ["1024,1024,1024", undefined],
])("cluster dimensions %s are written as %j", (sizes, expected) => {
  const context = createAbiContext(v6);
  const document = v6.metadata.create(
    [createKernelPlan(createKernelFunction({ attributes: { "amdgpu-cluster-dims": sizes } }), context)],
    context,
  );
  expect((document as unknown as V6Document)["amdhsa.kernels"][0]![".cluster_dims"]).toEqual(expected);
});

test("a later version is defined by its difference from v6", () => {
  const v7 = extendVersion(v6, {
    name: "7",
    abiVersion: 5,
    hiddenArguments: [...v6.hiddenArguments, { valueKind: "hidden_trace_buffer", offset: 208, size: 8 }],
    kernelKeys: {
      ".priority": { shape: INTEGER, required: true, write: ({ fn }) => Number(fn.attributes.get("priority")) },
    },
    descriptorFields: { traced: { word: "codeProperties", bit: 12, directive: "traced" } },
  });
  expectTypeOf<DocumentOf<typeof v7>["amdhsa.kernels"][0][".priority"]>().toEqualTypeOf<number | bigint>();
  const context = createAbiContext(v7);
  const document = v7.metadata.create(
    [createKernelPlan(createKernelFunction({ attributes: { priority: "3" } }), context)],
    context,
  );
  const text = v7.metadata.print(document);
  expect(text).toContain(".priority:       3\n");
  expect(v7.metadata.validate(v7.metadata.parse(text))).toEqual([]);
  expect(() => v7.metadata.parse(text.replace(".priority", ".other"))).toThrow(/priority is required/);
  expect(v6.metadata.validate(document).map(({ kind }) => kind)).toEqual(["bad-value", "unknown-key"]);
  expect(v7.identity(context.target).at(-1)).toEqual({ directive: ".amdhsa_code_object_version 7" });
  expect(Object.keys(v7.descriptor.extraFields!)).toEqual(["traced"]);
});
