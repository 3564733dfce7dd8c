import { describe, expect, test } from "vitest";
import { IMPLICIT_INPUT_NAMES } from "@hsaco/core";
import { abi, explainAbi, type SourceOptions } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import { Random, TEST_SEED } from "@hsaco/testing/random";

type Attributes = Readonly<Record<string, string>>;

async function inferAttributes(content: string, options: SourceOptions = {}): Promise<Record<string, Attributes>> {
  const { functions } = await abi({ name: "test.ll", content }, { target: "gfx900", codeObjectVersion: 4, ...options });
  return Object.fromEntries(functions.map(({ name, attributes }) => [name, attributes]));
}

const listNeededInputs = (attributes: Attributes | undefined): string[] =>
  IMPLICIT_INPUT_NAMES.filter((input) => !(`amdgpu-no-${input}` in attributes!));

const defineFunction = (name: string, statements = "", attributes = "", linkage = ""): string =>
  `define ${linkage} void @${name}() ${attributes} {\n${statements}\nret void\n}\n`;
const defineKernel = (name: string, statements = "", attributes = ""): string =>
  defineFunction(name, statements, attributes, "amdgpu_kernel");
const defineInternal = (name: string, statements = "", attributes = ""): string =>
  defineFunction(name, statements, attributes, "internal");
const formatCalls = (...names: string[]): string => names.map((name) => `call void @${name}()`).join("\n");
const formatIdRead = (name: string): string => `call i32 @llvm.amdgcn.${name}()`;
const formatHiddenRead = (offset: number): string => `%base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %slot = getelementptr i8, ptr addrspace(4) %base, i64 ${offset}
  %value = load i64, ptr addrspace(4) %slot`;

