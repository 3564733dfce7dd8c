import { describe, expect, test } from "vitest";
import { encodeUtf8, type Host } from "@hsaco/core";
import { abi, build, explainAbi, inspect } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import { readObject, services } from "@hsaco/tools/samples/read";

// Every expected value is the output of `opt-22 -passes=amdgpu-attributor | llc-22 -mcpu=gfx900`.

const OPTIONS = { target: "gfx900" };
const END_PROGRAM = { hex: "000081bf" };

const createFile = (content: string) => ({ name: "test.ll", content });
const getReport = (ir: string, options = {}) => abi(createFile(ir), { ...OPTIONS, ...options });
const formatRegisters = (registers) => registers.map(({ name, file, first }) => `${name}=${file}${first}`).join(" ");

function createHost(ir: string): Host {
  return { resolve: (path) => path, join: (_, path) => path, readFile: () => encodeUtf8(ir) };
}

/** Returns a kernel that stores to and loads from a stack object of `type` at the element that `indexes` selects. */
function createStackKernel(type: string, indexes: string, statements = "", attributes = ""): string {
  return `define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %i, i32 %j) "amdgpu-flat-work-group-size"="1,256" ${attributes} {
    %table = alloca ${type}, addrspace(5)
    %a = getelementptr inbounds ${type}, ptr addrspace(5) %table, ${indexes.replace("INDEX", "%i")}
    store i32 7, ptr addrspace(5) %a
    %b = getelementptr inbounds ${type}, ptr addrspace(5) %table, ${indexes.replace("INDEX", "%j")}
    %value = load i32, ptr addrspace(5) %b
    store i32 %value, ptr addrspace(1) %out
    ${statements}
    ret void
  }`;
}

const createPairsKernel = (length = 3, statements = "", attributes = ""): string =>
  createStackKernel(`[${length} x { i32, i16 }]`, "i32 0, i32 INDEX, i32 0", statements, attributes);

/** LLVM decides by its cost model whether a two-dimensional array becomes a vector or moves to LDS. */
const UNDECIDED_KERNEL = createStackKernel("[2 x [3 x i32]]", "i32 0, i32 1, i32 INDEX");

describe("a stack object", () => {
  test("that moves to LDS enables the dispatch pointer and all work-item IDs", async () => {
    const { kernels, functions } = await getReport(createPairsKernel());
    expect(kernels[0]).toMatchObject({ userSgprCount: 8, lds: null });
    expect(formatRegisters(kernels[0].registers)).toMatch(
      /dispatch_ptr=s4 kernarg_segment_ptr=s6 .* workitem_id_z=v2$/,
    );
    expect(functions[0].attributes).toHaveProperty("amdgpu-no-dispatch-ptr");
    expect(await explainAbi(createFile(createPairsKernel()), "k", OPTIONS)).toContainEqual(
      expect.objectContaining({ input: "dispatch-ptr", cause: "has a stack object that LLVM moves to LDS", line: 2 }),
    );
  });

  test.each([
    ["is too large for the kernel's share of LDS", createPairsKernel(4)],
    ["has a volatile access", createPairsKernel(3, "store volatile i32 0, ptr addrspace(5) %a")],
    ["escapes", createPairsKernel(3, "store ptr addrspace(5) %a, ptr addrspace(1) %out")],
    [
      "is in an optnone kernel",
      createPairsKernel(
        3,
        "",
        'optnone noinline "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init"',
      ),
    ],
    ["becomes a vector", createStackKernel("[4 x i32]", "i32 0, i32 INDEX")],
  ])("that %s changes nothing", async (_, ir) => {
    expect((await getReport(ir)).kernels[0]).toMatchObject({ userSgprCount: 6, lds: 0 });
  });

  test("that may move makes the registers unknown in the API, in JSON and in text", async () => {
    const report = await getReport(UNDECIDED_KERNEL);
    expect(report.kernels[0]).toMatchObject({
      registers: null,
      userSgprCount: null,
      freeUserSgprs: null,
      kernargSize: 16,
    });
    expect(report.functions[0]).toMatchObject({
      registers: null,
      unknownCauses: ["has a stack object that LLVM may move to LDS"],
    });
    const runAbi = (...flags: string[]) =>
      runCli(["abi", "-", "--target=gfx900", ...flags], { input: UNDECIDED_KERNEL }).stdout;
    expect(JSON.parse(runAbi("--json"))).toEqual(report);
    expect(runAbi()).toMatch(
      /User SGPRs: +\? used, \? free[^]*Initial registers: \?\n\nNot known before code generation: k has/,
    );
  });

  test.each([createPairsKernel(), UNDECIDED_KERNEL])(
    "is in LDS if the LDS size of supplied code says so: %#",
    async (ir) => {
      const buildSummary = async (resources: object) => {
        const kernels = [{ name: "k", code: END_PROGRAM, resources: { vgprs: 4, sgprs: 16, ...resources } }];
        const object = readObject(
          await build({ ir: "test.ll", kernels }, { ...OPTIONS, host: createHost(ir), infer: true }),
        );
        return services.descriptors.formatFor(object.version, object.target).summarize(object.kernels[0].descriptor);
      };
      ir = ir.replace(
        '"1,256"',
        '"1,256" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init"',
      );
      await expect(buildSummary({})).rejects.toThrow('"lds"');
      expect(await buildSummary({ lds: 6144 })).toMatchObject({ userSgprCount: 8, lds: 6144 });
      expect(await buildSummary({ lds: 0 })).toMatchObject({ userSgprCount: 6 });
    },
  );

  test("stops a build if the LDS size cannot show whether it moved", async () => {
    const ir = `@tile = internal addrspace(3) global i32 poison
      define internal void @touch() alwaysinline { store i32 0, ptr addrspace(3) @tile\n ret void }
      ${createPairsKernel(1, "call void @touch()", '"amdgpu-no-dispatch-ptr"')}`;
    const kernels = [{ name: "k", code: END_PROGRAM, calls: [], resources: { vgprs: 4, sgprs: 20, lds: 2052 } }];
    await expect(build({ ir: "test.ll", kernels }, { ...OPTIONS, host: createHost(ir) })).rejects.toThrow(
      'set amdgpu-no-dispatch-ptr to false in "attributes"',
    );
  });
});

