import "./tokens.ts";
import { type DependencyContainer, inject, injectable } from "tsyringe";
import { fail, type CodeObject, type Module, type Services } from "@hsaco/core";
import { link } from "@hsaco/linker";
import { layOutModule } from "@hsaco/codegen";
import { CheckStage } from "./check-stage.ts";
import { PlanStage, type BuildEnvironment, type ModulePlan } from "./plan-stage.ts";
import { ReadStage, type PipelineInput } from "./read-stage.ts";
import { PluginRegistry } from "./plugin-registry.ts";
import { WriteStage } from "./write-stage.ts";

/** Holds the stages in the order in which they run, and connects those that compile an input. */
@injectable()
export class Pipeline {
  readonly services: Services;

  constructor(
    @inject(ReadStage) readonly reader: ReadStage,
    @inject(PlanStage) private readonly planner: PlanStage,
    @inject(CheckStage) readonly checker: CheckStage,
    @inject(WriteStage) readonly writer: WriteStage,
    @inject(PluginRegistry) registry: PluginRegistry,
  ) {
    this.services = registry.services;
  }

  /** Plans the ABI of a manifest or of IR, whose functions need no code. */
  async plan(input: PipelineInput, environment: BuildEnvironment): Promise<ModulePlan> {
    const module = await this.reader.read(input, environment);
    if (module.kind === "module") return this.planner.plan(module, { ...environment, isCodeOptional: true });
    return fail(`this input's ABI is already fixed; "hsaco inspect --args" shows it once it is built`, module.location);
  }

  /** Compiles each of `inputs`, and links the results into one code object. */
  async compile(inputs: readonly PipelineInput[], environment: BuildEnvironment): Promise<CodeObject> {
    const objects: CodeObject[] = [];
    for (const input of inputs) {
      const result = await this.reader.read(input, environment);
      objects.push(result.kind === "module" ? await this.compileModule(result, environment) : result);
    }
    if (objects.length > 1) return link(objects);
    return objects[0] ?? fail("there is no input to build");
  }

  private async compileModule(module: Module, environment: BuildEnvironment): Promise<CodeObject> {
    const { diagnostics, options } = environment;
    const object = layOutModule(await this.planner.plan(module, environment), diagnostics);
    if (!options.debugInfo) return object;
    return (await import("./source-lines.ts")).addModuleLines(object, environment);
  }
}

/** Resolves a `Pipeline`. An invalid registration throws its `HsacoError`, which tsyringe would wrap in an `Error`. */
export function resolvePipeline(container: DependencyContainer): Pipeline {
  const registry = container.resolve(PluginRegistry);
  return container.createChildContainer().registerInstance(PluginRegistry, registry).resolve(Pipeline);
}
