import type { InitialRegister } from "@hsaco/core";
import { abi } from "@hsaco/preset";
import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { services } from "@hsaco/tools/samples/read";
import { compileWithLlc } from "./llc.ts";
import {
  getLlvmFlags,
  parseFunctionAttributes,
  runAttributor,
  type Configuration,
  type InferredAttributes,
} from "./opt.ts";

export interface AbiComparison {
  /** One line for each value that `abi` reports and llc contradicts. */
  readonly mismatches: string[];
  readonly kernelCount: number;
  /** The number of kernels whose registers `abi` reports as unknown. */
  readonly unknownCount: number;
  /** The number of functions for which `abi` reports inputs that code generation enables. */
  readonly lateInputCount: number;
}

/** A callable function's registers that are present exactly if it lacks the attribute. */
const CALLEE_ATTRIBUTES = {
  dispatch_ptr: "amdgpu-no-dispatch-ptr",
  lds_kernel_id: "amdgpu-no-lds-kernel-id",
  workitem_id_x: "amdgpu-no-workitem-id-x",
};

const formatArgument = ({ offset, size, valueKind }: { offset?: number; size?: number; valueKind?: string }): string =>
  `${offset}+${size} ${valueKind}`;

/** The scratch offset is omitted: a descriptor enables it only if register allocation leaves a stack. */
const formatRegisters = (registers: readonly InitialRegister[]): string[] =>
  registers
    .filter(({ name, kind }) => kind !== "preload" && name !== "private_segment_wavefront_offset")
    .map(({ name, file, first }) => `${name} ${file}${first}`);

/** Returns the attributes that each function has after llc's last pass that changes them. */
function getLoweredAttributes(ir: string, configuration: Configuration): InferredAttributes {
  const flags = [...getLlvmFlags(configuration), "-stop-after=amdgpu-promote-alloca"];
  const mir = String(runTool("llc-22", flags, runAttributor(ir, configuration)));
  return parseFunctionAttributes(mir.replaceAll(/^ {2}/gm, ""));
}

/** Compares every value of the `abi` report that is not `null` with the object that llc compiles from `ir`. */
export async function compareAbiWithLlc(ir: string, configuration: Configuration): Promise<AbiComparison> {
  const { processor, version } = configuration;
  const report = await abi({ name: "input.ll", content: ir }, { target: processor, codeObjectVersion: version });
  const object = compileWithLlc(ir, configuration);
  const format = services.descriptors.formatFor(object.version!, object.target!);
  const mismatches: string[] = [];
  const compareValue = (label: string, actual: unknown, expected: unknown): void => {
    if (actual === null || actual === undefined || JSON.stringify(actual) === JSON.stringify(expected)) return;
    mismatches.push(`${label}: hsaco ${JSON.stringify(actual)}, llc ${JSON.stringify(expected)}`);
  };
  compareValue("kernels", report.kernels.map(({ name }) => name).sort(), object.kernels.map(({ name }) => name).sort());
  for (const { name, args, kernargSize, lds, userSgprCount, registers } of report.kernels) {
    const { metadata, descriptor } = object.kernels.find((kernel) => kernel.name === name) ?? {};
    if (!metadata || !descriptor) continue;
    const initial = format.initialRegisters(descriptor);
    compareValue(`${name} args`, args?.map(formatArgument), metadata.args.map(formatArgument));
    compareValue(`${name} kernargSize`, kernargSize, metadata.kernargSize);
    compareValue(`${name} lds`, lds, format.summarize(descriptor).lds);
    compareValue(`${name} userSgprCount`, userSgprCount, initial.userSgprCount);
    compareValue(`${name} registers`, registers && formatRegisters(registers), formatRegisters(initial.registers));
  }
  const callees = report.functions.filter((fn) => fn.callingConvention === "function" && fn.registers);
  const attributes =
    getReferenceRelease(version) === 22 && callees.length > 0 ? getLoweredAttributes(ir, configuration) : {};
  for (const { name, registers } of callees.filter((fn) => fn.name in attributes)) {
    for (const [register, attribute] of Object.entries(CALLEE_ATTRIBUTES)) {
      const hasRegister = registers!.some((candidate) => candidate.name === register);
      compareValue(`${name} has ${register}`, hasRegister, !attributes[name]!.includes(`${attribute}=`));
    }
  }
  return {
    mismatches,
    kernelCount: report.kernels.length,
    unknownCount: report.kernels.filter(({ registers }) => registers === null).length,
    lateInputCount: report.functions.filter(({ lateInputs }) => lateInputs).length,
  };
}
