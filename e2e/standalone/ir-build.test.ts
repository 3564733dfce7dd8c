import { describe, expect, test } from "vitest";
import { encodeUtf8, SymbolBinding, type CodeObject, type Host } from "@hsaco/core";
import { abi, build, type BuildOptions } from "@hsaco/preset";
import { readObject } from "@hsaco/tools/samples/read";

const createFile = (content: string) => ({ name: "test.ll", content });
const defineKernel = (name: string, parameters = "", suffix = ""): string =>
  `define amdgpu_kernel void @${name}(${parameters}) ${suffix} {\n  ret void\n}\n`;

async function buildObject(ir: string, options: BuildOptions = {}): Promise<CodeObject> {
  return readObject(await build(createFile(ir), { target: "gfx900", emit: "relocatable", ...options }));
}

async function buildAssembly(ir: string, options: BuildOptions): Promise<string> {
  return Buffer.from(await build(createFile(ir), { target: "gfx803", emit: "asm", ...options })).toString();
}

async function listHiddenKinds(ir: string, options: BuildOptions): Promise<string[]> {
  const { kernels } = await abi(createFile(ir), { target: "gfx900", codeObjectVersion: 2, ...options });
  return kernels[0]!.args.flatMap(({ valueKind }) => /^hidden_(.*)/.exec(valueKind)?.[1] ?? []);
}

const OFFSETS = ["global_offset_x", "global_offset_y", "global_offset_z"];
const ENQUEUE = ["default_queue", "completion_action"];

describe("hidden arguments", () => {
  const defineSizedKernel = (bytes: number, otherAttributes = ""): string =>
    defineKernel("k", "i8 %a", `"amdgpu-implicitarg-num-bytes"="${bytes}" ${otherAttributes}`);
  const OPAQUE = "optnone noinline";

  test.each([
    [defineKernel("k", "", OPAQUE), []],
    [defineSizedKernel(8), OFFSETS.slice(0, 1)],
    [defineSizedKernel(16), OFFSETS.slice(0, 2)],
    [defineSizedKernel(24), OFFSETS],
    [defineSizedKernel(32), [...OFFSETS, "none"]],
    [`${defineSizedKernel(32)}!llvm.printf.fmts = !{!0}\n!0 = !{!"1:1:4:%d"}`, [...OFFSETS, "printf_buffer"]],
    [defineSizedKernel(48), [...OFFSETS, "none", "none", "none"]],
    [defineSizedKernel(48, '"calls-enqueue-kernel"'), [...OFFSETS, "none", ...ENQUEUE]],
  ])("follow the declared size under the 2018 rules: %#", async (ir, expected) => {
    expect(await listHiddenKinds(ir, { rules: "2018" })).toEqual(expected);
  });

  test.each([2, 3, 5])(
    "include both enqueue slots under the 2023 rules and v%i, even for an enqueued block",
    async (codeObjectVersion) => {
      const bytes = codeObjectVersion < 5 ? 48 : 256;
      for (const ir of [defineSizedKernel(bytes, OPAQUE), defineSizedKernel(bytes, `${OPAQUE} "enqueued-block"`)]) {
        expect(await listHiddenKinds(ir, { rules: "2023", codeObjectVersion })).toEqual(
          expect.arrayContaining(ENQUEUE),
        );
      }
    },
  );

  test.each(["current", "2023", "2018"] as const)(
    "lose both enqueue slots to amdgpu-no-enqueued-block under the %s rules",
    async (rules) => {
      const kinds = await listHiddenKinds(defineSizedKernel(48, `${OPAQUE} "amdgpu-no-enqueued-block"`), {
        rules,
        codeObjectVersion: 4,
      });
      expect(kinds.slice(4)).toEqual(["none", "none"]);
    },
  );
});

