import { expect, test } from "vitest";
import { diffReports, isGateFailed } from "./diff.ts";
import type { ComparedKernel } from "./compared-object.ts";
import { type ArgumentRow, METRIC_NAMES } from "../resources/report.ts";

const createArgument = (name: string, offset: number, size = 4): ArgumentRow => ({
  name,
  offset,
  size,
  align: size,
  valueKind: "by_value",
});
const BASE_KERNEL = {
  ...Object.fromEntries(METRIC_NAMES.map((metric) => [metric, null])),
  name: "k",
  vgprs: 32,
  scratch: 0,
  vgprSpills: 1,
  sgprSpills: 0,
  wavesPerEU: 8,
  kernargSize: 8,
  args: [createArgument("a", 0), createArgument("b", 4)],
  descriptor: { ieeeMode: 1 },
  registers: [],
  codeHash: "01",
};
const createObject = (target: string, ...kernels: Partial<ComparedKernel>[]) => ({
  target,
  reportVersion: 2,
  kernels: kernels.map((kernel) => ({ ...BASE_KERNEL, ...kernel })),
});
const createRegister = (name: string, kind: "user" | "system") =>
  ({ name, kind, file: "s", first: 0, count: 2 }) as const;

test.each<[string, Partial<ComparedKernel>, string[], string[]]>([
  ["more registers", { vgprs: 40 }, ["vgprs"], []],
  ["more spills", { sgprSpills: 2 }, ["sgprSpills"], ["spills"]],
  ["fewer spills", { vgprSpills: 0 }, ["vgprSpills"], []],
  ["more scratch", { scratch: 16 }, ["scratch"], ["scratch"]],
  ["fewer waves", { wavesPerEU: 4 }, ["wavesPerEU"], ["occupancy"]],
  ["more waves", { wavesPerEU: 10 }, ["wavesPerEU"], []],
  ["a larger segment", { kernargSize: 16 }, ["kernargSize"], ["abi"]],
  [
    "a narrower argument",
    { args: [createArgument("a", 0), createArgument("b", 4, 2)] },
    ["args", "args[offset 4]"],
    ["abi"],
  ],
  [
    "a renamed argument",
    { args: [createArgument("a", 0), createArgument("c", 4)] },
    ["args", "args[offset 4].name"],
    [],
  ],
  [
    "swapped arguments",
    { args: [createArgument("b", 0), createArgument("a", 4)] },
    ["args", "args[offset 0].name", "args[offset 4].name"],
    ["abi"],
  ],
  [
    "another type",
    { args: [createArgument("a", 0), { ...createArgument("b", 4), typeName: "float" }] },
    ["args", "args[offset 4].typeName"],
    ["abi"],
  ],
  [
    "another qualifier",
    { args: [createArgument("a", 0), { ...createArgument("b", 4), isConst: true }] },
    ["args[offset 4].isConst"],
    [],
  ],
  ["other code", { codeHash: "02" }, ["codeHash"], []],
  ["another float mode", { entryOffset: 128, descriptor: { ieeeMode: 0 } }, ["descriptor.ieeeMode"], []],
])("%s", (_, change, fields, conditions) => {
  const [kernel] = diffReports([createObject("gfx900", {})], [createObject("gfx900", change)]).kernels;
  expect(kernel?.changes.map(({ field }) => field)).toEqual(fields);
  expect(kernel?.conditions).toEqual([...conditions, "any"]);
});

test("user SGPRs are ABI, and system registers are not", () => {
  const getConditions = (kind: "user" | "system") =>
    diffReports(
      [createObject("gfx900", { registers: [] })],
      [createObject("gfx900", { registers: [createRegister("x", kind)] })],
    ).kernels[0]?.conditions;
  expect([getConditions("user"), getConditions("system")]).toEqual([["abi", "any"], ["any"]]);
});

test("a key that a saved side lacks is not compared", () => {
  expect(
    diffReports([{ target: "gfx900", kernels: [{ name: "k", vgprs: 32 }] }], [createObject("gfx900", {})]),
  ).toMatchObject({
    hasArgs: false,
    kernels: [],
    unchanged: 1,
  });
});

test("a new kernel that spills and a removed kernel meet their conditions", () => {
  expect(diffReports([createObject("gfx900", {})], [createObject("gfx906", {})]).kernels).toMatchObject([
    { target: "gfx906", status: "added", conditions: ["spills", "any"] },
    { target: "gfx900", status: "removed", conditions: ["abi", "any"] },
  ]);
});

