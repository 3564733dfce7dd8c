import type { Random } from "@hsaco/testing/random";

const POINTER = "ptr addrspace(4)";
const OFFSETS = [0, 8, 12, 20, 24, 31, 32, 40, 48, 56, 72, 76, 80, 87, 88, 96, 104, 112, 120, 192, 200, 208];
const LOADED_TYPES = ["i8", "i16", "i32", "i64", "ptr", "<3 x i32>", "[3 x i64]", "{ i8, i64 }"];

/** Generates functions that receive the pointer. Their names start with `prefix`, so each call graph has its own. */
export function generatePointerHelpers(prefix: string, release: number, random: Random): string {
  const generateGep = (): string => `%q = getelementptr i8, ${POINTER} %p, i64 ${random.pick(OFFSETS)}`;
  const linkage = random.pick(["", "internal"]);
  return `
define ${linkage} void @${prefix}read(${POINTER} %p) {
  ${generateGep()}
  %v = load volatile ${random.pick(LOADED_TYPES)}, ${POINTER} %q
  ret void
}
define ${release === 16 ? "" : linkage} ${POINTER} @${prefix}advance(${POINTER} %p) {
  ${generateGep()}
  ret ${POINTER} %q
}
define ${linkage} void @${prefix}forward(i32 %unused, ${POINTER} %p) {
  ${generateGep()}
  call void @${prefix}read(${POINTER} %q)
  ret void
}`;
}

/**
 * Generates statements that derive a pointer from the implicit-argument pointer and use it. They may use `%c` and `%n`.
 */
export function generateHiddenRead(prefix: string, id: string, random: Random): string[] {
  const pickOffset = (): number => random.pick(OFFSETS);
  let pointer = `%${id}`;
  const lines = [`${pointer} = call ${POINTER} @llvm.amdgcn.implicitarg.ptr()`];
  const derivations: ((source: string, result: string) => string)[] = [
    (source, result) => `%${result} = getelementptr inbounds i8, ${POINTER} ${source}, i64 ${pickOffset()}`,
    (source, result) => `%${result} = getelementptr i64, ${POINTER} ${source}, i32 ${random.nextInteger(-2, 14)}`,
    (source, result) =>
      `%${result} = getelementptr { i32, [4 x i64], i16 }, ${POINTER} ${source}, i32 ${random.nextInteger(0, 2)}, i32 1, i64 ${random.nextInteger(0, 3)}`,
    (source, result) =>
      `%${result}.f = addrspacecast ${POINTER} ${source} to ptr\n%${result} = addrspacecast ptr %${result}.f to ${POINTER}`,
    (source, result) => `%${result} = select i1 %c, ${POINTER} ${source}, ${POINTER} null`,
    (source, result) =>
      `%${result}.o = getelementptr i8, ${POINTER} ${source}, i64 ${pickOffset()}\n%${result} = select i1 %c, ${POINTER} ${source}, ${POINTER} %${result}.o`,
    (source, result) =>
      `%${result}.i = select i1 %c, i64 ${pickOffset()}, i64 ${pickOffset()}\n%${result} = getelementptr i8, ${POINTER} ${source}, i64 %${result}.i`,
    (source, result) =>
      `%${result}.s = select i1 %c, i32 ${pickOffset()}, i32 3\n%${result}.a = ${random.pick(["add", "or", "mul", "and"])} i32 %${result}.s, 8\n%${result}.i = zext i32 %${result}.a to i64\n%${result} = getelementptr i8, ${POINTER} ${source}, i64 %${result}.i`,
    (source, result) =>
      `%${result} = getelementptr i8, ${POINTER} ${source}, i32 ${random.nextBoolean(0.3) ? "%n" : 0}`,
    (source, result) =>
      `%${result}.m = alloca ${POINTER}, addrspace(5)\nstore ${POINTER} ${source}, ptr addrspace(5) %${result}.m\n%${result} = load ${POINTER}, ptr addrspace(5) %${result}.m`,
  ];
  // LLVM loses offsets if a pointer that has several goes through these, so they are applied only to the original
  // pointer.
  const singleOffsetDerivations: typeof derivations = [
    (source, result) =>
      `br i1 %c, label %${result}.l, label %${result}.r\n${result}.l:\n%${result}.o = getelementptr i8, ${POINTER} ${source}, i64 ${pickOffset()}\nbr label %${result}.j\n${result}.r:\nbr label %${result}.j\n${result}.j:\n%${result} = phi ${POINTER} [ %${result}.o, %${result}.l ], [ ${source}, %${result}.r ]`,
    (source, result) =>
      `br label %${result}.b\n${result}.b:\nbr label %${result}.h\n${result}.h:\n%${result} = phi ${POINTER} [ ${source}, %${result}.b ], [ %${result}.o, %${result}.h ]\n%${result}.o = getelementptr i8, ${POINTER} %${result}, i64 ${random.pick([0, 0, 8])}\nbr i1 %c, label %${result}.h, label %${result}.x\n${result}.x:`,
    (source, result) => `%${result} = call ${POINTER} @${prefix}advance(${POINTER} ${source})`,
  ];
  for (let step = random.nextInteger(0, 2); step > 0; step--) {
    lines.push(
      random.pick(lines.length === 1 ? [...derivations, ...singleOffsetDerivations] : derivations)(
        pointer,
        `${id}.${step}`,
      ),
    );
    pointer = `%${id}.${step}`;
  }
  const load = `%${id}.v = load volatile ${random.pick(LOADED_TYPES)}, ${POINTER} ${pointer}`;
  // LLVM also loses offsets where a pointer that has several is reloaded from the stack and passed to a callee.
  const hasReloadedOffsets = ["alloca", "select"].every((opcode) => lines.some((line) => line.includes(opcode)));
  const otherUses = [
    "",
    `%${id}.v = ptrtoint ${POINTER} ${pointer} to i64`,
    `%${id}.v = icmp eq ${POINTER} ${pointer}, null`,
    `store ${POINTER} ${pointer}, ${random.pick(["ptr addrspace(1) null", "ptr null", "ptr addrspace(1) undef"])}`,
    `call void @llvm.memcpy.p1.p4.i32(ptr addrspace(1) null, ${POINTER} ${pointer}, i32 ${random.pick([4, 16, 64, "%n"])}, i1 false)`,
    ...(hasReloadedOffsets
      ? []
      : [
          `call void @${prefix}read(${POINTER} ${pointer})`,
          `call void @${prefix}forward(i32 1, ${POINTER} ${pointer})`,
        ]),
    `call void asm sideeffect "", "s"(${POINTER} ${pointer})`,
  ];
  return [...lines, random.nextBoolean(0.6) ? load : random.pick(otherUses)];
}