describe("inputs", () => {
  test("reach a kernel through calls and recursion, and only those that are used", async () => {
    const ir =
      defineKernel("k", formatCalls("even")) +
      defineFunction("even", `${formatIdRead("workitem.id.z")}\n${formatCalls("odd")}`) +
      defineFunction("odd", `${formatIdRead("workgroup.id.y")}\n${formatCalls("even")}`) +
      defineKernel("idle", formatIdRead("workitem.id.x"));
    const { k, odd, idle } = await inferAttributes(ir);
    expect([k, odd, idle].map(listNeededInputs)).toEqual([
      ["workgroup-id-y", "workitem-id-z"],
      ["workgroup-id-y", "workitem-id-z"],
      [],
    ]);
  });

  test.each([
    ["an external function", formatCalls("f"), "declare void @f()"],
    ["a weak function", formatCalls("f"), defineFunction("f", "", "", "weak")],
    ["an optnone function", formatCalls("f"), defineFunction("f", "", "optnone noinline")],
    [
      "a pointer from memory",
      "%f = load ptr, ptr addrspace(1) null\ncall void %f()",
      defineFunction("taken", "store ptr @taken, ptr null"),
    ],
  ])("are all needed to call %s", async (_, statements, otherFunctions) => {
    expect(listNeededInputs((await inferAttributes(defineKernel("k", statements) + otherFunctions)).k)).toEqual(
      IMPLICIT_INPUT_NAMES,
    );
  });

  test("that a kernel with an unknown call declines stay declined", async () => {
    const { k } = await inferAttributes(
      defineKernel("k", "%f = load ptr, ptr addrspace(1) null\ncall void %f()", '"amdgpu-no-dispatch-id"'),
    );
    expect(listNeededInputs(k)).toEqual(IMPLICIT_INPUT_NAMES.filter((input) => input !== "dispatch-id"));
  });

  test("are not needed for inline assembly", async () => {
    expect(
      listNeededInputs((await inferAttributes(defineKernel("k", 'call void asm sideeffect "s_nop 0", ""()'))).k),
    ).toEqual([]);
  });

  test("of a sanitizer override what the function declines", async () => {
    const ir = `${defineKernel("k", formatCalls("f")) + defineKernel("e", formatCalls("external")) + defineFunction("f", "", 'sanitize_address "amdgpu-no-implicitarg-ptr"')}
      declare void @external() sanitize_address "amdgpu-no-implicitarg-ptr"`;
    const { k, e } = await inferAttributes(ir);
    expect([k, e].map(listNeededInputs)).toEqual([
      ["implicitarg-ptr", "hostcall-ptr", "flat-scratch-init"],
      IMPLICIT_INPUT_NAMES,
    ]);
  });

  test.each([
    ["fiji", 4, ["queue-ptr"]],
    ["fiji", 5, ["implicitarg-ptr"]],
    ["gfx900", 4, []],
  ])("for a constant cast from LDS on %s under v%i are %j", async (target, codeObjectVersion, expected) => {
    const ir = `@tile = addrspace(3) global [4 x i32] undef
      ${defineKernel("k", "store i32 7, ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 2)")}
      ${defineKernel("toLds", "store i32 7, ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))")}`;
    const { k, toLds } = await inferAttributes(ir, { target, codeObjectVersion });
    expect([k, toLds].map(listNeededInputs)).toEqual([expected, []]);
  });

  test.each([
    [4, 32, "default-queue"],
    [4, 40, "completion-action"],
    [5, 80, "hostcall-ptr"],
    [5, 96, "heap-ptr"],
  ])("under v%i at hidden offset %i include %s", async (codeObjectVersion, offset, input) => {
    expect(
      listNeededInputs((await inferAttributes(defineKernel("k", formatHiddenRead(offset)), { codeObjectVersion })).k),
    ).toEqual(["implicitarg-ptr", input]);
  });

  test("are not inferred with infer: false", async () => {
    expect((await inferAttributes(defineKernel("k", "", '"amdgpu-no-heap-ptr"'), { infer: false })).k).toEqual({
      "amdgpu-no-heap-ptr": "",
    });
  });

  test("are all assumed to be read once pointer tracing exceeds the module's step budget", async () => {
    const defineChainFunction = (index: number): string =>
      `define void @f${index}(ptr addrspace(4) %p) {\n${index < 1000 ? `call void @f${index + 1}(ptr addrspace(4) %p)` : ""}\nret void\n}\n`;
    const entryStatements =
      "%p = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()\ncall void @f0(ptr addrspace(4) %p)";
    const kernels = Array.from({ length: 300 }, (_, index) => defineKernel(`k${index}`, entryStatements));
    const { k0, k299 } = await inferAttributes(
      [...kernels, ...Array.from({ length: 1001 }, (_, index) => defineChainFunction(index))].join(""),
    );
    expect(listNeededInputs(k0)).toEqual(["implicitarg-ptr"]);
    expect(listNeededInputs(k299)).toEqual(
      expect.arrayContaining(["implicitarg-ptr", "hostcall-ptr", "default-queue"]),
    );
  });

  test("are inferred and explained along a chain of any depth", async () => {
    const depth = 20_000;
    const chainFunctions = Array.from({ length: depth }, (_, index) =>
      defineInternal(`f${index}`, index + 1 < depth ? formatCalls(`f${index + 1}`) : formatIdRead("workitem.id.y")),
    );
    const reasons = await explainAbi(
      { name: "test.ll", content: defineKernel("k", formatCalls("f0")) + chainFunctions.join("") },
      "k",
      {
        target: "gfx900",
      },
    );
    expect(reasons.map(({ input, chain }) => [input, chain.length])).toEqual([["workitem-id-y", depth + 1]]);
  });
});