describe("LDS variables", () => {
  const SANITIZED_KERNEL = `@slot = internal addrspace(3) global i32 poison
    define amdgpu_kernel void @k() sanitize_address { store i32 1, ptr addrspace(3) @slot\n ret void }\n`;
  const INSTRUMENTED_FLAG = '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"nosanitize_address", i32 1}';

  test.each([
    [INSTRUMENTED_FLAG, true, 3, null],
    ["", false, 1, 4],
  ])(
    "move to the heap under AddressSanitizer only in an instrumented module: %#",
    async (flag, hasHeap, idCount, lds) => {
      const [kernel] = (await getReport(SANITIZED_KERNEL + flag)).kernels;
      expect(kernel.args.some(({ valueKind }) => valueKind === "hidden_heap_v1")).toBe(hasHeap);
      expect(kernel.registers.filter(({ kind }) => kind === "workitem")).toHaveLength(idCount);
      expect(kernel.lds).toBe(lds);
    },
  );

  test.each([
    ["call void @touch()", 0],
    ["call i32 @touch()", 64],
    ["call void @touch(i32 0)", 64],
    ["call void (...) @touch()", 64],
  ])("of a function that is called by %j add %i bytes to a kernel with an indirect call", async (call, lds) => {
    const { kernels } = await getReport(`@tile = addrspace(3) global [16 x i32] poison
      define void @touch() { store i32 1, ptr addrspace(3) @tile\n ret void }
      define amdgpu_kernel void @direct() { ${call}\n ret void }
      define amdgpu_kernel void @indirect(ptr %f) { call void %f()\n ret void }`);
    expect(kernels.map((kernel) => kernel.lds)).toEqual([64, lds]);
  });

  test("of every kernel move to the heap if a sanitized kernel makes a call", async () => {
    const ir = `${SANITIZED_KERNEL.replace("sanitize_address", "")}declare void @external()
      define amdgpu_kernel void @sanitized() sanitize_address { call void @external()\n ret void }\n${INSTRUMENTED_FLAG}`;
    const [kernel] = (await getReport(ir)).kernels;
    expect([kernel.lds, kernel.registers.at(-1).name]).toEqual([null, "workitem_id_z"]);
  });

  test("that need a lookup table give the callees a kernel ID", async () => {
    const { functions } = await getReport(`@dynamic = external addrspace(3) global [0 x i32]
      define void @touch() { store i32 1, ptr addrspace(3) @dynamic\n ret void }
      define void @other() { ret void }
      define amdgpu_kernel void @k() { call void @touch()\n ret void }`);
    expect(
      functions.slice(0, 2).map(({ registers }) => formatRegisters(registers).includes("lds_kernel_id=s15")),
    ).toEqual([true, false]);
  });
});

describe("the implicit-argument pointer", () => {
  const createStoringKernel = (
    statements: string,
  ): string => `@internal = internal addrspace(1) global ptr addrspace(4) null
    define amdgpu_kernel void @k() {
      %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
      ${statements.replace("STORE", "store ptr addrspace(4) %hidden,")}
      ret void
    }`;

  test.each([
    ["STORE ptr addrspace(1) poison", 6],
    ["STORE ptr undef", 6],
    ["STORE ptr null", 6],
    ["%p = getelementptr i8, ptr poison, i64 8\nSTORE ptr %p", 6],
    ["STORE ptr addrspace(1) null", 8],
    ["STORE ptr addrspace(1) @internal", null],
  ])("in %j leaves %s user SGPRs", async (statements, userSgprCount) => {
    expect((await getReport(createStoringKernel(statements))).kernels[0]).toMatchObject({ userSgprCount });
  });
});

