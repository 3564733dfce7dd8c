import "./tokens.ts";
import { inject, injectable } from "tsyringe";
import {
  fail,
  LIMITS,
  quoteName,
  type AbiContext,
  type DiagnosticList,
  type FunctionAssembler,
  type FunctionAssembly,
  type Module,
  type ModuleFunction,
} from "@hsaco/core";
import { layOutKernarg } from "@hsaco/hsa-metadata";
import { executionMode } from "@hsaco/isa-info";
import { type FunctionAbi, assignInitialRegisters } from "@hsaco/codegen";
import { createAbiSymbols } from "./abi-symbols.ts";
import { countResources } from "./count-resources.ts";
import type { ReadEnvironment } from "./read-stage.ts";
import { assembleWithEntrySequence, reserveEntrySgprs } from "./entry-sequence.ts";
import { PluginRegistry } from "./plugin-registry.ts";

export interface AssembleEnvironment extends ReadEnvironment {
  /** If true, assembly errors become warnings and produce no code, so that the ABI can still be reported. */
  readonly isCodeOptional?: boolean;
}

const NO_REGISTERS = { vgprs: 0, agprs: 0, sgprs: 0, usesVcc: false, usesFlatScratch: false };

/** Warns of calls between functions of different wavefront sizes, since a callee runs in its caller's wave. */
function warnOfMixedWavefrontSizes(
  assembledAbis: ReadonlyMap<ModuleFunction, FunctionAbi>,
  diagnostics: DiagnosticList,
): void {
  const wavefrontSizes = new Map(Array.from(assembledAbis, ([{ name }, { mode }]) => [name, mode.wavefrontSize]));
  for (const [{ name, calls, location }, { mode }] of assembledAbis) {
    const call = calls.find(
      ({ callee }) => (wavefrontSizes.get(callee ?? "") ?? mode.wavefrontSize) !== mode.wavefrontSize,
    );
    if (!call) continue;
    const callee = `${quoteName(call.callee!)}, which is wave${wavefrontSizes.get(call.callee!)}`;
    const message = `${quoteName(name)} is wave${mode.wavefrontSize}, but calls ${callee}`;
    diagnostics.warning(
      `${message}; declare "wavefrontSize" at the top level`,
      call.location ?? location,
      "wavefront-size-unset",
    );
  }
}

/** Assembles each function that is written in assembly, which yields its code, its calls and its own resources. */
@injectable()
export class AssembleStage {
  constructor(@inject(PluginRegistry) private readonly registry: PluginRegistry) {}

  /** Returns the ABI that each function was assembled for. */
  async assemble(
    module: Module,
    context: AbiContext,
    environment: AssembleEnvironment,
  ): Promise<Map<ModuleFunction, FunctionAbi>> {
    const assembledAbis = new Map<ModuleFunction, FunctionAbi>();
    let codeSize = 0;
    let assembler: FunctionAssembler | undefined;
    for (const fn of module.functions) {
      if (!fn.assembly) continue;
      assembler ??=
        (await this.registry.frontends
          .find((frontend) => "assemblerFor" in frontend)
          ?.assemblerFor?.(module, { ...this.registry.services, ...environment })) ??
        fail(
          `${quoteName(fn.name)} is written in assembly, but no front end that assembles is registered`,
          fn.location,
        );
      try {
        const functionContext = fn.target ? { ...context, target: fn.target } : context;
        assembledAbis.set(fn, await this.assembleFunction(fn, fn.assembly, assembler, functionContext, environment));
      } catch (error) {
        environment.diagnostics.recordError(error, fn.location);
      }
      if ((codeSize += fn.code?.bytes.length ?? 0) > LIMITS.objectBytes)
        fail(`the code would exceed the limit of ${LIMITS.objectBytes} bytes`, fn.location);
    }
    warnOfMixedWavefrontSizes(assembledAbis, environment.diagnostics);
    environment.diagnostics.throwIfErrors();
    return assembledAbis;
  }

  private computeAbi(fn: ModuleFunction, context: AbiContext): FunctionAbi {
    const mode = executionMode(context.target.processor, fn.attributes);
    const kernarg = fn.callingConvention === "kernel" ? layOutKernarg(fn, context) : undefined;
    const initial = assignInitialRegisters({ fn, mode, kernarg }, context, this.registry);
    return { fn, mode, kernarg, initial };
  }

  private async assembleFunction(
    fn: ModuleFunction,
    { source, resources, declaresCalls, hasPreloadPrologue, insertWaits }: FunctionAssembly,
    assembler: FunctionAssembler,
    context: AbiContext,
    { diagnostics, isCodeOptional }: AssembleEnvironment,
  ): Promise<FunctionAbi> {
    const runAssembler = (abi: FunctionAbi): ReturnType<FunctionAssembler> =>
      assembleWithEntrySequence(assembler, fn, {
        source,
        context,
        mode: abi.mode,
        isKernel: fn.callingConvention === "kernel",
        insertWaits,
        symbols: createAbiSymbols(abi, context),
      });
    const declaredCalls = fn.calls;
    const mergeCalls = ({ calls }: Pick<ModuleFunction, "calls">): ModuleFunction["calls"] => [
      ...declaredCalls,
      ...calls.filter(({ callee }) => callee !== undefined || !declaresCalls),
    ];
    fn.resources = { ...resources, ...NO_REGISTERS };
    let abi = this.computeAbi(fn, context);
    let assembled = await runAssembler(abi);
    fn.calls = mergeCalls(assembled);
    // Calls can add initial registers, and macros can hide calls. The first run therefore finds the calls, and a second
    // run follows if they changed the registers.
    const abiWithCalls = fn.calls.length > declaredCalls.length ? this.computeAbi(fn, context) : abi;
    if (abiWithCalls.initial.registers.length !== abi.initial.registers.length) {
      assembled = await runAssembler((abi = abiWithCalls));
      if (assembled.calls.length > 0) fn.calls = mergeCalls(assembled);
    }
    for (const diagnostic of assembled.diagnostics) {
      diagnostics.add(
        isCodeOptional && diagnostic.severity === "error" ? { ...diagnostic, severity: "warning" } : diagnostic,
      );
    }
    if (assembled.diagnostics.some(({ severity }) => severity === "error")) fn.resources = undefined;
    else {
      fn.code = { ...assembled.code, hasPreloadPrologue };
      fn.resources = countResources(abi, reserveEntrySgprs(resources, assembled, context), assembled, diagnostics);
    }
    return abi;
  }
}

/**
 * Formats the position of each argument and register. The scratch offset and the dynamic LDS size are omitted, since
 * they may be removed later without moving anything else.
 */
const formatAbiPositions = ({ mode, kernarg, initial }: FunctionAbi): string =>
  [
    mode.wavefrontSize,
    kernarg?.hiddenOffset,
    ...(kernarg?.args ?? []).map(({ valueKind, offset }) => valueKind !== "hidden_dynamic_lds_size" && offset),
    ...initial.registers.map(({ name, first }) => name !== "private_segment_wavefront_offset" && `${name} ${first}`),
  ]
    .filter((position) => position !== false)
    .join();

/** Throws if a pass, such as a plugin's, changed the ABI that a function was assembled for. */
export function assertAbiUnchanged(assembledAbis: FunctionAbi, planned: FunctionAbi): void {
  if (formatAbiPositions(assembledAbis) === formatAbiPositions(planned)) return;
  fail(`a pass moved the arguments or initial registers of ${quoteName(planned.fn.name)} after it was assembled`);
}
