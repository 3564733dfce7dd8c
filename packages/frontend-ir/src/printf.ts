import { alignUp, decodeUtf8, runWithLocation, WORD_SIZE } from "@hsaco/core";
import { sortInUseListOrder } from "./call-sites.ts";
import type { FunctionGraph } from "./function-graph.ts";
import type { CallDetails } from "./instructions.ts";
import { asString } from "./metadata.ts";
import type { Program } from "./program.ts";
import type { Operand, Value } from "./values.ts";

const CONVERSION_PATTERN = /%%|%[^%cdieEfFgGaAosuxXp]*([cdieEfFgGaAosuxXp])/g;
/** The characters that an entry escapes. The colon is among them because the runtime splits entries at colons. */
const ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "\\a",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "\v": "\\v",
  ":": "\\72",
};

/** Returns the bytes up to the first zero if `pointer` is a constant address inside a constant string. */
function findConstantString(program: Program, pointer: Value | undefined): Uint8Array | undefined {
  let value = pointer;
  let start = 0;
  while (value?.kind === "expression") {
    const [base, ...indexes] = value.operands.map((operand) => operand.value);
    const indexValues = indexes.map((index) => (index.kind === "integer" ? Number(index.value) : NaN));
    if (value.opcode === "getelementptr" && value.type)
      start += program.layout.computeGepOffset(value.type, indexValues);
    value = base;
  }
  const variable = value?.kind === "global" ? program.module.globals.get(value.name) : undefined;
  if (variable?.kind !== "variable" || !variable.isConstant || !(start >= 0)) return undefined;
  if (variable.initializer?.kind === "zero") return new Uint8Array();
  if (variable.initializer?.kind !== "bytes") return undefined;
  const bytes = variable.initializer.bytes.subarray(start);
  return bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes;
}

/** Computes the size in bytes of one argument in the printf buffer. */
function computeArgumentSize(
  program: Program,
  graph: FunctionGraph,
  { type, value }: Operand,
  conversion: string,
): number {
  const { layout } = program;
  if (conversion === "s" && type.kind === "pointer" && layout.getSpaceName(type.space) === "constant")
    return alignUp((findConstantString(program, value)?.length ?? 0) + 1, WORD_SIZE);
  const origin = value.kind === "local" ? graph.definitions.get(value.name) : undefined;
  const isExtendedFloat =
    origin?.opcode === "fpext" && type.kind === "float" && layout.getTypeLayout(origin.operands[0]!.type).bits === 32;
  if (conversion === "f" && (value.kind === "float" || isExtendedFloat)) return WORD_SIZE;
  const { size } = layout.getTypeLayout(type);
  if (size % WORD_SIZE === 0) return size;
  const wordType = { kind: "integer", bits: 8 * WORD_SIZE } as const;
  return layout.getTypeLayout(type.kind === "vector" ? { ...type, element: wordType } : wordType).size;
}

/** Formats a metadata entry without its ID: the argument count, the argument sizes and the format string. */
function formatEntry(program: Program, graph: FunctionGraph, { args }: CallDetails): string | undefined {
  const bytes = findConstantString(program, args[0]?.value);
  if (!bytes) return undefined;
  const format = decodeUtf8(bytes);
  const conversions = Array.from(format.matchAll(CONVERSION_PATTERN)).flatMap(([, conversion]) => conversion ?? []);
  const sizes = args
    .slice(1, conversions.length + 1)
    .map((argument, index) => computeArgumentSize(program, graph, argument, conversions[index]!));
  return [args.length - 1, ...sizes, Array.from(format, (character) => ESCAPES[character] ?? character).join("")].join(
    ":",
  );
}

/** Returns the formats in `llvm.printf.fmts`, followed by one for each `printf` call that code generation lowers. */
export function collectPrintfFormats(program: Program): string[] | undefined {
  const { metadata } = program;
  const declaredFormats = metadata.findNamedNodes("llvm.printf.fmts")?.flatMap(([format]) => asString(format) ?? []);
  const printf = program.findFunction("printf");
  const isOpenMp = metadata.findModuleFlag("openmp") !== undefined;
  const callSites = printf && !printf.outline && !isOpenMp ? program.getCallSites(printf) : [];
  if (callSites.length === 0) return declaredFormats;
  const formats = declaredFormats ?? [];
  for (const { caller, offset } of sortInUseListOrder(callSites, printf!)) {
    const graph = program.getGraph(caller);
    const call = graph.instructionsByOffset.get(offset)?.call;
    const entry = call && runWithLocation(program.getLocation(offset), () => formatEntry(program, graph, call));
    if (entry !== undefined) formats.push(`${formats.length + 1}:${entry}`);
  }
  return formats;
}
