import { describe, expect, test } from "vitest";
import { DECLINING_ATTRIBUTES, DiagnosticList, NO_RESOURCES, SymbolBinding, type Plugin } from "@hsaco/core";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { parseTarget } from "@hsaco/isa-info";
import { createContainer } from "./container.ts";
import { layOutModule } from "@hsaco/codegen";
import { PlanStage } from "./plan-stage.ts";

const END_PROGRAM = Uint8Array.fromHex("000081bf");
const POINTER = { name: "out", size: 8, align: 8, valueKind: "global_buffer", addressSpace: "global" };
const GLOBAL_VALUE = { linkage: "external", visibility: "default", isDeclaration: false };

/** Returns attributes that decline every input except `usedInputs`. */
function createAttributes(...usedInputs: string[]) {
  return new Map(
    Object.entries(DECLINING_ATTRIBUTES).flatMap(([input, name]) => (usedInputs.includes(input) ? [] : [[name, ""]])),
  );
}

function createKernel(fields = {}) {
  const resources = { ...NO_RESOURCES, vgprs: 2, sgprs: 8 };
  const code = { bytes: END_PROGRAM, relocations: [] };
  return {
    ...GLOBAL_VALUE,
    name: "k",
    callingConvention: "kernel",
    args: [POINTER],
    attributes: createAttributes(),
    calls: [],
    code,
    resources,
    totalResources: resources,
    ...fields,
  };
}

async function planModule(
  functions,
  { plugins = [], target = "gfx900", variables = [], diagnostics = new DiagnosticList() } = {},
) {
  const module = {
    kind: "module",
    os: "amdhsa",
    target: parseTarget(target),
    codeObjectVersion: "6",
    rules: "current",
    functions,
    variables,
  };
  return await createContainer([v6, ...plugins])
    .resolve(PlanStage)
    .plan(module, { options: {}, host: undefined, infer: true, diagnostics });
}

const formatRegisters = ({ initial }) =>
  initial.registers.map(({ name, file, first }) => `${name}=${file}${first}`).join(" ");

describe("the plan stage", () => {
  test("lays out arguments and registers, and encodes a descriptor only if the resources are known", async () => {
    const { kernels } = await planModule([
      createKernel(),
      createKernel({ name: "unknown", totalResources: undefined }),
    ]);
    expect(formatRegisters(kernels[0])).toBe(
      "private_segment_buffer=s0 kernarg_segment_ptr=s4 workgroup_id_x=s6 workitem_id_x=v0",
    );
    expect(kernels.map(({ kernarg, descriptor }) => [kernarg.size, descriptor?.length])).toEqual([
      [8, 64],
      [8, undefined],
    ]);
  });

  test("runs the passes in order before it assigns registers", async () => {
    const createPass = (input: string): Plugin => ({
      kind: "pass",
      name: input,
      run: ({ functions }) => void (functions[0].attributes = createAttributes(input)),
    });
    const { kernels } = await planModule([createKernel()], {
      plugins: [createPass("queue-ptr"), createPass("dispatch-ptr")],
    });
    expect(formatRegisters(kernels[0])).toContain("dispatch_ptr=s4 kernarg_segment_ptr=s6");
  });

  test("plans each alternative set of attributes separately", async () => {
    const kernel = createKernel({
      alternatives: [{ attributes: createAttributes("dispatch-ptr"), cause: "may need it" }],
    });
    const { kernels, alternativeAbis } = await planModule([kernel]);
    expect([kernels[0], ...alternativeAbis.get(kernel)].map(({ initial }) => initial.userSgprCount)).toEqual([6, 8]);
  });

  test("puts a 256-byte prologue before the code of a kernel that preloads arguments", async () => {
    const { kernels } = await planModule([createKernel({ args: [{ ...POINTER, inRegister: true }] })], {
      target: "gfx942",
    });
    const { bytes } = kernels[0].fn.code;
    // llc emits s_load_dwordx2 s[2:3], s[0:1], 0x0; s_waitcnt lgkmcnt(0); s_branch 60.
    expect([bytes.subarray(0, 16).toHex(), bytes.subarray(256).toHex()]).toEqual([
      "800006c0000000007fc08cbf3c0082bf",
      "000081bf",
    ]);
  });

  test("rejects an impossible preload, and warns of an ignored attribute under a rule", async () => {
    await expect(planModule([createKernel({ args: [{ ...POINTER, inRegister: true }] })])).rejects.toThrow(
      "gfx900 has no kernarg preload",
    );
    const diagnostics = new DiagnosticList();
    await planModule([createKernel({ attributes: createAttributes().set("amdgpu-flat-work-group-size", "9,3") })], {
      diagnostics,
    });
    expect(diagnostics.items).toMatchObject([{ severity: "warning", rule: "ignored-input" }]);
  });
});