describe("a function inherits from its callers", () => {
  const UNIFORM = '"uniform-work-group-size"="true"';
  const listAttributeValues = async (ir: string, name: string): Promise<Record<string, string | undefined>> =>
    Object.fromEntries(Object.entries(await inferAttributes(ir)).map(([key, attributes]) => [key, attributes[name]]));

  test("a uniform work-group size, if all have one and no others can call it", async () => {
    const ir = [
      defineKernel("uniform", formatCalls("first", "shared", "exported", "taken"), UNIFORM),
      defineKernel("nonUniform", `${formatCalls("shared")}\nstore ptr @taken, ptr null`),
      defineInternal("first", formatCalls("recursive")) + defineInternal("recursive", formatCalls("recursive")),
      defineInternal("shared", "", UNIFORM) + defineInternal("taken") + defineFunction("exported", "", UNIFORM),
    ];
    const uniform = Object.entries(await listAttributeValues(ir.join(""), "uniform-work-group-size"));
    expect(uniform.filter(([, value]) => value !== "false")).toEqual([
      ["uniform", "true"],
      ["first", "true"],
      ["recursive", "true"],
    ]);
  });

  test("the widest flat work-group size, unless it has its own", async () => {
    const formatSizeRange = (range: string): string => `"amdgpu-flat-work-group-size"="${range}"`;
    const ir =
      defineKernel("small", formatCalls("one", "both", "own", "open"), formatSizeRange("64,128")) +
      defineKernel("large", formatCalls("both"), formatSizeRange("128,512")) +
      defineKernel("any", formatCalls("open")) +
      defineInternal("one") +
      defineInternal("both") +
      defineInternal("own", "", formatSizeRange("64,64")) +
      defineInternal("open");
    expect(await listAttributeValues(ir, "amdgpu-flat-work-group-size")).toMatchObject({
      one: "64,128",
      both: "64,512",
      own: "64,64",
      open: undefined,
    });
  });

  test("the greatest waves per EU", async () => {
    const ir =
      defineKernel("a", formatCalls("f"), '"amdgpu-waves-per-eu"="2"') +
      defineKernel("b", formatCalls("f"), '"amdgpu-waves-per-eu"="4,6"') +
      defineInternal("f");
    expect(await listAttributeValues(ir, "amdgpu-waves-per-eu")).toEqual({ a: "2,10", b: "4,6", f: "4,10" });
  });
});

