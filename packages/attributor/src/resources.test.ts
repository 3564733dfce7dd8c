import { describe, expect, test } from "vitest";
import {
  type Call,
  type Module,
  type ModuleFunction,
  NO_RESOURCES,
  type Resources,
  type VersionPlugin,
} from "@hsaco/core";
import { v4 } from "@hsaco/hsa-metadata-v4";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { parseTarget } from "@hsaco/isa-info";
import { propagateResources } from "./resources.ts";

/** Functions whose names start with `k` are kernels, and those that end in `?` lack `norecurse`. */
function defineFunction(
  name: string,
  ownResources: Partial<Resources> | undefined,
  ...calls: (string | Call)[]
): ModuleFunction {
  return {
    name,
    linkage: "external",
    visibility: "default",
    isDeclaration: false,
    callingConvention: name.startsWith("k") ? "kernel" : "function",
    args: [],
    attributes: new Map(name.endsWith("?") ? [] : [["norecurse", ""]]),
    calls: calls.map((call) => (typeof call === "string" ? { callee: call } : call)),
    resources: ownResources && { ...NO_RESOURCES, ...ownResources },
  };
}

function propagateToLast(
  version: VersionPlugin,
  functions: ModuleFunction[],
  cycleBreaking = version.rules.cycleBreaking,
): Resources | undefined {
  const target = parseTarget("gfx900");
  const module: Module = {
    kind: "module",
    os: "amdhsa",
    target,
    codeObjectVersion: version.name,
    rules: "current",
    functions,
    variables: [],
  };
  propagateResources(module, { os: "amdhsa", target, version, rules: { ...version.rules, cycleBreaking } });
  return functions.at(-1)!.totalResources;
}

describe("the stack of a kernel", () => {
  const createTailCall = (callee: string): Call => ({ callee, isTail: true });
  const declareExternal = (): ModuleFunction => ({ ...defineFunction("external", undefined), isDeclaration: true });

  // The expected values are llc's.
  test.each<[string, () => ModuleFunction[], scratchV4: number, scratchV6: number, isDynamic: boolean]>([
    [
      "adds the deepest callee's",
      () => [
        defineFunction("a", { scratch: 8 }),
        defineFunction("b", { scratch: 32 }),
        defineFunction("k", { scratch: 16 }, "a", "b"),
      ],
      48,
      48,
      false,
    ],
    [
      "has no bound past an external call",
      () => [declareExternal(), defineFunction("k", {}, "external")],
      16384,
      0,
      true,
    ],
    ["has no bound past an indirect call", () => [defineFunction("k", { scratch: 16 }, {})], 16400, 16, true],
    [
      "has no bound with recursion",
      () => [defineFunction("f?", { scratch: 16 }, "f?"), defineFunction("k", {}, "f?")],
      16400,
      16,
      true,
    ],
    [
      "has no bound in a cycle of norecurse functions",
      () => [defineFunction("f", { scratch: 16 }, "f"), defineFunction("k", {}, "f")],
      16400,
      16,
      true,
    ],
    [
      "includes the assumed size once for tail recursion",
      () => [defineFunction("f?", { scratch: 8 }, createTailCall("f?")), defineFunction("k", {}, "f?")],
      16384,
      8,
      true,
    ],
    [
      "includes no assumed size behind a tail call",
      () => [
        defineFunction("f?", {}, createTailCall("f?")),
        defineFunction("g", {}, createTailCall("f?")),
        defineFunction("k", {}, "g"),
      ],
      0,
      0,
      true,
    ],
    [
      "has no bound with a leaf that may recurse",
      () => [defineFunction("f?", { scratch: 8 }), defineFunction("k", {}, "f?")],
      16384,
      8,
      true,
    ],
    [
      "has no bound with a dynamic alloca",
      () => [defineFunction("k", { scratch: 16, dynamicAlloca: true })],
      4112,
      16,
      true,
    ],
    [
      "has no bound if its resources declare a dynamic stack",
      () => [defineFunction("k", { scratch: 16, dynamicStack: true })],
      16400,
      16,
      true,
    ],
    [
      "is rounded to its frame's alignment",
      () => [defineFunction("k", { scratch: 20, frameAlign: 128 })],
      128,
      128,
      false,
    ],
    [
      "includes padding for a callee to align its frame",
      () => [defineFunction("f", { scratch: 20, frameAlign: 128 }), defineFunction("k", {}, "f")],
      256,
      256,
      false,
    ],
    [
      "excludes a function that it does not call",
      () => [defineFunction("f", {}, {}), defineFunction("k", {})],
      0,
      0,
      false,
    ],
  ])("%s", (_, functions, scratchV4, scratchV6, dynamicStack) => {
    expect(propagateToLast(v4, functions())).toMatchObject({ scratch: scratchV4, dynamicStack });
    expect(propagateToLast(v6, functions())).toMatchObject({ scratch: scratchV6, dynamicStack });
  });

  test.each([
    ["function-order", [128, 1008, 2016], [16512, 17520, 19536]],
    ["depth-first", [32, 16, 16], [16448, 16400, 16416]],
  ] as const)("counts the frames of a cycle in %s", (cycleBreaking, [a, b, c], expected) => {
    const cycle = [
      defineFunction("a?", { scratch: a }, "b?", "c?"),
      defineFunction("b?", { scratch: b }, "a?"),
      defineFunction("c?", { scratch: c }, "b?"),
    ];
    expect(
      cycle.map(({ name }) => propagateToLast(v4, [...cycle, defineFunction("k", {}, name)], cycleBreaking)!.scratch),
    ).toEqual(expected);
  });
});

test("register counts are the maximum over the callees, or over the module for an unknown callee", () => {
  const functions = [
    defineFunction("a", { vgprs: 40, usesVcc: true }),
    defineFunction("b", { sgprs: 50 }, "a"),
    defineFunction("c", { vgprs: 90, agprs: 4 }),
  ];
  expect(propagateToLast(v6, [...functions, defineFunction("k", { vgprs: 3 }, "b")])).toMatchObject({
    vgprs: 40,
    sgprs: 50,
    agprs: 0,
    usesVcc: true,
    usesFlatScratch: false,
  });
  expect(propagateToLast(v6, [...functions, defineFunction("k", {}, {})])).toMatchObject({
    vgprs: 90,
    sgprs: 50,
    agprs: 4,
    usesFlatScratch: true,
  });
});

test("totals are unknown if any callee's resources are", () => {
  expect(propagateToLast(v6, [defineFunction("f", undefined), defineFunction("k", {}, "f")])).toBeUndefined();
  expect(propagateToLast(v6, [defineFunction("f", undefined), defineFunction("k", {}, {})])).toBeUndefined();
});

test("a chain or a cycle of any length is followed without recursion", () => {
  const length = 20_000;
  const createChain = (last: string[]): ModuleFunction[] =>
    Array.from({ length }, (_, index) =>
      defineFunction(`f${index}`, { scratch: 4 }, ...(index + 1 < length ? [`f${index + 1}`] : last)),
    );
  expect(propagateToLast(v6, [...createChain([]), defineFunction("k", {}, "f0")])).toMatchObject({
    scratch: 4 * length,
    dynamicStack: false,
  });
  expect(propagateToLast(v6, [...createChain(["f0"]), defineFunction("k", {}, "f0")])).toMatchObject({
    dynamicStack: true,
  });
});
