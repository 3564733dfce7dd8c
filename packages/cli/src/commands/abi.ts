import type { Command } from "commander";
import { memoize, escapeControlCharacters, escapeJsonControlCharacters, type InitialRegister } from "@hsaco/core";
import {
  abi,
  explainAbi,
  type AbiReport,
  type FunctionReport,
  type InputExplanation,
  type KernelReport,
} from "@hsaco/preset";
import { BufferedOutput } from "../buffered-output.ts";
import { toApiInput } from "../files.ts";
import { formatArguments, formatRegisters } from "../kernel-tables.ts";
import { defineCommand, createJsonOption } from "../options.ts";
import { printJson, printText, applyStyle } from "../output.ts";
import { createSourceOptions, addSourceFlags, type SourceFlags } from "../source-options.ts";
import { formatFields, formatTable, formatCell, formatRange } from "../table.ts";

const SCRATCH_OFFSET_REGISTER = "private_segment_wavefront_offset";

function formatKernel(kernel: KernelReport): string[] {
  const { wavesPerEU, kernargSize, kernargAlign, userSgprCount, freeUserSgprs, args } = kernel;
  const fields = formatFields({
    "Wavefront size": kernel.wavefrontSize,
    "Work-group size": formatRange(kernel.workgroupSize),
    "Waves per EU": wavesPerEU && formatRange(wavesPerEU),
    "Kernarg segment": `${formatCell(kernargSize)} bytes, aligned to ${formatCell(kernargAlign)}`,
    "User SGPRs": `${formatCell(userSgprCount)} used, ${formatCell(freeUserSgprs)} free`,
    VGPRs: kernel.vgprs,
    SGPRs: kernel.sgprs,
    LDS: kernel.lds,
    Scratch: kernel.scratch,
    "Dynamic stack": kernel.dynamicStack,
    "Runtime handle": kernel.runtimeHandle,
  });
  return [fields, args ? formatArguments(args) : "Arguments: ?"];
}

function formatAttributes(attributes: FunctionReport["attributes"]): string {
  const entries = Object.entries(attributes).map(([key, value]) => (value ? `${key}=${value}` : key));
  return escapeControlCharacters(`Attributes: ${entries.join(" ") || "none"}`);
}

/** Formats one line for each effect of code generation on the function's arguments and registers. */
function formatCodeGenerationNotes({ name, lateInputs = [], unknownCauses = [] }: FunctionReport): string {
  const lines = [
    ...lateInputs.map(({ inputs, cause }) => `Code generation enables ${inputs.join(", ")}: ${name} ${cause}.`),
    ...unknownCauses.map((cause) => `Not known before code generation: ${name} ${cause}.`),
  ];
  return lines.map((line) => escapeControlCharacters(line)).join("\n");
}

/** A register's row shows its bit range, so its `.shift` and `.width` symbols are omitted. */
function formatSymbols(symbols: NonNullable<FunctionReport["symbols"]>): string {
  const rows = Object.entries(symbols).filter(
    ([name]) => typeof symbols[name.replace(/\.(shift|width)$/, "")] !== "string" || typeof symbols[name] === "string",
  );
  return formatTable(rows, { "Symbol in asm": ([name]) => name, "Stands for": ([, value]) => String(value) });
}

