import type { FunctionGraph } from "./function-graph.ts";
import type { Instruction } from "./instructions.ts";
import type { Program } from "./program.ts";
import { getAddressSpace } from "./types.ts";
import type { Operand, Value } from "./values.ts";

/**
 * The memory that a load or store may access.
 * - A list: these `alloca` instructions and nothing else. An undefined address has none.
 * - `external`: memory that code outside the module can access.
 * - `unknown`: memory whose contents LLVM's analysis may track, and this package does not.
 */
export type UnderlyingObjects = readonly Instruction[] | "external" | "unknown";

const MAX_VISITED_VALUES = 64;
const BASE_PRESERVING_OPCODES = new Set(["bitcast", "addrspacecast", "getelementptr"]);

/** Returns the values that `value` is derived from, or `undefined` if it is itself an underlying object. */
function getBaseValues(graph: FunctionGraph, value: Value): Value[] | undefined {
  const operation = value.kind === "local" ? graph.definitions.get(value.name) : value;
  if (!operation || !("opcode" in operation)) return undefined;
  const values = operation.operands.map((operand) => operand.value);
  if (BASE_PRESERVING_OPCODES.has(operation.opcode)) return values.slice(0, 1);
  if (operation.opcode === "select") return values.slice(1);
  return operation.opcode === "phi" ? values : undefined;
}

/** Returns true if LLVM may know every access to the underlying object `value`, which is no `alloca` or `load`. */
function mayBeTracked(program: Program, graph: FunctionGraph, value: Value): boolean {
  if (value.kind === "global") {
    const variable = program.module.globals.get(value.name);
    const isLocal = ["internal", "private"].includes(variable?.qualifiers.linkage ?? "");
    return variable?.kind === "variable" && variable.initializer !== undefined && (isLocal || variable.isConstant);
  }
  if (value.kind !== "local") return false;
  const definition = graph.definitions.get(value.name);
  return definition ? definition.call !== undefined : program.findAllCallSites(graph.fn) !== undefined;
}

/** Finds the underlying objects of `address`. */
export function findUnderlyingObjects(
  program: Program,
  graph: FunctionGraph,
  address: Operand | undefined,
): UnderlyingObjects {
  if (!address) return "external";
  // Only the generic null pointer is an invalid address.
  const isNullInvalid = getAddressSpace(address.type) === 0 && !graph.fn.attributes.has("null_pointer_is_valid");
  if (address.value.kind === "zero" && isNullInvalid) return [];
  const allocas: Instruction[] = [];
  const visitedNames = new Set<string>();
  const worklist = [address.value];
  let isUnknown = false;
  for (const value of worklist) {
    if (worklist.length > MAX_VISITED_VALUES) return "unknown";
    if (value.kind === "undefined" || (value.kind === "local" && visitedNames.has(value.name))) continue;
    if (value.kind === "local") visitedNames.add(value.name);
    const definition = value.kind === "local" ? graph.definitions.get(value.name) : undefined;
    const baseValues = getBaseValues(graph, value);
    if (baseValues) worklist.push(...baseValues.slice(0, MAX_VISITED_VALUES));
    else if (definition?.opcode === "alloca") allocas.push(definition);
    else if (definition?.opcode === "load" && definition.operands[0]) {
      // A loaded pointer is tracked at most if the memory that holds it is.
      isUnknown = true;
      worklist.push(definition.operands[0].value);
    } else if (mayBeTracked(program, graph, value)) isUnknown = true;
    else return "external";
  }
  return isUnknown ? "unknown" : allocas;
}
