import { expect, test } from "vitest";
import { SymbolBinding, type CodeObject } from "@hsaco/core";
import { parseIr } from "@hsaco/frontend-ir";
import { abi } from "@hsaco/preset";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { services } from "@hsaco/tools/samples/read";
import { buildWithHsaco, compileWithLlc } from "./ir/llc.ts";

const SCALAR_VALUES: Readonly<Record<string, readonly string[]>> = {
  i1: ["true", "false"],
  i8: ["0", "-1", "200"],
  i24: ["-2", "u0x123456"],
  i32: ["7", "undef", "-2147483648", "ptrtoint (ptr getelementptr (i64, ptr null, i32 3) to i32)"],
  i64: [
    "18446744073709551615",
    "ptrtoint (ptr addrspace(1) @base to i64)",
    "add (i64 ptrtoint (ptr addrspace(1) @base to i64), i64 -4)",
  ],
  i128: ["-170141183460469231731687303715884105727"],
  half: ["0xH3C01", "-2.5", "0x3E70000000000000"],
  bfloat: ["0xR4049", "1.0"],
  float: ["1.5e+00", "0x3FB99999A0000000", "0x7FF8000000000000", "0x36A0000000000000", "-0.0"],
  double: ["0.1", "0xFFF0000000000000"],
  fp128: ["0xL00000000000000013FFF000000000000"],
  ptr: ["null", "addrspacecast (ptr addrspace(1) @base to ptr)", "inttoptr (i64 4096 to ptr)"],
  "ptr addrspace(1)": ["@base", "getelementptr inbounds ([4 x i32], ptr addrspace(1) @base, i64 0, i64 2)"],
  "ptr addrspace(3)": ["null", "addrspacecast (ptr null to ptr addrspace(3))"],
  "[3 x i8]": ['c"a\\00\\\\"', "zeroinitializer"],
  "<3 x i16>": ["<i16 1, i16 poison, i16 -3>", "splat (i16 9)"],
  "<4 x i1>": ["<i1 true, i1 false, i1 true, i1 true>"],
};

function generateConstant(random: Random, depth: number): [type: string, value: string] {
  if (depth === 0 || random.nextBoolean(0.4)) {
    const [type, values] = random.pick(Object.entries(SCALAR_VALUES));
    return [type, random.pick(values)];
  }
  const fields = random.generateList(1, 4, () => generateConstant(random, depth - 1));
  const [open, close] = random.pick([
    ["{", "}"],
    ["<{", "}>"],
    ["[", "]"],
  ]);
  if (open === "[") return [`[2 x ${fields[0]![0]}]`, `[${fields[0]!.join(" ")}, ${fields[0]![0]} zeroinitializer]`];
  return [
    `${open} ${fields.map(([type]) => type).join(", ")} ${close}`,
    `${open} ${fields.map((field) => field.join(" ")).join(", ")} ${close}`,
  ];
}

function summarizeVariables({ symbols }: CodeObject): Record<string, unknown> {
  const summaries = symbols.flatMap(({ name, binding, visibility, section, offset, size }) => {
    if (!section || !name.startsWith("v")) return [];
    const relocations = section.relocations.filter(
      (relocation) => relocation.offset >= offset && relocation.offset < offset + size,
    );
    return {
      name,
      symbol: [binding, visibility, size, section.name, offset].join(),
      bytes: Buffer.from(section.bytes.subarray(offset, offset + size)).toString("hex"),
      relocations: relocations.map((relocation) =>
        [relocation.offset - offset, relocation.type, relocation.symbol?.name, relocation.addend].join(),
      ),
    };
  });
  return Object.fromEntries(summaries.map((summary) => [summary.name, summary]));
}