describe("the assemble stage", () => {
  const createAssemblyKernel = (resources = {}) =>
    createKernel({
      code: undefined,
      totalResources: undefined,
      assembly: {
        source: { name: "k.s", text: "" },
        resources: { lds: 0, scratch: 0, dynamicStack: false, ...resources },
      },
    });

  /** Creates a front end whose assembler records each request in `requests`, and reports the use of v0 to v4. */
  function createAssembler(requests = []): Plugin {
    const registers = { vgprs: 5, agprs: 0, sgprs: 0, usesVcc: true, usesFlatScratch: false };
    const assembleFunction = async (request) => {
      requests.push(request);
      return {
        code: { bytes: END_PROGRAM, relocations: [] },
        registers,
        lowerBoundReasons: new Map(),
        calls: [],
        diagnostics: [],
      };
    };
    return {
      kind: "frontend",
      name: "asm",
      extensions: [".s"],
      read: () => undefined,
      assemblerFor: async () => assembleFunction,
    };
  }

  test("gives the assembler the ABI as symbols, and counts the registers of the code and of its inputs", async () => {
    const requests = [];
    const { kernels } = await planModule([createAssemblyKernel()], { plugins: [createAssembler(requests)] });
    const { numbers, registers } = requests[0].symbols;
    expect([numbers.get("arg.out"), numbers.get("first_free_sgpr"), registers.get("kernarg_ptr").first]).toEqual([
      0, 7, 4,
    ]);
    expect(kernels[0].fn.resources).toMatchObject({ vgprs: 5, sgprs: 7, usesVcc: true });
  });

  test("rejects a declared register count below that of the code", async () => {
    await expect(planModule([createAssemblyKernel({ vgprs: 4 })], { plugins: [createAssembler()] })).rejects.toThrow(
      "vgprs must be at least 5",
    );
  });

  test("rejects a pass that moves the registers of assembled code", async () => {
    const pass = {
      kind: "pass",
      name: "move",
      run: ({ functions }) => void (functions[0].attributes = createAttributes("queue-ptr")),
    };
    await expect(planModule([createAssemblyKernel()], { plugins: [createAssembler(), pass] })).rejects.toThrow(
      "after it was assembled",
    );
  });

  test("needs a front end that assembles", async () => {
    await expect(planModule([createAssemblyKernel()])).rejects.toThrow("no front end that assembles is registered");
  });
});

describe("the layout stage", () => {
  const createVariable = (name: string, fields = {}) => ({
    ...GLOBAL_VALUE,
    name,
    space: "global",
    size: 8,
    align: 8,
    relocations: [],
    ...fields,
  });
  const createReference = (symbol: string) => [{ offset: 0, type: 3, symbol, addend: 0n }];
  const layOutFunctions = async (functions, variables = []) =>
    layOutModule(await planModule(functions, { variables }), new DiagnosticList());
  const formatSymbols = ({ symbols }) =>
    symbols.map(({ name, section, offset }) => `${name} ${section?.name}+${offset}`);

  test("aligns kernels to 256 bytes with s_nop, and relocates each descriptor's entry offset", async () => {
    const object = await layOutFunctions([createKernel(), createKernel({ name: "second" })]);
    expect(formatSymbols(object)).toEqual(["k .text+0", "k.kd .rodata+0", "second .text+256", "second.kd .rodata+64"]);
    const [text, rodata] = object.sections;
    expect(text.bytes.subarray(4, 256).toHex()).toBe("000080bf".repeat(63));
    expect(rodata.relocations.map(({ offset, symbol, addend }) => [offset, symbol.name, addend])).toEqual([
      [16, "k", 16n],
      [80, "second", 16n],
    ]);
  });

  test("selects a variable's section by its content, unless it names one", async () => {
    const bytes = Uint8Array.of(1);
    const object = await layOutFunctions(
      [],
      [
        createVariable("zero"),
        createVariable("data", { bytes }),
        createVariable("constant", { space: "constant", bytes }),
        createVariable("pointer", { space: "constant", relocations: createReference("used") }),
        createVariable("named", { section: "mine" }),
        createVariable("grouped", { comdat: { name: "signature", isDeduplicated: true } }),
        createVariable("used", { isDeclaration: true }),
        createVariable("unused", { isDeclaration: true }),
      ],
    );
    expect(formatSymbols(object)).toEqual([
      "zero .bss+0",
      "data .data+0",
      "constant .rodata+0",
      "pointer .data.rel.ro+0",
      "named mine+0",
      "grouped .bss.grouped+0",
      "used undefined+0",
      "signature .bss.grouped+0",
    ]);
    expect(object.sections.find(({ group }) => group).group).toMatchObject({
      isComdat: true,
      signature: { binding: SymbolBinding.local },
    });
  });

  test.each([
    [[createKernel({ code: undefined })], [], 'kernel "k" has no "code"'],
    [[createKernel()], [createVariable("k.kd")], 'symbol "k.kd" is defined twice'],
    [[], [createVariable("table", { relocations: createReference("tabel") })], 'did you mean "table"'],
    [[], [createVariable("v", { section: ".bss.v", bytes: Uint8Array.of(1) })], 'cannot be in section ".bss.v"'],
  ])("rejects a module that cannot be written: %#", async (functions, variables, message) => {
    await expect(layOutFunctions(functions, variables)).rejects.toThrow(message);
  });
});
