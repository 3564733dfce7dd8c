import { IMPLICIT_INPUT_NAMES } from "@hsaco/core";
import type { Random } from "@hsaco/testing/random";
import { generatePointerHelpers, generateHiddenRead } from "./random-hidden-reads.ts";

const DIMENSIONS = ["x", "y", "z"];

/** Each row has the result type, name, parameter types and arguments of an intrinsic. */
const LLVM_16_INTRINSICS = [
  ...DIMENSIONS.flatMap((axis) => [
    ["i32", `amdgcn.workitem.id.${axis}`],
    ["i32", `amdgcn.workgroup.id.${axis}`],
  ]),
  ["ptr addrspace(4)", "amdgcn.dispatch.ptr"],
  ["ptr addrspace(4)", "amdgcn.queue.ptr"],
  ["ptr addrspace(4)", "amdgcn.implicitarg.ptr"],
  ["i64", "amdgcn.dispatch.id"],
  ["i32", "amdgcn.lds.kernel.id"],
  ["i1", "amdgcn.is.shared", "ptr", "ptr null"],
  ["i1", "amdgcn.is.private", "ptr", "ptr null"],
  ["void", "trap"],
  ["void", "debugtrap"],
  ["void", "ubsantrap", "i8", "i8 1"],
  ["void", "amdgcn.s.barrier"],
  ["float", "sqrt.f32", "float", "float 2.0"],
];
const LLVM_22_INTRINSICS = [
  ...DIMENSIONS.flatMap((axis) =>
    ["id", "workgroup.id", "workgroup.max.id"].map((name) => ["i32", `amdgcn.cluster.${name}.${axis}`]),
  ),
  ["i32", "amdgcn.cluster.workgroup.flat.id"],
  ["i32", "amdgcn.cluster.workgroup.max.flat.id"],
  ["void", "amdgcn.s.sleep.var", "i32", "i32 1"],
  ["ptr", "amdgcn.addrspacecast.nonnull.p0.p5", "ptr addrspace(5)", "ptr addrspace(5) null"],
  ["ptr", "amdgcn.addrspacecast.nonnull.p0.p3", "ptr addrspace(3)", "ptr addrspace(3) null"],
  ["i32", "read_register.i32", "metadata", 'metadata !{!"a5"}'],
  ["i64", "read_volatile_register.i64", "metadata", 'metadata !{!"a[8:9]"}'],
];

const listIntrinsics = (release: number): string[][] =>
  release === 16 ? LLVM_16_INTRINSICS : [...LLVM_16_INTRINSICS, ...LLVM_22_INTRINSICS];

/** Returns the declarations that every generated module starts with. */
export function createPrelude(release: number): string {
  return `
target datalayout = "e-p2:32:32-p3:32:32-p5:32:32-p6:32:32-i64:64-v24:32-v48:64-v96:128-n32:64-S32-A5-G1"
@lds = addrspace(3) global i32 undef
@gds = addrspace(2) global i32 undef
@plain = addrspace(1) global i32 0
@holds.cast = addrspace(1) global ptr addrspacecast (ptr addrspace(3) @lds to ptr)
@holds.holder = addrspace(4) constant [1 x ptr addrspace(1)] [ptr addrspace(1) @holds.cast]
declare void @llvm.memcpy.p1.p4.i32(ptr addrspace(1), ptr addrspace(4), i32, i1)
${listIntrinsics(release)
  .map(([result, name, parameters = ""]) => `declare ${result} @llvm.${name}(${parameters})`)
  .join("\n")}
`;
}

const STATEMENTS = [
  "%V = alloca i32, addrspace(5)",
  "%V = addrspacecast ptr addrspace(5) null to ptr",
  "%V = addrspacecast ptr addrspace(3) null to ptr",
  "%V = addrspacecast <2 x ptr addrspace(3)> zeroinitializer to <2 x ptr>",
  "%V = addrspacecast ptr null to ptr addrspace(5)",
  "%V = addrspacecast ptr addrspace(1) @plain to ptr",
  "store i32 0, ptr addrspacecast (ptr addrspace(3) @lds to ptr)",
  "store i32 0, ptr addrspacecast (ptr addrspace(5) null to ptr)",
  "store i32 0, ptr addrspacecast (ptr addrspace(5) undef to ptr)",
  "store i32 0, ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(1) @plain to ptr), i64 1)",
  "store i32 0, ptr addrspace(3) @lds",
  "store i32 0, ptr addrspace(2) @gds",
  "%V = load ptr, ptr addrspace(1) @holds.cast",
  "%V = load i64, ptr addrspace(4) @holds.holder",
  'call void asm sideeffect "; call @nothing", ""()',
  'call void asm sideeffect "", "~{a9},~{v3}"()',
  '%V = call <4 x i32> asm "", "=a,a,{a[2:3]}"(i32 0, i64 0)',
  '%V = call { i32, <3 x i32> } asm "", "=&a,=a,va"(i64 0)',
  'call void @llvm.trap() "trap-func-name"="handler"',
];

/**
 * LLVM misses a cast if a callee needs the queue but declines the implicit-argument pointer, so that input is excluded.
 */
const DECLINABLE_INPUTS = IMPLICIT_INPUT_NAMES.filter((input) => input !== "implicitarg-ptr");