test("variables get llc's bytes, relocations and offsets", async () => {
  const random = new Random(TEST_SEED);
  const configuration = { processor: "gfx900", version: 5 };
  for (let round = 0; round < TEST_SCALE; round++) {
    const variables = random.generateList(300, 300, (index) => {
      const qualifiers = random.pick(["", "weak", "hidden", "protected", "internal"]);
      const kind = random.pick([
        "addrspace(1) global",
        "addrspace(4) constant",
        "addrspace(1) constant",
        "addrspace(4) externally_initialized global",
      ]);
      return `@v${index} = ${qualifiers} ${kind} ${generateConstant(random, 2).join(" ")}${random.pick(["", "", ", align 1", ", align 64"])}`;
    });
    const ir = ["@base = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, i32 4]", ...variables].join("\n");
    const [actual, expected] = [await buildWithHsaco(ir, configuration), compileWithLlc(ir, configuration, false)].map(
      summarizeVariables,
    );
    for (const [index, line] of variables.entries()) expect(actual![`v${index}`], line).toEqual(expected![`v${index}`]);
  }
});

test.each([3, 6])("sections, COMDAT groups, alignments and symbol names are llc's under v%i", async (version) => {
  const ir = `$shared = comdat any
    $instance = comdat any
    $signature = comdat any
    @first = addrspace(1) global i32 1, section "mine"
    @second = addrspace(1) global i64 0, section "mine"
    @zero = addrspace(1) global i32 0, section ".bss.zero"
    @table = addrspace(4) constant i32 1, section "tables"
    @pointer = addrspace(4) constant ptr addrspace(1) @1, section "pointers"
    @shared = linkonce_odr addrspace(1) global i32 5, comdat
    @member = linkonce_odr addrspace(4) constant i32 5, comdat($shared)
    @named = linkonce_odr addrspace(1) global i32 0, section "grouped", comdat($signature)
    @tentative = common addrspace(1) global i32 0, align 8
    @0 = addrspace(1) global i32 7
    @1 = addrspace(1) global i32 8
    define void @2() { ret void }
    define void @aligned() align 64 { ret void }
    define void @apart() section "code" { ret void }
    define linkonce_odr amdgpu_kernel void @instance() comdat { ret void }
    define amdgpu_kernel void @k() align 1024 { ret void }`;
  const configuration = { processor: "gfx90a", version };
  const describeSymbols = ({ symbols }: CodeObject): string[] =>
    symbols
      .filter(({ binding }) => binding !== SymbolBinding.local)
      .map(({ name, binding, offset, size, special, section }) =>
        [
          name,
          binding,
          offset,
          size,
          special?.value,
          section?.name,
          section?.type,
          section?.flags,
          section?.group?.signature.name,
        ].join(),
      )
      .sort();
  expect(describeSymbols(await buildWithHsaco(ir, configuration))).toEqual(
    describeSymbols(compileWithLlc(ir, configuration)),
  );
});

const LDS_TYPES = [
  "i8",
  "i16",
  "i32",
  "i64",
  "[3 x i8]",
  "[5 x i16]",
  "[7 x i32]",
  "<3 x float>",
  "[33 x i8]",
  "[3 x double]",
];

function generateLdsModule(random: Random, throughCalls: boolean): string {
  const variables = random.generateList(2, 9, (index) => {
    const align = random.pick(["", "", ", align 1", ", align 8", ", align 32"]);
    if (random.nextBoolean(0.12)) return `@l${index} = external addrspace(3) global [0 x i32]${align}`;
    return `@l${index} = internal addrspace(3) global ${random.pick(LDS_TYPES)} undef${align}`;
  });
  const generateAccesses = (): string[] =>
    random.pickSubset([...variables.keys()], 0.3).map((index) => `store volatile i8 1, ptr addrspace(3) @l${index}`);
  const functions = random.generateList(3, 3, (index) => {
    const calls = index > 0 && random.nextBoolean(0.3) ? [`call void @f${index - 1}()`] : [];
    return `define void @f${index}() noinline {\n${[...(throughCalls ? generateAccesses() : []), ...calls].join("\n")}\nret void\n}`;
  });
  const kernels = random.generateList(4, 4, (index) => {
    const callees = [...random.pickSubset(["@f0", "@f1", "@f2"], 0.35), ...random.pickSubset(["@external", "%f"], 0.1)];
    const calls = callees.map((name) => `call void ${name}()`);
    return `define amdgpu_kernel void @k${index}(ptr %f) {\n${[...generateAccesses(), ...calls].join("\n")}\nret void\n}`;
  });
  const functionPointers = random
    .pickSubset(["f0", "f1", "f2"], 0.3)
    .map((name) => `@${name}.address = addrspace(1) global ptr @${name}`);
  return ["declare void @external()", ...variables, ...functionPointers, ...functions, ...kernels].join("\n");
}