describe("IR with typed pointers", () => {
  const ir = `%opencl.image2d_t = type opaque
    %struct.P = type { i8, float }
    ${defineKernel("k", "%struct.P addrspace(5)* byval %p, <3 x i16> addrspace(3)* %tile, i8 addrspace(3)* align 64 %aligned, %opencl.image2d_t addrspace(1)* %image, <2 x i32 addrspace(1)*> %pair", "!kernel_arg_type !0 !kernel_arg_base_type !0 !vec_type_hint !{<2 x i64> undef, i32 0}")}
    !0 = !{!"struct P", !"ushort3*", !"char*", !"image2d_t", !"int* __attribute__((ext_vector_type(2)))"}`;

  test("gives the metadata of 2018", async () => {
    const { notes } = await buildObject(ir, { target: "gfx803", codeObjectVersion: 2, rules: "2018" });
    const text = Buffer.from(notes.at(-1)!.payload).toString();
    const listValues = (key: string): string =>
      Array.from(text.matchAll(new RegExp(`${key}: +(\\w+)`, "g")), ([, value]) => value).join(" ");
    expect([" Size", "ValueKind", "ValueType", "PointeeAlign", "AddrSpaceQual", "VecTypeHint"].map(listValues)).toEqual(
      [
        "4 4 4 8 16",
        "GlobalBuffer DynamicSharedPointer DynamicSharedPointer Image ByValue",
        "Struct U16 I8 Struct I32",
        "8 64",
        "Private Local Local Global",
        "ulong2",
      ],
    );
  });

  test("gives the runtime metadata of 2017", async () => {
    const openCl = `${ir}\n!opencl.ocl.version = !{!1}\n!1 = !{i32 1, i32 2}\n!llvm.printf.fmts = !{!2}\n!2 = !{!"1:0:hi"}`;
    const text = await buildAssembly(openCl + defineKernel("unlisted"), { codeObjectVersion: "runtime-metadata" });
    const listValues = (key: string): string =>
      Array.from(text.matchAll(new RegExp(`amd\\.${key}: (\\w+)`, "g")), ([, value]) => value).join(" ");
    expect(
      ["KernelName", "ArgKind", "ArgValueType", "ArgPointeeAlign", "IsaInfoTotalNumSGPRs"].map(listValues),
    ).toEqual(["k", "1 2 2 4 0 7 8 9 11", "0 4 1 0 6 9 9 9 1", "8 64", "800"]);
  });

  test("may number its address spaces as in 2017, for that year's metadata", async () => {
    const ir2017 = `%struct.P = type { i8 }\n${defineKernel("k", "%struct.P* byval %p, i32 addrspace(2)* %c, i32 addrspace(4)* %g", "!kernel_arg_type !{}")}`;
    const { kernels } = await abi(createFile(ir2017), { target: "fiji", codeObjectVersion: "runtime-metadata" });
    expect(kernels[0]!.args.slice(0, 3).map(({ addressSpace, size }) => `${addressSpace} ${size}`)).toEqual([
      "private 4",
      "constant 8",
      "generic 8",
    ]);
  });

  test.each(["!{}", "!{!0}\n!0 = !{}", "!{!0}\n!0 = !{i32 1}", '!{!0}\n!0 = !{!"2", !"0"}'])(
    "has no language if its version is %j",
    async (node) => {
      const defineModule = (version: string): string =>
        `${defineKernel("k", "", "!kernel_arg_type !{}")}!opencl.ocl.version = ${version}`;
      for (const codeObjectVersion of ["runtime-metadata", 2, 5]) {
        expect(await buildAssembly(defineModule(node), { codeObjectVersion })).not.toContain("OpenCL C");
        expect(await buildAssembly(defineModule("!{!0}\n!0 = !{i32 2, i32 0}"), { codeObjectVersion })).toContain(
          "OpenCL C",
        );
      }
    },
  );
});