function generateAttributes(random: Random, isKernel: boolean, release: number): string {
  // LLVM 16 writes an invalid range if the ranges of a function and its callers are disjoint.
  const sizes =
    release === 16 && !isKernel ? ["64,512", "1,1024"] : ["1,256", "64,128", "128,512", "64,64", "1,1024", "512,1024"];
  const boundProbability = isKernel ? 0.5 : 0.15;
  const choices: [probability: number, text: string][] = [
    [0.04, "optnone noinline"],
    [0.02, "nobuiltin"],
    [0.04, random.pick(["sanitize_address", "sanitize_thread", "sanitize_memory", "sanitize_hwaddress"])],
    [
      0.15,
      random
        .pickSubset(DECLINABLE_INPUTS, random.pick([0.2, 0.9]))
        .map((input) => `"amdgpu-no-${input}"`)
        .join(" "),
    ],
    [boundProbability, `"uniform-work-group-size"="${random.nextBoolean(0.8)}"`],
    [boundProbability, `"amdgpu-flat-work-group-size"="${random.pick(sizes)}"`],
    [
      boundProbability,
      `"amdgpu-waves-per-eu"="${random.pick(["1", "2", "4", "2,2", "2,4", "1,8", "1,10", "4,8", "3,5", "1,2"])}"`,
    ],
    [
      boundProbability,
      `"amdgpu-max-num-workgroups"="${random.pick(["1,2,3", "8,1,1", "100,100,100", "4294967295,1,1"])}"`,
    ],
    [
      isKernel ? boundProbability : 0,
      `"amdgpu-cluster-dims"="${random.pick(["0,0,0", "2,2,1", "4,1,1", "1024,1024,1024"])}"`,
    ],
    [0.08, `"amdgpu-agpr-alloc"="${random.pick(["0", "8", "0,16", "4,32"])}"`],
  ];
  return choices.flatMap(([probability, text]) => (random.nextBoolean(probability) ? text : [])).join(" ");
}

const PARAMETERS = "i1 %c, i32 %n, ptr %f";

function generateCall(id: string, callees: readonly string[], random: Random): string {
  const pickCallee = (): string => random.pick(callees);
  const formatCall = (target: string, suffix = ""): string =>
    `call void ${target}(i1 %c, i32 %n, ptr ${random.pick(["%f", "%f", "null", pickCallee()])})${suffix}`;
  if (random.nextBoolean(0.85))
    return formatCall(
      pickCallee(),
      random.nextBoolean(0.1) ? ' "amdgpu-no-dispatch-ptr" "uniform-work-group-size"="true"' : "",
    );
  return random.pick([
    () => formatCall("%f"),
    () => {
      const listedCallees = [pickCallee(), pickCallee()].map((name) => `ptr ${name}`);
      return `store <2 x ptr> <${listedCallees.join(", ")}>, ptr addrspace(1) null\n${formatCall("%f", `, !callees !{${listedCallees.join(", ")}}`)}`;
    },
    () =>
      `%${id} = select i1 ${random.pick(["%c", "true"])}, ptr ${pickCallee()}, ptr ${random.pick([pickCallee(), "null", "%f"])}\n${formatCall(`%${id}`)}`,
    () => `%${id} = load ptr, ptr addrspace(1) null\n${formatCall(`%${id}`)}`,
    () => `store ptr ${pickCallee()}, ptr addrspace(1) null`,
  ])();
}

function generateBody(
  prefix: string,
  callees: readonly string[],
  attributes: string,
  release: number,
  random: Random,
): string {
  // If a function declines an input that its callees use, LLVM's result depends on its visiting order, so such a
  // function makes no calls.
  const statementRange = attributes.includes("amdgpu-no-") ? [2, 4] : [0, 5];
  const statements = random.generateList(0, 4, (index): string => {
    const id = `v${index}`;
    const [result, name, , args = ""] = random.pick(listIntrinsics(release));
    const statement = random.pick(
      [
        () => generateCall(id, callees, random),
        () => generateCall(id, callees, random),
        () => `${result === "void" ? "" : `%${id} = `}call ${result} @llvm.${name}(${args})`,
        () => random.pick(STATEMENTS).replace("%V", `%${id}`),
        () => generateHiddenRead(prefix, id, random).join("\n"),
      ].slice(...statementRange),
    )();
    return random.nextBoolean(0.9)
      ? statement
      : `br i1 false, label %dead${index}, label %live${index}\ndead${index}:\n${statement}\nbr label %live${index}\nlive${index}:`;
  });
  return `{\n${statements.join("\n")}\nret void\n}`;
}

/** Generates a few kernels and functions that call only each other. Their names start with `prefix`. */
export function generateCallGraph(prefix: string, release: number, random: Random): string {
  const callees = random.generateList(1, 4, (index) => `@${prefix}f${index}`);
  const createBody = (attributes: string): string => generateBody(prefix, callees, attributes, release, random);
  const functions = callees.map((name) => {
    const attributes = generateAttributes(random, false, release);
    if (random.nextBoolean(0.08)) return `declare void ${name}(${PARAMETERS}) ${attributes}`;
    const linkage = random.nextBoolean(0.7)
      ? "internal"
      : random.pick(["", "", "private", "weak", "linkonce_odr", "available_externally"]);
    return `define ${linkage} void ${name}(${PARAMETERS}) ${attributes} ${createBody(attributes)}`;
  });
  const kernels = random.generateList(1, 3, (index) => {
    const linkage = random.nextBoolean(0.9) ? "" : random.pick(["weak_odr", "internal"]);
    const attributes = generateAttributes(random, true, release);
    return `define ${linkage} amdgpu_kernel void @${prefix}k${index}(${PARAMETERS}) ${attributes} ${createBody("")}`;
  });
  return [generatePointerHelpers(prefix, release, random), ...functions, ...kernels].join("\n");
}