test.each([3, 5])("LDS sizes and the dynamic-size argument are llc's under v%i", async (version) => {
  const random = new Random(TEST_SEED + version);
  for (let round = 0; round < (version > 3 ? 16 : 6) * TEST_SCALE; round++) {
    const ir = generateLdsModule(random, version > 3);
    const { kernels } = await abi({ name: "input.ll", content: ir }, { target: "gfx900", codeObjectVersion: version });
    const expected = compileWithLlc(ir, { processor: "gfx900", version }).kernels.map(({ metadata }) => metadata!);
    const summarizeLds = (lds: unknown, args: readonly { valueKind?: string }[]) => [
      lds,
      args.some(({ valueKind }) => valueKind === "hidden_dynamic_lds_size"),
    ];
    expect(
      kernels.map(({ lds, args }) => summarizeLds(lds, args)),
      ir,
    ).toEqual(expected.map(({ lds, args }) => summarizeLds(lds, args)));
  }
});

test.each([3, 5])("calls of printf get llc's formats and buffer under v%i", async (version) => {
  const random = new Random(TEST_SEED + version);
  const defineString = (name: string, content: string): string =>
    `@${name} = private addrspace(4) constant [${content.replaceAll(/\\../g, " ").length + 1} x i8] c"${content}\\00"`;
  const conversions = [
    ["%d", "i32 7"],
    ["%hhd", "i8 7"],
    ["%5lu", "i64 7"],
    ["%f", "double 1.5"],
    ["%.2f", "double %widened"],
    ["%f", "double %d"],
    ["%g", "double %widened"],
    ["%v3hd", "<3 x i16> zeroinitializer"],
    ["%v2hhx", "<2 x i8> zeroinitializer"],
    ["%v4f", "<4 x float> zeroinitializer"],
    ["%s", "ptr addrspace(4) @word"],
    ["%s", "ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @word, i64 2)"],
    ["%p", "ptr addrspace(1) null"],
  ];
  const kernels = random.generateList(20, 20, (index) => {
    const selectedConversions = random.pickSubset(conversions, 0.3);
    const format = selectedConversions
      .map(([conversion]) => conversion + random.pick([" ", ": ", "\\0A", "\\09", " 100%% "]))
      .join("");
    const args = [`ptr addrspace(4) @format${index}`, ...selectedConversions.map(([, argument]) => argument)];
    return `${defineString(`format${index}`, format)}
      define amdgpu_kernel void @k${index}(float %f, double %d) {
        %widened = fpext float %f to double
        %status = call i32 (ptr addrspace(4), ...) @printf(${args.join(", ")})
        ret void
      }`;
  });
  const ir = [
    defineString("word", "words"),
    ...kernels.toSpliced(8, 0, "declare i32 @printf(ptr addrspace(4), ...)"),
  ].join("\n");
  const { metadata, kernels: compiled } = compileWithLlc(ir, { processor: "gfx900", version }, false);
  const options = { target: "gfx900", codeObjectVersion: version };
  expect(
    parseIr(ir, services, { target: services.isa.parseTarget("gfx900"), codeObjectVersion: String(version) })
      .printfFormats,
  ).toEqual(metadata!["amdhsa.printf"]);
  const listValueKinds = (args: readonly { valueKind?: string }[]) => args.map(({ valueKind }) => valueKind);
  expect(listValueKinds((await abi({ name: "input.ll", content: ir }, options)).kernels[0]!.args)).toEqual(
    listValueKinds(compiled[0]!.metadata!.args),
  );
});