describe("under the 2023 rules", () => {
  const rules = "2023";

  test("only a call of an enqueued block removes amdgpu-no-enqueued-block", async () => {
    const ir = `${defineInternal("block", "", '"enqueued-block"') + defineFunction("plain") + defineFunction("middle", formatCalls("block"))}
      ${defineKernel("direct", formatCalls("block")) + defineKernel("nested", formatCalls("middle")) + defineKernel("atSite", 'call void @plain() "enqueued-block"') + defineKernel("toDeclared", formatCalls("declared"))}
      declare void @declared() "enqueued-block"`;
    const attributes = await inferAttributes(ir, { rules });
    expect(Object.keys(attributes).filter((name) => "amdgpu-no-enqueued-block" in attributes[name]!)).toEqual([
      "block",
      "plain",
      "atSite",
    ]);
    expect(listNeededInputs(attributes.nested)).toEqual([]);
    expect((await inferAttributes(ir)).plain).not.toHaveProperty("amdgpu-no-enqueued-block");
  });

  test("calls and stack objects are marked, and enable flat scratch", async () => {
    const ir =
      defineFunction("f", formatCalls("f")) +
      defineKernel("caller", formatCalls("f")) +
      defineKernel("stack", "%a = alloca i32, addrspace(5)") +
      defineKernel("neither", `${formatIdRead("workitem.id.y")}\ncall void asm "", ""()`);
    const { functions, kernels } = await abi({ name: "test.ll", content: ir }, { target: "gfx900", rules });
    expect(
      functions.map(({ attributes }) => ["amdgpu-calls", "amdgpu-stack-objects"].filter((name) => name in attributes)),
    ).toEqual([[], ["amdgpu-calls"], ["amdgpu-stack-objects"], []]);
    expect(kernels.map(({ registers }) => registers.some(({ name }) => name === "flat_scratch_init"))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test("functions that share headers and attributes get the results that each gets alone", async () => {
  const random = new Random(TEST_SEED);
  const groups = 'attributes #0 = { nounwind }\nattributes #1 = { "amdgpu-waves-per-eu"="2" "amdgpu-no-queue-ptr" }';
  const definitions = random.generateList(60, 60, (index) => {
    const qualifiers = random.pick(["", "weak", "hidden", "amdgpu_kernel", "protected amdgpu_kernel"]);
    const parameters = random.pick(["", "i32 %a", "ptr addrspace(1) align 8 %a, i8", "ptr addrspace(4) byref(i64) %a"]);
    const statements = random.pick(["", formatIdRead("workitem.id.y"), formatHiddenRead(80)]);
    return `define ${qualifiers} void @f${index}(${parameters}) ${random.pick(["#0", "#1", "#0 align 8", ""])} {\n${statements}\nret void\n}\n`;
  });
  const getReport = (ir: string) => abi({ name: "test.ll", content: ir + groups }, { target: "gfx900" });
  const separateReports = await Promise.all(definitions.map(getReport));
  const { functions, kernels } = await getReport(definitions.join(""));
  expect(functions).toEqual(separateReports.flatMap((report) => report.functions));
  expect(kernels).toEqual(separateReports.flatMap((report) => report.kernels));
});

test("abi and explainAbi reject unknown options, and editing a report changes no later one", async () => {
  const input = { name: "test.ll", content: defineKernel("k") };
  await expect(abi(input, { traget: "gfx900" })).rejects.toThrow('did you mean "target"');
  await expect(explainAbi(input, "k", { target: "gfx942", wavefrontSize: 32 })).rejects.toThrow("no wavefront size 32");
  const report = await abi(input, { target: "gfx900" });
  const expected = structuredClone(report);
  for (const value of [report.kernels[0].workgroupSize, report.kernels[0].wavesPerEU, ...report.kernels[0].registers])
    Reflect.set(value, "max", 7);
  expect(await abi(input, { target: "gfx900" })).toEqual(expected);
});

describe("abi --why", () => {
  const input =
    defineKernel("k", formatCalls("long", "outer")) +
    defineFunction("long", formatCalls("outer")) +
    defineFunction("outer", `${formatCalls("leaf")}\n${formatHiddenRead(96)}`) +
    defineFunction("leaf", formatIdRead("workitem.id.y"));

  test("shows a shortest chain to each cause", () => {
    expect(
      runCli(["abi", "-", "--target=gfx900", "--why", "k"], { input }).stdout.replace(/ \(.*:(\d+)\)/g, " @$1"),
    ).toBe(
      [
        'implicitarg-ptr\n  k -> outer\n  outer calls "llvm.amdgcn.implicitarg.ptr" @12\n',
        "heap-ptr\n  k -> outer\n  outer reads 8 bytes at offset 96 of the hidden arguments @14\n",
        'workitem-id-y\n  k -> outer -> leaf\n  leaf calls "llvm.amdgcn.workitem.id.y" @18\n',
      ].join("\n"),
    );
  });

  test("has a JSON form, and names the nearest function to one that is missing", () => {
    expect(
      JSON.parse(runCli(["abi", "-", "--target=gfx900", "--why", "leaf", "--json"], { input }).stdout),
    ).toMatchObject({
      name: "leaf",
      inputs: [{ input: "workitem-id-y", chain: ["leaf"], line: 18 }],
    });
    expect(runCli(["abi", "-", "--target=gfx900", "--why", "outter"], { input })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('did you mean "outer"'),
    });
  });

  test("the plain JSON report is that of the API", async () => {
    expect(JSON.parse(runCli(["abi", "-", "--target=gfx900", "--json"], { input }).stdout)).toEqual(
      await abi({ name: "test.ll", content: input }, { target: "gfx900" }),
    );
  });
});