/** The functions of a library share a few register lists and attribute sets, so each of those is formatted once. */
function printReport({ target, codeObjectVersion, rules, functions, kernels }: AbiReport): void {
  const kernelsByName = new Map(kernels.map((kernel) => [kernel.name, kernel]));
  const encodeRegisters = memoize((registers: readonly InitialRegister[] | null) =>
    Buffer.from(`\n\n${registers ? formatRegisters(registers) : "Initial registers: ?"}`),
  );
  const encodeAttributes = memoize((attributes: FunctionReport["attributes"]) =>
    Buffer.from(`\n\n${formatAttributes(attributes)}`),
  );
  const [boldOn, boldOff] = applyStyle("bold", " ").split(" ");
  const output = new BufferedOutput();
  output.write(escapeControlCharacters(`${target}, code object version ${codeObjectVersion}, ${rules} rules`));
  for (const fn of functions) {
    if (fn.isDeclaration) continue;
    const kernel = kernelsByName.get(fn.name);
    output.write(`\n\n${boldOn}${fn.callingConvention} ${escapeControlCharacters(fn.name)}${boldOff}`);
    if (kernel) output.write(`\n\n${formatKernel(kernel).join("\n\n")}`);
    output.write(encodeRegisters(fn.registers));
    if (kernel?.scratch === null && fn.registers?.some(({ name }) => name === SCRATCH_OFFSET_REGISTER))
      output.write(`\n\n${SCRATCH_OFFSET_REGISTER} is set only if the code uses scratch memory.`);
    if (fn.lateInputs ?? fn.unknownCauses) output.write(`\n\n${formatCodeGenerationNotes(fn)}`);
    if (fn.symbols) output.write(`\n\n${formatSymbols(fn.symbols)}`);
    output.write(encodeAttributes(fn.attributes));
  }
  output.end("\n");
}

/** Prints the report with one line for each function. Shared attributes and registers are serialized once. */
function printReportAsJson({ functions, ...moduleFields }: AbiReport): void {
  const formatJson = (value: unknown, indent?: number): string =>
    escapeJsonControlCharacters(JSON.stringify(value, undefined, indent));
  const encodeSharedFields = memoize((attributes: unknown) =>
    memoize((registers: unknown) => Buffer.from(`,${formatJson({ attributes, registers }).slice(1)}`)),
  );
  const output = new BufferedOutput();
  output.write(`${formatJson(moduleFields, 2).slice(0, -"\n}".length)},\n  "functions": [`);
  const formatField = (key: string, value: unknown): string => (value ? `,"${key}":${formatJson(value)}` : "");
  functions.forEach(
    ({ name, callingConvention, isDeclaration, attributes, registers, lateInputs, unknownCauses, symbols }, index) => {
      const header = `{"name":${formatJson(name)},"callingConvention":"${callingConvention}","isDeclaration":${isDeclaration}`;
      const optionalFields =
        formatField("lateInputs", lateInputs) +
        formatField("unknownCauses", unknownCauses) +
        formatField("symbols", symbols);
      output.write(`${index > 0 ? "," : ""}\n    ${header}${optionalFields}`);
      output.write(encodeSharedFields(attributes)(registers));
    },
  );
  output.end("\n  ]\n}\n");
}

function formatExplanation({ chain, cause, file, line }: InputExplanation): string {
  const location = line === undefined ? "" : ` (${file}:${line})`;
  const lines = [...(chain.length > 1 ? [chain.join(" -> ")] : []), `${chain.at(-1)} ${cause}${location}`];
  return lines.map((text) => `  ${escapeControlCharacters(text)}`).join("\n");
}

/** Formats one paragraph for each distinct explanation, headed by the inputs that it applies to. */
function formatExplanations(name: string, explanations: readonly InputExplanation[]): string[] {
  if (explanations.length === 0)
    return [escapeControlCharacters(`${name} needs no input beyond its arguments and those that every kernel gets.`)];
  return Array.from(
    Map.groupBy(explanations, formatExplanation),
    ([text, group]) => `${applyStyle("bold", group.map(({ input }) => input).join(", "))}\n${text}`,
  );
}

export const command: Command = addSourceFlags(
  defineCommand("abi", "Show the argument layout, initial registers and attributes of a manifest or of LLVM IR", [
    "saxpy.yaml",
    "kernels.ll --target gfx1100 --json",
    "kernels.ll --why reduce",
  ]).argument("<input>", "a .yaml, .json or .ll file, or - for standard input"),
)
  .option("--why <kernel>", "show the call chain that makes each of a kernel's inputs necessary")
  .addOption(createJsonOption())
  .action(async (input: string, { why, json, ...flags }: SourceFlags & { why?: string; json?: boolean }) => {
    const options = await createSourceOptions(flags);
    if (why === undefined) return (json ? printReportAsJson : printReport)(await abi(toApiInput(input), options));
    const explanations = await explainAbi(toApiInput(input), why, options);
    if (json) printJson({ name: why, inputs: explanations });
    else printText(...formatExplanations(why, explanations));
  });