describe("an enqueued block", () => {
  const defineBlock = (name: string): string =>
    `define internal amdgpu_kernel void @${name}(<{ i32, i32, i8 }> %literal) "enqueued-block" {\n ret void\n}\n`;

  test("gets a name, an exported handle in its metadata, and its uses in data", async () => {
    const object = await buildObject(
      `@table = addrspace(1) global [2 x ptr] [ptr @named, ptr @1]\n${defineBlock("named") + defineBlock("0") + defineBlock("1")}`,
      { rules: "2023" },
    );
    const names = ["named", "__amdgpu_enqueued_kernel", "__amdgpu_enqueued_kernel.1"];
    expect(object.metadata).toMatchObject({
      "amdhsa.kernels": names.map((name) => ({ ".name": name, ".device_enqueue_symbol": `${name}.runtime_handle` })),
    });
    for (const name of names) {
      expect(object.symbols.find((symbol) => symbol.name === name)).toMatchObject({ binding: SymbolBinding.global });
      expect(object.symbols.find((symbol) => symbol.name === `${name}.runtime_handle`)).toMatchObject({
        binding: SymbolBinding.global,
        size: 16,
        section: { name: ".bss" },
      });
    }
    const table = object.sections.find(({ name }) => name === ".data")!;
    expect(table.relocations.map(({ symbol }) => symbol!.name)).toEqual([
      `${names[0]}.runtime_handle`,
      `${names[2]}.runtime_handle`,
    ]);
  });

  test.each([
    ["2018", ["direct", "nested"]],
    ["2023", []],
  ] as const)("has its enqueuing kernels marked under the %s rules: %j", async (rules, markedKernels) => {
    const use = "store i8* bitcast (void (<{ i32, i32, i8 }>)* @b to i8*), i8** null\n ret void";
    const ir = `${defineBlock("b") + defineKernel("other")}define void @helper() {\n${use}\n}
      define amdgpu_kernel void @direct() {\n${use}\n}
      define amdgpu_kernel void @nested() {\n call void @helper()\n ret void\n}`;
    const { functions } = await abi(createFile(ir), { target: "gfx900", rules });
    expect(functions.filter(({ attributes }) => "calls-enqueue-kernel" in attributes).map(({ name }) => name)).toEqual(
      markedKernels,
    );
  });

  test("may already have its handle, by attribute or as clang 22 does", async () => {
    const ir = `@b.handle = internal addrspace(1) externally_initialized constant { ptr, i32, i32 } zeroinitializer, section ".amdgpu.kernel.runtime.handle"
      @llvm.used = appending addrspace(1) global [1 x ptr] [ptr @b], section "llvm.metadata"
      define internal amdgpu_kernel void @b() !associated !{ptr addrspace(1) @b.handle} {\n ret void\n}
      ${defineKernel("stated", "", '"runtime-handle"="elsewhere"')}`;
    const object = await buildObject(ir);
    expect(object.metadata).toMatchObject({
      "amdhsa.kernels": [{ ".device_enqueue_symbol": "b.handle" }, { ".device_enqueue_symbol": "elsewhere" }],
    });
    expect(object.symbols.filter(({ binding }) => binding === SymbolBinding.global).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["b", "b.kd", "b.handle"]),
    );
  });
});

