import type { FunctionGraph } from "./function-graph.ts";
import { parseInstruction, type Instruction } from "./instructions.ts";
import type { Program } from "./program.ts";
import type { IrFunction } from "./syntax.ts";
import { isSameType, type Type } from "./types.ts";

/** The VGPRs that pass arguments to a callable function. The next one, v31, holds the work-item IDs. */
const ARGUMENT_VGPR_COUNT = 31;
const VGPR_BITS = 32;
/** Intrinsics that may stand between a tail call and the `ret`. */
const TRANSPARENT_INTRINSIC = /^llvm\.(?:dbg\.|lifetime\.end|assume$)/;

/** Returns true if each argument of `instruction` that has a parameter in `callee` has that parameter's type. */
function hasMatchingArguments({ call }: Instruction, { parameters }: IrFunction): boolean {
  return call!.args.every(({ type }, index) => !parameters[index] || isSameType(type, parameters[index].type));
}

/** Returns true if a direct call of `fn` has an argument whose type is not its parameter's. */
export function hasMismatchedCaller(program: Program, fn: IrFunction): boolean {
  if (fn.parameters.length === 0) return false;
  return program
    .getCallSites(fn)
    .some(({ offset }) => !hasMatchingArguments(program.parseInstructionAtOffset(offset), fn));
}

/** Returns true if `instruction` calls `callee` with the function type that `callee` is declared with. */
export function hasMatchingType(instruction: Instruction, callee: IrFunction): boolean {
  const { args, isVariadic } = instruction.call!;
  const { length } = callee.parameters;
  return (
    isVariadic === callee.isVariadic &&
    (isVariadic ? args.length >= length : args.length === length) &&
    isSameType(instruction.type!, callee.result) &&
    hasMatchingArguments(instruction, callee)
  );
}

/**
 * Sorts `uses` of `fn` as LLVM's use list is after parsing: those after the definition in reverse order, and then the
 * forward references in source order.
 */
export function sortInUseListOrder<Use extends { readonly offset: number }>(
  uses: readonly Use[],
  fn: IrFunction,
): Use[] {
  const sortedUses = uses.toSorted((left, right) => left.offset - right.offset);
  const isForwardReference = ({ offset }: Use): boolean => offset < fn.location.offset;
  return [...sortedUses.filter((use) => !isForwardReference(use)).reverse(), ...sortedUses.filter(isForwardReference)];
}

/** Returns the callers of `fn` in use-list order, up to the first use that is not a call with matching arguments. */
export function listLeadingCallers(program: Program, fn: IrFunction): string[] {
  const calls = program.getCallSites(fn).map(({ caller, offset }) => {
    const lexer = program.createLexer(offset);
    const isMatching = hasMatchingArguments(parseInstruction(lexer), fn);
    // The callee is a call's last operand, so its use follows those in the arguments.
    return { offset: lexer.start - 1, callerName: isMatching ? caller.name : undefined };
  });
  const references = program.getReferenceOffsets(fn).map((offset) => ({ offset, callerName: undefined }));
  const names = sortInUseListOrder([...calls, ...references], fn).map(({ callerName }) => callerName);
  return names.slice(0, [...names, undefined].indexOf(undefined)) as string[];
}

/** Counts the VGPRs that pass a value of `type`. 16-bit vector elements are packed in pairs; nothing else is. */
function countVgprs(program: Program, type: Type): number {
  const resolved = program.layout.resolveType(type);
  if (resolved.kind === "struct") return resolved.fields.reduce((sum, field) => sum + countVgprs(program, field), 0);
  if (resolved.kind === "array" || resolved.kind === "vector") {
    const isPacked =
      resolved.kind === "vector" && program.layout.getTypeLayout(resolved.element).bits === VGPR_BITS / 2;
    return isPacked ? Math.ceil(resolved.length / 2) : resolved.length * countVgprs(program, resolved.element);
  }
  return Math.ceil(program.layout.getTypeLayout(resolved).bits / VGPR_BITS);
}

/** Counts the argument dwords that do not fit the argument VGPRs, and are passed on the stack. */
function countStackDwords(program: Program, values: readonly { readonly type: Type }[]): number {
  // `getTypeLayout` rejects the recursive types on which `countVgprs` would not terminate.
  for (const { type } of values) program.layout.getTypeLayout(type);
  return Math.max(0, values.reduce((sum, { type }) => sum + countVgprs(program, type), 0) - ARGUMENT_VGPR_COUNT);
}

/** Returns true if the function returns the result of `call`, or nothing, with no other instruction in between. */
function isInTailPosition(graph: FunctionGraph, call: Instruction): boolean {
  const generatesCode = ({ opcode, call: details }: Instruction): boolean =>
    opcode !== "phi" && !(details?.callee?.kind === "global" && TRANSPARENT_INTRINSIC.test(details.callee.name));
  const [label, { instructions }] = graph.blocks
    .entries()
    .find(([, block]) => block.instructions.at(-1)!.offset >= call.offset)!;
  let next = instructions.at(-1)!;
  if (instructions.findLast((instruction) => instruction !== next && generatesCode(instruction)) !== call) return false;
  // The code generator copies a shared `ret` into the predecessors that end in a tail call.
  const successor = next.opcode === "br" && next.labels.length === 1 ? graph.blocks.get(next.labels[0]!) : undefined;
  if (successor) next = successor.instructions.find(generatesCode)!;
  if (next.opcode !== "ret") return false;
  let value = next.operands[0]?.value;
  const phi = value?.kind === "local" ? graph.definitions.get(value.name) : undefined;
  if (phi?.opcode === "phi" && successor?.instructions.includes(phi))
    value = phi.operands[phi.labels.indexOf(label)]?.value;
  if (value?.kind === "undefined") return !successor;
  return !value || (value.kind === "local" && value.name === call.result);
}

/** Returns true if the code generator emits the direct call at `offset` in `caller` as a tail call. */
export function isTailCall(program: Program, caller: IrFunction, offset: number): boolean {
  const graph = program.getGraph(caller);
  const instruction = graph.instructionsByOffset.get(offset);
  const callee = instruction && program.findCallee(instruction);
  if (!callee || !instruction.isMarkedTail || caller.qualifiers.convention !== "function") return false;
  const { args } = instruction.call!;
  return (
    caller.attributes.get("disable-tail-calls") !== "true" &&
    !callee.isVariadic &&
    !caller.parameters.some(({ attributes }) => attributes.flags.includes("byval")) &&
    !args.some(({ flags }) => flags.includes("byval")) &&
    countStackDwords(program, args) <= countStackDwords(program, caller.parameters) &&
    isInTailPosition(graph, instruction)
  );
}
