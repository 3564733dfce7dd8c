import type { Pass } from "@hsaco/core";
import { expect, test } from "vitest";
import { build } from "./build.ts";
import { pipelineFor } from "./setup.ts";

const MANIFEST = { target: "gfx942", kernels: [{ name: "k", code: { asm: "s_endpgm" } }] };

const renamingPass: Pass = {
  kind: "pass",
  name: "rename",
  run(module) {
    for (const fn of module.functions) fn.name = "renamed";
  },
};

test("calls with one frozen list of plugins share a pipeline, and build what another list builds", async () => {
  const plugins = Object.freeze([renamingPass]);
  expect(pipelineFor({ plugins })).toBe(pipelineFor({ plugins }));
  expect(pipelineFor({ plugins, services: {} })).not.toBe(pipelineFor({ plugins }));
  const expected = await build(MANIFEST, { plugins: [renamingPass] });
  expect(expected).not.toEqual(await build(MANIFEST));
  expect([await build(MANIFEST, { plugins }), await build(MANIFEST, { plugins })]).toEqual([expected, expected]);
});

test("a list that is not frozen is read again in each call", async () => {
  const plugins: Pass[] = [{ kind: "pass", name: "nothing", run() {} }];
  const unchangedObject = await build(MANIFEST, { plugins });
  plugins.push(renamingPass);
  expect(await build(MANIFEST, { plugins })).not.toEqual(unchangedObject);
});
