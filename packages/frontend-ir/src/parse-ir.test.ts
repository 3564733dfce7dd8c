import { describe, expect, test } from "vitest";
import { DiagnosticList, encodeUtf8, LIMITS } from "@hsaco/core";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { isaTable } from "@hsaco/isa-info";
import { irFrontend, parseIr, type IrOptions } from "./index.ts";

const GFX900 = { target: isaTable.parseTarget("gfx900") };
const parseModule = (text: string | Uint8Array, options: IrOptions = GFX900) =>
  parseIr(text, { isa: isaTable, versions: [v6] }, options);
const parseKernel = (statements: string, otherGlobals = "") =>
  parseModule(`define amdgpu_kernel void @k(i1 %c) {\n${statements}\n}\n${otherGlobals}`).functions[0]!;

const SAMPLE = `; ModuleID = 'sample'
source_filename = "sample.cl"
target triple = "amdgcn-amd-amdhsa"
%pair = type { i8, <3 x float> }
$shared = comdat any
@tile = internal addrspace(3) global [5 x i32] undef, align 4
@table = addrspace(4) constant { ptr, half, [2 x i8] } { ptr @"hé;lper", half 0xH3C00, [2 x i8] c"}\\00" }, comdat($shared)
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1
define internal i32 @"hé;lper"(ptr addrspace(4) nocapture %p, i32) #1 {
  %2 = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %0 ; call @nothing }
  %3 = load i32, ptr addrspace(4) %2, align 4, !tbaa !0
  ret i32 %3
}
define amdgpu_kernel void @k(ptr addrspace(4) byref(%pair) align 32 %a, i1 %c) #0 !reqd_work_group_size !0 !kernel_arg_type !1 {
entry:
  %h = tail call align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %v = call i32 @"hé;lper"(ptr addrspace(4) %h, i32 80)
  switch i32 %v, label %done [ i32 1, label %more ]
more:
  %f = select i1 %c, ptr @"hé;lper", ptr null
  %w = call i32 %f(ptr addrspace(4) null, i32 0) [ "deopt"() ]
  call void asm sideeffect "} @x", "~{a3}"()
  store i32 %w, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  br label %done
done:
  %r = phi i32 [ 0, %entry ], [ %w, %more ]
  ret void
}
attributes #0 = { nounwind alignstack=8 "target-cpu"="gfx90a" "target-features"="+sramecc,-xnack" }
attributes #1 = { memory(argmem: read) }
!llvm.module.flags = !{!2}
!0 = !{i32 8, i32 4, i32 1}
!1 = distinct !{!"Pair", !"bool"}
!2 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!3 = !DILocation(line: 1, scope: !{})
`;

function summarizeModule(text: string | Uint8Array) {
  const { target, functions, variables } = parseModule(text, {});
  return {
    target: [target.processor.name, target.sramecc, target.xnack],
    functions: functions.map(({ name, args, attributes, calls, body, requiredWorkgroupSize }) => ({
      name,
      args: args.map(({ size, align, typeName }) => [size, align, typeName]),
      attributes: [...attributes.keys()],
      calls: calls.map(({ callee, possibleCallees }) => callee ?? possibleCallees),
      constructs: [...body!.constructs.keys()].sort(),
      usage: [body!.agprs, body!.lds, requiredWorkgroupSize],
    })),
    variables: variables.map(({ name, bytes, relocations }) => [
      name,
      bytes && [...bytes.subarray(8, 12)],
      relocations.map(({ symbol }) => symbol),
    ]),
  };
}