test.each([
  ["%f = load ptr, ptr addrspace(1) %table", 14],
  ["%f = load ptr, ptr addrspace(4) @constant", null],
  [
    "%slot = alloca ptr, addrspace(5)\nstore volatile ptr @leaf, ptr addrspace(5) %slot\n%f = load ptr, ptr addrspace(5) %slot",
    null,
  ],
])("a call of the pointer from %j leaves %s user SGPRs", async (statements, userSgprCount) => {
  const { kernels } = await getReport(`@constant = addrspace(4) constant ptr @leaf
    define void @leaf() { ret void }
    define amdgpu_kernel void @k(ptr addrspace(1) %table) {\n${statements}\ncall void %f()\nret void\n}`);
  expect(kernels[0]).toMatchObject({ userSgprCount });
});

describe("a callee's attributes", () => {
  const KERNELS = {
    bounded: 'define amdgpu_kernel void @bounded() "amdgpu-waves-per-eu"="2" { call void @f()\n ret void }',
    unbounded: "define amdgpu_kernel void @unbounded() { call void @f()\n ret void }",
  };

  test.each([
    [["bounded", "unbounded"], "2"],
    [["unbounded", "bounded"], "2,10"],
  ])("are queried from the callers %j in reverse, which leaves waves per EU as %j", async (names, text) => {
    const { functions } = await getReport(
      ["define internal void @f() { ret void }", ...names.map((name) => KERNELS[name])].join("\n"),
    );
    expect(functions.find(({ name }) => name === "bounded").attributes["amdgpu-waves-per-eu"]).toBe(text);
  });

  test("are not inherited through a call with another argument type", async () => {
    const { functions } = await getReport(`define internal void @f(i32 %x) { ret void }
      define amdgpu_kernel void @k() "amdgpu-flat-work-group-size"="64,64" { call void @f(i64 0)\n ret void }`);
    expect(functions[0].attributes).not.toHaveProperty("amdgpu-flat-work-group-size");
  });
});

test.each([
  ["tail call void @spin()", "", 0],
  ["tail call void @spin()\nbr label %exit\nexit:", "", 0],
  ["call void @spin()", "", 16384],
  ["tail call void @spin()\nfence seq_cst", "", 16384],
  ["tail call void @spin()", '"disable-tail-calls"="true"', 16384],
])("supplied code for %j %s gets %i bytes of assumed stack under v4", async (statements, attributes, scratch) => {
  const ir = `define void @spin() { tail call void @spin()\n ret void }
    define void @enter() norecurse ${attributes} {\n${statements}\n ret void }
    define amdgpu_kernel void @k() { call void @enter()\n ret void }`;
  const supplyCode = (name: string) => ({ name, code: END_PROGRAM, resources: { vgprs: 1, sgprs: 16 } });
  const manifest = {
    ir: "test.ll",
    codeObjectVersion: 4,
    kernels: [supplyCode("k")],
    functions: ["spin", "enter"].map(supplyCode),
  };
  expect((await abi(manifest, { ...OPTIONS, host: createHost(ir) })).kernels[0].scratch).toBe(scratch);
});

test("supplied code preloads the hidden arguments that llc preloads", async () => {
  const ir = `define amdgpu_kernel void @k(ptr addrspace(1) inreg %out) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" {
    %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
    %count = load i32, ptr addrspace(4) %hidden
    store i32 %count, ptr addrspace(1) %out
    ret void
  }`;
  const manifest = { ir: "test.ll", kernels: [{ name: "k", code: END_PROGRAM, resources: { vgprs: 1, sgprs: 16 } }] };
  expect((await abi(manifest, { target: "gfx942", host: createHost(ir) })).kernels[0].userSgprCount).toBe(5);
});

test.each([
  ["store volatile i32 %id, ptr addrspace(1) null", 2],
  ["%unused = add i32 %id, 1", undefined],
])("under v3, a work-item ID that is followed by %j gives %s ID registers", async (statement, idCount) => {
  const ir = `define amdgpu_kernel void @k() {\n%id = call i32 @llvm.amdgcn.workitem.id.y()\n${statement}\nret void\n}`;
  const [{ registers }] = (await getReport(ir, { codeObjectVersion: 3 })).kernels;
  expect(registers?.filter(({ kind }) => kind === "workitem").length).toBe(idCount);
});

test("global constructors add a kernel with every input", async () => {
  const { kernels } = await getReport(`define internal void @initialize() { ret void }
    @llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @initialize, ptr null }]`);
  expect(kernels).toMatchObject([{ name: "amdgcn.device.init", userSgprCount: 14, workgroupSize: { min: 1, max: 1 } }]);
});

test.each(["abi", "build"])("%s rejects IR that names no processor, even an empty file", (command) => {
  for (const input of ["; ModuleID = 'empty'", "define amdgpu_kernel void @k() { ret void }"]) {
    const flags = command === "build" ? ["--emit=asm", "-o", "-"] : [];
    expect(runCli([command, "-", ...flags], { input })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("--target"),
    });
  }
});

test("a kernel in a COMDAT group links into a loadable object", async () => {
  const ir = "$k = comdat any\ndefine linkonce_odr amdgpu_kernel void @k() comdat { ret void }";
  const [{ kernels }] = await inspect(await build(createFile(ir), OPTIONS));
  expect(kernels.map(({ name }) => name)).toEqual(["k"]);
});
