import type { HiddenRead } from "@hsaco/core";
import type { FunctionGraph } from "./function-graph.ts";
import type { Instruction } from "./instructions.ts";
import { tracePointer } from "./pointer-trace.ts";
import type { Program } from "./program.ts";
import type { IrFunction } from "./syntax.ts";

const UNKNOWN_RANGE = { offset: 0, size: Infinity } as const;

/** Finds the non-volatile integer loads from `origin`, or from a constant offset of it that has no other use. */
function findDirectLoads({ users }: FunctionGraph, origin: Instruction): Set<Instruction> {
  const getUsers = ({ result }: Instruction): Instruction[] => users.get(result!) ?? [];
  const isSingleUseConstantGep = (user: Instruction): boolean =>
    user.opcode === "getelementptr" &&
    getUsers(user).length === 1 &&
    user.operands.slice(1).every(({ value }) => value.kind === "integer");
  const candidates = getUsers(origin).flatMap((user) => (isSingleUseConstantGep(user) ? getUsers(user) : user));
  return new Set(
    candidates.filter(({ opcode, flags, type }) => opcode === "load" && flags.length === 0 && type?.kind === "integer"),
  );
}

/** Finds the reads through the implicit-argument pointer that the call at `callOffset` returns. */
export function findHiddenReads(program: Program, fn: IrFunction, callOffset: number): HiddenRead[] {
  const graph = program.getGraph(fn);
  const origin = graph.instructionsByOffset.get(callOffset);
  if (!origin) return [{ ...UNKNOWN_RANGE, location: program.getLocation(callOffset) }];
  const directLoads = findDirectLoads(graph, origin);
  return tracePointer(program, graph, origin).map(({ offset, size, instruction, isUncertain }) => ({
    ...(Number.isNaN(offset + size) ? UNKNOWN_RANGE : { offset, size, isDirect: directLoads.has(instruction) }),
    isUncertain,
    location: program.getLocation(instruction.offset),
  }));
}