test("copies of a kernel match whatever their order, and targets match by their features first", () => {
  const objects = [
    createObject("gfx90a:xnack+", { vgprs: 1 }),
    createObject("gfx90a:xnack+", { vgprs: 2 }),
    createObject("gfx90a:xnack-", { name: "__proto__" }, {}),
  ];
  expect(diffReports(objects, objects.toReversed())).toMatchObject({ kernels: [], unchanged: 4 });
  expect(diffReports([createObject("gfx90a", {})], [createObject("gfx90a:xnack-", {})]).kernels).toMatchObject([
    { changes: [{ field: "target" }] },
  ]);
});

test("the spilling kernels are those that spill on either side, on the same processor", () => {
  const createKernel = (name: string, vgprSpills: number, vgprs = 32) => ({ name, vgprSpills, vgprs });
  const oldObjects = [
    createObject("gfx90a", createKernel("stops", 1), createKernel("starts", 0), createKernel("never", 0)),
    createObject("gfx900"),
  ];
  const newObjects = [
    createObject("gfx90a:xnack-", createKernel("stops", 0), createKernel("starts", 2), createKernel("never", 0, 64)),
    createObject("gfx900", createKernel("starts", 0)),
  ];
  expect(diffReports(oldObjects, newObjects, { spills: true }).kernels).toMatchObject([
    { name: "stops", status: "changed" },
    { name: "starts", status: "changed" },
  ]);
});

test("copies of a kernel that differ only in their code match by their hashes", () => {
  const objects = [createObject("gfx900", { codeHash: "01" }), createObject("gfx900", { codeHash: "02" })];
  expect(diffReports(objects, objects.toReversed()).kernels).toEqual([]);
});

test.each<[Partial<ComparedKernel>, string[]]>([
  [{}, []],
  [{ args: undefined }, ["abi", "any"]],
  [{ registers: undefined }, ["abi", "any"]],
  [{ descriptor: undefined }, ["any"]],
  [{ codeHash: undefined }, ["any"]],
  [{ codeHash: null }, ["any"]],
  [{ args: null }, ["abi"]],
  [{ sgprSpills: null }, ["spills"]],
  [{ scratch: null }, ["scratch"]],
  [{ dynamicStack: undefined }, ["scratch", "any"]],
  [{ wavesPerEU: null }, ["occupancy"]],
])("with %o on either side, %j cannot be evaluated", (missingValues, expected) => {
  const [complete, incomplete] = [[createObject("gfx900", {})], [createObject("gfx900", missingValues)]];
  for (const [side, result] of [
    ["old", diffReports(incomplete, complete)],
    ["new", diffReports(complete, incomplete)],
  ] as const) {
    expect(result.unevaluated).toMatchObject(
      expected.map((condition) => ({ kind: "missing-data", side, conditions: [condition] })),
    );
    for (const condition of expected) expect(isGateFailed(result, [condition])).toBe(true);
  }
});

test("an added kernel needs spill counts, and a removed kernel needs no data", () => {
  const oldObjects = [createObject("gfx900", {}, { name: "removed", args: undefined, vgprSpills: null })];
  const newObjects = [createObject("gfx900", {}, { name: "added", args: null, vgprSpills: null })];
  expect(diffReports(oldObjects, newObjects).unevaluated).toMatchObject([
    { conditions: ["spills"], message: expect.stringContaining('vgprSpills for kernel "added" on gfx900') },
  ]);
});

test("a gate fails if no kernel is on both sides, or if a filter selects nothing on one side", () => {
  const [gfx900, gfx906] = [createObject("gfx900", {}), createObject("gfx906", {})];
  const results = [
    diffReports([gfx900], [gfx906]),
    diffReports([], []),
    diffReports([gfx900, gfx906], [gfx900], { targets: ["gfx900", "gfx906"] }),
    diffReports([gfx900], [gfx900], { kernels: ["k", "typo"] }),
  ];
  expect(results.map(({ unevaluated }) => unevaluated.map(({ kind }) => kind))).toEqual([
    ["no-common-kernel"],
    ["no-common-kernel"],
    ["missing-target"],
    ["missing-kernel"],
  ]);
  for (const result of results)
    expect([isGateFailed(result, ["occupancy"]), isGateFailed(result, [])]).toEqual([true, false]);
});

test("a gate passes if the spill filter leaves no kernel", () => {
  const objects = [createObject("gfx900", { vgprSpills: 0 })];
  expect(isGateFailed(diffReports(objects, objects, { spills: true }), ["spills"])).toBe(false);
});

test("an unknown condition is rejected", () => {
  expect(() => isGateFailed(diffReports([], []), ["spill"])).toThrow('did you mean "spills"?');
});