describe("a module", () => {
  test("is read with its signatures, attributes, calls and data", () => {
    expect(summarizeModule(SAMPLE)).toEqual({
      target: ["gfx90a", "on", "off"],
      functions: [
        {
          name: "hé;lper",
          args: [],
          attributes: ["memory"],
          calls: [],
          constructs: [],
          usage: [0, 0, undefined],
        },
        {
          name: "k",
          args: [
            [32, 32, "Pair"],
            [1, 1, "bool"],
          ],
          attributes: ["nounwind", "alignstack", "target-cpu", "target-features"],
          calls: ["hé;lper", ["hé;lper"]],
          constructs: ["castFromLocal", "ldsVariable"],
          usage: [4, 20, [8, 4, 1]],
        },
      ],
      variables: [
        ["tile", undefined, []],
        ["table", [0, 0x3c, 0x7d, 0], ["hé;lper"]],
      ],
    });
  });

  test.each([
    ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
    ["a byte-order mark", encodeUtf8(`\uFEFF${SAMPLE}`)],
    ["tabs", SAMPLE.replace(/^ {2}/gm, "\t").replaceAll(" = ", "\t=\t")],
    ["no line breaks", SAMPLE.replace(/(?:^| ); .*/gm, "").replaceAll("\n", " ")],
    ["a break after every comma", SAMPLE.replaceAll(", ", ",\n\n")],
    ["block comments", SAMPLE.replaceAll("ret ", "/* } call @x */ ret ")],
  ])("reads the same with %s", (_, text) => expect(summarizeModule(text)).toEqual(summarizeModule(SAMPLE)));

  test("has llc's defaults, which the options override", () => {
    expect(parseModule("")).toMatchObject({ os: "amdhsa", codeObjectVersion: "6" });
    const { target, functions } = parseModule(SAMPLE, { target: isaTable.parseTarget("gfx1030"), wavefrontSize: 64 });
    expect([target.processor.name, functions[1]!.target?.processor.name]).toEqual(["gfx1030", "gfx90a"]);
    expect(functions[0]!.attributes.get("target-features")).toContain("+wavefrontsize64");
    expect(parseModule('target triple = "amdgcn-mesa-mesa3d"').os).toBe("mesa3d");
  });

  test("is recognized by its content", () => {
    const texts = [SAMPLE, "\ndefine void @f() {", "BC\xC0\xDE", "target: gfx900\nkernels: []", ".text\nk:\n s_endpgm"];
    expect(
      texts.map((text) => irFrontend.recognizes!(Uint8Array.from(text, (character) => character.charCodeAt(0)))),
    ).toEqual([true, true, true, false, false]);
  });
});

describe("a body", () => {
  test.each([
    ["ret void", true],
    ["entry:\n br label %next\nnext:\n ret void", true],
    ["br i1 false, label %1, label %2\n; <label>:1\n call void @f()\n unreachable\n; <label>:2\n ret void", true],
    ["switch i32 2, label %a [ i32 2, label %b ]\na:\n unreachable\nb:\n ret void", true],
    ["#dbg_value(i1 %c, !1, !DIExpression(), !2)\n ret void, !dbg !2", true],
    ["call void @llvm.dbg.value(metadata i1 %c, metadata !1, metadata !DIExpression())\n ret void", true],
    ["br i1 %c, label %a, label %b\na:\n ret void\nb:\n ret void", false],
    ["br label %spin\nspin:\n br label %spin", false],
    ["unreachable", false],
    ["call void @f()\n ret void", false],
    ["fence seq_cst\n ret void", false],
    ["br label %a\na:\n store volatile i1 %c, ptr null\n ret void", false],
  ])("%j only returns: %s", (statements, expected) => {
    expect(parseKernel(statements, "declare void @f()\n!1 = !{}\n!2 = !{}").body!.onlyReturns).toBe(expected);
  });

  test.each([
    "ret void",
    "%x = add i32 1, 2\nret void",
    "store i8 0, ptr null\nret void",
    "tail call void @llvm.donothing()\nret void",
    "call void @f()\nret void",
  ])("%j is classified alike by its first instruction and by a full parse", (statements) => {
    const isEmpty = (prefix: string) => parseKernel(prefix + statements, "declare void @f()").body!.onlyReturns;
    expect(isEmpty("")).toBe(isEmpty("br label %next\nnext:\n"));
  });

  test("with prologue data does more than return", () => {
    expect(parseModule("define void @f() prologue i32 5 { ret void }").functions[0]!.body!.onlyReturns).toBe(false);
  });

  test("has no calls where a name or label only contains the word", () => {
    const { calls, body } = parseKernel(
      '%call = add i32 1, 2\n %"alloca" = add i32 %call, 1\n br label %call.x\ncall.x:\n br label %invoke\ninvoke:\n ret void',
    );
    expect([calls, body!.constructs.size]).toEqual([[], 0]);
  });

  test("calls directly through a bitcast of a typed pointer", () => {
    const { functions } = parseModule(
      "define void @k() {\n call void bitcast (void (i8*)* @f to void ()*)()\n ret void\n}\ndeclare void @f(i8*)",
    );
    expect([functions[0]!.calls[0]!.callee, functions[1]!.isAddressTaken]).toEqual(["f", false]);
  });

  test("reads hidden arguments through values that are numbered only by position", () => {
    const { body } = parseKernel(
      "call i8 addrspace(4)* @llvm.amdgcn.implicitarg.ptr()\n getelementptr i8, i8 addrspace(4)* %1, i64 24\n bitcast i8 addrspace(4)* %2 to i64 addrspace(4)*\n load i64, i64 addrspace(4)* %3\n ret void",
    );
    expect(body!.hiddenReads).toMatchObject([{ offset: 24, size: 8 }]);
  });
});

