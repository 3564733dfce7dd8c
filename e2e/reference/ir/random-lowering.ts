import type { Random } from "@hsaco/testing/random";

const STACK_POINTER = "ptr addrspace(5)";

/** Each row is an allocated type, the indexes that select its element `%INDEX`, and the type of that element. */
const STACK_TYPES = [
  ["i32", "i32 0", "i32"],
  ["{ i32, i16 }", "i32 0, i32 1", "i16"],
  ...[1, 2, 3, 5, 12, 40].flatMap((length) => [
    [`[${length} x { i32, i16 }]`, "i32 0, i32 %INDEX, i32 0", "i32"],
    [`[${length} x float]`, "i32 0, i32 %INDEX", "float"],
    [`[${length} x i16]`, "i32 0, i32 %INDEX", "i16"],
    [`[${length} x i64]`, "i32 0, i32 %INDEX", "i64"],
    [`[${length} x i8]`, "i32 0, i32 %INDEX", "i8"],
    [`{ [${length} x i32] }`, "i32 0, i32 0, i32 %INDEX", "i32"],
    [`[2 x [${length} x i32]]`, "i32 0, i32 1, i32 %INDEX", "i32"],
  ]),
];

/** Generates an `alloca` named `%name` with a store and a load at variable indexes, and sometimes one other use. */
function generateStackObject(name: string, random: Random): string[] {
  const [type, indexes, elementType] = random.pick(STACK_TYPES);
  const inbounds = random.nextBoolean(0.95) ? "inbounds" : "";
  const selectElement = (index: string): string =>
    `%${name}.${index} = getelementptr ${inbounds} ${type}, ${STACK_POINTER} %${name}, ${indexes!.replace("INDEX", index)}`;
  const otherUses = [
    `store volatile i8 0, ${STACK_POINTER} %${name}`,
    `store i8 0, ${STACK_POINTER} %${name}`,
    `store ${STACK_POINTER} %${name}, ptr addrspace(1) %out`,
    `call void @llvm.memset.p5.i32(${STACK_POINTER} %${name}, i8 0, i32 1, i1 false)`,
    `call void @llvm.lifetime.end.p5(i64 -1, ${STACK_POINTER} %${name})`,
    `call void @consume(${STACK_POINTER} %${name})`,
    `call void @inlined(${STACK_POINTER} %${name})`,
    `%${name}.flat = addrspacecast ${STACK_POINTER} %${name} to ptr\nstore i8 0, ptr %${name}.flat`,
    `%${name}.flat = addrspacecast ${STACK_POINTER} %${name} to ptr\ncall void @${random.pick(["captures", "borrows"])}(ptr %${name}.flat)`,
    `%${name}.either = select i1 %flag, ${STACK_POINTER} %${name}.i, ${STACK_POINTER} %${name}.j\nstore i8 0, ${STACK_POINTER} %${name}.either`,
  ];
  if (random.nextBoolean(0.06)) return [`%${name} = alloca ${type}, ${random.pick(["", "i32 2,"])} addrspace(5)`];
  return [
    `%${name} = alloca ${type}, ${random.pick(["", "", "align 16,"])} addrspace(5)`,
    selectElement("i"),
    `%${name}.in = load volatile ${elementType}, ptr addrspace(1) %out`,
    `store ${elementType} %${name}.in, ${STACK_POINTER} %${name}.i`,
    selectElement("j"),
    `%${name}.out = load ${elementType}, ${STACK_POINTER} %${name}.j`,
    `store volatile ${elementType} %${name}.out, ptr addrspace(1) %out`,
    random.nextBoolean(0.3) ? random.pick(otherUses) : "",
  ];
}

