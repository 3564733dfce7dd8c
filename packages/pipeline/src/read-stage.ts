import "./tokens.ts";
import { inject, injectable } from "tsyringe";
import {
  createFileError,
  fail,
  quoteName,
  type CodeObject,
  type DiagnosticList,
  type Frontend,
  type FrontendContext,
  type Host,
  type InputFile,
  type InputOptions,
  type Module,
} from "@hsaco/core";
import { findByExtension, formatExtensions } from "./file-extensions.ts";
import { PluginRegistry } from "./plugin-registry.ts";

/** A file, or a function that reads input which is already in memory in another form. */
export type PipelineInput = InputFile | ((context: FrontendContext) => Promise<Module | CodeObject>);

export interface ReadEnvironment {
  readonly options: InputOptions;
  readonly host: Host;
  readonly diagnostics: DiagnosticList;
}

/** Selects the front end for an input, and runs it. */
@injectable()
export class ReadStage {
  constructor(@inject(PluginRegistry) private readonly registry: PluginRegistry) {}

  async read(input: PipelineInput, environment: ReadEnvironment): Promise<Module | CodeObject> {
    const context: FrontendContext = {
      ...this.registry.services,
      ...environment,
      read: (file, options) => this.read(file, { ...environment, options }),
    };
    const result = await (typeof input === "function" ? input(context) : this.readFile(input, context));
    environment.diagnostics.throwIfErrors();
    return result;
  }

  private async readFile(file: InputFile, context: FrontendContext): Promise<Module | CodeObject> {
    const frontend = this.selectFrontend(file);
    const result = await frontend.read(file, context);
    context.diagnostics.throwIfErrors();
    if (!result) fail(`frontend plugin ${quoteName(frontend.name)}: "read" must return a Module or a CodeObject`);
    return result;
  }

  /** Finds the front end by the file's extension or, failing that, by its content. */
  findFrontend({ name, bytes }: InputFile): Frontend | undefined {
    return (
      findByExtension(this.registry.frontends, name) ??
      this.registry.frontends.find((frontend) => frontend.recognizes?.(bytes))
    );
  }

  private selectFrontend({ name, bytes }: InputFile): Frontend {
    const frontend = this.findFrontend({ name, bytes });
    if (frontend) return frontend;
    const message = `cannot detect the input format; use one of the extensions ${formatExtensions(this.registry.frontends)}`;
    throw createFileError(name, message);
  }
}