describe("a body", () => {
  const NONEMPTY_MODULE = `@tile = internal addrspace(3) global [10 x float] undef
    define void @helper() norecurse {\n store volatile i8 0, ptr addrspace(1) null\n ret void\n}
    define amdgpu_kernel void @k(i32 %n) {\n store volatile i32 %n, ptr addrspace(3) @tile\n call void @helper()\n ret void\n}`;

  test("that has effects is never replaced, and its resource usage is unknown", async () => {
    await expect(buildObject(NONEMPTY_MODULE)).rejects.toThrow(
      /test\.ll:6:\d+: error: kernel "k" has a body, and hsaco does not compile IR/,
    );
    expect((await abi(createFile(NONEMPTY_MODULE), { target: "gfx900" })).kernels).toMatchObject([
      { vgprs: null, sgprs: null, scratch: null, dynamicStack: null, lds: 40, kernargSize: 4 },
    ]);
  });

  test("may be supplied by a manifest, and then keeps its attributes", async () => {
    const host: Host = {
      resolve: (path) => path,
      join: (_, path) => path,
      readFile: () => encodeUtf8(NONEMPTY_MODULE),
    };
    const supplyCode = (name: string, vgprs: number) => ({
      name,
      code: { hex: "000081bf" },
      resources: { vgprs, sgprs: 32, scratch: 16 },
    });
    const manifest = {
      ir: "test.ll",
      target: "gfx900",
      kernels: [supplyCode("k", 3)],
      functions: [supplyCode("helper", 9)],
    };
    const { kernels, functions } = await abi(manifest, { host });
    expect(kernels).toMatchObject([{ vgprs: 9, scratch: 32, lds: 40, dynamicStack: false, kernargSize: 264 }]);
    expect(functions[1]!.attributes).toEqual({});
    expect((await build(manifest, { host })).length).toBeGreaterThan(0);
  });

  const planWithCode = async (ir: string, codeObjectVersion: number, resources = {}) => {
    const host: Host = { resolve: (path) => path, join: (_, path) => path, readFile: () => encodeUtf8(ir) };
    const kernels = [
      { name: "k", code: { hex: "000081bf" }, resources: { vgprs: 1, sgprs: 1, scratch: 16, ...resources } },
    ];
    return (await abi({ ir: "test.ll", target: "gfx900", codeObjectVersion, kernels }, { host })).kernels[0];
  };

  test.each([
    ["%a = alloca i32, i32 4, align 4, addrspace(5)", false],
    ["%a = alloca i32, i32 %n, addrspace(5)", true],
    ["br label %later\nlater:\n%a = alloca i32, addrspace(5)", true],
  ])("that is supplied for %j has a dynamic stack: %s", async (statements, isDynamic) => {
    const ir = `define amdgpu_kernel void @k(i32 %n) {\n${statements}\nret void\n}`;
    expect(await planWithCode(ir, 4)).toMatchObject({ scratch: isDynamic ? 16 + 4096 : 16 });
    expect(await planWithCode(ir, 5)).toMatchObject({ scratch: 16, dynamicStack: isDynamic });
    expect(await planWithCode(ir, 5, { dynamicAlloca: false })).toMatchObject({ dynamicStack: false });
  });

  test("that is supplied must state its LDS where code generation may have added to the IR's", async () => {
    const ir = NONEMPTY_MODULE.replace("call void @helper()", "%a = alloca i32, addrspace(5)");
    await expect(planWithCode(ir, 5)).rejects.toThrow('the resources of "k" need "lds"');
    expect(await planWithCode(ir, 5, { lds: 296 })).toMatchObject({ lds: 296 });
  });

  test.each([4, 5])("that only a dead block calls needs no resources under v%i", async (codeObjectVersion) => {
    const ir = `@target = external addrspace(4) constant void ()*
      define internal fastcc void @never() {\n %f = load void ()*, void ()* addrspace(4)* @target\n call void %f()\n unreachable\n}
      define amdgpu_kernel void @k() {\n br i1 true, label %done, label %dead\ndead:\n tail call fastcc void @never()\n unreachable\ndone:\n ret void\n}`;
    const text = await buildAssembly(ir, { codeObjectVersion });
    expect(text).toContain(".amdhsa_private_segment_fixed_size 0\n");
    expect(text.match(/\.amdhsa_uses_dynamic_stack \d/)?.[0]).toBe(
      codeObjectVersion === 5 ? ".amdhsa_uses_dynamic_stack 0" : undefined,
    );
    expect(text).not.toContain("never");
  });

  test.each([
    [
      defineKernel("k", "", '"target-cpu"="gfx1100"'),
      '"k" has the "target-cpu" gfx1100, so it cannot go into a code object for gfx900',
    ],
    [
      "@a = addrspace(1) global i8 0\n@b = alias i8, ptr addrspace(1) @a",
      'variable "b" cannot be built: it is an alias',
    ],
    ["@t = thread_local addrspace(1) global i8 0", "it is thread-local"],
    ['@v = addrspace(1) global i8 1, section ".text"', 'cannot be in section ".text"'],
    ['module asm "s_nop 0"', "module-level assembly cannot be built"],
  ])("is not the only unbuildable construct: %#", async (ir, message) => {
    await expect(buildObject(ir)).rejects.toThrow(message);
    await expect(abi(createFile(ir), { target: "gfx900" })).resolves.toBeDefined();
  });
});

test.each([
  ["gfx90a", "+architected-flat-scratch", ["ignored-input"]],
  ["gfx942", "-packed-tid", ["ignored-input"]],
  ["gfx942", "+architected-flat-scratch,-sgpr-init-bug", []],
])("on %s, the target features %s give the warnings %j", async (target, features, expectedRules) => {
  const rules: unknown[] = [];
  const source = createFile(defineKernel("k", "", `"target-features"="${features}"`));
  await abi(source, { target, onWarning: ({ rule }) => rules.push(rule) });
  expect(rules).toEqual(expectedRules);
});
