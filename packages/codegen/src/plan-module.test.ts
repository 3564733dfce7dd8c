import { expect, test } from "vitest";
import { DiagnosticList, type Module, type ModuleFunction, NO_RESOURCES } from "@hsaco/core";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { parseTarget } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { registerAllocator } from "@hsaco/user-sgpr";
import { createAbiContext, layOutModule, planModule } from "./index.ts";

function createModule(target: string): Module {
  const kernel: ModuleFunction = {
    name: "k",
    linkage: "external",
    visibility: "protected",
    isDeclaration: false,
    callingConvention: "kernel",
    args: [],
    attributes: new Map(),
    calls: [],
    code: { bytes: Uint8Array.fromHex("000081bf"), relocations: [] },
    totalResources: { ...NO_RESOURCES, lds: 512 },
  };
  const settings = { os: "amdhsa", target: parseTarget(target), codeObjectVersion: "5", rules: "current" } as const;
  return { kind: "module", ...settings, functions: [kernel], variables: [] };
}

test("a module becomes a code object with no container", () => {
  const module = createModule("gfx942");
  const diagnostics = new DiagnosticList();
  const options = { passes: [], allocator: registerAllocator, descriptors: descriptorCodec, infer: true, diagnostics };
  const object = layOutModule(planModule(module, createAbiContext(module, [v5]), options), diagnostics);
  expect(object.symbols.map(({ name }) => name)).toEqual(["k", "k.kd"]);
  expect(object.kernels).toMatchObject([{ metadata: { lds: 512 }, descriptor: { length: 64 } }]);
});

test("a target that the version cannot describe is rejected", () => {
  expect(() => createAbiContext(createModule("gfx9-generic"), [v5])).toThrow("does not support generic targets");
});