/** Generates a module of kernels whose stack objects lie on both sides of each limit of stack promotion. */
export function generateStackModule(kernelCount: number, random: Random): string {
  const kernels = random.generateList(kernelCount, kernelCount, (index) => {
    const attributes = [
      random.nextBoolean(0.9) ? `"amdgpu-flat-work-group-size"="1,${random.pick([32, 64, 128, 192, 256, 512])}"` : "",
      random.nextBoolean(0.3) ? `"amdgpu-waves-per-eu"="${random.pick(["1,1", "1,2", "2,4", "4", "8"])}"` : "",
      random.nextBoolean(0.03) ? "optnone noinline" : "",
    ];
    const ldsStore = `store volatile i32 0, ptr addrspace(3) @${random.pick(["small", "large", "dynamic"])}`;
    return `define amdgpu_kernel void @k${index}(ptr addrspace(1) %out, i32 %i, i32 %j, i1 %flag${random.nextBoolean(0.05) ? ", ptr addrspace(3) %tile" : ""}) ${attributes.join(" ")} {
      ${random.generateList(1, 2, (objectIndex) => generateStackObject(`a${objectIndex}`, random).join("\n")).join("\n")}
      ${random.nextBoolean(0.3) ? ldsStore : ""}
      ret void\n}`;
  });
  return `target datalayout = "A5"
@small = internal addrspace(3) global [25 x i32] undef
@large = internal addrspace(3) global [3000 x i32] undef
@dynamic = external addrspace(3) global [0 x i32]
declare void @llvm.memset.p5.i32(${STACK_POINTER}, i8, i32, i1)
declare void @llvm.lifetime.end.p5(i64, ${STACK_POINTER})
define void @consume(${STACK_POINTER} %p) noinline norecurse { store i8 0, ${STACK_POINTER} %p\n ret void }
define void @captures(ptr %p) noinline norecurse { store ptr %p, ptr %p\n ret void }
define void @borrows(ptr nocapture %p) noinline norecurse { store i8 0, ptr %p\n ret void }
define void @inlined(${STACK_POINTER} %p) alwaysinline norecurse { store i8 0, ${STACK_POINTER} %p\n ret void }
${kernels.join("\n")}`;
}

/** Generates a module whose kernels reach LDS variables through direct, indirect, external and mistyped calls. */
export function generateLdsModule(random: Random): string {
  const isInstrumented = random.nextBoolean(0.3);
  // llc rejects some instrumented modules that have dynamic LDS.
  const variables = random.generateList(2, 4, (index) =>
    !isInstrumented && random.nextBoolean(0.2)
      ? `@v${index} = external addrspace(3) global [0 x i32]`
      : `@v${index} = internal addrspace(3) global [${random.nextInteger(1, 9)} x i${random.pick([16, 32, 64])}] poison`,
  );
  const functionCount = random.nextInteger(3, 6);
  const generateBody = (firstCallee: number): string => {
    const callees = Array.from({ length: functionCount - firstCallee }, (_, index) => `@f${firstCallee + index}`);
    const statements = [
      ...random.pickSubset(
        variables.map((_, index) => `store volatile i8 0, ptr addrspace(3) @v${index}`),
        0.2,
      ),
      ...random.pickSubset(
        callees.map((callee) => `call void ${callee}(ptr %f)`),
        0.3,
      ),
      ...random.pickSubset(
        callees.flatMap((callee) => [
          `call i32 ${callee}(ptr %f)`,
          `call void ${callee}()`,
          `call void ${callee}(i64 0)`,
          `store ptr ${callee}, ptr %f`,
        ]),
        0.015,
      ),
      ...(callees.length > 0 && random.nextBoolean(0.1)
        ? [
            `%n = ptrtoint ptr %f to i64\n%c = ${random.nextBoolean(0.2) ? "icmp eq ptr %f, null" : "icmp ult i64 %n, 9"}\n%t = select i1 %c, ptr ${random.pick(callees)}, ptr ${random.pick(callees)}\ncall void %t(ptr %f)`,
          ]
        : []),
      ...random.pickSubset(["call void %f()", "call void @external()"], 0.04),
    ];
    return `{\n${statements.join("\n")}\nret void\n}`;
  };
  const pickSanitizer = (): string => (random.nextBoolean(isInstrumented ? 0.7 : 0.1) ? "sanitize_address" : "");
  return [
    ...variables,
    "declare void @external()",
    random.nextBoolean(0.2)
      ? '@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr @f2], section "llvm.metadata"'
      : "",
    ...random.generateList(
      functionCount,
      functionCount,
      (index) =>
        `define ${random.pick(["", "internal"])} void @f${index}(ptr %f) ${random.nextBoolean(0.02) ? "alwaysinline" : ""} ${pickSanitizer()} ${generateBody(index + 1)}`,
    ),
    ...random.generateList(
      2,
      5,
      (index) => `define amdgpu_kernel void @k${index}(ptr %f) ${pickSanitizer()} ${generateBody(0)}`,
    ),
    isInstrumented ? '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"nosanitize_address", i32 1}' : "",
  ].join("\n");
}
