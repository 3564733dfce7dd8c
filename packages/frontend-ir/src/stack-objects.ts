import { getIntrinsicInfo, isIntrinsic } from "@hsaco/core";
import type { FunctionGraph } from "./function-graph.ts";
import type { Instruction } from "./instructions.ts";
import type { Program } from "./program.ts";
import type { IrFunction } from "./syntax.ts";
import { isSameType, type Type } from "./types.ts";
import { matchesLocalName } from "./values.ts";

/**
 * What the uses of a stack object's address allow, in increasing order of restriction.
 * - `element`: only whole elements of a one-dimensional array are loaded and stored, so it can become a vector.
 * - `simple`: only loads, stores and memory intrinsics access it, so it can move to another address space.
 * - `complex`: the uses are not modelled, so either may be possible.
 * - `pinned`: the address escapes or an access is volatile, so the object stays on the stack.
 */
const USE_KINDS = ["element", "simple", "complex", "pinned"] as const;
export type UseKind = (typeof USE_KINDS)[number];

/** An `alloca` of constant size in a function's entry block. */
export interface StackObject {
  readonly instruction: Instruction;
  /** The allocated type, with its name resolved. */
  readonly type: Type;
  readonly size: number;
  readonly align: number;
  readonly useKind: UseKind;
}

/** Instructions whose result is derived from the pointer operand. */
const POINTER_DERIVATIONS = new Set(["getelementptr", "bitcast", "addrspacecast", "select", "phi"]);

export const isAlwaysInline = ({ attributes }: Pick<IrFunction, "attributes">): boolean =>
  attributes.has("alwaysinline");

function classifyCall(program: Program, instruction: Instruction): UseKind {
  const { callee, args } = instruction.call!;
  if (callee?.kind === "global" && isIntrinsic(callee.name)) {
    if (callee.name.startsWith("llvm.lifetime.")) return "element";
    const [length, isVolatile] = args.slice(2).map(({ value }) => (value.kind === "integer" ? value.value : undefined));
    return getIntrinsicInfo(callee.name).role === "memory" && length && isVolatile === 0n ? "simple" : "complex";
  }
  const target = program.findCallee(instruction);
  return target?.outline && isAlwaysInline(target) ? "complex" : "pinned";
}

/** Returns true if the `getelementptr` selects one element of the array `type`. */
function selectsElement({ type: sourceType, operands }: Instruction, type: Type): boolean {
  if (type.kind !== "array") return false;
  if (operands.length === 2) return isSameType(sourceType!, type.element);
  const first = operands[1]?.value;
  return operands.length === 3 && isSameType(sourceType!, type) && first?.kind === "integer" && first.value === 0n;
}

/** Classifies one use of `pointerName`, which is `alloca` itself or a pointer derived from it. */
function classifyUse(program: Program, alloca: Instruction, pointerName: string, user: Instruction): UseKind {
  const { opcode, operands, flags } = user;
  const type = program.layout.resolveType(alloca.type!);
  if (user.call) return classifyCall(program, user);
  if (opcode === "ptrtoint" || opcode === "ret" || flags.includes("volatile")) return "pinned";
  if (opcode === "store" && matchesLocalName(operands[0]?.value, pointerName)) return "pinned";
  if (opcode === "load" || opcode === "store") {
    const accessedType = user.type ?? operands[0]!.type;
    if (flags.length > 0) return "complex";
    return type.kind === "array" && isSameType(accessedType, type.element) ? "element" : "simple";
  }
  if (opcode !== "getelementptr" || !flags.includes("inbounds")) return "complex";
  return pointerName === alloca.result && selectsElement(user, type) ? "element" : "simple";
}

/** Returns true if `user` may retain the pointer `pointerName`. Only that prevents promotion once the pointer is cast. */
function capturesPointer(program: Program, pointerName: string, user: Instruction): boolean {
  if (!user.call) return !user.flags.includes("volatile");
  const parameters = program.findCallee(user)?.parameters;
  return user.call.args.some(
    ({ value, flags }, index) =>
      matchesLocalName(value, pointerName) &&
      ![...flags, ...(parameters?.[index]?.attributes.flags ?? [])].includes("nocapture"),
  );
}

function classifyUses(program: Program, graph: FunctionGraph, alloca: Instruction): UseKind {
  // Maps each pointer that is derived from `alloca` to whether an `addrspacecast` precedes it.
  const pointers = new Map([[alloca.result!, false]]);
  let rank = graph.users.has(alloca.result!) ? 0 : USE_KINDS.indexOf("simple");
  for (const [name, isCast] of pointers) {
    for (const user of graph.users.get(name) ?? []) {
      if (!program.consumeStep()) return "complex";
      const useKind = classifyUse(program, alloca, name, user);
      if (!isCast || (useKind === "pinned" && capturesPointer(program, name, user)))
        rank = Math.max(rank, USE_KINDS.indexOf(useKind));
      if (POINTER_DERIVATIONS.has(user.opcode))
        pointers.getOrInsert(user.result!, isCast || user.opcode === "addrspacecast");
    }
  }
  return USE_KINDS[rank]!;
}

/** Finds the stack objects of `fn` that have a constant size. One whose element count is not 1 is `pinned`. */
export function findStackObjects(program: Program, fn: IrFunction): StackObject[] {
  if (fn.outline?.firstAllocaOffset === undefined) return [];
  const graph = program.getGraph(fn);
  return graph.entryBlock.instructions.flatMap((instruction): StackObject | [] => {
    if (instruction.opcode !== "alloca") return [];
    const count = instruction.operands[0]?.value ?? { kind: "integer", value: 1n };
    const typeLayout = program.layout.findTypeLayout(instruction.type!);
    if (count.kind !== "integer" || !typeLayout) return [];
    return {
      instruction,
      type: program.layout.resolveType(instruction.type!),
      size: typeLayout.size,
      align: instruction.align ?? typeLayout.align,
      useKind: count.value === 1n ? classifyUses(program, graph, instruction) : "pinned",
    };
  });
}
