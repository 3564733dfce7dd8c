import { describe, expect, test } from "vitest";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { listDifferences, inferWithHsaco, inferWithOpt, type Configuration } from "./ir/opt.ts";
import { createPrelude, generateCallGraph } from "./ir/random-call-graph.ts";

async function expectSameAttributes(ir: string, configuration: Configuration): Promise<number> {
  const expected = inferWithOpt(ir, configuration);
  expect(listDifferences(await inferWithHsaco(ir, configuration), expected)).toEqual([]);
  return Object.keys(expected).length;
}

const CONFIGURATIONS = Object.entries({
  2: ["gfx700", "gfx906"],
  3: ["gfx803", "gfx90a", "gfx1030"],
  4: ["gfx600", "gfx803", "gfx908", "gfx942"],
  5: ["gfx700", "gfx803", "gfx90a", "gfx1010", "gfx1100"],
  6: ["gfx9-generic", "gfx950", "gfx1201", "gfx1250"],
}).flatMap(([version, processors]) => processors.map((processor) => ({ processor, version: Number(version) })));

describe("inferred attributes equal opt's", () => {
  test.each(CONFIGURATIONS)("on random call graphs for $processor under v$version", async (configuration) => {
    const release = getReferenceRelease(configuration.version);
    const random = new Random(TEST_SEED * 100 + CONFIGURATIONS.indexOf(configuration));
    for (let round = 0; round < TEST_SCALE; round++) {
      const graphs = random.generateList(100, 100, (index) => generateCallGraph(`g${index}.`, release, random));
      expect(await expectSameAttributes(createPrelude(release) + graphs.join("\n"), configuration)).toBeGreaterThan(
        300,
      );
    }
  });

  test.each(["ockl", "ocml", "opencl"] as const)("on every function of %s", async (library) => {
    const ir = String(runTool("llvm-dis-22", [getLibraryPath(library), "-o", "-"]));
    const configurations = [
      { processor: "gfx700", version: 6 },
      { processor: "gfx90a", version: 4 },
      { processor: "gfx803", version: 5 },
    ];
    for (const configuration of configurations.slice(0, library === "opencl" ? TEST_SCALE : undefined)) {
      expect(await expectSameAttributes(ir, configuration)).toBeGreaterThan(500);
    }
  });

  test.each([3, 5])("where functions name their own processors, under v%i", async (version) => {
    const body = "{ %flat = addrspacecast ptr addrspace(3) null to ptr\n call void @llvm.trap()\n ret void }";
    const ir = `declare void @llvm.trap()
      \ndefine void @old() "target-cpu"="fiji" ${body}
      \ndefine void @new() "target-cpu"="gfx900" ${body}
      \ndefine amdgpu_kernel void @caller() "target-cpu"="gfx900" { call void @old()\n ret void }`;
    expect(await expectSameAttributes(ir, { processor: "gfx1030", version })).toBe(3);
  });

  test.each([3, 5])(
    "where a callee is a parameter of functions that have one signature, under v%i",
    async (version) => {
      const ir = `define internal void @inner(ptr %f) { call void %f()\n ret void }
      \ndefine amdgpu_kernel void @outer(ptr %f) { call void @inner(ptr %f)\n ret void }`;
      expect(await expectSameAttributes(ir, { processor: "gfx900", version })).toBe(2);
    },
  );

  test.each([3, 5])("where a function declines an input that its callees use, under v%i", async (version) => {
    const ir = `declare i32 @llvm.amdgcn.workitem.id.y()
      \ndeclare void @unknown()
      \ndefine void @reads() { %y = call i32 @llvm.amdgcn.workitem.id.y()\n ret void }
      \ndefine void @wrong() "amdgpu-no-workitem-id-y" { call void @reads()\n ret void }
      \ndefine void @external() "amdgpu-no-workitem-id-y" { call void @unknown()\n ret void }
      \ndefine void @indirect(ptr %f) "amdgpu-no-workitem-id-y" { call void %f()\n ret void }
      ${["wrong", "external", "indirect"].map((name) => `\ndefine amdgpu_kernel void @k.${name}() { call void @${name}(ptr null)\n ret void }`).join("")}`;
    expect(await expectSameAttributes(ir, { processor: "gfx900", version })).toBe(8);
  });
});
