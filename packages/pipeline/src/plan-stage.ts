import "./tokens.ts";
import { inject, injectable } from "tsyringe";
import { type AbiPlan, createAbiContext, type FunctionAbi, planModule } from "@hsaco/codegen";
import type { Module, ModuleFunction } from "@hsaco/core";
import { AssembleStage, assertAbiUnchanged, type AssembleEnvironment } from "./assemble-stage.ts";
import { PluginRegistry } from "./plugin-registry.ts";

export interface BuildEnvironment extends AssembleEnvironment {
  /** False to use IR attributes as written. */
  readonly infer: boolean;
}

export interface ModulePlan extends AbiPlan {
  /** The ABI that each function written in assembly was assembled for. */
  readonly assembled: ReadonlyMap<ModuleFunction, FunctionAbi>;
}

/** Assembles, runs the passes, then lays out each function's arguments and registers and encodes each kernel's descriptor. */
@injectable()
export class PlanStage {
  constructor(
    @inject(PluginRegistry) private readonly registry: PluginRegistry,
    @inject(AssembleStage) private readonly assembler: AssembleStage,
  ) {}

  async plan(module: Module, environment: BuildEnvironment): Promise<ModulePlan> {
    const { infer, diagnostics } = environment;
    const { passes, allocator, descriptors, services } = this.registry;
    const context = createAbiContext(module, services.versions);
    const assembled = await this.assembler.assemble(module, context, environment);
    const plan = planModule(module, context, { passes, allocator, descriptors, infer, diagnostics });
    for (const abi of [...plan.functions, ...plan.kernels]) {
      if (abi.fn.assembly)
        diagnostics.runAndRecord(abi.fn.location, () => assertAbiUnchanged(assembled.get(abi.fn)!, abi));
    }
    diagnostics.throwIfErrors();
    return { ...plan, assembled };
  }
}
