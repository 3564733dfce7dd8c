import { createAbiContext, createKernelFunction, createKernelPlan } from "@hsaco/hsa-metadata/testing/metadata";
import { expect, test } from "vitest";
import { v4, type V4Document } from "./index.ts";

const context = createAbiContext(v4, { target: "gfx90a:xnack+" });

test("the document names its target, and takes extra keys as given", () => {
  const fn = createKernelFunction({
    attributes: { "amdgpu-max-num-workgroups": "2,0,4294967295" },
    metadata: { ".custom": [1] },
  });
  const document = v4.metadata.create([createKernelPlan(fn, context, { dynamicStack: true })], context, { tool: "x" });
  expect(document).toMatchObject({
    "amdhsa.target": "amdgcn-amd-amdhsa--gfx90a:xnack+",
    "amdhsa.version": [1, 1],
    tool: "x",
  });
  const [kernel] = (document as unknown as V4Document)["amdhsa.kernels"];
  expect(kernel).toMatchObject({ ".max_num_workgroups_x": 2, ".custom": [1] });
  expect(Object.keys(kernel!).filter((name) => /workgroups_[yz]|dynamic_stack/.test(name))).toEqual([]);
});

test("a missing target is a violation, although the assembler accepts it", () => {
  const document = v4.metadata.parse("amdhsa.version: [1, 1]\namdhsa.kernels:\n");
  expect(v4.metadata.validate(document)).toMatchObject([{ kind: "missing-key", path: ["amdhsa.target"] }]);
});

test("a duplicate key is an error at its second occurrence", () => {
  expect(() => v4.metadata.parse("a: 1\na: 2\n")).toThrow('<metadata>:2:1: error: duplicate key "a"');
});