describe("bad input", () => {
  const excessiveDepth = LIMITS.nesting + 1;
  test.each([
    ["define void @f() {\n ret void\n", "1:18: error: the function body has no closing brace"],
    ["define void @f() {\n call void @g()\n ret void\n}", '2:2: error: "@g" is neither defined nor declared'],
    ["declare void @f()\ndeclare void @f()", '2:14: error: "@f" is defined twice'],
    ["define amdgpu_kernel void @k(i32 %a, %T %b) { ret void }", '1:38: error: type "%T" is not defined'],
    ["%T = type opaque\ndefine amdgpu_kernel void @k(%T %b) { ret void }", "2:30: error: the type has no size"],
    ["%T = type { %T }\n@v = addrspace(1) global %T zeroinitializer", "2:1: error: a type contains itself"],
    ["define amdgpu_kernel void @k(ptr align 3 %p) { ret void }", "1:40: error: an alignment must be a power of two"],
    [
      "define amdgpu_kernel void @k() !reqd_work_group_size !7 { ret void }",
      '1:54: error: metadata "!7" is not defined',
    ],
    ["define void @f() {\n ret void, !dbg !3\n}", '2:17: error: metadata "!3" is not defined'],
    ['declare void @f() "target-cpu"="gfx9000"', '1:14: error: unknown processor "gfx9000"'],
    ["kernels: []", '1:1: error: expected a definition or declaration of LLVM IR, found "kernels"'],
    [
      `%T = type ${"[1 x ".repeat(excessiveDepth)}i8${"]".repeat(excessiveDepth)}`,
      `nesting is limited to ${LIMITS.nesting} levels`,
    ],
    [
      `@v = global ptr ${"bitcast (ptr ".repeat(excessiveDepth)}null${" to ptr)".repeat(excessiveDepth)}`,
      `nesting is limited to ${LIMITS.nesting} levels`,
    ],
  ])("%j is rejected with its location", (text, message) => expect(() => parseModule(text)).toThrow(message));

  test.each([
    ["", /1:1: error: no function in this IR has a "target-cpu".*--target/],
    ['target triple = "amdgcn-amd-amdhsa"\ndefine amdgpu_kernel void @k() { ret void }', /1:17: error: .*--target/],
    ['define void @f() "target-cpu"="generic" { ret void }', /--target/],
    ['target triple = "amdgcn-mesa-mesa3d"', /--target/],
    ['target triple = "x86_64-linux-gnu"', '1:17: error: this IR is for "x86_64-linux-gnu"'],
  ])("%j is rejected without a target", (text, message) => expect(() => parseModule(text, {})).toThrow(message));

  test.each([
    [{ target: isaTable.parseTarget("gfx942"), wavefrontSize: 32 }, "gfx942 has no wavefront size 32"],
    [{ ...GFX900, rules: "2019" }, 'unknown rules preset "2019"'],
    [{ ...GFX900, codeObjectVersion: "9" }, '"9"'],
  ])("impossible options are rejected: %#", (options, message) =>
    expect(() => parseModule("", options)).toThrow(message),
  );

  test("an attribute group that is missing, as in a truncated file, gets one warning", () => {
    const diagnostics = new DiagnosticList();
    parseIr("declare void @f() #0\ndeclare void @g() #0", { isa: isaTable, versions: [v6], diagnostics }, GFX900);
    expect(diagnostics.items).toMatchObject([
      { severity: "warning", line: 1, message: expect.stringContaining('"#0"') },
    ]);
  });

  test("bitcode gets an error that names llvm-dis", () => {
    expect(() => parseModule(Uint8Array.of(0x42, 0x43, 0xc0, 0xde, 0x35), { name: "k.bc" })).toThrow(
      /^k\.bc.*llvm-dis/,
    );
  });

  test("a value that cannot be encoded makes only its variable unbuildable", () => {
    const { variables } = parseModule("@a = addrspace(1) global float 0.1\n@b = addrspace(1) global i8 1");
    expect(variables.map(({ unsupportedReason }) => unsupportedReason)).toEqual([
      "type float cannot represent 0.1 exactly",
      undefined,
    ]);
  });
});
